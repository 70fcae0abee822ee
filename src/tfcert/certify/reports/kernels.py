"""The report on the GPU code in one library."""

from tfcert.certify.reports import Report


class Sample(Report):
    flags: int
    unpacked: int
    stored: str
    """In base64."""


class Alike(Report):
    count: int
    samples: dict[str, list[Sample]] = {}
    """By the form of the PTX."""


class LibraryKernels(Report):
    path: str
    error: str = ""
    kinds: dict[str, Alike] = {}
    """By the forms that the modules have."""
