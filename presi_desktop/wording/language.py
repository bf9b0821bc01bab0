"""The language in force. Text is translated when it is shown, so a change needs no restart."""

import gettext
from collections.abc import Sequence
from importlib.resources import files

from presi_desktop.rules import Problem

_catalogue: gettext.NullTranslations = gettext.NullTranslations()


def set_language(code: str) -> None:
    """Use the catalogue for `code`, or English if there is none."""
    global _catalogue
    compiled = files("presi_desktop") / "assets" / "translations" / f"{code}.mo"
    if compiled.is_file():
        with compiled.open("rb") as stream:
            _catalogue = gettext.GNUTranslations(stream)
    else:
        _catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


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


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
