"""TOML as the program lays it out: a value on one line, and a whole sheet.

The libraries will not do. tomlkit is slow, and the others give a nested table a heading of its
own, which lengthens a sheet, and in a session would nest in the entry before when appended.
"""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_BARE = re.compile(r"[A-Za-z0-9_-]+")
_scalar = json.JSONEncoder(ensure_ascii=False, default=str).encode


def laid_out(document: Mapping[str, Any]) -> str:
    """As tomlkit would: plain values, with a line for each table in a list, and then tables."""
    values: list[str] = []
    tables: list[str] = []
    for name, value in document.items():
        if isinstance(value, dict):
            tables += ["", f"[{_key(name)}]", *map(_pair, value.items())]
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            values += [f"{_key(name)} = [", *(f"    {inline(each)}," for each in value), "]"]
        else:
            values.append(_pair((name, value)))
    return "\n".join([*values, *tables, ""])


def inline(value: Any, padding: str = "") -> str:
    """On one line. `padding` goes inside each table's braces."""
    if isinstance(value, str):
        return _scalar(value).replace("\x7f", "\\u007f")
    if isinstance(value, dict):
        pairs = ", ".join([_pair(item, padding) for item in value.items()])
        return f"{{{padding}{pairs}{padding}}}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join([inline(each, padding) for each in value])}]"
    return str(value).lower() if isinstance(value, int | float) else _scalar(value)


def _pair(item: tuple[str, Any], padding: str = "") -> str:
    return f"{_key(item[0])} = {inline(item[1], padding)}"


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    return name if _BARE.fullmatch(name) else inline(name)
