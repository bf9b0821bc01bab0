"""How a player likes the table to look and behave. None of it changes a rule."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preferences:
    speed: str = "normal"
    volume: int = 70
    auto_pass: bool = False
    sort: str = "low_first"
    felt: str = "green"
    card_back: str = "crimson"
    four_colour: bool = False
    loser_title: str = "scumbag"
    party: str = "off"  # or "sips", or "forfeits"
