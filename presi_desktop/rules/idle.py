"""Options that the others leave with no effect: whichever value they take, play is the same.

The rules are judged as they stand. A decree may change another option and so wake an idle one.
"""

from .decrees import WINS_NEEDED
from .errors import N_, Problem
from .options import Rules
from .scoring import points

_FROM_ROUND_TWO = (
    "tribute",
    "vice_pays",
    "tribute_twos",
    "returns",
    "later_lead",
    "president_falls",
)


def idle_reason(rules: Rules, name: str) -> Problem | None:
    """Why the option `name` changes nothing under `rules`, or None if it matters."""
    has_vices = rules.max_players >= 4
    vice_pays = has_vices and rules.vice_tribute > 0
    one_round = _over_after(rules, wins=1)
    one_round_only = N_("The match ends after one round.")
    reasons = (
        (("jokers_wild", "spade_three"), rules.jokers == 0, N_("There are no jokers in the deck.")),
        (("twos_needed",), rules.twos != "clear", N_("The 2s don't clear the table.")),
        (_FROM_ROUND_TWO, one_round, one_round_only),
        # Without the cabinet, this payment also decides whether its payer has a title.
        (("vice_tribute",), one_round and rules.cabinet != "off", one_round_only),
        (("vice_tribute", "vice_pays"), not has_vices, N_("It takes four players or more.")),
        (("vice_pays",), not vice_pays, N_("The second to last player pays nothing.")),
        (("tribute_twos", "returns"), not (rules.tribute or vice_pays), N_("Nobody pays cards.")),
        (("tribute_twos",), rules.twos == "low", N_("Low 2s are the last cards paid anyway.")),
        (
            ("cabinet",),
            not has_vices or (rules.max_players == 4 and vice_pays),
            N_("It takes five players or more."),
        ),
        (("target_points",), rules.max_rounds == 1, one_round_only),
        (("max_rounds",), _target_met(rules, wins=1), N_("One win reaches the target.")),
        (
            ("decrees",),
            _over_after(rules, WINS_NEEDED),
            N_("The match never goes on after a third win."),
        ),
    )
    return next((Problem(why) for names, holds, why in reasons if holds and name in names), None)


def _over_after(rules: Rules, wins: int) -> bool:
    """Whether the match is sure to be over once a player has won so many rounds."""
    return 0 < rules.max_rounds <= wins or _target_met(rules, wins)


def _target_met(rules: Rules, wins: int) -> bool:
    return 0 < rules.target_points <= wins * points(rules, rules.min_players)[0]
