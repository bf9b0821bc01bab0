"""Big moments, and the bots' faces and lines."""

from itertools import product
from random import Random

import pygame
import pytest

from presi_desktop.bots import make_bot
from presi_desktop.rules import Match, Move, Rules
from presi_desktop.scenes.art.avatars import avatar, bot_portrait
from presi_desktop.scenes.stage.hand import HandLook
from presi_desktop.scenes.stage.layout import Layout
from presi_desktop.scenes.stage.moments import Kind, draw_moment
from presi_desktop.scenes.stage.rivals import Rivals
from presi_desktop.scenes.stage.stage import Stage, Staging
from presi_desktop.scenes.toolkit.core.stack import SMALLEST
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.storage.portraits import Mood
from presi_desktop.table.best_moment import Highlight, best_moment
from presi_desktop.table.reactions import SILENT, Cue, Line, moods
from presi_desktop.text import LANGUAGES
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import match_of
from tests.tour.steps import play_round

EVERYTHING = (
    "3C 9D 9H 9S 9C 2C | 3H 4C 2D 8C 8D 8H 8S | 5C 6C 7D | 4D 2S",
    "0 play 3C; 1 play 3H; 3 play 4D; 0 play 2C; 1 discard 8C 8D 8H 8S; 0 play 9C 9D 9H 9S; 1 pass;"
    "2 pass; 3 pass; 1 play 4C; 2 pass; 3 pass; 1 play 2D; 2 play 7D; 3 pass; 2 play 6C; 3 pass;"
    "2 play 5C",
)


def eventful_round():
    match = match_of(
        "human normal normal normal",
        "5C | 3C | 6C | 7C",
        revolution=True,
        last_two_loses=True,
        tribute=0,
        vice_tribute=0,
        later_lead="opener",
    )
    play_round(match)
    match.deal(EVERYTHING[0].split("|"))
    return match


def watch(player, match, moves):
    """Yields the stage at each frame, as `moves` are animated."""
    staging = Staging(match.view(0), match.seats, player.stack.preferences, SMALLEST, 0, HandLook())
    stage = Stage(player.stack, player.services.sounds.play, staging, live=True)
    for seat, move in moves:
        match.apply(seat, move)
        stage.present(staging._replace(view=match.view(0)))
        while stage.busy:
            stage.update(0.1, 1)
            yield stage


def parsed(lines):
    return [(int(line.split()[0]), Move.parse(line.strip()[2:])) for line in lines.split(";")]


@pytest.mark.parametrize("calm", [False, True])
def test_each_big_moment_has_its_own_picture_and_sound_and_is_still_if_asked(player, calm):
    player.services.prefer(reduced_motion=calm, bot_lines=False)
    sounds, pictures = {}, {}
    for stage in watch(player, eventful_round(), parsed(EVERYTHING[1])):
        if (
            (step := stage.director.step)
            and step.moment
            and stage.elapsed > 0.2
            and not step.flights
        ):
            canvas = Canvas(pygame.Surface((960, 600)), 1, USUAL_TERMS)
            draw_moment(canvas, stage.layout, step.moment, stage.elapsed / step.seconds, calm)
            pictures.setdefault(step.moment, set()).add(hash(canvas.surface.get_buffer().raw))
        if step and step.moment:
            sounds[step.moment.kind] = step.sound
    assert set(sounds) == set(Kind) - {Kind.HOUSE_RULE, Kind.BADGE}
    assert len(set(sounds.values())) == len(sounds)
    assert all((len(frames) == 1) is calm for frames in pictures.values())


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    ("powers", "kind", "banner"),
    [
        ("7: clear", Kind.HOUSE_RULE, "7s: Clears the table"),
        ("7 seat0: clear", Kind.BADGE, "Lucky sevens"),
    ],
)
def test_a_house_rule_and_a_promise_have_their_moments(player, powers, kind, banner, calm):
    match, frames = match_of(hands="3C 7C | 4C 5C | 6C 8C", powers=powers), set()
    for stage in watch(player, match, parsed("0 play 7C")):
        if (step := stage.director.step) and step.moment and step.moment.kind is kind:
            canvas = Canvas(pygame.Surface((960, 600)), 1, USUAL_TERMS)
            draw_moment(canvas, stage.layout, step.moment, stage.elapsed / step.seconds, calm)
            frames.add(hash(canvas.surface.get_buffer().raw))
            assert step.banner == banner
    assert frames and (len(frames) == 1) is calm


def test_a_revolution_changes_the_cloth_while_it_lasts_and_can_be_skipped(player):
    def cloth():
        player.wait(0)
        return player.stack.surface.get_at((300, 330))

    player.sit(match_of(hands="3C 9D 9H 9S 9C 4C | 5C | 6C", revolution=True), "slow")
    green = cloth()
    player.press("9", "return")
    player.click_at((480, 250))
    assert not player.table.stage.busy and cloth().r > 2 * cloth().g
    player.press("u")
    assert cloth() == green


def reactions(player, match, moves):
    seen = [(dict(s.rivals.moods), s.rivals.speaking) for s in watch(player, match, moves)]
    return seen, {line for _moods, line in seen if line}


def test_faces_and_lines_depend_on_public_events_only(player):
    """The first moves of a round are shown twice, with all the cards not yet played redealt."""
    said = set()
    for seed in range(12):
        played = match_of("human normal normal normal", seed=seed)
        played.deal()
        moves = []
        while len(moves) < 30 and played.turn is not None:
            moves.append((played.turn, make_bot("normal").choose(played.view(played.turn))))
            played.apply(*moves[-1])
        hidden = [card for seat in range(4) for card in played.hand(seat) if str(card) != "3C"]
        Random(seed).shuffle(hidden)
        hands = [[c for who, move in moves if who == seat for c in move.cards] for seat in range(4)]
        for seat, hand in enumerate(hands):
            hand += [card if str(card) == "3C" else hidden.pop() for card in played.hand(seat)]
        other = Match(Rules(), 4, seed + 99, played.seats)
        other.deal(hands)
        seen, lines = reactions(player, played.until(1, 0), moves)
        assert reactions(player, other, moves)[0] == seen
        assert other.view(1).hand != played.view(1).hand and any(faces for faces, _line in seen)
        said |= lines
    assert 4 <= len(said) <= 30 and all(line.seat for line in said)
    player.services.prefer(bot_lines=False)
    assert not reactions(player, played.until(1, 0), moves)[1]


@pytest.mark.parametrize(
    ("moves", "faces"),
    [
        ("3C, 5C", {}),
        ("3C, 5C, pass, 9C", {1: Mood.SAD}),
        ("3C, KC, AD", {1: Mood.SAD}),
        ("3C, 5C, 8C 8D 8H 8S", {0: Mood.WORRIED, 1: Mood.WORRIED, 2: Mood.SMUG}),
    ],
)
def test_faces_show_a_beaten_hope_and_a_rivals_last_card(moves, faces):
    match = match_of(hands="3C 4D 4H 9C | 5C 6C 6D KC | 8C 8D 8H 8S AD")
    for cards in moves.split(", "):
        verb = "" if cards == "pass" else "discard " if " " in cards else "play "
        match.apply(match.turn, Move.parse(verb + cards))
    assert moods(match.view(None).log) == faces


@pytest.mark.parametrize("still", [False, True])
def test_whoever_is_on_turn_blinks_once_and_then_needs_no_frames(still):
    rivals, faces, frames = Rivals((), ()), set(), 0
    for _frame in range(600):
        frames += rivals.update(1 / 60, 1, still)
        faces.add(rivals.mood_of(1, on_turn=True))
    assert (frames, faces) == (
        (0, {Mood.THINKING}) if still else (2, {Mood.THINKING, Mood.BLINKING})
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_line_has_room_at_every_seat(player, code):
    player.services.prefer(language=code)
    canvas, rivals = Canvas(player.stack.surface, 1, USUAL_TERMS), Rivals((), ())
    for players, covered in product(range(3, 11), (0, 258)):
        layout = Layout(*SMALLEST, players, 0, covered=covered)
        for seat, cue, pick in product(layout.seated, set(Cue) - set(SILENT), range(4)):
            rivals.speaking = Line(0, seat, cue, pick)
            bubble = rivals.bubble(canvas, layout)
            if bubble or not covered:  # Beside the log, a long line may go unsaid.
                assert bubble.rect == layout.plate(seat) or layout.is_free(bubble.rect)


@pytest.mark.parametrize("number", [0, 1, 11, 20])
def test_every_mood_looks_different(number):
    faces = {pygame.image.tobytes(avatar(bot_portrait(number), 56, mood), "RGBA") for mood in Mood}
    assert len(faces) == len(Mood)


@pytest.mark.parametrize(("hands", "won"), [("3C | 4C | 5C", True), ("4C 6D | 3C | 5C", False)])
def test_only_a_win_is_celebrated(player, monkeypatch, hands, won):
    heard = []
    monkeypatch.setattr(player.services.sounds, "play", lambda name, pan=0: heard.append(name))
    player.sit(match_of(hands=hands, max_rounds=1))
    player.finish_match()
    assert (player.scene.celebrating, "win" in heard, "lose" in heard) == (won, won, not won)
    assert player.reads("You win!" if won else "You finished")
    assert player.reads("Points") and "review" in player.controls
    if won:
        player.click("moment")
        assert player.scene.playing


def test_the_best_moment_is_one_that_happened():
    match = eventful_round()
    for seat, move in parsed(EVERYTHING[1]):
        match.apply(seat, move)
    assert best_moment(match, 0)[:4] == (Highlight.COMEBACK, 0, 2, 5)
    assert best_moment(match, 1)[:3] == (Highlight.PRESIDENT, 0, 1)


def test_a_bot_shows_its_style(player):
    player.sit(match_of(hands="3C 4C | 5C | 6C"))
    assert not player.reads("Loves a skip")
    player.click_at(player.table.stage.layout.seats[1])
    assert player.reads("Normal bot · Loves a skip")
