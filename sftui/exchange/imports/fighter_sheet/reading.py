"""The app's JSON, read so that whatever is not used is known to be left over."""

import json
from pathlib import Path
from typing import Any

from sftui.rules.basics import limits
from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import plain
from sftui.store.disk.fields import whole_number
from sftui.store.disk.files import doubt_about, read_text
from sftui.words.message import msg, sentences

Json = dict[str, Any]

LIBRARY_LISTS = ("traits", "divisions", "fighting_styles", "special_maneuvers", "weapons")
_MOST_BYTES = 50_000_000  # portraits are inside
_BRIEF = 100


def read_export(path: Path) -> Json:
    """A file of characters, or a library."""
    text, encoding = read_text(path, _MOST_BYTES)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(
            sentences(
                msg(
                    "{path}: line {line} is not valid JSON: {reason}. "
                    "Give a .fscharacters or .fslibrary file, as the Fighter Sheet app exports it.",
                    path=str(path),
                    line=error.lineno,
                    reason=error.msg.lower(),
                ),
                doubt_about(encoding),
            )
        ) from None
    except (RecursionError, ValueError):
        raise Unreadable(
            msg("{path}: it is nested too deeply, or has an endless number.", path=str(path))
        ) from None
    if isinstance(data, dict) and isinstance(data.get("library"), dict):
        data = data["library"]
    if not isinstance(data, dict) or not any(
        isinstance(data.get(name), list) for name in ("characters", *LIBRARY_LISTS)
    ):
        raise Unreadable(
            msg(
                '{path}: it has no list of "characters", and is not a library either.',
                path=str(path),
            )
        )
    return data


def tidy(text: str) -> str:
    """A name, as a sheet can hold it."""
    return " ".join(plain(text).split())[: limits.NAME].strip()


def words_of(id: str) -> str:
    """A name for an id that no library explains: "iron_palm" is "Iron Palm"."""
    return tidy(id.removesuffix("_foundry").replace("_", " ").title()) or "Unnamed"


def brief(value: object) -> str:
    text = plain(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _BRIEF else f"{text[:_BRIEF]}…"


class Entry:
    """One object. A value of the wrong kind reads as missing, and stays among the leftovers."""

    def __init__(self, data: Json) -> None:
        self.data = data
        self._used: set[str] = set()

    def skip(self, *names: str) -> None:
        self._used.update(names)

    def leave(self, name: str) -> None:
        """It was read, but could not all be used."""
        self._used.discard(name)

    def text(self, name: str) -> str:
        text: str = self._take(name, str)
        return text.strip()

    def items(self, name: str) -> list[Any]:
        items: list[Any] = self._take(name, list)
        return items

    def table(self, name: str) -> Json:
        table: Json = self._take(name, dict)
        return table

    def flag(self, name: str) -> bool:
        return bool(self._take(name, bool))

    def ids(self, name: str) -> list[str]:
        """Those of a list that are text. With anything else in it, the list is left over too."""
        items = self.items(name)
        ids = [item for item in items if isinstance(item, str)]
        if len(ids) < len(items):
            self.leave(name)
        return [id for id in ids if id.strip()]

    def number(self, name: str, low: int = 0, high: int = limits.RATING) -> int | None:
        number = whole_number(self.data.get(name))
        if number is None or not low <= number <= high:
            return None
        self._used.add(name)
        return number

    def leftovers(self) -> list[str]:
        """What has a value that nothing took."""
        rest = {name: value for name, value in self.data.items() if name not in self._used}
        return [f"{tidy(name)} = {brief(value)}" for name, value in rest.items() if value]

    def _take(self, name: str, kind: type) -> Any:
        if not isinstance(value := self.data.get(name), kind):
            return kind()
        self._used.add(name)
        return value
