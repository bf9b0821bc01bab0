"""Lists and numbers in the language in force."""

from collections.abc import Iterable, Sequence

from presi_desktop.i18n import _, pgettext


def join_words(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}").format(first=join_items(words[:-1]), last=words[-1])


def join_items(items: Iterable[str]) -> str:
    """A list with no "and"."""
    return pgettext("between the items of a list", ", ").join(items)


def join_sentences(*sentences: str) -> str:
    """Empty ones are left out. Japanese puts no space after its own full stops."""
    text = ""
    for sentence in filter(None, sentences):
        text += sentence if not text or text[-1] in "。！？" else f" {sentence}"
    return text


def decimal(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".replace(".", pgettext("decimal sign", "."))


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(phrase: str) -> str:
    return _("{phrase}.").format(phrase=phrase)


def with_note(text: str, note: str) -> str:
    """The note follows in brackets, if there is one."""
    return _("{text} ({note})").format(text=text, note=note) if note else text


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)
