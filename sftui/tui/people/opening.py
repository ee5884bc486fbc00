"""Opening the people's screen, at the roster or at one person's page."""

from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.kit.controller import Controller
from sftui.tui.people.controller import People
from sftui.tui.people.page import PersonPage
from sftui.tui.people.roster import RosterList


def open_people(origin: Controller, name: str) -> People:
    if isinstance(origin, People):
        people = origin
    else:
        assert isinstance(origin, Keeper)
        people = People(origin, origin.roster, origin.ledger)
    people.open(PersonPage(people, people.named(name)) if name else RosterList(people))
    return people
