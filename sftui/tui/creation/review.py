"""The last steps: the ledger of experience, and what is against the rules."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.core.budgets import Remark
from sftui.rules.creation import advancement
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.tui.kit.controller import Hint
from sftui.words.columns import pad
from sftui.words.language import show
from sftui.words.message import keyword, msg, plural
from sftui.words.styled import Line


def go_to_problem(controller: CreationController, problem: Remark) -> None:
    """One that no single row is to blame for, such as too many freebies, is read at the end."""
    steps = [step for step in controller.steps if isinstance(step, Step)]
    rows = (
        (n, place, row) for n, step in enumerate(steps) for place, row in enumerate(step.rows())
    )
    listed = len(steps) - 1, controller.problems.index(problem) + 1
    controller.step, place = next(
        ((n, p) for n, p, row in rows if row.is_at_fault(problem)), listed
    )
    steps[controller.step].point_at(place)
    if controller.step != listed[0]:
        steps[-1].point_at(0)  # so that coming back to it, Enter is done
    controller.last_problem = problem


def go_to_next_problem(controller: CreationController) -> None:
    problems, last = controller.problems, controller.last_problem
    if not problems:
        raise InputError(msg("Nothing is against the rules."))
    go_to_problem(
        controller, problems[(problems.index(last) + 1) % len(problems) if last in problems else 0]
    )


class Purchases(Step):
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
    """The rules warn, and never block: on the first row Enter is done, whatever is listed."""

    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("Done"))

    def rows(self) -> list[Row]:
        controller = self.controller
        notes = controller.audit.notes if controller.has_budgets else ()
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
        rows = [Row(line, [verdict], hints, self._done) for line in lines]
        for place, problem in enumerate(controller.problems, 1):
            go = partial(go_to_problem, controller, problem)
            rows[place] = Row(lines[place], [verdict], [("⏎", msg("go to it"))], go)
        return rows

    def _done(self) -> None:
        path = self.controller.bench.finish()
        self.controller.when_done(path)
        self.controller.leave()
