"""Hebrew, Arabic and Hindi names, alone and in a sentence."""

import pygame
import pytest

from presi_desktop.scenes.toolkit.ui.text_positions import TextPositions
from presi_desktop.scenes.toolkit.ui.text_rendering import render
from presi_desktop.scenes.toolkit.ui.text_runs import runs

SIZE = 40


def ink(text):
    return pygame.mask.from_surface(render(text, SIZE, "white"))


def shapes(text):
    """The size of each separate blot of ink, from the left."""
    return [rect.size for rect in sorted(ink(text).get_bounding_rects(), key=lambda r: r.x)]


def seen(text):
    """The characters as they stand on the screen, from the left."""
    return "".join(run.text[:: -1 if run.typeface.right_to_left else 1] for run in runs(text))


def test_a_hebrew_name_begins_at_the_right():
    assert shapes("לי") == shapes("י") + shapes("ל")
    assert shapes("I לי T") == shapes("I") + shapes("י") + shapes("ל") + shapes("T")


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    assert len(shapes("محمد")) == 1
    assert len(shapes("مح\u200cمد")) == 2


def test_the_hindi_short_i_goes_before_its_consonant():
    def headroom_ink(text):
        """Where, from 0 to 1 across the word, the hook above the headline is."""
        mask = ink(text)
        top = min(rect.top for rect in mask.get_bounding_rects())
        row = [x for x in range(mask.get_size()[0]) if mask.get_at((x, top + 1))]
        return sum(row) / len(row) / mask.get_size()[0]

    assert headroom_ink("कि") < 0.5 < headroom_ink("की")


@pytest.mark.parametrize("name", ["يحيى ج", "أَحْمَد", "ץףק", "र्कि कृ हूँ"])
def test_no_letter_is_cut_off_at_the_top_or_the_bottom(name):
    line = render(name, SIZE, "white")
    assert 0 < line.get_bounding_rect().top < line.get_bounding_rect().bottom < line.height


@pytest.mark.parametrize(
    ("typed", "on_screen"),
    [
        ("Ana gave אב גד 2 cards.", "Ana gave דג בא 2 cards."),
        ("אב, גד and Ana", "בא, דג and Ana"),
        ("אב: 12", "בא: 12"),
        ("אב 12", "12 בא"),
        ("אב12 passed.", "12בא passed."),
        ("אב…", "…בא"),
        ("علي ١٢", "١٢ يلع"),
    ],
)
def test_a_name_takes_nothing_from_the_sentence_around_it(typed, on_screen):
    assert seen(typed) == on_screen


@pytest.mark.parametrize("text", ["Ana López", "דוד כהן", "محمد علي", "山田 太郎"])
def test_a_click_at_the_caret_finds_its_index(text):
    positions = TextPositions(text, SIZE)
    indices = list(range(len(text) + 1))
    assert [positions.index_at(positions.x_of(index)) for index in indices] == indices


def test_a_selection_across_a_change_of_direction_is_split():
    first, second = TextPositions("ab אבג", SIZE).spans(1, 4)
    assert first[1] < second[0]
