"""Rewriting a TOML file that a person may also edit, with its comments kept."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from sftui.rules.errors import Unreadable
from sftui.rules.names import match
from sftui.store.fields import Fields
from sftui.store.files import FORMAT, line_end_of, toml_text, write_whole

Document = MutableMapping[str, Any]


@contextmanager
def rewriting(path: Path) -> Iterator[Document]:
    """The file as it now stands, or a new one. One that cannot be read is never overwritten."""
    text, line_end = f"format = {FORMAT}\n", "\n"
    if path.exists():
        Fields.of_file(path)
        text, line_end = toml_text(path), line_end_of(path)
    try:
        document = tomlkit.parse(text)
        yield document
    except TOMLKitError as error:
        raise Unreadable(f"{path}: it cannot be updated, and is left as it is: {error}.") from None
    write_whole(path, tomlkit.dumps(document).replace("\n", line_end).encode())


def put(table: Document, name: str, value: object) -> None:
    """Under the key as it was typed. None removes it."""
    typed = match(name, table)
    if value is not None:
        table[typed or name] = value
    elif typed:
        del table[typed]
