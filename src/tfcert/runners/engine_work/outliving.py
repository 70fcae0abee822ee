"""A command that can go on without tfcert: a detached one, or one on another machine. Its container stays."""

import shlex
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from tfcert.console import say
from tfcert.engine import janitor
from tfcert.engine.client import Engine
from tfcert.engine.connection.endpoint import SYSTEM_SOCKET
from tfcert.engine.containers.named import Named, State
from tfcert.engine.containers.strays import KEPT_LABEL
from tfcert.engine.programs import engine_program, typed_program
from tfcert.errors import InputError, MachineError
from tfcert.runners.engine_work.copy import Copy
from tfcert.runners.engine_work.remote_site import RemoteSite
from tfcert.runners.engine_work.supervisor import LOG_LINES, OUT_OF_MEMORY
from tfcert.runners.site import Site
from tfcert.runners.work import Explain
from tfcert.text import printable

_PASSED_ON = signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGUSR1, signal.SIGUSR2, signal.SIGWINCH
_INTERRUPTS_THAT_KILL = 3
_LOST = "The connection to the command was lost."


class Outliving:
    def __init__(self, engine: Engine, site: Site, name: str) -> None:
        self._engine, self._site, self._container = engine, site, Named(engine, name)
        ssh, endpoint = engine.endpoint.ssh, engine.endpoint
        self._program, self._env = engine_program(
            replace(endpoint, host=ssh.url, context="") if ssh else endpoint, engine.kind
        )

    @property
    def way_back(self) -> str:
        """For a shell that has none of this one's variables."""
        endpoint = self._engine.endpoint
        where = "DOCKER_CONTEXT" if endpoint.context else "DOCKER_HOST"
        where, value = (
            ("TFCERT_ENGINE", "podman") if endpoint.local_podman else (where, endpoint.context or endpoint.host)
        )
        words = "tfcert", "run", "--project", str(self._site.project), "--rejoin", self._container.name
        return printable(f"{where}={shlex.quote(value)} " * (value != SYSTEM_SOCKET) + shlex.join(words))

    def detach(self, flags: Sequence[str], env: Mapping[str, str]) -> int:
        """`flags` follow the engine's `run`, and `env` is what they need besides."""
        if status := subprocess.call([*self._program, "run", *flags], env={**self._env, **env}):
            return self._never_started(status)
        name, program = self._container.name, typed_program(self._engine.endpoint, self._engine.kind)
        fetches = ", and bring its files back" * isinstance(self._site, RemoteSite)
        say(
            printable(
                f"{name} runs in the background.\n"
                f"  Logs:     {program} logs --follow {name}\n"
                f"  A shell:  {program} exec -it {name} bash\n"
                f"  Stop it:  {program} stop {name}\n"
                f"To wait for its end and its status{fetches}: {self.way_back}"
            )
        )
        return 0

    def attach(self, flags: Sequence[str], env: Mapping[str, str], explain: Explain) -> int:
        say(f"If the connection drops, the command goes on. To get back to it: {self.way_back}")
        with self._or_the_way_back():
            status, was_told = self._pass_signals([*self._program, "run", "--sig-proxy=false", *flags], env)
            if (state := self._state()) is None or state.status == "created":
                return self._never_started(status)
            if not state.has_ended and status == 0 and "--tty" in flags:  # The engine's keys for detaching.
                say(f"{self._container.name} goes on. To get back to it: {self.way_back}")
                return 0
            return self._finish(state, status == state.exit_status, None if was_told else explain)

    def rejoin(self) -> int:
        """Ctrl-C ends only the watching."""
        name, state = self._container.name, self._container.state()
        if state is None or KEPT_LABEL not in state.labels:
            program = typed_program(self._engine.endpoint, self._engine.kind)
            raise InputError(
                f"This engine has no detached or remote command called {name}.",
                printable(f"`{program} ps --all --filter label={KEPT_LABEL}` lists them."),
            )
        if isinstance(self._site, RemoteSite) and state.labels[KEPT_LABEL] != self._site.source:
            raise InputError(
                printable(f"{name} writes into {state.labels[KEPT_LABEL]}, which is no copy of {self._site.project}."),
                "Name its project with --project, on the machine that started it.",
            )
        with self._or_the_way_back():
            logs = [*self._program, "logs", "--follow", name]
            is_whole = not subprocess.call(logs, env=self._env, stdin=subprocess.DEVNULL)
            for _ in range(20):  # The log may end just before the container does.
                if (state := self._state() or state).has_ended:
                    break
                time.sleep(0.1)
            return self._finish(state, is_whole, None)

    def _pass_signals(self, command: Sequence[str], env: Mapping[str, str]) -> tuple[int, bool]:
        """The engine's program is kept clear of them, as it would end where the command has to."""
        got: list[int] = []
        passed = 0
        with (
            _collecting(got),
            subprocess.Popen(command, env={**self._env, **env}, start_new_session=True) as process,
        ):
            withdraw = janitor.watch("client", str(process.pid))
            try:
                while process.poll() is None:
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(0.05)
                    if got[passed:] and self._pass_on(got[: passed + 1], process):
                        passed += 1
            finally:
                process.kill()
                withdraw()
        return process.returncode, bool({*got} - {signal.SIGWINCH})

    def _pass_on(self, got: Sequence[int], process: "subprocess.Popen[bytes]") -> bool:
        """The last of them. False until the container runs."""
        if got[-1] == signal.SIGWINCH:
            process.send_signal(got[-1])
            return True
        kills = got[-1] == signal.SIGINT and got.count(signal.SIGINT) >= _INTERRUPTS_THAT_KILL
        return self._container.signal(signal.SIGKILL if kills else got[-1])

    def _state(self) -> State | None:
        try:
            return self._container.state()
        except MachineError as error:
            raise MachineError(_LOST) from error

    def _finish(self, state: State, saw_the_end: bool, explain: Explain | None) -> int:
        if not (state.has_ended and saw_the_end):
            raise MachineError(_LOST)
        if isinstance(self._site, RemoteSite):
            Copy(self._site).bring_back()
        if state.exit_status and state.out_of_memory:
            say(OUT_OF_MEMORY)
        elif state.exit_status and explain:
            with suppress(Exception):  # Nothing that goes wrong here may change the status.
                for line in explain(self._container.end_of_log(LOG_LINES), state.exit_status):
                    say(line)
        with suppress(MachineError):
            self._container.remove()
        return state.exit_status

    def _never_started(self, status: int) -> int:
        """The engine's program has said why."""
        if (state := self._container.state()) and state.status == "created" and KEPT_LABEL in state.labels:
            self._container.remove()
        return status if status > 0 else MachineError.exit_status

    @contextmanager
    def _or_the_way_back(self) -> Iterator[None]:
        hint = f"The command was not stopped, and its output and files are kept. To get back to it: {self.way_back}"
        try:
            yield
        except (MachineError, OSError) as error:
            raise MachineError(error.message if isinstance(error, MachineError) else str(error), hint) from error
        except KeyboardInterrupt:
            say(hint)
            raise SystemExit(128 + signal.SIGINT) from None


@contextmanager
def _collecting(got: list[int]) -> Iterator[None]:
    """SIGHUP is not among them: a closed terminal ends tfcert, and leaves the command running."""
    before = {one: signal.signal(one, lambda number, _: got.append(number)) for one in _PASSED_ON}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
