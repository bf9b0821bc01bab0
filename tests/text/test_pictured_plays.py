"""Every picture of plays is dealt to a real match and played there."""

from random import Random

import pytest

from presi_desktop.career.venues import VENUES
from presi_desktop.rules import (
    OPTIONS,
    PASS,
    PRESETS,
    Kind,
    Match,
    Move,
    Rules,
    events,
)
from presi_desktop.rules.cards import JOKER, RANK_NAMED, TWO, deck, without
from presi_desktop.rules.combos import missing_ranks, ranks_in_play, strengths
from presi_desktop.rules.events import ClearCause, OutCause
from presi_desktop.rules.idle import idle_reason
from presi_desktop.rules.refusals import IllegalMove
from presi_desktop.text.example_plays import plays_in
from presi_desktop.text.guide import basics, particulars
from presi_desktop.text.rule_cards import rule_card, twists
from presi_desktop.text.terms import USUAL_TERMS
from tests.random_play import random_rules

RULES = {name: Rules.preset(name) for name in PRESETS}
RULES |= {f"random {seed}": random_rules(Random(seed))[0] for seed in range(120)}
RULES["low jacks"] = Rules(reversed_clears=True, revolution=True, low_rank="J")
RULES["low reversing jacks"] = Rules(reversed_clears=True, jack_reverses=True, low_rank="J")
NO_TRICK = {"ranks", "points", "exchange", "titles_last", "declare_jokers", "runs_overlap"}
CLEARS = {
    "twos": ClearCause.TWOS,
    "supreme": ClearCause.SUPREME,
    "spade_three": ClearCause.SPADE_THREE,
    "reversed_clears": ClearCause.THREES,
    "eight_clears": ClearCause.EIGHTS,
    "four_clears": ClearCause.FOUR_IN_A_ROW,
    "complete_four": ClearCause.FOUR_IN_A_ROW,
    "going_out_clears": ClearCause.GOING_OUT,
}
EVENTS = {
    "equal_rank": (events.Skipped, events.Bound),
    "discard_fours": events.Discarded,
    "revolution": events.Reversed,
    "jack_reverses": events.Reversed,
    "suit_lock": events.SuitsLocked,
    "turn_rank": events.TurnOrderReversed,
    "pass_rank": events.Gave,
    "drop_rank": events.Discarded,
    "clear_rank": events.Cleared,
    "skip_rank": events.Skipped,
}


def play(rules, plays, option=""):
    """The events of `plays` in one trick. Each seat holds them all, so any may be on turn."""
    if in_revolution := option == "reversed_clears" and len(plays) == 1:
        rules = rules.changed({"revolution": True})
    shown = [card for cards in plays for card in cards]
    spare = without(
        deck(1, rules.jokers, missing_ranks(rules)), shown
    )  # fails if the pack lacks one
    hand = shown if option in ("going_out_clears", "last_two_loses") else [*shown, *spare]
    # Those two let any seat lead anything, and let the others pass with the cards that they hold.
    match = Match(rules.changed({"opener": "first_seat", "must_play": False}), rules.min_players)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("presi_desktop.rules.match.set_hands", lambda _cards, _seats, hands: hands)
        patch.setattr("presi_desktop.rules.transition._leave_out", lambda *_: None)
        match.deal((tuple(sorted(hand)),) * match.players)

    def make(cards, kind=Kind.PLAY):
        told = match.apply(match.turn, Move(kind, cards))
        while debt := match.view(None).debt:
            paid = [card for card in match.hand(match.turn) if card not in shown][: debt.count]
            told += match.apply(
                match.turn, Move(Kind.DISCARD if debt.receiver is None else Kind.GIVE, paid)
            )
        return told

    if in_revolution:
        spare_rank = next(r for r in ranks_in_play(rules) if r not in (3, TWO))
        make([card for card in spare if card.rank == spare_rank])
        while match.pile:
            match.apply(match.turn, PASS)
    told = make(plays[0], Kind.DISCARD if option == "discard_fours" else Kind.PLAY)
    for cards in plays[1:]:
        while option == "play_on" and match.turn != 0:
            match.apply(match.turn, PASS)
        assert match.pile, "the table has cleared"
        told += make(cards)
    return told


def shows(rules, option, plays):
    told = play(rules, plays, option)
    combos = [event.combo for event in told if isinstance(event, events.Played)]
    if option in CLEARS or option == "last_two_loses":
        causes = {getattr(event, "cause", None) for event in told}
        return bool(
            causes & ({CLEARS[option]} if option in CLEARS else {OutCause.LAST_TWO, OutCause.FOUL})
        )
    if option in EVENTS:
        return any(isinstance(event, EVENTS[option]) for event in told)
    first, last, strength = combos[0], combos[-1], strengths(rules)
    return {
        "bigger_sets": last.size > first.size,
        "jokers": last.rank == JOKER != first.rank,
        "jokers_wild": last.wilds,
        "twos_wild": last.wilds,
        "runs": last.is_run,
        "suit_order": len(combos) == 2 and first.rank == last.rank,
        "play_on": len(combos) == 2,
        "low_rank": first.rank == RANK_NAMED.get(rules.low_rank)
        and strength[last.rank] <= strength[first.rank],
    }[option]


@pytest.mark.parametrize("name", RULES)
def test_each_twist_is_a_legal_trick_that_shows_its_effect(name):
    rules = RULES[name].changed({"powers": "none"})  # A table's own can overrule any of them.
    assert [
        each
        for each in twists(rules, USUAL_TERMS)
        if each.option not in NO_TRICK and not shows(rules, each.option, plays_in(each.picture))
    ] == []


@pytest.mark.parametrize("name", list(RULES)[13:53])
def test_a_twist_shows_no_play_that_a_tables_own_rules_forbid(name):
    rules = RULES[name]
    for each in twists(rules, USUAL_TERMS):
        if each.option in OPTIONS.keys() - NO_TRICK - {"runs"} and (
            plays := plays_in(each.picture)
        ):
            assert play(rules, plays, each.option), each


@pytest.mark.parametrize("table", VENUES, ids=lambda table: table.key)
def test_a_briefing_shows_a_legal_trick(table):
    assert play(
        table.rules, plays_in(rule_card(table.rules, table.rule, USUAL_TERMS).picture), table.rule
    )


@pytest.mark.parametrize("name", list(RULES)[:25])
def test_every_value_of_every_option_has_a_whole_card(name):
    for option in OPTIONS.keys() - {"min_players", "max_players"}:
        for value in OPTIONS[option].values[:12]:
            rules = RULES[name].changed({option: value})
            card = rule_card(rules, option, USUAL_TERMS)
            assert card.name and card.text.endswith(".") and "{" not in card.name + card.text
            if name == "el_presi" and not idle_reason(rules, option):
                assert card.picture, (option, value)
            assert set().union(*plays_in(card.picture)) <= set(
                deck(1, rules.jokers, missing_ranks(rules))
            )


@pytest.mark.parametrize("name", list(RULES)[:40])
@pytest.mark.parametrize(
    ("option", "value"),
    [("bigger_sets", False), ("equal_rank", "no"), ("twos_wild", False), ("runs", False)],
)
def test_a_play_that_is_crossed_out_is_refused(name, option, value):
    rules = RULES[name].changed({option: value, "powers": "none"})
    picture = rule_card(rules, option, USUAL_TERMS).picture
    if not idle_reason(rules, option):
        assert "!" in picture
        with pytest.raises(IllegalMove):
            play(rules, plays_in(picture.replace("!", "")))


def test_a_picture_follows_the_value_and_the_pack():
    def picture(preset, on):
        return rule_card(Rules.preset(preset, bigger_sets=on), "bigger_sets", USUAL_TERMS).picture

    assert picture("el_presi", True) == "6S > 4C 4H"
    assert picture("el_presi", False) == "4S > ! 6C 6H"
    assert picture("german", True) == "10S > 8C 8H"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"bigger_sets": True}, "the same rank or higher, or any bigger set"),
        ({"bigger_sets": True, "equal_rank": "no"}, "a higher rank, or any bigger set"),
        ({"bigger_sets": True, "bigger_not_lower": True}, "as many cards or more"),
        ({"suit_order": "cdhs", "equal_rank": "no"}, "in a higher suit will do"),
        ({"runs": True}, "or a run"),
    ],
)
def test_the_basics_allow_what_the_rules_do(options, said):
    assert said in repr(basics(Rules(**options), USUAL_TERMS))
    assert said not in repr(basics(Rules(), USUAL_TERMS))


def test_how_to_play_promises_nothing_that_the_rules_take_back():
    def guide(rules, terms):
        return basics(rules, terms) + particulars(rules, terms)

    assert "in one play or several" not in repr(guide(Rules.preset("classic"), USUAL_TERMS))
    assert "in one play or several" in repr(guide(Rules(four_clears=True), USUAL_TERMS))
    assert "whoever played last leads" not in repr(guide(Rules(play_on=True), USUAL_TERMS))
    assert "every other card" not in repr(guide(Rules(jokers=1, supreme="3C"), USUAL_TERMS))
