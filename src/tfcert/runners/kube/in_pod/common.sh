# shellcheck shell=sh disable=SC2034
# Comes before each script in this folder. They keep to POSIX, since the image may be anyone's.

# Names the pod's GPU and driver. It fails where the node has passed none.
tfcert_gpu() {
    [ -e /dev/nvidiactl ] || [ -e /dev/dxg ] || return 1
    PATH=$PATH:/usr/local/nvidia/bin nvidia-smi --query-gpu=name,driver_version --format=csv,noheader 2>/dev/null |
        { read -r first; echo "${first:-a GPU that nvidia-smi does not name}"; }
}

tfcert_has() (
    for program; do command -v "$program" >/dev/null || exit 1; done
)

tfcert_can_copy() { tfcert_has cat mkfifo rm sleep tail tee wc; }

tfcert_path=$PATH
PATH=$PATH:/usr/bin:/bin
