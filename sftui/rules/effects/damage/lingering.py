"""What an attack leaves on its target: acid, fire and ice."""

from msgspec import structs

from sftui.rules.basics.sums import Sum, Term, signed, total
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.attacks.delivery import touches
from sftui.rules.combat.harm import afflict, end_effect, next_turn, spend
from sftui.rules.combat.outcome import is_decided
from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.cards import Card, card_of
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import EffectBegan, SatOut, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, named

_FIGHT_ON, _ROLL = keyword("fight on"), keyword("roll")
_PAY, _STOP = keyword("pay"), keyword("stop")
_OF_THE_ATTACK = frozenset({Mark.AERIAL, Mark.AREA, Mark.CROUCHING, Mark.PROJECTILE})


def remnant(fight: Fight, user: str, maneuver: str, modifier: int | None = None) -> Card | None:
    """What is left of a card once its action is over: its Damage and its element.

    None if the storyteller has since taken its user or its record away.
    """
    record = fight.state.maneuvers.get(maneuver)
    if record is None or user not in fight.state.fighters:
        return None
    if modifier is not None:
        record = structs.replace(record, damage=f"{modifier:+}")
    card = card_of(record, fight.sheet(user), fight.ruleset)
    return structs.replace(card, effects=(), marks=card.marks - _OF_THE_ATTACK)


def roll_against(
    fight: Fight, user: str, card: Card | None, target: str, *, blockable: bool = False
) -> Steps[bool]:
    """One damage roll that is nobody's action. False if it does not touch the target."""
    if card is None or not fight[target].is_fighting or is_decided(fight):
        return False
    if not blockable:
        card = structs.replace(card, marks=card.marks | {Mark.IGNORES_BLOCK})
    blow = yield from defence.face(fight, user, card, target)
    if not (yield from touches(fight, blow)):
        return False
    yield from fight.ruleset.attacks.strike(fight, blow)
    return True


class Corrodes(Effect, frozen=True, tag="corrodes"):
    """At the end of each turn after the hit it makes another damage roll, with the next of
    `modifiers` in place of its own. No Block helps. Each hit runs its own course."""

    modifiers: tuple[int, ...]

    def note(self) -> Words:
        return msg("lingers")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if fight[attack.target].is_fighting:
            card, turns = attack.card.name, len(self.modifiers)
            record: dict[str, object] = {
                "use": "corroding",
                "card": card,
                "modifiers": list(self.modifiers),
            }
            if attack.guard and fight.has_rule("block-softens-acid"):
                bare = structs.replace(attack, guard=None)
                blocked = total(defence.soak(fight, attack)) - total(defence.soak(fight, bare))
                record["blocked"] = max(0, blocked)
            yield from afflict(
                fight, attack.target, card, (record,), turns, attack.attacker, stacks=True
            )


class Corroding(Effect, frozen=True, tag="corroding"):
    """What `corrodes` leaves on its target: a damage roll of `card` for each of `modifiers`.
    Under `block-softens-acid`, `blocked` is the Soak that a Block gave against the hit."""

    card: str
    modifiers: tuple[int, ...]
    blocked: int = 0

    def note(self) -> Words:
        series: Words = ""
        for modifier in map(signed, self.modifiers):
            if series:
                series = msg("{first}, then {next}", first=series, next=modifier)
            else:
                series = modifier
        return msg("damage at {modifiers}", modifiers=series)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if lasting := fight.lasting_of(name, self):
            for modifier in self.modifiers[fight.state.turn - lasting.starts :][:1]:
                card = remnant(fight, lasting.source, self.card, modifier)
                if card and self.blocked:
                    card = card.with_effects(_Softened(self.blocked))
                yield from roll_against(fight, lasting.source, card, name)


class _Softened(Effect, frozen=True):
    """An attack that meets so much more Soak, from a Block of an earlier turn."""

    by: int

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return *soak, Term(keyword("Block"), self.by)


class FedFire(Effect, frozen=True, tag="fed-fire"):
    """At the end of each turn its source pays `chi` for a damage roll at `modifier`, or it goes
    out. Its owner may give up a turn to smother it, and then has `speed` on the next."""

    modifier: int
    chi: Count = 1
    speed: int = 0

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        if lasting is None or not _is_free(fight, name):
            return
        text = msg("{name} is on fire. Spend the turn rolling on the ground?", name=name)
        if (yield from choose(fight, name, keyword("fire"), text, _FIGHT_ON, _ROLL)) == _ROLL:
            yield Told(name, msg("rolls on the ground"))
            yield SatOut(name)
            yield from end_effect(fight, name, lasting.name)
            yield from next_turn(fight, name, keyword("rolling"), speed=self.speed)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        user, pool = lasting.source, fight.ruleset.traits.role("energy")
        can_feed = fight[user].is_fighting and fight[user].pools[pool] >= self.chi
        text = msg(
            "Does {user} pay {cost} {pool} to keep {name} burning?",
            user=user,
            cost=self.chi,
            pool=named(fight.ruleset.traits.label(pool)),
            name=name,
        )
        if (
            can_feed
            and (yield from choose(fight, user, keyword("fire"), text, _PAY, _STOP)) == _PAY
        ):
            yield from spend(fight, user, {pool: self.chi}, lasting.name)
            card = remnant(fight, user, lasting.name, self.modifier)
            yield from roll_against(fight, user, card, name)
        else:
            yield from end_effect(fight, name, lasting.name)


class Encased(Effect, frozen=True, tag="encased"):
    """At the end of each turn its owner rolls `traits`, and the lasting effect ends once the
    successes add up to `successes`. Any hit on its owner ends it too."""

    successes: Count
    traits: tuple[str, ...] = ("might",)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (before := fight.lasting_of(name, self)) is None:
            return
        about = msg(
            "breaking out of {card}, {successes} of {needed} so far",
            card=named(before.name),
            successes=before.counter,
            needed=self.successes,
        )
        gained = yield from roll_traits(fight, name, keyword("escape"), about, *self.traits)
        if (lasting := fight.lasting_of(name, self)) is None or gained <= 0:
            return
        if lasting.counter + gained >= self.successes:
            yield from end_effect(fight, name, lasting.name)
        else:
            yield EffectBegan(name, structs.replace(lasting, counter=lasting.counter + gained))

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        lasting = fight.lasting_of(attack.target, self)
        if lasting is None or not (attack.hits or attack.dealt):
            return
        has_just_laid_it = attack.dealt and attack.card.name == lasting.name and not attack.turned
        if not has_just_laid_it:
            yield from end_effect(fight, attack.target, lasting.name)


def _is_free(fight: Fight, name: str) -> bool:
    """Whether a fighter has this turn's action to spend."""
    if fight[name].loses_turn == fight.state.turn or fight.state.holds_on(name):
        return False
    helpless = any(effect.sits_out() for _, effect in fight.carried(name))
    return fight.play(name).progress == "choosing" and not helpless
