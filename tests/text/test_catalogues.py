import ast
import errno

import pytest
import translating
from babel.messages import Catalog
from translating import FOLDER, as_mo, as_po, faults, read, updated

from presi_desktop.i18n import first_spoken
from presi_desktop.scenes.toolkit.core.system_locale import country, preferred_languages
from presi_desktop.storage.system_errors import cause_of
from presi_desktop.text import LANGUAGES, _, decimal, explain, set_language
from presi_desktop.text.cards import card_count
from presi_desktop.text.packs import Pack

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
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_TIME", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    monkeypatch.setattr("locale.getdefaultlocale", lambda envvars: (None, None))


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
    set_language(first_spoken(preferred_languages()))
    assert _("Back") == {"en": "Back", "es": "Volver"}[code]


def test_with_no_locale_in_the_environment_the_system_is_asked(no_locale, monkeypatch):
    wanted = [{"language": "xx", "country": "CH"}, {"language": "es", "country": None}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: wanted)
    assert (first_spoken(preferred_languages()), country()) == ("es", "CH")
    monkeypatch.setattr("locale.getdefaultlocale", lambda envvars: ("de_AT", "cp1252"))
    assert (first_spoken(preferred_languages()), country()) == ("es", "AT")


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANGUAGE": "en_US", "LANG": "de_DE.UTF-8"}, "DE"),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "fr_BE@euro"}, "BE"),
        ({"LC_MESSAGES": "en_GB", "LANG": "ja_JP"}, "JP"),
        ({"LC_ALL": "es_MX", "LC_TIME": "es_ES"}, "MX"),
        ({"LANGUAGE": "en_US", "LANG": "C.UTF-8"}, ""),
    ],
)
def test_the_country_is_that_of_the_formats(no_locale, monkeypatch, environment, code):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert country() == code


def test_plurals_decimals_and_the_systems_errors_are_translated():
    set_language("es")
    assert (card_count(1), card_count(2), decimal(0.54)) == ("1 carta", "2 cartas", "0,5")
    assert (
        explain(cause_of(OSError(errno.EACCES, "Permission denied")), Pack.USUAL)
        == "permiso denegado"
    )
    assert explain(cause_of(OSError(errno.EMFILE, "{odd}")), Pack.USUAL) == "{odd}"
