"""The operating system's errors as problems that can be translated."""

import errno

from ..rules.errors import N_, Problem

_MESSAGES = {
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
    if isinstance(error, OSError) and error.errno in _MESSAGES:
        return Problem(_MESSAGES[error.errno])
    return Problem("{cause}", cause=getattr(error, "strerror", None) or error)
