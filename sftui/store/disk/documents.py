"""Rewriting a TOML file that a person may also edit, with its comments kept."""

import json
import re
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

import rtoml
import tomli_w
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Table

from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import match
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import FORMAT, in_file, rewrite, toml_text
from sftui.words.message import Words, msg

Document = MutableMapping[str, Any]

_NO_KEY = re.compile(r"\s*(#.*)?\s*")
_LAID_OUT_AFRESH = msg("Its comments and layout could not be kept.")


@contextmanager
def rewriting(
    path: Path, source: Path | None = None, layout: Callable[[Document], str] | None = None
) -> Iterator[Document]:
    """The file as it now stands, or a new one. One that cannot be read is never overwritten.

    With a `source`, it is that file which is read. It must be there. One that is just as
    `layout` would write it has nothing of a person's to keep, and so is spared slow tomlkit.
    """
    text = f"format = {FORMAT}\n"
    loss: Words = ""
    if source or path.exists():
        Fields.of_file(source or path)
        text = toml_text(source or path)
    if layout and layout(plain := rtoml.loads(text)) == text:
        with _updating(path):
            yield plain
        rewrite(path, layout(plain), source)
        return
    try:
        document = tomlkit.parse(text)
    except TOMLKitError:  # it is stricter than rtoml about a few odd layouts
        document, loss = tomlkit.parse(tomli_w.dumps(rtoml.loads(text))), _LAID_OUT_AFRESH
    with _updating(path):
        yield document
        text, meant = tomlkit.dumps(document), document.unwrap()
    if not reads_as(text, meant):  # tomlkit can misplace a table among dotted keys
        text, loss = tomli_w.dumps(meant), _LAID_OUT_AFRESH
    rewrite(path, text, source, loss)


@contextmanager
def _updating(path: Path) -> Iterator[None]:
    try:
        yield
    except (TOMLKitError, TypeError, AttributeError) as error:  # edited by hand meanwhile
        problem = msg("it cannot be updated, and is left as it is: {cause}.", cause=str(error))
        raise Unreadable(in_file(path, problem)) from None


def reads_as(text: str, table: dict[str, Any]) -> bool:
    def spelt(value: object) -> str:  # unlike the values, equal where there is a nan
        return json.dumps(value, sort_keys=True, default=str)

    with suppress(rtoml.TomlParsingError):
        return spelt(rtoml.loads(text)) == spelt(table)
    return False


def put(table: Document, name: str, value: object) -> None:
    """Under the key as it was typed. None removes it."""
    typed = match(name, table)
    if value is not None:
        table[typed or name] = value
    elif typed:
        del table[typed]


def remove_entry(document: Any, entries: Any, place: int) -> None:
    """From a list of tables. The comments that end it stand above the next table, and so stay."""
    if isinstance(entries, AoT):
        entry = entries[place]
        headed = list(_headed_tables(document))
        inside = {id(table) for table in (entry, *_headed_tables(entry.value))}
        last = max(at for at, table in enumerate(headed) if id(table) in inside)
        ending = takewhile(_NO_KEY.fullmatch, reversed(entry.as_string().splitlines(True)))
        comments = "".join(reversed(list(ending))).lstrip()
        if comments and headed[last + 1 :]:
            following = headed[last + 1].trivia
            following.indent = comments + following.indent
        elif comments:
            document.add(tomlkit.ws(comments.rstrip() + "\n"))
    del entries[place]


def _headed_tables(container: Any) -> Iterator[Table]:
    """Each that has a [heading] of its own, in the order of the file."""
    for name, item in container.body:
        for table in item if isinstance(item, AoT) else [item]:
            if isinstance(table, Table) and not name.is_dotted():
                yield from [] if table.is_super_table() else [table]
                yield from _headed_tables(table.value)


def entries_in(table: Document, name: str) -> Any:
    """A list of tables, in whichever way that was typed."""
    typed = match(name, table) or name
    if isinstance(table.get(typed), dict):  # typed as [name], for [[name]]
        table[typed] = [table.pop(typed).unwrap()]
    return table.get(typed, [])


def append(table: Document, name: str, entry: dict[str, Any]) -> None:
    """Add to a list of tables, in whichever way that was typed."""
    typed = match(name, table) or name
    if not table.get(typed):
        table[typed] = [entry]
    elif isinstance(table[typed], dict):  # typed as [name], for [[name]]
        table[typed] = [table.pop(typed).unwrap(), entry]
    else:
        table[typed].append(entry)
