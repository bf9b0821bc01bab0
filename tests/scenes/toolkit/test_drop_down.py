import pygame
import pytest

from presi_desktop.scenes.toolkit.ui.element_cache import ElementCache
from presi_desktop.scenes.toolkit.ui.option_list import ROW

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def middle_of_row(sampler, row):
    scroller = sampler.form.open_list.scroller
    return scroller.rect.centerx, scroller.rect.y + (row + 0.5) * ROW - scroller.offset


def spell(player, letters):
    for letter in letters:
        player.tap(ord(letter))


def test_a_double_click_on_a_row_presses_nothing_beneath_it(player, sampler):
    player.click("round")
    point = middle_of_row(sampler, 3)
    assert player.controls["under"].rect.collidepoint(point)
    for _ in range(2):
        player.click_at(point)
        player.wait(0.2)
    assert (sampler.chosen, sampler.pressed, sampler.form.open_list) == ([3], [], None)


def test_tapping_enter_chooses_once_and_leaves_the_list_closed(player, sampler):
    player.press("tab", "return", "down")
    for _ in range(2):
        player.tap(pygame.K_RETURN)
    assert (sampler.chosen, sampler.form.open_list) == ([1], None)


@pytest.mark.parametrize("way", ["escape", "tab", "click", "right-click"])
def test_closing_it_changes_nothing(player, sampler, way):
    player.click("round")
    player.press("down")
    if "click" in way:
        player.click_at(player.controls["name"].rect.center, 1 if way == "click" else 3)
    else:
        player.press(way)
    assert (sampler.chosen, sampler.form.open_list, player.scene) == ([], None, sampler)
    assert sampler.form.focus == ("under" if way == "tab" else "round")


def test_arrows_step_it_while_closed_and_move_through_it_while_open(player, sampler):
    player.press("tab")
    for _ in range(2):
        player.tap(pygame.K_RIGHT)
    player.press("space", "end", "up", "page up", "space")
    assert sampler.chosen == [1, 2, 4989]


def test_only_the_rows_in_sight_are_named(player, sampler):
    sampler.row = 2500
    player.stack.repaint()
    player.click("round")
    assert sampler.form.open_list.row_at(middle_of_row(sampler, 2500)) == 2500
    player.press("page down", "end")
    assert len(set(sampler.named)) < 150


def test_reused_rows_look_like_new_ones(player, sampler):
    def picture():
        player.stack.repaint()
        player.wait(0)
        rows = sampler.form.open_list.scroller.rect
        return pygame.image.tobytes(player.stack.surface.subsurface(rows), "RGB")

    player.click("round")
    first = picture()
    for notches in (-0.3, -4, -1.1, 2):
        player.send(pygame.MOUSEWHEEL, y=0, precise_y=notches)
        player.press("down")
    scrolled = picture()
    sampler.form.elements = ElementCache()
    assert first != scrolled == picture()


def test_typed_digits_find_a_number_and_a_pause_begins_again(player, sampler):
    player.press("tab")
    spell(player, "5")
    assert sampler.form.open_list.highlighted == 4
    player.wait(1.5)
    spell(player, "1100")
    player.press("return")
    assert sampler.chosen == [1099]


@pytest.mark.parametrize(
    ("typed", "row"), [("al", 1), ("aa", 2), ("ana m", 3), ("mar", 3), ("яр", 4), ("q", 0)]
)
def test_typed_letters_find_a_name(player, sampler, typed, row):
    sampler.names = ["Zoe", "Álvaro", "Ana", "Ana María", "Ярослава"]
    player.press("tab")
    spell(player, typed)
    assert sampler.form.open_list.highlighted == row


def test_a_trackpad_scrolls_it_smoothly_and_its_bar_reaches_the_last_row(player, sampler):
    player.click("round")
    scroller = sampler.form.open_list.scroller
    player.send(pygame.MOUSEWHEEL, y=0, precise_y=-0.125)
    assert scroller.offset == 7
    player.mouse(pygame.MOUSEBUTTONDOWN, scroller.bar.move(0, 5).midtop, button=1)
    player.mouse(pygame.MOUSEMOTION, (100, 590))
    player.mouse(pygame.MOUSEBUTTONUP, (100, 590), button=1)
    player.click_at(middle_of_row(sampler, 4999))
    assert sampler.chosen == [4999]


def test_it_closes_if_its_values_change(player, sampler):
    player.click("round")
    player.press("end")
    del sampler.names[10:]
    player.stack.repaint()
    player.wait()
    assert sampler.form.open_list is None
