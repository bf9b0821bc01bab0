"""Choosing a portrait, or building one from parts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random

from pygame import FRect

from presi_desktop.career.rewards import locked
from presi_desktop.i18n import FORMS
from presi_desktop.rules import HUMAN, Seat, Title
from presi_desktop.storage.history import History
from presi_desktop.storage.history.profiles import name_key
from presi_desktop.storage.portraits import PARTS, READY_MADE, Portrait, ready_made
from presi_desktop.text import N_, _
from presi_desktop.text.challenges import stars_name
from presi_desktop.text.players import seat_name, title_name

from ..toolkit.core.portraits import draw_face
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import centred
from ..toolkit.ui.form import Callback, Control, Dimmed
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Height,
    Icon,
    Radius,
    Space,
    align,
    cut_left,
    fitted_rows,
    grid,
    pad,
    rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, whole
from ..toolkit.ui.widgets import Look, Ui

_READY = "ready"
_PART_NAMES = {
    _READY: N_("Ready-made"),
    "skin": N_("Skin"),
    "face": N_("Face"),
    "hair": N_("Hair"),
    "hair_colour": N_("Hair colour"),
    "whiskers": N_("Beard"),
    "eyewear": N_("Glasses"),
    "hat": N_("Hat"),
    "hat_colour": N_("Hat colour"),
    "clothes": N_("Clothes"),
    "clothes_colour": N_("Clothes colour"),
    "ground": N_("Background"),
    "form": N_("He, she or they"),
}
_FORM_NAMES = {"masculine": N_("Masculine"), "feminine": N_("Feminine"), "neutral": N_("Neutral")}
_SIZE = (1000, 450)
_PARTS_WIDTH, _CARD_WIDTH, _CARD_HEIGHT = 150, 236, 330
_ACROSS = 6
_SELDOM = ("whiskers", "eyewear", "hat")  # A surprise has each of these one time in three.
_TAKEN_ALPHA = 0.7


def portrait_button(ui: Ui, key: str, cell: FRect, portrait: Portrait, edit: Callback) -> None:
    """A portrait with a small pencil."""
    label = _("Change the portrait")
    hovered = ui.declare(Control(key, cell, label, edit), cell.h / 2)
    ui.box(cell, theme.GOLD if hovered else theme.GOLD_EDGE, cell.h / 2)
    draw_face(ui, portrait, cell.center, cell.h - 6)
    badge = centred((cell.right - Space.M, cell.bottom - Space.M), Icon.MEDIUM, Icon.MEDIUM)
    ui.box(badge, theme.GOLD, badge.h / 2)
    ui.icon("edit", badge.center, Font.TINY, theme.ON_GOLD)
    if ui.form.active == key:
        ui.tip(label, cell)


class PortraitEditor(Scene):
    """It refuses a portrait that another profile has, or one of the `others` at the table."""

    def __init__(
        self,
        stack: Stack,
        history: History,
        name: str,
        portrait: Portrait,
        keep: Callable[[Portrait], object],
        others: Iterable[tuple[str, Portrait]] = (),
    ) -> None:
        super().__init__(stack)
        self.portrait = portrait
        self._name = seat_name(Seat(name, HUMAN), 0)
        self._keep = keep
        self._part = _READY
        profile = stack.profiles.named(name)
        self._locked = locked(history, profile.id if profile else None)
        everybody = [*((profile.name, profile.portrait) for profile in stack.profiles), *others]
        self._owners = {
            _as_seen(face): owner
            for owner, face in everybody
            if name_key(owner) != name_key(name) and face != portrait
        }

    def draw(self, ui: Ui) -> None:
        body = draw_page(ui, self._title(), *_SIZE, on=On.FELT)
        preview, paper = cut_left(whole(body), _CARD_WIDTH, Space.L)
        ui.paper(paper)
        card, surprise, warning = rows(preview, _CARD_HEIGHT, Height.LARGE, FILL, gap=Space.L)
        self._draw_card(ui, card)
        parts, choices = cut_left(pad(paper, Space.L, Space.M), _PARTS_WIDTH, Space.L)
        cells = fitted_rows(parts, len(_PART_NAMES), Height.SMALL, 2)
        for (part, label), cell in zip(_PART_NAMES.items(), cells, strict=True):
            look, show = (
                Look.CHOSEN if part == self._part else Look.QUIET,
                partial(setattr, self, "_part", part),
            )
            ui.button(f"part:{part}", cell, _(label), show, look, size=Font.LABEL)
        self._draw_choices(ui, choices)
        owner = self._owners.get(_as_seen(self.portrait))
        if owner is not None:
            text = _("{name} has this one. Change any part.").format(name=seat_name(Seat(owner), 0))
            draw_paragraph(ui, warning, text, Font.LABEL, theme.RED, centre=True)
        ui.button("surprise", surprise, _("Surprise me"), self._surprise, icon="dice", repeats=True)
        done = Choice(
            "done",
            _("That's me"),
            self._done if owner is None else Dimmed(_("Somebody else has this portrait.")),
            Look.PRIMARY,
            "check",
        )
        footer(ui, body, [Choice("cancel", _("Cancel"), self.back)], [done])

    def _title(self) -> str:
        return _("Your portrait")

    def _draw_card(self, ui: Ui, card: FRect) -> None:
        """The portrait, as a court card."""
        ui.paper(card)
        ui.box(inner := pad(card, Space.S).move(0, -1), None, Radius.CONTROL, theme.GOLD, 1.5)
        sizes = FILL, inner.w - 2 * Space.L, Height.LARGE
        crown, face, name = rows(pad(inner, Space.M), *sizes, gap=Space.S)
        draw_face(ui, self.portrait, face.center, face.h)
        ui.emblem("president", crown.center, crown.h)
        self._draw_name(ui, name)

    def _draw_name(self, ui: Ui, row: FRect) -> None:
        draw_label(ui, row, self._name, Font.TITLE, bold=True, anchor="center")

    def _choices(self) -> list[Portrait]:
        if self._part == _READY:
            return [replace(ready_made(n), form=self.portrait.form) for n in range(READY_MADE)]
        return [replace(self.portrait, **{self._part: value}) for value in PARTS[self._part]]

    def _draw_choices(self, ui: Ui, room: FRect) -> None:
        if self._part == "hat_colour" and not self.portrait.hat:
            draw_label(ui, room, _("Choose a hat first."), Font.LARGE, theme.MUTED, anchor="center")
            return
        if self._part == "form":
            self._draw_forms(ui, room)
            return
        choices = self._choices()
        side = grid(room, 1, 0, _ACROSS, Space.S)[0].w
        room = align(room, height=READY_MADE / _ACROSS * (side + Space.S))
        cells = grid(room, len(choices), side, _ACROSS, Space.S)
        for number, (portrait, cell) in enumerate(zip(choices, cells, strict=True), 1):
            label, wear = (
                f"{_(_PART_NAMES[self._part])} {number}",
                partial(setattr, self, "portrait", portrait),
            )
            if portrait != self.portrait and (stars := self._stars_needed(portrait)):
                _draw_locked(ui, f"choice{number}", cell, label, portrait, stars)
                continue
            hovered = ui.declare(
                Control(f"choice{number}", cell, label, wear, chosen=portrait == self.portrait),
                side / 2,
            )
            if hovered or portrait == self.portrait:
                ui.box(cell, theme.GOLD if portrait == self.portrait else theme.MUTED, side / 2)
            draw_face(ui, portrait, cell.center, side - Space.S)
            if _as_seen(portrait) in self._owners:
                ui.box(pad(cell, Space.XS - 1), theme.PANEL, side / 2, alpha=_TAKEN_ALPHA)

    def _draw_forms(self, ui: Ui, room: FRect) -> None:
        text = _("In some languages, titles have a masculine and a feminine form. Choose yours.")
        room = draw_paragraph(ui, room, text, gap=Space.L)
        cells = grid(room, len(FORMS), 60, gap=Space.S)
        differ = len({title_name(Title.PRESIDENT, ui.terms, form) for form in FORMS}) > 1
        for number, (form, cell) in enumerate(zip(FORMS, cells, strict=True), 1):
            look = Look.CHOSEN if form == self.portrait.form else Look.PLAIN
            choose = partial(setattr, self, "portrait", replace(self.portrait, form=form))
            example = title_name(Title.PRESIDENT, ui.terms, form)
            ui.button(
                f"choice{number}", cell, _(_FORM_NAMES[form]), choose, look, note=example * differ
            )

    def _stars_needed(self, portrait: Portrait) -> int:
        return self._locked.get((self._part, getattr(portrait, self._part, "")), 0)

    def _surprise(self) -> None:
        rng = Random()
        parts = {
            part: rng.choice([value for value in values if (part, value) not in self._locked])
            for part, values in PARTS.items()
        }
        parts["form"] = self.portrait.form
        self.portrait = Portrait(**parts | {part: "" for part in _SELDOM if rng.randrange(3)})

    def _done(self) -> None:
        if _as_seen(self.portrait) not in self._owners:
            self.back()
            self._keep(self.portrait)


def _draw_locked(ui: Ui, key: str, cell: FRect, label: str, face: Portrait, stars: int) -> None:
    why = _("Opens at {stars} in the career").format(stars=stars_name(stars))
    ui.declare(Control(key, cell, label, value=why), cell.w / 2)
    draw_face(ui, face, cell.center, cell.w - Space.S)
    ui.box(pad(cell, Space.XS - 1), theme.PANEL, cell.w / 2, alpha=0.45)
    ui.pill(
        str(stars), (cell.centerx, cell.bottom - Space.M), Font.TINY, theme.INK, icon="full_star"
    )
    if ui.form.active == key:
        ui.tip(why, cell)


def _as_seen(portrait: Portrait) -> Portrait:
    """Without what isn't drawn: the form of the titles, and the colour of no hat."""
    return replace(portrait, form="", hat_colour=portrait.hat_colour if portrait.hat else "")
