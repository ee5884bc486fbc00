"""The run before a grab, and the Move that is left after it."""

from msgspec import structs

from sftui.rules.basics.hexes import distance
from sftui.rules.basics.sums import at_least
from sftui.rules.combat import reach
from sftui.rules.combat.asking import allow, ask
from sftui.rules.combat.movement import step_along
from sftui.rules.combat.paths import Path, Walker
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.answers import Walk
from sftui.rules.model.questions import ChooseMove, Steps
from sftui.words.message import Words, keyword, msg, plural


class RunIn(Effect, frozen=True, tag="run-in"):
    """On a map, its user must start `hexes` from the target, and its Move is never less.

    With `through`, they also leave by the far side of the target's hex, and need the Move to.
    """

    hexes: Count = 1
    through: bool = False

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(
            card, move_terms=at_least(self.hexes, card.move_terms, keyword("the run"))
        )

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        here = fight[name].at
        if here is None or reach.gap(fight, name, target):
            return ""
        starts = (a.began_at for a in reversed(fight.state.actions) if a.fighter == name)
        run = min(distance(next(starts, None) or here, here), fight.play(name).hexes_moved)
        if run < self.hexes:
            return plural(
                "it needs a run of {n} hex at {target}",
                "it needs a run of {n} hexes at {target}",
                self.hexes,
                target=target,
            )
        if self.through and not _step_beyond(fight, name):
            return msg(
                "{name} cannot get out by the far side of {target}'s hex", name=name, target=target
            )
        return ""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        if self.through and fight[name].at is not None:
            yield from step_along(Walker(fight, name), _step_beyond(fight, name))


class TakesOff(Effect, frozen=True, tag="takes-off"):
    """It is Aerial from the moment that it is performed, and not during the approach."""

    switches = frozenset({"takes-off"})

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        play = fight.play(name)
        aloft = play.performed and play.card == card.name
        return structs.replace(card, marks=card.marks | {Mark.AERIAL}) if aloft else card


class SpendsMoveLeft(Effect, frozen=True, tag="spends-move-left"):
    """Its user may spend what is left of its Move after the attack."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        left = Walker(fight, name).left
        if left and fight.state.arena is not None:
            walk: Walk = yield from ask(
                fight, lambda: ChooseMove(fighter=name, left=left, default=Walk())
            )
            walker = Walker(fight, name)
            yield from allow(walker.breaks(walk.path))
            yield from step_along(walker, walk.path)


def _step_beyond(fight: Fight, name: str) -> Path:
    """One more step the way a fighter was going, if they can take it."""
    return Walker(fight, name).as_far_as(reach.onward(fight, name, name, 1))
