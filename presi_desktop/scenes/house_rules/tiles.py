"""A rule set on a tile: its name, a picture and its most telling rules."""

from pygame import FRect

from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.text.rule_sets import (
    own_label,
    preset_picture,
    rule_phrase,
    subtitle,
    telling_options,
)
from presi_desktop.text.terms import Terms

from ..stage.plays import draw_plays
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    Font,
    Radius,
    Space,
    align,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    line_height,
    pad,
    text_rows,
)
from ..toolkit.ui.widgets import Ui
from .examples import example_for

_HEAD, _PICTURE_WIDTH = 64, 84
_BULLET = 5


def rule_set_height(ui: Ui, rule_set: RuleSet, width: float, style: Preferences) -> float:
    room = width - 2 * Space.M - _BULLET - Space.S
    terms = Terms.of(rule_set.rules, style)
    lines = sum(ui.paragraph_height(text, room, Font.LABEL) for text in _phrases(rule_set, terms))
    return _HEAD + Space.XS + lines + 2 * Space.M


def draw_large_rule_set(ui: Ui, rect: FRect, rule_set: RuleSet, style: Preferences) -> None:
    """As `draw_rule_set`, with the picture in all the room that is left above the words."""
    words, picture = cut_bottom(rect, rule_set_height(ui, rule_set, rect.w, style), -Space.XL)
    ui.box(well := pad(picture, Space.M), theme.WELL, Radius.CONTROL)
    terms = Terms.of(rule_set.rules, style)
    draw_plays(ui, pad(well, Space.S), _picture(rule_set), style.four_colour, terms.pack)
    _draw_words(ui, words, rule_set, 0, terms)


def draw_rule_set(ui: Ui, rect: FRect, rule_set: RuleSet, style: Preferences) -> None:
    """Its name, what its players call it, a picture and its three most telling rules."""
    terms = Terms.of(rule_set.rules, style)
    picture = _draw_words(ui, rect, rule_set, _PICTURE_WIDTH, terms)
    draw_plays(ui, picture, _picture(rule_set), style.four_colour, terms.pack)


def _draw_words(ui: Ui, rect: FRect, rule_set: RuleSet, beside: float, terms: Terms) -> FRect:
    """Returns the room that it leaves beside the name."""
    head, rest = cut_top(pad(rect, Space.M), _HEAD, Space.XS)
    picture, words = cut_right(head, beside, Space.XS)
    name, called = text_rows(words, Font.SUBTITLE, Font.LABEL)
    draw_label(ui, name, own_label(rule_set), Font.SUBTITLE, theme.GOLD, bold=True)
    draw_label(ui, called, subtitle(rule_set), Font.LABEL, theme.MUTED)
    for text in _phrases(rule_set, terms):
        rest = draw_bullet(ui, rest, text, Font.LABEL)
    return picture


def draw_bullet(ui: Ui, room: FRect, text: str, size: float) -> FRect:
    """One item of a list, at the top of `room`. Returns the rest of it."""
    margin, words = cut_left(room, _BULLET, Space.S)
    ui.box(align(cut_top(margin, line_height(size))[0], height=_BULLET), theme.GOLD, _BULLET / 2)
    return cut_top(room, draw_paragraph(ui, words, text, size).y - room.y)[1]


def _phrases(rule_set: RuleSet, terms: Terms) -> list[str]:
    return [rule_phrase(rule_set.rules, name, terms) for name in telling_options(rule_set)]


def _picture(rule_set: RuleSet) -> str:
    """The last cards of the example of a change, or else the preset's own picture."""
    for name in telling_options(rule_set):
        value = getattr(rule_set.rules, name)
        if (
            name in rule_set.changes
            and (shown := example_for(name, value))
            and shown.value == value
        ):
            return " ".join(shown.plays.replace(">", " ").split()[-3:])
    return preset_picture(rule_set.preset)
