"""What the key of a roll or a link does. Each activity is loaded when it is first wanted."""

from functools import partial
from pathlib import Path

from sftui.chronicle.links import Target
from sftui.store.adventures.outline import WrittenRoll
from sftui.store.adventures.reading import load_adventure
from sftui.store.chronicle import Chronicle
from sftui.store.sheets import load_sheet
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import Item, Menu, Page
from sftui.tui.scene import cast
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line


def roll(table: Table, written: WrittenRoll) -> None:
    from sftui.tui.story.rolls import roll_as_written

    roll_as_written(table, written.traits, written.difficulty)


def follow(table: Table, target: Target) -> None:
    from sftui.tui.chronicle import adventures, encounters, notes, tournaments

    match target.kind, target.path:
        case "person", _:
            _meet(table, target)
        case "scene", Path() as path:
            adventures.open_adventure(table, path, target.name)
        case "encounter", Path() as path:
            encounters.offer_encounter(table, path)
        case "tournament", Path() as path:
            tournaments.go_to_bracket(table, path)
        case "note", Path() as path:
            notes.show_note(table, Chronicle(path.parent), target.name)
        case "page", Path() as path:
            _read(table, path)
        case _:
            _offer_to_make(table, target)


def _meet(table: Table, target: Target) -> None:
    from sftui.tui.people import walk_ons

    roster, state = table.roster, table.fight.state
    sheet = (
        load_sheet(target.path, roster.packs) if target.path else roster.find(target.name)
    ).sheet
    if present := state.story.person(sheet.name):
        cast.offer(table, present)
    elif any(fighter.sheet.name == sheet.name for fighter in state.party()):
        table.go_to(OpenPeople(sheet.name))
    else:
        walk_ons.bring_in(table, sheet)


def _read(table: Table, path: Path) -> None:
    note = load_adventure(path, table.ruleset, table.roster)
    lines: list[Line] = []
    for page in note.pages:
        lines += [[(page.heading, "title")]] if page.line else []
        for block in page.blocks:
            text = f"{block.bullet} {block.text}".strip()
            role = "heading" if block.kind == "heading" else ""
            lines += [*([(line, role)] for line in text.split("\n")), []]
    table.ask(Page(table, keyword("NOTE"), note.title, lines[:-1], "notes"))


def _offer_to_make(table: Table, target: Target) -> None:
    from sftui.tui.chronicle import notes, tournaments, workshop
    from sftui.tui.people import walk_ons

    name = target.name
    if target.path:  # a file that cannot be read, or one that lacks the scene
        table.say(target.why_unknown, "danger")
        return
    items = [
        Item(msg("Make a person"), partial(walk_ons.make_stranger, table, name, is_kept=True), "p"),
        Item(
            msg("Make a note"),
            lambda: notes.new_note(table, table.chronicle, name),
            "n",
            msg("on a place, a faction or a thing"),
        ),
        Item(msg("Make an encounter"), partial(workshop.build_encounter, table, name), "e"),
        Item(msg("Make a tournament"), partial(tournaments.create, table, name), "t"),
    ]
    table.ask(Menu(table, keyword("LINK"), target.why_unknown, items))
