"""Finding a fighter to bring in: by name, by the path of a sheet, or made up on the spot."""

import re
from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.sheet_text import sheet_lines
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.state import Fighter
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings import walk_ons
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import entrant_of
from sftui.store.roster import told_apart
from sftui.store.sheets import SheetFile
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Finder, Item, NumberField
from sftui.tui.kit.digits import ONE_DIGIT, TWENTIES
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.table import Table
from sftui.words.message import joined, keyword, msg, named, sentences

WORD = keyword("ADD")
_COUNTED = re.compile(
    r"(?:(\d{1,3})\s*[x×*]?\s+(.*))|(?:(.*?)(?:\s+[x×*]\s*|[×*]\s*|\s*)(\d{1,3}))"
)


def counted(typed: str) -> tuple[str, int]:
    """A name and how many: "thug ×6", "thug x6", "thug6" and "6 thug" are the same."""
    found = _COUNTED.fullmatch(typed.strip())
    if found is None:
        return re.sub(r"\s+[x×*]$|[×*]$", "", typed.strip()), 1
    return (found[2] or found[3] or "").strip(), int(found[1] or found[4])


def _is_from(fighter: Fighter, file: SheetFile) -> bool:
    if fighter.character and file.sheet.id:
        return fighter.character == file.sheet.id
    return fighter.name == file.sheet.name


class Recruit(Finder):
    def __init__(self, table: Table, done: Callable[[Entrant], None]) -> None:
        self.table, self.done = table, done
        state = table.fight.state
        # Until someone is at the table, the game is the chronicle's.
        self.ruleset = (
            table.fight.ruleset if state.fighters else ruleset_named(table.roster.ruleset)
        )
        aside = [fighter for fighter in state.party() if fighter.status == "aside"]
        items = [
            Item(f.name, partial(self._take, entrant_of(state, f)), detail=msg("of the party"))
            for f in aside
        ]
        sheets, errors = table.roster.everyone()
        sheets = [
            f for f in sheets if f.sheet.ruleset == self.ruleset.name or table.roster.is_own(f)
        ]
        items += [
            Item(
                file.sheet.name,
                partial(self._take_file, file),
                detail=detail,
                more=sheet_lines(file.sheet, file.ruleset, 70)[:6],
            )
            for file, detail in told_apart(sheets)
            if not any(_is_from(fighter, file) for fighter in aside)
        ]
        super().__init__(table, WORD, msg("A name, or a sheet's path:"), items, self._made_up)
        if errors:
            table.say(errors[0])

    def search_text(self) -> str:
        return counted(self.typing.text)[0]

    def hints(self) -> list[Hint]:
        count = counted(self.typing.text)[1]
        (key, label), *rest = super().hints()
        if count > 1:
            return [(key, joined(" ", [label, f"×{count}"])), *rest]
        return [(key, label), ("×6", msg("a group")), *rest]

    def _take(self, entrant: Entrant) -> None:
        count = counted(self.typing.text)[1]
        if not 1 <= count <= limits.FIGHTERS:
            raise InputError(msg("A group has 1 to {most} members.", most=limits.FIGHTERS))
        self.done(structs.replace(entrant, count=count))

    def _take_file(self, file: SheetFile) -> None:
        self._take(file.entrant)
        if file.warnings:
            self.table.say(sentences(*file.warnings))

    def _made_up(self, text: str) -> list[Item]:
        name = counted(text)[0].strip("'\"")
        if name.lower().endswith(".toml"):
            label = msg("Open {path}", path=name)
            return [Item(label, lambda: self._take_file(self.table.roster.find(name)))]
        if not name:
            return []
        name = " ".join(name.split())
        return [
            Item(
                msg("A walk-on, {name}", name=name),
                partial(self._numbers, name, False, {}),
                detail=msg("from five numbers"),
            ),
            Item(
                msg("A guest, {name}", name=name),
                partial(self._numbers, name, True, {}),
                detail=msg("a player with a paper sheet"),
            ),
        ]

    def _numbers(self, name: str, is_guest: bool, given: dict[str, int]) -> None:
        """Ask for the next number that is still missing, and with the last make the fighter."""
        name, ruleset = whole_name(name), self.ruleset
        wanted = walk_ons.GUEST if is_guest else walk_ons.WALK_ON
        role = next((role for role in wanted if role not in given), None)
        if role is None:
            make = walk_ons.guest if is_guest else walk_ons.walk_on
            self._take(make(name, given, ruleset, self.table.roster.packs.library(ruleset.name)))
            return

        def got(number: int) -> None:
            walk_ons.check_number(role, number)
            self._numbers(name, is_guest, {**given, role: number})

        question = msg("{name}'s {trait}?", name=name, trait=named(ruleset.traits.label(role)))
        fixed = {pool.key: pool.default for pool in ruleset.pools if pool.is_derived}
        default = fixed.get(ruleset.traits.role(role)) or wanted[role]
        usual = TWENTIES if role == "vitality" else ONE_DIGIT
        self.table.ask(NumberField(self.table, WORD, question, got, default, usual=usual))
