"""The last steps: the ledger of experience, and what is against the rules."""

from functools import partial

from sftui.rules.creation import advancement
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.tui.kit.controller import Hint
from sftui.words.columns import pad
from sftui.words.language import show
from sftui.words.message import keyword, msg, plural
from sftui.words.styled import Line


class Ledger(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("Ledger"))

    def rows(self) -> list[Row]:
        controller = self.controller
        text: Line = [(show(msg("What experience has bought, the latest first.")), "")]
        rows = [
            Row(
                [
                    (pad(show(advancement.purchase_words(controller.builder, purchase)), 28), ""),
                    (show(msg("{points} xp", points=purchase.cost)).rjust(6), "muted"),
                ],
                text,
                [("⌫", msg("take it back"))],
                remove=partial(self._take_back, place),
            )
            for place, purchase in enumerate(controller.sheet.ledger)
        ]
        return rows[::-1] or [Row([(show(msg("Nothing has been bought.")), "muted")], text)]

    def _take_back(self, place: int) -> None:
        self.controller.change(
            advancement.take_back(self.controller.builder, self.controller.sheet, place)
        )


class Review(Step):
    """The rules warn, and never block: Enter is done, whatever is listed."""

    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("Done"))

    def rows(self) -> list[Row]:
        controller = self.controller
        notes = controller.audit.notes if controller.bench.is_new else ()
        remarks = [(problem.words, "warning") for problem in controller.problems]
        remarks += [(note.words, "muted") for note in notes]
        remarks += [
            (msg("In the file: {problem}", problem=text), "muted")
            for text in controller.bench.unknown
        ]
        if controller.problems:
            things = len(controller.problems)
            against = plural(
                "{n} thing against the rules.", "{n} things against the rules.", things
            )
            verdict = (show(against), "warning")
        else:
            verdict = (show(msg("{name} is legal.", name=controller.sheet.name)), "good")
        hints: list[Hint] = [
            ("⏎", msg("done all the same") if controller.problems else msg("done"))
        ]
        lines: list[Line] = [[verdict], *([(f"• {show(text)}", role)] for text, role in remarks)]
        return [Row(line, [verdict], hints, self._done) for line in lines]

    def _done(self) -> None:
        path = self.controller.bench.finish()
        self.controller.when_done(path)
        self.controller.leave()
