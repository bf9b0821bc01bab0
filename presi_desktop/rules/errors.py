"""Errors that a player reads, kept as templates so that the screen can translate them."""

from collections.abc import Iterable
from difflib import get_close_matches

_CARD_NAMES = {"jack": "j", "queen": "q", "king": "k", "ace": "a", "1": "a", "two": "2"}


def N_(message: str) -> str:  # The name is gettext's convention.
    """The same marker as in `i18n`, which the rules can't import because it reads files."""
    return message


class Problem(ValueError):
    """Bad input. ``str()`` gives the English sentence; details may be problems themselves."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return self.template.format(**self.details)


def quote(value: object) -> str:
    """Show what somebody typed on one short line, whatever it holds."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def suggesting(problem: Problem, typed: object, allowed: Iterable[str]) -> Problem:
    """Add the nearest allowed word to `problem`, if one is near."""
    near = get_close_matches(str(typed)[:40].lower(), list(allowed), n=1)
    if not near:
        return problem
    return Problem(N_("{problem} Did you mean {near}?"), problem=problem, near=near[0])


def with_nearest(problem: Problem, typed: str, allowed: Iterable[str]) -> Problem:
    """As `suggesting`, for short words: the nearest is named even if it has little in common."""
    words = {word.lower(): str(word) for word in allowed}
    typed = typed[:40].lower()
    singular = typed.removesuffix("s").removesuffix("'")
    near = [word for word in (singular, _CARD_NAMES.get(singular)) if word in words]
    near = near or [*get_close_matches(typed, list(words), n=1, cutoff=0.01)]
    if not near:
        return problem
    return Problem(N_("{problem} Did you mean {near}?"), problem=problem, near=words[str(near[0])])
