"""Setting up a table of friends."""

from presi_desktop.text import _
from tests.tour.steps import visit


def friends(player):
    player.click("friends")
    yield "friends_empty"
    for letter in "BC":
        player.type(f"Friend {letter}")
        player.press("return")
    player.click("open_hands")
    player.change("length")
    yield "friends"
    yield from visit(player, "role2")
    for _seat in range(6):
        player.click("add_bot")
    for key in ("every_place", "early_decrees", "name4"):
        player.click(key)
    yield "friends_ten"
    for key in ("every_place", "early_decrees", *["close4"] * 6):
        player.click(key)
    player.click("portrait0")
    for part in ("choice2", "part:hair", "part:hat_colour"):
        player.click(part)
        yield "portrait"
    player.press("escape")
    player.choose("party", _("Forfeits"))
    player.click("party_settings")
    yield from visit(player, "forfeits")
    player.press("escape")
    player.click("start")
    yield "tonight"
    player.press("escape")
    player.choose("set", _("Local Daifugo"))
    player.click("start")
    yield "tonight_crowded"
    player.services.settings.choose_rules("el_presi")
