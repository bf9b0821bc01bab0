"""A review as JSON."""

import json
from typing import Any

from presi_desktop.coach.reasons import WAIT, Advice, Why
from presi_desktop.coach.report import Graded, Report
from presi_desktop.coach.review import Grade
from presi_desktop.rules import Combo, Move, parse_cards
from presi_desktop.rules.cards import format_cards


def to_json(report: Report) -> str:
    choices = [
        [
            each.index,
            _move_text(each.move),
            each.grade.expected,
            each.grade.loss,
            each.grade.better is not None,
            each.grade.advice and _advice_document(each.grade.advice),
        ]
        for each in report.choices
    ]
    return json.dumps(vars(report) | {"choices": choices}, separators=(",", ":"))


def from_json(text: str) -> Report:
    document, choices = json.loads(text), []
    for index, move, expected, loss, is_mistake, reason in document.pop("choices"):
        advice = _advice(reason, _move(move)) if reason else None
        grade = Grade(float(expected), advice if is_mistake else None, float(loss), advice)
        choices.append(Graded(int(index), _move(move), grade))
    dealt = float(document.pop("dealt"))
    return Report(dealt=dealt, choices=tuple(choices), **{k: int(v) for k, v in document.items()})


def _advice_document(advice: Advice) -> dict[str, Any]:
    combo = advice.combo
    document = vars(advice) | {
        "move": _move_text(advice.move),
        "why": advice.why.name,
        "combo": combo and [format_cards(combo.cards), combo.ranks, combo.is_run],
        "cards": format_cards(advice.cards),
        "against": None,  # It is the move that was made.
    }
    return {name: value for name, value in document.items() if value}


def _advice(document: dict[str, Any], against: Move) -> Advice:
    combo = document.get("combo")
    return Advice(
        _move(document["move"]),
        Why[document["why"]],
        Combo(parse_cards(combo[0]), tuple(combo[1]), combo[2]) if combo else None,
        int(document.get("seat", 0)),
        int(document.get("count", 0)),
        str(document.get("lock", "")),
        bool(document.get("reversed")),
        against,
        int(document.get("its_count", 0)),
        parse_cards(document.get("cards", "")),
    )


def _move_text(move: Move) -> str:
    return WAIT.text if move == WAIT else str(move)


def _move(text: str) -> Move:
    return WAIT if text == WAIT.text else Move.parse(text)
