import random

import pytest

from presi_desktop.rules import PRESETS, Rules
from presi_desktop.text.questions import QUESTIONS, rules_from

# How a player of each game would answer, by the first words of each answer.
TRUTHFUL = {
    "french": "The usual|Whoever has the queen|It clears|No|No|Yes, and the next|No|No"
    "|It clears, and|No|No",
    "spanish": "The Spanish|Whoever has the 3 of d|It clears|No|Yes|You must|Yes|No|Nothing|No|No",
    "flemish": "The usual|Whoever has the 3 of c|It beats|Yes|Yes|Yes, and play|No|Yes|Nothing"
    "|After a 7|No",
    "norwegian": "The usual|Whoever has the 3 of d|It beats|No|Yes|Yes, and play|No|No"
    "|It clears the|The 3|No",
    "daifugo": "52 and|Whoever has the 3 of c|It beats|No|No|You must|No|No|A revolution|8s|Yes",
    "college": "The usual|Whoever has the 3 of c|One 2|No|Yes|Yes, and it skips|Yes|No|Nothing"
    "|No|No",
}


def answers_of(game):
    return [
        next(answer for answer in question.answers if answer.text.startswith(start))
        for question, start in zip(QUESTIONS, TRUTHFUL[game].split("|"), strict=True)
    ]


@pytest.mark.parametrize("game", TRUTHFUL)
def test_truthful_answers_land_on_the_game(game):
    found = rules_from(answers_of(game))
    assert (found.preset, found.rules) == (game, Rules.preset(game))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_questions_tell_every_preset_apart(preset):
    rules = Rules.preset(preset)
    answers = [next(a for a in q.answers if not a.changes_to(rules)) for q in QUESTIONS]
    assert rules_from(answers).preset == preset


def test_one_local_habit_is_one_change():
    answers = answers_of("daifugo")
    answers[1] = answers_of("spanish")[1]
    found = rules_from(answers)
    assert (found.preset, found.changes) == ("daifugo", ["opener"])


def test_never_sure_is_el_presi():
    assert rules_from([None] * len(QUESTIONS)).rules == Rules()


def test_the_rules_agree_with_every_answer():
    chance = random.Random(1)
    for _ in range(50):
        answers = [chance.choice(question.answers) for question in QUESTIONS]
        rules = rules_from(answers).rules
        assert not any(answer.changes_to(rules) for answer in answers)
