"""The seat editor, in which people and bots are added, named, reordered and removed."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from presi_desktop.bots import LEVELS
from presi_desktop.rules import HUMAN
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.profiles import profile_name, tidy, translated
from presi_desktop.storage.names import default_number
from presi_desktop.storage.portraits import Portrait
from presi_desktop.text import _, labelled
from presi_desktop.text.players import role_name

from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Space,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    fitted_rows,
    grid,
    line_height,
    rows,
    span,
)
from ..toolkit.ui.widgets import Look, Ui
from . import seating_plan
from .first_name import take_name
from .guests import MOST, Guest, Guests
from .people import People
from .portrait_editor import PortraitEditor, portrait_button
from .profiles import Profiles

ROLES = (HUMAN, *LEVELS)
_ROLE_WIDTH, _TOOL_WIDTH, _POINTS_WIDTH = 150, 30, 44
_REGULARS_ACROSS = 4


class SeatEditor:
    """With `fixed_seats`, nobody is added, removed or moved. `expected` names are offered first."""

    def __init__(
        self,
        scene: Scene,
        people: People,
        guests: Guests,
        fixed_seats: bool = False,
        expected: Sequence[str] = (),
    ) -> None:
        self.guests = guests
        self._stack, self._form = scene.stack, scene.form
        self._people = people
        self._expected = expected
        self._fixed = fixed_seats

    def focus_unnamed(self, after: int = -1) -> None:
        """Go to the next person who has no name or, with none, to the screen's main button."""
        unnamed = (
            f"name{index}"
            for index, guest in enumerate(self.guests.all)
            if index > after and guest.who.is_human and not tidy(guest.name)
        )
        self._form.focus = next(unnamed, None)

    def confirm(self, then: Callback) -> None:
        """Keep the new names and portraits, and call `then`, unless a question is cancelled."""

        def keep() -> None:
            self.guests.save_portraits(self._people.history)
            then()

        step: Callback = keep
        for unnamed, name in reversed(self.guests.newly_named):
            step = partial(take_name, self._stack, self._people, unnamed, name, step)
        step()

    def draw(self, ui: Ui, room: FRect, scores: Sequence[int] = ()) -> None:
        guests = self.guests.all
        under = Height.SMALL + Space.S
        gap = Space.S if span(len(guests), Height.LARGE, Space.S) + under <= room.h else 2
        cells = fitted_rows(cut_bottom(room, under)[1], len(guests), Height.LARGE, gap)
        for index, row in enumerate(cells):
            self._draw_guest(ui, row, index, scores)
        room = cut_top(room, cells[-1].bottom - room.y, Space.S)[1] if cells else room
        adding, room = cut_top(room, Height.SMALL, Space.M)
        if self._fixed:
            text = _("To leave now, hand your seat to a bot. Players come and go between rounds.")
            draw_label(ui, adding, text, Font.LABEL, theme.MUTED)
        else:
            self._draw_adding(ui, adding)
            room = self._draw_regulars(ui, room)
        if room.h >= seating_plan.LEAST_HEIGHT and guests:
            seating_plan.draw(ui, room, guests, self._stack.preferences.cloth)

    def _draw_adding(self, ui: Ui, row: FRect) -> None:
        full = Dimmed(_("The table is full.")) if len(self.guests.all) >= MOST else None
        buttons = [
            ("add_person", _("Add a person"), self._add_person, "person"),
            ("add_bot", _("Add a bot"), self._add_bot, "bot"),
        ]
        for (key, label, add, icon), cell in zip(
            buttons, columns(row, FILL, FILL, gap=Space.S), strict=True
        ):
            ui.button(key, cell, label, add if full is None else full, icon=icon, size=Font.BODY)

    def _draw_guest(self, ui: Ui, row: FRect, index: int, scores: Sequence[int]) -> None:
        guests = self.guests
        guest, number = guests.all[index], index + 1
        own = translated(profile_name(self._people.player, 0))
        tools = [
            (
                "up",
                _("Move up"),
                partial(self._move, guest, -1, "up") if index else None,
            ),
            (
                "down",
                _("Move down"),
                partial(self._move, guest, 1, "down") if number < len(guests.all) else None,
            ),
            ("close", _("Remove"), partial(guests.all.remove, guest)),
        ] * (not self._fixed)
        face, name, role, points, squares = columns(
            row,
            row.h,
            FILL,
            _ROLE_WIDTH,
            _POINTS_WIDTH * bool(scores),
            _TOOL_WIDTH * len(tools),
            gap=Space.XS,
        )
        if guest.who.is_human:
            portrait_button(ui, f"portrait{index}", face, guest.face, partial(self._edit, guest))
        else:
            draw_face(ui, guest.face, face.center, face.h - 2)
        label, rename = (
            _("Name in seat {number}").format(number=number),
            partial(setattr, guest, "name"),
        )
        ui.field(
            f"name{index}",
            name.inflate(-Space.XS, 0),
            guest.name,
            rename,
            hint=_("Your name") if guest.who.name == own else _("Name"),
            submit=partial(self.focus_unnamed, index),
            label=label,
        )
        label, change = (
            _("Who plays in seat {number}?").format(number=number),
            partial(self._set_role, guest),
        )
        colour = theme.GOLD if guest.who.is_human else theme.TEXT
        ui.choice(f"role{index}", role, ROLES, guest.role, role_name, change, colour, label=label)
        if scores:
            chip, score = cut_left(points, Icon.MEDIUM)
            ui.icon("points", chip.center, Font.TINY, theme.GOLD)
            draw_label(ui, score, str(scores[index]), bold=True)
        for (icon, label, action), cell in zip(
            tools, columns(squares, *[FILL] * len(tools)), strict=True
        ):
            if action:
                ui.button(f"{icon}{index}", cell, label, action, Look.QUIET, icon=icon)

    def _draw_regulars(self, ui: Ui, room: FRect) -> FRect:
        """A row of the profiles that are not at the table, if it fits. Returns the rest."""
        named = (profile for profile in self._stack.profiles if not default_number(profile.name))
        absent = [profile for profile in named if not self.guests.has(profile.name)]
        caption, row, rest = rows(room, line_height(Font.LABEL), Height.SMALL, FILL, gap=Space.XS)
        if not absent or row.bottom > room.bottom or len(self.guests.all) >= MOST:
            return room
        draw_label(ui, caption, _("They have played here before"), Font.LABEL, theme.MUTED)
        cells = grid(row, _REGULARS_ACROSS, Height.SMALL, _REGULARS_ACROSS, Space.S)
        others = cells.pop() if len(absent) > _REGULARS_ACROSS else None
        absent.sort(key=lambda profile: (profile.name not in self._expected, -profile.id))
        for profile, cell in zip(absent, cells, strict=False):
            face, name = cut_left(cell, cell.h, Space.XS)
            draw_face(ui, profile.portrait, face.center, face.h)
            seat = partial(self._seat, profile)
            ui.button(f"regular{profile.id}", name, profile.name, seat, size=Font.LABEL)
        if others:
            ui.button("profiles", others, _("Others…"), self._list_profiles, size=Font.LABEL)
        return rest

    def _list_profiles(self) -> None:
        self._stack.push(
            Profiles(self._stack, self._people, _("Profiles"), self._seat, self.guests.rename)
        )

    def _seat(self, profile: Profile) -> None:
        """They take a person's seat that has no name, or else a new one."""
        if self.guests.has(profile.name):
            text = _("{name} is already at the table.").format(name=profile.name)
            self._stack.notify(text, warning=True)
            return
        free = [
            guest
            for guest in self.guests.people
            if not tidy(guest.name) and self._stack.profiles.named(guest.who.name) is None
        ]
        guest = free[0] if free else self.guests.add_person()
        guest.name = profile.name
        self._say(guest)

    def _add_person(self) -> None:
        self._form.focus = f"name{self.guests.all.index(self.guests.add_person())}"

    def _add_bot(self) -> None:
        self._say(self.guests.add_bot())

    def _say(self, guest: Guest) -> None:
        seat = _("Name in seat {number}").format(number=self.guests.all.index(guest) + 1)
        self._stack.speech.say(labelled(seat, guest.name))

    def _move(self, guest: Guest, by: int, key: str) -> None:
        self.guests.move(guest, by)
        self._form.focus = f"{key}{self.guests.all.index(guest)}"

    def _set_role(self, guest: Guest, role: str) -> None:
        self.guests.set_role(guest, role)
        if not guest.name and not self._form.by_keyboard:
            self._form.focus = f"name{self.guests.all.index(guest)}"

    def _edit(self, guest: Guest) -> None:
        def keep(portrait: Portrait) -> None:
            guest.portrait, guest.chose_portrait = portrait, True

        others = [(other.who.name, other.face) for other in self.guests.people]
        self._stack.push(
            PortraitEditor(
                self._stack, self._people.history, guest.who.name, guest.face, keep, others
            )
        )
