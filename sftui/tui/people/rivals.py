"""Making one person a rival on the circuit, and pinning them."""

from functools import partial

from msgspec import structs

from sftui.exchange.text.season import pinned_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import OPPONENT
from sftui.tui.kit.dialogs import Item
from sftui.tui.people.changes import Changes
from sftui.words.message import Words, msg

# A bare "Pin" is the maneuver, which keeps its name in every language.
_PIN, _UNPIN = msg("Pin them"), msg("Unpin them")
_JOIN, _LEAVE = msg("Make a rival"), msg("Off the circuit")
HINTS: dict[Words, Words] = {
    _PIN: msg("pin"),
    _UNPIN: msg("unpin"),
    _JOIN: msg("make a rival"),
    _LEAVE: msg("off the circuit"),
}


def rival_items(changes: Changes) -> list[Item]:
    """Nothing, in a chronicle that has no circuit."""
    sheet = changes.sheet
    if sheet.retired or sheet.is_played:
        return []
    if sheet.rival:
        return [
            Item(_UNPIN if sheet.pinned else _PIN, partial(_pin, changes), "i", sheet.name),
            Item(_LEAVE, partial(_turn, changes), "v", sheet.name),
        ]
    if sheet.part == OPPONENT and changes.people.has_a_circuit:
        return [Item(_JOIN, partial(_turn, changes), "v", sheet.name)]
    return []


def _turn(changes: Changes) -> None:
    people, name, rival = changes.people, changes.sheet.name, not changes.sheet.rival
    if rival and (changes.sheet.needs_stats or changes.sheet.draft):
        raise InputError(msg("{name} needs a finished sheet to fight on the circuit.", name=name))
    if rival and changes.sheet.ruleset != people.roster.ruleset:
        raise InputError(msg("{name} is of another game than the circuit.", name=name))
    # A rival's part may be left unsaid, and without the mark they would be a player's character.
    changes.change_file(
        lambda sheet: structs.replace(sheet.described(part=sheet.part), rival=rival, pinned=False)
    )
    if rival:
        people.say(msg("{name} is a rival, and fights on as days pass.", name=name), "good")
    else:
        people.say(msg("{name} is off the circuit, and keeps the record.", name=name), "good")


def _pin(changes: Changes) -> None:
    pinned = not changes.sheet.pinned
    changes.change_file(lambda sheet: structs.replace(sheet, pinned=pinned))
    changes.people.say(pinned_words(changes.sheet.name, pinned), "good")
