"""Reading a TOML table whose keys and values were typed by a person."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.names import did_you_mean, key, match, plain
from sftui.store.disk.files import FORMAT, check_format, in_file, read_toml
from sftui.words.message import Words, either, msg, sentences
from sftui.words.numbers import grouped

_DOTS = re.compile(r"([●•⬤*]*)[○◦◯]*")
_TOO_LONG = msg("it has more than {most} items, the limit.", most=grouped(limits.LIST))


class Fields:
    """Keys match whatever their case, accents and spacing. Every error says where it is."""

    def __init__(self, table: object, where: Words) -> None:
        self.where = where
        if not isinstance(table, dict):
            raise self.mistake(
                msg("expected a table of keys and values, not {value}.", value=shown(table))
            )
        if len(table) > limits.LIST:
            raise self.mistake(_TOO_LONG)
        self._table: dict[str, Any] = table
        self._typed: dict[str, str] = {}
        self._asked: dict[str, str] = {}
        for typed in table:
            if (first := self._typed.setdefault(key(typed), typed)) != typed:
                raise self.mistake(
                    msg(
                        '"{first}" and "{second}" are the same key. Keep one.',
                        first=first,
                        second=typed,
                    )
                )

    @classmethod
    def of_file(cls, path: Path) -> "Fields":
        fields = cls(read_toml(path), str(path))
        check_format(path, fields.get("format", FORMAT))
        return fields

    def __contains__(self, name: str) -> bool:
        self._asked[key(name)] = name
        return key(name) in self._typed

    def __iter__(self) -> Iterator[str]:
        """The keys, as typed."""
        return iter(self._table)

    def raw(self, name: str) -> dict[str, Any]:
        """A table whose keys count exactly as they are typed."""
        if not isinstance(table := self.get(name, {}), dict):
            raise self.error(name, msg("a table"))
        return table

    def table_names(self) -> list[str]:
        """The keys that hold a table, or a list of them."""
        return [
            typed
            for typed, value in self._table.items()
            if isinstance(value[0] if isinstance(value, list) and value else value, dict)
        ]

    def get(self, name: str, default: Any = None) -> Any:
        return self._table[self._typed[key(name)]] if name in self else default

    def peek(self, name: str) -> Any:
        """A value, without making its key a known one."""
        return self._table[self._typed[key(name)]] if key(name) in self._typed else None

    def replace(self, name: str, value: object) -> None:
        """The value of a key that is there. The file is not changed."""
        self._table = self._table | {self._typed[key(name)]: value}

    def rename(self, names: Mapping[str, str]) -> None:
        """Let some keys, as typed, go by others from now on."""
        if names:
            self._table = {names.get(typed, typed): value for typed, value in self._table.items()}
            self._typed = {key(typed): typed for typed in self._table}

    def mistake(self, problem: Words, under: str = "") -> InputError:
        """An error that says where it is: in this table, or `under` one of its keys."""
        return InputError(in_file(self.where, in_file(under, problem) if under else problem))

    def error(self, name: str, expected: Words) -> InputError:
        """For a key whose value is not what it must be."""
        if name not in self:
            return self.mistake(
                msg("{key} is missing. It must be {expected}.", key=name, expected=expected)
            )
        value = shown(self.get(name))
        return self.mistake(
            msg("{key} must be {expected}, not {value}.", key=name, expected=expected, value=value)
        )

    def know(self, *names: str) -> None:
        """Count these keys as asked for."""
        self._asked |= {key(name): name for name in names}

    def unknown(self, *known: str) -> list[Words]:
        """A message for each key that nothing has asked for, and that is not among `known`."""
        self.know(*known)
        return [
            unknown_key(typed, self._asked.values())
            for normal, typed in self._typed.items()
            if normal not in self._asked
        ]

    def refuse_unknown(self) -> None:
        for message in self.unknown():
            raise self.mistake(message)

    def text(self, name: str, default: str | None = None) -> str:
        value = self.get(name, default)
        if not isinstance(value, str):
            raise self.error(name, msg("text in quotes"))
        if default is None and not value.strip():
            raise self.mistake(msg("{key} is empty. It needs some text.", key=name))
        return _tidy(value)

    def name(self, name: str, default: str | None = None) -> str:
        text = " ".join(self.text(name, default).split())
        if len(text) > limits.NAME:
            raise self.error(name, msg("at most {most} characters long", most=limits.NAME))
        return text

    def word(self, name: str, choices: Iterable[str], default: str | None = None) -> str:
        choices = list(choices)
        value = self.get(name, default)
        found = match(value, choices) if isinstance(value, str) else None
        if found is None:
            raise self.error(name, either(f'"{choice}"' for choice in choices))
        return found

    def number(
        self, name: str, default: int | None = None, low: int = 0, high: int = limits.RATING
    ) -> int:
        """A number, typed as 3, "3" or "●●●"."""
        value = whole_number(self.get(name, default))
        if value is None or not low <= value <= high:
            raise self.error(name, msg("a whole number from {low} to {high}", low=low, high=high))
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.get(name, default)
        if isinstance(value, str) and key(value) in ("true", "yes", "false", "no"):
            return key(value) in ("true", "yes")
        if not isinstance(value, bool):
            raise self.error(name, either(["true", "false"]))
        return value

    def texts(self, name: str, *, keep_empty: bool = False) -> tuple[str, ...]:
        value = self.get(name, [])
        values = [value] if isinstance(value, str) else value
        if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
            raise self.error(name, msg('a list of text in quotes, as ["one", "two"]'))
        if len(values) > limits.LIST:
            raise self.mistake(_TOO_LONG, under=name)
        return tuple(_tidy(each) for each in values if keep_empty or each.strip())

    def ids(self, name: str) -> tuple[str, ...]:
        """A list that the program keeps. It grows with the campaign, so it has no limit."""
        value = self.get(name, [])
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            return tuple(value)
        return self.texts(name)

    def hex(self, name: str) -> Hex:
        value = self.get(name)
        if isinstance(value, list) and len(value) == 2:
            q, r = map(whole_number, value)
            if q is not None and r is not None and max(abs(q), abs(r)) <= limits.HEXES:
                return q, r
        raise self.error(name, msg("a hex, as [3, -1], within {most} of [0, 0]", most=limits.HEXES))

    def table(self, name: str) -> "Fields":
        return self._within(self.get(name, {}), in_file(self.where, name))

    def tables(self, name: str) -> list["Fields"]:
        """The entries of `[[name]]`, each known by its name or else its number."""
        value = self.get(name, [])
        entries = [value] if isinstance(value, dict) else value
        if not isinstance(entries, list):
            raise self.error(name, msg("a list of [[{key}]] tables", key=name))
        if len(entries) > limits.LIST:
            raise self.mistake(_TOO_LONG, under=name)
        return [
            self._within(entry, in_file(self.where, f"{name} {_label(entry) or number}"))
            for number, entry in enumerate(entries, 1)
        ]

    def _within(self, table: object, where: Words) -> "Fields":
        return Fields(table, where)


def whole_number(value: object) -> int | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    if not isinstance(value, str) or not (text := "".join(value.split()).replace("−", "-")):
        return None
    if re.fullmatch(r"[+-]?\d{1,20}", text):
        return int(text)
    dots = _DOTS.fullmatch(text)
    return len(dots[1]) if dots else None


def unknown_key(typed: str, known: Iterable[str]) -> Words:
    return sentences(msg('unknown key "{key}".', key=typed), did_you_mean(typed, known))


def shown(value: object) -> Words:
    """A value in a message, roughly as it was typed."""
    if isinstance(value, dict):
        return msg("a table")
    if isinstance(value, bool):
        return str(value).lower()
    text = f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) < 50 else text[:47] + "…"


@contextmanager
def at(where: Path | Words) -> Iterator[None]:
    """Say where an error raised by the rules comes from."""
    try:
        yield
    except InputError as error:
        raise type(error)(in_file(where, error.words)) from None


def _tidy(text: str) -> str:
    """Accents are composed, so that a name is the same whichever system it was typed on."""
    return unicodedata.normalize("NFC", plain(text)).replace("\u00a0", " ").strip()


def _label(entry: object) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    return f'"{name}"' if isinstance(name, str) else ""
