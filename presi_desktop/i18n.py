"""Translation by gettext. Text is translated as it is shown, so a new language needs no restart."""

import gettext
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

SYSTEM = "system"
# A translation gives the forms of a word that agrees with a person so: President[e|a|e/a].
FORMS = ("masculine", "feminine", "neutral")
_ENDINGS = re.compile(r"\[([^][|]*)\|([^][|]*)\|([^][|]*)\]")


_FOLDER = Path(__file__).parent / "assets" / "translations"
_CODES = ("en", *sorted(f.name[:-3] for f in _FOLDER.iterdir() if f.name.endswith(".mo")))
# Each is read when it is first needed, since all of them would slow the launch by a twentieth.
_CATALOGUES = {"en": gettext.NullTranslations()}
_catalogue = _CATALOGUES["en"]


def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code not in _CATALOGUES:
        with (_FOLDER / f"{code}.mo").open("rb") as stream:
            _CATALOGUES[code] = gettext.GNUTranslations(stream)
    return _CATALOGUES[code]


class _Languages(Mapping[str, str]):
    """Each language's own name, by its code."""

    def __getitem__(self, code: str) -> str:
        if code not in self:
            raise KeyError(code)
        return _catalogue_of(code).pgettext("this language's own name", "English")

    def __contains__(self, code: object) -> bool:
        return code in _CODES

    def __iter__(self) -> Iterator[str]:
        return iter(_CODES)

    def __len__(self) -> int:
        return len(_CODES)


LANGUAGES = _Languages()


def first_spoken(tags: Iterable[str]) -> str:
    """The first language of tags such as "es_MX.UTF-8" that the game speaks, or else English."""
    for tag in tags:
        main, *rest = re.split("[-_.@]", tag)
        for code in (*(f"{main}_{part}" for part in rest), main):
            if code in LANGUAGES:
                return code
    return "en"


def language() -> str:
    """The code of the language in force."""
    return next(code for code, catalogue in _CATALOGUES.items() if catalogue is _catalogue)


def set_language(code: str) -> None:
    """Speak one of `LANGUAGES`. Any other code gives English."""
    global _catalogue
    _catalogue = _catalogue_of(code if code in LANGUAGES else "en")


def N_(message: str) -> str:  # The name is gettext's convention.
    """Mark a text for the translators, to be translated later by `_`."""
    return message


def _(message: str) -> str:
    return _with_forms(_catalogue.gettext(message)) if message else ""


def in_every_language(message: str) -> list[str]:
    return [_catalogue_of(code).gettext(message) for code in LANGUAGES]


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
