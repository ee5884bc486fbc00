"""Text as it is typed or pasted. What is too long is refused, and never cut."""

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, plain
from sftui.tui.kit.keys import Key
from sftui.words.styled import Line

_MOST_HELD = 10 * limits.NOTE
"""More than this is a slip, and would slow every key."""


class Typing:
    """One line of text being typed. A suggested text goes as soon as another is started.

    It keeps what runs past its limit, so that an Enter typed ahead cannot save a part as the whole.
    """

    def __init__(self, suggested: str = "", limit: int = limits.NOTE) -> None:
        self.text = suggested
        self._is_suggestion = bool(suggested)
        self._limit = max(limit, len(suggested))

    def press(self, key: Key) -> bool:
        if key.name == "backspace":
            self.text, self._is_suggestion = self.text[:-1], False
        elif key.name == "ctrl+u":
            self.text = ""
        elif key.text:
            self.add(key.text)
        else:
            return False
        return True

    def add(self, text: str) -> None:
        whole = ("" if self._is_suggestion else self.text) + plain(text)
        if len(whole) > max(_MOST_HELD, self._limit):
            raise InputError(f"None of that went in: this holds {self._limit:,} characters.")
        self.text, self._is_suggestion = whole, False

    def entered(self) -> str:
        if self._excess:
            raise InputError(
                f"This is full: it holds at most {self._limit:,} characters. "
                f"Rub out {self._excess:,}, or clear it with ctrl+u."
            )
        return self.text.strip()

    def line(self) -> Line:
        role = "muted" if self._is_suggestion else "name"
        line: Line = [(" ", ""), (self.text[-limits.NOTE :], role), ("▏", "key")]
        if self._excess:
            line.append((f" Full: {count(self._excess, 'character')} too many.", "danger"))
        return line

    @property
    def _excess(self) -> int:
        return max(0, len(self.text.strip()) - self._limit)


def whole_name(typed: str) -> str:
    """A name as a file will keep it."""
    name = " ".join(plain(typed).split())
    if len(name) > limits.NAME:
        raise InputError(f"A name has at most {limits.NAME} characters, and this has {len(name)}.")
    return name
