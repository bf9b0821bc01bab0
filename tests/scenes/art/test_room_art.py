import pygame
import pytest

from presi_desktop.scenes.art.avatars import FACES, avatar, disc
from presi_desktop.scenes.art.emblems import EMBLEMS, app_icon, emblem
from presi_desktop.scenes.art.felt import FELTS, backdrop, table
from presi_desktop.scenes.art.icons import ICONS, icon


def distinct(surfaces):
    return len({pygame.image.tobytes(surface, "RGBA") for surface in surfaces})


@pytest.mark.parametrize("felt", FELTS)
def test_backgrounds_are_opaque_and_lit_in_the_middle(felt):
    for picture in (backdrop((641, 361), felt), table((641, 361), (40, 40, 561, 271), felt)):
        assert picture.size == (641, 361)
        assert picture.get_masks()[3] == 0
        assert sum(picture.get_at((320, 180))) > sum(picture.get_at((2, 2))) + 40


@pytest.mark.parametrize("area", [(0, 0, 0, 0), (5, 5, 16, 17), (-50, -50, 400, 900)])
def test_a_table_survives_any_window_shape(area):
    assert table((200, 100), area).size == (200, 100)


def test_portraits_are_round_and_all_different():
    portraits = [avatar(face, 44) for face in range(FACES)]
    assert distinct(portraits) == FACES == 24
    assert all(p.get_at((2, 2)).a == 0 and p.get_at((22, 22)).a == 255 for p in portraits)


def test_chips_wrap_after_ten_colours():
    assert distinct(disc(index, 30) for index in range(25)) == 10


def test_emblems_and_icons_all_draw_something_different():
    drawn = [emblem(title, 18) for title in EMBLEMS] + [app_icon(18)]
    drawn += [icon(name, 18, "white") for name in ICONS]
    assert distinct(drawn) == len(drawn)
    assert all(pygame.mask.from_surface(picture).count() > 10 for picture in drawn)


def test_an_unknown_icon_is_an_error():
    with pytest.raises(KeyError):
        icon("unicorn", 18, "white")
