"""Drawing in points, which the window's scale turns into pixels."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import FRect

from presi_desktop.text.terms import Terms

from ...art.emblems import emblem
from ...art.icons import icon
from . import shapes, text_rendering, theme
from .fonts import Weight
from .transcript import Transcript

Point = tuple[float, float]
LINE_SPACING = 1.4
_LARGE = 100
_THICKNESS = 3
_SHADE = "#00000030"
_DISPLAY_FROM = 16  # Bold text of this size or more is in the display face.


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def weight(size: float, bold: bool) -> Weight:
    return Weight.DISPLAY if bold and size >= _DISPLAY_FROM else Weight(bold)


class Canvas:
    def __init__(
        self, surface: pygame.Surface, scale: float, terms: Terms, high_contrast: bool = False
    ) -> None:
        self.surface = surface
        self.terms = terms  # for the cards and sentences that are drawn on it
        self.pack = terms.pack
        self.high_contrast = high_contrast
        self._base_palette = theme.HIGH_CONTRAST if high_contrast else theme.ON_FELT
        # From the first piece of paper on, each opaque box and the palette for what lies on it.
        self._grounds: list[FRect] = []
        self._palettes: list[theme.Palette] = []
        self.scale = scale
        self.transcript: Transcript | None = None  # kept only while speech is on
        self.touched: list[pygame.Rect] = []  # the dirty rectangles
        # The rest of what differs from the last frame. None if all of it may.
        self.repainted: list[pygame.Rect] | None = None
        self.written: list[FRect] = []  # the part of each line of text that is in sight
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixels(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self.px(rect.x), self.px(rect.y), self.px(rect.w), self.px(rect.h))

    def palette_at(self, point: Point) -> theme.Palette:
        """The colours that suit what has been drawn at `point`."""
        under = self._grounds and FRect(point, (1, 1)).collidelistall(self._grounds)
        return self._palettes[under[-1]] if under else self._base_palette

    def ground(self, rect: FRect, palette: theme.Palette) -> None:
        """Say which colours suit a picture that has been drawn in `rect`. A box does so itself."""
        if not self.high_contrast:
            self._grounds.append(rect)
            self._palettes.append(palette)

    def picture(self, image: pygame.Surface, centre: Point, alpha: float = 1) -> None:
        where = image.get_rect(center=(self.px(centre[0]), self.px(centre[1])))
        self._blit(image, where, alpha)

    def blit_premultiplied(self, image: pygame.Surface, where: pygame.Rect) -> None:
        self.touched.append(where)
        self.surface.blit(image, where, special_flags=pygame.BLEND_PREMULTIPLIED)

    def fill(self, rect: FRect, colour: str) -> None:
        """An opaque rectangle with square corners, which may reach far beyond the clip."""
        where = self.pixels(rect).clip(self.surface.get_clip())
        self.surface.fill(self.palette_at(rect.center).fill(colour), where)
        self.touched.append(where)

    def icon(self, name: str, centre: Point, size: float = 20, colour: str = theme.TEXT) -> None:
        self.picture(icon(name, self.px(size), self.palette_at(centre).ink(colour)), centre)

    def emblem(self, name: str, centre: Point, size: float) -> None:
        self.picture(emblem(name, self.px(size)), centre)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 10,
        border: str | None = None,
        thickness: float = 1,
        alpha: float = 1,
    ) -> None:
        where, palette = self.pixels(rect), self.palette_at(rect.center)
        fill = fill and palette.fill(fill)
        on_top = (self._grounds or fill == theme.PAPER) and fill and theme.palette_on(fill)
        if on_top and alpha >= 1:
            self.ground(rect, on_top)
        border = border and palette.ink(border)
        if where.w >= 2 and where.h >= 2:
            line = max(1, self.px(thickness))
            shape = partial(
                shapes.box, radius=self.px(radius), fill=fill, border=border, thickness=line
            )
            if (
                fill
                and len(fill) == len("#rrggbb")
                and alpha >= 1
                and min(rect.size) > 2 * radius + _LARGE
            ):
                self._large_box(where, shape, self.px(radius) + line, fill)
            else:
                self._blit(shape(where.size), where, alpha)
        elif fill and where.w >= 0 and where.h >= 0:
            hairline = pygame.Surface((max(1, where.w), max(1, where.h)), pygame.SRCALPHA)
            hairline.fill(fill)
            self._blit(hairline, where, alpha)

    def circle(self, centre: Point, radius: float, colour: str, thickness: float = 0) -> None:
        """For a shape that changes in every frame. With a `thickness`, it is a ring."""
        at, ink = (self.px(centre[0]), self.px(centre[1])), self.palette_at(centre).fill(colour)
        width = max(1, self.px(thickness)) if thickness else 0
        outer = self.px(radius)
        area = pygame.draw.circle(self.surface, ink, at, outer, width)
        # Smoothing only the edges is much faster than a smooth circle.
        for edge in (outer, outer - width + 1)[: 1 + (width > 1)]:
            area.union_ip(pygame.draw.aacircle(self.surface, ink, at, edge, 1))
        self.touched.append(area)

    def polygon(self, corners: Sequence[pygame.Vector2], colour: str) -> None:
        points = [corner * self.scale for corner in corners]
        ink = self.palette_at((corners[0].x, corners[0].y)).fill(colour)
        filled = pygame.draw.polygon(self.surface, ink, points)
        self.touched.append(filled.union(pygame.draw.aalines(self.surface, ink, True, points)))

    def halo(self, rect: FRect, radius: float, blur: float, colour: str = theme.SHADOW) -> None:
        size, colour = self.pixels(rect).size, self.palette_at(rect.center).fill(colour)
        self.picture(shapes.halo(size, self.px(radius), self.px(blur), colour), rect.center)

    def raised(
        self, rect: FRect, fill: str, radius: float, edge: str, border: str | None = None
    ) -> None:
        """A box with some thickness, which shows as an `edge` along the inside of its bottom."""
        if self.high_contrast:
            self.box(rect, fill, radius, border or theme.LINE)
            return
        palette, foot = self.palette_at(rect.center), min(rect.h, 2 * radius + _THICKNESS)
        self.box(FRect(rect.x, rect.bottom - foot, rect.w, foot), palette.fill(edge), radius)
        face = FRect(rect.x, rect.y, rect.w, rect.h - _THICKNESS)
        self.box(face, palette.fill(fill), radius, border)

    def paper(self, rect: FRect, radius: float = 14, fill: str = theme.PAPER) -> None:
        """A piece of card that lies on the felt. What is drawn on it takes dark inks."""
        foot = min(rect.h, 4 * radius)
        self.box(FRect(rect.x, rect.bottom - foot + _THICKNESS, rect.w, foot), _SHADE, radius)
        self.raised(
            rect, fill, radius, theme.PAPER_EDGE if fill == theme.PAPER else theme.GOLD_EDGE
        )
        self.ground(rect, theme.ON_PAPER)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 16,
        colour: str = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "midleft",
        width: float | None = None,
        alpha: float = 1,
    ) -> FRect:
        """One line, made to fit `width`. Returns where it went."""
        pixels, whole, face = self.px(size), text, weight(size, bold)
        if width is not None:
            text, pixels = text_rendering.fit(text, pixels, face, self.px(width))
        ink = self.palette_at(at).ink(colour)
        image = text_rendering.render(text, pixels, ink, face)
        where = image.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))})
        self._blit(image, where, alpha)
        rect = FRect([side / self.scale for side in where])
        in_sight = where.clip(self.surface.get_clip())
        self.written.append(FRect([side / self.scale for side in in_sight]))
        if self.transcript and whole:
            self.transcript.add(whole, rect)
        return rect

    def heading(
        self,
        text: str,
        at: Point,
        size: float,
        *,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> FRect:
        """Gold letters that stand out from the felt as the logo's do, or red ones on paper."""
        if self.palette_at(at) is theme.ON_FELT:
            face, pixels, shown = weight(size, True), self.px(size), text
            if width is not None:
                shown, pixels = text_rendering.fit(text, pixels, face, self.px(width))
            shadow = text_rendering.render(shown, pixels, theme.INK, face)
            under = self.px(at[0]), self.px(at[1] + size / 12)
            self._blit(shadow, shadow.get_rect(**{anchor: under}), 0.7)
        return self.text(text, at, size, theme.GOLD, bold=True, anchor=anchor, width=width)

    def describe(self, text: str, live: bool = True, beside: FRect | None = None) -> None:
        """Give speech the words for a picture. They join the line that is level with `beside`."""
        if self.transcript and text:
            self.transcript.add(text, beside or FRect(-1, -1, 0, 0), live=live)

    @contextmanager
    def unspoken(self) -> Iterator[None]:
        transcript, self.transcript = self.transcript, None
        try:
            yield
        finally:
            self.transcript = transcript

    @contextmanager
    def spoken(self, *, live: bool = True, first: bool = False) -> Iterator[None]:
        """Text that is not `live` is read only on request. With `first`, it begins the screen."""
        transcript = self.transcript or Transcript()
        before = transcript.live, transcript.first
        transcript.live, transcript.first = live, first
        try:
            yield
        finally:
            transcript.live, transcript.first = before

    def set_topic(self, topic: object) -> None:
        """The text that follows is spoken again when `topic` changes, even if it is the same."""
        if self.transcript:
            self.transcript.topic = topic

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        return text_rendering.measure(text, self.px(size), weight(size, bold)) / self.scale

    def lines(self, text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
        return text_rendering.wrap(text, self.px(size), weight(size, bold), self.px(width))

    def paragraph_height(self, text: str, width: float, size: float, bold: bool = False) -> float:
        return len(self.lines(text, width, size, bold)) * size * LINE_SPACING

    def paragraph(
        self,
        text: str,
        at: Point,
        width: float,
        size: float = 15,
        colour: str = theme.TEXT,
        *,
        bold: bool = False,
        centre: bool = False,
    ) -> float:
        """Wrapped text below and to the right of `at`. Returns its height."""
        x, anchor = (at[0] + width / 2, "center") if centre else (at[0], "midleft")
        with self.unspoken():
            for row, line in enumerate(self.lines(text, width, size, bold)):
                y = at[1] + (row + 0.5) * size * LINE_SPACING
                self.text(line, (x, y), size, colour, bold=bold, anchor=anchor)
        if self.transcript and text:
            self.transcript.add(text, FRect(at[0], at[1] + size / 2, width, 0))
        return self.paragraph_height(text, width, size, bold)

    def pill_width(self, text: str, size: float, icon: str = "") -> float:
        """How wide `pill` is, where it has room."""
        return self.text_width(text, size, True) + 1 + size * (2.95 if icon else 1.5)

    def pill(
        self,
        text: str,
        centre: Point,
        size: float = 13,
        fill: str = theme.GLASS,
        colour: str = theme.TEXT,
        *,
        icon: str = "",
        width: float = 600,
        border: str | None = None,
    ) -> FRect:
        """A short label on a rounded background, as wide as it needs."""
        lead = size * 1.45 if icon else 0
        width = min(self.pill_width(text, size, icon), width)
        rect, inner = centred(centre, width, size * 1.75), width - lead - size * 1.5
        self.box(rect, fill, rect.h / 2, border)
        if icon:
            self.icon(icon, (rect.x + size * 1.25, rect.centery), size * 1.15, colour)
        middle = (rect.centerx + lead / 2, rect.centery)
        self.text(text, middle, size, colour, bold=True, anchor="center", width=inner)
        return rect

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, first = self.surface.get_clip(), len(self._grounds)
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self._grounds[first:] = [ground.clip(rect) for ground in self._grounds[first:]]
            self.surface.set_clip(before)

    def _large_box(
        self,
        where: pygame.Rect,
        shape: Callable[[tuple[int, int]], pygame.Surface],
        edge: int,
        fill: str,
    ) -> None:
        """Blend only the edges of an opaque box. Its middle is a plain fill, and is not cached."""
        across, down = shape((where.w, 2 * edge)), shape((2 * edge, where.h))
        middle = where.inflate(-2 * edge, -2 * edge)
        self.surface.blit(across, where, (0, 0, where.w, edge))
        self.surface.blit(across, (where.x, middle.bottom), (0, edge, where.w, edge))
        self.surface.blit(down, (where.x, middle.y), (0, edge, edge, middle.h))
        self.surface.blit(down, middle.topright, (edge, edge, edge, middle.h))
        self.surface.fill(fill, middle.clip(self.surface.get_clip()))
        self.touched.append(where)

    def _blit(self, image: pygame.Surface, where: pygame.Rect, alpha: float) -> None:
        self.touched.append(where)
        if alpha >= 1:
            self.surface.blit(image, where)
        elif alpha > 0:
            image.set_alpha(round(255 * alpha))
            self.surface.blit(image, where)
            image.set_alpha(255)
