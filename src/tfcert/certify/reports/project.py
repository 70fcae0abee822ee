"""What `in_image/imports.py` reports."""

from typing import ClassVar

from tfcert.certify.reports import Report


class Imported(Report):
    package: str
    module: str
    """Empty for a package that holds no module."""
    error: str


class Afterwards(Report):
    prefix: ClassVar[str] = "tfcert-afterwards: "
    gpus: int
    variables: dict[str, str]
