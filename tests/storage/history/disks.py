"""Ways for a disk to refuse writing, each for the length of a `with` block."""

import os
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from presi_desktop.storage.history import database, files

NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits or permissions")
renames_open_files = pytest.mark.skipif(os.name != "posix", reason="Windows moves no open file")


@contextmanager
def full_disk():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only_disk():
    """It needs the `open_folder` fixture, and stops only a database that is opened within it."""
    folder, user = files.database_path().parent, os.geteuid()
    for path in (folder, *folder.iterdir()):
        path.chmod(0o555)
    os.seteuid(user or NOBODY)  # Permissions don't stop root.
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)


@contextmanager
def locked_database():
    with (
        closing(sqlite3.connect(files.database_path())) as db,
        patch.object(database, "_STUCK", 0),
    ):
        db.execute("BEGIN IMMEDIATE")
        yield


FULL = pytest.param(full_disk, marks=posix_only)
READ_ONLY = pytest.param(read_only_disk, marks=posix_only)
