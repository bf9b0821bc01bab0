"""Everything that players read, as translated sentences."""

from presi_desktop.i18n import LANGUAGES, N_, _, ngettext, pgettext, set_language

from .language import (
    as_sentence,
    decimal,
    join_items,
    join_sentences,
    join_words,
    labelled,
    with_note,
)
from .problems import explain

__all__ = [
    "LANGUAGES",
    "N_",
    "_",
    "as_sentence",
    "decimal",
    "explain",
    "join_items",
    "join_sentences",
    "join_words",
    "labelled",
    "ngettext",
    "pgettext",
    "set_language",
    "with_note",
]
