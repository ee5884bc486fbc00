"""What the notes say of a person, a place or a faction, and what that leads on to."""

from collections.abc import Sequence

from msgspec import Struct

from sftui.rules.basics.names import key, match
from sftui.rules.model.sheet import Sheet
from sftui.store.notes import NEXT_SESSION, Note, links_in


class Subject(Struct, frozen=True):
    notes: list[Note]
    members: list[str]
    """The people whose faction or team it is."""
    named_by: list[str]
    """The other subjects whose notes link to it."""


def subject_of(names: Sequence[str], notes: list[Note], people: Sequence[Sheet]) -> Subject:
    """`names` are all that it has been called."""
    own = [note for note in notes if match(note.about, names)]
    members = [
        sheet.name
        for sheet in people
        if not sheet.retired
        and any(match(sheet.details.get(each, ""), names) for each in ("faction", "team"))
    ]
    said = [(note.about, note.text) for note in notes]
    said += [(sheet.name, sheet.details.get("notes", "")) for sheet in people]
    linking = {
        key(about): about
        for about, text in said
        if any(match(name, names) for name in links_in(text))
        and not match(about, (*names, *members))
    }
    return Subject(own, members, list(linking.values()))


def places_in(notes: list[Note], people: Sequence[Sheet]) -> list[str]:
    """Each faction, and each subject of a note that is no person, in the alphabet's order."""
    factions = (" ".join(sheet.details.get("faction", "").split()) for sheet in people)
    found = {key(name): name for name in (*factions, *(note.about for note in notes)) if name}
    for name in (NEXT_SESSION, *(name for sheet in people for name in (sheet.name, *sheet.also))):
        found.pop(key(name), None)
    return [found[each] for each in sorted(found)]
