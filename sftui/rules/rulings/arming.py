"""What is done with weapons outside anyone's action: giving one, and dropping one (W4)."""

from sftui.rules.basics.errors import InputError
from sftui.rules.combat import hand, harm
from sftui.rules.core.fight import Fight
from sftui.rules.core.weapon_cards import NEEDS_WEAPON
from sftui.rules.model import events as ev
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulings.lineup import Entrant, armed_with, new_records, reminded
from sftui.rules.rulings.procedures import Happenings, ruling
from sftui.words.message import msg


@ruling
def give(fight: Fight, name: str, weapon: Maneuver | None, library: Library) -> Happenings:
    """A weapon in hand, in place of any other. With None, no weapon."""
    _check_at_rest(fight, name)
    yield from _give_up_card(fight, name)
    if weapon:
        entrant = armed_with(Entrant(fight[name].sheet, {}), weapon.name, library)
        yield from new_records(fight.state, entrant)
    held = fight.wielded(name)
    yield ev.Armed(name, weapon.name if weapon else "")
    if held and weapon:
        yield from _pay_for_handling(fight, name, held, weapon)
    if fight.play(name).card not in (None, *fight.deck(name).cards):
        yield ev.CardTakenBack(name)
    if weapon and weapon.reminders:
        yield reminded(name, weapon)


@ruling
def drop(fight: Fight, name: str) -> Happenings:
    """It is free, but a card that needs the weapon goes with it."""
    if (weapon := fight.wielded(name)) is None:
        raise InputError(msg("{name} has no weapon in hand.", name=name))
    yield from _give_up_card(fight, name)
    yield ev.WeaponFell(name, weapon.name, "drops", fight[name].at)


@ruling
def put_away(fight: Fight, name: str) -> Happenings:
    if (weapon := fight.wielded(name)) is None:
        raise InputError(msg("{name} has no weapon in hand.", name=name))
    _check_at_rest(fight, name)
    yield from _give_up_card(fight, name)
    yield ev.WeaponHandled(name, weapon.name, "puts away")  # not prose: a stored key
    yield from _pay_for_handling(fight, name, weapon)


@ruling
def draw(fight: Fight, name: str) -> Happenings:
    """At once, where the rules would take a card."""
    weapon = fight.deck(name).weapon
    if weapon is None or fight[name].grip.place != "put away":  # not prose: a key
        raise InputError(msg("{name} has no weapon to draw.", name=name))
    _check_at_rest(fight, name)
    if (
        fight.state.turn > 1
        and fight.state.phase != "idle"
        and fight.ruleset.cards.weapons_take_a_card
    ):
        yield ev.Ruled(msg("{name} draws without a card", name=name))
    yield ev.WeaponHandled(name, weapon.name, "draws")
    yield from _pay_for_handling(fight, name, weapon)


def _pay_for_handling(fight: Fight, name: str, *weapons: Maneuver) -> Happenings:
    if fight.state.phase != "idle" and fight[name].is_fighting:
        yield from fight.ruleset.cards.handle_weapon(fight, name, weapons)


def _check_at_rest(fight: Fight, name: str) -> None:
    if any(action.fighter == name for action in fight.state.actions):
        raise InputError(
            msg("{name} is in mid-action. Change the weapon once that is over.", name=name)
        )


def _give_up_card(fight: Fight, name: str) -> Happenings:
    hold = fight.state.hold_by(name)
    held_with = fight.deck(name).cards.get(hold.card) if hold else None
    if held_with and NEEDS_WEAPON in held_with.marks:
        yield from harm.release_hold(fight, name, msg("lets go"))
    card = hand.played(fight, name)
    if card and NEEDS_WEAPON in card.marks and fight.state.phase != "idle":
        yield from harm.stop(fight, name, msg("lets go"), msg("without the weapon"))
