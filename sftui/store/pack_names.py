"""A pack's `[names]`. The bundled ones are in a `names` folder beside a ruleset's other packs."""

from collections.abc import Iterator
from functools import cache, partial

from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.other_names import TABLES, Listed, OtherNames
from sftui.rules.rulesets import DEFAULT
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled
from sftui.words.message import Words, msg, sentences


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


def name_problems(pack: Fields, ruleset: Ruleset, library: Library) -> Iterator[Words]:
    """Of each thing that a table's pack gives names to, and that nothing defines."""
    rated = [trait.key for trait in ruleset.traits]
    rated += [*(pool.key for pool in ruleset.pools.every_pool), *ruleset.career.tallies]
    rated += library.traits
    records = [name for m in library.records for name in (m.name, *m.also)]
    weapons = [name for m in library.records if m.weapon for name in (m.name, *m.also)]
    things = {
        "traits": rated,
        "short": rated,
        "weapons": weapons,
        "armed": records,
        "maneuvers": [name for name in records if name not in weapons],
        "styles": [name for style in library.styles for name in (style.name, *style.also)],
    }
    for table, thing, _ in names_in(pack):
        known = things.get(table) or [t for k, t, _ in bundled_names(ruleset).listed if k == table]
        if not match(thing, known) and table not in ("prose", "divisions"):
            problem = msg('nothing so far is called "{name}".', name=thing)
            hinted = sentences(problem, did_you_mean(thing, known))
            yield pack.table("names").mistake(hinted, under=table).words
