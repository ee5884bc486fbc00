"""Changing one person. It goes into their file at once, or for a walk-on into the session."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.people import add_person, change_person, need_free_name, rename_person
from sftui.exchange.text.sheet_text import detail_label, detail_words, line_words
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, need_within
from sftui.rules.basics.names import plain
from sftui.rules.model.events import Event, PersonEntered, PersonLeft
from sftui.rules.model.sheet import PARTS, Sheet
from sftui.store.sheets import load_sheet
from sftui.tui.chronicle.preludes import write_prelude
from sftui.tui.creation import characters
from sftui.tui.fight.renaming import follow_the_sheet
from sftui.tui.kit.dialogs import Finder, Item, Menu, NumberField, TextField
from sftui.tui.kit.digits import TEENS
from sftui.tui.kit.generating import ask_generated
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.people import walk_ons
from sftui.tui.people.controller import People, Someone
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, named

WORD = keyword("PERSON")
_ATTITUDES = (msg("friendly"), msg("helpful"), msg("indifferent"), msg("wary"), msg("hostile"))


class Changes:
    def __init__(self, people: People, someone: Someone, turn_to: Callable[[str], None]) -> None:
        """`turn_to` shows the page of a name that has just been given."""
        self.people, self.someone, self.turn_to = people, someone, turn_to
        self.sheet, self.roster = someone.sheet, people.roster

    def describe(self) -> None:
        sheet, details = self.sheet, self.sheet.details
        self._need_changeable()
        items = [
            Item(msg("Their line"), self._ask_line, "l", line_words(sheet)),
            Item(detail_label("part"), self._ask_part, "p", detail_words("part", sheet.part)),
            *(
                Item(
                    detail_label(each), partial(self._ask, each), key, plain(details.get(each, ""))
                )
                for each, key in (("faction", "f"), ("attitude", "a"))
            ),
        ]
        if not sheet.has_stats:
            items.append(Item(msg("Dice"), self._ask_dice, "d", str(sheet.dice or "")))
        self.people.ask(Menu(self.people, WORD, msg("Change what?"), items))

    def _ask_line(self) -> None:
        question = msg("A line about {name}:", name=self.sheet.name)
        field = TextField(self.people, WORD, question, partial(self._set, "concept"))
        field.paste(show(line_words(self.sheet)))
        self.people.ask(field)

    def _ask_part(self) -> None:
        items = [
            Item(named(part), partial(self._set, "part", part), str(number))
            for number, part in enumerate(PARTS, 1)
        ]
        self.people.ask(Menu(self.people, WORD, msg("What are they to the story?"), items))

    def _ask(self, detail: str) -> None:
        """One that others have already, or any that is typed."""
        known = [plain(each.sheet.details.get(detail, "")) for each in self.people.everyone()]
        known += map(show, _ATTITUDES) if detail == "attitude" else []
        items = [
            Item(each, partial(self._set, detail, each)) for each in dict.fromkeys(known) if each
        ]
        items.append(Item(msg("None"), partial(self._set, detail, "")))

        def typed(text: str) -> list[Item]:
            is_new = text and text not in known
            return [Item(text, lambda: self._set(detail, whole_name(text)))] if is_new else []

        question = msg("{label}:", label=detail_label(detail))
        self.people.ask(Finder(self.people, WORD, question, items, typed))

    def _ask_dice(self) -> None:
        def done(dice: int) -> None:
            need_within(dice, 0, limits.DICE)
            self._change(lambda sheet: structs.replace(sheet, dice=dice))

        question = msg("How many dice do they roll, at what they are good at?")
        self.people.ask(NumberField(self.people, WORD, question, done, usual=TEENS))

    def _set(self, detail: str, text: str) -> None:
        self._change(lambda sheet: sheet.described(**{detail: text}))

    def rename(self) -> None:
        def done(typed: str) -> None:
            name, path = whole_name(typed), self.someone.path
            self._need_free(name, but_for=self.someone)
            if name != self.sheet.name:
                present = self.people.in_the_scene(self.someone)
                if path:
                    renamed = rename_person(self.people.ledger, self.roster, path, name).sheet
                self._catch_up(present, renamed if path else self.sheet.renamed(name))
                home = self.people.trail[-1].home
                for table in (self.people.table, *(home.tables_left if home else ())):
                    if path and isinstance(table, Table):
                        follow_the_sheet(table, renamed, self.sheet.name)
                self.turn_to(name)
                told = msg("{old} is now {new}.", old=self.sheet.name, new=name)
                self.people.say(told, "good")

        self._need_changeable()
        self._ask_name(msg("Their new name:"), done)

    def copy(self) -> None:
        def done(typed: str) -> None:
            self._need_free(name := whole_name(typed))
            file = add_person(self.roster, self.sheet.copied(name))
            self.people.read()
            self.turn_to(name)
            self.people.say(msg("Saved as {path}.", path=file.path.name), "good")

        self.people.need_for_keeps()
        self._ask_name(msg("The copy's name:"), done, f"{self.sheet.name} 2")

    def _ask_name(self, question: Words, done: Callable[[str], None], name: str = "") -> None:
        name = name or self.sheet.name
        field = TextField(self.people, WORD, question, done, name, limit=limits.NAME)
        self.people.ask(field)

    def _need_free(self, name: str, but_for: Someone | None = None) -> None:
        others = [each.sheet for each in self.people.everyone() if each != but_for]
        need_free_name(name, others)

    def retire(self) -> None:
        self.change_file(lambda sheet: structs.replace(sheet, retired=not self.sheet.retired))
        if self.sheet.retired:
            self.people.say(msg("{name} is back.", name=self.sheet.name), "good")
        else:
            told = msg("{name} is retired, and is offered for nothing.", name=self.sheet.name)
            self.people.say(told, "good")

    def generate(self) -> None:
        if self.sheet.has_stats:
            raise InputError(msg("{name} has stats already. e changes them.", name=self.sheet.name))

        def done(stats: Sheet) -> None:
            self._change(lambda sheet: sheet.with_stats(stats))
            self._take_up()

        self._need_changeable()
        ask_generated(self.people, self.roster, self.people.ruleset, done, self.sheet.name)

    def edit(self) -> None:
        def left(_: Path) -> None:
            present = self.people.in_the_scene(self.someone)
            self._catch_up(present, load_sheet(path, self.roster.packs).sheet)
            self._take_up()

        def made_ready(sheet: Sheet) -> Sheet:
            """Stats are for the table's game, and must not make an extra a player's character."""
            if sheet.ruleset != self.people.ruleset:
                sheet = structs.replace(sheet, ruleset=self.people.ruleset, traits={}, pools={})
            return sheet.described(part=sheet.part)

        path = self._need_a_file()
        if self.sheet.needs_stats:
            change_person(self.roster, path, made_ready)
            self.people.read()
        characters.edit_file(self.people, self.roster, path, left)

    def prelude(self) -> None:
        write_prelude(self.people, self.roster, self._need_a_file(), self.people.read)

    def keep(self) -> None:
        people, sheet = self.people, self.sheet
        if self.someone.path:
            raise InputError(msg("{name} is no walk-on, and needs no keeping.", name=sheet.name))
        people.need_for_keeps()
        if sheet in people.walk_ons:
            people.at_the_table(partial(walk_ons.keep, name=sheet.name))
        else:
            file = add_person(self.roster, sheet)
            people.read()
            people.say(walk_ons.kept_words(file), "good")

    def bring_in(self) -> None:
        """And back to the table, where they now are."""
        self.people.at_the_table(partial(walk_ons.bring_in, sheet=self.sheet))
        self.people.leave()

    def send_off(self) -> None:
        if not (present := self.people.in_the_scene(self.someone)):
            raise InputError(msg("{name} is not in the scene.", name=self.sheet.name))
        self.people.at_the_table(lambda table: table.override([PersonLeft(present.name)]))

    def change_file(self, change: Callable[[Sheet], Sheet]) -> None:
        self._need_a_file()
        self._change(change)

    def _change(self, change: Callable[[Sheet], Sheet]) -> None:
        present = self.people.in_the_scene(self.someone)
        if path := self.someone.path:
            self._catch_up(present, change_person(self.roster, path, change).sheet)
        else:
            self._catch_up(present, change(self.sheet))

    def _catch_up(self, present: Sheet | None, sheet: Sheet) -> None:
        """The scene's copy of them follows."""
        if present is None or present == sheet:
            self.people.read()
            return
        events: list[Event] = [] if present.name == sheet.name else [PersonLeft(present.name)]
        self.people.at_the_table(lambda table: table.override([*events, PersonEntered(sheet)]))

    def _take_up(self) -> None:
        """So does the table's, if they are one of its fighters."""
        if (table := self.people.table) and (path := self.someone.path):
            table.change(lambda: table.seating.take_up_sheet(path))

    def _need_changeable(self) -> None:
        if self.someone.path or not self.people.in_the_scene(self.someone):
            self._need_a_file()

    def _need_a_file(self) -> Path:
        self.people.need_for_keeps()
        if self.someone.path is None:
            raise InputError(
                msg(
                    "{name} has no file yet. {key} keeps them in the chronicle.",
                    name=self.sheet.name,
                    key=self.people.keymap["keep"],
                )
            )
        return self.someone.path
