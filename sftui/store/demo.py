"""The demo's fighters and its arcade ladder, from content/demo.toml."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled


class Billed(Struct, frozen=True):
    """A bundled sheet, and what the demo says of it."""

    path: Path
    plays: str
    ending: str = ""
    temperament: str = ""
    """How the autopilot plays them in the demo, if not as it usually would."""


class Bill(Struct, frozen=True):
    fighters: tuple[Billed, ...]
    """Those who can be played. A first bout is between the first two."""
    rungs: tuple[Billed, ...]
    """The opponents of the arcade ladder, the easiest first."""


@cache
def demo_bill() -> Bill:
    file = Fields.of_file(bundled("content") / "demo.toml")
    fighters, rungs = (tuple(map(_billed, file.tables(key))) for key in ("fighter", "rung"))
    return Bill(fighters, rungs)


def _billed(entry: Fields) -> Billed:
    path = bundled("content") / f"{entry.text('sheet')}.toml"
    return Billed(path, entry.text("help"), entry.text("text", ""), entry.text("temperament", ""))
