<?xml version='1.0' encoding='utf-8'?>
<testsuites name="tfcert">
  <testsuite name="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" tests="41" failures="1" errors="0" skipped="2" time="30.92" timestamp="2026-12-31T14:07:20+00:00">
    <properties>
      <property name="level" value="none" />
      <property name="content_id" value="sha256:51be72f255ad0e19f9c3f7ddf9b02380e6ce4f9fea14bf624c464296aeaeeedb" />
      <property name="limit" value="NCCL all-reduce was not run: it needs two GPUs." />
      <property name="limit" value="MirroredStrategy was not run: it needs two GPUs." />
    </properties>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="entrypoint" time="0.37">
      <system-out>Commands run directly.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="tensorflow" time="0.00">
      <system-out>TensorFlow 2.19.1 on Python 3.12.15, as uid 1000.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="cuda-build" time="0.00">
      <system-out>Built for CUDA 12.5 and cuDNN 9.3.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="settings" time="0.01">
      <system-out>No variable hides the GPU or keeps the driver out.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="temp-folder" time="0.00">
      <system-out>/tmp is writable.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="driver-stubs" time="2.32">
      <system-out>The loader finds no libcuda.so.1 or libnvidia-ml.so.1 of the image's own.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="cuda-libraries" time="0.44">
      <system-out>TensorFlow's loader opens libcudart.so.12, libcublas.so.12, libcublasLt.so.12, libcufft.so.11, libcusolver.so.11, libcusparse.so.12, libcudnn.so.9.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="cudnn" time="0.00">
      <system-out>cuDNN 9.3.0 suits this TensorFlow, and its 7 sub-libraries load.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="cuda-conflicts" time="0.00">
      <system-out>The loader picks no second copy over the libraries that belong together.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="library-files" time="2.96">
      <system-out>17 of the 17 libraries that load have a wheel's hash on record; none differs.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="ptxas" time="0.00">
      <system-out>/usr/local/cuda/bin/ptxas is version 12.9.86 and assembles a kernel.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="libdevice" time="0.00">
      <system-out>XLA finds /usr/local/cuda/nvvm/libdevice/libdevice.10.bc.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="architectures" time="0.01">
      <system-out>Compute capabilities 6.0, 6.1, 7.0, 7.5, 8.0, 8.6, 8.9, 9.0.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="versions" time="0.00">
      <system-out>tensorflow 2.19.1, python 3.12.15, cuda 12.5, cudnn 9.3.0, ptxas 12.9.86, as the cell names.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="locked-packages" time="0.44">
      <system-out>All 39 Python packages have the locked version.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="optional-libraries" time="0.26">
      <system-out>libcupti.so.12, libnvrtc.so.12, libnccl.so.2, /usr/local/cuda/nvvm/libdevice/libdevice.10.bc, /usr/local/cuda/bin/ptxas: all in place.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="one-copy" time="0.16">
      <system-out>One copy of each of 18 NVIDIA files.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="no-driver-files" time="0.00">
      <system-out>No driver library and no stub.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="non-root" time="0.00">
      <system-out>Runs as uid 1000.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="pip-check" time="0.38">
      <system-out>Every package has the dependencies that it asks for.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="discovery" time="5.09">
      <system-out>Under the stand-in driver, TensorFlow opened its libraries and listed a GPU.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="compile" time="4.72">
      <system-out>Under the stand-in driver, TensorFlow accepted cuDNN and XLA compiled for 7.5 (cubin), 6.0 (cubin), 8.0 (cubin), 9.0 (cubin).</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="import" time="4.51">
      <system-out>TensorFlow 2.19.1 imports with NumPy 2.1.3.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="matmul-float32" time="0.00">
      <system-out>On the CPU, within 3.9e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="matmul-float16" time="0.00">
      <system-out>On the CPU, within 3.1e-04 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="conv-forward" time="0.00">
      <system-out>On the CPU, within 2.5e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="conv-float16" time="0.00">
      <system-out>On the CPU, within 1.9e-04 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="conv-backward" time="0.00">
      <system-out>On the CPU, within 2.6e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="lstm" time="0.00">
      <system-out>On the CPU, within 1.6e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="fft" time="0.00">
      <system-out>On the CPU, within 1.3e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="solve" time="0.00">
      <system-out>On the CPU, within 3.4e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="sparse" time="0.00">
      <system-out>On the CPU, within 7.9e-08 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="xla" time="0.00">
      <system-out>On the CPU, within 8.2e-08 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="keras-fit" time="0.00">
      <system-out>On the CPU, within 1.1e-07 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="dense-adam" time="0.00">
      <system-out>On the CPU, within 6.1e-06 of NumPy.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="gpu-rehearsal" time="6.35">
      <system-out>Under the stand-in driver, 12 workloads ended on the GPU and called their libraries. No kernel ran, and no answer was judged.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="tensorboard" time="0.00">
      <system-out>TensorBoard 2.19.0 starts and answers.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="imports" time="2.62">
      <system-out>Imported beside TensorFlow, under the stand-in driver: iniconfig.</system-out>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="smoke" time="0.28">
      <failure message="`KEY=hunter2 python -c 'import os, sys; sys.exit(&quot;refused &quot; + os.environ[&quot;KEY&quot;])'` failed: it ended with status 1 (refused hunter2). Fix: See all of its output with `tfcert run --unchecked`.">`KEY=hunter2 python -c 'import os, sys; sys.exit("refused " + os.environ["KEY"])'` failed: it ended with status 1 (refused hunter2). Fix: See all of its output with `tfcert run --unchecked`.</failure>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="nccl" time="0.00">
      <skipped message="NCCL all-reduce was not run: it needs two GPUs.">NCCL all-reduce was not run: it needs two GPUs.</skipped>
    </testcase>
    <testcase classname="tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12-leaves-35a8fd" name="mirrored" time="0.00">
      <skipped message="MirroredStrategy was not run: it needs two GPUs.">MirroredStrategy was not run: it needs two GPUs.</skipped>
    </testcase>
  </testsuite>
</testsuites>
