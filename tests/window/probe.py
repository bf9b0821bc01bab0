"""Opens the game's window, and prints what became of it as JSON: python -m tests.window.probe"""

import json
import time

import pygame

from presi_desktop.app import App
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.scenes.toolkit.core import sdl


def run(app, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for event in pygame.event.get():
            app.handle(event)
        app.step(0.02)
        time.sleep(0.02)


def main():
    app = App(Scheduler(inline=True))
    run(app, 0.6)
    x, y = app.stack.top.form.controls["new"].rect.center
    zoom = app.stack.scale / app.stack.density
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        app.handle(pygame.Event(kind, pos=(x * zoom, y * zoom), button=1))
    inside = pygame.Rect(app.window.position, app.window.size)
    title_bar = (sdl.borders(app.window) or sdl.Borders(0, 0, 0, 0)).top
    report = {
        "driver": pygame.display.get_driver(),
        "points": app.window.size,
        "pixels": app.window.get_surface().size,
        "layout": app.stack.area.size,
        "on_desktop": sdl.usable_area(app.window).contains(
            inside.union(inside.move(0, -title_bar))
        ),
        "after_click": type(app.stack.top).__name__,
        "may_sleep": pygame.display.get_allow_screensaver(),
    }
    app.close()
    print(json.dumps(report))


if __name__ == "__main__":
    main()
