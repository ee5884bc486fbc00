"""The terms of a tournament that most do without, in a list that stays open."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean
from sftui.rules.career.ring_doctor import USUAL_DICE
from sftui.rules.career.tournament import (
    GROUPS,
    SINGLE_ELIMINATION,
    Tournament,
    champion,
    groups_of,
)
from sftui.store.tournaments import purse_typed
from sftui.tui.kit.controller import Controller, Panel
from sftui.tui.kit.dialogs import Item, Menu, NumberField, TextField
from sftui.tui.kit.digits import ONE_DIGIT, TEENS
from sftui.tui.kit.surroundings import roster_of
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, keyword, msg, plural, sentences
from sftui.words.money import dollars

WORD = keyword("TOURNAMENT")
_YES, _NO = msg("yes"), msg("no")


class KeptTerms(Protocol):
    tournament: Tournament

    def change(self, **changes: object) -> None: ...


class TermsMenu(Menu):
    """Once it `is_drawn`, only those that leave the bracket as it is."""

    def __init__(self, controller: Controller, kept: KeptTerms, *, is_drawn: bool = False) -> None:
        super().__init__(controller, WORD, msg("Change what?"), [])
        self.kept, self.is_drawn = kept, is_drawn
        self.offered()

    def offered(self) -> list[Item]:
        t = self.kept.tournament
        self.items = [] if self.is_drawn else self._of_the_draw()
        doctor = plural("{n} die", "{n} dice", t.ring_doctor) if t.ring_doctor else _NO
        self.items += [
            self._number(
                "f", "fielded", msg("Fielded from a team"), str(t.fielded or "") or msg("everyone"),
                msg("How many fight at once? 0 for all."), limits.FIGHTERS // 2,
            ),
            self._switch("d", "day_apart", msg("Stages a day apart")),
            self._number(
                "r", "ring_doctor", msg("Ring doctor"), doctor,
                msg("Their Wits + Medicine? 0 for no doctor."), TEENS.most, USUAL_DICE,
            ),
        ]  # fmt: skip
        if not champion(t):  # or the prize has been given
            purse = dollars(t.prize.purse) if t.prize.purse else ""
            self.items += [
                self._text(
                    "$", msg("Prize: a purse"), purse, self._purse, str(t.prize.purse or "")
                ),
                self._text(
                    "o",
                    msg("Prize: an object"),
                    fixture_text(t.prize.object),
                    partial(self._prize, "object"),
                ),
                self._text("s", msg("Prize: a scroll of a maneuver"), t.prize.scroll, self._scroll),
                self._text(
                    "m",
                    msg("Prize: study with a master"),
                    fixture_text(t.prize.study),
                    partial(self._prize, "study"),
                ),
            ]
        self.items += [
            self._text("p", msg("Place"), fixture_text(t.place), partial(self._set, "place")),
            self._text("h", msg("Host"), fixture_text(t.host), partial(self._set, "host")),
        ]
        return self.items

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def panel(self, width: int) -> Panel:
        return structs.replace(super().panel(width), title=fixture_text(self.kept.tournament.name))

    def _of_the_draw(self) -> list[Item]:
        t, items = self.kept.tournament, []
        if t.system in (SINGLE_ELIMINATION, GROUPS):
            items.append(self._switch("3", "third_place", msg("A bout for third place")))
        if t.system == GROUPS:
            groups = len(groups_of(t)) if t.entries else t.groups
            items += [
                self._number(
                    "g", "groups", msg("Groups"), str(groups or "") or msg("of about four"),
                    msg("How many groups? 0 for groups of about four."), limits.ENTRIES // 2,
                ),
                self._number(
                    "a", "advance", msg("Through from each group"), str(t.advance),
                    msg("How many go through from each?"), ONE_DIGIT.most, 2, least=1,
                ),
            ]  # fmt: skip
        return [
            *items,
            self._switch("t", "teams_only", msg("Teams only")),
            self._number(
                "G", "glory", msg("Least Glory to enter alone"), str(t.glory or "") or _NO,
                msg("What Glory? 0 for any."), 10,
            ),
        ]  # fmt: skip

    def _set(self, field: str, value: object) -> None:
        self.kept.change(**{field: value})

    def _set_within(self, field: str, least: int, most: int, number: int) -> None:
        if not least <= number <= most:
            raise InputError(msg("Type a number from {least} to {most}.", least=least, most=most))
        self._set(field, number)

    def _switch(self, key: str, field: str, label: Words) -> Item:
        is_on = getattr(self.kept.tournament, field)
        return Item(label, partial(self._set, field, not is_on), key, _YES if is_on else _NO)

    def _number(
        self, key: str, field: str, label: Words, now: Words, question: Words, most: int,
        usual: int = 0, least: int = 0,
    ) -> Item:  # fmt: skip
        done = partial(self._set_within, field, least, most)
        default = getattr(self.kept.tournament, field) or usual
        return Item(
            label,
            lambda: self.controller.ask(
                NumberField(self.controller, WORD, question, done, default)
            ),
            key,
            now,
        )

    def _text(
        self, key: str, label: Words, now: Words, done: Callable[[str], None], typed: str = ""
    ) -> Item:
        def ask() -> None:
            question = msg("{what}:", what=label)
            self.controller.ask(TextField(self.controller, WORD, question, done, typed or str(now)))

        return Item(label, ask, key, now)

    def _prize(self, field: str, value: object) -> None:
        self._set("prize", structs.replace(self.kept.tournament.prize, **{field: value}))

    def _purse(self, text: str) -> None:
        self._prize("purse", purse_typed(text or "0"))

    def _scroll(self, text: str) -> None:
        roster = roster_of(self.controller)
        library = roster.packs.library(roster.ruleset)
        found = library.maneuver(text) if text else None
        if text and not found:
            unknown = msg('No pack has a maneuver "{name}", but it is kept as typed.', name=text)
            hint = did_you_mean(text, [each.name for each in library.maneuvers])
            self.controller.say(sentences(unknown, hint), "warning")
        self._prize("scroll", found.name if found else text)
