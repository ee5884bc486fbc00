"""Rewriting a TOML file that a person may also edit, with its comments kept."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit

from sftui.rules.names import match
from sftui.store.fields import Fields
from sftui.store.files import FORMAT, toml_text, write_whole

Document = MutableMapping[str, Any]


@contextmanager
def rewriting(path: Path) -> Iterator[Document]:
    """The file as it now stands, or a new one. One that cannot be read is never overwritten."""
    if path.exists():
        Fields.of_file(path)
    document = tomlkit.parse(toml_text(path) if path.exists() else f"format = {FORMAT}\n")
    yield document
    write_whole(path, tomlkit.dumps(document).encode())


def put(table: Document, name: str, value: object) -> None:
    """Under the key as it was typed. None removes it."""
    typed = match(name, table)
    if value is not None:
        table[typed or name] = value
    elif typed:
        del table[typed]
