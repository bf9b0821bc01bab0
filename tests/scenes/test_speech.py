import re

import pygame
import pytest

from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.career.puzzle_progress import NextPuzzle
from presi_desktop.coach.lessons import COURSE
from presi_desktop.coach.puzzles.collection import shipped
from presi_desktop.rules import legal_moves
from presi_desktop.scenes.audio.voice import Trouble
from presi_desktop.scenes.home import wiring
from presi_desktop.scenes.home.wiring import watch
from presi_desktop.scenes.toolkit.core.narrator import spoken
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.table import new_matches
from tests.scenes.listening import FakeVoice, Listener
from tests.scenes.player import match_of
from tests.tour.walk import tour

HANDS = "3C 5C 5D KH | 4C 9D AS | 6H 7S QD"


@pytest.fixture
def ear(player, monkeypatch):
    listener = Listener(player, monkeypatch)
    listener.first = listener.press("f2")
    return listener


def test_a_rule_is_changed_and_a_match_is_played_by_ear_alone(ear, player, monkeypatch):
    monkeypatch.setattr(new_matches, "fresh_seed", lambda shared: 1)
    player.services.settings.prefer_for_now(speed="instant")
    assert "Speech is on" in ear.first and "Play now" in ear.first
    ear.tab_to("Settings")
    assert "Settings" in ear.press("return")
    assert "a pair only goes on a pair" in ear.tab_to("Bigger sets win")
    ear.tab_to("More rules")
    ear.press("return")
    ear.tab_to("Search")
    player.type("rounds")
    assert "text field" in ear.tab_to("Most rounds, empty")
    player.type("2")
    assert ear.wait().startswith("2")
    ear.press("escape")
    ear.press("escape")
    assert "El Presi, our way" in ear.tab_to("Play now")
    text, rounds = ear.press("return"), 0
    for _step in range(2000):
        if re.search("The match is over", text):
            break
        if re.search("You finished|You are President!.*1st", text):
            rounds += 1
            ear.wait()
            text = ear.press("return")
        elif re.search("Your lead|Your turn|You can't", text):
            can_play = ear.press("w").startswith("Play")
            assert not can_play or ear.press("right").startswith("Play")
            text = ear.press("return" if can_play else "p")
        else:
            text = ear.wait()
    assert rounds == 2 and "Rematch, button" in text


def test_keys_ask_about_the_table(ear, player):
    player.sit(match_of(hands=HANDS))
    assert "You hold 4 cards: a 3, two 5s and a king." in ear.wait()
    assert ear.press("w") == "Play a 3; Play a 5; Play two 5s; Play a king"
    assert ear.press("e") == "No trick has been won yet."
    assert ear.press("n") == "Friend 0: 4 cards. Carmen: 3 cards. Hugo: 3 cards."
    assert ear.press("g").endswith("Hugo: 0 points. First to 11 points.")
    assert ear.press("right", mod=pygame.KMOD_SHIFT) == "A 3 (clubs), not picked, can be played"
    assert ear.press("space") == "A 3 (clubs), picked, can be played | Play a 3"
    ear.voice.speaking = True
    assert ear.press("return") == "You played a 3."
    assert ear.wait(2) == ""  # The bots wait for the speech.
    assert ear.press("i") == "You played a 3. It is Carmen's turn."
    ear.voice.speaking = False
    assert re.match(r"Carmen \w+.* \| Hugo \w+.* \| You", ear.wait(3))


def test_what_is_spoken_does_not_depend_on_the_hidden_cards(ear, player):
    def all_that_can_be_asked(hands):
        player.services.prefer(tracker=True)
        player.sit(match_of(hands=hands))
        return ear.wait() + "".join(ear.press(key) for key in (*"miwnge", "f5"))

    other = "3C 5C 5D KH | 6H AS QD | 4C 9D 7S"
    assert all_that_can_be_asked(HANDS) == all_that_can_be_asked(other)


def test_a_shared_screen_warns_before_it_reads_a_hand(ear, player):
    player.sit(match_of("human human normal", HANDS))
    behind_the_curtain = ear.wait(2) + "".join(ear.press(key) for key in (*"miw", "f5"))
    assert "Friend 0, put headphones on" in behind_the_curtain and "king" not in behind_the_curtain
    ear.wait(3)
    assert "two 5s and a king" in ear.press("return") + ear.wait(2)


def test_at_a_shared_screen_enter_shows_the_cards_whatever_the_last_focus(ear, player):
    player.sit(match_of("human human human", HANDS))
    ear.wait(3)
    assert ear.press("m") == "Your cards are hidden."
    ear.press("return"), ear.wait(2), ear.press("3"), ear.press("return"), ear.wait(3)
    player.scene.form.focus = "pass"
    player.game.lend_screen(2), ear.wait(3)
    player.scene.form.focus = "pass"
    player.game.lend_screen(None), ear.wait(3)
    assert "a 4, a 9 and an ace" in ear.press("return") + ear.wait(2)
    ear.press("v"), ear.wait(3)
    assert "a 4, a 9 and an ace" in ear.press("return") + ear.wait(2)


def test_a_key_that_does_nothing_or_changes_only_the_screen_says_so(ear, player):
    player.sit(match_of(hands=HANDS))
    ear.wait()
    assert ear.press("9") == "You have none of those."
    assert ear.press("u") == "There is nothing to take back."
    assert ear.press("return").startswith("Your lead")
    assert ear.press("c").startswith("Not seen: ")
    assert ear.press("z").startswith("You hold 4 cards")
    assert "The log is open" in ear.press("l")
    assert "Round 1 was dealt." in ear.press("f5")


def test_suits_are_spoken_where_they_matter(ear, player):
    player.sit(match_of(hands=HANDS, suit_lock=True))
    ear.wait()
    assert ear.press("5").startswith("Play two 5s (clubs and diamonds)")
    assert "You played two 5s (clubs and diamonds)." in ear.press("return")


def test_a_pick_that_is_refused_is_named_and_an_undo_is_confirmed(ear, player):
    player.sit(match_of(hands=HANDS))
    ear.wait()
    ear.press("right", mod=pygame.KMOD_SHIFT), ear.press("space")
    ear.press("right", mod=pygame.KMOD_SHIFT)
    assert "A 3 and a 5: " in ear.press("space")
    ear.press("escape"), ear.press("3"), ear.press("return"), ear.wait(3)
    assert ear.press("u").startswith("The move is taken back. | ")


def test_the_run_key_finds_a_run_with_a_wild_card_or_says_that_there_is_none(ear, player):
    player.sit(match_of(hands="3D 4D JK KH | 4C 9D AS | 6H 7S QD", preset="daifugo"))
    ear.wait()
    assert ear.press("r").startswith("Play 3–5 (wild joker)")
    player.sit(match_of(hands=HANDS))
    ear.wait()
    assert ear.press("r") == "You have no run to pick."


def test_giving_two_cards_back_is_explained(ear, player):
    match = match_of(hands="4C | 5C | 6C", returns="choice")
    play_round(match, [make_bot("greedy")] * 3)
    match.deal(HANDS.split("|"))
    player.sit(match)
    heard = ear.wait(3)
    assert heard.count("You hold") == 1 and "Space picks one" in heard
    assert ear.press("i") == "Cards are being exchanged. It is your turn."
    assert ear.press("right") == "A 3 (clubs), not picked"


def test_a_lesson_begins_with_its_title_and_repeats_a_correction(ear, player):
    ear.tab_to("Learn to play")
    heard = ear.press("return") + ear.wait(8)
    assert heard.startswith("Follow or pass, Lesson 1 of")
    assert "Pick your 9" in heard and "Your coach" not in heard and "Weakest" not in heard
    assert "From the weakest to the strongest: 3s, 4s" in ear.press("f5")
    for _try in range(2):
        assert "You may always pass" in ear.press("p")


def test_a_run_is_begun_and_a_table_chosen_by_ear(ear, player):
    ear.tab_to("Career")
    assert "Nine of these" in ear.press("return")
    ear.tab_to("The kitchen")
    assert "Win at this table" in ear.press("return")
    ear.tab_to("Run for President")
    assert "Table 1 of 9" in ear.press("return")
    player.wait(0.5)
    ear.tab_to("The kitchen")
    heard = ear.press("return")
    assert "First meeting" in heard and "1st +10" in heard


def test_historys_buttons_name_their_match_and_the_menu_keeps_its_place(ear, player):
    player.sit(match_of(hands=HANDS))
    ear.wait(), ear.press("3"), ear.press("return")
    player.stack.go_home()
    ear.wait(), ear.tab_to("More"), ear.press("return")
    ear.tab_to("History"), ear.press("return")
    assert ear.tab_to("Delete").endswith(": Unfinished, in round 1")
    assert "Unfinished, in round 1" in ear.press("return")
    ear.press("escape")
    assert ear.press("escape").endswith("History, button")


def test_a_replay_names_its_keys_and_goes_to_its_ends(ear, player):
    match = match_of(hands=HANDS)
    play_round(match, [make_bot("greedy")] * 3)
    watch(player.services, match)
    viewer = player.scene
    assert "Home and End" in ear.wait()
    ear.press("end")
    assert viewer.move == len(match.record().rounds[0].moves)
    ear.press("home")
    assert viewer.move == 0


def test_the_coach_is_heard_at_a_mistake_and_at_her_verdict(ear, player):
    match = match_of(hands="3C AC AD | KC | QC 4D")
    play_round(match, [make_bot("greedy")] * 3)
    watch(player.services, match)
    player.scene.open_review()
    heard = ear.wait()
    assert "A mistake | You chose: Play a 3 | There was a better" in heard and "stop" not in heard
    heard = ear.press("return")
    assert "A mistake | You chose: Play a 3 | Better: Play" in heard and "Nobody can stop" in heard
    assert ear.press("right").count("Friend 0") <= 1
    assert "I found 1 mistake." in ear.press("end")


def test_a_retry_and_show_me_are_heard(ear, player):
    player.sit(match_of(hands="3C AC AD | KC | QC 4D"))
    player.press("3", "return")
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    ear.wait()
    heard = ear.press("return")
    assert "There is a better move" in heard and "Best" not in heard
    heard = ear.press("3", "return") + ear.wait()
    assert "The same move | Your try: Play a 3 | Best: Play" in heard and "Press H" in heard
    assert "The other hands are guessed" in ear.press("h")
    heard = ear.wait(10)
    assert heard.index("You went out 1st") < heard.index("That works however the cards lie")


def test_each_friend_and_bot_is_confirmed_as_they_sit_down(ear, player):
    player.click("friends")
    player.type("Ana")
    assert "Name in seat 2" in ear.press("return")
    ear.tab_to("Add a bot")
    assert "Name in seat 5: Amara" in ear.press("return")


def test_a_button_that_is_only_suggested_is_not_called_chosen(ear):
    assert ear.tab_to("Learn to play") == "Learn to play, button"


def test_a_puzzles_verdict_and_its_reason_are_spoken_once(ear, player):
    puzzle = shipped()[1]
    wiring.puzzles(player.services, lambda _progress: NextPuzzle(puzzle))
    assert "Empty your hand before" in ear.wait(3)
    player.make(
        next(move for move in legal_moves(player.scene.state.view) if move != puzzle.solution)
    )
    text = ear.wait(15)
    assert text.count("They can beat that") == 1 and text.count("The right move") == 1


def test_the_turn_is_announced_though_cards_were_picked_ahead(ear, player):
    player.sit(match_of(hands=HANDS), speed="normal")
    ear.wait(3)
    ear.press("3", "return")
    assert "your turn" not in ear.press("k")
    assert player.picked and ear.wait(10).count("It is your turn.") == 1


def test_a_finished_lesson_says_so(ear, player):
    player.services.settings.remember_lesson(COURSE[0].key)
    wiring.lessons(player.services)
    assert ear.tab_to("Follow or pass") == "Follow or pass, button, Lesson done"


def test_statistics_say_what_each_figure_is(ear, player):
    player.sit(match_of(hands="3C | 4C 9D | 6H 7S", max_rounds=1))
    player.finish_match()
    player.stack.go_home()
    player.open("statistics")
    heard = ear.press("f5")
    assert "Matches won: 1 of 1" in heard
    assert "Normal bot: You were ahead 2 times out of 2" in heard


def test_the_partys_tally_can_be_spoken(ear, player):
    player.services.prefer(party=PREFERENCES["party"].values[-1])
    match = match_of("human human human")
    match.deal()
    play_round(match, [make_bot("greedy")] * 3)
    match.deal()
    player.sit(match)
    player.click("party")
    assert ear.tab_to("Call, button")


def test_tab_reaches_a_bots_description(ear, player):
    player.sit(match_of(hands=HANDS))
    assert ear.tab_to("Hugo") == "Hugo, Normal bot, Likes to lead several cards at once."


def test_a_dimmed_button_says_why_and_lines_can_be_read_one_by_one(ear):
    ear.tab_to("Settings")
    ear.press("return")
    assert ear.press("f4") == "Settings"
    ear.tab_to("Settings, Rules")
    ear.press("right")
    assert ear.tab_to("Auto-pass").startswith("Auto-pass, playing alone, Off, switch, Passes")
    assert ear.tab_to("Reset") == "Reset this tab, button, dimmed, Nothing has been changed."


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (Trouble.NO_VOICE, "no screen reader or voice"),
        (Trouble.NO_LIBRARY, "library is not installed"),
        (Trouble.NO_ANSWER, "isn't answering"),
    ],
)
def test_with_no_voice_the_game_says_why_and_goes_on(ear, player, trouble, words):
    ear.voice.trouble = trouble
    ear.wait()
    assert words in player.stack.notices.waiting[0][0]
    assert not player.services.preferences.speech and not player.stack.speech.busy
    player.stack.notices.waiting.clear()
    player.click("play")
    assert player.table


def test_a_voice_that_worked_is_replaced_once(ear, player):
    player.stack.speech.update(60)
    ear.voice.trouble, ear.voice = Trouble.NO_ANSWER, FakeVoice()
    assert "Play now" in ear.wait() and not player.stack.notices.waiting
    ear.voice.trouble = Trouble.NO_ANSWER
    ear.wait()
    assert not player.services.preferences.speech


def test_a_key_with_no_meaning_stops_the_voice_too(ear):
    ear.voice.stopped = False
    ear.press("left ctrl")
    assert ear.voice.stopped


@pytest.mark.long
def test_every_control_of_every_screen_can_be_spoken(player, monkeypatch):
    """Only the transcript is on here, so that no bot waits."""
    draw, checked = player.stack._draw, set()

    def draw_twice(scene):
        player.stack.spoken = True
        draw(scene)
        controls = scene.form.controls
        for line in scene.form.transcript.lines({k: c.rect for k, c in controls.items()}):
            if control := controls.get(line.control):
                where = type(scene).__name__, control.key
                assert not spoken(control, line.text).startswith("button"), where
                says_why = control.dimmed is None or control.dimmed.reason or control.key == "play"
                assert says_why, where
                checked.add(where)
        player.stack.spoken = False
        return draw(scene)

    for _name in tour(player):
        draw_twice(player.scene)
    assert len(checked) > 400
