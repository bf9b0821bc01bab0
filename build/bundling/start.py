"""The bundle's program. Workers run it too, so it must not import pygame."""

import multiprocessing
import sys

from presi_desktop.cli import main

if sys.argv[1:] == ["--sqlite-version"]:  # The build asks, to check what it has packed.
    import sqlite3

    print(sqlite3.sqlite_version)
else:
    multiprocessing.freeze_support()
    sys.exit(main())
