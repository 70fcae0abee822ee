# Messages that programs print. Only letters and digits are compared, so case, quotes, spacing and wrapping do not
# matter. " ... " skips up to 300 characters. `not_before` names a phrase that cancels a match when it follows closely.
# `last_word` must not run on into a longer name.
#
#   with `cause`     a finding by itself, as sure as `weight` says (stated, derived, likely, possible, aside);
#                    `unless` lists signs that explain it otherwise; `case` chooses among the steps in fixes/
#   with `harmless`  safe to ignore, and why
#   with neither     a fact for the rules in rules/

# Containers
no-device-driver:
  phrases:
    - could not select device driver ... with capabilities
    - failed to discover GPU vendor from CDI
    - nvidia-container-runtime-hook executable file not found
    - nvidia-container-runtime executable file not found
    - nvidia-container-toolkit executable file not found
    - nvidia-container-runtime no such file or directory
    - nvidia-container-runtime-hook no such file or directory
    - nvidia-docker command not found
    - nvidia-ctk command not found
    - no runtime for nvidia is configured
  cause: container-toolkit-missing
  weight: stated
  detail: The engine knows no way to satisfy the GPU request.
no-cdi-spec:
  phrases: [unresolvable CDI devices, stat nvidia.com/gpu]
  cause: container-toolkit-missing
  weight: stated
  detail: The engine finds no CDI spec for the GPU.
  case: cdi
stale-cdi-spec:
  phrases: [error executing hook ... nvidia-cdi-hook, error executing hook ... nvidia-ctk, crun cannot stat ... nvidia, failed to fulfil mount request ... nvidia]
  cause: container-toolkit-missing
  weight: likely
  detail: The CDI spec names a program or a driver file that is no longer there.
  case: cdi
no-nvidia-runtime:
  phrases: [unknown or invalid runtime name nvidia, unknown runtime specified nvidia, OCI runtime nvidia not found]
  cause: container-toolkit-missing
  weight: stated
  detail: The running engine has no runtime called nvidia.
  case: no-runtime
hook-called-directly:
  phrases: [invoking the NVIDIA Container Runtime Hook directly]
  cause: container-toolkit-missing
  weight: stated
  detail: The toolkit is in a mode that `--gpus` alone cannot use.
  case: hook-direct
no-right-to-cgroups:
  phrases:
    - failed to add device rules ... operation not permitted
    - bpf_prog_query BPF_CGROUP_DEVICE failed operation not permitted
    - nvidia-container-cli ... devices.allow permission denied
  cause: container-toolkit-missing
  weight: stated
  detail: The toolkit may not change the container's device rules, as under a rootless engine or inside another container.
  case: cgroups
container-no-driver:
  phrases: [The NVIDIA Driver was not detected, no NVIDIA driver detected in container]
  cause: container-without-gpu
  weight: stated
  unless: [module-failed]
  detail: The image's start-up script found no driver inside the container.
container-lost-gpu:
  phrases: [Failed to initialize NVML Unknown Error]
  cause: container-without-gpu
  weight: derived
  detail: The container has the driver's files but may not open its devices, as happens after `systemctl daemon-reload`.
  case: lost
driver-in-image:
  phrases: [file creation failed ... libnvidia ... file exists, file creation failed ... libcuda ... file exists]
  cause: driver-files-in-image
  weight: stated
no-engine:
  phrases: [Cannot connect to the Docker daemon, permission denied while trying to connect to the Docker, Cannot connect to Podman]
  cause: engine-unavailable
  weight: likely

# The driver
module-failed:
  phrases:
    - couldn't communicate with the NVIDIA driver
    - could not communicate with the NVIDIA driver
    - nvml error driver not loaded
    - Failed to initialize NVML Driver Not Loaded
    - NVML_ERROR_DRIVER_NOT_LOADED
    - NVMLError_DriverNotLoaded
    - could not insert 'nvidia
    - FATAL Module nvidia ... not found
    - Error inserting nvidia
    - Unable to load the kernel module nvidia
    - NVIDIA kernel module missing
    - failed to stat CDI host device /dev/nvidia
    - WSL environment detected but no adapters were found
    - GPU access blocked by the operating system
  cause: driver-not-loaded
  weight: stated
  detail: The driver's kernel side does not answer.
  case: evidence
toolkit-without-driver:
  phrases:
    - load library failed libnvidia-ml.so
    - load library failed libcuda.so
    - initialization error driver error failed to process request
    - initialization error driver rpc error
    - initialization error cuda error
    - failed to initialize NVML ERROR_LIBRARY_NOT_FOUND
  cause: driver-not-loaded
  weight: stated
  detail: The container toolkit is installed, but finds no working driver where the engine runs. Docker Desktop for Linux and snap's Docker cannot see the host's.
  case: evidence desktop-engine
secure-boot:
  phrases: [nvidia ... Key was rejected by service, nvidia ... Required key not available]
  cause: driver-not-loaded
  weight: stated
  detail: Secure Boot refuses the unsigned kernel module.
  case: evidence secure-boot
driver-parts-differ:
  phrases:
    - Driver/library version mismatch
    - does not match DSO version
    - CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
    - cudaErrorSystemDriverMismatch
    - unsupported display driver / cuda driver combination
    - NVRM API mismatch
    - NVML_ERROR_LIB_RM_VERSION_MISMATCH
    - RM has detected an NVML/RM version mismatch
forward-compatibility:
  phrases: [CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, forward compatibility was attempted on non supported HW]
driver-parts-match: {phrases: [kernel version seems to match DSO]}
no-kernel-driver:
  phrases:
    - kernel driver does not appear to be running on this host
    - no NVIDIA GPU device is present
    - /proc/driver/nvidia/version No such file
    - cannot access /dev/nvidia
    - Found no NVIDIA driver on your system
no-driver-library:
  phrases:
    - NVIDIA-SMI couldn't find libnvidia-ml.so
    - was unable to find libcuda.so DSO
    - failed to find libcuda.so on this system
    - NVML Shared Library Not Found
no-nvidia-smi:
  phrases:
    - nvidia-smi command not found
    - nvidia-smi not found
    - nvidia-smi No such file or directory
    - No such file or directory nvidia-smi
    - Command nvidia-smi not found
    - command not found nvidia-smi
    - nvidia-smi is not recognized
    - nvidia-smi executable file not found
no-device:
  phrases: [CUDA_ERROR_NO_DEVICE, no CUDA-capable device is detected, cudaErrorNoDevice]
smi-no-devices:
  phrases: [No devices were found, RmInitAdapter failed]
  cause: driver-not-loaded
  weight: likely
  detail: The driver started but could not bring up any GPU. Blackwell needs the open kernel modules; `sudo dmesg | grep NVRM` says more.
  case: evidence
stub-library:
  phrases:
    - CUDA_ERROR_STUB_LIBRARY
    - cudaErrorStubLibrary
    - CUDA driver is a stub library
    - libnvidia-ml.so in GDK package is a stub library
    - linked to the stub library
insufficient-driver:
  phrases:
    - CUDA driver version is insufficient
    - cudaErrorInsufficientDriver
    - CUDA_ERROR_INSUFFICIENT_DRIVER
    - CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER
    - NVIDIA driver on your system is too old
    - cudaErrorCallRequiresNewerDriver
    - API call is not supported in the installed CUDA driver
image-needs-driver:
  phrases:
    - unsatisfied condition cuda
    - unsatisfied condition brand
    - unsatisfied condition driver
    - please update your driver to a newer version
    - was built for NVIDIA Driver Release ... compatibility mode is UNAVAILABLE
ptx-too-new:
  phrases: [CUDA_ERROR_UNSUPPORTED_PTX_VERSION, PTX was compiled with an unsupported toolchain]
maybe-old-driver: {phrases: [Possibly insufficient driver version]}
all-hidden: {phrases: [this hides all GPUs from CUDA]}
too-few-cores:
  phrases: [Ignoring ... multiprocessor count ... The minimum required count]
  cause: gpu-hidden
  weight: possible
  detail: TensorFlow leaves out a GPU that is much smaller than the others.
  case: small
device-barred:
  phrases: [NVML Insufficient Permissions, /dev/nvidiactl Permission denied, /dev/nvidia0 Permission denied]
  cause: gpu-unavailable
  weight: stated
  detail: This user may not open /dev/nvidia*.
  case: barred
device-busy:
  phrases: [CUDA_ERROR_DEVICE_UNAVAILABLE, devices are busy or unavailable, device(s) is/are busy or unavailable]
  cause: gpu-unavailable
  weight: likely
  detail: Another process holds a GPU that is in exclusive mode.
  case: busy
no-fabric-manager:
  phrases: [CUDA_ERROR_SYSTEM_NOT_READY, system not yet initialized]
  cause: gpu-unavailable
  weight: stated
  detail: GPUs that are joined by NVSwitch wait for the fabric manager.
  case: fabric
device-lost:
  phrases: [GPU has fallen off the bus, GPU is lost, Unable to determine the device handle for GPU, CUDA_ERROR_ECC_UNCORRECTABLE]
  cause: gpu-unavailable
  weight: stated
  detail: The driver reports a hardware fault.
  case: lost

# The build
built-without-cuda:
  phrases:
    - is_cuda_build False
    - TensorFlow was not built with CUDA support
    - TensorFlow is not built with CUDA
    - TensorFlow was not compiled with CUDA
    - TensorFlow is built without CUDA
    - GPU support is not compiled in
windows-notice:
  phrases:
    - GPU support is not available on native Windows
no-nccl-wheel:
  phrases: [satisfies the requirement nvidia-nccl, No matching distribution found for nvidia-nccl, depends on nvidia-nccl]
cuda-build:
  phrases: [Unable to register cuFFT factory, Unable to register cuDNN factory, cudart_stub.cc, cuda_driver.cc, gpu_device.cc, dso_loader.cc, is_cuda_build True]
numpy-abi:
  phrases:
    - compiled using NumPy 1.x cannot be run in
    - some modules will need time to support NumPy 2
    - module compiled against API version
    - module compiled against ABI version
    - module was compiled against NumPy C-API version
    - _ARRAY_API not found
    - numpy.core.multiarray failed to import
    - numpy.core.umath failed to import
    - numpy.core._multiarray_umath failed to import
    - No module named numpy.core._multiarray_umath
    - ValueError numpy.dtype size changed
    - ValueError numpy.ndarray size changed
    - ValueError numpy.ufunc size changed
    - ValueError numpy.ufunc has the wrong size
    - ValueError numpy.dtype has the wrong size
  cause: numpy-abi-mismatch
  weight: stated
numpy-api:
  phrases:
    - module numpy has no attribute object
    - module numpy has no attribute bool
    - module numpy has no attribute int ... deprecated alias
    - module numpy has no attribute float ... deprecated alias
    - module numpy has no attribute typeDict
    - module numpy has no attribute dtypes
    - was removed in the NumPy 2.0 release
    - Unable to convert function return value to a Python type ... handle
    - Cannot convert a symbolic Tensor ... to a numpy array
  cause: numpy-abi-mismatch
  weight: likely
  detail: The installed NumPy is outside the range that this TensorFlow was written for.
no-tensorflow:
  phrases: [No module named tensorflow]
  last_word: tensorflow
  cause: missing-tensorflow
  weight: likely
protobuf:
  phrases: [Descriptors cannot be created directly, Descriptors cannot not be created directly, Downgrade the protobuf package to 3.20.x or lower, your generated code is out of date and must be regenerated]
  cause: protobuf-mismatch
  weight: derived
  case: too-new
protobuf-builder:
  phrases: [cannot import name builder from google.protobuf.internal]
  cause: protobuf-mismatch
  weight: derived
  detail: A package was generated for protobuf 3.20 or newer, and an older one is installed.
  case: builder
protobuf-too-old:
  phrases:
    - Detected incompatible Protobuf Gencode
    - Detected mismatched Protobuf Gencode
    - cannot import name runtime_version from google.protobuf
    - unexpected keyword argument serialized_options
    - google.protobuf.descriptor has no attribute _internal_create_key
  cause: protobuf-mismatch
  weight: derived
  detail: A package was generated for a newer protobuf than the one that is installed.
protobuf-6:
  phrases: [MessageFactory object has no attribute GetPrototype]
  cause: protobuf-mismatch
  weight: derived
  detail: protobuf 6 dropped a function that this TensorFlow calls.
  case: six
for-keras-2:
  phrases:
    - version of Keras is Keras 3
    - is not supported in Keras 3
    - is not available with Keras 3
    - is not supported by Keras 3
    - is not compatible with Keras 3
    - Keras 3 only supports V3
    - No module named tf_keras
    - Only instances of keras.Layer can be added to a Sequential model
    - A KerasTensor cannot be used as input to a TensorFlow function
    - keras.src.backend.common.keras_tensor.KerasTensor ... is not allowed only
    - Could not interpret optimizer identifier keras.src
    - Unrecognized keyword arguments passed to DepthwiseConv2D
    - Unrecognized keyword arguments passed to LSTM time_major
    - Unrecognized keyword arguments passed to GRU time_major
    - Could not locate function mse
    - Could not locate function mae
    - Argument(s) not recognized lr
    - has never been called and thus has no defined
    - TF_USE_LEGACY_KERAS set to True but you do not have
    - The filepath provided must end in .keras
    - filepath provided must end in .weights.h5
    - Invalid filepath extension for saving
    - argument is deprecated in Keras 3 ... Please remove this argument
    - TensorFlowTrainer.fit() got an unexpected keyword argument
    - Unrecognized keyword arguments passed to Embedding
    - Only input tensors may be passed as positional arguments
    - Layer.add_weight() got multiple values for argument
  cause: keras-3-mismatch
  weight: derived
saved-by-keras-3:
  phrases: [Unrecognized keyword arguments batch_shape, Unknown dtype policy DTypePolicy, Could not deserialize class Functional because its parent module keras.src.models]
  cause: keras-3-mismatch
  weight: derived
  detail: The model was saved by Keras 3, and Keras 2 cannot read it.
  case: saved-by-3

# Installing
gpu-package-removed:
  phrases: [The tensorflow-gpu package has been removed, tensorflow-gpu-2.12.0.tar.gz ... did not run successfully, Failed building wheel for tensorflow-gpu, Downloading tensorflow-gpu-2.12.0.tar.gz, Using cached tensorflow-gpu-2.12.0.tar.gz]
no-extra-here: {phrases: [does not provide the extra and-cuda]}
unquoted-extra:
  phrases: [no matches found tensorflow and-cuda]
  cause: pip-cannot-install
  weight: stated
  case: unquoted
long-path:
  phrases: [does not have Windows Long Path support enabled, Could not install packages due to an ... No such file or directory ... tensorflow include]
  cause: pip-cannot-install
  weight: stated
  detail: Some of TensorFlow's paths are longer than Windows allows by default.
  case: long-path
pip-no-space:
  phrases: [Could not install packages due to an ... No space left on device]
  cause: pip-cannot-install
  weight: stated
  detail: The disk or the temporary folder is full.
  case: no-space

# The system under TensorFlow
no-avx:
  phrases: [library was compiled to use ... instructions but these aren't available on your machine]
dll-failed:
  phrases: [DLL load failed, Could not find the DLL(s) msvcp140, Could not find msvcp140.dll, No module named _pywrap_tensorflow]
static-tls:
  phrases: [cannot allocate memory in static TLS block, cannot load any more object with static TLS]
  cause: native-runtime-cannot-load
  weight: stated
  detail: Libraries that loaded earlier used up the room for thread-local data.
  case: tls
executable-stack:
  phrases: [cannot enable executable stack as shared object requires]
other-architecture:
  phrases: [mach-o file but is an incompatible architecture, mach-o but wrong architecture]
  cause: native-runtime-cannot-load
  weight: stated
  detail: Python and the package are built for different processors.
  case: architecture
image-for-amd64:
  phrases: [image's platform (linux/amd64) does not match the detected host platform (linux/arm64 ... exec format error]
  cause: arm64-platform
  weight: stated
  detail: The image is for x86-64.
  case: wrong-image
used-before-fork:
  phrases:
    - Failed setting context CUDA_ERROR_NOT_INITIALIZED
    - could not retrieve CUDA device count CUDA_ERROR_NOT_INITIALIZED
    - cudaGetDevice() failed. Status initialization error
    - cudaSetDevice() on GPU ... failed. Status initialization error
    - Cannot re-initialize CUDA in forked subprocess
    - failed to allocate ... CUDA_ERROR_NOT_INITIALIZED
    - failed to enqueue async memcpy ... CUDA_ERROR_NOT_INITIALIZED
    - could not synchronize on CUDA context CUDA_ERROR_NOT_INITIALIZED
    - Failed to get device properties, error code 3
metal-plugin:
  phrases: [libmetal_plugin.dylib ... Symbol not found, libmetal_plugin.dylib ... Library not loaded, Symbol not found ... libmetal_plugin.dylib, MPSGraph ... unrecognized selector]
  cause: metal-plugin-mismatch
  weight: stated
metal-for-newer-macos:
  phrases: [libmetal_plugin.dylib which was built for]
  cause: metal-plugin-mismatch
  weight: stated
  detail: This tensorflow-metal was built for a newer macOS.
  case: newer-macos
metal-twice:
  phrases: [platform is already registered with name METAL]
  cause: metal-plugin-mismatch
  weight: stated
  case: twice
metal-without-xla:
  phrases: [could not find registered platform with id]
  cause: metal-plugin-mismatch
  weight: derived
  case: optimizer
rocm-refuses:
  phrases: [with AMDGPU version, hipErrorNoBinaryForGpu, failed call to hipInit, HIP_ERROR_NoDevice, hipErrorNoDevice, hipErrorInvalidDeviceFunction, rocBLAS error Cannot read, bitcode module not found at, ROCm-Device-Libs]

# CUDA and cuDNN
libraries-skipped: {phrases: [Cannot dlopen some GPU libraries, Skipping registering GPU devices]}
no-cudart: {phrases: [Could not find cuda drivers on your machine, cudaGetErrorString symbol not found, Ignore above cudart dlerror, Error loading CUDA libraries. GPU will not be used]}
only-xla-gpu: {phrases: [available devices are ... device:XLA_GPU, device_type XLA_GPU]}
no-cudnn:
  phrases: [Unable to load cuDNN DSO, CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED, Unable to load any of libcudnn, Cannot load symbol cudnn]
cudnn-rejected: {phrases: [Loaded runtime CuDNN library ... but source was compiled with]}
cudnn-parts-differ:
  phrases: [CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH, CUDNN_STATUS_VERSION_MISMATCH]
  cause: conflicting-cuda-paths
  weight: stated
  detail: cuDNN's sub-libraries come from different releases.
windows-entry-point:
  phrases: [procedure entry point ... could not be located in the dynamic link library ... cudnn]
  cause: conflicting-cuda-paths
  weight: derived
  detail: One cuDNN DLL needs a function that another, from a different release, lacks.
autotuner: {phrases: [Autotuner could not find any supported configs]}
no-zlib:
  phrases: [Could not locate zlibwapi.dll, zlibwapi.dll was not found, zlibwapi.dll not found, zlibwapi.dll is missing]
cudnn-start-failed:
  phrases: [Could not create cudnn handle, DNN library initialization failed, DNN library is not found, cuDNN failed to initialize, Failed to get convolution algorithm, Failed to determine best cudnn convolution algorithm, Fail to find the dnn implementation]
dnn-absent: {phrases: [DNN library is not found, DNN library initialization failed]}
cudnn-run-failed:
  phrases: [CUDNN_STATUS_EXECUTION_FAILED, No algorithm worked, cuDNN launch failure, unknown cudnn status, CUDNN_STATUS_NOT_SUPPORTED]
cublas-failed:
  phrases: [CUBLAS_STATUS_EXECUTION_FAILED, GEMM launch failed, GEMV launch failed, GEMMBatched launch failed, CUBLAS_STATUS_NOT_SUPPORTED, without BLAS support]

# The GPU
no-kernels:
  phrases:
    - no kernel image is available for execution
    - CUDA_ERROR_NO_BINARY_FOR_GPU
    - cudaErrorNoKernelImageForDevice
    - device kernel image is invalid
    - CUDA_ERROR_INVALID_PTX
    - a PTX JIT compilation failed
    - invalid device function
    - The minimum required Cuda capability is
    - CUDNN_STATUS_ARCH_MISMATCH
    - CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
    - CUBLAS_STATUS_ARCH_MISMATCH
    - is not supported by this version of the container
    - which is not yet supported in this version of the container
    - No supported GPU(s) detected to run this container
jit-from-ptx: {phrases: [was not built with CUDA kernel binaries compatible with compute capability]}
invalid-handle: {phrases: [CUDA_ERROR_INVALID_HANDLE]}

# XLA's tools
libdevice-needed:
  phrases: [libdevice not found at, libdevice is required by this HLO module but was not found, Could not find libdevice, Failed to load libdevice]
  cause: missing-libdevice
  weight: stated
libdevice-warning:
  phrases: [Can't find libdevice directory]
  cause: missing-libdevice
  weight: likely
  detail: This stops the program as soon as a compiled function needs libdevice.
ptxas-refused:
  phrases: [has a bug that we think can affect XLA]
  cause: missing-ptxas
  weight: stated
  detail: XLA refuses this ptxas release because of a known bug in it.
  case: too-old
ptxas-absent:
  phrases:
    - No PTX compilation provider is available
    - Couldn't find a suitable version of ptxas
    - Can't find ptxas binary in ... Custom ptxas location can be specified using $PATH ... Aborted
    - ptxas returned an error during compilation of ptx to sass ... Failed to launch ptxas
  cause: missing-ptxas
  weight: stated
  detail: XLA found no ptxas that it can use.
ptxas-warning:
  phrases:
    - Couldn't invoke ptxas
    - Couldn't get ptxas version
    - Couldn't get ptxas/nvlink version
    - Failed to launch ptxas
    - Can't find ptxas binary
    - Running ptxas --version returned
    - ptxas command not found
    - ptxas not found
    - ptxas.exe not found
    - ptxas No such file
    - ptxas Permission denied
    - Couldn't find ptxas
    - Relying on driver to perform ptx compilation
    - Modify $PATH to customize ptxas location
  cause: missing-ptxas
  weight: likely
  detail: ptxas could not be run. Older releases fall back to the driver's compiler; newer ones stop.
ptxas-old:
  phrases:
    - ptxas does not support CC
    - is not defined for option gpu-name
    - ptxas too old
    - ptxas is too old
    - Unsupported .version ... current version is
    - You are using ptxas ... which is older than
    - XLA requires ptxas version
  cause: missing-ptxas
  weight: likely
  detail: The ptxas that XLA found is too old for this GPU or this TensorFlow.
  case: too-old
ptxas-failed:
  phrases: [ptxas returned an error during compilation, ptxas exited with non-zero error code]
  cause: missing-ptxas
  weight: possible
ptxas-clamping:
  phrases: [Invoking ptxas with version ... miscompile, have a bug that may lead to incorrect results ... clamp]
  cause: missing-ptxas
  weight: aside
  detail: ptxas 12.0 to 12.6.2 can miscompile clamping.

# Memory
model-too-large:
  phrases:
    - OOM when allocating
    - Dst tensor is not initialized
    - Out of memory while trying to allocate
    - ResourceExhaustedError ... failed to allocate memory
    - RESOURCE_EXHAUSTED failed to allocate memory
  not_before: The caller indicates that this is not a failure
  cause: out-of-memory
  weight: derived
  case: model
memory-exhausted:
  phrases:
    - CUDNN_STATUS_ALLOC_FAILED
    - CUBLAS_STATUS_ALLOC_FAILED
    - CUFFT_ALLOC_FAILED
    - cudaErrorMemoryAllocation
    - Status out of memory
    - failed to create cublas handle the resource allocation failed
    - RESOURCE_EXHAUSTED Out of memory
    - SameWorkerRecvDone unable to allocate output tensor
    - CUDA error out of memory
    - CUDA out of memory
    - cuDevicePrimaryCtxRetain CUDA_ERROR_OUT_OF_MEMORY
    - cuCtxCreate CUDA_ERROR_OUT_OF_MEMORY
  not_before: The caller indicates that this is not a failure
  cause: out-of-memory
  weight: derived
allocation-failed:
  phrases: [CUDA_ERROR_OUT_OF_MEMORY, ran out of memory trying to allocate, ResourceExhaustedError, Failed to allocate request for]
  not_before: The caller indicates that this is not a failure
  cause: out-of-memory
  weight: likely
no-room-for-libraries:
  phrases:
    - Could not create cudnn handle CUDNN_STATUS_INTERNAL_ERROR
    - failed to create cublas handle
  cause: out-of-memory
  weight: possible
  detail: cuDNN or cuBLAS loaded but could not start. Most often there is no free GPU memory left for it.

# Outcomes
gpu-listed:
  phrases:
    - PhysicalDevice(name='/physical_device:GPU
    - LogicalDevice(name='/device:GPU
    - Created device /job ... device:GPU
    - Created device /device:GPU
    - Created TensorFlow device ... GPU
    - Creating TensorFlow device ... GPU
    - Found GPU at /device:GPU
no-gpu-listed:
  phrases:
    - No GPU devices available on machine
    - GPU device not found
    - Device mapping no known devices
    - Not enough GPU hardware devices available
    - Cannot assign a device ... available devices are
    - Registered devices [CPU] Registered kernels
    - Skipping registering GPU devices
    - PhysicalDevice(name='/physical_device:CPU:0', device_type='CPU')]

# Safe to ignore
factory:
  phrases: [Unable to register cuFFT factory, Unable to register cuDNN factory, Unable to register cuBLAS factory, Attempting to register factory for plugin]
  harmless: TensorFlow registers these plugins twice. It is printed as an error on healthy machines too.
placer:
  phrases: [computation placer already registered]
  harmless: A part of XLA is linked twice, with no effect.
numa:
  phrases: [successful NUMA node read from SysFS had negative value, could not open file to read NUMA node, Could not identify NUMA node, Your kernel may have been built without NUMA support]
  harmless: The machine reports no NUMA layout, so TensorFlow assumes one node.
tensorrt:
  phrases: [TF-TRT Warning, Cannot dlopen some TensorRT, Could not load dynamic library libnvinfer, Could not load dynamic library nvinfer, Could not dlopen library libnvinfer]
  harmless: TensorRT is optional, and only TF-TRT uses it.
cupti:
  phrases: [Could not load dynamic library libcupti, Could not load dynamic library cupti, CUPTI could not be loaded, CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, CUPTI_ERROR_NOT_INITIALIZED, cupti_error_manager.cc]
  harmless: Only the profiler uses CUPTI.
cpu-features:
  phrases: [This TensorFlow binary is optimized, Your CPU supports instructions that this TensorFlow binary, The TensorFlow library wasn't compiled to use]
  harmless: This is about CPU instructions, not the GPU.
onednn:
  phrases: [oneDNN custom operations are on]
  harmless: This is about rounding in CPU kernels.
absl:
  phrases: [All log messages before absl::InitializeLog]
  harmless: This only says where log lines go.
delay-kernel:
  phrases: [Delay kernel timed out, Skipping the delay kernel]
  harmless: One timing during autotuning was less exact; results do not change.
allocator-retry:
  phrases: [The caller indicates that this is not a failure, Garbage collection deallocate free memory regions]
  harmless: TensorFlow went on with an algorithm that needs less memory.
host-allocation:
  phrases: [exceeds 10% of free system memory, exceeds 10% of system memory]
  harmless: A large array was made in the host's memory, and that succeeded.
ptx-feature:
  phrases: [is not a recognized feature for this target]
  harmless: LLVM ignores a PTX level that it does not know.
serial-compilation:
  phrases: [which is older than the ptxas CUDA version, which is older than the PTX compiler version]
  harmless: XLA compiles on one thread because the driver is older than ptxas; only the start is slower.
register-spill:
  phrases: [Registers are spilled to local memory]
  harmless: A kernel that was tried during autotuning is slower than it could be.
slow-autotuning:
  phrases: [slow_operation_alarm.cc, Trying algorithm eng ... is taking a while]
  harmless: Compilation or autotuning took long; it happens once.
xla-notices:
  phrases: [this does not guarantee that XLA will be used, Compiled cluster using XLA, Not creating XLA devices, disabling MLIR crash reproducer, None of the MLIR Optimization Passes are enabled]
  harmless: XLA reports its state.
tf32:
  phrases: [TensorFloat-32 will be used for the matrix multiplication]
  harmless: The GPU uses its faster float32 mode.
end-of-data:
  phrases: [Local rendezvous is aborting with status OUT_OF_RANGE, Executor start aborting (this does not indicate an error]
  harmless: An input pipeline reached its end or was inspected.
layout:
  phrases: [layout failed INVALID_ARGUMENT Size of values 0 does not match size of permutation]
  harmless: One graph optimisation was skipped.
xla-choices:
  phrases: [Not using XLA:CPU for cluster, All configs were filtered out because, Ignoring Assert operator, with XLA compilation will ignore seeds, Omitted potentially buggy algorithm]
  harmless: XLA tells of a choice that it made while compiling.
deprecation:
  phrases: [is deprecated and will be removed in a future version, is deprecated. Please use tf.compat, Do not pass an input_shape]
  harmless: An old interface still works.
data-notices:
  phrases: [Filling up shuffle buffer, The calling iterator did not fully read the dataset being cached, AUTO sharding policy will apply DATA sharding policy, All attempts to get a Google authentication bearer token failed]
  harmless: This is about the input pipeline, not the GPU.
memory-growth:
  phrases: [Overriding allow_growth setting, Overriding orig_value setting]
  harmless: TF_FORCE_GPU_ALLOW_GROWTH took effect.
numpy-warnings:
  phrases: [RuntimeWarning numpy.dtype size changed, RuntimeWarning numpy.ufunc size changed, as a synonym of type is deprecated]
  harmless: NumPy warns of a change that does no harm here.
nvlink:
  phrases: [Falling back to the CUDA driver for linking, Couldn't read CUDA driver version, Couldn't find a suitable version of nvlink]
  harmless: nvlink is optional.
