"""Before a table of a run: who sits there, its local rule, and what there is to win."""

from collections.abc import Callable, Collection

from pygame import FRect

from presi_desktop.bots.roster import style_of
from presi_desktop.career.campaign import HeadToHead
from presi_desktop.career.incumbents import INCUMBENTS
from presi_desktop.career.run import Run, Stop
from presi_desktop.career.stars import Star, star_key
from presi_desktop.career.venues import Venue
from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.portraits import Mood
from presi_desktop.text import _, join_sentences, labelled
from presi_desktop.text.campaign import (
    law_text,
    prize_name,
    promise_name,
    promise_rule,
    swing,
    swings_text,
)
from presi_desktop.text.challenges import star_text
from presi_desktop.text.players import place_name, role_name
from presi_desktop.text.rivals import about_rival, greeting, record_against
from presi_desktop.text.rule_cards import rule_card
from presi_desktop.text.styles import style_help

from ..house_rules.rule_card import draw_rule_card
from ..stage.promise_badges import draw_badge
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_caption, draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Flex,
    Font,
    Icon,
    Space,
    align,
    columns,
    cut_left,
    cut_top,
    line_height,
    pad,
    rows,
    text_rows,
)
from ..toolkit.ui.page import Choice, On, draw_page, footer, whole
from ..toolkit.ui.parts import draw_card_face
from ..toolkit.ui.widgets import Look, Ui
from .cards import draw_rival_face, draw_star, rounds_name

_SIZE = (1060, 480)
_CAPTION_WIDTH, _BADGE, _RIVALS_WORDS = 96, 46, 165
_FACE, _PROMISE_ROW, _LOWER_ROW = 64, 74, 146


class Briefing(Scene):
    def __init__(
        self,
        stack: Stack,
        run: Run,
        stop: Stop,
        stars: Collection[str],
        head_to_head: Callable[[str], HeadToHead],
        deal: Callback,
    ) -> None:
        super().__init__(stack)
        self._run, self._stop, self._stars, self._deal = run, stop, stars, deal
        self._records = [head_to_head(who.name) for who in stop.rivals]
        self._rules = run.rules_at(stop)

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._rules, ()

    def seat_names(self) -> tuple[str, ...]:
        return "", *(who.name for who in self._stop.rivals)

    def draw(self, ui: Ui) -> None:
        venue = self._stop.venue
        body = draw_page(ui, _(venue.name), *_SIZE, rounds_name(venue.rounds), On.FELT)
        promised = [_PROMISE_ROW] * bool(self._stop.rival_promises)
        rivals, *theirs, lower = rows(whole(body), FILL, *promised, _LOWER_ROW, gap=Space.S)
        for row in theirs:
            self._draw_their_promises(ui, row)
        for seat, cell in enumerate(columns(rivals, FILL, FILL, FILL, gap=Space.M), 1):
            self._draw_rival(ui, cell, seat)
        rule, stakes, stars = columns(lower, FILL, FILL, Flex(1), gap=Space.M)
        card = rule_card(venue.rules, venue.rule, ui.terms)
        draw_rule_card(ui, rule, card, self.preferences.four_colour, marked=True)
        self._draw_stakes(ui, stakes)
        draw_card_face(ui, stars)
        draw_star_list(ui, pad(stars, Space.M, Space.S), venue, self._stars)
        deal = Choice("deal", _("Deal the cards"), self._deal, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("back", _("Back"), self.back)], [deal])

    def _draw_rival(self, ui: Ui, card: FRect, seat: int) -> None:
        stop, record = self._stop, self._records[seat - 1]
        who, style = stop.rivals[seat - 1], style_of(stop.rivals[seat - 1].name)
        draw_card_face(ui, card, marked=who.name == stop.incumbent)
        tall = max(_FACE, min(card.h - _RIVALS_WORDS, card.w * 0.42))
        head, room = cut_top(pad(card, Space.M), tall, Space.S)
        face, words = cut_left(head, tall, Space.M)
        mood = Mood.CROSS if record.ahead > record.behind else Mood.GLAD
        draw_rival_face(ui, face, stop, seat, self.profiles, mood)
        name, level, score = text_rows(words, Font.TITLE, Font.SMALL, Font.SMALL)
        draw_label(ui, name, who.name, Font.TITLE, bold=True)
        draw_label(ui, level, role_name(who.role), Font.SMALL, theme.MUTED)
        draw_label(ui, score, record_against(*record), Font.SMALL, theme.MUTED)
        said = _("“{words}”").format(words=greeting(who.name, *record))
        about = join_sentences(about_rival(who.name), style_help(style) if style else "")
        power = ""
        if who.name == stop.incumbent:
            power = labelled(_(INCUMBENTS[who.name].law_name), law_text(who.name, ui.terms))
        for size in (Font.LARGE, Font.LABEL, Font.SMALL, Font.TINY):
            if (
                sum(
                    ui.paragraph_height(text, room.w, size, True) + Space.XS
                    for text in (said, about, power)
                    if text
                )
                <= room.h
            ):
                break
        room = draw_paragraph(ui, room, said, size, theme.GOLD, bold=True, gap=Space.XS)
        room = draw_paragraph(ui, room, about, size, theme.MUTED, gap=Space.XS)
        draw_paragraph(ui, room, power, size, theme.RED, bold=True)

    def _draw_their_promises(self, ui: Ui, row: FRect) -> None:
        keys = self._stop.rival_promises
        draw_card_face(ui, row)
        caption, room = cut_left(pad(row, Space.M, Space.XS), _CAPTION_WIDTH, Space.S)
        text = _("Each rival is told")
        caption = align(caption, height=ui.paragraph_height(text, caption.w, Font.LABEL, True))
        draw_paragraph(ui, caption, text, Font.LABEL, theme.RED, bold=True)
        for key, cell in zip(keys, columns(room, *[FILL] * len(keys), gap=Space.S), strict=True):
            badge, words = cut_left(cell, _BADGE, Space.S)
            draw_badge(ui, key, badge)
            size, rule = Font.TINY if len(keys) > 2 else Font.LABEL, promise_rule(key, ui.terms)
            words = align(
                words, height=line_height(size) + ui.paragraph_height(rule, words.w, size)
            )
            draw_paragraph(
                ui,
                draw_paragraph(ui, words, promise_name(key), size, bold=True),
                rule,
                size,
                theme.MUTED,
            )

    def _draw_stakes(self, ui: Ui, card: FRect) -> None:
        draw_card_face(ui, card)
        prize = prize_name(self._stop.prize)
        ui.describe(join_sentences(swings_text(self._run), labelled(_("If you win"), prize)))
        swings, reward = rows(
            pad(card, Space.M, Space.S),
            FILL,
            line_height(Font.LABEL) + Space.XS + line_height(Font.HEADING),
        )
        with ui.unspoken():
            swings = draw_caption(ui, swings, _("Support for each round"))
            cells = columns(swings, *[FILL] * len(self._run.swings))
            for place, (points, cell) in enumerate(zip(self._run.swings, cells, strict=True)):
                colour = theme.GREEN if points > 0 else theme.RED if points else theme.MUTED
                above, below = text_rows(cell, Font.LABEL, Font.TITLE)
                draw_label(ui, above, place_name(place), Font.LABEL, anchor="center")
                draw_label(ui, below, swing(points), Font.TITLE, colour, bold=True, anchor="center")
            reward = draw_caption(ui, reward, _("If you win"))
            draw_label(ui, reward, prize, Font.HEADING, theme.GOLD, bold=True)


def draw_star_list(ui: Ui, room: FRect, venue: Venue, stars: Collection[str]) -> None:
    cells = rows(draw_caption(ui, room, _("Stars")), FILL, FILL, Flex(1.6))
    for star, row in zip(Star, cells, strict=True):
        icon, words = cut_left(row, Icon.LARGE, Space.S)
        has, text = star_key(venue, star) in stars, star_text(venue, star, ui.terms)
        draw_star(ui, icon, has, Icon.LARGE)
        words = align(words, height=ui.paragraph_height(text, words.w, Font.SMALL))
        with ui.unspoken():
            draw_paragraph(ui, words, text, Font.SMALL, theme.GOLD if has else theme.TEXT)
        ui.describe(labelled(_("Earned"), text) if has else text)
