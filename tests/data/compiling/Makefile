FLAGS = $(shell python -c 'import tensorflow as tf; print(*tf.sysconfig.get_compile_flags(), *tf.sysconfig.get_link_flags())')

op.so: op.cc
	$(CXX) -shared -fPIC -w $< -o $@ $(FLAGS)
