import pytest

from tfcert.certify.smoke import Smoke
from tfcert.errors import InputError
from tfcert.evidence.masking import masked_command
from tfcert.runners.work import variables


@pytest.mark.parametrize(
    "command",
    [
        "KEY=hush python t.py",
        'A=\'a hush\' B="b \\" hush" C=c\\ hush python t.py',
        "export K=hush; python t.py",
        "cd x&&K=hush python t.py",
        "env 'K=a hush' python t.py",
        "K=$(echo hush) L=`echo hush` python t.py",
        "K='a\nhush' python t.py",
        "sh -c 'K=hush python t.py'",
        'sh -c "K=\\"a hush\\" python t.py"',
        "python t.py --wandb hush -p hush --name=hush",
        "python t.py --api-key hush.io --password=12.hush",
        "python t.py model.token=hush +db.host=hush",
        "python t.py https://me:hush@host/x?sig=hush",
        "python t.py -H 'Authorization: Bearer hush'",
        'python t.py \'{"api_key": "hush"}\'',
        "python -c \"TOKEN = 'hush'; login(password='hush')\" t.py",
        "python t.py hf_hushHushHush0123456789",
        "python t.py K='hush",
    ],
)
def test_values_are_masked_once_and_for_all(command):
    masked = masked_command(command)
    assert "hush" not in masked and masked_command(masked) == masked
    assert "t.py" in masked or command.startswith(("sh -c", "python -c"))


@pytest.mark.parametrize(
    "command",
    [
        "python -u train.py --epochs 1 --lr=1e-3 --config conf/a.yaml --out /tmp/run --resume",
        "python -m pkg.train --data $DATA && make test",
        "python -c 'import tensorflow as tf; assert tf.add(1, 1) == 2'",
    ],
)
def test_an_ordinary_command_stays_as_it_is(command):
    assert masked_command(command) == command


def test_values_that_a_shell_put_in_are_known_from_the_variables(monkeypatch, tmp_path):
    monkeypatch.setenv("WANDB_API_KEY", "hush")
    monkeypatch.setenv("PWD", str(tmp_path))
    smoke = Smoke(f"login hush quiet {tmp_path}", tmp_path, variables(["A=quiet", "UNSET_HERE"]))
    assert (smoke.env, smoke.recorded) == ({"A": "quiet"}, f"login *** *** {tmp_path}")
    with pytest.raises(InputError) as refused:
        variables(["hush hush=1"])
    assert "hush" not in str(refused.value)
