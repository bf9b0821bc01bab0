"""The language in force. Text is translated when it is shown, so a change needs no restart."""

import gettext
import re
from collections.abc import Sequence
from importlib.resources import files

from presi_desktop.rules import Problem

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


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def in_every_language(message: str) -> list[str]:
    return [catalogue.gettext(message) for catalogue in _CATALOGUES.values()]


def pgettext(context: str, message: str) -> str:
    """For an English word with several meanings, each of which has its own translation."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def explain(problem: object) -> str:
    """A refusal or any other problem, in the player's language."""
    if not isinstance(problem, Problem):
        return str(problem)
    details = {
        name: explain(detail) if isinstance(detail, Problem) else detail
        for name, detail in problem.details.items()
    }
    return _(problem.template).format(**details)


def join_words(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}").format(first=", ".join(words[:-1]), last=words[-1])


def decimal(number: float) -> str:
    """To one place."""
    return f"{number:.1f}".replace(".", pgettext("decimal sign", "."))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
