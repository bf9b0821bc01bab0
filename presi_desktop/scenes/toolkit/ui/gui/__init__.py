"""The controls that are pygame-gui elements: text fields, drop-downs, scroll bars and tooltips.

Importing pygame-gui is slow, so nothing that the menu's first frame needs may import this package.
"""

from .drop_down import DropDown
from .scroll_bar import ScrollBar
from .text_field import TextField
from .theme import theme_for
from .tooltip import Tooltip

__all__ = ["DropDown", "ScrollBar", "TextField", "Tooltip", "theme_for"]
