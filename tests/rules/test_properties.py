"""What holds under any rules, checked through whole matches of seeded random play."""

import ast
import gc
import pickle
import sys
from collections import Counter
from dataclasses import replace
from enum import Enum
from itertools import chain, combinations, islice
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import presi_desktop.rules
from presi_desktop.rules import (
    PASS,
    Card,
    Event,
    IllegalMove,
    Kind,
    Match,
    Move,
    Phase,
    declaring,
    outcome,
    parse_cards,
)
from presi_desktop.rules.cards import JOKER_CARD, RANK_NAMED, deck, format_cards, without
from presi_desktop.rules.combos import missing_ranks
from presi_desktop.rules.events import (
    Asked,
    ClearCause,
    Cleared,
    Discarded,
    Gave,
    MatchEnded,
    OutCause,
    Payment,
    Played,
    SetAside,
    Skipped,
    WentOut,
)
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.past import past_outcomes
from presi_desktop.rules.plays import card_owed, opening_card
from presi_desktop.rules.record import Record, RoundRecord, parse_line
from presi_desktop.rules.sentences import Effect
from presi_desktop.rules.view import position_key
from tests.random_play import play_out, random_match, random_move, random_steps, small_hands

# Far above any real match: six rounds of 108 cards, with nine passes after each.
MOST_STEPS = 7000


def views(match):
    return [match.view(seat) for seat in (None, *range(match.players))]


def start(seed):
    """Most seeds deal small hands, where the rare rules meet; every fourth deals the deck."""
    rng = Random(seed)
    match = random_match(rng)
    return rng, match, random_steps(rng, match, None if seed % 4 == 0 else 6)


@pytest.mark.parametrize("seed", range(80))
def test_cards_are_conserved_and_play_ends(seed):
    _, match, steps = start(seed)
    hands = []
    for events in islice(steps, MOST_STEPS):
        before, hands = hands, [match.hand(seat) for seat in range(match.players)]
        table = match.view(None)
        if events[0] is table.log[0]:
            gone = list(without(deck(*table.deck), [card for hand in hands for card in hand]))
            face_down = [e.count for e in events if isinstance(e, SetAside) and not e.cards]
            assert len(without(gone, table.absent)) == sum(face_down)
        for event in events:
            if isinstance(event, Played):
                gone += event.combo.cards
            elif isinstance(event, Discarded):
                gone += event.cards
            elif isinstance(event, WentOut) and event.cause is OutCause.FELL:
                gifts = match.view(event.seat).transfers[-1:] if isinstance(events[0], Gave) else ()
                taken = [gift for gift in gifts if events[0].receiver == event.seat]
                gone += before[event.seat] + [card for gift in taken for card in gift.cards]
        assert sorted(gone + [card for hand in hands for card in hand]) == list(deck(*table.deck))
        assert table.counts == tuple(map(len, hands))
        if match.phase is Phase.PLAY:
            assert hands[match.turn]
            assert all((seat in match.places) != bool(hand) for seat, hand in enumerate(hands))
        elif match.phase is not Phase.EXCHANGE:
            assert sorted(match.places) == list(range(match.players))
    assert match.scores[match.winner] == max(match.scores)
    assert match.turn is None
    assert not any(match.legal_moves(seat) for seat in range(match.players))


@pytest.mark.parametrize("seed", range(40))
def test_an_outcome_is_what_the_referee_then_does(seed):
    rng = Random(seed)
    match = random_match(rng, max_rounds=4)
    while match.winner is None:
        if match.turn is None:
            match.deal(small_hands(rng, match) if seed % 4 else None)
        seat, move = random_move(rng, match)
        expected = outcome(match.view(seat), move)
        events = tuple(match.apply(seat, move))
        if (
            isinstance(events[0], Asked) and not events[0].had
        ):  # It spoke as if the answer were yes.
            assert expected.events[0] == replace(events[0], had=True) and len(events) == 1
            continue
        actual = match.view(seat)
        if (
            expected.forced or move.kind is Kind.ASK
        ):  # The mover could not know what they would get.
            actual = actual._replace(hand=expected.after.hand, transfers=expected.after.transfers)
        assert expected.events == tuple(e for e in events if not isinstance(e, MatchEnded))
        assert expected.clears == any(isinstance(e, Cleared) for e in events)
        assert expected.skipped == tuple(e.seat for e in events if isinstance(e, Skipped))
        if expected.turn is None:  # The match goes on to score the round, or to enact the decree.
            assert list(expected.places) == match.places
        elif expected.before.phase is not expected.phase and match.rules.later_lead == "opener":
            assert expected.after._replace(turn=match.turn) == actual._replace(opening=False)
        else:
            assert expected.after == actual


@pytest.mark.parametrize("seed", range(20))
def test_past_outcomes_retrace_the_round(seed):
    rng = Random(seed)
    match = random_match(rng, max_rounds=3, decrees=False)
    for _ in random_steps(rng, match, most_cards=6):
        view = match.view(None)
        if match.phase is Phase.PLAY and (past := list(past_outcomes(view))):
            retraced = past[-1][1].view(None)
            if not any(isinstance(event, Played) for event in view.log):  # Who leads isn't logged.
                retraced = retraced._replace(turn=view.turn, opening=view.opening)
            assert position_key(retraced) == position_key(view)


def choice(move, view):
    """All that the rules can tell about a move. Suits count only where an option reads them."""
    rules = view.rules
    suited_runs = rules.runs and rules.run_suits == "one"
    if suited_runs or rules.suit_lock or (rules.suit_order != "none" and rules.equal_rank == "no"):
        return move
    named = [rules.supreme, *(str(each.card) for each in rules.sentences)]
    if rules.spade_three and (rules.jokers or rules.foul_finish == "power_cards"):
        named.append("3S")
    if view.opening or (view.phase is Phase.EXCHANGE and rules.later_lead == "opener"):
        named.append(str(card_owed(view)) if view.opening else rules.opener)
    return (
        move.kind,
        move.text,
        *sorted(str(c) if str(c) in named else str(c.rank) for c in move.cards),
    )


def check_list(match, seat):
    """Hold the listed moves to the referee's verdict on every handful of the seat's cards."""
    view = match.view(seat)
    kinds = [Kind.PLAY, Kind.DISCARD, Kind.GIVE]
    sizes = range(len(view.hand) + 1)
    handfuls = {cards for size in sizes for cards in combinations(view.hand, size)}
    tried = [PASS] + [Move(kind, cards) for kind in kinds for cards in handfuls]
    tried += [Move.parse(f"ask {rank}") for rank in RANK_NAMED]
    legal = {move for move in tried if refusal(view, move) is None}
    listed = match.legal_moves(seat)
    assert all(refusal(view, move) is None for move in listed)
    listed = [move for move in listed if not move.declared]
    if view.debt and view.debt.count > 3:  # Only the weakest choices are listed.
        assert bool(listed) == bool(legal)
        return
    choices = {choice(move, view) for move in legal}
    assert Counter(choice(move, view) for move in listed) == Counter(choices)


@pytest.mark.parametrize("seed", range(90))
def test_the_list_has_each_legal_choice_once(seed):
    rng = Random(seed)
    match = random_match(rng, max_players=6, max_rounds=3)
    for _ in random_steps(rng, match, most_cards=7):
        if match.phase in (Phase.PLAY, Phase.EXCHANGE):
            for seat in {match.turn, rng.randrange(match.players)}:
                check_list(match, seat)


@pytest.mark.parametrize("seed", range(30))
def test_every_reading_that_a_joker_can_legally_be_given_is_offered(seed):
    rng = Random(seed)
    jokers = {"jokers": 2, "jokers_wild": True, "declare_jokers": True}
    match = random_match(rng, max_players=4, max_rounds=2, **jokers)
    for _ in random_steps(rng, match, most_cards=5):
        view = match.view(match.turn)
        if match.phase is not Phase.PLAY or view.debt or JOKER_CARD not in view.hand:
            continue
        others = [card for card in view.hand if card != JOKER_CARD]
        for own in chain.from_iterable(combinations(others, size) for size in range(3)):
            plain = Move(Kind.PLAY, (*own, JOKER_CARD))
            tried = [plain, *(replace(plain, declared=(card,)) for card in deck(1, 0))]
            offered = [move for move, _play in declaring.readings(view, plain.cards)]
            assert all(refusal(view, move) is None for move in offered)

            def readings(moves, view=view):
                outcomes = (outcome(view, move) for move in moves if not refusal(view, move))
                return {
                    (each.play.ranks, each.effects)
                    for each in outcomes
                    if Effect.NEVER not in each.effects
                }

            assert readings([plain, *offered]) == readings(tried)


def test_the_list_is_right_at_an_opening_with_many_threes():
    """Random deals hardly ever give the opener four 3s."""
    rng = Random(0)
    for _ in range(60):
        match = random_match(
            rng, max_players=3, second_deck_from=3, jokers=1, deck="full", ranks="usual"
        )
        cards = rng.sample(parse_cards("3C 3D 3D 3H 3H 3S 3S 4C 5C 2C JK"), 6)
        match.deal(["KC", [Card.parse("3C"), *cards], "KD"])
        check_list(match, 1)


@pytest.mark.parametrize("seed", range(24))
def test_listed_moves_are_accepted_and_refused_moves_change_nothing(seed):
    rng, match, steps = start(seed)
    refused = 0
    for _ in steps:
        if rng.random() > 0.15 and match.phase is Phase.PLAY:
            continue
        for seat in range(match.players):
            for move in match.legal_moves(seat):
                assert match.is_legal(seat, Move.parse(str(move)))
        before = match.record(), views(match)
        for kind in Kind:
            seat = rng.choice([match.turn or 0, rng.randrange(match.players)])
            cards = [*match.hand(seat), *parse_cards("3C 2S JK")]
            move = Move(kind, rng.sample(cards, rng.randint(1, 3)), "scoring=top_two")
            if match.is_legal(seat, move):
                continue
            with pytest.raises(IllegalMove) as caught:
                match.apply(seat, move)
            sent = pickle.loads(pickle.dumps(caught.value))
            assert (sent.reason, str(sent)) == (caught.value.reason, str(caught.value))
            refused += 1
        assert (match.record(), views(match)) == before
    assert refused


@pytest.mark.parametrize("seed", range(24))
def test_the_record_replays_to_the_same_state(seed):
    rng, match, steps = start(seed)
    for _ in steps:
        if match.winner is not None or rng.random() < 0.01:
            replayed = Match.from_json(match.to_json())
            assert views(replayed) == views(match) == pickle.loads(pickle.dumps(views(match)))
            assert replayed.to_json() == match.to_json()


def redealt(rng, match, seat):
    """The same first round so far, from another seed, with what `seat` can't see shuffled."""
    others = [other for other in range(match.players) if other != seat]
    played = match.record().rounds[0]
    hands = [list(parse_cards(hand)) for hand in played.deal]
    # Whoever led is known to have held the opening card, so it stays where it is.
    # So do cards that were given, since the recorded moves name them.
    gifts = [gift for other in others for gift in match.view(other).transfers]
    opener = opening_card(match.rules, tuple(chain(*hands)))
    fixed = {opener, *(card for gift in gifts for card in gift.cards)}
    pool = [card for other in others for card in match.hand(other) if card not in fixed]
    if match.rules.opener != "lowest":  # Face-down leftovers could hold a lower card.
        table = match.view(None)
        face_down = without(deck(*table.deck), chain(table.absent, *hands))
        pool += [card for card in face_down if card not in fixed]
    rng.shuffle(pool)
    for other in others:
        for card in match.hand(other):
            if card not in fixed:
                hands[other].remove(card)
                hands[other].append(pool.pop())
    rounds = (RoundRecord(tuple(map(format_cards, hands)), played.moves),)
    return Match.from_record(Record(match.rules, match.seats, -1, rounds))


@pytest.mark.parametrize("seed", range(24))
def test_redealing_unseen_cards_leaves_a_view_equal(seed):
    rng = Random(seed)
    match = random_match(rng, max_rounds=1, must_play=False)  # or a pass would tell of a hand
    allowing = (str(each) for each in match.rules.sentences if Effect.NEVER not in each.effects)
    match.change_rules(powers=list(allowing))  # and so would a forbidden lead
    changed = 0
    for step, _ in enumerate(random_steps(rng, match)):
        if step % 20 == 0:
            seat = rng.randrange(match.players)
            twin = redealt(rng, match, seat)
            assert twin.view(seat) == match.view(seat)
            assert twin.legal_moves(seat) == match.legal_moves(seat)
            changed += views(twin) != views(match)
    assert changed


def reachable(root):
    """Every object that `root` leads to, short of classes and their constants."""
    found, pending = {}, [root]
    while pending:
        item = pending.pop()
        if id(item) not in found and not isinstance(item, type | Enum):
            found[id(item)] = item
            pending += gc.get_referents(item)
    return list(found.values())


@pytest.mark.parametrize("seed", range(16))
def test_a_view_holds_no_path_to_other_hands_or_the_seed(seed):
    rng = Random(seed)
    match = random_match(rng, max_rounds=3)
    for _ in random_steps(rng, match):
        if rng.random() > 0.03 and match.phase is Phase.PLAY:
            continue
        seat = rng.randrange(match.players)
        view, played = match.view(seat), match.record().rounds[-1]
        known = set(parse_cards(played.deal[seat])) | set(match.hand(seat))
        for _, move in map(parse_line, played.moves):
            known.update(move.cards + move.declared if move.kind is not Kind.GIVE else ())
        if match.rules.leftovers != "hidden" or match.phase is not Phase.PLAY:
            known.update(view.absent)
        known.update(card for card in view.absent if card.rank in missing_ranks(match.rules))
        for transfer in view.transfers:
            assert seat in (transfer.giver, transfer.receiver)
            known.update(transfer.cards)
        held = reachable(view)
        called = {getattr(decree, "card", None) for decree in view.standing.decrees}
        assert {item for item in held if isinstance(item, Card)} <= known | called
        assert match.seed not in [item for item in held if type(item) is int]
        assert not any(callable(item) or isinstance(item, list | Match | Random) for item in held)


def test_random_play_reaches_every_event_and_cause():
    """Otherwise the tests above would say nothing about the rarer rules."""
    seen = set()
    for seed in range(150):
        rng = Random(seed)
        for events in random_steps(rng, random_match(rng, max_players=6), most_cards=6):
            seen.update(map(type, events))
            seen.update(getattr(event, "cause", None) for event in events)
            seen.update("jumped in" for event in events if getattr(event, "jumped_in", False))
    assert seen >= {*get_args(Event), *ClearCause, *OutCause, *Payment, "jumped in"}


@pytest.mark.parametrize("seed", range(12))
def test_long_matches_with_many_decrees_replay(seed):
    rng = Random(seed)
    match = random_match(rng, max_players=4, decrees=True, max_rounds=20, target_points=0)
    play_out(rng, match, most_cards=5)
    assert match.standing.decrees
    assert views(Match.from_json(match.to_json())) == views(match)


def test_the_rules_import_only_the_standard_library_and_no_clock_or_files():
    imported = set()
    for path in Path(presi_desktop.rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level != 1:
                imported.add("." * node.level + (node.module or "").split(".")[0])
    assert "dataclasses" in imported
    assert imported <= sys.stdlib_module_names - {"os", "sys", "io", "pathlib", "time", "datetime"}
