"""What the scripts in `in_image` print, as types. A report is parsed here, once."""

import json
from contextlib import suppress
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tfcert.errors import OwnFaultError


class Report(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)
    prefix: ClassVar[str] = "tfcert-report: "


AnyReport = TypeVar("AnyReport", bound=Report)


def read_reports(kind: type[AnyReport], output: str) -> list[AnyReport]:
    """The reports in a probe's standard output, whatever else was printed. One that was cut short is none."""
    printed = []
    for line in output.split("\n"):
        with suppress(ValueError):
            printed.append(json.JSONDecoder().raw_decode(line.partition(kind.prefix)[2])[0])
    try:
        return [kind.model_validate(one) for one in printed]
    except ValidationError as error:
        raise OwnFaultError(f"a probe's report is not as expected: {error}") from error


def read_report(kind: type[AnyReport], output: str) -> AnyReport | None:
    """The last one, or None if the probe never got that far."""
    return next(reversed(read_reports(kind, output)), None)
