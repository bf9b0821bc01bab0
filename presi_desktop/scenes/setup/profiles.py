"""The profiles: choose one, add, rename, merge and delete."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from presi_desktop.history import Profile
from presi_desktop.history.profiles import name_key, profile_name, tidy
from presi_desktop.rules import HUMAN, Problem, Seat
from presi_desktop.wording import N_, _, explain

from ..core.scene import Scene
from ..core.services import Services
from ..dialogs.messages import Prompt, confirm
from ..stage.seats import draw_portrait
from ..ui.page import Choice, footer, sheet
from ..ui.widgets import Look, Ui

_ROW = 52
_LONGEST_NAME = 200


def draw_profile_portrait(ui: Ui, profile: Profile, at: tuple[float, float], size: float) -> None:
    draw_portrait(ui, Seat(profile.name, HUMAN), profile.name, profile.id - 1, at, size)


def reseated(seats: tuple[Seat, ...], old: str, new: str) -> tuple[Seat, ...]:
    """`seats`, with whoever plays as the profile `old` now called `new`."""
    return tuple(
        replace(seat, name=new)
        if seat.is_human and name_key(profile_name(seat, index)) == name_key(old)
        else seat
        for index, seat in enumerate(seats)
    )


class Profiles(Scene):
    """`renamed` hears the old name and the new, which is empty for a profile that was deleted."""

    opaque = False

    def __init__(
        self,
        services: Services,
        title: str,
        chosen: Callable[[Profile], object],
        renamed: Callable[[str, str], object] | None = None,
    ) -> None:
        super().__init__(services)
        self.title = title
        self._chosen = chosen
        self._renamed = renamed
        self.profiles = services.history.profiles()

    def draw(self, ui: Ui) -> None:
        height = len(self.profiles) * _ROW + 8
        body = sheet(ui, self.title, 560, max(2 * _ROW, min(height, 7.5 * _ROW)))
        if not self.profiles:
            text = _("No profiles yet. Everybody who sits down to play gets one under their name.")
            ui.paragraph(text, (body.x + 40, body.y + 24), body.w - 80, 16, centre=True)
        with ui.scrolling("profiles", body, height) as top:
            for index, profile in enumerate(self.profiles):
                self._draw_row(ui, FRect(body.x, top + 6 + index * _ROW, body.w, 44), profile)
        add = Choice("add", _("New profile…"), self._ask_new, Look.PRIMARY, "plus")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [add])

    def _draw_row(self, ui: Ui, row: FRect, profile: Profile) -> None:
        draw_profile_portrait(ui, profile, (row.x + 21, row.centery), 42)
        name = FRect(row.x + 52, row.y, row.w - 52 - 3 * _ROW, row.h)
        choose = partial(self._choose, profile)
        ui.button(f"choose{profile.id}", name, profile.name, choose)
        square = FRect(name.right + 8, row.y, row.h, row.h)
        rename, delete = partial(self._ask_name, profile), partial(self._ask_delete, profile)
        ui.button(f"rename{profile.id}", square, _("Rename"), rename, Look.QUIET, icon="edit")
        square = square.move(_ROW, 0)
        merge = partial(self._ask_whom, profile) if len(self.profiles) > 1 else None
        ui.button(f"merge{profile.id}", square, _("Merge"), merge, Look.QUIET, icon="merge")
        square = square.move(_ROW, 0)
        ui.button(f"delete{profile.id}", square, _("Delete"), delete, Look.QUIET, icon="trash")

    def _choose(self, profile: Profile) -> None:
        self.back()
        self._chosen(profile)

    def _ask_new(self) -> None:
        check, add = partial(self._checked, None), partial(self._attempt, self._add)
        self.services.stack.push(
            Prompt(self.services, _("New profile"), "", check, add, _LONGEST_NAME)
        )

    def _ask_name(self, profile: Profile) -> None:
        check = partial(self._checked, profile)
        rename = partial(self._attempt, self._rename, profile)
        title = _("Rename the profile")
        self.services.stack.push(
            Prompt(self.services, title, profile.name, check, rename, _LONGEST_NAME)
        )

    def _ask_delete(self, profile: Profile) -> None:
        text = _("The statistics of {name} will be gone for good. The matches stay in the history.")
        text = text.format(name=profile.name)
        delete = partial(self._attempt, self._delete, profile)
        confirm(self.services, _("Delete this profile?"), text, _("Delete"), delete)

    def _ask_whom(self, profile: Profile) -> None:
        others = [other for other in self.profiles if other != profile]
        self.services.stack.push(_MergeChoice(self.services, profile, others, self._ask_merge))

    def _ask_merge(self, profile: Profile, into: Profile) -> None:
        text = _(
            "The matches and statistics of {name} will belong to {other}, and {name} will be gone "
            "from the list. This can't be undone."
        ).format(name=profile.name, other=into.name)
        merge = partial(self._attempt, self._merge, profile, into)
        confirm(self.services, _("Merge these profiles?"), text, _("Merge"), merge)

    def _checked(self, own: Profile | None, typed: str) -> str:
        name = tidy(typed)
        if not name:
            raise Problem(N_("A profile needs a name."))
        if any(name_key(other.name) == name_key(name) for other in self.profiles if other != own):
            raise Problem(N_("Another profile has that name."))
        return name

    def _attempt(self, change: Callable[..., None], *arguments: object) -> None:
        """Another window may have changed the profiles since they were listed."""
        try:
            change(*arguments)
        except Problem as problem:
            self.services.notify(explain(problem), warning=True)
        self.services.report_if_refused()
        self.profiles = self.services.history.profiles()

    def _add(self, name: str) -> None:
        self.services.history.create_profile(name)

    def _rename(self, profile: Profile, name: str) -> None:
        self.services.history.rename_profile(profile.id, name)
        self._reseat(profile.name, name)

    def _merge(self, profile: Profile, into: Profile) -> None:
        self.services.history.merge_profile(profile.id, into.id)
        self._reseat(profile.name, into.name)

    def _delete(self, profile: Profile) -> None:
        self.services.history.delete_profile(profile.id)
        self._reseat(profile.name, "")  # or Play now would bring the name straight back

    def _reseat(self, old: str, new: str) -> None:
        if self.services.history.unsaved:
            return
        table = self.services.last_table
        self.services.remember_table(table.rules_name, reseated(table.seats, old, new))
        if self._renamed:
            self._renamed(old, new)


class _MergeChoice(Scene):
    opaque = False

    def __init__(
        self,
        services: Services,
        profile: Profile,
        others: list[Profile],
        chosen: Callable[[Profile, Profile], None],
    ) -> None:
        super().__init__(services)
        self._profile = profile
        self._others = others
        self._chosen = chosen

    def draw(self, ui: Ui) -> None:
        height = len(self._others) * _ROW + 8
        title = _("Merge into which profile?")
        body = sheet(ui, title, 560, min(height, 7.5 * _ROW))
        with ui.scrolling("profiles", body, height) as top:
            for index, other in enumerate(self._others):
                row = FRect(body.x + 52, top + 6 + index * _ROW, body.w - 52, 44)
                draw_profile_portrait(ui, other, (body.x + 21, row.centery), 42)
                ui.button(f"into{other.id}", row, other.name, partial(self._choose, other))
        footer(ui, body, right=[Choice("cancel", _("Cancel"), self.back)])

    def _choose(self, other: Profile) -> None:
        self.back()
        self._chosen(self._profile, other)
