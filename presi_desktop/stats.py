"""A profile's figures. Its matches are read once, and every filter is then worked out in memory."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from .bots import LEVELS
from .history import History
from .rules import Title

MOST_POINTS = 30  # any more are noise on a chart 400 points wide


# The other seats come as one text, so that a match is one row.
_OUTINGS = f"""SELECT updated, rules_name, players, assisted, winner = me.seat, me.places,
    me.place_sum, me.climbs, me.climb_chances,
    (SELECT group_concat(coalesce(profile_id, role) || ' ' || places, ' ') FROM seats
     WHERE match_id = me.match_id AND seat != me.seat
     AND (profile_id NOT NULL OR role IN ({", ".join(map(repr, LEVELS))}))),
    {", ".join(Title)}
FROM seats AS me JOIN matches ON matches.id = me.match_id
WHERE me.profile_id = ? AND me.rounds > 0 AND NOT practice"""


class Outing(NamedTuple):
    """One match as one seat played it."""

    when: float
    rules: str
    players: int
    assisted: bool
    won: bool | None  # None while the match is unfinished
    places: str  # a digit for each round, from 0
    place_sum: int
    climbs: int
    climb_chances: int
    opponents: Sequence[str]  # a bot's level or a profile's id
    beaten: Sequence[int]  # for each opponent, the rounds that they ended behind this seat
    titles: Sequence[int]  # how often each was held, in the order of `Title`


@dataclass(frozen=True)
class Career:
    """A profile's matches, oldest first, and the values that its filters can take."""

    outings: Sequence[Outing] = ()
    rule_sets: Sequence[str] = ()
    sizes: Sequence[int] = ()
    levels: Sequence[str] = ()
    names: dict[str, str] = field(default_factory=dict)  # of the profiles, by id


@dataclass(frozen=True)
class Filter:
    rules: str | None = None
    players: int | None = None
    level: str | None = None
    unassisted: bool = False

    def admits(self, outing: Outing) -> bool:
        return (
            self.rules in (None, outing.rules)
            and self.players in (None, outing.players)
            and not (self.unassisted and outing.assisted)
            and (self.level is None or self.level in outing.opponents)
        )


class Share(NamedTuple):
    part: int
    of: int

    @property
    def ratio(self) -> float:
        return self.part / self.of if self.of else 0


class Streak(NamedTuple):
    current: int
    best: int


class FormPoint(NamedTuple):
    when: float
    over_par: float


class Rival(NamedTuple):
    name: str
    is_bot: bool
    ahead: Share


@dataclass(frozen=True)
class Figures:
    matches: Share
    rounds: Share
    climbs: Share
    match_streak: Streak
    round_streak: Streak
    titles: dict[Title, int]
    over_par: float  # from 1 (always first) to -1 (always last)
    form: list[FormPoint]
    matches_per_point: int
    rivals: list[Rival]


def career(history: History, profile_id: int) -> Career:
    outings = []
    # The rows come nearly in order, which Python sorts faster than SQLite does.
    for row in sorted(history.query(_OUTINGS, (profile_id,)), key=itemgetter(0)):
        others = tuple((row[9] or "").split())
        beaten = tuple(_times_beaten(row[5], others[1::2]))
        outings.append(Outing._make((*row[:9], others[::2], beaten, row[10:])))
    met = {opponent for outing in outings for opponent in outing.opponents}
    return Career(
        outings,
        rule_sets=sorted({outing.rules for outing in outings}, key=str.casefold),
        sizes=sorted({outing.players for outing in outings}),
        levels=[level for level in LEVELS if level in met],
        names={str(profile.id): profile.name for profile in history.profiles()},
    )


def figures(career: Career, chosen: Filter) -> Figures:
    outings = [outing for outing in career.outings if chosen.admits(outing)]
    matches = [outing.won for outing in outings if outing.won is not None]
    results = "".join("0" if won else "1" for won in matches)
    places = "".join(outing.places for outing in outings)
    held = map(sum, zip(*(outing.titles for outing in outings), strict=True))
    form = _form(outings)
    return Figures(
        matches=Share(sum(matches), len(matches)),
        rounds=Share(places.count("0"), len(places)),
        climbs=Share(sum(o.climbs for o in outings), sum(o.climb_chances for o in outings)),
        match_streak=_streak(results),
        round_streak=_streak(places),
        titles={
            title: count
            for title, count in zip(Title, held, strict=False)
            if count or title in (Title.PRESIDENT, Title.SCUMBAG)
        },
        over_par=_over_par(outings),
        form=form,
        matches_per_point=round(len(outings) / max(1, len(form))),
        rivals=_rivals(outings, career.names),
    )


def _times_beaten(places: str, others: Iterable[str]) -> list[int]:
    """For each of `others`, the rounds in which its digit is greater than that of `places`.

    In base 32 a round has five bits, and theirs + 15 - ours sets the top one just when theirs is
    greater. That compares all the rounds at once.
    """
    ones = (32 ** len(places) - 1) // 31
    offset, top_bits = 15 * ones - int(places, 32), 16 * ones
    return [((int(theirs, 32) + offset) & top_bits).bit_count() for theirs in others]


def _streak(places: str) -> Streak:
    best = max(map(len, re.findall("0+", places)), default=0)
    return Streak(len(places) - len(places.rstrip("0")), best)


def _over_par(outings: Sequence[Outing]) -> float:
    rounds = sum(len(outing.places) for outing in outings)
    behind = sum(outing.place_sum / (outing.players - 1) for outing in outings)
    return 1 - 2 * behind / rounds if rounds else 0


def _form(outings: Sequence[Outing]) -> list[FormPoint]:
    count = min(len(outings), MOST_POINTS)
    edges = [len(outings) * index // max(1, count) for index in range(count + 1)]
    return [FormPoint(outings[b - 1].when, _over_par(outings[a:b])) for a, b in pairwise(edges)]


def _rivals(outings: Iterable[Outing], names: dict[str, str]) -> list[Rival]:
    """People before bots, and then the most often met first."""
    tallies: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0])
    for outing in outings:
        rounds = len(outing.places)
        for opponent, beaten in zip(outing.opponents, outing.beaten, strict=True):
            tally = tallies[opponent]
            tally[0] += beaten
            tally[1] += rounds
    rivals = [Rival(names.get(who, who), who in LEVELS, Share(*t)) for who, t in tallies.items()]
    return sorted(rivals, key=lambda rival: (rival.is_bot, -rival.ahead.of, rival.name))
