"""Finds covered text, by comparing its pixels as they were written with the finished frame."""

from weakref import WeakKeyDictionary

import pygame

from presi_desktop.scenes.toolkit.ui.canvas import Canvas

_SAME = (40, 40, 40, 255)  # A glow or a shadow changes a pixel by less.
_STRAY_PIXELS = 3


class Covering:
    """Make it before anything is drawn, so that it sees text go into cached pictures."""

    def __init__(self, player, monkeypatch):
        self._stack = player.stack
        self._watched = None  # while a frame is checked: the words, their area and their pixels
        self._baked = WeakKeyDictionary()  # by picture: the words on it, and their areas
        self._writing = None
        text, blit, element = Canvas.text, Canvas._blit, Canvas.blit_premultiplied

        def write(canvas, words, *arguments, **options):
            self._writing = words
            try:
                return text(canvas, words, *arguments, **options)
            finally:
                self._writing = None

        def place(canvas, image, where, alpha):
            blit(canvas, image, where, alpha)
            if self._writing is None:
                if alpha < 1 and self._watched:  # A veil dims a whole control, as it is meant to.
                    self._watched = [each for each in self._watched if not where.contains(each[1])]
                for words, area in self._baked.get(image, ()):
                    self._watch(canvas.surface, words, area.move(where.topleft))
            elif self._watched is not None or canvas.surface is not self._stack.surface:
                ink = image.get_bounding_rect(min_alpha=128).move(where.topleft)
                self._watch(canvas.surface, self._writing, ink)

        def place_element(canvas, image, where):
            element(canvas, image, where)
            if self._watched is not None:
                self._watch(canvas.surface, "a field", _ink_of(image).move(where.topleft))

        monkeypatch.setattr(Canvas, "text", write)
        monkeypatch.setattr(Canvas, "_blit", place)
        monkeypatch.setattr(Canvas, "blit_premultiplied", place_element)

    def _watch(self, surface, words, area):
        area = area.clip(surface.get_clip())
        if area and surface is not self._stack.surface:
            self._baked.setdefault(surface, []).append((words, area))
        elif area and self._watched is not None:
            self._watched.append((words, area, surface.subsurface(area).copy()))

    def covered(self):
        """The texts of the top scene that something lies on. An open list is meant to."""
        stack = self._stack
        stack.repaint()
        if not stack.top.opaque:
            stack.draw()  # The dimmed scene under it is drawn only now.
        self._watched = []
        stack.draw()
        watched, self._watched = self._watched, None
        shown = stack.top.form.open_list
        meant = pygame.Rect([side * stack.scale for side in shown.rect] if shown else (0, 0, 0, 0))
        return [
            words
            for words, area, pixels in watched
            if not area.colliderect(meant) and _differ(pixels, stack.surface.subsurface(area))
        ]

    def covered_by_tips(self):
        """The same, with the pointer on each control in turn."""
        form, found = self._stack.top.form, []
        before = form.hover, form.by_keyboard
        for key, control in list(form.controls.items()):
            if control.rect.w < 2 * control.rect.h:  # Only an icon has its name in a tooltip.
                form.hover, form.by_keyboard = key, False
                found += [f"{words} (at {key})" for words in self.covered()]
        form.hover, form.by_keyboard = before
        return found


def _ink_of(element):
    """Where pygame-gui has written: all inside its frame that is not its background."""
    inside = element.get_bounding_rect(min_alpha=128).inflate(-12, -12)
    if min(inside.size) <= 0:
        return pygame.Rect()
    ink = pygame.mask.from_threshold(
        element.subsurface(inside), element.get_at(inside.topleft), _SAME
    )
    ink.invert()
    first, *others = ink.get_bounding_rects() or [pygame.Rect()]
    return first.unionall(others).move(inside.topleft)


def _differ(one, other):
    same = pygame.mask.from_threshold(one, 0, _SAME, other.copy()).count()
    return one.width * one.height - same > _STRAY_PIXELS
