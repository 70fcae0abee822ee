"""Each tool's ways to say where a package comes from. `expected` keeps a case from passing for the wrong reason."""

from dataclasses import dataclass, field

from differential.world import package_files
from support.mirror import PASSWORD, USER

TF = "tensorflow==2.19.9"
WHEEL = "lib-1.2-py3-none-any.whl"


@dataclass
class Case:
    tool: str
    expected: str
    """Labels, with commas between; or `refused`."""
    files: dict
    env: dict = field(default_factory=dict)
    extra: str = ""


def pip(expected, *lines, files=None, tool="pip", **more):
    return Case(tool, expected, {"requirements.txt": "\n".join(lines), **(files or {})}, **more)


def project(needs, tables, files=None):
    head = f'[project]\nname = "mine"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = {needs}\n'
    return {"pyproject.toml": head + tables, **(files or {})}


def uv(expected, needs, tables="", files=None, **more):
    return Case("uv", expected, project(needs, f"[tool.uv]\npackage = false\n{tables}", files), **more)


def index(key, *settings):
    return "\n".join(["", "[[tool.uv.index]]", f'name = "corp-{key}"', f'url = "<{key}>"', *settings, ""])


def poetry(expected, needs, *sources, tables="", files=None, **more):
    """Poetry cannot be given another PyPI, so P is always named."""
    head = f'[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = "^3.11"\n{needs}\n{tables}'
    return Case("poetry", expected, {"pyproject.toml": head + poetry_sources(*sources), **(files or {})}, **more)


def poetry_sources(*sources):
    ranked = [(*one.split(), "primary")[:2] for one in sources or ["P"]]
    return "".join(f'\n[[tool.poetry.source]]\nname = "corp-{k}"\nurl = "<{k}>"\npriority = "{p}"\n' for k, p in ranked)


def pipenv(expected, needs, sources="P", tables="", files=None, **more):
    urls = {key: f"<{key}>" for key in sources} | {"S": "<S site>/simple"}
    head = "".join(f'[[source]]\nname = "corp-{key}"\nurl = "{urls[key]}"\nverify_ssl = false\n' for key in sources)
    head = head.replace("<S site>", "http://$NAME:${WORD}@<S host>")
    return Case("pipenv", expected, {"Pipfile": f"{head}[packages]\n{needs}\n{tables}", **(files or {})}, **more)


LIB = package_files("lib", "0.3", "own", ["dep"], "libs/lib/")
UV_LOGIN = {"UV_INDEX_CORP_S_USERNAME": USER, "UV_INDEX_CORP_S_PASSWORD": PASSWORD}
POETRY_LOGIN = {"POETRY_HTTP_BASIC_CORP_S_USERNAME": USER, "POETRY_HTTP_BASIC_CORP_S_PASSWORD": PASSWORD}
EXPLICIT = "explicit = true"

QUICK = {
    "pip extra index": pip("U inner 1.0, U dep 9.0, P lib 3.0, U tie 1.0, U numpy 2.1.9",
                           TF, "--extra-index-url <U>", "inner", "lib", "tie"),
    "pip no index": pip("W lib 1.2", "--no-index", "--find-links wheels", "lib"),
    "pip addresses that differ in the query": pip("script lib 0.5 source, script dep 0.5 source",
        "lib @ <U site>/get?file=lib.tar.gz", "dep @ <U site>/get?file=dep.tar.gz"),
    "uv sources": uv("S lib 1.7, G second, P dep 1.0", [TF, "lib", "tool", "dep"],
        'sources = {lib = {index = "corp-S"}, tool = {git = "<G>", branch = "main"}}' + index("S", EXPLICIT),
        env=UV_LOGIN),
    "uv workspace and override": uv("own, U dep 9.0", ["lib", "app"],
        'workspace.members = ["libs/*"]\noverride-dependencies = ["lib"]\n'
        'sources = {lib = {workspace = true}, dep = {index = "corp-U"}}' + index("U", EXPLICIT), LIB),
    "poetry sources": poetry("S lib 1.7, G second, P dep 1.0, V only 2.0",
        'tensorflow = "2.19.9"\nlib = {version = "*", source = "corp-S"}\ntool = {git = "<G>", branch = "main"}\n'
        'dep = "*"\nonly = "*"', "P", "S explicit", "V supplemental", env=POETRY_LOGIN),
    "pipenv sources": pipenv("S lib 1.7, P dep 1.0, G second",
        'lib = {version = "*", index = "corp-S"}\ndep = "*"\ntool = {git = "<G>", ref = "main"}', "PSV",
        env={"NAME": USER, "WORD": PASSWORD}),
}  # fmt: skip

OTHERS = {
    "pip dated extra index": pip("V dep 8.0, V protobuf 5.1, V tie 1.0", TF, "--extra-index-url <V>", "dep", "tie"),
    "pip two extra indexes": pip("U dep 9.0, V tie 1.0", "--extra-index-url <U>",
        "--extra-index-url <V>", "dep", "tie"),
    "pip index": pip("U lib 1.5", "-i <U>", "lib"),
    "pip last index": pip("V lib 2.5, V dep 8.0", "--extra-index-url <U>", "-i <P>", "--index-url=<V>", "lib", "dep"),
    "pip index lacks it": pip("refused", "-i <U>", "app"),
    "pip index in an included file": pip("U lib 1.5", "-r more/more.txt", "lib", files={"more/more.txt": "-i <U>"}),
    "pip login in the address": pip("S secret 1.0", "--extra-index-url <S login>", "secret"),
    "pip login in variables": pip("S lib 1.7", "-i http://${NAME}:${WORD}@<S host>/simple", "lib",
                                  env={"NAME": USER, "WORD": PASSWORD}),
    "pip variable": pip("U dep 9.0", "inner", env={"PIP_EXTRA_INDEX_URL": "<U>"}),
    "pip index drops the machine's": pip("P dep 1.0", "-i <P>", "dep", env={"PIP_EXTRA_INDEX_URL": "<U>"}),
    "pip settings file": pip("V dep 8.0", "dep", files={"pip.ini": "[install]\nextra_index_url =\n  <V>"},
                             env={"PIP_CONFIG_FILE": "pip.ini"}),
    "pip links": pip("P lib 3.0, W dep 7.0", "-f wheels", "lib", "dep"),
    "pip links on a page": pip("W lib 1.2", "-f <U site>/flat/index.html", "lib<2,>1"),
    "pip no index lacks it": pip("refused", "--no-index", "-f wheels", "app"),
    "pip wheel": pip("W lib 1.2", f"./wheels/{WHEEL}"),
    "pip missing wheel": pip("refused", "lib @ file:///elsewhere/lib-1.0-py3-none-any.whl"),
    "pip missing folder": pip("refused", "lib @ file:///elsewhere/fork"),
    "pip wheel for another system": pip("P lib 3.0", "lib", "./mac/x-1-py3-none-any.whl ; sys_platform == 'darwin'"),
    "pip folder": pip("own, P dep 1.0", "./libs/lib", files=LIB),
    "pip address": pip("W lib 1.2", f"lib @ <U site>/flat/{WHEEL}#sha256=<W lib 1.2>"),
    "pip address with its hash": pip("W lib 1.2", f"lib @ <U site>/flat/{WHEEL} --hash=sha256:<W lib 1.2>"),
    "pip address with another hash": pip("refused", f"lib @ <U site>/flat/{WHEEL} --hash=sha256:{'0' * 64}"),
    "pip address with another md5": pip("refused", f"lib @ <U site>/flat/{WHEEL}#md5={'0' * 32}"),
    "pip address of another package": pip("refused", f"dep @ <U site>/flat/{WHEEL}"),
    "pip two addresses": pip("refused", f"lib @ <U site>/flat/{WHEEL}", "lib @ git+<G>#subdirectory=py"),
    "pip hash picks the index": pip("P tie 1.0", "--extra-index-url <V>", "tie==1.0 --hash=sha256:<P tie 1.0>"),
    "pip hash picks the archive": pip("P mixed 1.0 source", "mixed==1.0 --hash=sha256:<P mixed 1.0 source>"),
    "pip another sha512": pip("refused", f"lib==1.0 --hash=sha512:{'0' * 128}"),
    "pip hashes required": pip("refused", "--require-hashes", "app==1.0 --hash=sha256:<P app 1.0>"),
    "pip git": pip("G second, P other 1.0", "git+<G>"),
    "pip git tag and folder": pip("G first", "lib @ git+<G>@v1#subdirectory=py"),
    "pip git commit": pip("G first", "git+<G>@<first>#egg=tool"),
    "pip constraint": pip("P lib 2.0", "-c c.txt", "app", files={"c.txt": "lib<3\ndep==1.0"}),
    "pip constraint with an address": pip("W lib 1.2", "-c c.txt", "lib",
                                          files={"c.txt": f"lib @ <U site>/flat/{WHEEL}\ntool @ git+<G>"}),
    "pip pre": pip("P lib 4.0rc1", "--pre", "lib"),
    "pip archive that uv skips": pip("P old 2.0 source", "old"),
    "pip pinned archive that uv skips": pip("P old 2.0 source", "old==2.0"),
    "pip no binary": pip("P mixed 1.0 source", "--no-binary mixed", "mixed<2"),
    "pip only binary": pip("P mixed 1.0, P old 1.0", "--only-binary :all:", "mixed", "old"),
    "pip prefer binary": pip("P mixed 1.0", "--prefer-binary", "mixed"),
    "pip upper limit on Python": pip("P capped 1.0", "capped"),
    "pip lock": pip("U inner 1.0, P lib 3.0, G second", "--extra-index-url <U>", "inner", "lib", "tool @ git+<G>@main",
                    tool="pip-lock"),
    "uv first index": uv("U lib 1.5, U dep 9.0, P other 1.0, U numpy 2.1.9", [TF, "lib", "inner", "other"], index("U"),
                         env={"PIP_EXTRA_INDEX_URL": "<V>"}),
    "uv order of indexes": uv("V lib 2.5, U inner 1.0, V dep 8.0", ["lib", "inner"], index("V") + index("U")),
    "uv first index lacks the version": uv("refused", ["app"], index("U")),
    "uv first match": uv("P lib 3.0, U dep 9.0", ["app", "dep"], 'index-strategy = "unsafe-first-match"' + index("U")),
    "uv best match": uv("P lib 3.0, V dep 8.0", ["lib", "dep"], 'index-strategy = "unsafe-best-match"' + index("V")),
    "uv default index": uv("U lib 1.5", ["lib"], index("U", "default = true")),
    "uv default index lacks it": uv("refused", ["other"], index("U", "default = true")),
    "uv no default index": uv("refused", ["other"], index("U", "default = true", EXPLICIT)),
    "uv explicit index serves nothing else": uv("U inner 1.0, P dep 1.0", ["inner"],
                                                'sources.inner.index = "corp-U"' + index("U", EXPLICIT)),
    "uv pin of the image's package": uv("U numpy 2.1.9", [TF, "numpy"],
                                        'sources.numpy.index = "corp-U"' + index("U", EXPLICIT)),
    "uv unknown index": uv("refused", ["lib"], 'sources.lib.index = "corp"'),
    "uv index with no login": uv("refused", ["lib"], index("S")),
    "uv flat index": uv("W lib 1.2", ["lib"], '[[tool.uv.index]]\nurl = "wheels"\nformat = "flat"'),
    "uv links": uv("P lib 3.0, W dep 7.0", ["lib", "dep"], 'find-links = ["wheels"]'),
    "uv no index": uv("W lib 1.2", ["lib"], 'no-index = true\nfind-links = ["wheels"]'),
    "uv old key": uv("V lib 2.5, U inner 1.0", ["lib", "inner"], 'extra-index-url = ["<V>", "<U>"]'),
    "uv settings file": uv("U lib 1.5", ["lib"], "", {"uv.toml": '[[index]]\nurl = "<U>"'}),
    "uv variable": uv("V lib 2.5", ["lib"], index("U"), env={"UV_INDEX": "<V>"}),
    "uv variable for a named index": uv("V lib 2.5", ["lib"], 'sources.lib.index = "corp-U"' + index("U", EXPLICIT),
                                        env={"UV_INDEX": "corp-U=<V>"}),
    "uv sources by marker": uv("V lib 2.5, P dep 1.0", ["lib", "dep"],
        """sources.lib = [{index = "corp-U", marker = "sys_platform == 'darwin'"},
                          {index = "corp-V", marker = "sys_platform == 'linux'"}]
           sources.dep = {index = "corp-U", marker = "sys_platform == 'darwin'"}"""
        + index("U", EXPLICIT) + index("V", EXPLICIT)),
    "uv sources by extra": uv("V only 2.0", [],
        """conflicts = [[{extra = "a"}, {extra = "b"}]]
           sources.only = [{index = "corp-U", extra = "a"}, {index = "corp-V", extra = "b"}]
           [project.optional-dependencies]
           a = ["only"]
           b = ["only"]""" + index("U", EXPLICIT) + index("V", EXPLICIT), extra="b"),
    "uv default groups": uv("P dep 1.0", ["lib"],
        'default-groups = ["a"]\n[dependency-groups]\na = ["dep"]\nb = ["tie"]'),
    "uv git tag and folder": uv("G first", ["lib"], 'sources.lib = {git = "<G>", tag = "v1", subdirectory = "py"}'),
    "uv git commit": uv("G first", ["tool"], 'sources.tool = {git = "<G>", rev = "<first>"}'),
    "uv git in the requirement": uv("G second", ["tool @ git+<G>@main"]),
    "uv address": uv("W lib 1.2", ["lib"], f'sources.lib.url = "<U site>/flat/{WHEEL}"'),
    "uv wheel": uv("W lib 1.2", ["lib"], f'sources.lib.path = "wheels/{WHEEL}"'),
    "uv folder with sources of its own": uv("own, V dep 8.0", ["lib"],
        'sources.lib = {path = "libs/lib", editable = true}',
        package_files("lib", "0.3", "own", ["dep"], "libs/lib/",
        '[tool.uv.sources]\ndep.index = "corp-V"' + index("V", EXPLICIT))),
    "uv no such member": uv("refused", ["lib"], "sources.lib.workspace = true"),
    "uv root that is no package": Case("uv", "own, P dep 1.0",
                                       {"pyproject.toml": '[tool.uv.workspace]\nmembers = ["libs/*"]', **LIB}),
    "uv no sources": uv("P lib 3.0", ["lib"], 'no-sources = true\nsources.lib.index = "corp-U"' + index("U", EXPLICIT)),
    "uv override": uv("P lib 1.0", ["app", "lib>2"], 'override-dependencies = ["lib==1.0"]'),
    "uv override with an index": uv("U lib 1.5", ["app"],
        'override-dependencies = ["lib"]\nsources.lib.index = "corp-U"' + index("U", EXPLICIT)),
    "uv override with an address": uv("G second", ["app"], 'override-dependencies = ["lib @ git+<G>#subdirectory=py"]'),
    "uv override that removes": uv("P app 1.0", ["app"], """override-dependencies = ["lib; os_name == 'none'"]"""),
    "uv exclusion": uv("P app 1.0", ["app"], 'exclude-dependencies = ["lib"]'),
    "uv constraint": uv("P lib 2.0", ["app"], 'constraint-dependencies = ["lib<3"]'),
    "uv metadata": uv("P dep 1.0", ["app"], 'dependency-metadata = [{name = "app", requires-dist = ["dep"]}]'),
    "uv lowest": uv("P lib 1.0", ["lib>=1"], 'resolution = "lowest-direct"'),
    "uv prerelease": uv("P lib 4.0rc1", ["lib"], 'prerelease = "allow"'),
    "uv cut-off": uv("P dep 1.0", ["dep"],
                     'exclude-newer = "2026-01-01T00:00:00Z"\nindex-strategy = "unsafe-best-match"' + index("V")),
    "uv no build": uv("P mixed 1.0", ["mixed"], 'no-build-package = ["mixed"]'),
    "uv no binary": uv("P mixed 1.0 source", ["mixed<2"], 'no-binary-package = ["mixed"]'),
    "uv skips an archive": uv("P old 1.0", ["old"]),
    "poetry primary sources": poetry("P lib 3.0, V dep 8.0, V tie 1.0", 'lib = "*"\ndep = "*"\ntie = "*"', "V", "P"),
    "poetry one source": poetry("U lib 1.5", 'lib = "*"', "U"),
    "poetry source lacks it": poetry("refused", 'other = "*"', "U"),
    "poetry supplemental": poetry("V lib 2.5, P dep 1.0", 'lib = "~2.5"\ndep = "*"', "P", "V supplemental"),
    "poetry two primary and a supplemental": poetry("V dep 8.0, U inner 1.0", 'inner = "*"', "P",
        "V", "U supplemental"),
    "poetry explicit": poetry("U inner 1.0, P dep 1.0",
        'inner = {version = "*", source = "corp-U"}', "P", "U explicit"),
    "poetry unknown source": poetry("refused", 'lib = {version = "*", source = "corp"}'),
    "poetry page": poetry("W lib 1.2", 'lib = {version = "*", source = "page"}',
        tables='[[tool.poetry.source]]\nname = "page"\nurl = "<U site>/flat/index.html"\npriority = "explicit"'),
    "poetry login in its file": poetry("S lib 1.7", 'lib = "*"', "S", env={"POETRY_CONFIG_DIR": "."},
        files={"auth.toml": f'[http-basic.corp-S]\nusername = "{USER}"\npassword = "{PASSWORD}"'}),
    "poetry or": poetry("P lib 1.0", 'lib = "^1 || ^5"'),
    "poetry or with a gap": poetry("P lib 1.0", 'lib = "<2 || >=3.5,<3.6"'),
    "poetry prerelease": poetry("P lib 4.0rc1", 'lib = {version = "*", allow-prereleases = true}'),
    "poetry by platform": poetry("U lib 1.5", 'lib = [{platform = "darwin", version = "2.0", source = "corp-P"},\n'
                                 '{platform = "linux", version = "*", source = "corp-U"}]', "P", "U explicit"),
    "poetry git tag and folder": poetry("G first", 'lib = {git = "<G>", tag = "v1", subdirectory = "py"}'),
    "poetry git with @": poetry("G second", 'tool = {git = "<G>@v1"}'),
    "poetry git": poetry("G second", 'tool = {git = "<G>"}'),
    "poetry address": poetry("W lib 1.2", f'lib = {{url = "<U site>/flat/{WHEEL}"}}'),
    "poetry wheel": poetry("W lib 1.2", f'lib = {{path = "wheels/{WHEEL}"}}'),
    "poetry folder": poetry("own, P dep 1.0", 'lib = {path = "libs/lib"}', files=LIB),
    "poetry group": poetry("P lib 3.0", 'lib = "*"', tables='[tool.poetry.group.dev.dependencies]\ndep = "*"'),
    "poetry extra": poetry("U inner 1.0, P dep 1.0", 'inner = {version = "*", optional = true, source = "corp-U"}\n'
        'tie = {version = "*", optional = true}', "P", "U explicit",
        tables='[tool.poetry.extras]\na = ["inner"]\nb = ["tie"]', extra="a"),
    "poetry no binary": poetry("P mixed 1.0 source", 'mixed = "<2"',
                               files={"poetry.toml": '[installer]\nno-binary = ["mixed"]'}),
    "poetry 2": Case("poetry", "U lib 1.5", project(["lib"],
        '[tool.poetry]\npackage-mode = false\ndependencies.lib.source = "corp-U"' + poetry_sources("P", "U explicit"))),
    "poetry sources by extra": Case("poetry", "V lib 2.5", project([], """
        optional-dependencies = {a = ["lib==1.5"], b = ["lib==2.5"]}
        [tool.poetry]
        package-mode = false
        dependencies.lib = [{markers = "extra == 'a' and extra != 'b'", source = "corp-U"},
                            {markers = "extra == 'b' and extra != 'a'", source = "corp-V"}]
        """.replace("==1.5\"", "==1.5; extra != 'b'\"").replace("==2.5\"", "==2.5; extra != 'a'\"")
        + poetry_sources("P", "U explicit", "V explicit")), extra="b"),
    "pipenv first source": pipenv("U lib 1.5", 'lib = "*"', "UP"),
    "pipenv first source lacks it": pipenv("refused", 'only = "*"', "PU"),
    "pipenv dependency of a pinned package": pipenv("U inner 1.0, P dep 1.0", 'inner = {index = "corp-U"}', "PU"),
    "pipenv category": pipenv("U only 1.0", 'lib = "*"', "PU", '[gpu]\nonly = {index = "corp-U"}', extra="gpu"),
    "pipenv login in .env": pipenv("S lib 1.7", 'lib = "*"', "S", files={".env": f"NAME={USER}\nWORD='{PASSWORD}'"}),
    "pipenv address": pipenv("W lib 1.2", f'lib = {{file = "<U site>/flat/{WHEEL}"}}'),
    "pipenv wheel": pipenv("W lib 1.2", f'lib = {{path = "./wheels/{WHEEL}"}}'),
    "pipenv folder": pipenv("own, P dep 1.0", 'lib = {path = "./libs/lib", editable = true}', files=LIB),
    "pipenv git tag and folder": pipenv("G first", 'lib = {git = "<G>", ref = "v1", subdirectory = "py"}'),
    "pipenv prerelease": pipenv("P lib 4.0rc1", 'lib = "*"', tables="[pipenv]\nallow_prereleases = true"),
    "pdm": Case("pdm", "U dep 9.0, P lib 3.0", project(["inner", "lib"],
        '[tool.pdm]\ndistribution = false\nsource = [{name = "corp", url = "<U>"}, {name = "pypi", url = "<P>"}]')),
}  # fmt: skip
