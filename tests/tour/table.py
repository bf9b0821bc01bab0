"""Matches, and what shows between their rounds."""

from presi_desktop.rules import Match, Move, Rules, Seat
from presi_desktop.scenes.home.wiring import practise, watch
from presi_desktop.scenes.table.between_rounds.decree import DecreeScene
from presi_desktop.scenes.table.between_rounds.proclamation import Proclamation
from presi_desktop.scenes.table.between_rounds.round_summary import RoundSummary
from presi_desktop.storage.history.origins import OPEN_HANDS
from presi_desktop.table.practice import Exercise
from presi_desktop.text import _
from tests.scenes.player import match_of
from tests.tour.looking_back import review, show_me
from tests.tour.steps import each_value, play_round, play_until, visit


def hot_seat(player):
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
    yield from play_until(player, RoundSummary, "hot_seat")
    yield "summary"
    player.click("manage")
    player.click("close3")
    yield "manage"
    yield from visit(player, "rules")
    player.click("cancel")
    player.click("review")
    yield from review(player, "review")
    player.press("escape")
    player.click("manage")
    player.click("finish")
    yield "finish"
    player.click("confirm")
    player.wait(2)
    yield "result"
    player.services.prefer(party="off", tracker=False)


def decrees(player):
    hands = "AC | 3C 6D | 4C 7D"
    match = match_of(hands=hands, decrees=True, target_points=0, tribute=0, vice_tribute=0)
    for _step in range(2):  # the third win earns a decree
        play_round(match)
        match.deal(hands.split("|"))
    player.sit(match)
    yield from play_until(player, DecreeScene, "table")
    yield from each_value(player, "tab", "decree")
    yield from visit(player, "make")
    player.click("idea0")
    player.click("proclaim")
    assert isinstance(player.scene, Proclamation)
    yield "proclamation"
    player.stack.go_home()
    player.sit(match_of("human normal normal normal", "3C | 4C | 5C | 6C", preset="daifugo"))
    player.press("l")
    yield from play_until(player, RoundSummary, "daifugo")
    player.click("next")
    for _step in range(4):
        player.wait(0.5)
        yield "exchange"
        player.act()
    yield from visit(player, "help", tabs=True)


def solo(player):
    player.services.prefer(tracker=True)
    hands = "3C 5H 6H 7H 9H JK 2S | 4C 8D | 5S 6S 7S | 5D AS"
    player.sit(match_of("human normal normal easy", hands, preset="daifugo", max_rounds=1))
    for name, keys in (("runs", "r"), ("wild", "9x")):
        player.press(*keys)
        yield name
        player.press("escape")
    player.press("h")
    yield "hint"
    player.click("show_me")
    yield from show_me(player, "show_me")
    player.click("menu")
    yield "pause"
    for key in ("restart", "concede"):
        yield from visit(player, key)
    player.press("escape")
    player.play_until(lambda: "last_trick" in player.controls)
    yield from visit(player, "last_trick")
    player.finish_match()
    yield "solo_result"
    player.click("review")
    yield from review(player, "solo_review")
    player.services.prefer(tracker=False)


def long_tricks(player):
    """The felt at its fullest: long tricks, with the badges, a hint, the log and a party's call."""
    player.services.prefer(party="forfeits", tracker=True)
    for name, plays, rules in (
        ("pairs", ", ".join(f"{rank}C {rank}D" for rank in "3456789"), {}),
        ("fours", "3C 3D 3H 3S, 5C 5D 5H 5S, 7C 7D 7H 7S", {"discard_fours": False}),
        ("locked", "3C 4C 5C, 6C 7C 8C, 9C 10C JC", {"runs": True, "suit_lock": True}),
    ):
        hands = ["KH KS AH AS 2H", "4H 6H", "4S 6S", "JH JS"]
        for turn, cards in enumerate(reversed(plays.split(", "))):
            hands[3 - turn % 4] += f" {cards}"
        match = match_of("human normal normal normal", "|".join(hands), **rules)
        for cards in plays.split(", "):
            match.apply(match.turn, Move.parse(f"play {cards}"))
        player.sit(match)
        yield f"long_{name}"
        for key, stop in (("l", "log"), ("h", "log_hint"), ("l", "hint")):
            player.press(key)
            yield f"long_{name}_{stop}"
        player.stack.go_home()
    player.sit(match_of(hands="3C 2C 4D | 5C 6C | 7C 8C"))
    player.press("2", "return")
    player.wait(1)
    yield "party_call"
    player.stack.go_home()
    player.services.prefer(party="off", tracker=False)
    player.sit(match_of(hands="4C JD QH QS KC | 5D 6D | 5H 6H", deck="forty"))
    yield "spanish_note"
    player.click("seen")
    yield "spanish_table"


def crowded_rounds(player):
    """Turn after turn, with the exchange, the leftovers and what the bots say."""
    most = {"max_players": 10, "leftovers": "shown", "max_rounds": 2}
    for bots, tracker, log in (
        (9, False, False),
        (9, True, True),
        (4, True, False),
        (6, False, True),
    ):
        player.services.prefer(tracker=tracker)
        match = match_of("human" + " normal" * bots, seed=bots, **most)
        match.deal()
        play_round(match)
        match.deal()
        player.sit(match)
        player.press(*["l"] * log)
        for _turn in range(8):
            player.play_until(lambda: player.state.picking.on_turn or not player.state.in_round)
            if player.state.in_round:
                yield f"round_of_{bots + 1}" + "_log" * log
                player.act()
        player.stack.go_home()
    player.services.prefer(tracker=False)


def summaries(player):
    """The show at the end of a round, and the fullest that it and the result get."""
    match = match_of("human normal normal normal", seed=3, preset="classic")
    _sit_after(player, match, rounds=3, speed="normal")
    player.wait(3)
    yield "four_summary"
    player.click("review")
    player.wait_for(lambda: player.scene.done)
    player.press("escape")
    yield "coached_summary"
    player.stack.go_home()
    most = {"max_players": 10, "cabinet": "trade", "tribute_by_seats": True}
    match = match_of("human " * 10, scoring="every_place", target_points=0, max_rounds=3, **most)
    _sit_after(player, match, rounds=2)
    yield "fullest_summary"
    player.click("prizes")
    yield "more_prizes"
    for key in ("manage", "close0", "done"):
        player.click(key)
    yield "summary_after_leaving"
    for key in ("manage", "finish", "confirm"):
        player.click(key)
    yield "fullest_result"


def _sit_after(player, match, rounds, speed="instant"):
    for _round in range(rounds):
        match.deal()
        play_round(match)
    player.sit(match, speed)
    player.wait_for(lambda: isinstance(player.scene, RoundSummary))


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
    watch(player.services, match)
    player.click("hands")
    player.scene.go_to(1, 3)
    player.wait(0.5)
    yield f"{name}_replay"
    last_move = len(match.record().rounds[0].moves) - 1
    practise(player.services, [Exercise(match, 1, last_move, 0)] * 2)
    player.play_until(lambda: "retry" in player.controls)
    yield f"{name}_practice"
    player.stack.go_home()


def extremes(player):
    """The fullest tables, where names are rightly cut short."""
    names = [Seat("Wolfeschlegelstein " * 10 + "Bergerdorf", "human")]
    names += [Seat(letter * 200, "normal") for letter in "WMЖ张iABCD"]
    most = {"max_players": 10, "second_deck_from": 3, "jokers": 2, "max_rounds": 1}
    yield from crowded_rounds(player)
    yield from _crowd(player, "ten", match_of("human" + " normal" * 9, **most))
    yield from _crowd(player, "friends", match_of("human " * 10, **most))
    yield from _crowd(player, "three", match_of(**most))
    yield from _crowd(player, "names", Match(Rules.preset("el_presi", **most), 10, 1, names))
