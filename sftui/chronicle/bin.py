"""The bin, for sheets that are not wanted. Nothing is erased, and each can be put back."""

from contextlib import suppress
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import free_name, read_text, toml_files, writing
from sftui.store.disk.locks import Lock
from sftui.store.sheets import SheetFile

_BIN = "bin"
"""A folder among the characters, where the roster does not look."""


def is_needed(chronicle: Chronicle, file: SheetFile) -> bool:
    """Whether it has had results, or an encounter or a tournament names its file."""
    for other in (*toml_files(chronicle.encounters), *toml_files(chronicle.tournaments)):
        with suppress(InputError):
            if f"/{file.path.name}" in read_text(other).text:
                return True
    return bool(file.sheet.applied)


def folder_of(chronicle: Chronicle) -> Path:
    return chronicle.characters / _BIN


def binned(chronicle: Chronicle) -> list[Path]:
    return toml_files(folder_of(chronicle))


def throw_away(chronicle: Chronicle, path: Path) -> Path:
    return _move(path, folder_of(chronicle))


def put_back(chronicle: Chronicle, path: Path) -> Path:
    return _move(path, chronicle.characters)


def _move(path: Path, folder: Path) -> Path:
    lock = Lock(path)  # the sheet may be open for editing in another terminal
    try:
        with writing(path):
            folder.mkdir(exist_ok=True)
            return path.rename(free_name(folder / path.name))
    finally:
        lock.release()
