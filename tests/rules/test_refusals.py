"""Each refusal gives the reason that a player needs."""

import pytest

from presi_desktop.rules import IllegalMove, Match, Move, Reason, Rules
from presi_desktop.rules.seats import Seat
from presi_desktop.rules.table_changes import MOST_CHANGES, LastRoundSet, SeatReplaced
from tests.rules.tables import after, table, wins


def answering(lead, hand, **options):
    """Seat 1 holds `hand`, and must answer `lead`."""
    return table(f"{lead} QC | {hand} | QD", f"play {lead}", **options)


def leading(hand, **options):
    return table(f"QC | 3C {hand} | QD", **options)


def owing(tens):
    return table(f"3C 4C {tens} | 5C | QD", f"play {tens}", drop_rank="10")


def exchanging(tribute):
    match = table("4C | 3C | 5C", "play 3C", "play 5C", returns="choice", tribute=tribute)
    match.deal(["4C 5C", "6C 7C", "8C"])
    return match


def asking(*moves, **options):
    """Seat 1 is President, and the Scumbag holds a 4 and a 5."""
    match = table("4C | 3C | 5C", "play 3C", "play 5C", exchange="asks", **options)
    match.deal(["4C 5C", "6C 7C", "8C"])
    return after(match, *moves)


DECREE_OWED = wins(3, decrees=True)
DECLARING = {"jokers": 1, "jokers_wild": True, "declare_jokers": True}
TWENTY = [f"any x{size} seat{seat}: sip" for size in (1, 2) for seat in range(10)]
LOCKED = table("4H 9C | 6H 9D | 5H QD", "play 4H", "play 6H", "pass", suit_lock=True)


def changing_for_ever(change):
    def go_on(match):
        for _ in range(MOST_CHANGES + 1):
            match._make(change)  # as a record does, which looks nobody up by name

    return go_on


REFUSALS = {
    Reason.NO_SUCH_SEAT: (leading("4C"), -1, "pass"),
    Reason.MATCH_OVER: (wins(6), 0, "pass"),
    Reason.DEAL_DUE: (Match(Rules()), 0, "pass"),
    Reason.DECREE_OWED: (DECREE_OWED, 0, "pass"),
    Reason.EXCHANGE_FIRST: (exchanging(1), 1, "play 6C"),
    Reason.NOT_YOUR_TURN: (leading("4C"), 0, "play QC"),
    Reason.NOT_HELD: (leading("4C"), 1, "play 4C 4C"),
    Reason.LEADER_MUST_PLAY: (leading("4C"), 1, "pass"),
    Reason.NOT_A_SET: (leading("4C"), 1, "play 3C 4C"),
    Reason.NOT_A_SET_OR_RUN: (leading("4C", runs=True), 1, "play 3C 4C"),
    Reason.OPEN_ALONE: (leading("3D", opening="alone"), 1, "play 3C 3D"),
    Reason.OPEN_IN_SET: (leading("3D", opening="in_set"), 1, "play 3D"),
    Reason.NEEDS_ONE: (answering("5C", "6C 6D"), 1, "play 6C 6D"),
    Reason.NEEDS_COUNT: (answering("5C 5D", "6C"), 1, "play 6C"),
    Reason.NEEDS_MORE_TWOS: (answering("5C 5D 5H", "2C", twos_needed="one_fewer"), 1, "play 2C"),
    Reason.NEEDS_RUN: (answering("5C 6C 7C", "9C", runs=True), 1, "play 9C"),
    Reason.NEEDS_SET: (answering("5C 5D 5H", "6C 7C 8C", runs=True), 1, "play 6C 7C 8C"),
    Reason.TOO_LOW: (answering("5C", "4C"), 1, "play 4C"),
    Reason.TOO_HIGH: (answering("JC", "KC", jack_reverses=True), 1, "play KC"),
    Reason.JOKERS_ON_TOP: (answering("JK", "2C", jokers=1), 1, "play 2C"),
    Reason.NO_MATCHING: (answering("5C", "5D", equal_rank="no"), 1, "play 5D"),
    Reason.SUITS_LOCKED: (LOCKED, 0, "play 9C"),
    Reason.NO_DISCARDS: (leading("3D 3H 3S", discard_fours=False), 1, "discard 3C 3D 3H 3S"),
    Reason.NOT_FOUR: (leading("3D 3H"), 1, "discard 3C 3D 3H"),
    Reason.OPENING_CARD_OWED: (leading("3D 3H 3S", opening="alone"), 1, "discard 3C 3D 3H 3S"),
    Reason.NOTHING_TO_GIVE: (leading("4C"), 1, "give 4C"),
    Reason.GIVE_ONE: (exchanging(1), 1, "give 6C 7C"),
    Reason.GIVE_COUNT: (exchanging(2), 1, "give 6C"),
    Reason.NEEDS_MORE_THREES: (
        answering(
            "JC JD JH", "3D 4D", jack_reverses=True, reversed_clears=True, twos_needed="one_fewer"
        ),
        1,
        "play 3D",
    ),
    Reason.SUIT_TOO_LOW: (answering("9H", "9D", equal_rank="no", suit_order="cdhs"), 1, "play 9D"),
    Reason.GO_LOWER: (answering("7H", "9D", low_rank="7"), 1, "play 9D"),
    Reason.MATCH_OR_MISS: (
        table("7C 4C | 7D 4D | KC", "play 7C", "play 7D", equal_rank="binds"),
        2,
        "play KC",
    ),
    Reason.MUST_PLAY: (answering("7H", "9D", must_play=True), 1, "pass"),
    Reason.CARDS_OWED: (owing("10C"), 0, "play 4C"),
    Reason.DISCARD_ONE: (owing("10C"), 0, "discard 3C 4C"),
    Reason.DISCARD_COUNT: (owing("10C 10D"), 0, "discard 4C"),
    Reason.NO_DECREE_OWED: (wins(3), 0, "decree none"),
    Reason.BAD_DECREE: (DECREE_OWED, 0, "decree passing=never"),
    Reason.BEYOND_DECREE: (DECREE_OWED, 0, "decree max_rounds=4"),
    Reason.ALREADY_THE_RULE: (DECREE_OWED, 0, "decree passing=free"),
    Reason.DECREE_WORDS: (DECREE_OWED, 0, "decree say"),
    Reason.TOO_MANY_SENTENCES: (wins(3, decrees=True, powers=TWENTY), 0, "decree power 5: skip"),
    Reason.NOT_A_LONG_RUN: (leading("4C 5C", runs=True, run_length=4), 1, "play 3C 4C 5C"),
    Reason.NOT_ANY_RUN: (leading("4D 6C", runs=True, run_suits="any"), 1, "play 3C 4D 6C"),
    Reason.RUNS_OVERLAP: (
        answering("3C 4C 5C", "5D 6D 7D", runs=True, runs_overlap=False),
        1,
        "play 5D 6D 7D",
    ),
    Reason.NO_DECLARING: (leading("JK", jokers=1, jokers_wild=True), 1, "play JK=4H"),
    Reason.BAD_DECLARATION: (leading("JK", deck="forty", **DECLARING), 1, "play JK=8H"),
    Reason.DECLARED_WILD: (leading("JK", **DECLARING), 1, "play 3C JK=2H"),
    Reason.FORBIDDEN: (leading("4C", powers="4 lead: never"), 1, "play 4C"),
    Reason.ASK_FIRST: (asking(), 1, "give 6C"),
    Reason.NOTHING_TO_ASK: (leading("4C"), 1, "ask K"),
    Reason.NOT_IN_THE_PACK: (asking(), 1, "ask JK"),
    Reason.ASKED_ALREADY: (asking("ask K"), 1, "ask K"),
    Reason.TWOS_LAST: (asking(tribute_twos=False), 1, "ask 2"),
    Reason.ROUND_IN_PLAY: (leading("4C"), None, Match.deal),
    Reason.NO_ROUND_FINISHED: (leading("4C"), None, Match.finish),
    Reason.MATCH_NOT_OVER: (leading("4C"), None, Match.extend),
    Reason.SEATED_TWICE: (wins(1), None, lambda match: match.rearrange([0, 1, 1])),
    Reason.TOO_MANY_PEOPLE: (leading("4C"), None, changing_for_ever(SeatReplaced(0, Seat()))),
    Reason.TOO_MANY_CHANGES: (leading("4C"), None, changing_for_ever(LastRoundSet(True))),
}


@pytest.mark.parametrize("reason", Reason, ids=lambda reason: reason.name)
def test_every_reason_is_given(reason):
    match, seat, move = REFUSALS[reason]
    with pytest.raises(IllegalMove) as refused:
        move(match) if callable(move) else match.apply(seat, Move.parse(move))
    assert refused.value.reason is reason
    assert "{" not in str(refused.value)
