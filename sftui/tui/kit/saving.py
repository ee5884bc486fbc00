"""Asking for a new file."""

from collections.abc import Callable
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import at_home, free_name
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import TextField
from sftui.words.language import show
from sftui.words.message import keyword, msg


def typed_path(text: str, suffix: str) -> Path:
    if not text:
        raise InputError(msg("Type the name of a new file."))
    return at_home(Path(text if text.lower().endswith(suffix) else text + suffix))


def ask_file(controller: Controller, suggested: str, save_in: Callable[[Path], object]) -> None:
    """The one to carry on in."""

    def save(text: str) -> None:
        path = typed_path(text, ".toml")
        save_in(path)
        saved = msg("Saved. From here on everything goes to {path}.", path=str(path))
        controller.message.insert(0, (f"{show(saved)} ", "good"))

    free = str(free_name(Path(f"{suggested}.toml")))
    controller.ask(TextField(controller, keyword("SAVE"), msg("In which file?"), save, free))
