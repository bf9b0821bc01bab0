"""The dial and the verdict with which a review is summed up."""

from pygame import FRect

from presi_desktop.text import _
from presi_desktop.text.language import percent

from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import Font, Space, cut_left, text_rows


def draw_accuracy(canvas: Canvas, row: FRect, accuracy: float | None, verdict: str) -> None:
    ring, words = cut_left(row, row.h, Space.M)
    charts.ring(canvas, ring.center, ring.h, accuracy or 0, theme.GREEN)
    canvas.icon("target", ring.center, ring.h * 0.45, theme.GREEN)
    top, bottom = text_rows(words, Font.LARGE, Font.SMALL)
    draw_label(canvas, top, verdict, Font.LARGE, theme.GOLD, bold=True)
    if accuracy is None:
        text = _("There was no choice to make")
    else:
        text = _("Accuracy {share}").format(share=percent(accuracy))
    draw_label(canvas, bottom, text, Font.SMALL, theme.MUTED, bold=True)
