"""A stored match in a few words."""

from presi_desktop.storage.history import Entry
from presi_desktop.storage.names import default_number
from presi_desktop.text import N_, _, join_items, join_words, ngettext, with_note
from presi_desktop.text.options import rule_set_label
from presi_desktop.text.players import (
    distinct_names,
    people_and_bots,
    place_name,
    role_name,
    seat_name,
    seat_names,
)

from ..toolkit.core.portraits import KnownProfiles

_LEVELS = {  # weakest first
    "random": N_("Random"),
    "greedy": N_("Greedy"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}


def headlines(entry: Entry, profiles: KnownProfiles) -> list[str]:
    """The result with the people's places, then with ever fewer of them, for a narrow row."""
    people = [seat for seat, who in enumerate(entry.seats) if who.is_human]
    names = distinct_names(entry.seats)
    # Several people may share this history, so only one who has no name is "you".
    alone = len(people) == 1 and not entry.shared and default_number(names[people[0]])
    if alone and entry.winner == people[0] and len(entry.winners) == 1:
        text = ngettext("You won in {count} round", "You won in {count} rounds", entry.rounds)
        return [text.format(count=entry.rounds)]
    outcome, places = _outcome(entry), _places(entry, profiles)
    ranked = [seat for seat in places if seat in people and seat != entry.winner]
    handed_on = [(seat, who) for seat, who in entry.sharers if who.is_human and seat in places]
    if alone and ranked:
        text = _("You are {place}") if entry.winner is None else _("You came {place}")
        return [f"{text.format(place=places[ranked[0]])} · {outcome}"]
    placed = [with_note(names[seat], places[seat]) for seat in ranked]
    placed += [
        with_note(seat_name(who, seat), places[seat])
        for seat, who in handed_on
        if seat != entry.winner
    ]
    lists = (join_items(placed[:count]) for count in range(len(placed), 0, -1))
    return [*(f"{outcome} · {each}" for each in lists), outcome]


def won_by_a_person(entry: Entry) -> bool:
    return entry.winner is not None and entry.seats[entry.winner].is_human


def _bots_level(entry: Entry) -> str:
    """The level of the bots at the table, or their range of levels. Empty if there are none."""
    roles = [who.role for who in entry.seats if who.role in _LEVELS]
    if len(roles) <= 1:
        return role_name(roles[0]) if roles else ""
    levels = [_(name) for role, name in _LEVELS.items() if role in roles]
    if len(levels) == 1:
        return _("{level} bots").format(level=levels[0])
    return _("{weakest} to {strongest} bots").format(weakest=levels[0], strongest=levels[-1])


def details(entry: Entry) -> list[str]:
    """The people, the bots' level and the rules, and then with less, for a narrow row."""
    kind = _("Practice") if entry.practice else _("With hints or undo") if entry.assisted else ""
    people, rules = people_and_bots((*entry.seats, *entry.left)), rule_set_label(entry.rules_name)
    choices = [(people, _bots_level(entry), rules, kind), (people, rules, kind), (rules, kind)]
    return [" · ".join(filter(None, parts)) for parts in choices]


def _outcome(entry: Entry) -> str:
    if entry.winner is None:
        return _("Unfinished, in round {number}").format(number=entry.rounds + 1)
    if len(entry.winners) > 1:
        names = join_words([seat_name(who, entry.winner) for who in entry.winners])
        return _("{names} shared the win").format(names=names)
    text = ngettext("{name} won in {count} round", "{name} won in {count} rounds", entry.rounds)
    return text.format(name=distinct_names(entry.seats)[entry.winner], count=entry.rounds)


def _places(entry: Entry, profiles: KnownProfiles) -> dict[int, str]:
    """Each seat's place, best first. There are none before a result, or in a damaged match."""
    places = range(len(entry.seats))
    if not entry.rounds or set(entry.places) != set(places):
        return {}
    names, seats = seat_names(entry.seats, profiles.form_of), map(entry.places.index, places)
    return {seat: place_name(place, names.form(seat)) for place, seat in enumerate(seats)}
