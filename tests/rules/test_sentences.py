"""A table's own sentences, ranks and points: how they are read, and how they play."""

from random import Random

import pytest

from presi_desktop.rules import Match, Move, Problem, Rules, legal_moves, parse_cards
from presi_desktop.rules.combos import cards_in_play
from presi_desktop.rules.events import Played
from presi_desktop.rules.idle import idle_sentence
from presi_desktop.rules.powers import NAMED_SENTENCES, named_sentence
from presi_desktop.rules.sentences import Sentence
from tests.random_play import (
    random_match,
    random_move,
    random_rules,
    random_sentences,
    random_steps,
    small_hands,
)
from tests.rules.tables import after, table, wins


@pytest.mark.parametrize(
    ("option", "given", "kept"),
    [
        (
            "powers",
            "  WITH  Jk LAST :never ;q♥:Skip,clear,;",
            "with joker last: never; QH: clear, skip",
        ),
        (
            "powers",
            ["t x2+ set: on anything", "10 set x2+: on-anything"],
            "10 set x2+: on_anything",
        ),
        ("powers", [], "none"),
        ("ranks", "2, 4 5 6 7 j q k 3 a", "2 4 5 6 7 J Q K 3 A"),
        ("ranks", [7, 8, 9, "T", "J", "A"], "7 8 9 10 J A"),
        ("points", [6, 4, 2], "6 4 2"),
        ("points", 5, "5"),
        ("points", " Usual", "usual"),
    ],
)
def test_a_list_is_kept_in_one_spelling(option, given, kept):
    rules = Rules.preset(**{option: given})
    assert getattr(rules, option) == kept and rules == Rules.preset(**{option: kept})


@pytest.mark.parametrize(
    ("option", "given", "said"),
    [
        ("powers", "8: claer", "'claer' .* Did you mean clear"),
        ("powers", "8 lats: clear", "'lats' .* Did you mean last"),
        ("powers", "jokers: clear", "'jokers' .* Did you mean joker"),
        ("powers", "queen: clear", "'queen' .* Did you mean Q\\?"),
        ("powers", "8 x2: clear, skip; 9x: skip", "'9x' .* Did you mean 9"),
        ("powers", "with any: clear", "'any' names no cards"),
        ("powers", "8 x10: clear", "'x10' .* Did you mean x1"),
        ("powers", "8 clear", "colon"),
        ("powers", "8:", "colon"),
        ("powers", "8: " + "skip, " * 40, "at most 200"),
        ("powers", ["nonsense"] * 21, "at most 20 rules of its own, not 21"),
        ("powers", True, "can't be True"),
        ("ranks", "3 4 5 6 7 king", "'king' .* Did you mean K"),
        ("ranks", "3 4 5 6 7 JK", "'JK' .* jokers"),
        ("ranks", "3 4 5 6 7 7", "'7' is in the order of ranks twice"),
        ("ranks", "3 4 5 6 7", "at least 6"),
        ("points", "6 4x 2", "'4x' .* Did you mean 4"),
        ("points", "150", "'150' .* Did you mean 99"),
        ("points", "0 0 0 1", "first three"),
        ("points", "1 " * 11, "at most 10"),
        ("points", "", "not a number"),
    ],
)
def test_a_bad_list_is_refused_with_the_word_at_fault(option, given, said):
    with pytest.raises(Problem, match=said):
        Rules.preset(**{option: given})


@pytest.mark.parametrize(
    "text", ["ask K", "ask JK", "play 5H 6H JK=4H", "play JK JK=7D", "decree power 5: skip"]
)
def test_the_new_moves_are_written_as_they_are_read(text):
    assert str(Move.parse(text.lower().replace("=", " = "))) == text


@pytest.mark.parametrize("text", ["ask", "ask KH", "play 5H=4H", "play JK=JK", "give JK=4H"])
def test_a_bad_question_or_declaration_is_no_move(text):
    with pytest.raises(Problem):
        Move.parse(text)


@pytest.mark.parametrize("name", NAMED_SENTENCES)
@pytest.mark.parametrize("seed", range(3))
def test_a_named_option_plays_as_its_sentence(name, seed):
    rng = Random(seed)
    off, on = ("none", "7") if name.endswith("_rank") else (False, True)
    rules, players = random_rules(rng, powers="none", decrees=False, **{name: off})
    named = Match(rules.changed({name: on}), players)
    written = Match(rules.changed({"powers": str(named_sentence(name, on))}), players)
    while named.winner is None:
        if named.turn is None:
            hands = small_hands(rng, named)
            named.deal(hands), written.deal(hands)
        assert named.legal_moves(named.turn) == written.legal_moves(written.turn)
        move = random_move(rng, named)
        one, other = (
            [getattr(e, "combo", e) for e in each.apply(*move)] for each in (named, written)
        )
        assert one == other


def test_a_decree_adds_a_sentence_that_goes_when_the_table_takes_it_out():
    match = after(wins(3, decrees=True, powers="8: clear"), "decree power 5:  Skip")
    assert match.rules.powers == "8: clear; 5: skip"
    match.change_rules(powers=["5: skip"])
    assert Match.from_json(match.to_json()).standing.decrees == match.standing.decrees != ()
    match.change_rules(powers="none")
    assert not match.standing.decrees


def test_a_decree_is_still_made_when_titles_lapse():
    match = after(wins(3, decrees=True, titles_last=3), "decree ranks=3 4 5 6 7 a")
    match.deal()
    assert match.view(0).title(0) is None and sum(match.view(0).counts) == 24


def test_at_once_a_payment_shrinks_to_what_its_receiver_has_left_to_return():
    options = {"exchange": "at_once", "vice_pays": "president", "vice_tribute": 2}
    match = table("3C | 4C | 5C | 6C", "play 3C", "play 4C", "play 5C", **options)
    match.deal(["3C 4C 5C", "6C", "7C QC KC", "8C AC 2C"])
    assert match.hand(0) == list(parse_cards("KC AC 2C"))
    assert match.hand(2) == list(parse_cards("5C 7C QC"))


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        ("8 run: clear", {"runs": True}, "A set is never a run."),
        ("with 8 run: clear", {}, "There are no runs."),
        ("with 8 run: clear", {"runs": True}, None),
        ("8: clear", {"deck": "forty"}, "These cards have no 8."),
        ("with joker: foul", {}, "There are no jokers in the deck."),
        ("QH x2: clear", {}, "No such play has that many cards."),
        ("any x5: clear", {"twos_wild": False}, "No such play has that many cards."),
        ("any x5: clear", {}, None),
        ("2 jumping: never", {}, "Nobody can play out of turn."),
        ("any seat5: drop", {}, "It takes 6 players or more."),
        ("any matching: drop", {"equal_rank": "no"}, "Matching the rank is not allowed."),
    ],
)
def test_a_sentence_that_can_never_apply_is_accepted_with_the_reason(text, options, reason):
    rules = Rules.preset(powers=text, **options)
    found = idle_sentence(rules, Sentence.parse(text), 4)
    assert (found and str(found)) == reason


def test_no_sentence_that_is_called_idle_ever_applies():
    applied = 0
    for seed in range(60):
        rng = Random(seed)
        match = random_match(rng, max_players=5, decrees=False, powers=random_sentences(rng, 20))
        for events in random_steps(rng, match, most_cards=6):
            for sentence in (s for e in events if isinstance(e, Played) for s in e.sentences):
                applied += 1
                assert not idle_sentence(match.rules, sentence, match.players)
    assert applied > 500


@pytest.mark.parametrize("suit_lock", [False, True])
def test_the_largest_hand_has_few_enough_runs_of_any_suits(suit_lock):
    runs = {"runs": True, "run_suits": "any", "suit_lock": suit_lock, "declare_jokers": True}
    rules = Rules.preset(second_deck_from=3, jokers=2, jokers_wild=True, twos_wild=False, **runs)
    match, cards = Match(rules, 3), cards_in_play(rules, 3)
    match.deal([[*cards[:-4:3], *cards[-4:]], cards[1:-4:3], cards[2:-4:3]])
    moves = legal_moves(match.view(0))
    assert len(moves) < 1500 and max(len(move.cards) for move in moves) == 13
