"""What the viewer is asked to do, as data. `text/table.py` has the words."""

from enum import Enum, auto
from typing import NamedTuple

from presi_desktop.rules import Card, Cards, Combo, Kind, Move, View
from presi_desktop.rules.cards import by_rank
from presi_desktop.rules.combos import read
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.plays import card_owed, may_match
from presi_desktop.rules.powers import helps, powers_of
from presi_desktop.rules.sentences import Sentence

from .picking import Picking

_NO_MATCHING = Sentence.parse("any matching: never")


class Task(Enum):
    NOTHING = auto()  # The round is over.
    WAIT = auto()
    DISCARD = auto()
    GIVE = auto()
    ASK = auto()
    OPEN = auto()
    LEAD = auto()
    LEAD_SET_OR_RUN = auto()
    PLAY_ON = auto()  # on one's own play
    MATCH = auto()
    MATCH_OR_GO_WEAKER = auto()
    GO_WEAKER = auto()
    MATCH_OR_BEAT = auto()
    BEAT = auto()


class Prompt(NamedTuple):
    task: Task
    able: bool = True  # whether the hand can do it
    seat: int | None = None  # who is waited for, given to or asked
    owed: int = 0  # cards to part with, or to get
    card: Card | None = None  # to open with
    top: Combo | None = None  # to answer
    low_cards_win: bool = False
    suits: str = ""  # that must be followed
    fewer: Cards = ()  # an answer with fewer cards than the play has
    forbidden: Sentence | None = None  # a rule that stops an answer which would do
    needs_more: bool = False  # A card's power fails, as the last play had it with as many cards.


def prompt_for(picking: Picking) -> Prompt:
    view, top = picking.view, picking.view.top
    if view.turn is None:
        return Prompt(Task.NOTHING)
    if not picking.on_turn:
        return Prompt(Task.WAIT, seat=view.turn)
    if debt := view.debt:
        task = Task.DISCARD if debt.receiver is None else Task.GIVE
        return Prompt(task, seat=debt.receiver, owed=debt.count)
    if view.asking:
        return Prompt(Task.ASK, seat=view.asking.payer, owed=view.asking.left)
    if card := card_owed(view):
        return Prompt(Task.OPEN, card=card)
    if top is None:
        return Prompt(Task.LEAD_SET_OR_RUN if picking.legal_runs else Task.LEAD)
    fewest = min(picking.plays, key=len, default=top.cards)
    stopped = by_rank(tuple(sorted(picking.dimmed))).values() if view.rules.sentences else ()
    return Prompt(
        _answer_to(top, view),
        bool(picking.plays),
        top=top,
        low_cards_win=view.reversed,
        suits=view.lock,
        fewer=fewest if len(fewest) < top.size else (),
        forbidden=next(filter(None, (_forbidding(view, each) for each in stopped)), None),
        needs_more=any(_is_outdone(view, each) for each in stopped),
    )


def _forbidding(view: View, cards: Cards) -> Sentence | None:
    assert view.top is not None
    refused = refusal(view, Move(Kind.PLAY, cards[: view.top.size]))
    sentence = refused.details.get("sentence") if refused else None
    return sentence if isinstance(sentence, Sentence) else None


def _is_outdone(view: View, cards: Cards) -> bool:
    play, powers = read(cards, view.rules), powers_of(view.rules).allowing
    return bool(play and any(p.applies(view, play) and not helps(p, view, play) for p in powers))


def _answer_to(top: Combo, view: View) -> Task:
    if view.owner == view.seat:
        return Task.PLAY_ON
    if view.bound is not None:
        return Task.MATCH
    if view.lower:
        return Task.MATCH_OR_GO_WEAKER if may_match(view.rules) else Task.GO_WEAKER
    return Task.MATCH_OR_BEAT if may_match(view.rules) and not _never_matches(view) else Task.BEAT


def _never_matches(view: View) -> bool:
    return any(
        each.for_seat(None) == _NO_MATCHING and set(each.seats) <= {view.seat}
        for each in view.rules.sentences
    )
