"""Windows programs on Linux, for the Windows bundle and for tests. Standard library only.

with virtual_display((1920, 1080)) as display, new_wine(display, dpi=144) as wine:
    done = wine.run(windows_python(), "-m", "presi_desktop", "--version")
"""

from .display import virtual_display
from .prefix import Wine, new_wine, windows_path
from .python import windows_python
from .tools import WineError

__all__ = ["Wine", "WineError", "new_wine", "virtual_display", "windows_path", "windows_python"]
