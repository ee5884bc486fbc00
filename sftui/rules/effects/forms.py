"""Other ways to move: flying, drifting through walls, and feats of speed."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat.asking import ask, choose
from sftui.rules.combat.harm import afflict, displace, set_free
from sftui.rules.combat.movement import move
from sftui.rules.combat.performing import cannot_pay, perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Figure, Mark, effect_of
from sftui.rules.core.fight import Fight
from sftui.rules.effects.modifiers import Modifier
from sftui.rules.model.answers import PickHex
from sftui.rules.model.events import Missed
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import ChooseHex, Steps


def carry_out(fight: Fight, name: str, card: Card) -> Steps[bool]:
    """Perform a card that is an action of its own. False if it can no longer be paid for."""
    if reason := cannot_pay(fight, name):
        yield Missed(name, card.name, f"fails: {reason}")
        return False
    yield from perform(fight)
    return not fight.action.over


def open_hex_within(fight: Fight, name: str, distance: int, text: str) -> Steps[Hex | None]:
    """Any hex that can be stood in, whatever lies between. None with no map."""
    arena, here = fight.state.arena, fight[name].at
    if arena is None or here is None:
        return None
    options = tuple(at for at in hexes.within(here, distance) if at == here or arena.is_open(at))
    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=name, text=text, options=options, default=PickHex(here), is_move=True
        ),
    )
    if answer.at not in options:
        raise InputError(f"{name} cannot get to {list(answer.at)}.")
    return answer.at


class MovesBy(Effect, frozen=True, tag="moves-by"):
    """The card's Move starts from `trait`, in place of Athletics."""

    trait: str

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        terms = *fight.terms(name, self.trait), *card.move_terms[1:]
        return structs.replace(card, move_terms=terms)


class Airborne(Effect, frozen=True, tag="airborne"):
    """While it lasts its owner is in the air. Their cards are Aerial, Focus powers aside, and
    each Move that is not fixed or "none" is their rating in `trait`."""

    switches = frozenset({Mark.AERIAL})

    trait: str

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if card.maneuver.move[0] in "+-":
            card = structs.replace(card, move_terms=fight.terms(name, self.trait))
        if card.is_a("focus"):
            return card
        return structs.replace(card, marks=card.marks - {Mark.CROUCHING} | {Mark.AERIAL})


class Drift(Effect, frozen=True, tag="drift"):
    """Its user slips out of any hold, then moves through walls and fighters alike."""

    switches = frozenset({Mark.OWN_ACTION, Mark.WHILE_HELD})

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if not (yield from carry_out(fight, name, card)):
            return
        yield from set_free(fight, name, "slips through")
        if fight.state.arena is None:
            yield from move(fight, name)
        elif (left := card.move - fight.play(name).move_spent) > 0:
            to = yield from open_hex_within(fight, name, left, "Where to, through anything?")
            if to != fight[name].at:
                yield from displace(fight, name, "drifts", to)


class JumpModifier(Modifier, frozen=True, tag="jump-modifier"):
    """A modifier for the card that lets its owner jump, and for the jumping punches and kicks."""

    def note(self) -> str:
        return f"{super().note()} on jumps"

    def figure(self, figure: Figure, card: Card) -> int:
        jumps = card.is_a(Mark.JUMPING_BASICS) or (card.is_a("basic") and card.is_a(Mark.AERIAL))
        return super().figure(figure, card) if jumps else 0


class StraightMove(Effect, frozen=True, tag="straight-move"):
    """While it lasts, a move by its owner that is not in a straight line draws a warning."""

    switches = frozenset({Mark.STRAIGHT_MOVE})

    def note(self) -> str:
        return "in a straight line"


class PickOne(Effect, frozen=True, tag="pick-one"):
    """As the turn begins its owner picks one of `choices`, and has those effects for the turn."""

    choices: dict[str, tuple[EffectRecord, ...]]

    def __post_init__(self) -> None:
        if not self.choices:
            raise InputError('Effect "pick-one" has no choices.')
        for records in self.choices.values():
            for record in records:
                effect_of(record)

    def note(self) -> str:
        return " or ".join(self.choices)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if lasting := fight.lasting_of(name, self):
            text = f"What does {name} take from {lasting.name}?"
            picked = yield from choose(fight, name, "bonus", text, *self.choices)
            effects = self.choices[picked]
            yield from afflict(fight, name, lasting.name, effects, 0, name, at_once=True)
