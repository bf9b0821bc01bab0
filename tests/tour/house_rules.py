"""The pages of the rules."""

from presi_desktop.rules import PRESETS
from presi_desktop.text.common_rules import COMMON_RULES
from presi_desktop.text.questions import QUESTIONS
from tests.tour.steps import each_value, visit


def house_rules(player):
    player.click("settings")
    yield from each_value(player, "set", "first_page")
    for rule in COMMON_RULES:
        yield from each_value(player, rule.option, rule.option)
    yield "first_page_changed"
    player.click("undo")
    player.click("more")
    for preset in each_value(player, "set", "rules"):
        yield from each_value(player, "tab", f"{preset}_")
    player.click("search")
    for name, typed in (("search", "8"), ("search_nothing", "88")):
        player.type(typed)
        yield name
    player.click("all")
    player.click("changed")
    yield "changed_nothing"
    for key in ("copy", "import", "export"):
        yield from visit(player, key)


def finder(player):
    player.open("new")
    player.click("gallery")
    yield "gallery"
    for number in range(2, len(PRESETS) + 1):
        player.press("tab")
        yield f"gallery{number}"
    player.click("questions")
    for number in range(len(QUESTIONS)):
        yield f"question{number + 1}"
        player.click("answer1")
    yield "questions_result"
    player.click("save")
    player.press("return")
    yield "new_game_changes"
    player.click("gallery")
    yield "gallery_own"
    player.press("escape")
    player.click("edit")
    player.click("more")
    player.click("changed")
    yield "changed_only"
    player.services.settings.choose_rules("el_presi")
