"""House rules: the editor of rule sets."""

from .scene import HouseRules

__all__ = ["HouseRules"]
