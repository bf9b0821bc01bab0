"""Finding options by their words, or by the names that players have for them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import takewhile
from math import log

from presi_desktop.rules import OPTIONS
from presi_desktop.rules.cards import JACK, RANK_SIGNS, TWO
from presi_desktop.rules.powers import NAMED_SENTENCES, named_sentence
from presi_desktop.rules.sentences import RANK_SUBJECTS, Sentence
from presi_desktop.storage.typed_text import search_key

from . import N_, _
from .cards import ranks_name
from .options import WORDS, option_label, value_label
from .packs import for_pack
from .sentences import sentence_text
from .shelf import SHELF, KnownRule
from .terms import Terms

# Both these and their translations are searched, so a translator adds their own players' words.
_NICKNAMES = {
    "deck": N_("deck, pack, Spanish pack, Skat, piquet"),
    "leftovers": N_("kitty, widow, blind, extra cards"),
    "second_deck_from": N_("two decks, double pack"),
    "jokers": N_("jokers high, top card"),
    "supreme": N_("trump, boss card, highest card"),
    "twos": N_("deuces, twos, bomb, burn, kill, reset"),
    "twos_needed": N_("deuces, twos, bomb"),
    "twos_wild": N_("deuces, twos, wildcard"),
    "last_two_loses": N_("foul, forbidden finish, penalty"),
    "opener": N_("start, begin, who goes first"),
    "equal_rank": N_("skip, jump, same card, equal cards, or nothing"),
    "bigger_sets": N_("pairs beat singles, doubles, triples, more cards"),
    "passing": N_("knock, locked out, once around"),
    "must_play": N_("must play, forced, compulsory"),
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
    "exchange": N_("ask for a card, request, blind swap"),
    "ranks": N_("ace high, card order, take out, strip the deck"),
    "points": N_("score, scoring"),
    "returns": N_("return, choose, pick"),
    "cabinet": N_("extra positions, roles, offices, titles"),
    "target_points": N_("score, goal, game length"),
    "max_rounds": N_("number of rounds, hands, game length"),
    "decrees": N_("President makes a rule, new law"),
    "decree_wins": N_("first win, earlier decrees"),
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
    "revolution": "kakumei revolutie revolusjon 革命 かくめい",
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
# Translators: Words that a search leaves out, because they say nothing about which rule is meant.
_FILLERS = N_("the are for with and you our can may have when")
# Japanese has no spaces, so a word is a kanji, or a run of one kind of kana. "2s" is read as "2".
_WORD = re.compile(r"\d+|[一-鿿]|[ァ-ー]+|[ぁ-ゖ]+|(?<![\da-z])[^\W\d_ぁ-鿿]+")
_TOO_SHORT = re.compile("[a-zぁ-ゖ]{1,2}")
# A word counts for 1 in any of an option's names, with a bonus in its label, and less elsewhere.
_IN_LABEL, _IN_DETAILS = 0.15, 0.55
_COURT, _SAME_WORD = range(JACK, TWO), 0.8  # the ranks that have names; and a likeness
_LEAST_OF_QUERY, _LEAST_OF_BEST = 0.25, 0.6  # the shares of those scores that a result needs
_Texts = tuple[tuple[str, str, str, str], ...]  # each thing's key, label, nicknames and details


def find_options(query: str, terms: Terms, among: Iterable[str] = OPTIONS) -> list[str]:
    """The options that the words typed may mean, the likeliest first."""
    if not query.strip():
        return list(among)
    allowed = set(among)
    return [name for name in _find(query, _option_texts(OPTIONS, terms)) if name in allowed]


def find_known(query: str, terms: Terms) -> list[Sentence]:
    """The same for the rules on the shelf. They come for the rank that is typed, if one is."""
    if not query.strip():
        return [known.sentence for known in SHELF]
    found = [Sentence.parse(text) for text in _find(query, _shelf_texts(terms))]
    named = {search_key(ranks_name(rank, terms.pack)): RANK_SIGNS[rank] for rank in _COURT}
    signs = (
        word
        if word in RANK_SUBJECTS
        else next(
            (
                sign
                for name, sign in named.items()
                if _likeness(word, name) > _SAME_WORD and len(word) > 2
            ),
            None,
        )
        for word in _words(query)
    )
    rank = next(filter(None, signs), None)
    if rank is None:
        return found
    exact = [each for each in found if each.subject == rank]
    moved = (replace(each, subject=rank) for each in found if each.subject.isdigit())
    return list(dict.fromkeys([*exact[:1], *moved, *found]))


def find_rules(query: str, terms: Terms) -> list[str | Sentence]:
    """Options and rules on the shelf together. An option that is only a sentence comes as one."""
    options = _option_texts((name for name in OPTIONS if name not in NAMED_SENTENCES), terms)
    found = _find(query, options + _shelf_texts(terms))
    return [name if name in OPTIONS else Sentence.parse(name) for name in found]


def _option_texts(names: Iterable[str], terms: Terms) -> _Texts:
    return tuple(
        (name, option_label(name, terms), _nicknames(name), _details(name, terms)) for name in names
    )


def _shelf_texts(terms: Terms) -> _Texts:
    def other_names(known: KnownRule) -> str:
        sentence = known.sentence
        options = (n for n in NAMED_SENTENCES if named_sentence(n, sentence.subject) == sentence)
        return " ".join((known.name, known.aliases, _(known.aliases), *map(_nicknames, options)))

    return tuple(
        (str(each.sentence), _(each.name), other_names(each), sentence_text(each.sentence, terms))
        for each in SHELF
    )


def _find(query: str, texts: _Texts) -> list[str]:
    typed, fillers = _words(query), _words(f"{_FILLERS} {_(_FILLERS)}")
    wanted = tuple(word for word in typed if word not in fillers and not _TOO_SHORT.fullmatch(word))
    return _ranked(wanted or typed, texts)


@lru_cache(maxsize=8)  # Screens ask on every frame.
def _ranked(wanted: tuple[str, ...], texts: _Texts) -> list[str]:
    """A word counts for more the fewer options have it."""
    scores, possible = {name: 0.0 for name, *_words_of_it in texts}, 0.0
    for word in wanted:
        fits = {
            name: max(_fit(word, f"{label} {nicknames}"), _IN_DETAILS * _fit(word, details))
            for name, label, nicknames, details in texts
        }
        rarity = log(1 + len(texts) / max(3, sum(fits.values())))
        possible += rarity
        for name, label, *_others in texts:
            scores[name] += rarity * (fits[name] + _IN_LABEL * _fit(word, label))
    least = max(_LEAST_OF_QUERY * possible, _LEAST_OF_BEST * max(scores.values()))
    typed = " ".join(wanted)  # Of equals, one whose whole label was typed comes first.
    by_label = sorted(texts, key=lambda each: not all(_fit(w, typed) for w in _words(each[1])))
    found = (name for name, *_words_of_it in by_label if scores[name] > least)
    return sorted(found, key=lambda name: -scores[name])


def _fit(typed: str, text: str) -> float:
    return max((_likeness(typed, word) for word in _words(text)), default=0)


@lru_cache(maxsize=8192)
def _likeness(typed: str, word: str) -> float:
    """1 for the same word, and less for its start, another ending, a compound or a typo."""
    if typed == word or typed.isdigit():
        return typed == word
    shorter, longer = sorted((typed, word), key=len)
    shared = len(list(takewhile(bool, map(str.__eq__, typed, word))))
    if shared == len(typed) or shared >= max(min(4, len(word)), len(longer) * 0.65):
        return 0.85
    if shared == len(word) >= 4 or (len(shorter) >= 5 and shorter in longer):
        return 0.5 + 0.4 * len(shorter) / len(longer)
    is_typo = shared and len(longer) >= 5 and SequenceMatcher(None, typed, word).ratio() >= 0.8
    return 0.7 if is_typo else 0


def _nicknames(name: str) -> str:
    nicknames = _NICKNAMES.get(name, "")
    return " ".join((nicknames, nicknames and _(nicknames), _NATIVE_NAMES.get(name, "")))


def _details(name: str, terms: Terms) -> str:
    values = [
        value_label(name, value, terms) for value in OPTIONS[name].values if type(value) is not bool
    ]
    cards = [WORDS[name], *WORDS[name].values.values()]
    said = [_(for_pack(each.sentence, terms.pack)) for each in cards if each.sentence]
    return " ".join((name, *(re.sub(r"{\w+}", "", text) for text in said), *values))


@lru_cache(maxsize=512)
def _words(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_WORD.findall(search_key(text))))
