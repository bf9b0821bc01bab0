"""Turns SVG markup into surfaces, with a few shorthands for writing it.

SDL's SVG reader silently drops text, ``use``, clips, masks, patterns and filters, so the art is
made of plain shapes, gradients and transforms.
"""

from io import BytesIO

import pygame
from pygame import Surface


def render(body: str, size: tuple[int, int], view: tuple[float, float] = (100, 100)) -> Surface:
    """Draw `body`, whose coordinates span `view`, on a clear surface of exactly `size` pixels."""
    width, height = max(size[0], 1), max(size[1], 1)
    # A viewBox would keep its aspect ratio and leave part of a pixel uncovered along one edge.
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]:.6f} {height / view[1]:.6f})">{body}</g></svg>'
    )
    drawn = pygame.image.load(BytesIO(markup.encode()), "art.svg")
    # The SVG reader's channel order blits slowly, and convert_alpha() needs a display mode.
    surface = Surface((width, height), pygame.SRCALPHA, 32)
    surface.blit(drawn, (0, 0))
    return surface


def paint(colour: str) -> str:
    """Any colour that pygame can name, spelled so that the SVG reader knows it too."""
    return mix(colour, colour, 0)


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from `first` to `second`."""
    colour = pygame.Color(first).lerp(second, share)
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


def fill(outline: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{colour}" fill-opacity="{opacity}" fill-rule="evenodd"/>'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3f}" '
        f'stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def circle(x: float, y: float, radius: float) -> str:
    """The outline of a circle, for `fill` or `line`."""
    arc = f"a{radius:.2f} {radius:.2f} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The outline of a rounded rectangle, for `fill` or `line`."""
    r = f"{radius:.2f}"
    arc = f"a{r} {r} 0 0 1"
    across, down = width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius:.2f} {y:.2f}h{across:.2f}{arc} {r} {r}v{down:.2f}{arc} -{r} {r}"
        f"h{-across:.2f}{arc} -{r} -{r}v{-down:.2f}{arc} {r} -{r}Z"
    )


def dot(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return (
        f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{colour}" '
        f'fill-opacity="{opacity}"/>'
    )


def place(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """`body` with its origin moved to (x, y), scaled, and turned clockwise by `turn` degrees."""
    return (
        f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})">'
        f"{body}</g>"
    )


def mirrored(body: str, axis: float = 0) -> str:
    """`body` together with its reflection in the vertical line at `axis`."""
    return f'{body}<g transform="translate({2 * axis} 0) scale(-1 1)">{body}</g>'


def gradient(name: str, start: tuple[float, float], end: tuple[float, float], *colours: str) -> str:
    """Defines evenly spaced `colours` along a line, to be painted as ``url(#name)``."""
    stops = "".join(
        f'<stop offset="{step / (len(colours) - 1):.3f}" stop-color="{colour}"/>'
        for step, colour in enumerate(colours)
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" '
        f'y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient>'
    )
