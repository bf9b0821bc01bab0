"""Every achievement as a medal, with a bar for how far the player has come."""

from pygame import FRect

from presi_desktop.career.achievements import ACHIEVEMENTS, Achievement, Progress, progress_of
from presi_desktop.career.milestones import Milestone
from presi_desktop.text import N_, _, join_sentences, labelled, with_note
from presi_desktop.text.feats import feat_name, feat_text, progress_text

from ..stage.medals import draw_feat_medal
from ..toolkit.ui import charts, theme
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Radius, Space, align, columns, line_height, pad, rows
from ..toolkit.ui.parts import scrolling_rows
from ..toolkit.ui.widgets import Ui
from .solo_page import Foot, SoloPage

_ACROSS, _HEIGHT, _MEDAL = 3, 96, 68


class AchievementsPage(SoloPage):
    title = N_("Achievements")

    def load(self) -> None:
        self._left = progress_of(self._people.history, self._people.profile_id)
        self._order = sorted(ACHIEVEMENTS.values(), key=self._place)

    def _place(self, feat: Achievement) -> tuple[int, float]:
        """The milestones, which show a habit; then the feats that are won; then the nearest."""
        if isinstance(feat, Milestone):
            return 0, 0
        return 1, -self._left[feat].share if feat in self._left else -1

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        feats = self._order
        with scrolling_rows(ui, "feats", body, len(feats), _HEIGHT, Space.S, _ACROSS) as cells:
            for feat, cell in zip(feats, cells, strict=True):
                left = self._left.get(feat)
                if cell.colliderect(body):
                    # A shape takes its colour from what lies under its centre.
                    ui.box(cell.clip(pad(body, -Radius.BOX)), theme.STRIPE, Radius.BOX)
                    with ui.unspoken():
                        _draw_feat(ui, cell, feat, left)
                name = with_note(feat_name(feat), _state(feat, left))
                ui.describe(labelled(name, feat_text(feat, ui.terms)), live=left is None)
        count = _("{count} of {all} earned.")
        count = count.format(count=len(feats) - len(self._left), all=len(feats))
        return Foot(
            join_sentences(count, _("Most can't be earned against bots that play at random."))
        )


def _state(feat: Achievement, left: Progress | None) -> str:
    if left is None:
        return _("Earned")
    return progress_text(feat, left) if left.goal > 1 else ""


def _draw_feat(ui: Ui, cell: FRect, feat: Achievement, left: Progress | None) -> None:
    """`left` is None once it is earned."""
    medal, words = columns(pad(cell, Space.S, Space.XS), _MEDAL, FILL, gap=Space.XS)
    draw_feat_medal(ui, feat, medal, won=left is None)
    name, text, foot = rows(words, line_height(Font.HEADING), FILL, line_height(Font.SMALL))
    colour = theme.TEXT if left else theme.GOLD
    draw_label(ui, name, feat_name(feat), Font.HEADING, colour, bold=True)
    if left and left.goal > 1:
        figure = progress_text(feat, left)
        width = ui.text_width(figure, Font.SMALL, True) + Space.XS
        bar, label = columns(foot, FILL, width, gap=Space.S)
        charts.bar(ui, align(bar, height=Space.S), left.share, theme.GOLD, theme.LINE)
        draw_label(ui, label, figure, Font.SMALL, bold=True, anchor="midright")
    else:
        text = text.union(foot)
    draw_paragraph(ui, text, feat_text(feat, ui.terms), Font.SMALL, theme.MUTED)
