# TensorFlow's official GPU builds for Linux x86_64, oldest first. To add a release, add a row and run scripts/kernel-facts.
#
#   cuda     the CUDA it was compiled with; its sonames follow from cuda.yaml
#   cudnn    the lowest cuDNN it accepts, which is the one it was compiled with
#   python   first and last Python 3 with a wheel
#   assumed  the forms of its kernels, if no index has a wheel to read them from; all others are in kernels.yaml
#   package  PyPI name of the GPU build, if not "tensorflow"
#   windows  true if a GPU build for native Windows exists; it wants the same CUDA and cuDNN
#
# Sources: tensorflow/docs site/en/install/source.md and source_windows.md. From 2.15 on, the wheels' own
# build_info.py, cuda_config.h and cudnn_version.h.
# The docs' table gives too low a cuDNN for 1.11, 1.12 (tensorflow#24102), 1.15 and 2.0; these rows follow the
# wheels' own complaints. Rows before 1.0 rest on users' logs (tensorflow#2559, #4217, #5240).
- {versions: ["0.5", "0.6"], cuda: "7.0", cudnn: "6.5", python: ["3.3", "3.4"], assumed: sm_35 sm_52 compute_52/4.2}
- {versions: ["0.7", "0.8", "0.9"], cuda: "7.5", cudnn: "4.0", python: ["3.4", "3.5"], assumed: sm_35 sm_52 compute_52/4.2}
- {versions: ["0.10"], cuda: "7.5", cudnn: "5.1", python: ["3.4", "3.5"], assumed: sm_30 sm_35 sm_52 compute_52/4.2}
- {versions: ["0.11"], cuda: "8.0", cudnn: "5.1", python: ["3.4", "3.5"], assumed: sm_30 sm_35 sm_52 compute_52/4.2}
- {versions: ["0.12", "1.0", "1.1", "1.2"], cuda: "8.0", cudnn: "5.1", python: ["3.3", "3.6"], package: tensorflow-gpu, windows: true}
- {versions: ["1.3", "1.4"], cuda: "8.0", cudnn: "6.0", python: ["3.3", "3.6"], package: tensorflow-gpu, windows: true}
- {versions: ["1.5", "1.6", "1.7", "1.8", "1.9", "1.10"], cuda: "9.0", cudnn: "7.0", python: ["3.3", "3.6"], package: tensorflow-gpu, windows: true}
- {versions: ["1.11", "1.12"], cuda: "9.0", cudnn: "7.2", python: ["3.3", "3.6"], package: tensorflow-gpu, windows: true}
- {versions: ["1.13", "1.14"], cuda: "10.0", cudnn: "7.4", python: ["3.3", "3.7"], package: tensorflow-gpu, windows: true}
- {versions: ["1.15", "2.0"], cuda: "10.0", cudnn: "7.6", python: ["3.5", "3.7"], package: tensorflow-gpu, windows: true}
- {versions: ["2.1"], cuda: "10.1", cudnn: "7.6", python: ["3.5", "3.7"], windows: true}
- {versions: ["2.2", "2.3"], cuda: "10.1", cudnn: "7.6", python: ["3.5", "3.8"], windows: true}
- {versions: ["2.4"], cuda: "11.0", cudnn: "8.0", python: ["3.6", "3.8"], windows: true}
- {versions: ["2.5", "2.6"], cuda: "11.2", cudnn: "8.1", python: ["3.6", "3.9"], windows: true}
- {versions: ["2.7"], cuda: "11.2", cudnn: "8.1", python: ["3.7", "3.9"], windows: true}
- {versions: ["2.8", "2.9", "2.10"], cuda: "11.2", cudnn: "8.1", python: ["3.7", "3.10"], windows: true}
- {versions: ["2.11"], cuda: "11.2", cudnn: "8.1", python: ["3.7", "3.10"]}
- {versions: ["2.12", "2.13"], cuda: "11.8", cudnn: "8.6", python: ["3.8", "3.11"]}
- {versions: ["2.14"], cuda: "11.8", cudnn: "8.7", python: ["3.9", "3.11"]}
- {versions: ["2.15"], cuda: "12.2", cudnn: "8.9", python: ["3.9", "3.11"]}
- {versions: ["2.16", "2.17"], cuda: "12.3", cudnn: "8.9", python: ["3.9", "3.12"]}
- {versions: ["2.18", "2.19"], cuda: "12.5", cudnn: "9.3", python: ["3.9", "3.12"]}
- {versions: ["2.20"], cuda: "12.5", cudnn: "9.3", python: ["3.9", "3.13"]}
- {versions: ["2.21"], cuda: "12.5", cudnn: "9.3", python: ["3.10", "3.13"]}
- {versions: ["2.22"], cuda: "12.5", cudnn: "9.10", python: ["3.10", "3.14"]}
