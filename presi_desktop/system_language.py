"""The languages that the person at this computer prefers, as the operating system has them."""

import os
import re
import sys
from pathlib import Path


def preferred_languages() -> list[str]:
    """Tags such as "es_MX.UTF-8" or "es-419", the most wanted first. There may be none."""
    # A program started from Explorer or the Finder has no locale in its environment.
    if sys.platform == "win32":
        return _from_environment() or _from_windows()
    if sys.platform == "darwin":
        return _from_environment() or _from_macos()
    return _from_environment()


def _from_environment() -> list[str]:
    """In gettext's order: the list in LANGUAGE, then the first locale that is set."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [tag for tag in (*os.environ.get("LANGUAGE", "").split(":"), locale) if tag]


def _from_windows() -> list[str]:
    """The display language, which may differ from the regional format that Python reports."""
    import ctypes
    import locale

    number = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    return [locale.windows_locale.get(number, "en")]


def _from_macos() -> list[str]:
    """Read where `defaults read -g AppleLanguages` reads, without starting a process."""
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        path = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return [str(tag) for tag in plistlib.loads(path.read_bytes())["AppleLanguages"]]
    except (OSError, RuntimeError, ValueError, KeyError, TypeError, ExpatError):
        return []


def preferred_country() -> str:
    """Such as "FR", from the first of those tags that names a country. It may be empty."""
    found = (re.search(r"[-_]([A-Z]{2})\b", tag) for tag in preferred_languages())
    return next((each[1] for each in found if each), "")
