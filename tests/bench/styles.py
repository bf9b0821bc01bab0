"""How much each style shows and what it costs, as docs/dev/bots.md gives them.

python -m tests.bench.styles [LEVEL PRESET DEALS [SEED]]

Four plain bots play a deal. Then, for each seat and style, the round is played on from the first
move that the style would have changed, with that seat styled. The cost is the change in its place.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field
from time import process_time

from presi_desktop.bots import Style, make_bot
from presi_desktop.bots.arena import mean_and_margin
from presi_desktop.bots.levels import RATERS
from presi_desktop.bots.strategies.rng import DecisionRng
from presi_desktop.bots.styles import is_play_or_pass, lean, likes, may_lean
from presi_desktop.bots.turns import asking_order, bot_seed
from presi_desktop.rules import Match, Rules, legal_moves

SEED = 2026  # Tuning used seeds under 100.
SEATS = 4
FRESH_SEED = 2027  # The last adjustment saw SEED's deals, and none of these.
RUNS = [
    ("easy", "el_presi", 600),
    *(("easy", preset, 1500, FRESH_SEED) for preset in ("classic", "daifugo")),
    *(
        (level, preset, deals)
        for level in ("normal", "hard")
        for preset, deals in (("el_presi", 600), ("classic", 250), ("daifugo", 200))
    ),
    ("expert", "el_presi", 16, FRESH_SEED),
]


@dataclass
class Tally:
    """A chance is a turn with both a move that the style likes and one that it doesn't."""

    plain: Counter = field(default_factory=Counter)  # chances, by whether they were taken
    styled: Counter = field(default_factory=Counter)
    costs: list = field(default_factory=list)  # for each deal, each seat's places lost


def taken(style, view, move):
    """Whether a chance was taken, as a list that is empty if there was none."""
    moves = legal_moves(view)
    if not may_lean(view, moves) or not is_play_or_pass(move):
        return []
    liked = likes(style, view, move)
    others = (likes(style, view, other) for other in moves if is_play_or_pass(other))
    return [liked] if (not liked) in others else []


def play_on(match, bots, seat, move, style, chances):
    """The seat's place, if it makes `move` and keeps to its style."""
    bots = [*bots]
    bots[seat] = make_bot(bots[seat].level, bots[seat].seed, style)
    mover, view = seat, match.view(seat)
    while True:
        if mover == seat:
            chances.update(taken(style, view, move))
        match.apply(mover, move)
        if seat in match.places:
            return match.places.index(seat)
        for asked in asking_order(match, mover):
            view = match.view(asked)
            if (move := bots[asked].choose(view)) is not None:
                mover = asked
                break


def play_deal(level, rules, seed, tallies):
    match = Match(rules, SEATS, seed)
    match.deal()
    bots = [make_bot(level, bot_seed(seed, seat)) for seat in range(SEATS)]
    styled_places, mover = {}, None
    while order := asking_order(match, mover):
        for mover in order:
            view, bot, rating = match.view(mover), bots[mover], None
            if may_lean(view, moves := legal_moves(view)):
                rating = RATERS[level](view, moves, DecisionRng(bot.seed, view))
            if (move := rating.choice if rating else bot.choose(view)) is not None:
                break
        for style, tally in tallies.items() if rating else ():
            tally.plain.update(chance := taken(style, view, move))
            if (style, mover) in styled_places:
                continue
            if (other := lean(style, view, rating)) == move:
                tally.styled.update(chance)
            else:
                place = play_on(match.copy(), bots, mover, other, style, tally.styled)
                styled_places[style, mover] = place
        match.apply(mover, move)
    for style, tally in tallies.items():
        places = enumerate(match.places)
        tally.costs.append([styled_places.get((style, seat), at) - at for at, seat in places])


def measure(level, preset, deals, seed=SEED):
    tallies = {style: Tally() for style in Style}
    for number in range(deals):
        play_deal(level, Rules.preset(preset), seed * 100_000 + number, tallies)
    return tallies


def share(chances):
    return chances[True] / max(1, chances.total())


def report(level, preset, deals, seed=SEED):
    start = process_time()
    tallies = measure(level, preset, deals, seed)
    print(f"{level}, {preset}, {deals} deals, {process_time() - start:.0f} s")
    for style, tally in tallies.items():
        cost, margin = mean_and_margin(tally.costs)
        print(
            f"  {style:10} {share(tally.plain):4.0%} → {share(tally.styled):4.0%}"
            f" of {tally.styled.total() / deals / SEATS:.1f} chances a round,"
            f" cost {cost:+.3f} ± {margin:.3f}"
        )
    by_deal = zip(*(tally.costs for tally in tallies.values()), strict=True)
    cost, margin = mean_and_margin([[lost for each in deal for lost in each] for deal in by_deal])
    print(f"  all styles: cost {cost:+.3f} ± {margin:.3f}", flush=True)


if __name__ == "__main__":
    for run in [(*sys.argv[1:3], *map(int, sys.argv[3:]))] if sys.argv[1:] else RUNS:
        report(*run)
