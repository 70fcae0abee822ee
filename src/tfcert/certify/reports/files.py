"""The reports of `installed.py` and `compare_files.py`."""

from tfcert.certify.reports import Report


class Wheel(Report):
    name: str
    version: str
    folder: str
    built: bool
    """Whether a build of tfcert's installed it."""


class CondaPackage(Report):
    name: str
    version: str
    sha256: str | None


class Installed(Report):
    ours: bool
    """Whether this is inside an image that tfcert built."""
    wheels: list[Wheel]
    conda: list[CondaPackage]


class Comparison(Report):
    compared: int
    count: int
    differences: list[str]
    """The first few."""

    @property
    def summary(self) -> str:
        more = self.count - len(self.differences)
        return "; ".join(self.differences) + (f"; and {more} more" if more else "")
