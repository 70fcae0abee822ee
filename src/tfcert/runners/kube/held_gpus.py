"""One pod that keeps its GPUs for a whole certification, and runs each job that needs them.

Separate pods could get other GPUs, queue again, or find that an autoscaler has removed the node.
"""

import base64
import posixpath
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tfcert.engine.model import RunResult
from tfcert.errors import MachineError
from tfcert.runners.kube.api import AGAIN, Api, Object
from tfcert.runners.kube.following import Follower
from tfcert.runners.kube.manifests import FOLDER, Task
from tfcert.runners.kube.scripts import SHELL, script, shell
from tfcert.runners.kube.volumes import without_links
from tfcert.runners.protocol import Job

_IDLE_SECONDS, _MOST_SECONDS, _SHORT_SECONDS = 1800, 24 * 3600, 60
_ABSENT, _NO_TOOLS = 1, 2
_COLLECT = f'read -r first <{FOLDER}/.first; kill -9 "-$first" 2>/dev/null; cat {FOLDER}/.out; cat {FOLDER}/.err >&2'


def holding_task() -> Task:
    return Task("gpu", shell(script("hold"), _IDLE_SECONDS), _MOST_SECONDS, gpu=True)


class HeldGpus:
    def __init__(self, api: Api, follower: Follower, pod: Object) -> None:
        self._api, self.follower, self.pod = api, follower, pod
        seen = self._execute(
            shell(f"tfcert_gpu || exit {_ABSENT}; tfcert_has base64 cat chmod mkdir rm || exit {_NO_TOOLS}")
        )
        self.name = None if seen.exit_status == _ABSENT else seen.stdout.strip()
        """The GPU and its driver, as the pod of the user's command will see them. None if the node passed none."""
        self.can_run = seen.exit_status == 0

    def run(self, words: Sequence[str], job: Job) -> RunResult:
        """All goes through stdin, which no audit log has."""
        done = self._execute([SHELL], job.seconds, "\n".join([*_lines(words, job), ""]).encode())
        if done.output:
            raise MachineError(f"A job's files could not be put into its pod: {done.output[-300:]}", AGAIN)
        result = replace(self._execute(shell(_COLLECT)), exit_status=done.exit_status)
        if result.exit_status != 0:
            self.follower.current()
        return result

    def _execute(self, words: Sequence[str], seconds: float = _SHORT_SECONDS, stdin: bytes = b"") -> RunResult:
        try:
            if result := self._api.execute(self.pod, words, seconds, stdin):
                return result
            failure = MachineError(f"The pod {self.pod['metadata']['name']} has ended before its checks.", AGAIN)
        except MachineError as error:
            failure = error
        self.follower.current()  # Raises if the cluster is the cause.
        raise failure


def _lines(words: Sequence[str], job: Job) -> Iterator[str]:
    yield f"set -e; echo $$ >{FOLDER}/.first; echo {int(job.seconds + _IDLE_SECONDS)} >{FOLDER}/.lease"
    yield f"rm -rf {FOLDER}/*"
    for name, content in without_links(job.files):
        data, path = content.read_bytes() if isinstance(content, Path) else content, f"{FOLDER}/{name}"
        yield from [f"mkdir -p {shlex.quote(posixpath.dirname(path))}"] * ("/" in name)
        yield f"base64 -d >{shlex.quote(path)} <<'.'\n{base64.encodebytes(data).decode()}."
    yield from [f"chmod -R a+rx {FOLDER}/*"] * bool(job.files)
    yield from (f"export {shlex.quote(f'{name}={value}')}" for name, value in job.env.items())
    yield f"exec {shlex.join(words)} </dev/null >{FOLDER}/.out 2>{FOLDER}/.err"
