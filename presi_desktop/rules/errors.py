"""Errors that a player reads, kept as templates so that the screen can translate them."""

from collections.abc import Iterable
from difflib import get_close_matches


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
