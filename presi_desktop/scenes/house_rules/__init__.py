"""House rules: finding a rule set in the gallery or by questions, and editing it."""

from .gallery import Gallery
from .scene import HouseRules

__all__ = ["Gallery", "HouseRules"]
