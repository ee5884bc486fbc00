"""Generating a fighter: a style, a Rank, and then a look at the sheet."""

from collections.abc import Callable
from functools import partial
from random import Random

from msgspec import structs

from sftui.analysis.generator import HIGHEST_RANK, generate
from sftui.chronicle.sheet_editor import builder_for
from sftui.exchange.text.sheet_text import sheet_lines
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, need_within
from sftui.rules.basics.names import match
from sftui.rules.creation.builder import Builder
from sftui.rules.model.country import Country, home_of
from sftui.rules.model.sheet import OPPONENT, Sheet
from sftui.session.play.rolling import fresh_seed
from sftui.store.countries import countries_of
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, NumberField
from sftui.tui.kit.digits import Usual
from sftui.tui.kit.keys import Key
from sftui.tui.kit.shown_names import in_order, styles_in_order
from sftui.tui.kit.typed_text import Typing, whole_name
from sftui.words.message import joined, keyword, msg, named
from sftui.words.styled import Line

WORD = keyword("GENERATE")
_TRIES_FOR_A_NEW_NAME = 20


def ask_generated(
    controller: Controller,
    roster: Roster,
    ruleset: str,
    done: Callable[[Sheet], object],
    name: str = "",
) -> None:
    """With a `name`, it is stats for someone who has one already."""
    builder = builder_for(ruleset, roster.packs)

    def show(style: str, rank: int) -> None:
        def take() -> Sheet:
            return generate(builder, fresh_seed(), style, rank).described(part=OPPONENT)

        controller.ask(_Take(controller, roster, take, done, name))

    def rank_for(style: str) -> None:
        ask_rank(controller, builder, partial(show, style))

    items = [Item(msg("Any style"), partial(rank_for, ""))]
    items += [
        Item(named(s.name), partial(rank_for, s.name), also=builder.library.names_of(s))
        for s in styles_in_order(builder.library)
    ]
    controller.ask(Finder(controller, WORD, msg("Of what style?"), items))


def ask_rank(controller: Controller, builder: Builder, done: Callable[[int], None]) -> None:
    def check(rank: int) -> None:
        need_within(rank, 1, HIGHEST_RANK)
        done(rank)

    if "rank" in builder.ruleset.career.tallies:
        question = msg("Of what Rank?")
    else:
        question = msg("How seasoned, from 1 to {most}?", most=HIGHEST_RANK)
    controller.ask(NumberField(controller, WORD, question, check, 1, usual=Usual(HIGHEST_RANK)))


class _Take(Dialog):
    """One fighter, under a name that can be typed over."""

    def __init__(
        self,
        controller: Controller,
        roster: Roster,
        take: Callable[[], Sheet],
        done: Callable[[Sheet], object],
        name: str,
    ) -> None:
        super().__init__(controller, WORD, msg("Will this do?") if name else msg("Their name:"))
        self.take, self.done, self.name = take, done, name
        self.sheet, self.random = take(), Random(fresh_seed())
        self.ruleset = builder_for(self.sheet.ruleset, roster.packs).ruleset
        self.countries = countries_of(roster.packs, self.sheet.ruleset)
        self.taken = [file.sheet.name for file in roster.own()]
        self._name_from(home_of(self.countries, self.sheet.style, self.random))

    def _name_from(self, country: Country) -> None:
        names = [country.a_name(self.random) for _ in range(_TRIES_FOR_A_NEW_NAME)]
        free = next((name for name in names if not match(name, self.taken)), names[0])
        self.country, self.typing = country, Typing(free, limits.NAME)

    def text(self) -> Line:
        return super().text() if self.name else [*super().text(), *self.typing.line()]

    def hints(self) -> list[Hint]:
        naming: list[Hint] = [("↑", msg("another name")), ("tab", msg("country"))]
        return [("⏎", msg("done")), ("↓", msg("other stats")), *([] if self.name else naming), BACK]

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self.finish(self._accept)
        elif key.name == "down":
            self.sheet = self.take()
        elif self.name:
            return False
        elif key.name == "up":
            self._name_from(self.country)
        elif key.name == "tab":
            items = [
                Item(named(c.name), partial(self._name_from, c)) for c in in_order(self.countries)
            ]
            self.controller.ask(Finder(self.controller, WORD, msg("A name from where?"), items))
        else:
            return self.typing.press(key)
        return True

    def paste(self, text: str) -> bool:
        self.typing.add(text)
        return not self.name

    def _accept(self) -> None:
        if not (name := self.name or whole_name(self.typing.entered())):
            raise InputError(msg("Type a name, or press esc."))
        self.done(structs.replace(self.sheet, name=name))

    def panel(self, width: int) -> Panel:
        title = joined(" · ", [named(self.sheet.style), self.name or named(self.country.name)])
        return Panel(title, sheet_lines(self.sheet, self.ruleset, width))
