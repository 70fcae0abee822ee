"""Images with one more module of kernels in TensorFlow's folder."""

import base64

from support.fatbins import fatbin
from support.faults.model import fault


def with_module(forms, body="ret;"):
    return f"echo {base64.b64encode(fatbin(forms, body)).decode()} | base64 -d > $SITE/tensorflow/libmore.so"


OLDER = "sm_60 sm_70 sm_80"
# fmt: off
FAULTS = {
    "kernels-for-no-gpu": fault("kernels", "load on no GPU", "in 1 of its", script=with_module("sm_20")),
    "no-gpu-left": fault("architectures", "No GPU is supported", "has no kernels", script=with_module("sm_35")),
    "kernels-lack-a-gpu": fault("kernels", "capability 9.0", "no kernels", script=with_module(OLDER), flavor="runtime",
        slow=True),
    "ptx-too-new": fault("kernels", "from driver 555", "PTX 8.8", "takes driver 575", flavor="runtime",
        script=with_module(f"{OLDER} compute_90/8.8")),
    "ptx-damaged": fault("kernels", "compiler rejects", "nonsense", flavor="runtime",
        script=with_module(f"{OLDER} compute_90/8.5", "nonsense;")),
}
# fmt: on
