"""Errors that a player reads, kept as templates so that the screen can translate them."""

import errno
from collections.abc import Iterable
from difflib import get_close_matches


def N_(message: str) -> str:  # The name is gettext's convention.
    """Mark a sentence for the translators without translating it yet."""
    return message


class Problem(ValueError):
    """Bad input. ``str()`` gives the English sentence; details may be problems themselves."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return self.template.format(**self.details)


def quote(value: object) -> str:
    """Show what somebody typed on one short line, whatever it holds."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def suggesting(problem: Problem, typed: object, allowed: Iterable[str]) -> Problem:
    """Add the nearest allowed word to `problem`, if one is near."""
    near = get_close_matches(str(typed)[:40].lower(), list(allowed), n=1)
    if not near:
        return problem
    return Problem(N_("{problem} Did you mean {near}?"), problem=problem, near=near[0])


_SYSTEM_FAULTS = {
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.ENOENT: N_("No such file or directory"),
    errno.EEXIST: N_("File exists"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
    errno.EBUSY: N_("In use by another program"),
    errno.EIO: N_("Input/output error"),
}


def cause_of(error: Exception) -> Problem:
    """Why a file could not be used. The usual causes can be translated; others are as given."""
    if isinstance(error, OSError) and error.errno in _SYSTEM_FAULTS:
        return Problem(_SYSTEM_FAULTS[error.errno])
    return Problem("{cause}", cause=getattr(error, "strerror", None) or error)
