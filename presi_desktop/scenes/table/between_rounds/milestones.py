"""Telling the player of a milestone that is nearer, or was reached away from a round."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from presi_desktop.career.achievements import ACHIEVEMENTS, Progress, award_milestones
from presi_desktop.career.milestones import Milestone
from presi_desktop.storage.history import History
from presi_desktop.text import _, labelled
from presi_desktop.text.feats import feat_name, feat_text, progress_text
from presi_desktop.text.terms import Terms

from ...stage.medals import draw_feat_medal
from ...toolkit.core.stack import Stack
from ...toolkit.ui import charts, theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.layout import Space, cut_bottom, pad
from .prizes import Prize


def announce_milestones(stack: Stack, history: History, profile_id: int | None) -> None:
    """Award those that a new mark has reached, each with a notice."""
    for _owner, mark in award_milestones(history, [profile_id] if profile_id else []):
        stack.notify(labelled(_("New achievement"), feat_name(ACHIEVEMENTS[mark.key])))


def nearest_milestone(
    before: Mapping[Milestone, Progress], now: Mapping[Milestone, Progress], terms: Terms
) -> list[Prize]:
    """A card for the nearest of those that have advanced, if any has."""
    advanced = [each for each in now if each in before and now[each].amount > before[each].amount]
    if not advanced:
        return []
    nearest = max(advanced, key=lambda each: now[each].share)
    picture, tag = partial(_draw, nearest, now[nearest].share), progress_text(nearest, now[nearest])
    return [Prize(picture, tag, feat_name(nearest), feat_text(nearest, terms))]


def _draw(milestone: Milestone, share: float, canvas: Canvas, room: FRect) -> None:
    bar, medal = cut_bottom(room, Space.S, 1)
    draw_feat_medal(canvas, milestone, medal, won=False)
    charts.bar(canvas, pad(bar, Space.XS, 0), share, theme.GOLD, theme.LINE)
