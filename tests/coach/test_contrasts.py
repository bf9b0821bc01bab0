"""Every contrast is true of its move and false of the other, under random rules.

The facts are worked out here by trying every handful of unseen cards on the referee's own check.
Nothing is shared with the coach but the rules.
"""

from collections import Counter
from random import Random

import pytest

from presi_desktop.bots import Appraisal
from presi_desktop.coach.advice import hint_from
from presi_desktop.coach.contrast import also_against, contrast
from presi_desktop.coach.reasons import WAIT, Why
from presi_desktop.rules import (
    PASS,
    Kind,
    Match,
    Move,
    Phase,
    Rules,
    legal_moves,
    outcome,
    parse_cards,
)
from presi_desktop.rules.combos import read, strengths
from presi_desktop.rules.events import Reversed
from presi_desktop.text.coach import chance_text, reason
from presi_desktop.text.packs import Pack
from tests.bots.brute_force import every_move
from tests.random_play import random_match, random_move, small_hands
from tests.table.guests import match_of


def left(view, move):
    return sorted((Counter(view.hand) - Counter(move.cards)).elements())


def ranks(cards):
    return Counter(card.rank for card in cards)


def result(view, move):
    return None if move == WAIT else outcome(view, move)


def plays_from(table, seat, cards, most, on_turn=True):
    """The outcome of each legal play of up to `most` of `cards`."""
    view = table._replace(seat=seat, hand=tuple(sorted(cards)))
    view = view._replace(turn=seat) if on_turn else view
    return (outcome(view, move) for move in every_move(view, most) if move.kind is Kind.PLAY)


def answers(table, me, unseen):
    """Each rival's plays, in turn or jumping in, as the others pass one by one."""
    while table.top is not None and table.turn not in (None, me):
        for seat, held in enumerate(table.counts):
            if seat != me:
                for each in plays_from(table, seat, unseen, held, seat == table.turn):
                    yield seat, each
        table = passed(table)


def passed(table):
    table = table._replace(seat=table.turn, hand=())
    return outcome(table, PASS).view(None)


def wins_trick(view, move):
    if move.kind is not Kind.PLAY:
        return move == PASS and view.owner == view.seat
    return not any(answers(result(view, move).view(None), view.seat, view.unseen))


def lets_out(view, move, rival):
    after = result(view, move).view(None)
    return any(
        s == rival and s in each.places for s, each in answers(after, view.seat, view.unseen)
    )


def runs_out(view, move):
    after = result(view, move)
    if not left(view, move):
        return not after.foul
    if after.debt or (move.kind is not Kind.DISCARD and not wins_trick(view, move)):
        return False
    table = after.view(None)
    while table.turn != view.seat:
        table = passed(table)
    mine = table._replace(seat=view.seat, hand=tuple(left(view, move)))
    return any(runs_out(mine, each) for each in legal_moves(mine))


def wins_duel(match, seat, move):
    prize = match.places.index(None)

    def solve(game, mover, made):
        game = game.copy()
        game.apply(mover, made)
        if game.places[prize] is not None:
            return game.places[prize] == seat
        turn = game.turn
        idle = next(s for s in range(game.players) if s != turn and s not in game.places)
        for who in (idle, turn):
            if any(solve(game, who, each) == (who == seat) for each in every_move(game.view(who))):
                return who == seat
        return turn != seat

    return solve(match, seat, move)


def leading(view, move):
    """The seat's view if it had the lead on a clear table after `move`."""
    after = result(view, move).after if move != WAIT else view
    clear = {"top": None, "owner": None, "streak": 0, "lock": "", "jacks": False, "bound": None}
    clear |= {"lower": False, "spent": ()}
    clear |= {"waiting": (), "passed": frozenset(), "opening": False, "debt": None}
    return after._replace(turn=view.seat, phase=Phase.PLAY, later_debts=(), pending=None, **clear)


def can_finish(view, move):
    lead = leading(view, move)
    for each in legal_moves(lead):
        counts = [len(each.cards) if s == view.seat else n for s, n in enumerate(lead.counts)]
        if not outcome(lead._replace(hand=each.cards, counts=tuple(counts)), each).foul:
            return True
    return False


def holds(view, move, cards):
    return not Counter(cards) - Counter(left(view, move))


def is_true(match, view, move, advice):
    """Whether what `advice` says of its own move is true of `move`."""
    after, seat = result(view, move), view.seat
    strength = strengths(view.rules, view.reversed)
    match advice.why:
        case Why.AVOIDS_FOUL:
            return not (after and after.foul)
        case Why.GOES_OUT:
            owes_the_rest = after and after.debt and after.debt.count >= after.counts[seat]
            return bool(after) and (after.places[advice.count] == seat or bool(owes_the_rest))
        case Why.AVOIDS_FOUL_ENDING:
            return can_finish(view, move)
        case Why.RUNS_OUT:
            return runs_out(view, move)
        case Why.WINS_DUEL:
            return wins_duel(match, seat, move)
        case Why.SKIPS | Why.SKIPS_SHORT_HAND:
            return advice.seat in after.to_skip and view.counts[advice.seat] == advice.count
        case Why.KEEPS_RIVAL_IN:
            return not lets_out(view, move, advice.seat)
        case Why.KEEPS_SET:
            rank = advice.cards[0].rank
            return ranks(left(view, move))[rank] in (0, ranks(view.hand)[rank])
        case Why.KEEPS_RUN:
            assert read(advice.cards, view.rules).is_run
            if view.rules.run_suits == "any":
                return ranks(advice.cards) <= ranks(left(view, move))
            return holds(view, move, advice.cards)
        case Why.KEEPS_CARDS | Why.KEEPS_STRONGER | Why.SAVES_CARDS:
            rank_counts = ranks(left(view, advice.move))
            as_many = all(
                ranks(left(view, move))[c.rank] >= rank_counts[c.rank] for c in advice.cards
            )
            spent = Counter(move.cards) - Counter(advice.move.cards)
            return (
                holds(view, move, advice.cards) and as_many and not set(advice.cards) & set(spent)
            )
        case Why.KEEPS_WINNER:
            kept = holds(view, move, advice.cards)
            return kept and wins_trick(leading(view, move), Move(Kind.PLAY, advice.cards))
        case Why.DISCARDS:
            return move.kind is Kind.DISCARD
        case Why.PLAYS_THEM:
            return move.kind is Kind.PLAY
        case Why.COUNTS_AS:
            return after.play == advice.combo
        case Why.REVOLTS:
            events = after.events if after else ()
            return any(isinstance(each, Reversed) and each.by_revolution for each in events)
        case Why.CLEARS | Why.STANDS | Why.STANDS_UNDER_LOCK | Why.STANDS_AFTER_PASSES:
            return wins_trick(view, move)
        case Why.SHEDS_MORE:
            return bool(after and after.play and after.debt) and after.debt.count == advice.count
        case Why.SHEDS_WEAKEST:
            plain = [card for card in view.hand if str(card) != view.rules.supreme]
            weakest = min(ranks(plain), key=strength.__getitem__)
            return weakest not in ranks(left(view, move)) and advice.reversed == view.reversed
        case Why.LEAVES:
            return len(ranks(left(view, move))) == advice.count
        case Why.SHEDS_CARDS:
            return len(move.cards) >= advice.count
        case Why.HARDER_TO_BEAT:
            above = [
                card for card in view.unseen if strength[card.rank] > strength[after.play.rank]
            ]
            return len(above) == advice.count
    raise AssertionError(f"{advice.why} has no check")


def check_the_rest(view, advice):
    """What the reason says of the other move."""
    other, strength = advice.against, strengths(view.rules, view.reversed)
    if advice.why is Why.LEAVES:
        assert len(ranks(left(view, other))) == advice.its_count > advice.count
    if advice.why is Why.KEEPS_WINNER:
        assert len(ranks(left(view, other))) == advice.its_count
    if advice.why is Why.SAVES_CARDS:
        assert not wins_trick(view, other)
    if advice.why is Why.KEEPS_STRONGER:
        assert all(
            strength[a.rank] < strength[b.rank] for a in advice.move.cards for b in other.cards
        )
    if advice.why is Why.HARDER_TO_BEAT or (advice.why is Why.SAVES_CARDS and advice.its_count):
        rank = outcome(view, other).play.rank
        assert sum(strength[card.rank] > strength[rank] for card in view.unseen) == advice.its_count
    if advice.why in (Why.STANDS, Why.STANDS_AFTER_PASSES, Why.STANDS_UNDER_LOCK):
        assert advice.lock == outcome(view, advice.move).lock  # A lock is always named.


def contrasts_in(seed):
    rng = Random(seed)
    match = random_match(rng, min_players=3, max_players=4, leftovers="shown", must_play=False)
    match.deal(small_hands(rng, match, 5))
    while match.phase is Phase.PLAY:
        for seat in range(match.players):
            view = match.view(seat)
            moves = legal_moves(view) + [WAIT] * (seat != view.turn)
            for _ in range(2 * (len(moves) > 1)):
                move, other, *more = rng.sample(moves, min(3, len(moves)))
                yield match, view, (advice := contrast(view, move, other))
                if more and (again := also_against(view, advice, more[0])):
                    yield match, view, again
        match.apply(*random_move(rng, match))


def check(seed):
    given = set()
    for match, view, advice in contrasts_in(seed):
        where = (seed, view.hand, str(advice.move), str(advice.against), advice.why)
        assert is_true(match, view, advice.move, advice), where
        assert not is_true(match, view, advice.against, advice), where
        check_the_rest(view, advice)
        assert "{" not in reason(advice, "ABCD", Pack.USUAL)
        given.add(advice.why)
    return given


@pytest.mark.parametrize(
    ("seeds", "kinds"), [(range(60), 22), pytest.param(range(60, 300), 22, marks=pytest.mark.long)]
)
def test_a_contrast_is_true_of_the_move_and_false_of_the_other(seeds, kinds):
    assert len(set().union(*map(check, seeds))) >= kinds


def hints_in(seed):
    """Hints for any order of the moves, and any odds, so that no network's opinion is needed."""
    rng = Random(seed)
    for match, view, _advice in contrasts_in(seed):
        moves = [*legal_moves(view), *[None] * (view.seat != view.turn)]
        odds = [rng.random() * (seat is None) for seat in view.places]
        losses = [0, *sorted(rng.choice([0.01, 0.04, 0.2, 0.6]) for _ in moves[1:4])]
        leaning = [[each * (1 + loss) ** at for at, each in enumerate(odds)] for loss in losses]
        chances = [tuple(each / sum(its) for each in its) for its in leaning]
        chosen = zip(rng.sample(moves, len(losses)), losses, chances, strict=True)
        appraisals = [Appraisal(m, 0, 0, 0, loss, chances=its) for m, loss, its in chosen]
        yield match, view, hint_from(view, appraisals)


def test_a_hints_reason_is_false_of_every_worse_move_and_its_labels_fit_its_odds():
    counts = Counter()
    for match, view, hint in (each for seed in range(300, 320) for each in hints_in(seed)):
        best, *others = hint.options
        worse = [each for each in others if each.is_worse]
        assert hint.advice.move == best.move and bool(hint.advice.against) == bool(worse)
        for each in worse:
            assert is_true(match, view, best.move, hint.advice)
            assert not is_true(match, view, each.move, hint.advice)
            assert each.beaten_by.against == each.move
        for each in others:
            gap = best.percent - each.percent
            assert gap >= 3 if each.is_worse else 0 <= gap < 3
        counts[len(worse), len(others)] += 1
    assert counts[2, 2] and counts[1, 2] and counts[0, 1], counts


def test_a_hint_gives_the_chance_of_the_place_that_tells_its_moves_apart():
    view = match_of("human hard hard hard", "3C 5D 9H | 4C | 6C | 7C").view(0)
    low, middle, high = legal_moves(view)
    hint = hint_from(
        view,
        [
            Appraisal(low, 0, 0, 0, 0, chances=(0.2, 0.5, 0.2, 0.1)),
            Appraisal(middle, 0, 0, 0, 0.2, chances=(0.2, 0.3, 0.4, 0.1)),
            Appraisal(high, 0, 0, 0, 0.3, chances=(0.3, 0.6, 0.1, 0)),  # worse only for the match
        ],
    )
    shown = [(chance_text(each, hint.place, view), each.is_worse) for each in hint.options]
    assert shown == [("70% for 2nd or better", False), ("50% for 2nd or better", True)]


def test_leading_the_best_pair_is_explained_by_that_pair():
    match = match_of(hands="3C 5C 6D 9H KC KD | 4C AC AD 7H 8H 10S | 4D 2C 2D 7S JS QS")
    advice = contrast(match.view(0), Move.parse("play 3C"), Move.parse("play KC KD"))
    assert (advice.why, advice.cards) == (Why.KEEPS_STRONGER, parse_cards("KC KD"))


def test_a_play_that_throws_the_last_card_away_is_said_to_go_out():
    match = Match(Rules.preset("basic", min_players=3, powers="any lead: drop"), 3)
    match.deal(["JC 2D 2S", "4C 5C 6C", "7C 8C 9C"])
    advice = contrast(match.view(0), Move.parse("play 2D 2S"), Move.parse("play JC"))
    assert advice.why is Why.GOES_OUT
