"""tfcert's own images: TensorBoard, and what each flavor adds."""

from tfcert.build.dockerfile import JUPYTER_COMMAND
from tfcert.certify.checks import Found
from tfcert.certify.checks.step_failures import completed
from tfcert.certify.image.launcher import patience
from tfcert.certify.reports import read_report
from tfcert.certify.reports.contents import Notebook
from tfcert.certify.standin.workloads import cpu_results
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import ending, fail
from tfcert.runners.protocol import Job

_LOOK = "Look at the flavor's packages in the lock, and at any of your own."


def test_tensorboard(subject: Subject, found: Found) -> None:
    report = completed(cpu_results(subject), "tensorboard")
    if not report.works:
        fail("TensorBoard starts without its scalars plugin", fix=_LOOK)
    found(f"TensorBoard {report.versions['tensorboard']} starts and answers.")


def test_custom_op(subject: Subject, found: Found) -> None:
    report = completed(cpu_results(subject), "custom-op")
    if not report.works:
        fail("A custom op compiles and loads, but its answer is wrong", fix=_LOOK)
    found("A custom op compiles against TensorFlow's and CUDA's headers, loads and gives the right answer.")


def test_jupyter(subject: Subject, found: Found) -> None:
    seconds = patience(90)
    command = JUPYTER_COMMAND if subject.code_folders else subject.image.config["Cmd"]  # That may be a training.
    result = subject.run(Job(["notebook_client.py", str(seconds), *command], 2.5 * seconds))
    report = read_report(Notebook, result.stdout) or Notebook(error=ending(result))
    if report.error:
        fail(f"Jupyter does not work: {report.error}. Its log ends: {result.stderr[-300:]}", fix=_LOOK)
    if report.without_token not in (401, 403):
        fail(f"Jupyter answers {report.without_token} to a request with no token", fix="Leave its token on.")
    if report.printed != subject.wheel().version:
        fail(f"A notebook cell that imports TensorFlow printed: {report.printed}", fix=_LOOK)
    found("Jupyter answers on port 8888, refuses a request with no token, and runs a cell that imports TensorFlow.")
