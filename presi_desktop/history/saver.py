"""Keeping one match saved, for as long as no other window takes it over."""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from ..rules import Match
from . import matches, writing
from .database import BRIEFLY, Database
from .writing import Heading, Position


@dataclass(frozen=True, slots=True)
class Saved:
    """What a database holds of a match. Any other revision there is another window's work."""

    generation: int
    id: int
    revision: int
    position: Position


class Saver:
    def __init__(
        self,
        database: Database,
        behind: list["Saver"],
        heading: Heading,
        position: Position,
        saved: Saved | None = None,
    ) -> None:
        """A saver stays in `behind` while it has something that it could not yet write."""
        self.taken_over = False
        self._database = database
        self._behind = behind
        self._heading = heading
        self._position = position
        self._saved = saved

    @property
    def id(self) -> int | None:
        """None until the match is stored."""
        saved = self._still_saved()
        return saved.id if saved else None

    def save(self, match: Match, tally: Sequence[int] = (), assisted: bool = False) -> None:
        """Commit what is new. What can't be written now goes with a later save."""
        assisted = assisted or self._position.assisted
        self._position = Position(match.record(), match.standing, tuple(tally), assisted)
        self.flush()

    def check(self) -> bool:
        """Whether this window may still move."""
        if not self.taken_over:
            self.taken_over = bool(self._database.read(self._is_lost))
            self.flush()
        return not self.taken_over

    def flush(self, wait: float = BRIEFLY) -> bool:
        """Returns whether nothing is left to write."""
        if self._owes() and (saved := self._database.write(self._write, wait)):
            self._saved = saved
        owes = self._owes()
        if owes and self not in self._behind:
            self._behind.append(self)
        elif not owes and self in self._behind:
            self._behind.remove(self)
        return not owes

    def _still_saved(self) -> Saved | None:
        saved = self._saved
        return saved if saved and saved.generation == self._database.generation else None

    def _owes(self) -> bool:
        saved = self._still_saved()
        return not self.taken_over and (saved is None or saved.position != self._position)

    def _is_lost(self, db: Connection) -> bool:
        saved = self._still_saved()
        return saved is not None and matches.revision(db, saved.id) != saved.revision

    def _write(self, db: Connection) -> Saved | None:
        if self._is_lost(db):
            self.taken_over = True
            return None
        if saved := self._still_saved():
            match_id = saved.id
            writing.update(db, match_id, saved.position, self._position)
        else:
            match_id = writing.insert(db, self._heading, self._position)
        revision = matches.revision(db, match_id)
        return Saved(self._database.generation, match_id, revision, self._position)
