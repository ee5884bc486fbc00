"""What can befall a fighter: costs, damage, dizzy and knockdown (C25 to C29)."""

from itertools import count

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import combos, ties, zones
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import (
    ActionLost,
    Damaged,
    Displaced,
    Dizzied,
    EffectBegan,
    EffectEnded,
    KnockedDown,
    Released,
    Restored,
    StatusChanged,
)
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting, Status
from sftui.words.message import Words, keyword, msg, named

KNOCKDOWN = keyword("knockdown")
KNOCKDOWN_PENALTY = 2
AGGRAVATED, STUNS = "aggravated", "stuns"
"""Marks for the kinds of damage, in a game that has three."""


def spend(fight: Fight, name: str, cost: dict[str, int], on: Words) -> Steps[None]:
    """Pay a cost. One that a ruling let through takes what there is."""
    for pool, amount in cost.items():
        yield from fight.ruleset.spending.pay(fight, name, pool, amount, on)


def hurt(
    fight: Fight,
    name: str,
    amount: int,
    by: str,
    card: str,
    *,
    lethal: bool = False,
    earlier: int = 0,
) -> Steps[None]:
    """The damage of one roll, and the knockout or dizzy that it brings.

    `earlier` is damage that adds up with it for a dizzy, a combo's aside.
    """
    can_dizzy = amount > 0 and not is_immune_to_dizzy(fight, name)
    in_combo = can_dizzy and any(combo.dizzy for combo in fight[by].sheet.combos)
    yield from _wound(fight, Damaged(name, amount, {}, by, card, adds_up=in_combo), lethal)
    blow = max(amount + earlier, combos.dizzy_total(fight, by, name)) if can_dizzy else 0
    if blow > amount:
        damage = msg("{damage} damage in all", damage=blow)
    else:
        damage = msg("{damage} damage", damage=blow)
    yield from dizzy_if_beaten(fight, name, blow, damage)


def lose(fight: Fight, name: str, amount: int, cause: str, *, lethal: bool = False) -> Steps[None]:
    """Health that is taken directly, with no Soak and no dizzy (W19)."""
    if amount > 0 and fight[name].is_fighting:
        yield from _wound(fight, Damaged(name, amount, card=cause), lethal)


def restore(fight: Fight, name: str, pool: str, amount: int, by: str = "") -> Steps[int]:
    """Give back some of a pool or of Health, as far as a rest would. Returns how much."""
    fighter = fight[name]
    full = fight.ruleset.wounds.rested(fighter).get(pool, fighter.sheet.pools[pool])
    if given := max(0, min(amount, full - fighter.pools[pool])):
        yield Restored(name, pool, given, by)
    return given


def _wound(fight: Fight, damaged: Damaged, lethal: bool) -> Steps[None]:
    name = damaged.fighter
    before = fight[name].pools
    after = fight.ruleset.wounds.wound(fight[name], damaged.amount, lethal=lethal)
    tracks = {track: (before[track], now) for track, now in after.items() if now != before[track]}
    yield structs.replace(damaged, tracks=tracks)
    if fight.ruleset.wounds.is_out(fight[name]):
        if not ties.strikes_anyway(fight, name):
            yield from _knock_out(fight, name)
    elif damaged.amount:
        for _, effect in fight.defence(name):
            yield from effect.wounded(fight, name, damaged.amount)


def _knock_out(fight: Fight, name: str) -> Steps[None]:
    yield from take_out(fight, name, "out")
    yield from fight.ruleset.wounds.knocked_out(fight, name)


def fall_late(fight: Fight, name: str) -> Steps[None]:
    """The knockout that had to wait for its victim's own blow, struck at the same moment."""
    if fight.has_rule(ties.SIMULTANEOUS) and fight.play(name).wounded and _is_falling(fight, name):
        yield from _knock_out(fight, name)


def is_standing(fight: Fight, name: str) -> bool:
    """In the fight, and not just waiting to fall once their own blow has landed."""
    falls = ties.strikes_anyway(fight, name) and _is_falling(fight, name)
    return fight[name].is_fighting and not falls


def _is_falling(fight: Fight, name: str) -> bool:
    return fight[name].is_fighting and fight.ruleset.wounds.is_out(fight[name])


def dizzy_if_beaten(
    fight: Fight, name: str, blow: int, words: Words, trait: str = "toughness"
) -> Steps[None]:
    """A blow dizzies when it is more than a Trait. `words` are for the blow: "4 damage"."""
    rating = fight.rating(name, trait)
    if blow > rating:
        label = named(fight.ruleset.traits.label(trait))
        why = msg("{blow} beats {trait}", blow=words, trait=label)
        in_full = msg("{blow} beats {trait} {rating}", blow=words, trait=label, rating=rating)
        yield from try_dizzy(fight, name, why, in_full)


def try_dizzy(fight: Fight, name: str, why: Words, in_full: Words = "") -> Steps[None]:
    """Dizzy a fighter, unless something keeps them from it."""
    safe = is_immune_to_dizzy(fight, name) or fight.resists(name, "dizzy")
    if is_standing(fight, name) and not safe:
        yield from dizzy(fight, name, why, in_full)


def is_immune_to_dizzy(fight: Fight, name: str) -> bool:
    """Nobody is dizzied twice in a turn, or two turns running (C27)."""
    last = fight[name].dizzied_on
    return last is not None and fight.state.turn - last <= 1


def dizzy(fight: Fight, name: str, why: Words = "", in_full: Words = "") -> Steps[None]:
    """A ruling needs no `why`."""
    acts_on = fight.has_rule("late-dizzy") or ties.strikes_anyway(fight, name)
    only_this_turn = fight.has_rule("light-dizzy") and has_action_left(fight, name) and not acts_on
    yield Dizzied(name, None if only_this_turn else fight.state.turn + 1, why, in_full)
    if acts_on:
        yield from release_hold(fight, name, msg("is dizzied"))
    else:
        yield from stop(fight, name, msg("is dizzied"), too_soon(fight, name, msg("dizzied")))
    yield from fight.ruleset.spending.stunned(fight, name)


def knock_down(
    fight: Fight, name: str, attack: Attack | None = None, why: Words = ""
) -> Steps[None]:
    """It costs the action if one is left, and otherwise Speed next turn (C29)."""
    if fight.play(name).down or not fight[name].is_fighting:
        return
    if attack and fight.resists(name, "knockdown", attack):
        return
    yield KnockedDown(name, why)
    has_none_to_lose = fight.play(name).progress in ("done", "no card")  # not prose
    if has_none_to_lose or ties.strikes_anyway(fight, name):
        yield from next_turn(fight, name, KNOCKDOWN, speed=rising_speed(fight, name))
    yield from stop(fight, name, msg("is knocked down"), too_soon(fight, name, msg("knocked down")))


def end_up_down(fight: Fight, name: str, why: Words) -> Steps[None]:
    """A knockdown that takes no action away, and so always costs Speed next turn."""
    if not fight[name].is_fighting:
        return
    if not fight.play(name).down:
        yield KnockedDown(name, why)
    yield from next_turn(fight, name, KNOCKDOWN, speed=rising_speed(fight, name))


def rising_speed(fight: Fight, name: str) -> int:
    """What getting up does to a fighter's Speed."""
    return min(0, sum(effect.rise() for _, effect in fight.carried(name)) - KNOCKDOWN_PENALTY)


def take_out(fight: Fight, name: str, status: Status) -> Steps[None]:
    yield StatusChanged(name, status)
    gone = msg("knocked out") if status == "out" else msg("out of the fight")
    yield from stop(fight, name, msg("is out"), too_soon(fight, name, gone))
    yield from set_free(fight, name, msg("is out"))


def displace(fight: Fight, name: str, how: str, to: Hex | None) -> Steps[None]:
    """Moved by force, which breaks any hold on or by the fighter (C32)."""
    came_from = fight[name].at
    yield Displaced(name, how, to)
    is_done_to_them = how in ("pushed", "thrown")
    why = msg("is {moved}", moved=named(how)) if is_done_to_them else named(how)
    yield from release_hold(fight, name, why)
    yield from set_free(fight, name, why)
    yield from zones.enter(fight, name, came_from)


def has_action_left(fight: Fight, name: str) -> bool:
    return fight.play(name).progress in ("choosing", "waiting", "acting")


def stop(fight: Fight, name: str, why: Words, because: Words = "") -> Steps[None]:
    """Take away a fighter's action, if any is left, and their hold.

    `because` is the reason for the lost action, where `why` would not explain it.
    """
    if has_action_left(fight, name):
        yield from lose_action(fight, name, because or _told_of(name, why))
    yield from release_hold(fight, name, why)


def lose_action(fight: Fight, name: str, why: Words) -> Steps[None]:
    if not ties.strikes_anyway(fight, name):
        card = fight.play(name).card
        yield ActionLost(name, why, key_words(card) if card else "")


def too_soon(fight: Fight, name: str, befallen: Words) -> Words:
    """The reason for a lost action: "knocked down before acting"."""
    if fight.play(name).performed:
        return msg("{befallen} before finishing", befallen=befallen)
    return msg("{befallen} before acting", befallen=befallen)


def release_hold(fight: Fight, holder: str, why: Words) -> Steps[None]:
    """`why` is a clause to follow the name, as in `stop` and `set_free`: "is thrown"."""
    if hold := fight.state.hold_by(holder):
        yield Released(holder, hold.victim, _told_of(holder, why))


def set_free(fight: Fight, victim: str, why: Words) -> Steps[None]:
    for hold in fight.state.holds_on(victim):
        yield Released(hold.holder, victim, _told_of(victim, why))


def _told_of(name: str, clause: Words) -> Words:
    return msg("{name} {does}", name=name, does=clause)


def next_turn(fight: Fight, name: str, label: str, *, speed: int) -> Steps[None]:
    if speed:
        yield from afflict(fight, name, label, ({"use": "modifier", "speed": speed},), turns=1)


def afflict(
    fight: Fight,
    name: str,
    label: str,
    effects: tuple[EffectRecord, ...],
    turns: int | None,
    source: str = "",
    *,
    condition: str = "",
    at_once: bool = False,
    stacks: bool = False,
) -> Steps[None]:
    """Effects for the next `turns` turns, or with None for the rest of the fight.

    A second dose renews the first. One that `stacks` is numbered, and stands beside it.
    """
    turn, on = fight.state.turn, {lasting.name: lasting for lasting in fight[name].lasting}
    if stacks and label in on:
        label = next(free for number in count(2) if (free := f"{label} {number}") not in on)
    starts = turn if at_once else turn + 1
    if label in on:
        starts = min(starts, on[label].starts)
    until = None if turns is None else turn + turns
    lasting = Lasting(
        label, effects, starts, until, source, condition=condition, ruleset=fight.ruleset.name
    )
    if lasting != on.get(label):
        yield EffectBegan(name, lasting)


def end_effect(fight: Fight, name: str, label: str) -> Steps[None]:
    if any(lasting.name == label for lasting in fight[name].lasting):
        yield EffectEnded(name, label)
