"""Options that the others leave with no effect: whichever value they take, play is the same.

The rules are judged as they stand. A decree may change another option and so wake an idle one.
"""

from dataclasses import replace

from .cards import JACK, JOKER, RANK_NAMED, RANK_SIGNS, TWO, card_named
from .combos import cards_in_play, missing_ranks, ranks_in_play
from .errors import N_, Problem
from .exchange import tributes
from .lists import USUAL
from .options import NONE, OPTIONS, Group, Rules
from .powers import has_effect, powers_of
from .scoring import points
from .sentences import ANY, TITLES, Effect, Sentence

_NEVER = OPTIONS["second_deck_from"].values[-1]
_FROM_ROUND_TWO = (
    "exchange",
    "titles_last",
    "tribute",
    "vice_pays",
    "tribute_twos",
    "returns",
    "later_lead",
    "president_falls",
    "reseat",
)
_WITH_TITLES = tuple(name for name in _FROM_ROUND_TWO if name != "titles_last")
_RANK_NEEDED = {
    "twos": TWO,
    "twos_needed": TWO,
    "twos_wild": TWO,
    "tribute_twos": TWO,
    "reversed_clears": 3,
    "spade_three": 3,
    "eight_clears": 8,
    "jack_reverses": JACK,
}


def idle_reason(rules: Rules, name: str, players: int | None = None) -> Problem | None:
    """Why the option `name` changes nothing under `rules`, or None if it matters.

    It is judged for a table of `players`, or else for every table that the rules seat.
    A card, a rank or a threshold may be idle at that value only. Where only part of the cabinet
    works, the reason says which.
    """
    tables = range(rules.min_players, rules.max_players + 1) if players is None else [players]
    fewest, most = tables[0], tables[-1]
    if (rank := _rank_needed(rules, name)) in missing_ranks(rules):
        return Problem(N_("These cards have no {rank}."), rank=RANK_SIGNS[rank])
    if name == "second_deck_from" and most < rules.second_deck_from != _NEVER:
        return Problem(N_("It takes {count} players or more."), count=rules.second_deck_from)
    if name == "leftovers" and all(_deals_evenly(rules, size) for size in tables):
        return Problem(N_("The cards divide evenly among this many players."))
    if name == "tribute_by_seats" and all(_pays_alike(rules, size) for size in tables):
        return Problem(N_("This many players pay the same either way."))
    has_vices, by_seats = most >= 4, rules.tribute_by_seats
    vice_pays = has_vices and (rules.vice_tribute > 0 or by_seats)
    power_fouls = rules.last_two_loses and rules.foul_finish == "power_cards"
    clearing = {rules.clear_rank, "8" if rules.eight_clears else NONE} - {NONE}
    clears_first = N_("That rank clears the table first.")
    no_jokers = N_("There are no jokers in the deck.")
    one_round = _over_after(rules, fewest, wins=1)
    most_before_last_round = (rules.max_rounds - 1) * points(rules, most)[0]
    one_round_only = N_("The match ends after one round.")
    reasons = (
        (("jokers_wild", "declare_jokers"), rules.jokers == 0, no_jokers),
        (("declare_jokers",), not rules.jokers_wild, N_("Jokers are not wild.")),
        (
            ("deck",),
            rules.ranks != USUAL and rules.deck != "forty",
            N_("Your own order of ranks decides."),
        ),
        (("run_length", "run_suits", "runs_overlap"), not rules.runs, N_("There are no runs.")),
        (("scoring",), rules.points != USUAL, N_("Your own points decide.")),
        (("spade_three",), rules.jokers == 0 and not power_fouls, no_jokers),
        (
            ("twos_needed", "reversed_clears"),
            rules.twos != "clear",
            N_("The 2s don't clear the table."),
        ),
        (
            ("reversed_clears",),
            not can_reverse(rules),
            N_("Nothing reverses the order of ranks."),
        ),
        (("clear_rank",), rules.eight_clears and rules.clear_rank == "8", N_("8s clear already.")),
        (("jack_reverses",), "J" in clearing, clears_first),
        (("skip_rank",), rules.skip_rank in clearing, clears_first),
        (("low_rank",), rules.low_rank in clearing, clears_first),
        (("foul_finish",), not rules.last_two_loses, N_("No last card loses.")),
        (("opening",), rules.opener == "first_seat", N_("No card opens.")),
        (("bigger_not_lower",), not rules.bigger_sets, N_("Bigger sets don't win.")),
        (("play_on",), rules.passing == "one_lap", N_("Everybody gets only one turn.")),
        (("tribute", "vice_tribute", "vice_pays"), by_seats, N_("The size of the table decides.")),
        (_FROM_ROUND_TWO, one_round, one_round_only),
        (_WITH_TITLES, rules.titles_last == 1, N_("Every round starts afresh.")),
        # Without the cabinet, this payment also decides whether its payer has a title.
        (("vice_tribute",), one_round and rules.cabinet != "off", one_round_only),
        (("vice_tribute", "vice_pays"), not has_vices, N_("It takes four players or more.")),
        (("vice_pays",), not vice_pays, N_("The second to last player pays nothing.")),
        (
            ("exchange", "tribute_twos", "returns"),
            not (rules.tribute or vice_pays or by_seats),
            N_("Nobody pays cards."),
        ),
        (
            ("tribute_twos",),
            ranks_in_play(rules)[0] == TWO and rules.exchange != "asks",
            N_("Low 2s are the last cards paid anyway."),
        ),
        (
            ("cabinet",),
            most == 3 or (most == 4 and vice_pays),
            N_("It takes five players or more."),
        ),
        (("cabinet",), most == 4, N_("With four players, it only gives third place a title.")),
        (
            ("cabinet",),
            most == 5 and rules.cabinet == "trade",
            N_("Five players have a Treasurer, but the trade takes six."),
        ),
        (("scoring",), most == 3, N_("Three players score the same either way.")),
        (("target_points",), rules.max_rounds == 1, one_round_only),
        (
            ("target_points",),
            0 < most_before_last_round < rules.target_points,
            N_("Nobody can get there before the last round."),
        ),
        (("max_rounds",), _target_met(rules, fewest, wins=1), N_("One win reaches the target.")),
        (("decree_wins",), not rules.decrees, N_("There are no decrees.")),
        (("decree_wins",), one_round, one_round_only),
        (
            ("decrees",),
            _over_after(rules, fewest, rules.decree_wins),
            N_("The match is over before anybody has enough wins."),
        ),
    )
    return next((Problem(why) for names, holds, why in reasons if holds and name in names), None)


def idle_sentence(rules: Rules, sentence: Sentence, players: int | None = None) -> Problem | None:
    """Why `sentence` can apply to no play under `rules`, or None if it can."""
    seats = rules.max_players if players is None else players
    when, sizes, rank = set(sentence.conditions), sentence.sizes, sentence.rank
    if rank in missing_ranks(rules):
        return Problem(N_("These cards have no {rank}."), rank=RANK_SIGNS[rank])
    if sentence.seats and max(sentence.seats) >= seats:
        return Problem(N_("It takes {count} players or more."), count=max(sentence.seats) + 1)
    is_set = "set" in when or not (sentence.within or sentence.subject == ANY)
    longest = len(ranks_in_play(rules)) if rules.runs and not is_set else 0
    shortest = rules.run_length if "run" in when else 1
    most = longest if "run" in when else max(longest, _largest_set(rules, rank, seats))
    titled, titleless = not when.isdisjoint(TITLES), _over_after(rules, seats, wins=1)
    reasons = (
        (rank == JOKER and not rules.jokers, N_("There are no jokers in the deck.")),
        ("run" in when and is_set, N_("A set is never a run.")),
        ("run" in when and not rules.runs, N_("There are no runs.")),
        (
            max(shortest, sizes.start) > min(most, sizes.stop - 1),
            N_("No such play has that many cards."),
        ),
        ("lead" in when and bool(when & {"matching", "jumping"}), N_("A lead answers nothing.")),
        ("jumping" in when and not rules.complete_four, N_("Nobody can play out of turn.")),
        (when >= set(TITLES) or len(sentence.seats) > 1, N_("No player is both.")),
        (titled and rules.titles_last == 1, N_("Every round starts afresh.")),
        (titled and titleless, N_("The match ends after one round.")),
        ("matching" in when and not _can_match(rules), N_("Matching the rank is not allowed.")),
    )
    return next((Problem(why) for holds, why in reasons if holds), None)


def can_reverse(rules: Rules) -> bool:
    """Whether the order of ranks can ever be upside down."""
    sentences = [power.sentence for power in powers_of(rules).every]

    def lasts(reversing: Sentence) -> bool:
        clearing = replace(reversing, effects=(Effect.CLEAR,))
        return not any(each.includes(clearing) for each in sentences)

    return any(
        Effect.REVOLUTION in each.effects or (Effect.REVERSE in each.effects and lasts(each))
        for each in sentences
    )


def _largest_set(rules: Rules, rank: int | None, players: int) -> int:
    wild_twos = rules.twos_wild and TWO not in missing_ranks(rules)
    wilds = 4 * wild_twos + rules.jokers * rules.jokers_wild
    return rules.packs(players) * (
        max(rules.jokers, 4 + wilds) if rank != JOKER or rules.jokers_wild else rules.jokers
    )


def _can_match(rules: Rules) -> bool:
    lifting = has_effect(rules, Effect.BIND, Effect.ON_ANYTHING, Effect.ON_ANY_RANK)
    by_card = rules.complete_four or rules.supreme != NONE or rules.suit_order != NONE
    return rules.equal_rank != "no" or lifting or by_card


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
    threes_clear = rules.reversed_clears and 3 in ranks_in_play(rules) and can_reverse(rules)
    if name in ("twos", "twos_needed") and threes_clear:
        return 3
    return _RANK_NEEDED.get(name, 0)


def _deals_evenly(rules: Rules, players: int) -> bool:
    return len(cards_in_play(rules, players)) % players == 0


def _pays_alike(rules: Rules, players: int) -> bool:
    """Whether the exchange is the same with `tribute_by_seats` and without."""
    both = (replace(rules, tribute_by_seats=on) for on in (False, True))
    fixed, by_seats = (tributes(each, tuple(range(players))) for each in both)
    return fixed == by_seats


def _over_after(rules: Rules, players: int, wins: int) -> bool:
    """Whether the match is sure to be over once a player has won so many rounds."""
    return 0 < rules.max_rounds <= wins or _target_met(rules, players, wins)


def _target_met(rules: Rules, players: int, wins: int) -> bool:
    return 0 < rules.target_points <= wins * points(rules, players)[0]
