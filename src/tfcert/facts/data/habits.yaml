# Ways of calling Keras that only some releases take, although all of them have the name.
#
# How one is recognised in code:
#   calls      the last part of what is called: a name within Keras, or with a dot in front, any object's method
#   keyword    that call has one of these keywords
#   path       its first argument, or `filepath`, is text that ends in a way that this does not match
#   receiver   the object's name matches this
#   named      its first argument is text
# Those with none of these are recognised by project/code/habits.py alone.
#
# scripts/name-facts runs each `probe` with every release, and names.yaml records where it works. There, `model` is a
# compiled model, and `x` and `y` are its data. One that is `like` another has that one's releases.

lr:
  says: an optimizer's `lr=`
  calls: &optimizers [Adam, SGD, RMSprop, Adagrad, Adadelta, Adamax, Nadam]
  keyword: [lr]
  # From 2.11 it is passed over, and training goes on at another rate.
  probe: |
    config = keras.optimizers.Adam(lr=0.5).get_config()
    assert config.get("learning_rate", config.get("lr")) == 0.5
decay:
  says: an optimizer's `decay=`
  calls: *optimizers
  keyword: [decay]
  probe: assert keras.optimizers.Adam(decay=0.5).get_config()["decay"] == 0.5
schedule_step:
  says: arithmetic on a schedule's `step` with no cast
  # The optimizers that refuse `decay=` also pass the step as an integer.
  like: decay
save_weights:
  says: "`save_weights` with a name that does not end in .weights.h5"
  calls: [.save_weights]
  path: \.weights\.(h5|json)$
  probe: model.save_weights("weights.h5")
save:
  says: "`save` of a model with a name that does not end in .keras or .h5"
  calls: [.save, save_model]
  receiver: (?i)model$
  path: \.(keras|h5|hdf5)$
  probe: model.save("saved")
save_format:
  says: "`save_format=`"
  calls: [.save_weights]
  keyword: [save_format]
  probe: model.save_weights("a.weights.h5", save_format="h5")
load_weights:
  says: "`load_weights` of a TensorFlow checkpoint"
  calls: [.load_weights]
  path: \.(keras|h5|hdf5|json|weights|npy|npz|pkl|pth?)$
  probe: |
    model.save_weights("ckpt")
    model.load_weights("ckpt")
load_model:
  says: "`load_model` of a SavedModel"
  calls: [load_model]
  path: \.(keras|h5|hdf5)$
  probe: |
    model.save("loaded")
    keras.models.load_model("loaded")
checkpoint:
  says: "`ModelCheckpoint` with a name that does not end in .keras or .h5"
  calls: [ModelCheckpoint]
  path: \.(keras|h5)$
  probe: keras.callbacks.ModelCheckpoint("best.hdf5")
checkpoint_of_weights:
  says: "`ModelCheckpoint` of weights with a name that does not end in .weights.h5"
  calls: [ModelCheckpoint]
  keyword: [save_weights_only]
  path: \.weights\.h5$
  probe: keras.callbacks.ModelCheckpoint("best.h5", save_weights_only=True)
period:
  says: "`ModelCheckpoint(period=)`"
  calls: [ModelCheckpoint]
  keyword: [period]
  probe: keras.callbacks.ModelCheckpoint("best.keras", period=2)
workers:
  says: "`workers=` and its like, in `fit`"
  calls: [.fit, .predict, .evaluate]
  keyword: [workers, use_multiprocessing, max_queue_size]
  probe: model.fit(x, y, workers=1, verbose=0)
nb_epoch:
  says: "`nb_epoch=`"
  calls: [.fit]
  keyword: [nb_epoch]
  probe: model.fit(x, y, nb_epoch=1, verbose=0)
generator_methods:
  says: "`fit_generator` or its like"
  calls: [.fit_generator, .evaluate_generator, .predict_generator]
  probe: model.fit_generator
predict_classes:
  says: "`predict_classes`"
  calls: [.predict_classes]
  receiver: (?i)model$
  probe: model.predict_classes
reset_states:
  says: "`reset_states`"
  calls: [.reset_states]
  probe: model.reset_states
get_updates:
  says: an optimizer's `get_updates`
  calls: [.get_updates]
  probe: keras.optimizers.Adam().get_updates
add_weight:
  says: "`add_weight` with the name first"
  calls: [.add_weight]
  named: true
  probe: |
    layer = keras.layers.Dense(1)
    layer.add_weight("extra", shape=(1,), initializer="zeros")
batch_input_shape:
  says: "`batch_input_shape=`"
  calls: [LSTM, GRU, SimpleRNN, Dense, Embedding, Conv1D, Conv2D]
  keyword: [batch_input_shape]
  probe: keras.layers.LSTM(1, batch_input_shape=(1, 2, 2))
keras_1_keywords:
  says: a keyword of Keras 1
  calls: [Dense, Conv1D, Conv2D, Convolution1D, Convolution2D, MaxPooling2D, LSTM, GRU, Embedding]
  keyword: [init, border_mode, subsample, W_regularizer, nb_filter, dim_ordering]
  probe: keras.layers.Dense(1, init="uniform")
model_input:
  says: "`Model(input=, output=)`"
  calls: [Model]
  keyword: [input, output]
  probe: keras.Model(input=model.inputs, output=model.outputs).summary()
acc:
  says: "`history['acc']` for the metric 'accuracy'"
  probe: model.fit(x, y, verbose=0).history["acc"]
op_on_symbol:
  says: a TensorFlow function on the output of a Keras layer
  probe: tf.reshape(keras.Input((2,)), [-1, 2])
eager:
  says: eager execution, without turning it on
  probe: assert tf.executing_eagerly()

# Names that are still there, and raise when they are used.
legacy_optimizers:
  names: [keras.optimizers.legacy]
  probe: keras.optimizers.legacy.Adam()
v1_layers:
  names: [tensorflow.compat.v1.layers, tensorflow.compat.v1.nn.rnn_cell]
  probe: tf.compat.v1.layers.Dense(1)
# The copy of Keras within TensorFlow stayed behind when Keras moved out.
inner_keras:
  names: [tensorflow.python.keras.models, tensorflow.python.keras.Model, tensorflow.python.keras.Sequential]
  probe: |
    from tensorflow.python.keras import layers, models
    inner = models.Sequential([layers.Dense(1, input_shape=(2,))])
    inner.compile("sgd", "mse")
    inner.fit(x, y, verbose=0)
