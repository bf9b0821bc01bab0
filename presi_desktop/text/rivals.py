"""The bots as people: who each is, and how they greet the player in a campaign."""

from presi_desktop.bots import Style
from presi_desktop.bots.roster import style_of

from . import N_, _

_ABOUT = {
    "Poppy": N_("Runs the school fair."),
    "Benny": N_("Has kept every receipt."),
    "Lulu": N_("Once swapped the salt and the sugar."),
    "Otis": N_("Fishes, and rarely catches anything."),
    "Mimi": N_("Knits between turns."),
    "Teo": N_("Cooks for twenty, whoever is coming."),
    "Carmen": N_("Writes the gossip column."),
    "Hugo": N_("Captained a cargo ship."),
    "Amara": N_("Keeps the town's accounts."),
    "Felix": N_("Sells sports cars."),
    "Noor": N_("Grows prize orchids."),
    "Diego": N_("Was a private detective."),
    "Ingrid": N_("Has crossed the ice on skis."),
    "Kenji": N_("Repairs watches."),
    "Zora": N_("Paints very large pictures."),
    "Marcel": N_("Is a retired magician."),
    "Priya": N_("Manages a pension fund."),
    "Boris": N_("Sings bass at the opera."),
    "Vesper": N_("Owns every newspaper but one."),
    "Augusto": N_("Was a general, and still gives orders."),
    "Mei": N_("Has never lost a lawsuit."),
    "Lazlo": N_("Made three fortunes, and spent four."),
    "Odile": N_("Ran the treasury with a red pen."),
    "Idris": N_("Has outlasted nine governments."),
}
# To a stranger, to somebody who has mostly lost to them, and to somebody who has mostly won.
_GREETINGS = {
    Style.HOARDER: (
        N_("A new face. I keep my best for last."),
        N_("I have been saving something for you."),
        N_("This time I am giving nothing away."),
    ),
    Style.SPENDER: (
        N_("Hello! Try to keep up."),
        N_("Back for more? This won't take long."),
        N_("You got lucky. Deal!"),
    ),
    Style.TRICKSTER: (
        N_("Do sit down. Check the chair first."),
        N_("My favourite victim!"),
        N_("You know my tricks. I have new ones."),
    ),
    Style.BIG_SETS: (
        N_("Welcome! I hope you brought pairs."),
        N_("Still playing them one at a time?"),
        N_("You again. I have brought friends."),
    ),
    Style.SINGLES: (
        N_("Good evening. One card at a time."),
        N_("Little by little, as before."),
        N_("I have been studying your game."),
    ),
    Style.PATIENT: (
        N_("After you. I am in no hurry."),
        N_("I can wait. It has worked so far."),
        N_("Enjoy your lead. I play a long game."),
    ),
}

_AS_INCUMBENT = {
    "Vesper": N_("I have already written tomorrow's headline."),
    "Augusto": N_("Kings and queens take their orders from me."),
    "Mei": N_("Copy me, and you will hear from my lawyers."),
    "Lazlo": N_("I have a little something for you. And another."),
    "Odile": N_("Luxuries will be the end of you."),
    "Idris": N_("I call the election when it suits me."),
}


def about_rival(name: str) -> str:
    """Empty for a name that is not on the roster."""
    return _(_ABOUT[name]) if name in _ABOUT else ""


def greeting(name: str, ahead: int, behind: int) -> str:
    """The player has finished `ahead` of them in so many rounds, and `behind` in so many."""
    if ahead == behind > 0:
        return _("We are level. Let's settle it.")
    if name in _AS_INCUMBENT and ahead <= behind:
        return _(_AS_INCUMBENT[name])
    new, leading, trailing = _GREETINGS[style_of(name) or Style.PATIENT]
    return _(trailing if ahead > behind else leading if behind else new)


def record_against(ahead: int, behind: int) -> str:
    if ahead == behind:
        return (
            _("Level at {ahead}–{behind}").format(ahead=ahead, behind=behind)
            if ahead
            else _("First meeting")
        )
    text = _("You lead {ahead}–{behind}") if ahead > behind else _("You trail {ahead}–{behind}")
    return text.format(ahead=ahead, behind=behind)
