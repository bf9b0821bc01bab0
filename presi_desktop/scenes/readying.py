"""Work that no frame can afford, in pieces small enough to do between two inputs."""

from collections.abc import Iterator

from presi_desktop.rules.cards import deck

from .game import Game
from .stage import log, sprites
from .stage.layout import Layout
from .stage.sound import SOUNDS
from .stage.stage import felt
from .ui import lettering
from .ui.canvas import Canvas

_TEXT_SIZES = range(12, 20)
_LETTERS = "abcdefghijklmnopqrstuvwxyz 0123456789 ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class IdleWork:
    """Sharpens the cards on show, and then readies what the table will need."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._polished = False
        self._ready_for: object = None
        self._readying: Iterator[None] = iter(())

    def step(self) -> bool:
        """Do one piece. Returns whether there was any."""
        stack = self._game.stack
        polished, self._polished = self._polished, sprites.polish()
        if polished and not self._polished:
            stack.repaint()
        if polished or self._polished:
            return True
        if self._ready_for != (wanted := (stack.area.size, stack.scale, self._game.preferences)):
            self._ready_for, self._readying = wanted, _ready_table(self._game)
        return next(self._readying, False) is None


def _ready_table(game: Game) -> Iterator[None]:
    """Each step fills one entry of some cache."""
    stack, style = game.stack, game.preferences
    canvas = Canvas(stack.surface, stack.scale)
    docked = log.WIDTH + 8 if stack.area.w >= log.DOCKS_FROM else 0
    layout = Layout(stack.area.w - docked, stack.area.h, 4, 0)
    if len(stack.scenes) == 1:  # Elsewhere, it could push a felt that is in use out of the cache.
        felt(canvas, layout, style)
        yield
    from . import table  # noqa: F401 (the launch left it out)

    yield
    for card in (None, *deck(1, 1)):
        sprites.ready(card, canvas.px(layout.card_width), style)
        yield
    for pixels in range(canvas.px(_TEXT_SIZES[0] - 1), canvas.px(_TEXT_SIZES[-1]) + 1):
        for bold in (False, True):
            lettering.ready(_LETTERS, pixels, bold)
            yield
    for name in SOUNDS:
        game.sounds.ready(name)
        yield
