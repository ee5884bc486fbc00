"""The bench, for Warrior. Every Attribute, Combat Ability and Focus is 3 unless given."""

from msgspec import structs

from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter

LIBRARY = Packs().library("warrior")


def duel(ana=None, bo=None, **others):
    return Bench(ana=ana or fighter(), bo=bo or fighter(), ruleset="warrior", **others)


def tracks(fight, name):
    return fight.left(name, "stun"), fight.left(name, "kill")


def warrior(*maneuvers, merits=(), gestures=(), weapon="", **ratings):
    """A `fighter` with entries in the sheet's lists, or a weapon."""

    def entrant(name, ruleset, place):
        plain = fighter(*maneuvers, **ratings)(name, ruleset, place)
        lists = {"merits": dict.fromkeys(merits, 4), "gestures": dict.fromkeys(gestures, 0)}
        details = {"weapon": weapon} if weapon else {}
        sheet = ruleset.pools.completed(structs.replace(plain.sheet, lists=lists, details=details))
        return structs.replace(
            plain, sheet=sheet, records=LIBRARY.records_for(sheet) | plain.records
        )

    return entrant
