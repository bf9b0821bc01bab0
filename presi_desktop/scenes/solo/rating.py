"""The player's level: a staircase with a bot on each step, and the player among them."""

from pygame import FRect

from presi_desktop.bots.roster import seating
from presi_desktop.career.rating import LANDMARKS, rating_of
from presi_desktop.storage.portraits import Mood
from presi_desktop.storage.stats import MOST_POINTS
from presi_desktop.text import N_, _, join_sentences, join_words, ngettext
from presi_desktop.text.players import role_name
from presi_desktop.text.spoken import trend_text

from ..toolkit.ui import charts, theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.charts import Axis, Tick
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Space, align, columns, pad, rows, text_rows
from ..toolkit.ui.page import Choice, On, whole
from ..toolkit.ui.widgets import Look, Ui
from .solo_page import Foot, SoloPage

_SIDE_WIDTH, _WORDS_HEIGHT = 330, 250
_LOWEST_STEP, _FACE = 70, 76
_MARGIN = 40  # rating points above and below what is charted
_RIVALS = 3
_VERDICTS = {
    "": N_("Next to beat: Easy bots"),
    "easy": N_("You are a match for Easy bots"),
    "normal": N_("You are a match for Normal bots"),
    "hard": N_("You are a match for Hard bots"),
    "expert": N_("You are a match for Expert bots"),
}


class RatingPage(SoloPage):
    title = N_("Your level")
    lies_on = On.FELT

    def load(self) -> None:
        self.rating = rating_of(self._people.history, self._people.profile_id)
        reached = [level for level, at in LANDMARKS.items() if at <= self.rating.value]
        self._level = reached[-1] if reached and self.rating.trend else ""

    def draw_body(self, ui: Ui, body: FRect) -> Foot:
        stairs, side = columns(whole(body), FILL, _SIDE_WIDTH, gap=Space.XL)
        if len(self.rating.trend) < 2:  # There is no chart.
            side = align(side, height=_WORDS_HEIGHT)
        ui.paper(side)
        self._draw_side(ui, pad(side, Space.XL, Space.L))
        with ui.unspoken():
            self._draw_stairs(ui, stairs)
        levels = join_words([*map(role_name, dict.fromkeys(self.rating.rivals(_RIVALS)))])
        play = Choice("play", _("Play matched rivals"), self._play, Look.PRIMARY, "cards")
        return Foot(_("Rivals of your strength: {levels}.").format(levels=levels), (play,))

    def _draw_stairs(self, ui: Ui, room: FRect) -> None:
        """The player stands on the highest step that they have reached, above its bot's face."""
        floor, *cells = columns(room, _FACE + Space.L, *[FILL] * len(LANDMARKS), gap=Space.XS)
        rise = (room.h - 2 * _FACE - _LOWEST_STEP - Space.XL) / (len(cells) - 1)
        feet = floor.midbottom
        for index, (who, cell) in enumerate(zip(seating(list(LANDMARKS)), cells, strict=True)):
            step = align(cell, height=_FACE + _LOWEST_STEP + index * rise, anchor="midbottom")
            ui.paper(step, fill=theme.GOLD if who.role == self._level else theme.PAPER)
            face, words, _rest = rows(pad(step, Space.XS, Space.M), _FACE, _LOWEST_STEP / 1.5, FILL)
            self.profiles.draw_portrait(ui, who, index, face.center, _FACE)
            name, figure = text_rows(words, Font.LARGE, Font.TINY)
            draw_label(ui, name, role_name(who.role), Font.LARGE, bold=True, anchor="center")
            if self.rating.trend:
                text = str(LANDMARKS[who.role])
                draw_label(ui, figure, text, Font.TINY, theme.MUTED, anchor="center")
            feet = step.midtop if who.role == self._level else feet
        own = centred((feet[0], feet[1] - _FACE / 2 - Space.S), _FACE + Space.S, _FACE + Space.S)
        ui.box(own, theme.GOLD, own.h / 2)
        mood = Mood.GLAD if self._level else Mood.CALM
        self.profiles.draw_portrait(ui, self._people.player, 0, own.center, _FACE, mood)

    def _draw_side(self, ui: Ui, room: FRect) -> None:
        rating, rounds = self.rating, len(self.rating.trend)
        verdict = _(_VERDICTS[self._level]) if rounds else _("How high can you climb?")
        room = draw_paragraph(ui, room, verdict, Font.TITLE, theme.GOLD, bold=True, gap=Space.S)
        if level := rating.suggestion:
            text = _("You have outgrown your usual rivals. Try the next level: {level}.")
            text = text.format(level=role_name(level))
            room = draw_paragraph(ui, room, text, Font.BODY, theme.GREEN, bold=True, gap=Space.S)
        text = _(
            "Finish ahead of bots to climb, and stronger ones take you further. Rounds with a "
            "hint, a move taken back or cards that you have had before don't count."
        )
        room = draw_paragraph(ui, room, text, Font.LABEL, gap=Space.M)
        if not rounds:
            return
        text = ngettext(
            "Your rating is about {rating}, from {count} round.",
            "Your rating is about {rating}, from {count} rounds.",
            rounds,
        ).format(rating=round(rating.value), count=rounds)
        if rating.uncertainty > LANDMARKS["hard"] - LANDMARKS["normal"]:
            text = join_sentences(text, _("It will settle as you play more."))
        room = draw_paragraph(ui, room, text, Font.LABEL, theme.MUTED, gap=Space.M)
        if rounds > 1:
            self._draw_chart(ui, room)

    def _draw_chart(self, ui: Ui, room: FRect) -> None:
        trend = self.rating.trend
        count = min(len(trend), MOST_POINTS)
        picked = [len(trend) * (step + 1) // count for step in range(count)]
        values = [(number, trend[number - 1]) for number in picked]
        low, high = min(trend) - _MARGIN, max(trend) + _MARGIN
        ticks = [Tick(at, str(at), True) for at in LANDMARKS.values() if low <= at <= high]
        ui.describe(trend_text(trend, "{:.0f}".format))
        with ui.unspoken():
            charts.line_chart(ui, room, values, Axis(picked[0], len(trend)), Axis(low, high, ticks))

    def _play(self) -> None:
        self._opens.play_now([self._people.player, *seating(self.rating.rivals(_RIVALS))])
