"""Fits the odds in bots/evidence.py: python -m tests.bench.tune_evidence

They should tell the true hands from the same hands with two cards swapped. The loss is 0.69 with
no evidence at all.
"""

from collections import Counter
from math import log, prod
from random import Random
from statistics import fmean

from presi_desktop.bots import make_bot
from presi_desktop.bots.search import evidence
from presi_desktop.bots.strategies.expert import may_search
from presi_desktop.bots.turns import asking_order
from presi_desktop.rules import Match, Rules


def endings(rng):
    """Views, each with the ranks that the rivals truly hold and some swaps between them."""
    for seed in range(260):
        match = Match(
            Rules.preset(("el_presi", "el_presi", "classic", "daifugo")[seed % 4]), 4, seed
        )
        match.deal()
        bots = [make_bot(rng.choice(["hard"] * 3 + ["normal", "greedy"])) for _ in range(4)]
        mover = None
        while order := asking_order(match, mover):
            view = match.view(match.turn)
            ranks = {s: [c.rank for c in match.hand(s)] for s in range(4) if s != view.seat}
            rivals = [seat for seat in ranks if ranks[seat]]
            if may_search(view) and len(rivals) > 1 and rng.random() < 0.1:
                pairs = (rng.sample(rivals, 2) for _ in range(24))
                swaps = [(a, b, rng.choice(ranks[a]), rng.choice(ranks[b])) for a, b in pairs]
                yield view, {seat: Counter(ranks[seat]) for seat in rivals}, swaps
            for mover in order:
                if (move := bots[mover].choose(match.view(mover))) is not None:
                    match.apply(mover, move)
                    break


def loss(positions):
    losses = []
    for view, held, swaps in positions:
        factors = evidence.gather(view).factors
        for a, b, x, y in swaps:
            if x != y:
                changes = ((a, x, -1), (a, y, 1), (b, x, 1), (b, y, -1))
                odds = (
                    factors[s][r][held[s][r] + d] / factors[s][r][held[s][r]] for s, r, d in changes
                )
                losses.append(log(1 + prod(odds)))
    return fmean(losses)


if __name__ == "__main__":
    positions = list(endings(Random(1)))
    names = [n for n, odds in vars(evidence).items() if isinstance(odds, float) and odds > 1e-3]
    best = loss(positions)
    print(f"as shipped: {best:.3f}")
    for name in names * 2:
        for step in (0.55, 1.5):
            while True:
                before = getattr(evidence, name)
                setattr(evidence, name, max(0.011, before * step))
                if (tried := loss(positions)) >= best - 3e-4:
                    setattr(evidence, name, before)
                    break
                best = tried
    print(f"fitted: {best:.3f}", {name: round(getattr(evidence, name), 3) for name in names})
