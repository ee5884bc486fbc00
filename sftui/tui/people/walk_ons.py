"""Bringing someone into the scene, and keeping a walk-on who turns out to matter."""

from functools import partial

from msgspec import structs

from sftui.chronicle.people import add_person, file_of, id_of, need_free_name
from sftui.exchange.text.sheet_text import line_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.model.events import PersonEntered, PersonKept
from sftui.rules.model.sheet import EXTRA, OPPONENT, PLAYER, Sheet
from sftui.rules.model.state import Fighter
from sftui.rules.rulings.walk_ons import as_a_person, stranger
from sftui.store.sheets import SheetFile
from sftui.tui.kit.dialogs import Item, Menu, TextField
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.table import Table
from sftui.words.message import Words, keyword, msg, named

WORD = keyword("SOMEONE")


def bring_in(table: Table, sheet: Sheet) -> None:
    """Into the scene. The players learn nothing of it."""
    file = None if sheet.id else file_of(table.roster.own(), sheet)
    if file and file.sheet == sheet:
        sheet = structs.replace(sheet, id=id_of(table.ledger, file))
    elif not sheet.id and sheet.part == PLAYER:  # a bundled fighter, whom nobody plays
        sheet = sheet.described(part=OPPONENT)
    if table.fight.state.story.person(sheet.name) != sheet:
        table.override([PersonEntered(sheet)])
    if sheet.id or not table.roster.home:
        table.say(msg("{name} is in the scene.", name=sheet.name), "good")
    else:
        told = msg(
            "{name} is in the scene. {key} keeps them for later nights.",
            name=sheet.name,
            key=table.keymap["keep"],
        )
        table.say(told, "good")


def make_stranger(table: Table, name: str = "", *, is_kept: bool = False) -> None:
    """Ask for a line about them, and first for their name if there is none."""

    def ask_line(typed: str) -> None:
        need_a_new_name(table, called := whole_name(typed))

        def done(line: str) -> None:
            sheet = stranger(called, line, table.ruleset.name, EXTRA)
            if is_kept and table.roster.home:
                table.need_for_keeps()
                sheet = add_person(table.roster, sheet).sheet
            bring_in(table, sheet)

        table.ask(TextField(table, WORD, msg("A line about {name}:", name=called), done))

    if name:
        ask_line(name)
    else:
        table.ask(TextField(table, WORD, msg("Their name:"), ask_line))


def need_a_new_name(table: Table, name: str) -> None:
    """Or they would be taken for the one who has it."""
    own = (file.sheet for file in table.roster.own())
    need_free_name(name, (*table.fight.state.story.cast, *own))


def keep(table: Table, name: str = "") -> None:
    """Give a walk-on a file. With no name, the only one here or the one who has just come in."""
    table.need_a_chronicle()
    table.ledger.need_for_keeps()
    here, earlier = walk_ons(table)
    everyone = [sheet for sheet in (*here, *earlier) if not name or key(sheet.name) == key(name)]
    if name and not everyone:
        raise InputError(msg("{name} is no walk-on, and needs no keeping.", name=name))
    if not everyone:
        raise InputError(
            msg("There is no walk-on to keep. {key} brings one in.", key=table.keymap["add"])
        )
    if (
        len(here) == 1
        or len(everyone) == 1
        or table.timeline.events[-1:] == [PersonEntered(everyone[0])]
    ):
        _keep(table, everyone[0])
        return
    items = [
        Item(
            sheet.name,
            partial(_keep, table, sheet),
            str(number) if number < 10 else "",
            line_words(sheet) or (named(sheet.style) if sheet.style else ""),
        )
        for number, sheet in enumerate(everyone, 1)
    ]
    table.ask(Menu(table, keyword("KEEP"), msg("Keep whom?"), items))


def walk_ons(table: Table) -> tuple[list[Sheet], list[Sheet]]:
    """Tonight's people who have no file, the latest first: those who are here, and the rest."""
    state, files = table.fight.state, table.roster.own()
    fighters = [f for f in reversed(state.fighters.values()) if not (f.source or f.sheet.guest)]
    entered = (e.sheet for e in reversed(table.timeline.events) if isinstance(e, PersonEntered))
    here = [*reversed(state.story.cast)] if state.phase == "idle" else _in_the_fight(fighters)
    found: dict[str, Sheet] = {}
    foes, party = ([as_a_person(f) for f in fighters if f.party == x] for x in (False, True))
    for sheet in (*here, *foes, *entered, *party):
        found.setdefault(key(sheet.name), sheet)
    given_up = {key(name) for sheet in found.values() for name in sheet.also}
    unkept = [s for name, s in found.items() if name not in given_up and not file_of(files, s)]
    return [each for each in unkept if each in here], [each for each in unkept if each not in here]


def _in_the_fight(fighters: list[Fighter]) -> list[Sheet]:
    return [as_a_person(f) for f in fighters if f.status != "aside" and not f.party]


def _keep(table: Table, sheet: Sheet) -> None:
    file = add_person(table.roster, sheet)
    table.override([PersonKept(sheet.name, file.sheet.id)])
    table.say(kept_words(file), "good")


def kept_words(file: SheetFile) -> Words:
    return msg("{name} is kept, in {file}.", name=file.sheet.name, file=file.path.name)
