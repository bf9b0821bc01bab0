"""The profiles: choose one, add, rename, merge and delete."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from presi_desktop.rules import Problem
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.profiles import name_key, tidy
from presi_desktop.text import N_, _

from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import Prompt, confirm
from ..toolkit.ui.form import Dimmed
from ..toolkit.ui.labels import draw_paragraph
from ..toolkit.ui.layout import FILL, Font, Height, Space, columns, cut_left, pad
from ..toolkit.ui.page import Choice, footer, sheet
from ..toolkit.ui.parts import list_height, scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from .people import People
from .portrait_editor import PortraitEditor, portrait_button

_WIDTH = 560
_TALLEST_LIST = 390  # ends half-way through a row, to show that the list scrolls
_LONGEST_NAME = 200


def _list_sheet(ui: Ui, title: str, count: int) -> FRect:
    return sheet(ui, title, _WIDTH, min(list_height(count, Height.LARGE, Space.S), _TALLEST_LIST))


class Profiles(Scene):
    """The list of profiles.

    `renamed` is called with the old name and the new one, which is empty after a deletion.
    """

    opaque = False

    def __init__(
        self,
        stack: Stack,
        people: People,
        title: str,
        chosen: Callable[[Profile], object],
        renamed: Callable[[str, str], object] | None = None,
    ) -> None:
        super().__init__(stack)
        self._people = people
        self._history = people.history
        self.title = title
        self._chosen = chosen
        self._renamed = renamed
        self._profiles = people.history.profiles()

    def draw(self, ui: Ui) -> None:
        count = len(self._profiles)
        body = _list_sheet(ui, self.title, max(2, count))
        if not self._profiles:
            text = _("No profiles yet. Everybody who sits down to play gets one under their name.")
            draw_paragraph(ui, pad(body, Space.XL), text, Font.LARGE, centre=True)
        with scrolling_rows(ui, "profiles", body, count, Height.LARGE, Space.S) as cells:
            for profile, row in zip(self._profiles, cells, strict=True):
                self._draw_row(ui, row, profile)
        add = Choice("add", _("New profile…"), self._ask_new, Look.PRIMARY, "plus")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [add])

    def _draw_row(self, ui: Ui, row: FRect, profile: Profile) -> None:
        merge = (
            partial(self._ask_merge_target, profile)
            if len(self._profiles) > 1
            else Dimmed(_("There is no other profile."))
        )
        tools = [
            ("rename", _("Rename"), partial(self._ask_name, profile), "edit"),
            ("merge", _("Merge"), merge, "merge"),
            ("delete", _("Delete"), partial(self._ask_delete, profile), "trash"),
        ]
        portrait, name, *squares = columns(row, row.h, FILL, *[row.h] * len(tools), gap=Space.S)
        edit = partial(self._edit_portrait, profile)
        portrait_button(ui, f"portrait{profile.id}", portrait, profile.portrait, edit)
        ui.button(f"choose{profile.id}", name, profile.name, partial(self._choose, profile))
        for (key, label, action, icon), square in zip(tools, squares, strict=True):
            ui.button(f"{key}{profile.id}", square, label, action, Look.QUIET, icon=icon)

    def _choose(self, profile: Profile) -> None:
        self.back()
        self._chosen(profile)

    def _edit_portrait(self, profile: Profile) -> None:
        keep = partial(self._attempt, self._history.set_portrait, profile.name)
        self.stack.push(
            PortraitEditor(self.stack, self._history, profile.name, profile.portrait, keep)
        )

    def _ask_new(self) -> None:
        check = partial(self._checked, None)
        add = partial(self._attempt, self._history.create_profile)
        self.stack.push(Prompt(self.stack, _("New profile"), "", check, add, _LONGEST_NAME))

    def _ask_name(self, profile: Profile) -> None:
        check = partial(self._checked, profile)
        rename = partial(self._attempt, self._rename, profile)
        title = _("Rename the profile")
        self.stack.push(Prompt(self.stack, title, profile.name, check, rename, _LONGEST_NAME))

    def _ask_delete(self, profile: Profile) -> None:
        text = _(
            "The statistics, rating, stars, achievements, daily results, solved puzzles and "
            "portrait of {name} will be gone for good. The matches stay in the history."
        ).format(name=profile.name)
        delete = partial(self._attempt, self._delete, profile)
        confirm(self.stack, _("Delete this profile?"), text, _("Delete"), delete)

    def _ask_merge_target(self, profile: Profile) -> None:
        left_out = {profile.id, *self._history.opponents(profile.id)}
        if others := [other for other in self._profiles if other.id not in left_out]:
            self.stack.push(_MergeChoice(self.stack, profile, others, self._ask_merge))
        else:
            text = _("{name} has played every other profile, so can't be merged with any.")
            self.stack.notify(text.format(name=profile.name))

    def _ask_merge(self, profile: Profile, into: Profile) -> None:
        text = _(
            "The matches of {name}, and all that they earned, will belong to {other}, and {name} "
            "will be gone from the list. This can't be undone."
        ).format(name=profile.name, other=into.name)
        merge = partial(self._attempt, self._merge, profile, into)
        confirm(self.stack, _("Merge these profiles?"), text, _("Merge"), merge)

    def _checked(self, own: Profile | None, typed: str) -> str:
        name = tidy(typed)
        if not name:
            raise Problem(N_("A profile needs a name."))
        if any(name_key(other.name) == name_key(name) for other in self._profiles if other != own):
            raise Problem(N_("Another profile has that name."))
        return name

    def _attempt(self, change: Callable[..., object], *arguments: object) -> None:
        with self._people.editing():
            change(*arguments)
        self._profiles = self._history.profiles()

    def _rename(self, profile: Profile, name: str) -> None:
        self._history.rename_profile(profile.id, name)
        self._reseat(profile.name, name)

    def _merge(self, profile: Profile, into: Profile) -> None:
        self._history.merge_profile(profile.id, into.id)
        self._reseat(profile.name, into.name)
        if not self._history.unsaved:
            text = _("{name} was merged into {other}.")
            self.stack.notify(text.format(name=profile.name, other=into.name))

    def _delete(self, profile: Profile) -> None:
        self._history.delete_profile(profile.id)
        self._reseat(profile.name, "")  # or Play now would bring the name straight back

    def _reseat(self, old: str, new: str) -> None:
        if self._history.unsaved:
            return
        self._people.follow_rename(old, new)
        if self._renamed:
            self._renamed(old, new)


class _MergeChoice(Scene):
    opaque = False

    def __init__(
        self,
        stack: Stack,
        profile: Profile,
        others: list[Profile],
        chosen: Callable[[Profile, Profile], None],
    ) -> None:
        super().__init__(stack)
        self._profile = profile
        self._others = others
        self._chosen = chosen

    def draw(self, ui: Ui) -> None:
        count = len(self._others)
        body = _list_sheet(ui, _("Merge into which profile?"), count)
        with scrolling_rows(ui, "profiles", body, count, Height.LARGE, Space.S) as cells:
            for other, row in zip(self._others, cells, strict=True):
                portrait, name = cut_left(row, row.h, Space.S)
                draw_face(ui, other.portrait, portrait.center, portrait.h)
                ui.button(f"into{other.id}", name, other.name, partial(self._choose, other))
        footer(ui, body, right=[Choice("cancel", _("Cancel"), self.back)])

    def _choose(self, other: Profile) -> None:
        self.back()
        self._chosen(self._profile, other)
