"""A profile's figures. SQLite adds them up, and no object is made for a match."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import NamedTuple

from ..bots import BASELINES, LEVELS
from ..coach.report import Habit
from ..rules import Title
from .history import History
from .history.origins import IN_A_RUN

_BOTS = BASELINES + LEVELS
MOST_POINTS = 30  # any more are noise on a chart 400 points wide

_PLAYED = f"""FROM seats AS me JOIN matches ON matches.id = me.match_id
WHERE profile_id = :profile AND me.rounds > 0 AND NOT practice AND NOT {IN_A_RUN}"""

_TABLES = f"""SELECT DISTINCT rules_name, players,
    {", ".join(f"instr(rivals, ' {level}:') > 0" for level in _BOTS)} {_PLAYED}"""

_FILTERED = """AND (:rules IS NULL OR rules_name = :rules)
    AND (:players IS NULL OR players = :players)
    AND (:level IS NULL OR instr(rivals, ' ' || :level || ':'))
    AND NOT (:unassisted AND coalesce(helped, assisted))"""

# SQLite keeps the order of a subquery that feeds group_concat.
_FIGURES = f"""SELECT group_concat(lost, ''), group_concat(places, ' '), group_concat(behind, ' '),
    group_concat(time, ' '), group_concat(rivals, ''), sum(climbs), sum(climb_chances),
    {", ".join(f"sum({title})" for title in Title)}
FROM (
    SELECT winner != coalesce(position, shared_position) AS lost, places, behind,
        CAST(updated AS INTEGER) AS time, rivals, climbs, climb_chances, {", ".join(Title)}
    {_PLAYED} {_FILTERED}
    ORDER BY sequence, id
)"""

_REVIEWED = f"""SELECT updated, count(*), sum(decisions), sum(decisions * accuracy),
    group_concat(habits, '')
FROM (SELECT matches.id AS played, me.seat AS sat, updated, sequence {_PLAYED} {_FILTERED})
JOIN reviews ON match_id = played AND person = sat AND decisions > 0
GROUP BY played, number * :by_round ORDER BY sequence, played, number * :by_round"""
_FEWEST_POINTS = 8  # With fewer matches, accuracy is charted round by round.
_RECENT_MATCHES = 20  # whose mistakes say what to work on now


@dataclass(frozen=True)
class PastMatches:
    """Where a profile's matches are, and the values that its filters can take."""

    history: History
    profile_id: int | None
    rule_sets: Sequence[str]
    sizes: Sequence[int]
    levels: Sequence[str]

    @property
    def begun(self) -> bool:
        return bool(self.sizes)


@dataclass(frozen=True)
class Filter:
    rules: str | None = None
    players: int | None = None
    level: str | None = None
    unassisted: bool = False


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

    @property
    def opponents_beaten(self) -> float:
        """The share of the other players left behind in an average round."""
        return (1 + self.over_par) / 2


class AccuracyPoint(NamedTuple):
    when: float
    accuracy: float


@dataclass(frozen=True)
class Skill:
    """What the reviews of a profile's rounds come to."""

    rounds: int
    accuracy: float
    trend: list[AccuracyPoint]
    by_round: bool  # or else by match
    habits: list[tuple[Habit, int]]  # in recent matches, the commonest first


def past_matches(history: History, profile_id: int | None) -> PastMatches:
    tables = history.query(_TABLES, {"profile": profile_id})
    return PastMatches(
        history,
        profile_id,
        rule_sets=sorted({row[0] for row in tables}, key=str.casefold),
        sizes=sorted({row[1] for row in tables}),
        levels=[level for at, level in enumerate(_BOTS, 2) if any(row[at] for row in tables)],
    )


def figures(past: PastMatches, chosen: Filter) -> Figures:
    rows = past.history.query(_FIGURES, {"profile": past.profile_id, **asdict(chosen)})
    row = rows[0] if rows else (None,) * (7 + len(Title))
    results, by_match, shortfalls, times, meetings = (text or "" for text in row[:5])
    climbs, chances, *held = (count or 0 for count in row[5:])
    places = by_match.replace(" ", "")
    rounds = list(map(len, by_match.split()))
    behind = list(map(float, shortfalls.split()))
    form = _form(times.split(), behind, rounds)
    return Figures(
        matches=Share(results.count("0"), len(results)),
        rounds=Share(places.count("0"), len(places)),
        climbs=Share(climbs, chances),
        match_streak=_streak(results),
        round_streak=_streak(places),
        titles={
            title: count
            for title, count in zip(Title, held, strict=True)
            if count or title in (Title.PRESIDENT, Title.SCUMBAG)
        },
        over_par=_over_par(behind, rounds),
        form=form,
        matches_per_point=round(len(rounds) / max(1, len(form))),
        rivals=_rivals(meetings, past.history),
    )


def skill(past: PastMatches, chosen: Filter) -> Skill | None:
    """None if no round has been reviewed."""
    given = {"profile": past.profile_id, **asdict(chosen)}
    rows = past.history.query(_REVIEWED, {**given, "by_round": False})
    recent = Counter("".join(row[-1] for row in rows[-_RECENT_MATCHES:]).split())
    if by_round := len(rows) < _FEWEST_POINTS:
        rows = past.history.query(_REVIEWED, {**given, "by_round": True})
    if not rows:
        return None
    times, rounds, decisions, accurate, _habits = zip(*rows, strict=True)
    trend = [
        AccuracyPoint(times[b - 1], sum(accurate[a:b]) / sum(decisions[a:b]))
        for a, b in _groups(len(rows))
    ]
    known = [(Habit(name), n) for name, n in recent.most_common() if name in list(Habit)]
    accuracy = sum(accurate) / sum(decisions)
    return Skill(sum(rounds), accuracy, trend, by_round, known)


def _groups(matches: int) -> list[tuple[int, int]]:
    """The range of matches for each point of a chart."""
    count = min(matches, MOST_POINTS)
    return list(pairwise(matches * index // max(1, count) for index in range(count + 1)))


def _streak(places: str) -> Streak:
    best = max(map(len, re.findall("0+", places)), default=0)
    return Streak(len(places) - len(places.rstrip("0")), best)


def _over_par(behind: Sequence[float], rounds: Sequence[int]) -> float:
    """From 1 for always first to -1 for always last. `behind` sums places scaled from 0 to 1."""
    return 1 - 2 * sum(behind) / sum(rounds) if rounds else 0


def _form(times: Sequence[str], behind: Sequence[float], rounds: Sequence[int]) -> list[FormPoint]:
    return [
        FormPoint(float(times[b - 1]), _over_par(behind[a:b], rounds[a:b]))
        for a, b in _groups(len(rounds))
    ]


def _rivals(meetings: str, history: History) -> list[Rival]:
    """People before bots, and then the most often met first. A deleted profile is left out."""
    ahead, rounds = Counter[str](), Counter[str]()
    for meeting, times in Counter(meetings.split()).items():
        who, part, of = meeting.split(":")
        ahead[who] += times * int(part)
        rounds[who] += times * int(of)
    names = {str(profile.id): profile.name for profile in history.profiles()}
    rivals = [
        Rival(names.get(who, who), who in _BOTS, Share(ahead[who], count))
        for who, count in rounds.items()
        if who in names or who in _BOTS
    ]
    return sorted(rivals, key=lambda rival: (rival.is_bot, -rival.ahead.of, rival.name))
