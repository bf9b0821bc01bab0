"""The preferences in players' language."""

from presi_desktop.i18n import LANGUAGES
from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.rules.options import NONE
from presi_desktop.storage.settings.preferences import Tab

from . import N_, _
from .cards import rank_label
from .language import percent
from .packs import Pack
from .players import LOSER_TITLES

_TABS = {
    Tab.RULES: N_("Rules"),
    Tab.PLAY: N_("Play"),
    Tab.LOOK: N_("Look"),
    Tab.COMPANY: N_("Table"),
    Tab.PARTY: N_("Party"),
    Tab.ACCESS: N_("Language and access"),
}
_PREFERENCES = {
    "speed": (N_("Speed"), N_("How fast the cards fly, and how long the bots pause.")),
    "volume": (N_("Volume"), N_("How loud the cards and chimes are. At 0 the game is silent.")),
    "auto_pass": (
        N_("Auto-pass, playing alone"),
        N_("Passes for you when you have nothing to play."),
    ),
    "tracker": (
        N_("Card tracker"),
        N_("Shows the ranks that you have not seen yet. C turns it on and off."),
    ),
    "always_hint": (
        N_("Hints always on"),
        N_("Shows a hint whenever you have a choice. Those rounds don't count for your level."),
    ),
    "sort": (N_("Sort order"), N_("How your hand is laid out, from left to right.")),
    "felt": (N_("Felt"), N_("The cloth on the table and behind the menus. The career opens more.")),
    "card_back": (
        N_("Card back"),
        N_("The design on every card that lies face down. The career opens more."),
    ),
    "four_colour": (
        N_("Four-colour suits"),
        N_("Gives each suit a colour of its own, to tell them apart at a glance."),
    ),
    "spanish_suits": (
        N_("Spanish suits"),
        N_("Shows the pack of forty with coins, cups, swords and clubs, not the usual suits."),
    ),
    "loser_title": (N_("Loser's title"), N_("What the table calls whoever comes last in a round.")),
    "language": (N_("Language"), N_("The language of every screen. It changes at once.")),
    "scale": (
        N_("Interface scale"),
        N_("The size of text and controls. The window grows to fit, as far as your screen allows."),
    ),
    "speech": (
        N_("Speech"),
        N_(
            "Speaks every screen, through your screen reader or the system's voice. F2 switches it."
        ),
    ),
    "reduced_motion": (
        N_("Reduced motion"),
        N_("Cards appear where they land, and nothing flies, slides or falls."),
    ),
    "high_contrast": (
        N_("High contrast"),
        N_("White on black, with plain cards and large numbers."),
    ),
    "party": (
        N_("Party mode"),
        N_(
            "Calls sips as you play, or non-drinking forfeits if you prefer, and keeps a tally. "
            "It changes no rule."
        ),
    ),
    "party_strength": (
        N_("Strength"),
        N_("On Gentle, nobody gets more than two sips or forfeits a round. On Normal, seven."),
    ),
    "party_rank": (
        N_("Party card"),
        N_("When this card is played, everybody takes a sip or does a forfeit."),
    ),
    "party_callers": (
        N_("Who hands them out"),
        N_("The President and the Vice President, or any title on a lower one."),
    ),
    "pass_for_friends": (
        N_("Auto-pass, with friends"),
        N_("It is quicker, but everybody learns that you had nothing to play."),
    ),
    "bot_lines": (N_("Table talk"), N_("Now and then a bot says a few words about the play.")),
    "turn_table": (
        N_("Turn the table"),
        N_("At a shared screen, moves the seats round so that whoever plays is at the bottom."),
    ),
}
_CHOICES = {
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
    "low_first": N_("Low to high"),
    "high_first": N_("High to low"),
    "by_suit": N_("By suit"),
    "green": N_("Green"),
    "blue": N_("Blue"),
    "red": N_("Red"),
    "slate": N_("Slate"),
    "beach": N_("Lagoon"),
    "train": N_("Claret"),
    "palace": N_("Purple"),
    "sunset": N_("Sunset"),
    "frost": N_("Frost"),
    "royal": N_("Royal"),
    "crimson": N_("Crimson"),
    "navy": N_("Navy"),
    "emerald": N_("Emerald"),
    "onyx": N_("Onyx"),
    **{choice: titles[0] for choice, titles in LOSER_TITLES.items()},
    "system": N_("Same as the system"),
    "auto": N_("Fit the window"),
    "off": N_("Off"),
    "sips": N_("Sips"),
    "forfeits": N_("Forfeits"),
    "gentle": N_("Gentle"),
    "top_two": N_("The top two"),
    "any_higher": N_("Any higher title"),
    NONE: N_("No rank"),
}


def tab_label(tab: Tab) -> str:
    return _(_TABS[tab])


def preference_label(name: str) -> str:
    return _(_PREFERENCES[name][0])


def preference_help(name: str) -> str:
    return _(_PREFERENCES[name][1])


def choice_label(choice: object, pack: Pack) -> str:
    word = str(choice)
    if word in RANK_NAMED:
        return rank_label(RANK_NAMED[word], pack)
    if word in LANGUAGES:
        return LANGUAGES[word]
    return percent(int(word) / 100) if word.isdecimal() else _(_CHOICES[word])
