"""What else the roster does: with the person under the cursor, and with the chronicle's files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.chronicle import bin
from sftui.chronicle.identity import label_of, namesake_warnings
from sftui.rules.basics.errors import InputError
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.kit.jobs import job_items
from sftui.tui.people.career import Career
from sftui.tui.people.changes import WORD, Changes
from sftui.tui.people.controller import People, Someone
from sftui.tui.people.rivals import rival_items
from sftui.words.message import msg

MORE = ">"


def offer_more(people: People, someone: Someone | None, turn_to: Callable[[str], None]) -> None:
    items = []
    if someone:
        changes, name = Career(people, someone, turn_to), someone.sheet.name
        retire = msg("Bring back") if someone.sheet.retired else msg("Retire")
        items = [
            Item(msg("Copy"), changes.copy, "c", name),
            *rival_items(changes),
            Item(retire, changes.retire, "x", name),
            Item(msg("Delete, to the bin"), partial(delete, people, someone), "d", name),
            Item(msg("Teachers"), changes.teachers, "T", name),
            Item(msg("Cash"), changes.cash, "$", name),
            Item(msg("Milestones"), changes.milestones, "m", name),
        ]
    items.append(Item(msg("Put back from the bin"), partial(_offer_the_bin, people), "b"))
    people.ask(Menu(people, WORD, msg("Do what?"), [*items, *job_items(people)]))


def delete(people: People, someone: Someone) -> None:
    """Someone whom the chronicle still needs is retired instead."""
    people.need_for_keeps()
    chronicle, name = people.ledger.chronicle, someone.sheet.name
    file = next((file for file in people.files if file.path == someone.path), None)
    if file is None:
        raise InputError(msg("{name} has no file in the chronicle to delete.", name=name))
    if not (bin.is_needed(chronicle, file) or _has_played(people, someone)):
        moved = bin.throw_away(chronicle, file.path)
        people.read()
        people.close_the_page()
        told = msg(
            "{name} is in the bin, as {path}. > b puts them back.", name=name, path=str(moved)
        )
        people.say(told, "good")
        return
    if not file.sheet.retired:
        Changes(people, someone, lambda _: None).retire()
    told = msg(
        "{name} is retired and not deleted: a session or a fight needs the sheet.", name=name
    )
    people.say(told, "good")


def _has_played(people: People, someone: Someone) -> bool:
    owners = (owner for each in people.ledger.sessions() for owner in each.claims.owners.values())
    sheet = someone.sheet
    is_owner = any(o.id == sheet.id or (o.had_no_id and o.name == sheet.name) for o in owners)
    return is_owner or people.in_the_scene(someone) is not None


def _offer_the_bin(people: People) -> None:
    def put_back(path: Path) -> None:
        moved = bin.put_back(chronicle, path)
        people.read()
        people.say(msg("Saved as {path}.", path=str(moved)), "good")
        for warning in namesake_warnings(moved):
            people.say_too(warning)

    people.need_for_keeps()
    chronicle = people.ledger.chronicle
    items = [
        Item(label_of(path, "sheet").name or path.stem, partial(put_back, path), detail=path.name)
        for path in bin.binned(chronicle)
    ]
    if not items:
        raise InputError(msg("The bin is empty."))
    people.ask(Finder(people, WORD, msg("Put whom back?"), items))
