"""Whose points are whose, once seats have changed hands.

Everybody who sits down gets a number: the first players that of their seat, and each newcomer the
next. Points lie in accounts, which list their holders in order with the points that each added.
Whoever leaves the table takes their account along. Whoever takes over a seat takes its account on.
Somebody who comes back takes out the points that they left with.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Share(NamedTuple):
    person: int
    points: int


Account = tuple[Share, ...]  # The last share is its holder's.


@dataclass(frozen=True, slots=True)
class Ledger:
    people: int  # how many have sat down
    handed_on: tuple[Account, ...]  # by seat: the shares of those who had it before
    away: tuple[Account, ...] = ()  # of those who have left
    # In a record of format 2, a seat's wins went with it: each heir, and how many they were given.
    inherited_wins: tuple[tuple[int, int], ...] = ()


def total(account: Account) -> int:
    return sum(share.points for share in account)


def take_out(accounts: list[Account], person: int) -> Account:
    """Remove from `accounts` all that `person` had when they left. A newcomer had nothing."""
    for index, account in enumerate(accounts):
        for count, share in enumerate(account, 1):
            if share.person == person:
                accounts[index] = account[count:]
                return account[:count]
    return (Share(person, 0),)
