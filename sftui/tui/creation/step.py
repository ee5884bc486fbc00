"""A step of creation: a list of rows, with a cursor."""

from abc import abstractmethod
from collections.abc import Callable

from msgspec import Struct

from sftui.rules.core.budgets import Remark
from sftui.tui.creation.controller import CreationController
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.keys import Key
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line

DROP: Hint = ("⌫", msg("drop it"))
ADD_ANOTHER: Hint = ("⏎", msg("add another"))


class Row(Struct, frozen=True):
    line: Line
    help: Line = []
    hints: list[Hint] = []
    enter: Callable[[], object] | None = None
    remove: Callable[[], object] | None = None
    key: str = ""
    """The rating that this row sets."""
    heading: Line = []
    """Stands above the row."""
    subject: str = ""
    """For one that sets no rating: the maneuver, combo or detail that a problem may be about."""

    def is_at_fault(self, problem: Remark) -> bool:
        return bool(problem.about) and problem.about in (self.key, self.subject)


def explained(label: Words, about: Words) -> Line:
    """A row's help."""
    return [(f"{show(label)}: ", "name"), (show(about), "")]


def adding_row(
    label: Words, about: Words, add: Callable[[], object], heading: Line | None = None
) -> Row:
    return Row(
        [(show(label), "muted")],
        [(show(about), "")],
        [("⏎", msg("add"))],
        add,
        heading=heading or [],
    )


class Step(Prompt):
    def __init__(self, controller: CreationController, title: str) -> None:
        """`title` is a key."""
        self.controller, self.title, self.word = controller, title, title.upper()
        self._cursor = 0

    @abstractmethod
    def rows(self) -> list[Row]: ...

    @property
    def cursor(self) -> int:
        """Rows come and go, so it is held to those that there are."""
        return min(self._cursor, len(self.rows()) - 1)

    @property
    def row(self) -> Row:
        return self.rows()[self.cursor]

    def arrive(self) -> None:
        """The step before has been filled in, and this one is next."""

    def move_on(self) -> None:
        """To the next row, and from the last to the next step."""
        if self.cursor + 1 < len(self.rows()):
            self._cursor = self.cursor + 1
        else:
            self.next_step()

    def next_step(self) -> None:
        self.controller.turn(1)
        if isinstance(step := self.controller.resting_prompt, Step):
            step.arrive()

    def point_at(self, place: int) -> None:
        self._cursor = max(0, min(place, len(self.rows()) - 1))

    def problem_with(self, row: Row) -> Remark | None:
        return next(filter(row.is_at_fault, self.controller.problems), None)

    def text(self) -> Line:
        problem = self.problem_with(row := self.row)
        return [(show(problem.words), "warning")] if problem else row.help

    def hints(self) -> list[Hint]:
        return self.row.hints

    def press(self, key: Key) -> bool:
        row = self.row
        jumps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -999, "end": 999}
        if key.name in jumps:
            self.point_at(self.cursor + jumps[key.name])
        elif key.name == "tab":
            self.next_step()
        elif key.name in ("left", "right", "shift+tab"):
            self.controller.turn(1 if key.name == "right" else -1)
        elif key.name == "enter":
            (row.enter or self.move_on)()
        elif key.name in ("delete", "backspace") and row.remove:
            row.remove()
        elif key.name == "escape" and self.controller.back_to:
            self.controller.back_out()
        elif key.name in self.controller.own_keys:
            self.controller.own_keys[key.name]()
        else:
            return False
        return True

    def click(self, what: object) -> bool:
        if isinstance(what, int):
            self.point_at(what)
        return isinstance(what, int)
