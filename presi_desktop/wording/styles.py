"""The bots' styles of play: a label for a name plate, and a sentence."""

from presi_desktop.bots import Style

from . import N_, _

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
