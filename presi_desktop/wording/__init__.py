"""Everything that players read, as translated sentences."""

from presi_desktop.rules.errors import N_

from .language import _, explain, join_words, ngettext, set_language

__all__ = ["N_", "_", "explain", "join_words", "ngettext", "set_language"]
