"""Which tables the policy trains at, and against whom."""

from enum import Enum, auto
from random import Random

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.rules import OPTIONS, PRESETS, Match, Rules
from presi_desktop.rules.cards import deck

_SEAT_COUNTS = (3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10)
_COMMON = ("el_presi", "el_presi", "classic", "daifugo")
_ENDLESS = {"min_players": 3, "max_players": 10, "target_points": 0, "max_rounds": 0}


class Role(Enum):
    LEARNER = auto()
    PAST = auto()  # an older copy of the policy
    GREEDY = auto()
    ERRATIC = auto()  # greedy, with one move in five at random


_COMPANIES = (
    [Role.GREEDY],
    [Role.GREEDY, Role.ERRATIC, Role.PAST],
    [Role.PAST, Role.LEARNER],
    [Role.GREEDY, Role.LEARNER],
)


def training_table(rng: Random) -> tuple[Rules, int]:
    """Rules, and a number of seats.

    A tenth are the usual game. The rest are presets, presets with changes, and random rules.
    """
    kind, players = rng.random(), rng.choice(_SEAT_COUNTS)
    rules, options = Rules.preset(rng.choice(list(PRESETS))), list(OPTIONS.values())
    changes = {}
    if kind < 0.1:
        rules, players = Rules(), 4
    elif kind > 0.65:
        changed = options if kind > 0.82 else rng.sample(options, rng.randint(2, 10))
        changes = {option.name: rng.choice(option.values) for option in changed}
    return rules.changed({**changes, **_ENDLESS}), players


def likely_table(rng: Random) -> tuple[Rules, int]:
    """As `training_table`, but half are four seats under the rules that most people play."""
    common = rng.random() < 0.5
    return (Rules.preset(rng.choice(_COMMON)), 4) if common else training_table(rng)


def training_match(rng: Random, rules: Rules, players: int) -> Match:
    """A round that has just been dealt."""
    match = Match(rules, players, rng.getrandbits(48))
    if rng.random() < 0.45:  # A round of one card each gives titles, and so an exchange.
        match.deal([[card] for card in rng.sample(deck(1, 0, match.rules.deck), players)])
        play_round(match, [make_bot("greedy")] * players)
    match.deal()
    return match


def training_roles(rng: Random, players: int) -> list[Role]:
    if rng.random() < 0.6:
        return [Role.LEARNER] * players
    company = rng.choice(_COMPANIES)
    roles = [rng.choice(company) for _ in range(players)]
    roles[rng.randrange(players)] = Role.LEARNER
    return roles
