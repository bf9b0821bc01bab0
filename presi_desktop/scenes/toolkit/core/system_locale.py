"""The languages and the country of the person at this computer, which need not go together."""

import locale
import os
import re
import warnings

import pygame


def preferred_languages() -> list[str]:
    """Tags such as "es_MX.UTF-8", the most wanted first. There may be none."""
    # SDL reads the environment only on Linux, and not in gettext's order.
    tags = [*_first_set("LANGUAGE").split(":"), _first_set("LC_ALL", "LC_MESSAGES", "LANG")]
    return list(filter(None, tags)) or _from_sdl()


def country() -> str:
    """Such as "FR": the one whose formats the system uses. It may be empty."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        regional_format = locale.getdefaultlocale(envvars=())[0]  # Only Windows has an answer.
    chosen = _first_set("LC_ALL", "LC_TIME", "LANG") or regional_format
    # macOS puts the region in its tags, as in "en_DE".
    found = re.search(r"[-_]([A-Z]{2})\b", chosen or " ".join(_from_sdl()[:1]))
    return found[1] if found else ""


def _first_set(*variables: str) -> str:
    return next(filter(None, map(os.environ.get, variables)), "")


def _from_sdl() -> list[str]:
    locales = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country'] or ''}" for each in locales]
