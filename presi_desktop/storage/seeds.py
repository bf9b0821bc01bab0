"""New deal numbers."""

import secrets
from datetime import date
from hashlib import sha256

# Short enough to tell a friend. At a shared screen, too many to find by trying each.
_NUMBERS, _SHARED_NUMBERS = 10**6, 10**12


def fresh_seed(shared: bool = False) -> int:
    return secrets.randbelow(_SHARED_NUMBERS if shared else _NUMBERS)


def daily_seed(day: date) -> int:
    return int.from_bytes(sha256(f"daily/{day.isoformat()}".encode()).digest()[:6])
