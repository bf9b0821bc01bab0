"""The bots' styles of play: a sentence for each."""

from presi_desktop.bots import LEVELS, Style
from presi_desktop.bots.roster import style_of
from presi_desktop.rules import Seat

from . import N_, _
from .players import role_help, role_name

_WORDS = {
    Style.HOARDER: N_("Hoards top cards until late in the round."),
    Style.SPENDER: N_("Spends top cards early to grab the lead."),
    Style.TRICKSTER: N_("Loves a skip, a clear or any play with an effect."),
    Style.BIG_SETS: N_("Likes to lead several cards at once."),
    Style.SINGLES: N_("Likes to lead one card at a time."),
    Style.PATIENT: N_("Often passes early on, and waits for a better moment."),
}


def style_help(style: Style) -> str:
    return _(_WORDS[style])


def bot_description(who: Seat) -> str:
    style = style_of(who.name) if who.role in LEVELS else None
    return f"{role_name(who.role)} · {style_help(style) if style else role_help(who.role)}"
