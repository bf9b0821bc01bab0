"""Refusals and other problems in the language in force."""

from dataclasses import replace

from presi_desktop.i18n import _
from presi_desktop.rules import Card, Problem
from presi_desktop.rules.sentences import SEATS, TITLES, Sentence

from .cards import card_name
from .packs import Pack, for_pack
from .sentences import sentence_text
from .terms import USUAL_TERMS


def explain(problem: object, pack: Pack) -> str:
    """A refusal or any other problem, in the player's language."""
    if not isinstance(problem, Problem):
        return str(problem)
    details = {name: _in_words(detail, pack) for name, detail in problem.details.items()}
    return _(for_pack(problem.template, pack)).format(**details)


def _in_words(detail: object, pack: Pack) -> object:
    if isinstance(detail, Card):
        return card_name(detail, pack)
    if isinstance(detail, Sentence):  # It is said to the player whom it stops.
        when = tuple(each for each in detail.conditions if each not in (*TITLES, *SEATS))
        return sentence_text(replace(detail, conditions=when), replace(USUAL_TERMS, pack=pack))
    return explain(detail, pack) if isinstance(detail, Problem) else detail
