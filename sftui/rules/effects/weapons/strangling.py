"""Strangling someone who has passed out (W9)."""

from sftui.rules.basics.sums import Sum
from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import blows
from sftui.rules.combat.harm import afflict
from sftui.rules.combat.outcome import DEAD, is_decided
from sftui.rules.combat.performing import perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Damaged, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, sentences

_LET_GO, _GO_ON = keyword("let go"), keyword("go on")
_AGGRAVATED = "aggravated"


class StranglesOn(Effect, frozen=True, tag="strangles-on"):
    """Its user may keep hold of someone whom it knocks out. Played on each turn that follows, it
    rolls on them with no Soak, until their aggravated damage equals their full Health and they die.
    With nobody left to stop it, that is settled at once."""

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, victim, card = attack.attacker, attack.target, attack.card.name
        if fight[victim].status != "out" or not _life_left(fight, victim):
            return
        text: Words = msg(
            "{victim} has passed out. Does {name} go on strangling?", victim=victim, name=name
        )
        if is_decided(fight):
            text = sentences(text, msg("With nobody to stop it, that kills."))
        if (yield from choose(fight, name, keyword("strangle"), text, _LET_GO, _GO_ON)) == _GO_ON:
            yield Told(name, msg("keeps hold of {victim}", victim=victim))
            unstoppable = _life_left(fight, victim) if is_decided(fight) else 0
            yield from _choke(fight, name, card, victim, unstoppable)

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if _victim(fight, name, card) is None:
            return card
        return card.with_effects(effect_of({"use": "mark", "words": [Mark.OWN_ACTION]}))

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return () if _victim(fight, attack.attacker, attack.card) else soak

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """So that the hand promises no odds against anyone else meanwhile."""
        if victim := _victim(fight, attack.attacker, attack.card):
            attack.fails = msg("is busy with {victim}", victim=victim)
        yield from ()

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if victim := _victim(fight, name, card):
            yield from perform(fight)
            yield Told(name, msg("goes on strangling {victim}", victim=victim))
            rolled = yield from blows.roll_damage(fight, Attack(name, victim, card))
            yield from _choke(fight, name, card.name, victim, rolled.successes)


def _life_left(fight: Fight, victim: str) -> int:
    """The aggravated damage that would kill. It is 0 too in a game that has no such damage."""
    full = fight.ruleset.wounds.health(fight[victim])[1]
    return max(0, full - fight[victim].pools.get(_AGGRAVATED, full))


def _choke(fight: Fight, name: str, card: str, victim: str, amount: int) -> Steps[None]:
    if amount:
        before = fight[victim].pools[_AGGRAVATED]
        yield Damaged(victim, amount, {_AGGRAVATED: (before, before + amount)}, name, card)
    if _life_left(fight, victim):
        yield from afflict(fight, victim, card, (), 1, name, condition=keyword("choking"))
    else:
        yield from afflict(fight, victim, DEAD, (), None, condition=DEAD, at_once=True)


def _victim(fight: Fight, name: str, card: Card) -> str | None:
    """Whom a fighter strangled last turn, and has not been knocked or pushed away from."""
    plays = (fight.play(name), *fight[name].history[-1:])
    if any(play.down or play.displaced for play in plays):
        return None
    for other in fight.state.fighters.values():
        is_held = other.status == "out" and any(
            (x.name, x.source, x.until) == (card.name, name, fight.state.turn)
            for x in other.lasting
        )
        if is_held and reach.gap(fight, name, other.name) <= card.reach:
            return other.name if _life_left(fight, other.name) else None
    return None
