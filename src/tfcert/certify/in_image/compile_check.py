"""Under the stand-in driver, does TensorFlow create a GPU device, accept the image's cuDNN and compile with XLA?

    python compile_check.py CAPABILITY...

TensorFlow is imported once; each capability then gets a forked process. It reports even when TensorFlow crashes;
`reports.standin.Compilation` has the fields.
"""

import ctypes
import functools
import os
import re
import sys
from typing import Any, List

from . import restart
from . import standin_session as session
from .probe_tools import Report, Save, emit, forked

CUDNN_FILE = re.compile(r"/libcudnn\.so[.\d]*$")
CUDNN_PARTS = (
    *("OpsInfer", "OpsTrain", "CnnInfer", "CnnTrain", "AdvInfer", "AdvTrain"),  # cuDNN 8
    *("Graph", "Ops", "Cnn", "Adv"),  # cuDNN 9
)
FIRST_TO_NEED_PTXAS = (2, 3)  # earlier releases are designed to let the driver compile
STEPS = ("device", "cudnn", "xla")

# What TensorFlow logs about a step's failure, where its exception says little.
LOGGED_CAUSES = {
    "device": re.compile(r"Could not (load dynamic|dlopen) library '(?!libnvinfer)|Ignoring visible gpu|cuInit"),
    "cudnn": re.compile(r"Loaded runtime CuDNN|Could not create cudnn|library 'libcudnn"),
    "xla": re.compile(r"ptxas|libdevice"),
}
NO_CAUSE = ("Successfully opened", "OP_REQUIRES")  # the second repeats the exception
PTXAS_WARNING = re.compile(r"^(?!Used ptxas at|OP_REQUIRES).*(ptxas|PTX compiler)", re.DOTALL)


def create_device(tf: Any, target: Report) -> str:
    listed = session.list_gpus(tf)
    problem = session.driver_problem()
    if problem or not listed:
        return problem or "TensorFlow lists no GPU."
    with tf.device("/GPU:0"):
        tensor = sample(tf)
    return "" if "GPU:0" in tensor.device else f"TensorFlow put a tensor for the GPU on {tensor.device}."


def call_cudnn(tf: Any, target: Report) -> str:
    """Pooling with channels first goes straight to cuDNN, and needs none of TensorFlow's own kernels."""
    with tf.device("/GPU:0"):
        tf.raw_ops.AvgPool(
            value=sample(tf), ksize=[1, 1, 2, 2], strides=[1, 1, 2, 2], padding="VALID", data_format="NCHW"
        )
    if "cudnnPoolingForward" not in session.take_functions():
        return "TensorFlow did not call cuDNN."
    return load_cudnn_parts()


def load_cudnn_parts() -> str:
    """Have cuDNN load the sub-libraries that a convolution or an LSTM would, and compare their versions."""
    for path in filter(CUDNN_FILE.search, session.mapped_files()):
        cudnn = ctypes.CDLL(path)
        for part in CUDNN_PARTS:
            check = getattr(cudnn, f"cudnn{part}VersionCheck", None)
            status = check() if check else 0
            if status:
                return f"cuDNN's sub-libraries do not fit {path}: cudnn{part}VersionCheck returned status {status}."
    return ""


def compile_with_xla(tf: Any, target: Report) -> str:
    def formula(x: Any) -> Any:
        return tf.math.sin(x) * tf.math.atan2(x, tf.math.log1p(x))  # XLA takes all three from libdevice

    with tf.device("/GPU:0"):
        argument = sample(tf)
        session.take_compiled()
        session.with_xla(tf, formula)(argument)
    compiled = session.take_compiled()
    if not compiled:
        return "XLA handed the driver no code of its own."
    worst = max(compiled, key=lambda kernel: session.CODE_KINDS[kernel.kind] == "ptx")
    target.update(code=session.CODE_KINDS[worst.kind], compiled_for="{}.{}".format(*divmod(worst.capability, 10)))
    if target["code"] == "ptx":
        return (
            "" if session.release_of(tf) < FIRST_TO_NEED_PTXAS else "XLA made no cubin and left its PTX to the driver."
        )
    if target["compiled_for"] != target["capability"]:
        return "XLA made a cubin for {compiled_for}, not {capability}.".format(**target)
    return ""


def sample(tf: Any) -> Any:
    """A tensor made in place, by none of TensorFlow's own kernels."""
    return tf.raw_ops.Empty(shape=[1, 4, 16, 16], dtype=tf.float32)


def run_steps(tf: Any, capability: str, save: Save) -> None:
    session.announce(capability)
    target: Report = {"capability": capability}
    for name, step in (("device", create_device), ("cudnn", call_cudnn), ("xla", compile_with_xla)):
        save({**target, "running": name})
        try:
            error = step(tf, target)
        except Exception as raised:
            error = session.exception_message(raised)
        target[name] = {"ok": not error, "error": error}
        if error and name == "device":
            break
    save(target)


def check_target(tf: Any, capability: str) -> Report:
    outcome = forked(functools.partial(run_steps, tf, capability))
    target = {"capability": capability, **dict.fromkeys((*STEPS, "code", "compiled_for")), **outcome.report}
    if outcome.crash:
        target[target.pop("running", "device")] = {
            "ok": False,
            "error": session.crash_message(outcome.crash, outcome.log),
        }
    entries = list(session.log_entries(outcome.log))
    for name in STEPS:
        if target[name] and not target[name]["ok"]:
            add_logged_cause(target[name], [entry for entry in entries if LOGGED_CAUSES[name].search(entry.text)])
    target["warnings"] = ptxas_warnings(target, entries)
    target["ok"] = all(target[name] and target[name]["ok"] for name in STEPS)
    target["log"] = outcome.log[-session.LOG_LIMIT :]
    return target


def ptxas_warnings(target: Report, entries: List[session.Entry]) -> List[str]:
    if target["code"] == "ptx" and target["xla"]["ok"]:
        return ["XLA compiled only as far as PTX: with no ptxas for the GPU, this TensorFlow lets the driver finish."]
    warned = (entry.text for entry in entries if entry.severity in "WE" and PTXAS_WARNING.search(entry.text))
    return sorted({session.shorten(text) for text in warned})


def add_logged_cause(step: Report, entries: List[session.Entry]) -> None:
    causes = [session.shorten(entry.text) for entry in entries if not entry.text.startswith(NO_CAUSE)]
    if causes and causes[0] not in step["error"]:
        step["error"] += f" TensorFlow logged: {causes[0]}"


def check_all(capabilities: List[str], save: Save) -> None:
    if not session.has_hooks():
        save({"error": f"The loader did not preload {restart.HOOKS} into {sys.executable}."})
        return
    try:
        tf = session.import_tensorflow()
        session.rebind()
        if session.release_of(tf) < (2, 0):
            tf.compat.v1.enable_eager_execution()
    except Exception as error:
        save({"error": f"Importing TensorFlow failed: {session.exception_message(error)}"})
        return
    save({"targets": [check_target(tf, capability) for capability in capabilities]})


def main() -> None:
    if not restart.restarted():
        os.execve(sys.executable, restart.command(*sys.argv), restart.environment(hooks=True))
    capabilities = sys.argv[1:]
    session.announce(capabilities[0])
    session.turn_on_logging("dso_loader")
    outcome = forked(functools.partial(check_all, capabilities))
    report: Report = {"error": "", "targets": [], **outcome.report}
    if outcome.crash:
        report["error"] = session.crash_message(outcome.crash, outcome.log)
    report["ok"] = not report["error"] and all(target["ok"] for target in report["targets"])
    emit(report)


if __name__ == "__main__":
    main()
