"""The people in a scene: what can be done with one, and what the storyteller is told of them."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial

from sftui.exchange.text.sheet_text import line_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.events import PersonLeft
from sftui.rules.model.sheet import Sheet
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.scene import showing
from sftui.tui.scene.things import Paragraph, Thing
from sftui.tui.table.table import Table
from sftui.words.message import joined, keyword, msg, named
from sftui.words.styled import Line, styled


def as_a_thing(name: str) -> Hashable:
    """Someone who is both linked and present has one key."""
    return "person", key(name)


def offer(table: Table, sheet: Sheet) -> None:
    from sftui.chronicle.people import file_of
    from sftui.tui.people import walk_ons

    name = sheet.name
    items = [
        Item(
            msg("Show the players this name"),
            partial(showing.put_on_show, table, "person", name),
            "s",
        ),
        Item(
            msg("Their page"),
            partial(table.go_to, OpenPeople(name)),
            "p",
            msg("sheet, notes and history"),
        ),
        Item(msg("They leave the scene"), partial(table.override, [PersonLeft(name)]), "x"),
    ]
    if not (sheet.id or file_of(table.roster.own(), sheet)):
        items[1] = Item(msg("Keep them in the chronicle"), partial(walk_ons.keep, table, name), "*")
    table.ask(Menu(table, keyword("PERSON"), name, items))


class Cards:
    def __init__(self, table: Table) -> None:
        self.table = table

    def paragraphs(self, cast: list[tuple[Sheet, Thing]]) -> Iterator[Paragraph]:
        """The latest to come in first, and in full."""
        for place, (sheet, thing) in enumerate(reversed(cast)):
            is_known = showing.is_on_show(self.table, "person", sheet.name)
            name: Line = [(sheet.name, "name"), (" ✓" if is_known else "", "good")]
            yield Paragraph([name], [thing], [thing.span, (" ", "")], [("    ", "")], place > 1)
            if place == 0:
                yield Paragraph(list(self._about(sheet)), is_tight=True)

    def _about(self, sheet: Sheet) -> Iterator[Line]:
        from sftui.store.notes import (
            load_notes,
            pieces_of,
        )  # a scene with nobody in it starts sooner

        if sheet.line:
            yield styled(line_words(sheet))
        elif sheet.style:
            yield styled(named(sheet.style))
        if stand := [sheet.details[x] for x in ("faction", "attitude") if sheet.details.get(x)]:
            yield styled(joined(" · ", stand), "card")
        if self.table.roster.home is None:
            return
        if seen := self._seen(sheet):
            yield seen
        texts, names = [sheet.details.get("notes", "")], (sheet.name, *sheet.also)
        with suppress(InputError):  # the notes' own screen says why
            notes = load_notes(self.table.chronicle.notes)
            texts += [note.text for note in notes if match(note.about, names)]
        for text in filter(None, texts):
            yield [(piece, "muted") for piece, _ in pieces_of(" ".join(text.split()))]

    def _seen(self, sheet: Sheet) -> Line:
        from sftui.tui.kit.recall import last_seen  # a scene with nobody in it starts sooner

        seen = last_seen(self.table, self.table.ledger, sheet)
        return styled(seen, "heading") if seen else []
