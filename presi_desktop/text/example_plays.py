"""Cards for the picture of a rule, chosen by asking the rules what may be played."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, takewhile

from presi_desktop.rules import Card, Cards, Kind, Move, Outcome, Phase, Rules, parse_cards
from presi_desktop.rules.cards import RANK_SIGNS, SUITS, TWO, deck
from presi_desktop.rules.combos import missing_ranks, ranks_in_play
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.plays import check_play
from presi_desktop.rules.powers import forbidden_by, powers_of_card
from presi_desktop.rules.public import PublicState
from presi_desktop.rules.scoring import Standing

_USUAL_PLACES = {"l": 1, "m": 3, "h": 11}  # among the ranks, from the lowest
_LETTER = re.compile("[lmhx](?=[CDHS])")
_PLENTY = 99


@lru_cache(maxsize=256)
def picture_like(rules: Rules, pattern: str, rank: int = 0) -> str:
    """A picture that fits `pattern`, such as ``lC > xH > sweep | xH``. Empty if there is none.

    A picture's steps are parted by ``>``. Each has cards, or the names of emblems or icons, and is
    crossed out if it starts with ``!``. Its cards are legal plays, but for any crossed out, which
    are refused. After ``=`` they need only be in the pack. A pattern to fall back on follows ``|``.

    The letter x is `rank`. The letters l, m and h are a low, a middle and a high rank, below any
    `rank` and with as few powers as may be.
    """
    for way in pattern.split("|"):
        for picture in _fillings(rules, way.strip(" ="), rank):
            if in_pack(rules, plays_in(picture)) if "=" in way else _is_true(rules, picture):
                return picture
    return ""


def plays_in(picture: str) -> tuple[Cards, ...]:
    """The steps that have cards, and are not crossed out."""
    steps = picture.split(">")
    return tuple(parse_cards(step) for step in steps if step.isupper() and "!" not in step)


def crossed_out(picture: str) -> str:
    """`picture` with its last step crossed out."""
    *before, last = picture.split(" > ")
    return " > ".join([*before, f"! {last}"]) if picture else ""


def in_pack(rules: Rules, plays: Sequence[Cards]) -> bool:
    return set().union(*plays) <= set(deck(1, rules.jokers, missing_ranks(rules)))


def played_out(rules: Rules, plays: Sequence[Cards]) -> Outcome | None:
    """What comes of `plays` in one trick at the smallest table. None if they can't be made so."""
    if not in_pack(rules, plays):
        return None
    seats, made = rules.min_players, None
    state = PublicState.as_dealt(rules, Standing((0,) * seats), [_PLENTY] * seats)
    state.phase, state.turn = Phase.PLAY, 0
    for cards in plays:
        while state.debt:  # Which cards are given away makes no difference.
            state = Outcome(state.view(state.turn), Move(Kind.GIVE, cards[:1] * state.debt.count))
        view, move = state.view(state.turn, cards), Move(Kind.PLAY, cards)
        if (made and state.top is None) or refusal(view, move):
            return None
        # A leader who holds nothing else, as here, is let off a play that is never allowed.
        if forbidden_by(view, check_play(view, cards)):
            return None
        state = made = Outcome(view, move)
    return made


def _is_true(rules: Rules, picture: str) -> bool:
    plays, tried = plays_in(picture), plays_in(picture.replace("!", ""))
    is_legal = not plays or played_out(rules, plays) is not None
    return is_legal and (tried == plays or played_out(rules, tried) is None)


def _fillings(rules: Rules, pattern: str, rank: int) -> Iterator[str]:
    """Every way to put ranks for the letters, the plainest first."""
    ladder = [each for each in takewhile(rank.__ne__, ranks_in_play(rules)) if each != TWO]
    letters = [letter for letter in _USUAL_PLACES if letter in _LETTER.findall(pattern)]
    template = _LETTER.sub(r"{\g<0>}", pattern)
    powered = {
        r
        for r in ladder
        for suit in SUITS
        if powers_of_card(rules, Card(r, suit), 0) or str(Card(r, suit)) == rules.supreme
    }

    def oddness(ranks: tuple[int, ...]) -> tuple[int, int]:
        places = zip(map(ladder.index, ranks), letters, strict=True)
        distance = sum(abs(place - _USUAL_PLACES[letter]) for place, letter in places)
        return len(powered.intersection(ranks)), distance

    for ranks in sorted(combinations(ladder, len(letters)), key=oddness):
        chosen = zip((*letters, "x"), (*ranks, rank), strict=True)
        yield template.format_map({letter: RANK_SIGNS.get(each) for letter, each in chosen})
