"""Indexes, folders and repositories on loopback, in which every file can be told from all others once installed."""

import hashlib
import io
import subprocess
import tarfile
from contextlib import ExitStack

from support.mirror import PASSWORD, USER, Mirror, wheel
from support.sources import commit

BACKEND = """
import pathlib, tomllib, zipfile
def build_wheel(folder, config_settings=None, metadata_directory=None):
    project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]
    stem = f"{project['name']}-{project['version']}"
    head = f"Metadata-Version: 2.1\\nName: {project['name']}\\nVersion: {project['version']}\\n"
    members = {
        f"{project['name']}.label": pathlib.Path("label").read_text(),
        f"{stem}.dist-info/METADATA": head + "".join(f"Requires-Dist: {one}\\n" for one in project["dependencies"]),
        f"{stem}.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
    }
    members[f"{stem}.dist-info/RECORD"] = "".join(f"{path},,\\n" for path in [*members, f"{stem}.dist-info/RECORD"])
    with zipfile.ZipFile(f"{folder}/{stem}-py3-none-any.whl", "w") as archive:
        for path, text in members.items():
            archive.writestr(path, text)
    return f"{stem}-py3-none-any.whl"
build_editable = build_wheel
"""


def package_files(name, version, label, requires=(), folder="", more=""):
    """A source tree that builds with no other package."""
    project = f'[project]\nname = "{name}"\nversion = "{version}"\ndependencies = {list(requires)}\n'
    system = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    files = {"pyproject.toml": project + system + more, "backend.py": BACKEND, "label": label}
    return {folder + path: text for path, text in files.items()}


class World(ExitStack):
    """P stands for PyPI. U gives no dates or hashes, V gives both, and S asks for a password.

    `labels` says what each sha256 or commit is, in the words that the file installs as NAME.label.
    """

    def __init__(self, project):
        super().__init__()
        self.project, self.labels = project, {}
        self.indexes = {"P": project.mirror}
        self.indexes |= {key: self.enter_context(Mirror(password=key == "S")) for key in "UVS"}
        self.indexes["U"].html = True
        project.mirror.projects["protobuf"].pop()  # Of after the era.
        project.mirror.add_wheel("tensorflow", "2.19.9", ["numpy>=1.26", "protobuf"])
        for row in (
            *("P lib 1.0", "P lib 2.0", "P lib 3.0", "P lib 4.0rc1", "P app 1.0 lib>=2", "P tie 1.0", "P dep 1.0"),
            *("P tool 1.0", "P old 1.0", "P mixed 1.0", "P capped 1.0", "P capped 2.0", "P other 1.0"),
            *("U lib 1.5", "U tie 1.0 only", "U inner 1.0 dep", "U dep 9.0", "U numpy 2.1.9", "U only 1.0"),
            *("V lib 2.5", "V tie 1.0", "V dep 8.0", "V protobuf 5.1", "V only 2.0", "S lib 1.7", "S secret 1.0"),
        ):
            self.publish(*row.split())
        project.mirror.projects["capped"][-1]["requires-python"] = "<3.7"
        project.mirror.add_file("mixed", "mixed-0.1-py2.7-none-any.whl", b"As PyPI has some.")
        self._archive("P", "old", "2.0", "bz2")
        self._archive("P", "mixed", "1.0", "gz")
        self._archive("P", "mixed", "2.0", "gz")
        for name, version in (("lib", "1.2"), ("dep", "7.0")):
            file, content = self._wheel("W", name, version)
            (project.folder / "wheels").mkdir(exist_ok=True)
            (project.folder / "wheels" / file).write_bytes(content)
            self.indexes["U"].files[f"/flat/{file}"] = content
            self.indexes["U"].files[f"/get?file={name}.tar.gz"] = self._archive(None, name, "0.5", "gz")
        self.indexes["U"].files["/flat/index.html"] = b'<a href="lib-1.2-py3-none-any.whl">lib-1.2-py3-none-any.whl</a>'
        self.repository = project.folder.parent / "repository"
        self.first = self._commit("first")
        subprocess.run(["git", "-C", self.repository, "tag", "v1"], check=True)
        self._commit("second")

    def publish(self, key, name, version, *requires):
        day = "2025-01-01" if key == "P" else "2026-06-01"
        self.indexes[key].add_file(name, *self._wheel(key, name, version, requires), day)

    def move_on(self):
        """What happens after a project was locked."""
        for key, name in ("P", "lib"), ("U", "lib"), ("V", "lib"), ("S", "lib"), ("P", "dep"), ("U", "dep"):
            self.publish(key, name, "99.0")
        self._commit("third")

    def fill(self, text):
        places = {key: index.url.replace(f"{USER}:{PASSWORD}@", "") for key, index in self.indexes.items()}
        values = {f"<{key}>": f"{url}/simple" for key, url in places.items()}
        values |= {f"<{key} site>": url for key, url in places.items()}
        values |= {"<S login>": f"{self.indexes['S'].url}/simple", "<G>": self.repository.as_uri()}
        values |= {"<S host>": places["S"].removeprefix("http://")}
        values |= {"<first>": self.first, **{f"<{label}>": key for key, label in self.labels.items()}}
        for key, value in values.items():
            text = text.replace(key, value)
        return text

    def _labelled(self, content, label):
        self.labels[hashlib.sha256(content).hexdigest()] = label
        return content

    def _wheel(self, key, name, version, requires=()):
        label = f"{key} {name} {version}"
        file, content = wheel(name, version, requires, files={f"{name}.label": label})
        return file, self._labelled(content, label)

    def _archive(self, key, name, version, kind):
        buffer, label = io.BytesIO(), f"{key or 'script'} {name} {version} source"
        metadata = {"PKG-INFO": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"}
        with tarfile.open(fileobj=buffer, mode=f"w:{kind}") as archive:
            for path, text in (package_files(name, version, label) | metadata).items():
                entry = tarfile.TarInfo(f"{name}-{version}/{path}")
                entry.size = len(text)
                archive.addfile(entry, io.BytesIO(text.encode()))
        content = self._labelled(buffer.getvalue(), label)
        if key:
            self.indexes[key].add_file(name, f"{name}-{version}.tar.{kind}", content)
        return content

    def _commit(self, label):
        label = f"G {label}"
        files = package_files("tool", "0.1", label, ["other"]) | package_files("lib", "0.2", label, folder="py/")
        self.labels[made := commit(self.repository, files)] = label
        return made
