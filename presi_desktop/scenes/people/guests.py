"""A table that is being seated: the people and bots, in order, with their portraits."""

from collections.abc import Sequence
from dataclasses import dataclass

from presi_desktop.bots.roster import bot_name
from presi_desktop.history import History
from presi_desktop.history.profiles import name_key, tidy
from presi_desktop.portraits import Portrait, unused
from presi_desktop.rules import HUMAN, OPTIONS, Problem, Seat
from presi_desktop.rules.errors import N_

from ..core.portraits import known_profiles, portrait_of, profile_named

FEWEST, *_, MOST = map(int, OPTIONS["max_players"].values)


@dataclass(eq=False)
class Guest:
    name: str
    role: str
    portrait: Portrait  # used if it was chosen here, or if no profile has the name
    seat: int | None = None  # in the match, if they already have one
    chose_portrait: bool = False

    @property
    def who(self) -> Seat:
        return Seat(tidy(self.name), self.role)

    @property
    def face(self) -> Portrait:
        if not self.who.is_human:
            return portrait_of(self.who, 0)
        profile = None if self.chose_portrait else profile_named(self.name)
        return profile.portrait if profile else self.portrait


class Guests:
    def __init__(self, seats: Sequence[Seat] = (), earlier: Sequence[Seat] = ()) -> None:
        """`earlier` has, by seat, who would come back if a bot gave it up."""
        self.all: list[Guest] = []
        self._first = tuple(seats)
        self._earlier = tuple(earlier or seats)
        for seat, who in enumerate(seats):
            self.add(who.name, who.role).seat = seat

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(guest.who for guest in self.all)

    @property
    def people(self) -> list[Guest]:
        return [guest for guest in self.all if guest.who.is_human]

    @property
    def problem(self) -> Problem | None:
        """Why they can't sit down yet."""
        names = [name_key(guest.name) for guest in self.people]
        if "" in names:
            return Problem(N_("Every person needs a name."))
        if len(set(names)) < len(names):
            return Problem(N_("Two people have the same name."))
        if len(self.all) < FEWEST:
            return Problem(N_("It takes at least {count} players. Bots count."), count=FEWEST)
        return None

    def has(self, name: str) -> bool:
        return any(name_key(guest.name) == name_key(name) for guest in self.people)

    def add(self, name: str, role: str = HUMAN) -> Guest:
        profile = profile_named(name) if role == HUMAN else None
        self.all.append(Guest(name, role, profile.portrait if profile else self._free_portrait()))
        return self.all[-1]

    def add_bot(self) -> None:
        level = next((g.role for g in reversed(self.all) if not g.who.is_human), "normal")
        self.add(bot_name(level, (guest.name for guest in self.all)), level)

    def set_role(self, guest: Guest, role: str) -> None:
        """A seat that goes back to a person, or to a bot, gets the name that it came with."""
        first = Seat() if guest.seat is None else self._first[guest.seat]
        if role == first.role:
            guest.name = first.name
        elif role == HUMAN:
            earlier = first if guest.seat is None else self._earlier[guest.seat]
            guest.name = earlier.name if earlier.is_human and not self.has(earlier.name) else ""
        else:
            guest.name = bot_name(role, (other.name for other in self.all if other is not guest))
        guest.role = role

    def move(self, guest: Guest, by: int) -> None:
        index = self.all.index(guest)
        self.all.insert(index + by, self.all.pop(index))

    def save_portraits(self, history: History) -> None:
        """This makes the profiles of those who are new. No two at the table are left alike."""
        seen: set[Portrait] = set()
        for guest in sorted(self.people, key=lambda guest: profile_named(guest.name) is None):
            face, profile = guest.face, profile_named(guest.name)
            seen.add(face := self._free_portrait() if face in seen else face)
            guest.portrait, guest.chose_portrait = face, True
            if profile is None or profile.portrait != face:
                history.set_portrait(guest.name, face)

    def _free_portrait(self) -> Portrait:
        taken = {profile.portrait for profile in known_profiles()} | {g.portrait for g in self.all}
        return next(unused(taken))
