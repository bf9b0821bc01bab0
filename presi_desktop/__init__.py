"""Presi: the card game President at a desktop table."""

import sys

from .aliases import MovedModules

sys.meta_path.append(MovedModules())
