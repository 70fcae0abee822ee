"""Says how the user's packages differ between two locks."""

from tfcert.lock.model import Lock


def changed_packages(old: Lock, new: Lock, also_added: bool) -> str:
    names = {file.name for lock in (old, new) for name in ("system", "user") for file in lock.layers.get(name, ())}
    before, after = ({file.name: file for file in lock.installed if file.name in names} for lock in (old, new))
    changes = []
    for name in sorted(before.keys() | after.keys() if also_added else before.keys() & after.keys()):
        was, now = before.get(name), after.get(name)
        if was and now and was.version != now.version:
            changes.append(f"{name} {now.version} for {was.version}")
        elif was and now and was.sha256 != now.sha256:
            changes.append(f"another file of {name} {now.version}")
        elif not (was and now):
            changes.append(f"{name} {now.version}" if now else f"no {name}")
    return ", ".join(changes)
