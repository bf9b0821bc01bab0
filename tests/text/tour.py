"""A visit to every screen. Each step of `tour` stops with another picture in the window."""

from datetime import date

from presi_desktop.bots import make_bot
from presi_desktop.career import daily
from presi_desktop.career.rewards import STAR
from presi_desktop.career.venues import VENUES
from presi_desktop.coach.lessons import LESSONS
from presi_desktop.rules import Match, Rules, Seat, legal_moves
from presi_desktop.scenes.home.wiring import challenges, practise
from presi_desktop.scenes.looking_back.replay import ReplayScene
from presi_desktop.scenes.table.between_rounds.decree import DecreeScene
from presi_desktop.scenes.table.between_rounds.proclamation import Proclamation
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage.history import origins
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.history.origins import OPEN_HANDS
from presi_desktop.storage.history.profiles import profile_name
from presi_desktop.storage.portraits import ready_made
from presi_desktop.table.lesson_mode import Tone
from presi_desktop.table.practice import Exercise
from presi_desktop.text import _
from presi_desktop.text.common_rules import COMMON_RULES
from presi_desktop.text.questions import QUESTIONS
from tests.scenes.player import match_of


def tour(player):
    """Yields a name for what is on screen."""
    for part in (
        _front,
        _house_rules,
        _finder,
        _friends,
        _hot_seat,
        _decrees,
        _solo,
        _records,
        _challenges,
        _tutorial,
    ):
        yield from part(player)
        player.stack.go_home()
        player.wait(0)


def extremes(player):
    """The fullest tables, where names are rightly cut short."""
    names = [Seat("Wolfeschlegelstein " * 10 + "Bergerdorf", "human")]
    names += [Seat(letter * 200, "normal") for letter in "WMЖ张iABCD"]
    most = {"max_players": 10, "second_deck_from": 3, "jokers": 2, "max_rounds": 1}
    yield from _crowd(player, "ten", match_of("human" + " normal" * 9, **most))
    yield from _crowd(player, "friends", match_of("human " * 10, **most))
    yield from _crowd(player, "three", match_of(**most))
    yield from _crowd(player, "names", Match(Rules.preset("el_presi", **most), 10, 1, names))


def _crowd(player, name, match):
    player.sit(match)
    player.play_until(lambda: player.state.picking.on_turn)
    player.wait(0.5)
    yield f"{name}_table"
    player.stack.notify(_("The replay is over."))
    yield f"{name}_notice"
    player.stack.notices.waiting.clear()
    player.stack.go_home()
    play_round(match)
    player.sit(match)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))
    player.wait(2)
    yield f"{name}_summary"
    player.click("next")
    player.wait(2)
    yield f"{name}_result"
    player.stack.go_home()
    player.stack.push(ReplayScene(player.stack, player.services.sounds, match))
    player.click("hands")
    player.scene.go_to(1, 3)
    player.wait(0.5)
    yield f"{name}_replay"
    last_move = len(match.record().rounds[0].moves) - 1
    practise(player.services, [Exercise(match, 1, last_move, 0)] * 2)
    player.play_until(lambda: "retry" in player.controls)
    yield f"{name}_practice"
    player.stack.go_home()


def play_round(match):
    """Normal plays every seat, away from the screen, to the end of the round."""
    bot = make_bot("normal")
    while (seat := match.turn) is not None:
        match.apply(seat, bot.choose(match.view(seat)))


def _each_value(player, key, name):
    """Step a row of tabs or a choice through all that it offers."""
    seen = set()
    while (value := player.controls[key].value) not in seen:
        seen.add(value)
        yield f"{name}{len(seen)}"
        player.scene.form.set_focus(player.controls[key])
        player.press("right")


def _visit(player, key, tabs=False):
    player.click(key)
    yield from _each_value(player, "tab", key) if tabs else [key]
    player.press("escape")


def _front(player):
    yield "menu"
    yield from _visit(player, "profile")
    yield from _visit(player, "statistics")
    yield from _visit(player, "history")
    yield from _visit(player, "help", tabs=True)
    yield from _visit(player, "settings", tabs=True)
    player.click("new")
    yield "new_game"
    yield from _visit(player, "more")
    for letter in "ABEFG":
        player.services.history.create_profile(f"Friend {letter}")
    player.services.people.refresh()
    yield "new_game_regulars"
    player.click("profiles")
    yield "profiles"
    player.click("merge1")
    yield "merge_whom"
    player.click("into2")
    yield "merge"
    player.click("confirm")


def _house_rules(player):
    player.click("settings")
    yield from _each_value(player, "set", "first_page")
    for rule in COMMON_RULES:
        yield from _each_value(player, rule.option, rule.option)
    yield "first_page_changed"
    player.click("undo")
    player.click("more")
    for preset in _each_value(player, "set", "rules"):
        yield from _each_value(player, "tab", f"{preset}_")
    player.click("search")
    for name, typed in (("search", "8"), ("search_nothing", "88")):
        player.type(typed)
        yield name
    player.click("all")
    player.click("changed")
    yield "changed_nothing"
    for key in ("copy", "import", "export"):
        yield from _visit(player, key)


def _finder(player):
    player.click("new")
    player.click("gallery")
    yield "gallery"
    for page in (2, 3):
        player.press("page down")
        yield f"gallery{page}"
    player.click("questions")
    for number in range(len(QUESTIONS)):
        yield f"question{number + 1}"
        player.click("answer1")
    yield "questions_result"
    player.click("save")
    player.press("return")
    yield "new_game_changes"
    player.click("gallery")
    yield "gallery_own"
    player.press("escape")
    player.click("edit")
    player.click("more")
    player.click("changed")
    yield "changed_only"
    player.services.settings.choose_rules("el_presi")


def _friends(player):
    player.click("friends")
    yield "friends_empty"
    for letter in "BC":
        player.type(f"Friend {letter}")
        player.press("return")
    player.click("open_hands")
    player.change("length")
    yield "friends"
    player.click("portrait0")
    for part in ("choice2", "part:hair", "part:hat_colour"):
        player.click(part)
        yield "portrait"
    player.press("escape")
    player.click("more")
    player.choose("party", _("Forfeits"))
    player.click("party_settings")
    yield from _visit(player, "forfeits")
    player.press("escape", "escape")
    player.click("start")
    yield "tonight"
    player.press("escape")
    player.choose("set", _("Local Daifugo"))
    player.click("start")
    yield "tonight_crowded"
    player.services.settings.choose_rules("el_presi")


def _play_until(player, scene, name):
    for _step in range(500):
        if isinstance(player.scene, scene):
            player.wait(2)
            return
        yield name
        player.act()
    raise AssertionError(f"stuck in {type(player.scene).__name__}")


def _hot_seat(player):
    hands = "3C 9C AC 2C 2D 2H 2S | 4C 4H KS | 4D 5D 6H"
    player.sit(match_of("human human greedy", hands), origin=OPEN_HANDS)
    player.press("d")
    yield "best_cards"
    player.press("3", "return")
    player.wait(1)
    yield "stay_out"
    player.services.prefer(party="forfeits", tracker=True)
    hands = "3C 9C 9D 9H 9S | 4C 2D KS | 5C 5D 6H | 6C AD | 7C 7D | 8C QD"
    player.sit(match_of("human human normal easy normal normal", hands))
    player.wait(2)
    yield "curtain"
    for key in ("borrow", "menu", "party"):
        player.click(key)
        yield f"table_{key}"
        if player.scene is not player.table:
            player.press("escape")
    yield from _play_until(player, RoundSummary, "hot_seat")
    yield "summary"
    player.click("manage")
    player.click("close3")
    yield "manage"
    yield from _visit(player, "rules")
    player.click("cancel")
    player.click("review")
    yield "reviewing"
    player.wait_for(lambda: player.scene.done)
    yield "review"
    player.press("escape")
    player.click("manage")
    player.click("finish")
    yield "finish"
    player.click("confirm")
    player.wait(2)
    yield "result"
    player.services.prefer(party="off", tracker=False)


def _decrees(player):
    hands = "AC | 3C 6D | 4C 7D"
    match = match_of(hands=hands, decrees=True, target_points=0, tribute=0, vice_tribute=0)
    for _step in range(2):  # the third win earns a decree
        play_round(match)
        match.deal(hands.split("|"))
    player.sit(match)
    yield from _play_until(player, DecreeScene, "table")
    yield from _each_value(player, "tab", "decree")
    player.click("idea0")
    player.click("proclaim")
    assert isinstance(player.scene, Proclamation)
    yield "proclamation"
    player.stack.go_home()
    player.sit(match_of("human normal normal normal", "3C | 4C | 5C | 6C", preset="daifugo"))
    player.press("l")
    yield from _play_until(player, RoundSummary, "daifugo")
    player.click("next")
    for _step in range(4):
        player.wait(0.5)
        yield "exchange"
        player.act()
    yield from _visit(player, "help", tabs=True)


def _solo(player):
    player.services.prefer(tracker=True)
    hands = "3C 5H 6H 7H 9H JK 2S | 4C 8D | 5S 6S 7S | 5D AS"
    player.sit(match_of("human normal normal easy", hands, preset="daifugo", max_rounds=1))
    for name, keys in (("runs", "r"), ("wild", "9x")):
        player.press(*keys)
        yield name
        player.press("escape")
    player.press("h")
    yield "hint"
    player.play_until(lambda: "last_trick" in player.controls)
    yield from _visit(player, "last_trick")
    player.finish_match()
    yield "solo_result"
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    yield "solo_review"
    player.services.prefer(tracker=False)


def _records(player):
    yield "menu_again"
    yield from _visit(player, "statistics", tabs=True)
    player.click("history")
    yield "matches"
    oldest = {key.rstrip("0123456789"): key for key in player.controls}
    yield from _visit(player, oldest["delete"])
    player.click(oldest["watch"])
    player.click("toggle")
    for _step in range(4):
        player.wait(1)
        yield "replay"
    if "hands" in player.controls:
        player.click("hands")
        yield "open_hands"


def _challenges(player):
    services = player.services
    services.history.set_portrait(profile_name(services.people.player, 0), ready_made(9))
    services.people.refresh()
    player.click("challenges")
    yield from _each_value(player, "tab", "challenges")
    for number in range(len(VENUES) * 2):
        services.history.progress.set_mark(services.people.profile_id, Mark(STAR, str(number), 0))
    player.scene.uncovered()
    for table in VENUES:
        player.click(f"table:{table.key}")
        yield f"career_{table.key}"
        player.click("play")
        yield f"briefing_{table.key}"
        player.press("escape")
    player.stack.go_home()
    day, match = date(2026, 9, 30), daily.daily_match(date(2026, 9, 30), services.people.player)
    while match.winner is None:
        match.deal()
        play_round(match)
    expert = Mark(daily.EXPERT, day.isoformat(), 0, match.to_json())
    for mark in (expert, daily.DayResult((3, 3, 3), True).as_mark(day, 0)):
        services.history.progress.set_mark(services.people.profile_id, mark)
    challenges(services, origins.of_daily(day))
    yield "daily_result"
    player.choose("tab", _("Puzzles"))
    player.click("play")
    player.click("tip")
    yield "puzzle"
    table = player.scene
    player.make(
        next(m for m in legal_moves(table.state.view) if m != table.surround.puzzle.solution)
    )
    while not table.state.status.is_over:
        player.act()
        yield "puzzle_wrong"


def _tutorial(player):
    player.services.settings.remember_offer()
    player.stack.repaint()
    player.click("tutorial")
    yield "lessons"
    for lesson in LESSONS:
        player.click(lesson.key)
        player.wait_for(
            lambda: player.scene.surround.mode.coaching(player.state)[0] is not Tone.WAITING
        )
        player.wait(0.5)
        yield f"lesson_{lesson.key}"
        player.click("lessons")
