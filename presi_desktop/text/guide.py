"""How to play, written from the rules in force."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from presi_desktop.rules import Rules
from presi_desktop.rules.cards import card_named
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.idle import idle_reason
from presi_desktop.rules.plays import may_match, suits_break_ties

from . import N_, _
from .cards import card_count, card_name
from .decrees import decree_text
from .language import as_sentence, join_sentences
from .options import option_help
from .players import goal, with_titles
from .terms import Terms
from .twists import Twist, twists


@dataclass(frozen=True)
class Chapter:
    heading: str
    points: tuple[str, ...] = ()
    twists: tuple[Twist, ...] = ()


_OPENINGS = {
    "leads": N_("Whoever holds {card} leads the first round, with anything."),
    "in_set": N_("Whoever holds {card} leads the first round, and must play it."),
    "alone": N_("Whoever holds {card} opens the first round with that card alone."),
}
_LEFTOVERS = {
    "shown": N_("Everybody gets as many cards. The rest lie face up, out of play."),
    "hidden": N_("Everybody gets as many cards. The rest lie face down, out of play."),
}
_LATER_LEADS = {
    "scumbag": N_("The {loser} leads."),
    "president": N_("The President leads."),
    "after_scumbag": N_("The player after the {loser} leads."),
    "opener": N_("Every round opens as the first does, after the exchange."),
}
_PASSING = {
    "free": N_("After passing, you may still come back into the same trick."),
    "locks": N_("Once you pass, you sit out until the table clears."),
    "one_lap": N_("Everybody gets one turn in a trick."),
}
_DECREES = {
    1: N_("Whoever wins a round makes a new rule."),
    2: N_("From their second win on, a President makes a new rule after each round that they win."),
    3: N_("From their third win on, a President makes a new rule after each round that they win."),
}
_SCORING = {
    "top_two": N_("The President scores 2 points, and second place scores 1."),
    "every_place": N_("You score a point for each player who finishes below you."),
}


def guide(rules: Rules, terms: Terms, decrees: Sequence[Decree] = ()) -> list[Chapter]:
    chapters = [
        Chapter(_("Decrees in force"), tuple(decree_text(decree, terms) for decree in decrees)),
        Chapter(_("The aim"), tuple(_aim(rules, terms))),
        Chapter(_("Playing a trick"), tuple(_trick(rules, terms))),
        Chapter(_("Twists"), twists=tuple(twists(rules, terms))),
        Chapter(_("The next round"), tuple(_next_round(rules, terms))),
    ]
    return [chapter for chapter in chapters if chapter.points or chapter.twists]


def essentials(rules: Rules, terms: Terms) -> list[str]:
    """The few sentences that a table needs before its first deal, twists aside."""
    aim, scoring, *_rest = _aim(rules, terms)
    opener, lead, follow, passing, after_passing, _clear = _trick(rules, terms)
    tribute = next(_tributes(rules, terms), "")
    return [
        aim,
        join_sentences("" if rules.opening == "leads" else opener, lead, follow),
        join_sentences(passing, after_passing),
        tribute,
        join_sentences(scoring, as_sentence(goal(rules))),
    ]


def _switched_on(rules: Rules, terms: Terms, *names: str) -> Iterator[str]:
    return (option_help(name, terms) for name in names if getattr(rules, name))


def _aim(rules: Rules, terms: Terms) -> Iterator[str]:
    yield with_titles(
        N_("Get rid of your cards. The first player out is President; the last is the {loser}."),
        terms,
    )
    yield _(_SCORING[rules.scoring])
    if rules.target_points or rules.max_rounds:
        yield _("{goal} wins the match. The last round breaks a tie.").format(goal=goal(rules))
    else:
        yield _("The match goes on until you stop.")
    if rules.leftovers != "dealt":
        yield _(_LEFTOVERS[rules.leftovers])
    if rules.second_deck_from <= rules.max_players:
        yield _("From {count} players, two decks are dealt.").format(count=rules.second_deck_from)


def _trick(rules: Rules, terms: Terms) -> Iterator[str]:
    if rules.opener == "first_seat" or idle_reason(rules, "opener"):
        yield _("Whoever gets the first card leads the first round.")
    else:
        card = card_named(rules.opener)
        yield _(_OPENINGS[rules.opening]).format(
            card=card_name(card, terms.pack) if card else _("the lowest card")
        )
    if rules.runs:
        yield _("The leader plays one card, several of one rank, or a run.")
    else:
        yield _("The leader plays a set: one card, or several of one rank.")
    yield _following(rules)
    yield option_help("must_play", terms) if rules.must_play else _("You may always pass instead.")
    yield _(_PASSING[rules.passing])
    if rules.play_on and not idle_reason(rules, "play_on"):
        yield _("When nobody is left to answer, you may play on, or clear the table and lead.")
    else:
        yield _("When nobody is left to answer, the table clears and whoever played last leads.")


def _following(rules: Rules) -> str:
    if not rules.bigger_sets:
        higher = N_("To follow, play as many cards, of a higher rank.")
        or_same = N_("To follow, play as many cards, of the same rank or higher.")
    elif rules.bigger_not_lower:
        higher = N_("To follow, play as many cards or more, of a higher rank.")
        or_same = N_("To follow, play as many cards or more, of the same rank or higher.")
    else:
        higher = N_("To follow, play as many of a higher rank, or any bigger set.")
        or_same = N_("To follow, play as many of the same rank or higher, or any bigger set.")
    if suits_break_ties(rules):
        return join_sentences(_(higher), _("The same rank in a higher suit will do too."))
    return _(or_same if may_match(rules) else higher)


def _tributes(rules: Rules, terms: Terms) -> Iterator[str]:
    if rules.tribute_by_seats:
        yield option_help("tribute_by_seats", terms)
        return
    if rules.tribute:
        yield with_titles(
            N_("After the deal, the {loser} pays the President {cards}: the best in their hand."),
            terms,
            cards=card_count(rules.tribute),
        )
    if rules.vice_tribute:
        yield with_titles(
            N_("From four players, the {vice_loser} pays the President {cards}.")
            if rules.vice_pays == "president"
            else N_("From four players, the {vice_loser} pays the Vice President {cards}."),
            terms,
            cards=card_count(rules.vice_tribute),
        )


def _next_round(rules: Rules, terms: Terms) -> Iterator[str]:
    yield from _switched_on(rules, terms, "reseat")
    yield from _tributes(rules, terms)
    if rules.tribute or rules.vice_tribute or rules.tribute_by_seats:
        if not (rules.tribute_twos or idle_reason(rules, "tribute_twos")):
            yield _("2s are not paid, unless nothing else is left.")
        if rules.returns == "worst":
            yield _("Whoever is paid gives back as many of their lowest cards.")
        else:
            yield _("Whoever is paid chooses as many cards to give back.")
    if rules.cabinet != "off":
        yield _("Third place is Treasurer from five players, and fourth is Secretary from six.")
    if rules.cabinet == "trade":
        yield _("From six players, the Treasurer and the Secretary trade one card.")
    yield with_titles(_LATER_LEADS[rules.later_lead], terms)
    yield from _switched_on(rules, terms, "president_falls")
    if rules.decrees:
        yield _(_DECREES[rules.decree_wins])
