"""The matches that the tour has played, seen again."""

from tests.scenes.player import match_of
from tests.tour.steps import each_value, visit


def records(player):
    yield "menu_again"
    player.open("statistics")
    yield from each_value(player, "tab", "statistics")
    yield from visit(player, "filters")
    player.open("history")
    yield "matches"
    if "page" in player.controls:
        player.scene.form.set_focus(player.controls["page"])
        player.press("left")
    player.click([key for key in player.controls if key.startswith("match")][-1])
    yield from visit(player, "delete")
    player.click("watch")
    for _step in range(4):
        player.wait(1)
        yield "replay"
    if "hands" in player.controls:
        player.click("hands")
        yield "open_hands"
    player.click("log")
    yield "replay_log"


def review(player, name):
    """A review that has just been opened, from its first finding to its verdict."""
    yield f"{name}ing"
    player.wait_for(lambda: player.scene.done)
    if player.scene.whole:
        yield f"{name}_match"
        player.click("onward")
        player.wait_for(lambda: player.scene.done)
    yield name
    if "answer" in player.controls:
        player.click("answer")
        yield f"{name}_answer"
    player.press("end")
    yield f"{name}_verdict"
    player.click("figures")
    yield f"{name}_figures"
    player.press("escape")


def show_me(player, name):
    """Show me, which has just been opened, through each of its lines."""
    for number in range(len(player.scene.player.lines)):
        yield f"{name}{number}"
        player.wait(2.5)
        yield f"{name}{number}_playing"
        player.press("end")
        yield f"{name}{number}_end"
        player.click("onward")


def mistakes(player):
    """A lost round's mistake, tried again wrongly and rightly."""
    player.sit(match_of(hands="3C AC AD | KC | QC 4D"))
    player.press("3", "return")
    player.play_until(lambda: "review" in player.controls)
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    yield "mistake"
    for name, rank in (("retry_wrong", "3"), ("retry_right", "a")):
        player.click("onward")
        yield "retry"
        player.press(rank, "return")
        player.wait_for(lambda: "play_on" in player.controls)
        yield name
        player.click("show_me")
        yield from show_me(player, "retry_shown")
        player.click("end")
        yield "mistake_answered"
        player.press("escape")
        player.click("review")
        player.wait_for(lambda: player.scene.done)
