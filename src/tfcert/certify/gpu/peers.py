"""What a certificate says of work across GPUs. The checks write it, and `run` reads it back."""

from collections.abc import Iterable

from tfcert.evidence.certificate import Check

NO_PEERS = {"NCCL_P2P_DISABLE": "1"}
"""NCCL then goes through the host's memory. TensorFlow's own copies between GPUs have no such switch."""
WITHOUT_PEERS = "with NCCL_P2P_DISABLE=1"
ACROSS = "Work across these GPUs"
"""Starts each limit that matters to whoever uses more than one."""


def needed_settings(checks: Iterable[Check]) -> dict[str, str]:
    needed = any(check.status == "passed" and check.detail.endswith(f" Only {WITHOUT_PEERS}.") for check in checks)
    return dict(NO_PEERS) if needed else {}
