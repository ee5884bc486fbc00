"""The people of the scene, as fighters."""

from msgspec import structs

from sftui.chronicle.people import file_of
from sftui.rules.model.sheet import EXTRA, Sheet
from sftui.rules.model.state import State
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout
from sftui.store.arenas import default_arena
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile


def entrant_for(roster: Roster, sheet: Sheet) -> Entrant:
    library = roster.packs.library(sheet.ruleset)
    return Entrant(sheet, library.records_for(sheet), style=library.style(sheet.style))


def cast_of(state: State, roster: Roster, files: list[SheetFile]) -> list[Entrant]:
    """Each from their file, if they have one, so that their results reach it."""
    found = ((sheet, file_of(files, sheet)) for sheet in state.story.cast)
    return [file.entrant if file else entrant_for(roster, sheet) for sheet, file in found]


def with_the_cast(bout: Bout, state: State, roster: Roster, ruleset: str) -> Bout:
    """Those of the scene who fight, with the party, in place of the last line-up."""
    cast = [
        entrant
        for entrant in (cast_of(state, roster, roster.own()) if state.story.cast else [])
        if entrant.sheet.has_stats
        and entrant.sheet.ruleset == ruleset
        and entrant.sheet.part != EXTRA
    ]
    party = [entrant for entrant in bout.entrants if entrant.party]
    cast = [each for each in cast if all(each.sheet.name != its.sheet.name for its in party)]
    if not cast:
        return bout
    party = [structs.replace(entrant, side="") for entrant in party]
    was_usual = bout.arena == default_arena(sum(entrant.count for entrant in bout.entrants))
    arena = default_arena(len(party) + len(cast)) if was_usual else bout.arena
    return structs.replace(bout, entrants=(*party, *cast), arena=arena)
