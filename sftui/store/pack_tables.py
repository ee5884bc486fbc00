"""The tables of a pack that no fight needs, such as set rolls. They are read only when asked for.

The bundled ones are in a `story` folder beside a ruleset's other packs.
"""

from pathlib import Path

from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled
from sftui.store.packs import Packs, ruleset_of


def story_tables(packs: Packs, ruleset: str, kind: str) -> list[Fields]:
    """Each `[[kind]]`: SF20's, then the game's own and its house rules', then the table's.

    A later entry takes the place of an earlier one of its name, which is for the caller to do.
    """
    return [entry for file in story_files(packs, ruleset, kind) for entry in file.tables(kind)]


def story_files(packs: Packs, ruleset: str, kind: str) -> list[Fields]:
    rules = ruleset_named(ruleset)
    folders = dict.fromkeys((DEFAULT, rules.name, *rules.house_packs))
    paths = [story_file(folder, kind) for folder in folders]
    files = [Fields.of_file(path) for path in paths if path.is_file()]
    return files + [pack for pack in packs.homebrew.values() if ruleset_of(pack) is rules]


def story_file(folder: str, kind: str) -> Path:
    name = "countries" if kind == "country" else f"{kind}s"
    return bundled("content") / folder / "story" / f"{name}.toml"
