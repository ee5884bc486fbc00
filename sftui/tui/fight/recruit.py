"""Finding a fighter to bring in: by name, by the path of a sheet, or made up on the spot."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import structs

from sftui.chronicle.bout_names import counted
from sftui.chronicle.cast import cast_of, entrant_for
from sftui.chronicle.people import change_person, file_of
from sftui.exchange.text.sheet_text import line_words, sheet_lines
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import PersonEntered
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter
from sftui.rules.rulings import walk_ons
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import entrant_of
from sftui.store.roster import Roster, called, told_apart
from sftui.store.sheets import SheetFile
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Finder, Item, Menu, NumberField
from sftui.tui.kit.digits import ONE_DIGIT, TWENTIES
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, sentences
from sftui.words.styled import Line

WORD = keyword("ADD")
_GENERATE = "+"


def _is_from(fighter: Fighter, file: SheetFile) -> bool:
    if fighter.character and file.sheet.id:
        return fighter.character == file.sheet.id
    return fighter.name == file.sheet.name


def _translated(roster: Roster, files: Iterable[SheetFile]) -> dict[str, SheetFile]:
    """A Thug again, as Capanga. Whichever is picked is the name that they fight under."""
    names = ((file, show(roster.name_of(file))) for file in files)
    return {file.sheet.name: called(file, name) for file, name in names if name != file.sheet.name}


class Recruit(Finder):
    def __init__(self, table: Table, done: Callable[[Entrant], None]) -> None:
        self.table, self.done, self.ruleset = table, done, table.ruleset
        state, roster = table.fight.state, table.roster
        aside = [fighter for fighter in state.party() if fighter.status == "aside"]
        sheets, errors = roster.everyone()
        self._own = list(filter(roster.is_own, sheets))
        items = self.cast_items(self._own)
        listed = [item.label for item in items]
        items += [
            Item(f.name, partial(self.take, entrant_of(state, f)), detail=msg("of the party"))
            for f in aside
        ]
        own = {file.path for file in self._own}
        sheets = [f for f in sheets if f.sheet.ruleset == self.ruleset.name or f.path in own]
        twins = _translated(roster, sheets)
        self._in_english = set(twins)
        items += [
            self.item_for(file, detail)
            for file, detail in (*told_apart(sheets), *told_apart([*twins.values()]))
            if not (file.sheet.retired or file.sheet.name in listed)
            and not any(_is_from(fighter, file) for fighter in aside)
        ]
        super().__init__(table, WORD, msg("A name, or a sheet's path:"), items, self._made_up)
        if errors:
            table.say(errors[0])

    @property
    def count(self) -> int:
        return counted(self.typing.text)[1]

    def offered(self) -> list[Item]:
        """One who has a translated twin is listed only once something is typed."""
        hidden = () if self.typing.text else self._in_english
        return [item for item in super().offered() if item.label not in hidden]

    def search_text(self) -> str:
        return counted(self.typing.text)[0]

    def hints(self) -> list[Hint]:
        (key, label), *rest = super().hints()
        if self.count > 1:
            return [(key, joined(" ", [label, f"×{self.count}"])), *rest]
        return [(key, label), ("×6", msg("a group")), *self.generating_hints(), *rest]

    def generating_hints(self) -> list[Hint]:
        return [] if self.typing.text else [(_GENERATE, msg("generate one"))]

    def press_other(self, key: Key) -> bool:
        if key.name == _GENERATE and not self.typing.text:
            roster = self.table.roster
            return self.finish(
                lambda: self._generate(lambda s: self.take_made(entrant_for(roster, s)))
            )
        return super().press_other(key)

    def cast_items(self, files: list[SheetFile]) -> list[Item]:
        return [
            Item(each.sheet.name, partial(self._take_person, each), detail=msg("in the scene"))
            for each in cast_of(self.table.fight.state, self.table.roster, files)
        ]

    def item_for(self, file: SheetFile, style: Words) -> Item:
        def more() -> list[Line]:
            return sheet_lines(sheet, file.ruleset, 70)[:6] if sheet.has_stats else []

        sheet, act = file.sheet, partial(self.take_file, file)
        name = file.entrant.name or sheet.name
        return Item(name, act, detail=style or line_words(sheet), more=more, is_minor=sheet.rival)

    def take(self, entrant: Entrant) -> None:
        if not 1 <= self.count <= limits.FIGHTERS:
            raise InputError(msg("A group has 1 to {most} members.", most=limits.FIGHTERS))
        self.done(structs.replace(entrant, count=self.count))

    def take_made(self, entrant: Entrant) -> None:
        """Someone who has just been made up."""
        self.take(entrant)

    def take_file(self, file: SheetFile) -> None:
        self._take_person(file.entrant)
        if file.warnings:
            self.table.say(sentences(*file.warnings))

    def _take_person(self, entrant: Entrant) -> None:
        """Whoever is only a name and a line gets stats first, and keeps them."""
        sheet, table = entrant.sheet, self.table
        if not sheet.needs_stats:
            self.take(entrant)
            return

        def give(stats: Sheet) -> None:
            file = file_of(self._own, sheet)
            if file and not table.ledger.is_what_if:
                made = change_person(table.roster, file.path, lambda s: s.with_stats(stats)).entrant
            else:
                made = entrant_for(table.roster, sheet.with_stats(stats))
            if table.fight.state.story.person(sheet.name):
                table.override([PersonEntered(made.sheet)])
            self.take(made)

        from_numbers = partial(self._numbers, sheet.name, False, {}, lambda made: give(made.sheet))
        items = [
            Item(msg("Generate them"), partial(self._generate, give, sheet.name), "g"),
            Item(msg("Type five numbers"), from_numbers, "n"),
        ]
        table.ask(Menu(table, WORD, msg("{name} has no stats yet.", name=sheet.name), items))

    def _generate(self, done: Callable[[Sheet], None], name: str = "") -> None:
        from sftui.tui.kit.generating import ask_generated  # a fight starts sooner without it

        ask_generated(self.table, self.table.roster, self.ruleset.name, done, name)

    def _made_up(self, text: str) -> list[Item]:
        name = counted(text)[0].strip("'\"")
        if name.lower().endswith(".toml"):
            label = msg("Open {path}", path=name)
            return [Item(label, lambda: self.take_file(self.table.roster.find(name)))]
        if not name:
            return []
        name = " ".join(name.split())
        return [
            Item(
                msg("A walk-on, {name}", name=name),
                partial(self._numbers, name, False, {}, self.take_made),
                detail=msg("from five numbers"),
            ),
            Item(
                msg("A guest, {name}", name=name),
                partial(self._numbers, name, True, {}, self.take_made),
                detail=msg("a player with a paper sheet"),
            ),
        ]

    def _numbers(
        self, name: str, is_guest: bool, given: dict[str, int], done: Callable[[Entrant], None]
    ) -> None:
        """Ask for the next number that is still missing, and with the last make the fighter."""
        name, ruleset = whole_name(name), self.ruleset
        wanted = walk_ons.GUEST if is_guest else walk_ons.WALK_ON
        role = next((role for role in wanted if role not in given), None)
        if role is None:
            make = walk_ons.guest if is_guest else walk_ons.walk_on
            done(make(name, given, ruleset, self.table.roster.packs.library(ruleset.name)))
            return

        def got(number: int) -> None:
            walk_ons.check_number(role, number)
            self._numbers(name, is_guest, {**given, role: number}, done)

        question = msg("{name}'s {trait}?", name=name, trait=named(ruleset.traits.label(role)))
        fixed = {pool.key: pool.default for pool in ruleset.pools if pool.is_derived}
        default = fixed.get(ruleset.traits.role(role)) or wanted[role]
        usual = TWENTIES if role == "vitality" else ONE_DIGIT
        self.table.ask(NumberField(self.table, WORD, question, got, default, usual=usual))
