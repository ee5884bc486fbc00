"""The last steps: the ledger of experience, and what is against the rules."""

from functools import partial

from sftui.exchange.layout import pad
from sftui.rules.creation import advancement
from sftui.rules.names import count
from sftui.session.spans import Line
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.step import Row, Step


class Ledger(Step):
    def __init__(self, desk: CreationDesk) -> None:
        super().__init__(desk, "Ledger")

    def rows(self) -> list[Row]:
        desk = self.desk
        text: Line = [("What experience has bought, the latest first.", "")]
        rows = [
            Row(
                [
                    (pad(advancement.purchase_words(desk.builder, purchase), 28), ""),
                    (f"{purchase.cost:>3} xp", "muted"),
                ],
                text,
                [("⌫", "take it back")],
                remove=partial(self._take_back, place),
            )
            for place, purchase in enumerate(desk.sheet.ledger)
        ]
        return rows[::-1] or [Row([("Nothing has been bought.", "muted")], text)]

    def _take_back(self, place: int) -> None:
        self.desk.change(advancement.take_back(self.desk.builder, self.desk.sheet, place))


class Review(Step):
    """The rules warn, and never block: Enter is done, whatever is listed."""

    def __init__(self, desk: CreationDesk) -> None:
        super().__init__(desk, "Done")

    def rows(self) -> list[Row]:
        desk = self.desk
        notes = desk.audit.notes if desk.bench.is_new else ()
        remarks = [(str(problem), "warning") for problem in desk.problems]
        remarks += [(str(note), "muted") for note in notes]
        remarks += [(f"In the file: {text}", "muted") for text in desk.bench.unknown]
        if desk.problems:
            verdict = (f"{count(len(desk.problems), 'thing')} against the rules.", "warning")
        else:
            verdict = (f"{desk.sheet.name} is legal.", "good")
        hints = [("⏎", "done all the same" if desk.problems else "done")]
        lines: list[Line] = [[verdict], *([(f"• {text}", role)] for text, role in remarks)]
        return [Row(line, [verdict], hints, self._done) for line in lines]

    def _done(self) -> None:
        path = self.desk.bench.finish()
        self.desk.when_done(path)
        self.desk.leave()
