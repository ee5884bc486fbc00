"""A pack's `[names]`. The bundled ones are in a `names` folder beside a ruleset's other packs."""

from functools import cache, partial

from sftui.rules.basics.names import key
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.other_names import TABLES, Listed, OtherNames
from sftui.rules.rulesets import DEFAULT
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled


def bundled_names(ruleset: Ruleset) -> OtherNames:
    """SF20's, and then the game's own."""
    folders = dict.fromkeys((DEFAULT, ruleset.name))
    return OtherNames(*(partial(_in_folder, folder) for folder in folders))


def names_in(pack: Fields) -> list[Listed]:
    tables = pack.table("names")
    listed = [
        (kind, thing, tuple(name for name in table.texts(thing) if key(name).isalnum()))
        for kind in TABLES
        for table in [tables.table(kind)]
        for thing in table
    ]
    tables.refuse_unknown()
    return listed


@cache
def _in_folder(folder: str) -> list[Listed]:
    paths = sorted((bundled("content") / folder / "names").glob("*.toml"))
    return [each for path in paths for each in names_in(Fields.of_file(path))]
