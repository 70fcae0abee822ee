"""Records the names that a job's Pythons look for, found or not: modules, distributions, packages' files and programs.

    python -S lookups.py

Run like that, it prints those of Python's own start-up, which is over before a probe can watch. It imports only what
every Python has loaded, so that watching changes nothing.
"""

import os
import sys

RECORD = "/tmp/.tfcert-lookups"
ANYTHING = "*"
"""Stands in a record that may lack a name."""
CODE = "the project's code"
"""Stands for the part of an image that holds it."""
MODULE, RELATIVE = "import:", "./"
"""Mark the names that can lead into that code: a module's, and that of an entry of the working folder."""

_FIRST = "TFCERT_FIRST_PID"
_SITE = "/site-packages"
_LISTS_FOR_A_NAME = ("importlib", "_frozen_importlib", "pkg_resources", "site")
"""These list site-packages to find a module, metadata or a .pth file, and not to use whatever is there."""


class Watch:
    def __init__(self, record: int) -> None:
        self._record = record
        self._seen = {""}
        self._folder = os.getcwd().rstrip("/") + "/"  # noqa: PTH109

    def begin(self) -> None:
        for name in list(sys.modules):
            self.find_spec(name)
        sys.meta_path.insert(0, self)
        for test in ("exists", "lexists", "isfile", "isdir"):  # No audit event tells of these.
            setattr(os.path, test, self._noting(getattr(os.path, test)))
        if hasattr(sys, "addaudithook"):
            sys.addaudithook(self._audit)
        else:
            self._note(ANYTHING)

    def find_spec(self, name: str, *_details: object, **_named: object) -> None:
        self._note(name.partition(".")[0])
        self._note(MODULE + name.partition(".")[0])

    def find_distributions(self, context: object = None) -> "list[object]":
        self._note(getattr(context, "name", None) or "")
        return []

    def _noting(self, test: object) -> object:
        def noted(path: object) -> object:
            self._note_path(path)
            return test(path)  # type: ignore[operator]

        return noted

    def _audit(self, event: str, details: "tuple[object, ...]") -> None:
        if event in ("open", "ctypes.dlopen"):
            self._note_path(details[0])
        elif event in ("os.listdir", "os.scandir"):
            self._note_path(details[0])
            caller = str(sys._getframe(1).f_globals.get("__name__"))
            if _text(details[0]).endswith(_SITE) and not caller.startswith(_LISTS_FOR_A_NAME):
                self._note(ANYTHING)
        elif event in ("subprocess.Popen", "os.exec", "os.posix_spawn", "os.system"):
            given = details[0 if event == "os.system" else 1]
            words = [*map(_text, given if isinstance(given, (list, tuple)) else [given])]
            for word in " ".join(words if "-c" in words else words[:1]).split():
                self._note(word.rpartition("/")[2])

    def _note_path(self, path: object) -> None:
        text = _text(path)
        folder, _, name = text.rpartition("/")
        if _SITE + "/" in text:
            self._note(text.partition(_SITE + "/")[2].partition("/")[0].partition(".")[0])
        elif folder.endswith("/bin"):
            self._note(name)
        caller = sys._getframe(1).f_back
        within = text[len(self._folder) :] if text.startswith(self._folder) else text
        is_for_the_path = text in sys.path or (caller is not None and caller.f_globals.get("__name__") == "site")
        if within.partition("/")[0] and not is_for_the_path:  # Such as matplotlibrc.
            self._note(RELATIVE + within.partition("/")[0])

    def _note(self, name: str) -> None:
        if name not in self._seen:
            self._seen.add(name)
            os.write(self._record, os.fsencode(name) + b"\n")


def _text(path: object) -> str:
    return os.path.normpath(os.fsdecode(path)) if isinstance(path, (str, bytes, os.PathLike)) else ""


def watch() -> None:
    """Each of a job's Pythons adds to one file. Where that cannot be made, there is no record."""
    os.environ.setdefault(_FIRST, str(os.getpid()))
    try:
        record = os.open(RECORD, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    except OSError:
        return
    Watch(record).begin()


def is_first() -> bool:
    """Whether this is the job's own process, which ends last. It may have become a new Python meanwhile."""
    return os.environ[_FIRST] == str(os.getpid())


def recorded() -> "list[str]":
    try:
        with open(RECORD, encoding="utf-8", errors="replace") as record:  # noqa: PTH123
            return sorted(set(record.read().split()))
    except OSError:
        return []


if __name__ == "__main__":
    Watch(1).begin()
    __import__("site").main()
    __import__("dispatch")
