# Failures that the version rules cannot see: those that people report on real GPUs, and those that the compile check
# finds, which `recommend` must know without an image.
# An entry applies when all its conditions hold: `tf` [first, last], `cudnn_below`, `cuda_below`, `capabilities`.
- tf: ["2.21", "2.21"]
  cudnn_below: "9.24"
  summary: >-
    TensorFlow 2.21 is reported to fail in convolutions under XLA ("Autotuner could not find any supported configs")
    with cuDNN 9.3 and 9.5.1; 9.24 is the lowest cuDNN known to work
  fix: Use cuDNN 9.24 or newer with TensorFlow 2.21.
  source: aws/deep-learning-containers#6418, calad0i/HGQ2#14
- tf: ["1.0", "2.99"]
  cuda_below: "11.8"
  capabilities: ["8.9"]
  summary: cuFFT before CUDA 11.8 is reported to fail on Ada with CUFFT_INTERNAL_ERROR
  fix: Use CUDA 11.8, which suits TensorFlow 2.5 to 2.14.
  source: "pytorch/pytorch#88038, warpem/warp#178"
- tf: ["2.22", "2.22"]
  capabilities: ["10.0", "10.3"]
  summary: >-
    TensorFlow 2.22's XLA aborts when it compiles for compute capability 10.x ("PTX version 8.5 does not support
    target"), also with CUDA 12.9 and its ptxas
  fix: Use TensorFlow 2.21 with CUDA 12.9.
  source: tfcert's compile check under the stand-in driver; not seen on hardware
