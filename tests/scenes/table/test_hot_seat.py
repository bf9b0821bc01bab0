"""Several people at one screen."""

from random import Random

import pygame
import pytest

from presi_desktop.rules import Move, parse_cards
from presi_desktop.rules.events import Discarded, Played
from presi_desktop.scenes.house_rules.how_to_play import HowToPlay
from presi_desktop.scenes.toolkit.ui.widgets import Look
from tests.scenes.player import match_of, watch_faces


def lifted(player, hands, roles="human human human", speed="instant", **options):
    match = player.sit(match_of(roles, hands, **options), speed)
    lift(player)
    return match


def lift(player):
    player.wait_for(lambda: "lift" in player.controls)
    player.click("lift")
    player.wait(0.5)


class Onlooker:
    """Checks each frame. Whoever last lifted the curtain is at the screen, until they have moved,
    a dialog has opened, they have hidden their cards or the window has lost the focus.
    """

    def __init__(self, player, monkeypatch):
        self.player, self.session = player, player.session
        self.at_screen, self.borrowing, self.private_frames = None, False, 0
        self._faces, self._draw = watch_faces(monkeypatch), player.stack.draw
        monkeypatch.setattr(player.stack, "draw", self._checked_draw)

    def lift(self):
        self.player.pause()
        at = self.player.controls["lift"].rect.center
        names = self.player.table.stage.names
        label = self.player.controls["lift"].label
        self.at_screen = next(seat for seat, name in enumerate(names) if f" {name}:" in label)
        self.borrowing = self.at_screen != self.session.view(None).turn
        self.player.click_at(at)

    def leave(self):
        self.at_screen = None

    def _checked_draw(self, moving=False):
        self._faces.clear()
        self.player.stack.repaint()
        self._draw()
        table, seat = self.session.view(None), self.at_screen
        if seat is not None and table.turn != seat and not self.borrowing:
            others_play_on = any(table.counts[each] for each in self.session.humans if each != seat)
            self.at_screen = None if others_play_on or table.turn is None else seat
        if self.player.scene is not self.player.table:
            self.at_screen = None
        view = self.session.view(self.at_screen)
        public = {c for e in view.log if isinstance(e, Played) for c in e.combo.cards}
        public |= {c for e in view.log if isinstance(e, Discarded) for c in e.cards}
        own = {*view.hand, *(card for transfer in view.transfers for card in transfer.cards)}
        if not isinstance(self.player.scene, HowToPlay):  # which has pictures of cards
            assert set(self._faces) - {None} <= public | own
        else:
            assert self.player.state.view.seat is None
        self.private_frames += bool(set(self._faces) - {None} - public)


def interrupt(player, onlooker, rng):
    """Take one of the other paths that are open. Returns its name."""
    open_now = [
        key for key in ("stay_out", "take_back", "hide", "borrow") if key in player.controls
    ]
    path = rng.choice([*open_now, *open_now, "blind_pass", "menu", "help", "focus", "manage"])
    if path == "blind_pass" and {"lift", "pass"} <= set(player.controls):
        player.press("p")
    elif path == "focus":
        onlooker.leave()
        player.send(pygame.WINDOWFOCUSLOST)
    elif path in ("menu", "help"):
        player.click(path)
        player.press("escape")
    elif path == "manage":
        player.click("menu")
        player.click("manage")
        guests = player.scene.guests
        guests.set_role(guests.all[2], "easy" if guests.all[2].who.is_human else "human")
        guests.all[2].name = "Visitor"
        player.click("done")
    elif path == "borrow":
        player.click(path)
        player.click(rng.choice([key for key in player.controls if key.startswith("seat")]))
        player.wait_for(lambda: "lift" in player.controls or player.state.sharing.borrower is None)
        if "never_mind" in player.controls:
            onlooker.lift()
            player.wait(0.5)
            onlooker.borrowing = False
            player.game.lend_screen(None)
    elif path == "hide":
        player.press("v")
        onlooker.leave()
    elif path != "blind_pass":
        player.click(path)
    player.wait()
    return path


@pytest.mark.parametrize(
    ("preset", "speed", "style"),
    [
        pytest.param("el_presi", "fast", {}, marks=pytest.mark.long),
        pytest.param("classic", "instant", {"turn_table": True}, marks=pytest.mark.long),
        ("daifugo_local", "instant", {"pass_for_friends": True, "tracker": True}),
    ],
)
def test_no_frame_shows_a_card_to_the_wrong_person(player, monkeypatch, preset, speed, style):
    player.services.prefer(**style)
    short_first_round = "3D 9C | 4C 10D | 5C 6D | 6C QD"  # The second has an exchange.
    player.sit(
        match_of("human human normal human", short_first_round, preset=preset, max_rounds=2), speed
    )
    player.press("l")
    onlooker, rng, paths = Onlooker(player, monkeypatch), Random(1), set()
    while onlooker.session.view(None).phase != "over":
        settled = player.scene is player.table and not player.table.stage.busy
        if settled and "borrow" in player.controls and rng.random() < 0.1:
            paths.add(interrupt(player, onlooker, rng))
        elif "lift" in player.controls:
            onlooker.lift()
        else:
            player.act()
    assert onlooker.private_frames > 50
    assert paths >= {"blind_pass", "menu", "help", "focus", "manage", "borrow", "take_back"}


def test_a_double_click_cannot_lift_the_next_curtain(player):
    lifted(player, "4C 5C | 6C 7C | 8C 9C")
    player.press("4", "return")
    for _ in range(5):
        player.wait(0.1)
        for y in range(400, 600, 20):
            player.click_at((480, y))
        player.press("return")
    assert player.state.view.hand == ()


def test_a_held_enter_key_cannot_lift_it_either(player):
    lifted(player, "4C 5C | 6C 7C | 8C 9C")
    player.press("4")
    for _ in range(30):
        player.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        player.wait(0.1)
    assert player.controls["lift"].label == "I am Friend 1: show my cards"


def test_a_slow_second_enter_does_not_lift_it(player):
    lifted(player, "4C 5C | 6C 7C | 8C 9C")
    player.press("4", "return")
    player.wait(1.5)
    player.press("return")
    assert player.state.view.hand == ()
    player.wait(1.5)
    player.press("return")
    assert player.state.view.seat == 1


def test_the_last_person_left_keeps_the_curtain_and_the_log_keeps_who_played(player):
    lifted(player, "4C 5C | 6C 7C | 8C 9C", "human human normal")
    player.press("4", "return", "l")
    for role in ("Easy bot", "Human"):
        player.press("escape")
        player.click("manage")
        player.choose("role0", role)
        player.click("done")
        player.wait(1)
        assert player.state.view.hand == () and player.reads("Friend 0 played a 4.")
    assert player.table.stage.names[0] == "Friend 0"


def test_the_curtain_has_one_thing_to_press_and_names_whoever_would_pass(player):
    lifted(player, "KC 5C | 6C 7C | 8C AH")
    player.press("k", "return")
    player.wait(1)
    lift, *others = player.table.bar_buttons()
    assert (lift.key, lift.look, lift.rect.centerx) == ("lift", Look.PRIMARY, 480)
    assert {each.look for each in others} <= {Look.QUIET, Look.GLASS}
    assert not lift.rect.inflate(60, 0).collidelistall([each.rect for each in others])
    assert [text for text in player.texts() if "pass" in text.lower()] == [
        "Friend 1 passes this turn"
    ]


def test_anybody_may_ask_for_the_screen_and_discard(player):
    match = lifted(player, "4C 5C | 6C 7C | 9C 9D 9H 9S KC")
    player.click("borrow")
    assert {"seat0", "seat1", "seat2"} <= set(player.controls)  # whatever they hold
    assert player.state.view.hand == ()
    player.click("seat2")
    lift(player)
    player.click("aside")
    assert match.hand(2) == list(parse_cards("KC"))
    player.click("pass")
    assert player.state.view.hand == ()
    lift(player)
    assert player.state.view.seat == 0
    player.press("l")
    assert player.reads("Friend 2 looked at their cards out of turn.")


def test_one_press_holds_the_game_for_a_jump_in(player):
    hands = "9C 9D 4C | KC KD 5C | 6C 7C | 9H 9S 8C"
    match = lifted(player, hands, "human normal human human", complete_four=True)
    player.press("9", "return", "s")
    player.wait(20)
    player.click("seat3")
    lift(player)
    player.wait(20)
    player.press("d")
    assert (match.turn, match.pile) == (3, [])


def moves(player):
    return list(player.session._match.record().rounds[-1].moves)


def test_passing_with_cards_picked_takes_a_second_press(player):
    match = match_of(hands="5C 9C | 4C 7C | 8C 9D", opener="lowest")
    for seat, move in ((1, "play 4C"), (2, "pass")):
        match.apply(seat, Move.parse(move))
    player.sit(match, "normal")
    assert player.controls["pass"].rect.right + 30 < player.table.bar_buttons()[1].rect.x
    player.press("5", "p")
    assert match.turn == 0 and player.controls["pass"].label == "Pass?"
    player.press("p")
    assert moves(player)[-1] == "0 pass"


@pytest.mark.parametrize("turn_table", [False, True])
def test_seats_stay_where_they_are_unless_the_table_is_turned(player, turn_table):
    player.services.prefer(turn_table=turn_table)
    lifted(player, "4C 5C KC | 6C 7C | 8C 9C")
    before = player.table.stage.layout.seats
    player.press("4", "return")
    player.wait(1)
    assert {"Friend 0", "Friend 1", "Friend 2"} <= set(player.texts())
    assert player.texts().count("2") >= 3  # everybody's count, with the curtain down
    lift(player)
    assert (player.table.stage.layout.seats != before) is turn_table


def test_the_deal_number_is_secret_until_the_match_ends(player):
    match = player.sit(match_of("human human normal", "4C | 5C | 6C", seed=987654, max_rounds=1))
    shown = set(player.texts())
    player.press("escape")
    shown |= set(player.texts())
    player.click("leave")
    player.open("history")
    assert not any("987654" in text for text in shown | set(player.texts()))
    player.sit(match)
    player.finish_match()
    player.open("history")
    assert player.reads("987654")


def test_the_log_keeps_to_its_newest_line_as_the_curtain_comes_down(player):
    player.resize((1280, 800))
    player.sit(match_of("human human human human"))
    if not player.table.surround.side.showing:
        player.press("l")
    player.play_until(lambda: len(player.state.view.log) > 45 and player.state.view.hand)
    player.press("v")
    player.wait(1)
    log = player.scene.form.scrollers["log"]
    assert log.offset == log.hidden_height > 0


def test_the_two_auto_passes_stand_together(player):
    player.services.prefer(auto_pass=True)
    player.sit(match_of("human human normal"))
    player.press("escape")
    player.click("settings")
    player.choose("tab", "Play")
    assert "auto_pass pass_for_friends" in " ".join(player.controls)
