"""Where the settings are. Every start looks, so this imports next to nothing."""

import os
from pathlib import Path


def settings_path() -> Path:
    if named := os.environ.get("SFTUI_SETTINGS"):
        return Path(named)
    from platformdirs import user_config_path

    return user_config_path("sftui", appauthor=False) / "settings.toml"


def has_settings() -> bool:
    return os.path.exists(settings_path())  # noqa: PTH110 (unlike Path's, it never raises)
