"""Projects for --with-code, and what their layer would hold."""

import tarfile

from tfcert.plan.code import packed_code
from tfcert.plan.settings import Settings

PATHS = """a.py a.log A.LOG keep.log Data/x data/x data/keep data/sub/keep data/sub/y.py src/data/x src/a.log src/b.py
src/deep/c.py src/deep/d.tmp build/out docs/build #hash !bang st*r star b1 b2 bx""".split()


def code_of(folder, cmd=None):
    return packed_code(Settings(project=str(folder), with_code=True, cmd=cmd))[1]


def members(folder):
    """By path within the project."""
    with packed_code(Settings(project=str(folder), with_code=True))[2] as file:
        file.seek(0)
        with tarfile.open(fileobj=file) as archive:
            return {one.name.removeprefix("workspace").removeprefix("/"): one for one in archive}


def files_of(folder):
    return {path for path, member in members(folder).items() if not member.isdir()}
