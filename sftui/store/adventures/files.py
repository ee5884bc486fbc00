"""Which files are adventures."""

import os
from pathlib import Path

from sftui.rules.basics.names import key
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import at_home

SUFFIXES = (".md", ".markdown", ".txt")


def is_adventure(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def adventure_files(chronicle: Chronicle) -> list[Path]:
    return markdown_in(chronicle.adventures)


def markdown_in(folder: Path) -> list[Path]:
    """At any depth, less what is hidden, such as Obsidian's own folder and its bin."""
    found: list[Path] = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith((".", "~$")))
        found += filter(is_adventure, paths)
    return found


def find_adventure(typed: str, chronicle: Chronicle) -> Path:
    """A path, or else the file's name of one of the chronicle's own."""
    path = at_home(Path(typed))
    if os.path.lexists(path) or len(path.parts) > 1:
        return path
    name = key(path.stem if is_adventure(path) else typed)
    return next((own for own in adventure_files(chronicle) if key(own.stem) == name), path)


def stored_adventure(stored: str, folder: Path, chronicle: Chronicle) -> Path:
    """As a session in `folder` names it. One that has been moved into the chronicle is found."""
    path = Path(os.path.realpath(folder / stored))
    if os.path.lexists(path):
        return path
    return next((own for own in adventure_files(chronicle) if own.name == path.name), path)
