"""Steps that the parts of the tour share."""

from presi_desktop.bots import make_bot


def play_round(match):
    """Normal plays every seat, away from the screen, to the end of the round."""
    bot = make_bot("normal")
    while (seat := match.turn) is not None:
        match.apply(seat, bot.choose(match.view(seat)))


def each_value(player, key, name):
    """Step a row of tabs or a choice through all that it offers."""
    seen = set()
    while (value := player.controls[key].value) not in seen:
        seen.add(value)
        yield f"{name}{len(seen)}"
        player.scene.form.set_focus(player.controls[key])
        player.press("right")


def visit(player, key, tabs=False):
    player.click(key)
    yield from each_value(player, "tab", key) if tabs else [key]
    player.press("escape")


def play_until(player, scene, name):
    for _step in range(500):
        if isinstance(player.scene, scene):
            player.wait(2)
            return
        yield name
        player.act()
    raise AssertionError(f"stuck in {type(player.scene).__name__}")
