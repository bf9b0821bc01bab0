"""The menu and what it opens at a new installation."""

from tests.tour.steps import visit


def front(player):
    yield "menu"
    yield from visit(player, "profile")
    player.click("more")
    yield "more_menu"
    for key in ("statistics", "history", "rating", "achievements"):
        yield from visit(player, key)
    yield from visit(player, "help", tabs=True)
    player.press("escape")
    yield from visit(player, "settings", tabs=True)
    player.open("new")
    yield "new_game"
    yield from visit(player, "more")
    for letter in "ABEFG":
        player.services.history.create_profile(f"Friend {letter}")
    player.services.people.refresh()
    yield "new_game_regulars"
    player.click("profiles")
    yield "profiles"
    player.click("merge1")
    yield "merge_whom"
    player.click("into2")
    yield "merge"
    player.click("confirm")
