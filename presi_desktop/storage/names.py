"""What a seat with no name is called."""

from functools import lru_cache

from ..i18n import N_, _, in_every_language

_UNNAMED = N_("Player {number}")


def default_name(number: int) -> str:
    return _(_UNNAMED).format(number=number)


def default_names(number: int) -> list[str]:
    """What an unnamed seat is called in each language."""
    return [name.format(number=number) for name in in_every_language(_UNNAMED)]


@lru_cache(maxsize=256)
def default_number(name: str) -> int | None:
    """The seat's number, if `name` is what an unnamed seat is called in some language."""
    number = "".join(filter(str.isdecimal, name))[:2]
    if not number:
        return None
    # The language in force comes first, so that a launch need not read the other catalogues.
    is_default = name == default_name(int(number)) or name in default_names(int(number))
    return int(number) if is_default else None
