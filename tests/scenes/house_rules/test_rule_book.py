"""Tonight's rules, the briefing and How to play."""

from random import Random

import pytest

from presi_desktop.rules import PRESETS, Card, Rules
from presi_desktop.rules.cards import JOKER
from presi_desktop.rules.combos import ranks_in_play
from presi_desktop.rules.decrees import LONGEST_SAYING, Call, Change, Saying
from presi_desktop.rules.idle import idle_reason
from presi_desktop.scenes.house_rules import rule_book
from presi_desktop.scenes.house_rules.how_to_play import HowToPlay
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.text import LANGUAGES
from presi_desktop.text.guide import particulars
from presi_desktop.text.rule_cards import rule_card, twists
from presi_desktop.text.terms import USUAL_TERMS
from tests.random_play import random_rules

RULES = {name: Rules.preset(name) for name in PRESETS}
RULES |= {f"random {seed}": random_rules(Random(seed))[0] for seed in range(12)}


def open_tonight(player, rules):
    settings = player.services.settings
    settings.keep_rules(RuleSet("Ours", "el_presi", rules))
    settings.choose_rules("Ours")
    player.click("friends")
    player.click("start")
    player.wait(0)


def read_through(player):
    """All that comes into sight, with no spaces."""
    seen = player.texts()
    scroller = player.scene.form.scrollers["rules"]
    while scroller.offset < scroller.hidden_height:
        player.press("page down")
        seen += player.texts()
    return "".join(seen).replace(" ", "")


@pytest.mark.parametrize("name", RULES)
def test_tonights_rules_give_the_order_of_the_cards_and_explain_every_twist(
    player, monkeypatch, name
):
    open_tonight(player, RULES[name])
    rules, ladder, face = player.scene.rules_in_force()[0], [], rule_book.small_face
    with monkeypatch.context() as patch:
        patch.setattr(
            rule_book, "small_face", lambda card, *rest: ladder.append(card) or face(card, *rest)
        )
        player.texts()
    ranks = [*ranks_in_play(rules), *[JOKER] * bool(rules.jokers)]
    assert list(dict.fromkeys(card.rank for card in ladder)) == ranks
    cards, read = list(twists(rules, player.stack.terms)), read_through(player)
    if rules.decrees and not idle_reason(rules, "decrees"):
        cards.append(rule_card(rules, "decrees", player.stack.terms))
    for card in cards:
        assert (card.text + card.note).replace(" ", "") in read


def test_tonights_rules_tell_of_decrees_without_scrolling(player):
    open_tonight(player, Rules.preset("daifugo_local", decrees=True, decree_wins=1))
    assert player.reads("Whoever wins a round makes a new rule.")


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_wordiest_left_page_fits(player, monkeypatch, code):
    player.services.prefer(language=code)
    wordy = {"suit_order": "cdhs", "opening": "alone", "must_play": True, "play_on": True}
    open_tonight(player, Rules.preset("daifugo", bigger_sets=True, target_points=9, **wordy))
    lines, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: lines.append(text(*a, **k)) or lines[-1])
    player.stack.draw()
    right, back = player.scene.form.scrollers["rules"].rect, player.controls["back"].rect
    on_left = [line for line in lines if line.right < right.x and line.centery < back.y]
    assert max(line.centery for line in on_left) < right.bottom


def test_the_longest_saying_is_shown_whole(player):
    words = "No pointing " * (LONGEST_SAYING // 12 - 1) + "at the very"
    player.stack.push(HowToPlay(player.stack, Rules(), [Saying(words)]))
    assert player.reads(words)


def test_each_decree_that_still_holds_has_one_card():
    decrees = [
        Change("jokers", 1),
        Saying("No pointing"),
        Change("jokers", 2),
        Change("twos_wild", False),
        Call(Card.parse("8C")),
    ]
    in_force, *rest = particulars(Rules(jokers=2, twos_wild=False), USUAL_TERMS, decrees)
    assert [card.text for card in in_force.cards] == [
        "The game shows it; you enforce it.",
        "Jokers are the highest rank.",
        "The 2s shall be wild no more!",
        "Everyone shall be called on when the 8 of clubs is played!",
    ]
    assert "Two jokers" not in repr(rest)
