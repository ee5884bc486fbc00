"""Themes: a style for each role that text can have."""

from msgspec import Struct

from sftui.store.fields import Fields
from sftui.store.files import bundled


class Theme(Struct, frozen=True):
    name: str
    dark: bool
    background: str
    roles: dict[str, str]


def default_theme() -> Theme:
    file = Fields.of_file(bundled("themes") / "arcade.toml")
    roles = file.table("roles")
    styles = {role: roles.text(role) for role in roles}
    return Theme(file.text("name"), file.flag("dark"), file.text("background"), styles)
