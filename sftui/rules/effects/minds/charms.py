"""Powers that work through their victim's eyes, and what a charmed victim does."""

from sftui.rules.combat import hand, reach, sustaining
from sftui.rules.combat.movement import step_along
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.damage.impairments import Blinded
from sftui.rules.effects.minds.mind_powers import cardless_walker
from sftui.rules.effects.movement.flight import hex_moved_to
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg


class MustBeSeen(Effect, frozen=True, tag="must-be-seen"):
    """It works only on those who can see its user: who are not blind, and are in line of sight.
    An area's shape settles the line of sight for itself."""

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        if _sees(fight, target, name):
            return ""
        return msg("{attacker} cannot see {name}", attacker=target, name=name)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if not _sees(fight, attack.target, attack.attacker):
            attack.fails = msg("goes unseen by {target}", target=attack.target)
        yield from ()


class Obeys(Effect, frozen=True, tag="obeys"):
    """Its owner plays no card. At the end of each later turn they walk where they are told, as
    far as their best basic Move allows."""

    condition: str = keyword("charmed")

    def sits_out(self) -> str:
        return self.condition

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting, here = fight.lasting_of(name, self), fight[name].at
        if lasting is None or here is None or lasting.starts == fight.state.turn:
            return
        if (walker := cardless_walker(fight, name)) is None:
            return
        text = msg("Where to, on {user}'s orders?", user=lasting.source)
        options = tuple(sorted(walker.reachable()))
        goal = yield from hex_moved_to(fight, name, text, options, here)
        yield from step_along(walker, walker.path_to(goal) or ())
        yield from sustaining.review(fight)


def _sees(fight: Fight, name: str, user: str) -> bool:
    if any(isinstance(effect, Blinded) for _, effect in fight.carried(name)):
        return False
    here, there, card = fight[user].at, fight[name].at, hand.played(fight, user)
    if here is None or there is None or (card and Mark.AREA in card.marks):
        return True
    return reach.in_sight(fight, user, here, there)
