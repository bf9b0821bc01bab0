"""The bots' styles of play: a label for a name plate, and a sentence."""

from presi_desktop.bots import LEVELS, Style
from presi_desktop.bots.roster import style_of
from presi_desktop.rules import Seat

from . import N_, _
from .players import role_help, role_name

_WORDS = {
    Style.HOARDER: (N_("Piggy bank"), N_("Hoards top cards until late in the round.")),
    Style.SPENDER: (N_("Whirlwind"), N_("Spends top cards early to grab the lead.")),
    Style.TRICKSTER: (N_("Prankster"), N_("Loves a skip, a clear or any play with an effect.")),
    Style.BIG_SETS: (N_("Avalanche"), N_("Likes to lead several cards at once.")),
    Style.SINGLES: (N_("Slow drip"), N_("Likes to lead one card at a time.")),
    Style.PATIENT: (N_("Tortoise"), N_("Often passes early on, and waits for a better moment.")),
}


def style_name(style: Style) -> str:
    return _(_WORDS[style][0])


def style_help(style: Style) -> str:
    return _(_WORDS[style][1])


def bot_label(who: Seat) -> str:
    """For the name plate of a bot that has no title yet."""
    style = style_of(who.name) if who.role in LEVELS else None
    return _("“{nickname}”").format(nickname=style_name(style)) if style else role_name(who.role)


def bot_description(who: Seat) -> str:
    style = style_of(who.name) if who.role in LEVELS else None
    return f"{role_name(who.role)} · {style_help(style) if style else role_help(who.role)}"
