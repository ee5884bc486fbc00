"""Fighting on with wounds, in a game that has more than one damage track."""

from sftui.rules.combat.harm import take_out
from sftui.rules.combat.performing import _Hindrance, roll_traits
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import Told
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg


class WoundPenalty(_Hindrance, frozen=True, tag="wound-penalty"):
    """Damage on `track` takes dice off its owner's rolls of Traits, but for those of `spares`.
    The last figure in `costs` is for one box left, the one before it for two, and so on."""

    track: str
    costs: tuple[Count, ...]
    spares: tuple[str, ...] = ("effort",)

    def dice(self, fight: Fight, name: str, traits: tuple[str, ...]) -> int:
        role = fight.ruleset.traits.role
        left = fight[name].pools.get(role(self.track))
        if left is None or {*map(role, traits)} <= {*map(role, self.spares)}:
            return 0
        left = max(1, left)
        return -self.costs[-left] if left <= len(self.costs) else 0


class StaysUp(Effect, frozen=True, tag="stays-up"):
    """With nothing left of `track`, its owner rolls `traits` as each turn begins, and is out with
    no success. The `difficulty` is 1 higher for each box marked on the track `harder_by`."""

    track: str
    harder_by: str
    difficulty: Count = 3
    traits: tuple[str, ...] = ("effort",)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        fighter, ruleset = fight[name], fight.ruleset
        if fighter.pools.get(ruleset.traits.role(self.track)) != 0:
            return
        other = ruleset.traits.role(self.harder_by)
        marked = max(0, fighter.sheet.pools.get(other, 0) - fighter.pools.get(other, 0))
        difficulty = max(2, min(self.difficulty + marked, ruleset.dice.sides))
        yield Told(
            name, msg("must roll to stay up, at difficulty {difficulty}", difficulty=difficulty)
        )
        if not (
            yield from roll_traits(
                fight,
                name,
                keyword("willpower"),
                msg("staying up"),
                *self.traits,
                difficulty=difficulty,
            )
        ):
            yield from take_out(fight, name, "out")
