"""Asking for the file to carry on in."""

from collections.abc import Callable
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import at_home, free_name
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import TextField


def ask_file(controller: Controller, suggested: str, save_in: Callable[[Path], object]) -> None:
    def save(text: str) -> None:
        if not text:
            raise InputError("Type the name of a new file.")
        path = at_home(Path(text if text.lower().endswith(".toml") else f"{text}.toml"))
        save_in(path)
        controller.message.insert(0, (f"Saved. From here on everything goes to {path}. ", "good"))

    controller.ask(
        TextField(
            controller, "SAVE", "In which file?", save, str(free_name(Path(f"{suggested}.toml")))
        )
    )
