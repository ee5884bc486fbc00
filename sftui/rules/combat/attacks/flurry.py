"""Several attacks in one action, with movement between them."""

from collections import Counter
from collections.abc import Callable, Iterable

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import ladder, reach, ties
from sftui.rules.combat.asking import ActionOver, Disturbed, check_going, opening
from sftui.rules.combat.attacks.delivery import Strike, deliver, still_in_reach
from sftui.rules.combat.harm import is_standing
from sftui.rules.combat.performing import FAILS, cannot_pay
from sftui.rules.core.cards import Card
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Missed, TargetNamed
from sftui.rules.model.questions import Opening, Option, Steps
from sftui.words.message import msg


class Flurry:
    """Keeps count of who has been named and struck. The first roll commits the whole of it."""

    def __init__(self, fight: Fight, name: str, card: Card) -> None:
        self.fight, self.name, self.card = fight, name, card
        self.named: set[str] = set()
        self.struck: Counter[str] = Counter()
        self.spared: set[str] = set()
        """Those who are not struck again."""

    def warn(self, targets: Iterable[str]) -> Steps[None]:
        """Name all who are in its way while they can still cut in, the first to be hit last."""
        fight, name = self.fight, self.name
        for target in reversed(list(dict.fromkeys(targets))):
            if target not in self.named and fight[target].is_fighting:
                self.named.add(target)
                yield TargetNamed(name, target, self.card.name)
                if ladder.is_open(fight):
                    yield from opening(fight, Opening(fighter=name, moment="attack", target=target))

    def strike(
        self, target: str, within: int, adjust: Callable[[Attack], None] | None = None
    ) -> Steps[Attack | None]:
        """Attack someone who is still `within` so many hexes. Returns the attack if it landed."""
        fight, name = self.fight, self.name

        def is_near(at: Hex) -> bool:
            return hexes.distance(fight[name].at or at, at) <= within

        while True:
            check_going(fight)
            if reason := cannot_pay(fight, name):
                yield Missed(name, self.card.name, FAILS, reason)
                raise ActionOver
            try:
                if not (yield from self._reaches(target, within)):
                    return None
                blow = yield from deliver(fight, Strike(name, self.card, target, adjust, is_near))
            except Disturbed:
                continue
            if blow is None:
                return None
            self.struck[target] += 1
            check_going(fight)
            return None if blow.fails or not fight[target].is_fighting else blow

    def met_level(self) -> list[str]:
        """Those not yet struck who acted at the same moment: their blow cannot save them."""
        unstruck = sorted(self.named - set(self.struck))
        return [target for target in unstruck if ties.acted_together(self.fight, target)]

    def finish(self) -> Steps[None]:
        if not self.struck:
            yield Missed(self.name, self.card.name, msg("catches nobody"))

    def _reaches(self, target: str, within: int) -> Steps[bool]:
        fight = self.fight
        if target in self.spared or not is_standing(fight, target):
            return False
        if not self.struck[target] and ties.acted_together(fight, target):
            return True
        if fight.state.arena is not None:
            return reach.gap(fight, self.name, target) <= within
        if self.struck[target] or not fight.play(target).displaced:
            return True
        # With no map a flurry carries its user along, so the question is whether it catches up.
        if not (
            yield from still_in_reach(fight, self.name, self.card, Option(target), parted=True)
        ):
            self.spared.add(target)
        return target not in self.spared


def intended(fight: Fight, name: str) -> list[str]:
    """The intended target, as a list of one or none."""
    return list(filter(None, [reach.intended_target(fight, name)]))


def opponent_at(fight: Fight, name: str, at: Hex) -> str | None:
    opponents = (*intended(fight, name), *reach.likely_targets(fight, name))
    return next((other for other in opponents if fight[other].at == at), None)
