"""More or less Soak."""

from collections.abc import Iterator

from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.fallen import LYING_LOW
from sftui.rules.effects.verb import Verb, net_amount
from sftui.rules.effects.verbs.mark import Marked
from sftui.rules.effects.verbs.modifier import change_note
from sftui.rules.effects.verbs.needs import Needs
from sftui.words.message import Words, keyword


class Soak(Verb, frozen=True, tag="soak"):
    """Adds to its owner's Soak: `by`, plus their `traits`, less the attacker's `against`."""

    by: int = 0
    traits: tuple[str, ...] = ()
    against: tuple[str, ...] = ()

    def note(self) -> Words:
        return change_note(self.by, keyword("Soak")) if self.by and not self.when else ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        if not self.applies(fight, attack):
            return 0
        return net_amount(fight, self.by, attack.target, self.traits, attack.attacker, self.against)


class Affinity(Alias, frozen=True, tag="affinity"):
    """An owner of this `element` has `by` more Soak against attacks with a mark in `strong`, and
    `by` less against those with one in `weak`. "knockdown" stands for any that would cause one."""

    element: str
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    by: Count = 1

    def expand(self) -> tuple[Effect, ...]:
        strong, weak = _kinds_of_attack(self.strong), _kinds_of_attack(self.weak)
        return *self._any_of(strong, weak, self.by), *self._any_of(weak, strong, -self.by)

    def _any_of(self, kinds: list[str], unless: list[str], by: int) -> Iterator[Soak]:
        """Each rules out those before it, so that an attack of two kinds counts once."""
        for place, kind in enumerate(kinds):
            others = (f"not-{other}" for other in kinds[:place] + unless)
            yield Soak(by, when=(f"target-element-{self.element}", kind, *others))


def _kinds_of_attack(words: tuple[str, ...]) -> list[str]:
    kinds = [f"card-{word}" for word in words]
    return [*kinds, "knocks-down"] if "knockdown" in words else kinds


class LyingLow(Alias, frozen=True, tag="lying-low"):
    """Its owner cannot leave the ground or play a card marked "needs-footing", and strikes that
    are not Crouching lose `by` dice."""

    by: Count

    def expand(self) -> tuple[Effect, ...]:
        lying = "not-card-takes-off", "not-card-needs-footing"
        return (
            Marked((LYING_LOW,)),
            Needs("card", keyword("{name} is on the ground"), when=lying),
            Soak(self.by, when=("high-strike",)),
        )
