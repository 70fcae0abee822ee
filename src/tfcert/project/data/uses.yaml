# What a use of these names needs, beyond the package that is imported for it. `tool:` marks a program.

- names: [scipy.misc.imread, scipy.misc.imsave, scipy.misc.imresize, scipy.misc.imrotate, scipy.misc.toimage,
          scipy.misc.fromimage, scipy.misc.bytescale, scipy.ndimage.imread]
  needs: [scipy<1.3, pillow]
- {names: [scipy.misc.logsumexp, scipy.misc.comb, scipy.misc.factorial], needs: [scipy<1.3]}
- {names: [scipy.sparse.linalg.eigen.arpack], needs: [scipy<1.8]}
- {names: [sklearn.cross_validation, sklearn.grid_search, sklearn.learning_curve], needs: [scikit-learn<0.20]}
- names: [sklearn.externals.joblib, sklearn.externals.six, sklearn.utils.linear_assignment_]
  needs: [scikit-learn<0.23]
- {names: [sklearn.datasets.load_boston], needs: [scikit-learn<1.2]}
- names: [skimage.measure.compare_ssim, skimage.measure.compare_psnr, skimage.measure.compare_mse]
  needs: [scikit-image<0.18]
- {names: [PIL.Image.ANTIALIAS], needs: [pillow<10]}
# `()` marks a call with one argument and no `Loader`.
- {names: ["yaml.load()", "yaml.load_all()", "oyaml.load()"], needs: [pyyaml<6]}
- {names: [pandas.read_excel], needs: [openpyxl]}
- {names: [pandas.read_hdf, pandas.HDFStore], needs: [tables]}
- {names: [pandas.read_parquet, pandas.read_feather], needs: [pyarrow]}
- {names: [matplotlib.pyplot.imread, matplotlib.pyplot.imsave, matplotlib.image.imread], needs: [pillow]}
# Those of Keras also count below `tensorflow.`.
- names: [keras.preprocessing.image.load_img, keras.preprocessing.image.save_img, keras.preprocessing.image.array_to_img,
          keras.utils.load_img, keras.utils.save_img, keras.utils.array_to_img]
  needs: [pillow]
- {names: [keras.preprocessing.image.ImageDataGenerator], needs: [pillow, scipy]}
- {names: [keras.utils.plot_model, keras.utils.vis_utils.plot_model], needs: [pydot, "tool:graphviz"]}
