"""The places, titles and points of a round, and the race to the target."""

from pygame import FRect

from presi_desktop.rules import Phase
from presi_desktop.session import Session
from presi_desktop.wording import N_, _
from presi_desktop.wording.players import goal, place_name, seat_names, title_name

from ..core.scene import Scene
from ..core.services import Services
from ..stage.seats import draw_portrait
from ..stage.tween import ease_out
from ..ui import theme
from ..ui.form import Callback
from ..ui.page import FOOTER, HEADER, Choice, footer, sheet
from ..ui.widgets import Look, Ui

_ONWARD = {
    Phase.DEAL: N_("Next round"),
    Phase.DECREE: N_("On to the decree"),
    Phase.OVER: N_("See who won"),
}
_GROWING = 0.9  # seconds in which the bars grow
_UNATTENDED = 4.0  # how long a table of bots shows it, at normal speed


class RoundSummary(Scene):
    opaque = False
    guard = 0.4

    def __init__(
        self,
        services: Services,
        session: Session,
        go_on: Callback,
        again: Callback,
        review: Callback,
    ) -> None:
        super().__init__(services)
        self._session = session
        self._view = session.view(None)
        self._names = seat_names(session.seats)
        self._then = go_on
        self._again = again
        self._review = review
        services.sounds.play("round")

    def update(self, seconds: float) -> bool:
        if not self._session.humans and self.age >= _UNATTENDED * self.services.pace:
            self._go_on()
        return self.age - seconds < _GROWING

    def back(self) -> None:
        self.services.stack.go_home()

    def draw(self, ui: Ui) -> None:
        view = self._view
        result = view.standing.results[-1]
        step = min(56, (ui.area.h - 24 - HEADER - FOOTER) / view.players)
        title = _("Round {number}").format(number=len(view.standing.results))
        body = sheet(ui, title, 820, step * view.players, self._note())
        for place in range(len(result.places)):
            self._draw_row(ui, FRect(body.x, body.y + place * step, body.w, step - 4), place)
        onward = Choice("next", _(_ONWARD[view.phase]), self._go_on, Look.PRIMARY)
        footer(
            ui,
            body,
            [
                Choice("leave", _("Save and leave"), self.back),
                Choice("again", _("Play this deal again"), self._again, icon="reset"),
                Choice("review", _("Review"), self._review, icon="chart"),
            ],
            [onward],
        )

    def _note(self) -> str:
        view, places = self._view, self._view.standing.results[-1].places
        if view.rules.cabinet == "trade" and view.players >= 6 and view.phase is not Phase.OVER:
            trade = _("{treasurer} and {secretary} trade a card")
            treasurer, secretary = (self._names[seat] for seat in places[2:4])
            return (
                f"{trade.format(treasurer=treasurer, secretary=secretary)}  ·  {goal(view.rules)}"
            )
        return goal(view.rules)

    def _draw_row(self, ui: Ui, row: FRect, place: int) -> None:
        standing, y = self._view.standing, row.centery
        result = standing.results[-1]
        seat, title, won = result.places[place], result.titles[place], result.points[place]
        name, size = self._names[seat], row.h - 8
        ui.box(row, theme.STRIPE if place else theme.GOLD_WASH, 10)
        ui.text(place_name(place), (row.x + 12, y), 15, theme.MUTED, bold=True, width=38)
        draw_portrait(ui, self._session.seats[seat], name, seat, (row.x + 76, y), size)
        ui.text(name, (row.x + 108, y), 17, bold=True, width=150)
        ui.emblem(title, (row.x + 282, y), min(size, 32))
        colour = theme.TEXT if place else theme.GOLD
        ui.text(title_name(title), (row.x + 306, y), 15, colour, width=130)
        if won:
            ui.pill(f"+{won}", (row.x + 466, y), 14, theme.GOLD, theme.ON_GOLD)
        score = standing.scores[seat]
        most = max(self._view.rules.target_points, *standing.scores)
        track = FRect(row.x + 504, y - 6, row.w - 504 - 78, 12)
        growing = not self.services.preferences.reduced_motion
        grown = score - growing * won * (1 - ease_out(self.age / _GROWING))
        ui.box(track, theme.WELL, 6, theme.LINE)
        for points, fill in ((grown, theme.GOLD), (score - won, "#a9853c")):
            with ui.clipped(FRect(*track.topleft, track.w * points / most, track.h)):
                ui.box(track, fill, 6)
        target = self._view.rules.target_points
        out_of = ui.text(
            f" / {target}" if target else "",
            (row.right - 12, y),
            13,
            theme.MUTED,
            anchor="midright",
        )
        ui.text(str(score), (out_of.x, y), 18, bold=True, anchor="midright")

    def _go_on(self) -> None:
        self.services.stack.pop()
        self._then()
