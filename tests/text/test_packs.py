import re

import pytest

from presi_desktop.i18n import in_every_language
from presi_desktop.rules import OPTIONS, Card, Rules, parse_cards
from presi_desktop.rules.combos import read
from presi_desktop.rules.idle import idle_reason
from presi_desktop.text import explain, set_language
from presi_desktop.text.cards import card_name, cards_name, combo_name
from presi_desktop.text.guide import basics, particulars
from presi_desktop.text.options import option_label, value_label
from presi_desktop.text.packs import SPANISH_SENTENCES, Pack
from presi_desktop.text.rule_cards import rule_card
from presi_desktop.text.terms import Terms

USUAL_NAMES = re.compile(
    r"\b(jack|queen|king|diamond|heart|spade|jota|reina|diamante|corazone|pica|trébole)s?\b", re.I
)
TERMS = Terms(Pack.SPANISH, "scumbag")


@pytest.mark.parametrize(
    ("card", "in_english", "in_spanish"),
    [
        ("3D", "the 3 of coins", "el 3 de oros"),
        ("AS", "the ace of swords", "el as de espadas"),
        ("JH", "the sota of cups", "la sota de copas"),
        ("QS", "the caballo of swords", "el caballo de espadas"),
        ("KC", "the rey of clubs", "el rey de bastos"),
    ],
)
def test_a_card_is_named_with_its_article(card, in_english, in_spanish):
    assert card_name(Card.parse(card), Pack.SPANISH) == in_english
    set_language("es")
    assert card_name(Card.parse(card), Pack.SPANISH) == in_spanish


def test_sets_and_runs():
    cards = parse_cards("JC QC QD KC KD KH")
    assert cards_name(cards, Pack.SPANISH) == "a sota, two caballos and three reyes"
    assert (
        combo_name(read(parse_cards("JC QC KC"), Rules(runs=True)), Pack.SPANISH)
        == "a run from 10 to 12"
    )
    set_language("es")
    assert cards_name(cards, Pack.SPANISH) == "una sota, dos caballos y tres reyes"


def test_a_missing_10_is_not_taken_for_the_sota():
    assert [value_label("skip_rank", rank, TERMS) for rank in ("10", "J")] == [
        "10",
        "Sotas (10)",
    ]
    reason = idle_reason(Rules(deck="forty", skip_rank="10"), "skip_rank")
    assert explain(reason, Pack.SPANISH) == "These cards go from the 7 straight to the sota."


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_option_or_help_names_a_usual_card(language):
    set_language(language)
    rules = Rules.preset("daifugo", deck="forty", jack_reverses=True, opener="3D")
    texts = [repr(basics(rules, TERMS) + particulars(rules, TERMS)).replace("_", "")]
    for name, option in OPTIONS.items():
        texts += [option_label(name, TERMS), rule_card(rules, name, TERMS).text]
        texts += [value_label(name, value, TERMS) for value in option.values]
    assert [text for text in texts if USUAL_NAMES.search(text)] == []


def test_every_replaced_sentence_is_one_that_the_game_says():
    assert [text for text in SPANISH_SENTENCES if len(set(in_every_language(text))) < 2] == []
