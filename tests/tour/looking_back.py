"""The matches that the tour has played, seen again."""

from tests.tour.steps import visit


def records(player):
    yield "menu_again"
    player.click("more")
    yield from visit(player, "statistics", tabs=True)
    player.open("history")
    yield "matches"
    oldest = {key.rstrip("0123456789"): key for key in player.controls}
    yield from visit(player, oldest["delete"])
    player.click(oldest["watch"])
    player.click("toggle")
    for _step in range(4):
        player.wait(1)
        yield "replay"
    if "hands" in player.controls:
        player.click("hands")
        yield "open_hands"
