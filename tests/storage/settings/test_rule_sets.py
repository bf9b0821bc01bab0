import errno
import json
import shutil
from pathlib import Path

import pytest

from presi_desktop.rules import PRESETS, Problem, Rules
from presi_desktop.storage import files
from presi_desktop.storage.settings.last_table import LastTable
from presi_desktop.storage.settings.rule_files import RuleFile, parse_rule_file
from presi_desktop.storage.settings.rule_sets import RuleSet, RuleSets
from presi_desktop.storage.settings.settings_file import SettingsFile
from presi_desktop.storage.settings.settings_format import Settings

SAMPLE = Path(__file__).parent / "samples" / "rule-set-1.json"


def named(name, **options):
    return RuleSet(name, "classic", Rules.preset("classic", **options))


def own(sets):
    return sets.names[: -len(PRESETS)]


@pytest.fixture
def folder(home):
    (home / "rule-sets").mkdir(parents=True)
    return home / "rule-sets"


def test_the_first_format_still_reads_and_a_copied_file_gets_a_number(folder):
    for file in ("a.json", "b.json"):
        shutil.copy(Path(__file__).parent / "samples" / "rule-set-1.json", folder / file)
    sets = RuleSets()
    assert sets.get("Añil's Friday") == named("Añil's Friday", jokers=2, passing="locks")
    assert own(sets) == ["Añil's Friday", "Añil's Friday 2"]


@pytest.mark.parametrize("name", ["../x", "CON", "a/b\\c:", ".", "{name} <b>", "大富豪", "x" * 60])
def test_a_name_is_only_text(name, folder, tmp_path):
    RuleSets().keep(named(name))
    assert own(RuleSets()) == [name]
    assert [path.parent for path in tmp_path.rglob("*") if path.is_file()] == [folder]


@pytest.mark.parametrize("name", ["", " \u200d", " OURS ", "El Presi", "daifugo", "x" * 61, "a\0"])
def test_a_blank_taken_or_unfit_name_is_refused(name):
    sets = RuleSets()
    sets.keep(named("Ours"))
    with pytest.raises(Problem):
        sets.keep(named(name, jokers=1))
    assert own(RuleSets()) == ["Ours"]


def test_two_windows_keep_each_others_changes():
    one, two = RuleSets(), RuleSets()
    one.keep(named("a"))
    two.keep(named("b"))
    one.keep(named("c"))
    two.delete("c")
    one.keep(named("A"), replacing="a")
    assert own(RuleSets()) == ["A", "b"]


@pytest.mark.parametrize("text", ["", "[]", '{"jokers": 7}', '{"version": []}', '{"name": "x'])
def test_a_damaged_file_is_set_aside_and_the_rest_kept(folder, text):
    RuleSets().keep(named("Ours"))
    (folder / "bad.json").write_text(text)
    sets = RuleSets()
    assert own(sets) == ["Ours"]
    assert "bad.json.damaged-1" in str(*sets.problems)
    assert (folder / "bad.json.damaged-1").read_text() == text


def test_a_newer_file_is_left_alone(folder):
    text = '{"version": 4, "name": "Ours", "moon": true}'
    (folder / "new.json").write_text(text)
    sets = RuleSets()
    sets.keep(named("Ours"))
    assert "newer version" in str(*sets.problems)
    assert (folder / "new.json").read_text() == text


def test_sets_outlast_a_full_disk(monkeypatch):
    def full(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    sets = RuleSets()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(files, "write_atomically", full)
        sets.keep(named("a"))
    sets.refresh()
    assert own(sets) == ["a"]
    sets.keep(named("b"))
    assert own(RuleSets()) == ["a", "b"]


def test_an_import_neither_overwrites_nor_repeats():
    sets = RuleSets()
    sets.keep(named("Ours"))
    found = RuleFile(Rules.preset("classic", jokers=1), "classic", "ours")
    sets.keep(sets.resolve_import(found, "file"))
    assert sets.resolve_import(found, "file") == named("ours 2", jokers=1)
    assert sets.get("Ours") == named("Ours")
    assert sets.resolve_import(RuleFile(found.rules, "classic"), "Classic").name == "Classic 2"


@pytest.mark.parametrize("noticed_by", ["refresh", "flush"])
def test_sets_come_back_if_their_folder_is_deleted_while_the_game_is_open(home, noticed_by):
    sets = RuleSets()
    sets.keep(named("Sunday"))
    shutil.rmtree(home)
    getattr(sets, noticed_by)()
    sets.flush()
    assert own(RuleSets()) == own(sets) == ["Sunday"]


def save_as_first_version(folder, name, preset="classic"):
    document = {**json.loads(SAMPLE.read_text("utf-8")), "name": name, "preset": preset}
    (folder / "old.json").write_text(json.dumps(document))


@pytest.mark.parametrize("name", ["French", "Tycoon", "french", "daifugo local"])
def test_an_older_set_keeps_a_name_that_a_preset_now_has(folder, name):
    save_as_first_version(folder, name)
    file = SettingsFile()
    file.save(Settings(last_table=LastTable(name)))
    sets = RuleSets()
    kept = sets.get(SettingsFile().loaded.last_table.rules_name)
    assert (kept.name, kept.rules.jokers, kept.is_preset) == (name, 2, False)
    presets = [sets.get(listed) for listed in sets.names[-len(PRESETS) :]]
    assert [each.rules for each in presets] == list(map(Rules.preset, PRESETS))
    assert all(each.is_preset for each in presets)
    sets.keep(named(name, jokers=1), replacing=name)
    assert own(RuleSets()) == [name]


def test_an_older_daifugo_set_or_export_keeps_its_foul(folder):
    save_as_first_version(folder, "Osaka", "daifugo")
    assert RuleSets().get("Osaka").rules.foul_finish == "twos"
    exported = json.loads((folder / "old.json").read_text())
    del exported["version"]
    assert parse_rule_file(exported).rules.foul_finish == "twos"
    assert parse_rule_file({"preset": "daifugo"}).rules.foul_finish == "top_rank"


def test_the_sample_of_version_2_opens(folder):
    shutil.copy(SAMPLE.with_name("rule-set-2.json"), folder)
    assert RuleSets().get("Lyon").rules == Rules.preset("french", pass_rank="7", supreme="AD")


@pytest.mark.parametrize(
    ("document", "value"),
    [
        ({"pass_rank": 7}, "7"),
        ({"pass_rank": "t"}, "10"),
        ({"pass_rank": None}, "none"),
        ({"supreme": False}, "none"),
        ({"opener": "qh"}, "QH"),
        ({"opener": "Q♥"}, "QH"),
    ],
)
def test_cards_and_ranks_are_read_as_people_write_them(document, value):
    assert getattr(parse_rule_file(document).rules, *document) == value
