"""Ways to break what any image holds, and changes that must not fail it."""

from support.derived import ENTRY, Change
from support.faults.model import fault


def cudnn_of(version):
    return f"long cudnnGetVersion(void) {{ return {version}; }} int cudnnCreate(void *handle) {{ return 0; }}"


STUB_DRIVER = {"libcuda.so.1": "int cuInit(unsigned flags) { return 34; }"}
STUB_CUFFT = "int cufftExecC2C(void) { return 1; } int cufftGetProperty(int type, int *value) { return 1; }"
CUDART_11 = "int cudaLaunchKernel(void) { return 0; } int cudaRuntimeGetVersion(int *v) { *v = 11080; return 0; }"
OTHER_NUMPY_ABI = """
import ctypes as _c
_c.pythonapi.PyCapsule_GetPointer.restype = _c.POINTER(_c.c_void_p)
_table = _c.pythonapi.PyCapsule_GetPointer(_c.py_object(_core._multiarray_umath._ARRAY_API), None)
_abi_version = _c.CFUNCTYPE(_c.c_uint)(lambda: 0x03000000)
_table[0] = _c.cast(_abi_version, _c.c_void_p)
"""
EARLY = "ENV LD_LIBRARY_PATH=/opt/other"

# fmt: off
FAULTS = {
    "library-missing": fault("cuda-libraries", "libcufft.so.11 is missing", "pip install",
        script="rm /opt/nvidia/cufft/lib/libcufft.so.11; ldconfig"),
    "cudnn-missing": fault("cuda-libraries", "libcudnn.so.9 is missing", script="rm -r $CUDNN"),
    "off-the-path": fault("cuda-libraries", "libcusolver.so.11 is in /opt/nvidia/cusolver/lib", "LD_LIBRARY_PATH",
        script="sed -i /cusolver/d /etc/ld.so.conf.d/*; ldconfig"),
    "dependency-missing": fault("cuda-libraries", "needs libnvJitLink.so.12", script="rm -r /opt/nvidia/nvjitlink"),
    "truncated": fault("cuda-libraries", "libcudart.so.12", "truncated",
        script="truncate -s 200K $CUDART/libcudart.so.12"),
    "wrong-architecture": fault("cuda-libraries", "libcudart.so.12", "x86-64",
        script=r"printf '\xb7' | dd of=$CUDART/libcudart.so.12 bs=1 seek=18 conv=notrunc"),
    "unreadable": fault("cuda-libraries", "libcudart.so.12", "Permission denied", "chmod",
        script="chmod 600 $CUDART/libcudart.so.12"),
    "closed-folder": fault("cuda-libraries", "/opt/nvidia/cufft", "chmod", script="chmod 700 /opt/nvidia/cufft"),
    "dangling-link": fault("cuda-libraries", "libcufft.so.11 is a link that leads nowhere",
        script="ln -sf /nowhere /opt/nvidia/cufft/lib/libcufft.so.11"),
    "another-library": fault("cuda-libraries", "lacks cufftExecC2C",
        script="ln -sf /opt/nvidia/curand/lib/libcurand.so.10 /opt/nvidia/cufft/lib/libcufft.so.11"),
    "library-stub": fault("cuda-libraries", "/opt/other/libcufft.so.11", "stub",
        script="mv /made /opt/other", settings=EARLY, libraries={"libcufft.so.11": STUB_CUFFT}),
    "cuda-11-first": fault("cuda-libraries", "/opt/other/libcudart.so.12", "version 11.8",
        script="mv /made /opt/other", settings=EARLY, libraries={"libcudart.so.12": CUDART_11}),
    "second-cuda": fault("cuda-conflicts", "/opt/other/libcudart.so.12 through LD_LIBRARY_PATH", "Keep one CUDA",
        script="mkdir /opt/other; cp $CUDART/libcudart.so.12 /opt/other; echo other >> /opt/other/libcudart.so.12",
        settings=EARLY),
    "damaged-inside": fault("library-files", "libcudnn_cnn.so.9 has other bytes", "Reinstall",
        script="dd if=/dev/zero of=$CUDNN/libcudnn_cnn.so.9 bs=4096 seek=400 count=1 conv=notrunc"),
    "cudnn-part-missing": fault("cudnn", "libcudnn_cnn.so.9 is missing", script="rm $CUDNN/libcudnn_cnn.so.9"),
    "cudnn-engines-missing": fault("cudnn", "libcudnn_engines_precompiled.so.9 is missing",
        script="rm $CUDNN/libcudnn_engines_precompiled.so.9"),
    "cudnn-graph-missing": fault("cuda-libraries", "libcudnn_graph.so.9 is missing", script="rm $CUDNN/*_graph.so.9"),
    "cudnn-8": fault("cudnn", "libcudnn.so.9 is missing", "libcudnn.so.8 instead", "Install a cuDNN of that major",
        script="rm $CUDNN/*; mv /made/* $CUDNN; ldconfig", libraries={"libcudnn.so.8": cudnn_of(8907)}),
    "cudnn-too-old": fault("cudnn", "cuDNN 9.1.0", "needs 9.3", "at least that minor",
        script="mv /made/* $CUDNN", libraries={"libcudnn.so.9": cudnn_of(90100)}),
    "cudnn-mixed": fault("cudnn", "libcudnn_adv.so.9 is 9.1.0",
        script="mv /made/* $CUDNN", libraries={"libcudnn_adv.so.9": cudnn_of(90100)}),
    "no-nvrtc": fault("cudnn", "libnvrtc.so.12 is missing", script="rm -r /opt/nvidia/cuda_nvrtc"),
    "no-nvrtc-builtins": fault("cudnn", "libnvrtc-builtins.so.12.5 is missing",
        script="rm /opt/nvidia/cuda_nvrtc/lib/libnvrtc-builtins*"),
    "cudnn-for-cuda-13": fault("cudnn", "built for CUDA 13", "libcublasLt.so.13", script="mv /made/* $CUDNN",
        libraries={"libcudnn.so.9": cudnn_of(90300) + "long cudnnGetCudartVersion(void) { return 13000; }"}),
    "no-zlib": fault("cudnn", "libz.so.1", "zlib1g", script="rm /usr/lib/x86_64-linux-gnu/libz.so.1*"),
    "stub-libcuda": fault("driver-stubs", "/opt/other/libcuda.so.1", "stubs",
        script="mv /made /opt/other", settings=EARLY, libraries=STUB_DRIVER),
    "stub-in-system-folder": fault("driver-stubs", "x86_64-linux-gnu/libcuda.so.1",
        script="mv /made/* /usr/lib/x86_64-linux-gnu", libraries=STUB_DRIVER),
    "compat-libcuda": fault("driver-stubs", "/usr/local/cuda/compat", "LD_LIBRARY_PATH",
        script="mv /made /usr/local/cuda/compat", settings="ENV LD_LIBRARY_PATH=/usr/local/cuda/compat",
        libraries=STUB_DRIVER),
    "preloaded-stub": fault("driver-stubs", "/opt/other/libcuda.so.1",
        script="mv /made /opt/other", settings="ENV LD_PRELOAD=/opt/other/libcuda.so.1", libraries=STUB_DRIVER),
    "committed-driver-file": fault("driver-stubs", "libnvidia-ml.so.1", "too short",
        script="touch /usr/lib/x86_64-linux-gnu/libnvidia-ml.so.1"),
    "no-ptxas": fault("ptxas", "no ptxas", "nvidia-cuda-nvcc", script="rm $PTXAS /usr/local/cuda/bin/ptxas"),
    "empty-ptxas": fault("ptxas", "unusable", script="rm $PTXAS; touch $PTXAS; chmod 755 $PTXAS"),
    "ptxas-not-executable": fault("ptxas", "Permission denied", script="chmod 644 $PTXAS"),
    "fake-ptxas": fault("ptxas", "does not turn PTX into a cubin",
        script="rm $PTXAS; printf '#!/bin/sh\\necho release 12.9, V12.9.86\\n' > $PTXAS; chmod 755 $PTXAS"),
    "no-libdevice": fault("libdevice", "libdevice.10.bc", "xla_gpu_cuda_data_dir", script="rm -r /usr/local/cuda/nvvm"),
    "empty-libdevice": fault("libdevice", "not a whole", script=": > $LIBDEVICE"),
    "xla-folder-empty": fault("libdevice", "/opt/other/nvvm/libdevice",
        script="mkdir -p /opt/other/nvvm/libdevice", settings="ENV XLA_FLAGS=--xla_gpu_cuda_data_dir=/opt/other"),
    "cpu-only": fault("cuda-build", "CPU-only", "tensorflow[and-cuda]",
        script="echo 'build_info = {\"is_cuda_build\": False}' > $SITE/tensorflow/python/platform/build_info.py"),
    "no-tensorflow": fault("tensorflow", "not installed", "pip install", script="rm -r $SITE/tensorflow*"),
    "python-off-path": fault("tensorflow", "no working Python", settings="ENV PATH=/usr/bin:/bin"),
    "gpu-hidden": fault("settings", "CUDA_VISIBLE_DEVICES='-1'", settings="ENV CUDA_VISIBLE_DEVICES=-1"),
    "hidden-by-entrypoint": fault("settings", "CUDA_VISIBLE_DEVICES=''",
        script="entrypoint 'export CUDA_VISIBLE_DEVICES=; exec \"$@\"'", settings=ENTRY),
    "hidden-by-python": fault("settings", "CUDA_VISIBLE_DEVICES='-1'",
        script="echo 'import os; os.environ[\"CUDA_VISIBLE_DEVICES\"] = \"-1\"' > $SITE/hide.pth"),
    "no-compute": fault("settings", "lacks 'compute'", settings="ENV NVIDIA_DRIVER_CAPABILITIES=utility"),
    "no-devices": fault("settings", "NVIDIA_VISIBLE_DEVICES='void'", settings="ENV NVIDIA_VISIBLE_DEVICES=void"),
    "impossible-requirement": fault("settings", "NVIDIA_REQUIRE_CUDA", settings='ENV NVIDIA_REQUIRE_CUDA="cuda>=99.0"'),
    "read-only-tmp": fault("temp-folder", "/tmp", "chmod 1777", script="chmod 755 /tmp"),
    "entrypoint-ignores-command": fault("entrypoint", "status 0", 'exec "$@"',
        script="entrypoint true", settings=ENTRY),
    "entrypoint-missing": fault("entrypoint", "/entry.sh", settings=ENTRY),
    "unknown-user": fault("entrypoint", "nobody-here", "USER", settings="USER nobody-here"),
    "entrypoint-hangs": fault("entrypoint", "time limit",
        script="entrypoint 'sleep infinity'", settings=ENTRY, slow=True),
    "numpy-abi": fault("import", "NumPy", "pip check",
        script=f"cat >> $SITE/numpy/__init__.py <<'END'{OTHER_NUMPY_ABI}END"),
    "import-crashes": fault("import", "status 139",
        script="echo 'import ctypes; ctypes.string_at(0)' > $SITE/tensorflow/__init__.py"),
    "import-hangs": fault("discovery", "time limit", slow=True,
        script="echo 'import time; time.sleep(1e6)' > $SITE/tensorflow/__init__.py"),
    "hidden-from-tensorflow": fault("discovery", "lists no GPU",
        script="echo 'config.experimental.list_physical_devices = lambda kind: []' >> $SITE/tensorflow/__init__.py"),
    "bad-xla-flag": fault("compile", "xla_no_such_flag", settings="ENV XLA_FLAGS=--xla_no_such_flag"),
    "refused-ptxas": fault("compile", "ptxas", slow=True,
        script="mv $PTXAS /opt/real; printf '#!/bin/sh\\n[ $1 = --version ] && echo release 12.3, V12.3.103 "
        "|| exec /opt/real \"$@\"\\n' > $PTXAS; chmod 755 $PTXAS"),
    "hidden-in-tensorflow": fault("compile", "device", slow=True,
        script="echo 'config.set_visible_devices([], \"GPU\")' >> $SITE/tensorflow/__init__.py"),
}

ACTIVATE = "export PATH=/opt/python/bin:$PATH LD_LIBRARY_PATH=$(echo /opt/nvidia/*/lib | tr \" \" :)"
HEALTHY = {
    "activated-by-entrypoint": Change(
        f"sed -i /nvidia/d /etc/ld.so.conf.d/*; ldconfig; entrypoint '{ACTIVATE}; echo Welcome; exec \"$@\"'",
        (ENTRY, "ENV PATH=/usr/bin:/bin", "USER 0"),
    ),
    "unused-stubs": Change("mkdir -p /usr/local/cuda/lib64; mv /made /usr/local/cuda/lib64/stubs", (), STUB_DRIVER),
    "unused-second-cuda": Change("mv /made /opt/other", (), {"libcudart.so.12": CUDART_11}),
    "identical-copy-first": Change("mkdir /opt/other; cp $CUDART/libcudart.so.12 /opt/other", (EARLY,)),
    "no-nccl-or-cupti": Change("rm -r /opt/nvidia/nccl /opt/nvidia/cuda_cupti"),
    "python-entrypoint": Change("", ('ENTRYPOINT ["python"]',)),
    "shell-entrypoint": Change("", ('ENTRYPOINT ["/bin/bash", "-c"]',)),
    "application-entrypoint": Change("echo 'print(1)' > /app.py", ('ENTRYPOINT ["python", "/app.py"]',)),
    "usual-settings": Change("", (
        "ENV TF_CPP_MIN_LOG_LEVEL=3 TF_DETERMINISTIC_OPS=1 TF_GPU_ALLOCATOR=cuda_malloc_async",
        "ENV CUDA_VISIBLE_DEVICES=0 TF_FORCE_GPU_ALLOW_GROWTH=true KERAS_BACKEND=tensorflow")),
    "no-shell": Change("rm /usr/bin/sh"),
}
# fmt: on
