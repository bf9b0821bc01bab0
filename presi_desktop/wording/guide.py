"""How to play, written from the rules in force."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.decrees import Decree
from presi_desktop.rules.options import Group

from . import N_, _
from .cards import card_count
from .events import decree_text
from .options import option_help
from .players import goal, with_titles


@dataclass(frozen=True)
class Chapter:
    heading: str
    points: tuple[str, ...]


_TRICK_TWISTS = ("runs", "suit_lock", "going_out_clears")
_CARD_TWISTS = [
    name
    for name, option in OPTIONS.items()
    if option.group is Group.TWISTS and name not in _TRICK_TWISTS
]
_OPENINGS = {
    "leads": N_("Whoever holds the 3 of clubs leads the first round, with anything."),
    "in_set": N_("Whoever holds the 3 of clubs leads the first round, and must play it."),
    "alone": N_("Whoever holds the 3 of clubs opens the first round with that card alone."),
}
_MATCHING = {
    "no": N_("To follow, play as many cards, of a higher rank. You may always pass instead."),
    "allowed": N_("To follow, play as many cards, of the same rank or higher. Or pass."),
    "skips": N_(
        "To follow, play as many cards, of the same rank or higher. Or pass. "
        "Matching the rank skips the next player."
    ),
}
_PASSING = {
    "free": N_("After passing, you may still come back into the same trick."),
    "locks": N_("Once you pass, you sit out until the table clears."),
    "one_lap": N_("Everybody gets one turn in a trick."),
}
_CLEARING_TWOS = {
    "same": N_("2s clear the table at once, but you need as many as the play that you follow."),
    "one_fewer": N_("2s clear the table at once, and you may use one fewer than you follow."),
    "one": N_("2s clear the table at once, and a single 2 is enough for a set of any size."),
}
_SCORING = {
    "top_two": N_("The President scores 2 points, and second place scores 1."),
    "every_place": N_("You score a point for each player who finishes below you."),
}


def guide(rules: Rules, decrees: Sequence[Decree] = ()) -> list[Chapter]:
    chapters = [
        Chapter(_("Decrees in force"), tuple(map(decree_text, decrees))),
        Chapter(_("The aim"), tuple(_aim(rules))),
        Chapter(_("Playing a trick"), tuple(_trick(rules))),
        Chapter(_("Special cards"), tuple(_special_cards(rules))),
        Chapter(_("The next round"), tuple(_next_round(rules))),
    ]
    return [chapter for chapter in chapters if chapter.points]


def _switched_on(rules: Rules, *names: str) -> Iterator[str]:
    return (option_help(name) for name in names if getattr(rules, name))


def _aim(rules: Rules) -> Iterator[str]:
    yield with_titles(
        N_("Get rid of your cards. The first player out is President; the last is the {loser}.")
    )
    yield _(_SCORING[rules.scoring])
    if rules.target_points or rules.max_rounds:
        yield _("{goal} wins the match. The last round breaks a tie.").format(goal=goal(rules))
    else:
        yield _("The match goes on until you stop.")
    if rules.second_deck_from <= rules.max_players:
        yield _("From {count} players, two decks are dealt.").format(count=rules.second_deck_from)


def _trick(rules: Rules) -> Iterator[str]:
    yield _(_OPENINGS[rules.opening])
    yield _("The leader plays a set: one card, or several of one rank.")
    yield _(_MATCHING[rules.equal_rank])
    yield _(_PASSING[rules.passing])
    yield _("When nobody is left to answer, the table clears and whoever played last leads.")
    yield from _switched_on(rules, "bigger_sets", *_TRICK_TWISTS)


def _special_cards(rules: Rules) -> Iterator[str]:
    if rules.twos == "clear":
        yield _(_CLEARING_TWOS[rules.twos_needed])
    yield from _switched_on(rules, "twos_wild", "last_two_loses")
    if rules.jokers:
        yield from _switched_on(rules, "jokers", "jokers_wild", "spade_three")
    yield from _switched_on(rules, *_CARD_TWISTS)
    if rules.twos == "clear" and (rules.revolution or rules.jack_reverses):
        yield _("While the order is upside down, 2s are the weakest cards and clear nothing.")
    yield from _switched_on(rules, "four_clears", "discard_fours", "complete_four")


def _next_round(rules: Rules) -> Iterator[str]:
    if rules.tribute:
        yield with_titles(
            N_("After the deal, the {loser} pays the President {cards}: the best in their hand."),
            cards=card_count(rules.tribute),
        )
    if rules.vice_tribute:
        yield with_titles(
            N_("From four players, the {vice_loser} pays the President {cards}.")
            if rules.vice_pays == "president"
            else N_("From four players, the {vice_loser} pays the Vice President {cards}."),
            cards=card_count(rules.vice_tribute),
        )
    if rules.tribute or rules.vice_tribute:
        if not rules.tribute_twos:
            yield _("2s are not paid, unless nothing else is left.")
        if rules.returns == "worst":
            yield _("Whoever is paid gives back as many of their lowest cards.")
        else:
            yield _("Whoever is paid chooses as many cards to give back.")
    if rules.cabinet != "off":
        yield _("Third place is Treasurer from five players, and fourth is Secretary from six.")
    if rules.cabinet == "trade":
        yield _("From six players, the Treasurer and the Secretary trade one card.")
    if rules.later_lead == "president":
        yield _("The President leads.")
    else:
        yield with_titles(N_("The {loser} leads."))
    yield from _switched_on(rules, "president_falls", "decrees")
