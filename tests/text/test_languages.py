"""What differs between the languages, beyond their words."""

import re
from calendar import MONDAY, SATURDAY, SUNDAY
from datetime import datetime

import pytest

from presi_desktop import i18n
from presi_desktop.rules import Title
from presi_desktop.rules.cards import JACK, KING, QUEEN
from presi_desktop.scenes.toolkit.ui import fonts, text_rendering
from presi_desktop.storage.portraits import read_portrait, ready_made
from presi_desktop.text import join_sentences, set_language, with_note
from presi_desktop.text.cards import rank_sign
from presi_desktop.text.dates import date_name, first_weekday, set_country, short_date
from presi_desktop.text.option_search import find_options
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import place_name, title_name
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import Player, match_of
from tests.tour.steps import play_round


@pytest.mark.parametrize(
    ("code", "indices", "day"),
    [
        ("en", "JQK", "05/12/2026"),
        ("es", "JQK", "5/12/26"),
        ("fr", "VDR", "05/12/2026"),
        ("de", "BDK", "05.12.26"),
        ("ja", "JQK", "2026/12/05"),
    ],
)
def test_indices_and_dates(code, indices, day):
    set_language(code)
    assert "".join(rank_sign(rank, Pack.USUAL) for rank in (JACK, QUEEN, KING)) == indices
    assert short_date(datetime(2026, 12, 5, 12).timestamp()) == day


@pytest.mark.parametrize(
    ("code", "country", "written", "first"),
    [
        ("en", "US", "December 5, 2026", SUNDAY),
        ("en", "GB", "5 December 2026", MONDAY),
        ("en", "BR", "5 December 2026", SUNDAY),
        ("en", "XX", "5 December 2026", MONDAY),
        ("ja", "JP", "2026年12月5日", SUNDAY),
        ("ja", "DE", "2026年12月5日", MONDAY),
        ("es", "MX", "5 de diciembre de 2026", SUNDAY),
        ("fr", "EG", "5 décembre 2026", SATURDAY),
    ],
)
def test_dates_and_weeks_follow_the_country(code, country, written, first):
    set_language(code)
    set_country(country)
    assert (date_name(datetime(2026, 12, 5)), first_weekday()) == (written, first)


@pytest.mark.parametrize("code", i18n.LANGUAGES)
def test_no_form_is_left_half_written(code):
    for text in getattr(i18n._catalogue_of(code), "_catalog", {}).values():
        assert not re.search(r"\[[^]]*\|", i18n._with_forms(text)), text


def test_a_title_agrees_with_the_person_at_the_table(player):
    player.services.prefer(language="es")
    assert title_name(Title.PRESIDENT, USUAL_TERMS) == "Presidente"
    match = match_of(hands="4C | 3C | 5C")  # Carmen goes out first, and Hugo second.
    play_round(match)
    match.deal()
    player.sit(match)
    assert {"Presidenta", "Ciudadano"} <= set(player.texts())


def test_a_profile_chooses_its_form(player):
    player.click("profile")
    for key in ("part:form", "choice2", "done"):
        player.click(key)
    (profile,) = player.services.history.profiles()
    assert profile.portrait.form == "feminine"
    assert read_portrait('{"form": "other"}', ready_made(0)).form == "neutral"


def test_japanese_has_its_own_shapes_line_breaks_and_search(player):
    assert "SC" in fonts.typeface_of("直").file
    player.services.prefer(language="ja")
    assert "JP" in fonts.typeface_of("直").file and "SC" in fonts.typeface_of("张").file
    assert (title_name(Title.PRESIDENT, USUAL_TERMS), title_name(Title.SCUMBAG, USUAL_TERMS)) == (
        "大富豪",
        "大貧民",
    )
    text = "Ana さんが「革命」を起こしました。ジョーカーは、10枚ありません。"
    for width in range(60, 300, 7):
        lines = text_rendering.wrap(text, 15, False, width)
        assert not any(line[0] in "。、」ョー枚" or line[-1] == "「" for line in lines)
        assert width < 100 or lines[0] != "Ana"
    assert "revolution" in find_options("命", USUAL_TERMS)


@pytest.mark.parametrize(
    ("locale", "preset"), [("fr_FR.UTF-8", "french"), ("ja_JP", "daifugo"), ("es_MX", None)]
)
def test_the_first_launch_offers_the_preset_of_the_country(monkeypatch, locale, preset):
    monkeypatch.setenv("LC_ALL", locale)
    player = Player()
    assert ("local_rules" in player.controls) is bool(preset)
    if preset:
        player.click("local_rules")
        assert player.services.settings.last_table.rules_name == preset
        assert "local_rules" not in player.controls
    player.app.close()


def test_japanese_keeps_its_phrases_whole_and_has_its_own_punctuation(player):
    player.services.prefer(language="ja")
    assert text_rendering.wrap("カードを交換しました。", 10, False, 100) == (
        "カードを",
        "交換しました。",
    )
    assert join_sentences("革命！", "", "弱い。", "OK.", "Go.") == "革命！弱い。OK. Go."
    assert with_note("5–9", "ワイルド") == "5–9（ワイルド）"
    assert "JP" in fonts.typeface_of("…").file


def test_a_place_agrees_with_the_person():
    set_language("fr")
    assert [place_name(0, form) for form in i18n.FORMS] == ["1er", "1re", "1er·e"]
    assert place_name(1, "feminine") == "2e"
