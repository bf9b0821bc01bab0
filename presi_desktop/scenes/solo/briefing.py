"""Before a match of the career: its new rule, and the rest in brief."""

from functools import partial

from presi_desktop.career.career import career_match
from presi_desktop.career.venues import Venue
from presi_desktop.rules import Rules, Seat
from presi_desktop.rules.decrees import Decree
from presi_desktop.storage.history import origins
from presi_desktop.table.new_matches import StartMatch
from presi_desktop.text import _
from presi_desktop.text.challenges import new_rule
from presi_desktop.text.guide import essentials
from presi_desktop.text.twists import twists

from ..art.venues import venue_picture
from ..house_rules.how_to_play import HowToPlay
from ..house_rules.tiles import draw_bullet
from ..house_rules.twist_rows import draw_twist, twist_height
from ..toolkit.core.scene import Scene
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.labels import draw_caption
from ..toolkit.ui.layout import Font, Radius, Space, cut_left, cut_top
from ..toolkit.ui.page import Choice, draw_page, footer
from ..toolkit.ui.widgets import Look, Ui

_SIZE = (860, 410)
_PICTURE = 150


class Briefing(Scene):
    opaque = False

    def __init__(self, stack: Stack, venue: Venue, player: Seat, start: StartMatch) -> None:
        super().__init__(stack)
        self._venue = venue
        self._player = player
        self._start = start

    def rules_in_force(self) -> tuple[Rules, tuple[Decree, ...]]:
        return self._venue.rules, ()

    def draw(self, ui: Ui) -> None:
        stack, venue, rules = self.stack, self._venue, self._venue.rules
        body, new = draw_page(ui, _(venue.name), *_SIZE), new_rule(venue, ui.terms)
        room = draw_caption(ui, body, _("New rule"))
        row, room = cut_top(room, twist_height(ui, new, room.w), Space.M)
        draw_twist(ui, row, new, stack.preferences)
        ui.box(row, None, Radius.BOX, theme.GOLD, 2)
        texts = list(filter(None, essentials(rules, ui.terms)))
        if known := [each.name for each in twists(rules, ui.terms) if each.option != venue.rule]:
            texts.append(_("As at earlier tables: {rules}.").format(rules=" · ".join(known)))
        picture, room = cut_left(room, _PICTURE, Space.XL)
        ui.picture(venue_picture(venue.key, ui.px(_PICTURE)), picture.center)
        for text in texts:
            room = cut_top(draw_bullet(ui, room, text, Font.BODY), Space.S)[1]
        guide = partial(stack.push, HowToPlay(stack, rules))
        more = Choice("help", _("All the rules"), guide, icon="help")
        deal = Choice("deal", _("Deal the cards"), self._deal, Look.PRIMARY, "cards")
        footer(ui, body, [Choice("back", _("Back"), self.back), more], [deal])

    def _deal(self) -> None:
        match = career_match(self._venue, self._player)
        origin = origins.of_career(self._venue.key)
        self._start(match, origins.CAREER_RULES, origin=origin)
