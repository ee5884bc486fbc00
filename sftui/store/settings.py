"""The user's settings file."""

import codecs
import os
import sys
from pathlib import Path

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file
from sftui.store.settings_file import settings_path
from sftui.words.locales import find_language, no_such_language

PACES = ("auto", "off", "brief", "normal", "slow")
"""Of the beats. `auto` is brief at a paper table, and normal anywhere else."""


class Settings(Struct, frozen=True):
    keys: dict[str, str] = {}
    """Action to key, as typed. The screen knows which actions there are."""
    theme: str = ""
    ascii: bool = False
    pace: str = "auto"
    language: str = ""
    """Empty until one has been chosen."""


def load_settings(path: Path) -> Settings:
    """With no file, the defaults."""
    if not os.path.exists(path):  # noqa: PTH110 (unlike Path's, it never raises)
        return Settings()
    file = Fields.of_file(path)
    keys = file.table("keys")
    rebound = {action: keys.text(action, "") for action in keys}
    pace = file.word("pace", PACES, "auto")
    typed = file.text("language", "")
    language = find_language(typed) if typed else ""
    if language is None:
        raise InputError(in_file(path, no_such_language(typed)))
    settings = Settings(rebound, file.text("theme", ""), file.flag("ascii"), pace, language)
    file.refuse_unknown()
    return settings


def settings_or_defaults() -> Settings:
    """For the looks. It is the loading of the keys that reports a mistake in the file."""
    try:
        return load_settings(settings_path())
    except InputError:
        return Settings()


def remember(name: str, value: str | bool) -> None:
    from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

    with rewriting(settings_path().resolve()) as document:  # a link stays a link
        put(document, name, value)


def output_encoding() -> str:
    """What may be shown: ASCII if the user asks for it, and otherwise what the terminal takes."""
    asked = os.environ.get("SFTUI_ASCII", "")
    if asked != "0" and (asked or settings_or_defaults().ascii):
        return "ascii"
    return codecs.lookup(getattr(sys.stdout, "encoding", None) or "utf-8").name
