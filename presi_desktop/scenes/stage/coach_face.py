"""The tutorial's coach, who also greets a newcomer at the menu."""

from ..art.avatars import avatar, bot_portrait
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, Point, centred
from ..toolkit.ui.layout import pad

_FACE = 4  # the grandmother with pearls
_RING = 3


def draw_coach(canvas: Canvas, at: Point, size: float, ring: str = theme.GOLD) -> None:
    canvas.box(pad(centred(at, size, size), -_RING), ring, size)
    canvas.picture(avatar(bot_portrait(_FACE), canvas.px(size)), at)
