"""Themes: a style for each role that text can have."""

from pathlib import Path

from msgspec import Struct
from rich.color import Color, ColorParseError, blend_rgb
from rich.errors import StyleSyntaxError
from rich.style import Style

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled
from sftui.store.settings_file import settings_path
from sftui.words.message import either, msg, sentences

STANDARD, COLOURLESS = "arcade", "monochrome"
_TINTS = {"floor": 0.1, "obstacle": 0.24, "wall": 0.4}
"""The grounds of the map's hexes: how far each is from the background towards the text."""


class Theme(Struct, frozen=True):
    id: str
    """Its file's name, which is what the settings hold."""
    name: str
    about: str
    background: str
    roles: dict[str, str]

    @property
    def tints(self) -> dict[str, str]:
        """Roles mixed from the others. There are none if the terminal picks the colours."""
        ground, text = Color.parse(self.background).triplet, Style.parse(self.roles["text"]).color
        if ground is None or text is None or text.triplet is None:
            return {}
        mixed = {role: blend_rgb(ground, text.triplet, share) for role, share in _TINTS.items()}
        grounds = {role: f"on {rgb.hex}" for role, rgb in mixed.items()}  # not prose
        return {"gap": ground.hex, **grounds}


def default_theme() -> Theme:
    return bundled_theme(STANDARD)


def bundled_theme(name: str) -> Theme:
    return load_theme(bundled("themes") / f"{name}.toml")


def own_folder() -> Path:
    return settings_path().parent / "themes"


def theme_paths() -> dict[str, Path]:
    """By id. One of the user's own replaces a bundled one of the same file name."""
    folders = (bundled("themes"), own_folder())
    return {path.stem: path for folder in folders for path in sorted(folder.glob("[!.]*.toml"))}


def theme_named(name: str) -> Theme:
    paths = theme_paths()
    if (found := match(name, paths)) is None:
        hint = did_you_mean(name, paths) or msg("Choose {choices}.", choices=either(paths))
        raise InputError(sentences(msg('There is no theme "{name}".', name=name), hint))
    return load_theme(paths[found])


def load_theme(path: Path) -> Theme:
    """What a theme leaves out comes from the bundled one that it is `based_on`."""
    file = Fields.of_file(path)
    given = file.table("roles")
    if path == bundled("themes") / f"{STANDARD}.toml":  # it says which roles there are
        background, roles = "", dict.fromkeys(given, "")
    else:
        bases = sorted(each.stem for each in bundled("themes").glob("*.toml"))
        base = bundled_theme(file.word("based_on", bases, STANDARD))
        background, roles = base.background, base.roles
    theme = Theme(
        path.stem,
        file.name("name", path.stem) or path.stem,
        file.text("about", ""),
        _colour(file, "background", background),
        {role: _style(given, role, style) for role, style in roles.items()},
    )
    given.refuse_unknown()
    file.refuse_unknown()
    return theme


def _colour(file: Fields, name: str, default: str) -> str:
    typed = file.text(name, default).lower()
    try:
        Color.parse(typed)
    except ColorParseError:
        raise file.error(name, msg('a colour, as "#102030", "blue" or "default"')) from None
    return typed


def _style(roles: Fields, role: str, default: str) -> str:
    typed = roles.text(role, default)
    try:
        if "link" not in map(key, typed.split()):
            Style.parse(typed)
            return typed
    except StyleSyntaxError:
        pass
    raise roles.error(role, msg('a style, as "bold #ffd23f" or "black on yellow"'))
