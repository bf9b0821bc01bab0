"""Work that the table will need, in pieces small enough to do between two inputs at the menu."""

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


def ready_table(game: Game, at_menu: bool) -> Iterator[None]:
    """Each step fills one entry of some cache."""
    stack, style = game.stack, game.preferences
    canvas = Canvas(stack.surface, stack.scale)
    docked = log.WIDTH + 8 if stack.area.w >= log.DOCKS_FROM else 0
    layout = Layout(stack.area.w - docked, stack.area.h, 4, 0)
    if at_menu:
        felt(canvas, layout, style)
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
