"""Every achievement as a medal, those that have been won first."""

from pygame import FRect

from presi_desktop.career.feats import ACHIEVEMENT, Feat
from presi_desktop.text import N_, _, join_sentences, labelled, with_note
from presi_desktop.text.feats import feat_name, feat_text

from ..stage.medals import draw_feat_medal
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Space, line_height, rows
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Ui
from .solo_page import Foot, SoloPage

_ACROSS, _HEIGHT, _MEDAL = 5, 176, 84


class AchievementsPage(SoloPage):
    title = N_("Achievements")

    def load(self) -> None:
        marks = self._people.history.progress.marks(self._people.profile_id, ACHIEVEMENT)
        self._earned = [feat for feat in Feat if feat in marks]

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        feats = sorted(Feat, key=lambda feat: feat not in self._earned)
        with scrolling_rows(ui, "feats", body, len(feats), _HEIGHT, Space.S, _ACROSS) as cells:
            for feat, cell in zip(feats, cells, strict=True):
                earned = feat in self._earned
                if cell.colliderect(body):
                    with ui.unspoken():
                        _draw_feat(ui, cell, feat, earned)
                name = with_note(feat_name(feat), _("Earned") if earned else "")
                ui.describe(labelled(name, feat_text(feat, ui.terms)), live=earned)
        count = _("{count} of {all} earned.").format(count=len(self._earned), all=len(Feat))
        return Foot(
            join_sentences(count, _("Most can't be earned against bots that play at random."))
        )


def _draw_feat(ui: Ui, cell: FRect, feat: Feat, earned: bool) -> None:
    medal, name, words = rows(cell, _MEDAL, line_height(Font.HEADING), FILL)
    draw_feat_medal(ui, feat, medal, earned)
    colour = theme.GOLD if earned else theme.MUTED
    draw_label(ui, name, feat_name(feat), Font.HEADING, colour, bold=True, anchor="center")
    draw_paragraph(ui, words, feat_text(feat, ui.terms), Font.SMALL, theme.MUTED, centre=True)
