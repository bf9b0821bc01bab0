"""Options that the others leave with no effect: whichever value they take, play is the same.

The rules are judged as they stand. A decree may change another option and so wake an idle one.
"""

from .cards import MISSING_RANKS, RANK_NAMED, RANK_SIGNS, TWO, card_named
from .decrees import WINS_NEEDED
from .errors import N_, Problem
from .options import NONE, OPTIONS, Group, Rules
from .scoring import points

_FROM_ROUND_TWO = (
    "tribute",
    "vice_pays",
    "tribute_twos",
    "returns",
    "later_lead",
    "president_falls",
    "reseat",
)
_RANK_NEEDED = {
    "twos": TWO,
    "twos_needed": TWO,
    "twos_wild": TWO,
    "tribute_twos": TWO,
    "reversed_clears": 3,
    "spade_three": 3,
    "eight_clears": 8,
}


def idle_reason(rules: Rules, name: str) -> Problem | None:
    """Why the option `name` changes nothing under `rules`, or None if it matters.

    One that names a card or a rank may be idle at that value only.
    """
    if (rank := _rank_needed(rules, name)) in MISSING_RANKS[rules.deck]:
        return Problem(N_("These cards have no {rank}."), rank=RANK_SIGNS[rank])
    has_vices, by_seats = rules.max_players >= 4, rules.tribute_by_seats
    vice_pays = has_vices and (rules.vice_tribute > 0 or by_seats)
    power_fouls = rules.last_two_loses and rules.foul_finish == "power_cards"
    clearing = {rules.clear_rank, "8" if rules.eight_clears else NONE} - {NONE}
    clears_first = N_("That rank clears the table first.")
    no_jokers = N_("There are no jokers in the deck.")
    one_round = _over_after(rules, wins=1)
    one_round_only = N_("The match ends after one round.")
    reasons = (
        (("jokers_wild",), rules.jokers == 0, no_jokers),
        (("spade_three",), rules.jokers == 0 and not power_fouls, no_jokers),
        (
            ("twos_needed", "reversed_clears"),
            rules.twos != "clear",
            N_("The 2s don't clear the table."),
        ),
        (
            ("reversed_clears",),
            not (rules.revolution or rules.jack_reverses),
            N_("Nothing reverses the order of ranks."),
        ),
        (("clear_rank",), rules.eight_clears and rules.clear_rank == "8", N_("8s clear already.")),
        (("skip_rank",), rules.skip_rank in clearing, clears_first),
        (("low_rank",), rules.low_rank in clearing, clears_first),
        (("foul_finish",), not rules.last_two_loses, N_("No last card loses.")),
        (("opening",), rules.opener == "first_seat", N_("No card opens.")),
        (("bigger_not_lower",), not rules.bigger_sets, N_("Bigger sets don't win.")),
        (("play_on",), rules.passing == "one_lap", N_("Everybody gets only one turn.")),
        (("tribute", "vice_tribute", "vice_pays"), by_seats, N_("The size of the table decides.")),
        (_FROM_ROUND_TWO, one_round, one_round_only),
        # Without the cabinet, this payment also decides whether its payer has a title.
        (("vice_tribute",), one_round and rules.cabinet != "off", one_round_only),
        (("vice_tribute", "vice_pays"), not has_vices, N_("It takes four players or more.")),
        (("vice_pays",), not vice_pays, N_("The second to last player pays nothing.")),
        (
            ("tribute_twos", "returns"),
            not (rules.tribute or vice_pays or by_seats),
            N_("Nobody pays cards."),
        ),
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


def _rank_needed(rules: Rules, name: str) -> int:
    """The rank that an option is about, or 0."""
    value = getattr(rules, name)
    if OPTIONS[name].group is Group.POWERS:
        return RANK_NAMED.get(value, 0)
    if name in ("supreme", "opener", "opening"):
        card = card_named(rules.supreme if name == "supreme" else rules.opener)
        return card.rank if card else 0
    if name == "last_two_loses" and rules.foul_finish == "twos":
        return TWO
    return _RANK_NEEDED.get(name, 0)


def _over_after(rules: Rules, wins: int) -> bool:
    """Whether the match is sure to be over once a player has won so many rounds."""
    return 0 < rules.max_rounds <= wins or _target_met(rules, wins)


def _target_met(rules: Rules, wins: int) -> bool:
    return 0 < rules.target_points <= wins * points(rules, rules.min_players)[0]
