"""Everything that players read, as translated sentences."""

from presi_desktop.rules.errors import N_

from .language import LANGUAGES, _, decimal, explain, join_words, ngettext, pgettext, set_language

__all__ = [
    "LANGUAGES",
    "N_",
    "_",
    "decimal",
    "explain",
    "join_words",
    "ngettext",
    "pgettext",
    "set_language",
]
