import json
import pickle
import re
from pathlib import Path
from random import Random

import pytest

from presi_desktop.rules import Match, RecordError, Rules, Seat
from presi_desktop.rules.record import LARGEST_RECORD

# Never edit the sample: it stands for the files that players already have.
SAMPLE = (Path(__file__).with_name("samples") / "format-1.json").read_text("utf-8")
MANUAL = Path(__file__).parents[2] / "docs" / "dev" / "record.md"


def edited(**parts):
    return json.dumps(json.loads(SAMPLE) | parts)


def refusal(text):
    with pytest.raises(RecordError) as refused:
        Match.from_json(text)
    assert "\n" not in str(refused.value)
    return refused.value


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_format_1_still_replays(mark):
    match = Match.from_json(mark + SAMPLE)
    assert match.seats[0] == Seat("José", "human")
    assert (match.scores, match.places, match.turn) == ([4, 1, 7], [2, 0, 1], None)
    assert (match.record().rules.passing, match.rules.passing) == ("free", "locks")


def test_the_manuals_example_replays():
    example = re.search(r"```json\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    assert Match.from_json(example).places == [2, 0, 1]


def test_a_missing_option_means_what_it_did_in_format_1():
    old = json.loads(SAMPLE)["rules"] | {"returns": "worst", "tribute": 2, "decrees": False}
    assert Match.from_json(edited(rules={}, rounds=[])).rules == Rules(**old)


def test_the_seed_only_deals_later_rounds():
    kept, again, lost = map(Match.from_json, (SAMPLE, SAMPLE, edited(seed=None)))
    assert kept.view(0) == lost.view(0)
    for match in (kept, again, lost):
        match.deal()
    assert kept.hand(0) == again.hand(0) != lost.hand(0)


def test_a_record_can_be_wound_back():
    record = Match.from_json(SAMPLE).record()
    assert Match.from_record(record.until(1, 2)).view(None).counts == (2, 2, 1)
    assert Match.from_record(record.until(0)).scores == [0, 0, 0]


def test_a_record_cut_anywhere_says_so():
    for length in range(1, len(SAMPLE) - 1, 7):
        assert "cut short" in str(refusal(SAMPLE[:length]))


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"format": 4}, "newer version"),
        ({"format": 0}, "'format'"),
        ({"format": True}, "'format'"),
        ({"rules": {"gravity": True}}, "no option 'gravity'"),
        ({"rules": {"jokers": 9}}, "jokers can't be 9"),
        ({"seats": [{}]}, "not 1"),
        ({"seats": [{"name": 5}] * 3}, "seats: name"),
        ({"seed": "7"}, "'seed'"),
        ({"rounds": [{"deal": []}]}, "round 1: moves"),
        ({"rounds": [{"deal": ["3C"] * 3, "moves": []}]}, "Round 1, the deal"),
    ],
)
def test_a_bad_part_is_named(parts, cause):
    assert cause in str(refusal(edited(**parts)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"format": 1,\n}', "Line 2: remove the comma"),
        ("{\n“format”: 1}", "Line 2: JSON needs straight"),
        ("// Friday\n{}", "Line 1: JSON can't have comments"),
        ('{"format": 1\n', "Line 1: the JSON ends too soon"),
        ('{"seed": 1, "seed": 2}', "'seed' is given twice"),
        (" \n", "It is empty"),
        ("PNG\0", "not a text file"),
        ('{"preset": "classic"}', "a rule file, not a match"),
        (edited(seats="Ana"), "'seats' should be a list, in square brackets, not 'Ana'"),
        (edited(rounds=[{"deal": [], "moves": ["0 play" + " 3C" * 400]}]), "over 1000 characters"),
        ("[" + "{}," * 2_000_000 + "{}]", "too many entries"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_broken_record_names_its_cause(text, cause):
    assert cause in str(refusal(text))


def test_a_record_that_another_tool_has_rewritten_is_the_same():
    pointed = re.sub(r'(": \d+)', r"\1.0", SAMPLE)
    assert Match.from_json(pointed).record() == Match.from_json(SAMPLE).record()
    assert Match.from_json(SAMPLE.replace('"human"', "null")).seats[0] == Seat("José")


def test_other_files_are_refused():
    for text in ("[]", "{}", "[" * 100_000, "9" * 9000):
        assert "not a Presi match" in str(refusal(text))
    assert "too large" in str(refusal(" " * (LARGEST_RECORD + 1)))


@pytest.mark.parametrize("line", ["2 play KD", "1 play JD", "9 pass", "play JD", "2 dance"])
def test_an_edited_move_is_located_and_the_match_before_it_is_offered(line):
    error = refusal(SAMPLE.replace("2 play JD", line))
    assert str(error).startswith(f"Round 2, move 3 ('{line}')")
    sent = pickle.loads(pickle.dumps(error))
    assert str(sent) == str(error)
    assert sent.partial.record() == Match.from_json(SAMPLE).record().until(2, 2)
    assert sent.partial.legal_moves(2)


def test_random_damage_is_read_or_refused_and_never_crashes():
    rng, refused = Random(1), 0
    compact = edited(rules={"returns": "choice", "tribute": 1, "decrees": True})
    for _ in range(500):
        at = rng.randrange(len(compact))
        try:
            Match.from_json(compact[:at] + rng.choice(["", *'0239CK-" []{}']) + compact[at + 1 :])
        except RecordError:
            refused += 1
    assert refused > 250
