# Which names each release has. scripts/name-facts writes this file from the wheels of the matrix's locks.
# `1.15+2.2` is TensorFlow 1.15 with Keras 2.2, where that is not the last Keras for it.
# Under `names`: the releases, a module, and what it has in just those. Every other name is where its module is.
# A name that starts with a colon is a habit of habits.yaml.
releases:
  1.15+2.1:
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.18.5-cp37-cp37m-manylinux1_x86_64.whl
  - tensorflow_estimator-1.15.1-py2.py3-none-any.whl
  - tensorflow_gpu-1.15.5-cp37-cp37m-manylinux2010_x86_64.whl
  - Keras-2.1.6-py2.py3-none-any.whl
  1.15+2.2:
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.18.5-cp37-cp37m-manylinux1_x86_64.whl
  - tensorflow_estimator-1.15.1-py2.py3-none-any.whl
  - tensorflow_gpu-1.15.5-cp37-cp37m-manylinux2010_x86_64.whl
  - Keras-2.2.5-py2.py3-none-any.whl
  '1.15':
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.18.5-cp37-cp37m-manylinux1_x86_64.whl
  - tensorflow_estimator-1.15.1-py2.py3-none-any.whl
  - tensorflow_gpu-1.15.5-cp37-cp37m-manylinux2010_x86_64.whl
  - Keras-2.3.1-py2.py3-none-any.whl
  '2.0':
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.18.5-cp37-cp37m-manylinux1_x86_64.whl
  - tensorflow_estimator-2.0.1-py2.py3-none-any.whl
  - tensorflow_gpu-2.0.4-cp37-cp37m-manylinux2010_x86_64.whl
  - Keras-2.3.1-py2.py3-none-any.whl
  '2.1':
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras_Preprocessing-1.1.0-py2.py3-none-any.whl
  - numpy-1.18.5-cp37-cp37m-manylinux1_x86_64.whl
  - tensorflow_estimator-2.1.0-py2.py3-none-any.whl
  - tensorflow-2.1.4-cp37-cp37m-manylinux2010_x86_64.whl
  - Keras-2.3.1-py2.py3-none-any.whl
  '2.2':
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.18.5-cp38-cp38-manylinux1_x86_64.whl
  - tensorflow_estimator-2.2.0-py2.py3-none-any.whl
  - tensorflow-2.2.3-cp38-cp38-manylinux2010_x86_64.whl
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras-2.4.3-py2.py3-none-any.whl
  '2.3':
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.18.5-cp38-cp38-manylinux1_x86_64.whl
  - tensorflow_estimator-2.3.0-py2.py3-none-any.whl
  - tensorflow-2.3.4-cp38-cp38-manylinux2010_x86_64.whl
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras-2.4.3-py2.py3-none-any.whl
  '2.4':
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.19.5-cp38-cp38-manylinux2010_x86_64.whl
  - tensorflow_estimator-2.4.0-py2.py3-none-any.whl
  - tensorflow-2.4.4-cp38-cp38-manylinux2010_x86_64.whl
  - Keras_Applications-1.0.8-py3-none-any.whl
  - Keras-2.4.3-py2.py3-none-any.whl
  '2.5':
  - keras_nightly-2.5.0.dev2021032900-py2.py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.19.5-cp39-cp39-manylinux2010_x86_64.whl
  - tensorflow_estimator-2.5.0-py2.py3-none-any.whl
  - tensorflow-2.5.3-cp39-cp39-manylinux2010_x86_64.whl
  '2.6':
  - keras-2.6.0-py2.py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.19.5-cp39-cp39-manylinux2010_x86_64.whl
  - tensorflow_estimator-2.6.0-py2.py3-none-any.whl
  - tensorflow-2.6.5-cp39-cp39-manylinux2010_x86_64.whl
  '2.7':
  - keras-2.7.0-py2.py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.23.3-cp39-cp39-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.7.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.27.0-cp39-cp39-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.7.4-cp39-cp39-manylinux2010_x86_64.whl
  '2.8':
  - keras-2.8.0-py2.py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.23.5-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.8.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.28.0-cp310-cp310-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.8.4-cp310-cp310-manylinux2010_x86_64.whl
  '2.9':
  - keras-2.9.0-py2.py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.23.5-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.9.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.28.0-cp310-cp310-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.9.3-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.10':
  - keras-2.10.0-py2.py3-none-any.whl
  - Keras_Preprocessing-1.1.2-py2.py3-none-any.whl
  - numpy-1.23.5-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.10.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.28.0-cp310-cp310-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.10.1-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.11':
  - keras-2.11.0-py2.py3-none-any.whl
  - numpy-1.24.2-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.11.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.32.0-cp310-cp310-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.11.1-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.12':
  - keras-2.12.0-py2.py3-none-any.whl
  - numpy-1.24.3-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.12.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.33.0-cp311-cp311-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.12.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.13':
  - keras-2.13.1-py3-none-any.whl
  - numpy-1.24.3-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.13.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.34.0-cp311-cp311-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.13.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.14':
  - keras-2.14.0-py3-none-any.whl
  - numpy-1.26.2-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.14.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.34.0-cp311-cp311-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  - tensorflow-2.14.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.15':
  - keras-2.15.0-py3-none-any.whl
  - numpy-1.26.4-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow_estimator-2.15.0-py2.py3-none-any.whl
  - tensorflow_io_gcs_filesystem-0.36.0-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow-2.15.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.16':
  - keras-3.4.1-py3-none-any.whl
  - numpy-1.26.4-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow-2.16.2-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.17':
  - keras-3.6.0-py3-none-any.whl
  - numpy-1.26.4-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow-2.17.1-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.18':
  - keras-3.9.2-py3-none-any.whl
  - numpy-2.0.2-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow-2.18.1-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.19':
  - keras-3.11.3-py3-none-any.whl
  - numpy-2.1.3-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  - tensorflow-2.19.1-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.20':
  - keras-3.11.3-py3-none-any.whl
  - numpy-2.3.3-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  - tensorflow-2.20.0-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  '2.21':
  - keras-3.15.0-py3-none-any.whl
  - numpy-2.5.0-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  - tensorflow-2.21.0-cp312-cp312-manylinux_2_27_x86_64.whl
  '2.22':
  - keras-3.16.0-py3-none-any.whl
  - numpy-2.5.5-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  - tensorflow-2.22.1-cp312-cp312-manylinux_2_27_x86_64.whl
names:
  1.15+2.1:
    keras.applications.densenet: Activation AveragePooling2D BatchNormalization Concatenate Conv2D Dense GlobalAveragePooling2D
      GlobalMaxPooling2D Input K MaxPooling2D Model ZeroPadding2D _obtain_input_shape get_file get_source_inputs os
    keras.applications.imagenet_utils: K _IMAGENET_MEAN _obtain_input_shape get_file
    keras.applications.inception_resnet_v2: Activation AveragePooling2D BatchNormalization Concatenate Conv2D Dense GlobalAveragePooling2D
      GlobalMaxPooling2D Input K Lambda MaxPooling2D Model _obtain_input_shape get_file get_source_inputs os warnings
    keras.applications.inception_v3: Activation AveragePooling2D BatchNormalization Conv2D Dense GlobalAveragePooling2D GlobalMaxPooling2D
      Input K MaxPooling2D Model _obtain_input_shape get_file get_source_inputs os warnings
    keras.applications.mobilenet: Activation BatchNormalization Conv2D DepthwiseConv2D Dropout GlobalAveragePooling2D GlobalMaxPooling2D
      Input InputSpec K Model Reshape ZeroPadding2D _obtain_input_shape constraints conv_utils get_file get_source_inputs
      initializers os regularizers relu6 warnings
    keras.applications.nasnet: Activation AveragePooling2D BatchNormalization Conv2D Cropping2D Dense GlobalAveragePooling2D
      GlobalMaxPooling2D Input K MaxPooling2D Model SeparableConv2D ZeroPadding2D _obtain_input_shape add concatenate get_file
      get_source_inputs os warnings
    keras.applications.resnet50: Activation AveragePooling2D BatchNormalization Conv2D Dense Flatten GlobalAveragePooling2D
      GlobalMaxPooling2D Input K MaxPooling2D Model WEIGHTS_PATH WEIGHTS_PATH_NO_TOP ZeroPadding2D _obtain_input_shape conv_block
      get_file get_source_inputs identity_block layer_utils layers os warnings
    keras.applications.vgg16: Conv2D Dense Flatten GlobalAveragePooling2D GlobalMaxPooling2D Input K MaxPooling2D Model _obtain_input_shape
      get_file get_source_inputs os warnings
    keras.applications.vgg19: Conv2D Dense Flatten GlobalAveragePooling2D GlobalMaxPooling2D Input K MaxPooling2D Model _obtain_input_shape
      get_file get_source_inputs os warnings
    keras.applications.xception: Activation BatchNormalization Conv2D Dense GlobalAveragePooling2D GlobalMaxPooling2D Input
      K MaxPooling2D Model SeparableConv2D _obtain_input_shape get_file get_source_inputs os warnings
    keras.backend: Function _BACKEND _keras_base_dir absolute_import control_flow_ops ctc defaultdict device_lib division
      f functional_ops get_variable_shape has_arg image_dim_ordering print_function set_image_dim_ordering tensor_array_ops
      tf_variables
    keras.backend.tensorflow_backend: tf_variables
    keras.callbacks: Layer
    keras.engine.topology: Container HDF5_OBJECT_HEADER_LIMIT K _collect_input_shape _collect_previous_mask _convert_rnn_weights
      _is_all_none _load_attributes_from_hdf5_group _need_convert_kernel _object_list_uid _save_attributes_to_hdf5_group _to_list
      _to_snake_case absolute_import ask_to_proceed_with_overwrite conv_utils copy count_params division h5py has_arg initializers
      interfaces json load_weights_from_hdf5_group load_weights_from_hdf5_group_by_name np os preprocess_weights_for_loading
      print_function print_layer_summary re save_weights_to_hdf5_group warnings yaml zip
    keras.engine.training: Container GeneratorEnqueuer OrderedEnqueuer Progbar Sequence _batch_shuffle _check_array_lengths
      _check_loss_and_target_compatibility _collect_metrics _make_batches _slice_arrays _standardize_class_weights _standardize_input_data
      _standardize_sample_or_class_weights _standardize_sample_weights _standardize_weights _weighted_masked_objective cbks
      issparse
    keras.layers: AtrousConv1D AtrousConv2D ConvRNN2D Deconv2D Deconv3D K Merge activations constraints conv_utils copy division
      func_dump func_load has_arg initializers interfaces namedtuple np print_function python_types regularizers warnings
    keras.layers.wrappers: _object_list_uid
    keras.legacy.layers: Merge func_dump func_load has_arg merge python_types
    keras.legacy: models
    keras.models: ask_to_proceed_with_overwrite copy interfaces json layer_module legacy_layers legacy_models np optimizers
      os topology warnings yaml
    keras.preprocessing.image: K Sequence _count_valid_files_in_directory apply_transform list_pictures ndi partial pil_image
      range re
    keras.preprocessing.sequence: Sequence range
    keras.preprocessing.text: OrderedDict maketrans md5 range string sys zip
    keras.utils.data_utils: traceback
    keras.utils: training_utils
  1.15+2.1 1.15-2.1:
    keras.backend.tensorflow_backend: image_data_format
  1.15+2.1 2.12:
    keras.preprocessing.image: linalg
  1.15+2.1 2.2-2.15:
    tensorflow.python.keras.backend: f
  1.15+2.1 2.2-2.22:
    keras.layers: Convolution2DTranspose SeparableConvolution1D SeparableConvolution2D Wrapper
  1.15+2.1 2.5:
    keras.backend: moving_averages
  1.15+2.1 2.5-2.12:
    keras.applications.densenet: DENSENET121_WEIGHT_PATH DENSENET121_WEIGHT_PATH_NO_TOP DENSENET169_WEIGHT_PATH DENSENET169_WEIGHT_PATH_NO_TOP
      DENSENET201_WEIGHT_PATH DENSENET201_WEIGHT_PATH_NO_TOP DenseNet conv_block dense_block imagenet_utils transition_block
    keras.applications.imagenet_utils: CLASS_INDEX CLASS_INDEX_PATH _preprocess_numpy_input _preprocess_symbolic_input json
      np warnings
    keras.applications.inception_resnet_v2: BASE_WEIGHT_URL conv2d_bn imagenet_utils inception_resnet_block
    keras.applications.inception_v3: WEIGHTS_PATH WEIGHTS_PATH_NO_TOP conv2d_bn imagenet_utils layers
    keras.applications.mobilenet: BASE_WEIGHT_PATH _conv_block _depthwise_conv_block imagenet_utils
    keras.applications.nasnet: NASNET_LARGE_WEIGHT_PATH NASNET_LARGE_WEIGHT_PATH_NO_TOP NASNET_MOBILE_WEIGHT_PATH NASNET_MOBILE_WEIGHT_PATH_NO_TOP
      NASNet _adjust_block _normal_a_cell _reduction_a_cell _separable_conv_block
    keras.applications.vgg16: WEIGHTS_PATH WEIGHTS_PATH_NO_TOP layer_utils
    keras.applications.vgg19: WEIGHTS_PATH WEIGHTS_PATH_NO_TOP layer_utils
    keras.applications.xception: TF_WEIGHTS_PATH TF_WEIGHTS_PATH_NO_TOP imagenet_utils layers
    keras.backend: _config _config_path _keras_dir json np os py_all py_sum sys tf
    keras.preprocessing.image: np
    keras.utils.conv_utils: normalize_data_format
    keras.utils.data_utils: multiprocessing
  1.15+2.1 2.5-2.6:
    keras.layers.core: conv_utils
  1.15+2.1 2.5-2.8:
    keras.models: Layer
  1.15+2.1 2.9-2.12:
    keras.preprocessing.image: _iter_valid_files _list_valid_filenames_in_directory flip_axis multiprocessing os threading
      transform_matrix_offset_center warnings
    keras.preprocessing.sequence: np random
    keras.preprocessing.text: np warnings
  1.15+2.1-1.15:
    tensorflow: AUTO_REUSE AttrValue COMPILER_VERSION CXX11_ABI_FLAG ConditionalAccumulator ConditionalAccumulatorBase ConfigProto
      Dimension Event FIFOQueue FixedLenFeature FixedLenSequenceFeature FixedLengthRecordReader GIT_VERSION GPUOptions GRAPH_DEF_VERSION
      GRAPH_DEF_VERSION_MIN_CONSUMER GRAPH_DEF_VERSION_MIN_PRODUCER GraphDef GraphKeys GraphOptions HistogramProto IdentityReader
      InteractiveSession LMDBReader LogMessage MONOLITHIC_BUILD MetaGraphDef NameAttrList NoGradient NodeDef NotDifferentiable
      OpError OptimizerOptions PaddingFIFOQueue Print PriorityQueue QUANTIZED_DTYPES QueueBase RandomShuffleQueue ReaderBase
      RunMetadata RunOptions Session SessionLog SparseConditionalAccumulator SparseFeature SparseTensorValue Summary SummaryMetadata
      TFRecordReader TensorInfo TextLineReader VERSION VarLenFeature VariableScope WholeFileReader _deprecation accumulate_n
      add_check_numerics_ops add_to_collection add_to_collections all_variables angle app arg_max arg_min assert_greater_equal
      assert_integer assert_less_equal assert_near assert_negative assert_non_negative assert_non_positive assert_none_equal
      assert_positive assert_proper_iterable assert_rank_at_least assert_rank_in assert_same_float_dtype assert_scalar assert_type
      assert_variables_initialized assign assign_add assign_sub batch_gather batch_scatter_update batch_to_space_nd betainc
      bincount ceil check_numerics cholesky cholesky_solve clip_by_average_norm colocate_with confusion_matrix conj container
      contrib control_flow_v2_enabled convert_to_tensor_or_indexed_slices convert_to_tensor_or_sparse_tensor count_nonzero
      count_up_to create_partitioned_variables cross cumprod decode_base64 decode_compressed decode_csv decode_json_example
      decode_raw delete_session_tensor depth_to_space dequantize deserialize_many_sparse diag diag_part digamma dimension_at_index
      dimension_value disable_control_flow_v2 disable_eager_execution disable_resource_variables disable_tensor_equality disable_v2_behavior
      disable_v2_tensorshape distributions div div_no_nan enable_control_flow_v2 enable_eager_execution enable_resource_variables
      enable_tensor_equality enable_v2_behavior enable_v2_tensorshape encode_base64 erf erfc expm1 extract_image_patches fake_quant_with_min_max_args
      fake_quant_with_min_max_args_gradient fake_quant_with_min_max_vars fake_quant_with_min_max_vars_gradient fake_quant_with_min_max_vars_per_channel
      fake_quant_with_min_max_vars_per_channel_gradient fft fft2d fft3d fixed_size_partitioner flags floor_div floordiv floormod
      get_collection get_collection_ref get_default_graph get_default_session get_local_variable get_seed get_session_handle
      get_session_tensor get_variable get_variable_scope gfile global_norm global_variables global_variables_initializer glorot_normal_initializer
      glorot_uniform_initializer ifft ifft2d ifft3d igamma igammac imag initialize_all_tables initialize_all_variables initialize_local_variables
      initialize_variables invert_permutation is_finite is_inf is_nan is_non_decreasing is_numeric_tensor is_strictly_increasing
      is_variable_initialized layers lbeta lgamma lin_space load_file_system_library local_variables local_variables_initializer
      log log1p log_sigmoid logging logical_xor make_template manip matching_files matrix_band_part matrix_determinant matrix_diag
      matrix_diag_part matrix_inverse matrix_set_diag matrix_solve matrix_solve_ls matrix_transpose matrix_triangular_solve
      min_max_variable_partitioner mod model_variables moving_average_variables multinomial no_regularizer op_scope orthogonal_initializer
      parse_example parse_single_example parse_single_sequence_example parse_tensor placeholder placeholder_with_default polygamma
      py_func python_io pywrap_tensorflow qr quantize quantize_v2 quantized_concat random_crop random_gamma random_normal
      random_poisson random_shuffle random_uniform read_file real reciprocal reduce_join regex_replace report_uninitialized_variables
      reset_default_graph resource_loader resource_variables_enabled reverse_v2 rint rsqrt scatter_add scatter_div scatter_max
      scatter_min scatter_mul scatter_nd_add scatter_nd_sub scatter_nd_update scatter_sub scatter_update segment_max segment_mean
      segment_min segment_prod segment_sum self_adjoint_eig self_adjoint_eigvals serialize_many_sparse serialize_sparse serialize_tensor
      set_random_seed setdiff1d space_to_depth sparse_add sparse_concat sparse_fill_empty_rows sparse_mask sparse_matmul sparse_maximum
      sparse_merge sparse_minimum sparse_placeholder sparse_reduce_max sparse_reduce_max_sparse sparse_reduce_sum sparse_reduce_sum_sparse
      sparse_reorder sparse_reset_shape sparse_reshape sparse_retain sparse_segment_mean sparse_segment_sqrt_n sparse_segment_sum
      sparse_slice sparse_softmax sparse_split sparse_tensor_dense_matmul sparse_tensor_to_dense sparse_to_dense sparse_to_indicator
      sparse_transpose spectral squared_difference string_join string_split string_strip string_to_hash_bucket string_to_hash_bucket_fast
      string_to_hash_bucket_strong string_to_number substr svd tables_initializer tensor_scatter_add tensor_scatter_sub tensor_scatter_update
      to_bfloat16 to_complex128 to_complex64 to_double to_float to_int32 to_int64 trace trainable_variables truncated_normal
      truncated_normal_initializer uniform_unit_scaling_initializer unsorted_segment_max unsorted_segment_mean unsorted_segment_min
      unsorted_segment_prod unsorted_segment_sqrt_n unsorted_segment_sum user_ops v1 variable_axis_size_partitioner variable_op_scope
      variable_scope variables_initializer variance_scaling_initializer verify_tensor_all_finite where_v2 wrap_function write_file
      zeta
    tensorflow.audio: _module_wrapper
    tensorflow.autograph: _module_wrapper
    tensorflow.autograph.experimental: _module_wrapper
    tensorflow.bitwise: _module_wrapper
    tensorflow.compat: _module_wrapper
    tensorflow.compat.v1.lite.experimental.nn: _module_wrapper
    tensorflow.config: _module_wrapper
    tensorflow.config.experimental: _module_wrapper
    tensorflow.config.optimizer: _module_wrapper
    tensorflow.config.threading: _module_wrapper
    tensorflow.data: _module_wrapper get_output_classes get_output_shapes get_output_types make_initializable_iterator make_one_shot_iterator
    tensorflow.data.experimental: DatasetStructure OptionalStructure RaggedTensorStructure SparseTensorStructure Structure
      TensorArrayStructure TensorStructure _module_wrapper map_and_batch_with_legacy_function
    tensorflow.debugging: _module_wrapper is_finite is_inf is_nan is_non_decreasing is_strictly_increasing
    tensorflow.distribute: _module_wrapper get_loss_reduction
    tensorflow.distribute.cluster_resolver: _module_wrapper
    tensorflow.distribute.experimental: _module_wrapper
    tensorflow.dtypes: _module_wrapper as_string
    tensorflow.errors: _module_wrapper error_code_from_exception_type exception_type_from_error_code raise_exception_on_not_ok_status
    tensorflow.estimator: _module_wrapper tpu
    tensorflow.estimator.experimental: KMeans _module_wrapper dnn_logit_fn_builder linear_logit_fn_builder
    tensorflow.estimator.export: _module_wrapper
    tensorflow.estimator.inputs: _module_wrapper _sys numpy_input_fn pandas_input_fn
    tensorflow.examples: tutorials
    tensorflow.experimental: _module_wrapper output_all_intermediates
    tensorflow.feature_column: _module_wrapper input_layer linear_model shared_embedding_columns
    tensorflow.graph_util: _module_wrapper convert_variables_to_constants extract_sub_graph must_run_on_cpu remove_training_nodes
      tensor_shape_from_node_def_name
    tensorflow.image: _module_wrapper extract_image_patches resize_area resize_bicubic resize_bilinear resize_image_with_crop_or_pad
      resize_image_with_pad resize_images resize_nearest_neighbor transpose_image
    tensorflow.initializers: _module_wrapper global_variables local_variables tables_initializer uniform_unit_scaling variables
    tensorflow.io: PaddingFIFOQueue PriorityQueue QueueBase RandomShuffleQueue TFRecordCompressionType _module_wrapper tf_record_iterator
    tensorflow.io.gfile: _module_wrapper
    tensorflow.keras: :acc _module_wrapper
    tensorflow.keras.activations: _module_wrapper
    tensorflow.keras.applications: _module_wrapper
    tensorflow.keras.applications.densenet: _module_wrapper
    tensorflow.keras.applications.imagenet_utils: _module_wrapper
    tensorflow.keras.applications.inception_resnet_v2: _module_wrapper
    tensorflow.keras.applications.inception_v3: _module_wrapper
    tensorflow.keras.applications.mobilenet: _module_wrapper
    tensorflow.keras.applications.mobilenet_v2: _module_wrapper
    tensorflow.keras.applications.nasnet: _module_wrapper
    tensorflow.keras.applications.resnet: _module_wrapper
    tensorflow.keras.applications.resnet50: _module_wrapper
    tensorflow.keras.applications.resnet_v2: _module_wrapper
    tensorflow.keras.applications.vgg16: _module_wrapper
    tensorflow.keras.applications.vgg19: _module_wrapper
    tensorflow.keras.applications.xception: _module_wrapper
    tensorflow.keras.backend: _module_wrapper get_session set_session
    tensorflow.keras.callbacks: _module_wrapper
    tensorflow.keras.constraints: _module_wrapper
    tensorflow.keras.datasets: _module_wrapper
    tensorflow.keras.datasets.boston_housing: _module_wrapper
    tensorflow.keras.datasets.cifar10: _module_wrapper
    tensorflow.keras.datasets.cifar100: _module_wrapper
    tensorflow.keras.datasets.fashion_mnist: _module_wrapper
    tensorflow.keras.datasets.imdb: _module_wrapper
    tensorflow.keras.datasets.mnist: _module_wrapper
    tensorflow.keras.datasets.reuters: _module_wrapper
    tensorflow.keras.estimator: _module_wrapper
    tensorflow.keras.experimental: _module_wrapper
    tensorflow.keras.initializers: _module_wrapper normal uniform
    tensorflow.keras.layers: CuDNNGRU CuDNNLSTM _module_wrapper
    tensorflow.keras.losses: _module_wrapper cosine cosine_proximity
    tensorflow.keras.metrics: _module_wrapper cosine cosine_proximity
    tensorflow.keras.mixed_precision: _module_wrapper
    tensorflow.keras.mixed_precision.experimental: _module_wrapper
    tensorflow.keras.models: _module_wrapper
    tensorflow.keras.optimizers: _module_wrapper
    tensorflow.keras.optimizers.schedules: _module_wrapper
    tensorflow.keras.preprocessing: _module_wrapper
    tensorflow.keras.preprocessing.image: _module_wrapper
    tensorflow.keras.preprocessing.sequence: _module_wrapper
    tensorflow.keras.preprocessing.text: _module_wrapper
    tensorflow.keras.regularizers: _module_wrapper
    tensorflow.keras.utils: _module_wrapper
    tensorflow.keras.wrappers: _module_wrapper
    tensorflow.keras.wrappers.scikit_learn: _module_wrapper
    tensorflow.linalg: _module_wrapper transpose
    tensorflow.lite: OpHint TocoConverter _module_wrapper constants toco_convert
    tensorflow.lite.experimental: _module_wrapper convert_op_hints_to_stubs get_potentially_supported_ops nn
    tensorflow.lookup: _module_wrapper
    tensorflow.lookup.experimental: _module_wrapper
    tensorflow.losses: _module_wrapper absolute_difference add_loss compute_weighted_loss cosine_distance get_losses get_regularization_loss
      get_regularization_losses get_total_loss hinge_loss huber_loss log_loss mean_pairwise_squared_error sigmoid_cross_entropy
      softmax_cross_entropy sparse_softmax_cross_entropy
    tensorflow.math: _module_wrapper
    tensorflow.metrics: _module_wrapper accuracy auc average_precision_at_k false_negatives false_negatives_at_thresholds
      false_positives false_positives_at_thresholds mean mean_cosine_distance mean_iou mean_per_class_accuracy mean_relative_error
      mean_tensor percentage_below precision precision_at_k precision_at_thresholds precision_at_top_k recall recall_at_k
      recall_at_thresholds recall_at_top_k root_mean_squared_error sensitivity_at_specificity sparse_average_precision_at_k
      sparse_precision_at_k specificity_at_sensitivity true_negatives true_negatives_at_thresholds true_positives true_positives_at_thresholds
    tensorflow.nest: _module_wrapper
    tensorflow.nn: _module_wrapper avg_pool_v2 bidirectional_dynamic_rnn conv2d_backprop_filter conv2d_backprop_input conv3d_backprop_filter
      conv3d_backprop_filter_v2 ctc_beam_search_decoder_v2 ctc_loss_v2 depthwise_conv2d_native depthwise_conv2d_native_backprop_filter
      depthwise_conv2d_native_backprop_input dynamic_rnn fused_batch_norm log_uniform_candidate_sampler max_pool_v2 quantized_avg_pool
      quantized_conv2d quantized_max_pool quantized_relu_x raw_rnn relu_layer rnn_cell softmax_cross_entropy_with_logits_v2
      static_bidirectional_rnn static_rnn static_state_saving_rnn uniform_candidate_sampler xw_plus_b
    tensorflow.profiler: AdviceProto GraphNodeProto MultiGraphNodeProto OpLogProto ProfileOptionBuilder Profiler _module_wrapper
      advise profile write_op_log
    tensorflow.python.debug.examples: debug_tflearn_iris
    tensorflow.python.keras.engine.base_layer: json saved_model serialization serialize_keras_object
    tensorflow.python.keras.layers.cudnn_recurrent: build_info
    tensorflow.python.keras.losses: cosine_proximity
    tensorflow.python.keras.models: object_identity
    tensorflow.python.keras.saving.saved_model.save: LayerCall LayerCallCollection _append_activity_regularizer_loss _create_call_fn_decorator
      _default_save_signature _extract_outputs_from_fn _list_all_layers _replace_child_layer_functions _reset_layer_losses
      _restore_child_layer_functions _restore_layer_losses _should_skip_serialization _wrap_activity_regularizer _wrap_call_and_conditional_losses
      _wrap_layer_functions _wrap_layer_objects _wrap_unconditional_loss base_layer_utils data_structures def_function functools
      input_spec keras_load layer_call_wrapper layer_uses_training_bool logging nest serialize_all_attributes serialized_attributes
      tensor_shape tensor_spec tf_decorator tf_inspect trackable trackable_layer_utils weakref
    tensorflow.python.profiler: profile_context
    tensorflow.quantization: _module_wrapper
    tensorflow.queue: _module_wrapper
    tensorflow.ragged: RaggedTensorValue _module_wrapper constant_value placeholder
    tensorflow.random: _module_wrapper get_seed multinomial set_random_seed stateless_multinomial
    tensorflow.random.experimental: _module_wrapper
    tensorflow.saved_model: Builder LEGACY_INIT_OP_KEY MAIN_OP_KEY _module_wrapper build_signature_def build_tensor_info builder
      classification_signature_def constants get_tensor_from_tensor_info is_valid_signature load_v2 loader main_op main_op_with_restore
      maybe_saved_model_directory predict_signature_def regression_signature_def signature_constants signature_def_utils simple_save
      tag_constants utils
    tensorflow.saved_model.experimental: _module_wrapper save
    tensorflow.sets: _module_wrapper set_difference set_intersection set_size set_union
    tensorflow.signal: _module_wrapper
    tensorflow.sparse: SparseConditionalAccumulator _module_wrapper matmul merge placeholder reduce_max_sparse reduce_sum_sparse
    tensorflow.strings: _module_wrapper
    tensorflow.summary: Event FileWriter FileWriterCache SessionLog Summary SummaryDescription TaggedRunMetadata _module_wrapper
      all_v2_summary_ops get_summary_description initialize merge merge_all tensor_summary
    tensorflow.sysconfig: _module_wrapper
    tensorflow.test: StubOutForTesting _module_wrapper compute_gradient_error get_temp_dir mock test_src_dir_path
    tensorflow.tpu: CrossShardOptimizer _module_wrapper batch_parallel bfloat16_scope core cross_replica_sum initialize_system
      outside_compilation replicate rewrite shard shutdown_system
    tensorflow.tpu.experimental: AdagradParameters AdamParameters StochasticGradientDescentParameters _module_wrapper embedding_column
      shared_embedding_columns
    tensorflow.train: AdadeltaOptimizer AdagradDAOptimizer AdagradOptimizer AdamOptimizer CheckpointSaverHook CheckpointSaverListener
      ChiefSessionCreator FeedFnHook FinalOpsHook FtrlOptimizer GlobalStepWaiterHook GradientDescentOptimizer LoggingTensorHook
      LooperThread MomentumOptimizer MonitoredSession MonitoredTrainingSession NanLossDuringTrainingError NanTensorHook NewCheckpointReader
      Optimizer ProfilerHook ProximalAdagradOptimizer ProximalGradientDescentOptimizer QueueRunner RMSPropOptimizer Saver
      SaverDef Scaffold SecondOrStepTimer Server SessionCreator SessionManager SessionRunArgs SessionRunContext SessionRunHook
      SessionRunValues SingularMonitoredSession StepCounterHook StopAtStepHook SummarySaverHook Supervisor SyncReplicasOptimizer
      VocabInfo WorkerSessionCreator _module_wrapper add_queue_runner assert_global_step basic_train_loop batch batch_join
      checkpoint_exists cosine_decay cosine_decay_restarts create_global_step do_quantize_training_on_graphdef exponential_decay
      export_meta_graph generate_checkpoint_state_proto get_checkpoint_mtimes get_global_step get_or_create_global_step global_step
      import_meta_graph init_from_checkpoint input_producer inverse_time_decay limit_epochs linear_cosine_decay match_filenames_once
      maybe_batch maybe_batch_join maybe_shuffle_batch maybe_shuffle_batch_join natural_exp_decay noisy_linear_cosine_decay
      piecewise_constant piecewise_constant_decay polynomial_decay queue_runner range_input_producer remove_checkpoint replica_device_setter
      sdca_fprint sdca_optimizer sdca_shrink_l1 shuffle_batch shuffle_batch_join slice_input_producer start_queue_runners
      string_input_producer summary_iterator update_checkpoint_state warm_start write_graph
    tensorflow.train.experimental: MixedPrecisionLossScaleOptimizer _module_wrapper
    tensorflow.version: _module_wrapper
    tensorflow.xla: _module_wrapper
    tensorflow.xla.experimental: _module_wrapper
  1.15+2.1-1.15 2.1-2.2:
    tensorflow.python.keras.callbacks: variables
    tensorflow.python.keras.layers.serialization: AdditiveAttention Attention BaseDenseAttention
  1.15+2.1-1.15 2.1-2.22:
    tensorflow.compat.v1.linalg: matrix_rank pinv
    tensorflow.compat.v1: repeat
    tensorflow.linalg: matrix_rank pinv
    tensorflow.python.framework: op_callbacks
    tensorflow.python.keras.backend: tensor_shape
    tensorflow.python.keras.callbacks: math_ops
    tensorflow.python.keras.engine.data_adapter: logging
    tensorflow.python.keras.models: logging
    tensorflow: repeat
  1.15+2.1-1.15 2.1-2.3:
    tensorflow.python.keras.engine.base_layer: _keras_layers_gauge
    tensorflow.python.keras.mixed_precision.experimental.loss_scale_optimizer: math_ops
  1.15+2.1-1.15 2.1-2.5:
    tensorflow.python.debug.examples: debug_mnist
  1.15+2.1-1.15 2.1-2.6:
    tensorflow.python.keras.engine.base_layer: monitoring
  1.15+2.1-1.15 2.15-2.22:
    tensorflow.compat.v1: _module_wrapper
    tensorflow.compat.v1.app: _module_wrapper
    tensorflow.compat.v1.audio: _module_wrapper
    tensorflow.compat.v1.autograph: _module_wrapper
    tensorflow.compat.v1.autograph.experimental: _module_wrapper
    tensorflow.compat.v1.bitwise: _module_wrapper
    tensorflow.compat.v1.config: _module_wrapper
    tensorflow.compat.v1.config.experimental: _module_wrapper
    tensorflow.compat.v1.config.optimizer: _module_wrapper
    tensorflow.compat.v1.config.threading: _module_wrapper
    tensorflow.compat.v1.data: _module_wrapper
    tensorflow.compat.v1.data.experimental: _module_wrapper
    tensorflow.compat.v1.debugging: _module_wrapper
    tensorflow.compat.v1.distribute: _module_wrapper
    tensorflow.compat.v1.distribute.cluster_resolver: _module_wrapper
    tensorflow.compat.v1.distribute.experimental: _module_wrapper
    tensorflow.compat.v1.distributions: _module_wrapper
    tensorflow.compat.v1.dtypes: _module_wrapper
    tensorflow.compat.v1.errors: _module_wrapper
    tensorflow.compat.v1.experimental: _module_wrapper
    tensorflow.compat.v1.feature_column: _module_wrapper
    tensorflow.compat.v1.gfile: _module_wrapper
    tensorflow.compat.v1.graph_util: _module_wrapper
    tensorflow.compat.v1.image: _module_wrapper
    tensorflow.compat.v1.initializers: _module_wrapper
    tensorflow.compat.v1.io: _module_wrapper
    tensorflow.compat.v1.io.gfile: _module_wrapper
    tensorflow.compat.v1.linalg: _module_wrapper
    tensorflow.compat.v1.lite: _module_wrapper
    tensorflow.compat.v1.lite.constants: _module_wrapper
    tensorflow.compat.v1.lite.experimental: _module_wrapper
    tensorflow.compat.v1.logging: _module_wrapper
    tensorflow.compat.v1.lookup: _module_wrapper
    tensorflow.compat.v1.lookup.experimental: _module_wrapper
    tensorflow.compat.v1.losses: _module_wrapper
    tensorflow.compat.v1.manip: _module_wrapper
    tensorflow.compat.v1.math: _module_wrapper
    tensorflow.compat.v1.metrics: _module_wrapper
    tensorflow.compat.v1.nest: _module_wrapper
    tensorflow.compat.v1.nn: _module_wrapper
    tensorflow.compat.v1.profiler: _module_wrapper
    tensorflow.compat.v1.python_io: _module_wrapper
    tensorflow.compat.v1.quantization: _module_wrapper
    tensorflow.compat.v1.queue: _module_wrapper
    tensorflow.compat.v1.ragged: _module_wrapper
    tensorflow.compat.v1.random: _module_wrapper
    tensorflow.compat.v1.random.experimental: _module_wrapper
    tensorflow.compat.v1.resource_loader: _module_wrapper
    tensorflow.compat.v1.saved_model: _module_wrapper
    tensorflow.compat.v1.saved_model.builder: _module_wrapper
    tensorflow.compat.v1.saved_model.constants: _module_wrapper
    tensorflow.compat.v1.saved_model.experimental: _module_wrapper
    tensorflow.compat.v1.saved_model.loader: _module_wrapper
    tensorflow.compat.v1.saved_model.main_op: _module_wrapper
    tensorflow.compat.v1.saved_model.signature_constants: _module_wrapper
    tensorflow.compat.v1.saved_model.signature_def_utils: _module_wrapper
    tensorflow.compat.v1.saved_model.tag_constants: _module_wrapper
    tensorflow.compat.v1.saved_model.utils: _module_wrapper
    tensorflow.compat.v1.sets: _module_wrapper
    tensorflow.compat.v1.signal: _module_wrapper
    tensorflow.compat.v1.sparse: _module_wrapper
    tensorflow.compat.v1.spectral: _module_wrapper
    tensorflow.compat.v1.strings: _module_wrapper
    tensorflow.compat.v1.summary: _module_wrapper
    tensorflow.compat.v1.sysconfig: _module_wrapper
    tensorflow.compat.v1.test: _module_wrapper
    tensorflow.compat.v1.tpu: _module_wrapper
    tensorflow.compat.v1.tpu.experimental: _module_wrapper
    tensorflow.compat.v1.train: _module_wrapper
    tensorflow.compat.v1.train.experimental: _module_wrapper
    tensorflow.compat.v1.train.queue_runner: _module_wrapper
    tensorflow.compat.v1.user_ops: _module_wrapper
    tensorflow.compat.v1.version: _module_wrapper
    tensorflow.compat.v1.xla: _module_wrapper
    tensorflow.compat.v1.xla.experimental: _module_wrapper
  1.15+2.1-1.15 2.16-2.22:
    tensorflow.summary: _sys
  1.15+2.1-1.15 2.2:
    tensorflow.python.keras.layers.serialization: DenseFeatures LinearModel Model Network SequenceFeatures Sequential WideDeepModel
      build_info
  1.15+2.1-1.15 2.2-2.15:
    tensorflow.keras: :load_model :save
  1.15+2.1-1.15 2.2-2.22:
    tensorflow: compiler core profiler tools
  1.15+2.1-1.15 2.3:
    tensorflow.python.keras.engine.training: serialization
  1.15+2.1-1.15 2.3-2.22:
    tensorflow.data: Iterator
    tensorflow.initializers: random_normal random_uniform truncated_normal variance_scaling
    tensorflow.keras.initializers: random_normal random_uniform truncated_normal
    tensorflow.python.keras.engine.training: json
  1.15+2.1-1.15 2.4-2.22:
    tensorflow.python.keras.saving.saved_model.save: utils
    tensorflow.saved_model: experimental
  1.15+2.1-1.15 2.5-2.22:
    tensorflow.python.keras.engine.training: saving_utils
    tensorflow.python.keras.saving.saved_model.save: constants
  1.15+2.1-1.15 2.6-2.12:
    tensorflow.compat.v1.layers.experimental: _module_wrapper
  1.15+2.1-1.15 2.6-2.12 2.16-2.22:
    tensorflow.compat.v1.layers: _module_wrapper
    tensorflow.compat.v1.nn.rnn_cell: _module_wrapper
  1.15+2.1-1.15+2.2:
    keras: :acc
    keras.backend.tensorflow_backend: Function _GRAPH_LEARNING_PHASES _GRAPH_UID_DICTS _MANUAL_VAR_INIT _SESSION control_flow_ops
      defaultdict device_lib has_arg image_dim_ordering moving_averages os set_image_dim_ordering tensor_array_ops
    keras.callbacks: Iterable OrderedDict deque division print_function six warnings
  1.15+2.1-1.15+2.2 2.5-2.12:
    keras.callbacks: Progbar csv json np os requests time
  1.15+2.1-2.0:
    tensorflow.compat.v1.config: experimental_list_devices
    tensorflow.config: experimental_list_devices
    tensorflow.keras.experimental: export_saved_model load_from_saved_model
    tensorflow.python.debug.examples: debug_errors debug_fibonacci debug_keras
    tensorflow.python.eager: execution_callbacks
    tensorflow.python.keras.applications: DenseNet121 DenseNet169 DenseNet201 InceptionResNetV2 InceptionV3 MobileNet MobileNetV2
      NASNetLarge NASNetMobile ResNet101 ResNet101V2 ResNet152 ResNet152V2 ResNet50 ResNet50V2 VGG16 VGG19 Xception backend
      decode_predictions engine layers models preprocess_input tf_inspect utils
    tensorflow.python.keras.backend: ragged_factory_ops
    tensorflow.python.keras.engine: Input InputLayer InputSpec Layer get_source_inputs
    tensorflow.python.keras.engine.base_layer: distribute_values
    tensorflow.python.keras.engine.data_adapter: tf_inspect
    tensorflow.python.keras.engine.network: object_identity pywrap_tensorflow saving
    tensorflow.python.keras.engine.saving: export_saved_model load_attributes_from_hdf5_group load_from_saved_model load_model
      load_model_from_hdf5 load_weights_from_hdf5_group load_weights_from_hdf5_group_by_name model_from_config model_from_json
      model_from_yaml preprocess_weights_for_loading save_attributes_to_hdf5_group save_model save_model_to_hdf5 save_weights_to_hdf5_group
      trace_model_call
    tensorflow.python.keras.engine.training_distributed: batching train_with_multi_worker
    tensorflow.python.keras.engine.training_v2: _aggregate_predict_results
    tensorflow.python.keras.engine.training_v2_utils: _prepare_model_with_inputs
    tensorflow.python.keras.layers: GRUCell_v2 GRU_v2 LSTMCell_v2 LSTM_v2
    tensorflow.python.keras.metrics: Layer
    tensorflow.python.keras.mixed_precision.experimental: LossScaleOptimizer Policy absolute_import division global_policy
      print_function set_policy
    tensorflow.python.keras.mixed_precision.experimental.autocast_variable: AutoCastDistributedVariable trackable
    tensorflow.python.keras.mixed_precision.experimental.policy: loss_scale_module with_input_dtype
    tensorflow.python.keras.models: saving
    tensorflow.python.keras.optimizer_v2.adagrad: compat math_ops resource_variable_ops state_ops
    tensorflow.python.keras.preprocessing.image: utils
    tensorflow.python.keras.preprocessing.sequence: utils
    tensorflow.python.keras.saving: absolute_import division export_saved_model load_attributes_from_hdf5_group load_from_saved_model
      load_model load_model_from_hdf5 load_weights_from_hdf5_group load_weights_from_hdf5_group_by_name model_from_config
      model_from_json model_from_yaml preprocess_weights_for_loading print_function save_attributes_to_hdf5_group save_model
      save_model_to_hdf5 save_weights_to_hdf5_group trace_model_call
    tensorflow.python.keras.saving.saved_model.load: RevivedModel RevivedSequential
    tensorflow.python.keras.saving.saved_model_experimental: model_from_json
    tensorflow.python.keras.utils: CustomObjectScope GeneratorEnqueuer HDF5Matrix OrderedEnqueuer Progbar Sequence SequenceEnqueuer
      class_and_config_for_serialized_keras_object convert_all_kernels_in_model custom_object_scope deserialize_keras_object
      get_custom_objects get_file get_source_inputs model_to_dot multi_gpu_model normalize plot_model print_summary serialize_keras_class_and_config
      serialize_keras_object to_categorical
    tensorflow.python.keras.utils.data_utils: ThreadPool
  1.15+2.1-2.0 2.2-2.22:
    tensorflow.python.keras.engine.training: data_adapter
  1.15+2.1-2.1:
    keras: :keras_1_keywords :model_input :nb_epoch absolute_import
    keras.activations: K absolute_import division print_function six warnings
    keras.applications.densenet: absolute_import division print_function
    keras.applications.imagenet_utils: absolute_import division print_function
    keras.applications.inception_resnet_v2: absolute_import division print_function
    keras.applications.inception_v3: absolute_import division print_function
    keras.applications.mobilenet: absolute_import division print_function
    keras.applications.nasnet: absolute_import division print_function
    keras.applications.resnet50: absolute_import division print_function
    keras.applications.vgg16: absolute_import division print_function
    keras.applications.vgg19: absolute_import division print_function
    keras.applications.xception: absolute_import division print_function
    keras.backend: common tensorflow_backend
    keras.callbacks: K absolute_import
    keras.constraints: K six
    keras.datasets: absolute_import
    keras.datasets.boston_housing: absolute_import division print_function
    keras.datasets.cifar: absolute_import division print_function sys
    keras.datasets.cifar10: K absolute_import division print_function
    keras.datasets.cifar100: K absolute_import division print_function
    keras.datasets.fashion_mnist: absolute_import division print_function
    keras.datasets.imdb: absolute_import division print_function warnings
    keras.datasets.mnist: absolute_import division print_function
    keras.datasets.reuters: absolute_import division print_function warnings
    keras.engine.topology: Node
    keras.engine.training: K Layer absolute_import division interfaces losses metrics_module print_function
    keras.initializers: K _compute_fans absolute_import deserialize_keras_object division np print_function serialize_keras_object
      six
    keras.layers: AtrousConvolution1D AtrousConvolution2D ConvLSTM2DCell ConvRecurrent2D Deconvolution2D Deconvolution3D Highway
      MaxoutDense Model Recurrent Sequential absolute_import deserialize_keras_object
    keras.layers.advanced_activations: K absolute_import activations division interfaces print_function
    keras.layers.convolutional: AtrousConv1D AtrousConv2D AtrousConvolution1D AtrousConvolution2D K _Conv _SeparableConv absolute_import
      division interfaces print_function
    keras.layers.convolutional_recurrent: ConvRecurrent2D K Recurrent _generate_dropout_mask _standardize_args absolute_import
      division has_arg interfaces print_function warnings
    keras.layers.core: absolute_import deserialize_keras_object division func_dump func_load has_arg interfaces print_function
    keras.layers.cudnn_recurrent: K absolute_import division namedtuple print_function
    keras.layers.embeddings: K absolute_import division interfaces print_function
    keras.layers.local: K absolute_import division interfaces print_function
    keras.layers.noise: K absolute_import division interfaces print_function
    keras.layers.normalization: K absolute_import division interfaces print_function
    keras.layers.pooling: K _GlobalPooling1D _GlobalPooling2D _GlobalPooling3D _Pooling1D _Pooling2D _Pooling3D absolute_import
      division interfaces print_function
    keras.layers.recurrent: K Recurrent absolute_import division has_arg interfaces print_function
    keras.layers.wrappers: K absolute_import division has_arg print_function recurrent
    keras.legacy: interfaces layers
    keras.losses: K absolute_import cosine cosine_proximity division print_function six
    keras.metrics: K absolute_import cosine division print_function six
    keras.models: K absolute_import division h5py has_arg print_function
    keras.objectives: K cosine cosine_proximity deserialize_keras_object division print_function serialize_keras_object six
    keras.optimizers: K absolute_import clip_norm copy division interfaces print_function six zip
    keras.preprocessing.image: absolute_import division print_function
    keras.preprocessing.sequence: absolute_import division print_function
    keras.preprocessing.text: absolute_import division print_function
    keras.regularizers: K absolute_import division print_function six
    keras.utils: absolute_import print_summary
    keras.utils.conv_utils: K absolute_import division print_function range
    keras.utils.data_utils: HTTPError ThreadPool URLError absolute_import division print_function six sys
    keras.utils.generic_utils: absolute_import collections division print_function six
    keras.utils.io_utils: absolute_import defaultdict division h5py np print_function six
    keras.utils.layer_utils: absolute_import division print_function
    keras.utils.multi_gpu_utils: K absolute_import clone_model division print_function
    keras.utils.np_utils: absolute_import division print_function
    keras.utils.vis_utils: _check_pydot absolute_import division print_function
    keras.wrappers.scikit_learn: absolute_import division print_function
    tensorflow: _forward_module _importlib _m _root_estimator _top_level_modules _types
    tensorflow.keras: :nb_epoch
    tensorflow.python.autograph.pyct: compiler
    tensorflow.python.data.experimental.ops: sleep
    tensorflow.python.keras.applications.densenet: densenet keras_modules_injection
    tensorflow.python.keras.applications.imagenet_utils: imagenet_utils keras_modules_injection
    tensorflow.python.keras.applications.inception_resnet_v2: inception_resnet_v2 keras_modules_injection
    tensorflow.python.keras.applications.inception_v3: inception_v3 keras_modules_injection
    tensorflow.python.keras.applications: keras_applications keras_modules_injection
    tensorflow.python.keras.applications.mobilenet: keras_modules_injection mobilenet
    tensorflow.python.keras.applications.mobilenet_v2: keras_modules_injection mobilenet_v2
    tensorflow.python.keras.applications.nasnet: keras_modules_injection nasnet
    tensorflow.python.keras.applications.resnet: keras_modules_injection resnet
    tensorflow.python.keras.applications.resnet_v2: keras_modules_injection resnet_v2
    tensorflow.python.keras.applications.vgg16: keras_modules_injection vgg16
    tensorflow.python.keras.applications.vgg19: keras_modules_injection vgg19
    tensorflow.python.keras.applications.xception: keras_modules_injection xception
    tensorflow.python.keras.engine.base_layer_utils: default
    tensorflow.python.keras.engine.base_preprocessing_layer: cardinality
    tensorflow.python.keras.engine.base_preprocessing_layer_v1: cardinality
    tensorflow.python.keras.engine.data_adapter: _process_numpy_inputs
    tensorflow.python.keras.engine.network: threading
    tensorflow.python.keras.engine.sequential: base_layer_utils
    tensorflow.python.keras.engine.training: DistributedCallbackModel K _TrainingEndpoint _TrainingTarget _convert_scipy_sparse_tensor
      _get_metrics_from_layers _is_symbolic_tensor collections collections_abc composite_tensor_utils constant_op data_utils
      distributed_training_utils distribution_strategy_context issparse iterator_ops loss_scale_optimizer losses losses_utils
      metrics_module np optimizer_v2 tensor_spec tensor_util tf2 tf_losses_utils training_arrays training_distributed training_eager
      training_generator training_v2 training_v2_utils type_spec
    tensorflow.python.keras.engine: training_v2 training_v2_utils
    tensorflow.python.keras.layers.convolutional_recurrent: _standardize_args
    tensorflow.python.keras.layers.recurrent_v2: cudnn_gru cudnn_lstm
    tensorflow.python.keras.layers.rnn_cell_wrapper_v2: AbstractRNNCell
    tensorflow.python.keras.premade.wide_deep: training
    tensorflow.python.keras.saving.saved_model.load: deserialize_keras_object json
    tensorflow.python.keras.saving.saving_utils: tensor_spec
    tensorflow.python.keras.utils.generic_utils: object_list_uid
  1.15+2.1-2.1 2.12:
    keras.optimizers: adadelta adagrad adam adamax nadam rmsprop sgd
  1.15+2.1-2.1 2.16-2.22:
    keras: legacy
  1.15+2.1-2.1 2.3-2.22:
    keras.callbacks: CallbackList
    keras.initializers: random_normal random_uniform truncated_normal
    tensorflow.python.keras.engine.training: logging math_ops ops tensor_shape
  1.15+2.1-2.1 2.3-2.4:
    tensorflow.python.keras.engine.training: trackable_layer_utils
  1.15+2.1-2.1 2.4:
    tensorflow.python.keras.engine.training: tf_inspect
  1.15+2.1-2.1 2.4-2.12:
    tensorflow.python.keras.engine.training: dataset_ops
  1.15+2.1-2.1 2.4-2.15:
    keras.metrics: logcosh
  1.15+2.1-2.1 2.5:
    keras.layers.convolutional_recurrent: ConvLSTM2DCell ConvRNN2D
    keras.layers.normalization: InputSpec Layer constraints initializers regularizers
  1.15+2.1-2.1 2.5-2.10:
    keras.utils.generic_utils: _GLOBAL_CUSTOM_OBJECTS
  1.15+2.1-2.1 2.5-2.12:
    keras.backend: conv3d_transpose get_session identity is_placeholder logsumexp separable_conv1d set_session
    keras.constraints: deserialize_keras_object serialize_keras_object
    keras.datasets.boston_housing: get_file np
    keras.datasets: cifar
    keras.datasets.cifar10: get_file load_batch np os
    keras.datasets.cifar100: get_file load_batch np os
    keras.datasets.fashion_mnist: get_file gzip np os
    keras.datasets.imdb: _remove_long_seq get_file json np
    keras.datasets.mnist: get_file np
    keras.datasets.reuters: _remove_long_seq get_file json np
    keras.engine.training: copy optimizers warnings
    keras.initializers: normal one uniform zero
    keras.layers: CuDNNGRU CuDNNLSTM
    keras.losses: deserialize_keras_object serialize_keras_object
    keras.metrics: cosine_proximity deserialize_keras_object serialize_keras_object
    keras.models: _clone_functional_model _clone_sequential_model
    keras.optimizers: TFOptimizer deserialize_keras_object serialize_keras_object tf
    keras.preprocessing.sequence: _remove_long_seq
    keras.regularizers: deserialize_keras_object serialize_keras_object
    keras.utils.data_utils: Progbar _SEQUENCE_COUNTER _SHARED_SEQUENCES _extract_archive _hash_file abstractmethod closing
      get_index hashlib init_pool np os queue random shutil tarfile threading time urlopen urlretrieve validate_file zipfile
    keras.utils.generic_utils: binascii codecs func_dump func_load marshal np python_types time
    keras.utils.io_utils: ask_to_proceed_with_overwrite
    keras.utils.np_utils: np
    keras.utils.vis_utils: os pydot
    keras.wrappers.scikit_learn: BaseWrapper Sequential copy has_arg np to_categorical types
  1.15+2.1-2.1 2.5-2.22:
    tensorflow.python.keras.engine.base_preprocessing_layer: math_ops
  1.15+2.1-2.1 2.5-2.6:
    keras.layers.core: InputSpec K Layer activations constraints copy initializers np python_types regularizers warnings
  1.15+2.1-2.1 2.5-2.7:
    keras.layers.convolutional_recurrent: Layer
    keras.layers.noise: Layer
    keras.layers.recurrent: Layer
  1.15+2.1-2.1 2.5-2.8:
    keras.activations: Layer
    keras.layers.advanced_activations: InputSpec Layer constraints initializers regularizers
    keras.layers.convolutional: InputSpec Layer activations constraints conv_utils initializers regularizers
    keras.layers.convolutional_recurrent: InputSpec RNN activations constraints conv_utils initializers np regularizers
    keras.layers.cudnn_recurrent: InputSpec RNN _CuDNNRNN constraints initializers regularizers
    keras.layers.embeddings: Layer constraints initializers regularizers
    keras.layers.local: InputSpec Layer activations constraints conv_utils initializers regularizers
    keras.layers.noise: np
    keras.layers.pooling: InputSpec Layer conv_utils
    keras.layers.recurrent: InputSpec _generate_dropout_mask _standardize_args activations constraints initializers np regularizers
      warnings
    keras.layers.wrappers: InputSpec Layer copy
    keras.utils.multi_gpu_utils: Lambda Model _get_available_devices _normalize_device_name concatenate
  1.15+2.1-2.1 2.5-2.9:
    keras.activations: deserialize_keras_object
  1.15+2.1-2.1 2.9-2.12:
    keras.engine.training: np
  1.15+2.1-2.10:
    keras.utils.generic_utils: CustomObjectScope custom_object_scope deserialize_keras_object get_custom_objects serialize_keras_object
    numpy: bool8 bytes0 complex float int int0 matrixlib object object0 str str0 sys uint0 void0 warnings
    tensorflow.compat.v1.app.flags: _six
    tensorflow.compat.v1.flags: _six
    tensorflow.compat.v1.keras.experimental: export_saved_model load_from_saved_model
    tensorflow.keras: :decay :get_updates :lr
  1.15+2.1-2.10 2.18-2.22:
    numpy: bool core long
  1.15+2.1-2.11:
    tensorflow.python.util: memory
  1.15+2.1-2.12:
    keras: :inner_keras engine
    keras.constraints: maxnorm nonneg unitnorm
    keras.layers: convolutional core noise normalization pooling
    keras.utils: conv_utils data_utils generic_utils layer_utils np_utils vis_utils
    keras.wrappers: scikit_learn
    tensorflow.compat.v1.keras: _module_wrapper _sys premade
    tensorflow.compat.v1.keras.activations: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.densenet: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.imagenet_utils: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.inception_resnet_v2: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.inception_v3: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.mobilenet: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.mobilenet_v2: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.nasnet: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.resnet: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.resnet50: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.resnet_v2: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.vgg16: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.vgg19: _module_wrapper _sys
    tensorflow.compat.v1.keras.applications.xception: _module_wrapper _sys
    tensorflow.compat.v1.keras.backend: _module_wrapper _sys
    tensorflow.compat.v1.keras.callbacks: _module_wrapper _sys
    tensorflow.compat.v1.keras.constraints: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.boston_housing: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.cifar10: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.cifar100: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.fashion_mnist: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.imdb: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.mnist: _module_wrapper _sys
    tensorflow.compat.v1.keras.datasets.reuters: _module_wrapper _sys
    tensorflow.compat.v1.keras.estimator: _module_wrapper _sys
    tensorflow.compat.v1.keras.experimental: _module_wrapper _sys
    tensorflow.compat.v1.keras.initializers: _module_wrapper _sys
    tensorflow.compat.v1.keras.layers: _module_wrapper _sys
    tensorflow.compat.v1.keras.losses: _module_wrapper _sys
    tensorflow.compat.v1.keras.metrics: _module_wrapper _sys
    tensorflow.compat.v1.keras.mixed_precision: _module_wrapper _sys
    tensorflow.compat.v1.keras.models: _module_wrapper _sys
    tensorflow.compat.v1.keras.optimizers: _module_wrapper _sys
    tensorflow.compat.v1.keras.optimizers.schedules: _module_wrapper _sys
    tensorflow.compat.v1.keras.preprocessing: _module_wrapper _sys
    tensorflow.compat.v1.keras.preprocessing.image: _module_wrapper _sys
    tensorflow.compat.v1.keras.preprocessing.sequence: _module_wrapper _sys
    tensorflow.compat.v1.keras.preprocessing.text: _module_wrapper _sys
    tensorflow.compat.v1.keras.regularizers: _module_wrapper _sys
    tensorflow.compat.v1.keras.utils: _module_wrapper _sys
    tensorflow.compat.v1.keras.wrappers: _module_wrapper _sys scikit_learn
    tensorflow.compat.v1.layers.experimental: _sys
    tensorflow.initializers: _sys
    tensorflow.keras: :inner_keras _sys premade
    tensorflow.keras.activations: _sys
    tensorflow.keras.applications: _sys
    tensorflow.keras.applications.densenet: _sys
    tensorflow.keras.applications.imagenet_utils: _sys
    tensorflow.keras.applications.inception_resnet_v2: _sys
    tensorflow.keras.applications.inception_v3: _sys
    tensorflow.keras.applications.mobilenet: _sys
    tensorflow.keras.applications.mobilenet_v2: _sys
    tensorflow.keras.applications.nasnet: _sys
    tensorflow.keras.applications.resnet: _sys
    tensorflow.keras.applications.resnet50: _sys
    tensorflow.keras.applications.resnet_v2: _sys
    tensorflow.keras.applications.vgg16: _sys
    tensorflow.keras.applications.vgg19: _sys
    tensorflow.keras.applications.xception: _sys
    tensorflow.keras.backend: _sys
    tensorflow.keras.callbacks: _sys
    tensorflow.keras.constraints: _sys
    tensorflow.keras.datasets: _sys
    tensorflow.keras.datasets.boston_housing: _sys
    tensorflow.keras.datasets.cifar10: _sys
    tensorflow.keras.datasets.cifar100: _sys
    tensorflow.keras.datasets.fashion_mnist: _sys
    tensorflow.keras.datasets.imdb: _sys
    tensorflow.keras.datasets.mnist: _sys
    tensorflow.keras.datasets.reuters: _sys
    tensorflow.keras.estimator: _sys
    tensorflow.keras.experimental: _sys
    tensorflow.keras.initializers: _sys
    tensorflow.keras.layers: _sys
    tensorflow.keras.losses: _sys
    tensorflow.keras.metrics: _sys
    tensorflow.keras.mixed_precision: _sys
    tensorflow.keras.models: _sys
    tensorflow.keras.optimizers: _sys
    tensorflow.keras.optimizers.schedules: _sys
    tensorflow.keras.preprocessing: _sys
    tensorflow.keras.preprocessing.image: _sys
    tensorflow.keras.preprocessing.sequence: _sys
    tensorflow.keras.preprocessing.text: _sys
    tensorflow.keras.regularizers: _sys
    tensorflow.keras.utils: _sys
    tensorflow.keras.wrappers: _sys scikit_learn
    tensorflow.losses: _sys
    tensorflow.metrics: _sys
    tensorflow.python.autograph.utils: py_func
    tensorflow.python.keras.backend: distribution_strategy_context
    tensorflow.python.keras.constraints: control_flow_ops
    tensorflow.python.keras.distribute.distributed_training_utils: ds_context
    tensorflow.python.keras.engine.base_layer: ds_context
    tensorflow.python.keras.engine.base_layer_utils: distribution_strategy_context
    tensorflow.python.keras.engine.input_layer: distribution_strategy_context
    tensorflow.python.keras.layers: CuDNNGRU CuDNNLSTM cudnn_recurrent recurrent_v2
    tensorflow.python.keras.layers.core: ops
    tensorflow.python.keras.layers.dense_attention: ops
    tensorflow.python.keras.layers.serialization: recurrent_v2
    tensorflow.python.keras.losses: distribution_strategy_context
    tensorflow.python.keras.optimizer_v2.adadelta: ops
    tensorflow.python.keras.optimizer_v2.adagrad: ops
    tensorflow.python.keras.optimizer_v2.learning_rate_schedule: control_flow_ops
    tensorflow.python.keras.optimizer_v2.optimizer_v2: distribute_ctx
    tensorflow.python.keras.utils.losses_utils: distribution_strategy_context
    tensorflow.python.keras.utils.metrics_utils: distribution_strategy_context
    tensorflow.python.platform: control_imports parameterized
    tensorflow.python.tpu: _tpu_estimator_embedding
    tensorflow.python.tpu.profiler: profiler_analysis_pb2_grpc
    tensorflow.python.training: distribute distribution_strategy_context
    tensorflow.python.util: compat_internal deprecation_wrapper future_api
  1.15+2.1-2.12 2.15-2.22:
    tensorflow.compat.v1.nn.rnn_cell: _sys
  1.15+2.1-2.12 2.16-2.22:
    tensorflow.compat.v1.layers: _sys
  1.15+2.1-2.12 2.18-2.22:
    keras: wrappers
    tensorflow.compat.v1.keras: wrappers
    tensorflow.keras: wrappers
  1.15+2.1-2.13:
    numpy: AxisError ComplexWarning ModuleDeprecationWarning Tester TooHardError VisibleDeprecationWarning math
    tensorflow.python.autograph.converters: list_comprehensions
    tensorflow.python.debug.cli: curses_ui curses_widgets
    tensorflow.python.distribute: distribution_strategy_context
    tensorflow.python.keras: _keras_api_constants _keras_api_constants_v1 keras_export
    tensorflow.python.keras.activations: keras_export
    tensorflow.python.keras.backend: keras_export
    tensorflow.python.keras.backend_config: keras_export
    tensorflow.python.keras.callbacks: keras_export
    tensorflow.python.keras.callbacks_v1: keras_export
    tensorflow.python.keras.constraints: keras_export
    tensorflow.python.keras.engine.base_layer: keras_export tensor_spec
    tensorflow.python.keras.engine.data_adapter: ops
    tensorflow.python.keras.engine.input_layer: keras_export
    tensorflow.python.keras.engine.input_spec: keras_export
    tensorflow.python.keras.engine.sequential: keras_export
    tensorflow.python.keras.engine.training: keras_export
    tensorflow.python.keras.initializers: keras_export
    tensorflow.python.keras.layers.advanced_activations: keras_export
    tensorflow.python.keras.layers.convolutional: keras_export
    tensorflow.python.keras.layers.convolutional_recurrent: keras_export
    tensorflow.python.keras.layers.core: keras_export
    tensorflow.python.keras.layers.dense_attention: keras_export
    tensorflow.python.keras.layers.embeddings: keras_export
    tensorflow.python.keras.layers.merge: keras_export
    tensorflow.python.keras.layers.pooling: keras_export
    tensorflow.python.keras.layers.recurrent: keras_export
    tensorflow.python.keras.layers.serialization: keras_export
    tensorflow.python.keras.losses: keras_export
    tensorflow.python.keras.metrics: keras_export
    tensorflow.python.keras.models: keras_export
    tensorflow.python.keras.optimizer_v2.adadelta: keras_export
    tensorflow.python.keras.optimizer_v2.adagrad: keras_export
    tensorflow.python.keras.optimizer_v2.adam: keras_export
    tensorflow.python.keras.optimizer_v2.adamax: keras_export
    tensorflow.python.keras.optimizer_v2.ftrl: keras_export
    tensorflow.python.keras.optimizer_v2.gradient_descent: keras_export ops
    tensorflow.python.keras.optimizer_v2.learning_rate_schedule: keras_export
    tensorflow.python.keras.optimizer_v2.nadam: keras_export
    tensorflow.python.keras.optimizer_v2.optimizer_v2: keras_export
    tensorflow.python.keras.optimizer_v2.rmsprop: keras_export
    tensorflow.python.keras.optimizers: keras_export
    tensorflow.python.keras.regularizers: keras_export
    tensorflow.python.keras.saving.model_config: keras_export
    tensorflow.python.keras.saving.save: keras_export
    tensorflow.python.keras.saving.saved_model_experimental: keras_export
    tensorflow.python.keras.utils.data_utils: keras_export
    tensorflow.python.keras.utils.generic_utils: keras_export
    tensorflow.python.keras.utils.layer_utils: keras_export
    tensorflow.python.keras.utils.losses_utils: keras_export
    tensorflow.python.keras.utils.np_utils: keras_export
    tensorflow.python.keras.utils.vis_utils: keras_export
    tensorflow.python.ops.distributions: transformed_distribution
    tensorflow.python.ops: rnn_cell_wrapper_impl
    tensorflow.python.tpu: profiler
    tensorflow.python.training.saving: functional_saver
    tensorflow.python.training: tracking
  1.15+2.1-2.14:
    tensorflow.compat.v1.lite.experimental: microfrontend
    tensorflow.lite.experimental: microfrontend
    tensorflow.python.keras.layers: GRU GRUCell LSTM LSTMCell
    tensorflow.python.ops.linalg: adjoint_registrations cholesky_registrations inverse_registrations linear_operator_algebra
      matmul_registrations registrations_util solve_registrations
  1.15+2.1-2.14 2.16-2.22:
    tensorflow.compat.v1.app.flags: _sys _wrap_define_function adopt_module_key_flags declare_key_flag disclaim_key_flags
      doc_to_help flag_dict_to_args get_help_width mark_bool_flags_as_mutual_exclusive mark_flag_as_required mark_flags_as_mutual_exclusive
      mark_flags_as_required multi_flags_validator register_multi_flags_validator register_validator text_wrap tf_decorator
      validator
  1.15+2.1-2.15:
    keras: :add_weight :batch_input_shape :checkpoint :checkpoint_of_weights :generator_methods :load_model :load_weights
      :op_on_symbol :period :reset_states :save :save_weights :v1_layers
    keras.backend: abs all any arange argmax argmin batch_dot batch_flatten batch_get_value batch_normalization batch_set_value
      bias_add binary_crossentropy cast cast_to_floatx categorical_crossentropy clip concatenate constant conv1d conv2d conv2d_transpose
      conv3d cos count_params ctc_batch_cost ctc_decode ctc_label_dense_to_sparse cumprod cumsum depthwise_conv2d dot dropout
      dtype elu equal eval exp expand_dims eye flatten foldl foldr function gather get_value gradients greater greater_equal
      hard_sigmoid in_top_k in_train_phase int_shape is_sparse l2_normalize learning_phase less less_equal local_conv1d local_conv2d
      log manual_variable_initialization map_fn max maximum mean min minimum moving_average_update name_scope ndim normalize_batch_in_training
      not_equal one_hot ones ones_like permute_dimensions placeholder pool2d pool3d pow print_tensor prod random_binomial
      random_normal random_normal_variable random_uniform random_uniform_variable relu repeat repeat_elements reset_uids reshape
      resize_images resize_volumes reverse rnn round separable_conv2d set_learning_phase set_value shape sigmoid sign sin
      softmax softplus softsign sparse_categorical_crossentropy spatial_2d_padding spatial_3d_padding sqrt square squeeze
      stack std stop_gradient sum switch tanh temporal_padding tile to_dense transpose truncated_normal update update_add
      update_sub var variable zeros zeros_like
    keras.callbacks: BaseLogger
    keras.layers: LocallyConnected1D LocallyConnected2D ThresholdedReLU
    keras.losses: KLD MAE MAPE MSE MSLE kld kullback_leibler_divergence logcosh mae mape mse msle
    keras.metrics: MAE MAPE MSE MSLE kullback_leibler_divergence mae mape mse msle
    keras.models: model_from_config model_from_yaml
    keras.preprocessing.image: DirectoryIterator ImageDataGenerator Iterator NumpyArrayIterator random_brightness random_channel_shift
      random_rotation random_shear random_shift random_zoom
    keras.preprocessing.sequence: TimeseriesGenerator make_sampling_table skipgrams
    keras.preprocessing: text
    tensorflow: _LazyLoader estimator
    tensorflow.compat.v1.data.experimental: CheckpointInputPipelineHook
    tensorflow.compat.v1: estimator v1
    tensorflow.compat.v1.keras.backend: function get_session in_train_phase learning_phase learning_phase_scope local_conv1d
      local_conv2d manual_variable_initialization normalize_batch_in_training placeholder print_tensor random_binomial reset_uids
      set_learning_phase set_session
    tensorflow.compat.v1.keras.callbacks: BaseLogger
    tensorflow.compat.v1.keras.constraints: RadialConstraint radial_constraint
    tensorflow.compat.v1.keras: estimator experimental
    tensorflow.compat.v1.keras.initializers: normal uniform
    tensorflow.compat.v1.keras.layers: AbstractRNNCell CuDNNGRU CuDNNLSTM DenseFeatures LocallyConnected1D LocallyConnected2D
      experimental
    tensorflow.compat.v1.keras.losses: cosine cosine_proximity mean_absolute_error mean_absolute_percentage_error mean_squared_error
      mean_squared_logarithmic_error
    tensorflow.compat.v1.keras.metrics: MeanRelativeError MeanTensor cosine cosine_proximity mean_absolute_error mean_absolute_percentage_error
      mean_squared_error mean_squared_logarithmic_error
    tensorflow.compat.v1.keras.models: model_from_config model_from_yaml
    tensorflow.compat.v1.keras.utils: GeneratorEnqueuer OrderedEnqueuer SequenceEnqueuer
    tensorflow.compat.v1.layers: AveragePooling1D AveragePooling2D AveragePooling3D BatchNormalization Conv1D Conv2D Conv2DTranspose
      Conv3D Conv3DTranspose Dense Dropout Flatten Layer MaxPooling1D MaxPooling2D MaxPooling3D SeparableConv1D SeparableConv2D
      average_pooling1d average_pooling2d average_pooling3d batch_normalization conv1d conv2d conv2d_transpose conv3d conv3d_transpose
      dense dropout experimental flatten max_pooling1d max_pooling2d max_pooling3d separable_conv1d separable_conv2d
    tensorflow.compat.v1.nn.rnn_cell: BasicLSTMCell
    tensorflow.compat.v1.tpu.experimental: AdagradParameters AdamParameters StochasticGradientDescentParameters
    tensorflow.data.experimental: CheckpointInputPipelineHook
    tensorflow.keras: :add_weight :batch_input_shape :checkpoint :checkpoint_of_weights :generator_methods :load_weights :op_on_symbol
      :period :reset_states :save_format :save_weights :v1_layers :workers estimator experimental
    tensorflow.keras.backend: function in_train_phase learning_phase learning_phase_scope local_conv1d local_conv2d manual_variable_initialization
      normalize_batch_in_training placeholder print_tensor random_binomial reset_uids set_learning_phase
    tensorflow.keras.callbacks: BaseLogger
    tensorflow.keras.constraints: RadialConstraint radial_constraint
    tensorflow.keras.layers: AbstractRNNCell DenseFeatures LocallyConnected1D LocallyConnected2D experimental
    tensorflow.keras.losses: mean_absolute_error mean_absolute_percentage_error mean_squared_error mean_squared_logarithmic_error
    tensorflow.keras.metrics: MeanRelativeError MeanTensor mean_absolute_error mean_absolute_percentage_error mean_squared_error
      mean_squared_logarithmic_error
    tensorflow.keras.models: model_from_config model_from_yaml
    tensorflow.keras.utils: GeneratorEnqueuer OrderedEnqueuer SequenceEnqueuer
    tensorflow.losses: mean_squared_error
    tensorflow.metrics: mean_absolute_error mean_squared_error
    tensorflow.python.distribute: estimator_training
    tensorflow.python: estimator
    tensorflow.python.tpu: async_checkpoint error_handling session_support tpu_config tpu_context tpu_embedding tpu_embedding_gradient
      tpu_estimator util
    tensorflow.python.training: gen_training_ops training_ops
  1.15+2.1-2.17:
    numpy: ALLOW_THREADS BUFSIZE CLIP DataSource ERR_CALL ERR_DEFAULT ERR_IGNORE ERR_LOG ERR_PRINT ERR_RAISE ERR_WARN FLOATING_POINT_SUPPORT
      FPE_DIVIDEBYZERO FPE_INVALID FPE_OVERFLOW FPE_UNDERFLOW Inf Infinity MAXDIMS MAY_SHARE_BOUNDS MAY_SHARE_EXACT NAN NINF
      NZERO NaN PINF PZERO RAISE RankWarning SHIFT_DIVIDEBYZERO SHIFT_INVALID SHIFT_OVERFLOW SHIFT_UNDERFLOW UFUNC_BUFSIZE_DEFAULT
      UFUNC_PYVALS_NAME WRAP add_docstring add_newdoc add_newdoc_ufunc alltrue asfarray byte_bounds cast cfloat chararray
      clongfloat compare_chararrays compat complex_ cumproduct deprecate deprecate_with_doc disp fastCopyAndTranspose find_common_type
      float_ format_parser get_array_wrap geterrobj infty issctype issubclass_ issubsctype longcomplex longfloat lookfor mat
      maximum_sctype msort nbytes numarray obj2sctype oldnumeric product recfromcsv recfromtxt round_ safe_eval sctype2char
      sctypes set_numeric_ops set_string_function seterrobj singlecomplex sometrue source string_ tracemalloc_domain unicode_
      version who
  1.15+2.1-2.19:
    tensorflow.python.eager: profiler profiler_client
    tensorflow.python: pywrap_tensorflow_internal
  1.15+2.1-2.2:
    tensorflow.compat.v1.keras.mixed_precision.experimental: Policy global_policy set_policy
    tensorflow.python.autograph.converters: arg_defaults function_scopes
    tensorflow.python.autograph.core: naming
    tensorflow.python.autograph.operators: special_values symbols
    tensorflow.python.autograph.utils: type_check
    tensorflow.python.feature_column: dense_features dense_features_v2
    tensorflow.python.framework: tensor_like
    tensorflow.python.keras.backend: EagerExecutionFunction _FREEZABLE_VARS freezable_variable
    tensorflow.python.keras.callbacks: multi_worker_util tempfile training_state
    tensorflow.python.keras.distribute: multi_worker_training_state
    tensorflow.python.keras.engine.base_layer: KerasHistory auto_control_deps
    tensorflow.python.keras.engine.base_layer_utils: autocast_context_manager tf_contextlib
    tensorflow.python.keras.engine: network
    tensorflow.python.keras.engine.sequential: training
    tensorflow.python.keras.engine.training: network
    tensorflow.python.keras.engine.training_utils: collections
    tensorflow.python.keras.initializers: InitializerV2 TFRandomNormal TFRandomUniform TFTruncatedNormal deserialize_keras_object
      dtypes init_ops_v2 serialize_keras_object
    tensorflow.python.keras.layers.normalization: base_layer_utils
    tensorflow.python.keras.layers.preprocessing.normalization: collections
    tensorflow.python.keras.layers.recurrent_v2: _DEFUN_API_NAME_ATTRIBUTE _DEFUN_DEVICE_ATTRIBUTE
    tensorflow.python.keras.layers.serialization: AbstractRNNCell Activation ActivityRegularization Add AddLoss AddMetric
      AlphaDropout Average AveragePooling1D AveragePooling2D AveragePooling3D AvgPool1D AvgPool2D AvgPool3D BatchNormalization
      BatchNormalizationBase Bidirectional Concatenate Conv Conv1D Conv2D Conv2DTranspose Conv3D Conv3DTranspose ConvLSTM2D
      ConvLSTM2DCell ConvRNN2D Convolution1D Convolution2D Convolution2DTranspose Convolution3D Convolution3DTranspose Cropping1D
      Cropping2D Cropping3D CuDNNGRU CuDNNLSTM Deconv2D Deconv3D Deconvolution2D Deconvolution3D Dense DepthwiseConv2D DeviceWrapper
      Dot Dropout DropoutRNNCellMixin DropoutWrapper ELU Embedding Flatten GRU GRUCell GaussianDropout GaussianNoise GlobalAveragePooling1D
      GlobalAveragePooling2D GlobalAveragePooling3D GlobalAvgPool1D GlobalAvgPool2D GlobalAvgPool3D GlobalMaxPool1D GlobalMaxPool2D
      GlobalMaxPool3D GlobalMaxPooling1D GlobalMaxPooling2D GlobalMaxPooling3D GlobalPooling1D GlobalPooling2D GlobalPooling3D
      Input InputLayer InputSpec K LSTM LSTMCell Lambda Layer LayerNormalization LeakyReLU LocallyConnected1D LocallyConnected2D
      Masking MaxPool1D MaxPool2D MaxPool3D MaxPooling1D MaxPooling2D MaxPooling3D Maximum Minimum Multiply PReLU PeepholeLSTMCell
      Permute Pooling1D Pooling2D Pooling3D RNN ReLU RepeatVector Reshape ResidualWrapper SeparableConv SeparableConv1D SeparableConv2D
      SeparableConvolution1D SeparableConvolution2D SimpleRNN SimpleRNNCell Softmax SpatialDropout1D SpatialDropout2D SpatialDropout3D
      StackedRNNCells Subtract TensorFlowOpLayer ThresholdedReLU TimeDistributed UpSampling1D UpSampling2D UpSampling3D Wrapper
      ZeroPadding1D ZeroPadding2D ZeroPadding3D _DESERIALIZATION_TABLE activations add array_ops average backend base_layer_utils
      collections concatenate constant_op constraints context control_flow_util conv_utils copy data_structures deserialize_keras_object
      distribution_strategy_context dot dtypes embedding_ops functools gen_cudnn_rnn_ops gen_math_ops get_locallyconnected_mask
      init_ops initializers layer_utils local_conv_matmul local_conv_sparse_matmul logging make_2d math_ops maximum minimum
      multiply nest nn nn_ops np ops python_types regularizers replace_in_base_docstring rnn_cell_wrapper_impl sparse_ops
      standard_ops state_ops subtract sys tensor_shape tf_export tf_inspect tf_utils tf_variables trackable variable_scope
      warnings
    tensorflow.python.keras.models: Network
    tensorflow.python.keras: ops
    tensorflow.python.keras.regularizers: K
    tensorflow.python.keras.saving.model_config: yaml
    tensorflow.python.keras.saving.saved_model.load: network_lib
  1.15+2.1-2.2 2.15-2.22:
    tensorflow.python.keras.initializers: Initializer
  1.15+2.1-2.2 2.5-2.22:
    tensorflow.python.keras.layers.core: gen_math_ops sparse_ops standard_ops
    tensorflow.python.keras.layers.recurrent: collections
  1.15+2.1-2.2 2.6-2.22:
    tensorflow.python.keras.saving.saving_utils: collections
  1.15+2.1-2.20:
    numpy: in1d row_stack trapz
  1.15+2.1-2.21:
    tensorflow.python.keras.utils.data_utils: _WORKER_IDS
  1.15+2.1-2.3:
    keras.utils: HDF5Matrix convert_all_kernels_in_model multi_gpu_model
    keras.utils.io_utils: HDF5Matrix
    numpy: absolute_import division int_asbuffer print_function
    tensorflow.compat.v1.keras.experimental: terminate_keras_multiprocessing_pools
    tensorflow.compat.v1.keras.utils: HDF5Matrix convert_all_kernels_in_model multi_gpu_model
    tensorflow: examples
    tensorflow.keras.experimental: terminate_keras_multiprocessing_pools
    tensorflow.keras.utils: HDF5Matrix convert_all_kernels_in_model multi_gpu_model
    tensorflow.python.distribute: model_collection model_combinations
    tensorflow.python.keras.backend: tfdev
    tensorflow.python.keras.distribute.distributed_training_utils: K ModeKeys _build_distributed_network _build_network_on_replica
      _clone_and_build_model _copy_weights_to_distributed_model _copy_weights_to_original_model _custom_compile_for_predict
      _generate_cache_key _get_input_from_iterator _make_eager_execution_function _make_execution_function _make_execution_function_with_cloning
      _make_execution_function_without_cloning _make_graph_execution_function _make_replica_execution_function _make_replicated_models_with_cloning
      _per_replica_aggregate_batch _prepare_feed_values _reset_metrics _update_sample_weight_modes _wait_for_variable_initialization
      callbacks clone_model_on_replicas concat_along_batch_dimension context control_flow_ops dataset_ops dc_context def_function
      distributed_scope dtypes filter_distributed_callbacks flatten_per_replica_values functools get_batch_dimension get_distributed_function
      get_distributed_model get_input_params get_iterator init_restore_or_wait_for_variables initialize_iterator is_current_worker_chief
      is_dataset_shape_fully_defined is_distributing_by_cloning iterator_ops logging math_ops metrics_module multi_worker_util
      nest np ops optimizer_v2 optimizers process_batch_and_step_size ragged_concat_ops ragged_tensor reduce_util set_distributed_function
      set_distributed_model set_weights sparse_ops sparse_tensor tensor_util tf_contextlib training_utils unwrap_output_dict
      unwrap_outputs unwrap_values validate_all_tensor_shapes validate_all_tensor_types validate_callbacks validate_distributed_dataset_inputs
      validate_inputs validate_per_replica_inputs
    tensorflow.python.keras.engine.base_layer: deprecation function trackable_layer_utils
    tensorflow.python.keras.engine.base_layer_utils: control_flow_v2_func_graphs init_ops init_ops_v2
    tensorflow.python.keras.engine.base_preprocessing_layer: training_generator
    tensorflow.python.keras.engine.data_adapter: composite_tensor
    tensorflow.python.keras.engine.training: _keras_api_gauge monitoring
    tensorflow.python.keras.engine: training_arrays training_distributed training_eager training_generator
    tensorflow.python.keras.engine.training_utils: Aggregator ConcatAggregator K MetricsAggregator ModelInputs OrderedDict
      OutputsAggregator SliceAggregator TrainingLoop _COPY_POOL _COPY_THREADS abc assert_not_batched assert_not_shuffled atexit
      batch_shuffle call_metric_function cardinality cast_if_floating_dtype cast_if_floating_dtype_and_mismatch cast_single_tensor
      cast_to_model_input_dtypes cbks check_array_lengths check_generator_arguments check_loss_and_target_compatibility check_num_samples
      check_steps_argument collect_per_output_metric_info collections_abc composite_tensor_utils context convert_eager_tensors_to_numpy
      dataset_ops dtypes errors extract_tensors_from_dataset generic_output_names get_copy_pool get_iterator get_loss_function
      get_metric_function get_metric_name get_progbar has_symbolic_tensors has_tensors infer_steps_for_dataset initialize_iterator
      is_dataset_or_iterator is_eager_dataset_or_iterator is_feature_layer iterator_ops logging losses losses_utils math_ops
      metrics_module multiprocessing ops prepare_loss_functions prepare_loss_weights prepare_sample_weight_modes readers should_run_validation
      six split_training_and_validation_data standardize_class_weights standardize_input_data standardize_sample_or_class_weights
      standardize_sample_weights standardize_single_array standardize_weights tensor_spec tf2 tf_losses_utils threading time
      unpack_iterator_input unpack_validation_data validate_dataset_input validate_input_types verify_dataset_shuffled zip
    tensorflow.python.keras.layers.normalization: tf_utils
    tensorflow.python.keras.layers.preprocessing.normalization: Combiner CombinerPreprocessingLayer
    tensorflow.python.keras.metrics: tf_losses_utils
    tensorflow.python.keras.mixed_precision: experimental
    tensorflow.python.keras.models: optimizers
    tensorflow.python.keras.optimizer_v2.adadelta: training_ops
    tensorflow.python.keras.optimizer_v2.adagrad: training_ops
    tensorflow.python.keras.optimizer_v2.adam: training_ops
    tensorflow.python.keras.optimizer_v2.adamax: training_ops
    tensorflow.python.keras.optimizer_v2.ftrl: training_ops
    tensorflow.python.keras.optimizer_v2.gradient_descent: resource_variable_ops training_ops
    tensorflow.python.keras.optimizer_v2.optimizer_v2: _filter_grads clip_ops ds_reduce_util logging resource_variable_ops
      tracking
    tensorflow.python.keras.optimizer_v2.rmsprop: training_ops
    tensorflow.python.keras.optimizers: Adadelta Adagrad Adam Adamax Nadam RMSprop SGD adadelta adagrad adam adamax clip_ops
      distribution_strategy_context math_ops nadam ops rmsprop sgd state_ops trackable training_util zip
    tensorflow.python.keras.saving.hdf5_format: conv_utils optimizers serialization
    tensorflow.python.keras.saving.saved_model.utils: tf_utils
    tensorflow.python.keras.saving.saved_model_experimental: deprecation optimizers
    tensorflow.python.keras.utils.conv_utils: convert_kernel
    tensorflow.python.keras.utils.data_utils: gc signal terminate_keras_multiprocessing_pools
    tensorflow.python.keras.utils.io_utils: HDF5Matrix collections h5py keras_export np tensor_spec type_spec
    tensorflow.python.keras.utils.layer_utils: K convert_all_kernels_in_model convert_kernel object_identity
    tensorflow.python.keras.utils.losses_utils: tf_losses_utils
    tensorflow.python.keras.utils.metrics_utils: tf_losses_utils
    tensorflow.python.keras.utils.multi_gpu_utils: keras_export
    tensorflow.python.keras.utils.tf_utils: constant_value control_flow_ops smart_cond smart_module
  1.15+2.1-2.3 2.5-2.12:
    keras.utils: io_utils
  1.15+2.1-2.3 2.5-2.22:
    tensorflow.python.keras.backend: composite_tensor
    tensorflow.python.keras.distribute.distributed_training_utils: variables
    tensorflow.python.keras.saving.saved_model_experimental: file_io
  1.15+2.1-2.3 2.5-2.8:
    keras.utils: multi_gpu_utils
  1.15+2.1-2.4:
    keras.constraints: absolute_import division print_function
    keras.engine: Input InputLayer InputSpec Layer Model get_source_inputs topology
    keras: objectives
    keras.utils.conv_utils: convert_kernel deconv_length
    keras.utils.generic_utils: inspect
    keras.utils.layer_utils: K convert_all_kernels_in_model convert_kernel
    numpy: dual
    tensorflow.compat.v1.keras.experimental: LinearCosineDecay NoisyLinearCosineDecay
    tensorflow.keras.experimental: LinearCosineDecay NoisyLinearCosineDecay
    tensorflow.python.data.experimental.kernel_tests: serialization
    tensorflow.python.distribute: all_reduce
    tensorflow.python.framework: composite_tensor_utils
    tensorflow.python.keras.activations: K absolute_import division print_function six
    tensorflow.python.keras.applications: absolute_import division print_function
    tensorflow.python.keras.applications.densenet: absolute_import division print_function
    tensorflow.python.keras.applications.imagenet_utils: absolute_import division print_function
    tensorflow.python.keras.applications.inception_resnet_v2: absolute_import division print_function
    tensorflow.python.keras.applications.inception_v3: absolute_import division print_function
    tensorflow.python.keras.applications.mobilenet: absolute_import division print_function
    tensorflow.python.keras.applications.mobilenet_v2: absolute_import division print_function
    tensorflow.python.keras.applications.nasnet: absolute_import division print_function
    tensorflow.python.keras.applications.resnet: absolute_import division print_function
    tensorflow.python.keras.applications.resnet_v2: absolute_import division print_function
    tensorflow.python.keras.applications.vgg16: absolute_import division print_function
    tensorflow.python.keras.applications.vgg19: absolute_import division print_function
    tensorflow.python.keras.applications.xception: absolute_import division print_function
    tensorflow.python.keras.backend: absolute_import division eager_function lift_to_graph print_function
    tensorflow.python.keras.backend_config: absolute_import division print_function
    tensorflow.python.keras.callbacks: K absolute_import collections_abc division print_function six
    tensorflow.python.keras.callbacks_v1: absolute_import division print_function
    tensorflow.python.keras.constraints: K absolute_import division print_function six
    tensorflow.python.keras.datasets.boston_housing: absolute_import division print_function
    tensorflow.python.keras.datasets.cifar: absolute_import division print_function sys
    tensorflow.python.keras.datasets.cifar10: K absolute_import division print_function
    tensorflow.python.keras.datasets.cifar100: K absolute_import division print_function
    tensorflow.python.keras.datasets.fashion_mnist: absolute_import division print_function
    tensorflow.python.keras.datasets.imdb: absolute_import division print_function
    tensorflow.python.keras.datasets.mnist: absolute_import division print_function
    tensorflow.python.keras.datasets.reuters: absolute_import division print_function
    tensorflow.python.keras.distribute: absolute_import division print_function
    tensorflow.python.keras.distribute.distributed_training_utils: absolute_import division is_tpu_strategy print_function
    tensorflow.python.keras.engine.base_layer: absolute_import division errors print_function resource_variable_ops zip
    tensorflow.python.keras.engine.base_layer_utils: absolute_import division print_function
    tensorflow.python.keras.engine.base_preprocessing_layer: absolute_import dataset_ops division errors print_function
    tensorflow.python.keras.engine: base_preprocessing_layer_v1
    tensorflow.python.keras.engine.data_adapter: absolute_import division print_function six
    tensorflow.python.keras.engine.input_layer: absolute_import division print_function
    tensorflow.python.keras.engine.input_spec: absolute_import division print_function zip
    tensorflow.python.keras.engine.node: absolute_import division print_function
    tensorflow.python.keras.engine.partial_batch_padding_handler: K absolute_import division print_function six
    tensorflow.python.keras.engine.saving: absolute_import division print_function
    tensorflow.python.keras.engine.sequential: absolute_import division print_function
    tensorflow.python.keras.engine.training: absolute_import division print_function
    tensorflow.python.keras.engine.training_utils: absolute_import division print_function
    tensorflow.python.keras.estimator: absolute_import division print_function
    tensorflow.python.keras.initializers: absolute_import division print_function six
    tensorflow.python.keras.keras_parameterized: absolute_import division print_function
    tensorflow.python.keras.layers.advanced_activations: K absolute_import division print_function
    tensorflow.python.keras.layers.convolutional: absolute_import division print_function
    tensorflow.python.keras.layers.convolutional_recurrent: K absolute_import division print_function
    tensorflow.python.keras.layers.core: absolute_import division print_function
    tensorflow.python.keras.layers.cudnn_recurrent: K absolute_import division print_function
    tensorflow.python.keras.layers.dense_attention: K absolute_import division print_function
    tensorflow.python.keras.layers.embeddings: K absolute_import division print_function
    tensorflow.python.keras.layers.kernelized: absolute_import division print_function six
    tensorflow.python.keras.layers.local: K absolute_import division print_function
    tensorflow.python.keras.layers.merge: K absolute_import division print_function
    tensorflow.python.keras.layers.noise: K absolute_import division print_function
    tensorflow.python.keras.layers.normalization: K absolute_import division print_function replace_in_base_docstring
    tensorflow.python.keras.layers.normalization_v2: absolute_import division print_function
    tensorflow.python.keras.layers.pooling: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.normalization: K _COUNT_NAME _MEAN_NAME _VARIANCE_NAME absolute_import compat
      division json print_function
    tensorflow.python.keras.layers.preprocessing: normalization_v1
    tensorflow.python.keras.layers.recurrent: K absolute_import data_structures division print_function
    tensorflow.python.keras.layers.recurrent_v2: K absolute_import division print_function
    tensorflow.python.keras.layers.rnn_cell_wrapper_v2: absolute_import division print_function
    tensorflow.python.keras.layers.serialization: absolute_import division print_function
    tensorflow.python.keras.layers.wrappers: K absolute_import division print_function
    tensorflow.python.keras.losses: K absolute_import division print_function six
    tensorflow.python.keras.metrics: K absolute_import division print_function six tf_variables
    tensorflow.python.keras.models: K absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.adadelta: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.adagrad: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.adam: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.adamax: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.ftrl: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.gradient_descent: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.learning_rate_schedule: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.nadam: absolute_import division print_function
    tensorflow.python.keras.optimizer_v2.optimizer_v2: absolute_import division print_function six
    tensorflow.python.keras.optimizer_v2.rmsprop: absolute_import division print_function
    tensorflow.python.keras.optimizers: K absolute_import division print_function six
    tensorflow.python.keras.premade: absolute_import division print_function
    tensorflow.python.keras.premade.linear: absolute_import division print_function
    tensorflow.python.keras.premade.wide_deep: K absolute_import division print_function
    tensorflow.python.keras.preprocessing.image: absolute_import division linalg ndimage print_function
    tensorflow.python.keras.preprocessing.sequence: absolute_import division print_function
    tensorflow.python.keras.preprocessing.text: absolute_import division print_function
    tensorflow.python.keras.regularizers: absolute_import division print_function six
    tensorflow.python.keras.saving.hdf5_format: K absolute_import division print_function zip
    tensorflow.python.keras.saving.model_config: absolute_import division json print_function
    tensorflow.python.keras.saving.save: _HDF5_EXTENSIONS _KERAS_SAVED_MODEL_STILL_EXPERIMENTAL absolute_import division loader_impl
      print_function six
    tensorflow.python.keras.saving.saved_model.constants: absolute_import division print_function
    tensorflow.python.keras.saving.saved_model.load: absolute_import defun delete_tracking division print_function
    tensorflow.python.keras.saving.saved_model.save: absolute_import division print_function
    tensorflow.python.keras.saving.saved_model.serialized_attributes: absolute_import defun division print_function
    tensorflow.python.keras.saving.saved_model.utils: absolute_import division print_function
    tensorflow.python.keras.saving.saved_model_experimental: K absolute_import division print_function saved_model_utils six
    tensorflow.python.keras.saving.saving_utils: absolute_import division print_function
    tensorflow.python.keras.utils.conv_utils: absolute_import division print_function range
    tensorflow.python.keras.utils.data_utils: HTTPError URLError absolute_import division print_function six
    tensorflow.python.keras.utils.generic_utils: absolute_import division print_function six
    tensorflow.python.keras.utils.io_utils: absolute_import division print_function six
    tensorflow.python.keras.utils.kernelized_utils: absolute_import division print_function
    tensorflow.python.keras.utils.layer_utils: absolute_import division gather_non_trainable_weights gather_trainable_weights
      print_function
    tensorflow.python.keras.utils.losses_utils: K absolute_import division loss_reduction print_function
    tensorflow.python.keras.utils.metrics_utils: absolute_import division print_function ragged_util
    tensorflow.python.keras.utils.mode_keys: absolute_import division print_function
    tensorflow.python.keras.utils.multi_gpu_utils: K absolute_import division print_function
    tensorflow.python.keras.utils.np_utils: absolute_import division print_function
    tensorflow.python.keras.utils.tf_utils: absolute_import division print_function six
    tensorflow.python.keras.utils.vis_utils: absolute_import division print_function
    tensorflow.python.keras.wrappers.scikit_learn: absolute_import division print_function
    tensorflow.python.ops: gen_tensor_forest_ops tensor_forest_ops
    tensorflow.python.ops.losses: loss_reduction
    tensorflow.python.training: tensorboard_logging
  1.15+2.1-2.4 2.13-2.22:
    keras.applications: resnet50
  1.15+2.1-2.4 2.21-2.22:
    tensorflow.python.keras.saving.save: os
  1.15+2.1-2.4 2.9-2.12:
    keras: :decay :get_updates :lr
  1.15+2.1-2.4 2.9-2.15:
    keras.utils: GeneratorEnqueuer OrderedEnqueuer
  1.15+2.1-2.4 2.9-2.22:
    keras.applications: DenseNet121 DenseNet169 DenseNet201 InceptionResNetV2 InceptionV3 MobileNet NASNetLarge NASNetMobile
      ResNet50 VGG16 VGG19 Xception
    keras.optimizers: Adadelta Adagrad Adam Adamax Nadam RMSprop SGD
    keras.utils: CustomObjectScope Progbar Sequence custom_object_scope deserialize_keras_object get_custom_objects get_file
      normalize plot_model serialize_keras_object to_categorical
  1.15+2.1-2.5:
    keras: :predict_classes
    keras.layers.normalization: BatchNormalization
    tensorflow.compat.v1.data.experimental: MapVectorizationOptions StatsAggregator StatsOptions bytes_produced_stats latency_stats
    tensorflow.compat.v1.lite.experimental: get_potentially_supported_ops nn
    tensorflow.data.experimental: MapVectorizationOptions StatsAggregator StatsOptions bytes_produced_stats latency_stats
    tensorflow.keras: :predict_classes
    tensorflow.python.data.experimental.ops: optimization stats_aggregator stats_ops stats_options threadpool
    tensorflow.python.debug: examples
    tensorflow.python.keras.backend: dc_context
    tensorflow.python.keras.callbacks: io
    tensorflow.python.keras.engine.base_layer: execute
    tensorflow.python.keras.keras_parameterized: collections_abc
    tensorflow.python.keras.layers.embeddings: context ops
    tensorflow.python.keras.layers.normalization: BatchNormalization BatchNormalizationBase InputSpec Layer LayerNormalization
      array_ops constraints distribution_strategy_context dtypes init_ops initializers keras_export logging math_ops nn ops
      regularizers state_ops tensor_shape tf_variables
    tensorflow.python.keras.layers: normalization_v2
    tensorflow.python.ops: gen_user_ops
    tensorflow.python.platform: status_bar
    tensorflow.train.experimental: disable_mixed_precision_graph_rewrite enable_mixed_precision_graph_rewrite
  1.15+2.1-2.6:
    numpy: MachAr alen asscalar fv ipmt irr loads mafromtxt mirr ndfromtxt nper npv pmt ppmt pv rate sctypeNA typeDict typeNA
      unicode
    tensorflow.compat.v1.app.flags: six
    tensorflow.compat.v1.flags: six
    tensorflow.python.data.experimental.ops: distribute_options optimization_options threading_options
  1.15+2.1-2.7:
    tensorflow: _absolute_import _division _print_function
    tensorflow.compat.v1: _absolute_import _division _print_function
    tensorflow.compat.v1.app.flags: absolute_import division getopt os print_function re sys types warnings
    tensorflow.compat.v1.flags: absolute_import division getopt os print_function re sys types warnings
    tensorflow.python.keras: api applications datasets estimator premade preprocessing
    tensorflow.python.keras.engine.saving: saved_model_experimental
    tensorflow.python.keras.layers: BatchNormalization BatchNormalizationV2 Bidirectional LayerNormalization TimeDistributed
      Wrapper normalization preprocessing wrappers
  1.15+2.1-2.8:
    keras.layers: advanced_activations convolutional_recurrent cudnn_recurrent embeddings local merge recurrent wrappers
    keras.layers.convolutional: Deconv2D Deconv3D Deconvolution2D Deconvolution3D
    keras.models: Input InputLayer
    tensorflow.compat.v1.estimator: BoostedTreesClassifier BoostedTreesEstimator BoostedTreesRegressor
    tensorflow.compat.v1.keras.experimental: PeepholeLSTMCell
    tensorflow.compat.v1.keras.mixed_precision: experimental
    tensorflow.estimator: BoostedTreesClassifier BoostedTreesEstimator BoostedTreesRegressor
    tensorflow.keras.experimental: PeepholeLSTMCell
    tensorflow.keras.mixed_precision: experimental
    tensorflow.python.estimator.canned: boosted_trees boosted_trees_utils
    tensorflow.python.keras.utils: multi_gpu_utils
    tensorflow.train.experimental: DynamicLossScale FixedLossScale LossScale
  1.15+2.1-2.8 2.13-2.22:
    keras.preprocessing.image: array_to_img img_to_array load_img
    keras.preprocessing.sequence: pad_sequences
  1.15+2.1-2.9:
    tensorflow.python.keras.engine.base_layer: tracking
    tensorflow.python.keras.layers: AlphaDropout GaussianDropout GaussianNoise LocallyConnected1D LocallyConnected2D RandomFourierFeatures
      kernelized local noise
    tensorflow.python.keras: wrappers
  1.15+2.2:
    keras.backend.load_backend: Function config_pb2 control_flow_ops defaultdict device_lib has_arg image_dim_ordering moving_averages
      set_image_dim_ordering tensor_array_ops
    keras.backend.tensorflow_backend: _get_default_graph config_pb2
    keras.callbacks: _PREDICT _TEST _TRAIN defaultdict standardize_input_data
    keras.engine.training: check_array_length_consistency check_generator_arguments check_loss_and_target_compatibility collect_metrics
      get_static_batch_size is_generator_or_sequence standardize_class_weights standardize_input_data standardize_sample_weights
      standardize_weights weighted_masked_objective
    keras.engine.training_utils: collect_metrics to_list
  1.15+2.2 2.5:
    keras.callbacks: io
  1.15+2.2-2.1:
    keras.applications: absolute_import backend division keras_applications keras_modules_injection layers models print_function
      utils
    keras.applications.densenet: densenet keras_modules_injection
    keras.applications.imagenet_utils: imagenet_utils keras_modules_injection
    keras.applications.inception_resnet_v2: inception_resnet_v2 keras_modules_injection
    keras.applications.inception_v3: inception_v3 keras_modules_injection
    keras.applications.mobilenet: keras_modules_injection mobilenet
    keras.applications.mobilenet_v2: absolute_import division keras_modules_injection mobilenet_v2 print_function
    keras.applications.nasnet: keras_modules_injection nasnet
    keras.applications.resnet: absolute_import division keras_modules_injection print_function resnet
    keras.applications.resnet50: keras_modules_injection resnet50
    keras.applications.resnet_v2: absolute_import division keras_modules_injection print_function resnet_v2
    keras.applications.vgg16: keras_modules_injection vgg16
    keras.applications.vgg19: keras_modules_injection vgg19
    keras.applications.xception: keras_modules_injection xception
    keras.backend.common: normalize_data_format
    keras.backend: is_tensor load_backend normalize_data_format numpy_backend slice
    keras.backend.tensorflow_backend: StrictVersion is_tensor normalize_data_format py_any py_slice slice tf_ops transpose_shape
    keras.engine.base_layer: K Node _collect_input_shape _collect_previous_mask _to_snake_case absolute_import count_params
      division has_arg interfaces is_all_none object_list_uid print_function re to_list unpack_singleton zip
    keras.engine.input_layer: K Layer Node absolute_import division interfaces print_function unpack_singleton
    keras.engine.network: InputLayer K Layer Node _make_node_key _map_graph_network absolute_import ask_to_proceed_with_overwrite
      copy division h5py has_arg interfaces json np object_list_uid os print_function print_layer_summary saving to_list unpack_singleton
      warnings yaml zip
    keras.engine.saving: H5Dict HDF5_OBJECT_HEADER_LIMIT K _convert_rnn_weights _deserialize_model _gcs_copy _is_gcs_location
      _need_convert_kernel _serialize_model absolute_import allow_read_from_gcs allow_write_to_gcs ask_to_proceed_with_overwrite
      conv_utils division getargspec h5py inspect json load_attributes_from_hdf5_group load_from_binary_h5py load_weights_from_hdf5_group
      load_weights_from_hdf5_group_by_name np optimizers os pickle_model preprocess_weights_for_loading print_function save_attributes_to_hdf5_group
      save_to_binary_h5py save_weights_to_hdf5_group string_types tempfile tf_file_io unpickle_model warnings wraps yaml zip
    keras.engine.sequential: Input InputLayer K Layer Model absolute_import division h5py network print_function
    keras.engine.training: Network slice_arrays to_list training_arrays training_generator unpack_singleton
    keras.engine: training_arrays training_generator
    keras.engine.training_utils: K Sequence absolute_import batch_shuffle check_array_length_consistency check_generator_arguments
      check_loss_and_target_compatibility check_num_samples collections copy division inspect is_generator_or_sequence is_sequence
      iter_sequence_infinite losses make_batches print_function should_run_validation standardize_class_weights standardize_input_data
      standardize_sample_or_class_weights standardize_sample_weights standardize_single_array standardize_weights warnings
      weighted_masked_objective
    keras.layers.advanced_activations: to_list
    keras.layers.convolutional: _Cropping _UpSampling _ZeroPadding transpose_shape
    keras.layers.convolutional_recurrent: to_list transpose_shape
    keras.layers.embeddings: to_list
    keras.layers.merge: K absolute_import division print_function
    keras.layers.recurrent: to_list
    keras.layers.wrappers: object_list_uid
    keras.legacy.layers: to_list
    keras.models: to_list
    keras.preprocessing: absolute_import division print_function
    keras.preprocessing.image: generic_utils utils
    keras.preprocessing.sequence: utils
    keras.utils: H5Dict
    keras.utils.data_utils: mp
    keras.utils.generic_utils: getargspec
    keras.utils.io_utils: H5Dict HDF5_OBJECT_HEADER_LIMIT _is_path_instance contextlib h5dict load_from_binary_h5py pickle
      save_to_binary_h5py
    keras.utils.multi_gpu_utils: to_list
    keras.utils.vis_utils: Model Wrapper is_model
    keras.wrappers: absolute_import
    keras.wrappers.scikit_learn: to_list
  1.15+2.2-2.1 2.12:
    keras.utils.data_utils: warnings
  1.15+2.2-2.1 2.16-2.22:
    tensorflow.python.keras.backend: _epsilon _floatx _image_data_format
  1.15+2.2-2.1 2.5:
    keras.engine.sequential: warnings
  1.15+2.2-2.1 2.5 2.8-2.12:
    keras.utils.io_utils: sys
  1.15+2.2-2.1 2.5-2.12:
    keras.engine.base_layer: initializers
    keras.engine.sequential: copy layer_module
    keras.engine: training_utils
    keras.preprocessing: backend
    keras.preprocessing.image: backend
    keras.utils.data_utils: init_pool_generator next_sample
    keras.utils.vis_utils: add_edge is_wrapped_model
  1.15+2.2-2.1 2.5-2.8:
    keras.layers.merge: Layer _Merge
    keras.preprocessing.image: image
    keras.preprocessing: keras_preprocessing utils
    keras.preprocessing.sequence: sequence
    keras.preprocessing.text: text
  1.15+2.2-2.12:
    keras.engine: base_layer input_layer saving sequential
    keras.utils.generic_utils: is_all_none slice_arrays to_list
    keras.utils.layer_utils: get_source_inputs
  1.15+2.2-2.15:
    keras: :workers
    keras.preprocessing.image: apply_affine_transform apply_brightness_shift apply_channel_shift
    keras.preprocessing.text: tokenizer_from_json
  1.15+2.2-2.22:
    keras.activations: exponential
    keras.applications: mobilenet_v2 resnet resnet_v2
    keras.layers: ReLU
  1.15+2.2-2.4:
    keras.engine: network
    keras.engine.saving: load_model model_from_config model_from_json model_from_yaml save_model
    keras.engine.topology: Network
    keras.utils.generic_utils: object_list_uid transpose_shape unpack_singleton
  1.15+2.2-2.4 2.9-2.22:
    keras.applications: MobileNetV2 ResNet101 ResNet101V2 ResNet152 ResNet152V2 ResNet50V2
    keras.utils: get_source_inputs model_to_dot
  1.15+2.2-2.8:
    keras.engine.base_layer: InputSpec
    keras.layers.advanced_activations: ReLU
    keras.layers.merge: Add Average Concatenate Dot Maximum Minimum Multiply Subtract add average concatenate dot maximum
      minimum multiply subtract
  1.15+2.2-2.8 2.13-2.22:
    keras.preprocessing.image: save_img
  1.15-2.1:
    keras.backend.common: eager symbolic
    keras.backend: control_dependencies eager is_variable size symbolic
    keras.backend.load_backend: context control_dependencies eager functools get_graph is_symbolic is_variable size symbolic
      tf_image_ops tf_keras_backend tf_math_ops tf_state_ops tf_utils tfdev threading v1_variable_initialization
    keras.backend.numpy_backend: batch_normalization
    keras.backend.tensorflow_backend: _LEARNING_PHASE_CACHE _SYMBOLIC_SCOPE _has_compat_v1 _is_tf_1 cast_to_floatx context
      control_dependencies eager functools get_graph is_symbolic is_variable set_epsilon set_floatx set_image_data_format
      size symbolic sys tf_image_ops tf_keras_backend tf_math_ops tf_state_ops tf_utils tfdev threading v1_variable_initialization
    keras.callbacks: callbacks tensorboard_v1 tensorboard_v2
    keras.engine.base_layer: _DISABLE_TRACKING _call_metric _create_mean_metric disable_tracking
    keras.engine.saving: _uniquify losses
    keras.engine.training: _get_metrics_from_layers collections losses_utils
    keras.engine.training_utils: OrderedDict call_metric_function collect_per_output_metric_info get_loss_function get_metric_function
      get_metric_name get_output_sample_weight_and_mode losses_utils metrics_module prepare_loss_functions prepare_loss_weights
      prepare_sample_weights six
    keras.layers.recurrent: disable_tracking
    keras.layers.wrappers: disable_tracking
    keras.metrics: BaseMeanIoU Layer
    keras.objectives: LossFunctionWrapper abc huber_loss is_categorical_crossentropy losses_utils
    keras.optimizers: np
    keras.utils.losses_utils: K Reduction absolute_import broadcast_weights division np print_function
    keras.utils.metrics_utils: K absolute_import division filter_top_k print_function weighted_assign_add
  1.15-2.1 2.5-2.11:
    keras.metrics: _ConfusionMatrixConditionCount
  1.15-2.1 2.5-2.12:
    keras.engine.base_layer: threading
    keras.engine.training: training_utils
    keras.engine.training_utils: generic_utils
    keras.losses: LossFunctionWrapper _maybe_convert_labels abc huber_loss is_categorical_crossentropy losses_utils
    keras.metrics: Reduce SensitivitySpecificityBase accuracy clone_metric clone_metrics cosine_similarity
    keras.preprocessing.image: DataFrameIterator
    keras.utils: losses_utils metrics_utils
    keras.wrappers.scikit_learn: losses
  1.15-2.1 2.5-2.12 2.16-2.22:
    keras.metrics: categorical_hinge
  1.15-2.1 2.5-2.22:
    keras.metrics: MeanMetricWrapper
  1.15-2.1 2.5-2.8:
    keras.metrics: abc losses_utils metrics_utils np tf types
  1.15-2.12:
    keras.utils.generic_utils: check_for_unexpected_keys
  1.15-2.22:
    keras.losses: BinaryCrossentropy CategoricalCrossentropy CategoricalHinge Hinge Huber KLDivergence LogCosh Loss MeanAbsoluteError
      MeanAbsolutePercentageError MeanSquaredError MeanSquaredLogarithmicError Poisson SparseCategoricalCrossentropy SquaredHinge
      cosine_similarity
    keras.metrics: AUC Accuracy BinaryAccuracy BinaryCrossentropy CategoricalAccuracy CategoricalCrossentropy CategoricalHinge
      CosineSimilarity FalseNegatives FalsePositives Hinge KLDivergence LogCoshError Mean MeanAbsoluteError MeanAbsolutePercentageError
      MeanIoU MeanSquaredError MeanSquaredLogarithmicError Metric Poisson Precision Recall RootMeanSquaredError SensitivityAtSpecificity
      SparseCategoricalAccuracy SparseCategoricalCrossentropy SparseTopKCategoricalAccuracy SpecificityAtSensitivity SquaredHinge
      Sum TopKCategoricalAccuracy TrueNegatives TruePositives
  1.15-2.4:
    keras.objectives: BinaryCrossentropy CategoricalCrossentropy CategoricalHinge Hinge Huber KLDivergence LogCosh Loss MeanAbsoluteError
      MeanAbsolutePercentageError MeanSquaredError MeanSquaredLogarithmicError Poisson SparseCategoricalCrossentropy SquaredHinge
      cosine_similarity
  '2.0':
    tensorflow.python.keras.backend: multi_worker_util
    tensorflow.python.keras.engine.training: multi_worker_util
    tensorflow.python.keras.engine.training_utils: multi_worker_util
  2.0-2.1:
    tensorflow.python.keras.saving.saved_model.base_serialization: json serialization
    tensorflow.python.keras.saving.saved_model.layer_serialization: serialize_keras_object
    tensorflow.python.keras.saving.saved_model.save_impl: _list_all_layers layer_uses_training_bool trackable_layer_utils
  2.0-2.12:
    tensorflow.optimizers: _sys
    tensorflow.optimizers.schedules: _sys
  2.0-2.15:
    tensorflow.estimator.experimental: RNNClassifier RNNEstimator
    tensorflow.losses: mean_absolute_error mean_absolute_percentage_error mean_squared_logarithmic_error
    tensorflow.metrics: MeanRelativeError MeanTensor mean_absolute_percentage_error mean_squared_logarithmic_error
  2.0-2.2:
    tensorflow.python.keras.engine.network: _map_tensors_to_constants constant_op get_network_config input_layer_module network_serialization
      reconstruct_from_config
    tensorflow.python.keras.models: network
    tensorflow.python.keras.saving.saved_model.model_serialization: network_serialization
    tensorflow.python.keras.saving.saved_model.network_serialization: layer_serialization
  2.0-2.22:
    keras: :eager
    tensorflow.compat.v1.keras.backend: is_keras_tensor
    tensorflow.compat.v1.saved_model: Asset SaveOptions
    tensorflow.feature_column: shared_embeddings
    tensorflow.image: resize_with_pad
    tensorflow.initializers: Constant GlorotNormal GlorotUniform Identity Initializer Ones Orthogonal RandomNormal RandomUniform
      TruncatedNormal VarianceScaling Zeros deserialize get serialize
    tensorflow.keras: :eager
    tensorflow.keras.backend: is_keras_tensor
    tensorflow.keras.initializers: GlorotNormal GlorotUniform
    tensorflow.keras.losses: Reduction
    tensorflow.losses: BinaryCrossentropy CategoricalCrossentropy CategoricalHinge CosineSimilarity Hinge Huber KLD KLDivergence
      LogCosh Loss MAE MAPE MSE MSLE MeanAbsoluteError MeanAbsolutePercentageError MeanSquaredError MeanSquaredLogarithmicError
      Poisson SparseCategoricalCrossentropy SquaredHinge binary_crossentropy categorical_crossentropy categorical_hinge cosine_similarity
      deserialize get hinge kld kullback_leibler_divergence logcosh mae mape mse msle poisson serialize sparse_categorical_crossentropy
      squared_hinge
    tensorflow.metrics: AUC Accuracy BinaryAccuracy BinaryCrossentropy CategoricalAccuracy CategoricalCrossentropy CategoricalHinge
      CosineSimilarity FalseNegatives FalsePositives Hinge KLD KLDivergence LogCoshError MAE MAPE MSE MSLE Mean MeanAbsoluteError
      MeanAbsolutePercentageError MeanIoU MeanSquaredError MeanSquaredLogarithmicError Metric Poisson Precision Recall RootMeanSquaredError
      SensitivityAtSpecificity SparseCategoricalAccuracy SparseCategoricalCrossentropy SparseTopKCategoricalAccuracy SpecificityAtSensitivity
      SquaredHinge Sum TopKCategoricalAccuracy TrueNegatives TruePositives binary_accuracy binary_crossentropy categorical_accuracy
      categorical_crossentropy deserialize get hinge kld kullback_leibler_divergence mae mape mse msle poisson serialize sparse_categorical_accuracy
      sparse_categorical_crossentropy sparse_top_k_categorical_accuracy squared_hinge top_k_categorical_accuracy
    tensorflow.nn: RNNCellDeviceWrapper RNNCellDropoutWrapper RNNCellResidualWrapper
    tensorflow: optimizers
    tensorflow.python.keras.engine.base_layer: layer_serialization
    tensorflow.python.keras.engine.data_adapter: dtypes math_ops random_ops
    tensorflow.python.keras.engine.sequential: model_serialization
    tensorflow.python.keras.engine.training: model_serialization
    tensorflow.python.keras.losses: tensor_util
    tensorflow.python.keras.models: _clone_layers_and_model_config
    tensorflow.python.keras.saving.saved_model: base_serialization layer_serialization model_serialization network_serialization
      save_impl
    tensorflow.python.keras.saving.saved_model.save: save_impl
    tensorflow.python.keras.saving.saving_utils: base_layer_utils
    tensorflow.python.saved_model: save_options
    tensorflow.random: set_seed
    tensorflow.saved_model: Asset SaveOptions
    tensorflow.summary: SummaryWriter create_file_writer create_noop_writer experimental flush record_if trace_export trace_off
      trace_on write
  2.0-2.3:
    tensorflow.python.keras.engine.training_utils: data_utils
    tensorflow.python.keras.losses: tf_losses_util
    tensorflow.python.keras.mixed_precision.experimental: loss_scale
    tensorflow.python.keras.mixed_precision.experimental.loss_scale_optimizer: keras_loss_scale_module optimizers
    tensorflow.python.keras.utils.multi_gpu_utils: deprecation
  2.0-2.4:
    tensorflow.python.keras.saving.saved_model.base_serialization: six
    tensorflow.python.keras.saving.saved_model.layer_serialization: absolute_import division print_function
    tensorflow.python.keras.saving.saved_model.model_serialization: absolute_import division print_function
    tensorflow.python.keras.saving.saved_model.network_serialization: absolute_import division print_function
    tensorflow.python.keras.saving.saved_model.save_impl: absolute_import division function print_function trackable
  2.0-2.7:
    tensorflow.python.keras.saving.saved_model.base_serialization: absolute_import division print_function
  2.0-2.8:
    tensorflow.python.keras.saving.saved_model.base_serialization: tracking
  '2.1':
    tensorflow.python.distribute: multi_process_runner_util
    tensorflow.python.keras.engine.training_v2: dataset_ops functools traceme
    tensorflow.python.keras.engine.training_v2_utils: _add_batch_index_to_element _aggregate_predict_results _gather_result_by_index
      _get_batch_size _get_or_make_function _get_or_make_on_batch_function _make_on_batch_function _should_add_batch_index_to_element
      np ops ragged_tensor sparse_tensor
    tensorflow.python.keras.estimator: _model_to_estiamtor_usage_gauge
    tensorflow.python.keras.layers: image_preprocessing
    tensorflow.python.keras.layers.preprocessing.text_vectorization: _validate_string_arg lookup_ops math_ops six
    tensorflow.python.keras.layers.rnn_cell_wrapper_v2: LSTMCell
    tensorflow.python.keras.layers.serialization: cudnn_gru cudnn_lstm
    tensorflow.python.keras.utils.generic_utils: _get_custom_objects_by_name _get_name_or_custom_name
  2.1 2.6-2.22:
    tensorflow.python.keras.engine.training: composite_tensor
  2.1-2.12:
    tensorflow.compat.v1.keras.layers.experimental: _module_wrapper _sys
    tensorflow.keras.layers.experimental: _sys
    tensorflow.keras.layers.experimental.preprocessing: _sys
    tensorflow.python.keras.layers: GRUCellV2 GRUV2 LSTMCellV2 LSTMV2
    tensorflow.python.keras.layers.recurrent: control_flow_ops ds_context
  2.1-2.13:
    tensorflow.python.keras.engine.base_preprocessing_layer: keras_export
    tensorflow.python.keras.utils.data_utils: ops
  2.1-2.15:
    tensorflow.compat.v1.keras.layers.experimental: preprocessing
    tensorflow.keras.layers.experimental: preprocessing
  2.1-2.2:
    tensorflow.python.keras.distribute.multi_worker_training_state: _get_backup_filepath _get_temp_filepath
    tensorflow.python.keras.engine.data_adapter: assert_not_namedtuple collections
    tensorflow.python.keras.engine.network: hdf5_format py_checkpoint_reader ragged_tensor save six
    tensorflow.python.keras.engine.sequential: trackable_layer_utils
    tensorflow.python.keras.layers.preprocessing.text_vectorization: Combiner _TextVectorizationCombiner collections compat
      json operator
    tensorflow.python.keras.layers.preprocessing.text_vectorization_v1: K np ragged_tensor_value
    tensorflow.python.keras.layers.serialization: RECURRENT_DROPOUT_WARNING_MSG backprop calculate_sequence_by_mask control_flow_ops
      device doc_controls ds_context function gru_with_backend_selection is_sequence_right_padded lstm_with_backend_selection
      ragged_tensor resource_variable_ops serialize_keras_object standard_gru standard_lstm textwrap tf_logging uuid
  2.1-2.22:
    tensorflow: autodiff eig eigvals mlir
    tensorflow.compat.v1.app.flags: EnumClassListSerializer EnumClassSerializer
    tensorflow.compat.v1.config: LogicalDevice LogicalDeviceConfiguration PhysicalDevice experimental_functions_run_eagerly
      get_logical_device_configuration get_visible_devices list_logical_devices list_physical_devices set_logical_device_configuration
      set_visible_devices
    tensorflow.compat.v1.config.experimental: disable_mlir_bridge enable_mlir_bridge
    tensorflow.compat.v1.data.experimental: AutoShardPolicy dense_to_ragged_batch
    tensorflow.compat.v1.debugging: disable_check_numerics enable_check_numerics experimental
    tensorflow.compat.v1.flags: EnumClassListSerializer EnumClassSerializer
    tensorflow.compat.v1.image: generate_bounding_box_proposals
    tensorflow.compat.v1.io: RaggedFeature
    tensorflow.compat.v1.keras.backend: depthwise_conv2d
    tensorflow.compat.v1.keras.metrics: PrecisionAtRecall
    tensorflow.compat.v1.keras.preprocessing.text: tokenizer_from_json
    tensorflow.compat.v1.keras.utils: register_keras_serializable
    tensorflow.compat.v1.linalg: LinearOperatorPermutation lu_matrix_inverse lu_reconstruct lu_solve
    tensorflow.compat.v1.math: erfinv ndtri
    tensorflow.compat.v1: mixed_precision mlir
    tensorflow.compat.v1.saved_model: DEBUG_DIRECTORY DEBUG_INFO_FILENAME_PB
    tensorflow.compat.v1.saved_model.constants: DEBUG_DIRECTORY DEBUG_INFO_FILENAME_PB
    tensorflow.compat.v1.tpu.experimental: shutdown_tpu_system
    tensorflow.config: LogicalDevice LogicalDeviceConfiguration PhysicalDevice experimental_functions_run_eagerly get_logical_device_configuration
      get_visible_devices list_logical_devices list_physical_devices set_logical_device_configuration set_visible_devices
    tensorflow.config.experimental: disable_mlir_bridge enable_mlir_bridge
    tensorflow.data.experimental: AutoShardPolicy dense_to_ragged_batch
    tensorflow.debugging: disable_check_numerics enable_check_numerics experimental
    tensorflow.experimental: tensorrt
    tensorflow.image: generate_bounding_box_proposals
    tensorflow.io: RaggedFeature
    tensorflow.keras.backend: depthwise_conv2d
    tensorflow.keras.metrics: PrecisionAtRecall
    tensorflow.keras.preprocessing.text: tokenizer_from_json
    tensorflow.keras.utils: register_keras_serializable
    tensorflow.linalg: LinearOperatorPermutation eig eigvals lu_matrix_inverse lu_reconstruct lu_solve
    tensorflow.math: erfinv ndtri
    tensorflow.metrics: PrecisionAtRecall
    tensorflow.python.compiler: mlir
    tensorflow.python.debug.lib: check_numerics_callback debug_events_reader debug_events_writer dumping_callback op_callbacks_common
    tensorflow.python.distribute: multi_process_lib multi_process_runner sharded_variable
    tensorflow.python.eager: backprop_util forwardprop_util
    tensorflow.python.keras.backend: config control_flow_util convert_inputs_if_ragged maybe_convert_to_ragged moving_averages
      ragged_tensor
    tensorflow.python.keras.callbacks: distributed_file_utils doc_controls
    tensorflow.python.keras.engine.base_layer_utils: TrackableWeightHandler control_flow_util tracking
    tensorflow.python.keras.engine.data_adapter: GenericArrayLikeDataAdapter backend broadcast_sample_weight_modes random
      script_ops
    tensorflow.python.keras.engine.input_layer: layer_serialization
    tensorflow.python.keras.engine.sequential: generic_utils
    tensorflow.python.keras.engine.training_utils: handle_partial_sample_weights
    tensorflow.python.keras.layers: GRUCellV1 GRUV1 LSTMCellV1 LSTMV1 PreprocessingLayer tf2
    tensorflow.python.keras.layers.core: backprop constant_op textwrap tf_logging trackable
    tensorflow.python.keras.layers.recurrent: RECURRENT_DROPOUT_WARNING_MSG _caching_device doc_controls math_ops
    tensorflow.python.keras.layers.serialization: recurrent
    tensorflow.python.keras.losses: BCE bce
    tensorflow.python.keras.metrics: ACC BCE PrecisionAtRecall acc base_layer bce check_ops constant_op
    tensorflow.python.keras.models: model_config save
    tensorflow.python.keras.optimizer_v2.nadam: tf_variables
    tensorflow.python.keras.optimizer_v2.optimizer_v2: control_flow_ops
    tensorflow.python.keras.saving.saved_model.layer_serialization: InputLayerSavedModelSaver policy
    tensorflow.python.keras.saving.saved_model.load: RevivedInputLayer _is_graph_network _revive_setter _set_network_attributes_from_metadata
      input_layer
    tensorflow.python.keras.saving.saved_model.save_impl: input_layer sequential_lib
    tensorflow.python.keras.saving.saved_model_experimental: model_config
    tensorflow.python.keras.utils: all_utils
    tensorflow.python.keras.utils.data_utils: ThreadsafeIter _FORCE_THREADPOOL _FORCE_THREADPOOL_LOCK _makedirs_exist_ok dont_use_multiprocessing_pool
      functools get_pool_class threadsafe_generator typing
    tensorflow.python.keras.utils.generic_utils: _GLOBAL_CUSTOM_NAMES register_keras_serializable
    tensorflow.python.keras.utils.metrics_utils: gen_math_ops
    tensorflow.python.ops: gen_debug_ops gen_sendrecv_ops parsing_config structured
    tensorflow.python.ops.linalg: linear_operator_permutation sparse
    tensorflow.python.platform: analytics
    tensorflow.python.training: py_checkpoint_reader quantize_training
    tensorflow.saved_model: DEBUG_DIRECTORY DEBUG_INFO_FILENAME_PB
    tensorflow.tpu.experimental: shutdown_tpu_system
  2.1-2.3:
    tensorflow.python.keras.engine.base_layer: _keras_model_gauge
    tensorflow.python.keras.engine.data_adapter: scalar_types
    tensorflow.python.keras.engine.training: deprecation
    tensorflow.python.keras.engine.training_distributed: _train_with_multi_worker
    tensorflow.python.keras.engine.training_utils: AutoShardPolicy functools gen_array_ops smart_cond tf_inspect
    tensorflow.python.keras.layers.preprocessing.text_vectorization: CombinerPreprocessingLayer ragged_tensor
    tensorflow.python.keras.mixed_precision.experimental.autocast_variable: create_autocast_variable variables
    tensorflow.python.keras.mixed_precision.experimental.policy: _is_convertible_to_dtype _policy_equivalent_to_dtype deserialize
      generic_utils keras_loss_scale_module serialize
    tensorflow.python.keras.utils.all_utils: HDF5Matrix convert_all_kernels_in_model
    tensorflow.python.keras.utils.io_utils: deprecation
  2.1-2.4:
    tensorflow.python.distribute: distributed_file_utils
    tensorflow.python.keras.backend: ragged_concat_ops
    tensorflow.python.keras.engine.data_adapter: pd scipy_sparse
    tensorflow.python.keras.layers: NormalizationV1 NormalizationV2 TextVectorizationV1 TextVectorizationV2
    tensorflow.python.keras.layers.preprocessing.normalization_v1: keras_export
    tensorflow.python.keras.layers.preprocessing.text_vectorization: K absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing: text_vectorization_v1
    tensorflow.python.keras.layers.recurrent_v2: resource_variable_ops
    tensorflow.python.keras.saving.saved_model.save: distribution_strategy_context
    tensorflow.python.keras.utils.data_utils: errno is_iterator logging
  2.1-2.5:
    tensorflow.python.debug.examples: v1 v2
    tensorflow.python.keras.layers.normalization: constant_op
    tensorflow.python.keras.layers.preprocessing.text_vectorization: BINARY TFIDF control_flow_ops
    tensorflow.python.keras.layers.serialization: normalization
    tensorflow.python.keras.metrics: control_flow_ops
  2.1-2.6:
    tensorflow.python.keras.estimator: monitoring
  2.1-2.7:
    tensorflow.python.keras.api._v1.keras.layers.experimental: preprocessing
    tensorflow.python.keras.api._v2.keras.layers.experimental: preprocessing
    tensorflow.python.keras.api.keras.layers.experimental: preprocessing
    tensorflow.python.keras.layers: BatchNormalizationV1 Normalization TextVectorization
    tensorflow.python.keras.layers.preprocessing.normalization: keras_export math_ops
    tensorflow.python.keras.layers.preprocessing: text_vectorization
    tensorflow.python.keras.layers.wrappers: ragged_tensor
    tensorflow.python.keras.premade.wide_deep: nest
    tensorflow.python.keras.preprocessing.image: data_utils
    tensorflow.python.keras.preprocessing.sequence: data_utils
    tensorflow.python.keras.preprocessing.text: tokenizer_from_json
    tensorflow.python.kernel_tests: bias_op_base cudnn_deterministic_base
    tensorflow.python.profiler: traceme
    tensorflow.python.training.experimental: loss_scaling_gradient_tape
  2.1-2.8:
    tensorflow: mixed_precision
    tensorflow.python.keras.utils.all_utils: multi_gpu_model
    tensorflow.python.keras.utils.multi_gpu_utils: Lambda concatenate
  '2.10':
    keras.distribute.sidecar_evaluator: optimizer_experimental
    keras.distribute.worker_training_state: _enable_preemption_checkpoint
    keras.losses: generic_utils
    keras.optimizers.adamw_experimental: re
    keras.saving.experimental.saving_lib: _CONFIG_FILE _ENABLED _get_object_config _get_object_registered_name importlib json_utils
      load os save tf_export types
    keras.saving.saved_model.load: layer_utils tf_inspect warnings
    keras.saving.saved_model.save_impl: _filter_shards layer_utils
    keras.saving.saved_model.utils: copy layer_utils set_training_arg_spec
    keras.utils.generic_utils: _THREAD_LOCAL_CUSTOM_OBJECTS
    tensorflow.dtensor.python.multi_client_util: _is_multi_client_initialized api is_initialized remote_utils
    tensorflow.dtensor.python.ops: DTensorSetGlobalTPUArray _dispatcher_for_d_tensor_set_global_tpu_array d_tensor_set_global_tpu_array
      d_tensor_set_global_tpu_array_eager_fallback
    tensorflow.dtensor.python.tpu_util: _configure_tpu_runtime flags tfrt_utils
  2.10-2.11:
    keras.engine.saving: experimental
    keras.initializers.initializers_v2: warnings
    keras.layers.preprocessing.image_preprocessing: BOUNDING_BOXES IMAGES LABELS TARGETS
    keras.metrics.metrics: Optional
    keras.saving: experimental
  2.10-2.12:
    keras.activations: generic_utils sys
    keras.applications.convnext: BASE_DOCSTRING BASE_WEIGHTS_PATH ConvNeXt ConvNeXtBlock Head LayerScale MODEL_CONFIGS PreStem
      StochasticDepth WEIGHTS_HASHES backend imagenet_utils keras_export layers np sequential tf training_lib utils
    keras.backend: _get_logits
    keras.distribute.distributed_file_utils: GCP_METADATA_HEADER _GCE_METADATA_URL_ENV_VARIABLE _on_gcp requests support_on_demand_checkpoint_callback
    keras.distribute.worker_training_state: support_on_demand_checkpoint_callback
    keras.dtensor.layout_map: _update_trackable_reference deprecated tf
    keras.dtensor.optimizers: AdamW adamw
    keras.engine.base_layer_utils: tf1
    keras.engine.compile_utils: saving_lib
    keras.engine.data_adapter: DistributedDataset
    keras.engine.training: saving_lib
    keras.layers.attention.base_dense_attention: logging
    keras.layers.attention.multi_head_attention: core
    keras.layers.core: EinsumDense einsum_dense
    keras.layers.reshaping.cropping1d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.cropping1d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.cropping1d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.cropping1d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.cropping1d.tf.train: TrackableView
    keras.layers.reshaping.cropping2d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.cropping2d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.cropping2d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.cropping2d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.cropping2d.tf.train: TrackableView
    keras.layers.reshaping.cropping3d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.cropping3d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.cropping3d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.cropping3d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.cropping3d.tf.train: TrackableView
    keras.layers.reshaping.flatten.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.flatten.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.flatten.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.flatten.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.flatten.tf.train: TrackableView
    keras.layers.reshaping.permute.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.permute.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.permute.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.permute.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.permute.tf.train: TrackableView
    keras.layers.reshaping.repeat_vector.backend: _get_logits
    keras.layers.reshaping.repeat_vector.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.repeat_vector.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.repeat_vector.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.repeat_vector.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.repeat_vector.tf.train: TrackableView
    keras.layers.reshaping.reshape.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.reshape.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.reshape.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.reshape.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.reshape.tf.train: TrackableView
    keras.layers.reshaping.up_sampling1d.backend: _get_logits
    keras.layers.reshaping.up_sampling1d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.up_sampling1d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.up_sampling1d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.up_sampling1d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.up_sampling1d.tf.train: TrackableView
    keras.layers.reshaping.up_sampling2d.backend: _get_logits
    keras.layers.reshaping.up_sampling2d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.up_sampling2d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.up_sampling2d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.up_sampling2d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.up_sampling2d.tf.train: TrackableView
    keras.layers.reshaping.up_sampling3d.backend: _get_logits
    keras.layers.reshaping.up_sampling3d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.up_sampling3d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.up_sampling3d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.up_sampling3d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.up_sampling3d.tf.train: TrackableView
    keras.layers.reshaping.zero_padding1d.backend: _get_logits
    keras.layers.reshaping.zero_padding1d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.zero_padding1d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.zero_padding1d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.zero_padding1d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.zero_padding1d.tf.train: TrackableView
    keras.layers.reshaping.zero_padding2d.backend: _get_logits
    keras.layers.reshaping.zero_padding2d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.zero_padding2d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.zero_padding2d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.zero_padding2d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.zero_padding2d.tf.train: TrackableView
    keras.layers.reshaping.zero_padding3d.backend: _get_logits
    keras.layers.reshaping.zero_padding3d.tf: _initializers _keras _losses _metrics _optimizers approx_top_k
    keras.layers.reshaping.zero_padding3d.tf.experimental: dispatch_for_binary_elementwise_assert_apis
    keras.layers.reshaping.zero_padding3d.tf.math: approx_max_k approx_min_k
    keras.layers.reshaping.zero_padding3d.tf.nn: approx_max_k approx_min_k
    keras.layers.reshaping.zero_padding3d.tf.train: TrackableView
    keras.losses: saving_lib
    keras.metrics.base_metric: tf_utils
    keras.models.sharpness_aware_minimization: keras_export
    keras.preprocessing.image: io_utils
    keras.utils: audio_dataset
    keras.utils.dataset_utils: _convert_dataset_to_list _get_data_iterator_from_dataset _get_next_sample _get_type_spec _rescale_dataset_split_sizes
      _restore_dataset_from_list get_batch_size is_batched keras_export random split_dataset time warnings
    keras.utils.image_utils: pil_image_resampling
    keras.utils.layer_utils: CallFunctionSpec copy get_layer_index_bound_by_layer_name re
    keras.utils.losses_utils: apply_mask apply_valid_mask get_mask
    keras.utils.vis_utils: check_graphviz layer_utils
    tensorflow.keras.applications.convnext: _sys
    tensorflow.keras.models.experimental: _sys
  2.10-2.13:
    tensorflow.dtensor.python.d_variable: contextlib
  2.10-2.14:
    tensorflow: _keras
  2.10-2.15:
    tensorflow.keras.dtensor.experimental.optimizers: AdamW
    tensorflow.keras.models: experimental
  2.10-2.22:
    keras.applications: ConvNeXtBase ConvNeXtLarge ConvNeXtSmall ConvNeXtTiny ConvNeXtXLarge convnext
    keras.layers: RandomBrightness
    keras.utils: audio_dataset_from_directory split_dataset
    tensorflow: _initializers _losses _metrics _optimizers approx_top_k
    tensorflow.compat.v1: approx_top_k
    tensorflow.compat.v1.data.experimental: from_list
    tensorflow.compat.v1.data.experimental.service: CrossTrainerCache
    tensorflow.compat.v1.experimental: dispatch_for_binary_elementwise_assert_apis
    tensorflow.compat.v1.keras.layers: EinsumDense
    tensorflow.compat.v1.math: approx_max_k approx_min_k
    tensorflow.compat.v1.nn: approx_max_k approx_min_k
    tensorflow.compat.v1.random.experimental: stateless_shuffle
    tensorflow.data.experimental: from_list
    tensorflow.data.experimental.service: CrossTrainerCache
    tensorflow.distribute.experimental: PreemptionCheckpointHandler TerminationConfig
    tensorflow.dtensor.python.d_checkpoint: restore_lib
    tensorflow.dtensor.python.gen_dtensor_ops: DTensorSetGlobalTPUArray _dispatcher_for_d_tensor_set_global_tpu_array d_tensor_set_global_tpu_array
      d_tensor_set_global_tpu_array_eager_fallback
    tensorflow.dtensor.python.layout: _compute_mesh_strides ops
    tensorflow.dtensor.python.mesh_util: array_ops barrier math_ops
    tensorflow.dtensor.python.save_restore: mesh_util
    tensorflow.experimental: dispatch_for_binary_elementwise_assert_apis
    tensorflow.experimental.dtensor: barrier
    tensorflow.keras.applications: ConvNeXtBase ConvNeXtLarge ConvNeXtSmall ConvNeXtTiny ConvNeXtXLarge convnext
    tensorflow.keras.layers: EinsumDense
    tensorflow.keras.utils: audio_dataset_from_directory split_dataset
    tensorflow.math: approx_max_k approx_min_k
    tensorflow.nn: approx_max_k approx_min_k
    tensorflow.python: checkpoint trackable
    tensorflow.python.data.experimental.ops: from_list
    tensorflow.python.data.ops: load_op save_op
    tensorflow.python.framework: type_utils
    tensorflow.python.keras.engine.base_layer: autotrackable
    tensorflow.python.keras.engine.base_layer_v1: autotrackable
    tensorflow.python.kernel_tests.nn_ops: depthwise_conv_op_base
    tensorflow.python.ops.linalg: slicing
    tensorflow.python.ops.structured: structured_tensor_dynamic
    tensorflow.python.util: deprecated_module deprecated_module_new variable_utils
    tensorflow.random.experimental: stateless_shuffle
    tensorflow.train: TrackableView
    tensorflow.types.experimental: distributed
  '2.11':
    keras.activations: serialization
    keras.callbacks: optimizer_experimental
    keras.distribute.worker_training_state: _should_enable_save_before_preemption
    keras.engine.sequential: saving_lib
    keras.initializers: serialization
    keras.layers.core.lambda_layer: serialization
    keras.layers.rnn.cell_wrappers: serialization
    keras.layers.serialization: serialization
    keras.optimizers.adadelta_experimental: register_keras_serializable
    keras.optimizers.adagrad_experimental: register_keras_serializable
    keras.optimizers.adam_experimental: register_keras_serializable
    keras.optimizers.adamax_experimental: register_keras_serializable
    keras.optimizers.adamw_experimental: register_keras_serializable
    keras.optimizers.ftrl_experimental: register_keras_serializable
    keras.optimizers.learning_rate_schedule: serialization
    keras.optimizers.nadam_experimental: register_keras_serializable
    keras.optimizers.optimizer_experimental: re tf_utils
    keras.optimizers.rmsprop_experimental: register_keras_serializable
    keras.optimizers.schedules.learning_rate_schedule: serialization
    keras.optimizers.sgd_experimental: register_keras_serializable
    keras.saving.experimental.saving_lib: ATTR_SKIPLIST DiskIOHandler H5IOHandler _ASSETS_DIRNAME _CONFIG_FILENAME _METADATA_FILENAME
      _SAVING_V3_ENABLED _SELF_DIRNAME _VARS_FNAME _get_temp_dir _is_keras_trackable _load_container_state _load_state _print_h5_file
      _print_zip_file _save_container_state _save_state _write_recursively base_layer datetime h5py io_utils keras load_model
      losses optimizer save_model tempfile threading warnings zipfile
    keras.saving.experimental: serialization_lib
    keras.saving.legacy.hdf5_format: optimizer_experimental
    keras.saving.legacy.save: keras_export path_to_string
    keras.saving.legacy.saved_model.json_utils: type_spec
    keras.saving.legacy.saved_model.utils: layer_utils
    keras.saving.legacy.serialization: CustomMaskWarning warnings
    keras.utils.generic_utils: Config serialization_lib
    keras.utils.sidecar_evaluator: optimizer_experimental
    tensorflow.dtensor.python.accelerator_util: _configure_tpu_runtime api flags tfrt_utils
    tensorflow.tsl.protobuf.error_codes_pb2: _b _message _reflection enum_type_wrapper sys
    tensorflow.tsl.protobuf.histogram_pb2: _b _message _reflection sys
  2.11-2.12:
    keras.backend: tf_utils
    keras.distribute.worker_training_state: MAX_CHECKPOINT_TO_KEEP
    keras.engine.functional: serialization
    keras.engine.saving: legacy object_registration
    keras.engine.sequential: serialization training
    keras.engine.training: serialization
    keras.feature_column.base_feature_layer: serialization
    keras.layers.normalization: group_normalization
    keras.layers.regularization.dropout: numbers
    keras.layers.reshaping.cropping1d.tf.experimental: StructuredTensor
    keras.layers.reshaping.cropping1d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.cropping1d.tf.train: CheckpointView
    keras.layers.reshaping.cropping2d.tf.experimental: StructuredTensor
    keras.layers.reshaping.cropping2d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.cropping2d.tf.train: CheckpointView
    keras.layers.reshaping.cropping3d.tf.experimental: StructuredTensor
    keras.layers.reshaping.cropping3d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.cropping3d.tf.train: CheckpointView
    keras.layers.reshaping.flatten.tf.experimental: StructuredTensor
    keras.layers.reshaping.flatten.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.flatten.tf.train: CheckpointView
    keras.layers.reshaping.permute.tf.experimental: StructuredTensor
    keras.layers.reshaping.permute.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.permute.tf.train: CheckpointView
    keras.layers.reshaping.repeat_vector.backend: tf_utils
    keras.layers.reshaping.repeat_vector.tf.experimental: StructuredTensor
    keras.layers.reshaping.repeat_vector.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.repeat_vector.tf.train: CheckpointView
    keras.layers.reshaping.reshape.tf.experimental: StructuredTensor
    keras.layers.reshaping.reshape.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.reshape.tf.train: CheckpointView
    keras.layers.reshaping.up_sampling1d.backend: tf_utils
    keras.layers.reshaping.up_sampling1d.tf.experimental: StructuredTensor
    keras.layers.reshaping.up_sampling1d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.up_sampling1d.tf.train: CheckpointView
    keras.layers.reshaping.up_sampling2d.backend: tf_utils
    keras.layers.reshaping.up_sampling2d.tf.experimental: StructuredTensor
    keras.layers.reshaping.up_sampling2d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.up_sampling2d.tf.train: CheckpointView
    keras.layers.reshaping.up_sampling3d.backend: tf_utils
    keras.layers.reshaping.up_sampling3d.tf.experimental: StructuredTensor
    keras.layers.reshaping.up_sampling3d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.up_sampling3d.tf.train: CheckpointView
    keras.layers.reshaping.zero_padding1d.backend: tf_utils
    keras.layers.reshaping.zero_padding1d.tf.experimental: StructuredTensor
    keras.layers.reshaping.zero_padding1d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.zero_padding1d.tf.train: CheckpointView
    keras.layers.reshaping.zero_padding2d.backend: tf_utils
    keras.layers.reshaping.zero_padding2d.tf.experimental: StructuredTensor
    keras.layers.reshaping.zero_padding2d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.zero_padding2d.tf.train: CheckpointView
    keras.layers.reshaping.zero_padding3d.backend: tf_utils
    keras.layers.reshaping.zero_padding3d.tf.experimental: StructuredTensor
    keras.layers.reshaping.zero_padding3d.tf.sysconfig: CXX_VERSION
    keras.layers.reshaping.zero_padding3d.tf.train: CheckpointView
    keras.layers.rnn.base_rnn: serialization
    keras.layers.rnn.base_wrapper: serialization
    keras.layers.rnn.bidirectional: serialization
    keras.layers.rnn.cell_wrappers: deprecated
    keras.layers.rnn.stacked_rnn_cells: serialization
    keras.layers.serialization: group_normalization
    keras.mixed_precision.loss_scale_optimizer: serialization
    keras.mixed_precision.policy: serialization
    keras.models.cloning: serialization
    keras.models.sharpness_aware_minimization: register_keras_serializable serialize_keras_object
    keras.optimizers: adafactor convert_to_legacy_optimizer learning_rate_schedule
    keras.premade_models.wide_deep: serialization
    keras.saving: legacy object_registration
    keras.saving.pickle_utils: saving_lib tempfile
    keras.utils.layer_utils: convert_vocab_to_list initializers warmstart_embedding_matrix
    keras.utils: sidecar_evaluator
    keras.utils.tf_utils: convert_variables_to_tensors
  2.11-2.13:
    tensorflow.dtensor.python.heartbeat: config
    tensorflow.python.eager.polymorphic_function: function_spec monomorphic_function quarantine tracing_compiler
    tensorflow.python.tpu.ops: gen_tpu_embedding_ops
  2.11-2.15:
    keras.utils: SidecarEvaluator
    tensorflow.keras.optimizers.experimental: Adafactor
    tensorflow.keras.utils: warmstart_embedding_matrix
    tensorflow.optimizers.experimental: Adafactor
  2.11-2.18:
    tensorflow.tsl: protobuf
  2.11-2.22:
    keras.layers: GroupNormalization
    numpy: show_runtime
    tensorflow.compat.v1: CXX_VERSION
    tensorflow.compat.v1.experimental: StructuredTensor
    tensorflow.compat.v1.sysconfig: CXX_VERSION
    tensorflow.compat.v1.tpu.experimental.embedding: QuantizationConfig
    tensorflow.dtensor.python: accelerator_util config input_util
    tensorflow.dtensor.python.d_checkpoint: deprecation
    tensorflow.dtensor.python.dtensor_device: config
    tensorflow.dtensor.python.layout: _pywrap_dtensor_device
    tensorflow.dtensor.python.mesh_util: _make_device_specs accelerator_util config
    tensorflow.dtensor.python.tpu_util: config initialize_tpu_system shutdown_tpu_system tpu_system_init_helper
    tensorflow.experimental: StructuredTensor
    tensorflow.experimental.dtensor: DTensorDataset create_tpu_mesh initialize_accelerator_system preferred_device_type shutdown_accelerator_system
    tensorflow.keras.layers: GroupNormalization
    tensorflow.python.checkpoint: checkpoint_view save_util save_util_v1
    tensorflow.python.compiler.xla: experimental
    tensorflow.python.data.ops: counter_op filter_op from_tensor_slices_op ignore_errors_op rebatch_op
    tensorflow.python.eager: polymorphic_function
    tensorflow.python.keras.layers.rnn_cell_wrapper_v2: deprecated
    tensorflow.python.ops: gen_uniform_quant_ops
    tensorflow.python.saved_model: tracing_utils
    tensorflow.sysconfig: CXX_VERSION
    tensorflow.tpu.experimental.embedding: QuantizationConfig
    tensorflow.train: CheckpointView
    tensorflow: tsl
  '2.12':
    keras.activations: legacy_serialization
    keras.applications.inception_resnet_v2: CustomScaleLayer keras keras_layers
    keras.backend: _assign_value_to_variable dtensor
    keras.callbacks: optimizer
    keras.constraints: legacy_serialization
    keras.distribute.distributed_training_utils: contextlib maybe_preemption_handler_scope
    keras.engine.base_layer: serialization_lib
    keras.engine.data_adapter: distributed_training_utils
    keras.engine.functional: has_functional_like_constructor saved_model_utils
    keras.engine.input_layer: serialization_lib
    keras.engine.saving: saving_api saving_lib serialization_lib
    keras.engine.training: optimizer saving_api serialization_lib tf_inspect
    keras.export: export_lib
    keras.initializers: initializers legacy_serialization
    keras.layers.attention.base_dense_attention: keras_export
    keras.layers.core: Identity identity
    keras.layers.core.lambda_layer: legacy_serialization serialization_lib
    keras.layers.normalization.batch_normalization: deprecation warnings
    keras.layers.preprocessing.image_preprocessing: convert_inputs
    keras.layers.reshaping.cropping1d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.cropping1d.tf.dtypes: experimental
    keras.layers.reshaping.cropping1d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.cropping1d.tf.random: fold_in split
    keras.layers.reshaping.cropping1d.tf.test: experimental
    keras.layers.reshaping.cropping2d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.cropping2d.tf.dtypes: experimental
    keras.layers.reshaping.cropping2d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.cropping2d.tf.random: fold_in split
    keras.layers.reshaping.cropping2d.tf.test: experimental
    keras.layers.reshaping.cropping3d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.cropping3d.tf.dtypes: experimental
    keras.layers.reshaping.cropping3d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.cropping3d.tf.random: fold_in split
    keras.layers.reshaping.cropping3d.tf.test: experimental
    keras.layers.reshaping.flatten.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.flatten.tf.dtypes: experimental
    keras.layers.reshaping.flatten.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.flatten.tf.random: fold_in split
    keras.layers.reshaping.flatten.tf.test: experimental
    keras.layers.reshaping.permute.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.permute.tf.dtypes: experimental
    keras.layers.reshaping.permute.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.permute.tf.random: fold_in split
    keras.layers.reshaping.permute.tf.test: experimental
    keras.layers.reshaping.repeat_vector.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.repeat_vector.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.repeat_vector.tf.dtypes: experimental
    keras.layers.reshaping.repeat_vector.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.repeat_vector.tf.random: fold_in split
    keras.layers.reshaping.repeat_vector.tf.test: experimental
    keras.layers.reshaping.reshape.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.reshape.tf.dtypes: experimental
    keras.layers.reshaping.reshape.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.reshape.tf.random: fold_in split
    keras.layers.reshaping.reshape.tf.test: experimental
    keras.layers.reshaping.up_sampling1d.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.up_sampling1d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.up_sampling1d.tf.dtypes: experimental
    keras.layers.reshaping.up_sampling1d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.up_sampling1d.tf.random: fold_in split
    keras.layers.reshaping.up_sampling1d.tf.test: experimental
    keras.layers.reshaping.up_sampling2d.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.up_sampling2d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.up_sampling2d.tf.dtypes: experimental
    keras.layers.reshaping.up_sampling2d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.up_sampling2d.tf.random: fold_in split
    keras.layers.reshaping.up_sampling2d.tf.test: experimental
    keras.layers.reshaping.up_sampling3d.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.up_sampling3d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.up_sampling3d.tf.dtypes: experimental
    keras.layers.reshaping.up_sampling3d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.up_sampling3d.tf.random: fold_in split
    keras.layers.reshaping.up_sampling3d.tf.test: experimental
    keras.layers.reshaping.zero_padding1d.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.zero_padding1d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.zero_padding1d.tf.dtypes: experimental
    keras.layers.reshaping.zero_padding1d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.zero_padding1d.tf.random: fold_in split
    keras.layers.reshaping.zero_padding1d.tf.test: experimental
    keras.layers.reshaping.zero_padding2d.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.zero_padding2d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.zero_padding2d.tf.dtypes: experimental
    keras.layers.reshaping.zero_padding2d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.zero_padding2d.tf.random: fold_in split
    keras.layers.reshaping.zero_padding2d.tf.test: experimental
    keras.layers.reshaping.zero_padding3d.backend: _assign_value_to_variable dtensor
    keras.layers.reshaping.zero_padding3d.tf: conv2d_backprop_filter_v2 conv2d_backprop_input_v2 tpu_partitioned_output_v2
    keras.layers.reshaping.zero_padding3d.tf.dtypes: experimental
    keras.layers.reshaping.zero_padding3d.tf.experimental: extension_type float8_e4m3fn float8_e5m2
    keras.layers.reshaping.zero_padding3d.tf.random: fold_in split
    keras.layers.reshaping.zero_padding3d.tf.test: experimental
    keras.layers.rnn.cell_wrappers: legacy_serialization serialization_lib
    keras.layers.serialization: legacy_serialization
    keras.losses: legacy_serialization warnings
    keras.metrics: accuracy_metrics confusion_metrics hinge_metrics iou_metrics legacy_serialization probabilistic_metrics
      regression_metrics
    keras.mixed_precision.autocast_variable: AutoCastVariableSpec
    keras.mixed_precision.loss_scale_optimizer: optimizer
    keras.optimizers.adadelta: Adadelta keras_export optimizer register_keras_serializable tf
    keras.optimizers.adadelta_legacy: backend_config np optimizer_v2 tf
    keras.optimizers.adagrad: Adagrad initializers keras_export optimizer register_keras_serializable tf
    keras.optimizers.adagrad_legacy: backend_config np optimizer_v2 tf
    keras.optimizers.adam: Adam keras_export optimizer register_keras_serializable tf
    keras.optimizers.adam_legacy: NonFusedAdam backend_config optimizer_v2 tf
    keras.optimizers.adamax: Adamax keras_export optimizer register_keras_serializable tf
    keras.optimizers.adamax_legacy: backend_config optimizer_v2 tf
    keras.optimizers: adamw base_optimizer base_optimizer_legacy gradient_descent_legacy is_arm_mac legacy_serialization logging
      optimizer platform utils
    keras.optimizers.ftrl: optimizer register_keras_serializable
    keras.optimizers.ftrl_legacy: optimizer_v2 tf
    keras.optimizers.learning_rate_schedule: legacy_serialization
    keras.optimizers.legacy.adadelta: backend_config np optimizer_v2 tf
    keras.optimizers.legacy.adagrad: backend_config np optimizer_v2 tf
    keras.optimizers.legacy.adam: NonFusedAdam backend_config optimizer_v2 tf
    keras.optimizers.legacy.adamax: backend_config optimizer_v2 tf
    keras.optimizers.legacy.ftrl: optimizer_v2 tf
    keras.optimizers.legacy: gradient_descent optimizer_v2
    keras.optimizers.legacy.nadam: backend_config learning_rate_schedule optimizer_v2 tf
    keras.optimizers.legacy.rmsprop: RMSProp backend_config np optimizer_v2 tf
    keras.optimizers.nadam: Nadam keras_export optimizer register_keras_serializable tf
    keras.optimizers.nadam_legacy: backend_config learning_rate_schedule optimizer_v2 tf
    keras.optimizers.rmsprop: RMSprop keras_export optimizer register_keras_serializable tf
    keras.optimizers.rmsprop_legacy: RMSProp backend_config np optimizer_v2 tf
    keras.optimizers.schedules.learning_rate_schedule: legacy_serialization
    keras.optimizers.sgd: SGD keras_export optimizer register_keras_serializable tf
    keras.preprocessing.image: ndimage scipy
    keras.regularizers: legacy_serialization
    keras.saving.legacy.hdf5_format: optimizer_base
    keras.saving.legacy.save: _detect_save_format _is_readable_tf_checkpoint backend io_utils keras_option_scope load_weights
      os save_weights
    keras.saving.legacy.saved_model.json_utils: type_spec_registry
    keras.saving.legacy.saved_model.utils: CallFunctionSpec in_tf_saved_model_scope
    keras.saving: saving_api saving_lib serialization_lib
    keras.utils.data_utils: _filter_safe_paths _is_link_in_dir _is_path_in_dir _resolve_path
    keras.utils.dataset_utils: io_utils
    keras.utils: feature_space
    keras.utils.np_utils: to_ordinal
    keras.utils.sidecar_evaluator: optimizer
    keras.utils.tf_utils: can_jit_compile get_random_seed logging platform pywrap_tfe
    tensorflow.compat.v1: tpu_partitioned_output_v2
    tensorflow.keras.export: _sys
    tensorflow.keras.saving: _sys
    tensorflow.keras.utils.legacy: _sys
    tensorflow: tpu_partitioned_output_v2
  2.12-2.13:
    tensorflow.dtensor.python.layout: config
  2.12-2.15:
    keras.protobuf.projector_config_pb2: _builder _descriptor_pool
    keras.protobuf.saved_metadata_pb2: _builder _descriptor_pool
    keras.protobuf.versions_pb2: _builder _descriptor_pool
    keras.utils: to_ordinal
    tensorflow.keras.utils: to_ordinal
  2.12-2.17:
    tensorflow.tsl.protobuf: bfc_memory_map_pb2 test_log_pb2
  2.12-2.18:
    tensorflow.tsl.protobuf: coordination_config_pb2 distributed_runtime_payloads_pb2 rpc_options_pb2
    tensorflow.tsl.protobuf.error_codes_pb2: _builder _descriptor_pool
    tensorflow.tsl.protobuf.histogram_pb2: _builder _descriptor_pool
  2.12-2.19:
    tensorflow.dtensor.python.config: backend_is_pw
  2.12-2.22:
    keras: export
    keras.layers: Identity
    keras.utils: FeatureSpace legacy
    tensorflow.compat.v1: conv2d_backprop_filter_v2 conv2d_backprop_input_v2
    tensorflow.compat.v1.dtypes: experimental
    tensorflow.compat.v1.experimental: extension_type float8_e4m3fn float8_e5m2
    tensorflow.compat.v1.keras: export
    tensorflow.compat.v1.keras.layers: Identity
    tensorflow.compat.v1.nn.experimental: general_dropout
    tensorflow.compat.v1.random: fold_in split
    tensorflow.compat.v1.test: experimental
    tensorflow: conv2d_backprop_filter_v2 conv2d_backprop_input_v2
    tensorflow.data.experimental: at
    tensorflow.distribute.experimental: PreemptionWatcher
    tensorflow.dtensor.proto.layout_pb2: _builder _descriptor_pool
    tensorflow.dtensor.python.accelerator_util: set_initialized
    tensorflow.dtensor.python.config: context local_devices num_global_devices num_local_devices tf_device
    tensorflow.dtensor.python.dtensor_device: tensor_util
    tensorflow.dtensor.python.gen_dtensor_ops: CopyToMeshGrad _dispatcher_for_copy_to_mesh_grad copy_to_mesh_grad copy_to_mesh_grad_eager_fallback
    tensorflow.dtensor.python.layout: USE_XLA_SPMD
    tensorflow.dtensor.python.mesh_util: _BARRIER_DICT
    tensorflow.dtensor.python: numpy_util
    tensorflow.dtypes: experimental
    tensorflow.experimental.dtensor: is_dtensor
    tensorflow.experimental: extension_type float8_e4m3fn float8_e5m2
    tensorflow.keras: export saving
    tensorflow.keras.layers: HashedCrossing Identity
    tensorflow.keras.optimizers: Adafactor AdamW
    tensorflow.keras.utils: FeatureSpace legacy
    tensorflow.nn.experimental: general_dropout
    tensorflow.optimizers: Adafactor AdamW
    tensorflow.python.autograph.utils: type_registry
    tensorflow.python.checkpoint: async_checkpoint_helper tensor_callable
    tensorflow.python.data.experimental.ops: distributed_save_op
    tensorflow.python.data.ops: batch_op cache_op choose_from_datasets_op concatenate_op dataset_autograph debug_mode directed_interleave_op
      flat_map_op from_generator_op from_sparse_tensor_slices_op from_tensors_op group_by_window_op interleave_op iterator_autograph
      map_op padded_batch_op prefetch_op ragged_batch_op random_op range_op repeat_op sample_from_datasets_op scan_op shard_op
      shuffle_op skip_op snapshot_op sparse_batch_op take_op take_while_op unbatch_op unique_op window_op zip_op
    tensorflow.python.distribute.failure_handling: failure_handling_util preemption_watcher
    tensorflow.python.eager.polymorphic_function: attributes compiler_ir saved_model_exported_concrete
    tensorflow.python.framework: type_spec_registry
    tensorflow.python.keras.mixed_precision.autocast_variable: tensor_conversion_registry
    tensorflow.python.keras.protobuf.projector_config_pb2: _builder _descriptor_pool
    tensorflow.python.keras.protobuf.saved_metadata_pb2: _builder _descriptor_pool
    tensorflow.python.keras.protobuf.versions_pb2: _builder _descriptor_pool
    tensorflow.python.ops: gen_optional_ops gen_sync_ops
    tensorflow.python.saved_model: fingerprinting path_helpers
    tensorflow.python.tpu: tpu_replication
    tensorflow.python.types: data
    tensorflow.random: fold_in split
    tensorflow.saved_model.experimental: Fingerprint read_fingerprint
    tensorflow.test: experimental
    tensorflow.tsl: profiler
  '2.13':
    tensorflow.dtensor.python.dtensor_device: variables
    tensorflow.dtensor.python.gen_dtensor_ops: RelayoutGrad _dispatcher_for_relayout_grad relayout_grad relayout_grad_eager_fallback
    tensorflow.tsl.python.lib.core: pywrap_bfloat16
  2.13-2.14:
    tensorflow.security.fuzzing.py.annotation_types: Generic T TensorFuzzingAnnotation TypeVar
    tensorflow.tsl: python
  2.13-2.15:
    keras: :legacy_optimizers experimental
    keras.applications: RegNetX002 RegNetX004 RegNetX006 RegNetX008 RegNetX016 RegNetX032 RegNetX040 RegNetX064 RegNetX080
      RegNetX120 RegNetX160 RegNetX320 RegNetY002 RegNetY004 RegNetY006 RegNetY008 RegNetY016 RegNetY032 RegNetY040 RegNetY064
      RegNetY080 RegNetY120 RegNetY160 RegNetY320
    keras.backend: categorical_focal_crossentropy experimental
    keras.callbacks: SidecarEvaluatorModelExport
    keras.dtensor: experimental
    keras.layers.experimental.preprocessing: HashedCrossing
    keras.metrics: experimental
    keras.models: experimental
    keras.optimizers: experimental
    keras.optimizers.legacy: Adadelta Adamax Nadam
    keras.utils: TimedThread experimental warmstart_embedding_matrix
    tensorflow.keras.callbacks: SidecarEvaluatorModelExport
    tensorflow.keras.metrics: experimental
    tensorflow.keras.utils: TimedThread
    tensorflow.metrics: experimental
  2.13-2.18:
    tensorflow.tsl.protobuf: status_pb2
  2.13-2.22:
    keras.activations: mish
    keras.datasets.reuters: get_label_names
    keras.export: ExportArchive
    keras.layers: SpectralNormalization
    keras.losses: CategoricalFocalCrossentropy categorical_focal_crossentropy
    keras.metrics: F1Score FBetaScore R2Score binary_focal_crossentropy categorical_focal_crossentropy
    keras.optimizers: Adafactor AdamW Lion
    keras.optimizers.legacy: Adagrad Adam Ftrl Optimizer RMSprop SGD
    keras.optimizers.schedules: CosineDecay CosineDecayRestarts
    keras.saving: custom_object_scope deserialize_keras_object get_custom_objects get_registered_name get_registered_object
      load_model register_keras_serializable save_model serialize_keras_object
    keras: src
    keras.utils: disable_interactive_logging enable_interactive_logging is_interactive_logging_enabled
    tensorflow.compat.v1: is_symbolic_tensor ragged_fill_empty_rows ragged_fill_empty_rows_grad
    tensorflow.compat.v1.keras.backend: categorical_focal_crossentropy
    tensorflow.compat.v1.keras.losses: CategoricalFocalCrossentropy categorical_focal_crossentropy
    tensorflow.compat.v1.keras.metrics: F1Score FBetaScore R2Score categorical_focal_crossentropy
    tensorflow.distribute.coordinator: experimental_get_current_worker_index
    tensorflow.dtensor.python.gen_dtensor_ops: _atypes
    tensorflow.dtensor.python.input_util: _DTensorIteratorSpec _pack_iterator_resource_dtensor context data_types operator
      tensor_shape
    tensorflow.dtensor.python.layout: Union
    tensorflow.experimental.dtensor: default_mesh
    tensorflow: is_symbolic_tensor ragged_fill_empty_rows ragged_fill_empty_rows_grad security
    tensorflow.keras.activations: mish
    tensorflow.keras.backend: categorical_focal_crossentropy
    tensorflow.keras.datasets.reuters: get_label_names
    tensorflow.keras.layers: SpectralNormalization
    tensorflow.keras.losses: CategoricalFocalCrossentropy categorical_focal_crossentropy
    tensorflow.keras.metrics: F1Score FBetaScore R2Score categorical_focal_crossentropy
    tensorflow.keras.optimizers: Lion
    tensorflow.keras.saving: deserialize_keras_object serialize_keras_object
    tensorflow.losses: CategoricalFocalCrossentropy categorical_focal_crossentropy
    tensorflow.metrics: F1Score FBetaScore R2Score categorical_focal_crossentropy
    tensorflow.optimizers: Lion
    tensorflow.python.checkpoint: checkpoint_context
    tensorflow.python.data.ops: test_mode
    tensorflow.python.distribute.coordinator: remote_value
    tensorflow.python.eager.polymorphic_function: atomic_function autograph_util eager_function_run tf_method_target
    tensorflow.python.eager: record
    tensorflow.python.framework: byte_swap_tensor stack tensor tensor_conversion
    tensorflow.python.keras.backend: array_ops_stack cond distribute_lib tensor_conversion variable_v1 while_loop
    tensorflow.python.keras.constraints: array_ops_stack while_loop
    tensorflow.python.keras.distribute.distributed_file_utils: distribute_lib
    tensorflow.python.keras.distribute.distributed_training_utils: distribute_lib
    tensorflow.python.keras.distribute.distributed_training_utils_v1: variable_v1
    tensorflow.python.keras.engine.base_layer: distribute_lib tensor_conversion
    tensorflow.python.keras.engine.base_layer_utils: distribute_lib saveable_object_util variable_v1
    tensorflow.python.keras.engine.base_layer_v1: distribute_lib tensor_conversion
    tensorflow.python.keras.engine.compile_utils: distribute_lib
    tensorflow.python.keras.engine.data_adapter: data_types distribute_lib tensor_conversion
    tensorflow.python.keras.engine.input_layer: distribute_lib
    tensorflow.python.keras.engine.training: array_ops_stack data_types distribute_lib
    tensorflow.python.keras.engine.training_arrays_v1: data_types
    tensorflow.python.keras.engine.training_distributed_v1: distribute_lib
    tensorflow.python.keras.engine.training_eager_v1: tensor_conversion
    tensorflow.python.keras.engine.training_generator_v1: data_types
    tensorflow.python.keras.engine.training_utils_v1: data_types tensor_conversion
    tensorflow.python.keras.engine.training_v1: data_types distribute_lib
    tensorflow.python.keras.layers.convolutional: array_ops_stack
    tensorflow.python.keras.layers.core: tensor_conversion
    tensorflow.python.keras.layers.dense_attention: tensor_conversion
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_impl: tensor_conversion
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_wrapper_impl: tensor_conversion
    tensorflow.python.keras.layers.merge: array_ops_stack
    tensorflow.python.keras.layers.recurrent: array_ops_stack cond distribute_lib
    tensorflow.python.keras.losses: cond distribute_lib tensor_conversion
    tensorflow.python.keras.metrics: distribute_lib tensor_conversion
    tensorflow.python.keras.mixed_precision.autocast_variable: tensor_conversion
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: cond distribute_lib tensor_conversion variable_v1
    tensorflow.python.keras.optimizer_v1: distribute_lib
    tensorflow.python.keras.optimizer_v2.adadelta: tensor_conversion
    tensorflow.python.keras.optimizer_v2.adagrad: tensor_conversion
    tensorflow.python.keras.optimizer_v2.adam: tensor_conversion
    tensorflow.python.keras.optimizer_v2.adamax: tensor_conversion
    tensorflow.python.keras.optimizer_v2.learning_rate_schedule: cond control_flow_case tensor_conversion
    tensorflow.python.keras.optimizer_v2.legacy_learning_rate_decay: tensor_conversion
    tensorflow.python.keras.optimizer_v2.nadam: tensor_conversion
    tensorflow.python.keras.optimizer_v2.optimizer_v2: distribute_lib
    tensorflow.python.keras.optimizer_v2.rmsprop: tensor_conversion
    tensorflow.python.keras.optimizer_v2.utils: distribute_lib
    tensorflow.python.keras.saving.saved_model.json_utils: internal type_spec_registry
    tensorflow.python.keras.utils.control_flow_util: cond
    tensorflow.python.keras.utils.dataset_creator: data_types
    tensorflow.python.keras.utils.losses_utils: cond distribute_lib tensor_conversion
    tensorflow.python.keras.utils.metrics_utils: array_ops_stack distribute_lib tensor_conversion
    tensorflow.python.keras.utils.object_identity: Any Set
    tensorflow.python.ops: array_ops_stack autograph_ops cond control_flow_assert control_flow_case control_flow_switch_case
      ref_variable shape_util variable_v1 while_loop
    tensorflow.python.ops.ragged: ragged_embedding_ops
    tensorflow.python.saved_model: fingerprinting_utils
    tensorflow.python.training.saving: trace_saveable_util
    tensorflow.python.util: nest_util
  '2.14':
    tensorflow.tsl.python.lib.core: pywrap_ml_dtypes
  2.14-2.22:
    numpy: dtypes exceptions
    tensorflow.compat.v1: conv
    tensorflow.compat.v1.data: NumpyIterator
    tensorflow.compat.v1.data.experimental: pad_to_cardinality
    tensorflow.compat.v1.experimental: ExtensionTypeSpec enable_strict_mode
    tensorflow.compat.v1.mlir.experimental: convert_saved_model convert_saved_model_v1 run_pass_pipeline tflite_to_tosa_bytecode
      write_bytecode
    tensorflow.compat.v1.tpu.experimental: DeviceOrderMode
    tensorflow: conv
    tensorflow.data: NumpyIterator
    tensorflow.data.experimental: pad_to_cardinality
    tensorflow.dtensor.proto.layout_pb2: _LAYOUTPROTO_LAYOUTTYPE
    tensorflow.dtensor.python.d_variable: errors_impl
    tensorflow.dtensor.python.dtensor_device: _pywrap_utils
    tensorflow.dtensor.python.gen_dtensor_ops: List RelayoutLike TV_CopyToMeshGrad_T TV_CopyToMesh_T TV_RelayoutLike_T TV_RelayoutLike_U
      TV_Relayout_T _dispatcher_for_relayout_like relayout_like relayout_like_eager_fallback
    tensorflow.dtensor.python.input_util: distribute tensor
    tensorflow.dtensor.python.layout: LayoutType functools tensor
    tensorflow.dtensor.python.save_restore: tensor_lib
    tensorflow.experimental: ExtensionTypeSpec enable_strict_mode
    tensorflow.experimental.dtensor: get_default_mesh relayout_like
    tensorflow.mlir.experimental: convert_saved_model convert_saved_model_v1 run_pass_pipeline tflite_to_tosa_bytecode write_bytecode
    tensorflow.python.data.experimental.ops: pad_to_cardinality
    tensorflow.python.distribute.experimental: dtensor_strategy_extended dtensor_util mirrored_strategy multi_worker_mirrored_strategy
    tensorflow.python.eager.polymorphic_function: concrete_function function_type_utils tracing_compilation transform
    tensorflow.python.feature_column: feature_column_v2_types
    tensorflow.python.framework: flexible_dtypes strict_mode weak_tensor
    tensorflow.python.keras.backend: tensor_lib
    tensorflow.python.keras.callbacks: tensor_lib
    tensorflow.python.keras.engine.base_layer: tensor_lib
    tensorflow.python.keras.engine.base_layer_v1: tensor
    tensorflow.python.keras.engine.base_preprocessing_layer: tensor
    tensorflow.python.keras.engine.data_adapter: tensor
    tensorflow.python.keras.engine.functional: tensor_lib
    tensorflow.python.keras.engine.keras_tensor: tensor_lib
    tensorflow.python.keras.engine.node: tensor_lib
    tensorflow.python.keras.engine.training: tensor_lib
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_impl: tensor
    tensorflow.python.keras.optimizer_v2.gradient_descent: tensor
    tensorflow.python.keras.optimizer_v2.optimizer_v2: tensor
    tensorflow.python.keras.optimizer_v2.rmsprop: tensor
    tensorflow.python.keras.saving.utils_v1.export_output: tensor
    tensorflow.python.keras.saving.utils_v1: tensor
    tensorflow.python.keras.utils.control_flow_util: tensor
    tensorflow.python.keras.utils.data_utils: tensor
    tensorflow.python.keras.utils.metrics_utils: tensor
    tensorflow.python.keras.utils.tf_utils: tensor_lib
    tensorflow.python.ops.ragged: ragged_bincount_ops
    tensorflow.python.ops: random_crop_ops random_ops_util weak_tensor_ops
    tensorflow.tpu.experimental: DeviceOrderMode
  '2.15':
    keras.utils: StepsPerExecutionTuner
    tensorflow.keras.utils: StepsPerExecutionTuner
  2.15-2.22:
    tensorflow: _KerasLazyLoader _tf_uses_legacy_keras fftnd ifftnd irfftnd rfftnd
    tensorflow.compat.v1: _KerasLazyLoader _tf_uses_legacy_keras fftnd ifftnd irfftnd rfftnd
    tensorflow.compat.v1.data.experimental.service: _module_wrapper
    tensorflow.compat.v1.debugging.experimental: _module_wrapper
    tensorflow.compat.v1.dtypes.experimental: _module_wrapper int4 uint4
    tensorflow.compat.v1.experimental.extension_type: _module_wrapper
    tensorflow.compat.v1.experimental: int4 uint4
    tensorflow.compat.v1.flags: override_value
    tensorflow.compat.v1.linalg.experimental: _module_wrapper
    tensorflow.compat.v1.lite.experimental.authoring: _module_wrapper
    tensorflow.compat.v1.math.special: _module_wrapper
    tensorflow.compat.v1.mixed_precision: _module_wrapper
    tensorflow.compat.v1.mixed_precision.experimental: _module_wrapper
    tensorflow.compat.v1.mlir: _module_wrapper
    tensorflow.compat.v1.mlir.experimental: _module_wrapper
    tensorflow.compat.v1.nn.experimental: _module_wrapper
    tensorflow.compat.v1.quantization: experimental
    tensorflow.compat.v1.signal: fftnd ifftnd irfftnd rfftnd
    tensorflow.compat.v1.test.experimental: _module_wrapper
    tensorflow.compat.v1.tpu.experimental.embedding: _module_wrapper
    tensorflow.compat.v1.types: _module_wrapper
    tensorflow.compat.v1.types.experimental: FunctionType _module_wrapper
    tensorflow.dtensor.python.config: use_multi_device_mode
    tensorflow.dtensor.python.gen_dtensor_ops: Annotated Any
    tensorflow.dtensor.python.mesh_util: Dict Union
    tensorflow.dtypes.experimental: int4 uint4
    tensorflow.experimental.dtensor: _reset_dtensor_device
    tensorflow.experimental: int4 uint4
    tensorflow.python.framework: none_tensor
    tensorflow.python.keras.initializers: initializer
    tensorflow.python.keras.mixed_precision.autocast_variable: tensor_shape
    tensorflow.python.ops.linalg: property_hint_util
    tensorflow.python.ops: nn_fused_batch_norm_grad nn_impl_distribute
    tensorflow.python.ops.ragged: ragged_autograph
    tensorflow.python: proto_exports
    tensorflow.python.tools.api: generator2
    tensorflow.python.util: custom_nest_protocol tf_decorator_export
    tensorflow.quantization: experimental
    tensorflow.security.fuzzing.py.annotation_types: Float8e4m3fn Float8e5m2 Int4 UInt4
    tensorflow.signal: fftnd ifftnd irfftnd rfftnd
    tensorflow.types.experimental: AtomicFunction FunctionType PolymorphicFunction
  2.16-2.22:
    keras: DTypePolicy FloatDTypePolicy Function Initializer InputSpec KerasTensor Layer Loss Metric Operation Optimizer Quantizer
      Regularizer StatelessScope Variable _tf_keras config device distribution dtype_policies name_scope ops quantizers random
      tree version
    keras.activations: hard_silu hard_swish
    keras.backend: is_float_dtype is_int_dtype result_type standardize_dtype
    keras.callbacks: SwapEMAWeights
    keras.datasets: california_housing
    keras.initializers: IdentityInitializer OrthogonalInitializer
    keras.layers: FlaxLayer GroupQueryAttention JaxLayer MelSpectrogram TFSMLayer TorchModuleWrapper
    keras.legacy: saving
    keras.losses: CTC Dice Tversky ctc dice tversky
    keras.metrics: huber
    keras.mixed_precision: DTypePolicy dtype_policy set_dtype_policy
    keras.optimizers: LossScaleOptimizer
    keras.saving: CustomObjectScope load_weights save_weights
    keras.utils: PyDataset clear_session is_keras_tensor standardize_dtype
    numpy: typing
    tensorflow: _kernel_dir _plugin_dir _s _tf_dir
    tensorflow.compat.v1.app.flags: override_value
    tensorflow.compat.v1.keras: DTypePolicy FloatDTypePolicy Function Initializer InputSpec KerasTensor Layer Loss Metric
      Operation Optimizer Quantizer Regularizer StatelessScope Variable config device distribution dtype_policies legacy name_scope
      ops quantizers random tree version
    tensorflow.compat.v1.keras.backend: is_float_dtype is_int_dtype result_type standardize_dtype
    tensorflow.compat.v1.keras.initializers: GlorotNormal GlorotUniform HeNormal HeUniform IdentityInitializer LecunNormal
      LecunUniform OrthogonalInitializer variance_scaling
    tensorflow.compat.v1.keras.layers: FlaxLayer GroupNormalization GroupQueryAttention HashedCrossing IntegerLookup JaxLayer
      MelSpectrogram RandomBrightness SpectralNormalization StringLookup TFSMLayer TextVectorization TorchModuleWrapper UnitNormalization
    tensorflow.compat.v1.keras.losses: CTC Dice Reduction Tversky ctc dice huber tversky
    tensorflow.compat.v1.keras.metrics: categorical_hinge huber
    tensorflow.compat.v1.keras.optimizers: Adafactor AdamW Lion LossScaleOptimizer
    tensorflow.compat.v1.keras.preprocessing.image: smart_resize
    tensorflow.compat.v1.keras.preprocessing: image_dataset_from_directory text_dataset_from_directory timeseries_dataset_from_array
    tensorflow.compat.v1.tpu.experimental.embedding: RowIdInitializer TPUEmbeddingV2
    tensorflow.compat.v1.train.experimental: MaxShardSizePolicy ShardByTaskPolicy ShardableTensor ShardingCallback
    tensorflow.initializers: IdentityInitializer OrthogonalInitializer
    tensorflow.keras: DTypePolicy FloatDTypePolicy Function Initializer InputSpec KerasTensor Layer Loss Metric Operation
      Optimizer Quantizer Regularizer StatelessScope Variable config device distribution dtype_policies legacy name_scope
      ops quantizers random tree version
    tensorflow.keras.activations: hard_silu hard_swish leaky_relu log_softmax relu6 silu
    tensorflow.keras.backend: is_float_dtype is_int_dtype result_type standardize_dtype
    tensorflow.keras.callbacks: SwapEMAWeights
    tensorflow.keras.datasets: california_housing
    tensorflow.keras.initializers: IdentityInitializer OrthogonalInitializer
    tensorflow.keras.layers: FlaxLayer GroupQueryAttention JaxLayer MelSpectrogram TFSMLayer TorchModuleWrapper
    tensorflow.keras.losses: CTC Dice Tversky ctc dice tversky
    tensorflow.keras.metrics: categorical_hinge huber
    tensorflow.keras.mixed_precision: DTypePolicy dtype_policy set_dtype_policy
    tensorflow.keras.optimizers: LossScaleOptimizer
    tensorflow.keras.saving: CustomObjectScope load_weights save_weights
    tensorflow.keras.utils: PyDataset clear_session is_keras_tensor standardize_dtype
    tensorflow.losses: CTC Dice Tversky ctc dice tversky
    tensorflow.metrics: categorical_hinge huber
    tensorflow.optimizers: LossScaleOptimizer
    tensorflow.python.checkpoint: sharding
    tensorflow.python.distribute: load_context
    tensorflow.python.framework: constant_tensor_conversion override_binary_operator
    tensorflow.python.keras.backend: fh
    tensorflow.python.keras.layers.core: tensor_getitem_override
    tensorflow.python.ops: lookup_grad parsing_grad resource_variables_toggle tensor_getitem_override tensor_math_operator_overrides
    tensorflow.python.summary: tb_summary
    tensorflow.python.tpu.ops: gen_xla_ops
    tensorflow.python.tpu: tpu_embedding_v3 tpu_embedding_v3_utils
    tensorflow.tpu.experimental.embedding: RowIdInitializer TPUEmbeddingV2
    tensorflow.train.experimental: MaxShardSizePolicy ShardByTaskPolicy ShardableTensor ShardingCallback
  2.17-2.22:
    keras: SymbolicScope
    keras.layers: AutoContrast Pipeline Solarization
    keras.ops: associative_scan bitwise_and bitwise_invert bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift bitwise_xor
      dot_product_attention histogram left_shift logdet right_shift saturate_cast searchsorted trunc
    keras.ops.nn: dot_product_attention
    keras.optimizers: Lamb
    keras.saving: KerasFileEditor
    keras.utils: Config
    tensorflow: _pywrap_tensorflow
    tensorflow.compat.v1.data.experimental: distributed_save get_model_proto
    tensorflow.compat.v1.keras: SymbolicScope
    tensorflow.compat.v1.keras.layers: AutoContrast Pipeline Solarization
    tensorflow.compat.v1.keras.optimizers: Lamb
    tensorflow.compat.v1.test: is_cpu_target_available
    tensorflow.compat.v1.tpu.experimental.embedding: SparseCoreEmbeddingConfig
    tensorflow.data.experimental: distributed_save get_model_proto
    tensorflow.keras: SymbolicScope
    tensorflow.keras.layers: AutoContrast Pipeline Solarization
    tensorflow.keras.ops: associative_scan bitwise_and bitwise_invert bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift
      bitwise_xor dot_product_attention histogram left_shift logdet right_shift saturate_cast searchsorted trunc
    tensorflow.keras.ops.nn: dot_product_attention
    tensorflow.keras.optimizers: Lamb
    tensorflow.keras.saving: KerasFileEditor
    tensorflow.keras.utils: Config
    tensorflow.optimizers: Lamb
    tensorflow.python.checkpoint: checkpoint_adapter
    tensorflow.python.data.experimental.ops: global_shuffle_op
    tensorflow.python.tpu: tpu_embedding_v3_checkpoint_adapter
    tensorflow.sparse: sampled_addmm
    tensorflow.test: is_cpu_target_available
    tensorflow.tpu.experimental.embedding: SparseCoreEmbeddingConfig
  2.18-2.22:
    keras: RematScope remat visualization
    keras.activations: celu glu hard_shrink hard_tanh log_sigmoid soft_shrink sparse_plus sparsemax squareplus tanh_shrink
      threshold
    keras.config: disable_flash_attention enable_flash_attention is_flash_attention_enabled
    keras.initializers: STFT STFTInitializer stft
    keras.layers: AugMix CutMix Equalization MaxNumBoundingBoxes MixUp RMSNormalization RandAugment RandomColorDegeneration
      RandomColorJitter RandomErasing RandomGaussianBlur RandomGrayscale RandomHue RandomInvert RandomPerspective RandomPosterization
      RandomSaturation RandomSharpness RandomShear STFTSpectrogram
    keras.losses: Circle circle
    keras.metrics: ConcordanceCorrelation PearsonCorrelation concordance_correlation pearson_correlation
    keras.ops: celu diagflat exp2 glu hard_shrink hard_tanh ifft2 inner polar rearrange rms_normalization rot90 signbit soft_shrink
      sparse_plus sparsemax squareplus tanh_shrink threshold unravel_index
    keras.ops.image: gaussian_blur perspective_transform
    keras.ops.nn: celu glu hard_shrink hard_tanh polar rms_normalization soft_shrink sparse_plus sparsemax squareplus tanh_shrink
      threshold
    keras.quantizers: fake_quant_with_min_max_vars
    keras.tree: MAP_TO_NONE assert_same_paths flatten_with_path
    keras.utils: bounding_boxes
    keras.wrappers: SKLearnClassifier SKLearnRegressor SKLearnTransformer
    numpy: acos acosh asin asinh astype atan atan2 atanh bitwise_count bitwise_invert bitwise_left_shift bitwise_right_shift
      concat f2py isdtype matrix_transpose permute_dims pow strings trapezoid ulong unique_all unique_counts unique_inverse
      unique_values vecdot
    tensorflow: check_pinned
    tensorflow.compat.v1: check_pinned
    tensorflow.compat.v1.data.experimental: ServiceOptions
    tensorflow.compat.v1.keras: RematScope remat visualization
    tensorflow.compat.v1.keras.initializers: STFT STFTInitializer stft
    tensorflow.compat.v1.keras.layers: AugMix CutMix Equalization MaxNumBoundingBoxes MixUp RMSNormalization RandAugment RandomColorDegeneration
      RandomColorJitter RandomErasing RandomGaussianBlur RandomGrayscale RandomHue RandomInvert RandomPerspective RandomPosterization
      RandomSaturation RandomSharpness RandomShear STFTSpectrogram
    tensorflow.compat.v1.keras.losses: Circle circle
    tensorflow.compat.v1.keras.metrics: ConcordanceCorrelation PearsonCorrelation concordance_correlation pearson_correlation
    tensorflow.compat.v1.tpu.experimental.embedding: CustomOptimizer
    tensorflow.data.experimental: ServiceOptions
    tensorflow.dtensor.python.tpu_util: numpy_compat
    tensorflow.initializers: STFT STFTInitializer stft
    tensorflow.keras: RematScope remat visualization
    tensorflow.keras.activations: celu glu hard_shrink hard_tanh log_sigmoid soft_shrink sparse_plus sparsemax squareplus
      tanh_shrink threshold
    tensorflow.keras.config: disable_flash_attention enable_flash_attention is_flash_attention_enabled
    tensorflow.keras.initializers: STFT STFTInitializer stft
    tensorflow.keras.layers: AugMix CutMix Equalization MaxNumBoundingBoxes MixUp RMSNormalization RandAugment RandomColorDegeneration
      RandomColorJitter RandomErasing RandomGaussianBlur RandomGrayscale RandomHue RandomInvert RandomPerspective RandomPosterization
      RandomSaturation RandomSharpness RandomShear STFTSpectrogram
    tensorflow.keras.losses: Circle circle
    tensorflow.keras.metrics: ConcordanceCorrelation PearsonCorrelation concordance_correlation pearson_correlation
    tensorflow.keras.ops: celu diagflat exp2 glu hard_shrink hard_tanh ifft2 inner polar rearrange rms_normalization rot90
      signbit soft_shrink sparse_plus sparsemax squareplus tanh_shrink threshold unravel_index
    tensorflow.keras.ops.image: gaussian_blur perspective_transform
    tensorflow.keras.ops.nn: celu glu hard_shrink hard_tanh polar rms_normalization soft_shrink sparse_plus sparsemax squareplus
      tanh_shrink threshold
    tensorflow.keras.quantizers: fake_quant_with_min_max_vars
    tensorflow.keras.tree: MAP_TO_NONE assert_same_paths flatten_with_path
    tensorflow.keras.utils: bounding_boxes
    tensorflow.keras.wrappers: SKLearnClassifier SKLearnRegressor SKLearnTransformer
    tensorflow.losses: Circle circle
    tensorflow.metrics: ConcordanceCorrelation PearsonCorrelation concordance_correlation pearson_correlation
    tensorflow.python.data.experimental.ops: iterator_model_ops
    tensorflow.python.keras.backend: numpy_compat
    tensorflow.python.keras.engine.data_adapter: numpy_compat
    tensorflow.python.keras.engine.training_utils_v1: numpy_compat
    tensorflow.python.util: numpy_compat
    tensorflow.tpu.experimental.embedding: CustomOptimizer
  2.19-2.22:
    keras.activations: sparse_sigmoid
    keras.config: is_nnx_enabled max_epochs max_steps_per_epoch set_max_epochs set_max_steps_per_epoch
    keras.layers: RandomElasticTransform
    keras.losses: CategoricalGeneralizedCrossEntropy categorical_generalized_cross_entropy
    keras.ops: angle bartlett blackman cbrt corrcoef deg2rad hamming hanning heaviside kaiser layer_normalization sparse_sigmoid
      view_as_complex view_as_real
    keras.ops.image: elastic_transform
    keras.ops.nn: layer_normalization sparse_sigmoid
    keras.optimizers: Muon
    keras.quantizers: pack_int4 unpack_int4
    numpy: cumulative_prod cumulative_sum unstack
    tensorflow: _name _scheme _sysconfig
    tensorflow.compat.v1.dtypes.experimental: float8_e4m3b11fnuz float8_e4m3fnuz float8_e5m2fnuz
    tensorflow.compat.v1.experimental: float8_e4m3b11fnuz float8_e4m3fnuz float8_e5m2fnuz
    tensorflow.compat.v1.keras.layers: RandomElasticTransform
    tensorflow.compat.v1.keras.losses: CategoricalGeneralizedCrossEntropy categorical_generalized_cross_entropy
    tensorflow.compat.v1.keras.optimizers: Muon
    tensorflow.dtypes.experimental: float8_e4m3b11fnuz float8_e4m3fnuz float8_e5m2fnuz
    tensorflow.experimental: float8_e4m3b11fnuz float8_e4m3fnuz float8_e5m2fnuz
    tensorflow.keras.activations: sparse_sigmoid
    tensorflow.keras.config: is_nnx_enabled max_epochs max_steps_per_epoch set_max_epochs set_max_steps_per_epoch
    tensorflow.keras.layers: RandomElasticTransform
    tensorflow.keras.losses: CategoricalGeneralizedCrossEntropy categorical_generalized_cross_entropy
    tensorflow.keras.ops: angle bartlett blackman cbrt corrcoef deg2rad hamming hanning heaviside kaiser layer_normalization
      sparse_sigmoid view_as_complex view_as_real
    tensorflow.keras.ops.image: elastic_transform
    tensorflow.keras.ops.nn: layer_normalization sparse_sigmoid
    tensorflow.keras.optimizers: Muon
    tensorflow.keras.quantizers: pack_int4 unpack_int4
    tensorflow.losses: CategoricalGeneralizedCrossEntropy categorical_generalized_cross_entropy
    tensorflow.optimizers: Muon
    tensorflow.security.fuzzing.py.annotation_types: Float8e4m3b11fnuz Float8e4m3fnuz Float8e5m2fnuz
  '2.2':
    tensorflow.compat.v1.keras.mixed_precision.experimental: get_layer_policy
    tensorflow.python.keras.applications.densenet: os
    tensorflow.python.keras.applications.efficientnet: os
    tensorflow.python.keras.applications.inception_resnet_v2: os
    tensorflow.python.keras.applications.inception_v3: os
    tensorflow.python.keras.applications.mobilenet: os
    tensorflow.python.keras.applications.mobilenet_v2: os
    tensorflow.python.keras.applications.nasnet: os
    tensorflow.python.keras.applications.resnet: os
    tensorflow.python.keras.applications.vgg16: os
    tensorflow.python.keras.applications.vgg19: os
    tensorflow.python.keras.applications.xception: os
    tensorflow.python.keras.backend: _backtrack_identity
    tensorflow.python.keras.callbacks: control_flow_ops
    tensorflow.python.keras.engine.base_layer_v1: node_module
    tensorflow.python.keras.engine.network: array_ops compile_utils composite_tensor connect_ancillary_layers math_ops
    tensorflow.python.keras.engine.training: traceme
    tensorflow.python.keras.engine.training_v1: network
    tensorflow.python.keras.layers.normalization: compat device_context
    tensorflow.python.keras.layers.preprocessing: categorical_crossing categorical_encoding categorical_encoding_v1
    tensorflow.python.keras.layers.preprocessing.discretization: BINARY INTEGER tensor_shape
    tensorflow.python.keras.layers.preprocessing.index_lookup: ragged_functional_ops ragged_tensor sparse_tensor
    tensorflow.python.keras.layers.preprocessing.index_lookup_v1: K np ragged_tensor_value
    tensorflow.python.keras.layers.preprocessing.normalization: _NormalizingAccumulator
    tensorflow.python.keras.layers.preprocessing.text_vectorization: _TextVectorizationAccumulator categorical_encoding
    tensorflow.python.keras.layers.preprocessing.text_vectorization_v1: categorical_encoding_v1 index_lookup_v1
    tensorflow.python.keras.layers.serialization: CenterCrop Combiner CombinerPreprocessingLayer HORIZONTAL HORIZONTAL_AND_VERTICAL
      Normalization RandomContrast RandomCrop RandomFlip RandomHeight RandomRotation RandomTranslation RandomWidth RandomZoom
      Rescaling ResizeMethod Resizing SyncBatchNormalization VERTICAL check_ops compat device_context ds get_interpolation
      get_rotation_matrix get_translation_matrix get_zoom_matrix gpu_gru gpu_lstm image_ops json layer_serialization make_generator
      reduce_util stateful_random_ops stateless_random_ops tensor_util transform
    tensorflow.python.keras.mixed_precision.experimental.device_compatibility_check: context device_lib gpu_util
    tensorflow.python.keras.preprocessing: image_pipeline
    tensorflow.python.keras.saving.save: pathlib sys
  2.2 2.4-2.5:
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: compat
  2.2 2.5-2.7:
    tensorflow.python.keras.layers.preprocessing.text_vectorization: index_lookup
  2.2 2.6-2.7:
    tensorflow.python.keras.layers.preprocessing.index_lookup: array_ops gfile string_ops
  2.2-2.12:
    tensorflow.python.autograph.converters: control_flow_deprecated_py2
    tensorflow.python.keras.engine.base_layer_v1: ds_context
    tensorflow.python.keras.engine.compile_utils: ds_context
    tensorflow.python.keras.engine.data_adapter: ds_context
    tensorflow.python.keras.engine.training: ds_context
    tensorflow.python.keras.engine.training_v1: distribution_strategy_context
    tensorflow.python.keras.layers.recurrent_v2: _CUDNN_AVAILABLE_MSG _CUDNN_NOT_AVAILABLE_MSG activations gpu_gru gpu_lstm
      logging nn
    tensorflow.python.keras.metrics: distribute_ctx
  2.2-2.13:
    tensorflow.python.keras.engine.base_layer_v1: tensor_spec
    tensorflow.python.keras.utils.tf_utils: tensor_spec
  2.2-2.15:
    keras: :save_format
    keras.backend: learning_phase_scope
    keras.layers: AbstractRNNCell
    keras.metrics: MeanRelativeError MeanTensor
    tensorflow: _estimator_module _logging _typing
    tensorflow.compat.v1: _LazyLoader _estimator_module _typing
    tensorflow.compat.v1.tpu.experimental: FtrlParameters
    tensorflow.keras.layers.experimental: SyncBatchNormalization
    tensorflow.keras.layers.experimental.preprocessing: CenterCrop RandomContrast RandomCrop RandomFlip RandomHeight RandomRotation
      RandomTranslation RandomWidth Rescaling Resizing
  2.2-2.18:
    tensorflow: _distutils
  2.2-2.22:
    keras.initializers: GlorotNormal GlorotUniform
    keras.layers: AdditiveAttention Attention Convolution3DTranspose LayerNormalization
    keras.losses: CosineSimilarity
    keras.metrics: PrecisionAtRecall RecallAtPrecision
    tensorflow: _API_MODULE _compat _current_file_location _current_module _fi _inspect _ll _major_api_version _module_dir
      _module_util _names_with_underscore _os _running_from_pip_package _site _site_packages_dirs _tf_api_dir v2
    tensorflow.compat.v1: _module_dir executing_eagerly_outside_functions
    tensorflow.compat.v1.config.experimental: ClusterDeviceFilters
    tensorflow.compat.v1.data.experimental: assert_cardinality
    tensorflow.compat.v1.distribute: RunOptions
    tensorflow.compat.v1.distribute.experimental: CollectiveHints
    tensorflow.compat.v1.experimental: async_clear_error async_scope
    tensorflow.compat.v1.keras.activations: swish
    tensorflow.compat.v1.keras.metrics: RecallAtPrecision
    tensorflow.compat.v1.keras.utils: get_registered_name get_registered_object
    tensorflow.compat.v1.linalg: LinearOperatorBlockLowerTriangular LinearOperatorTridiag experimental
    tensorflow.compat.v1.math: sobol_sample special xlog1py
    tensorflow.compat.v1.random: Algorithm Generator create_rng_state get_global_generator set_global_generator stateless_binomial
      stateless_gamma stateless_poisson
    tensorflow.compat.v1.random.experimental: Algorithm
    tensorflow.compat.v1.saved_model.signature_def_utils: MethodNameUpdater
    tensorflow.compat.v1.signal: inverse_mdct kaiser_bessel_derived_window kaiser_window mdct vorbis_window
    tensorflow.compat.v1.test: is_built_with_xla
    tensorflow.compat.v1.tpu: PaddingSpec
    tensorflow.config.experimental: ClusterDeviceFilters
    tensorflow.data.experimental: assert_cardinality
    tensorflow.distribute: DistributedValues RunOptions
    tensorflow.distribute.experimental: CollectiveHints ValueContext
    tensorflow.experimental: async_clear_error async_scope dlpack
    tensorflow.experimental.tensorrt: ConversionParams
    tensorflow.keras.activations: swish
    tensorflow.keras.metrics: RecallAtPrecision
    tensorflow.keras.utils: get_registered_name get_registered_object
    tensorflow.linalg: LinearOperatorBlockLowerTriangular LinearOperatorTridiag experimental
    tensorflow.math: sobol_sample special xlog1py
    tensorflow.metrics: RecallAtPrecision
    tensorflow.profiler: experimental
    tensorflow.python.autograph.impl: testing
    tensorflow.python.autograph.pyct: error_utils gast_util loader
    tensorflow.python.client: pywrap_tf_session
    tensorflow.python.data.experimental.ops: testing
    tensorflow.python.debug.lib: debug_events_monitors
    tensorflow.python.distribute: collective_util tpu_values
    tensorflow.python: dlpack pywrap_mlir pywrap_tfe
    tensorflow.python.framework: auto_control_deps_utils gpu_util
    tensorflow.python.keras.activations: swish
    tensorflow.python.keras.backend: ContextValueCache _DummyEagerGraph _VALUE_SET_CODE_STRING _default_learning_phase
    tensorflow.python.keras.callbacks: generic_utils nest profiler tf_utils
    tensorflow.python.keras.engine.base_layer: layer_utils loss_scale_optimizer version_utils weakref
    tensorflow.python.keras.engine.base_layer_utils: REVIVED_LOSS_PLACEHOLDER unnest_if_single_tensor
    tensorflow.python.keras.engine: base_layer_v1 compile_utils training_v1
    tensorflow.python.keras.engine.base_preprocessing_layer: context convert_to_list dtypes ragged_tensor sparse_ops sparse_tensor
      tf_utils
    tensorflow.python.keras.engine.data_adapter: DataHandler _make_class_weight_map_fn _process_tensorlike _scipy_sparse_to_sparse_tensor
      cardinality context contextlib errors expand_1d functools pack_x_y_sample_weight single_batch_iterator smart_cond sparse_tensor
      tensor_shape train_validation_split unpack_x_y_sample_weight
    tensorflow.python.keras.engine.sequential: SINGLE_LAYER_OUTPUT_ERROR_MSG _get_shape_tuple
    tensorflow.python.keras.engine.training: _is_tpu_multi_host _tpu_multi_host_concat backprop callbacks_module compile_utils
      concat copy disable_multi_worker ds_values lso reduce_per_replica sparse_ops tf_decorator tf_utils version_utils
    tensorflow.python.keras.engine.training_utils: RespectCompiledTrainableState
    tensorflow.python.keras.keras_parameterized: h5py ops run_with_all_saved_model_formats
    tensorflow.python.keras.layers.recurrent: _config_for_enable_caching_device layer_serialization
    tensorflow.python.keras.layers.rnn_cell_wrapper_v2: recurrent
    tensorflow.python.keras.metrics: RecallAtPrecision is_built_in metric_serialization nest
    tensorflow.python.keras.models: ops training_v1 version_utils
    tensorflow.python.keras.optimizer_v2.optimizer_v2: ds_values parameter_server_strategy
    tensorflow.python.keras.saving.hdf5_format: LazyLoader sequential_lib variables_module
    tensorflow.python.keras.saving.save: generic_utils
    tensorflow.python.keras.saving.saved_model.base_serialization: json_utils
    tensorflow.python.keras.saving.saved_model: json_utils metric_serialization
    tensorflow.python.keras.saving.saved_model.layer_serialization: RNNSavedModelSaver data_structures generic_utils
    tensorflow.python.keras.saving.saved_model.load: _finalize_config_layers _finalize_metric _finalize_saved_model_layers
      _get_keras_attr _maybe_add_serialized_attributes _restore_layer_activation_loss _restore_layer_metrics _restore_layer_unconditional_losses
      backend context generic_utils json_utils layers_module logging metrics metrics_utils nested_structure_coder ops re recurrent
      revive_custom_object revived_types training_lib_v1 types
    tensorflow.python.keras.saving.saved_model.save_impl: metrics
    tensorflow.python.keras.saving.saved_model.serialized_attributes: MetricAttributes RNNAttributes metrics recurrent
    tensorflow.python.keras.saving.saved_model.utils: LazyLoader base_layer_utils context itertools layer_uses_training_bool
      list_all_layers list_all_layers_and_sublayers training_lib
    tensorflow.python.keras.saving.saving_utils: _deserialize_metric _deserialize_nested_config _enforce_names_consistency
      _serialize_nested_config copy generic_utils
    tensorflow.python.keras.utils.generic_utils: _LAYER_UNDEFINED_CONFIG_KEY _SKIP_FAILED_SERIALIZATION default get_custom_objects_by_name
      get_registered_name get_registered_object is_default skip_failed_serialization tf_contextlib validate_config
    tensorflow.python.keras.utils.layer_utils: validate_string_arg
    tensorflow.python.keras.utils.losses_utils: cast_losses_to_common_dtype
    tensorflow.python.keras.utils.tf_utils: cardinality copy dataset_is_infinite get_tensor_spec math_ops np type_spec type_spec_from_value
    tensorflow.python.keras.utils: version_utils
    tensorflow.python.ops: gen_special_math_ops
    tensorflow.python.ops.linalg: linear_operator_block_lower_triangular linear_operator_tridiag
    tensorflow.python.platform: device_context
    tensorflow.python.profiler: profiler_client profiler_v2
    tensorflow.python.saved_model: method_name_updater
    tensorflow.python.tools: saved_model_aot_compile
    tensorflow.python.tpu: client
    tensorflow.random: Algorithm Generator create_rng_state get_global_generator set_global_generator stateless_binomial stateless_gamma
      stateless_poisson
    tensorflow.random.experimental: Algorithm
    tensorflow.signal: inverse_mdct kaiser_bessel_derived_window kaiser_window mdct vorbis_window
    tensorflow.test: is_built_with_xla
  2.2-2.3:
    tensorflow.python.autograph.pyct: loader_deprecated_py2
    tensorflow.python.keras.engine.base_layer_v1: deprecation trackable_layer_utils
    tensorflow.python.keras.engine.compile_utils: tf_losses_utils
    tensorflow.python.keras.engine.sequential: deprecated
    tensorflow.python.keras.engine.training: _minimize dc dc_context enable_multi_worker parameter_server_strategy
    tensorflow.python.keras.engine.training_v1: _keras_api_gauge composite_tensor deprecation monitoring tf_losses_utils trackable_layer_utils
      training_arrays training_distributed training_eager training_generator
    tensorflow.python.keras.layers.dense_attention: tf_utils
    tensorflow.python.keras.layers.normalization_v2: ops
    tensorflow.python.keras.layers.preprocessing.discretization: Layer ragged_tensor
    tensorflow.python.keras.layers.preprocessing.hashing: Layer
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: Layer tf_utils
    tensorflow.python.keras.mixed_precision.experimental.autocast_variable: _maybe_wrap
    tensorflow.python.keras.mixed_precision.experimental: device_compatibility_check get_layer_policy
    tensorflow.python.keras.mixed_precision.experimental.loss_scale_optimizer: collective_all_reduce_strategy mirrored_strategy
      one_device_strategy strategy_supports_loss_scaling
    tensorflow.python.keras.mixed_precision.experimental.policy: device_compatibility_check
    tensorflow.python.keras.saving.saved_model.load: object_identity
    tensorflow.python.keras.saving.saved_model.utils: trackable_layer_utils
    tensorflow.python.keras.utils.layer_utils: deprecation
    tensorflow.python.keras.utils.version_utils: lazy_loader
  2.2-2.3 2.5-2.7:
    tensorflow.python.keras.layers.preprocessing.discretization: math_ops
  2.2-2.4:
    keras: RandomRotation
    keras.objectives: CosineSimilarity Reduction
    tensorflow.python.autograph.operators: control_flow_deprecated_py2
    tensorflow.python.autograph.utils: compat_util
    tensorflow.python.keras.applications.densenet: BASE_WEIGTHS_PATH
    tensorflow.python.keras.applications.efficientnet: absolute_import division print_function
    tensorflow.python.keras.engine.base_layer: six
    tensorflow.python.keras.engine.base_layer_v1: absolute_import division print_function resource_variable_ops six zip
    tensorflow.python.keras.engine.base_preprocessing_layer: K
    tensorflow.python.keras.engine.compile_utils: absolute_import division print_function six
    tensorflow.python.keras.engine.training: dist_utils ragged_concat_ops ragged_tensor
    tensorflow.python.keras.engine.training_v1: K absolute_import collections_abc composite_tensor_utils division print_function
    tensorflow.python.keras.layers.preprocessing.discretization: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.hashing: absolute_import division print_function ragged_functional_ops ragged_tensor
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: K absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.index_lookup: _ACCUMULATOR_COUNTS_NAME _ACCUMULATOR_VOCAB_NAME absolute_import
      division print_function
    tensorflow.python.keras.layers.preprocessing: index_lookup_v1
    tensorflow.python.keras.layers.preprocessing.normalization: _NormalizingCombiner
    tensorflow.python.keras.layers.preprocessing.preprocessing_stage: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.reduction: absolute_import division print_function
    tensorflow.python.keras.layers.recurrent_v2: build_info
    tensorflow.python.keras.saving.saved_model.json_utils: absolute_import division print_function serialization
    tensorflow.python.keras.saving.saved_model.layer_serialization: get_config
    tensorflow.python.keras.saving.saved_model.load: KERAS_OBJECT_IDENTIFIERS
    tensorflow.python.keras.saving.saved_model.metric_serialization: absolute_import division print_function
    tensorflow.python.keras.saving.saving_utils: six
    tensorflow.python.keras.utils.layer_utils: six
    tensorflow.python.keras.utils.metrics_utils: tpu
    tensorflow.python.keras.utils.tf_utils: to_numpy_or_python_type
    tensorflow.python.keras.utils.version_utils: absolute_import division print_function
  2.2-2.4 2.11-2.22:
    keras.utils: get_registered_name register_keras_serializable
  2.2-2.4 2.13-2.15:
    keras.layers: DenseFeatures experimental
    keras.losses: Reduction
    keras.metrics: KLD kld
  2.2-2.4 2.13-2.22:
    keras.optimizers.schedules: ExponentialDecay InverseTimeDecay LearningRateSchedule PiecewiseConstantDecay PolynomialDecay
      deserialize serialize
    keras.utils: get_registered_object
  2.2-2.4 2.9-2.15:
    keras.utils: SequenceEnqueuer
  2.2-2.4 2.9-2.22:
    keras.optimizers: Ftrl schedules
  2.2-2.5:
    tensorflow.python.keras.layers.normalization_v2: SyncBatchNormalization array_ops ds dtypes math_ops reduce_util
    tensorflow.python.keras.metrics: tensor_spec tf_inspect trackable
  2.2-2.6:
    tensorflow.python.keras.engine.data_adapter: distribute_options
    tensorflow.python.keras.estimator: _model_to_estimator_usage_gauge
    tensorflow.python.keras: tests
  2.2-2.7:
    tensorflow: _six
    tensorflow.compat.v1: _six
    tensorflow.python.keras.applications.densenet: DENSENET121_WEIGHT_PATH DENSENET121_WEIGHT_PATH_NO_TOP DENSENET169_WEIGHT_PATH
      DENSENET169_WEIGHT_PATH_NO_TOP DENSENET201_WEIGHT_PATH DENSENET201_WEIGHT_PATH_NO_TOP DOC DenseNet backend conv_block
      data_utils dense_block imagenet_utils layer_utils layers training transition_block
    tensorflow.python.keras.applications: efficientnet
    tensorflow.python.keras.applications.imagenet_utils: CLASS_INDEX CLASS_INDEX_PATH PREPROCESS_INPUT_DOC PREPROCESS_INPUT_MODE_DOC
      PREPROCESS_INPUT_RET_DOC_CAFFE PREPROCESS_INPUT_RET_DOC_TF PREPROCESS_INPUT_RET_DOC_TORCH _preprocess_numpy_input _preprocess_symbolic_input
      activations backend correct_pad data_utils json np obtain_input_shape validate_activation warnings
    tensorflow.python.keras.applications.inception_resnet_v2: BASE_WEIGHT_URL backend conv2d_bn data_utils imagenet_utils
      inception_resnet_block layer_utils layers training
    tensorflow.python.keras.applications.inception_v3: WEIGHTS_PATH WEIGHTS_PATH_NO_TOP backend conv2d_bn data_utils imagenet_utils
      layer_utils layers training
    tensorflow.python.keras.applications.mobilenet: BASE_WEIGHT_PATH _conv_block _depthwise_conv_block backend data_utils
      imagenet_utils layer_utils layers logging training
    tensorflow.python.keras.applications.mobilenet_v2: BASE_WEIGHT_PATH _inverted_res_block _make_divisible backend data_utils
      imagenet_utils layer_utils layers logging training
    tensorflow.python.keras.applications.nasnet: BASE_WEIGHTS_PATH NASNET_LARGE_WEIGHT_PATH NASNET_LARGE_WEIGHT_PATH_NO_TOP
      NASNET_MOBILE_WEIGHT_PATH NASNET_MOBILE_WEIGHT_PATH_NO_TOP NASNet _adjust_block _normal_a_cell _reduction_a_cell _separable_conv_block
      backend data_utils imagenet_utils layer_utils layers logging training
    tensorflow.python.keras.applications.resnet: BASE_WEIGHTS_PATH DOC ResNet WEIGHTS_HASHES backend block1 block2 block3
      data_utils imagenet_utils layer_utils layers stack1 stack2 stack3 training
    tensorflow.python.keras.applications.resnet_v2: DOC imagenet_utils resnet
    tensorflow.python.keras.applications.vgg16: WEIGHTS_PATH WEIGHTS_PATH_NO_TOP backend data_utils imagenet_utils layer_utils
      layers training
    tensorflow.python.keras.applications.vgg19: WEIGHTS_PATH WEIGHTS_PATH_NO_TOP backend data_utils imagenet_utils layer_utils
      layers training
    tensorflow.python.keras.applications.xception: TF_WEIGHTS_PATH TF_WEIGHTS_PATH_NO_TOP backend data_utils imagenet_utils
      layer_utils layers training
    tensorflow.python.keras.layers: CenterCrop RandomContrast RandomCrop RandomFlip RandomHeight RandomRotation RandomTranslation
      RandomWidth RandomZoom Rescaling Resizing SyncBatchNormalization
    tensorflow.python.keras.layers.preprocessing: discretization hashing image_preprocessing index_lookup preprocessing_stage
      reduction
    tensorflow.python.keras.layers.preprocessing.text_vectorization: layer_utils
    tensorflow.python.keras.premade.wide_deep: backprop data_adapter keras_training
  2.2-2.8:
    tensorflow.keras.mixed_precision.experimental: get_layer_policy
  2.2-2.9:
    tensorflow.python.keras.engine.base_layer_v1: tracking
    tensorflow.python.training.saving: saveable_hook
  2.20-2.21:
    tensorflow.python: pywrap_dlopen_global_flags
  2.20-2.22:
    numpy: matvec vecmat
    tensorflow.compat.v1.distribute.cluster_resolver: KubernetesExecutableLocation
    tensorflow.compat.v1.dtypes.experimental: int2 uint2
    tensorflow.compat.v1.experimental: int2 uint2
    tensorflow.compat.v1.image: decode_webp
    tensorflow.compat.v1.io: decode_webp
    tensorflow.compat.v1.tpu.experimental.embedding: CustomCombiner
    tensorflow.distribute.cluster_resolver: KubernetesExecutableLocation
    tensorflow.dtensor.proto.layout_pb2: _globals _runtime_version
    tensorflow.dtypes.experimental: int2 uint2
    tensorflow.experimental: int2 uint2
    tensorflow.image: decode_webp
    tensorflow.io: decode_webp
    tensorflow.python.keras.protobuf.projector_config_pb2: _globals _runtime_version
    tensorflow.python.keras.protobuf.saved_metadata_pb2: _globals _runtime_version
    tensorflow.python.keras.protobuf.versions_pb2: _globals _runtime_version
    tensorflow.python.tpu: embedding_context_utils
    tensorflow.security.fuzzing.py.annotation_types: Int2 UInt2
    tensorflow.tpu.experimental.embedding: CustomCombiner
  2.21-2.22:
    keras.callbacks: OrbaxCheckpoint
    keras: distillation
    keras.distribution: get_device_count
    keras.dtype_policies: AWQDTypePolicy GPTQDTypePolicy Int4DTypePolicy
    keras.layers: AdaptiveAveragePooling1D AdaptiveAveragePooling2D AdaptiveAveragePooling3D AdaptiveMaxPooling1D AdaptiveMaxPooling2D
      AdaptiveMaxPooling3D ContrastLimitedAdaptiveHistogramEqualization ReversibleEmbedding
    keras.ops: adaptive_average_pool adaptive_max_pool allclose array_split cdist cholesky_inverse depth_to_space dsplit dstack
      empty_like erfc fabs fliplr flipud fmax fmin fmod fold gcd geomspace hsplit hypot i0 isin isneginf isposinf isreal jvp
      kron lcm ldexp logaddexp2 matrix_rank nanargmax nanargmin nancumprod nancumsum nanmax nanmean nanmedian nanmin nanpercentile
      nanprod nanquantile nanstd nansum nanvar nextafter percentile pinv ptp rad2deg segment_min segment_prod sinc space_to_depth
      trapezoid unfold unique vander view vsplit
    keras.ops.image: extract_patches_3d scale_and_translate sobel_edges ssim
    keras.ops.linalg: cholesky_inverse jvp matrix_rank pinv
    keras.ops.nn: adaptive_average_pool adaptive_max_pool depth_to_space fold space_to_depth unfold
    keras.optimizers: MultiOptimizer OptimizerMap ScheduleFreeAdamW
    keras.quantizers: AWQConfig Float8QuantizationConfig GPTQConfig Int4QuantizationConfig Int8QuantizationConfig QuantizationConfig
      abs_max_quantize_grouped_with_zero_point
    tensorflow: NoneTensorSpec
    tensorflow.compat.v1: NoneTensorSpec
    tensorflow.compat.v1.dtypes.experimental: float4_e2m1fn
    tensorflow.compat.v1.experimental: float4_e2m1fn
    tensorflow.compat.v1.image: decode_jxl
    tensorflow.compat.v1.io: decode_jxl
    tensorflow.compat.v1.keras: distillation
    tensorflow.compat.v1.keras.layers: AdaptiveAveragePooling1D AdaptiveAveragePooling2D AdaptiveAveragePooling3D AdaptiveMaxPooling1D
      AdaptiveMaxPooling2D AdaptiveMaxPooling3D ContrastLimitedAdaptiveHistogramEqualization ReversibleEmbedding
    tensorflow.compat.v1.keras.optimizers: MultiOptimizer OptimizerMap ScheduleFreeAdamW
    tensorflow.dtypes.experimental: float4_e2m1fn
    tensorflow.experimental: float4_e2m1fn
    tensorflow.image: decode_jxl
    tensorflow.io: decode_jxl
    tensorflow.keras.callbacks: OrbaxCheckpoint
    tensorflow.keras: distillation
    tensorflow.keras.distribution: get_device_count
    tensorflow.keras.dtype_policies: AWQDTypePolicy GPTQDTypePolicy Int4DTypePolicy
    tensorflow.keras.layers: AdaptiveAveragePooling1D AdaptiveAveragePooling2D AdaptiveAveragePooling3D AdaptiveMaxPooling1D
      AdaptiveMaxPooling2D AdaptiveMaxPooling3D ContrastLimitedAdaptiveHistogramEqualization ReversibleEmbedding
    tensorflow.keras.ops: adaptive_average_pool adaptive_max_pool allclose array_split cdist cholesky_inverse depth_to_space
      dsplit dstack empty_like erfc fabs fliplr flipud fmax fmin fmod fold gcd geomspace hsplit hypot i0 isin isneginf isposinf
      isreal jvp kron lcm ldexp logaddexp2 matrix_rank nanargmax nanargmin nancumprod nancumsum nanmax nanmean nanmedian nanmin
      nanpercentile nanprod nanquantile nanstd nansum nanvar nextafter percentile pinv ptp rad2deg segment_min segment_prod
      sinc space_to_depth trapezoid unfold unique vander view vsplit
    tensorflow.keras.ops.image: extract_patches_3d scale_and_translate sobel_edges ssim
    tensorflow.keras.ops.linalg: cholesky_inverse jvp matrix_rank pinv
    tensorflow.keras.ops.nn: adaptive_average_pool adaptive_max_pool depth_to_space fold space_to_depth unfold
    tensorflow.keras.optimizers: MultiOptimizer OptimizerMap ScheduleFreeAdamW
    tensorflow.keras.quantizers: AWQConfig Float8QuantizationConfig GPTQConfig Int4QuantizationConfig Int8QuantizationConfig
      QuantizationConfig abs_max_quantize_grouped_with_zero_point
    tensorflow.optimizers: MultiOptimizer OptimizerMap ScheduleFreeAdamW
    tensorflow.python.keras.keras_parameterized: os
    tensorflow.security.fuzzing.py.annotation_types: Float4e2m1fn
  '2.22':
    keras.config: set_x64_mode x64_mode
    keras.layers: GroupedQueryAttention Mosaic TernaryDense
    keras.losses: SparseCategoricalFocalCrossentropy sparse_categorical_focal_crossentropy
    keras.ops: column_stack copysign cov float_power gammainc grad lgamma matrix_power
    keras.ops.image: reconstruct_patches
    keras.ops.linalg: matrix_power
    keras.quantizers: QuantizationReport TernaryQuantizationConfig pack_int2 pack_ternary unpack_int2 unpack_ternary
    tensorflow: _path
    tensorflow.compat.v1.keras.layers: GroupedQueryAttention Mosaic TernaryDense
    tensorflow.compat.v1.keras.losses: SparseCategoricalFocalCrossentropy sparse_categorical_focal_crossentropy
    tensorflow.compat.v1.tpu.experimental.embedding: PositionalWeightedCombiner
    tensorflow.dtensor.python.accelerator_util: os
    tensorflow.keras.config: set_x64_mode x64_mode
    tensorflow.keras.layers: GroupedQueryAttention Mosaic TernaryDense
    tensorflow.keras.losses: SparseCategoricalFocalCrossentropy sparse_categorical_focal_crossentropy
    tensorflow.keras.ops: column_stack copysign cov float_power gammainc grad lgamma matrix_power
    tensorflow.keras.ops.image: reconstruct_patches
    tensorflow.keras.ops.linalg: matrix_power
    tensorflow.keras.quantizers: QuantizationReport TernaryQuantizationConfig pack_int2 pack_ternary unpack_int2 unpack_ternary
    tensorflow.losses: SparseCategoricalFocalCrossentropy sparse_categorical_focal_crossentropy
    tensorflow.tpu.experimental.embedding: PositionalWeightedCombiner
  '2.3':
    tensorflow.python.keras.backend: deprecated
    tensorflow.python.keras.distribute.worker_training_state: multi_worker_util
    tensorflow.python.keras.engine.base_layer: sharded_variable
    tensorflow.python.keras.engine.base_layer_utils: control_flow_util_v2
    tensorflow.python.keras.engine.functional: _deserialize_keras_tensors composite_tensor
    tensorflow.python.keras.engine.input_layer: composite_tensor
    tensorflow.python.keras.engine.node: _serialize_keras_tensor logging serialization
    tensorflow.python.keras.engine.training_utils: ragged_tensor
    tensorflow.python.keras.feature_column.dense_features: ops serialization
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_impl: deprecated
    tensorflow.python.keras.layers.preprocessing.category_crossing: Layer
    tensorflow.python.keras.legacy_tf_layers.base: deprecation
    tensorflow.python.keras.legacy_tf_layers.convolutional: deprecation
    tensorflow.python.keras.legacy_tf_layers.core: deprecation
    tensorflow.python.keras.legacy_tf_layers.normalization: deprecation
    tensorflow.python.keras.legacy_tf_layers.pooling: deprecation
    tensorflow.python.keras.mixed_precision.experimental.autocast_variable: core ps_distribute_values
    tensorflow.python.keras.mixed_precision.experimental.loss_scale_optimizer: FakeOptimizerForRestoration _DelegatingTrackableMixin
      _multiply_gradient dtypes mixed_precision ops tpu_strategy trackable
    tensorflow.python.keras.preprocessing.image_dataset: WHITELIST_FORMATS
    tensorflow.python.keras.saving.saved_model.save_impl: ops
    tensorflow.python.keras.utils.data_utils: deprecation
  2.3-2.10:
    tensorflow.python.keras.backend: tracking_util
  2.3-2.11:
    tensorflow.compat.v1.config.experimental: disable_mlir_graph_optimization enable_mlir_graph_optimization
    tensorflow.config.experimental: disable_mlir_graph_optimization enable_mlir_graph_optimization
    tensorflow.python.keras.protobuf.projector_config_pb2: _b _message _reflection sys
  2.3-2.12:
    tensorflow.compat.v1.keras.applications.efficientnet: _module_wrapper _sys
    tensorflow.compat.v1.keras.callbacks: experimental
    tensorflow.keras.applications.efficientnet: _sys
    tensorflow.keras.callbacks.experimental: _sys
    tensorflow.python.keras.layers.recurrent_v2: _FUNCTION_API_NAME_ATTRIBUTE _FUNCTION_DEVICE_ATTRIBUTE _read_variable_value
    tensorflow.python.keras.layers.serialization: cudnn_recurrent
    tensorflow.python.keras.legacy_tf_layers.base: tf_export
    tensorflow.python.keras.legacy_tf_layers.convolutional: tf_export
    tensorflow.python.keras.legacy_tf_layers.core: tf_export
    tensorflow.python.keras.legacy_tf_layers.pooling: tf_export
    tensorflow.python.keras.optimizer_v2.legacy_learning_rate_decay: ops
  2.3-2.13:
    tensorflow.python.keras.backend: tensor_spec
    tensorflow.python.keras.engine.base_layer_utils: keras_export
    tensorflow.python.keras.engine.data_adapter: keras_export
    tensorflow.python.keras.engine.keras_tensor: ops
    tensorflow.python.keras.initializers.initializers_v1: keras_export
    tensorflow.python.keras.initializers.initializers_v2: keras_export
    tensorflow.python.training.saving: checkpoint_options
  2.3-2.15:
    keras.backend: random_bernoulli
    tensorflow.compat.v1.keras.layers: disable_v2_dtype_behavior enable_v2_dtype_behavior
    tensorflow.compat.v1.keras.layers.experimental: EinsumDense RandomFourierFeatures
    tensorflow.compat.v1.keras.losses: kl_divergence log_cosh
    tensorflow.compat.v1.keras.metrics: kl_divergence
    tensorflow.keras.callbacks: experimental
    tensorflow.keras.layers.experimental: EinsumDense RandomFourierFeatures
    tensorflow.keras.layers.experimental.preprocessing: CategoryEncoding Discretization Hashing IntegerLookup RandomZoom StringLookup
    tensorflow.keras.losses: kl_divergence log_cosh
    tensorflow.keras.metrics: kl_divergence
    tensorflow.losses: kl_divergence log_cosh
    tensorflow.metrics: kl_divergence
  2.3-2.22:
    keras.initializers: HeNormal HeUniform LecunNormal LecunUniform variance_scaling
    keras.layers: Conv1DTranspose
    keras.losses: huber kl_divergence log_cosh
    keras.regularizers: L1 L2
    tensorflow: _tf2 tensor_scatter_nd_max tensor_scatter_nd_min type_spec_from_value
    tensorflow.compat.v1.config.experimental: get_device_details
    tensorflow.compat.v1.config: functions_run_eagerly run_functions_eagerly
    tensorflow.compat.v1.data: INFINITE_CARDINALITY UNKNOWN_CARDINALITY
    tensorflow.compat.v1.data.experimental: service snapshot
    tensorflow.compat.v1.experimental: Optional
    tensorflow.compat.v1.io: encode_png
    tensorflow.compat.v1.keras.applications: EfficientNetB0 EfficientNetB1 EfficientNetB2 EfficientNetB3 EfficientNetB4 EfficientNetB5
      EfficientNetB6 EfficientNetB7 efficientnet
    tensorflow.compat.v1.keras.backend: random_bernoulli
    tensorflow.compat.v1.keras.callbacks: CallbackList
    tensorflow.compat.v1.keras.layers: Conv1DTranspose Convolution1DTranspose
    tensorflow.compat.v1.keras.regularizers: L1 L2
    tensorflow.compat.v1.lite.constants: INT16
    tensorflow.compat.v1.math.special: bessel_i0 bessel_i0e bessel_i1 bessel_i1e bessel_j0 bessel_j1 bessel_k0 bessel_k0e
      bessel_k1 bessel_k1e bessel_y0 bessel_y1
    tensorflow.compat.v1.ragged: cross cross_hashed
    tensorflow.compat.v1.random.experimental: stateless_fold_in stateless_split
    tensorflow.compat.v1.random: stateless_parameterized_truncated_normal
    tensorflow.compat.v1.sparse: bincount
    tensorflow.compat.v1.sysconfig: get_build_info
    tensorflow.compat.v1: tensor_scatter_nd_max tensor_scatter_nd_min type_spec_from_value
    tensorflow.compat.v1.tpu.experimental: TPUSystemMetadata Topology embedding
    tensorflow.compat.v1.train: CheckpointOptions
    tensorflow.config.experimental: get_device_details
    tensorflow.config: functions_run_eagerly run_functions_eagerly
    tensorflow.data: INFINITE_CARDINALITY IteratorSpec UNKNOWN_CARDINALITY
    tensorflow.data.experimental: load save service snapshot
    tensorflow.distribute: DistributedDataset DistributedIterator InputOptions TPUStrategy
    tensorflow.experimental: Optional
    tensorflow.initializers: HeNormal HeUniform LecunNormal LecunUniform
    tensorflow.io: encode_png
    tensorflow.keras.applications: EfficientNetB0 EfficientNetB1 EfficientNetB2 EfficientNetB3 EfficientNetB4 EfficientNetB5
      EfficientNetB6 EfficientNetB7 efficientnet
    tensorflow.keras.backend: random_bernoulli
    tensorflow.keras.callbacks: CallbackList
    tensorflow.keras.initializers: HeNormal HeUniform LecunNormal LecunUniform variance_scaling
    tensorflow.keras.layers: Conv1DTranspose Convolution1DTranspose
    tensorflow.keras.losses: huber
    tensorflow.keras.preprocessing.image: smart_resize
    tensorflow.keras.preprocessing: image_dataset_from_directory text_dataset_from_directory timeseries_dataset_from_array
    tensorflow.keras.regularizers: L1 L2
    tensorflow.keras.utils: pack_x_y_sample_weight unpack_x_y_sample_weight
    tensorflow.linalg: banded_triangular_solve
    tensorflow.losses: huber
    tensorflow.math.special: bessel_i0 bessel_i0e bessel_i1 bessel_i1e bessel_j0 bessel_j1 bessel_k0 bessel_k0e bessel_k1
      bessel_k1e bessel_y0 bessel_y1
    tensorflow.profiler.experimental: ProfilerOptions Trace
    tensorflow.python.autograph.converters: functions variables
    tensorflow.python.autograph.operators: conditional_expressions variables
    tensorflow.python.autograph.pyct: cache naming transpiler
    tensorflow.python.autograph.pyct.static_analysis: reaching_fndefs
    tensorflow.python.data.experimental.ops: compression_ops data_service_ops io
    tensorflow.python.data.experimental: service
    tensorflow.python.distribute.cluster_resolver: tpu
    tensorflow.python.distribute: distribute_utils mirrored_run packed_distributed_variable ps_values values_util
    tensorflow.python.framework: memory_checker python_memory_checker
    tensorflow.python.keras.activations: dispatch
    tensorflow.python.keras.backend: deprecated_internal_learning_phase_scope deprecated_internal_set_learning_phase dispatch
      keras_tensor random_bernoulli
    tensorflow.python.keras.backend_config: dispatch
    tensorflow.python.keras.callbacks: BackupAndRestore checkpoint_options_lib collective_all_reduce_strategy mirrored_strategy
      path_to_string save_options_lib version_utils worker_training_state
    tensorflow.python.keras: combinations legacy_tf_layers protobuf
    tensorflow.python.keras.constraints: doc_controls
    tensorflow.python.keras.distribute: worker_training_state
    tensorflow.python.keras.engine.base_layer: _AUTOCAST_TYPES _convert_numpy_or_python_types _in_functional_construction_mode
      copy keras_tensor tf2
    tensorflow.python.keras.engine.base_layer_utils: CallContextManager functools no_ragged_support ragged_tensor sparse_tensor
    tensorflow.python.keras.engine.compile_utils: get_mask
    tensorflow.python.keras.engine.data_adapter: _is_distributed_dataset input_lib
    tensorflow.python.keras.engine: functional keras_tensor
    tensorflow.python.keras.engine.input_layer: keras_tensor tensor_spec
    tensorflow.python.keras.engine.node: KerasHistory _CONSTANT_VALUE collections copy is_keras_tensor json np tensor_util
      tf_utils
    tensorflow.python.keras.engine.sequential: clear_previously_created_nodes functional ops relax_input_shape tensor_util
      tf2 track_nodes_created_by_last_call
    tensorflow.python.keras.engine.training: _disallow_inside_tf_function _is_scalar _minimum_control_deps ask_to_proceed_with_overwrite
      backend base_layer base_layer_utils checkpoint_management directives doc_controls errors errors_impl func_graph generic_utils
      h5py hdf5_format inject_functional_model_class is_functional_model_init_params itertools layer_utils os path_to_string
      py_checkpoint_reader save summary_ops_v2 trace trackable_utils variables write_scalar_summaries
    tensorflow.python.keras.engine.training_v1: base_layer parameter_server_strategy
    tensorflow.python.keras.initializers: HeNormal HeNormalV2 HeUniform HeUniformV2 LOCAL LecunNormal LecunNormalV2 LecunUniform
      LecunUniformV2 generic_utils glorot_normalV2 glorot_uniformV2 init_ops initializers_v1 initializers_v2 inspect populate_deserializable_objects
      threading variance_scaling
    tensorflow.python.keras.layers: Conv1DTranspose VersionAwareLayers legacy_rnn
    tensorflow.python.keras.layers.convolutional: Conv1DTranspose functools
    tensorflow.python.keras.layers.core: KerasOpDispatcher TFOpLambda dispatch functools get_canonical_name_for_symbol get_symbol_from_name
      keras_tensor operator tf_decorator
    tensorflow.python.keras.layers.merge: base_layer_utils
    tensorflow.python.keras.layers.rnn_cell_wrapper_v2: tf_inspect
    tensorflow.python.keras.layers.serialization: ALL_MODULES ALL_V2_MODULES LOCAL advanced_activations base_layer convolutional
      convolutional_recurrent core dense_attention embeddings input_layer input_spec inspect merge pooling populate_deserializable_objects
      rnn_cell_wrapper_v2 threading
    tensorflow.python.keras.losses: ag_ctx autograph dispatch huber kl_divergence log_cosh
    tensorflow.python.keras.metrics: ag_ctx autograph dispatch
    tensorflow.python.keras.models: Functional functional
    tensorflow.python.keras.optimizer_v2.adam: NonFusedAdam def_function
    tensorflow.python.keras.optimizer_v2: legacy_learning_rate_decay
    tensorflow.python.keras.optimizer_v2.optimizer_v2: contextlib
    tensorflow.python.keras.regularizers: L1 L2 _check_penalty_number backend math
    tensorflow.python.keras.saving.save: path_to_string
    tensorflow.python.keras.saving.saved_model.load: _unable_to_call_layer_due_to_serialization_issue functional_lib
    tensorflow.python.keras.saving.saved_model.model_serialization: layer_serialization
    tensorflow.python.keras.saving.saved_model.network_serialization: model_serialization
    tensorflow.python.keras.saving.saved_model.save_impl: version_utils
    tensorflow.python.keras.saving.saving_utils: try_build_compiled_arguments version_utils
    tensorflow.python.keras.utils.data_utils: path_to_string
    tensorflow.python.keras.utils.generic_utils: populate_dict_with_module_objects
    tensorflow.python.keras.utils.io_utils: os path_to_string
    tensorflow.python.keras.utils.losses_utils: keras_tensor
    tensorflow.python.keras.utils.tf_utils: _astuple get_shapes
    tensorflow.python.keras.utils.version_utils: TensorBoardVersionSelector callbacks callbacks_v1 context is_v1_layer_or_model
      should_use_v2
    tensorflow.python.keras.utils.vis_utils: path_to_string
    tensorflow.python.ops: bincount_ops gen_count_ops numpy_ops
    tensorflow.python.ops.ragged: ragged_ops row_partition
    tensorflow.python.profiler: trace
    tensorflow.python.saved_model: load_options
    tensorflow.python.tpu: tpu_embedding_v2 tpu_embedding_v2_utils
    tensorflow.python: types
    tensorflow.ragged: cross cross_hashed
    tensorflow.random.experimental: stateless_fold_in stateless_split
    tensorflow.random: stateless_parameterized_truncated_normal
    tensorflow.saved_model: LoadOptions
    tensorflow.sparse: bincount
    tensorflow.summary: should_record_summaries
    tensorflow.sysconfig: get_build_info
    tensorflow.tpu.experimental: TPUSystemMetadata Topology embedding
    tensorflow.train: CheckpointOptions
  2.3-2.4:
    keras.objectives: huber kl_divergence log_cosh
    tensorflow.python.keras: absolute_import division print_function
    tensorflow.python.keras.backend: eval_in_eager_or_function
    tensorflow.python.keras.combinations: KerasTensorCombination absolute_import division keras_tensor_combinations print_function
    tensorflow.python.keras.distribute.worker_training_state: K absolute_import division print_function
    tensorflow.python.keras.engine.functional: absolute_import division keras_tensor print_function zip
    tensorflow.python.keras.engine.keras_tensor: _KERAS_TENSORS_ENABLED absolute_import disable_keras_tensors division enable_keras_tensors
      keras_tensors_enabled print_function
    tensorflow.python.keras.engine.node: keras_tensor
    tensorflow.python.keras.engine.training: _is_hdf5_filepath six
    tensorflow.python.keras.engine.training_v1: core
    tensorflow.python.keras.initializers.initializers_v1: absolute_import division print_function
    tensorflow.python.keras.initializers.initializers_v2: absolute_import division init_ops_v2 print_function
    tensorflow.python.keras.layers: CategoryEncodingV1 CategoryEncodingV2 IntegerLookupV1 IntegerLookupV2 StringLookupV1 StringLookupV2
      ops
    tensorflow.python.keras.layers.convolutional: six
    tensorflow.python.keras.layers.core: core_ops gen_array_ops
    tensorflow.python.keras.layers.einsum_dense: absolute_import division print_function
    tensorflow.python.keras.layers.embeddings: sharded_variable
    tensorflow.python.keras.layers.normalization: control_flow_ops enclosing_xla_context
    tensorflow.python.keras.layers.preprocessing.category_crossing: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.category_encoding: InputSpec K TFIDF _CategoryEncodingAccumulator _CategoryEncodingCombiner
      _IDF_NAME _NUM_ELEMENTS_NAME absolute_import collections compat division init_ops json numbers print_function ragged_tensor
    tensorflow.python.keras.layers.preprocessing: category_encoding_v1 integer_lookup_v1 string_lookup_v1
    tensorflow.python.keras.layers.preprocessing.hashing: gen_sparse_ops sparse_ops tensor_shape
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: _RandomGenerator variables
    tensorflow.python.keras.layers.preprocessing.integer_lookup: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.string_lookup: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.table_utils: K absolute_import assert_same_type convert_to_ndarray division
      dtypes print_function validate_vocabulary_is_unique
    tensorflow.python.keras.layers.preprocessing.text_vectorization: category_encoding
    tensorflow.python.keras.layers.preprocessing.text_vectorization_v1: category_encoding_v1 string_lookup_v1
    tensorflow.python.keras.layers.recurrent: collections_abc
    tensorflow.python.keras.layers.serialization: category_encoding_v1 preprocessing_integer_lookup preprocessing_integer_lookup_v1
      preprocessing_normalization_v1 preprocessing_string_lookup preprocessing_string_lookup_v1 preprocessing_text_vectorization
      preprocessing_text_vectorization_v1
    tensorflow.python.keras.legacy_tf_layers.base: function_utils
    tensorflow.python.keras.optimizer_v2.legacy_learning_rate_decay: absolute_import division print_function
    tensorflow.python.keras.preprocessing.dataset_utils: absolute_import division print_function
    tensorflow.python.keras.preprocessing.image_dataset: absolute_import division path_to_image print_function
    tensorflow.python.keras.preprocessing.text_dataset: absolute_import division print_function
    tensorflow.python.keras.preprocessing.timeseries: absolute_import division print_function
  2.3-2.4 2.13-2.15:
    keras.callbacks: experimental
    keras.layers.experimental: EinsumDense RandomFourierFeatures
    keras.layers.experimental.preprocessing: CategoryEncoding Discretization Hashing IntegerLookup RandomZoom StringLookup
  2.3-2.4 2.13-2.22:
    keras.metrics: kl_divergence
    keras.preprocessing: image_dataset_from_directory text_dataset_from_directory timeseries_dataset_from_array
    keras.utils: pack_x_y_sample_weight unpack_x_y_sample_weight
    tensorflow.python.keras.callbacks: distribute_lib
  2.3-2.4 2.6-2.7:
    tensorflow.python.keras.layers.preprocessing.category_encoding: sparse_ops
  2.3-2.4 2.9-2.22:
    keras.layers: Convolution1DTranspose
  2.3-2.5:
    tensorflow.compat.v1.lookup.experimental: DatasetInitializer
    tensorflow.lookup.experimental: DatasetInitializer
    tensorflow.python.keras.engine.training: data_structures
    tensorflow.python.keras.layers.preprocessing.category_encoding: BINARY
    tensorflow.python.keras.layers.serialization: normalization_v2
    tensorflow.python.keras.legacy_tf_layers.normalization: keras_normalization
    tensorflow.python.keras.saving.saving_utils: collections_abc
    tensorflow.python.keras.utils.io_utils: _path_to_string sys
  2.3-2.6:
    tensorflow.python.keras.layers.preprocessing.category_encoding: base_preprocessing_layer
  2.3-2.7:
    tensorflow.keras.layers.experimental.preprocessing: CategoryCrossing
    tensorflow.python.keras.api._v1.keras.applications: efficientnet
    tensorflow.python.keras.api._v1.keras.callbacks: experimental
    tensorflow.python.keras.api._v2.keras.applications: efficientnet
    tensorflow.python.keras.api._v2.keras.callbacks: experimental
    tensorflow.python.keras.api.keras.applications: efficientnet
    tensorflow.python.keras.api.keras.callbacks: experimental
    tensorflow.python.keras.applications.densenet: VersionAwareLayers file_io
    tensorflow.python.keras.applications.efficientnet: BASE_DOCSTRING VersionAwareLayers file_io
    tensorflow.python.keras.applications.imagenet_utils: PREPROCESS_INPUT_DEFAULT_ERROR_DOC PREPROCESS_INPUT_ERROR_DOC
    tensorflow.python.keras.applications.inception_resnet_v2: VersionAwareLayers file_io
    tensorflow.python.keras.applications.inception_v3: VersionAwareLayers file_io
    tensorflow.python.keras.applications.mobilenet: VersionAwareLayers file_io
    tensorflow.python.keras.applications.mobilenet_v2: VersionAwareLayers file_io
    tensorflow.python.keras.applications.nasnet: VersionAwareLayers file_io
    tensorflow.python.keras.applications.resnet: VersionAwareLayers file_io
    tensorflow.python.keras.applications.vgg16: VersionAwareLayers file_io
    tensorflow.python.keras.applications.vgg19: VersionAwareLayers file_io
    tensorflow.python.keras.applications.xception: VersionAwareLayers file_io
    tensorflow.python.keras: feature_column
    tensorflow.python.keras.layers: CategoryCrossing CategoryEncoding Discretization Hashing IntegerLookup StringLookup
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_impl: absolute_import division print_function
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_wrapper_impl: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing: category_crossing category_encoding integer_lookup string_lookup table_utils
    tensorflow.python.keras.layers.preprocessing.discretization: keras_export sparse_tensor
    tensorflow.python.keras.layers.preprocessing.hashing: _DEFAULT_SALT_KEY keras_export np ops tensor_util
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: H_AXIS W_AXIS check_fill_mode_and_interpolation
    tensorflow.python.keras.layers.preprocessing.index_lookup: table_utils
    tensorflow.python.keras.layers.preprocessing.normalization: ops tensor_shape
    tensorflow.python.keras.layers.preprocessing.text_vectorization: string_lookup
    tensorflow.python.keras.layers.serialization: category_crossing category_encoding discretization hashing image_preprocessing
      preprocessing_normalization wrappers
    tensorflow.python.keras.legacy_tf_layers.base: absolute_import division print_function
    tensorflow.python.keras.legacy_tf_layers.convolutional: absolute_import division print_function
    tensorflow.python.keras.legacy_tf_layers.core: absolute_import division print_function
    tensorflow.python.keras.legacy_tf_layers: normalization
    tensorflow.python.keras.legacy_tf_layers.pooling: absolute_import division print_function
    tensorflow.python.keras.preprocessing: dataset_utils image_dataset text_dataset timeseries
    tensorflow.python.keras.preprocessing.image: DataFrameIterator array_ops image_dataset_from_directory image_ops math_ops
      np ops smart_resize tf_logging
    tensorflow.python.keras.preprocessing.text: text_dataset_from_directory
  2.3-2.8 2.13-2.22:
    keras.preprocessing.image: smart_resize
  2.3-2.9:
    tensorflow.python.keras.layers: EinsumDense einsum_dense
    tensorflow.python.keras.layers.kernelized: keras_export
    tensorflow.python.keras.layers.serialization: einsum_dense local noise
  '2.4':
    tensorflow.python.keras.applications.mobilenet_v3: absolute_import division print_function
    tensorflow.python.keras.benchmarks.benchmark_util: absolute_import division print_function
    tensorflow.python.keras.benchmarks.distribution_util: absolute_import division print_function
    tensorflow.python.keras.benchmarks.saved_model_benchmarks.saved_model_benchmark_util: googletest
    tensorflow.python.keras.distribute.distributed_training_utils_v1: K absolute_import division print_function ragged_concat_ops
    tensorflow.python.keras.distribute.model_collection_base: absolute_import division print_function
    tensorflow.python.keras.distribute.model_combinations: absolute_import division print_function
    tensorflow.python.keras.distribute.optimizer_combinations: absolute_import division print_function
    tensorflow.python.keras.distribute.simple_models: absolute_import division print_function
    tensorflow.python.keras.engine.base_preprocessing_layer: _kpl_gauge six training_generator_v1
    tensorflow.python.keras.engine.training: AutoShardPolicy
    tensorflow.python.keras.engine.training_arrays_v1: K absolute_import division print_function
    tensorflow.python.keras.engine.training_distributed_v1: K absolute_import dist_utils_v2 division print_function
    tensorflow.python.keras.engine.training_eager_v1: absolute_import division print_function
    tensorflow.python.keras.engine.training_generator_v1: absolute_import division print_function
    tensorflow.python.keras.engine.training_utils_v1: AutoShardPolicy K absolute_import collections_abc composite_tensor_utils
      division print_function six zip
    tensorflow.python.keras.layers.local: sparse_ops
    tensorflow.python.keras.layers.multi_head_attention: absolute_import division print_function
    tensorflow.python.keras.layers.preprocessing.discretization: boosted_trees_ops
    tensorflow.python.keras.layers.preprocessing.hashing: tf_utils
    tensorflow.python.keras.layers.preprocessing.integer_lookup_v1: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.normalization_v1: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.string_lookup_v1: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.text_vectorization_v1: base_preprocessing_layer
    tensorflow.python.keras.mixed_precision: absolute_import division print_function
    tensorflow.python.keras.mixed_precision.autocast_variable: absolute_import distribute_values division print_function
    tensorflow.python.keras.mixed_precision.device_compatibility_check: absolute_import division print_function
    tensorflow.python.keras.mixed_precision.get_layer_policy: absolute_import division print_function
    tensorflow.python.keras.mixed_precision.loss_scale: absolute_import division print_function six
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: absolute_import division print_function reduce_util
    tensorflow.python.keras.mixed_precision.policy: absolute_import division print_function six
    tensorflow.python.keras.optimizer_v1: K absolute_import division print_function zip
    tensorflow.python.keras.optimizer_v2.utils: absolute_import division print_function
    tensorflow.python.keras.protobuf.saved_metadata_pb2: tensorflow_dot_core_dot_framework_dot_versions__pb2
    tensorflow.python.keras.saving.saved_model.utils: layer_utils
    tensorflow.python.keras.utils.control_flow_util: absolute_import division print_function
    tensorflow.python.keras.utils.tf_contextlib: absolute_import division print_function
    tensorflow.python.keras.utils.tf_inspect: absolute_import division print_function six
    tensorflow.python.saved_model: load_context
  2.4 2.6-2.7:
    tensorflow.python.keras.layers.preprocessing.discretization: gen_math_ops
  2.4-2.10:
    numpy: os
    tensorflow.python.keras.engine.base_layer_utils: keras_deps
  2.4-2.11:
    tensorflow.python.keras.protobuf.saved_metadata_pb2: _b _message _reflection sys
    tensorflow.python.keras.utils.tf_inspect: ArgSpec
  2.4-2.12:
    tensorflow.compat.v1.keras.applications.mobilenet_v3: _module_wrapper _sys
    tensorflow.keras.applications.mobilenet_v3: _sys
    tensorflow.python.keras.distribute.distributed_training_utils_v1: variables
    tensorflow.python.keras.engine.training_arrays_v1: dataset_ops
    tensorflow.python.keras.engine.training_distributed_v1: distribution_strategy_context
    tensorflow.python.keras.engine.training_eager_v1: ops
    tensorflow.python.keras.engine.training_utils_v1: ops
    tensorflow.python.keras.layers.recurrent_v2: _DefunWrapper _use_new_code config has_fully_masked_sequence is_cudnn_supported_inputs
      variables
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: distribution_strategy_context variable_scope
    tensorflow.python.keras.optimizer_v1: distribution_strategy_context
    tensorflow.python.keras.optimizer_v2.utils: distribute_ctx
    tensorflow.python.keras.utils.control_flow_util: control_flow_ops
    tensorflow.python.keras.utils.losses_utils: control_flow_ops
  2.4-2.13:
    numpy: use_hugepage
    tensorflow.python.keras.engine.keras_tensor: tensor_spec
    tensorflow.python.keras.mixed_precision.get_layer_policy: keras_export
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: keras_export
    tensorflow.python.keras.mixed_precision.policy: keras_export
    tensorflow.python.keras.utils.control_flow_util: ops
    tensorflow.python.ops.numpy_ops: np_export
  2.4-2.15:
    tensorflow.compat.v1.keras.metrics: log_cosh
    tensorflow.keras.metrics: log_cosh
    tensorflow.metrics: log_cosh
  2.4-2.17:
    numpy: kernel_version
  2.4-2.22:
    keras.layers: MultiHeadAttention
    keras.metrics: log_cosh
    tensorflow.compat.v1.config.experimental: enable_tensor_float_32_execution get_memory_usage tensor_float_32_execution_enabled
    tensorflow.compat.v1.data: AUTOTUNE
    tensorflow.compat.v1.data.experimental.service: DispatcherConfig WorkerConfig from_dataset_id register_dataset
    tensorflow.compat.v1.distribute.experimental: CommunicationImplementation CommunicationOptions
    tensorflow.compat.v1.experimental: register_filesystem_plugin
    tensorflow.compat.v1.keras.applications: MobileNetV3Large MobileNetV3Small mobilenet_v3
    tensorflow.compat.v1.keras.layers: MultiHeadAttention
    tensorflow.compat.v1.keras.metrics: logcosh
    tensorflow.compat.v1.keras.mixed_precision: LossScaleOptimizer
    tensorflow.compat.v1.math: erfcinv
    tensorflow.compat.v1.mixed_precision: DynamicLossScale FixedLossScale LossScale MixedPrecisionLossScaleOptimizer disable_mixed_precision_graph_rewrite
      enable_mixed_precision_graph_rewrite
    tensorflow.compat.v1.mlir.experimental: convert_function
    tensorflow.compat.v1.nn: silu
    tensorflow.compat.v1.quantization: quantize_and_dequantize_v2
    tensorflow.compat.v1.saved_model.experimental: VariablePolicy
    tensorflow.compat.v1.tpu: XLAOptions
    tensorflow.compat.v1.tpu.experimental.embedding: serving_embedding_lookup
    tensorflow.compat.v1: types
    tensorflow.config.experimental: enable_tensor_float_32_execution get_memory_usage tensor_float_32_execution_enabled
    tensorflow.data: AUTOTUNE
    tensorflow.data.experimental.service: DispatcherConfig WorkerConfig from_dataset_id register_dataset
    tensorflow.distribute: MultiWorkerMirroredStrategy
    tensorflow.distribute.experimental: CommunicationImplementation CommunicationOptions coordinator partitioners
    tensorflow.errors: OperatorNotAllowedInGraphError
    tensorflow.experimental: numpy register_filesystem_plugin
    tensorflow.image: stateless_random_brightness stateless_random_contrast stateless_random_crop stateless_random_flip_left_right
      stateless_random_flip_up_down stateless_random_hue stateless_random_jpeg_quality stateless_random_saturation stateless_sample_distorted_bounding_box
    tensorflow: inside_function types
    tensorflow.keras.activations: gelu
    tensorflow.keras.applications: MobileNetV3Large MobileNetV3Small mobilenet_v3
    tensorflow.keras.layers: MultiHeadAttention
    tensorflow.keras.metrics: logcosh
    tensorflow.keras.mixed_precision: LossScaleOptimizer Policy global_policy set_global_policy
    tensorflow.math: erfcinv
    tensorflow.metrics: logcosh
    tensorflow.mlir.experimental: convert_function
    tensorflow.nn: gelu isotonic_regression silu
    tensorflow.python.autograph.pyct.static_analysis: type_inference
    tensorflow.python.distribute.cluster_resolver: sagemaker_cluster_resolver
    tensorflow.python.distribute: coordinator parallel_device parameter_server_strategy_v2 test_util
    tensorflow.python.framework: tfrt_utils
    tensorflow.python.keras.activations: gelu
    tensorflow.python.keras.backend: OBSERVED_NAMES device_spec doc_controls observe_object_name warnings
    tensorflow.python.keras.callbacks: gfile learning_rate_schedule tpu_strategy
    tensorflow.python.keras.distribute: distributed_training_utils_v1
    tensorflow.python.keras.engine.base_layer: def_function metrics_mod np_arrays warnings
    tensorflow.python.keras.engine.base_layer_utils: has_weights is_split_variable tf_inspect tf_utils
    tensorflow.python.keras.engine.base_layer_v1: warnings
    tensorflow.python.keras.engine.data_adapter: _check_data_cardinality iterator_ops tf_utils
    tensorflow.python.keras.engine.functional: input_spec shape_with_no_batch_size
    tensorflow.python.keras.engine.input_spec: display_shape
    tensorflow.python.keras.engine.keras_tensor: RaggedKerasTensor SparseKerasTensor UserRegisteredSpec UserRegisteredTypeKerasTensor
      _MAX_TENSOR_RANK constant_op dtypes keras_tensor_classes ragged_operators ragged_tensor register_keras_tensor_specialization
      tensor_shape
    tensorflow.python.keras.engine.node: json_utils
    tensorflow.python.keras.engine.sequential: np_arrays warnings
    tensorflow.python.keras.engine.training: _collective_all_reduce_multi_worker _multi_worker_concat collective_all_reduce_strategy
      json_utils optimizer_v1 policy warnings
    tensorflow.python.keras.engine: training_arrays_v1 training_distributed_v1 training_eager_v1 training_generator_v1 training_utils_v1
    tensorflow.python.keras.engine.training_v1: distributed_training_utils_v1 layer_utils optimizer_v1 policy tf_utils training_arrays_v1
      training_distributed_v1 training_eager_v1 training_generator_v1 training_utils_v1 warnings
    tensorflow.python.keras.keras_parameterized: run_with_all_weight_formats
    tensorflow.python.keras.layers.advanced_activations: _large_compatible_negative dtypes
    tensorflow.python.keras.layers.core: ClassMethod InstanceMethod InstanceProperty SlicingOpLambda TFClassMethodDispatcher
      TFSlicingOpDispatcher _delegate_method _delegate_property _dict_to_slice _slice_to_dict control_flow_util ragged_class_method
      ragged_method_name ragged_property ragged_tensor slicing_op sparse_method sparse_property
    tensorflow.python.keras.layers.dense_attention: control_flow_util
    tensorflow.python.keras.layers.embeddings: base_layer_utils
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_impl: backend base_layer_utils tf_config warnings
    tensorflow.python.keras.layers.recurrent: warnings
    tensorflow.python.keras.legacy_tf_layers.base: base_layer_utils warnings
    tensorflow.python.keras.legacy_tf_layers.convolutional: warnings
    tensorflow.python.keras.legacy_tf_layers.core: warnings
    tensorflow.python.keras.legacy_tf_layers.pooling: warnings
    tensorflow.python.keras.losses: context
    tensorflow.python.keras.metrics: keras_tensor log_cosh losses_utils
    tensorflow.python.keras.mixed_precision: autocast_variable device_compatibility_check get_layer_policy loss_scale loss_scale_optimizer
      policy test_util
    tensorflow.python.keras.models: optimizer_v1
    tensorflow.python.keras: optimizer_v1
    tensorflow.python.keras.optimizer_v2.adadelta: gen_training_ops
    tensorflow.python.keras.optimizer_v2.adagrad: gen_training_ops
    tensorflow.python.keras.optimizer_v2.adam: gen_training_ops
    tensorflow.python.keras.optimizer_v2.adamax: gen_training_ops
    tensorflow.python.keras.optimizer_v2.ftrl: gen_training_ops
    tensorflow.python.keras.optimizer_v2.gradient_descent: gen_resource_variable_ops gen_training_ops
    tensorflow.python.keras.optimizer_v2.learning_rate_schedule: nest
    tensorflow.python.keras.optimizer_v2.legacy_learning_rate_decay: nest
    tensorflow.python.keras.optimizer_v2.optimizer_v2: _DEFAULT_VALID_DTYPES gen_resource_variable_ops layer_utils optimizer_utils
    tensorflow.python.keras.optimizer_v2.rmsprop: gen_training_ops
    tensorflow.python.keras.optimizer_v2: utils
    tensorflow.python.keras.protobuf: saved_metadata_pb2
    tensorflow.python.keras.regularizers: _none_to_default
    tensorflow.python.keras.saving.hdf5_format: gfile json_utils optimizer_v1
    tensorflow.python.keras.saving.save: load_context
    tensorflow.python.keras.saving.saved_model.base_serialization: utils
    tensorflow.python.keras.saving.saved_model.json_utils: dtypes get_json_type np wrapt
    tensorflow.python.keras.saving.saved_model.load: _generate_object_paths _read_legacy_metadata data_structures loader_impl
      saved_metadata_pb2 sparse_tensor versions_pb2
    tensorflow.python.keras.saving.saved_model.metric_serialization: generic_utils
    tensorflow.python.keras.saving.saved_model.save_impl: autocast_variable
    tensorflow.python.keras.saving.saved_model.utils: SaveOptionsContext _save_options_context control_flow_util keras_option_scope
      should_save_traces tf_contextlib threading
    tensorflow.python.keras.saving.saved_model_experimental: gfile optimizer_v1 warnings
    tensorflow.python.keras.saving.saving_utils: optimizer_v1
    tensorflow.python.keras.utils: control_flow_util tf_contextlib tf_inspect
    tensorflow.python.keras.utils.generic_utils: LazyLoader importlib
    tensorflow.python.keras.utils.layer_utils: cached_per_instance filter_empty_layer_containers functools weakref
    tensorflow.python.keras.utils.losses_utils: remove_squeezable_dimensions squeeze_or_expand_dimensions
    tensorflow.python.keras.utils.metrics_utils: losses_utils
    tensorflow.python.keras.utils.tf_utils: is_extension_type is_ragged keras_tensor ragged_tensor ragged_tensor_value
    tensorflow.python.keras.utils.version_utils: LazyLoader
    tensorflow.python.ops: gen_map_ops gen_stateless_random_ops_v2 gen_training_ops handle_data_util map_ops
    tensorflow.python.saved_model: save_context
    tensorflow.python.types: doc_typealias
    tensorflow.python.util: keras_deps
    tensorflow.quantization: quantize_and_dequantize_v2
    tensorflow.saved_model.experimental: VariablePolicy
    tensorflow.sparse: map_values
    tensorflow.tpu.experimental.embedding: serving_embedding_lookup
  2.4-2.5:
    tensorflow.python.keras.distribute.distributed_training_utils_v1: dc_context multi_worker_util
    tensorflow.python.keras.layers.embeddings: tf_config
    tensorflow.python.keras.layers.normalization: control_flow_util
    tensorflow.python.keras.layers.normalization_v2: backend
    tensorflow.python.keras.layers.preprocessing.discretization: control_flow_ops
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: PreprocessingLayer
    tensorflow.python.keras.layers.preprocessing.normalization: convert_to_ndarray
    tensorflow.python.keras.mixed_precision.autocast_variable: ps_distribute_values
    tensorflow.python.keras.saving.saved_model.json_utils: collections_abc
  2.4-2.6:
    tensorflow.compat.v1: quantize_and_dequantize_v4
    tensorflow.python.keras.distribute: model_collection_base model_combinations optimizer_combinations simple_models
    tensorflow.python.keras.engine.base_layer: keras_api_gauge keras_layers_gauge keras_models_gauge keras_premade_model_gauge
    tensorflow.python.keras.engine.base_preprocessing_layer: monitoring
    tensorflow.python.keras.engine.data_adapter: keras_data_adapter_gauge monitoring
    tensorflow.python.keras.layers.core: keras_temporary_dropout_rate monitoring
    tensorflow.python.keras.layers.preprocessing.category_crossing: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.hashing: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.integer_lookup: base_preprocessing_layer
    tensorflow.python.keras.layers.preprocessing.string_lookup: base_preprocessing_layer
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: _DelegatingTrackableMixin
    tensorflow.python.keras.mixed_precision.policy: set_policy
    tensorflow.python.keras.optimizer_v2.optimizer_v2: keras_optimizers_gauge monitoring
    tensorflow: quantize_and_dequantize_v4
  2.4-2.7:
    tensorflow.python.keras.api._v1.keras.applications: mobilenet_v3
    tensorflow.python.keras.api._v2.keras.applications: mobilenet_v3
    tensorflow.python.keras.api.keras.applications: mobilenet_v3
    tensorflow.python.keras.applications: mobilenet_v3
    tensorflow.python.keras: benchmarks
    tensorflow.python.keras.feature_column.dense_features: json_utils
    tensorflow.python.keras.layers.preprocessing.category_crossing: tf_utils
    tensorflow.python.keras.layers.preprocessing.category_encoding: control_flow_ops
    tensorflow.python.keras.layers.preprocessing.discretization: base_preprocessing_layer np tf_utils
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: control_flow_util gen_image_ops
    tensorflow.python.keras.layers.preprocessing.normalization: base_preprocessing_layer variables
    tensorflow.python.keras.layers.preprocessing.preprocessing_stage: FunctionalPreprocessingStage _unzip_dataset functional
      nest
    tensorflow.python.keras.layers.preprocessing.table_utils: tf_utils
    tensorflow.python.keras.layers.preprocessing.text_vectorization: base_preprocessing_layer tf_utils
    tensorflow.python.keras.layers.wrappers: context
    tensorflow.python.keras.legacy_tf_layers.normalization: warnings
    tensorflow.python.keras.premade.linear: input_spec tensor_shape
    tensorflow.python.keras.preprocessing.image_dataset: ALLOWLIST_FORMATS
  2.4-2.8:
    tensorflow.python.distribute.parallel_device: saving
  2.4-2.9:
    tensorflow.python.keras.layers: MultiHeadAttention multi_head_attention
    tensorflow.python.keras.layers.local: array_ops math_ops
    tensorflow.python.keras.layers.serialization: multi_head_attention
  '2.5':
    keras.backend: dc_context keras_deps
    keras.distribute.distributed_training_utils_v1: dc_context multi_worker_util
    keras.distribute.optimizer_combinations: strategy_combinations_base
    keras.distribute.sidecar_evaluator: re
    keras.distribute.strategy_combinations: strategy_combinations
    keras.engine.base_layer: execute trackable
    keras.engine.base_layer_utils: StaticTableHandler keras_deps
    keras.engine.base_layer_v1: trackable
    keras.engine.base_preprocessing_layer: trackable
    keras.engine.data_adapter: smart_cond
    keras.engine.functional: trackable
    keras.engine.sequential: trackable
    keras.engine.training: checkpoint_management ds_values trackable trackable_utils yaml
    keras.engine.training_utils_v1: smart_cond
    keras.engine.training_v1: trackable
    keras.keras_parameterized: collections_abc
    keras.layers.core: trackable
    keras.layers.normalization: BatchNormalizationBase LayerNormalization backend control_flow_util get_enclosing_xla_context
      keras_export logging tensor_shape tf
    keras.layers: normalization_v2
    keras.layers.preprocessing.category_encoding: BINARY
    keras.layers.preprocessing.discretization: Combiner _BINS_NAME collections get_bucket_boundaries json
    keras.layers.preprocessing.hashing: _DEFAULT_SALT_KEY
    keras.layers.preprocessing.image_preprocessing: InputSpec PreprocessingLayer
    keras.layers.preprocessing.index_lookup: BINARY TFIDF _IndexLookupAccumulator _IndexLookupCombiner _NullInitializer json
      lookup_ops operator os table_utils
    keras.layers.preprocessing.integer_lookup: table_utils
    keras.layers.preprocessing.normalization: convert_to_ndarray
    keras.layers.preprocessing.string_lookup: table_utils
    keras.layers.preprocessing: table_utils
    keras.layers.preprocessing.text_vectorization: BINARY TFIDF
    keras.layers.recurrent: trackable
    keras.layers.serialization: normalization normalization_v2
    keras.legacy_tf_layers.base: fn_args functools is_bound_method tf_inspect
    keras.legacy_tf_layers.normalization: keras_normalization
    keras.losses: smart_cond
    keras.metrics: tf_inspect
    keras.mixed_precision.autocast_variable: ps_distribute_values
    keras.mixed_precision.loss_scale_optimizer: mixed_precision smart_cond trackable
    keras.mixed_precision.policy: mixed_precision_global_state
    keras.optimizer_v2.optimizer_v2: revived_types trackable
    keras.saving.model_config: yaml
    keras.saving.save: keras_deps
    keras.saving.saved_model.json_utils: collections_abc
    keras.saving.saved_model.load: loader_impl revived_types
    keras.saving.saved_model_experimental: graph_view saved_model_builder
    keras.saving.saving_utils: collections_abc model_input_signature
    keras.saving.utils_v1.mode_keys: collections_abc
    keras.utils.control_flow_util: smart_module
    keras.utils.io_utils: _path_to_string
    keras.utils.object_identity: collections_abc
    tensorflow.python.keras.activations: ELU InputSpec Layer LeakyReLU PReLU ReLU Softmax ThresholdedReLU _large_compatible_negative
      constraints dtypes get_globals initializers regularizers tf_utils
    tensorflow.python.keras.distribute.sidecar_evaluator: re
    tensorflow.python.keras.layers.normalization: backend get_enclosing_xla_context
    tensorflow.python.keras.layers.preprocessing.discretization: Combiner _BINS_NAME collections compat gen_boosted_trees_ops
      get_bucket_boundaries init_ops json
    tensorflow.python.keras.layers.preprocessing.index_lookup: BINARY TFIDF os
    tensorflow.python.keras.layers.preprocessing.table_utils: backend
    tensorflow.python.keras.legacy_tf_layers.base: fn_args functools is_bound_method tf_decorator tf_inspect
    tensorflow.python.keras.metrics: math
    tensorflow.python.keras.saving.utils_v1.mode_keys: collections_abc
    tensorflow.python.keras.utils.object_identity: collections_abc
  2.5-2.10:
    keras.backend: cast_variables_to_tensor
    keras.distribute: sidecar_evaluator
    keras.engine.saving: hdf5_format model_config save saved_model saved_model_experimental saving_utils utils_v1
    keras.feature_column.base_feature_layer: generic_utils
    keras.mixed_precision.policy: generic_utils
    keras.saving: hdf5_format model_config save saved_model saved_model_experimental saving_utils utils_v1
    keras.utils.generic_utils: CustomMaskWarning DisableSharedObjectScope NoopLoadingScope SHARED_OBJECT_DISABLED SHARED_OBJECT_KEY
      SHARED_OBJECT_LOADING SHARED_OBJECT_SAVING SharedObjectConfig SharedObjectLoadingScope SharedObjectSavingScope _GLOBAL_CUSTOM_NAMES
      _LAYER_UNDEFINED_CONFIG_KEY _SKIP_FAILED_SERIALIZATION _shared_object_disabled _shared_object_loading_scope _shared_object_saving_scope
      class_and_config_for_serialized_keras_object get_custom_objects_by_name get_registered_name get_registered_object register_keras_serializable
      serialize_keras_class_and_config skip_failed_serialization tf_contextlib threading validate_config warnings weakref
    tensorflow.python.keras.backend: keras_deps
    tensorflow.python.keras.saving.save: keras_deps
  2.5-2.11:
    keras.engine.training: _detect_save_format _is_readable_tf_checkpoint hdf5_format os save saving_utils
    keras.initializers: initializers_v2
    keras.layers: tf2
    keras.optimizers: adadelta_v2 adagrad_v2 adam_v2 adamax_v2 gradient_descent_v2 nadam_v2 optimizer_v2 rmsprop_v2
    keras.optimizers.ftrl: optimizer_v2
    keras.protobuf.projector_config_pb2: _message _reflection
    keras.protobuf.saved_metadata_pb2: _message _reflection
    keras.protobuf.versions_pb2: _message _reflection
    tensorflow.python.keras.protobuf.versions_pb2: _b _message _reflection sys
  2.5-2.12:
    keras: _keras_api_constants _keras_api_constants_v1 backend_config callbacks_v1 distribute feature_column keras_export
      legacy_tf_layers tf2
    keras.activations: _TF_ACTIVATIONS_V2 backend keras_export tf
    keras.applications.densenet: BASE_WEIGHTS_PATH DOC VersionAwareLayers backend data_utils keras_export layer_utils layers
      tf training
    keras.applications.efficientnet: BASE_DOCSTRING BASE_WEIGHTS_PATH CONV_KERNEL_INITIALIZER DEFAULT_BLOCKS_ARGS DENSE_KERNEL_INITIALIZER
      EfficientNet VersionAwareLayers WEIGHTS_HASHES backend block copy data_utils imagenet_utils keras_export layer_utils
      layers math tf training
    keras.applications.imagenet_utils: PREPROCESS_INPUT_DEFAULT_ERROR_DOC PREPROCESS_INPUT_DOC PREPROCESS_INPUT_ERROR_DOC
      PREPROCESS_INPUT_MODE_DOC PREPROCESS_INPUT_RET_DOC_CAFFE PREPROCESS_INPUT_RET_DOC_TF PREPROCESS_INPUT_RET_DOC_TORCH
      activations backend correct_pad data_utils keras_export obtain_input_shape validate_activation
    keras.applications.inception_resnet_v2: VersionAwareLayers backend data_utils keras_export layer_utils layers tf training
    keras.applications.inception_v3: VersionAwareLayers backend data_utils keras_export layer_utils tf training
    keras.applications.mobilenet: VersionAwareLayers backend data_utils keras_export layer_utils layers logging tf training
    keras.applications.mobilenet_v2: BASE_WEIGHT_PATH VersionAwareLayers _inverted_res_block _make_divisible backend data_utils
      imagenet_utils keras_export layer_utils layers logging tf training
    keras.applications.mobilenet_v3: BASE_DOCSTRING BASE_WEIGHT_PATH MobileNetV3 MobileNetV3Large MobileNetV3Small VersionAwareLayers
      WEIGHTS_HASHES _depth _inverted_res_block _se_block backend data_utils hard_sigmoid hard_swish imagenet_utils keras_export
      layer_utils layers logging models relu tf
    keras.applications.nasnet: BASE_WEIGHTS_PATH VersionAwareLayers backend data_utils imagenet_utils keras_export layer_utils
      layers logging tf training
    keras.applications.resnet: BASE_WEIGHTS_PATH DOC ResNet VersionAwareLayers WEIGHTS_HASHES backend block1 block2 block3
      data_utils imagenet_utils keras_export layer_utils layers stack1 stack2 stack3 tf training
    keras.applications.resnet_v2: DOC imagenet_utils keras_export resnet
    keras.applications.vgg16: VersionAwareLayers backend data_utils imagenet_utils keras_export layers tf training
    keras.applications.vgg19: VersionAwareLayers backend data_utils imagenet_utils keras_export layers tf training
    keras.applications.xception: VersionAwareLayers backend data_utils keras_export layer_utils tf training
    keras.backend: ContextValueCache GraphExecutionFunction OBSERVED_NAMES PER_GRAPH_OBJECT_NAME_UIDS _CURRENT_SCRATCH_GRAPH
      _DUMMY_EAGER_GRAPH _DummyEagerGraph _GRAPH _GRAPH_LEARNING_PHASES _GRAPH_TF_OPTIMIZERS _GRAPH_VARIABLES _LOCAL_DEVICES
      _MANUAL_VAR_INIT _SESSION _TfDeviceCaptureOp _VALUE_SET_CODE_STRING _as_graph_element _assert_same_graph _broadcast_normalize_batch_in_training
      _constant_to_tensor _current_graph _default_learning_phase _epsilon _floatx _fused_normalize_batch_in_training _get_available_gpus
      _get_current_tf_device _get_session _get_variables _has_nchw_support _image_data_format _initialize_variables _is_current_explicit_device
      _is_symbolic_tensor _is_tpu_strategy_class _mark_func_graph_as_unsaveable _preprocess_conv1d_input _preprocess_conv2d_input
      _preprocess_conv3d_input _preprocess_padding _regular_normalize_batch_in_training _scratch_graph _to_tensor _v1_name_scope
      backend_config collections config_pb2 configure_and_create_distributed_session control_flow_util convert_inputs_if_ragged
      dc deprecated_internal_learning_phase_scope deprecated_internal_set_learning_phase doc_controls dtype_numpy eager_learning_phase_scope
      fh get_config get_default_graph_uid_map get_default_session_config get_graph global_learning_phase_is_set is_tpu_strategy
      itertools keras_export keras_tensor local_conv logging maybe_convert_to_ragged object_identity observe_object_name py_any
      symbolic_learning_phase tf_contextlib tf_inspect threading track_tf_optimizer track_variable unique_object_name warnings
      weakref
    keras.callbacks: ModeKeys Sequence _is_generator_like backend collections configure_callbacks copy distributed_file_utils
      doc_controls generic_utils keras_export keras_model_summary learning_rate_schedule logging make_logs re set_callback_parameters
      sys tf tf_utils version_utils worker_training_state
    keras.constraints: backend doc_controls keras_export tf
    keras.datasets.boston_housing: keras_export
    keras.datasets.cifar10: backend keras_export
    keras.datasets.cifar100: backend keras_export
    keras.datasets.fashion_mnist: keras_export
    keras.datasets.imdb: keras_export logging
    keras.datasets.mnist: keras_export
    keras.datasets.reuters: keras_export logging
    keras.engine.base_layer: AddLoss AddMetric TensorFlowOpLayer _AUTOCAST_TYPES _TF_OP_LAYER_NAME_PREFIX _convert_numpy_or_python_types
      _in_functional_construction_mode autocast_variable backend base_layer_utils collections constraints doc_controls functools
      generic_utils get_canonical_name_for_symbol input_spec is_tensor_or_tensor_list itertools json_format keras_api_gauge
      keras_export keras_layers_gauge keras_models_gauge keras_premade_model_gauge keras_tensor layer_serialization layer_utils
      loss_scale_optimizer metrics_mod node_module np object_identity policy regularizers tf tf_inspect tf_logging tf_utils
      to_snake_case version_utils warnings weakref
    keras.engine: base_layer_utils base_layer_v1 base_preprocessing_layer compile_utils data_adapter functional input_spec
      keras_tensor node partial_batch_padding_handler training_arrays_v1 training_distributed_v1 training_eager_v1 training_generator_v1
      training_utils_v1 training_v1
    keras.engine.input_layer: _assert_other_arg_none backend base_layer distributed_training_utils keras_export keras_tensor
      layer_serialization node_module tf tf_utils
    keras.engine.sequential: SINGLE_LAYER_OUTPUT_ERROR_MSG _get_shape_tuple base_layer clear_previously_created_nodes functional
      generic_utils input_layer keras_export layer_utils logging model_serialization relax_input_shape tf tf_inspect tf_utils
      track_nodes_created_by_last_call training_utils
    keras.engine.training: ModeKeys _collective_all_reduce_multi_worker _disallow_inside_tf_function _is_scalar _is_tpu_multi_host
      _minimum_control_deps _multi_worker_concat _tpu_multi_host_concat backend base_layer base_layer_utils callbacks_module
      compile_utils concat context data_adapter disable_multi_worker doc_controls flatten_metrics_in_order generic_utils h5py
      inject_functional_model_class is_functional_model_init_params itertools json json_utils keras_export layer_utils logging
      lso model_serialization optimizer_v1 reduce_per_replica tf tf_utils version_utils
    keras.engine.training_utils: RespectCompiledTrainableState handle_partial_sample_weights list_to_tuple slice_arrays tf
    keras.estimator: _model_to_estimator_usage_gauge keras_export model_to_estimator_v2 tf
    keras.initializers: ConstantV2 GlorotNormalV2 GlorotUniformV2 HeNormalV2 HeUniformV2 IdentityV2 LOCAL LecunNormalV2 LecunUniformV2
      OnesV2 OrthogonalV2 RandomNormalV2 RandomUniformV2 TruncatedNormalV2 VarianceScalingV2 ZerosV2 generic_utils glorot_normalV2
      glorot_uniformV2 he_normalV2 he_uniformV2 init_ops initializer initializers_v1 inspect keras_export lecun_normalV2 lecun_uniformV2
      populate_deserializable_objects tf tf2 threading
    keras.layers: BatchNormalizationV1 BatchNormalizationV2 DeviceWrapper DropoutWrapper GRUCellV1 GRUCellV2 GRUV1 GRUV2 LSTMCellV1
      LSTMCellV2 LSTMV1 LSTMV2 PreprocessingLayer RandomFourierFeatures ResidualWrapper SyncBatchNormalization VersionAwareLayers
      kernelized preprocessing serialization tf
    keras.layers.convolutional: Conv1DTranspose Convolution3DTranspose
    keras.layers.core: ClassMethod InstanceMethod InstanceProperty SlicingOpLambda TFOpLambda _delegate_method _delegate_property
    keras.losses: BCE LABEL_DTYPES_FOR_LOSSES _ragged_tensor_apply_loss _ragged_tensor_binary_crossentropy _ragged_tensor_categorical_crossentropy
      _ragged_tensor_mae _ragged_tensor_mape _ragged_tensor_mse _ragged_tensor_msle backend bce dispatch doc_controls functools
      keras_export ragged_map_ops ragged_util tf tf_utils
    keras.metrics: ACC BCE SumOverBatchSize SumOverBatchSizeMetricWrapper acc bce keras_export
    keras.mixed_precision: autocast_variable device_compatibility_check loss_scale_optimizer policy
    keras.models: Functional _clone_layer _clone_layers_and_model_config clone_and_build_model share_weights
    keras.optimizers: backend ftrl keras_export
    keras.preprocessing.image: data_utils keras_export
    keras.preprocessing.sequence: data_utils keras_export
    keras.preprocessing.text: keras_export
    keras.regularizers: _check_penalty_number _none_to_default backend keras_export math tf
    keras.utils: control_flow_util dataset_creator kernelized_utils mode_keys object_identity tf_contextlib tf_inspect tf_utils
      version_utils
    keras.utils.conv_utils: backend conv_connected_inputs conv_kernel_idxs conv_kernel_mask conv_output_shape convert_data_format
      deconv_output_length itertools squeeze_batch_dims tf
    keras.utils.data_utils: ThreadsafeIter _DATA_POOLS _FORCE_THREADPOOL _FORCE_THREADPOOL_LOCK _WORKER_IDS _WORKER_ID_QUEUE
      _makedirs_exist_ok _resolve_hasher dont_use_multiprocessing_pool functools get_pool_class get_worker_id_queue is_generator_or_sequence
      iter_sequence_infinite keras_export tf tf_inspect threadsafe_generator typing urllib weakref
    keras.utils.generic_utils: LazyLoader default importlib is_default keras_export make_batches os populate_dict_with_module_objects
      re tf tf_inspect to_snake_case validate_kwargs
    keras.utils.io_utils: os path_to_string
    keras.utils.layer_utils: cached_per_instance filter_empty_layer_containers functools is_builtin_layer keras_export tf
      validate_string_arg weakref
    keras.utils.losses_utils: ReductionV2 _safe_mean backend cast_losses_to_common_dtype keras_export keras_tensor remove_squeezable_dimensions
      scale_loss_for_distribution tf
    keras.utils.metrics_utils: _assert_splits_match _filter_top_k backend functools ragged_assert_compatible_and_get_flat_values
      tf tf_utils weakmethod weakref
    keras.utils.np_utils: keras_export
    keras.utils.vis_utils: check_pydot keras_export sys tf
    keras.wrappers.scikit_learn: keras_export
    tensorflow.keras.utils.experimental: _sys
    tensorflow.python.keras.callbacks: ds_context
    tensorflow.python.keras.distribute.distributed_file_utils: distribution_strategy_context
    tensorflow.python.keras.layers.cudnn_recurrent: backend
    tensorflow.python.keras.layers.recurrent_v2: _function_register backend get_device_name sysconfig
    tensorflow.python.keras.losses: control_flow_ops
    tensorflow.python.keras.saving.saved_model.json_utils: type_spec
    tensorflow.python.keras.utils.dataset_creator: dataset_ops
  2.5-2.13:
    tensorflow.python.keras.backend: _v1_name_scope
    tensorflow.python.keras.utils.dataset_creator: keras_export
  2.5-2.15:
    keras.constraints: RadialConstraint radial_constraint
    keras: estimator protobuf
    keras.layers: RandomHeight RandomWidth
    tensorflow.estimator.export: EvalOutput
    tensorflow.keras.utils: experimental
    tensorflow.python.keras.saving.utils_v1.mode_keys: EstimatorModeKeys
  2.5-2.18:
    keras: api
  2.5-2.22:
    keras.activations: gelu swish
    keras.applications: efficientnet mobilenet_v3
    keras.callbacks: BackupAndRestore
    keras.layers: CategoryEncoding CenterCrop Discretization EinsumDense Hashing IntegerLookup Normalization RandomContrast
      RandomCrop RandomFlip RandomRotation RandomTranslation RandomZoom Rescaling Resizing StringLookup TextVectorization
    keras: mixed_precision saving
    tensorflow.compat.v1.config.experimental: get_memory_info
    tensorflow.compat.v1.data.experimental: ExternalStatePolicy SHARD_HINT enable_debug_mode
    tensorflow.compat.v1.lite.experimental: OpResolverType
    tensorflow.compat.v1.test: disable_with_predicate
    tensorflow.compat.v1.tpu.experimental.embedding: FTRL
    tensorflow.config.experimental: get_memory_info
    tensorflow.data.experimental: ExternalStatePolicy SHARD_HINT enable_debug_mode
    tensorflow.keras.optimizers.schedules: CosineDecay CosineDecayRestarts
    tensorflow.lite.experimental: OpResolverType
    tensorflow.optimizers.schedules: CosineDecay CosineDecayRestarts
    tensorflow.python.compiler.tensorrt: utils
    tensorflow.python.distribute: tpu_util v1
    tensorflow.python.keras.activations: advanced_activations backend
    tensorflow.python.keras.backend: _as_graph_element _assert_same_graph _is_tpu_strategy_class dtype_numpy get_config
    tensorflow.python.keras.callbacks: backend constant_op dtypes errors keras_model_summary summary_pb2 sys
    tensorflow.python.keras.callbacks_v1: errors
    tensorflow.python.keras.constraints: backend
    tensorflow.python.keras.distribute: distributed_file_utils
    tensorflow.python.keras.distribute.distributed_training_utils: backend is_distributed_variable values_lib
    tensorflow.python.keras.distribute.distributed_training_utils_v1: array_ops backend
    tensorflow.python.keras.distribute.worker_training_state: backend errors
    tensorflow.python.keras.engine.base_layer: get_canonical_name_for_symbol
    tensorflow.python.keras.engine.base_layer_utils: StaticTableHandler _UNSAFE_GRAPH_OP_LAYER_CREATION
    tensorflow.python.keras.engine.base_preprocessing_layer: _disallow_inside_tf_function backend data_adapter def_function
      trackable variables version_utils
    tensorflow.python.keras.engine.compile_utils: generic_utils get_custom_object_name tf_utils
    tensorflow.python.keras.engine.data_adapter: DatasetCreatorAdapter _ClusterCoordinatorDataHandler _get_tensor_types _is_scipy_sparse
      dataset_creator get_data_handler
    tensorflow.python.keras.engine.functional: ModuleWrapper doc_controls dtypes
    tensorflow.python.keras.engine.input_layer: _assert_other_arg_none ops
    tensorflow.python.keras.engine.keras_tensor: keras_tensor_from_type_spec
    tensorflow.python.keras.engine.partial_batch_padding_handler: backend
    tensorflow.python.keras.engine.sequential: module
    tensorflow.python.keras.engine.training: _detect_save_format _is_readable_tf_checkpoint cluster_coordinator flatten_metrics_in_order
      sm_constants sm_loader
    tensorflow.python.keras.engine.training_arrays_v1: backend
    tensorflow.python.keras.engine.training_distributed_v1: backend
    tensorflow.python.keras.engine.training_utils_v1: _append_composite_tensor _append_ragged_tensor_value _append_sparse_tensor_value
      backend composite_tensor get_composite_shape is_composite_or_composite_value ragged_tensor_value sparse_ops sparse_tensor
    tensorflow.python.keras.engine.training_v1: backend parameter_server_strategy_v2 saving_utils
    tensorflow.python.keras.initializers.initializers_v1: _v1_constant_initializer _v1_glorot_normal_initializer _v1_glorot_uniform_initializer
      _v1_identity _v1_ones_initializer _v1_orthogonal_initializer _v1_variance_scaling_initializer _v1_zeros_initializer
    tensorflow.python.keras.initializers.initializers_v2: _PARTITION_OFFSET _PARTITION_SHAPE _RandomGenerator _assert_float_dtype
      _compute_fans _validate_kwargs array_ops gen_linalg_ops linalg_ops math math_ops random_ops stateless_random_ops
    tensorflow.python.keras.layers.advanced_activations: backend get_globals
    tensorflow.python.keras.layers.convolutional_recurrent: backend
    tensorflow.python.keras.layers.core: embedding_ops nn_ops sparse_tensor
    tensorflow.python.keras.layers.dense_attention: backend
    tensorflow.python.keras.layers.embeddings: backend
    tensorflow.python.keras.layers.merge: backend
    tensorflow.python.keras.layers.recurrent: backend
    tensorflow.python.keras.losses: _ragged_tensor_apply_loss _ragged_tensor_binary_crossentropy _ragged_tensor_categorical_crossentropy
      _ragged_tensor_mae _ragged_tensor_mape _ragged_tensor_mse _ragged_tensor_msle backend constant_op functools ragged_map_ops
      ragged_tensor ragged_util tensor_spec
    tensorflow.python.keras.metrics: activations backend generic_utils variables_module warnings
    tensorflow.python.keras.mixed_precision.autocast_variable: distributed_training_utils numpy_text
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: optimizer_utils
    tensorflow.python.keras.models: backend
    tensorflow.python.keras.optimizer_v1: backend
    tensorflow.python.keras.optimizer_v2.optimizer_v2: NullContextmanager central_storage_strategy name_scope_only_in_function_or_graph
      parameter_server_strategy_v2 warnings
    tensorflow.python.keras.optimizer_v2.utils: strategy_supports_no_merge_call
    tensorflow.python.keras.optimizers: backend
    tensorflow.python.keras.protobuf.saved_metadata_pb2: tensorflow_dot_python_dot_keras_dot_protobuf_dot_versions__pb2
    tensorflow.python.keras.protobuf: versions_pb2
    tensorflow.python.keras.saving.hdf5_format: backend
    tensorflow.python.keras.saving.model_config: json_utils
    tensorflow.python.keras.saving.save: saving_utils
    tensorflow.python.keras.saving.saved_model.constants: INPUT_LAYER_IDENTIFIER KERAS_OBJECT_IDENTIFIERS LAYER_IDENTIFIER
      METRIC_IDENTIFIER MODEL_IDENTIFIER NETWORK_IDENTIFIER RNN_LAYER_IDENTIFIER SAVED_METADATA_PATH SEQUENTIAL_IDENTIFIER
    tensorflow.python.keras.saving.saved_model.json_utils: enum
    tensorflow.python.keras.saving.saved_model.layer_serialization: IndexLookupLayerSavedModelSaver get_serialized
    tensorflow.python.keras.saving.saved_model.load: get_common_shape gfile message os ragged_tensor tensor_shape
    tensorflow.python.keras.saving.saved_model: load_context
    tensorflow.python.keras.saving.saved_model.metric_serialization: constants
    tensorflow.python.keras.saving.saved_model.network_serialization: constants
    tensorflow.python.keras.saving.saved_model.save: generate_keras_metadata gfile saved_metadata_pb2 versions_pb2
    tensorflow.python.keras.saving.saved_model.save_impl: LayerTracingContext _filtered_inputs _thread_local_data add_trace_to_queue
      tf_contextlib tf_utils threading tracing_enabled tracing_scope
    tensorflow.python.keras.saving.saved_model.serialized_attributes: save_impl
    tensorflow.python.keras.saving.saved_model.utils: no_automatic_dependency_tracking_scope
    tensorflow.python.keras.saving.saved_model_experimental: SAVED_MODEL_FILENAME_JSON _get_assets_dir _get_or_create_assets_dir
      _get_or_create_variables_dir _get_variables_dir _get_variables_path backend
    tensorflow.python.keras.saving.saving_utils: is_hdf5_filepath
    tensorflow.python.keras.saving: utils_v1
    tensorflow.python.keras.utils.conv_utils: array_ops ops squeeze_batch_dims tensor_shape
    tensorflow.python.keras.utils.data_utils: _resolve_hasher urllib
    tensorflow.python.keras.utils: dataset_creator object_identity
    tensorflow.python.keras.utils.generic_utils: CustomMaskWarning DisableSharedObjectScope NoopLoadingScope SHARED_OBJECT_DISABLED
      SHARED_OBJECT_KEY SHARED_OBJECT_LOADING SHARED_OBJECT_SAVING SharedObjectConfig SharedObjectLoadingScope SharedObjectSavingScope
      _shared_object_disabled _shared_object_loading_scope _shared_object_saving_scope threading warnings weakref
    tensorflow.python.keras.utils.losses_utils: backend ragged_tensor
    tensorflow.python.keras.utils.metrics_utils: _assert_splits_match backend variables_module
    tensorflow.python.keras.utils.tf_utils: collections coordinator_lib sync_to_numpy_or_python_type
    tensorflow.python.lib: core
    tensorflow.python.ops.numpy_ops: np_config
    tensorflow.python.ops.structured: structured_array_ops
    tensorflow.python.tpu: tpu_name_util
    tensorflow.summary: graph
    tensorflow.test: disable_with_predicate
    tensorflow.tpu: XLAOptions
    tensorflow.tpu.experimental.embedding: FTRL
  2.5-2.6:
    keras.callbacks_v1: K
    keras.engine.base_preprocessing_layer: Combiner CombinerPreprocessingLayer backend collections convert_to_list np tf_utils
    keras.engine.data_adapter: expand_1d
    keras.initializers.initializers_v2: _RandomGenerator stateless_random_ops
    keras.layers.convolutional: functools
    keras.layers.core: KerasOpDispatcher TFClassMethodDispatcher TFSlicingOpDispatcher _dict_to_slice _slice_to_dict control_flow_util
      functools generic_utils get_canonical_name_for_symbol get_symbol_from_name keras_export keras_temporary_dropout_rate
      keras_tensor operator ragged_class_method ragged_method_name ragged_property slicing_op sparse_method sparse_property
      sys textwrap tf tf_inspect tf_logging tf_utils
    keras.layers.preprocessing.category_encoding: dense_bincount sparse_bincount
    keras.layers.preprocessing.image_preprocessing: make_generator
    keras.layers.preprocessing.index_lookup: category_encoding
    keras.layers.preprocessing: reduction
    keras.layers.preprocessing.text_vectorization: _ACCUMULATOR_COUNTS_NAME _ACCUMULATOR_DOCUMENT_COUNTS _ACCUMULATOR_NUM_DOCUMENTS
      _ACCUMULATOR_VOCAB_NAME _IDF_NAME _OOV_IDF_NAME _VOCAB_NAME index_lookup
    keras.mixed_precision.loss_scale_optimizer: _DelegatingTrackableMixin
    keras.mixed_precision.policy: set_policy
    keras.saving.saved_model.layer_serialization: IndexLookupLayerSavedModelSaver
    keras.saving.saved_model.save: K
    keras.saving.saved_model.save_impl: K
    keras.saving.saved_model.serialized_attributes: AutoTrackable
    keras.saving.saved_model.utils: K
    keras.saving.saving_utils: K
    keras.utils.tf_utils: K
    tensorflow.python.keras.distribute: test_example
    tensorflow.python.keras.engine.base_preprocessing_layer: keras_kpl_gauge
    tensorflow.python.keras.engine.training: distribute_options
    tensorflow.python.keras.engine.training_utils_v1: distribute_options
  2.5-2.6 2.8-2.12:
    keras.layers.preprocessing.category_encoding: backend
    keras.utils.tf_utils: copy
  2.5-2.6 2.9-2.11:
    keras.layers.preprocessing.image_preprocessing: stateless_random_ops
  2.5-2.7:
    keras.callbacks: path_to_string
    keras.engine.training: write_scalar_summaries
    keras.layers: CategoryCrossing
    keras.layers.dense_attention: Layer
    keras.layers.preprocessing: category_crossing
    keras.layers.preprocessing.category_encoding: np
    keras.layers.preprocessing.hashing: functools np
    keras.layers.preprocessing.text_vectorization: SPLIT_ON_WHITESPACE
    keras.layers.serialization: category_crossing
    keras.optimizer_v2.utils: strategy_supports_no_merge_call
    keras.saving.saved_model.load: get_common_shape os
    keras.saving.saved_model_experimental: os
    keras.tf2: absolute_import division print_function
    keras.utils.data_utils: path_to_string
    keras.utils.vis_utils: path_to_string
    tensorflow.python.keras.api._v2.keras.utils: experimental
    tensorflow.python.keras.applications.densenet: BASE_WEIGHTS_PATH
    tensorflow.python.keras.benchmarks.benchmark_util: generate_benchmark_params_cpu_gpu get_benchmark_name get_keras_examples_metadata
    tensorflow.python.keras.benchmarks.saved_model_benchmarks.saved_model_benchmark_util: test
    tensorflow.python.keras.datasets.cifar10: backend
    tensorflow.python.keras.datasets.cifar100: backend
    tensorflow.python.keras.engine.saving: utils_v1
    tensorflow.python.keras.feature_column.base_feature_layer: _normalize_feature_columns _sanitize_column_name_for_variable_scope
      _verify_static_batch_size_equality collections re tensor_shape
    tensorflow.python.keras.feature_column.dense_features_v2: _StateManagerImplV2 no_manual_dependency_tracking_scope tf_contextlib
      trackable
    tensorflow.python.keras.layers.preprocessing: benchmarks
    tensorflow.python.keras.layers.preprocessing.category_encoding: backend dense_bincount logging sparse_bincount
    tensorflow.python.keras.layers.preprocessing.discretization: compress logging merge_summaries summarize
    tensorflow.python.keras.layers.preprocessing.hashing: array_ops math_ops
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: backend
    tensorflow.python.keras.layers.preprocessing.index_lookup: COUNT INT _IDF_WEIGHTS_NAME _NullInitializer backend category_encoding
      context init_ops layer_serialization layer_utils logging
    tensorflow.python.keras.layers.preprocessing.integer_lookup: logging
    tensorflow.python.keras.layers.preprocessing.normalization: backend nn_impl
    tensorflow.python.keras.layers.preprocessing.string_lookup: compat
    tensorflow.python.keras.layers.preprocessing.table_utils: find_repeated_tokens lookup_ops num_tokens_in_file os ragged_tensor_value
    tensorflow.python.keras.layers.preprocessing.text_vectorization: backend
    tensorflow.python.keras.layers.serialization: integer_lookup string_lookup text_vectorization
    tensorflow.python.keras.layers.wrappers: backend
    tensorflow.python.keras.premade.wide_deep: backend
    tensorflow.python.keras.preprocessing.image_dataset: keras_image_ops load_image
    tensorflow.python.keras.saving.utils_v1: absolute_import division print_function
  2.5-2.8:
    keras.activations: InputSpec _large_compatible_negative advanced_activations constraints initializers regularizers tf_utils
    keras: combinations keras_parameterized optimizer_v1 optimizer_v2 premade type
    keras.engine.base_layer_v1: InputSpec KerasHistory collections warnings
    keras.engine.training: ask_to_proceed_with_overwrite path_to_string policy
    keras.engine.training_v1: policy
    keras.layers: PeepholeLSTMCell dense_attention legacy_rnn multi_head_attention recurrent_v2 rnn_cell_wrapper_v2
    keras.layers.advanced_activations: _large_compatible_negative backend get_globals keras_export tf tf_utils
    keras.layers.convolutional: Conv SeparableConv backend keras_export tf tf_utils
    keras.layers.convolutional_recurrent: DropoutRNNCellMixin backend generic_utils keras_export tf tf_utils
    keras.layers.cudnn_recurrent: backend collections keras_export recurrent_v2 tf
    keras.layers.embeddings: backend base_layer_utils keras_export tf tf_utils
    keras.layers.local: backend get_locallyconnected_mask keras_export local_conv_matmul local_conv_sparse_matmul make_2d
      np tf tf_utils
    keras.layers.merge: backend base_layer_utils keras_export tf tf_utils
    keras.layers.noise: backend keras_export tf tf_utils
    keras.layers.pooling: GlobalPooling1D GlobalPooling2D GlobalPooling3D Pooling1D Pooling2D Pooling3D backend functools
      keras_export tf
    keras.layers.preprocessing.image_preprocessing: ResizeMethod _RESIZE_METHODS control_flow_util get_interpolation
    keras.layers.recurrent: AbstractRNNCell DropoutRNNCellMixin PeepholeLSTMCell RECURRENT_DROPOUT_WARNING_MSG _caching_device
      _config_for_enable_caching_device _generate_zero_filled_state _generate_zero_filled_state_for_cell _is_multiple_state
      backend collections control_flow_util doc_controls generic_utils keras_export layer_serialization logging tf tf_utils
    keras.layers.serialization: advanced_activations convolutional_recurrent cudnn_recurrent dense_attention embeddings local
      merge multi_head_attention recurrent recurrent_v2 rnn_cell_wrapper_v2 wrappers
    keras.layers.wrappers: _standardize_args backend generic_utils keras_export layer_utils tf tf_inspect tf_utils
    keras.legacy_tf_layers.base: InputSpec
    keras.metrics: activations backend base_layer base_layer_utils doc_controls generic_utils is_built_in is_tensor_or_variable
      keras_tensor metric_serialization to_list warnings
    keras.mixed_precision: get_layer_policy loss_scale
    keras.mixed_precision.loss_scale_optimizer: LossScaleOptimizerV1 keras_loss_scale_module
    keras.mixed_precision.policy: PolicyV1 keras_loss_scale_module tf_logging
    keras.models: AddMetric CustomObjectScope _in_place_subclassed_model_reset _insert_ancillary_layers _make_new_nodes _remove_ancillary_layers
      _reset_build_compile_trackers backend functional generic_utils in_place_subclassed_model_state_restoration keras_export
      logging metrics_module model_config optimizer_v1 save sequential tf training training_v1 version_utils
    keras.preprocessing: dataset_utils image_dataset text_dataset timeseries
    keras.preprocessing.image: image_dataset_from_directory tf tf_inspect tf_logging
    keras.preprocessing.text: text_dataset_from_directory
    keras.saving.model_config: json_utils
    keras.saving.saved_model.base_serialization: tf
    keras.saving.saved_model.load: recurrent
    keras.saving.saved_model.serialized_attributes: recurrent
    keras.utils: all_utils
    keras.utils.multi_gpu_utils: backend tf
    tensorflow.python.keras.utils.multi_gpu_utils: backend
  2.5-2.9:
    keras.activations: ELU LeakyReLU PReLU ReLU Softmax ThresholdedReLU get_globals serialize_keras_object
    keras.backend: config
    keras.distribute.worker_training_state: CKPT_SAVED_EPOCH CKPT_SAVED_EPOCH_UNUSED_VALUE
    keras.engine.base_layer: copy
    keras.engine.compile_utils: apply_mask get_mask
    keras.layers: einsum_dense
    keras.layers.serialization: einsum_dense noise
    keras.saving.saved_model.save_impl: tf_inspect
    keras.saving.saved_model.utils: get_training_arg get_training_arg_index remove_training_arg set_training_arg tf_inspect
    tensorflow.python.keras.distribute: sidecar_evaluator strategy_combinations
    tensorflow.python.keras.layers.kernelized: math_ops
    tensorflow.python.keras.layers.local: backend gen_sparse_ops
    tensorflow.python.keras.layers.multi_head_attention: logging
    tensorflow.python.keras.layers.noise: backend
  '2.6':
    keras.layers.preprocessing.category_encoding: tf_utils
    keras.layers.preprocessing.image_preprocessing: image_preprocessing
    keras.legacy_tf_layers.variable_scope_shim: VariableAndLossTracker VariableScopeWrapperLayer tf_contextlib
    tensorflow: batch_mat_mul_v3 sparse_segment_sum_grad
    tensorflow.compat.v1: batch_mat_mul_v3 sparse_segment_sum_grad
    tensorflow.python.saved_model: experimental
  2.6-2.10:
    keras.distribute.sidecar_evaluator: keras_export
    keras.saving.saved_model.json_utils: collections
    keras.saving.saved_model.load: _update_to_current_version optimizer_v2
    keras.saving.saving_utils: model_call_inputs
    keras.saving.utils_v1.mode_keys: collections
  2.6-2.11:
    keras.mixed_precision.loss_scale_optimizer: legacy_optimizer
    keras.protobuf.projector_config_pb2: _b sys
    keras.protobuf.saved_metadata_pb2: _b sys
    keras.protobuf.versions_pb2: _b sys
  2.6-2.12:
    keras.backend: context
    keras.distribute: distribute_coordinator_utils
    keras.distribute.distributed_training_utils_v1: dc
    keras.distribute.strategy_combinations: parameter_server_strategies_multi_worker parameter_server_strategies_single_worker
    keras.engine.base_layer: _apply_name_scope_on_model_declaration _is_name_scope_on_model_declaration_enabled
    keras.engine.base_preprocessing_layer: doc_controls
    keras.engine.training: _is_per_replica_instance weakref
    keras.layers.normalization: batch_normalization batch_normalization_v1 layer_normalization
    keras.layers.preprocessing.category_encoding: MULTI_HOT ONE_HOT base_layer
    keras.layers.preprocessing.discretization: _compress_summary_numpy get_bin_boundaries
    keras.layers.preprocessing.hashing: base_layer
    keras.layers.preprocessing.image_preprocessing: base_layer
    keras.layers.preprocessing.index_lookup: MULTI_HOT NullInitializer ONE_HOT TF_IDF VocabWeightHandler base_layer_utils
      tf_utils
    keras.layers.preprocessing.integer_lookup: np
    keras.layers.preprocessing.string_lookup: np
    keras.layers.preprocessing.text_vectorization: MULTI_HOT TF_IDF
    keras.layers.serialization: batch_normalization batch_normalization_v1 layer_normalization
    keras.legacy_tf_layers.base: keras_export variable_scope_shim vs
    keras.legacy_tf_layers.convolutional: keras_export
    keras.legacy_tf_layers.core: keras_export
    keras.legacy_tf_layers.normalization: batch_normalization_v1 keras_export
    keras.legacy_tf_layers.pooling: keras_export
    keras.legacy_tf_layers: variable_scope_shim
    keras.losses: _ragged_tensor_sparse_categorical_crossentropy
    keras.utils.data_utils: pathlib urlsplit
    keras.utils.metrics_utils: _update_confusion_matrix_variables_optimized is_evenly_distributed_thresholds np
    keras.utils.object_identity: collections
    keras.utils.tf_utils: is_sparse keras_export
  2.6-2.12 2.16-2.22:
    keras.activations: leaky_relu log_softmax relu6 silu
  2.6-2.13:
    tensorflow.python.keras.layers.legacy_rnn.rnn_cell_impl: keras_export
    tensorflow.python.keras.legacy_tf_layers.base: keras_export
    tensorflow.python.keras.legacy_tf_layers.convolutional: keras_export
    tensorflow.python.keras.legacy_tf_layers.core: keras_export
    tensorflow.python.keras.legacy_tf_layers.pooling: keras_export
    tensorflow.python.keras.utils.tf_utils: keras_export
  2.6-2.14:
    tensorflow: _keras_module _keras_package
    tensorflow.compat.v1: _keras_module _layer_package _legacy_rnn_package _rnn_cell
    tensorflow.compat.v1.nn: layers
  2.6-2.15:
    tensorflow.compat.v1: rnn_cell
    tensorflow.keras.experimental: SidecarEvaluator
  2.6-2.22:
    keras.layers: ConvLSTM1D ConvLSTM3D
    tensorflow.compat.v1.config.experimental: reset_memory_stats
    tensorflow.compat.v1.data: ThreadingOptions
    tensorflow.compat.v1.data.experimental: DatasetInitializer index_table_from_dataset table_from_dataset
    tensorflow.compat.v1.keras.layers: CategoryEncoding CenterCrop ConvLSTM1D ConvLSTM3D Discretization Hashing Normalization
      Rescaling Resizing
    tensorflow.compat.v1.keras.metrics: MeanMetricWrapper
    tensorflow.compat.v1.linalg: eigh_tridiagonal
    tensorflow.compat.v1.lookup.experimental: MutableHashTable
    tensorflow.compat.v1.saved_model.experimental: TrackableResource
    tensorflow.config.experimental: reset_memory_stats
    tensorflow.data: ThreadingOptions
    tensorflow.data.experimental: DatasetInitializer index_table_from_dataset table_from_dataset
    tensorflow: get_current_name_scope
    tensorflow.keras.layers: CategoryEncoding CenterCrop ConvLSTM1D ConvLSTM3D Discretization Hashing IntegerLookup Normalization
      RandomContrast RandomCrop RandomFlip RandomHeight RandomRotation RandomTranslation RandomWidth RandomZoom Rescaling
      Resizing StringLookup TextVectorization
    tensorflow.keras.metrics: MeanMetricWrapper
    tensorflow.keras.utils: array_to_img image_dataset_from_directory img_to_array load_img save_img text_dataset_from_directory
      timeseries_dataset_from_array
    tensorflow.linalg: eigh_tridiagonal
    tensorflow.lookup.experimental: MutableHashTable
    tensorflow.metrics: MeanMetricWrapper
    tensorflow.python.data.experimental.kernel_tests: service
    tensorflow.python.data.experimental.ops: lookup_ops
    tensorflow.python.distribute.coordinator: values
    tensorflow.python.distribute: values_v2
    tensorflow.python.framework: extension_type extension_type_field immutable_dict
    tensorflow.python.keras.activations: leaky_relu log_softmax relu6 silu
    tensorflow.python.keras.callbacks: parameter_server_strategy_v2
    tensorflow.python.keras.distribute: distribute_coordinator_utils
    tensorflow.python.keras.distribute.distributed_training_utils_v1: dc
    tensorflow.python.keras.engine.base_layer: backprop
    tensorflow.python.keras.engine.training: _is_per_replica_instance weakref
    tensorflow.python.keras.keras_parameterized: collections
    tensorflow.python.keras.layers.core: ragged_getitem
    tensorflow.python.keras.legacy_tf_layers.base: variable_scope_shim
    tensorflow.python.keras.legacy_tf_layers: variable_scope_shim
    tensorflow.python.keras.losses: _ragged_tensor_sparse_categorical_crossentropy
    tensorflow.python.keras.optimizer_v2.learning_rate_schedule: array_ops
    tensorflow.python.keras.saving.saved_model.json_utils: collections
    tensorflow.python.keras.saving.saved_model.load: optimizer_v2
    tensorflow.python.keras.saving.utils_v1.mode_keys: collections
    tensorflow.python.keras.utils.dataset_creator: distribute_lib
    tensorflow.python.keras.utils.metrics_utils: _update_confusion_matrix_variables_optimized clip_ops compat is_evenly_distributed_thresholds
      np parallel_control_flow_ops
    tensorflow.python.keras.utils.object_identity: collections
    tensorflow.python.keras.utils.tf_utils: is_sparse sparse_tensor
    tensorflow.python.ops: composite_tensor_ops gen_composite_tensor_ops
    tensorflow.python.ops.structured: structured_ops
    tensorflow.python: pywrap_sanitizers
    tensorflow.python.user_ops: ops
    tensorflow.saved_model.experimental: TrackableResource
    tensorflow.types.experimental: Callable ConcreteFunction GenericFunction
  2.6-2.7:
    keras.layers.preprocessing.category_crossing: base_layer
    tensorflow.python.keras.api._v1.keras: __internal__
    tensorflow.python.keras.api._v2.keras: __internal__
    tensorflow.python.keras.api.keras: __internal__
    tensorflow.python.keras.distribute.distribute_coordinator_utils: absolute_import division print_function
    tensorflow.python.keras.layers.normalization: batch_normalization batch_normalization_v1 layer_normalization
    tensorflow.python.keras.layers.preprocessing.category_crossing: base_layer
    tensorflow.python.keras.layers.preprocessing.category_encoding: MULTI_HOT ONE_HOT base_layer tf_utils
    tensorflow.python.keras.layers.preprocessing.discretization: _compress_summary_numpy get_bin_boundaries ops script_ops
      sort_ops tensor_util
    tensorflow.python.keras.layers.preprocessing.hashing: base_layer
    tensorflow.python.keras.layers.preprocessing.image_preprocessing: base_layer image_preprocessing
    tensorflow.python.keras.layers.preprocessing.index_lookup: MULTI_HOT ONE_HOT TF_IDF control_flow_ops ops sparse_ops tensor_util
      tf_utils
    tensorflow.python.keras.layers.preprocessing.normalization: tensor_util
    tensorflow.python.keras.layers.preprocessing.string_lookup: np
    tensorflow.python.keras.layers.preprocessing.text_vectorization: MULTI_HOT TF_IDF
    tensorflow.python.keras.layers.serialization: batch_normalization batch_normalization_v1 layer_normalization
    tensorflow.python.keras.legacy_tf_layers.normalization: batch_normalization_v1 keras_export
    tensorflow.python.keras.legacy_tf_layers.variable_scope_shim: absolute_import division print_function
  2.6-2.8:
    keras.engine.training: object_identity saver_with_op_caching
    keras.keras_parameterized: collections
    keras.layers.convolutional_recurrent: ConvLSTM ConvLSTM1D ConvLSTM3D ConvLSTMCell ConvRNN
    keras.layers.legacy_rnn.rnn_cell_impl: keras_export
    keras.metrics: _SPARSE_CATEGORICAL_UPDATE_STATE_DOCSTRING
  2.6-2.8 2.16-2.22:
    tensorflow.compat.v1.keras.layers: RandomContrast RandomCrop RandomFlip RandomHeight RandomRotation RandomTranslation
      RandomWidth RandomZoom
  2.6-2.9:
    keras.utils.vis_utils: get_layer_index_bound_by_layer_name re
    tensorflow.python.keras.distribute.strategy_combinations: parameter_server_strategies_multi_worker parameter_server_strategies_single_worker
    tensorflow.python.keras.engine.training: graph_view_lib object_identity saver_with_op_caching
  '2.7':
    keras.backend: disable_generator_for_rng enabled_generator_for_rng use_generator_for_rng
    keras.engine.keras_tensor: copy
    keras.layers.core.dropout: Layer
    keras.layers.preprocessing.preprocessing_utils: backend
  2.7-2.10:
    keras.saving.hdf5_format: load_subset_weights_from_hdf5_group save_subset_weights_to_hdf5_group
    keras.saving.pickle_utils: io numpy save_module tarfile uuid
    keras.saving.save: traceback_utils
    keras.saving.saved_model.layer_serialization: VocabularySavedModelSaver
    keras.saving.saved_model.load_context: in_load_context
    keras.saving.saved_model: order_preserving_set
    keras.saving.saved_model.save: backend logging serialization
    keras.saving.saved_model.save_impl: backend
    keras.saving.saved_model.serialized_attributes: ops
    keras.saving.saved_model.utils: backend
    keras.saving.saving_utils: backend
  2.7-2.12:
    keras.backend: RandomGenerator SessionLocal _USE_GENERATOR_FOR_RNG random
    keras.callbacks_v1: backend
    keras.distribute.distributed_training_utils: FLAGS flags get_strategy
    keras.engine.base_layer: textwrap traceback_utils
    keras.engine.data_adapter: _is_pandas_series pd
    keras.engine.functional: functional_utils
    keras.engine: functional_utils
    keras.engine.input_layer: traceback_utils
    keras.engine.keras_tensor: structure type_spec_with_shape
    keras.engine.saving: pickle_utils
    keras.engine.sequential: traceback_utils
    keras.engine.training: pickle_utils traceback_utils
    keras.layers: ClassMethod InstanceMethod InstanceProperty SlicingOpLambda TFOpLambda get_builtin_layer
    keras.layers.convolutional: DepthwiseConv1D
    keras.layers.core: activation dense lambda_layer masking tf_op_layer
    keras.layers.preprocessing.category_encoding: utils
    keras.layers.preprocessing.discretization: utils
    keras.layers.preprocessing.index_lookup: utils
    keras.layers.preprocessing.normalization: utils
    keras.layers.preprocessing: preprocessing_utils
    keras.layers.preprocessing.text_vectorization: layer_serialization utils
    keras.layers.serialization: get_builtin_layer
    keras.legacy_tf_layers.variable_scope_shim: VariableScopeLayer contextlib keras_export layer_utils track_tf1_style_variables
    keras.mixed_precision.policy: set_global_policy
    keras.saving: pickle_utils
    keras.utils.tf_utils: backend random set_random_seed
    keras.utils: traceback_utils
    keras.wrappers.scikit_learn: doc_controls warnings
  2.7-2.13:
    tensorflow.python.training.tracking: base_delegate
  2.7-2.22:
    keras.layers: DepthwiseConv1D
    numpy: broadcast_shapes from_dlpack
    tensorflow.compat.v1.data.experimental: AutotuneOptions
    tensorflow.compat.v1.data.experimental.service: ShardingPolicy
    tensorflow.compat.v1.debugging: disable_traceback_filtering enable_traceback_filtering is_traceback_filtering_enabled
    tensorflow.compat.v1.experimental: BatchableExtensionType ExtensionType ExtensionTypeBatchEncoder dispatch_for_api dispatch_for_binary_elementwise_apis
      dispatch_for_unary_elementwise_apis unregister_dispatch_for
    tensorflow.compat.v1.io.gfile: join
    tensorflow.compat.v1.keras.layers: DepthwiseConv1D
    tensorflow.compat.v1.lite.experimental: Analyzer QuantizationDebugOptions QuantizationDebugger authoring
    tensorflow.compat.v1.nn: experimental
    tensorflow.data.experimental: AutotuneOptions
    tensorflow.data.experimental.service: ShardingPolicy
    tensorflow.debugging: disable_traceback_filtering enable_traceback_filtering is_traceback_filtering_enabled
    tensorflow.distribute.experimental: rpc
    tensorflow.experimental: BatchableExtensionType ExtensionType ExtensionTypeBatchEncoder dispatch_for_api dispatch_for_binary_elementwise_apis
      dispatch_for_unary_elementwise_apis unregister_dispatch_for
    tensorflow.io.gfile: join
    tensorflow.keras.layers: DepthwiseConv1D
    tensorflow.keras.utils: set_random_seed
    tensorflow.lite.experimental: Analyzer QuantizationDebugOptions QuantizationDebugger authoring
    tensorflow.nn: experimental
    tensorflow.python.data.experimental.kernel_tests.service: multi_process_cluster
    tensorflow.python.data.experimental.ops: random_access
    tensorflow.python.data.ops: options
    tensorflow.python.distribute.coordinator: coordinator_context
    tensorflow.python.distribute.experimental: rpc
    tensorflow.python.keras.engine.data_adapter: options_lib
    tensorflow.python.keras.engine.training: options_lib
    tensorflow.python.keras.engine.training_utils_v1: options_lib
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: base_delegate
    tensorflow.python.keras.mixed_precision.policy: set_global_policy
    tensorflow.python.keras.saving.saved_model.load_context: in_load_context
    tensorflow.python.saved_model: registration
    tensorflow.python.util: traceback_utils type_annotations
  2.7-2.8:
    keras.layers.convolutional: DepthwiseConv
    keras.layers.core: activity_regularization dropout flatten permute repeat_vector reshape spatial_dropout
    keras.layers.preprocessing.image_preprocessing: smart_resize
    keras.layers.recurrent: functools
    keras.optimizer_v2.learning_rate_schedule: backend
    keras.premade.linear: deprecation
    keras.premade.wide_deep: deprecation
    keras.utils.vis_utils: activations
  '2.8':
    keras.layers.convolutional_recurrent: base_layer
    keras.layers.core.dropout: base_layer
    keras.layers.dense_attention: base_layer
    keras.layers.noise: base_layer
    keras.layers.recurrent: base_layer
    keras.layers.recurrent_v2: base_layer
    keras.metrics: List Tuple Union
    keras: optimizer_experimental
    keras.utils.io_utils: ABSL_LOGGING absl
    tensorflow.python.eager: function_cache function_trace_type
    tensorflow.python.ops.ragged: ragged_shape
  2.8-2.10:
    keras.distribute.sidecar_evaluator: SidecarEvaluatorExperimental _CHECKPOINT_TIMEOUT_SEC deprecation
    keras.optimizers.adadelta_experimental: generic_utils
    keras.optimizers.adagrad_experimental: generic_utils
    keras.optimizers.adam_experimental: generic_utils
    keras.optimizers.sgd_experimental: generic_utils
    keras.saving.hdf5_format: optimizer_experimental
    keras.saving.saving_utils: keras
  2.8-2.11:
    keras.initializers.initializers_v2: _ALLOWED_INITIALIZER_KWARGS
    keras.metrics: _IoUBase
    keras.mixed_precision.loss_scale_optimizer: optimizer_experimental
    keras.optimizers: adadelta_experimental adagrad_experimental adam_experimental optimizer_experimental sgd_experimental
  2.8-2.12:
    keras.applications.efficientnet_v2: BASE_DOCSTRING BASE_WEIGHTS_PATH CONV_KERNEL_INITIALIZER DEFAULT_BLOCKS_ARGS DENSE_KERNEL_INITIALIZER
      EfficientNetV2 FusedMBConvBlock MBConvBlock WEIGHTS_HASHES backend copy data_utils imagenet_utils keras_export layer_utils
      layers math round_filters round_repeats tf training
    keras.backend: _SEED_GENERATOR _internal_get_learning_phase _internal_set_learning_phase disable_tf_random_generator enable_tf_random_generator
      is_tf_random_generator_enabled
    keras.callbacks: BackupAndRestoreExperimental deprecation io_utils
    keras.distribute.optimizer_combinations: adam_experimental adam_experimental_fn
    keras.engine.base_layer: BaseRandomLayer
    keras.engine.data_adapter: type_spec
    keras.engine.training_arrays_v1: io_utils
    keras.layers.preprocessing.discretization: COUNT INT MULTI_HOT ONE_HOT backend layer_utils
    keras.layers.preprocessing: hashed_crossing
    keras.layers.preprocessing.hashing: COUNT INT MULTI_HOT ONE_HOT backend layer_utils utils
    keras.layers.preprocessing.image_preprocessing: utils
    keras.layers.preprocessing.preprocessing_utils: compute_shape_for_encode_categorical ensure_tensor
    keras.layers.preprocessing.text_vectorization: CHARACTER LOWER STRIP_PUNCTUATION WHITESPACE
    keras.layers.serialization: hashed_crossing
    keras.legacy_tf_layers: migration_utils
    keras.legacy_tf_layers.variable_scope_shim: get_or_create_layer
    keras.losses: _ragged_tensor_binary_focal_crossentropy
    keras.mixed_precision.loss_scale_optimizer: LossScaleOptimizerV3 _raise_if_strategy_unsupported
    keras.utils.data_utils: io_utils
    keras.utils.generic_utils: io_utils
    keras.utils.io_utils: print_msg threading
    keras.utils.layer_utils: io_utils
    keras.utils.vis_utils: io_utils
    tensorflow.keras.applications.efficientnet_v2: _sys
    tensorflow.keras.backend.experimental: _sys
  2.8-2.13:
    tensorflow.python.training.tracking: asset autotrackable resource trackable_utils
  2.8-2.14 2.16-2.22:
    tensorflow.compat.v1.app.flags: set_default
  2.8-2.15:
    keras.backend: binary_focal_crossentropy
    tensorflow.keras.backend: experimental
    tensorflow.keras.layers.experimental.preprocessing: HashedCrossing
    tensorflow.keras.utils: SidecarEvaluator
  2.8-2.22:
    keras.applications: efficientnet_v2
    keras.layers: HashedCrossing
    keras.losses: BinaryFocalCrossentropy binary_focal_crossentropy
    keras.metrics: BinaryIoU IoU OneHotIoU OneHotMeanIoU
    tensorflow.compat.v1.data.experimental: AutotuneAlgorithm
    tensorflow.compat.v1.flags: set_default
    tensorflow.compat.v1.io.gfile: get_registered_schemes
    tensorflow.compat.v1.keras.backend: binary_focal_crossentropy
    tensorflow.compat.v1.keras.losses: BinaryFocalCrossentropy binary_focal_crossentropy
    tensorflow.compat.v1.keras.metrics: BinaryIoU IoU OneHotIoU OneHotMeanIoU binary_focal_crossentropy
    tensorflow.config.experimental: enable_op_determinism
    tensorflow.data.experimental: AutotuneAlgorithm
    tensorflow.distribute: ParameterServerStrategy coordinator
    tensorflow.io.gfile: get_registered_schemes
    tensorflow.keras.applications: EfficientNetV2B0 EfficientNetV2B1 EfficientNetV2B2 EfficientNetV2B3 EfficientNetV2L EfficientNetV2M
      EfficientNetV2S efficientnet_v2
    tensorflow.keras.backend: binary_focal_crossentropy
    tensorflow.keras.callbacks: BackupAndRestore
    tensorflow.keras.losses: BinaryFocalCrossentropy binary_focal_crossentropy
    tensorflow.keras.metrics: BinaryIoU IoU OneHotIoU OneHotMeanIoU binary_focal_crossentropy
    tensorflow.losses: BinaryFocalCrossentropy binary_focal_crossentropy
    tensorflow.metrics: BinaryIoU IoU OneHotIoU OneHotMeanIoU binary_focal_crossentropy
    tensorflow.python.data.ops: structured_function
    tensorflow.python.distribute.coordinator: watchdog
    tensorflow.python.distribute: input_util merge_call_interim tpu_replicated_variable
    tensorflow.python.distribute.v1: input_lib
    tensorflow.python.keras.mixed_precision.loss_scale_optimizer: indexed_slices
    tensorflow.python.keras.optimizer_v2.adam: indexed_slices
    tensorflow.python.keras.optimizer_v2.optimizer_v2: indexed_slices
    tensorflow.python.kernel_tests: nn_ops sparse_ops
    tensorflow.python.ops: filesystem_ops gen_filesystem_ops gen_tpu_partition_ops
    tensorflow.python.ops.ragged: ragged_image_ops
    tensorflow.python.types: trace
  2.8-2.9:
    keras.backend: binary_weighted_focal_crossentropy
    keras.saving.saved_model.utils: _inspect call_is_method
    tensorflow.keras.backend: binary_weighted_focal_crossentropy
  '2.9':
    keras.activations: prelu thresholded_relu
    keras.layers.activation: get_globals
    keras.layers.attention.multi_head_attention: einsum_dense
    keras.layers.reshaping.repeat_vector.backend: binary_weighted_focal_crossentropy config
    keras.layers.reshaping.up_sampling1d.backend: binary_weighted_focal_crossentropy config
    keras.layers.reshaping.up_sampling2d.backend: binary_weighted_focal_crossentropy config
    keras.layers.reshaping.up_sampling3d.backend: binary_weighted_focal_crossentropy config
    keras.layers.reshaping.zero_padding1d.backend: binary_weighted_focal_crossentropy config
    keras.layers.reshaping.zero_padding2d.backend: binary_weighted_focal_crossentropy config
    keras.layers.reshaping.zero_padding3d.backend: binary_weighted_focal_crossentropy config
    keras.metrics.base_metric: is_tensor_or_variable
    tensorflow.dtensor.python.d_checkpoint: object_identity saver_with_op_caching
    tensorflow.dtensor.python.mesh_util: _in_multi_client_mode
    tensorflow.dtensor.python.save_restore: _global_barrier dtypes logging math_ops
    tensorflow.python.training.tracking: checkpoint_util
  2.9-2.10:
    keras.layers.reshaping.repeat_vector.backend: cast_variables_to_tensor
    keras.layers.reshaping.up_sampling1d.backend: cast_variables_to_tensor
    keras.layers.reshaping.up_sampling2d.backend: cast_variables_to_tensor
    keras.layers.reshaping.up_sampling3d.backend: cast_variables_to_tensor
    keras.layers.reshaping.zero_padding1d.backend: cast_variables_to_tensor
    keras.layers.reshaping.zero_padding2d.backend: cast_variables_to_tensor
    keras.layers.reshaping.zero_padding3d.backend: cast_variables_to_tensor
    keras.layers.rnn.base_wrapper: generic_utils
    keras.metrics.base_metric: copy
    keras.mixed_precision.loss_scale_optimizer: generic_utils
    keras.models.sharpness_aware_minimization: generic_utils
    keras.optimizers.adamax_experimental: generic_utils
    keras.optimizers.adamw_experimental: generic_utils
    keras.optimizers.ftrl_experimental: generic_utils
    keras.optimizers.legacy.optimizer: keras_export
    keras.optimizers.legacy.sgd: keras_export
    keras.optimizers.nadam_experimental: generic_utils
    keras.optimizers.optimizer_legacy: keras_export
    keras.optimizers.rmsprop_experimental: generic_utils
    keras.optimizers.schedules.learning_rate_schedule: generic_utils
    keras.optimizers.sgd_legacy: keras_export
    keras.premade_models.wide_deep: generic_utils
    keras.saving.saved_model.json_utils: _EXTENSION_TYPE_SPEC decode_and_deserialize functools generic_utils
    keras.saving.saved_model.load: base_rnn
    keras.saving.saved_model.serialized_attributes: base_rnn
    tensorflow.dtensor.python: DTensorCheckpoint DVariable Layout MATCH Mesh UNSHARDED call_with_layout check_layout client_id
      copy_to_mesh device_name enable_save_as_bf16 fetch_layout full_job_name heartbeat_enabled job_name jobs local_devices
      multi_client_util name_based_restore name_based_save num_clients num_global_devices num_local_devices ops pack relayout
      run_on sharded_save unpack
    tensorflow.dtensor.python.d_checkpoint: functional_saver
    tensorflow.dtensor.python.dtensor_device: _DT_CLIENT_ID _DT_JOB_NAME _DT_NUM_CLIENTS os
    tensorflow.dtensor.python.gen_dtensor_ops: DTensorShardedPrefix _dispatcher_for_d_tensor_sharded_prefix d_tensor_sharded_prefix
      d_tensor_sharded_prefix_eager_fallback
    tensorflow.dtensor.python.heartbeat: api
    tensorflow.dtensor.python.mesh_util: dtensor_initialize_multi_client multi_client_util
    tensorflow.dtensor.python.save_restore: array_ops sharded_prefix
    tensorflow.dtensor.python.tpu_util: _INITIALIZED_TPU_SYSTEMS multi_client_util tf_device
    tensorflow.python.eager: function_context function_saved_model_utils function_spec
  2.9-2.10 2.12:
    keras.optimizers.adadelta_legacy: keras_export
    keras.optimizers.adagrad_legacy: keras_export
    keras.optimizers.adam_legacy: keras_export
    keras.optimizers.adamax_legacy: keras_export
    keras.optimizers.ftrl_legacy: keras_export
    keras.optimizers.legacy.adadelta: keras_export
    keras.optimizers.legacy.adagrad: keras_export
    keras.optimizers.legacy.adam: keras_export
    keras.optimizers.legacy.adamax: keras_export
    keras.optimizers.legacy.ftrl: keras_export
    keras.optimizers.legacy.nadam: keras_export
    keras.optimizers.legacy.rmsprop: keras_export
    keras.optimizers.nadam_legacy: keras_export
    keras.optimizers.rmsprop_legacy: keras_export
  2.9-2.11:
    keras.engine.training: optimizer_experimental
    keras.initializers.initializers_v2: _LAYOUT _ensure_keras_seeded utils
    keras.layers.preprocessing.image_preprocessing: BaseImageAugmentationLayer doc_controls
    keras.metrics: metrics
    keras.optimizers.adadelta_experimental: keras_export
    keras.optimizers.adadelta_legacy: adadelta
    keras.optimizers.adagrad_experimental: keras_export
    keras.optimizers.adagrad_legacy: adagrad
    keras.optimizers.adam_experimental: keras_export
    keras.optimizers.adam_legacy: adam
    keras.optimizers: adamax_experimental adamw_experimental base_optimizer_v2 ftrl_experimental nadam_experimental optimizer_legacy
      rmsprop_experimental sgd_legacy
    keras.optimizers.adamax_legacy: adamax
    keras.optimizers.ftrl_legacy: ftrl
    keras.optimizers.legacy.adadelta: adadelta
    keras.optimizers.legacy.adagrad: adagrad
    keras.optimizers.legacy.adam: adam
    keras.optimizers.legacy.adamax: adamax
    keras.optimizers.legacy.ftrl: ftrl
    keras.optimizers.legacy.nadam: nadam
    keras.optimizers.legacy: optimizer sgd
    keras.optimizers.legacy.rmsprop: rmsprop
    keras.optimizers.nadam_legacy: nadam
    keras.optimizers.optimizer_experimental: base_optimizer_keyword_args doc_controls keras_export
    keras.optimizers.optimizer_v2: adadelta adagrad adam adamax ftrl gradient_descent nadam optimizer_v2 rmsprop utils
    keras.optimizers.rmsprop_legacy: rmsprop
    keras.optimizers.sgd_experimental: keras_export
    tensorflow.dtensor.proto.layout_pb2: _b _message _reflection sys
    tensorflow.dtensor.python.layout: tf_config
    tensorflow.dtensor.python.mesh_util: tf_config
    tensorflow.dtensor.python.tpu_util: api function heartbeat
    tensorflow.python.distribute.failure_handling: gce_util
  2.9-2.12:
    keras.activations: activation_layers
    keras.applications.efficientnet: IMAGENET_STDDEV_RGB
    keras.applications.regnet: BASE_DOCSTRING BASE_WEIGHTS_PATH Head MODEL_CONFIGS PreStem RegNet SqueezeAndExciteBlock Stage
      Stem WEIGHTS_HASHES XBlock YBlock ZBlock backend data_utils imagenet_utils keras_export layer_utils layers tf training
    keras.applications.resnet_rs: BASE_DOCSTRING BASE_WEIGHTS_URL BLOCK_ARGS BlockGroup BottleneckBlock CONV_KERNEL_INITIALIZER
      Callable Conv2DFixedPadding DEPTH_TO_WEIGHT_VARIANTS Dict List ResNetRS SE STEM Union WEIGHT_HASHES allow_bigger_recursion
      backend data_utils fixed_padding get_survival_probability imagenet_utils keras_export layer_utils layers sys tf training
    keras.dtensor: _DTENSOR_API_ENABLED dtensor_api layout_map lazy_variable optimizers utils
    keras.engine.base_layer: _name_scope_unnester _name_scope_unnester_stack contextlib lazy_variable
    keras.engine.base_layer_utils: dtensor
    keras.engine.functional: json_utils layout_map_lib
    keras.engine.node: _COMPOSITE_TYPE
    keras.engine.training: _get_verbosity input_layer_module io_utils layout_map_lib potentially_ragged_concat
    keras.layers: activation attention deserialize_from_json locally_connected merging regularization reshaping rnn
    keras.layers.convolutional: Convolution1DTranspose base_conv base_depthwise_conv base_separable_conv conv1d conv1d_transpose
      conv2d conv2d_transpose conv3d conv3d_transpose depthwise_conv1d depthwise_conv2d separable_conv1d separable_conv2d
    keras.layers.core: Embedding embedding
    keras.layers.core.dense: utils
    keras.layers.normalization.batch_normalization: tf_utils utils
    keras.layers.normalization.layer_normalization: tf_utils utils
    keras.layers.normalization: unit_normalization
    keras.layers.pooling: average_pooling1d average_pooling2d average_pooling3d base_global_pooling1d base_global_pooling2d
      base_global_pooling3d base_pooling1d base_pooling2d base_pooling3d global_average_pooling1d global_average_pooling2d
      global_average_pooling3d global_max_pooling1d global_max_pooling2d global_max_pooling3d max_pooling1d max_pooling2d
      max_pooling3d
    keras.layers.preprocessing.image_preprocessing: RandomBrightness image_utils tf_utils
    keras.layers.serialization: activation attention cell_wrappers deserialize_from_json gru json_utils locally_connected
      lstm merging regularization reshaping rnn unit_normalization
    keras.metrics: base_metric
    keras.mixed_precision.loss_scale_optimizer: BaseLossScaleOptimizer LossScaleOptimizerMetaclass _create_loss_scale_optimizer_from_v1_loss_scale
      _maybe_warn_about_scaling
    keras.models: SharpnessAwareMinimization cloning sharpness_aware_minimization
    keras.optimizers: adadelta_legacy adagrad_legacy adam_legacy adamax_legacy ftrl_legacy legacy_learning_rate_decay nadam_legacy
      optimizer_v1 rmsprop_legacy
    keras.optimizers.legacy: adadelta adagrad adam adamax ftrl nadam rmsprop
    keras.optimizers.schedules: learning_rate_schedule
    keras: premade_models testing_infra
    keras.preprocessing.image: BatchFromFilesMixin ImageEnhance collections image_utils validate_filename
    keras.preprocessing.sequence: json
    keras.preprocessing.text: collections hashlib json
    keras.utils.data_utils: pad_sequences
    keras.utils: dataset_utils image_dataset image_utils keras_logging text_dataset timeseries_dataset
    keras.utils.io_utils: INTERACTIVE_LOGGING disable_interactive_logging enable_interactive_logging is_interactive_logging_enabled
      keras_export keras_logging logging
    keras.utils.losses_utils: tf_utils
    keras.utils.metrics_utils: binary_matches sparse_categorical_matches sparse_top_k_categorical_matches
    keras.utils.tf_utils: is_tensor_or_extension_type validate_axis
    tensorflow.keras.applications.regnet: _sys
    tensorflow.keras.applications.resnet_rs: _sys
    tensorflow.keras.dtensor: _sys
    tensorflow.keras.dtensor.experimental: _sys layout_map_scope
    tensorflow.keras.dtensor.experimental.optimizers: _sys
    tensorflow.keras.optimizers.experimental: _sys
    tensorflow.keras.optimizers.legacy: _sys
    tensorflow.optimizers.experimental: _sys
    tensorflow.optimizers.legacy: _sys
  2.9-2.13:
    tensorflow.dtensor.python.d_variable: errors
    tensorflow.dtensor.python.dtensor_device: gen_dtensor_ops resource_variable_ops
    tensorflow.dtensor.python: heartbeat
  2.9-2.14:
    tensorflow.types.experimental: TracingContext
  2.9-2.15:
    keras.applications: ResNetRS101 ResNetRS152 ResNetRS200 ResNetRS270 ResNetRS350 ResNetRS420 ResNetRS50 regnet resnet_rs
    keras: dtensor
    tensorflow.keras: :legacy_optimizers dtensor
    tensorflow.keras.applications: RegNetX002 RegNetX004 RegNetX006 RegNetX008 RegNetX016 RegNetX032 RegNetX040 RegNetX064
      RegNetX080 RegNetX120 RegNetX160 RegNetX320 RegNetY002 RegNetY004 RegNetY006 RegNetY008 RegNetY016 RegNetY032 RegNetY040
      RegNetY064 RegNetY080 RegNetY120 RegNetY160 RegNetY320 ResNetRS101 ResNetRS152 ResNetRS200 ResNetRS270 ResNetRS350 ResNetRS420
      ResNetRS50 regnet resnet_rs
    tensorflow.keras.optimizers: experimental
    tensorflow.keras.optimizers.legacy: Adadelta Adamax Nadam
    tensorflow.optimizers: experimental
    tensorflow.optimizers.legacy: Adadelta Adamax Nadam
  2.9-2.22:
    keras.applications: EfficientNetB0 EfficientNetB1 EfficientNetB2 EfficientNetB3 EfficientNetB4 EfficientNetB5 EfficientNetB6
      EfficientNetB7 EfficientNetV2B0 EfficientNetV2B1 EfficientNetV2B2 EfficientNetV2B3 EfficientNetV2L EfficientNetV2M EfficientNetV2S
      MobileNetV3Large MobileNetV3Small
    keras.layers: UnitNormalization
    keras.mixed_precision: LossScaleOptimizer Policy global_policy set_global_policy
    keras.optimizers: legacy
    keras.regularizers: OrthogonalRegularizer orthogonal_regularizer
    keras.utils: array_to_img image_dataset_from_directory img_to_array load_img pad_sequences save_img set_random_seed text_dataset_from_directory
      timeseries_dataset_from_array
    tensorflow.compat.v1.experimental: DynamicRaggedShape RowPartition
    tensorflow.compat.v1.keras.optimizers: legacy
    tensorflow.compat.v1.random.experimental: index_shuffle
    tensorflow.compat.v1: random_index_shuffle
    tensorflow.compat.v1.test: with_eager_op_as_function
    tensorflow.compat.v1.tpu.experimental: HardwareFeature
    tensorflow.compat.v1.tpu.experimental.embedding: AdagradMomentum TPUEmbeddingForServing TPUEmbeddingV0
    tensorflow: dtensor random_index_shuffle
    tensorflow.experimental: DynamicRaggedShape RowPartition dtensor
    tensorflow.keras.layers: RandomBrightness UnitNormalization
    tensorflow.keras.optimizers: legacy
    tensorflow.keras.regularizers: OrthogonalRegularizer orthogonal_regularizer
    tensorflow.keras.utils: disable_interactive_logging enable_interactive_logging is_interactive_logging_enabled pad_sequences
    tensorflow.optimizers: legacy
    tensorflow.python.distribute: failure_handling
    tensorflow.python.framework: composite_tensor_gradient op_def_library_pybind
    tensorflow.python.ops: gen_random_index_shuffle_ops
    tensorflow.python.ops.ragged: dynamic_ragged_shape ragged_check_ops
    tensorflow.python.saved_model.registration: registration
    tensorflow.python.tpu: tpu_embedding_base tpu_embedding_for_serving tpu_embedding_v1 tpu_hardware_feature
    tensorflow.random.experimental: index_shuffle
    tensorflow.test: with_eager_op_as_function
    tensorflow.tpu.experimental: HardwareFeature
    tensorflow.tpu.experimental.embedding: AdagradMomentum TPUEmbeddingForServing TPUEmbeddingV0
    tensorflow.types.experimental: SupportsTracingProtocol TraceType
