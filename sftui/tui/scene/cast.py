"""The people in a scene: what can be done with one, and what the storyteller is told of them."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.events import PersonLeft
from sftui.rules.model.sheet import Sheet
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.scene import showing
from sftui.tui.scene.things import Paragraph, Thing
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.tui.kit.recall import Recall


def as_a_thing(name: str) -> Hashable:
    """Someone who is both linked and present has one key."""
    return "person", key(name)


def offer(table: Table, sheet: Sheet) -> None:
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
    if not sheet.id:
        items[1] = Item(msg("Keep them in the chronicle"), partial(walk_ons.keep, table, name), "*")
    table.ask(Menu(table, keyword("PERSON"), name, items))


class Cards:
    """It keeps what it has asked of the earlier sessions, which do not change while it is up."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._last_seen: dict[tuple[str, str], Words] = {}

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
            yield [(sheet.line, "")]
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
        from sftui.exchange.text.history import last_seen

        who = sheet.id, sheet.name
        if who not in self._last_seen:
            if (memory := self._recall.memory) is None:
                return self._recall.progress
            self._last_seen[who] = last_seen(memory.history_of(sheet), memory.tonight)
        return [(seen, "heading")] if (seen := show(self._last_seen[who])) else []

    @cached_property
    def _recall(self) -> "Recall":
        from sftui.tui.kit.recall import Recall  # a scene with nobody in it starts sooner

        return Recall(self.table, self.table.ledger)
