"""The bundle's program. Workers run it too, so it must not import pygame."""

import sys

from presi_desktop.cli import main

sys.exit(main())
