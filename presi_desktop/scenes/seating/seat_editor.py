"""The seat editor: a table at which people and bots are added, named, moved and removed."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.profiles import profile_name, tidy, translated
from presi_desktop.storage.names import default_number
from presi_desktop.storage.portraits import Portrait
from presi_desktop.text import _, explain, labelled
from presi_desktop.text.players import role_name, seat_name
from presi_desktop.text.styles import bot_description

from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Point, centred
from ..toolkit.ui.form import Callback, Control, Dimmed, Role
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Radius,
    Space,
    align,
    columns,
    cut_bottom,
    cut_left,
    pad,
    rows,
)
from ..toolkit.ui.widgets import Look, Ui
from .first_name import take_name
from .guests import MOST, Guest, Guests
from .people import People
from .portrait_editor import PortraitEditor, portrait_button
from .profiles import Profiles
from .role_picker import ROLES, RolePicker
from .seating_plan import Place, draw_table_top, plan_for

_NAME_HEIGHT, _TOOL = 28, 24
_ADDING_WIDTH = 360
_REGULARS_ACROSS = 4
_SEAT_CONTROLS = ("portrait", "name", "role", "up", "down", "close")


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

    def draw(self, ui: Ui, room: FRect, advice: str, scores: Sequence[int] = ()) -> None:
        """`advice` goes in the middle of the table, unless there is a problem to tell."""
        guests, absent = self.guests.all, [] if self._fixed else self._absent()
        door, room = cut_bottom(room, Height.SMALL, Space.S) if absent else (None, room)
        plan = plan_for(room, len(guests))
        draw_table_top(ui, plan.top, self._stack.preferences.cloth)
        for index, place in enumerate(plan.places):
            self._draw_portrait(ui, place.portrait, index)
            self._draw_card(ui, place.card, index)
            if not self._fixed:
                self._draw_tools(ui, place, index)
            if scores:
                at = place.portrait.x - Space.S, place.portrait.y + Space.M
                ui.pill(str(scores[index]), at, Font.LABEL, theme.GOLD, theme.ON_GOLD)
        self._draw_middle(ui, plan.middle, advice)
        if door:
            self._draw_regulars(ui, door, absent)

    def _draw_portrait(self, ui: Ui, cell: FRect, index: int) -> None:
        guest, key = self.guests.all[index], f"portrait{index}"
        if guest.who.is_human:
            portrait_button(ui, key, cell, guest.face, partial(self._edit, guest))
            return
        swap = partial(self._swap_bot, guest)
        control = Control(key, cell, _("Another bot"), swap, repeats=True)
        control.about = bot_description(guest.who)
        hovered = ui.declare(control, cell.h / 2)
        ui.box(cell, theme.GOLD if hovered else theme.EDGE, cell.h / 2)
        draw_face(ui, guest.face, cell.center, cell.h - 6)

    def _draw_card(self, ui: Ui, card: FRect, index: int) -> None:
        """The place card. Its name looks like a field only while it is empty or being typed."""
        guest, number, key = self.guests.all[index], index + 1, f"name{index}"
        ui.paper(card, Radius.CONTROL)
        name, role, _edge = rows(pad(card, 2), _NAME_HEIGHT, FILL, 2)
        own = translated(profile_name(self._people.player, 0))
        is_field = not tidy(guest.name) or key in (ui.form.focus, ui.form.hover)
        with ui.clipped(ui.area if is_field else FRect()):
            ui.field(
                key,
                name,
                guest.name,
                partial(setattr, guest, "name"),
                hint=_("Your name") if guest.who.name == own else _("Name"),
                submit=partial(self.focus_unnamed, index),
                label=_("Name in seat {number}").format(number=number),
            )
        label = _("Who plays in seat {number}?").format(number=number)
        control = Control(f"role{index}", role, label, partial(self._pick_role, guest))
        control.role, control.value = Role.STEPPER, role_name(guest.role)
        control.adjust = partial(self._step_role, guest)
        ui.box(role, theme.GOLD_WASH if ui.declare(control) else None, Radius.SMALL)
        with ui.unspoken():
            if not is_field:
                shown = seat_name(guest.who, index)
                draw_label(ui, pad(name, Space.XS), shown, Font.HEADING, bold=True, anchor="center")
            words = pad(role, Space.M, 0).move(-Space.XS - 2, 0)
            line = draw_label(ui, words, control.value, Font.SMALL, theme.GOLD, anchor="center")
        ui.icon("down", (line.right + Space.S, line.centery), Font.TINY, theme.GOLD)

    def _draw_tools(self, ui: Ui, place: Place, index: int) -> None:
        """The arrows show only at the seat that is in use, so that a full table stays calm."""
        everybody, face = self.guests.all, place.portrait
        in_use = {ui.form.hover, ui.form.focus} & {f"{key}{index}" for key in _SEAT_CONTROLS}
        tools: list[tuple[str, str, str, Point, Callback]] = []
        for key, by in (("up", -1), ("down", 1)):
            other = (index + by) % len(everybody)
            label = _("Swap seats with {name}").format(name=seat_name(everybody[other].who, other))
            leftward = place.next_is_left == (by > 0)
            x = face.x - _TOOL / 2 if leftward else face.right + _TOOL / 2
            move = partial(self._move, index, other, key)
            tools.append(
                (key, "left" if leftward else "right", label, (x, place.card.y - 16), move)
            )
        remove = partial(everybody.remove, everybody[index])
        tools.append(
            ("close", "close", _("Remove"), (face.right + _TOOL / 2, face.y + _TOOL / 2), remove)
        )
        for key, icon, label, at, action in tools:
            cell = centred(at, _TOOL, _TOOL)
            hovered = ui.declare(Control(f"{key}{index}", cell, label, action), _TOOL / 2)
            if in_use or key == "close":
                ui.box(pad(cell, 1), theme.GOLD if hovered else theme.PANEL, _TOOL / 2, theme.LINE)
                ui.icon(icon, at, Font.TINY, theme.ON_GOLD if hovered else theme.TEXT)
            if ui.form.active == f"{key}{index}":
                ui.tip(label, cell)

    def _draw_middle(self, ui: Ui, room: FRect, advice: str) -> None:
        colour, bots = (
            theme.TEXT,
            (each for each in enumerate(self.guests.all) if not each[1].who.is_human),
        )
        for index, bot in bots:
            if ui.form.active in (f"portrait{index}", f"role{index}"):
                advice = bot_description(bot.who)
        if problem := self.guests.problem:
            advice, colour = explain(problem, ui.pack), theme.RED
        room = align(room, min(room.w, _ADDING_WIDTH), Height.MEDIUM + Space.S + 4 * Font.LABEL)
        adding, words = rows(room, 0 if self._fixed else Height.MEDIUM, FILL, gap=Space.S)
        if not self._fixed:
            full = Dimmed(_("The table is full.")) if len(self.guests.all) >= MOST else None
            person, bot_cell = columns(adding, FILL, FILL, gap=Space.S)
            for key, cell, label, add in (
                ("add_person", person, _("Add a person"), self._add_person),
                ("add_bot", bot_cell, _("Add a bot"), self._add_bot),
            ):
                ui.button(key, cell, label, add if full is None else full)
        draw_paragraph(ui, words, advice, Font.LABEL, colour, centre=True)

    def _absent(self) -> list[Profile]:
        """Those who could be seated: the expected ones first, and then the newest."""
        named = (profile for profile in self._stack.profiles if not default_number(profile.name))
        absent = [profile for profile in named if not self.guests.has(profile.name)]
        absent.sort(key=lambda profile: (profile.name not in self._expected, -profile.id))
        return absent if len(self.guests.all) < MOST else []

    def _draw_regulars(self, ui: Ui, row: FRect, absent: list[Profile]) -> None:
        label = _("Invite")
        caption, row = cut_left(row, ui.text_width(label, Font.LARGE, True), Space.M)
        draw_label(ui, caption, label, Font.LARGE, theme.MUTED, bold=True)
        cells = columns(row, *[FILL] * _REGULARS_ACROSS, gap=Space.XS)
        others = cells.pop() if len(absent) > len(cells) else None
        for profile, cell in zip(absent, cells, strict=False):
            seat = Control(f"regular{profile.id}", cell, profile.name, partial(self._seat, profile))
            ui.box(cell, theme.RAISED_HOVER if ui.declare(seat) else theme.GLASS, cell.h / 2)
            face, name = cut_left(cell, cell.h, Space.XS)
            draw_face(ui, profile.portrait, face.center, face.h)
            with ui.unspoken():
                draw_label(ui, pad(name, Space.XS, 0), profile.name, Font.LABEL, bold=True)
        if others:
            ui.button("profiles", others, _("Others…"), self._list_profiles, Look.QUIET)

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

    def _swap_bot(self, guest: Guest) -> None:
        self.guests.swap_bot(guest)
        self._say(guest)

    def _move(self, index: int, other: int, key: str) -> None:
        everybody = self.guests.all
        everybody[index], everybody[other] = everybody[other], everybody[index]
        self._form.focus = f"{key}{other}"

    def _pick_role(self, guest: Guest) -> None:
        face_of, choose = partial(self.guests.face_as, guest), partial(self._set_role, guest)
        self._stack.push(RolePicker(self._stack, guest.role, face_of, choose))

    def _step_role(self, guest: Guest, by: int) -> None:
        now = ROLES.index(guest.role) if guest.role in ROLES else -by
        self.guests.set_role(guest, ROLES[(now + by) % len(ROLES)])

    def _set_role(self, guest: Guest, role: str) -> None:
        if role != guest.role:
            self.guests.set_role(guest, role)
        if not guest.name:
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
