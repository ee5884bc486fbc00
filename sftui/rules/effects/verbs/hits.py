"""How many damage rolls an attack makes."""

from sftui.rules.basics import hexes
from sftui.rules.combat.asking import choose
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.verb import Verb, net_amount
from sftui.rules.model.questions import NO, YES, Steps
from sftui.words.message import Words, msg


class Hits(Verb, frozen=True, tag="hits"):
    """It makes `count` damage rolls: with `point_blank`, only if its user has not had to move.

    Its user's `traits` add to that, as does the card's `own_technique`, and the target's
    `against` take from it. They leave at least one roll.
    """

    count: Count
    point_blank: bool = False
    traits: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    own_technique: bool = False

    def is_plain(self) -> bool:
        return not (self.traits or self.against or self.own_technique)

    def note(self) -> Words:
        if not self.is_plain():
            return msg("a hit per dot")
        if self.when or self.point_blank:
            return msg("up to {count} hits", count=self.count)
        return msg("{count} hits", count=self.count)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if not self.applies(fight, attack):
            return
        if not self.point_blank or (yield from _is_close(fight, attack)):
            attack.hits = self.count if self.is_plain() else self._by_the_dots(fight, attack)

    def _by_the_dots(self, fight: Fight, attack: Attack) -> int:
        traits = self.traits
        if self.own_technique:
            traits += (attack.card.maneuver.technique,)
        dots = net_amount(fight, self.count, attack.attacker, traits, attack.target, self.against)
        return max(1, dots)


def _is_close(fight: Fight, attack: Attack) -> Steps[bool]:
    if fight.state.arena is not None:
        began_at, there = fight.action.began_at, fight[attack.target].at
        was_adjacent = began_at and there and hexes.distance(began_at, there) <= 1
        return bool(was_adjacent) or attack.hexes_moved == 0
    name = attack.attacker
    text = msg("Was {target} already next to {name}?", target=attack.target, name=name)
    return (yield from choose(fight, name, "adjacent", text, YES, NO)) == YES


class Handful(Alias, frozen=True, tag="handful"):
    """It makes a damage roll for each dot in the card's Technique, and at least one."""

    def note(self) -> Words:
        return msg("a hit per dot")

    def expand(self) -> tuple[Effect, ...]:
        return (Hits(0, own_technique=True),)
