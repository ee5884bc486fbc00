"""Moving between the hits of an attack, or after it."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import reach, ties
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.combat.harm import displace, lose_action
from sftui.rules.combat.movement import push, step_along
from sftui.rules.combat.paths import Path, Walker
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.damage.piercing import halved
from sftui.rules.model.events import Earned, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg

FRONT, BEHIND = keyword("from the front"), keyword("from behind")


class Rebound(Effect, frozen=True, tag="rebound"):
    """After the attack, its user goes `hexes` straight back from the target, or from the
    obstacle that stopped them."""

    hexes: Count = 1

    def note(self) -> Words:
        return msg("springs back")

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        walker, target = Walker(fight, name), fight.action.target
        if target is None and not walker.arena.size(walker.start):
            return
        to = None
        for at in _back_from(fight, name, target or name, self.hexes):
            if not walker.arena.is_open(at):
                break
            to = at
            if at in walker.taken and not walker.aerial:
                break
        if to or fight.state.arena is None:
            yield from displace(fight, name, keyword("springs back"), to)


class Momentum(Effect, frozen=True, tag="momentum"):
    """Adds `per_hex` to its Damage for each hex moved. With no map, it asks how many that was."""

    per_hex: int = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, moved, most = attack.attacker, attack.hexes_moved, attack.card.move
        if fight.state.arena is None:
            text = msg("How many hexes does {name} cover?", name=name)
            moved = yield from choose_number(
                fight, name, keyword("hexes"), text, 0, most, default=most
            )
        if moved:
            attack.bonus += (Term(keyword("run-up"), moved * self.per_hex),)


class StepThrough(Effect, frozen=True, tag="step-through"):
    """Two hits. The first pushes the target 1 hex, and its user steps into the hex they left.

    The second has `second` added to its Damage. With no Move for the step, only the second lands.
    """

    second: int = 0

    def note(self) -> Words:
        return msg("2 hits")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        walker = Walker(fight, attack.attacker)
        attack.hits = 2
        if not _were_parted(fight, attack):
            attack.hit = int(walker.cost(_into(fight, attack)) > walker.left)
        yield from ()

    def damage(self, fight: Fight, attack: Attack) -> int:
        return self.second if attack.hit else 0

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.hit or not fight[attack.target].is_fighting or fight.action.over:
            return
        step = () if _were_parted(fight, attack) else _into(fight, attack)
        yield from push(fight, attack.attacker, attack.target, 1, attack)
        if fight[attack.target].at not in step:
            yield from step_along(Walker(fight, attack.attacker), step)


class Vault(Effect, frozen=True, tag="vault"):
    """Its user goes over the target and strikes from the far side.

    A target who was in the middle of attacking its user loses that attack.
    """

    def note(self) -> Words:
        return msg("over the target")

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        target, cut_into = fight.action.target, fight.interrupted
        if target is None:
            return
        walker, way = Walker(fight, name), _past(fight, name, target, 1)
        if not all(map(walker.arena.is_open, way)):
            return
        yield from step_along(walker, way)
        if cut_into and (cut_into.fighter, cut_into.target) == (target, name):
            yield Told(target, msg("is left facing away from {name}", name=name))
            yield from lose_action(fight, target, msg("facing the wrong way"))


class LoopBehind(Effect, frozen=True, tag="loop-behind"):
    """With the Move to go `hexes` past the target and come back, its user may strike from behind.

    That halves the target's toughness for Soak, rounding down, and earns `honor`.
    """

    hexes: Count = 2
    honor: int = 0

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, walker = attack.attacker, Walker(fight, attack.attacker)
        out = _past(fight, name, attack.target, self.hexes)
        way = (*out, *out[-self.hexes - 1 : -1])
        needed = max(walker.cost(way), 2 * self.hexes + reach.gap(fight, name, attack.target))
        if needed <= walker.left and all(map(walker.arena.is_open, way)):
            text = msg("How does {name} come at {target}?", name=name, target=attack.target)
            if (yield from choose(fight, name, keyword("side"), text, FRONT, BEHIND)) == BEHIND:
                attack.card = structs.replace(attack.card, marks=attack.card.marks | {BEHIND})

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        if BEHIND not in attack.card.marks or not soak:
            return soak
        return halved(soak[0]), *soak[1:]

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name = attack.attacker
        if BEHIND not in attack.card.marks:
            return
        if self.honor:
            reason = msg("{card} from behind", card=key_words(attack.card.name))
            yield Earned(name, "temporary_honor", self.honor, reason)
        walker, out = Walker(fight, name), _past(fight, name, attack.target, self.hexes)
        if all(map(walker.arena.is_open, out)):
            yield from step_along(walker, (*out, *reversed(out[len(out) - self.hexes : -1])))


def _were_parted(fight: Fight, attack: Attack) -> bool:
    """By a blow at the same moment, which takes none of its hits away."""
    is_level = ties.acted_together(fight, attack.target)
    return is_level and reach.gap(fight, attack.attacker, attack.target) > 1


def _into(fight: Fight, attack: Attack) -> Path:
    """The way into the target's hex."""
    return _past(fight, attack.attacker, attack.target, 0)


def _past(fight: Fight, name: str, target: str, length: int) -> Path:
    """The way through the target's hex, and `length` hexes on. With no map it is empty."""
    here, there = fight[name].at, fight[target].at
    if here is None or there is None:
        return ()
    return *hexes.line(here, there), *reach.onward(fight, name, target, length)


def _back_from(fight: Fight, name: str, target: str, length: int) -> list[Hex]:
    """From a shared hex, it is back the way the fighter came."""
    here, there = fight[name].at, fight[target].at
    if here is None or there is None:
        return []
    ahead = reach.onward(fight, name, target, 1)[0] if here == there else there
    return hexes.beyond(ahead, here, length)
