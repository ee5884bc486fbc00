"""A controller that has a chronicle open: the table, home, or the people's screen."""

from typing import Protocol, runtime_checkable

from sftui.chronicle.ledger import Ledger
from sftui.store.roster import Roster


@runtime_checkable
class Keeper(Protocol):
    roster: Roster
    ledger: Ledger
