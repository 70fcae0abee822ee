"""What `run` takes from a certificate on several GPUs."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from support.folders import use_folders

from tfcert.certify.gpu.peers import ACROSS, NO_PEERS, WITHOUT_PEERS
from tfcert.evidence.certificate import CHECKS_VERSION, Certificate, Check, Gpu
from tfcert.evidence.store import save_certificate
from tfcert.run.across import settings_across_gpus
from tfcert.run.readiness import Ready

STORED = Path(__file__).parents[2] / "data/formats/1/certificate.json"
T4, A100 = (
    Gpu(name=name, capability=capability, driver="550") for name, capability in (("T4", "7.5"), ("A100", "8.0"))
)
LIMIT = f"{ACROSS} has a limit."


@pytest.mark.parametrize(
    ("status", "passed", "settings", "said"),
    [
        ("passed", [T4, T4], NO_PEERS, True),
        ("not-applicable", [T4, T4], {}, True),
        ("passed", [T4], {}, False),
        ("passed", [A100, A100], {}, False),
    ],
)
def test_only_work_across_the_same_gpus_gets_the_setting(tmp_path, monkeypatch, capsys, status, passed, settings, said):
    use_folders(monkeypatch, tmp_path)
    old = Certificate.model_validate_json(STORED.read_bytes())
    checks = [Check(name="import", status="passed", detail="")]
    checks += [Check(name="nccl", status=status, detail=f"Right. Only {WITHOUT_PEERS}.")]
    changes = {"checks_version": CHECKS_VERSION, "level": "gpu", "gpus": [T4, T4], "checks": checks, "limits": [LIMIT]}
    save_certificate(old.model_copy(update=changes))
    plan = SimpleNamespace(cell=old.cell, lock=SimpleNamespace(sha256=old.cell.lock_sha256), image=old)
    assert settings_across_gpus(Ready(None, plan, None, [], passed).passes, len(passed) > 1) == settings
    assert (LIMIT in capsys.readouterr().err) == said
