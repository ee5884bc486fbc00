"""Character sheets as TOML."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, if_a_slip, match, plain
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Style
from sftui.rules.model.natures import ability_problems
from sftui.rules.model.sheet import OPPONENT, PARTS, Sheet
from sftui.rules.model.weapons import named_on
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled, in_file
from sftui.store.disk.kinds import expect
from sftui.store.packs import Packs, ruleset_of
from sftui.store.sheet_career import (
    read_cash,
    read_purchases,
    read_records,
    read_spent,
    read_standings,
)
from sftui.store.sheet_combos import read_combos, read_team_combos
from sftui.store.sheet_lists import read_lists
from sftui.store.sheet_names import adopt_keys, adopt_name, proper_details
from sftui.store.sheet_teachers import read_lessons, read_teachers
from sftui.store.sheet_traits import TraitReader
from sftui.words.message import Words, either, msg, sentences

DETAILS: tuple[str, ...] = (
    "player",
    "concept",
    "signature",
    "school",
    "team",
    "stable",
    "chronicle",
    "notes",
)
DETAILS += ("role", "element", "former_style", "weapon", "companion", "temperament")
DETAILS += ("natural_abilities", "division", "part", "faction", "attitude")
T = TypeVar("T")
_HOMEBREW = msg("If it is homebrew, define it in a pack.")
_STAYS = msg("It stays, with no figures yet.")
_GIVE_FIGURES = msg("Give it some with `sftui edit`, or in a pack.")


class SheetFile(Struct, frozen=True):
    path: Path
    entrant: Entrant
    problems: tuple[Words, ...]
    """What the program does not know. It stays in the file, and the rest of the sheet plays."""
    house_rules: frozenset[str] = frozenset()
    """Those of the table that read it."""

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_named(self.sheet.ruleset, self.house_rules)

    @property
    def sheet(self) -> Sheet:
        return self.entrant.sheet

    @property
    def is_opponent(self) -> bool:
        return self.sheet.part == OPPONENT

    @property
    def warnings(self) -> list[Words]:
        return [in_file(self.path, problem) for problem in self.problems]


def load_sheet(path: Path, packs: Packs) -> SheetFile:
    return read_sheet(expect(Fields.of_file(path), "sheet"), path, packs)


def read_sheet(file: Fields, path: Path, packs: Packs) -> SheetFile:
    """`file` is the whole of the file at `path`, or one table of a pack."""
    name = adopt_name(file).name("name")
    ruleset = ruleset_of(file)
    library = packs.library(ruleset.name)
    problems = adopt_keys(file, ruleset, library)

    def spared(read: Callable[[], T], default: T) -> T:
        """A key that was once unknown may hold anything, and such a sheet must still open."""
        try:
            return read()
        except InputError as error:
            problems.append(error.words)
            return default

    typed_style = file.name("style", "")
    style = library.style(typed_style)
    if typed_style and style is None:
        hint = library.style_hint(typed_style)
        problems.append(sentences(msg('unknown style "{name}".', name=typed_style), hint, _STAYS))
    traits = TraitReader(file, ruleset, library, DETAILS)
    ratings, trait_groups = traits.read(problems)
    sheet = Sheet(
        name=name,
        ruleset=ruleset.name,
        style=style.name if style else typed_style,
        traits=ratings,
        trait_groups=trait_groups,
        tallies={
            t: file.number(t, low=-limits.TALLY, high=limits.TALLY)
            for t in ruleset.career.tallies
            if t in file
        }
        | spared(lambda: read_cash(file), dict[str, int]()),
        maneuvers=_maneuvers(file, library, style, problems),
        details={
            detail: spared(partial(_prose, file, detail), "")
            for detail in (*DETAILS, *ruleset.traits.details)
            if detail in file
        },
        ledger=read_purchases(file, ruleset, library),
        records=read_records(file, ruleset),
        standings=read_standings(file, ruleset),
        spent=read_spent(file, ruleset),
        ripening=tuple(
            match(kind, ruleset.career.tallies) or kind for kind in file.texts("ripening")
        ),
        applied=file.ids("applied"),
        draft=file.flag("draft"),
        id=spared(lambda: file.name("id", ""), ""),
        also=spared(lambda: file.texts("also"), ()),
        dice=spared(lambda: file.number("dice", 0, high=limits.DICE), 0),
        retired=spared(lambda: file.flag("retired"), False),
        rival=spared(lambda: file.flag("rival"), False),
        pinned=spared(lambda: file.flag("pinned"), False),
        prelude=spared(lambda: _prelude(file), {}),
        titles=spared(lambda: file.texts("titles"), ()),
        offers=spared(lambda: file.texts("offers"), ()),
        trophies=spared(lambda: file.texts("trophies"), ()),
        scrolls=spared(lambda: file.texts("scrolls"), ()),
        studies=spared(lambda: file.texts("studies"), ()),
        teachers=spared(lambda: read_teachers(file, ruleset, library), ()),
        lessons=spared(lambda: read_lessons(file), ()),
    )
    sheet = structs.replace(sheet, details=proper_details(sheet.details, library))
    sheet = structs.replace(
        sheet,
        combos=read_combos(file, sheet, ruleset, library, problems),
        team_combos=read_team_combos(file, sheet, ruleset, library, problems),
        pools=_pools(file, ruleset, ruleset.pools.usual_pools(sheet, style)),
        lists=read_lists(file, sheet, ruleset, library, problems),
    )
    sheet = ruleset.pools.completed(sheet)
    problems += ability_problems(sheet)
    if (weapon := named_on(sheet)) and library.weapon(weapon) is None:
        hint = did_you_mean(weapon, [known.name for known in library.weapons])
        problems.append(sentences(msg('unknown weapon "{name}".', name=weapon), hint or _HOMEBREW))
    if (part := sheet.details.get("part")) and not match(part, PARTS):
        choices = either(f'"{each}"' for each in PARTS)
        problems.append(msg('part must be {choices}, not "{typed}".', choices=choices, typed=part))
    problems += traits.misplaced()
    entrant = Entrant(sheet, library.records_for(sheet), style=style, origin=_origin(path))
    return SheetFile(path, entrant, (*problems, *file.unknown()), library.house_rules)


def _origin(path: Path) -> str:
    path = path.resolve()
    return path.stem if path.is_relative_to(bundled("content").resolve()) else str(path)


def _prelude(file: Fields) -> dict[str, str]:
    """It may be one piece of text, with no topics. An age may be a number."""
    if isinstance(file.get("prelude"), str):
        return {"story": _prose(file, "prelude")}
    table = file.table("prelude")
    return {
        topic: str(answer) if type(answer := table.get(topic)) is int else _prose(table, topic)
        for topic in table
    }


def _prose(file: Fields, name: str) -> str:
    file.text(name, "")
    return "\n".join(plain(line) for line in file.get(name).strip().split("\n"))


def _pools(file: Fields, ruleset: Ruleset, usual: dict[str, int]) -> dict[str, int]:
    return {
        pool.key: pool.default
        if pool.is_derived
        else file.number(pool.key, usual.get(pool.key, pool.default), int(pool.is_track))
        for pool in ruleset.pools.every_pool
        if pool.default is not None
    }


def _maneuvers(
    file: Fields, library: Library, style: Style | None, problems: list[Words]
) -> tuple[str, ...]:
    names = []
    for typed in (*file.texts("maneuvers"), *(style.grants if style else ())):
        maneuver = library.maneuver(typed)
        if maneuver is None:
            unknown = msg('unknown maneuver "{name}".', name=typed)
            hint = if_a_slip(typed, (n for m in library.maneuvers for n in library.names_of(m)))
            problems.append(sentences(unknown, hint, _STAYS, "" if hint else _GIVE_FIGURES))
            names.append(typed)
        elif maneuver.is_learned:
            names.append(maneuver.name)
    return tuple(dict.fromkeys(names))
