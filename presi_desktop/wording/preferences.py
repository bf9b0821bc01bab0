"""The table settings in players' language."""

from . import N_, _

_CHOICES = {
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}


def choice_label(choice: str) -> str:
    return _(_CHOICES[choice])
