"""The end of a match: a podium, the score pad, and what has been won."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from presi_desktop.i18n import agreeing
from presi_desktop.rules import Match
from presi_desktop.storage.history.origins import daily_date, is_challenge
from presi_desktop.storage.portraits import Mood, Portrait
from presi_desktop.table.best_moment import BestMoment, best_moment
from presi_desktop.table.night import ScoreRow, awards, score_rows
from presi_desktop.text import N_, _, join_items, join_words, ngettext
from presi_desktop.text.awards import award_name, award_reason, moment_text
from presi_desktop.text.challenges import origin_name
from presi_desktop.text.players import (
    names_for_player,
    place_name,
    points_name,
    seat_name,
    seat_names,
)

from ...stage.tween import ease_out
from ...toolkit.core.portraits import draw_face
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.form import Callback
from ...toolkit.ui.layout import FILL, Flex, Font, Space, align, columns, cut_bottom, cut_top, pad
from ...toolkit.ui.page import Choice
from ...toolkit.ui.widgets import Look, Ui
from ..tabletop import Tabletop
from .ceremony import Ceremony, draw_buttons, draw_heading, zoom_of, zoomed
from .confetti import CONFETTI_SECONDS, draw_confetti
from .day_result import DAY_HEIGHT, DayPanel
from .habit_note import HabitNote
from .prizes import SHELF_HEIGHT, Prize, Shelf
from .ranking import NAME_HEIGHT, Ranked, draw_ranked, emblem_spot, face_over
from .score_pad import ScorePad

_MOST_AWARDS = 4
# From left to right: the place, its step's share of the room to spare, and its colour.
_STEPS = ((1, 0.64, "#dde3e8"), (0, 1.0, "#f7d277"), (2, 0.36, "#eec39c"))
_WIDEST_PODIUM, _LARGEST_FACE, _TALLEST_STEP = 430, 124, 170
_WIDEST = 1160
_RISING = 0.8  # seconds


class ResultActions(NamedTuple):
    rematch: Callback
    review: Callback
    watch: Callable[[BestMoment], object]
    open_challenge: Callable[[str], None]  # by a match's origin
    one_more_round: Callback | None


class MatchResult(Ceremony):
    seconds = _RISING + CONFETTI_SECONDS

    def __init__(
        self,
        tabletop: Tabletop,
        actions: ResultActions,
        earned: Sequence[Prize],
        habit: HabitNote,
        day: DayPanel | None = None,
    ) -> None:
        super().__init__(tabletop)
        self.habit, self._day = habit, day
        if day:
            day.reveal()
        session, played = self.session, self.session.finished_rounds()
        naming = seat_names if session.shared else names_for_player
        self._names = names = naming(session.seats, self.profiles.form_of)
        self._standing = played.standing
        self._rows = score_rows(played)
        self._actions = actions
        tallies = {N_("Sips"): session.notes.sips, N_("Forfeits"): session.notes.forfeits}
        tallies = {word: tally for word, tally in tallies.items() if any(tally)}
        self._pad = ScorePad(self._rows, [*map(self._name, self._rows)], tallies, self.profiles)
        self._shelf = Shelf([*earned, *self._highlights(played)])
        winner = self._standing.ranking()[0]
        self._announcement = names.tell(winner, _("{name} wins!"), _("You win!"))
        if len({seat_name(each.who, each.seat) for each in self._rows[0].players}) > 1:
            self._announcement = _("{names} share the win!").format(names=self._name(self._rows[0]))
        self.celebrating = names.you in (None, winner) or bool(day and day.is_gold)
        self.exit_message = None if session.humans else self._announcement
        self.sounds.play("win" if self.celebrating else "lose")

    def update(self, seconds: float) -> bool:
        if self.session.reviews:
            self.session.reviews.update()
        if card := self.habit.update():
            self.add_to_shelf(card)
        return bool(self._day and self._day.update()) or super().update(seconds) or bool(card)

    def add_to_shelf(self, card: Prize) -> None:
        """After what has been earned, and before the best moment."""
        prizes = self._shelf.prizes
        self._shelf.prizes = sorted([card, *prizes], key=lambda prize: prize.press is not None)

    def close(self) -> None:
        self.habit.search.cancel()

    def back(self) -> None:
        self.stack.go_home()

    def draw(self, ui: Ui) -> None:
        count = len(self._standing.results)
        rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
        title = origin_name(self.session.origin) or _("The match is over")
        felt = self.draw_table(ui, title, rounds, wide=True)
        things = align(felt, min(felt.w - 2 * Space.XL, _WIDEST))
        shelf, things = cut_bottom(things, SHELF_HEIGHT if self._shelf.prizes else Space.L)
        podium, scores = columns(pad(things, 0, Space.S), Flex(0.9), FILL, gap=Space.XL)
        canvas, whole = zoomed(ui, podium)
        room = draw_heading(canvas, whole, self._announcement, self._notes())
        if self.celebrating:
            words, time = whole.move_to(h=room.y - whole.y), self.time - _RISING / 2
            draw_confetti(canvas, zoomed(ui, felt)[1], words, Vector2(room.center), time)
        self._draw_podium(canvas, room)
        if self._day:
            medal, scores = cut_top(scores, DAY_HEIGHT * zoom_of(ui), Space.L)
            self._day.draw(*zoomed(ui, medal), self.time)
        self._pad.draw(ui, scores)
        if self._shelf.prizes:
            self._shelf.draw(ui, shelf, self.time)
        self._draw_buttons(ui)

    def _name(self, row: ScoreRow) -> str:
        """Everybody who shared the row's seat."""
        *earlier, holder = row.players
        own = seat_name(holder.who, holder.seat) if row.left else self._names.label(holder.seat)
        others = {seat_name(each.who, each.seat): None for each in earlier}
        others.pop(seat_name(holder.who, holder.seat), None)  # Format 2 has returns as newcomers.
        return join_words([*others, own])

    def _highlights(self, played: Match) -> Iterator[Prize]:
        """The night's awards among friends, or a lone player's best moment."""
        you = self._names.you
        for award in awards(played, _MOST_AWARDS) if self.session.shared else ():
            who, seat = award.player.who, award.player.seat
            face = partial(_draw_awarded, self.profiles.portrait_of(who, seat))
            yield Prize(face, seat_name(who, seat), award_name(award), award_reason(award))
        if you is not None and (moment := best_moment(played, you)):
            watch = partial(self._actions.watch, moment)
            yield Prize(_draw_play, _("Your best moment"), _("Watch"), moment_text(moment), watch)

    def _notes(self) -> list[str]:
        standing, you, (first, second, *_rest) = self._standing, self._names.you, self._rows
        winner, notes = standing.ranking()[0], []
        if you is not None and you == standing.conceded:
            notes.append(_("You conceded"))
        elif you is not None and you != winner:
            place = place_name(standing.ranking().index(you), self._names.form(you))
            notes.append(_("You finished {place} overall").format(place=place))
        if second.total > first.total:
            notes.append(_("{name} left with more points").format(name=self._name(second)))
        elif second.total == first.total and standing.results:
            notes.append(_("A tie for first place, decided by the last round"))
        wins = standing.wins(winner)
        text = ngettext("President in {count} round", "President in {count} rounds", wins)
        return notes or [agreeing(text, self._names.form(winner)).format(count=wins)] * bool(wins)

    def _draw_podium(self, canvas: Canvas, room: FRect) -> None:
        stand = align(pad(room, 0, Space.S), min(room.w, _WIDEST_PODIUM))
        largest = min(_LARGEST_FACE, stand.h * 0.38)
        spare = min(_TALLEST_STEP, stand.h - largest - Space.S) - NAME_HEIGHT - Space.XS
        stand = align(stand, height=largest + spare + NAME_HEIGHT + Space.M)
        cells = columns(stand, FILL, Flex(1.15), FILL, gap=Space.S)
        for (place, share, colour), cell in zip(_STEPS, cells, strict=True):
            height = NAME_HEIGHT + Space.XS + spare * share * ease_out(self.time / _RISING)
            step, size = (
                align(cell, height=height, anchor="midbottom"),
                largest * 0.76 ** bool(place),
            )
            with canvas.unspoken():
                foot = draw_ranked(canvas, step, size, who := self._ranked(place), colour).move(
                    0, -3
                )
                if foot.h >= (large := Font.TITLE if place else Font.DISPLAY):
                    ordinal = place_name(place, who.portrait.form)
                    canvas.text(ordinal, foot.center, large, bold=True, anchor="center")
            if not place:
                trophy = emblem_spot("trophy", face_over(step, size))
                canvas.emblem("trophy", trophy.center, trophy.w)
        for place, who in enumerate(map(self._ranked, range(len(_STEPS)))):
            canvas.describe(
                join_items([place_name(place, who.portrait.form), who.name, who.caption])
            )

    def _ranked(self, place: int) -> Ranked:
        row = self._rows[place]
        portrait = self.profiles.portrait_of(row.face.who, row.face.seat)
        mood = {0: Mood.GLAD, len(self._rows) - 1: Mood.SAD}.get(place, Mood.CALM)
        return Ranked(portrait, mood, self._name(row), points_name(row.total))

    def _draw_buttons(self, ui: Ui) -> None:
        actions, origin = self._actions, self.session.origin
        gold = Choice("rematch", _("Rematch"), actions.rematch)
        if is_challenge(origin):
            label = _("Calendar") if daily_date(origin) else _("Continue")
            gold = Choice("onward", label, partial(actions.open_challenge, origin))
        left = [
            Choice("menu", _("Main menu"), self.back, Look.QUIET),
            Choice("review", _("Review"), actions.review, Look.QUIET),
        ]
        more = Choice("one_more", _("One more round"), actions.one_more_round)
        right = self._day.choices() if self._day else [more] if more.action else []
        draw_buttons(ui, left, gold, right)


def _draw_awarded(portrait: Portrait, canvas: Canvas, room: FRect) -> None:
    draw_face(canvas, portrait, room.center, room.w - Space.S, Mood.SMUG)


def _draw_play(canvas: Canvas, room: FRect) -> None:
    canvas.box(pad(room, 6), theme.BLUE_DEEP, room.w)
    canvas.icon("play", (room.centerx + 1, room.centery), room.w / 2)
