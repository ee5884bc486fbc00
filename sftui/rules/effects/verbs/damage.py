"""More or less Damage for an attack."""

from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.verb import Verb, net_amount
from sftui.rules.effects.verbs.fails import Fails
from sftui.rules.effects.verbs.modifier import change_note
from sftui.words.message import Words, keyword, msg


class Damage(Verb, frozen=True, tag="damage"):
    """Adds to the Damage of its owner's attacks: `by`, plus their `traits`, less the target's
    `against`."""

    by: int = 0
    traits: tuple[str, ...] = ()
    against: tuple[str, ...] = ()

    def damage(self, fight: Fight, attack: Attack) -> int:
        if not self.applies(fight, attack):
            return 0
        return net_amount(fight, self.by, attack.attacker, self.traits, attack.target, self.against)


class CameOut(Alias, frozen=True, tag="came-out"):
    """The result of an improvisation: its owner's attacks have Damage changed `by` so much, or
    each one `misses`."""

    by: int = 0
    misses: bool = False

    def note(self) -> Words:
        return msg("no hits") if self.misses else change_note(self.by, "Damage")

    def expand(self) -> tuple[Effect, ...]:
        if self.misses:
            return Damage(self.by), Fails("own", keyword("misses {target}"))
        return (Damage(self.by),)
