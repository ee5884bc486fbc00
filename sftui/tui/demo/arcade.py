"""The arcade ladder: who is beaten and who is next, and the ending at the top of it."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model.sheet import Sheet
from sftui.session.play.demo import Climb, billed_bout
from sftui.store.demo import Billed, demo_bill
from sftui.store.sheets import load_sheet
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.columns import flow, pad
from sftui.words.language import show
from sftui.words.large_type import large
from sftui.words.message import Words, keyword, msg, named, plural, sentences
from sftui.words.styled import Line, styled

_WHOLE_CELLS = 10
"""The size of large type that has no half blocks, and so reads the same in ASCII."""


def sheet_of(table: Table, billed: Billed) -> Sheet:
    return load_sheet(billed.path, table.roster.packs).sheet


def progress(climb: Climb) -> Line:
    rungs = len(demo_bill().rungs)
    count = msg("{beaten} of {rungs} beaten", beaten=climb.beaten, rungs=rungs)
    return [
        ("●" * climb.beaten, "good"),
        ("○" * (rungs - climb.beaten) + " ", "muted"),
        *styled(count),
    ]


class ArcadeLadder(Dialog):
    def __init__(self, table: Table, player: Billed) -> None:
        self.table, self.player = table, player
        self.names = [sheet_of(table, rung).name for rung in demo_bill().rungs]
        name = sheet_of(table, player).name
        climb = Climb.of(table.timeline, name)
        self.climb = Climb() if climb.is_complete else climb
        question = msg("{name} starts each bout fresh. A loss costs only another try.", name=name)
        super().__init__(table, keyword("ARCADE"), question)

    def hints(self) -> list[Hint]:
        return [("⏎", msg("fight {name}", name=self.names[self.climb.beaten])), BACK]

    def press(self, key: Key) -> bool:
        return key.name == "enter" and self.finish(self._fight)

    def click(self, what: object) -> bool:
        return what == self._next_line and self.finish(self._fight)

    def panel(self, width: int) -> Panel:
        widest = max(map(len, self.names))
        lines: list[Line] = []
        for place, rung in enumerate(demo_bill().rungs):
            is_beaten = place < self.climb.beaten
            name = pad(self.names[place], widest + 2)
            about = msg("✓ beaten") if is_beaten else named(rung.plays)
            told = styled(about, "good" if is_beaten else "muted")
            lines.insert(0, [(f"{place + 1} ", "muted"), (name, "name"), *told])
        return Panel(msg("Arcade ladder"), lines, self._next_line, footer=[progress(self.climb)])

    @property
    def _next_line(self) -> int:
        """It is climbed from the bottom."""
        return len(self.names) - 1 - self.climb.beaten

    def _fight(self) -> None:
        table, beaten = self.table, self.climb.beaten
        rival, seed = demo_bill().rungs[beaten], table.fight.state.terms.seed
        table.start_fight(
            billed_bout(table.roster.packs, self.player, rival, seed, rung=beaten + 1)
        )


class Ending(Dialog):
    def __init__(self, table: Table, player: Billed) -> None:
        name = sheet_of(table, player).name
        self.player, self.climb = player, Climb.of(table.timeline, name)
        question = msg("{name} is the champion. Each fighter has an ending.", name=name)
        super().__init__(table, keyword("THE END"), question)

    def hints(self) -> list[Hint]:
        return [("⏎", msg("close"))]

    def press(self, key: Key) -> bool:
        return key.name == "enter" and self.finish(lambda: None)

    def panel(self, width: int) -> Panel:
        title = msg("Champion")
        lettering = large(show(title), width, _WHOLE_CELLS // 2)
        top = lettering.lines("accent", width) if lettering.size == _WHOLE_CELLS else []
        ending = flow(styled(named(self.player.ending)), width)
        record = flow(styled(self._record(), "muted"), width)
        return Panel(title, [[], *top, [], *ending, [], *record])

    def _record(self) -> Words:
        bouts = self.climb.bouts
        lost = sum(not bout.is_won for bout in bouts)
        turns = sum(bout.turns for bout in bouts)
        record = [
            plural("It took {n} turn.", "It took {n} turns.", turns),
            plural("{n} bout was fought again.", "{n} bouts were fought again.", lost)
            if lost
            else msg("Not one bout was lost."),
        ]
        if blows := [bout.best_blow for bout in bouts if bout.best_blow]:
            best = max(blows, key=lambda blow: blow.amount)
            record.append(
                msg(
                    "The best blow: {card}, for {damage} damage to {target}.",
                    card=key_words(best.card),
                    damage=best.amount,
                    target=best.fighter,
                )
            )
        return sentences(*record)
