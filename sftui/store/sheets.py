"""Character sheets as TOML."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, convert, structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, if_a_slip, key, match, plain
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.core.combo_steps import why_never_met
from sftui.rules.core.deck import deck_of
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import JUMPING, Library, cards_in
from sftui.rules.model.maneuver import Style
from sftui.rules.model.natures import ability_problems
from sftui.rules.model.sheet import (
    CASH,
    OPPONENT,
    PARTS,
    Combo,
    Purchase,
    Record,
    Sheet,
    Standing,
    TeamCombo,
    parse_combo,
    parse_team_combo,
)
from sftui.rules.model.state import Grip
from sftui.rules.model.trait import SECTIONS as SECTIONS
from sftui.rules.model.trait import free_section
from sftui.rules.model.weapons import named_on
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.store.disk.fields import Fields, at
from sftui.store.disk.files import bundled, in_file
from sftui.store.disk.kinds import expect
from sftui.store.packs import Packs, ruleset_of
from sftui.store.sheet_lists import read_lists
from sftui.store.sheet_names import adopt_keys, adopt_name, proper_details
from sftui.store.sheet_teachers import read_lessons, read_teachers
from sftui.store.sheet_traits import TraitReader, trait_at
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
_BOUT = re.compile(r"(win|loss|draw)\D*([0-9]{1,2})")
_HOMEBREW = msg("If it is homebrew, define it in a pack.")
_STAYS = msg("It stays, with no figures yet.")
_GIVE_FIGURES = msg("Give it some with `sftui edit`, or in a pack.")
_LEARN_IT = msg("Learn it, or drop the combo.")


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
        | spared(lambda: _cash(file), dict[str, int]()),
        maneuvers=_maneuvers(file, library, style, problems),
        details={
            detail: spared(partial(_prose, file, detail), "")
            for detail in (*DETAILS, *ruleset.traits.details)
            if detail in file
        },
        ledger=_ledger(file, ruleset, library),
        records=_records(file, ruleset),
        standings=_standings(file, ruleset),
        spent=_spent(file, ruleset),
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
        combos=_combos(file, sheet, ruleset, library, problems),
        team_combos=_team_combos(file, sheet, ruleset, library, problems),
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


def proper_combo(typed: str, library: Library, own: Iterable[str] = ()) -> Combo:
    """A combo as typed, with its cards under their proper names, or else as `own` spells them."""
    with suppress(InputError):  # as the program writes one, it needs no other names loaded
        combo = parse_combo(typed)
        cards = tuple(filter(None, map(library.card_name, combo.steps)))
        if len(cards) == len(combo.steps) and str(Combo(cards, combo.dizzy)) == typed:
            return combo
    from sftui.rules.model.written_combos import read_combo  # a fight starts sooner without it

    combo = read_combo(typed, library, own)
    if not 2 <= len(combo.steps) <= 3 or not all(combo.steps):
        raise InputError(
            msg(
                '"{typed}" is not a combo: write two or three cards, as "Jab > Fierce".',
                typed=typed,
            )
        )
    return combo


def proper_team_combo(typed: str, library: Library) -> TeamCombo:
    combo = parse_team_combo(typed)
    parts = tuple((member, library.card_name(card) or card) for member, card in combo.parts)
    return TeamCombo(parts, combo.extended)


def _ledger(file: Fields, ruleset: Ruleset, library: Library) -> tuple[Purchase, ...]:
    purchases = []
    ratings = [each.key for each in ruleset.traits] + [
        each.key for each in ruleset.pools.every_pool
    ]
    for line in file.tables("ledger"):
        kind = line.word("kind", ("rating", "maneuver", "combo", "dizzy"))
        what, cost = line.text("what"), line.number("cost", high=limits.TALLY)
        if kind == "rating" and (section := free_section(what)):  # a pack may have respelt it
            own = trait_at(section, what.partition(":")[2], ruleset, library)
            what = own.key if own else what
        elif kind == "rating":
            what = match(what, ratings) or what
        elif kind == "maneuver":
            what = known.name if (known := library.maneuver(what)) else what
        else:
            with at(line.where):
                what = str(proper_combo(what, library))
        given = {"kind": kind, "what": what, "cost": cost, "to": line.number("to", 0)}
        purchases.append(convert({**given, "taught": line.flag("taught")}, Purchase))
        line.refuse_unknown()
    return tuple(purchases)


def _cash(file: Fields) -> dict[str, int]:
    if isinstance(typed := file.peek(CASH), str):  # as it is shown: "$1,200"
        file.replace(CASH, re.sub(r"\$|,(?=[0-9]{3}\b)", "", typed))
    return {CASH: file.number(CASH, low=-limits.CASH, high=limits.CASH)} if CASH in file else {}


def _origin(path: Path) -> str:
    path = path.resolve()
    return path.stem if path.is_relative_to(bundled("content").resolve()) else str(path)


def _divisions(table: Fields, ruleset: Ruleset) -> list[str]:
    own = (name.lower() for name in table if not match(name, DIVISIONS))
    return [*DIVISIONS, *(own if ruleset.career.has_own_divisions else ())]


def _records(file: Fields, ruleset: Ruleset) -> dict[str, Record]:
    table, records = file.table("record"), {}
    for division in _divisions(table, ruleset):
        if division in table:
            line = table.table(division)
            figures = (line.number(name, 0, high=limits.TALLY) for name in Record.__struct_fields__)
            records[division] = Record(*figures)
            line.refuse_unknown()
    table.refuse_unknown()
    return records


def _standings(file: Fields, ruleset: Ruleset) -> dict[str, Standing]:
    table, standings = file.table("standing"), {}
    for division in _divisions(table, ruleset):
        if division in table:
            line = table.table(division)
            found = [_BOUT.fullmatch(text.lower()) for text in line.texts("fights")]
            if not all(found):
                raise line.error(
                    "fights", msg('results with the opponent\'s Rank, as ["win 2", "loss 1"]')
                )
            bouts = [{"result": bout[1], "against": int(bout[2])} for bout in found if bout]
            standings[division] = convert(
                {"rank": line.number("rank", 1, 1), "bouts": bouts}, Standing
            )
            line.refuse_unknown()
    table.refuse_unknown()
    return standings


def _spent(file: Fields, ruleset: Ruleset) -> dict[str, int]:
    table = file.table("spent")
    keys = [pool.key for pool in ruleset.pools.every_pool]
    keys += [trait.key for trait in ruleset.traits if trait.section == "attributes"]  # if sapped
    spent = {name: by for name in keys if (by := table.number(name, 0))}
    table.refuse_unknown()
    return spent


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


def _combos(
    file: Fields, sheet: Sheet, ruleset: Ruleset, library: Library, problems: list[Words]
) -> tuple[Combo, ...]:
    known = [*library.records_for(sheet), *sheet.maneuvers]
    combos = []
    for text in file.texts("combos"):
        try:
            combo = proper_combo(text, library, sheet.maneuvers)
        except InputError as error:
            problems.append(error.words)
            continue
        before = len(problems)
        for step in cards_in(combo, known):
            needs = "Jump" if step not in known and step.removeprefix(JUMPING) in known else step
            if needs not in known:
                problem = msg(
                    'combo "{combo}": {name} does not know "{card}".',
                    combo=text,
                    name=sheet.name,
                    card=needs,
                )
                problems.append(sentences(problem, if_a_slip(needs, known) or _LEARN_IT))
        if len(problems) == before and (why := _never_met(combo.steps, sheet, ruleset, library)):
            problems.append(msg('combo "{combo}" can never be played. {why}', combo=text, why=why))
        combos.append(combo)
    return tuple(combos)


def _never_met(steps: Iterable[str], sheet: Sheet, ruleset: Ruleset, library: Library) -> Words:
    """A deck is slow to build, and a basic or a Special Maneuver is always a card."""
    records = library.records_for(sheet)
    odd = [s for s in steps if s not in records or records[s].kind not in ("basic", "special")]
    if not odd:
        return ""
    deck = deck_of(sheet, records, ruleset, Grip())
    return next(filter(None, (why_never_met(step, deck) for step in odd)), "")


def _team_combos(
    file: Fields, sheet: Sheet, ruleset: Ruleset, library: Library, problems: list[Words]
) -> tuple[TeamCombo, ...]:
    """Only the fighter's own part can be checked here."""
    known = [*library.records_for(sheet), *sheet.maneuvers]
    combos = {}
    for text in file.texts("team_combos"):
        try:
            combo = proper_team_combo(text, library)
        except InputError as error:
            problems.append(error.words)
            continue
        parts = tuple((who, match(card, sheet.maneuvers) or card) for who, card in combo.parts)
        combo = TeamCombo(parts, combo.extended)
        card = next((card for who, card in combo.parts if key(who) == key(sheet.name)), None)
        if card is None:
            problems.append(
                msg('team combo "{combo}": it gives {name} no part.', combo=text, name=sheet.name)
            )
        elif card not in known and not {"Jump", card.removeprefix(JUMPING)} <= {*known}:
            problem = msg(
                'team combo "{combo}": {name} does not know "{card}".',
                combo=text,
                name=sheet.name,
                card=card,
            )
            problems.append(sentences(problem, if_a_slip(card, known) or _LEARN_IT))
        elif why := _never_met([card], sheet, ruleset, library):
            problems.append(msg('combo "{combo}" can never be played. {why}', combo=text, why=why))
        combos[combo.identity] = combo
    return tuple(combos.values())
