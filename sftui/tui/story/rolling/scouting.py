"""Whom a set roll studies, and all that is known of them."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Event, Shown
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings import scouting
from sftui.rules.rulings.scouting import Subject
from sftui.rules.rulings.set_rolls import SetRoll
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Finder, Item, Page
from sftui.tui.kit.keys import Key
from sftui.tui.story.rolling.who import WORD, Names
from sftui.tui.table.table import Table
from sftui.words.message import Words, joined, msg, named
from sftui.words.styled import Line, styled


def earlier_events(table: Table) -> list[Event]:
    """What was learned in the other sessions that count, and then all of this one."""
    sessions = table.ledger.sessions() if table.roster.home else []
    before = (report for each in sessions if each.counts for report in each.indexed.scouted)
    return [*before, *table.timeline.events]


def ask_subject(
    table: Table, set_roll: SetRoll, scouts: Names, done: Callable[[Subject], None]
) -> None:
    table.ask(_Subjects(table, set_roll, scouts, done))


class _Subjects(Finder):
    """Opponents first, then the scene, then the roster."""

    def __init__(
        self, table: Table, set_roll: SetRoll, scouts: Names, done: Callable[[Subject], None]
    ) -> None:
        self.table, self.set_roll, state = table, set_roll, table.fight.state
        fighters = sorted(state.fighters.values(), key=lambda f: (f.party, f.status == "aside"))
        self.sheets: dict[str, Sheet] = {fighter.name: fighter.sheet for fighter in fighters}
        files = table.roster.everyone()[0]
        labels = {
            f.sheet.name: table.roster.name_of(f) for f in files if f.sheet.name not in self.sheets
        }
        for sheet in (*state.story.cast, *(file.sheet for file in files)):
            if sheet.ruleset == state.terms.ruleset:
                self.sheets.setdefault(sheet.name, sheet)
        items = [
            Item(labels.get(name, name), partial(self._pick, name, done), detail=named(sheet.style))
            for name, sheet in self.sheets.items()
            if name not in scouts
        ]
        super().__init__(table, WORD, msg("Who is studied?"), items)

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], ("tab", msg("what is known")), *super().hints()[-1:]]

    def press(self, key: Key) -> bool:
        if key.name != "tab" or not self.offered():
            return super().press(key)
        name = str(self.offered()[self.cursor].label)
        self._pick(name, lambda them: self.table.ask(Dossier(self.table, self.set_roll, them)))
        return True

    def _pick(self, name: str, done: Callable[[Subject], None]) -> None:
        fight, packs = self.table.fight, self.table.roster.packs
        done(scouting.subject_of(fight, name, self.sheets[name], packs.library(fight.ruleset.name)))


class Dossier(Page):
    def __init__(self, table: Table, set_roll: SetRoll, subject: Subject) -> None:
        known = scouting.known_of(table.fight, set_roll, subject, earlier_events(table))
        self.table, self.name = table, subject.name
        self.facts: list[Words] = [
            msg("{card} ({figures})", card=key_words(card.name), figures=card.figures)
            for card in known.cards
        ]
        if known.style:
            self.facts.insert(0, msg("Style: {style}", style=named(known.style)))
        lines: list[Line] = [styled(fact, card="card", style="name") for fact in self.facts]
        if known.is_famous:
            famous = msg("So famous that the style and the Special Maneuvers need no roll.")
            lines.append(styled(famous, "muted"))
        lines = lines or [styled(msg("Nothing yet."), "muted")]
        super().__init__(table, WORD, msg("What is known of {name}", name=self.name), lines, "roll")

    def hints(self) -> list[Hint]:
        return [(self.table.keymap["tell"], msg("show the players")), *super().hints()]

    def press(self, key: Key) -> bool:
        if key.action == "tell":
            return self.finish(self._show)
        return super().press(key)

    def _show(self) -> None:
        if not self.facts:
            raise InputError(msg("Nothing is known yet, so there is nothing to show."))
        told = msg("{name}. {facts}.", name=self.name, facts=joined("; ", self.facts))
        self.table.override([Shown("aloud", told)])
        self.table.say(msg("The players can see it."), "good")
