"""A container of the user's own command, which the engine's program has started."""

from contextlib import suppress
from dataclasses import dataclass

import docker.errors

from tfcert.engine.client import Engine
from tfcert.engine.faults import translated


@dataclass(frozen=True)
class State:
    status: str
    exit_status: int
    out_of_memory: bool
    labels: dict[str, str]

    @property
    def has_ended(self) -> bool:
        return self.status in ("exited", "stopped", "dead")


@dataclass(frozen=True)
class Named:
    engine: Engine
    name: str

    def state(self) -> State | None:
        """None if no container has the name. An engine would also take it for the start of an id."""
        with translated(f"inspect {self.name}"), suppress(docker.errors.NotFound):
            found = self.engine.api.inspect_container(self.name)
            if found["Name"].lstrip("/") == self.name or (len(self.name) >= 12 and found["Id"].startswith(self.name)):
                state, labels = found["State"], found["Config"].get("Labels") or {}
                return State(state["Status"], state["ExitCode"], bool(state.get("OOMKilled")), labels)
        return None

    def signal(self, number: int) -> bool:
        """False unless it runs."""
        with translated(f"signal {self.name}"), suppress(docker.errors.APIError):
            self.engine.api.kill(self.name, int(number))
            return True
        return False

    def end_of_log(self, lines: int) -> str:
        with translated(f"read the log of {self.name}"), suppress(docker.errors.APIError):
            return bytes(self.engine.api.logs(self.name, tail=lines)).decode(errors="replace")
        return ""

    def remove(self) -> None:
        with translated(f"remove {self.name}"), suppress(docker.errors.APIError):
            self.engine.api.remove_container(self.name, v=True)
