"""The tutorial's coach, who also greets a newcomer at the menu."""

from ..art.avatars import avatar
from . import theme
from .canvas import Canvas, Point, centred

_FACE = 4  # the grandmother with pearls


def draw_face(canvas: Canvas, at: Point, size: float, ring: str = theme.GOLD) -> None:
    canvas.box(centred(at, size + 6, size + 6), ring, size)
    canvas.picture(avatar(_FACE, canvas.px(size)), at)
