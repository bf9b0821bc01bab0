"""The rating, charted against the bots' levels."""

from pygame import FRect

from presi_desktop.bots.roster import seating
from presi_desktop.career.rating import LANDMARKS, rating_of
from presi_desktop.storage.stats import MOST_POINTS
from presi_desktop.text import N_, _, join_items, join_words, ngettext
from presi_desktop.text.players import role_name
from presi_desktop.text.spoken import trend_text

from ..toolkit.ui import charts, theme
from ..toolkit.ui.charts import Axis, Tick
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Radius, Space, columns, line_height, pad, right_of, rows
from ..toolkit.ui.page import Choice
from ..toolkit.ui.widgets import Look, Ui
from .solo_page import Foot, SoloPage

_SIDE_WIDTH = 300
_FIGURE = 48
_MARGIN = 40  # rating points above and below what is charted
_RIVALS = 3


class RatingPage(SoloPage):
    title = N_("Your level")

    def load(self) -> None:
        self.rating = rating_of(self._people.history, self._people.profile_id)

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        chart, side = columns(body, FILL, _SIDE_WIDTH, gap=Space.M)
        for box in (chart, side):
            ui.box(box, theme.STRIPE, Radius.BOX)
        self._draw_chart(ui, pad(chart, Space.L))
        self._draw_side(ui, pad(side, Space.L, Space.M))
        levels = join_words([*map(role_name, dict.fromkeys(self.rating.rivals(_RIVALS)))])
        play = Choice("play", _("Play matched rivals"), self._play, Look.PRIMARY, "cards")
        return Foot(_("Rivals of your strength: {levels}.").format(levels=levels), (play,))

    def _draw_chart(self, ui: Ui, room: FRect) -> None:
        trend = self.rating.trend
        count = min(len(trend), 2 * MOST_POINTS)
        picked = [len(trend) * (step + 1) // count for step in range(count)]
        values = [(number, trend[number - 1]) for number in picked]
        shown = [*LANDMARKS.values(), *(value for _number, value in values)]
        ticks = [Tick(at, f"{role_name(level)}  {at}", True) for level, at in LANDMARKS.items()]
        ui.describe(trend_text(trend, "{:.0f}".format))
        ui.describe(join_items(tick.label for tick in ticks))
        up = Axis(min(shown) - _MARGIN, max(shown) + _MARGIN, ticks)
        ends = [
            Tick(n, _("Round {number}").format(number=n)) for n in (*picked[:1], *picked[1:][-1:])
        ]
        charts.line_chart(ui, room, values, Axis(min(picked, default=0), len(trend), ends), up)

    def _draw_side(self, ui: Ui, room: FRect) -> None:
        rating, rounds = self.rating, len(self.rating.trend)
        figure, basis, words = rows(room, line_height(_FIGURE), line_height(Font.LABEL), FILL)
        if rounds:
            written = draw_label(ui, figure, f"{rating.value:.0f}", _FIGURE, theme.GOLD, bold=True)
            margin, beside = f"± {rating.uncertainty:.0f}", right_of(written, figure, Space.S)
            draw_label(ui, beside, margin, Font.SUBTITLE, theme.MUTED, bold=True)
            text = ngettext("From {count} rated round", "From {count} rated rounds", rounds)
            draw_label(ui, basis, text.format(count=rounds), Font.LABEL, theme.MUTED)
        else:
            draw_label(ui, figure, _("Not rated yet"), Font.TITLE, theme.GOLD, bold=True)
        words = words.move(0, Space.M)
        if level := rating.suggestion:
            text = _("You have outgrown your usual rivals. Try the next level: {level}.")
            text = text.format(level=role_name(level))
            words = draw_paragraph(ui, words, text, Font.BODY, theme.GREEN, bold=True, gap=Space.M)
        for text in (
            _(
                "It rises when you finish ahead of bots, and more for strong ones. The ± says how "
                "far off it may be, and narrows as you play."
            ),
            _("A round is not rated after a hint or an undo, or if its deal was typed in or seen."),
        ):
            words = draw_paragraph(ui, words, text, Font.LABEL, gap=Space.S)

    def _play(self) -> None:
        self._opens.play_now([self._people.player, *seating(self.rating.rivals(_RIVALS))])
