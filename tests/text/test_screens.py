"""What the screens write, in every language."""

import re

import pygame
import pytest
import translating

from presi_desktop import i18n
from presi_desktop.bots import make_bot
from presi_desktop.bots.arena import play_round
from presi_desktop.bots.roster import BOT_NAMES
from presi_desktop.coach.lessons import LESSONS
from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.scenes.home.wiring import practise
from presi_desktop.scenes.solo.coach_panel import draw_panel, room_for_panel
from presi_desktop.scenes.toolkit.dialogs.files import FileDialog
from presi_desktop.scenes.toolkit.ui import fonts, text_rendering, text_runs
from presi_desktop.scenes.toolkit.ui.canvas import Canvas
from presi_desktop.storage.settings.rule_sets import RuleSet
from presi_desktop.table.lesson_mode import Tone
from presi_desktop.table.practice import Exercise
from presi_desktop.text import LANGUAGES, dates
from presi_desktop.text.coach import lesson_text
from presi_desktop.text.common_rules import COMMON_RULES
from presi_desktop.text.terms import USUAL_TERMS
from tests.scenes.player import match_of
from tests.tour.walk import tour

NAMES = "|".join(["Presi", "Friend", "Start", "Select", *BOT_NAMES])


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    (tmp_path / "EMPTY").mkdir()
    monkeypatch.setattr(FileDialog, "last_folder", tmp_path / "EMPTY")


class Shouting:
    """A language with no small letters, which has just the strings that translators are given."""

    def __init__(self):
        self.known = {text for each in translating.extract() for text in translating.forms(each.id)}

    def gettext(self, message):
        if message not in self.known:
            return message
        return re.sub(r"(\{.*?\})|[a-z]", lambda m: m[1] or m[0].upper(), message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.mark.long
def test_all_that_the_screens_write_goes_through_gettext(player, monkeypatch):
    monkeypatch.setitem(i18n._CATALOGUES, "en", Shouting())
    i18n.set_language("en")
    monkeypatch.setattr(dates, "_locale", lambda: "ja")  # Babel words dates, here with no letters.
    written = set()
    for _name in tour(player):
        written.update(player.texts())
        for control in player.controls.values():
            written.update((control.label, control.value))
    allowed = "|".join([NAMES, *LANGUAGES.values(), r".*EMPTY$", r".*\.json$"])
    assert not {text for text in written if re.search("[a-z]", re.sub(allowed, "", text))}
    assert len(written) > 400


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_value_of_every_rule_fits(player, cut, code):
    player.services.prefer(language=code, loser_title="bum")
    player.click("settings")
    first_page = player.scene
    player.click("more")
    scene = player.scene
    for name, option in OPTIONS.items():
        scene.page.group = option.group
        for value in option.values[:8]:
            rules = Rules(max_players=10).changed({name: value})
            player.services.settings.rule_sets.get = lambda _name, rules=rules: RuleSet(
                "A", "el_presi", rules
            )
            player.stack.draw()
            if name in {rule.option for rule in COMMON_RULES}:
                player.stack._draw(first_page)
    assert not cut


@pytest.mark.parametrize("code", LANGUAGES)
def test_all_that_the_coach_says_fits_her_room(player, code):
    player.services.prefer(language=code)
    player.click("learn")
    layout, canvas = player.scene.stage.layout, Canvas(player.stack.surface, 1, USUAL_TERMS)
    for lesson in LESSONS:
        texts = [lesson.ending, lesson.exchange]
        for step in lesson.steps:
            texts += [step.say, step.otherwise, *step.slips.values()]
        for text in (lesson_text(text, USUAL_TERMS) for text in texts):
            assert room_for_panel(layout).contains(
                draw_panel(canvas, layout, Tone.EXPLAINING, text)
            )


def test_the_language_changes_in_the_middle_of_a_match(player):
    player.sit(match_of(hands="3C 9D | 4C 5D | 6C 7D"))
    player.press("l")
    assert player.reads("Round 1 was dealt.")
    player.services.prefer(language="es")
    assert player.reads("Se repartió la ronda 1.")


def test_the_pause_and_the_practice_under_it_follow_a_change_of_language(player):
    played = match_of(hands="3C 9D | 4C 5D | 6C 7D")
    play_round(played, [make_bot("normal")] * 3)
    for opening in (
        lambda: player.sit(match_of(hands="3C 9D | 4C 5D | 6C 7D")),
        lambda: practise(player.services, [Exercise(played, 1, 0, 0)]),
    ):
        player.stack.go_home()
        player.services.prefer(language="en")
        opening()
        player.wait(2)
        player.press("escape")
        player.services.prefer(language="ja")
        labels = [control.label for control in player.controls.values()]
        player.click("resume")
        player.wait()
        texts = labels + player.texts()
        assert not re.findall("[a-z]{3,}", re.sub(NAMES, "", " ".join(texts)))


def picture(character, bold):
    return pygame.image.tobytes(text_rendering.render(character, 20, "white", bold), "RGBA")


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    "names",
    [
        "Zoë Núñez Łukasz Nguyễn Şule Þór",
        "Ярослава Ґудзь Ђорђе Әлия",
        "张伟 刘芳",
        "陳龍華 鄭臺灣",
        "山﨑 髙橋 渡邊 辻 榊 𠮷田 佐々木 さくら・ルーシー ｻｸﾗ",
        "김민준 똠 ㅋ",
        "דוד שרה ץףךםן",
        "محمد فاطمة پگاه ژاله ٹیپو",
        "करण अनय ऋषभ",
    ],
    ids=[
        "latin",
        "cyrillic",
        "simplified",
        "traditional",
        "japanese",
        "korean",
        "hebrew",
        "arabic",
        "hindi",
    ],
)
def test_names_have_real_glyphs(names, bold, monkeypatch):
    for character in names.replace(" ", ""):
        drawn, typeface = picture(character, bold), fonts.typeface_of(character)
        # Each font has its own box for a missing glyph, and no font has this code point.
        with monkeypatch.context() as patch:
            patch.setattr(text_runs, "typeface_of", lambda *_, typeface=typeface: typeface)
            text_rendering.render.cache_clear()
            text_rendering.measure.cache_clear()
            box = picture("\u0378", bold)
        assert any(drawn) and drawn != box, character
