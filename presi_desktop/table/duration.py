"""About how long a match among friends will take."""

from functools import lru_cache

from presi_desktop.bots import make_bot
from presi_desktop.rules import Kind, Match, Rules

# Seconds. The bots' is their pace at normal speed. The rest are guesses: nobody has been timed.
_BOT_MOVE, _PLAY, _PASS, _BETWEEN_ROUNDS = 1.1, 9.0, 3.0, 40.0
_SAMPLES = 2
_ROUNDED_TO = 5


def minutes(rules: Rules, people: int, bots: int, rounds: int) -> int:
    plays, passes = _moves_a_round(rules, people + bots)
    share = people / (people + bots)
    seconds = share * (plays * _PLAY + passes * _PASS) + (1 - share) * (plays + passes) * _BOT_MOVE
    return _ROUNDED_TO * max(1, round(rounds * (seconds + _BETWEEN_ROUNDS) / 60 / _ROUNDED_TO))


@lru_cache(maxsize=32)
def _moves_a_round(rules: Rules, players: int) -> tuple[float, float]:
    """The plays and the passes in a round among the simplest bots."""
    bot, kinds = make_bot("greedy"), []
    for seed in range(_SAMPLES):
        match = Match(rules, players, seed)
        match.deal()
        while (seat := match.turn) is not None and (move := bot.choose(match.view(seat))):
            match.apply(seat, move)
            kinds.append(move.kind)
    passes = kinds.count(Kind.PASS)
    return (len(kinds) - passes) / _SAMPLES, passes / _SAMPLES
