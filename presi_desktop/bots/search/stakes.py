"""What a round's result is worth to one seat, given the points and the exchange that follows."""

from math import exp, sqrt
from statistics import fmean, pstdev

from presi_desktop.rules import View
from presi_desktop.rules.exchange import tributes
from presi_desktop.rules.lists import USUAL
from presi_desktop.rules.scoring import points

Places = tuple[int | None, ...]  # seats, best place first, None where still free

# Fitted to who won matches of Hards, by `python -m tests.bench.coach stakes`.
_WORTH_OF_A_CARD = 0.65  # of tribute: what it adds to next round's points, in standard deviations
_LASTING = 0.57  # the share of that which is left a round later
_SPREAD = 1.4  # how open the match is with one round to go
_PACE = 0.8  # turns the points that the leader lacks, in average scores, into rounds to go
_MOST_ROUNDS = 30
# The chance of winning that a better place is worth in itself, so that a lost match is played out.
_PRIDE = 0.01


class Stakes:
    """A result's cost is in places: it runs from the best free place to the worst.

    Before anybody has points it is the place itself. Later, the steps between places follow the
    chance of winning the match.
    """

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._points = points(view.rules, view.players)
        self._deviation = pstdev(self._points) or 1.0  # A table may score every place alike.
        self._cards_gained = [0] * view.players  # by place
        for giver, receiver, count in tributes(view.rules, tuple(range(view.players))):
            self._cards_gained[giver] -= count
            self._cards_gained[receiver] += count
        self._worths: dict[Places, float] = {}
        self._free = [place for place, seat in enumerate(view.places) if seat is None]

    def cost(self, places: Places) -> float:
        """For places of which this seat has one. From 0."""
        if not self._view.standing.results:
            return places.index(self._seat)
        best, worst = self._free[0], self._free[-1]
        # A table's own points may be more for a later place.
        ends = (best, worst) if self._view.rules.points == USUAL else self._free
        worths = [self._worth(self.placed(self._view.places, at)) for at in ends]
        top, bottom = max(worths), min(worths)
        step = max(_PRIDE, (top - bottom) / (worst - best))
        return best + (top - self._worth(places)) / step

    def placed(self, places: Places, place: int) -> Places:
        return (*places[:place], self._seat, *places[place + 1 :])

    def _worth(self, places: Places) -> float:
        """The seats that have no place yet are tried in each of the free ones."""
        if places not in self._worths:
            rest = [seat for seat in range(len(places)) if seat not in places]
            chances = []
            for turn in range(max(1, len(rest))):
                filling = iter(rest[turn:] + rest[:turn])
                order = [next(filling) if seat is None else seat for seat in places]
                chances.append(self.chance_to_win(order))
            self._worths[places] = fmean(chances) - _PRIDE * places.index(self._seat)
        return self._worths[places]

    def chance_to_win(self, order: list[int]) -> float:
        """Of the match, if this round ends with the seats in `order`."""
        rules, standing = self._view.rules, self._view.standing
        scores = [standing.scores[s] + won for s, won in zip(order, self._points, strict=True)]
        rounds: float = 0 if standing.last_round else _MOST_ROUNDS
        if rules.max_rounds:
            rounds = min(rounds, rules.max_rounds - len(standing.results) - 1)
        if rules.target_points:
            short = rules.target_points - max(scores)
            rounds = min(rounds, max(1, short / _PACE / fmean(self._points)) * (short > 0))
        if rounds <= 0:
            return order[scores.index(max(scores))] == self._seat
        titled = rounds  # those to come before the table starts afresh
        if rules.titles_last:
            titled = min(rounds, -(len(standing.results) + 1) % rules.titles_last)
        card = _WORTH_OF_A_CARD * self._deviation * (1 - _LASTING**titled) / (1 - _LASTING)
        card /= 1 + rules.president_falls  # A President who may fall gains half as much.
        ends = [score + card * net for score, net in zip(scores, self._cards_gained, strict=True)]
        spread = _SPREAD * self._deviation * sqrt(rounds)
        odds = [exp((end - max(ends)) / spread) for end in ends]
        return odds[order.index(self._seat)] / sum(odds)
