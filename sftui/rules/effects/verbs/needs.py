"""What a card needs before it can be played."""

from typing import Literal

from sftui.rules.basics.names import listed
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.core.weapon_cards import WITH_GUN, WITH_WEAPON
from sftui.rules.effects.conditions import IMPROVISED, Count
from sftui.rules.effects.fallen import is_down
from sftui.rules.model.weapons import build


class WithWeapon(Effect, frozen=True, tag="with-weapon"):
    """It needs a melee weapon in hand, and takes on that weapon's modifiers and reach."""

    switches = frozenset({WITH_WEAPON})

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        weapon = fight.wielded(name)
        is_armed = weapon is not None and build(weapon).kind == "melee"
        return "" if is_armed else f"{card.name} needs a melee weapon in hand"


class Blank(Effect, frozen=True, tag="blank-figures"):
    """On a maneuver whose Speed is "none": it cannot be played until a pack gives it figures."""

    def note(self) -> str:
        return "no figures"

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        return f"{card.name} has no figures until a pack fills them in"


class HandToHand(Effect, frozen=True, tag="hand-to-hand"):
    """Played with a card, which must be an attack that rolls damage and is not lethal already."""

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        own = fight.deck(name).cards.get(card.name, card)
        if own.damage_terms is None or own.is_a("focus") or own.is_a(Mark.PROJECTILE):
            return f"{card.name} is not a hand-to-hand attack"
        is_lethal = Mark.LETHAL in own.marks
        return f"{card.name} does {fight.ruleset.lethal_word} damage already" if is_lethal else ""


class GunButt(Effect, frozen=True, tag="gun-butt"):
    """It is for whoever has a gun in hand, loaded or not."""

    switches = frozenset({WITH_GUN})

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        return "" if fight.wielded(name) else f"{name} has no gun in hand"


class OnlyTheFallen(Effect, frozen=True, tag="only-the-fallen"):
    """Its target must be in one of `states`: "down" or "dizzy"."""

    states: tuple[Literal["down", "dizzy"], ...] = ("down", "dizzy")

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        dizzy = fight.state.turn in (fight[target].dizzied_on, fight[target].loses_turn)
        now = {"down": is_down(fight, target), "dizzy": dizzy}
        fits = any(now[state] for state in self.states)
        return "" if fits else f"{target} is not {listed(self.states, 'or')}"


class NonCombatant(Effect, frozen=True, tag="non-combatant"):
    """Its owner plays no Special Maneuver, and improvises none."""

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        is_beyond = card.maneuver.is_special or IMPROVISED in card.marks
        return f"{name} is a non-combatant, and knows only drills" if is_beyond else ""


class Forbid(Effect, frozen=True, tag="forbid"):
    """Its owner may not play `cards`, nor anything but `only`. Each is a name, a Technique, a
    mark such as "aerial", or "attack", "basic" or "special"."""

    cards: tuple[str, ...] = ()
    only: tuple[str, ...] = ()

    def note(self) -> str:
        return f"only {listed(self.only, 'or')}" if self.only else f"no {listed(self.cards, 'or')}"

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        allowed = not self.only or any(map(card.is_a, self.only))
        if allowed and not any(map(card.is_a, self.cards)):
            return ""
        return f"{name} may play {self.note()} for now"


class NeedsBrokenWill(Effect, frozen=True, tag="needs-broken-will"):
    """The target must have no Willpower left, and less than `honor` permanent Honor."""

    honor: Count = 10

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        if fight.rating(target, "honor") >= self.honor:
            return f"{target} has Honor {self.honor}"
        if fight.effort(target) > 0:
            return f"{target} still has {fight.ruleset.label('effort')}"
        return ""
