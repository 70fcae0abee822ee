"""Tells an image that --with-code made. Its default command is the user's work, which no check starts."""

import posixpath

from tfcert.build import labels
from tfcert.engine.model import ImageInfo
from tfcert.engine.user_container import WORKSPACE
from tfcert.keys import key_of


def code_folders(image: ImageInfo) -> list[str]:
    """Those that Python looks in first: that of the command's script, and the working folder. Empty with no code."""
    command = image.config.get("Cmd") or []
    as_built = image.labels.get(labels.COMMAND) == key_of(command) and image.config.get("WorkingDir") == WORKSPACE
    if not as_built or image.config.get("Entrypoint"):
        return []
    scripts = (word for word in " ".join(command).split() if word.endswith(".py"))
    folders = (posixpath.normpath(posixpath.join(WORKSPACE, script, "..")) for script in scripts)
    return list(dict.fromkeys([*(one for one in folders if one.startswith(f"{WORKSPACE}/")), WORKSPACE]))
