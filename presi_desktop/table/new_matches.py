"""Making a new match, or a practice match from one that has been played."""

from collections.abc import Sequence
from typing import Protocol

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN, Match, Rules, Seat
from presi_desktop.rules.options import Value
from presi_desktop.storage.history import origins
from presi_desktop.storage.seeds import fresh_seed
from presi_desktop.storage.settings.store import SettingsStore

from .extras import with_extras, with_length

SEAT_LIMITS = ("min_players", "max_players")
_GOAL = ("scoring", "points", "target_points", "max_rounds")
_DECREES = ("decrees", "decree_wins")


class StartMatch(Protocol):
    """Stores a new match and opens its table. `party` is a party mode for this match alone."""

    def __call__(
        self,
        match: Match,
        rules_name: str,
        party: str = "",
        origin: str = "",
        rematch_alike: bool = False,
    ) -> None: ...


def practice_match(played: Match, number: int, moves: int, seat: int | None = None) -> Match:
    """Go on from round `number`, after so many `moves`; with `seat`, as the only human.

    Its later deals are new, so that practice shows no cards of the real match.
    """
    match = played.until(number, moves)
    for index, who in enumerate(match.seats if seat is not None else ()):
        role = HUMAN if index == seat else who.role if who.role in LEVELS else "hard"
        if role != who.role:
            match.replace_seat(index, Seat(who.name, role))
    match.seed = fresh_seed(is_shared(match.seats))
    return match


def new_match(rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> Match:
    """A match from `seed`, or from a fresh number. Any rules are made to fit the seats."""
    rules = seating_for(rules, len(seats))
    return Match(rules, len(seats), fresh_seed(is_shared(seats)) if seed is None else seed, seats)


def usual_rules(settings: SettingsStore, seats: Sequence[Seat], rounds: int = 0) -> Rules:
    """The current rules, for so many `rounds` if any, with this table's own extras."""
    rules = with_length(settings.rule_set.rules, rounds)
    return with_extras(rules, len(seats), settings.extras(is_shared(seats)))


def dealt_again(rules: Rules, seats: Sequence[Seat], origin: str) -> tuple[Match, str]:
    """A new match like one of that origin, and its own origin. Nobody knows its deal."""
    return new_match(rules, seats), origin if origin == origins.OPEN_HANDS else ""


def is_shared(seats: Sequence[Seat]) -> bool:
    return sum(seat.is_human for seat in seats) > 1


def seating_for(rules: Rules, *counts: int) -> Rules:
    """`rules`, with their limits on players widened to take in `counts`."""
    least, most = min(rules.min_players, *counts), max(rules.max_players, *counts)
    return rules.changed({"min_players": least, "max_players": most})


def differences(old: Rules, new: Rules) -> tuple[tuple[str, Value], ...]:
    return tuple(pair for pair in new.as_dict().items() if pair[1] != getattr(old, pair[0]))


def for_match(playing: Rules, chosen: Rules, edited: Rules) -> Rules:
    """The `edited` rules, for a match that is `playing` others.

    It keeps its limits on seats, and its goal and any early decrees unless those were edited since
    the set was `chosen`.
    """
    own = _GOAL + _DECREES * (playing.decree_wins < chosen.decree_wins)
    unedited = (name for name in own if getattr(edited, name) == getattr(chosen, name))
    return edited.changed({name: getattr(playing, name) for name in (*SEAT_LIMITS, *unedited)})
