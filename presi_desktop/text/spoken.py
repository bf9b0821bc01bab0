"""The table, the cards and the charts, as they are spoken. Each says only what a view holds."""

from collections.abc import Callable, Sequence

from presi_desktop.rules import Card, Cards, Kind, Phase, View, legal_moves
from presi_desktop.rules.cards import by_rank
from presi_desktop.rules.effects import options_for
from presi_desktop.rules.events import Cleared, Dealt, Gave, Played, SetAside
from presi_desktop.rules.plays import suits_matter
from presi_desktop.table.recent import recent_from

from . import _, ngettext
from .cards import as_played, card_count, set_name, suits_name
from .coach import move_label
from .events import sentence_at
from .language import as_sentence, capitalised, join_items, join_sentences, join_words, with_note
from .packs import Pack
from .players import Names, goal_now, place_name, points_name, title_name
from .rule_cards import rule_name
from .terms import Terms

_MOST_PLAYS = 12


def cards_in_full(cards: Cards, view: View, pack: Pack) -> str:
    """In the order given, with suits only where the rules heed them."""
    sets = by_rank(cards).values()
    if suits_matter(view.rules):
        return join_words([_with_suits(held, pack) for held in sets])
    return join_words([set_name(held[0].rank, len(held), pack) for held in sets])


def _with_suits(cards: Cards, pack: Pack) -> str:
    """Cards of one rank, as in "two queens (clubs and hearts)"."""
    return with_note(set_name(cards[0].rank, len(cards), pack), _suits_of(cards, pack))


def _suits_of(cards: Cards, pack: Pack) -> str:
    return suits_name("".join(card.suit for card in cards), pack)


def noting_suits(text: str, cards: Cards, view: View, pack: Pack) -> str:
    """`text` with the suits of `cards` before its full stop, where the rules heed them."""
    words = text.rstrip(".。")
    return with_note(words, _suits_of(cards, pack) * suits_matter(view.rules)) + text[len(words) :]


def hand_text(view: View, in_order: Cards, pack: Pack) -> str:
    if not in_order:
        return _("You have no cards to show.")
    text = _("You hold {count}: {cards}.")
    return text.format(count=card_count(len(in_order)), cards=cards_in_full(in_order, view, pack))


def card_text(view: View, card: Card, picked: bool, playable: bool, terms: Terms) -> str:
    to_play = view.seat == view.turn and not view.debt
    parts = [
        capitalised(_with_suits((card,), terms.pack)),
        _("picked") if picked else _("not picked"),
        *[_("can be played") if playable else _("can't be played")] * to_play,
        *(rule_name(view.rules, name, terms) for name in options_for(view.rules, card)),
    ]
    return join_items(parts)


def event_text(index: int, names: Names, view: View, terms: Terms) -> str:
    """That event of the log, with the suits of its cards where the rules heed them."""
    event = view.log[index]
    cards: Cards = ()
    if isinstance(event, Played):
        cards = event.combo.cards
    elif isinstance(event, Gave):
        cards = view.given(event.giver, event.receiver, event.earlier) or ()
    return noting_suits(sentence_at(index, names, view, terms), cards, view, terms.pack)


def recent_text(view: View, names: Names, seat: int | None, terms: Terms) -> str:
    """What has happened since the seat's last turn, if anything has."""
    told = [
        event_text(index, names, view, terms)
        for index in range(recent_from(view.log, seat), len(view.log))
        if not isinstance(view.log[index], Dealt | SetAside | Gave)
    ]
    return _("Just now: {events}").format(events=join_sentences(*told)) if told else ""


def pile_text(view: View, names: Names, pack: Pack) -> str:
    exchanging = view.phase is Phase.EXCHANGE
    parts = [_("Cards are being exchanged.") if exchanging else _("The table is clear.")]
    if view.top and view.owner is not None:
        cards = noting_suits(as_played(view.top, pack), view.top.cards, view, pack)
        texts = _("{name} played {cards}."), _("You played {cards}.")
        parts = [names.tell(view.owner, *texts, cards=cards)]
    if view.reversed:
        parts.append(_("Low cards win."))
    if view.lock:
        parts.append(_("Locked to {suits}!").format(suits=suits_name(view.lock, pack)))
    parts += (names.tell(s, _("{name} passed."), _("You passed.")) for s in sorted(view.passed))
    if view.turn is not None:
        parts.append(names.tell(view.turn, _("It is {name}'s turn."), _("It is your turn.")))
    return join_sentences(*parts)


def _by_seat(view: View, names: Names, about: Callable[[int], str]) -> str:
    """In turn order, from the viewer."""
    first = view.seat or 0
    text, seats = _("{name}: {facts}."), (first, *view.seats_after(first))
    return join_sentences(*(text.format(name=names.label(s), facts=about(s)) for s in seats))


def counts_text(view: View, names: Names) -> str:
    def about(seat: int) -> str:
        if seat in view.places:
            return _("Out {place}").format(
                place=place_name(view.places.index(seat), names.form(seat))
            )
        return card_count(view.counts[seat])

    return _by_seat(view, names, about)


def scores_text(view: View, names: Names, terms: Terms) -> str:
    def about(seat: int) -> str:
        title = view.title(seat)
        titles = [title_name(title, terms, names.form(seat))] if title else []
        return join_items([points_name(view.standing.scores[seat]), *titles])

    return join_sentences(_by_seat(view, names, about), as_sentence(goal_now(view)))


def last_trick_text(view: View, names: Names, terms: Terms) -> str:
    ends = [0, *(index + 1 for index, event in enumerate(view.log) if isinstance(event, Cleared))]
    if len(ends) < 2:
        return _("No trick has been won yet.")
    told = (i for i in range(ends[-2], ends[-1]) if isinstance(view.log[i], Played | Cleared))
    return join_sentences(*(event_text(index, names, view, terms) for index in told))


def plays_text(view: View, pack: Pack) -> str:
    # Sets of one rank come first, or those with wild cards would fill the list.
    moves = sorted(legal_moves(view), key=lambda move: len(by_rank(move.cards)) > 1)
    if view.debt and moves:
        return _("Pick any {cards}.").format(cards=card_count(view.debt.count))
    labels = [*dict.fromkeys(move_label(view, m, pack) for m in moves if m.kind is not Kind.DECREE)]
    if rest := len(labels[_MOST_PLAYS:]):
        labels[_MOST_PLAYS:] = [ngettext("{count} more", "{count} more", rest).format(count=rest)]
    return "; ".join(labels) or _("You have no move to make.")


def unseen_text(view: View, pack: Pack) -> str:
    return _("Not seen: {cards}.").format(cards=cards_in_full(view.unseen, view, pack))


def trend_text(values: Sequence[float], name: Callable[[float], str]) -> str:
    """A chart in one sentence."""
    if len(values) < 2:
        return ""
    text = _(
        "A chart that goes from {first} to {last}. Its lowest is {low}, and its highest {high}."
    )
    ends = {"first": values[0], "last": values[-1], "low": min(values), "high": max(values)}
    return text.format(**{key: name(value) for key, value in ends.items()})
