"""The checks see what the image's own start command gives its program. Wrong ones are among the faults."""

import pytest
from support.certifying import subject_of
from support.derived import Change, derived
from support.faults.start import STARTS

from tfcert.certify.pytest_run import run_checks
from tfcert.errors import MachineError, OwnFaultError
from tfcert.runners.protocol import Job


@pytest.mark.parametrize("name", STARTS)
def test_a_start_is_followed_or_shown_as_a_limit(engine, real_image, tmp_path, name):
    change, said, limit = STARTS[name]
    with derived(engine, real_image, change, tmp_path) as image:
        checks = run_checks(subject := subject_of(engine, image), ["entrypoint", "tensorflow", "settings"])
    assert [check for check in checks if check.status != "passed"] == []
    assert said in checks[0].detail
    limits = [one for one in subject.limits if "container toolkit" not in one]
    assert len(limits) == bool(limit) and limit in "".join(limits)


def test_a_probe_in_a_programs_place_keeps_its_own_ending(engine, real_image, tmp_path):
    def run(code):
        return subject.run(Job(["own.py"], 60, files={"own.py": code.encode()}))

    change = Change(
        "echo 'import tensorflow' > /tmp/app.py", ('CMD ["sh", "-c", "cd /tmp; python app.py >/dev/null"]',)
    )
    with derived(engine, real_image, change, tmp_path) as image:
        subject = subject_of(engine, image)
        result = run(
            "import os, sys; print(os.getcwd(), sys.path[0], 'follow' in open('/proc/self/maps').read()); exit(7)"
        )
        assert (result.exit_status, result.stdout.splitlines()[-1]) == (7, "/tmp /tmp False")
        with pytest.raises(OwnFaultError, match=r"KeyError.*own\.py"):
            run("{}['key']")
        with pytest.raises(MachineError, match="killed"):
            run("import os; os.kill(os.getpid(), 9)")
