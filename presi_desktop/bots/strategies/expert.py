"""Expert: Hard's judgement, overruled by a proof or by a clear gain in search."""

from presi_desktop.rules import Move, Phase, View

from ..network.features import tally
from ..network.policy import Choice, policy_for
from ..search.comparison import Effort, compare
from ..search.proofs import proven
from ..styles import Rating, Style
from .hard import TOLERANCES, hard
from .rng import DecisionRng

# Chosen from what each overruling really gained in El Presi among Hards: nearly all of it came in
# the last 22 cards, some from moves that the policy thought very poor, and anything from 0 to 2
# standard errors did as well. The work is what keeps a search under a second.
SEARCH_FROM = 24  # cards in play
_SHORT_HAND, _SHORT_HAND_FROM = 4, 36  # A short hand is soon played out, even at a full table.
_CANDIDATES = 4
_PLAUSIBLE = 16.0  # log-odds below the policy's best
_EFFORT = Effort(work=45_000, guesses=240, hopeless=1.0, settled=3.0, worthwhile=0.02)
_CONVINCING = 1.3  # standard errors
# For styles, in places. It just admits a move that tied with Hard's on each of 16 guesses.
_SEARCH_TOLERANCES = dict.fromkeys(Style, 0.085)


def may_search(view: View) -> bool:
    """Whether the seat on turn would think for long. The hand sizes alone decide it."""
    if view.phase is not Phase.PLAY or view.debt or view.turn is None:
        return False
    short = view.counts[view.turn] <= _SHORT_HAND
    return sum(view.counts) <= (_SHORT_HAND_FROM if short else SEARCH_FROM)


def expert(view: View, moves: list[Move], rng: DecisionRng) -> Choice:
    if view.phase is not Phase.PLAY or view.debt or (len(moves) == 1 and view.seat == view.turn):
        return hard(view, moves, rng)
    return rate_expert(view, moves, rng).choice


def rate_expert(view: View, moves: list[Move], rng: DecisionRng) -> Rating:
    """Hard's scores, or after a search, the places that each move surely gains on Hard's."""
    ranked = policy_for(view).ranked(view, moves, tally(view.unseen))
    if move := proven(view, [choice for _, choice in ranked]):
        return Rating(move)
    choices = [
        choice for score, choice in ranked[:_CANDIDATES] if score > ranked[0][0] - _PLAUSIBLE
    ]
    if len(choices) == 1 or view.seat != view.turn or not may_search(view):
        return Rating(choices[0], ranked, TOLERANCES)
    _, trials = compare(view, choices, rng.random, _EFFORT)
    scored = [(0.0, choices[0])]
    scored += [(trial.gain - _CONVINCING * trial.error, trial.choice) for trial in trials]
    return Rating(max(scored, key=lambda pair: pair[0])[1], scored, _SEARCH_TOLERANCES)
