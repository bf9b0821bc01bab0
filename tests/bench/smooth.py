"""How smooth the real window is: python -m tests.bench.smooth [PART ...]

The parts are launch, screens, reviews, idle, frames, large_frames and memory.
It needs a display of at least 2880x1800. Under Xvfb, set SDL_FRAMEBUFFER_ACCELERATION=0.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import presi_desktop
from presi_desktop.bots.worker import wait_for_any
from presi_desktop.text.packs import Pack

# SDL would turn SIGTERM into an event, which the parts here play on through.
os.environ.update(
    SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1", PYGAME_HIDE_SUPPORT_PROMPT="1"
)
SIZE, LARGE = (1920, 1080), (2880, 1800)
DEAL = 2072  # Under the next rules, it has an early revolution.
EVENTFUL = {"revolution": True, "last_two_loses": True, "discard_fours": False}
EMPTY_WINDOW = """import pygame, pygame_gui
pygame.display.init(); pygame.font.init()
window = pygame.Window("", (1280, 800))
manager = pygame_gui.UIManager((1280, 800))
manager.update(0); manager.draw_ui(window.get_surface()); window.flip(); print(flush=True)"""
# The real command, ended where it would wait after its first frame.
MENU = """import os, types, pygame, presi_desktop.cli
pygame.Clock = lambda: types.SimpleNamespace(tick=lambda rate: (print(flush=True), os._exit(0)))
presi_desktop.cli.main([])"""


def open_app(size=SIZE):
    """pygame is imported late, because the bots' process imports this file too."""
    from presi_desktop.cli.opening import window

    app = window().App()
    app.window.size = size
    while app.stack.surface.size != size:
        run_until(app, after(0.1))
    run_until(app, after(1))  # A person takes a moment at the menu.
    return app


def after(seconds):
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def run_until(app, done, each=lambda step: step()):
    """Run the game's own loop, with `each` wrapped round every step of it."""
    step = app.step

    def watched(seconds):
        app.services.running = not done()
        return each(lambda: step(seconds))

    app.step, app.services.running = watched, True
    app.loop()
    del app.step


def sit(app, bots, **options):
    from presi_desktop.bots.roster import seating
    from presi_desktop.rules import Rules
    from presi_desktop.scenes.home.wiring import start_match
    from presi_desktop.table.new_matches import new_match

    start_match(app.services, new_match(Rules(**options), seating(["human", *bots]), DEAL))
    return app.stack.top


def play_on(app, scene):
    """Do the human's part."""
    from presi_desktop.bots import make_bot

    controls = app.stack.top.form.controls
    onward = controls.get("next") or controls.get("seen")
    if onward and app.stack.top.age > scene.state.pace:
        onward.press()
    elif scene.state.picking.on_turn and scene.table._idle >= 0.5 * scene.state.pace:
        scene.stage.settle()
        scene.table.move(make_bot("hard").choose(scene.table.state.view))


def well_into_round_two(scene):
    return (
        scene.state.view.standing.results
        and len(scene.state.view.log) > 20
        and scene.state.in_round
    )


def frames(size=SIZE):
    import pygame

    from presi_desktop.rules.cards import deck
    from presi_desktop.scenes.art.cards import face

    app = open_app(size)
    felt, scratch = (pygame.Surface(size, 0, app.stack.surface) for _ in range(2))
    cards = [
        (face(c, 120, four_colour=False, pack=Pack.USUAL), (i % 12 * 150, i // 12 * 200))
        for i, c in enumerate(deck(2, 0)[:60])
    ]
    scene, work, bare = sit(app, ["expert"] * 7, **EVENTFUL), [], []
    app.step(0)

    moments, waits = set(), []

    def between_frames(job):
        def timed_job():
            start, result = time.perf_counter(), job()
            waits.append(1000 * (time.perf_counter() - start))
            return result

        return timed_job

    app.prewarm, app.stack.rehearse = map(between_frames, (app.prewarm, app.stack.rehearse))

    def timed(step):
        if (playing := scene.stage.director.step) and playing.moment:
            moments.add(playing.moment.kind)
        play_on(app, scene)
        start = time.perf_counter()
        drew = step()
        if drew and app.stack.top.opaque:
            work.append(1000 * (time.perf_counter() - start))
            start = time.perf_counter()
            scratch.blit(felt)
            scratch.blits(cards)
            bare.append(1000 * (time.perf_counter() - start))
        return drew

    run_until(app, partial(well_into_round_two, scene), timed)
    # The machine's speed drifts, so each frame is held against the blits of its own half second.
    ratios = sorted(ms / median(bare[max(0, n - 15) : n + 15]) for n, ms in enumerate(work))
    print(f"{size}, with", *sorted(kind.name.lower() for kind in moments))
    print(f"bare blit of the felt and 60 cards: {median(bare):.2f} ms; {len(work)} frames")
    for name, share in ("median", 0.5), ("99th percentile", 0.99), ("slowest", 1):
        place = round(share * (len(work) - 1))
        print(f"frame, {name}: {sorted(work)[place]:.2f} ms, {ratios[place]:.2f} blits")
    print(f"longest preparation while nothing moves: {max(waits):.0f} ms")
    app.close()


def large_frames():
    frames(LARGE)


def launch():
    def seconds(program):
        start = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as child:
            assert child.stdout.readline()
            return time.perf_counter() - start

    compileall.compile_dir(Path(presi_desktop.__file__).parent, quiet=1)  # as pip does
    runs = [(seconds(MENU), seconds(EMPTY_WINDOW)) for _ in range(21)]
    menu, empty = map(median, zip(*runs, strict=True))
    ratio = median(ours / its for ours, its in runs)
    print(f"launch: {menu:.2f} s, {ratio:.2f} times an empty pygame-gui window ({empty:.2f} s)")


def screens():
    from presi_desktop.scenes.home import wiring

    app, times = open_app(), {}

    def press(key, name=None):
        run_until(app, after(0.5))
        start = time.perf_counter()
        app.stack.top.form.controls[key].press()
        app.step(0)
        times[name or key] = round(1000 * (time.perf_counter() - start))

    app.services.settings.remember_offer()
    app.stack.repaint()
    for key in ("settings", "career", "daily", "friends", "more"):
        press(key)
        app.stack.go_home()
    for key in ("history", "statistics", "tutorial", "help", "puzzles", "rating", "achievements"):
        wiring.more(app.services)
        press(key)
        app.stack.go_home()
    for way in ("settings make", "settings more", "settings gallery", "career play table0"):
        for key in way.split():
            press(key, f"{way.split()[0]}/{key}")
        app.stack.go_home()
    press("play", "table")
    press("menu", "pause")
    app.services.prefer(speed="instant")
    scene = sit(app, ["hard"] * 7)
    run_until(app, lambda: not scene.state.in_round, lambda step: play_on(app, scene) or step())
    starts = []
    run_until(
        app,
        lambda: app.stack.top is not scene,
        lambda step: starts.append(time.perf_counter()) or step(),
    )
    start = starts[-2]  # of the step that opened it; the last one has drawn it
    times["summary"] = round(1000 * (time.perf_counter() - start))
    press("review")
    app.stack.go_home()
    wiring.history(app.services)
    press("watch", "replay")
    print("opening a screen for the first time, ms:", times)
    app.close()


def reviews(rounds=5):
    """The human moves in half a second, at the Fast speed, which leaves the worker little time."""
    from presi_desktop.rules import Match
    from presi_desktop.scenes.home.wiring import watch

    app, just_played, from_file = open_app(), [], []

    def seconds_to_open(opening):
        start = time.perf_counter()
        opening()
        run_until(app, lambda: app.stack.top.done)
        app.step(0)
        taken = time.perf_counter() - start
        app.stack.pop()
        return round(taken, 2)

    app.services.prefer(speed="fast")
    scene = sit(app, ["hard"] * 3, target_points=0)
    for number in range(1, rounds + 1):
        run_until(
            app,
            lambda n=number: (
                len(scene.state.view.standing.results) == n
                and "review" in app.stack.top.form.controls
            ),
            lambda step: play_on(app, scene) or step(),
        )
        just_played.append(seconds_to_open(app.stack.top.form.controls["review"].press))
        played = Match.from_json(
            app.services.history.record(app.services.history.entries(1)[0].id).to_json()
        )
        from_file.append(
            seconds_to_open(lambda m=played: watch(app.services, m) or app.stack.top.open_review())
        )
    print(f"opening a review, s: just played {just_played}, from a file {from_file}")
    app.close()


def idle():
    app = open_app()
    app.services.prefer(speed="instant")
    scene = sit(app, ["expert"] * 7)
    run_until(app, lambda: scene.state.picking.on_turn)
    run_until(app, after(3))
    start = time.process_time()
    run_until(app, after(10))
    print(f"waiting for a human: {(time.process_time() - start) / 10:.1%} of a core")
    app.close()


def megabytes():
    def resident(pid):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    return round(sum(map(resident, [os.getpid(), *children])) / 1e6)


def visit_every_screen(app):
    """The tests' own walk, in this window, with the idle moments that fill the caches."""
    from tests.scenes.player import Player
    from tests.tour.walk import tour

    class Patient(Player):
        def wait(self, seconds=0.1):
            super().wait(seconds)
            while app.services.scheduler.busy:
                wait_for_any([app.services.scheduler._worker])
                super().wait(0)
            if app.services.scheduler._running_in_background:
                time.sleep(0.005)

    for _name in tour(Patient(SIZE, app)):
        app.step(0)
        while app.prewarm():
            pass


def memory():
    """Every screen, a round with animations, and then one endless match drawn every few moves."""
    app, found = open_app(), {}
    visit_every_screen(app)
    app.services.prefer(speed="fast")
    scene = sit(app, ["expert", *["hard"] * 6], target_points=0, **EVENTFUL)
    animated = partial(well_into_round_two, scene)
    run_until(app, animated, lambda step: play_on(app, scene) or step())
    app.services.prefer(speed="instant")
    while (played := len(scene.state.view.standing.results)) <= 100:
        for _ in range(25):
            play_on(app, scene)
            app.stack.update(1)
            if app.services.scheduler.busy:
                wait_for_any([app.services.scheduler._worker])
        app.step(0)
        while app.prewarm():
            pass
        if played in (1, 10, 50, 100):
            found.setdefault(played, megabytes())
    print("memory with the worker after every screen, MB, by rounds played:", found)
    app.close()


if __name__ == "__main__":
    for part in (launch, screens, reviews, idle, frames, large_frames, memory):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as home:
                os.environ["PRESI_HOME"] = home
                part()
