"""Every kind of dependency file gives the same wants for the same meaning."""

import hashlib

import pytest
from support.sources import write_files

from tfcert.errors import InputError
from tfcert.matrix.variants import make_variant, project_name, variant_name
from tfcert.project.find import read_file, read_project
from tfcert.project.gather import Asked
from tfcert.project.package import build_requirements
from tfcert.project.wants import CondaWant, OwnCode, Wants, applying

SAME = {
    "requirements.txt": "TensorFlow==2.12.1  # the model\n-r more/more.txt\npywin32; sys_platform == 'win32'",
    "pyproject.toml": '[project]\nname = "a"\ndependencies = ["tensorflow==2.12.1", "pandas>=1.3,<2.0"]',
    "poetry/pyproject.toml": """
        [tool.poetry.dependencies]
        tensorflow = [{version = "2.12.1", platform = "linux"}, {version = "2.9", platform = "darwin"}]
        pandas = "^1.3"
        six = {version = "*", optional = true}
        old = {version = "*", python = "<3.8"}""",
    "dynamic/pyproject.toml": """
        [project]
        name = "a"
        dynamic = ["dependencies"]
        [tool.setuptools.dynamic]
        dependencies = {file = ["../requirements.txt"]}""",
    "environment.yml": "dependencies:\n- pip\n- pip:\n  - tensorflow==2.12.1\n  - -r more/more.txt",
    "Pipfile": """
        [packages]
        tensorflow = "==2.12.1"
        pandas = {version = ">=1.3,<2.0"}
        pywin32 = {version = "*", sys_platform = "== 'win32'"}
        [dev-packages]
        pytest = "*"
        """,
    "cfg/setup.cfg": "[options]\ninstall_requires =\n  tensorflow==2.12.1\n  pandas>=1.3,<2.0 # frames",
    "py/setup.py": """
import setuptools
raise SystemExit("never run")
NEEDS = ["tensorflow==2.12.1"]
setuptools.setup(name="a", version=compute(), install_requires=NEEDS,
                 extras_require={":python_version>'3'": ["pandas>=1.3,<2.0"]})""",
}


def stated(wants):
    return sorted(map(str, applying(wants.requirements, "3.10")))


@pytest.fixture
def read(tmp_path):
    def read(text, name="requirements.txt", extras=()):
        return read_file(write_files(tmp_path, {name: text}) / name, tmp_path, Asked(extras))

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", SAME)
def test_each_format_as_people_save_it(tmp_path, name, encoding):
    write_files(tmp_path, {**SAME, "more/more.txt": "pandas \\\n >=1.3,<2.0\n-r ../more/more.txt"})
    (tmp_path / name).write_bytes(SAME[name].replace("\n", "\r\n").encode(encoding))
    assert stated(read_file(tmp_path / name, tmp_path)) == ["pandas<2.0,>=1.3", "tensorflow==2.12.1"]


def test_a_plain_file_has_the_digest_that_stored_locks_hold(read, tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", "abc")
    (tmp_path / "limits.txt").write_text("idna<4")
    hashed = f"six==1.0 --hash=sha256:{'a' * 64}"
    wants = read(
        f"Scikit_Learn >= 1.5\n{hashed}\n--constraint=limits.txt\n--extra-index-url https://${{TOKEN}}@i.test/s"
    )
    assert wants.digest == hashlib.sha256(repr((("scikit-learn>=1.5", hashed), ("idna<4",))).encode()).hexdigest()
    assert [one.url for one in wants.rules.indexes] == ["https://abc@i.test/s"]
    assert "abc" not in repr(make_variant(wants))


@pytest.mark.parametrize(
    ("files", "used"),
    [
        ({"REQUIREMENTS.TXT": "tensorflow", "Pipfile": "[packages]\ntensorflow = '*'"}, "REQUIREMENTS.TXT"),
        ({"requirements.txt": "sphinx", "setup.cfg": "[options]\ninstall_requires = tensorflow"}, "setup.cfg"),
        ({"requirements.txt": "six", "requirements-gpu.txt": "tensorflow-gpu"},
         "requirements.txt with requirements-gpu.txt"),
        ({"requirements-dev.txt": "tensorflow", "requirements/base.txt": "six"}, "requirements/base.txt"),
        ({"docs/requirements.txt": "tensorflow", "install/gym.yml": "dependencies: [tensorflow]"}, "install/gym.yml"),
        ({"pyproject.toml": "[tool.black]", "conda-gpu.yml": "dependencies: [tensorflow-gpu]"}, "conda-gpu.yml"),
        ({"pyproject.toml": "[project]\nname='a'\n[dependency-groups]\ntf=['tensorflow']"}, "pyproject.toml [tf]"),
    ],
)  # fmt: skip
def test_the_file_that_names_tensorflow_is_found(tmp_path, files, used):
    assert read_project(write_files(tmp_path, files)).where == used


def test_extras_and_groups_are_added_on_request(read):
    text = """
        [project]
        name = "Leaves"
        dependencies = ["tensorflow"]
        optional-dependencies = {plots = ["matplotlib"], all = ["leaves[plots]", "rich"]}
        [dependency-groups]
        test = ["pytest"]
        dev = [{include-group = "test"}]"""
    assert stated(read(text, "pyproject.toml")) == ["tensorflow"]
    assert stated(read(text, "pyproject.toml", ["All", "dev"])) == ["matplotlib", "pytest", "rich", "tensorflow"]
    with pytest.raises(InputError, match="Did you mean 'plots'"):
        read(text, "pyproject.toml", ["plot"])


@pytest.mark.parametrize(
    "line", ["-e .[a]", ".[a]", "--editable=./[a]", "-e file:.#egg=leaves[a]", "leaves[a] @ file:."]
)
def test_the_projects_own_package_gives_its_dependencies_and_its_folder(read, tmp_path, line):
    script = """setup(name="Leaves", version="1.0", package_dir={"": "lib"}, install_requires=["tqdm"],
                      extras_require={"a": ["six"]}, entry_points={"console_scripts": ["fall = leaves:main"]})"""
    write_files(tmp_path, {"setup.py": script})
    wants = read(line)
    assert stated(wants) == ["six", "tqdm"]
    assert wants.own == (OwnCode("leaves", "1.0", ("lib",), (("fall", "leaves:main"),)),)


@pytest.mark.parametrize(
    "script",
    [
        "setup(install_requires=open('r.txt').readlines())",
        "NEEDS = ['six']\nif old:\n    NEEDS.append('rich')\nsetup(install_requires=NEEDS)",
        "setup(**settings)",
    ],
)
def test_a_script_that_computes_its_dependencies_goes_to_the_container(tmp_path, script):
    wants = read_project(
        write_files(tmp_path, {"setup.py": script}), Asked(run_setup=lambda _: {"install_requires": ["asked"]})
    )
    assert stated(wants) == ["asked"]


def test_conda_entries(read):
    wants = read(
        "dependencies:\n- python=3.8.5\n- conda-forge::numpy=1.19\n- six==1.0=py_0\n- jpeg=9e\n- vc # [win]", "e.yml"
    )
    assert wants.python == "==3.8.*"
    assert {one.name: one.versions for one in wants.conda} == {"numpy": "==1.19.*", "six": "==1.0", "jpeg": ""}
    listing = read("# conda create --file\nca-certificates=1=h0\nopenssl=1.1=h0\nsix=1.0=py_0\nrich=2.0=pypi_0")
    assert CondaWant("six", "==1.0", exported=True) in listing.conda
    assert stated(listing) == ["rich==2.0"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("requirements.txt", "-e git+https://me:pw@host.test/x.git@v1#egg=x&subdirectory=py"),
        ("requirements.txt", "x @ git+https://me:pw@host.test/x.git@v1#subdirectory=py"),
        ("Pipfile", "[packages]\nx = {git = 'https://me:pw@host.test/x.git', ref = 'v1', subdirectory = 'py'}"),
        ("pyproject.toml", "[project]\ndependencies = ['x']\n[tool.uv.sources]\n"
                           "x = {git = 'https://me:pw@host.test/x.git', tag = 'v1', subdirectory = 'py'}"),
    ],
)  # fmt: skip
def test_a_repository_in_each_spelling(read, name, text):
    wants = read(text, name)
    (one,) = wants.direct
    assert (one.url, one.ref, one.subdirectory) == ("https://me:pw@host.test/x.git", "v1", "py")
    assert wants.digest == read(text.replace("me:pw@", ""), name).digest


@pytest.mark.parametrize(
    "line", ["https://host.test/{}", "tensorflow-gpu @ https://host.test/{}?sha=abc", "http://h/get?f={}&a=b"]
)
def test_tensorflows_wheel_at_an_address_names_the_release(read, line):
    assert stated(read(line.format("tensorflow_gpu-1.15.0-cp37-cp37m-linux_x86_64.whl"))) == ["tensorflow-gpu==1.15.0"]


def test_a_freeze_from_conda_names_folders_that_are_not_there(read):
    assert stated(read("six @ file:///tmp/build/80754af9/six_1644875935023/work")) == ["six"]


def test_a_python_version_file_bears_on_the_choice_alone(read, tmp_path):
    write_files(tmp_path, {".python-version": "3.9.1\n"})
    assert (read("six").liked_python, read("six").digest) == ("3.9", Wants(("six",)).digest)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("requirements.txt", "six --global-option=--cpp"),
        ("requirements.txt", "six --config-settings=a=b"),
        ("requirements.txt", "six --hash=crc:00"),
        ("requirements.txt", "six @ https://host.test/six.zip#blake=00"),
        ("requirements.txt", "six @ git+https://host.test/six --hash=sha256:00"),
        ("requirements.txt", "six @ file:///tmp"),
        ("pyproject.toml", "tool.uv.config-settings = {a = 'b'}"),
        ("pyproject.toml", "tool.uv.torch-backend = 'cpu'"),
        ("pyproject.toml", "tool.uv.of-next-year = true"),
        ("pyproject.toml", "tool.uv.sources.six = {git = 'https://host.test/six', lfs = true}"),
        ("pyproject.toml", "tool.uv.sources.six = {index = 'absent'}"),
        ("pyproject.toml", "tool.uv.index = [{url = 'https://host.test', mirror = true}]"),
        ("pyproject.toml", "tool.uv.override-dependencies = [{package = 'six'}]"),
        ("pyproject.toml", "tool.poetry.dependencies.six = {hg = 'https://host.test/six'}"),
        ("pyproject.toml", "tool.poetry.source = [{name = 'a', url = 'https://host.test', priority = 'high'}]"),
        ("pyproject.toml", "tool.pdm.source = [{name = 'a', url = 'https://host.test', include_packages = ['six']}]"),
        ("pyproject.toml", "tool.rye.sources = [{name = 'a', url = 'https://host.test'}]"),
        ("pyproject.toml", "tool.hatch.envs.default.env-vars.PIP_INDEX_URL = 'https://host.test'"),
        ("pyproject.toml", "dependency-groups.a = ['rich @@ what']"),
        ("Pipfile", "packages.six = {svn = 'https://host.test/six'}"),
        ("Pipfile", "packages.six = {index = 'absent'}"),
        ("Pipfile", "pipenv.of_next_year = true"),
        ("environment.yml", "- lab::six"),
        ("environment.yml", "- https://host.test/lab::six=1"),
        ("environment.yml", "- six[channel=lab]"),
        ("environment.yml", "- https://host.test/lab/noarch/six-1-0.conda"),
        ("environment.yml", "- cran: [six]"),
        ("environment.yml", "- pip: [./absent]"),
    ],
)
def test_what_bears_on_the_packages_and_cannot_be_followed_names_its_line(read, name, text):
    starts = {"pyproject.toml": "project.dependencies = ['six']", "environment.yml": "dependencies:"}
    with pytest.raises(InputError, match=f"{name}, line 3: "):
        read(f"{starts.get(name, '')}\n# six\n{text}", name)


@pytest.mark.parametrize("name", ["uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock"])
@pytest.mark.parametrize("text", ["[[package]]\nversion = 1", '{"default": {"six": {"version": "new"}}}'])
def test_a_damaged_lock_is_not_passed_over(read, tmp_path, name, text):
    write_files(tmp_path, {name: text})
    with pytest.raises(InputError, match=name):
        read("packages.six = '*'", "Pipfile") if name[1] == "i" else read(
            "project.dependencies = ['six']", "pyproject.toml"
        )


def test_a_member_has_the_sources_and_the_lock_of_its_workspace(tmp_path):
    root = "[tool.uv]\nworkspace.members = ['apps/*']\nsources.six.index = 'corp'\n"
    root += "index = [{name = 'corp', url = 'https://host.test'}]"
    write_files(
        tmp_path, {"pyproject.toml": root, "apps/a/pyproject.toml": "project = {name = 'a', dependencies = ['six']}"}
    )
    assert [(name, index.url) for name, _, index in read_project(tmp_path / "apps/a").rules.pins] == [
        ("six", "https://host.test")
    ]
    write_files(tmp_path, {"uv.lock": ""})
    with pytest.raises(InputError, match=r"uv\.lock"):
        read_project(tmp_path / "apps/a")


@pytest.mark.parametrize(
    "line",
    [
        "./absent",
        "-e ..",
        "six; RUN id",
        "six && id",
        "six=1.0",
        "--what",
        "hg+https://me:pw@host.test/x",
        "git+ssh://-x",
    ],
)
def test_what_cannot_be_locked_names_its_line(read, line):
    with pytest.raises(InputError, match="line 2") as raised:
        read(f"rich\n{line}")
    assert "pw" not in raised.value.message.partition("line 2")[2]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", "[project"),
        ("pyproject.toml", "[project]\ndependencies = 3"),
        ("pyproject.toml", "[project]\ndependencies = ['six']\nrequires-python = 'three'"),
        ("pyproject.toml", "[tool.poetry.dependencies]\nsix = '^^'"),
        ("pyproject.toml", "[dependency-groups]\na = [{include-group = 'a'}]"),
        ("pyproject.toml", "tool.poetry.dependencies.six.markers = 'x y['"),
        ("pyproject.toml", "tool.uv.default-groups = 3"),
        ("environment.yml", "dependencies: {a: [b"),
        ("environment.yml", "- six"),
        ("environment.yml", "dependencies: ['six ===!']"),
        ("setup.cfg", "no section"),
        ("Pipfile", "[packages]\nsix = 'newest'"),
    ],
)
def test_a_damaged_file_is_named(read, name, text):
    with pytest.raises(InputError, match=name):
        read(text, name)


@pytest.mark.parametrize("name", ["../up", "a b", "x\nRUN id", "jupyter", "lab-simulated", "cuda12", "x" * 33])
def test_a_name_cannot_escape_or_pose_as_a_stock_tag(name, tmp_path):
    with pytest.raises(InputError):
        variant_name(name)
    assert variant_name(project_name(tmp_path / name)) != project_name(tmp_path / "other" / name)


@pytest.mark.parametrize("line", ["-i http://[x/simple", "six @ https://host.test:port/six.zip"])
def test_a_broken_address_is_wrong_input(read, line):
    with pytest.raises(InputError, match="is not an address"):
        read(f"rich\n{line}")


@pytest.mark.parametrize(("backend", "tool"), [("scikit_build_core.build", "cmake"), ("mesonpy", "ninja")])
def test_a_backend_gets_the_programs_that_it_would_ask_for_as_it_runs(tmp_path, backend, tool):
    write_files(tmp_path, {"pyproject.toml": f'[build-system]\nbuild-backend = "{backend}"', "CMakeLists.txt": ""})
    assert tool in build_requirements(tmp_path, "any")
