"""The workflows cannot run here, so check what can be read from them."""

import re
import subprocess

import pytest
import yaml
from support.workflows import ROOT, documented_workflows, workflow

from tfcert.tasks import namespace

GITHUB = ROOT / ".github"
NAMES = sorted(path.name for path in (GITHUB / "workflows").iterdir())
FILES = [*(GITHUB / "workflows").iterdir(), *GITHUB.glob("actions/*/action.yml")]
ON = True  # How YAML reads the key `on`.


def steps(text):
    parsed = yaml.safe_load(text)
    groups = [parsed["runs"]] if "runs" in parsed else parsed["jobs"].values()
    return [step for group in groups for step in group.get("steps", ())]


def actionlint(*arguments, text=None):
    command = "actionlint", "-config-file", GITHUB / "actionlint.yaml", *arguments
    done = subprocess.run(command, input=text, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_workflows_and_those_in_the_docs_pass_actionlint():
    actionlint(*(GITHUB / "workflows").iterdir())
    assert len(documented_workflows()) == 4
    for text in documented_workflows():
        actionlint("-", text=text)


@pytest.mark.parametrize(
    "text", [*(path.read_text() for path in FILES), *documented_workflows()], ids=lambda text: text.splitlines()[0][6:]
)
def test_actions_are_pinned_no_expression_reaches_a_shell_and_the_flags_exist(text):
    for step in steps(text):
        if "uses" in step:
            assert re.fullmatch(r"\./.+|OWNER/.+|[\w/-]+@[0-9a-f]{40}", step["uses"])
            continue
        assert "${{" not in step["run"]
        for task, rest in re.findall(r'(?:^|\(|\$)tfcert"? ([a-z-]+)(.*)', step["run"], re.MULTILINE):
            flags = {name.replace("_", "-") for one in namespace[task].get_arguments(True) for name in one.names}
            assert set(re.findall(r"--([a-z-]+)", rest)) <= flags


@pytest.mark.parametrize("name", NAMES)
def test_each_job_asks_for_its_own_rights_and_forks_get_none(name):
    parsed = workflow(name)
    assert parsed["permissions"] == {}
    assert set(parsed[ON]) <= {"push", "pull_request", "schedule", "workflow_call", "workflow_dispatch"}
    for job in parsed["jobs"].values():
        own_machine = "uses" not in job and not job["runs-on"].startswith("ubuntu-")
        if "pull_request" in parsed[ON]:
            assert not own_machine and "uses" not in job and "secrets." not in str(parsed)
        if "pull_request" in parsed[ON] or own_machine:
            assert set(job["permissions"].values()) == {"read"}
