import ast
import errno
import plistlib
import sys

import pytest
import translating
from babel.messages import Catalog
from translating import FOLDER, as_mo, as_po, faults, read, updated

from presi_desktop.i18n import system_language
from presi_desktop.settings.system_errors import cause_of
from presi_desktop.wording import LANGUAGES, _, decimal, explain, set_language
from presi_desktop.wording.cards import card_count

MEND = "run: python3 build/run.py translate"
CODES = sorted(path.stem for path in FOLDER.glob("*.po"))


@pytest.fixture(scope="module")
def template():
    return translating.extract()


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_complete_and_compiled(code, template):
    path = FOLDER / f"{code}.po"
    assert not faults(updated(code, read(path), template)), MEND
    assert as_mo(updated(code, read(path), template)) == path.with_suffix(".mo").read_bytes(), MEND


def test_each_language_has_a_catalogue_and_its_own_name():
    assert list(LANGUAGES) == ["en", *CODES] and LANGUAGES["es"] == "Español"
    assert len(set(LANGUAGES.values())) == len(LANGUAGES)


def test_problems_outside_the_command_line_are_marked_for_translation():
    unmarked = [
        node.args[0].value
        for path in translating.PACKAGE.rglob("*.py")
        if path.parent.name != "cli"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Problem"
        if isinstance(node.args[0], ast.Constant) and " " in node.args[0].value
    ]
    assert not unmarked


def test_each_kind_of_fault_is_found_and_kept_out_of_the_game():
    source, old = Catalog(), Catalog("es")
    for words in ("new", "unsure", "to {name}", "by {name}", "sound"):
        source.add(words)
    old.add("unsure", "dudoso", flags=["fuzzy"])
    old.add("to {name}", "a {nombre}")
    old.add("by {name}", "por {name")
    old.add("sound", "bien")
    old.add("gone", "ido")
    catalogue = updated("es", old, source)
    assert faults(catalogue) == [
        "untranslated: 'new'",
        "fuzzy: 'unsure'",
        "placeholders differ: 'to {name}'",
        "placeholders differ: 'by {name}'",
        "obsolete: 'gone'",
    ]
    compiled = as_mo(catalogue)
    assert b"bien" in compiled and b"{" not in compiled and b"dudoso" not in compiled
    assert b'#~ msgstr "ido"' in as_po(catalogue)


def test_a_language_is_started_by_its_code(tmp_path, monkeypatch, template):
    monkeypatch.setattr(translating, "FOLDER", tmp_path)
    monkeypatch.setattr(translating, "extract", lambda: template)
    assert translating.main(["pl"]) == 1
    started = (tmp_path / "pl.po").read_bytes()
    assert b"nplurals=" in started and b"msgstr[2]" in started and (tmp_path / "pl.mo").exists()
    translating.main([])
    assert (tmp_path / "pl.po").read_bytes() == started
    with pytest.raises(SystemExit):
        translating.main(["no such language"])


@pytest.fixture
def no_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "es_ES@euro", "LC_ALL": ""}, "es"),
        ({"LANG": "es_ES", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "es_AR"}, "es"),
        ({"LANGUAGE": "xx:es:en", "LANG": "en_US"}, "es"),
        ({"LANG": "xx_ES"}, "en"),
    ],
)
def test_the_system_language_comes_from_the_locale(no_locale, monkeypatch, environment, code):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    set_language("system")
    assert _("Back") == {"en": "Back", "es": "Volver"}[code]


def test_macos_keeps_its_languages_in_a_file(no_locale, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert system_language() == "en"
    path = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["xx-ES", "es-419", "en"]}))
    assert system_language() == "es"


def test_plurals_decimals_and_the_systems_errors_are_translated():
    set_language("es")
    assert (card_count(1), card_count(2), decimal(0.54)) == ("1 carta", "2 cartas", "0,5")
    assert explain(cause_of(OSError(errno.EACCES, "Permission denied"))) == "permiso denegado"
    assert explain(cause_of(OSError(errno.EMFILE, "{odd}"))) == "{odd}"
