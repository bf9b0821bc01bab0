"""Show me's lines are legal, come from one view alone, and are proofs only where they say so."""

from collections import Counter
from random import Random

import pytest

from presi_desktop.coach.lines import Basis, Line, Point, place_in
from presi_desktop.coach.playing_out import highlighted, lines_for
from presi_desktop.coach.reasons import WAIT
from presi_desktop.rules import Move, Phase, legal_moves
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.record import parse_line
from tests.coach.test_contrasts import runs_out, wins_duel
from tests.random_play import random_match, random_move, small_hands
from tests.table.guests import match_of


def view_of(hands, *moves, **options):
    match = match_of(" ".join(["human"] + ["hard"] * hands.count("|")), hands, **options)
    for line in moves:
        match.apply(*parse_line(line))
    return match.view(0)


def choices_in(seed):
    """Two moves of a seat, in the exchange, on turn and out of turn, under random rules."""
    rng = Random(seed)
    match = random_match(rng, min_players=3, max_players=4, leftovers="shown", must_play=False)
    for _round in range(2):
        if match.phase is not Phase.DEAL:
            return
        match.deal(small_hands(rng, match, 4))
        while match.phase in (Phase.PLAY, Phase.EXCHANGE):
            view = match.view(rng.choice([match.turn, rng.randrange(match.players)]))
            moves = legal_moves(view) + [WAIT] * (view.seat != view.turn)
            if len(moves) > 1 and not view.asking and rng.random() < 0.3:
                yield match, view, rng.sample(moves, 2)
            match.apply(*random_move(rng, match))


def check(seed):
    for match, view, moves in choices_in(seed):
        lines = lines_for(view, *moves)
        assert [line.choice for line in lines] == moves
        assert lines[0].hands == lines[1].hands
        for line in lines:
            assert line.hands[view.seat] == view.hand
            assert tuple(map(len, line.hands)) == view.counts
            assert not Counter(sum(line.hands, ())) - Counter(view.hand + view.unseen)
            *before, last = line.positions()
            assert before[0][view.seat] == view
            for views, (seat, move) in zip(before, line.moves, strict=True):
                assert refusal(views[seat], move) is None, (seed, str(move))
            won = place_in(last[view.seat]) == view.places.index(None)
            if line.basis is Basis.PROOF:
                assert won
                assert runs_out(view, line.choice) or wins_duel(match, view.seat, line.choice)
            if line.basis is Basis.REFUTATION:
                assert not won and not wins_duel(match, view.seat, line.choice)
            if not line.is_guessed:
                assert list(line.hands) == [match.view(s).hand for s in range(match.players)]
            yield line.basis
            yield from (each.point for each in line.highlights)


@pytest.mark.parametrize("seeds", [range(16), pytest.param(range(16, 160), marks=pytest.mark.long)])
def test_a_line_is_legal_and_fits_the_view_and_its_basis_is_true(seeds):
    assert {each for seed in seeds for each in check(seed)} >= {*Basis, Point.USES_KEPT_CARDS}


def test_the_lines_are_the_same_however_the_hidden_cards_lie():
    moves = Move.parse("play 5C 5D"), Move.parse("play 5C")
    one, other = (
        lines_for(view_of(f"5C 5D 9H KS | {rest}"), *moves)
        for rest in ("4C 6D QS | 7C 7D AH | 8C JD JH", "AH JD JH | 4C 7D 8C | 6D 7C QS")
    )
    assert one == other
    assert all(line.is_guessed and line.basis is Basis.TYPICAL for line in one)


def test_a_proof_is_set_against_the_move_that_lets_a_rival_out():
    view = view_of("4C AS | 9D | 10H")
    sure, risky = lines_for(view, Move.parse("play AS"), Move.parse("play 4C"))
    assert (sure.basis, risky.basis) == (Basis.PROOF, Basis.TYPICAL)
    assert [each.point for each in sure.highlights] == [Point.WINS_THE_TRICK]
    assert risky.highlights[0][:3] == (2, Point.LETS_OUT, 1)


def test_a_line_from_moves_alone_gives_each_rival_the_cards_that_they_play():
    view = view_of("4C AS | 9D 5C | 10H 6C")
    moves = [(0, Move.parse("play 4C")), (1, Move.parse("play 10H"))]
    line = Line.of(view, moves, Basis.REFUTATION)
    assert moves[1][1].cards[0] in line.hands[1]
    assert sorted(line.hands[1] + line.hands[2]) == sorted(view.unseen)
    assert list(line.positions())[-1][0].counts == (1, 1, 2)


def test_the_remarks_show_kept_cards_following_where_weaker_ones_cost_a_lead():
    view = view_of("3C 9D KS AS | 5C 4H | 6D 7H")

    def line(*moves):
        return Line.of(view, list(map(parse_line, moves)), Basis.TYPICAL)

    better, worse = highlighted(
        [
            line("0 play 3C", "1 play 5C", "2 pass", "0 play 9D"),
            line("0 play 9D", "1 pass", "2 pass", "0 play 3C"),
        ]
    )
    assert [each[:2] for each in better.highlights] == [(4, Point.USES_KEPT_CARDS)]
    assert [each[:2] for each in worse.highlights] == [(4, Point.SPENDS_A_LEAD)]
