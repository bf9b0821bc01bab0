import json
import os

import pytest

from presi_desktop.rules import PRESETS, Problem, Rules
from presi_desktop.storage.settings.rule_files import (
    RuleFile,
    parse_rule_file,
    read_rule_file,
    rule_file_text,
)

CLEAN = '{\n"name": "José",\n"preset": "classic",\n"runs": true,\n"target_points": 21\n}\n'
MEANT = RuleFile(Rules.preset("classic", runs=True, target_points=21), "classic", "José")


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ours.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rule_file(path)

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_it(read, encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)) == MEANT


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Ōno ÉÉ", "utf-8"),
        ("Größe ÄÖÜ", "cp1252"),
        ("„Spaß“", "cp1252"),
        ("Größe ÄÖÜ", "utf-16-le"),
    ],
)
def test_a_name_that_misleads_a_detector_is_read_as_written(read, name, encoding):
    assert read(f'{{"name": "{name}", "preset": "basic"}}'.encode(encoding)).name == name


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("true", '"true"'),
        ("true", "TRUE"),
        ("true", '" Yes "'),
        ("21", '" 21"'),
        ("21", "21.0"),
        ("classic", " Classic\u200b"),
        ("target_points", "Target Points "),
        ("preset", "PRESET"),
        ("é", "e\u0301"),
        (": ", ":\u00a0"),
    ],
)
def test_any_spelling_reads_the_same(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == MEANT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"jokerz": 1}', "no option 'jokerz'. Did you mean jokers.$"),
        ('{"passing": "lock"}', "free, locks, one_lap. Did you mean locks"),
        ('{"jokers": 3}', "from 0 to 2"),
        ('{"jokers": true}', "from 0 to 2"),
        ('{"jokers": -1}', "from 0 to 2"),
        ('{"jokers": 1.5}', "from 0 to 2"),
        ('{"jokers": 1e999}', "from 0 to 2"),
        ('{"runs": null}', "runs can't be 'null'"),
        ('{"preset": "clasic"}', "Did you mean classic"),
        ('{"min_players": 9}', "above max_players"),
        ('{"name": 4}', "name can't be 4"),
        ('{"name": "\\ud800"}', "name can't be"),
        ('{"runs": true, "runs": false}', "'runs' is given twice"),
        ('{"runs": true, "Runs ": false}', "'runs' is given twice"),
        ('{\n"jokers": NaN}', "Line 2: 'NaN'"),
        ('{"jokers": ' + "9" * 5000 + "}", "not a number that can be used"),
        ('{\r"runs": true,\r}', "Line 2: remove the comma"),
        ('{\n"runs": true\n"jokers": 1}', "Line 3: the JSON is broken at '\"jokers"),
        ("{\n“runs”: true}", "Line 2: JSON needs straight"),
        ("// ours\n{}", "Line 1: JSON can't have comments"),
        ('{"runs": true\n', "Line 1: the JSON ends too soon"),
        ("[]", "is a JSON object"),
        (" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("[" * 100_000, "nested"),
        ('"\\' * 400_000, "broken"),
        ("{}" + " " * 2**20, "larger than 1 MB"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_bad_file_is_named_with_its_cause(read, content, cause):
    with pytest.raises(Problem, match=f"ours.json: .*{cause}"):
        read(content)


def test_what_is_not_a_file_is_refused_without_waiting(tmp_path):
    causes = {tmp_path: "folder", tmp_path / "gone": "no such file", "a\0b": "no such file"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "fifo")
        causes[tmp_path / "fifo"] = "pipe"
    for path, cause in causes.items():
        with pytest.raises(Problem, match=cause):
            read_rule_file(path)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", [None, 'TRUE "NaN" {x} 🃏' + "[" * 30])
def test_what_is_written_reads_back(read, preset, name):
    written = RuleFile(Rules.preset(preset, jokers=2), preset, name)
    assert read(rule_file_text(written)) == written


def test_changes_are_laid_over_the_file_and_the_file_over_its_preset():
    found = parse_rule_file(json.loads(CLEAN), changes={"target_points": 7})
    assert found.rules == Rules.preset("classic", runs=True, target_points=7)
