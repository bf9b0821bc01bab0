"""The gallery of presets and saved rule sets."""

from collections.abc import Callable
from functools import partial

from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import _
from presi_desktop.text.rule_sets import own_label

from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui.layout import Space, grid
from ..toolkit.ui.page import Choice, draw_page, footer
from ..toolkit.ui.parts import draw_tile, list_height
from ..toolkit.ui.widgets import Look, Ui
from .questionnaire import Questionnaire
from .tiles import draw_rule_set, rule_set_height

_SIZE = (1240, 720)
_NARROWEST_TILE = 280
_LONG_NAME = 16  # letters, from which a tile may cut it short


class Gallery(Scene):
    """Choosing a set closes the gallery, and calls `chosen` with the set's name."""

    def __init__(
        self, stack: Stack, settings: SettingsStore, current: str, chosen: Callable[[str], object]
    ) -> None:
        super().__init__(stack)
        self._settings = settings
        settings.reload_rules()
        self.sets = list(filter(None, map(settings.rule_sets.get, settings.rule_sets.names)))
        self._current = current
        self._chosen = chosen

    def draw(self, ui: Ui) -> None:
        preferences = self.preferences
        note = _("These are ways of playing, not official rules.")
        body = draw_page(ui, _("Find your game"), *_SIZE, note)
        across = max(1, int(body.w // _NARROWEST_TILE))
        width = grid(body, 1, 0, across, Space.M)[0].w
        height = max(rule_set_height(ui, rule_set, width, preferences) for rule_set in self.sets)
        down = -(-len(self.sets) // across)
        with ui.scrolling("sets", body, list_height(down, height, Space.M)) as top:
            cells = grid(body.move_to(y=top + Space.XS), len(self.sets), height, across, Space.M)
            for rule_set, cell in zip(self.sets, cells, strict=True):
                name = rule_set.name
                choose = partial(self._choose, name)
                draw_tile(
                    ui, f"set:{name}", cell, own_label(rule_set), choose, name == self._current
                )
                if cell.colliderect(body) or ui.transcript:
                    draw_rule_set(ui, cell, rule_set, preferences)
                if (
                    ui.form.active == f"set:{name}"
                    and len(name) > _LONG_NAME
                    and not rule_set.is_preset
                ):
                    ui.tip(name, cell.clip(body))
        ask = Choice(
            "questions", _("Not here? Tell us how you play"), self._ask, Look.PRIMARY, "cards"
        )
        footer(ui, body, [Choice("back", _("Back"), self.back)], [ask])

    def _ask(self) -> None:
        self.stack.push(Questionnaire(self.stack, self._settings, self._choose))

    def _choose(self, name: str) -> None:
        self.back()
        self._chosen(name)
