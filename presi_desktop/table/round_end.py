"""How the last round ended for each player, and who pays whom because of it."""

from dataclasses import dataclass

from presi_desktop.rules import Match, Rules, Seat, Title
from presi_desktop.rules.attendance import Attendance
from presi_desktop.rules.events import OutCause, WentOut
from presi_desktop.rules.exchange import trades, tributes
from presi_desktop.rules.scoring import Standing
from presi_desktop.storage.portraits import Mood


@dataclass(frozen=True)
class Placing:
    person: int  # as in `Standing.players`
    who: Seat
    seat: int  # in that round
    title: Title
    way_out: OutCause
    points: int  # won in that round
    score: int  # with them
    place_before: int | None  # None if they didn't play the round before
    title_before: Title | None


@dataclass(frozen=True)
class Due:
    """Cards that go from one seat to another when the next round has been dealt."""

    giver: int
    receiver: int
    count: int
    is_trade: bool = False


def placings(played: Match) -> list[Placing]:
    """Best first, as the round ended: the seats may have changed since."""
    *earlier, result = played.standing.results
    ended = played.end_of(len(earlier) + 1)
    seats = Attendance.of(played.record()).seats_in(len(earlier) + 1)
    ways_out = {e.seat: e.cause for e in ended.view(None).log if isinstance(e, WentOut)}
    before = {person: at for last in earlier[-1:] for at, person in enumerate(last.players)}
    return [
        Placing(
            person,
            seats[seat],
            seat,
            title,
            ways_out.get(seat, OutCause.LEFT_OVER),
            points,
            ended.scores[seat],
            before.get(person),
            earlier[-1].titles[before[person]] if person in before else None,
        )
        for person, seat, title, points in zip(
            result.players, result.places, result.titles, result.points, strict=True
        )
    ]


def mood_of(placing: Placing, place: int) -> Mood:
    if placing.way_out is OutCause.FELL:
        return Mood.SHOCKED
    if placing.way_out in (OutCause.FOUL, OutCause.LAST_TWO):
        return Mood.CROSS
    if placing.title is Title.PRESIDENT:
        return Mood.SMUG if placing.title_before is Title.PRESIDENT else Mood.GLAD
    if placing.title is Title.SCUMBAG:
        return Mood.SAD
    if placing.place_before in (None, place):
        return Mood.CALM
    return Mood.GLAD if place < (placing.place_before or 0) else Mood.WORRIED


def dues(rules: Rules, standing: Standing) -> list[Due]:
    """The exchange that the next round begins with, if it is played by `rules`."""
    if standing.winner is not None or not (places := standing.last_places):
        return []
    paid = [Due(*each) for each in tributes(rules, places) if each[2]]
    return paid + [Due(*pair, 1, is_trade=True) for pair in trades(rules, places)[:1]]
