"""The last steps: the ledger of experience, and what is against the rules."""

from functools import partial

from sftui.rules.basics.names import count
from sftui.rules.creation import advancement
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.words.columns import pad
from sftui.words.styled import Line


class Ledger(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, "Ledger")

    def rows(self) -> list[Row]:
        controller = self.controller
        text: Line = [("What experience has bought, the latest first.", "")]
        rows = [
            Row(
                [
                    (pad(advancement.purchase_words(controller.builder, purchase), 28), ""),
                    (f"{purchase.cost:>3} xp", "muted"),
                ],
                text,
                [("⌫", "take it back")],
                remove=partial(self._take_back, place),
            )
            for place, purchase in enumerate(controller.sheet.ledger)
        ]
        return rows[::-1] or [Row([("Nothing has been bought.", "muted")], text)]

    def _take_back(self, place: int) -> None:
        self.controller.change(
            advancement.take_back(self.controller.builder, self.controller.sheet, place)
        )


class Review(Step):
    """The rules warn, and never block: Enter is done, whatever is listed."""

    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, "Done")

    def rows(self) -> list[Row]:
        controller = self.controller
        notes = controller.audit.notes if controller.bench.is_new else ()
        remarks = [(str(problem), "warning") for problem in controller.problems]
        remarks += [(str(note), "muted") for note in notes]
        remarks += [(f"In the file: {text}", "muted") for text in controller.bench.unknown]
        if controller.problems:
            verdict = (f"{count(len(controller.problems), 'thing')} against the rules.", "warning")
        else:
            verdict = (f"{controller.sheet.name} is legal.", "good")
        hints = [("⏎", "done all the same" if controller.problems else "done")]
        lines: list[Line] = [[verdict], *([(f"• {text}", role)] for text, role in remarks)]
        return [Row(line, [verdict], hints, self._done) for line in lines]

    def _done(self) -> None:
        path = self.controller.bench.finish()
        self.controller.when_done(path)
        self.controller.leave()
