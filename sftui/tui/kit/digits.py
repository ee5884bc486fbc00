"""Numbers typed with no field. A digit answers at once, unless a usual answer begins with it."""

from collections.abc import Callable

from msgspec import Struct

from sftui.rules.core.ruleset import Ruleset
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.tui.kit.controller import Controller, Hint, Holding, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import CURSOR
from sftui.words.message import msg
from sftui.words.styled import Line


class Usual(Struct, frozen=True):
    """The answers that are usual at a prompt. Any other can be typed after `=`."""

    most: int = 9
    least: int = -9
    in_a_row: bool = False
    """Whether the next answer is often a digit too. One that would pass `most` is then its own."""

    def holds(self, number: int) -> bool:
        return self.least <= number <= self.most

    def hint(self) -> Hint:
        if self.most >= 99:
            return ("=", msg("any number"))
        return ("=", msg("{number} or more", number=max(self.most, 9) + 1))


ONE_DIGIT = Usual()
TEENS = Usual(19)
TWENTIES = Usual(29)
TWO_DIGITS = Usual(99)


def usual_rating(ruleset: Ruleset, key: str) -> Usual:
    pool = next((pool for pool in ruleset.pools if pool.key == key), None)
    if key == EXPERIENCE:
        return Usual(999)
    if pool and (pool.is_track or pool.is_derived):
        return TWO_DIGITS if pool.is_derived else TWENTIES
    return Usual(10, in_a_row=True) if pool or key in ruleset.career.tallies else ONE_DIGIT


def begin_number(
    controller: Controller, number: int, usual: Usual, done: Callable[[int], None]
) -> None:
    """Answer with the digits so far, or wait for one more."""
    if number and usual.holds(number * 10):
        controller.ask(_Unfinished(controller, number, usual, done))
    else:
        done(number)


class _Unfinished(Prompt):
    """It stands in for the prompt that asked. The next key settles it, and never the clock."""

    is_modal = True

    def __init__(
        self, controller: Controller, number: int, usual: Usual, done: Callable[[int], None]
    ) -> None:
        self.controller, self.number, self.usual, self.done = controller, number, usual, done
        self.asker = controller.prompt
        self.word, self.fighter = self.asker.word, self.asker.fighter

    def text(self) -> Line:
        return [*self.asker.text(), (f" {self.number}".replace("-", "−"), "name"), CURSOR]

    def hints(self) -> list[Hint]:
        first, last = self._with(0), [n for n in map(self._with, range(10)) if self._takes(n)][-1]
        more: Hint = ("0", str(first))
        if first != last:
            more = (f"0-{abs(last) % 10}", msg("{first} to {last}", first=first, last=last))
        return [("⏎", str(self.number)), more, ("⌫", msg("rub out"))]

    def holding(self) -> Holding | None:
        return self.asker.holding()

    def marks(self) -> Marks:
        return self.asker.marks()

    def press(self, key: Key) -> bool:
        controller = self.controller
        controller.dialogs.remove(self)
        if key.name == "backspace" and abs(self.number) > 9:
            begin_number(controller, int(self.number / 10), self.usual, self.done)
        elif key.digit is not None and self._takes(self._with(key.digit)):
            begin_number(controller, self._with(key.digit), self.usual, self.done)
        elif key.name not in ("escape", "backspace"):
            self.done(self.number)
            if key.name != "enter":
                controller.route(key)
            if key.digit is not None:
                taken = msg(
                    "Taken as {first} and then {second}; = types {whole}.",
                    first=self.number,
                    second=key.digit,
                    whole=self._with(key.digit),
                )
                controller.say_too(taken, "muted")
        return True

    def _with(self, digit: int) -> int:
        return int(f"{self.number}{digit}")

    def _takes(self, number: int) -> bool:
        return self.usual.holds(number) or not self.usual.in_a_row
