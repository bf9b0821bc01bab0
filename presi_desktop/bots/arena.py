"""Bots against bots, with no window. Each deal is played once from every seat."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from math import sqrt
from statistics import NormalDist, stdev
from typing import Protocol

from ..rules import Match, Move, Phase, Rules, Title, View
from ..rules.errors import N_, Problem
from ..rules.scoring import Standing, titles
from .levels import make_bot
from .pool import cores, run_all
from .roster import style_of
from .turns import asking_order, bot_seed

# Rough figures: a worker's start should be small beside its share, and a batch well under a second.
_WORTH_A_WORKER = 100
_ROUNDS_A_BATCH = 40
_ROUNDS_A_MATCH = 10
_EXPERT_COST = 40  # A round with an Expert takes about as long as so many without.
_MOST_ROUNDS = 10_000_000  # This many take hours.
_BATCHES_AT_ONCE = 2000  # Then their totals are added up, so that memory stays level.
# Student's t at 97.5% for 1 to 4 degrees of freedom, where the series in `_t` is too far out.
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Chooser(Protocol):
    """A bot, or anything else that answers as `Bot.choose` does."""

    def choose(self, view: View) -> Move | None: ...


@dataclass(frozen=True, slots=True)
class Contest:
    """What is played: first rounds or whole matches, between these levels in clockwise order."""

    rules: Rules
    levels: tuple[str, ...]
    seed: int = 0
    whole_matches: bool = False

    def __post_init__(self) -> None:
        for level in self.levels:
            make_bot(level)
        Match(self.rules, len(self.levels))  # It refuses a bad number of seats.
        if self.whole_matches and not (self.rules.target_points or self.rules.max_rounds):
            raise Problem(
                N_("A match under these rules never ends. Set target_points or max_rounds.")
            )


@dataclass(frozen=True, slots=True)
class Score:
    """One bot's results. Places count from 1; `titles` and `matches_won` are shares."""

    level: str
    mean_place: float
    interval: tuple[float, float]
    titles: dict[Title, float]
    matches_won: float | None


@dataclass(frozen=True, slots=True)
class Report:
    rounds: int
    matches: int | None
    bots: tuple[Score, ...]


@dataclass(slots=True)
class _Totals:
    """One bot's results so far. Deals are counted by their sum of places and number of rounds."""

    deals: Counter[tuple[int, int]] = field(default_factory=Counter)
    held: Counter[Title] = field(default_factory=Counter)
    wins: int = 0

    def add(self, other: "_Totals") -> None:
        self.deals += other.deals
        self.held += other.held
        self.wins += other.wins


def play_round(match: Match, bots: Sequence[Chooser]) -> None:
    """Let the bots move, in and out of turn, until a deal is due or the match is over."""
    mover = None
    while order := asking_order(match, mover):
        for mover in order:
            if (move := bots[mover].choose(match.view(mover))) is not None:
                match.apply(mover, move)
                break
        else:
            raise RuntimeError(f"{bots[order[-1]]} made no move on its turn")


def play_match(match: Match) -> Match:
    """Each seat's bot plays to the end, as it would at the table, with its style and its luck."""
    bots = [
        make_bot(who.role, bot_seed(match.seed, seat), style_of(who.name))
        for seat, who in enumerate(match.seats)
    ]
    while match.winner is None:
        match.deal()
        play_round(match, bots)
    return match


def simulate(
    contest: Contest,
    games: int,
    progress: Callable[[float], None] = lambda share: None,
    workers: int | None = None,
) -> Report:
    """Play `games` rounds or matches, rounded up. The number of workers changes no figure."""
    if games < 1:
        raise ValueError("there must be at least one game")
    rounds_a_game = _ROUNDS_A_MATCH if contest.whole_matches else 1
    if games * rounds_a_game > _MOST_ROUNDS:
        raise Problem(
            N_("That is too many to play in one run. The most is {count}."),
            count=_MOST_ROUNDS // rounds_a_game,
        )
    players = len(contest.levels)
    count = -(-games // players)
    rounds_a_deal = players * rounds_a_game
    rounds_a_deal *= _EXPERT_COST if "expert" in contest.levels else 1
    step = max(1, _ROUNDS_A_BATCH // rounds_a_deal)
    if workers is None:
        workers = min(cores(), count * rounds_a_deal // _WORTH_A_WORKER)
    starts, totals = range(0, count, step), [_Totals() for _level in contest.levels]

    def report_progress(done: int, now: int, share: float) -> None:
        progress((done + share * now) / len(starts))

    for done in range(0, len(starts), _BATCHES_AT_ONCE):
        jobs = [
            partial(_play_deals, contest, range(start, min(count, start + step)))
            for start in starts[done : done + _BATCHES_AT_ONCE]
        ]
        for batch in run_all(jobs, partial(report_progress, done, len(jobs)), workers):
            for total, more in zip(totals, batch, strict=True):
                total.add(more)
    scores = tuple(map(partial(_score, contest), contest.levels, totals))
    matches = count * players if contest.whole_matches else None
    return Report(totals[0].held.total(), matches, scores)


def _play_deals(contest: Contest, numbers: range) -> list[_Totals]:
    players = len(contest.levels)
    totals = [_Totals() for _level in contest.levels]
    for number in numbers:
        games = [_play(contest, number, shift) for shift in range(players)]
        for entry, total in enumerate(totals):
            places = []
            for shift, game in enumerate(games):
                seat = (entry + shift) % players
                total.wins += game.winner == seat
                for result in game.results:
                    place = result.places.index(seat)
                    places.append(place + 1)
                    total.held[result.titles[place]] += 1
            total.deals[sum(places), len(places)] += 1
    return totals


def _play(contest: Contest, number: int, shift: int) -> Standing:
    """Play deal `number` with every bot moved `shift` seats clockwise."""
    levels = contest.levels
    seed = int.from_bytes(sha256(f"deal/{contest.seed}/{number}".encode()).digest()[:6])
    match = Match(contest.rules, len(levels), seed)
    bots = [make_bot(levels[seat - shift], bot_seed(seed, seat)) for seat in range(len(levels))]
    while True:
        match.deal()
        play_round(match, bots)
        if match.phase is Phase.OVER or not contest.whole_matches:
            return match.standing


def _score(contest: Contest, level: str, totals: _Totals) -> Score:
    players, held = len(contest.levels), totals.held
    mean, margin = _mean_and_margin(totals.deals)
    usual = titles(contest.rules, players)
    listed = dict.fromkeys((*usual, *(title for title in Title if held[title])))
    return Score(
        level,
        mean,
        (max(1.0, mean - margin), min(float(players), mean + margin)),
        {title: held[title] / held.total() for title in listed},
        totals.wins / (totals.deals.total() * players) if contest.whole_matches else None,
    )


def mean_and_margin(deals: Sequence[Sequence[int]]) -> tuple[float, float]:
    """The mean of all the places, and half the width of its 95% interval.

    Rounds that share their cards are not independent, so the spread is taken over deals. Deals of
    whole matches differ in length, which makes this the interval of a ratio.
    """
    return _mean_and_margin(Counter((sum(deal), len(deal)) for deal in deals))


def _mean_and_margin(deals: Counter[tuple[int, int]]) -> tuple[float, float]:
    rounds, count = sum(size for _sum, size in deals.elements()), deals.total()
    mean = sum(total for total, _size in deals.elements()) / rounds
    if count < 2:
        return mean, float("inf")
    spread = stdev(total - mean * size for total, size in deals.elements()) / (rounds / count)
    return mean, _t(count - 1) * spread / sqrt(count)


def _t(freedom: int) -> float:
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
