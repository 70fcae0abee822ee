"""What `in_image/holdings.py` and `in_image/lookups.py` report."""

from typing import ClassVar

from tfcert.certify.reports import Report


class Distribution(Report):
    name: str
    parts: list[str]
    entry_points: list[str] = []
    """The groups that it has any in."""


class Holdings(Report):
    site: str
    parts: dict[str, str]
    """By path, a hash of the names, owners, modes and content of the part's files. Every file is in one part."""
    exposed: list[str] = []
    """Parts that are found without their name: on Python's path, behind a link, or with a library or NVIDIA's tools."""
    scripts: list[str] = []
    """Python scripts beside Python that hide no other program."""
    distributions: list[Distribution] = []
    code_names: list[str] = []
    """Those by which a project's code can be found. It is one part, since any file of it may read any other."""
    at_start: list[str] = []
    """The names that Python looks for as it starts."""


class Lookups(Report):
    prefix: ClassVar[str] = "tfcert-lookups: "
    names: list[str]
