from dataclasses import replace

import pygame
import pytest

from presi_desktop.scenes.art.avatars import FACES, avatar, bot_portrait
from presi_desktop.scenes.art.emblems import EMBLEMS, app_icon, emblem
from presi_desktop.scenes.art.felt import backdrop, table
from presi_desktop.scenes.art.icons import ICONS, icon
from presi_desktop.storage.portraits import PARTS, READY_MADE, read_portrait, ready_made
from presi_desktop.storage.settings.preferences import PREFERENCES


def distinct(surfaces):
    return len({pygame.image.tobytes(surface, "RGBA") for surface in surfaces})


@pytest.mark.parametrize("felt", PREFERENCES["felt"].values)
def test_backgrounds_are_opaque_and_lit_in_the_middle(felt):
    for picture in (backdrop((641, 361), felt), table((641, 361), (40, 40, 561, 271), felt)):
        assert picture.size == (641, 361)
        assert picture.get_masks()[3] == 0
        assert sum(picture.get_at((320, 180))) > sum(picture.get_at((2, 2))) + 40


@pytest.mark.parametrize("area", [(0, 0, 0, 0), (5, 5, 16, 17), (-50, -50, 400, 900)])
def test_a_table_survives_any_window_shape(area):
    assert table((200, 100), area).size == (200, 100)


def test_portraits_are_round_and_all_different():
    faces = [*map(bot_portrait, range(FACES)), *map(ready_made, range(3 * READY_MADE))]
    portraits = [avatar(face, 44) for face in faces]
    assert distinct(portraits) == 96
    assert all(p.get_at((2, 2)).a == 0 and p.get_at((22, 22)).a == 255 for p in portraits)


@pytest.mark.parametrize("part", PARTS)
def test_every_part_of_a_portrait_shows_and_is_stored(part):
    hatted = replace(ready_made(0), hat="cap")
    faces = [replace(hatted, **{part: value}) for value in PARTS[part]]
    faces = [replace(face, hat="") if part == "hair" else face for face in faces]
    assert distinct(avatar(face, 64) for face in faces) == len(faces)
    assert [read_portrait(face.to_text(), ready_made(7)) for face in faces] == faces


@pytest.mark.parametrize("text", ["", "[]", '{"hair": "<g>", "skin": ["x"], "hat": 3}', "[" * 9999])
def test_a_damaged_portrait_falls_back(text):
    assert read_portrait(text, ready_made(2)) == ready_made(2)


def test_emblems_and_icons_all_draw_something_different():
    drawn = [emblem(title, 18) for title in EMBLEMS] + [app_icon(18)]
    drawn += [icon(name, 18, "white") for name in ICONS]
    assert distinct(drawn) == len(drawn)
    assert all(pygame.mask.from_surface(picture).count() > 10 for picture in drawn)


def test_an_unknown_icon_is_an_error():
    with pytest.raises(KeyError):
        icon("unicorn", 18, "white")
