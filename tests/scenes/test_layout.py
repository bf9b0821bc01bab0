"""The helpers that divide rectangles."""

import pygame
import pytest
from pygame import FRect

from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.scenes.toolkit.ui.labels import draw_label, draw_paragraph
from presi_desktop.scenes.toolkit.ui.layout import (
    FILL,
    Flex,
    align,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fitted_rows,
    grid,
    left_of,
    line_height,
    pad,
    right_of,
    rows,
    span,
    text_rows,
)
from presi_desktop.text.terms import USUAL_TERMS

BOX = FRect(10, 20, 300, 100)


def test_flexible_columns_share_what_fixed_ones_and_gaps_leave():
    assert columns(BOX, 40, FILL, Flex(3), gap=10) == [
        FRect(10, 20, 40, 100),
        FRect(60, 20, 60, 100),
        FRect(130, 20, 180, 100),
    ]


def test_fixed_rows_start_at_the_top_and_need_not_fill_the_rectangle():
    assert rows(BOX, 30, 20, gap=5) == [FRect(10, 20, 300, 30), FRect(10, 55, 300, 20)]


def test_a_flexible_part_is_empty_when_there_is_no_room():
    assert [cell.w for cell in columns(BOX, 200, FILL, 200)] == [200, 0, 200]


def test_a_negative_gap_overlaps_the_parts():
    assert [cell.x for cell in columns(BOX, 30, 30, gap=-10)] == [10, 30]


@pytest.mark.parametrize(
    ("cut", "strip", "rest"),
    [
        (cut_top, (10, 20, 300, 30), (10, 60, 300, 60)),
        (cut_bottom, (10, 90, 300, 30), (10, 20, 300, 60)),
        (cut_left, (10, 20, 30, 100), (50, 20, 260, 100)),
        (cut_right, (280, 20, 30, 100), (10, 20, 260, 100)),
    ],
)
def test_a_cut_gives_the_strip_and_then_the_rest(cut, strip, rest):
    box = BOX.copy()
    assert cut(box, 30, gap=10) == (FRect(strip), FRect(rest))
    assert box == BOX


def test_a_grid_fills_in_reading_order():
    assert grid(BOX, 3, 40, across=2, gap=20) == [
        FRect(10, 20, 140, 40),
        FRect(170, 20, 140, 40),
        FRect(10, 80, 140, 40),
    ]


def test_fitted_rows_shrink_only_when_they_must():
    assert [row.h for row in fitted_rows(BOX, 2, 30, gap=4)] == [30, 30]
    crowded = fitted_rows(BOX, 4, 30, gap=4)
    assert (crowded[0].h, crowded[-1].bottom) == (22, BOX.bottom)
    assert fitted_rows(BOX, 0, 30) == []


def test_text_rows_are_centred_as_a_group():
    first, second = text_rows(BOX, 20, 10)
    assert (first.h, second.h) == pytest.approx((line_height(20), line_height(10)))
    assert first.union(second).center == pytest.approx(BOX.center)


def test_padding_and_alignment():
    assert pad(BOX, 10) == FRect(20, 30, 280, 80)
    assert pad(BOX, 10, 0) == FRect(20, 20, 280, 100)
    assert align(BOX, 100, 50) == FRect(110, 45, 100, 50)
    assert align(BOX, 100, anchor="midright") == FRect(210, 20, 100, 100)
    assert align(BOX, height=10, anchor="midbottom") == FRect(10, 110, 300, 10)


def test_the_room_beside_something_is_never_negative():
    thing = FRect(100, 0, 50, 5)
    assert left_of(thing, BOX, 10) == FRect(10, 20, 80, 100)
    assert right_of(thing, BOX, 10) == FRect(160, 20, 150, 100)
    assert left_of(BOX, BOX, 10).w == right_of(BOX, BOX, 10).w == 0


def test_a_span_has_gaps_only_between_things():
    assert [span(count, 40, 8) for count in (0, 1, 3)] == [0, 40, 136]


def test_text_keeps_to_its_rectangle(player):
    canvas = Canvas(pygame.Surface((400, 200)), 1, USUAL_TERMS)
    assert BOX.contains(draw_label(canvas, BOX, "long " * 50))
    assert draw_label(canvas, BOX, "short", anchor="midright").right == BOX.right
    rest = draw_paragraph(canvas, BOX, "one\ntwo", 10, gap=2)
    assert tuple(rest) == pytest.approx((10, 50, 300, 70))
