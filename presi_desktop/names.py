"""What a seat with no name is called."""

from .i18n import N_, _, in_every_language

_UNNAMED = N_("Player {number}")


def default_name(number: int) -> str:
    return _(_UNNAMED).format(number=number)


def default_names(number: int) -> list[str]:
    """What an unnamed seat is called in each language."""
    return [name.format(number=number) for name in in_every_language(_UNNAMED)]
