"""A card's figures, typed one after another with no key between them."""

from collections.abc import Callable

from sftui.tui.kit.keys import Key

NONE = "n"
_SIGNS = ("-", "+", "=")


class TypedFigures:
    """A bare number is kept as an int, since the form decides if it is a modifier or a total.

    Any other figure is kept as a pack writes it: "+2", "=1" or "none".
    """

    def __init__(self, figures: tuple[str, ...], most: Callable[[str], int]) -> None:
        """A bare digit waits for another only if both could come to no more than `most`."""
        self.figures, self._most = figures, most
        self.values: dict[str, int | str] = {}
        self.place = 0
        """Past the last figure, once all are typed."""
        self.sign = ""
        self._may_go_on = False

    @property
    def figure(self) -> str | None:
        return self.figures[self.place] if self.place < len(self.figures) else None

    def press(self, key: Key) -> bool:
        if key.name in ("up", "down", "space"):
            self.go_to(self.place + (-1 if key.name == "up" else 1))
        elif key.name == "backspace":
            self._rub_out()
        elif key.digit is not None or key.name in (*_SIGNS, NONE):
            return self._type(key)
        else:
            return False
        return True

    def go_to(self, place: int) -> None:
        self.place, self.sign, self._may_go_on = max(0, min(place, len(self.figures))), "", False

    def put(self, value: int | str) -> None:
        self.values[self.figures[self.place]] = value
        self.go_to(self.place + 1)

    def _type(self, key: Key) -> bool:
        if self._may_go_on and self.figure:
            whole = f"{self.values[self.figure]}{key.name}"
            is_last = self.figure == self.figures[-1]
            if key.digit is not None and (is_last or int(whole) <= self._most(self.figure)):
                self.put(int(whole))
                return True
            self.go_to(self.place + 1)
        if self.figure is None:
            return False
        if key.digit is None and key.name != NONE:
            self.sign = "" if self.sign == key.name else key.name
        elif key.digit is None:
            self.put("none")
        elif self.sign:
            self.put(-key.digit if self.sign == "-" else f"{self.sign}{key.digit}")
        elif 0 < key.digit * 10 <= self._most(self.figure):
            self.values[self.figure], self._may_go_on = key.digit, True
        else:
            self.put(key.digit)
        return True

    def _rub_out(self) -> None:
        if not self.sign:
            self.go_to(self.place if self._may_go_on else self.place - 1)
            self.values.pop(self.figures[self.place], None)
        self.sign = ""
