"""The code that the manual shows."""

from pathlib import Path


def mode_examples():
    """The blocks under "Add a mode"."""
    page = (Path(__file__).parents[2] / "docs/dev/architecture.md").read_text(encoding="utf-8")
    section = page.split("### Add a mode")[1].split("\n## ")[0]
    return [block.split("```")[0] for block in section.split("```python")[1:]]
