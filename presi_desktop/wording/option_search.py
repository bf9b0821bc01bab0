"""Finding options by their words, or by the names that players have for them."""

import re
from collections.abc import Iterable
from unicodedata import east_asian_width

from presi_desktop.rules import OPTIONS
from presi_desktop.text import search_key

from . import N_, _
from .options import option_help, option_label, value_label

# Both these and their translations are searched, so a translator adds their own players' words.
_NICKNAMES = {
    "deck": N_("deck, pack, Spanish pack, Skat, piquet"),
    "leftovers": N_("kitty, widow, blind, extra cards"),
    "supreme": N_("trump, boss card, highest card"),
    "twos": N_("deuces, twos, bomb, burn, kill, reset"),
    "twos_needed": N_("deuces, twos, bomb"),
    "twos_wild": N_("deuces, twos, wildcard"),
    "last_two_loses": N_("foul, forbidden finish, penalty"),
    "opener": N_("start, begin, who goes first"),
    "equal_rank": N_("skip, jump, same card, or nothing"),
    "passing": N_("knock, locked out, once around"),
    "four_clears": N_("bomb, burn, kill, quads, four of a kind"),
    "discard_fours": N_("bomb, quads, throw away"),
    "complete_four": N_("completion, slap, cut in, quads"),
    "eight_clears": N_("8-cut, eight ender, 8 stop, burn, kill"),
    "jack_reverses": N_("11-back, J-back, eleven back"),
    "runs": N_("straight, sequence, stairs"),
    "suit_lock": N_("tight, binding, follow suit"),
    "turn_rank": N_("reverse, U-turn"),
    "clear_rank": N_("burn, bomb, kill, cut"),
    "low_rank": N_("under seven, lower than"),
    "tribute": N_("tax, tribute, swap, trade, exchange"),
    "president_falls": N_("bankrupt, fall from grace"),
    "reseat": N_("musical chairs, move seats"),
}
# Names from the games' own countries, which are found whatever the interface's language.
_NATIVE_NAMES = {
    "deck": "baraja española",
    "spade_three": "supe-san gaeshi スペ3返し",
    "supreme": "kløver tre",
    "last_two_loses": "hansoku agari 反則上がり",
    "foul_finish": "hansoku agari 反則上がり",
    "opener": "dame de coeur cœur, tres de oros",
    "equal_rank": "ou rien, ta gueule, plin",
    "four_clears": "carré",
    "complete_four": "carré magique, fermer",
    "revolution": "kakumei revolutie revolusjon 革命",
    "jack_reverses": "irebun bakku イレブンバック 11バック",
    "eight_clears": "8-giri hachigiri yagiri 8切り 八切り",
    "runs": "kaidan suite 階段",
    "suit_lock": "shibari 縛り しばり",
    "turn_rank": "9-reverse 9リバース",
    "pass_rank": "7-watashi nanawatashi 7渡し",
    "drop_rank": "10-sute 10捨て",
    "skip_rank": "5-skip 5-tobi 5飛び 5スキップ",
    "president_falls": "miyako-ochi miyakoochi 都落ち",
}


def find_options(query: str, among: Iterable[str] = OPTIONS) -> list[str]:
    """The options with a word that starts with each word typed. Names come before help texts."""
    wanted, names = _words(query), list(among)

    def matches(text: str) -> bool:
        words = _words(text)
        return all(any(_begins(word, start) for word in words) for start in wanted)

    if not wanted:
        return [] if query.strip() else names
    named = [name for name in names if matches(_names(name))]
    rest = (name for name in names if name not in named)
    return named + [name for name in rest if matches(f"{_names(name)} {_details(name)}")]


def _begins(word: str, start: str) -> bool:
    """Japanese has no spaces, so there a word may begin anywhere."""
    return start in word if east_asian_width(start[-1]) == "W" else word.startswith(start)


def _names(name: str) -> str:
    nicknames = _NICKNAMES.get(name, "")
    return " ".join((option_label(name), nicknames, _(nicknames), _NATIVE_NAMES.get(name, "")))


def _details(name: str) -> str:
    values = [value_label(name, value) for value in OPTIONS[name].values if type(value) is str]
    return " ".join((name, option_help(name), *values))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", search_key(text))
