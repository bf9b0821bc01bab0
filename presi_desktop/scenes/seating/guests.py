"""A table that is being seated: the people and bots, in order, with their portraits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from presi_desktop.bots.roster import BOT_NAMES, bot_name, level_of
from presi_desktop.rules import HUMAN, OPTIONS, Problem, Seat
from presi_desktop.rules.errors import N_
from presi_desktop.storage.history import History
from presi_desktop.storage.history.profiles import name_key, profile_name, tidy, translated
from presi_desktop.storage.names import default_name, default_number
from presi_desktop.storage.portraits import Portrait, unused

from ..toolkit.core.portraits import KnownProfiles

FEWEST, *_, MOST = map(int, OPTIONS["max_players"].values)


@dataclass(eq=False)
class Guest:
    name: str  # as typed
    role: str
    portrait: Portrait  # used if it was chosen here, or if no profile has the name
    profiles: KnownProfiles
    unnamed: str  # what they are called with no name, wherever they move
    seat: int | None = None  # at the table as it was
    chose_portrait: bool = False

    @property
    def who(self) -> Seat:
        return Seat(tidy(self.name) or translated(self.unnamed), self.role)

    @property
    def face(self) -> Portrait:
        if not self.who.is_human:
            return self.profiles.portrait_of(self.who, 0)
        profile = None if self.chose_portrait else self.profiles.named(self.who.name)
        return profile.portrait if profile else self.portrait


class Guests:
    def __init__(
        self, seats: Sequence[Seat], profiles: KnownProfiles, earlier: Sequence[Seat] = ()
    ) -> None:
        """`earlier` has, by seat, who would come back if a bot gave it up."""
        self._profiles = profiles
        self.all: list[Guest] = []
        self.first = tuple(
            Seat(translated(profile_name(who, seat)), who.role) for seat, who in enumerate(seats)
        )
        self._earlier = tuple(earlier or seats)
        for seat, who in enumerate(self.first):
            self._add(who.name, who.role, seat).seat = seat

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Somebody who is called by their seat's number has no name, so that it is translated."""
        return tuple(
            Seat("", who.role) if default_number(who.name) == number else who
            for number, who in enumerate((guest.who for guest in self.all), 1)
        )

    @property
    def people(self) -> list[Guest]:
        return [guest for guest in self.all if guest.who.is_human]

    @property
    def problem(self) -> Problem | None:
        """Why they can't sit down yet."""
        names = [name_key(translated(guest.who.name)) for guest in self.people]
        if len(set(names)) < len(names):
            return Problem(N_("Two people have the same name."))
        if len(self.all) < FEWEST:
            return Problem(N_("It takes at least {count} players. Bots count."), count=FEWEST)
        return None

    @property
    def newly_named(self) -> list[tuple[str, str]]:
        """The old name and the new one, of each person who came with none."""
        return [
            (translated(guest.unnamed), guest.who.name)
            for guest in self.people
            if guest.seat is not None
            and self.first[guest.seat] == Seat(guest.unnamed, HUMAN)
            and tidy(guest.name)
        ]

    def has(self, name: str) -> bool:
        return any(name_key(guest.who.name) == name_key(name) for guest in self.people)

    def add_person(self, name: str = "") -> Guest:
        """They sit after the last person."""
        people = self.people
        return self._add(name, HUMAN, self.all.index(people[-1]) + 1 if people else 0)

    def add_bot(self) -> Guest:
        level = next((g.role for g in reversed(self.all) if not g.who.is_human), "normal")
        return self._add(bot_name(level, (guest.name for guest in self.all)), level, len(self.all))

    def set_role(self, guest: Guest, role: str) -> None:
        """A seat that goes back to a person, or to a bot, gets the name that it came with."""
        first = Seat() if guest.seat is None else self.first[guest.seat]
        if role == first.role:
            guest.name = _typed(first.name)
        elif role == HUMAN:
            earlier = first if guest.seat is None else self._earlier[guest.seat]
            comes_back = earlier.is_human and not self.has(earlier.name)
            guest.name = _typed(earlier.name) if comes_back else ""
        elif guest.role == HUMAN or guest.name in ("", *BOT_NAMES):  # A bot's typed name stays.
            guest.name = bot_name(role, (other.name for other in self.all if other is not guest))
        guest.role = role

    def rename(self, old: str, new: str) -> None:
        for guest in self.people:
            if name_key(guest.who.name) == name_key(old):
                guest.name = new

    def face_as(self, guest: Guest, role: str) -> Portrait:
        """Who would be in that seat with `role`."""
        if role != guest.role:
            self.set_role(guest := replace(guest), role)
        return guest.face

    def swap_bot(self, guest: Guest) -> None:
        """For the next of its level who is not at the table."""
        after = BOT_NAMES.index(guest.name) + 1 if guest.name in BOT_NAMES else 0
        names = (name for name in BOT_NAMES[after:] + BOT_NAMES if level_of(name) == guest.role)
        seated = {other.name for other in self.all}
        guest.name = next((name for name in names if name not in seated), guest.name)

    def save_portraits(self, history: History) -> None:
        """This makes the profiles of those who are new. No two at the table are left alike."""
        seen: set[Portrait] = set()
        for guest in sorted(
            self.people, key=lambda guest: self._profiles.named(guest.who.name) is None
        ):
            face, profile = guest.face, self._profiles.named(guest.who.name)
            seen.add(face := self._free_portrait() if face in seen else face)
            guest.portrait, guest.chose_portrait = face, True
            if profile is None or profile.portrait != face:
                history.set_portrait(guest.who.name, face)

    def _add(self, name: str, role: str, index: int) -> Guest:
        taken = {guest.unnamed for guest in self.all} | {who.name for who in self.first}
        free = (each for each in map(default_name, count(index + 1)) if each not in taken)
        unnamed = name if default_number(name) else next(free)
        profile = self._profiles.named(name or unnamed) if role == HUMAN else None
        portrait = profile.portrait if profile else self._free_portrait()
        self.all.insert(index, Guest(_typed(name), role, portrait, self._profiles, unnamed))
        return self.all[index]

    def _free_portrait(self) -> Portrait:
        taken = {profile.portrait for profile in self._profiles} | {g.portrait for g in self.all}
        return next(unused(taken))


def _typed(name: str) -> str:
    return "" if default_number(name) else name
