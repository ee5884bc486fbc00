"""The user's settings file."""

import os
from pathlib import Path

from msgspec import Struct

from sftui.store.fields import Fields


class Settings(Struct, frozen=True):
    keys: dict[str, str] = {}
    """Action to key, as typed. The screen knows which actions there are."""


def settings_path() -> Path:
    if named := os.environ.get("SFTUI_SETTINGS"):
        return Path(named)
    from platformdirs import user_config_path

    return user_config_path("sftui", appauthor=False) / "settings.toml"


def load_settings(path: Path) -> Settings:
    """With no file, the defaults."""
    if not path.exists():
        return Settings()
    file = Fields.of_file(path)
    keys = file.table("keys")
    settings = Settings({action: keys.text(action, "") for action in keys})
    file.refuse_unknown()
    return settings
