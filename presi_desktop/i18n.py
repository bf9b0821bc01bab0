"""Translation by gettext. Text is translated as it is shown, so a new language needs no restart."""

import gettext
import re
from importlib.resources import files

from .system_language import preferred_languages

SYSTEM = "system"


def _read_catalogues() -> dict[str, gettext.NullTranslations]:
    catalogues = {"en": gettext.NullTranslations()}
    folder = files("presi_desktop") / "assets" / "translations"
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".mo"):
            with file.open("rb") as stream:
                catalogues[file.name.removesuffix(".mo")] = gettext.GNUTranslations(stream)
    return catalogues


_CATALOGUES = _read_catalogues()
_catalogue = _CATALOGUES["en"]

LANGUAGES = {
    code: catalogue.pgettext("this language's own name", "English")
    for code, catalogue in _CATALOGUES.items()
}


def system_language() -> str:
    """The first of the system's languages that the game speaks, or else English."""
    for tag in preferred_languages():
        language, *rest = re.split("[-_.@]", tag)
        for code in (*(f"{language}_{part}" for part in rest), language):
            if code in LANGUAGES:
                return code
    return "en"


def set_language(code: str) -> None:
    """Speak one of `LANGUAGES`, or the `SYSTEM`'s. Any other code gives English."""
    global _catalogue
    _catalogue = _CATALOGUES.get(system_language() if code == SYSTEM else code, _CATALOGUES["en"])


def N_(message: str) -> str:  # The name is gettext's convention.
    """Mark a text for the translators, to be translated later by `_`."""
    return message


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def in_every_language(message: str) -> list[str]:
    return [catalogue.gettext(message) for catalogue in _CATALOGUES.values()]


def pgettext(context: str, message: str) -> str:
    """For an English word with several meanings, each of which has its own translation."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
