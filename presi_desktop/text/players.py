"""Names, titles, places and bot levels."""

import itertools
from collections.abc import Callable
from functools import cached_property

from presi_desktop.i18n import FORMS, agreeing
from presi_desktop.rules import HUMAN, Phase, Rules, Seat, Title, View
from presi_desktop.storage.names import default_name, default_number
from presi_desktop.storage.typed_text import printable

from . import N_, _, join_words, ngettext
from .terms import Terms

LONGEST_NAME_IN_A_SENTENCE = 18

_TITLES = {
    Title.PRESIDENT: N_("President"),
    Title.VICE_PRESIDENT: N_("Vice President"),
    Title.TREASURER: N_("Treasurer"),
    Title.SECRETARY: N_("Secretary"),
    Title.CITIZEN: N_("Citizen"),
}
# The first is the default, so in every language it must be a word that a child can say.
LOSER_TITLES = {
    "scumbag": (N_("Scumbag"), N_("Vice Scumbag")),
    "bum": (N_("Bum"), N_("Vice Bum")),
    "janitor": (N_("Janitor"), N_("Vice Janitor")),
    "rude": (N_("Asshole"), N_("Vice Asshole")),
}
_PLACES = (
    N_("1st"),
    N_("2nd"),
    N_("3rd"),
    N_("4th"),
    N_("5th"),
    N_("6th"),
    N_("7th"),
    N_("8th"),
    N_("9th"),
    N_("10th"),
)
_ROLES = {
    HUMAN: (N_("Human"), N_("Plays at this screen.")),
    "easy": (N_("Easy bot"), N_("Knows the rules, and makes a beginner's mistakes.")),
    "normal": (N_("Normal bot"), N_("Plays by the book: keeps pairs whole, saves a 2.")),
    "hard": (N_("Hard bot"), N_("Taught itself over millions of rounds, and answers at once.")),
    "expert": (N_("Expert bot"), N_("Reads your passes, thinks ahead, and plays for the match.")),
    "random": (N_("Random bot"), N_("Makes any legal move.")),
    "greedy": (N_("Greedy bot"), N_("Always plays its weakest cards.")),
}

FormOf = Callable[[Seat, int], str]  # the form of the titles of whoever has a seat


def first_form(_who: Seat, _seat: int) -> str:
    """For text that knows nobody's profile, or has no word that agrees with a person."""
    return FORMS[0]


def title_name(title: Title, terms: Terms, form: str = FORMS[0]) -> str:
    last, second_to_last = LOSER_TITLES[terms.loser_title]
    names = {**_TITLES, Title.SCUMBAG: last, Title.VICE_SCUMBAG: second_to_last}
    return agreeing(_(names[title]), form)


def with_titles(template: str, terms: Terms, **details: object) -> str:
    """Translate a sentence that may name the {loser} or the {vice_loser}."""
    return _(template).format(
        loser=title_name(Title.SCUMBAG, terms),
        vice_loser=title_name(Title.VICE_SCUMBAG, terms),
        **details,
    )


def place_name(place: int, form: str = FORMS[0]) -> str:
    return agreeing(_(_PLACES[place]), form)


def points_name(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def role_name(role: str) -> str:
    return _(_ROLES[role][0]) if role in _ROLES else _("Player")


def role_help(role: str) -> str:
    return _(_ROLES[role][1]) if role in _ROLES else ""


class Names(tuple[str, ...]):
    """The players' names by seat. `you` is the seat that sentences speak to, if any."""

    you: int | None = None
    forms: tuple[str, ...] = ()

    def form(self, seat: int) -> str:
        return self.forms[seat] if self.forms else FORMS[0]

    @cached_property
    def addressed(self) -> tuple[str, ...]:
        """As `Terms` has them."""
        return tuple("" if seat == self.you else name for seat, name in enumerate(self))

    def label(self, seat: int) -> str:
        """For a name plate, or a row of a table."""
        return _("You") if seat == self.you and default_number(self[seat]) else self[seat]

    def tell(self, seat: int, of_another: str, of_you: str, **details: object) -> str:
        """One of two translated sentences about `seat`, whose {name} the first may have."""
        text = agreeing(of_you if seat == self.you else of_another, self.form(seat))
        return text.format(name=self[seat], **details)


def names_for_player(seats: tuple[Seat, ...], form_of: FormOf) -> Names:
    """As `seat_names`, but a lone human is "you"."""
    names = seat_names(seats, form_of)
    people = [seat for seat, who in enumerate(seats) if who.is_human]
    names.you = people[0] if len(people) == 1 else None
    return names


def seat_names(seats: tuple[Seat, ...], form_of: FormOf) -> Names:
    names = Names(distinct_names(seats))
    names.forms = tuple(form_of(who, seat) for seat, who in enumerate(seats))
    return names


def distinct_names(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """A name for each seat that is never empty, fits in a sentence and differs from the others."""
    wanted = [seat_name(who, seat) for seat, who in enumerate(seats)]
    names: list[str] = []
    for number, name in enumerate(wanted, 1):
        if name in names:
            numbered = (f"{name} {later}" for later in itertools.count(number))
            name = next(each for each in numbered if each not in (*names, *wanted))
        names.append(name)
    return tuple(names)


def people_and_bots(seats: tuple[Seat, ...]) -> str:
    """Such as "Ana, Ben and 2 bots". A lone person with no name is "You"."""
    names = names_for_player(seats, first_form)
    people = [names.label(seat) for seat, who in enumerate(seats) if who.is_human]
    bots = len(seats) - len(people)
    counted = ngettext("{count} bot", "{count} bots", bots).format(count=bots)
    return join_words([*people, counted] if bots else people)


def players_name(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def seat_name(who: Seat, seat: int) -> str:
    return _short_name(who.name) or default_name(seat + 1)


def _short_name(typed: str) -> str:
    name = " ".join(printable(typed).split())
    if len(name) > LONGEST_NAME_IN_A_SENTENCE:
        return name[: LONGEST_NAME_IN_A_SENTENCE - 1].rstrip() + "…"
    return name


def goal(rules: Rules) -> str:
    """What ends the match, in a few words."""
    points, count = points_name(rules.target_points), rules.max_rounds
    rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
    if rules.target_points and count:
        return _("First to {points}, or {rounds}").format(points=points, rounds=rounds)
    if rules.target_points:
        return _("First to {points}").format(points=points)
    if count:
        return _("Most points after {rounds}").format(rounds=rounds)
    return _("Play for as long as you like")


def goal_now(view: View) -> str:
    """As `goal`, unless the table has called the last round."""
    if not view.standing.last_round:
        return goal(view.rules)
    return (
        _("The last round") if view.phase in (Phase.EXCHANGE, Phase.PLAY) else _("One more round")
    )
