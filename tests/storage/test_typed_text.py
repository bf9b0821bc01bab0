import unicodedata

import pytest

from presi_desktop.storage.history.profiles import name_key
from presi_desktop.storage.settings.rule_sets import RuleSets
from presi_desktop.storage.settings.spelling import plain_word
from presi_desktop.storage.typed_text import normalised, printable

# Marks of two classes in turn are what makes normalising slow.
FLOODS = ["a" + marks * 40_000 for marks in ("\u0301\u0316", "\u0f73\u0316", "\uff9e\u0301")]


@pytest.mark.parametrize("flood", FLOODS, ids=["accents", "tibetan", "kana"])
@pytest.mark.parametrize("read", [printable, name_key, plain_word, lambda t: RuleSets().get(t)])
def test_a_flood_of_marks_is_cut_before_it_is_normalised(read, flood, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, t: lengths.append(len(t)) or normalize(form, t)
    )
    read(flood)
    assert 0 < max(lengths) < 100


def test_real_names_keep_their_marks():
    for name in ("Nguyễn", "שָׁלוֹם", "श्रुति", "สิทธิ์"):
        assert normalised(unicodedata.normalize("NFD", name)) == unicodedata.normalize("NFC", name)


def test_an_endless_name_is_cut_for_drawing():
    assert len(printable("W" * 1_000_000)) < 5000
