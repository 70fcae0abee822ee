"""What `publish`, `verify` and `pull` print."""

from typing import Any

from tfcert.batch import Outcomes, Value, failures
from tfcert.console import print_json, say
from tfcert.engine.user_container import shell_command
from tfcert.errors import TfcertError
from tfcert.registry.publish import Published
from tfcert.registry.tags import at_level
from tfcert.registry.verify import RefusedError, Verified
from tfcert.report.summary import write_summary_table
from tfcert.report.verified import ROW_HEADINGS, reuse_notes, verdict_json, verdict_row, verdict_text
from tfcert.text import printable


def show_evidence(verified: Verified, json: bool) -> None:
    (say if json else print)(verdict_text(verified))


def show_verified(verified: Verified, json: bool) -> None:
    write_summary_table("Verified", ROW_HEADINGS, [verdict_row(verified)])
    show_evidence(verified, json)
    if json:
        print_json(verdict_json(verified))


def show_refused(image: str, error: TfcertError, signed: bool, json: bool) -> None:
    say(printable(f"Error: {error}"))
    write_summary_table("Refused", ["Image", "Why"], [[image, error.message]])
    if json:
        digest, level = (error.digest, error.level) if isinstance(error, RefusedError) else (None, "none")
        print_json({"digest": digest, "level": level, "signed": signed and level != "none", **error.as_json()})


def show_published(outcomes: Outcomes[Published], json: bool) -> None:
    records, rows = {}, []
    for name, done in outcomes.items():
        if isinstance(done, TfcertError):
            continue
        ref, digest = f"{done.verified.reference.repository}:{at_level(name, done.level)}", done.verified.image.digest
        facts = {"level": done.level, "signed": done.signed, "pushed": done.pushed, "tags": done.tags}
        records[name] = {"id": name, "ref": ref, "digest": digest, **facts}
        rows.append([*verdict_row(done.verified), ", ".join(done.tags)])
        for note in reuse_notes(done.verified):
            say(printable(f"{note} To publish a full run, use `tfcert certify` first."))
        for warning in done.verified.warnings:
            say(printable(f"Warning: {warning}"))
        if not json:
            how = f"{'pushed' if done.pushed else 'already there'}, level {done.level}"
            print(f"Published {ref} ({how}, {'' if done.signed else 'un'}signed)")
            print(f"  Digest  {digest}\n  Tags    {', '.join(done.tags)}")
    if rows:
        write_summary_table("Published", [*ROW_HEADINGS, "Tags"], rows)
    _finish("Not published", outcomes, records, json)


def show_pulled(outcomes: Outcomes[Verified], json: bool) -> None:
    pulled = {name: one for name, one in outcomes.items() if isinstance(one, Verified)}
    for one in pulled.values():
        (say if json else print)("Pulled. To use it:\n" + shell_command("docker", f"{one.pinned} python"))
    _finish(
        "Not pulled", outcomes, {name: verdict_json(one) | {"ref": one.pinned} for name, one in pulled.items()}, json
    )


def _finish(title: str, outcomes: Outcomes[Value], records: dict[str, dict[str, Any]], json: bool) -> None:
    if failed := failures(outcomes):
        write_summary_table(title, ["Cell", "Why"], [[name, error.message] for name, error in failed.items()])
        several = f"{title}: {len(failed)} of {len(outcomes)} cells ({', '.join(failed)})."
        say(several if len(outcomes) > 1 else printable(f"Error: {next(iter(failed.values()))}"))
    if json:
        print_json(
            [
                records.get(name) or {"id": name, "ref": None, "digest": None, **failed[name].as_json()}
                for name in outcomes
            ]
        )
