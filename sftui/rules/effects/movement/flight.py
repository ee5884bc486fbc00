"""Other ways to move: flying, and drifting through walls."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat.asking import ask
from sftui.rules.combat.harm import displace, set_free
from sftui.rules.combat.movement import move
from sftui.rules.combat.performing import FAILS, cannot_pay, perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import PickHex
from sftui.rules.model.events import Missed
from sftui.rules.model.questions import ChooseHex, Steps
from sftui.words.message import Words, keyword, msg


def carry_out(fight: Fight, name: str, card: Card) -> Steps[bool]:
    """Perform a card that is an action of its own. False if it can no longer be paid for."""
    if reason := cannot_pay(fight, name):
        yield Missed(name, card.name, FAILS, reason)
        return False
    yield from perform(fight)
    return not fight.action.over


def open_hex_within(fight: Fight, name: str, distance: int, text: Words) -> Steps[Hex | None]:
    """Any hex that can be stood in, whatever lies between. None with no map."""
    arena, here = fight.state.arena, fight[name].at
    if arena is None or here is None:
        return None
    options = tuple(at for at in hexes.within(here, distance) if at == here or arena.is_open(at))
    return (yield from hex_moved_to(fight, name, text, options, here))


def hex_moved_to(
    fight: Fight, name: str, text: Words, options: tuple[Hex, ...], here: Hex
) -> Steps[Hex]:
    """Where a fighter goes, other than by a declared path. By default they stay `here`."""
    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=name, text=text, options=options, default=PickHex(here), is_move=True
        ),
    )
    if answer.at not in options:
        raise InputError(msg("{name} cannot get to {hex}.", name=name, hex=str(list(answer.at))))
    return answer.at


class Airborne(Effect, frozen=True, tag="airborne"):
    """While it lasts its owner is in the air. Their cards are Aerial, Focus powers aside, and
    each Move that is not fixed or "none" is their rating in `trait`."""

    switches = frozenset({Mark.AERIAL})

    trait: str

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if card.maneuver.move[0] in "+-":
            card = structs.replace(card, move_terms=fight.terms(name, self.trait))
        if card.is_a("focus"):
            return structs.replace(card, marks=card.marks | {Mark.FLOATS})
        return structs.replace(card, marks=card.marks - {Mark.CROUCHING} | {Mark.AERIAL})


class Drift(Effect, frozen=True, tag="drift"):
    """Its user slips out of any hold, then moves through walls and fighters alike."""

    switches = frozenset({Mark.OWN_ACTION, Mark.WHILE_HELD})

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if not (yield from carry_out(fight, name, card)):
            return
        yield from set_free(fight, name, msg("slips through"))
        if fight.state.arena is None:
            yield from move(fight, name)
        elif (left := card.move - fight.play(name).move_spent) > 0:
            to = yield from open_hex_within(fight, name, left, msg("Where to, through anything?"))
            if to != fight[name].at:
                yield from displace(fight, name, keyword("drifts"), to)
