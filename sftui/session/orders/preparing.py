"""Before a turn: whom its orders are for, their cards by name, and what they bring to the fight."""

from pathlib import Path

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.combat import hand
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.library import Library
from sftui.rules.rulings import advantages, arming, improvisation
from sftui.rules.rulings.lineup import join
from sftui.session.orders.names import fighter_named, members_named
from sftui.session.play.driver import Session
from sftui.store.orders import Orders
from sftui.store.roster import Roster
from sftui.words.message import msg

_HANDLING = {"drop": arming.drop, "draw": arming.draw, "stow": arming.put_away}


def bring_companions(
    session: Session, written: dict[str, Orders], roster: Roster, folder: Path
) -> None:
    """They come before the turn's orders are read, so that they can have some of their own."""
    for typed, orders in written.items():
        for name in members_named(session.fight, typed) if orders.companion else ():
            called, kind = advantages.companion_of(session.fight, name)
            animal = roster.find(kind, folder).entrant
            beside = advantages.as_companion(session.fight, name, animal, called)
            session.override(join(session.state, [beside]))


def prepared(session: Session, library: Library, written: dict[str, Orders]) -> dict[str, Orders]:
    """Each fighter's orders. What those improvise, add, draw or drop is ruled at once."""
    fight = session.fight
    given: dict[str, Orders] = {}
    for typed, orders in written.items():
        members = members_named(fight, typed)
        if orders.target:
            orders = structs.replace(orders, target=fighter_named(fight, orders.target))
        if isinstance(orders.move, tuple) and fight.state.arena is None:
            raise InputError(
                msg("{name} cannot move to a hex, because this fight has no map.", name=typed)
            )
        if orders.improvise:
            orders = _improvised(session, library, members, orders)
        if members == [orders.target] and not _is_friendly(fight, library, members[0], orders):
            raise InputError(msg("{name} cannot be their own target.", name=members[0]))
        for name in members:
            if len(members) == 1 or name not in given:  # a member's own orders win
                given[name] = _with_proper_cards(fight, library, name, orders)
    for name, orders in given.items():
        if orders.adds:
            card = hand.card(fight, name, orders.card, orders.together) if orders.card else None
            session.override(improvisation.grant_adds(fight, name, orders.adds, card))
    for name, orders in given.items():
        if handle := _HANDLING.get(orders.weapon):
            session.override(handle(fight, name))
    return given


def _improvised(session: Session, library: Library, members: list[str], orders: Orders) -> Orders:
    """A known maneuver is played with the improvising card. Any other is put in the hand."""
    fight, first = session.fight, members[0]
    extra = improvisation.need_improviser(fight, first)
    record = library.maneuver(orders.card)
    if record is None or record.name in fight.deck(first).cards:
        return structs.replace(orders, together=(*orders.together, extra.name))
    for name in members:
        card, events = improvisation.try_unknown(fight, name, record)
        if events:
            session.override(events)
    return structs.replace(orders, card=card)


def _with_proper_cards(fight: Fight, library: Library, name: str, orders: Orders) -> Orders:
    def proper(typed: str) -> str:
        if not typed:
            return ""
        found = library.card_name(typed) or typed
        # Two records may go by one name, as a weapon's Parry and the Technique's do.
        held = fight.deck(name).cards
        known_as = (card for card in held if match(typed, held[card].maneuver.also))
        return found if found in held else next(known_as, found)

    card, together = proper(orders.card), tuple(map(proper, orders.together))
    if "Jump" in together:  # the book's way to say a jumping punch or kick
        card = proper(f"Jump {card}")  # not prose
        together = tuple(extra for extra in together if extra != "Jump")
    for ordered in filter(None, (card, proper(orders.abort))):
        hand.card(fight, name, ordered, together)  # an unknown card is an error at once
    return structs.replace(orders, card=card, abort=proper(orders.abort), together=together)


def _is_friendly(fight: Fight, library: Library, name: str, orders: Orders) -> bool:
    card = _with_proper_cards(fight, library, name, orders).card
    return bool(card) and Mark.FRIENDLY in hand.card(fight, name, card).marks
