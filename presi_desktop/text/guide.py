"""The rule book's chapters, written from the rules in force."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from presi_desktop.rules import Rules
from presi_desktop.rules.decrees import Change, Decree
from presi_desktop.rules.idle import idle_reason
from presi_desktop.rules.lists import USUAL
from presi_desktop.rules.plays import may_match, suits_break_ties

from . import N_, _
from .decrees import decree_card
from .language import join_sentences, with_note
from .players import goal, with_titles
from .rule_cards import RuleCard, rule_card, twists
from .terms import Terms

_NO_CARD = (False, "off")  # and 0


@dataclass(frozen=True)
class Chapter:
    heading: str
    points: tuple[str, ...] = ()
    cards: tuple[RuleCard, ...] = ()
    marked: bool = False  # as new to the players


def basics(rules: Rules, terms: Terms) -> list[Chapter]:
    """What every game has, short enough for one page."""
    return [
        Chapter(_("The aim"), tuple(_aim(rules, terms))),
        Chapter(_("Playing a trick"), tuple(_trick(rules, terms))),
    ]


def particulars(rules: Rules, terms: Terms, decrees: Sequence[Decree] = ()) -> list[Chapter]:
    """The rest, with each card once."""

    def in_use(*names: str) -> list[RuleCard]:
        used = (name for name in names if getattr(rules, name) not in _NO_CARD)
        return [rule_card(rules, name, terms) for name in used if not idle_reason(rules, name)]

    def unsaid(cards: list[RuleCard]) -> tuple[RuleCard, ...]:
        return tuple(card for card in cards if card.option not in said)

    standing = [
        decree_card(each, rules, terms)
        for each in dict.fromkeys(decrees)
        if not isinstance(each, Change) or getattr(rules, each.option) == each.value
    ]
    said = {card.option for card in standing}
    special = unsaid([*in_use("decrees"), *twists(rules, terms), *in_use("president_falls")])
    later = in_use("tribute_by_seats", "tribute", "vice_tribute", "cabinet", "reseat")
    chapters = [
        Chapter(_("Decrees in force"), cards=tuple(standing), marked=True),
        Chapter(with_note(_("Twists"), str(len(special))), cards=special),
        Chapter(_("The next round"), tuple(_next_round(rules, terms)), unsaid(later)),
        Chapter(_("Deck"), tuple(_deal(rules, terms))),
    ]
    return [chapter for chapter in chapters if chapter.points or chapter.cards]


def _aim(rules: Rules, terms: Terms) -> Iterator[str]:
    yield with_titles(
        N_("Get rid of your cards. The first player out is President; the last is the {loser}."),
        terms,
    )
    if rules.target_points or rules.max_rounds:
        end = _("{goal} wins the match. The last round breaks a tie.").format(goal=goal(rules))
    else:
        end = _("The match goes on until you stop.")
    scoring = "scoring" if rules.points == USUAL else "points"
    yield join_sentences(rule_card(rules, scoring, terms).text, end)


def _trick(rules: Rules, terms: Terms) -> Iterator[str]:
    yield rule_card(rules, "opener", terms).text
    if rules.runs:
        lead = _("The leader plays one card, several of one rank, or a run.")
    else:
        lead = _("The leader plays a set: one card, or several of one rank.")
    yield join_sentences(lead, _following(rules))
    must_play, passing = (rule_card(rules, name, terms).text for name in ("must_play", "passing"))
    may_pass = must_play if rules.must_play else _("You may always pass instead.")
    yield join_sentences(may_pass, passing)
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


def _next_round(rules: Rules, terms: Terms) -> Iterator[str]:
    names = ["tribute_twos"] * (not rules.tribute_twos) + ["returns", "later_lead"]
    return (rule_card(rules, name, terms).text for name in names if not idle_reason(rules, name))


def _deal(rules: Rules, terms: Terms) -> Iterator[str]:
    if rules.leftovers != "dealt":
        yield rule_card(rules, "leftovers", terms).text
    if rules.second_deck_from <= rules.max_players:
        yield rule_card(rules, "second_deck_from", terms).text
