"""The felts, card backs and portrait parts that stars open."""

from typing import NamedTuple

from ..storage.history import History

STAR = "star"  # the kind of mark


class Reward(NamedTuple):
    stars: int
    field: str  # of `Preferences` or of `Portrait`
    value: str


REWARDS = (
    Reward(2, "hat", "chef"),
    Reward(4, "felt", "beach"),
    Reward(7, "card_back", "sunset"),
    Reward(10, "eyewear", "stars"),
    Reward(13, "felt", "train"),
    Reward(16, "hat", "top hat"),
    Reward(19, "card_back", "frost"),
    Reward(22, "clothes", "sash"),
    Reward(25, "felt", "palace"),
    Reward(28, "card_back", "royal"),
    Reward(32, "hat", "crown"),
)


def locked(history: History, profile_id: int | None) -> dict[tuple[str, str], int]:
    """The stars that each reward needs, by its field and value, if the profile lacks them."""
    stars = len(history.progress.marks(profile_id, STAR))
    return {(each.field, each.value): each.stars for each in REWARDS if each.stars > stars}
