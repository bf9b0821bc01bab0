"""Which tables the policy trains at, and against whom."""

from enum import Enum, auto
from random import Random

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.rules import OPTIONS, PRESETS, Match, Rules
from presi_desktop.rules.combos import cards_in_play
from presi_desktop.rules.options import Given
from presi_desktop.rules.sentences import (
    ANY,
    KINDS,
    MOMENTS,
    RANK_SUBJECTS,
    SEATS,
    TITLES,
    TOP,
    Effect,
    Sentence,
)

_SEAT_COUNTS = (3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10)
_COMMON = ("el_presi", "el_presi", "classic", "daifugo")
_ENDLESS = {"min_players": 3, "max_players": 10, "target_points": 0, "max_rounds": 0}
_WITH_SENTENCES, _WITH_OWN_RANKS = 0.3, 0.05
_SENTENCE_COUNTS = (1, 1, 1, 2, 2, 3, 4, 5, 8)
_CONDITIONS = ("x1", "x2", "x2+", "x3+", "x4+", *KINDS, *MOMENTS, *TITLES)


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

    A tenth are the usual game. The rest are presets, presets with changes, and random rules. Some
    of those have sentences or ranks of their own.
    """
    kind, players = rng.random(), rng.choice(_SEAT_COUNTS)
    rules, options = Rules.preset(rng.choice(list(PRESETS))), list(OPTIONS.values())
    changes: dict[str, Given] = {}
    if kind < 0.1:
        rules, players = Rules(), 4
    elif kind > 0.65:
        changed = options if kind > 0.82 else rng.sample(options, rng.randint(2, 10))
        changes = {option.name: rng.choice(option.values) for option in changed}
    if kind >= 0.1 and rng.random() < _WITH_SENTENCES:
        count = rng.choice(_SENTENCE_COUNTS)
        changes["powers"] = [str(_sentence(rng, players)) for _ in range(count)]
    if kind >= 0.1 and rng.random() < _WITH_OWN_RANKS:
        changes["ranks"] = rng.sample(RANK_SUBJECTS[:-1], rng.randint(8, 13))
    return rules.changed({**changes, **_ENDLESS, "decrees": False}), players


def _sentence(rng: Random, players: int) -> Sentence:
    """Most are about a rank, as most tables' are. A fifth belong to one seat."""
    rank = rng.choice(RANK_SUBJECTS[:-1])
    kinds = (rank, rank + rng.choice("CDHS"), RANK_SUBJECTS[-1], TOP, ANY)
    (subject,) = rng.choices(kinds, weights=(12, 2, 1, 1, 4))
    conditions = rng.sample(_CONDITIONS, (rng.random() < 0.3) + (subject == ANY))
    if rng.random() < 0.2:
        conditions.append(rng.choice(SEATS[:players]))
    effects = rng.sample(
        [each for each in Effect if each is not Effect.SIP], rng.choice((1, 1, 2, 3))
    )
    return Sentence(
        subject, tuple(effects), tuple(conditions), subject != ANY and rng.random() < 0.15
    )


def likely_table(rng: Random) -> tuple[Rules, int]:
    """As `training_table`, but half are four seats under the rules that most people play."""
    common = rng.random() < 0.5
    return (Rules.preset(rng.choice(_COMMON)), 4) if common else training_table(rng)


def training_match(rng: Random, rules: Rules, players: int) -> Match:
    """A round that has just been dealt."""
    match = Match(rules, players, rng.getrandbits(48))
    if rng.random() < 0.45:  # A round of one card each gives titles, and so an exchange.
        match.deal([[card] for card in rng.sample(cards_in_play(rules, players), players)])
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
