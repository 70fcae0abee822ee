"""A project's folders on a machine that is reached over SSH: its copy, its home and /tmp, and the JIT cache."""

import os
import secrets
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tfcert.engine.client import Engine
from tfcert.engine.connection.ssh import Ssh
from tfcert.errors import MachineError
from tfcert.plan.homes import home_of
from tfcert.runners.site import Site
from tfcert.text import printable

_SURVEY = """
umask 077
top=${TFCERT_DATA:-${XDG_DATA_HOME:-$HOME/.local/share}/tfcert}/remote/$1
jit=${TFCERT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tfcert}/jit/$(id -u)
shift
for copy; do [ ! -d "$top/$copy" ] || break; done
mkdir -p "$top/$copy" "$top/home" "$top/tmp" "$jit"
chmod 1777 "$top/tmp"
printf '%s\\0' "$(cd "$top" && pwd -P)" "$copy" "$jit" "$HOME" "$(id -u)" "$(id -g)" "$(id -G)" "$(command -v rsync)"
"""


class RemoteSite(Site):
    """Two machines may send the same project, so each has a copy of its own, and knows it by the name of its record."""

    def __init__(self, ssh: Ssh, project: Path) -> None:
        self.ssh, self.project, home = ssh, project, home_of(project)
        copies = [*(path.stem for path in home.folder.glob("copy-*.json")), f"copy-{secrets.token_hex(4)}"]
        answer = self.ask("make the project's folders", _SURVEY, [home.name, *copies])
        self._top, copy, self._jit, self.home, uid, gid, groups, rsync = answer
        self.source, self.record = f"{self._top}/{copy}", home.folder / f"{copy}.json"
        self.record.touch()
        self.user, self.groups = f"{uid}:{gid}", [group for group in groups.split() if group != gid]
        if not (rsync and shutil.which("rsync")):
            raise MachineError(
                f"The project is sent with rsync, which is not installed on {'this machine' if rsync else ssh.host}.",
                "Install it there, such as with `sudo apt-get install rsync`.",
            )

    def kept(self) -> dict[str, str]:
        return {name: f"{self._top}/{name}" for name in ("home", "tmp")}

    def jit_cache(self) -> str:
        return self._jit

    def make_mount_points(self, sources: Mapping[str, str]) -> None:
        script = 'while [ $# -gt 0 ]; do [ -f "$2" ] || mkdir -p "$1" || :; shift 2; done'
        if sources:
            self.ask("make the mount points", script, [word for pair in sources.items() for word in pair])

    def existing(self, paths: Sequence[str]) -> list[str]:
        return self.ask("look for folders", 'for path; do [ ! -e "$path" ] || printf "%s\\0" "$path"; done', paths)

    def ask(self, doing: str, script: str, words: Sequence[str] = ()) -> list[str]:
        """The fields that the script prints, each ended by a NUL. All goes on stdin, which no login shell reads."""
        text = f"set -e -- {shlex.join(words)}\n{script}"
        done = subprocess.run(self.ssh.command("sh"), input=os.fsencode(text), capture_output=True)
        if done.returncode:
            raise self.failure(doing, done.stderr)
        return os.fsdecode(done.stdout).split("\0")[:-1]

    def failure(self, doing: str, said: bytes) -> MachineError:
        reason = " ".join(printable(said.decode(errors="replace")).split())[:600]
        return MachineError(
            f"Could not {doing} on {self.ssh.host}: {reason or 'the connection was lost.'}",
            "Check the connection, and that both machines' disks have room.",
        )


def site_of(engine: Engine, project: Path) -> Site:
    if engine.shares_files:
        return Site(project)
    if ssh := engine.endpoint.ssh:
        return RemoteSite(ssh, project)
    raise MachineError(
        "The engine is on another machine, and a tcp:// address gives no way to send the project there.",
        "Reach it over SSH: DOCKER_HOST=ssh://USER@HOST, or a context with such a host.",
    )
