"""Party mode, as it shows at the table."""

import pytest

from presi_desktop.rules import Move
from presi_desktop.scenes.table.party import PartyNotice
from presi_desktop.storage.settings.settings_file import SettingsFile
from tests.scenes.player import match_of
from tests.scenes.table.test_hot_seat import lifted

HANDS = "3C 2D 4C | 5C 6C | 7C 8C"


@pytest.mark.parametrize(
    ("mode", "words"), [("sips", "A 2! Everyone sips."), ("forfeits", "A 2! Everyone: take a bow!")]
)
def test_a_call_stays_on_the_curtain_and_goes_into_the_log(player, mode, words):
    player.services.prefer(party=mode)
    lifted(player, HANDS, "human human normal")
    player.press("2", "return", "v")
    player.wait(8)
    assert player.reads(words)
    assert player.session.tally == (1, 1)
    player.wait(8)
    assert not player.reads(words)
    player.press("l")
    assert player.reads(words)


def test_a_call_is_large_and_is_counted_on_the_seats_which_stay_put(player):
    player.services.prefer(party="sips")
    player.sit(match_of(hands="3C 2C 4D | 5C 6C | 7C 8C"))
    layout = player.table.stage.layout
    player.press("2", "return")
    player.wait(5)
    assert player.reads("A 2! Everyone sips.") and not player.reads("You lead")
    assert [player.table.stage._look(seat).tally for seat in (0, 1)] == [("cup", 1), None]
    player.click("party")
    assert player.reads("Sips") and player.table.stage.layout == layout


def test_party_mode_is_off_by_default(player):
    lifted(player, HANDS)
    player.press("2", "return")
    player.wait(1)
    assert not player.session.tally
    assert "party" not in player.controls


def test_a_board_meeting_and_the_refill_wait_to_be_acknowledged(player):
    player.services.prefer(party="sips")
    match = match_of("human normal human", "4C | 5C | 6C", later_lead="president")
    for seat in range(2):
        match.apply(seat, Move.parse(f"play {seat + 4}C"))
    match.deal()
    player.sit(match)
    player.click("party")
    assert "call1" not in player.controls  # a bot
    player.click("call2")
    player.wait()
    assert player.reads("Friend 0 calls on Friend 2: sip!")
    player.click("party")
    player.click("meeting")
    assert player.session.tally == (1, 0, 2)
    for words in ("Board meeting!", "Friend 2, refill the glasses!"):
        player.wait(30)
        assert isinstance(player.scene, PartyNotice) and player.reads(words)
        player.press("return")
    player.wait(3)
    player.press("return")  # It is for the curtain, and calls no other meeting.
    assert player.state.view.hand and player.session.tally == (1, 0, 2)


def test_the_tables_own_forfeits_are_called_in_order_from_night_to_night(player):
    player.services.prefer(party="forfeits")
    player.click("settings")
    player.choose("tab", "Party")
    player.click("forfeits")
    for text in ("second", "sing {loudly}"):
        player.type(text)
        player.press("return")
    player.click("delete2")
    assert player.services.settings.forfeits.forfeits[:3] == (
        "sing {loudly}",
        "second",
        "pull a face",
    )
    for words in ("Everyone: sing {loudly}!", "Everyone: second!"):
        lifted(player, HANDS)
        player.press("2", "return")
        player.wait(0.5)
        assert player.reads(words)
        player.stack.go_home()
    player.services.settings.save()
    assert SettingsFile().loaded.forfeits == player.services.settings.forfeits
