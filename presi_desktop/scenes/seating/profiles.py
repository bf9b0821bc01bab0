"""The profiles: choose one, add, rename, merge and delete."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from pygame import FRect

from presi_desktop.rules import Problem
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.profiles import name_key, tidy
from presi_desktop.storage.portraits import ready_made
from presi_desktop.text import N_, _

from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.dialogs.messages import Prompt, confirm
from ..toolkit.ui.form import Callback, Dimmed
from ..toolkit.ui.labels import draw_label
from ..toolkit.ui.layout import FILL, Font, Height, Space, align, columns, cut_bottom, pad, rows
from ..toolkit.ui.page import Choice, On, draw_page, footer
from ..toolkit.ui.parts import draw_empty, draw_tile, list_height, scrolling_rows
from ..toolkit.ui.widgets import Look, Ui
from .people import People
from .portrait_editor import PortraitEditor

_WIDTH, _TALLEST = 920, 480
_ACROSS, _CARD_HEIGHT = 5, 196
_LONGEST_NAME = 200


def _draw_card(ui: Ui, key: str, cell: FRect, profile: Profile, press: Callback) -> None:
    card = draw_tile(ui, key, cell, profile.name, press)
    face, name = rows(pad(card, Space.S), FILL, Height.SMALL)
    draw_face(ui, profile.portrait, face.center, face.h)
    with ui.unspoken():
        draw_label(ui, name, profile.name, Font.HEADING, bold=True, anchor="center")


def _draw_page(ui: Ui, title: str, count: int, note: str = "") -> FRect:
    height = list_height(-(-count // _ACROSS) or 2, _CARD_HEIGHT, Space.M)
    return draw_page(ui, title, _WIDTH, min(height, _TALLEST), note, On.FELT)


def _cards(ui: Ui, body: FRect, count: int) -> AbstractContextManager[list[FRect]]:
    return scrolling_rows(ui, "profiles", body, count, _CARD_HEIGHT, Space.M, _ACROSS)


class Profiles(Scene):
    """The list of profiles.

    `renamed` is called with the old name and the new one, which is empty after a deletion.
    """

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
        body = _draw_page(ui, self.title, len(self._profiles))
        add = Choice("add", _("New profile…"), self._ask_new, Look.PRIMARY, "plus")
        if not self._profiles:
            text = _("Everybody who sits down to play gets a profile under their name.")

            def picture(room: FRect) -> None:
                draw_face(ui, ready_made(0), room.center, room.h)

            draw_empty(ui, body, picture, _("Nobody here yet"), text, add)
        with _cards(ui, body, len(self._profiles)) as cells:
            for profile, cell in zip(self._profiles, cells, strict=True):
                key, choose = f"choose{profile.id}", partial(self._choose, profile)
                tools, card = cut_bottom(cell, Height.SMALL, Space.XS)
                _draw_card(ui, key, card, profile, choose)
                self._draw_tools(ui, tools, profile)
        footer(ui, body, [Choice("back", _("Back"), self.back)], [add] if self._profiles else [])

    def _draw_tools(self, ui: Ui, row: FRect, profile: Profile) -> None:
        merge = (
            partial(self._ask_merge_target, profile)
            if len(self._profiles) > 1
            else Dimmed(_("There is no other profile."))
        )
        tools = [
            ("portrait", _("Change the portrait"), partial(self._edit_portrait, profile), "person"),
            ("rename", _("Rename"), partial(self._ask_name, profile), "edit"),
            ("merge", _("Merge"), merge, "merge"),
            ("delete", _("Delete"), partial(self._ask_delete, profile), "trash"),
        ]
        squares = columns(align(row, len(tools) * row.h), *[row.h] * len(tools))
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
        body = _draw_page(ui, _("Merge into which profile?"), len(self._others), self._profile.name)
        with _cards(ui, body, len(self._others)) as cells:
            for other, cell in zip(self._others, cells, strict=True):
                _draw_card(ui, f"into{other.id}", cell, other, partial(self._choose, other))
        footer(ui, body, [Choice("cancel", _("Cancel"), self.back)])

    def _choose(self, other: Profile) -> None:
        self.back()
        self._chosen(self._profile, other)
