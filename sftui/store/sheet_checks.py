"""Every mistake in a sheet at once, where opening it stops at the first."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import read_toml
from sftui.store.packs import Packs
from sftui.store.sheets import read_sheet
from sftui.words.message import Words

T = TypeVar("T")


def mistakes_in(path: Path, packs: Packs) -> list[Words]:
    mistakes: list[Words] = []
    try:
        file = _Noting(read_toml(path), str(path), mistakes)
        file.get("format")  # it has been checked, and is no unknown key
        mistakes += read_sheet(file, path, packs).warnings
    except InputError as error:  # nothing after it can be read
        mistakes.append(error.words)
    return list({str(each): each for each in mistakes}.values())


class _Noting(Fields):
    """A value that is wrong is noted, and a harmless one stands in for it."""

    def __init__(self, table: object, where: Words, mistakes: list[Words]) -> None:
        super().__init__(table, where)
        self._mistakes = mistakes

    def _or(self, read: Callable[[], T], instead: T) -> T:
        try:
            return read()
        except InputError as error:
            self._mistakes.append(error.words)
            return instead

    def _within(self, table: object, where: Words) -> Fields:
        empty = _Noting({}, where, self._mistakes)
        return self._or(partial(_Noting, table, where, self._mistakes), empty)

    def name(self, name: str, default: str | None = None) -> str:
        return self._or(partial(super().name, name, default), default or "")

    def word(self, name: str, choices: Iterable[str], default: str | None = None) -> str:
        choices = list(choices)
        return self._or(partial(super().word, name, choices, default), default or choices[0])

    def number(
        self, name: str, default: int | None = None, low: int = 0, high: int = limits.RATING
    ) -> int:
        return self._or(partial(super().number, name, default, low, high), max(low, 1))

    def flag(self, name: str, default: bool = False) -> bool:
        return self._or(partial(super().flag, name, default), default)

    def texts(self, name: str, *, keep_empty: bool = False) -> tuple[str, ...]:
        return self._or(partial(super().texts, name, keep_empty=keep_empty), ())

    def refuse_unknown(self) -> None:
        self._or(super().refuse_unknown, None)
