import ctypes

import fast
import tensorflow as tf

with tf.Graph().as_default(), tf.compat.v1.Session() as session:
    print(session.run(tf.load_op_library("./op.so").twice(1.0)), ctypes.CDLL("out/libplain.so").three(), fast.four())
