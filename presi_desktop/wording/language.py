"""Lists and numbers in the language in force."""

from collections.abc import Sequence

from presi_desktop.i18n import _, pgettext


def join_words(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    first = pgettext("between the items of a list", ", ").join(words[:-1])
    return _("{first} and {last}").format(first=first, last=words[-1])


def decimal(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".replace(".", pgettext("decimal sign", "."))


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(phrase: str) -> str:
    return _("{phrase}.").format(phrase=phrase)
