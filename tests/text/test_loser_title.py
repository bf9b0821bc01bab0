"""The loser's title that a player gets without choosing is one that a child can say."""

import re
from importlib.resources import files

import pytest

from presi_desktop.i18n import FORMS, set_language
from presi_desktop.rules import Title
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.text.players import LOSER_TITLES, title_name
from presi_desktop.text.terms import Terms

SWEARING = re.compile(r"\barsch|trouduc|\bcul\b|culo\b|asshole", re.IGNORECASE)


def titles(choice):
    terms = Terms.of(None, Preferences(loser_title=choice))
    return [
        title_name(t, terms, form) for t in (Title.SCUMBAG, Title.VICE_SCUMBAG) for form in FORMS
    ]


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_only_the_rude_choice_swears(code):
    set_language(code)
    assert [each for each in LOSER_TITLES if SWEARING.search(" ".join(titles(each)))] == ["rude"]
    assert Preferences().loser_title != "rude"


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_no_other_text_does(code):
    catalogue = files("presi_desktop") / "assets" / "translations" / f"{code}.po"
    entries = catalogue.read_text(encoding="utf-8").split("\n\n")
    assert all('Asshole"' in entry for entry in entries if SWEARING.search(entry))
