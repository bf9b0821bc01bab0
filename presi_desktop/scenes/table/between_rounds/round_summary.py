"""The end of a round in a match: the new ranks, the scores, and who will pay whom."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from presi_desktop.rules import Phase
from presi_desktop.table.night import score_rows
from presi_desktop.table.round_end import dues
from presi_desktop.table.seat_review import helped_at
from presi_desktop.text import N_, _, join_items, labelled, with_note
from presi_desktop.text.players import goal_now, names_for_player, points_name, seat_name
from presi_desktop.text.review import verdict
from presi_desktop.text.rule_sets import planned_text

from ...stage.coach_face import draw_coach
from ...stage.tween import clamp
from ...toolkit.ui import theme
from ...toolkit.ui.canvas import Canvas
from ...toolkit.ui.form import Callback
from ...toolkit.ui.layout import Font, Space, cut_bottom, pad
from ...toolkit.ui.page import Choice
from ...toolkit.ui.widgets import Look, Ui
from ..tabletop import PARTY_ICONS, Tabletop
from .ceremony import draw_buttons, draw_heading, zoomed
from .line_up import SCORED
from .payments import draw_payments, payments_height
from .prizes import SHELF_HEIGHT, Prize, Shelf
from .round_result import RoundEnd

_ONWARD = {
    Phase.DEAL: N_("Next round"),
    Phase.DECREE: N_("On to the decree"),
    Phase.OVER: N_("See who won"),
}
_PAYING = 0.7  # seconds
_COACH, _COACH_ROW = 36, 54


class SummaryActions(NamedTuple):
    go_on: Callback
    wait: Callable[[float], bool]  # for so many seconds
    again: Callback
    review: Callback
    manage: Callback | None
    pause: Callback


class RoundSummary(RoundEnd):
    seconds = SCORED + _PAYING

    def __init__(
        self, tabletop: Tabletop, actions: SummaryActions, prizes: Sequence[Prize]
    ) -> None:
        super().__init__(tabletop)
        self._actions = actions
        self._prizes, self._shelf = prizes, Shelf(prizes)
        played = self.session.finished_rounds()
        self._number = len(played.standing.results)
        rows = score_rows(played.end_of(self._number))
        self._away = [row for row in rows if row.left and row.player.who.is_human]
        self._reviewed = self.session.review_last_round()
        self._scored = self.time >= SCORED

    def update(self, seconds: float) -> bool:
        reviews = self.session.reviews
        reviewed = bool(reviews and reviews.update())
        if not self._scored and self.time >= SCORED:
            self._scored = True
            self.sounds.play("give")
        return self._actions.wait(seconds) or reviewed or super().update(seconds)

    def back(self) -> None:
        self._actions.pause()

    def draw(self, ui: Ui) -> None:
        view, actions = self.session.view(None), self._actions
        title = _("Round {number}").format(number=self._number)
        felt = self.draw_table(ui, title, goal_now(view), self.is_crowded or bool(self._prizes[1:]))
        share, said = clamp((self.time - SCORED) / _PAYING), self._verdict()
        has_coach = len(self._reviewed) == 1
        foot, felt = cut_bottom(felt, SHELF_HEIGHT if self._prizes else _COACH_ROW * has_coach)
        self._draw_players(*zoomed(ui, pad(felt, 0, 2)), share)
        if self._prizes:
            coach = [Prize(_draw_face, _("Your coach"), "", said)] if said else []
            self._shelf.prizes = [*self._prizes, *coach]
            self._shelf.draw(ui, pad(foot, Space.XL, 0), self.time)
        elif said and share == 1:
            _draw_verdict(*zoomed(ui, foot), said)
        left = [Choice("leave", _("Save and leave"), self.stack.go_home, Look.QUIET)]
        if view.phase is not Phase.OVER and actions.manage:
            left.append(Choice("manage", _("Manage table"), actions.manage, Look.QUIET))
        right = [
            Choice("review", _("Review"), actions.review, Look.QUIET),
            Choice("again", _("Play this deal again"), actions.again, Look.QUIET),
        ]
        is_last = view.phase is Phase.DEAL and view.rules.max_rounds == self._number + 1
        onward = _("The last round") if is_last else _(_ONWARD[view.phase])
        draw_buttons(ui, left, Choice("next", onward, actions.go_on), right)

    def _draw_players(self, canvas: Canvas, room: FRect, share: float) -> None:
        view, state, planned = self.session.view(None), self.table.state, self._planned()
        owed = dues(view.rules.changed(dict(self.session.notes.next_rules)), view.standing)
        note = "  ·  ".join(filter(None, [planned, self._sitting_out()]))
        room = draw_heading(canvas, room, self.heading(), [note])
        lanes, room = cut_bottom(room, payments_height(owed) or Space.L)
        people = view.standing.players
        tallies = {
            person: (PARTY_ICONS[state.party.kind], count)
            for person, count in zip(people, state.party.counts, strict=False)
            if count
        }
        word = _("Sips") if state.party.kind == "sips" else _("Forfeits")
        target = view.rules.target_points
        line_up = self.line_up._replace(target=target, tallies=tallies, tally_name=word)
        cards = line_up.draw(canvas, self.within_rail(room), self.time)
        lanes.y = cards[-1].bottom
        by_seat = {
            people.index(each.person): card
            for each, card in zip(line_up.placings, cards, strict=True)
            if each.person in people
        }
        names = names_for_player(self.session.seats, self.profiles.form_of)
        draw_payments(canvas, lanes, owed, by_seat, names, state.preferences.card_back, share)

    def _planned(self) -> str:
        view, planned = self.session.view(None), self.session.notes.next_rules
        is_due = planned and view.phase is not Phase.OVER
        return planned_text(view.rules, planned, self.terms) if is_due else ""

    def _sitting_out(self) -> str:
        away = [with_note(seat_name(r.player.who, 0), points_name(r.total)) for r in self._away]
        return labelled(_("Sitting out"), join_items(away)) if away else ""

    def _verdict(self) -> str:
        """The coach says nothing until she has gone through the round."""
        reviews = self.session.reviews if len(self._reviewed) == 1 else None
        if not (report := reviews and reviews.report(self._number, self._reviewed[0])):
            return ""
        person = self.session.view(None).standing.players[report.seat]
        if helped_at(self.session)(person, report.round):
            return labelled(_("With help"), verdict(report))
        return verdict(report)


def _draw_verdict(canvas: Canvas, row: FRect, text: str) -> None:
    at = row.centerx + _COACH / 2, row.centery
    pill = canvas.pill(text, at, Font.LABEL, theme.PAPER)
    draw_coach(canvas, (pill.x - _COACH / 2 - Space.XS, at[1]), _COACH - Space.XS)


def _draw_face(canvas: Canvas, room: FRect) -> None:
    draw_coach(canvas, room.center, room.h - Space.M)
