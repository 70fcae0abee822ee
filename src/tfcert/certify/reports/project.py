"""What `in_image/imports.py` reports."""

from tfcert.certify.reports import Report


class Imported(Report):
    package: str
    module: str
    """Empty for a package that holds no module."""
    error: str
