"""Opening the people's screen, at the roster or at one person's page."""

from functools import partial

from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Page
from sftui.tui.people.controller import People
from sftui.tui.people.page import PersonPage
from sftui.tui.people.roster import RosterList
from sftui.words.language import show
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled


def open_people(origin: Controller, name: str) -> People:
    if isinstance(origin, People):
        people = origin
    else:
        assert isinstance(origin, Keeper)
        people = People(origin, origin.roster, origin.ledger)
        people.commands["help"] = partial(_help, people)
    people.open(PersonPage(people, people.named(name)) if name else RosterList(people))
    return people


def _help(people: People) -> None:
    keys = people.keymap
    in_the_roster: list[Hint] = [
        ("a-z", msg("Find a name, a faction, a style or any word of a line")),
        ("⏎", msg("Open the page")),
        ("tab ← →", msg("Players, allies, opponents, extras, the retired, or places")),
        ("+", msg("Make someone, generate a fighter, or note a place or a faction")),
    ]
    on_a_page: list[Hint] = [
        (f"{keys['add']} -", msg("Into the scene, or out of it")),
        (keys["keep"], msg("Keep a walk-on in the chronicle")),
        (keys["note"], msg("Add a note, which is private. [[A name]] in it is a link.")),
        ("⏎", msg("Edit the note under the cursor, make it public, or delete it")),
        ("1-9 0", msg("Follow that link, or list them all")),
        ("d", msg("Their line, part, faction, attitude and dice")),
        ("e g", msg("Edit the sheet, or generate stats for someone who has none")),
        ("r c", msg("Rename, or copy")),
        ("x", msg("Retire, or bring back")),
        ("p", msg("A character's prelude")),
        ("tab ↑↓", msg("Another pane, and scroll it")),
        ("← →", msg("The page before, or the next")),
    ]
    lines: list[Line] = []
    for title, hints in ((msg("In the roster"), in_the_roster), (msg("On a page"), on_a_page)):
        lines += [styled(title, "heading")]
        lines += [[(f"{show(key):>8}", "key"), (f"  {show(does)}", "")] for key, does in hints]
    people.ask(Page(people, keyword("HELP"), msg("Keys"), lines, "help"))
