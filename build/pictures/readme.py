"""The README's pictures. Each moment is searched for, so new bots or rules don't spoil it."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from presi_desktop.bots import Bot, make_bot
from presi_desktop.bots.roster import seating
from presi_desktop.career.campaign import Campaign
from presi_desktop.career.run import Run
from presi_desktop.rules import HUMAN, Kind, Match, Move, Rules, Seat, Title, View
from presi_desktop.rules.cards import TWO
from presi_desktop.rules.events import Cleared, Skipped
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.scenes.toolkit.core.stack import SMALLEST
from presi_desktop.storage.names import default_name

from .hidden_app import Player, hidden_app, screenshot

_PEOPLE = ("Alex", "Sam", "Robin")
_HERO = (1440, 900)
_FRAME_MILLISECONDS = 60
_DEALS_TRIED = 1000
_LONGEST_FILM = 30  # seconds


def draw_readme(folder: Path) -> Iterator[Path]:
    stills: list[tuple[str, Callable[[Player], None], tuple[int, int]]] = [
        ("table", _hero, _HERO),
        ("curtain", _curtain, SMALLEST),
        ("house-rules", _house_rules, SMALLEST),
        ("review", _review, SMALLEST),
        ("career", _career, SMALLEST),
    ]
    for name, pose, size in stills:
        with hidden_app(size, language="en", scale="125" if size == _HERO else "100") as player:
            pose(player)
            player.scene.form.by_keyboard = False  # no focus ring
            screenshot(player).save(path := folder / f"{name}.png", optimize=True)
        yield path
    with hidden_app(SMALLEST, language="en") as player:
        _save_film(list(_film(player)), path := folder / "play.gif")
    yield path


def _match(roles: str, seed: int) -> Match:
    people = iter(_PEOPLE)
    seats = [Seat(who.name or next(people), who.role) for who in seating(roles.split())]
    return Match(Rules.preset("el_presi"), len(seats), seed, seats)


def _choice(view: View, bot: Bot | None = None) -> Move:
    move = (bot or make_bot("normal")).choose(view)
    assert move is not None, "a bot on turn must move"
    return move


def _moves(match: Match) -> Iterator[tuple[int, Move]]:
    """Deals and plays a round as Normal would, stopping before each move."""
    match.deal()
    while (seat := match.turn) is not None:
        move = _choice(match.view(seat))
        yield seat, move
        match.apply(seat, move)


def _wild_moment() -> tuple[Match, Move]:
    """A second round in which the President can beat a set that has a wild 2 in it."""
    for seed in range(_DEALS_TRIED):
        match = _match("human normal hard easy expert normal", seed)
        list(_moves(match))
        for seat, _move in _moves(match):
            if match.view(0).title(0) is not Title.PRESIDENT or len(match.hand(0)) < 8:
                break
            if seat != 5 or not match.pile:
                continue
            for wild in filter(_has_wild_card, match.legal_moves(seat)):
                trial = Match.from_record(match.record())
                trial.apply(seat, wild)
                if trial.turn == 0 and trial.pile:
                    answer = _choice(trial.view(0))
                    if answer.kind is Kind.PLAY and answer.cards[0].rank != TWO:
                        return trial, answer
    raise LookupError("No deal has the moment for the README's first picture.")


def _has_wild_card(move: Move) -> bool:
    return move.kind is Kind.PLAY and len({card.rank for card in move.cards}) > 1


def _hero(player: Player) -> None:
    match, answer = _wild_moment()
    player.sit(match)
    player.wait(1)
    if "seen" in player.controls:
        player.click("seen")
    player.click_card(answer.cards[0])
    player.wait(1)


def _curtain(player: Player) -> None:
    match = _match(f"{HUMAN} normal {HUMAN} hard {HUMAN}", 3)
    for number, (seat, _move) in enumerate(_moves(match)):
        if number >= 3 and seat == 2 and match.pile:
            break
    player.sit(match)
    player.wait(3)


def _house_rules(player: Player) -> None:
    player.click("settings")
    for key in ("bigger_sets", *["target_points:fewer"] * 4):
        player.click(key)


def _review(player: Player) -> None:
    """A round played as a beginner would, so that the coach has something to say."""
    match, beginner = _match("human normal normal normal", 2), make_bot("easy", seed=1)
    match.deal()
    while (seat := match.turn) is not None:
        match.apply(seat, _choice(match.view(seat), None if seat else beginner))
    player.sit(match)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))
    player.click("review")
    player.wait_for(lambda: player.scene.done)


def _career(player: Player) -> None:
    history = player.services.history
    profile = history.create_profile(default_name(1))
    assert profile is not None
    run = Run("readme", 100_002, support=55, promises=("sevens", "tax_cut", "megaphone"), picks=1)
    Campaign(history, profile.id).keep(run)
    player.services.people.refresh()
    player.open("career")


def _lively_deal() -> int:
    """A deal whose short first trick has a skip and a play of the human's."""
    for seed in range(_DEALS_TRIED):
        match, own = _match("human normal normal normal normal", seed), 0
        for number, (seat, move) in enumerate(_moves(match)):
            kinds = [type(event) for event in match.view(0).log]
            if Cleared in kinds or number > 9:
                break
            own += seat == 0 and move.kind is Kind.PLAY
        if own and Skipped in kinds and Cleared in kinds:
            return seed
    raise LookupError("No deal opens with the trick for the README's film.")


def _film(player: Player) -> Iterator[Image.Image]:
    def roll(seconds: float) -> Iterator[Image.Image]:
        for _frame in range(round(seconds * 1000 / _FRAME_MILLISECONDS)):
            player.app.step(_FRAME_MILLISECONDS / 1000)
            yield screenshot(player)

    player.sit(_match("human normal normal normal normal", _lively_deal()), "normal")
    table = player.table
    while not table.stage.shown.last_trick:
        if table.age > _LONGEST_FILM:
            raise LookupError("The film's first trick did not end.")
        yield from roll(0.05)
        if table.state.picking.on_turn and not table.stage.busy:
            move = _choice(table.state.view)
            yield from roll(0.6)
            for card in move.cards:
                player.click_at(player.spot(card, raised=False), button=3)
            yield from roll(0.8)
            player.click_at(player.controls["play" if move.cards else "pass"].rect.center)
    while table.stage.busy:
        yield from roll(0.05)
    yield from roll(0.4)


def _save_film(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dithering, a frame stores only the pixels that moved."""
    samples = frames[:: len(frames) // 8]
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * height))
    strip = strip.resize((width // 3, strip.height // 3), Image.Resampling.NEAREST)
    # Median cut alone spends the palette on the felt, and the portraits lose their colours.
    common, rare = strip.quantize(110), strip.quantize(145, Image.Quantize.MAXCOVERAGE)
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(common.getpalette() or ()), *(rare.getpalette() or ())])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_MILLISECONDS, loop=0)
