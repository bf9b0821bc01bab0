"""Module paths and names from earlier releases, which go on working after a move or a rename."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# The old path, and the new one.
MOVED = {
    "bots.advice": "bots.coach.advice",
    "bots.review": "bots.coach.review",
    "bots.features": "bots.network.features",
    "bots.inputs": "bots.network.inputs",
    "bots.policy": "bots.network.policy",
    "bots.endings": "bots.search.proofs",
    "bots.evidence": "bots.search.evidence",
    "bots.playout": "bots.search.playout",
    "bots.sampling": "bots.search.sampling",
    "bots.baselines": "bots.strategies.baselines",
    "bots.decreeing": "bots.strategies.decrees",
    "bots.dice": "bots.strategies.rng",
    "bots.easy": "bots.strategies.easy",
    "bots.expert": "bots.strategies.expert",
    "bots.normal": "bots.strategies.normal",
    "bots.odds": "bots.strategies.odds",
    "bots.plan": "bots.strategies.plan",
    "session.cast": "session.new_matches",
    "session.sofa": "session.hot_seat",
    "wording.system_language": "system_language",
}
# A module or class, its old name for something, and the new one.
RENAMED = (
    ("session", "Sofa", "HotSeat"),
    ("RuleSets", "welcome", "resolve_import"),
)
_PREFIX = f"{__package__}."


def add_old_names(owner: type | ModuleType) -> None:
    """Each owner in `RENAMED` calls this once it is defined."""
    for name, old, new in RENAMED:
        if name == owner.__name__.removeprefix(_PREFIX):
            setattr(owner, old, getattr(owner, new))


class MovedModules:
    """An import hook that answers an old path with the module at the new one."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.startswith(_PREFIX) and name.removeprefix(_PREFIX) in MOVED:
            return ModuleSpec(name, self)  # type: ignore[arg-type]  # importlib.abc is slow to load
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes an empty module, which `exec_module` replaces."""

    def exec_module(self, module: ModuleType) -> None:
        moved_to = MOVED[module.__name__.removeprefix(_PREFIX)]
        sys.modules[module.__name__] = import_module(_PREFIX + moved_to)
