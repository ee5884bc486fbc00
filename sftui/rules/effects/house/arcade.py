"""The properties of the arcade house rules. Each works only while its own rule is on."""

from typing import Annotated, ClassVar

from msgspec import Meta, structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum
from sftui.rules.combat import hand, ladder
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks.defence import STOPPED_BY
from sftui.rules.combat.harm import afflict, spend
from sftui.rules.combat.performing import contest, perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, Rating
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.damage.piercing import halved
from sftui.rules.model.events import Earned, Reminded, Told
from sftui.rules.model.questions import NO, YES, Steps
from sftui.words.message import Words, keyword, msg, named

ROLL_FOR_IT, CORRECT_BLOCK = keyword("roll for it"), keyword("correct block")
SPUN, LOW = keyword("spun around"), "low"
_BLOCKABLE = STOPPED_BY + Mark.BLOCK
_SHAMED = "shamed"


class _Switched(Effect, frozen=True):
    rule: ClassVar[str]

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if not fight.has_rule(self.rule):
            text = msg(
                "The house rule {rule} is off, so it plays as an ordinary maneuver.", rule=self.rule
            )
            yield Reminded(key_words(fight.play(name).card or ""), (text,))


class SemiThrow(_Switched, frozen=True, tag="semi-throw"):
    """Under `semi-throws`, a Grab that lands from an adjacent hex, and that a Block stops."""

    rule = "semi-throws"
    switches = frozenset({_BLOCKABLE})

    def note(self) -> Words:
        return msg("semi-throw")

    def reach(self, rating: Rating) -> int:
        return 1

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if fight.has_rule(self.rule):
            return structs.replace(card, marks=card.marks - {Mark.IGNORES_BLOCK})
        reach = 0 if card.maneuver.technique == "grab" else card.reach
        return structs.replace(card, reach=reach, marks=card.marks - self.switches)


class SpinAround(_Switched, frozen=True, tag="spin-around"):
    """Under `spin-around`, each `per` points of damage cost the target 1 Speed next turn, and
    leave them `spun-around` for it. It does nothing more to someone who is spun around already."""

    rule = "spin-around"

    per: Annotated[int, Meta(ge=1, le=99)] = 1
    honor: int = -1

    def note(self) -> Words:
        if self.per == 1:
            return msg("spins around")
        return msg("spins around per {damage}", damage=self.per)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        target, slower = fight[attack.target], attack.dealt // self.per
        is_spun = any(lasting.name == SPUN for lasting in target.lasting)
        if fight.has_rule(self.rule) and slower and target.is_fighting and not is_spun:
            slowed = {"use": "modifier", "speed": -slower}
            effects = slowed, {"use": "spun-around", "honor": self.honor}
            yield from afflict(
                fight, target.name, SPUN, effects, 1, attack.attacker, condition=SPUN
            )


class SpunAround(Effect, frozen=True, tag="spun-around"):
    """While its owner's action is interrupted they cannot abort, and attacks on them are
    `in-the-back`."""

    honor: int = -1

    def bars_abort(self, fight: Fight, name: str) -> Words:
        if _is_interrupted(fight, name):
            return msg("{name} is spun around, and cannot abort", name=name)
        return ""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        if _is_interrupted(fight, attack.target) and attack.attacker != attack.target:
            effects = InTheBack(self.honor), *attack.card.effects
            attack.card = structs.replace(attack.card, effects=effects)
        yield from ()
        return ""


def _is_interrupted(fight: Fight, name: str) -> bool:
    return any(a.fighter == name and not a.over for a in fight.state.actions[:-1])


class InTheBack(Effect, frozen=True, tag="in-the-back"):
    """The target soaks with half their toughness, rounded down, and the attack earns `honor`."""

    honor: int = -1

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return (halved(soak[0]), *soak[1:]) if soak else soak

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        card = attack.card
        if self.honor and not card.marks & {_SHAMED, Mark.FRIENDLY}:
            attack.card = structs.replace(card, marks=card.marks | {_SHAMED})
            yield Earned(
                attack.attacker,
                "temporary_honor",
                self.honor,
                msg("{card} in the back", card=key_words(card.name)),
            )
        return False


class Overhead(_Switched, frozen=True, tag="overhead"):
    """Under `overhead`, a Block does not count if the attack's Technique beats the Block's in a
    resisted roll. The target may first pay `willpower` for the correct block, which stands."""

    rule = "overhead"

    willpower: Annotated[int, Meta(ge=0, le=99)] = 1

    def note(self) -> Words:
        return msg("overhead")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, card = attack.attacker, attack.target, attack.card
        if attack.guard is None or not fight.has_rule(self.rule):
            return
        if (yield from self._corrects(fight, attack)):
            return
        own, against = (card.maneuver.technique,), (attack.guard.maneuver.technique,)
        about = msg(
            "{card} over {target}'s {block}",
            card=key_words(card.name),
            target=target,
            block=named(attack.guard.name),
        )
        if (yield from contest(fight, name, own, target, against, about)) > 0:
            attack.guard = None
            yield Told(target, msg("blocks {card} the wrong way", card=key_words(card.name)))

    def _corrects(self, fight: Fight, attack: Attack) -> Steps[bool]:
        target, effort = attack.target, fight.ruleset.traits.role("effort")
        cost = {effort: self.willpower}
        if ladder.abort_barred(fight, target) or hand.shortfall(fight, target, "it", cost):
            return False
        text = msg(
            "{card} is an overhead. The correct block costs {target} {cost} {pool}.",
            card=key_words(attack.card.name),
            target=target,
            cost=self.willpower,
            pool=named(fight.ruleset.traits.label(effort)),
        )
        picked = yield from choose(
            fight, target, keyword("overhead"), text, ROLL_FOR_IT, CORRECT_BLOCK
        )
        if picked == ROLL_FOR_IT:
            return False
        yield from perform(fight)  # nobody may cut in now, or it would be paid for twice
        yield Told(target, msg("aborts to the correct block"))
        yield from spend(fight, target, cost, msg("the correct block"))
        return True


class Hopping(_Switched, frozen=True, tag="hopping"):
    """Under `hopping`, a low attack or a Grab that it interrupts misses if its user's agility and
    Technique beat the attacker's Technique in a resisted roll. It clears no projectile."""

    rule = "hopping"

    def note(self) -> Words:
        return msg("hops")

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        name, action, theirs = attack.target, fight.action, attack.card
        own = hand.played(fight, name)
        cut_in = (action.fighter, action.number) == (attack.attacker, fight.play(name).interrupted)
        if own is None or not cut_in or not fight.has_rule(self.rule):
            return ""
        if theirs.marks & {Mark.PROJECTILE, Mark.AERIAL} or not (yield from _is_low(fight, attack)):
            return ""
        hop, against = ("agility", own.maneuver.technique), (theirs.maneuver.technique,)
        about = msg("{card} over {attack}", card=named(own.name), attack=named(theirs.name))
        won = (yield from contest(fight, name, hop, attack.attacker, against, about)) > 0
        return msg("passes under {name}'s hop", name=name) if won else ""


def _is_low(fight: Fight, attack: Attack) -> Steps[bool]:
    """It is the storyteller's call. Sweeps and Grabs are likely to be."""
    card = attack.card
    likely = (YES, NO) if any(map(card.is_a, (Mark.CROUCHING, LOW, "grab"))) else (NO, YES)
    text = msg(
        "Is {attacker}'s {card} low enough to hop over?",
        attacker=attack.attacker,
        card=key_words(card.name),
    )
    return (yield from choose(fight, attack.target, keyword("hop"), text, *likely)) == YES
