"""Fills caches while the game is idle, in steps short enough not to delay input."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from presi_desktop.rules.cards import MISSING_RANKS, deck
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.text import LANGUAGES
from presi_desktop.text.dates import month_name
from presi_desktop.text.packs import Pack, pack_for

from ..audio.sound import SOUNDS, Sounds
from ..stage import sprites
from ..stage.layout import Layout
from ..toolkit.core.memory import release_memory
from ..toolkit.core.stack import Stack
from ..toolkit.ui.canvas import Canvas

_RELEASE_AFTER = 1.0  # seconds into a scene, by when its opening has been seen


class Prewarmer:
    """Redraws the cards on show at full quality, and then loads what other screens will need."""

    def __init__(self, stack: Stack, settings: SettingsStore, sounds: Sounds) -> None:
        self._stack = stack
        self._all_steps = partial(_prewarm, stack, settings, sounds)
        self._sharpened = False
        self._released_at = 0
        self._prewarmed_for: object = None
        self._steps: Iterator[None] = iter(())

    def step(self) -> bool:
        """Do one piece. Returns whether there was any."""
        stack = self._stack
        sharpened, self._sharpened = self._sharpened, sprites.sharpen()
        if sharpened and not self._sharpened:
            stack.dirty = True
        if sharpened or self._sharpened:
            return True
        if stack.top.prewarm():
            return True
        if self._released_at != (closed := stack.closed) and stack.top.age > _RELEASE_AFTER:
            self._released_at = closed
            release_memory()
            _prewarm_felt(stack)  # A preview may have pushed it out of the cache.
            return True
        if self._prewarmed_for != (
            wanted := (stack.area.size, stack.scale, stack.preferences, self._stack.terms.pack)
        ):
            self._prewarmed_for, self._steps = wanted, self._all_steps()
        return next(self._steps, False) is None


def _prewarm_felt(stack: Stack) -> None:
    from ..stage.stage import felt

    if len(stack.scenes) == 1:  # Elsewhere, it could push a felt that is in use out of the cache.
        layout = Layout(stack.area.w, stack.area.h, 4, 0)
        felt(Canvas(stack.surface, stack.scale, stack.terms), layout, stack.preferences)


def _prewarm(stack: Stack, settings: SettingsStore, sounds: Sounds) -> Iterator[None]:
    """Each step fills one entry of some cache."""
    style = stack.preferences
    canvas = Canvas(stack.surface, stack.scale, stack.terms)
    layout = Layout(stack.area.w, stack.area.h, 4, 0)
    # This function's imports are late, to keep them out of the launch time.
    from ..stage import stage  # noqa: F401

    yield
    _prewarm_felt(stack)
    yield
    from ..toolkit.ui import gui

    yield
    for on_paper in (True, False):
        gui.theme_for(stack.scale, style.high_contrast, on_paper)
        yield
    from ..seating import new_game  # noqa: F401
    from . import settings_screen  # noqa: F401

    yield
    month_name(date.today())
    yield
    from presi_desktop.bots import worker  # noqa: F401

    from ..table import match, practice  # noqa: F401

    yield
    # The menu's Play now deals at once, so there the pack to have ready is that match's.
    at_menu = len(stack.scenes) == 1
    pack = pack_for(settings.rule_set.rules, style.spanish_suits) if at_menu else stack.terms.pack
    yield
    for _name in LANGUAGES.values():  # Saving an unnamed player reads every catalogue.
        yield
    for card in (None, *deck(1, 1, MISSING_RANKS["forty" if pack is Pack.SPANISH else "full"])):
        sprites.ready(card, canvas.px(layout.card_width), style, pack)
        yield
    for name in SOUNDS:
        sounds.ready(name)
        yield
    from presi_desktop.coach.puzzles.collection import packs

    from ..campaign import career_page  # noqa: F401

    yield
    packs()
    yield
