"""Having a weapon: what it forbids, drawing it, losing it and picking it up (W3 to W6)."""

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import hand, ladder
from sftui.rules.combat.asking import ask, choose
from sftui.rules.combat.harm import has_action_left, release_hold, spend, stop
from sftui.rules.combat.performing import roll
from sftui.rules.combat.showing import card_of, fitting
from sftui.rules.combat.ties import settle_ties
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.weapon_cards import DISARMS, LEAVES_HAND, NEEDS_WEAPON, READIES
from sftui.rules.model.answers import PickHex
from sftui.rules.model.events import Aborted, WeaponFell, WeaponHandled, WeaponPickedUp
from sftui.rules.model.questions import ChooseHex, Steps
from sftui.rules.model.weapons import build
from sftui.words.homonyms import record_named
from sftui.words.message import Words, keyword, msg

LEAVE_IT = keyword("leave it")
LOSE_THE_ACTION = keyword("lose the action")


class Wields(Effect, frozen=True, tag="wields"):
    """On everyone who has a weapon. In hand, it forbids Grabs, in two hands Punches too, and it
    adds its `block_soak` to a Block. Out of hand, its cards cannot be played."""

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        if (record := fight.deck(name).weapon) is None:
            return ""
        weapon, grip = build(record), fight[name].grip
        if NEEDS_WEAPON in card.marks:
            if grip.place == "lost":
                return msg(
                    "{name} no longer has the {weapon}", name=name, weapon=record_named(record.name)
                )
            if READIES in card.marks:
                return ""
            if grip.place == "put away":  # not prose
                return msg(
                    "{name}'s {weapon} is not drawn", name=name, weapon=record_named(record.name)
                )
            if 0 < weapon.shots <= grip.fired:
                return msg(
                    "{name}'s {weapon} is empty", name=name, weapon=record_named(record.name)
                )
            return ""
        if grip.place != "in hand":  # not prose
            return ""
        if card.is_a("grab"):
            return msg(
                "{name} cannot Grab with the {weapon} in hand",
                name=name,
                weapon=record_named(record.name),
            )
        if card.maneuver.technique == "punch" and weapon.hands > 1 and "weapon" not in card.marks:
            return msg(
                "{name} cannot Punch with both hands on the {weapon}",
                name=name,
                weapon=record_named(record.name),
            )
        return ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        if attack.guard is None or (record := fight.wielded(attack.target)) is None:
            return 0
        only = build(record).soak_against
        return build(record).block_soak if not only or attack.card.is_a(only) else 0


class KnocksWeaponAway(Effect, frozen=True, tag="disarms"):
    """Rolls Strength and the best of `traits` and the Technique of a weapon used. The target's
    weapon flies a hex for each success. If their card needs it, they abort or lose the action."""

    switches = frozenset({Mark.TARGETS, Mark.IGNORES_BLOCK, DISARMS})

    traits: tuple[str, ...] = ("punch", "kick")

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        others = (f.name for f in fight.state.fighting() if f.name != name)
        return "" if any(map(fight.wielded, others)) else msg("nobody else has a weapon in hand")

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        return "" if fight.wielded(target) else msg("{target} has no weapon in hand", target=target)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        if fight.wielded(target) is None:
            attack.fails = msg("finds no weapon in {target}'s hand", target=target)
            return
        about = msg("{card} on {target}", card=key_words(attack.card.name), target=target)
        rolled = yield from roll(
            fight, name, keyword("disarm"), lambda: self._pool(fight, attack), about, target=target
        )
        attack.margin = rolled.successes
        if not rolled.successes:
            attack.fails = msg("fails to loosen {target}'s grip", target=target)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        target = attack.target
        if (weapon := fight.wielded(target)) is None:
            return
        at = yield from _where_it_lands(fight, attack, weapon.name)
        yield from lose_weapon(fight, target, weapon.name, at)

    def _pool(self, fight: Fight, attack: Attack) -> Sum:
        name = attack.attacker
        used = fight.wielded(name) if NEEDS_WEAPON in attack.card.marks else None
        techniques = [used.technique, *self.traits] if used else [*self.traits]
        if (held := fight.wielded(name)) and build(held).hands > 1:  # W3
            techniques = [technique for technique in techniques if technique != "punch"]
        best = sorted(techniques, key=lambda technique: -fight.rating(name, technique))[:1]
        pool = fight.terms(name, "might", *best)
        if used and (dice := build(used).disarm_dice):
            pool += (Term(used.name, dice),)
        return pool


class LeavesHand(Effect, frozen=True, tag="leaves-hand"):
    """The weapon itself is thrown, and lands in the target's hex."""

    switches = frozenset({LEAVES_HAND})

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if weapon := fight.wielded(name):
            at = fight.action.aimed_at or fight[fight.action.target or name].at
            yield WeaponFell(name, weapon.name, "throws", at)


class ReadiesWeapon(Effect, frozen=True, tag="readies-weapon"):
    """What a firearm's card does while it is put away or empty: it draws, or else reloads."""

    switches = frozenset({READIES})

    def note(self) -> Words:
        return msg("readies it")

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        weapon, place = fight.deck(name).weapon, fight[name].grip.place
        if weapon and place != "lost":
            is_put_away = place == "put away"  # not prose
            yield WeaponHandled(name, weapon.name, "draws" if is_put_away else "reloads")


class TakesUpWeapon(Effect, frozen=True, tag="takes-up-weapon"):
    """After moving, its user may draw a weapon, or with none, pick one up from their hex."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        own, place = fight.deck(name).weapon, fight[name].grip.place
        if own and place == "put away":  # not prose
            text = msg("Does {name} draw the {weapon}?", name=name, weapon=record_named(own.name))
            picked = yield from choose(
                fight, name, keyword("weapon"), text, keyword("draw it"), LEAVE_IT
            )
            if picked != LEAVE_IT:
                yield WeaponHandled(name, own.name, "draws")
        elif own is None or place == "lost":
            yield from self._pick_up(fight, name)

    def _pick_up(self, fight: Fight, name: str) -> Steps[None]:
        here = [loose for loose in fight.state.loose if loose.at == fight[name].at]
        if not here:
            return
        here.sort(key=lambda loose: loose.owner != name)
        names = list(dict.fromkeys(loose.name for loose in here))
        # With no map everything is in reach, but only one's own weapon is a likely errand.
        is_likely = fight[name].at is not None or here[0].owner == name
        options = [*names, LEAVE_IT] if is_likely else [LEAVE_IT, *names]
        picked = yield from choose(
            fight, name, keyword("weapon"), msg("What does {name} pick up?", name=name), *options
        )
        taken = next((loose for loose in here if loose.name == picked), None)
        if taken and taken in fight.state.loose:
            yield WeaponPickedUp(name, taken)


def lose_weapon(fight: Fight, name: str, weapon: str, at: Hex | None) -> Steps[None]:
    needed = yield from card_needs_weapon(fight, name)
    yield WeaponFell(name, weapon, "loses", at)
    if needed:
        yield from release_hold(fight, name, msg("is disarmed"))
        asked = msg("{name}'s card needs the weapon.", name=name)
        yield from abort_or_lose(fight, name, asked, msg("is disarmed"))


def _where_it_lands(fight: Fight, attack: Attack, weapon: str) -> Steps[Hex | None]:
    """It stops at a wall or the map's edge. The default is as far from both as it goes."""
    arena, start = fight.state.arena, fight[attack.target].at
    if arena is None or start is None:
        return None

    def flight(direction: Hex) -> Hex:
        at = start
        for _ in range(attack.margin):
            if arena.is_open(onward := hexes.add(at, direction)):
                at = onward
        return at

    options = tuple(dict.fromkeys(map(flight, hexes.DIRECTIONS)))
    behind = fight[attack.attacker].at or start
    default = max(options, key=lambda at: (hexes.distance(at, start), hexes.distance(at, behind)))
    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=attack.attacker,
            text=msg(
                "Where does {target}'s {weapon} land?",
                target=attack.target,
                weapon=record_named(weapon),
            ),
            options=options,
            default=PickHex(default),
        ),
    )
    if answer.at not in options:
        raise InputError(msg("The {weapon} cannot land there.", weapon=record_named(weapon)))
    return answer.at


def card_needs_weapon(fight: Fight, name: str) -> Steps[bool]:
    """A paper card is asked for only if it could be one that does."""
    play = fight.play(name)
    if play.card is None:
        could_be = fitting(fight, name, play.speed or 0) if has_action_left(fight, name) else []
        if not any(NEEDS_WEAPON in card.marks for card in could_be):
            return False
    return NEEDS_WEAPON in (yield from card_of(fight, name)).marks


def abort_or_lose(fight: Fight, name: str, text: Words, why: Words) -> Steps[None]:
    if not has_action_left(fight, name):
        return
    cards = [] if ladder.abort_breaks(fight, name) else list(fight.deck(name).cards)
    legal = [card for card in cards if not hand.abort_breaks(fight, name, card)]
    aborts = {f"abort to {card}": card for card in legal}  # not prose: answers, which are stored
    picked = LOSE_THE_ACTION
    if aborts:
        picked = yield from choose(fight, name, keyword("disarmed"), text, LOSE_THE_ACTION, *aborts)
    if picked == LOSE_THE_ACTION:
        yield from stop(fight, name, why)
    elif has_action_left(fight, name):
        card = hand.abort_card(fight, name, aborts[picked])
        yield Aborted(name, card.name, card.speed, fight.ruleset.traits.figure_words[0])
        yield from spend(fight, name, hand.abort_cost(fight, card), msg("the abort"))
        yield from settle_ties(fight)
