"""The list in which people and bots are added, named, reordered and removed."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from presi_desktop.bots import LEVELS
from presi_desktop.history.profiles import tidy
from presi_desktop.portraits import Portrait
from presi_desktop.rules import HUMAN
from presi_desktop.wording import _, labelled
from presi_desktop.wording.players import role_name

from ..core.portraits import draw_face, known_profiles, profile_named
from ..core.services import Services
from ..ui import theme
from ..ui.form import Dimmed, Form
from ..ui.labels import draw_label
from ..ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Space,
    columns,
    cut_left,
    cut_top,
    fitted_rows,
    grid,
    line_height,
    span,
)
from ..ui.widgets import Look, Ui
from .guests import MOST, Guest, Guests
from .portrait_editor import PortraitEditor, portrait_button

ROLES = (HUMAN, *LEVELS)
NEW_NAME = "new_name"
_BOT_WIDTH, _ROLE_WIDTH, _TOOL_WIDTH, _POINTS_WIDTH = 150, 150, 30, 44
_REGULARS_ACROSS = 3


class GuestList:
    """With `fixed_seats`, nobody can be added, removed or moved."""

    def __init__(
        self,
        services: Services,
        form: Form,
        guests: Guests,
        scores: Sequence[int] = (),
        fixed_seats: bool = False,
    ) -> None:
        self.guests = guests
        self.typed = ""
        self._services = services
        self._form = form
        self._scores = scores
        self._fixed = fixed_seats

    def add_typed(self) -> None:
        """Seat whoever is named in the field at the top."""
        name, guests = tidy(self.typed), self.guests
        if name and guests.has(name):
            self._services.notify(
                _("{name} is already at the table.").format(name=name), warning=True
            )
        elif name and len(guests.all) < MOST:
            self._add(profile.name if (profile := profile_named(name)) else name)

    def draw(self, ui: Ui, room: FRect) -> None:
        guests = self.guests.all
        top, room = cut_top(room, Height.LARGE, Space.S)
        if self._fixed or len(guests) >= MOST:
            text = _("To leave now, hand your seat to a bot. Players come and go between rounds.")
            draw_label(
                ui, top, text if self._fixed else _("The table is full."), Font.LABEL, theme.MUTED
            )
        else:
            self._draw_adding(ui, top)
        gap = Space.S if span(len(guests), Height.LARGE, Space.S) <= room.h else 2
        cells = fitted_rows(room, len(guests), Height.LARGE, gap)
        for index, row in enumerate(cells):
            self._draw_guest(ui, row, index)
        if not self._fixed and len(guests) < MOST:
            self._draw_regulars(
                ui, cut_top(room, cells[-1].bottom - room.y, Space.L)[1] if cells else room
            )

    def _draw_adding(self, ui: Ui, row: FRect) -> None:
        field, plus, bot = columns(row, FILL, row.h, _BOT_WIDTH, gap=Space.S)
        hint, typed = _("Type a name, then Enter"), partial(setattr, self, "typed")
        ui.field(NEW_NAME, field, self.typed, typed, hint=hint, submit=self.add_typed, label=hint)
        ui.button(
            "add",
            plus,
            _("Add"),
            self.add_typed if tidy(self.typed) else Dimmed(_("Type something first.")),
            icon="plus",
        )
        ui.button(
            "add_bot", bot, _("Add a bot"), self._add_bot, icon="bot", size=Font.BODY, repeats=True
        )

    def _draw_guest(self, ui: Ui, row: FRect, index: int) -> None:
        guests = self.guests
        guest, number = guests.all[index], index + 1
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
            _POINTS_WIDTH * bool(self._scores),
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
            hint=_("Name"),
            label=label,
        )
        label, change = (
            _("Who plays in seat {number}?").format(number=number),
            partial(self._set_role, guest),
        )
        colour = theme.GOLD if guest.who.is_human else theme.TEXT
        ui.choice(f"role{index}", role, ROLES, guest.role, role_name, change, colour, label=label)
        if self._scores:
            chip, score = cut_left(points, Icon.MEDIUM)
            ui.icon("points", chip.center, Font.TINY, theme.GOLD)
            draw_label(
                ui, score, str(0 if guest.seat is None else self._scores[guest.seat]), bold=True
            )
        for (icon, label, action), cell in zip(
            tools, columns(squares, *[FILL] * len(tools)), strict=True
        ):
            if action:
                ui.button(f"{icon}{index}", cell, label, action, Look.QUIET, icon=icon)

    def _draw_regulars(self, ui: Ui, room: FRect) -> None:
        """A button for each profile that is not at the table, as far as there is room."""
        caption, room = cut_top(room, line_height(Font.LABEL), Space.XS)
        fitting = _REGULARS_ACROSS * min(2, int((room.h + Space.S) // (Height.SMALL + Space.S)))
        absent = [profile for profile in known_profiles() if not self.guests.has(profile.name)]
        absent = sorted(absent, key=lambda profile: -profile.id)[:fitting]
        if absent:
            draw_label(ui, caption, _("They have played here before"), Font.LABEL, theme.MUTED)
        cells = grid(room, len(absent), Height.SMALL, _REGULARS_ACROSS, Space.S)
        for profile, cell in zip(absent, cells, strict=True):
            face, name = cut_left(cell, cell.h, Space.XS)
            draw_face(ui, profile.portrait, face.center, face.h)
            ui.button(
                f"regular{profile.id}",
                name,
                profile.name,
                partial(self._add, profile.name),
                size=Font.LABEL,
            )

    def _add(self, name: str) -> None:
        self.guests.add(name)
        self.typed, self._form.focus = "", NEW_NAME
        self._say_newest()

    def _add_bot(self) -> None:
        self.add_typed()
        if len(self.guests.all) < MOST:
            self.guests.add_bot()
            self._say_newest()

    def _say_newest(self) -> None:
        seat = _("Name in seat {number}").format(number=len(self.guests.all))
        self._services.speech.say(labelled(seat, self.guests.all[-1].name))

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

        others = [(other.name, other.face) for other in self.guests.people]
        self._services.stack.push(
            PortraitEditor(self._services, guest.name, guest.face, keep, others)
        )
