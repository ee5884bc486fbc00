"""A sheet's TOML as the program lays it out, which is also how tomlkit would."""

import json
import re
from collections.abc import Mapping
from typing import Any

_BARE = re.compile(r"[A-Za-z0-9_-]+")
_scalar = json.JSONEncoder(ensure_ascii=False, default=str).encode


def laid_out(document: Mapping[str, Any]) -> str:
    """Plain values first, with a line for each table in a list. Then tables, under headings."""
    values: list[str] = []
    tables: list[str] = []
    for name, value in document.items():
        if isinstance(value, dict):
            tables += ["", f"[{_key(name)}]", *map(_pair, value.items())]
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            values += [f"{_key(name)} = [", *(f"    {_inline(each)}," for each in value), "]"]
        else:
            values.append(_pair((name, value)))
    return "\n".join([*values, *tables, ""])


def _pair(item: tuple[str, Any]) -> str:
    return f"{_key(item[0])} = {_inline(item[1])}"


def _key(name: str) -> str:
    return name if _BARE.fullmatch(name) else _scalar(name)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(map(_pair, value.items()))}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(value) if type(value) is int else _scalar(value).replace("\x7f", "\\u007f")
