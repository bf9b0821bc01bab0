"""The rules and seats of the last match, which Play now and New game start from."""

from collections.abc import Sequence

from presi_desktop.bots.roster import bot_name
from presi_desktop.rules import Match, Rules, Seat
from presi_desktop.session.new_matches import new_match
from presi_desktop.settings.rule_files import DEFAULT_PRESET
from presi_desktop.settings.rule_sets import RuleSet

from ..core.services import Services


def quick_match(services: Services) -> Match:
    """A new match with the last rules and seats, or the defaults for any that no longer exist."""
    rules = rule_set_or_default(services, services.last_table.rules_name).rules
    return new_match(rules, seats_for(services.last_table.seats, rules))


def rule_set_or_default(services: Services, name: str) -> RuleSet:
    return services.rule_sets.get(name) or RuleSet.of_preset(DEFAULT_PRESET)


def seats_for(seats: Sequence[Seat], rules: Rules, count: int | None = None) -> list[Seat]:
    """Resize `seats` to `count`, within the limits of the rules. Bots are removed before people."""
    count = max(rules.min_players, min(rules.max_players, count or len(seats)))
    level = next((seat.role for seat in reversed(seats) if not seat.is_human), "normal")
    seated = list(seats)
    while len(seated) > count:
        bots = [index for index, seat in enumerate(seated) if not seat.is_human]
        del seated[bots[-1] if bots else -1]
    while len(seated) < count:
        seated.append(Seat(bot_name(level, (seat.name for seat in seated)), level))
    return seated
