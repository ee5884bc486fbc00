"""On a person's page: their teachers, their cash, and their milestones."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.chronicle.people import sheet_named
from sftui.chronicle.sheet_editor import builder_for
from sftui.exchange.text.sheet_text import line_words, subject_words
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, need_within
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.career import titles
from sftui.rules.career.checklists import Checklist, missing
from sftui.rules.career.teaching import Teaching
from sftui.rules.model.sheet import CASH, Sheet
from sftui.rules.model.teachers import FELLOW, MANAGER, SENSEI, STAFF, Teacher
from sftui.rules.model.trait import free_traits
from sftui.store.checklists import checklists_of
from sftui.store.sheet_teachers import subjects_in, subjects_of
from sftui.tui.kit.cash import ask_cash
from sftui.tui.kit.dialogs import Finder, Item, Menu, NumberField, Page, TextField
from sftui.tui.kit.digits import TEENS
from sftui.tui.kit.shown_names import key_shown_as
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.people.changes import Changes
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, plural, sentences
from sftui.words.styled import Line, styled

TEACHERS, MILESTONES = keyword("TEACHERS"), keyword("MILESTONES")
_ADDING = (
    ("s", SENSEI, msg("Name a sensei"), msg("rolls to teach maneuvers")),
    ("m", MANAGER, msg("Name a manager"), ""),
    ("t", STAFF, msg("Name one of the staff"), msg("rolls to teach Attributes or Abilities")),
    ("f", FELLOW, msg("Name a fellow who teaches"), msg("at full price, from their own sheet")),
)


class Career(Changes):
    def cash(self) -> None:
        def add(change: int, sheet: Sheet) -> Sheet:
            now = sheet.tallies.get(CASH, 0)
            return structs.replace(sheet, tallies=sheet.tallies | {CASH: now + change})

        self._need_a_file()
        ask_cash(self.people, self.sheet.name, self._tonight, lambda n: self._keep(partial(add, n)))

    def teachers(self) -> None:
        self._need_a_file()
        items = [
            Item(each.name, partial(self._open, each), str(n) if n < 10 else "", self._about(each))
            for n, each in enumerate(self.sheet.teachers, 1)
        ]
        items += [
            Item(label, partial(self._ask_who, role), letter, detail)
            for letter, role, label, detail in _ADDING
        ]
        question = msg("Who teaches or manages {name}?", name=self.sheet.name)
        self.people.ask(Menu(self.people, TEACHERS, question, items))

    def milestones(self) -> None:
        sheet, builder = self._tonight, builder_for(self.sheet.ruleset, self.roster.packs)
        checklists, mistakes = checklists_of(self.roster.packs, sheet.ruleset)
        items = [self._title_item(sheet)] if "rank" in builder.ruleset.career.tallies else []
        items += [self._item(each) for each in checklists if each.is_for(sheet, builder.ruleset)]
        if mistakes:
            self.people.say(mistakes[0])
        if not items:
            raise InputError(msg("This game has no Ranks or Renown, and so no milestones."))
        question = msg("{name}'s milestones:", name=sheet.name)
        self.people.ask(Menu(self.people, MILESTONES, question, items))

    @property
    def _tonight(self) -> Sheet:
        """With what the open session has yet to write."""
        if not (table := self.people.table) or not (path := self.someone.path):
            return self.sheet
        books = table.ledger.books(as_if_closed=True)
        return table.seating.with_results(books, self.sheet, path.resolve())

    def _keep(self, change: Callable[[Sheet], Sheet]) -> None:
        self._change(change)
        self._take_up()
        self.people.read()

    def _about(self, teacher: Teacher) -> Words:
        sheet_of = partial(sheet_named, self.people.files)
        teaching = Teaching(builder_for(self.sheet.ruleset, self.roster.packs), sheet_of)
        dice = teaching.pool(self.sheet, teacher)
        pool = plural("{n} die", "{n} dice", dice) if dice else ""
        return joined(", ", [named(teacher.role), pool, *subject_words(teacher)])

    def _ask_who(self, role: str) -> None:
        def chosen(typed: str) -> None:
            name = whole_name(typed)
            if key(name) == key(self.sheet.name):
                raise InputError(msg("Nobody is their own teacher or manager."))
            same = (t for t in self.sheet.teachers if (key(t.name), t.role) == (key(name), role))
            if old := next(same, None):
                self._open(old)
            elif role == STAFF:
                self._ask_subjects(None, Teacher(name, role))
            else:
                self._put(None, Teacher(name, role))

        def as_typed(text: str) -> list[Item]:
            is_new = text and role != FELLOW and not match(text, (each.name for each in others))
            return [Item(text, partial(chosen, text), detail=msg("only a name"))] if is_new else []

        others = [file.sheet for file in self.people.files if file.path != self.someone.path]
        items = [
            Item(each.name, partial(chosen, each.name), detail=line_words(each)) for each in others
        ]
        self.people.ask(Finder(self.people, TEACHERS, msg("Who?"), items, as_typed))

    def _open(self, teacher: Teacher) -> None:
        items = []
        if teacher.role != FELLOW:
            items.append(Item(msg("Dice"), partial(self._ask_pool, teacher), "d"))
        if teacher.role == STAFF:
            items.append(Item(msg("Subjects"), partial(self._ask_subjects, teacher, teacher), "s"))
        items.append(Item(msg("Take off the sheet"), partial(self._put, teacher, None), "x"))
        question = joined(": ", [teacher.name, self._about(teacher)])
        self.people.ask(Menu(self.people, TEACHERS, question, items))

    def _ask_pool(self, teacher: Teacher) -> None:
        def done(dice: int) -> None:
            need_within(dice, 0, limits.DICE)
            self._put(teacher, structs.replace(teacher, dice=dice))

        question = msg("How many dice? 0 leaves it to their sheet, or to the role.")
        self.people.ask(NumberField(self.people, TEACHERS, question, done, usual=TEENS))

    def _ask_subjects(self, old: Teacher | None, teacher: Teacher) -> None:
        def done(text: str) -> None:
            typed = filter(str.strip, text.split(","))
            teaches = subjects_of(typed, builder.ruleset, builder.library)
            known = [offer.name for offer in subjects_in(builder.ruleset)]
            teaches = {key_shown_as(name, known): dots for name, dots in teaches.items()}
            self._put(old, structs.replace(teacher, teaches=teaches))
            known += [trait.label for trait in free_traits(self.sheet, "abilities")]
            for name in (name for name in teaches if not match(name, known)):
                unknown = msg('"{name}" is no Attribute or Ability of the game.', name=name)
                self.people.say_too(sentences(unknown, did_you_mean(name, known)))

        builder = builder_for(self.sheet.ruleset, self.roster.packs)
        question = msg("{name} teaches (as in: Physical, Drive 4):", name=teacher.name)
        field = TextField(self.people, TEACHERS, question, done)
        field.paste(", ".join(map(show, subject_words(teacher))))
        self.people.ask(field)

    def _put(self, old: Teacher | None, new: Teacher | None) -> None:
        def change(sheet: Sheet) -> Sheet:
            everyone = [new if each == old else each for each in (*sheet.teachers, None)]
            return structs.replace(sheet, teachers=tuple(filter(None, everyone)))

        self._keep(change)
        if new:
            self.people.say(joined(": ", [new.name, self._about(new)]), "good")

    def _title_item(self, sheet: Sheet) -> Item:
        def grant() -> None:
            self._keep(lambda each: each.without_award(titles.OFFER).with_award(titles.TITLE))

        def withhold() -> None:
            self._keep(lambda each: each.without_award(titles.OFFER).without_award(titles.TITLE))

        def choose() -> None:
            self._need_a_file()
            self._take_up()  # so that the file has any offer or title of tonight's
            items = [] if titles.holds(sheet) else [Item(msg("Grant it"), grant, "g")]
            if titles.holds(sheet) or sheet.offers:
                refuse = msg("Take it away") if titles.holds(sheet) else msg("Withhold it")
                items.append(Item(refuse, withhold, "x"))
            self.people.ask(Menu(self.people, MILESTONES, joined(": ", [title, state]), items))

        title, state = named(titles.WORLD_WARRIOR), msg("needs Rank 9, or a win over one")
        if titles.holds(sheet):
            state = msg("holds the title")
        elif titles.is_offered(sheet):
            state = msg("earned, and yours to grant")
        return Item(title, choose, detail=state)

    def _item(self, checklist: Checklist) -> Item:
        sheet, builder = self._tonight, builder_for(self.sheet.ruleset, self.roster.packs)
        lacks = [missing(each, sheet, builder.ruleset, builder.library) for each in checklist.needs]
        lines: list[Line] = [
            [
                ("· ", "warning") if lack else ("✓ ", "good"),
                (show(named(need.text)), ""),
                (f": {show(lack)}" if lack else "", "warning"),
            ]
            for need, lack in zip(checklist.needs, lacks, strict=True)
        ]
        lines += [styled(named(checklist.help), "muted")] if checklist.help else []
        met = msg("{met} of {needs} met", met=lacks.count(""), needs=len(lacks))
        page = Page(self.people, MILESTONES, named(checklist.name), lines, "milestones")
        return Item(named(checklist.name), partial(self.people.ask, page), detail=met, more=lines)
