"""Every achievement, earned or not."""

from pygame import FRect

from presi_desktop.career.feats import ACHIEVEMENT, Feat
from presi_desktop.text import _, join_sentences, labelled, with_note
from presi_desktop.text.feats import feat_name, feat_text

from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    Font,
    Icon,
    Radius,
    Space,
    align,
    cut_left,
    cut_top,
    grid,
    line_height,
    pad,
)
from ..toolkit.ui.parts import list_height
from ..toolkit.ui.widgets import Ui
from .challenge_page import Foot, Page

_ACROSS, _HEIGHT, _EMBLEM = 3, 72, 40


class AchievementsPage(Page):
    def load(self) -> None:
        marks = self._people.history.progress.marks(self._people.profile_id, ACHIEVEMENT)
        self._earned = [feat for feat in Feat if feat in marks]

    def draw(self, ui: Ui, body: FRect) -> Foot:
        count = _("{count} of {all} earned.").format(count=len(self._earned), all=len(Feat))
        note = join_sentences(count, _("Most can't be earned against bots that play at random."))
        height = list_height(-(-len(Feat) // _ACROSS), _HEIGHT, Space.XS)
        with ui.scrolling("feats", body, height) as top:
            cells = grid(body.move_to(y=top), len(Feat), _HEIGHT, _ACROSS, Space.XS)
            for feat, cell in zip(Feat, cells, strict=True):
                earned = feat in self._earned
                with ui.unspoken():
                    _draw_feat(ui, cell, feat, earned)
                name = with_note(feat_name(feat), _("Earned") * earned)
                ui.describe(labelled(name, feat_text(feat, ui.terms)), live=earned)
        return Foot(note)


def _draw_feat(ui: Ui, cell: FRect, feat: Feat, earned: bool) -> None:
    ui.box(cell, theme.GOLD_WASH if earned else theme.STRIPE, Radius.BOX)
    emblem, words = cut_left(pad(cell, Space.S, 0), _EMBLEM, Space.S)
    if earned:
        ui.emblem("trophy", emblem.center, _EMBLEM)
    else:
        ui.icon("star", emblem.center, Icon.LARGE, theme.FAINT)
    heading, text = line_height(Font.BODY), feat_text(feat, ui.terms)
    words = align(words, height=heading + ui.paragraph_height(text, words.w, Font.SMALL))
    name, words = cut_top(words, heading)
    draw_label(
        ui, name, feat_name(feat), Font.BODY, theme.GOLD if earned else theme.TEXT, bold=True
    )
    draw_paragraph(ui, words, text, Font.SMALL, theme.MUTED)
