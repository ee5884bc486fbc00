"""Actions that break off for someone else's, and go on when that is over."""

from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.model.questions import Steps


class _Unfinished(Effect, frozen=True):
    """A lasting effect that holds the rest of its owner's action."""

    def resume(self, fight: Fight, name: str) -> Steps[None]:
        """Asked before each action begins and at the end of the turn, so it must act only once."""
        yield from ()

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        yield from self.resume(fight, name)


def finish(fight: Fight) -> Steps[None]:
    for name in [fighter.name for fighter in fight.state.fighting() if fighter.lasting]:
        for _, effect in fight.lasting(name):
            if isinstance(effect, _Unfinished) and fight[name].is_fighting:
                yield from effect.resume(fight, name)
