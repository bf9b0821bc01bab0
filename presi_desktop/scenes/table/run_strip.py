"""In the top bar of a career's table: the run's promises, and the venue's goal."""

from functools import partial

from pygame import FRect

from presi_desktop.career.campaign import Campaign
from presi_desktop.career.incumbents import INCUMBENTS
from presi_desktop.career.run import Stop
from presi_desktop.career.stars import Star, star_key, stars_of
from presi_desktop.career.venues import Venue
from presi_desktop.rules import View
from presi_desktop.storage.history import origins
from presi_desktop.text import _, labelled
from presi_desktop.text.campaign import (
    law_text,
    prize_name,
    promise_name,
    promise_rule,
    support_text,
    swings_text,
)
from presi_desktop.text.challenges import star_text

from ..seating.people import People
from ..stage.panels import top_bar
from ..stage.promise_badges import badges_width, draw_badges, draw_told_badge
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import Dialog
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Icon,
    Space,
    align,
    columns,
    cut_left,
    pad,
)
from ..toolkit.ui.widgets import Look, Ui


class RunStrip:
    def __init__(
        self, stack: Stack, people: People, venue: Venue, origin: str, rules: Callback
    ) -> None:
        self._stack, self._venue, self._rules = stack, venue, rules
        self._run = Campaign(people.history, people.profile_id).named(origins.run_key(origin) or "")
        self._earned = star_key(venue, Star.GOAL) in stars_of(people.history, people.profile_id)

    def note(self, view: View) -> str:
        """Beside the round's number. A match of the old career has none."""
        places = tuple(each.places.index(0) for each in view.standing.results)
        return support_text(self._run, places) if self._run else ""

    def draw(self, ui: Ui, room: FRect) -> None:
        if promises := self._run.promises if self._run else ():
            badges, room = cut_left(room, badges_width(len(promises), room.h), Space.M)
            draw_badges(ui, badges, promises, self._rules)
        if self._run and self._run.seated:
            self._draw_theirs(ui, self._run.seated, top_bar(ui.area))
        goal = star_text(self._venue, Star.GOAL, ui.terms)
        width = Icon.LARGE + 2 * Space.L
        fitting = (
            each
            for each in (goal, _("Goal"))
            if width + ui.text_width(each, Font.SMALL, True) <= room.w
        )
        label = next(fitting, _("Goal"))
        rect = align(room, width + ui.text_width(label, Font.SMALL, True), anchor="midleft")
        icon, show = "full_star" if self._earned else "star", partial(self._show, goal)
        ui.button("goal", rect, label, show, Look.GLASS, icon=icon, size=Font.SMALL)
        if label != goal and ui.form.active == "goal":
            ui.tip(goal, rect)

    def _draw_theirs(self, ui: Ui, stop: Stop, bar: FRect) -> None:
        """The rivals' law and promises lie in the corner, under the bar."""
        told = {
            key: (promise_name(key), promise_rule(key, ui.terms)) for key in stop.rival_promises
        }
        told = {
            key: (name, labelled(_("Each rival is told"), rule))
            for key, (name, rule) in told.items()
        }
        if name := stop.incumbent:
            told[name] = _(INCUMBENTS[name].law_name), law_text(name, ui.terms)
        if told:
            strip = bar.move(0, bar.h + Space.S).move_to(w=badges_width(len(told), bar.h) + Space.S)
            ui.box(pad(strip, 0, -Space.XS), theme.RED_DEEP, bar.h)
            cells = columns(pad(strip, Space.XS, 0), *[FILL] * len(told), gap=Space.XS)
            for key, cell in zip(told, cells, strict=True):
                draw_told_badge(ui, f"theirs:{key}", key, cell, *told[key], self._rules)

    def _show(self, goal: str) -> None:
        lines = [labelled(_("Earned") if self._earned else _("For a star"), goal)]
        if self._run and self._run.seated:
            lines += [
                swings_text(self._run),
                labelled(_("If you win"), prize_name(self._run.seated.prize)),
            ]
        self._stack.push(Dialog(self._stack, _(self._venue.name), "\n".join(lines)))
