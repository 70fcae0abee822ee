"""What the step for the user's packages is given: files, a plan, and wheels that stand for what is met otherwise."""

import json

from tfcert.engine.user_container import WORKSPACE
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.empty_wheel import wheel_members
from tfcert.lock.model import Lock
from tfcert.project.recorded import recorded
from tfcert.project.wants import OwnCode, Wants


def user_files(lock: Lock) -> tuple[LockedFile, ...]:
    return tuple(dict.fromkeys([*lock.layers["user"], *lock.layers.get("build", ())]))


def user_plan(wants: Wants, lock: Lock) -> str:
    builds, provided = (lock.added.builds, lock.added.provided) if lock.added else ({}, {})
    folders = {one.origin: one.subdirectory for one in recorded(wants, lock.inputs["python"]).direct}
    sources = [
        {
            "file": file.file,
            "version": file.version,
            "subdirectory": folders.get(file.origin or "", ""),
            "tools": builds.get(file.name, ()),
        }
        for file in lock.layers["user"]
        if file.is_source
    ]
    summary = ["Summary: Met by another build of the same thing in this image."]
    made = [*(wheel_members(name, version, summary) for name, version in provided.items()), *map(_mounted, wants.own)]
    plan = {
        "wheels": [file.file for file in lock.layers["user"] if not file.is_source],
        "made": dict(made),
        "sources": sources,
        "compiler": any(file.is_conda for file in lock.layers.get("build", ())),
    }
    return json.dumps(plan, indent=1)


def _mounted(code: OwnCode) -> tuple[str, dict[str, str]]:
    """As an editable install: a name and version, the folders to import from, and its commands."""
    scripts = "".join(f"{name} = {target}\n" for name, target in code.scripts)
    files = {
        f"__editable__.{code.name}.pth": "".join(f"{WORKSPACE}/{folder}\n" for folder in code.folders),
        "{info}/entry_points.txt": f"[console_scripts]\n{scripts}",
    }
    return wheel_members(code.name, code.version, [f"Summary: The project's own code, mounted at {WORKSPACE}."], files)
