"""The small dialogs that commands are built from."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec import Struct
from rich.cells import cell_len

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key as name_key
from sftui.tui.kit.controller import Controller, Hint, Panel, Prompt, shown_word
from sftui.tui.kit.digits import ONE_DIGIT, Usual, begin_number
from sftui.tui.kit.keys import Key, shown
from sftui.tui.kit.typed_text import Typing
from sftui.words.columns import pad, wrapped
from sftui.words.language import language, show
from sftui.words.message import Words, joined, msg
from sftui.words.styled import Line

BACK: Hint = ("esc", msg("back"))
STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class Item(Struct, frozen=True):
    label: Words
    act: Callable[[], object]
    key: str = ""
    detail: Words = ""
    more: list[Line] | Callable[[], list[Line]] = []
    """Shown under the list while the cursor is on this item. A long list makes it only then."""
    also: Sequence[str] = ()
    """Other names by which a finder finds it."""
    is_minor: bool = False
    """One of a crowd. Short of its whole name, it comes after others whose names have the text."""


class Dialog(Prompt):
    is_modal = True

    def __init__(self, controller: Controller, word: str, question: Words) -> None:
        self.controller, self.word, self.question = controller, word, question

    def text(self) -> Line:
        return [(show(self.question), "")]

    def finish(self, then: Callable[[], object]) -> bool:
        self.controller.finish(self, then)
        return True


class Meanwhile(Dialog):
    """Says what is being done, and does it once that is drawn. A key typed ahead comes after."""

    def __init__(
        self, controller: Controller, word: str, what: Words, act: Callable[[], object]
    ) -> None:
        super().__init__(controller, word, what)
        self.act = act

    @property
    def is_busy(self) -> bool:
        return True

    def tick(self) -> None:
        controller, said = self.controller, self.controller.message

        def act() -> None:
            controller.message = said
            self.act()

        controller.dialogs.remove(self)
        controller.attempt(act)

    def hints(self) -> list[Hint]:
        return []

    def press(self, key: Key) -> bool:
        self.tick()
        self.controller.route(key)
        return True


class Menu(Dialog):
    """A list. An item's key picks it at once; so do the arrows and Enter."""

    def __init__(
        self, controller: Controller, word: str, question: Words, items: Sequence[Item]
    ) -> None:
        super().__init__(controller, word, question)
        self.items = list(items)
        self.cursor = 0

    def offered(self) -> list[Item]:
        return self.items

    def hints(self) -> list[Hint]:
        items = self.offered()
        return [("⏎", items[self.cursor].label), ("↑↓", msg("choose")), BACK] if items else [BACK]

    def press(self, key: Key) -> bool:
        items = self.offered()
        if key.name in STEPS:
            self.cursor = max(0, min(self.cursor + STEPS[key.name], len(items) - 1))
            return True
        if key.name == "enter" and items:
            return self.finish(items[self.cursor].act)
        return self.press_other(key)

    def press_other(self, key: Key) -> bool:
        item = next((item for item in self.items if item.key == key.name), None)
        return item is not None and self.finish(item.act)

    def click(self, what: object) -> bool:
        items = self.offered()
        return isinstance(what, int) and what < len(items) and self.finish(items[what].act)

    def panel(self, width: int) -> Panel:
        items = self.offered()
        title = shown_word(self.word).title()
        if not items:
            return Panel(title, [[(show(msg("Nothing matches.")), "muted")]])
        rows = [(shown(item.key), show(item.label), show(item.detail)) for item in items]
        keys = max(len(key) for key, _, _ in rows)
        labels = max((cell_len(label) for _, label, detail in rows if detail), default=0)
        lines: list[Line] = [
            [
                (f"{key:>{keys}} " if keys else "", "key"),
                (f"{pad(label, min(labels, width // 2) + 1)} " if detail else label, ""),
                (detail, "muted"),
            ]
            for key, label, detail in rows
        ]
        more = items[self.cursor].more
        footer = wrapped(more() if callable(more) else more, width)
        return Panel(title, lines, self.cursor, footer=footer)


class Finder(Menu):
    """A list that narrows as you type. `extra` offers more for text such as a path."""

    takes_letters = True

    def __init__(
        self,
        controller: Controller,
        word: str,
        question: Words,
        items: Sequence[Item],
        extra: Callable[[str], list[Item]] = lambda _: [],
    ) -> None:
        super().__init__(controller, word, question, items)
        self.typing = Typing()
        self.extra = extra
        self._indexed: list[Item] | None = None
        self._indexed_in = language()
        self._index: list[tuple[Item, str]] = []

    def matches(self, item: Item) -> Words:
        """The text of an item that is searched, both as it is shown and in English."""
        return joined(" ", [item.label, item.detail])

    def search_text(self) -> str:
        return self.typing.text

    def offered(self) -> list[Item]:
        typed = self.search_text()
        words = [name_key(word) for word in typed.split()]
        words = [word for word in words if word.isalnum()] or words  # the + in "per + al"
        found = self.items
        if words:
            found = [item for item, text in self._searched() if all(w in text for w in words)]
            found.sort(key=lambda item: _closeness(name_key(typed), item))
            found = self._with_other_names(found, typed, words)
        return found + self.extra(self.typing.text.strip())

    def _with_other_names(self, found: list[Item], typed: str, words: list[str]) -> list[Item]:
        """What is found by another name comes last, unless the whole of that name is typed."""
        there, whole = set(map(id, found)), name_key(typed)
        others = [
            item
            for item in self.items
            if item.also and id(item) not in there and any(_begins(words, n) for n in item.also)
        ]

        if found and whole in _spellings(found[0].label):
            return found + others
        return sorted(found + others, key=lambda item: whole not in map(name_key, item.also))

    def _searched(self) -> list[tuple[Item, str]]:
        """Each item's text is put into words once, since a long list is slow to tell."""
        if self._indexed is not self.items or self._indexed_in != language():
            self._indexed, self._indexed_in = self.items, language()
            self._index = [(item, " ".join(_spellings(self.matches(item)))) for item in self.items]
        return self._index

    def text(self) -> Line:
        return [*super().text(), *self.typing.line()]

    def press_other(self, key: Key) -> bool:
        before = self.typing.text
        if not self.is_modal and self.controller.works(key.action) and not key.text.isalnum():
            return False  # as a screen's own list, it leaves signs such as ? to the commands
        was_used = self.typing.press(key)
        if self.typing.text != before:
            self.cursor = 0
        return was_used

    def paste(self, text: str) -> bool:
        self.typing.add(text)
        self.cursor = 0
        return True


def _spellings(words: Words) -> set[str]:
    """As it is shown, and in English."""
    return {name_key(show(words)), name_key(str(words))}


def _begins(words: list[str], name: str) -> bool:
    """Whether each typed word begins a word of the name, or together they begin the whole."""
    own = _words_of(name)
    return name_key(name).startswith("".join(words)) or all(
        any(each.startswith(word) for each in own) for word in words
    )


@lru_cache(maxsize=4096)
def _words_of(name: str) -> tuple[str, ...]:
    return tuple(map(name_key, name.replace("-", " ").split()))


def _closeness(typed: str, item: Item) -> tuple[bool, ...]:
    return min(
        (typed != name, typed not in name, item.is_minor, not name.startswith(typed))
        for name in _spellings(item.label)
    )


class TextField(Dialog):
    takes_letters = True

    def __init__(
        self,
        controller: Controller,
        word: str,
        question: Words,
        done: Callable[[str], None],
        suggested: str = "",
        *,
        limit: int = limits.NOTE,
    ) -> None:
        super().__init__(controller, word, question)
        self.typing = Typing(suggested, limit)
        self.done = done

    def text(self) -> Line:
        return [*super().text(), *self.typing.line()]

    def hints(self) -> list[Hint]:
        return [("⏎", msg("done")), BACK]

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            return self.finish(lambda: self.done(self.typing.entered()))
        return self.typing.press(key)

    def paste(self, text: str) -> bool:
        self.typing.add(text)
        return True


class NumberKeys:
    """Where a number is wanted: digits answer, `-` comes first, and `=` opens a field."""

    def __init__(
        self,
        controller: Controller,
        word: str,
        question: Words,
        done: Callable[[int], None],
        usual: Usual,
    ) -> None:
        self.controller, self.word, self.question, self.done = controller, word, question, done
        self.usual = usual
        self.negative = False

    def hints(self, *, signed: bool) -> list[Hint]:
        sign = [("-", msg("negative"))] if signed else []
        return [("0-9", msg("answer")), *sign, self.usual.hint()]

    def press(self, key: Key) -> bool:
        if key.digit is not None:
            number, self.negative = -key.digit if self.negative else key.digit, False
            begin_number(self.controller, number, self.usual, self.done)
        elif key.name == "-" or (self.negative and key.name in ("escape", "backspace")):
            self.negative = not self.negative
        elif key.name == "=":
            ask_any_number(self.controller, self.word, self.question, self.done)
        else:
            return False
        return True

    def line(self) -> Line:
        return [(" −▏", "key")] if self.negative else []


def ask_any_number(
    controller: Controller, word: str, question: Words, done: Callable[[int], None]
) -> None:
    def read(text: str) -> None:
        digits = text.replace("−", "-").removeprefix("-").removeprefix("+")
        if not (digits.isascii() and digits.isdigit() and len(digits) <= 3):
            raise InputError(msg("Type a whole number of up to three digits, such as 12 or -3."))
        done(int(text.replace("−", "-")))

    controller.ask(TextField(controller, word, question, read))


class NumberField(Dialog):
    def __init__(
        self,
        controller: Controller,
        word: str,
        question: Words,
        done: Callable[[int], None],
        default: int | None = None,
        *,
        signed: bool = False,
        usual: Usual = ONE_DIGIT,
    ) -> None:
        super().__init__(controller, word, question)
        self.default, self.signed = default, signed
        self.number = NumberKeys(
            controller, word, question, lambda n: controller.finish(self, lambda: done(n)), usual
        )

    def text(self) -> Line:
        return [*super().text(), *self.number.line()]

    def hints(self) -> list[Hint]:
        default = [] if self.default is None else [("⏎", str(self.default))]
        return [*default, *self.number.hints(signed=self.signed), BACK]

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.default is not None:
            self.number.done(self.default)
            return True
        return self.number.press(key)


class Page(Dialog):
    """Something to read. The key that opened it closes it."""

    is_only_read = True

    def __init__(
        self, controller: Controller, word: str, title: Words, lines: list[Line], action: str
    ) -> None:
        super().__init__(controller, word, title)
        self.lines, self.action = lines, action
        self.top = 0
        self._length = len(lines)

    def hints(self) -> list[Hint]:
        return [("⏎", msg("close")), ("↑↓", msg("scroll"))]

    def press(self, key: Key) -> bool:
        if key.name in STEPS:
            self.top = max(0, min(self.top + STEPS[key.name], self._length - 1))
            return True
        return (key.name == "enter" or key.action == self.action) and self.finish(lambda: None)

    def panel(self, width: int) -> Panel:
        lines = wrapped(self.lines, width)
        self._length = len(lines)
        return Panel(self.question, lines, top=self.top)
