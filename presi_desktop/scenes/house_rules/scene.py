"""The editor of house rules."""

from ..stack import Scene


class HouseRules(Scene):
    pass
