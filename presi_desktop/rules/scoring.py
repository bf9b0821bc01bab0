"""Titles, points and the end of the match.

The match ends after the round in which somebody reaches `target_points`, or after `max_rounds`,
or when the table says so. Most points wins, and the last round's places break a tie.
"""

from dataclasses import dataclass
from enum import StrEnum

from .decrees import Decree
from .ledger import Account, Ledger, Share, total
from .lists import parse_points
from .options import Rules


class Title(StrEnum):
    PRESIDENT = "president"
    VICE_PRESIDENT = "vice_president"
    TREASURER = "treasurer"
    SECRETARY = "secretary"
    CITIZEN = "citizen"
    VICE_SCUMBAG = "vice_scumbag"
    SCUMBAG = "scumbag"


def titles(rules: Rules, players: int) -> tuple[Title, ...]:
    """The title of each place, best first."""
    held = [Title.CITIZEN] * players
    held[0], held[-1] = Title.PRESIDENT, Title.SCUMBAG
    cabinet = rules.cabinet != "off"
    if players >= 4:
        held[1] = Title.VICE_PRESIDENT
        if rules.vice_tribute or rules.tribute_by_seats or cabinet:
            held[-2] = Title.VICE_SCUMBAG
    if cabinet and players >= 5:
        held[2] = Title.TREASURER
    if cabinet and players >= 6:
        held[3] = Title.SECRETARY
    return tuple(held)


def points(rules: Rules, players: int) -> tuple[int, ...]:
    """The points for each place, best first."""
    if own := parse_points(rules.points):
        return (own + (0,) * players)[:players]
    if rules.scoring == "top_two":
        return (2, 1) + (0,) * (players - 2)
    return tuple(reversed(range(players)))


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round. The first three go by place, best first.

    `places` holds the seats, as they were numbered in that round.
    """

    places: tuple[int, ...]
    titles: tuple[Title, ...]
    points: tuple[int, ...]
    lineup: tuple[int, ...] = ()  # as in `Standing`, at the round's end
    order: tuple[int, ...] | None = None  # likewise

    @property
    def players(self) -> tuple[int, ...]:
        """The players' numbers, best place first."""
        return tuple(self.lineup[seat] for seat in self.places) if self.lineup else self.places


@dataclass(frozen=True, slots=True)
class Standing:
    """How the match stands: all that one round hands on to the next."""

    scores: tuple[int, ...]
    results: tuple[Result, ...] = ()
    decrees: tuple[Decree, ...] = ()
    winner: int | None = None
    lineup: tuple[int, ...] = ()  # `players`, or empty until a seat changes
    last_round: bool = False  # The table has said that the match ends with the next result.
    order: tuple[int, ...] | None = None  # `last_places`, if seats were rearranged or titles lapsed
    ledger: Ledger | None = None  # once a seat has changed
    conceded: int | None = None  # the seat that gave the match up

    @property
    def players(self) -> tuple[int, ...]:
        """By seat, the number of the person or bot in it, as `ledger.py` gives them."""
        return self.lineup or tuple(range(len(self.scores)))

    @property
    def last_places(self) -> tuple[int, ...]:
        """The seats that hold titles, best first. Empty if the next round is as a first round."""
        if self.order is not None:
            return self.order
        return self.results[-1].places if self.results else ()

    @property
    def people(self) -> int:
        """How many people and bots have sat down."""
        return self.ledger.people if self.ledger else len(self.scores)

    def accounts(self) -> list[Account]:
        """That of each seat, and then those of the people who have left."""
        ledger = self.ledger or Ledger(self.people, ((),) * len(self.scores))
        held = zip(ledger.handed_on, self.players, self.scores, strict=True)
        seated = [(*before, Share(who, score - total(before))) for before, who, score in held]
        return [*seated, *ledger.away]

    def last_place_of(self, account: Account) -> int | None:
        """Where its holder, or else the latest before them, finished the last round."""
        placed = self.results[-1].players if self.results else ()
        played = (share.person for share in reversed(account) if share.person in placed)
        return next(map(placed.index, played), None)

    def wins(self, seat: int) -> int:
        """The rounds won by whoever has `seat`."""
        player = self.players[seat]
        inherited = dict(self.ledger.inherited_wins).get(player, 0) if self.ledger else 0
        return inherited + sum(result.players[0] == player for result in self.results)

    def ranking(self) -> list[int]:
        """The seats by points, with the last round's places breaking ties. A conceder is last."""
        places = list(map(self.last_place_of, self.accounts()))

        def rank(seat: int) -> tuple[bool, int, bool, int]:
            place = places[seat]
            return seat == self.conceded, -self.scores[seat], place is None, place or 0

        return sorted(range(len(self.scores)), key=rank)


def titles_lapse(rules: Rules, standing: Standing) -> bool:
    """Between rounds, whether the next will start as a first round because of `titles_last`."""
    played = len(standing.results)
    return played > 0 and rules.titles_last > 0 and played % rules.titles_last == 0


def score_round(standing: Standing, rules: Rules, places: tuple[int, ...]) -> Standing:
    players = len(places)
    lineup = standing.lineup
    result = Result(places, titles(rules, players), points(rules, players), lineup, standing.order)
    scores = list(standing.scores)
    for seat, won in zip(places, result.points, strict=True):
        scores[seat] += won
    results = (*standing.results, result)
    over = 0 < rules.target_points <= max(scores) or 0 < rules.max_rounds <= len(results)
    winner = max(places, key=scores.__getitem__) if over or standing.last_round else None
    return Standing(
        tuple(scores), results, standing.decrees, winner, lineup, ledger=standing.ledger
    )
