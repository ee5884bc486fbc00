"""Cards for catching one's breath."""

from typing import Literal

from sftui.rules.combat.harm import restore
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg


def is_undisturbed(fight: Fight, name: str) -> bool:
    """Whether nobody's maneuver has told on a fighter this turn."""
    play, turn = fight.play(name), fight.state.turn
    afflicted = any(x.source not in ("", name) and x.starts > turn for x in fight[name].lasting)
    return not (play.wounded or play.down or afflicted or fight.state.holds_on(name))


class CatchesBreath(Effect, frozen=True, tag="catches-breath"):
    """At the end of the turn its user regains `amount` of a `pool`, "energy" or "effort", unless
    they have been hit."""

    pool: Literal["energy", "effort"]
    amount: Count = 2

    def marks(self) -> frozenset[str]:
        return frozenset({"recovers", f"recovers-{self.pool}"})

    def note(self) -> Words:
        return msg("regains {amount}", amount=self.amount)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if is_undisturbed(fight, name):
            pool = fight.ruleset.traits.role(self.pool)
            yield from restore(fight, name, pool, self.amount, fight.play(name).card or "")
        else:
            yield Told(name, msg("was hit, and recovers nothing"))
