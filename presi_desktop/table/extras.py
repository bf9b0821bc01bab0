"""What a table may lay over the current rules, where its size or its length calls for it."""

from collections.abc import Collection

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.lists import USUAL
from presi_desktop.rules.options import Value
from presi_desktop.rules.scoring import points
from presi_desktop.storage.settings.last_table import EARLY_DECREES, EVERY_PLACE

_CROWD = 6
_SHORT = range(2, 7)  # rounds
_SHORT_TARGET = (2, 3)  # wins that reach it
# What a winner scores under every_place, for each point under top_two and each rival. With this
# share, a match to 11 among six to ten Normal bots takes about ten rounds.
_TARGET_SHARE = 0.7
_ROUNDED_TO = 5


def with_length(rules: Rules, rounds: int) -> Rules:
    """With 0 `rounds`, the rules say when the match ends."""
    return rules.changed({"target_points": 0, "max_rounds": rounds}) if rounds else rules


def extras_for(rules: Rules, players: int) -> dict[str, dict[str, Value]]:
    """Those that are worth offering to this table, each with the options that it changes."""
    offers: dict[str, dict[str, Value]] = {}
    if players >= _CROWD and rules.scoring == "top_two" and rules.points == USUAL:
        target = _target_for_every_place(rules.target_points, players)
        offers[EVERY_PLACE] = {"scoring": "every_place", "target_points": target}
    wins_to_target = -(-rules.target_points // points(rules, players)[0])
    is_short = rules.max_rounds in _SHORT or wins_to_target in _SHORT_TARGET
    is_one_round = 1 in (rules.max_rounds, wins_to_target)
    if is_short and not is_one_round and not (rules.decrees and rules.decree_wins == 1):
        offers[EARLY_DECREES] = {"decrees": True, "decree_wins": 1}
    return offers


def with_extras(rules: Rules, players: int, chosen: Collection[str]) -> Rules:
    """A choice that doesn't apply to this table changes nothing."""
    offers = extras_for(rules, players)
    taken = (offers[name] for name in chosen if name in offers)
    return rules.changed({name: value for options in taken for name, value in options.items()})


def _target_for_every_place(target: int, players: int) -> int:
    if target <= 2:  # One win still ends it.
        return min(target, 1) * (players - 1)
    scaled = _ROUNDED_TO * round(target * (players - 1) * _TARGET_SHARE / _ROUNDED_TO)
    return min(scaled, int(OPTIONS["target_points"].values[-1]))
