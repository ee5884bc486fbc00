"""The paste box: it takes stat blocks, or the paths of files."""

import os
import re
from functools import partial
from pathlib import Path

from sftui.exchange.imports.fighter_sheet.importing import SUFFIXES, import_files
from sftui.exchange.imports.stat_blocks.reading import read_characters
from sftui.exchange.imports.stat_blocks.result import Character
from sftui.exchange.text.imported import imported_lines
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.store.disk.files import at_home, in_file, read_text
from sftui.tui.desk.pasting.batch import Batch, unfinished
from sftui.tui.desk.pasting.review import WORD, Review, review
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, STEPS, Dialog, Item, Page
from sftui.tui.kit.keys import Key
from sftui.tui.kit.surroundings import chronicle_of, packs_from_outside, roster_of
from sftui.tui.kit.typed_text import Typing
from sftui.words.columns import flow, wrapped
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.numbers import grouped
from sftui.words.styled import Line, styled

TEXT_SUFFIXES = (".txt", ".md")
_LISTED = (*SUFFIXES, ".txt")
_READ = "ctrl+d"
_PIECES_SHOWN = 200
_ADVICE = (
    msg("Paste one character or several, in English or Portuguese, as a forum or a chat has them."),
    msg("You see what was understood, and settle any doubts, before anything is saved."),
    msg("Or type the path of a text file, or of the Fighter Sheet app's files."),
)


def ask_what_to_import(controller: Controller) -> None:
    chronicle_of(controller)
    controller.need_for_keeps()
    if not isinstance(controller.prompt, _Box):
        if isinstance(controller.prompt, Review):
            controller.dialogs.pop()
        controller.ask(_Box(controller))


def with_new_lines(pasted: str) -> str:
    """Most terminals paste a line's end as a carriage return."""
    return re.sub("\r\n?", "\n", pasted)


def path_in(typed: str) -> Path:
    return at_home(Path(typed.strip().strip("'\"")))  # a terminal quotes a file that is dropped in


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (it is False for what cannot be a path)


class _Box(Dialog):
    """Some terminals paste as keys. So every key is text, Enter and Tab too, but after a path."""

    takes_letters = fills_screen = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, WORD, msg("A stat block, or a file's path:"))
        self.roster = roster_of(controller)
        self.left = unfinished(self.roster)
        self.typing = Typing()
        """The end of the text. The rest is in `left`, where it outlasts the box."""
        self.ticked: list[Path] = []
        self._picked: int | None = None
        self._first_row = 0

    def _paths(self) -> list[Path]:
        """Those in the current folder, or in the one that is typed."""
        if self.left.pieces:
            return []
        path = path_in(self.typing.text)
        folder, start = (path, "") if os.path.isdir(path) else (path.parent, path.name)  # noqa: PTH112
        try:
            there = sorted(each for each in folder.iterdir() if each.suffix.lower() in _LISTED)
        except (OSError, ValueError):
            there = []
        found = [each for each in there if start.lower() in each.name.lower()]
        if is_file(path):
            return [path, *(each for each in found if each != path)]
        return found or ([path] if path.suffix.lower() in (*SUFFIXES, *TEXT_SUFFIXES) else [])

    def _waiting(self) -> list[Batch]:
        return [] if self.typing.text or self.left.pieces else self.left.batches[::-1]

    def _items(self) -> list[Item]:
        waiting = [
            Item(
                msg("Carry on with {name}", name=batch.character.sheet.name),
                partial(self._carry_on, batch),
            )
            for batch in self._waiting()
        ]
        return waiting + [
            Item(f"{'●' if path in self.ticked else '○'} {path}", partial(self._import, path))
            for path in self._paths()
        ]

    def _cursor(self, items: list[Item]) -> int | None:
        """A word that is a part of some file's name may as well be the first line of a block."""
        if not items or self._picked is not None:
            return min(self._picked or 0, len(items) - 1) if items else None
        path = path_in(self.typing.text)
        is_path = is_file(path) or re.search(r"\w[/\\]|\.\w{2,}$", self.typing.text.strip("'\" "))
        return 0 if is_path else None

    def text(self) -> Line:
        question = msg("The text goes on:") if self.left.pieces else self.question
        return [*styled(question), *self.typing.line()]

    def hints(self) -> list[Hint]:
        items = self._items()
        if (cursor := self._cursor(items)) is None:
            has_text = self.left.pieces or self.typing.text
            read: list[Hint] = [(_READ, msg("that is all: read it")), ("ctrl+u", msg("clear"))]
            pick: list[Hint] = [("↓", msg("choose from the list"))]
            return [*(read if has_text else ()), *(pick if items else ()), BACK]
        if cursor < len(self._waiting()):
            return [("⏎", items[cursor].label), BACK]
        return [("⏎", msg("import")), ("tab", msg("tick it, to import several")), BACK]

    def panel(self, width: int) -> Panel:
        title = msg("Import characters")
        if self.left.pieces:
            text = "".join(self.left.pieces[-_PIECES_SHOWN:])[-10 * limits.NOTE :]
            lines = wrapped([styled(plain(line)) for line in text.split("\n")], width)
            return Panel(title, lines, top=len(lines))
        first, *rest = _ADVICE
        advice = [styled(first, "name"), *(styled(each, "muted") for each in rest)]
        lines, items = [row for line in advice for row in (*flow(line, width), [])], self._items()
        self._first_row, cursor = len(lines), self._cursor(items)
        lines += [[(show(item.label), "")] for item in items]
        return Panel(title, lines, None if cursor is None else self._first_row + cursor)

    def press(self, key: Key) -> bool:
        pieces, items = self.left.pieces, self._items()
        cursor = self._cursor(items)
        if key.name in STEPS and items:
            self._picked = 0 if cursor is None else max(0, cursor + STEPS[key.name])
        elif key.name == "enter" and cursor is not None:
            self.finish(items[cursor].act)
        elif key.name == "tab" and cursor is not None:
            self._tick(cursor - len(self._waiting()))
        elif key.name in ("enter", "tab"):
            self._put_by("\n" if key.name == "enter" else "\t")
        elif key.name == _READ:
            self._read()
        elif key.name == "escape":
            self._leave()
        elif key.name == "ctrl+u" and pieces:
            self.left.pieces, self.typing = [], Typing()
        elif key.name == "backspace" and pieces and not self.typing.text:
            self.typing.add(pieces.pop()[:-1])
        elif self.typing.press(key):
            self._picked = None
            if len(self.typing.text) >= limits.NOTE:
                self._put_by("")
        else:
            return False
        return True

    def click(self, what: object) -> bool:
        items, place = self._items(), what - self._first_row if isinstance(what, int) else -1
        return 0 <= place < len(items) and self.finish(items[place].act)

    def paste(self, text: str) -> bool:
        text, self._picked = with_new_lines(text), None
        if len(text) > limits.FILE_BYTES:
            raise InputError(
                msg(
                    "None of that went in: this holds {most} characters.",
                    most=grouped(limits.FILE_BYTES),
                )
            )
        if (
            not self.left.pieces
            and not re.search("[\t\n]", text.strip())
            and len(text) < limits.NOTE
        ):
            self.typing.add(text.strip("\n"))
        else:
            self._put_by(text if text.endswith("\n") else f"{text}\n")
            self._read()
        return True

    def _put_by(self, more: str) -> None:
        piece = rf"[^\t\n]{{0,{limits.NOTE}}}[\t\n]?"  # not prose
        self.left.pieces += filter(None, re.findall(piece, self.typing.text + more))
        self.typing = Typing()

    def _tick(self, place: int) -> None:
        if place >= 0:
            path = self._paths()[place]
            self.ticked = [
                each for each in (*self.ticked, path) if each != path or path not in self.ticked
            ]

    def _read(self) -> None:
        text = "".join(self.left.pieces) + self.typing.text
        characters = read_characters(text, self.roster.packs.library())
        self.finish(lambda: review(self.controller, characters))
        self.left.pieces = []

    def _leave(self) -> None:
        self.controller.dialogs.remove(self)
        if self.left.pieces:
            self._put_by("")
            kept = msg(
                "The text waits under {key} import until you quit.",
                key=self.controller.keymap["palette"],
            )
            self.controller.say(kept, "muted")

    def _carry_on(self, batch: Batch) -> None:
        self.controller.ask(Review(self.controller, batch))

    def _import(self, path: Path) -> None:
        paths = list(dict.fromkeys([*self.ticked, path]))
        apps = [each for each in paths if each.suffix.lower() in SUFFIXES]
        characters = [c for each in paths if each not in apps for c in self._characters_in(each)]
        page = self._from_the_app(apps) if apps else None
        if characters:
            review(self.controller, characters)
        if page:
            self.controller.ask(page)

    def _characters_in(self, path: Path) -> list[Character]:
        text = read_text(path).text
        try:
            return read_characters(text, self.roster.packs.library())
        except InputError as error:
            raise InputError(in_file(path, error.words)) from None

    def _from_the_app(self, paths: list[Path]) -> Page:
        controller, packs = self.controller, self.roster.packs
        done = import_files(paths, chronicle_of(controller), None, packs_from_outside(controller))
        packs.read([*packs.homebrew, *(Path(made.file) for made in done.packs)])
        controller.read_files()
        lines = [*imported_lines(done), *(styled(each, "warning") for each in done.warnings)]
        lines = lines or [styled(msg("There was nothing in it to import."))]
        return Page(controller, WORD, msg("Imported"), lines, "import")
