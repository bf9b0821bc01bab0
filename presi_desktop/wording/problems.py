"""Refusals and other problems in the language in force."""

from presi_desktop.i18n import _
from presi_desktop.rules import Card, Problem

from .cards import card_name
from .packs import for_pack


def explain(problem: object) -> str:
    """A refusal or any other problem, in the player's language."""
    if not isinstance(problem, Problem):
        return str(problem)
    details = {name: _in_words(detail) for name, detail in problem.details.items()}
    return _(for_pack(problem.template)).format(**details)


def _in_words(detail: object) -> object:
    if isinstance(detail, Card):
        return card_name(detail)
    return explain(detail) if isinstance(detail, Problem) else detail
