"""Which paper cards the latest purchases changed."""

from msgspec import Struct, structs

from sftui.exchange.text.card_faces import Face, faces_of
from sftui.rules.basics.errors import InputError
from sftui.rules.creation.advancement import as_created, purchase_words
from sftui.rules.creation.builder import Builder
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import Words, msg


class Reprint(Struct, frozen=True):
    purchases: list[Words]
    faces: list[Face]
    gone: list[str]
    """Cards that the fighter no longer holds."""


def reprint(sheet: Sheet, library: Library, purchases: int) -> Reprint:
    """What the last so many lines of the ledger did to the cards."""
    if not sheet.ledger:
        raise InputError(
            msg("{name} has spent no experience, so no card has changed.", name=sheet.name)
        )
    builder = Builder(ruleset_named(sheet.ruleset), library)
    latest = sheet.ledger[-purchases:]
    before = faces_of(as_created(builder, structs.replace(sheet, ledger=latest)), library)
    now = faces_of(sheet, library)
    return Reprint(
        [purchase_words(builder, purchase) for purchase in latest],
        [face for face in now if face not in before],
        [old.name for old in before if all(face.name != old.name for face in now)],
    )
