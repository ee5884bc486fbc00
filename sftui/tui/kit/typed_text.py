"""Text as it is typed or pasted, with a cursor. What is too long is refused, and never cut."""

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.tui.kit.keys import Key
from sftui.tui.kit.text_keys import MOVES, RUBS_OUT
from sftui.words.language import show
from sftui.words.message import msg, plural
from sftui.words.numbers import grouped
from sftui.words.styled import Line, Span

CURSOR: Span = ("▏", "key")
_MOST_HELD = 10 * limits.NOTE
"""More than this is a slip, and would slow every key."""


class Typing:
    """One line of text being typed. A suggested text goes as soon as another is started.

    It keeps what runs past its limit, so that an Enter typed ahead cannot save a part as the whole.
    """

    def __init__(self, suggested: str = "", limit: int = limits.NOTE) -> None:
        self.text = suggested
        self._cursor = len(suggested)
        self._is_suggestion = bool(suggested)
        self._limit = max(limit, len(suggested))

    def press(self, key: Key) -> bool:
        if key.name in MOVES and self.text:
            self._cursor = MOVES[key.name](self.text, self._cursor)
        elif key.name in RUBS_OUT:
            start, end = sorted((self._cursor, RUBS_OUT[key.name](self.text, self._cursor)))
            self.text, self._cursor = self.text[:start] + self.text[end:], start
        elif key.text:
            self.add(key.text)
        else:
            return False
        self._is_suggestion = False
        return True

    def add(self, text: str) -> None:
        """At the cursor."""
        before, after = ("", "") if self._is_suggestion else self.halves()
        before += plain(text)
        if len(before + after) > max(_MOST_HELD, self._limit):
            raise InputError(
                msg(
                    "None of that went in: this holds {most} characters.", most=grouped(self._limit)
                )
            )
        self.text, self._cursor, self._is_suggestion = before + after, len(before), False

    def entered(self) -> str:
        if self._excess:
            raise InputError(
                msg(
                    "This is full: it holds at most {most} characters. "
                    "Rub out {excess}, or clear it with ctrl+u.",
                    most=grouped(self._limit),
                    excess=grouped(self._excess),
                )
            )
        return self.text.strip()

    def line(self) -> Line:
        role = "muted" if self._is_suggestion else "name"
        before, after = self.halves()
        line: Line = [(" ", ""), (before[-limits.NOTE :], role), CURSOR]
        if after:
            line.append((after[: limits.NOTE], role))
        if excess := self._excess:
            full = plural("Full: {n} character too many.", "Full: {n} characters too many.", excess)
            line.append((f" {show(full)}", "danger"))
        return line

    @property
    def _excess(self) -> int:
        return max(0, len(self.text.strip()) - self._limit)

    def halves(self) -> tuple[str, str]:
        return self.text[: self._cursor], self.text[self._cursor :]


def whole_name(typed: str) -> str:
    """A name as a file will keep it."""
    name = " ".join(plain(typed).split())
    if len(name) > limits.NAME:
        raise InputError(
            msg(
                "A name has at most {most} characters, and this has {length}.",
                most=limits.NAME,
                length=len(name),
            )
        )
    return name
