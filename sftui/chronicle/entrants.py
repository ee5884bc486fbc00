"""From a tournament's entries to the fighters who stand for them."""

from pathlib import Path

from msgspec import structs

from sftui.chronicle.books import Books
from sftui.chronicle.claims import Owner
from sftui.rules.basics.errors import InputError
from sftui.rules.career.tournament import Entry
from sftui.rules.model.state import Seat, State
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import entrant_of
from sftui.store.disk.files import in_file
from sftui.store.disk.ids import usual_id
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile


def entrants_of(
    entry: Entry, path: Path, roster: Roster, books: Books, state: State
) -> list[Entrant]:
    """On the entry's side. A guest who is not here tonight has none."""
    if entry.is_guest:
        guests = (f for f in state.fighters.values() if f.sheet.guest)
        found = [entrant_of(state, f) for f in guests if entry.name in (f.name, f.sheet.name)]
    else:
        found = [_seated(state, file.entrant) for file in members_of(entry, path, roster, books)]
    return [structs.replace(entrant, side=entry.name) for entrant in found]


def members_of(entry: Entry, path: Path, roster: Roster, books: Books) -> list[SheetFile]:
    """An entry's sheets, whatever their files are called by now."""
    files = []
    for member, character in zip(
        entry.members, entry.ids or [""] * len(entry.members), strict=True
    ):
        was = (path.parent / member).resolve()
        owner = books.known.get(character or usual_id(entry.name, was))
        if owner is None and character:
            owner = Owner(character, entry.name, member)
        if owner is None or not member.lower().endswith(".toml"):
            files.append(roster.find(member, path.parent))
            continue
        search = books.search(books.account_at(owner, was.parent))
        if search.found is None:
            raise InputError(in_file(entry.name, search.cause))
        files.append(roster.find(str(search.found.path)))
    return files


def _seated(state: State, entrant: Entrant) -> Entrant:
    """Whoever is at the table already keeps their seat."""
    same = (f for f in state.fighters.values() if f.character and f.character == entrant.sheet.id)
    here = next(same, None) or state.fighters.get(entrant.sheet.name)
    if here is None or here.character not in ("", entrant.sheet.id):
        return structs.replace(entrant, seat=Seat())
    return structs.replace(entrant, seat=here.seat, party=here.party)
