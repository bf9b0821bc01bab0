import re
from pathlib import Path

import pytest

from presi_desktop.rules import OPTIONS, PRESETS, Match, Problem, Rules
from presi_desktop.rules.options import format_value, parse_assignment

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


def test_the_manual_has_every_option_with_its_values_and_presets():
    text = MANUAL.read_text("utf-8")
    options = text.partition("## Options")[2].partition("###")[0]
    expected = []
    for name, option in OPTIONS.items():
        words = [format_value(value) for value in option.values]
        usual = format_value(getattr(Rules(), name))
        values = ", ".join(f"**{word}**" if word == usual else word for word in words)
        if option.standard:
            values += ", a list"
        elif words[0].isdigit():
            values = f"{words[0]} to {words[-1]}; **{usual}**"
        expected.append((name, values.replace("3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A", "3 to A")))
    assert re.findall(r"(?m)^\| `(\w+)` \| ([^|]+) \| [^|]+ \|$", options) == expected
    for preset in PRESETS:
        (row,) = re.findall(rf"^\| [^|]+ \| `{preset}` \|.*", text, re.MULTILINE)
        changes = dict(map(parse_assignment, re.findall(r"`(\w+=\w+)`", row)))
        assert Rules(**changes) == Rules.preset(preset)


def test_every_value_can_be_typed():
    for name, option in OPTIONS.items():
        for value in option.values:
            assert parse_assignment(f"{name}={format_value(value)}") == (name, value)


@pytest.mark.parametrize(
    ("typed", "value"),
    [("Twos-Wild = Off", False), ("cabinet=off", "off"), ("passing=one lap", "one_lap")],
)
def test_typing_is_forgiving(typed, value):
    assert parse_assignment(typed)[1] == value


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pasing": "locks"}, "Did you mean passing?"),
        ({"passing": "lock"}, "Did you mean locks?"),
        ({"jokers": 3}, "from 0 to 2"),
        ({"jokers": True}, "jokers can't be True"),
        ({"jokers": 1.0}, "jokers can't be 1.0"),
        ({"runs": 1}, "runs can't be 1"),
        ({"twos": ["low"]}, "twos can't be"),
        ({"min_players": 9}, "above max_players (8)"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        Rules.preset("el_presi", **options)


def test_a_bad_preset_or_assignment_is_named():
    with pytest.raises(Problem, match="Did you mean classic"):
        Rules.preset("clasic")
    with pytest.raises(Problem, match="option=value"):
        parse_assignment("runs")


@pytest.mark.parametrize("players", [3, 11, "4", 4.0])
def test_seats_outside_the_range_are_refused(players):
    with pytest.raises(Problem, match="4 to 10"):
        Match(Rules.preset("classic"), players)
