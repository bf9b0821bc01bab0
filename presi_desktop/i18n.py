"""Translation by gettext. Text is translated as it is shown, so a new language needs no restart."""

import gettext
import re
from importlib.resources import files

from .system_language import preferred_languages

SYSTEM = "system"
# A translation gives the forms of a word that agrees with a person so: President[e|a|e/a].
FORMS = ("masculine", "feminine", "neutral")
_ENDINGS = re.compile(r"\[([^][|]*)\|([^][|]*)\|([^][|]*)\]")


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
        main, *rest = re.split("[-_.@]", tag)
        for code in (*(f"{main}_{part}" for part in rest), main):
            if code in LANGUAGES:
                return code
    return "en"


def language() -> str:
    """The code of the language in force."""
    return next(code for code, catalogue in _CATALOGUES.items() if catalogue is _catalogue)


def set_language(code: str) -> None:
    """Speak one of `LANGUAGES`, or the `SYSTEM`'s. Any other code gives English."""
    global _catalogue
    _catalogue = _CATALOGUES.get(system_language() if code == SYSTEM else code, _CATALOGUES["en"])


def N_(message: str) -> str:  # The name is gettext's convention.
    """Mark a text for the translators, to be translated later by `_`."""
    return message


def _(message: str) -> str:
    return _with_forms(_catalogue.gettext(message)) if message else ""


def in_every_language(message: str) -> list[str]:
    return [catalogue.gettext(message) for catalogue in _CATALOGUES.values()]


def pgettext(context: str, message: str) -> str:
    """For an English word with several meanings, each of which has its own translation."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _with_forms(_catalogue.ngettext(singular, plural, count))


class _Agreeing(str):
    """A translation in its first form, which is the one for nobody in particular."""

    written: str


def _with_forms(written: str) -> str:
    if "|" not in written:
        return written
    text = _Agreeing(_ENDINGS.sub(r"\1", written))
    text.written = written
    return text


def agreeing(translated: str, form: str) -> str:
    """What `_` or `ngettext` gave, in one of the `FORMS`."""
    if not isinstance(translated, _Agreeing):
        return translated
    return _ENDINGS.sub(lambda found: found[1 + FORMS.index(form)], translated.written)
