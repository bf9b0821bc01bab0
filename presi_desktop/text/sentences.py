"""A table's own rules in players' language: each part's name, icon and words, declared once."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from presi_desktop.i18n import N_, _, pgettext
from presi_desktop.rules import Card, Rules, Title, View
from presi_desktop.rules.cards import card_named
from presi_desktop.rules.options import cached_by_rules
from presi_desktop.rules.powers import powers_of_card
from presi_desktop.rules.sentences import (
    ANY,
    EXACT_SIZES,
    KINDS,
    LEAST_SIZES,
    SEATS,
    TOP,
    Effect,
    Sentence,
)

from .cards import card_name, ranks_name, set_name
from .language import capitalised, join_items, join_sentences, labelled
from .players import title_name
from .shelf import known_name
from .terms import Terms


class _Words(NamedTuple):
    icon: str
    name: str
    clause: str  # what follows "If you play…", or for the first three a sentence of its own


_EFFECTS = {
    Effect.NEVER: _Words("close", N_("Not allowed"), N_("You may not play {cards}.")),
    Effect.ON_ANYTHING: _Words(
        "full_star", N_("Goes on anything"), N_("You may play {cards} on anything.")
    ),
    Effect.ON_ANY_RANK: _Words(
        "star",
        N_("Goes on as many cards"),
        N_("You may play {cards} on as many cards, however high."),
    ),
    Effect.TRANSPARENT: _Words(
        "eye_off", N_("Invisible"), N_("the cards underneath are still the ones to beat")
    ),
    Effect.CLEAR: _Words("sweep", N_("Clears the table"), N_("the table clears")),
    Effect.SKIP: _Words("skip", N_("Skips a player"), N_("the next player is skipped")),
    Effect.SKIP_EACH: _Words(
        "fast_forward", N_("Skips one per card"), N_("one player is skipped for each card")
    ),
    Effect.BIND: _Words(
        "equal", N_("Next must match"), N_("the next player must match the pile or pass")
    ),
    Effect.LOWER: _Words("lower", N_("Next goes lower"), N_("the next play must go lower")),
    Effect.TURN: _Words("turn", N_("Changes direction"), N_("play goes round the other way")),
    Effect.GIVE: _Words(
        "give", N_("Passes cards on"), N_("you give the next player as many cards")
    ),
    Effect.DROP: _Words("trash", N_("Throws cards away"), N_("you throw away as many cards")),
    Effect.REVOLUTION: _Words(
        "flag", N_("Revolution"), N_("the ranks turn upside down for the round")
    ),
    Effect.REVERSE: _Words(
        "reverse",
        N_("Upside down for a trick"),
        N_("the ranks turn upside down until the table clears"),
    ),
    Effect.FOUL: _Words(
        "warning", N_("Loses as your last play"), N_("going out that way puts you last")
    ),
    Effect.SIP: _Words(
        "cup", N_("Sip or forfeit"), N_("everybody gets a sip or a forfeit in party mode")
    ),
}
# In place of those clauses, where a sentence is about one card.
_FOR_ONE_CARD = {
    Effect.ON_ANY_RANK: N_("You may play {cards} on any single card, however high."),
    Effect.GIVE: N_("you give the next player a card"),
    Effect.DROP: N_("you throw away another card"),
}
_PERMISSIONS = (Effect.NEVER, Effect.ON_ANYTHING, Effect.ON_ANY_RANK)
# Each moment's name, and the phrase that it makes of some {cards}.
_MOMENTS = {
    "lead": (N_("On an empty table"), N_("{cards} on an empty table")),
    "matching": (N_("To match the pile"), N_("{cards} to match the pile")),
    "last": (N_("To go out"), N_("{cards} to go out")),
    "jumping": (N_("Out of turn"), N_("{cards} out of turn")),
}
_TITLES = {"president": Title.PRESIDENT, "scumbag": Title.SCUMBAG}
# By the kind of play: of any size, of exactly some size, and of at least that size.
_PLAYS = {
    "": (N_("any cards"), N_("{count} cards at once"), N_("{count} or more cards at once")),
    "set": (N_("cards of one rank"), N_("{count} of a kind"), N_("{count} or more of a kind")),
    "run": (N_("a run"), N_("a run of {count}"), N_("a run of {count} or more")),
}


def effect_name(effect: Effect) -> str:
    return _(_EFFECTS[effect].name)


def effect_icon(effect: Effect) -> str:
    return _EFFECTS[effect].icon


def condition_name(condition: str, terms: Terms) -> str:
    if condition in _MOMENTS:
        return _(_MOMENTS[condition][0])
    if condition in _TITLES:
        return title_name(_TITLES[condition], terms)
    if condition in SEATS:
        return _("Seat {number}").format(number=SEATS.index(condition) + 1)
    if condition in _PLAYS:
        return capitalised(_(_PLAYS[condition][0]))
    if condition in EXACT_SIZES:
        return _("Exactly {count}").format(count=EXACT_SIZES.index(condition) + 1)
    return _("{count} or more").format(count=LEAST_SIZES.index(condition) + 1)


def sentence_text(sentence: Sentence, terms: Terms) -> str:
    """As in "You may play 4s on anything. Also, the next player is skipped"."""
    if len(sentence.seats) == 1 and sentence.seats[0] < len(terms.seats):
        name, rule = terms.seats[sentence.seats[0]], sentence_text(sentence.for_seat(None), terms)
        return labelled(_("Only for {name}").format(name=name) if name else _("Only for you"), rule)
    cards, effects = _in_a_sentence(sentence, terms), sentence.effects
    if effects[0] is Effect.NEVER and sentence.conditions == ("last",):
        return capitalised(
            _("You may not go out on {cards}.").format(cards=_cards(sentence, terms))
        )
    allowed = [effect for effect in effects if effect in _PERMISSIONS][:1]  # the one that counts
    first = [capitalised(_clause(effect, sentence).format(cards=cards)) for effect in allowed]
    clauses = [_clause(effect, sentence) for effect in effects if effect not in _PERMISSIONS]
    if not clauses or Effect.NEVER in effects:
        return first[0]
    if effects == (Effect.FOUL,):
        return capitalised(_("Going out with {cards} puts you last.").format(cards=cards))
    frame = _("Also, {effects}.") if first else _("If you play {cards}, {effects}.")
    return join_sentences(*first, capitalised(frame.format(cards=cards, effects=_joined(clauses))))


def _clause(effect: Effect, sentence: Sentence) -> str:
    is_one_card = effect in _FOR_ONE_CARD and sentence.sizes == range(1, 2)
    return _(_FOR_ONE_CARD[effect] if is_one_card else _EFFECTS[effect].clause)


def sentence_name(sentence: Sentence, terms: Terms) -> str:
    """The cards that it is about, as a heading."""
    return capitalised(_cards(sentence, terms, heading=True))


def sentence_label(sentence: Sentence, terms: Terms) -> str:
    """In as few words as will do, as in "4s: Invisible, Skips a player"."""
    return labelled(
        sentence_name(sentence, terms), join_items(map(effect_name, _most_telling(sentence)))
    )


def _most_telling(sentence: Sentence) -> list[Effect]:
    effects = [each for each in sentence.effects if each not in _PERMISSIONS[1:]]
    return (effects or list(sentence.effects))[:2]


def _in_a_sentence(sentence: Sentence, terms: Terms) -> str:
    cards = _cards(sentence, terms)
    for condition in sentence.conditions:
        if condition in _MOMENTS:
            cards = _(_MOMENTS[condition][1]).format(cards=cards)
        elif condition in _TITLES:
            cards = _("{cards} as {title}").format(
                cards=cards, title=condition_name(condition, terms)
            )
        elif condition in SEATS:
            cards = _("{cards} from seat {number}").format(
                cards=cards, number=SEATS.index(condition) + 1
            )
    return cards


def _cards(sentence: Sentence, terms: Terms, heading: bool = False) -> str:
    rank, sizes, pack = sentence.rank, sentence.sizes, terms.pack
    if sentence.subject == ANY:
        return _play(sentence)
    if card := sentence.card:
        named = card_name(card, pack)
    elif rank is None:
        named = _("the highest rank")
    else:
        named = ranks_name(rank, pack)
        if not heading or (sentence.within and sentence.conditions):
            # Translators: any number of cards of one rank, after "If you play".
            named = pgettext("some", "{ranks}").format(ranks=named)
    if (
        sentence.within
        and sizes.start == 1 < len(sizes)
        and set(KINDS).isdisjoint(sentence.conditions)
    ):
        if sentence.effects[:1] in ((Effect.NEVER,), (Effect.FOUL,)):  # It goes without saying.
            return named
        return _("{cards} (even with other cards)").format(cards=named)
    if sentence.within:
        return _("{play} with {cards}").format(play=_play(sentence), cards=named)
    if card or (sizes.start == 1 and len(sizes) > 1):
        return named
    if sentence.subject == TOP or rank is None:
        return _("{play} of the highest rank").format(play=_play(sentence, kind=""))
    if len(sizes) <= 1:
        return (
            set_name(rank, sizes.start, pack)
            if sizes.start > 1
            else _("{card} alone").format(card=set_name(rank, 1, pack))
        )
    return _("{count} or more {ranks}").format(count=sizes.start, ranks=ranks_name(rank, pack))


def _play(sentence: Sentence, kind: str | None = None) -> str:
    if kind is None:
        kind = next((each for each in ("run", "set") if each in sentence.conditions), "")
    sizes, (any_size, exactly, at_least) = sentence.sizes, _PLAYS[kind]
    if len(sizes) > 1:
        return _(at_least if sizes.start > 1 else any_size).format(count=sizes.start)
    if sizes.start <= 2 and kind != "run":  # Two cards are never a run.
        return _("a single card") if sizes.start == 1 else _("a pair")
    return _(exactly).format(count=sizes.start)


def _joined(clauses: Sequence[str]) -> str:
    if len(clauses) == 1:
        return clauses[0]
    first = pgettext("between the things that a rule does", ", ").join(clauses[:-1])
    return pgettext("things that a rule does", "{first}, and {last}").format(
        first=first, last=clauses[-1]
    )


def card_powers(view: View, card: Card) -> tuple[Sentence, ...]:
    """The sentences that are about a card in this seat's hand, and one for the supreme card."""
    return _powers_by_card(view.rules)(card, view.seat, view.reversed)


@cached_by_rules
def _powers_by_card(rules: Rules) -> Callable[[Card, int | None, bool], tuple[Sentence, ...]]:
    @cache
    def look_up(card: Card, seat: int | None, reverse: bool) -> tuple[Sentence, ...]:
        found = [each.sentence for each in powers_of_card(rules, card, seat, reverse)]
        if card == card_named(rules.supreme):
            found.insert(0, Sentence(str(card), (Effect.ON_ANYTHING, Effect.CLEAR)))
        return tuple(found)

    return look_up


def short_name(sentence: Sentence, terms: Terms) -> str:
    """What players call it, or else a few words for what it says."""
    return known_name(sentence) or sentence_label(sentence, terms)
