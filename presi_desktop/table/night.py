"""The story of a whole match, for its last screen: the points round by round, and some awards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from presi_desktop.rules import Event, Match, Seat, Title
from presi_desktop.rules import events as ev
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.leaderboard import lines

_ROUNDS_REPLAYED = 100  # the latest ones; replaying more would hold the window up


class AwardKind(StrEnum):
    """The rarest come first, and are awarded first."""

    COMEBACK = "comeback"
    REIGN = "reign"
    REVOLUTIONS = "revolutions"
    JUMP_INS = "jump_ins"
    FOULS = "fouls"
    SKIPS = "skips"
    TRIBUTE = "tribute"
    TRICKS = "tricks"
    PASSES = "passes"


_LEAST = {AwardKind.REIGN: 2, AwardKind.SKIPS: 2}


@dataclass(frozen=True)
class Player:
    number: int  # as in `Standing.players`
    who: Seat
    seat: int  # the last that they had


@dataclass(frozen=True)
class ScoreRow:
    players: tuple[Player, ...]  # who shared these points, the present holder last
    points: tuple[int | None, ...]  # by round; None where they didn't play
    wins: tuple[bool, ...]
    left: bool

    @property
    def player(self) -> Player:
        return self.players[-1]

    @property
    def face(self) -> Player:
        """Whose portrait stands for the row: a person's rather than that of their stand-in."""
        return next((each for each in reversed(self.players) if each.who.is_human), self.player)

    @property
    def total(self) -> int:
        return sum(filter(None, self.points))


@dataclass(frozen=True)
class Award:
    feat: AwardKind
    player: Player
    count: int


def score_rows(match: Match) -> list[ScoreRow]:
    """The leader at the table, and then everybody by their points."""
    standing, players = match.standing, _players(Attendance.of(match.record()))
    by_round = [dict(zip(r.players, r.points, strict=True)) for r in standing.results]
    leader = standing.ranking()[0]
    return [
        ScoreRow(
            tuple(players[each] for each in line.people),
            tuple(_points_of(line.people, won) for won in by_round),
            tuple(result.players[0] in line.people for result in standing.results),
            left=line.seat is None,
        )
        for line in sorted(lines(standing), key=lambda line: line.seat != leader)
    ]


def _points_of(people: tuple[int, ...], won: dict[int, int]) -> int | None:
    """Two who share a seat now may each have had their own in an earlier round."""
    points = [won[person] for person in people if person in won]
    return sum(points) if points else None


def _players(attendance: Attendance) -> list[Player]:
    tables = (*attendance.rounds, attendance.seated)
    seats = {person: seat for table in tables for seat, person in enumerate(table)}
    return [Player(n, who, seats.get(n, n)) for n, who in enumerate(attendance.people)]


def awards(match: Match, most: int) -> list[Award]:
    """Each goes to a person whom no other outdid. They are shared out as widely as they can be."""
    earned = []
    for feat, counts in _feats(match).items():
        people = {player: count for player, count in counts.items() if player.who.is_human}
        best = max([_LEAST.get(feat, 1), *people.values()])
        earned += [Award(feat, player, count) for player, count in people.items() if count == best]
    found: list[Award] = []
    while earned and len(found) < most:
        won = Counter(award.player for award in found)
        found.append(min(earned, key=lambda award: won[award.player]))
        earned = [award for award in earned if award.feat is not found[-1].feat]
    return found


def _feats(match: Match) -> dict[AwardKind, Counter[Player]]:
    counts = {feat: Counter[Player]() for feat in AwardKind}
    results, attendance = match.standing.results, Attendance.of(match.record())
    players, presidents, scumbag = _players(attendance), [], None
    for number, result in list(enumerate(results, 1))[-_ROUNDS_REPLAYED:]:
        at = [players[person] for person in attendance.rounds[number - 1]]
        presidents.append(at[result.places[0]])
        counts[AwardKind.COMEBACK][presidents[-1]] += presidents[-1] == scumbag
        scumbag = at[result.places[result.titles.index(Title.SCUMBAG)]]
        for feat, seat, count in _feats_in(match.end_of(number).view(None).log):
            counts[feat][at[seat]] += count
    for president, run in groupby(presidents):
        counts[AwardKind.REIGN][president] = max(counts[AwardKind.REIGN][president], len(list(run)))
    return counts


def _feats_in(log: tuple[Event, ...]) -> Iterator[tuple[AwardKind, int, int]]:
    """Each feat of a round, with its seat and how many times it counts."""
    last_to_play = 0
    for event in log:
        match event:
            case ev.Played(seat, _, jumped_in):
                last_to_play = seat
                yield AwardKind.JUMP_INS, seat, jumped_in
            case ev.Reversed(by_revolution=True):
                yield AwardKind.REVOLUTIONS, last_to_play, 1
            case ev.WentOut(seat, _, ev.OutCause.LAST_TWO | ev.OutCause.FOUL):
                yield AwardKind.FOULS, seat, 1
            case ev.Skipped(_, by):
                yield AwardKind.SKIPS, by, 1
            case ev.Gave(giver, _, count, ev.Payment.TRIBUTE):
                yield AwardKind.TRIBUTE, giver, count
            case ev.Cleared():
                yield AwardKind.TRICKS, last_to_play, 1
            case ev.Passed(seat):
                yield AwardKind.PASSES, seat, 1
