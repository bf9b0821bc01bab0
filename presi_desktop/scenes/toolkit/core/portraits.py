"""Whose portrait is whose."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from presi_desktop.bots.roster import BOT_NAMES, portrait_number
from presi_desktop.rules import Seat
from presi_desktop.storage.history import Profile
from presi_desktop.storage.history.profiles import free_portrait, name_key, profile_name
from presi_desktop.storage.portraits import Mood, Portrait

from ...art.avatars import avatar, bot_portrait
from ..ui.canvas import Canvas, Point


class KnownProfiles:
    """The history's profiles as they were last read, so that no frame waits for the database."""

    def __init__(self) -> None:
        self._by_name: dict[str, Profile] = {}
        self.portrait_of = lru_cache(maxsize=64)(self._find_portrait)

    def __iter__(self) -> Iterator[Profile]:
        return iter(self._by_name.values())

    def replace(self, profiles: Iterable[Profile]) -> None:
        self._by_name = {name_key(profile.name): profile for profile in profiles}
        self.portrait_of.cache_clear()

    def named(self, name: str) -> Profile | None:
        return self._by_name.get(name_key(name))

    def form_of(self, who: Seat, seat: int) -> str:
        """The form of the titles of whoever has a seat."""
        return self.portrait_of(who, seat).form

    def draw_portrait(
        self, canvas: Canvas, who: Seat, seat: int, at: Point, size: float, mood: Mood = Mood.CALM
    ) -> None:
        draw_face(canvas, self.portrait_of(who, seat), at, size, mood)

    def _find_portrait(self, who: Seat, seat: int) -> Portrait:
        """Somebody with no profile yet is shown with the portrait that they would get."""
        name = profile_name(who, seat)
        stands_in = who.name not in BOT_NAMES and self.named(name)  # for a person, in practice
        if who.role and not who.is_human and not stands_in:
            return bot_portrait(portrait_number(who.name or name))
        if profile := self.named(name):
            return profile.portrait
        return free_portrait({profile.portrait for profile in self}, seat)


def draw_face(
    canvas: Canvas, portrait: Portrait, at: Point, size: float, mood: Mood = Mood.CALM
) -> None:
    canvas.picture(avatar(portrait, canvas.px(size), mood), at)
