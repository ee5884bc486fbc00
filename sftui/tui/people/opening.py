"""Opening the people's screen, at the roster or at one person's page."""

from sftui.chronicle.people import file_named
from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.kit.controller import Controller
from sftui.tui.people.controller import People, Someone
from sftui.tui.people.page import PersonPage
from sftui.tui.people.roster import RosterList


def open_people(origin: Controller, name: str, character: str = "") -> People:
    if isinstance(origin, People):
        people = origin
    else:
        assert isinstance(origin, Keeper)
        people = People(origin, origin.roster, origin.ledger)
    holders = (each for each in people.files if character and each.sheet.id == character)
    if file := file_named(holders, name):
        people.open(PersonPage(people, Someone(file.sheet, file.path)))
    else:
        people.open(PersonPage(people, people.named(name)) if name else RosterList(people))
    return people
