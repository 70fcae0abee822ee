import pytest

from tfcert.advise.diagnose import diagnose_text
from tfcert.engine.gpu import obstacle

START = "docker: Error response from daemon: error running hook #0: exit status 1, stdout: , stderr: "


@pytest.mark.parametrize(
    "error",
    [
        "failed to add device rules: unable to find any existing device filters attached to the cgroup: "
        "bpf_prog_query(BPF_CGROUP_DEVICE) failed: operation not permitted: unknown.",
        "open failed: /sys/fs/cgroup/devices/user.slice/devices.allow: permission denied",
    ],
)
def test_a_toolkit_with_no_right_to_cgroups_is_told_of_cdi_first_and_not_to_install_itself(error):
    log = f"{START}nvidia-container-cli: mount error: {error}"
    first, second = diagnose_text(log).findings[0].steps
    assert (obstacle(log), "CDI" in first, "no-cgroups" in second) == ("cgroups", True, True)


def test_a_kernel_without_bpf_is_another_matter():
    log = f"{START}error setting cgroup config: bpf_prog_query(BPF_CGROUP_DEVICE) failed: function not implemented"
    assert obstacle(log) != "cgroups"
    assert "no-cgroups" not in " ".join(one.fix for one in diagnose_text(log).findings)
