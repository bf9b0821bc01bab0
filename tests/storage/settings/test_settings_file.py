import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from presi_desktop.rules import Seat
from presi_desktop.storage.settings.last_table import Friends, LastTable
from presi_desktop.storage.settings.preferences import PREFERENCES, Preferences
from presi_desktop.storage.settings.settings_file import SettingsFile, read_settings
from presi_desktop.storage.settings.settings_format import (
    FORMAT,
    Forfeits,
    Settings,
    Tutorial,
    Window,
    settings_text,
)

SAMPLE = Path(__file__).with_name("settings_format_1.json").read_text(encoding="utf-8")
SEATS = (
    Seat("Zoë", "human"),
    Seat("Poppy", "easy"),
    Seat("Carmen", "normal"),
    Seat("Hugo", "normal"),
)
MEANT = Settings(
    Preferences(
        speed="fast",
        volume=35,
        auto_pass=True,
        sort="by_suit",
        felt="blue",
        card_back="onyx",
        four_colour=True,
        loser_title="janitor",
        party="forfeits",
    ),
    LastTable("classic", SEATS),
    Window(1000, 700),
    Tutorial(True, ("following", "wild")),
)


def put(home, text, encoding="utf-8"):
    home.mkdir(exist_ok=True)
    path = home / "settings.json"
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_format_1_reads_the_same_however_it_is_saved_or_typed(home, encoding):
    shouted = re.sub(r'"([a-z_]+)"', lambda found: f'" {found[1].upper()} "', SAMPLE)
    quoted = re.sub(r"\d+|true|false", r'"\g<0>"', SAMPLE)
    for text in (SAMPLE, SAMPLE.replace("\n", "\r\n"), shouted, quoted):
        put(home, text, encoding)
        file = SettingsFile()
        assert (file.loaded, file.news) == (MEANT, [])


@pytest.mark.parametrize(
    ("sample", "open_hands"), [("settings_format_1_friends", False), ("settings_format_2", True)]
)
def test_the_later_samples_read_whole(home, sample, open_hands):
    put(home, Path(__file__).with_name(f"{sample}.json").read_text(encoding="utf-8"))
    file = SettingsFile()
    group = (SEATS[0], Seat("Leo", "human"), SEATS[1])
    assert (file.loaded.friends, file.news) == (Friends(group, "sips", open_hands), [])
    assert file.loaded.preferences == replace(MEANT.preferences, pass_for_friends=True)
    assert file.loaded.last_table == LastTable("classic", SEATS)


def test_the_keys_and_their_values_change_only_with_the_format():
    """An earlier Presi sets a file aside as damaged if it has the same format and a new word.

    So raise FORMAT and add the two files for it. Those of a released format never change.
    """
    sample, choices = (
        json.loads(Path(__file__).with_name(f"settings_{kind}_{FORMAT}.json").read_text("utf-8"))
        for kind in ("format", "choices")
    )
    assert json.loads(settings_text(Settings())).keys() == sample.keys()
    assert {name: list(p.values) for name, p in PREFERENCES.items() if name in choices} == choices
    assert all(name in choices for name, p in PREFERENCES.items() if isinstance(p.values[0], str))


@pytest.mark.parametrize(
    ("name", "given", "kept"),
    [
        ("forfeits", ["Sing"] * 100_000, ["Sing"] * 1000),
        ("forfeits", ["a" * 900_000], ["a" * 80]),
        ("lessons_done", ["a"] * 190_000, ["a"] * 200),
        ("rules_name", "a" * 900_000, "el_presi"),
    ],
    ids=range(4),
)
def test_too_much_is_cut_to_what_can_be_written_and_read_again(home, name, given, kept):
    text = put(home, json.dumps({name: given, "volume": 5})).read_text()
    file = SettingsFile()
    file.save(file.loaded)
    assert f"{name} takes up to" in str(*file.news)
    assert json.loads(file.path.read_text("utf-8"))[name] == kept
    assert (home / "settings.json.damaged-1").read_text() == text
    again = SettingsFile()
    assert (again.loaded.preferences.volume, again.news) == (5, [])


def test_the_friends_rules_of_format_1_become_current_if_no_others_were_chosen(home):
    put(home, '{"format": 1, "rules_name": "el_presi", "friends_rules": "Ours"}')
    assert SettingsFile().loaded.last_table.rules_name == "Ours"


def test_any_name_comes_back_as_it_was_typed():
    seats = tuple(Seat(name, "human") for name in ('"}, \\ TRUE', "{x} 大富豪", "\ud800"))
    settings = replace(MEANT, last_table=LastTable("Gran's Rules", seats))
    SettingsFile().save(settings)
    assert SettingsFile().loaded == settings


@pytest.mark.parametrize(
    ("good", "bad", "said"),
    [
        ('"blue"', '"bleu"', "felt can't be 'bleu'. .* green, blue, red, slate.*Did you mean blue"),
        ('"felt"', '"fetl"', "no setting 'fetl'. Did you mean felt. The settings are .*volume"),
        ('"blue"', "[]", "felt can't be"),
        ('"felt": "blue"', '"felt" "blue"', "Line 7"),
    ],
)
def test_a_fault_is_named_and_costs_only_its_own_setting(home, good, bad, said):
    text = SAMPLE.replace(good, bad)
    put(home, text)
    file = SettingsFile()
    assert file.loaded == replace(MEANT, preferences=replace(MEANT.preferences, felt="green"))
    assert re.search(said, str(*file.news))
    file.save(file.loaded)
    assert (home / "settings.json.damaged-1").read_text(encoding="utf-8") == text
    again = SettingsFile()
    assert (again.loaded, again.news) == (file.loaded, [])


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.replace(",", ""),
        SAMPLE.replace('"', "'"),
        SAMPLE.replace('"', ""),
        SAMPLE.replace("{\n", '{ // "volume": 5\n'),
        SAMPLE[:-3] + "\0" * 50,
    ],
)
def test_everything_is_rescued_from_broken_json(home, text):
    reading = read_settings(put(home, text))
    assert reading.problems and reading.settings == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_keeps_its_whole_lines_and_invents_nothing(home, encoding):
    path, data = put(home, ""), SAMPLE.encode(encoding)
    for length in range(len(data) - 4):
        path.write_bytes(data[:length])
        preferences = read_settings(path).settings.preferences
        left = data[:length].decode(encoding, errors="ignore")
        for name in PREFERENCES:
            value, meant = getattr(preferences, name), getattr(MEANT.preferences, name)
            whole = re.search(f'"{name}": .*,', left)
            assert value == meant or (not whole and value == getattr(Preferences(), name))


def test_no_damage_stops_the_reader(home):
    rng = Random(1)
    for _ in range(300):
        letters = list(SAMPLE)
        for _ in range(rng.randint(1, 12)):
            letters[rng.randrange(len(letters))] = rng.choice("{}[]\":,'\\\0 7x")
        assert len(read_settings(put(home, "".join(letters))).settings.last_table.seats) >= 3
    for text in ("", "[]", "[" * 100_000, '{"a":' * 100_000, " " * 2_000_000):
        reading = read_settings(put(home, text))
        assert reading.problems and reading.settings == Settings()


@pytest.mark.parametrize("end", [None, -3])
def test_a_newer_file_is_read_and_left_alone(home, end):
    text = SAMPLE.replace('"format": 1', '"format": 3, "hat": "top"')[:end]
    path = put(home, text)
    file = SettingsFile()
    file.save(Settings())
    assert file.loaded == MEANT and "newer" in str(*file.news)
    assert list(home.iterdir()) == [path] and path.read_text(encoding="utf-8") == text


def test_a_file_damaged_during_play_is_set_aside_too(home):
    file = SettingsFile()
    put(home, "{oops")
    file.save(MEANT)
    assert (home / "settings.json.damaged-1").read_text() == "{oops"


def test_a_damaged_file_that_cannot_be_moved_is_not_written_over(home, monkeypatch):
    def refuse(*_):
        raise PermissionError

    path = put(home, "{oops")
    monkeypatch.setattr(Path, "rename", refuse)
    file = SettingsFile()
    file.save(MEANT)
    assert path.read_text() == "{oops" and "won't be kept" in str(*file.news)


def test_a_file_that_is_deleted_while_the_game_is_open_is_written_again():
    file = SettingsFile()
    file.save(MEANT)
    file.path.unlink()
    file.save(MEANT)
    assert SettingsFile().loaded == MEANT


@pytest.mark.parametrize(
    ("start", "first", "second", "both"),
    [
        ("ab", "xab", "yab", "xyab"),
        ("ab", "b", "yab", "yb"),
        ("ab", "xb", "ay", "xy"),
        ("ab", "xab", "xab", "xab"),
        ("", "xuv", "yuv", "xyuv"),
        ("", "xuv", "v", "xv"),
        ("auv", "xauv", "", "xuv"),
        ("auv", "", "yauv", "yuv"),
        ("auv", "", "uv", ""),
    ],
)
def test_two_windows_keep_each_others_forfeits(start, first, second, both):
    """Each letter is a forfeit. The usual ones are u and v."""
    SettingsFile().save(Settings(forfeits=Forfeits(tuple(start))))
    for window, texts in [(SettingsFile(), first), (SettingsFile(), second)]:
        window.save(Settings(forfeits=Forfeits(tuple(texts))), ("u", "v"))
    assert SettingsFile().loaded.forfeits.forfeits == tuple(both)


def test_two_windows_keep_each_others_changes():
    first, second = SettingsFile(), SettingsFile()
    theirs = replace(MEANT, friends=Friends(SEATS, "sips", True))
    first.save(theirs)
    second.save(Settings(Preferences(volume=5)))
    both = replace(theirs, preferences=replace(theirs.preferences, volume=5))
    assert SettingsFile().loaded == both


def test_two_windows_keep_each_others_lessons():
    for window, lesson in [(SettingsFile(), "sets"), (SettingsFile(), "twos")]:
        window.save(Settings(tutorial=Tutorial(True, (lesson,))))
    assert SettingsFile().loaded.tutorial.lessons_done == ("sets", "twos")


def test_the_player_is_the_first_person_at_the_last_table_whatever_their_seat():
    assert LastTable(seats=SEATS[::-1]).player == (3, SEATS[0])
    assert LastTable(seats=SEATS[1:]).player == (0, Seat("", "human"))
