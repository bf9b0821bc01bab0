"""What our fonts can't draw is borrowed from the system, if it has it."""

import shutil
import time

import pygame
import pytest

from presi_desktop.i18n import LANGUAGES
from presi_desktop.scenes.toolkit.ui import font_files, fonts, text_rendering
from presi_desktop.scenes.toolkit.ui.text_positions import TextPositions
from presi_desktop.scenes.toolkit.ui.text_rendering import measure, render
from presi_desktop.scenes.toolkit.ui.text_runs import runs

THAI, HANGUL = "สมศักดิ์", "한"


@pytest.fixture(autouse=True)
def fresh_search():
    def forget():
        for cached in (font_files._system_files, font_files._other_files, fonts._borrowed_typeface):
            cached.cache_clear()
        text_rendering.forget()

    forget()
    yield
    forget()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The system's only fonts are those put in it."""
    monkeypatch.setattr(font_files, "system_folders", lambda: [tmp_path, tmp_path / "missing"])
    return tmp_path


def needs(character):
    if not fonts.typeface_of(character).borrowed:
        pytest.skip(f"this system has no font with {character}")


def test_a_thai_name_is_one_shaped_run_with_a_caret_between_its_letters():
    needs(THAI[0])
    ((_text, _start, typeface),) = runs(THAI)
    assert typeface.script == "Thai"
    assert measure("ดิ์", 40) == pytest.approx(measure("ด", 40), abs=4)
    positions = TextPositions(THAI, 40)
    assert positions.index_at(positions.x_of(2)) == 2


@pytest.mark.parametrize("pixels", [12, 40, 200])
def test_an_emoji_is_as_large_as_the_text_round_it(pixels):
    needs("😀")
    line = render("😀", pixels, "white")
    assert line.get_bounding_rect().h == pytest.approx(pixels, rel=0.25)
    assert line.size == (measure("😀", pixels), render("A", pixels, "white").height)


def test_with_no_system_font_or_only_damaged_ones_an_emoji_is_a_star(folder):
    whole = (fonts._folder() / "NotoSans-Regular.ttf").read_bytes()
    for number, data in enumerate([b"", b"ttcf" + b"\xff" * 99, whole[:300], whole[:3000]]):
        (folder / f"Thai emoji {number}.ttf").write_bytes(data)
    assert [run.text for run in runs("😀")] == ["★"]
    assert render(THAI, 20, "white").width > 0


def test_a_font_is_found_by_its_characters_whatever_it_is_called(folder):
    for name, source in (("a", "NotoSansHebrew-Regular.ttf"), ("{b}", "NotoSansKR-Regular.ttf")):
        shutil.copy(fonts._folder() / source, folder / f"{name}.ttf")
    typeface = fonts._borrowed_typeface(HANGUL)
    assert typeface.file == str(folder / "{b}.ttf")
    assert isinstance(fonts.font(20, fonts.Weight.DISPLAY, typeface), pygame.font.Font)


def test_a_slow_disk_holds_up_one_frame_briefly(folder, monkeypatch):
    for number in range(500):
        (folder / f"{number}.ttf").touch()
    monkeypatch.setattr(font_files, "_cmap", lambda file: time.sleep(0.02) or b"")
    monkeypatch.setattr(fonts, "_has", lambda file, character: False)
    began = time.monotonic()
    runs("".join(map(chr, range(0x1200, 0x1240))))
    assert time.monotonic() - began < 2  # Reading them all takes ten.


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_menu_never_looks_at_the_system(player, code, monkeypatch):
    monkeypatch.setattr(font_files, "system_folders", pytest.fail)
    player.services.prefer(language=code)
    assert player.texts()
