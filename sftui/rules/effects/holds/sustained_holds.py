"""Variations on the Sustained Hold, and what can be done from either end of one."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import hand, zones
from sftui.rules.combat.asking import ask, choose, choose_number
from sftui.rules.combat.attacks import holds
from sftui.rules.combat.harm import end_effect, end_up_down, lose, restore, spend
from sftui.rules.combat.movement import move
from sftui.rules.combat.paths import Walker
from sftui.rules.combat.performing import perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.model.answers import PickHex
from sftui.rules.model.events import Displaced, Missed, Moved, Told
from sftui.rules.model.questions import ChooseHex, Steps
from sftui.words.message import Words, keyword, msg, named

SQUEEZE, ONLY_HOLD = keyword("roll damage"), keyword("only hold")


class HoldTerms(holds._HoldTerms, frozen=True, tag="hold-terms"):
    """The hold `needs` so much damage to take, and has a `bonus` to Strength against escapes.

    With `bare`, its victim soaks with toughness and a card played from inside the hold, and
    nothing else. With `merciful`, damage after the first turn is up to the holder. To get
    free, the victim rolls `escape` against the holder's `grip`.
    """

    bare: bool = False
    merciful: bool = False

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        card = hand.played(fight, attack.target)
        own = card.name if card and Mark.WHILE_HELD in card.marks else None
        return (*soak[:1], *(term for term in soak[1:] if term.label == own)) if self.bare else soak

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name = attack.attacker
        if self.merciful and holds.is_kept_up(fight, name, attack.card.name):
            text = msg("Does {name} hurt {target}?", name=name, target=attack.target)
            picked = yield from choose(fight, name, keyword("hold"), text, SQUEEZE, ONLY_HOLD)
            if picked == ONLY_HOLD:
                attack.hits = 0


class KeptUp(Effect, frozen=True, tag="kept-up", rename={"damage_by": "damage"}):
    """After a hold's first turn, `damage` is its modifier and `move` its fixed Move. The holder
    moves after the attack, and takes the victim along."""

    damage_by: int
    move: Count = 0

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        kept = holds.is_kept_up(fight, name, card.name)
        return later_turn(card, self.damage_by, self.move) if kept else card

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        hold, start = fight.state.hold_by(name), fight[name].at
        if not (self.move and start and hold and holds.is_kept_up(fight, name, hold.card)):
            return
        walker, victim = Walker(fight, name), hold.victim
        options = tuple(sorted(walker.reachable()))
        text = msg("Where does {name} take {victim}?", name=name, victim=victim)
        answer: PickHex = yield from ask(
            fight,
            lambda: ChooseHex(
                fighter=name, text=text, options=options, default=PickHex(start), is_move=True
            ),
        )
        if answer.at not in options:
            raise InputError(msg("{name} cannot take {victim} there.", name=name, victim=victim))
        if path := walker.path_to(answer.at):
            came_from = fight[victim].at
            yield Moved(name, path, walker.cost(path))
            yield Displaced(victim, keyword("dragged"), answer.at)
            yield from zones.enter(fight, name, start)
            yield from zones.enter(fight, victim, came_from)


class FallsWhenFreed(Effect, frozen=True, tag="falls-when-freed"):
    """Once the source of this lasting effect no longer holds its owner, they are knocked down."""

    def note(self) -> Words:
        return msg("falls when freed")

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        if lasting and all(hold.holder != lasting.source for hold in fight.state.holds_on(name)):
            yield from end_effect(fight, name, lasting.name)
            if not fight.resists(name, "knockdown"):
                yield from end_up_down(fight, name, msg("dropped as the hold ends"))


class HoldSiphons(Effect, frozen=True, tag="hold-siphons"):
    """Played in place of a hold, which it keeps up. Each Chi spent, up to the sum of `traits`,
    moves 1 Health from the victim to the holder."""

    switches = frozenset({Mark.OWN_ACTION, holds.KEEPS_HOLD})

    traits: tuple[str, ...] = ("focus",)

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        idle = _is_choosing(fight) and not fight.state.hold_by(name)
        return msg("{card} needs someone in a hold", card=key_words(card.name)) if idle else ""

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if (hold := fight.state.hold_by(name)) is None:
            yield Missed(name, card.name, msg("has nobody in a hold"))
            return
        yield from perform(fight)
        energy, victim = fight.ruleset.traits.role("energy"), hold.victim
        most = min(amount(fight, name, 0, self.traits), fight[name].pools[energy])
        text = msg(
            "How much {pool} does {name} spend on {card}?",
            pool=named(fight.ruleset.traits.label(energy)),
            name=name,
            card=key_words(card.name),
        )
        left, _ = fight.ruleset.wounds.health(fight[victim])
        spent = yield from choose_number(
            fight, name, keyword("spend"), text, 0, most, default=min(most, left)
        )
        yield from spend(fight, name, {energy: spent}, card.name)
        yield from lose(fight, victim, min(spent, left), card.name)
        yield from restore(
            fight, name, fight.ruleset.traits.role("vitality"), min(spent, left), card.name
        )


class SlipsHold(Effect, frozen=True, tag="slips-hold"):
    """Played from inside a hold: an extra escape roll, of `traits`. Once free, its user moves."""

    switches = frozenset({Mark.OWN_ACTION, Mark.WHILE_HELD})

    traits: tuple[str, ...] = ("agility",)

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        idle = _is_choosing(fight) and not fight.state.holds_on(name)
        return msg("{name} is not held", name=name) if idle else ""

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        for hold in fight.state.holds_on(name):
            if hold in fight.state.holds:
                yield from holds.try_escape(fight, hold, *self.traits)
        if fight.state.holds_on(name):
            yield Told(name, msg("is still held"))
        else:
            yield from move(fight, name)
        yield from perform(fight)


class StillWhileHeld(Effect, frozen=True, tag="still-while-held"):
    """The card has no Move while its user is in a hold."""

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(card, move_terms=()) if fight.state.holds_on(name) else card


def later_turn(card: Card, damage: int, move: int) -> Card:
    """A card with another Damage modifier in place of its own, and a fixed Move."""
    terms = card.damage_terms and tuple(
        Term(card.name, damage) if term.label == card.name else term for term in card.damage_terms
    )
    moves = (Term(card.name, move),) if move else ()
    return structs.replace(card, damage_terms=terms, move_terms=moves)


def _is_choosing(fight: Fight) -> bool:
    """A paper card is checked when it is shown, and by then the hold may have ended."""
    return fight.state.phase != "acting"
