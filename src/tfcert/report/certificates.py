"""Shows certificates on the terminal, and writes their files."""

import shlex
from pathlib import Path
from typing import Any

from tfcert.batch import Outcomes
from tfcert.cache import write_atomic
from tfcert.console import print_json, print_table, say
from tfcert.engine.user_container import shell_command
from tfcert.errors import InputError, TfcertError
from tfcert.evidence.certificate import Certificate
from tfcert.evidence.store import SBOM_SUFFIX, copy_certificate
from tfcert.matrix.cell import WITH_CODE
from tfcert.report.junit import junit_xml
from tfcert.report.summary import write_job_summary
from tfcert.text import printable


class CertifyOutput:
    def __init__(self, out: str | None, json: bool, several: bool, verbose: bool) -> None:
        """The `--out` folder is made before any work, so that a wrong one costs nothing."""
        self._out, self._json = Path(out).expanduser() if out else None, json
        self._alone, self._verbose = not json and not several, verbose and not json
        try:
            if self._out:
                self._out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                f"Cannot use {out} for --out: {error.strerror}.", "Name a folder that you can write."
            ) from error

    def deliver(self, certificate: Certificate, stored: Path | None) -> None:
        """JUnit XML goes beside each copy of the certificate."""
        write_job_summary([certificate])
        copies = list(filter(None, [stored, self._out and copy_certificate(certificate, self._out)]))
        for path in copies:
            write_atomic(path.with_suffix(".xml"), junit_xml(certificate))
        if self._verbose or (self._alone and certificate.failed_checks):
            _show_tables(certificate)
        if self._alone or self._verbose:
            _show(certificate, copies[-1:])
            return
        say(" Certificate: ".join([_headline(certificate), *map(str, copies[-1:])]))
        for check in certificate.failed_checks:
            say(f"  {check.name}: {check.detail}")
        for limit in certificate.limits:
            say(f"  Limit: {limit}")

    def deliver_sbom(self, cell_id: str, sbom: bytes) -> None:
        assert self._out is not None
        write_atomic(self._out / "sbom" / f"{cell_id}{SBOM_SUFFIX}", sbom)

    def finish(self, outcomes: Outcomes[Certificate], by_model: bool = False) -> None:
        """With `by_model`, each name is `IMAGE on MODEL`."""
        if self._json:
            print_json([_as_json(image, one) for image, one in outcomes.items()])
        elif by_model:
            _show_by_model(outcomes)
        elif len(outcomes) > 1:
            print_table(
                ["Image", "Level", "Failed", "Limits"], (_as_row(image, one) for image, one in outcomes.items())
            )


def _show_by_model(outcomes: Outcomes[Certificate]) -> None:
    rows: dict[str, dict[str, str]] = {}
    for name, one in outcomes.items():
        image, _, model = name.partition(" on ")
        failed = isinstance(one, Certificate) and one.failed_names
        rows.setdefault(image, {})[model] = f"none: {failed}" if failed else _as_row(image, one)[1]
    print_table(["Image", *next(iter(rows.values()))], ([image, *row.values()] for image, row in rows.items()))


def _as_json(name: str, result: Certificate | TfcertError) -> dict[str, Any]:
    if isinstance(result, TfcertError):
        image, _, model = name.partition(" on ")
        where = {"gpu_model": model} if model else {}
        return {"image": image, **where, "level": "none", "checks": [], **result.as_json()}
    return result.model_dump(mode="json")


def _as_row(image: str, result: Certificate | TfcertError) -> list[str]:
    if isinstance(result, TfcertError):
        return [image, "not checked", printable(result.message.splitlines()[0]), ""]
    return [image, verdict(result), result.failed_names, " ".join(result.limits)]


def verdict(certificate: Certificate) -> str:
    if certificate.level == "gpu":
        names = ", ".join(dict.fromkeys(gpu.name for gpu in certificate.gpus))
        return f"gpu: certified on {names} with driver {certificate.gpus[0].driver}"
    if certificate.level == "simulated":
        return "simulated: no GPU was used"
    return f"none: {len(certificate.failed_checks)} of {len(certificate.checks)} checks failed"


def _show_tables(certificate: Certificate) -> None:
    print_table(
        ["Check", "Status", "Detail"], ([check.name, check.status, check.detail] for check in certificate.checks)
    )
    if certificate.architectures:
        print()
        print_table(
            ["GPU", "Support", "Driver from", "Note"],
            (
                [
                    f"{row.name} {row.capability}",
                    row.support,
                    row.min_driver or "",
                    "; ".join(filter(None, [row.limited_by, row.reported_broken])),
                ]
                for row in certificate.architectures
            ),
        )
    print()


def _show(certificate: Certificate, files: list[Path]) -> None:
    print(_headline(certificate))
    if (sif := certificate.sif) and sif.files_match:
        print(f"Its files are those of the image {sif.made_from}, so this counts for that image too.")
    for limit in certificate.limits:
        print(f"Limit: {limit}")
    for path in files:
        print(f"Certificate: {path}\nJUnit XML: {path.with_suffix('.xml')}")
    if certificate.level != "none" and (step := _next_step(certificate)):
        print(f"Next: {step}")


def _next_step(certificate: Certificate) -> str | None:
    ending = f"{shlex.quote(certificate.image)} python"
    if certificate.runner != "engine":
        return f"apptainer exec --nv {ending}" if certificate.runner == "apptainer" else None
    if certificate.cell and certificate.cell.id.endswith(WITH_CODE):
        return f"docker run --rm -it --gpus all {shlex.quote(certificate.image)}"
    if any(check.name == "imports" for check in certificate.checks):
        return "tfcert run python"
    return shell_command("docker", ending, is_cell=certificate.cell is not None, wrapped=False)


def _headline(certificate: Certificate) -> str:
    nodes = f" on nodes labelled {certificate.gpu_model}" if certificate.gpu_model else ""
    return f"{certificate.image}{nodes} reaches level {verdict(certificate)}."
