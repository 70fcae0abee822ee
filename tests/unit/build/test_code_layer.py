"""Which files go into an image with code, as which bytes, and under which names."""

import os
import shutil
import subprocess
import tarfile
import time

import pytest
from support.shipping import PATHS, code_of, files_of, members
from support.sources import commit, write_files

from tfcert.build.code import archive
from tfcert.build.code.command import default_command
from tfcert.build.code.selection import select_code
from tfcert.errors import InputError
from tfcert.matrix.cell import Code
from tfcert.matrix.selection import Selection
from tfcert.matrix.variants import make_variant, with_variant
from tfcert.plan.choose import choose
from tfcert.plan.code import require_commands
from tfcert.plan.settings import Settings
from tfcert.project.wants import OwnCode, Wants


def git(folder, *words):
    return subprocess.check_output(["git", "-C", folder, *words], text=True)


@pytest.mark.parametrize(
    "rules",
    [
        {".gitignore": "*.log\n!keep.log\ndata/\n/build\n\\#hash\n\\!bang\nst\\*r\nb[!1]\n[\n"},
        {".gitignore": "data/*\n!data/keep\n**/deep/*.tmp\nbuild/\n"},
        {".gitignore": "data/**\n!data/keep\n!data/sub/y.py\n"},
        {".gitignore": "data/**\n!data/**/\n!data/**/keep\n"},
        {".gitignore": "*\n!*/\n!*.py\n"},
        {".gitignore": "/*\n!/src\n*.log\n"},
        {".gitignore": "src\n!src/b.py\n*/\n!data\n"},
        {".gitignore": "*.log\ndeep/\n", "src/.gitignore": "!a.log\n/b.py\n!deep\n", "data/.gitignore": "*\n"},
    ],
)
def test_gitignore_means_what_it_does_to_git_also_with_no_checkout(tmp_path, rules):
    write_files(tmp_path, dict.fromkeys([*PATHS, "new\nline/a.log", "new\nline/b"], "") | rules)
    ours = files_of(tmp_path)
    git(tmp_path, "init", "-q")
    assert ours == set(git(tmp_path, "ls-files", "-z", "--others", "--exclude-standard").split("\0")[:-1])


@pytest.mark.parametrize(
    ("rules", "kept"),
    [
        ("*\n!**/*.py", "a.py data/sub/y.py src/b.py src/deep/c.py"),
        ("*\n!data/*/keep\n!A.log", "data/sub/keep"),
        ("*\n!src\n**.py\n**/*.tmp\ndata\n*.log", "src/a.log src/data/x"),
    ],
)
def test_dockerignore_starts_at_the_root_and_an_exception_holds_at_any_depth(tmp_path, rules, kept):
    """test_with_code.py compares other patterns with the engine's own reading."""
    write_files(tmp_path, dict.fromkeys(PATHS, "") | {".dockerignore": rules})
    assert files_of(tmp_path) == set(kept.split()) and not {"build", "docs", "Data"} & members(tmp_path).keys()


@pytest.mark.parametrize("name", [".gitignore", ".dockerignore", ".containerignore"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_ignore_file_from_windows_holds(tmp_path, name, encoding):
    write_files(tmp_path, dict.fromkeys(("first", "données/x", "a.py"), ""))
    (tmp_path / name).write_bytes("first\r\ndonnées\r\n".encode(encoding))
    assert files_of(tmp_path) == {name, "a.py"}


@pytest.mark.parametrize(("name", "text"), [(".gitignore", "a\n" * 2**20), (".dockerignore", "[z-a]")], ids="gd")
def test_an_ignore_file_that_cannot_be_read_stops_the_build(tmp_path, name, text):
    with pytest.raises(InputError, match=name):
        files_of(write_files(tmp_path, {name: text}))


@pytest.mark.parametrize("has_git", [True, False])
def test_a_subfolder_has_its_checkouts_rules(tmp_path, monkeypatch, has_git):
    files = dict.fromkeys(("apps/a/train.py", "apps/a/tracked.log", "apps/a/out/x", "apps/a/.env"), "")
    commit(tmp_path, files)
    write_files(tmp_path, {".gitignore": "*.log\n", "apps/.gitignore": "/a/out\n", ".git/info/exclude": "mine\n"})
    write_files(tmp_path, {"apps/a/mine": "", "apps/a/new/mine": "", "apps/a/new/kept": ""})
    if not has_git:
        monkeypatch.setenv("PATH", "")
    assert files_of(tmp_path / "apps/a") == {"train.py", "new/kept"}


@pytest.mark.parametrize("rules", [".gitignore", ".git/info/exclude"])
def test_a_project_that_the_checkout_around_it_ignores_is_no_part_of_that(tmp_path, rules):
    commit(tmp_path, {"dotfile": ""})
    project = write_files(tmp_path, {rules: "*\n", "work/a/train.py": ""}) / "work/a"
    assert (files_of(project), code_of(project).commit) == ({"train.py"}, None)


def test_a_link_pulls_nothing_in(tmp_path):
    files = {"outside/a": "theirs", "p/src/a.py": "", "p/.env": "A=1", "p/big/x": "", "p/.dockerignore": "big"}
    project = write_files(tmp_path, files) / "p"
    kept = {"file": "src/a.py", "folder": "src", "absolute": project / "src/a.py", "src/around": "../../p/file"}
    gone = {"out": "../outside/a", "outs": tmp_path / "outside", "via": "outs/a", "key": ".env", "ignored": "big/x"}
    for name, target in (kept | gone | {"loop": "loop", "broken": "nothing"}).items():
        (project / name).symlink_to(target)
    found = members(project)
    links = {path: one.linkname for path, one in found.items() if one.issym()}
    assert links == {"file": "src/a.py", "folder": "src", "absolute": "src/a.py", "src/around": "a.py"}
    assert found.keys() - links.keys() == {"", ".dockerignore", "src", "src/a.py"}


def test_a_link_that_takes_a_files_place_meanwhile_is_not_followed(tmp_path):
    selected = select_code(write_files(tmp_path, {"outside/a": "x", "p/src/a": "y"}) / "p")
    shutil.move(tmp_path / "p/src", tmp_path / "moved")
    (tmp_path / "p/src").symlink_to("../outside")
    with pytest.raises(InputError, match="src/a changed while"):
        archive.pack(selected)


def test_two_clones_give_the_same_bytes_and_only_an_edit_changes_them(tmp_path):
    first, clone = write_files(tmp_path / "first", {"run.sh": "", "a/b.py": "b", ".gitignore": "*.h5"}), tmp_path / "b"
    (first / "run.sh").chmod(0o700)
    before = commit(first, {})
    subprocess.run(["git", "clone", "-q", first, clone], check=True, umask=0o077)
    os.utime(clone / "a/b.py", (1, 1))
    leftovers = "t/__pycache__/a.pyc", "out/1/m.h5", "a.egg-info/x", "app.sif", ".env", ".wh.a", "ctx/base/etc.tar"
    certificates = "certs/2.19.1-cuda12.5-cudnn9.3-py3.12-a.code.json", "ctx/tools/micromamba"
    write_files(clone, dict.fromkeys((*leftovers, *certificates), ""))
    with tarfile.open(clone / "app.tar", "w") as image:
        for name in ("oci-layout", "manifest.json"):
            image.addfile(tarfile.TarInfo(name))
    git(clone, "-c", "user.name=a", "-c", "user.email=a@localhost", "commit", "-q", "--allow-empty", "-m", "Nothing")
    one, other = code_of(first), code_of(clone)
    assert one.digest == other.digest and one.revision == before != other.revision == other.commit
    assert {path: member.mode for path, member in members(clone).items() if member.isfile()} == {
        **dict.fromkeys(("a/b.py", ".gitignore"), 0o666),
        "run.sh": 0o777,
    }
    for edit in ({"new.py": ""}, {"a/b.py": "c"}):
        changed = code_of(write_files(clone, edit))
        assert changed.digest != one.digest and changed.revision == f"{other.commit}-dirty"
        (clone / "new.py").unlink(missing_ok=True)


def test_it_says_the_size_and_what_was_left_out(tmp_path, capsys):
    files = dict.fromkeys((".env", "data/a/b", "pkg/__init__.py", "pkg/_version.py", "\x1b[2J.key"), "")
    code_of(write_files(tmp_path, files | {"a": "x" * 5000, ".gitignore": "_version.py", ".dockerignore": "data"}))
    assert capsys.readouterr().err.splitlines() == [
        "The code: 4 files, 5 kB.",
        "  Left out (secret): [2J.key, .env",
        "  Left out (.dockerignore): data/",
        "  Left out (ignored by git): pkg/_version.py",
        "Warning: a package is in the image without pkg/_version.py, which it may import.",
    ]


def test_a_large_project_is_refused_before_a_file_is_read(tmp_path, monkeypatch):
    sizes = {"data/raw/a": 400e9, "data/raw/b": 300e9, "data/c": 1e9, "model.bin": 2e9, "ignored/a": 900e9}
    for name, size in sizes.items():
        os.truncate(write_files(tmp_path, {name: ""}) / name, int(size))
    write_files(tmp_path, {".gitignore": "ignored", "requirements.txt": "not a requirement !"})
    began = time.monotonic()
    with pytest.raises(InputError, match=r"is 703.00 GB, and an image takes up to 500 MB") as refusal:
        choose(Settings(project=str(tmp_path), with_code=True))
    assert time.monotonic() - began < 10
    assert "701.00 GB  data/ (700.00 GB in data/raw/)\n    2.00 GB  model.bin" in refusal.value.message
    monkeypatch.setenv("TFCERT_CODE_LIMIT_MB", "800000")
    assert len(select_code(tmp_path).sizes) == 6


def test_an_image_without_what_it_is_to_run_is_refused(tmp_path):
    write_files(tmp_path, {"src/tool/cli.py": "", "train.py": "", "data/a": "", ".dockerignore": "*"})
    with pytest.raises(InputError, match="No file"):
        code_of(tmp_path)
    write_files(tmp_path, {".dockerignore": "src\ntrain.py\ndata"})
    assert code_of(tmp_path, "ls data/a").command == ("ls", "data/a")
    with pytest.raises(InputError, match=r"--cmd names train.py, which is left out of the image \(.dockerignore"):
        code_of(tmp_path, "python ./train.py; echo done")
    with pytest.raises(InputError, match=r"`tool` needs src/tool/cli\.py"):
        require_commands(select_code(tmp_path), Wants(own=(OwnCode("t", "1", ("src",), (("tool", "tool.cli:go"),)),)))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("python train.py --lr=1e-3", ("python", "train.py", "--lr=1e-3")),
        ("""python -c 'print("$A")' "a b" """, ("python", "-c", 'print("$A")', "a b")),
        ('["python", "a && b"]', ("python", "a && b")),
        *(
            (text, ("bash", "-c", text))
            for text in ("a && b", "A=1 b", 'a "$B"', "a\nRUN b", "a *.py", "cd x", "a # it's")
        ),
    ],
)
def test_cmd_gets_a_shell_only_if_it_needs_one(text, words):
    assert default_command(text) == words


@pytest.mark.parametrize("text", ["python 'a", "''", "[]", "['python']", "a \udcff", "a" * 5000, "# a", '[""]'])
def test_a_cmd_that_cannot_run_is_refused(text):
    with pytest.raises(InputError, match="--cmd"):
        default_command(text)


def test_no_variant_has_the_names_of_an_image_with_code():
    (stock,) = Selection(tf=("2.19",)).resolve()[1]
    cells = [stock, *(with_variant(stock, make_variant(Wants(), name)) for name in ("a", "code", "a-code", "a_code"))]
    with_code = [cell.with_code(Code("a")) for cell in cells]
    assert {tag for cell in cells for tag in cell.tags}.isdisjoint(tag for cell in with_code for tag in cell.tags)
    assert [cell.without_code for cell in with_code] == cells
    assert with_code[0].tags == with_code[1].tags and "2.19-a.code" in with_code[0].tags
    with pytest.raises(InputError):
        make_variant(Wants(), "a.code")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["build", "--tf", "2.19", "--cmd", "python a.py"], "Add --with-code"),
        (["build", "--with-code", "--cmd", " "], "--cmd is empty"),
        (["build", "--with-code", "--project", "absent"], "needs a project's folder"),
        (["certify", "--with-code", "--here"], "takes what is there"),
        (["certify", "--with-code", "--image", "a"], "--image names the image"),
        (["export", "--with-code", "--image", "a", "--out", "a.tar"], "--image names the image"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(run_tfcert, tmp_path, words, said):
    done = run_tfcert(*words, cwd=write_files(tmp_path, {"a.py": ""}))
    assert done.returncode == 2 and said in done.stderr
