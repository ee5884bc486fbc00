"""The ledger of one open session, with no screen."""

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.seating import Seating
from sftui.chronicle.waiting import waiting
from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs

PACKS = Packs()


def ledger_of(session):
    return Ledger(Chronicle.find(), PACKS, session)


def bring_in(session, *entrants):
    Seating(ledger_of(session)).bring_in(*entrants)


def write_back(session, first=()):
    """Returns what is left waiting for a sheet."""
    ledger = ledger_of(session)
    ledger.write_back(first)
    return [str(each.words) for each in waiting(ledger) if each.owner]


def catch_up(session):
    ledger = ledger_of(session)
    return [str(each.words) for each in waiting(ledger, ledger.deliver()) if each.owner]
