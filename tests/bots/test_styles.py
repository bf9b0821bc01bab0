from functools import cache
from itertools import combinations
from random import Random

import pytest

from presi_desktop.bots import BASELINES, LEVELS, Style, make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.levels import RATERS
from presi_desktop.bots.roster import seating, style_of
from presi_desktop.bots.strategies.rng import DecisionRng
from presi_desktop.bots.styles import Rating, lean, likes, may_lean
from presi_desktop.bots.turns import bot_seed
from presi_desktop.rules import Match, Move, Phase, Rules, legal_moves
from presi_desktop.text import set_language
from presi_desktop.text.styles import style_help
from tests.bots.positions import position, shorten_searches
from tests.random_play import random_match
from tests.table.guests import sit


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    shorten_searches(monkeypatch)


def leaned(style, view, scores, tolerance):
    """The first of `scores` is the level's own choice."""
    scored = [(score, Move.parse(move)) for move, score in scores.items()]
    return str(lean(style, view, Rating(scored[0][1], scored, {style: tolerance})))


@cache
def turns():
    """Every turn with a choice in eight rounds of El Presi."""
    views = []
    for seed in range(8):
        match = Match(Rules(), 4, seed)
        match.deal()
        while match.turn is not None:
            views.append(match.view(match.turn))
            match.apply(match.turn, make_bot("hard").choose(views[-1]))
    return [view for view in views if may_lean(view, legal_moves(view))]


@pytest.mark.parametrize(
    ("style", "own", "liked"),
    [
        (Style.HOARDER, "play AC", "play KC"),
        (Style.SPENDER, "play 9C", "play AC"),
        (Style.TRICKSTER, "play 9C", "play 3D"),
        (Style.PATIENT, "play 9C", "pass"),
    ],
)
def test_a_style_follows_in_character_only_within_its_tolerance(style, own, liked):
    view = position(["3C 4C 5C", "3D 9C 9D KC AC", "6C 8D JD 2D AH"], "play 3C").view(1)
    assert leaned(style, view, {own: 5, liked: 4}, 1) == liked
    assert leaned(style, view, {own: 5, liked: 4}, 0.9) == own
    assert leaned(style, view, {liked: 5, own: 5}, 1) == liked


def test_a_style_leads_the_best_of_the_moves_that_it_likes():
    view = position(
        ["4C 4D 6C 6D 9C", "KC KD 5D", "AC AD 5H"], preset="daifugo", opener="first_seat"
    ).view(0)
    assert leaned(Style.BIG_SETS, view, {"play 9C": 3, "play 6C 6D": 1, "play 4C 4D": 2}, 5) == (
        "play 4C 4D"
    )
    assert (
        leaned(Style.SINGLES, view, {"play 4C 4D": 3, "play 4C": 1, "play 9C": 2}, 5) == "play 9C"
    )


def test_an_effect_is_whatever_the_rules_make_of_a_play():
    def is_trick(**options):
        view = position(["3C 4C", "8C 9C", "6C JD"], "play 3C", **options).view(1)
        return likes(Style.TRICKSTER, view, Move.parse("play 8C"))

    assert not is_trick()
    assert is_trick(eight_clears=True)
    assert is_trick(suit_lock=True)


@pytest.mark.parametrize(("last", "expected"), [("4D", "play 2C"), ("4D 5D", "pass")])
def test_no_style_gives_up_a_proved_ending(last, expected):
    view = position(["3C 9C 9D", f"2C {last}", "6C JD KD"], "play 3C").view(1)
    assert leaned(Style.PATIENT, view, {"play 2C": 1, "pass": 1}, 9) == expected


@pytest.mark.parametrize("level", [*LEVELS[:-1], pytest.param("expert", marks=pytest.mark.long)])
def test_the_styles_of_a_level_show_and_differ(level):
    views, plain = turns(), make_bot(level, 1)
    ratings = [RATERS[level](view, legal_moves(view), DecisionRng(1, view)) for view in views]
    own = [rating.choice for rating in ratings]
    assert own == [plain.choose(view) for view in views]
    moves = {}
    for style in Style:
        moves[style] = [lean(style, *pair) for pair in zip(views, ratings, strict=True)]
        changed = [(v, m) for v, m, o in zip(views, moves[style], own, strict=True) if m != o]
        assert len(changed) >= 2, style
        for view, move in changed:
            assert likes(style, view, move)
            assert make_bot(level, 1, style).choose(view) == move
    assert all(one != other for one, other in combinations(moves.values(), 2))


@pytest.mark.parametrize("level", BASELINES)
def test_baselines_take_no_style(level):
    plain, styled = make_bot(level), make_bot(level, style=Style.PATIENT)
    assert all(styled.choose(view) == plain.choose(view) for view in turns())


@pytest.mark.parametrize("seed", range(12))
def test_styled_bots_play_legally_under_random_rules(seed):
    match = random_match(Random(seed), target_points=0, max_rounds=2)
    styles = list(Style)
    bots = [make_bot(LEVELS[n % 4], n, styles[(seed + n) % 6]) for n in range(match.players)]
    while match.phase is not Phase.OVER:
        match.deal()
        play_round(match, bots)  # An illegal move raises.


@pytest.mark.parametrize("level", LEVELS)
def test_the_six_regulars_of_a_level_have_six_styles(level):
    assert {style_of(seat.name) for seat in seating([level] * 6)} == set(Style)


def test_a_stranger_has_no_style():
    assert style_of("Otto") is None


def test_a_table_plays_each_seat_in_its_style():
    seats = seating(["normal"] * 4)

    def played(styles):
        match = Match(Rules(), 4, 3, seats=seats)
        match.deal()
        play_round(match, [make_bot("normal", bot_seed(3, n), s) for n, s in enumerate(styles)])
        return match.view(None).log

    match = Match(Rules(), 4, 3, seats=seats)
    sit(match).wait_for(lambda state: not state.in_round)
    assert match.view(None).log == played(style_of(s.name) for s in seats) != played([None] * 4)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_style_has_its_own_words_and_fits_a_name_plate(language):
    set_language(language)
    assert len({*map(style_help, Style)}) == len(Style)
