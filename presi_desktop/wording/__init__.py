"""Everything that players read, as translated sentences."""

from presi_desktop.i18n import LANGUAGES, N_, _, ngettext, pgettext, set_language

from .language import decimal, join_words
from .problems import explain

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
