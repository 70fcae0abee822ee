"""pip, uv, Poetry, Pipenv and PDM really install each project, and tfcert has to lock the same files.

It does so twice: before the tool has written its lock file, and after, when the indexes and the branch have moved on.
"""

import os
import shutil
import subprocess
import sys
import venv
from importlib.metadata import distributions

import pytest
from differential.cases import OTHERS, QUICK
from differential.world import World
from support.mirror import Mirror
from support.project import Project
from support.sources import write_files

from tfcert.errors import InputError, MachineError
from tfcert.plan.choose import choose
from tfcert.plan.locking import plan_for
from tfcert.plan.settings import Settings


def commands(case, environment):
    extra = [case.extra] * bool(case.extra)
    pip = ["pip", "--python", environment / "bin/python", "install", "-r", "requirements.txt"]
    return {
        "pip": [pip],
        "pip-lock": [pip, ["pip", "lock", "-r", "requirements.txt"]],
        "uv": [["uv", "sync", "--no-install-project", *(f"--extra={one}" for one in extra)]],
        "poetry": [["poetry", "install", "--only=main", *(f"--extras={one}" for one in extra)]],
        "pipenv": [["pipenv", "lock"], ["pipenv", "sync", f"--categories={' '.join(['packages', *extra])}"]],
        "pdm": [["pdm", "install"]],
    }[case.tool]


def installed_by_the_tool(case, folder):
    """Each package's version and label; or what the tool said, if it refused."""
    venv.create(environment := folder.parent / "environment", symlinks=True)
    env = os.environ | {"VIRTUAL_ENV": environment, "UV_PROJECT_ENVIRONMENT": environment, "UV_PYTHON": sys.executable}
    env |= {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PDM_CHECK_UPDATE": "0", "POETRY_KEYRING_ENABLED": "false"}
    env |= {"PATH": f"{environment}/bin:{env['PATH']}", "XDG_CACHE_HOME": folder.parent / "tools"}
    for command in commands(case, environment):
        done = subprocess.run([sys.executable, "-m", *command], cwd=folder, env=env, capture_output=True, text=True)
        if done.returncode:
            return done.stdout + done.stderr
    (site,) = environment.glob("lib/*/site-packages")
    labels = {path.stem: path.read_text() for path in site.glob("*.label")}
    return {one.name: (one.version, labels.get(one.name)) for one in distributions(path=[str(site)])}


def locked_by_tfcert(case, world):
    """The same for the whole image, and the names of what the project added to it."""
    shutil.rmtree(world.project.folder / "images", ignore_errors=True)
    try:
        choice = choose(Settings(project=str(world.project.folder), extra=(case.extra,) * bool(case.extra)))
        lock = plan_for(choice, choice.cells[0]).lock
    except (InputError, MachineError) as error:
        return error, set()
    own = {one.name: (one.version, "own") for one in choice.cells[0].wants.own if one.name != "mine"}
    files = {one.name: (one.version, world.labels.get(one.commit or one.sha256)) for one in lock.installed}
    added = {one.name for one in lock.layers["user"]} - {
        "numpy",
        "protobuf",
    }  # The tool has those only with TensorFlow.
    return files | own, {*own, *added}


@pytest.fixture
def world(tmp_path, run_tfcert):
    with Mirror() as mirror, World(Project(tmp_path, mirror, run_tfcert, "project")) as world:
        yield world


@pytest.mark.parametrize(
    "name",
    [*QUICK, *(pytest.param(name, marks=pytest.mark.exhaustive) for name in OTHERS)],
    ids=lambda name: name.replace(" ", "-"),
)
def test_tfcert_locks_what_the_tool_installs(name, world, use_env, monkeypatch):
    case, project = (QUICK | OTHERS)[name], world.project
    write_files(project.folder, {path: world.fill(text) for path, text in case.files.items()})
    write_files(project.folder.parent, {"uv/uv.toml": world.fill('[[index]]\nurl = "<P>"\ndefault = true')})
    nowhere = {"HTTPS_PROXY": "http://127.0.0.1:1", "UV_NO_CONFIG": None}  # A tool's own default is never reached.
    use_env(project.env | nowhere | {key: world.fill(value) for key, value in case.env.items()})
    monkeypatch.chdir(project.folder)

    results = [locked_by_tfcert(case, world)]
    theirs = installed_by_the_tool(case, project.folder)
    if case.expected == "refused":
        assert isinstance(theirs, str) and isinstance(results[0][0], Exception), (theirs, results)
        return
    assert isinstance(theirs, dict), theirs
    assert set(case.expected.split(", ")) <= {label for _, label in theirs.values()}, theirs
    if case.tool != "pip":
        world.move_on()
        results.append(locked_by_tfcert(case, world))
    for ours, added in results:
        assert isinstance(ours, dict), str(ours)
        assert {name: ours.get(name) for name in {*theirs, *added}} == theirs


@pytest.mark.exhaustive
@pytest.mark.parametrize(("name", "update"), [("poetry one source", "update"), ("pipenv first source", "lock")])
def test_a_version_that_the_tool_updates_is_followed_without_a_warning(name, update, world, use_env, capsys):
    case, project = OTHERS[name], world.project
    write_files(project.folder, {path: world.fill(text) for path, text in case.files.items()})
    venv.create(environment := project.folder.parent / "environment", symlinks=True)
    use_env(project.env | {"HTTPS_PROXY": "http://127.0.0.1:1", "POETRY_KEYRING_ENABLED": "false"})
    found = []
    for round_ in ("first", "second"):
        env = os.environ | {"VIRTUAL_ENV": environment, "XDG_CACHE_HOME": project.folder.parent / round_}
        subprocess.run([sys.executable, "-m", case.tool, update], cwd=project.folder, env=env, check=True)
        choice = choose(Settings(project=str(project.folder)))
        found.append(plan_for(choice, choice.cells[0]).lock.site_packages["lib"])
        world.publish("U", "lib", "1.6")
    assert found == ["1.5", "1.6"]
    assert "Warning" not in capsys.readouterr().err
