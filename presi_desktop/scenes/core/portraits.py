"""Whose portrait is whose. Like the language, that holds on every screen."""

from collections.abc import Iterable
from functools import lru_cache

from presi_desktop.bots.roster import BOT_NAMES, portrait_number
from presi_desktop.history import Profile
from presi_desktop.history.profiles import free_portrait, name_key, profile_name
from presi_desktop.portraits import Mood, Portrait
from presi_desktop.rules import Seat
from presi_desktop.wording.players import set_forms

from ..art.avatars import avatar, bot_portrait
from ..ui.canvas import Canvas, Point

_profiles: dict[str, Profile] = {}


def set_profiles(profiles: Iterable[Profile]) -> None:
    portrait_of.cache_clear()
    set_forms(lambda who, seat: portrait_of(who, seat).form)
    _profiles.clear()
    _profiles.update((name_key(profile.name), profile) for profile in profiles)


def profile_named(name: str) -> Profile | None:
    return _profiles.get(name_key(name))


def known_profiles() -> list[Profile]:
    return list(_profiles.values())


@lru_cache(maxsize=64)
def portrait_of(who: Seat, seat: int) -> Portrait:
    """Somebody with no profile yet is shown with the portrait that they would get."""
    name = profile_name(who, seat)
    stands_in = who.name not in BOT_NAMES and profile_named(name)  # for a person, in practice
    if who.role and not who.is_human and not stands_in:
        return bot_portrait(portrait_number(who.name or name))
    if profile := profile_named(name):
        return profile.portrait
    return free_portrait({profile.portrait for profile in _profiles.values()}, seat)


def draw_face(
    canvas: Canvas, portrait: Portrait, at: Point, size: float, mood: Mood = Mood.CALM
) -> None:
    canvas.picture(avatar(portrait, canvas.px(size), mood), at)


def draw_portrait(
    canvas: Canvas, who: Seat, seat: int, at: Point, size: float, mood: Mood = Mood.CALM
) -> None:
    draw_face(canvas, portrait_of(who, seat), at, size, mood)
