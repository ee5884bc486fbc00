"""What can befall a fighter: costs, damage, dizzy and knockdown (C25 to C29)."""

from sftui.rules.combat import combos
from sftui.rules.combat.fight import Fight
from sftui.rules.events import (
    ActionLost,
    Damaged,
    Displaced,
    Dizzied,
    EffectBegan,
    KnockedDown,
    Released,
    Spent,
    StatusChanged,
)
from sftui.rules.hexes import Hex
from sftui.rules.maneuver import EffectRecord
from sftui.rules.questions import Steps
from sftui.rules.state import Lasting, Status

KNOCKDOWN = "knockdown"
KNOCKDOWN_PENALTY = 2


def spend(fight: Fight, name: str, cost: dict[str, int], on: str) -> Steps[None]:
    """Pay a cost. One that a ruling let through takes what there is."""
    for pool, amount in cost.items():
        if paid := min(amount, fight[name].pools[pool]):
            yield Spent(name, pool, paid, on)


def hurt(
    fight: Fight, name: str, amount: int, by: str, card: str, *, lethal: bool = False
) -> Steps[None]:
    """The damage of one roll, and the knockout or dizzy that it brings."""
    before = fight[name].pools
    after = fight.ruleset.wound(fight[name], amount, lethal=lethal)
    tracks = {track: (before[track], now) for track, now in after.items() if now != before[track]}
    can_dizzy = amount > 0 and not is_immune_to_dizzy(fight, name)
    in_combo = can_dizzy and any(combo.dizzy for combo in fight[by].sheet.combos)
    yield Damaged(name, amount, tracks, by, card, adds_up=in_combo)
    if fight.ruleset.is_out(fight[name]):
        yield from take_out(fight, name, "out")
    elif can_dizzy:
        blow = max(amount, combos.dizzy_total(fight, by, name))
        if blow > fight.rating(name, "toughness"):
            yield from dizzy(fight, name)


def is_immune_to_dizzy(fight: Fight, name: str) -> bool:
    """Nobody is dizzied twice in a turn, or two turns running (C27)."""
    last = fight[name].dizzied_on
    return last is not None and fight.state.turn - last <= 1


def dizzy(fight: Fight, name: str) -> Steps[None]:
    only_this_turn = fight.has_rule("light-dizzy") and has_action_left(fight, name)
    yield Dizzied(name, None if only_this_turn else fight.state.turn + 1)
    yield from stop(fight, name, "is dizzied")


def knock_down(fight: Fight, name: str) -> Steps[None]:
    """It costs the action if one is left, and otherwise Speed next turn (C29)."""
    if fight.play(name).down or not fight[name].is_fighting:
        return
    yield KnockedDown(name)
    if fight.play(name).progress in ("done", "no card"):
        eased = sum(effect.rise() for _, effect in fight.carried(name))
        yield from next_turn(fight, name, KNOCKDOWN, speed=min(0, eased - KNOCKDOWN_PENALTY))
    yield from stop(fight, name, "is knocked down")


def take_out(fight: Fight, name: str, status: Status) -> Steps[None]:
    yield StatusChanged(name, status)
    yield from stop(fight, name, "is out")
    yield from set_free(fight, name, "is out")


def displace(fight: Fight, name: str, how: str, to: Hex | None) -> Steps[None]:
    """Moved by force, which breaks any hold on or by the fighter (C32)."""
    yield Displaced(name, how, to)
    yield from let_go(fight, name, f"is {how}")
    yield from set_free(fight, name, f"is {how}")


def has_action_left(fight: Fight, name: str) -> bool:
    return fight.play(name).progress in ("choosing", "waiting", "acting")


def stop(fight: Fight, name: str, why: str) -> Steps[None]:
    """Take away a fighter's action, if any is left, and their hold."""
    if has_action_left(fight, name):
        yield ActionLost(name)
    yield from let_go(fight, name, why)


def let_go(fight: Fight, holder: str, why: str) -> Steps[None]:
    if hold := fight.state.hold_by(holder):
        yield Released(holder, hold.victim, f"{holder} {why}")


def set_free(fight: Fight, victim: str, why: str) -> Steps[None]:
    for hold in fight.state.holds_on(victim):
        yield Released(hold.holder, victim, f"{victim} {why}")


def next_turn(fight: Fight, name: str, label: str, *, speed: int) -> Steps[None]:
    if speed:
        yield from afflict(fight, name, label, {"use": "modifier", "speed": speed}, turns=1)


def afflict(
    fight: Fight, name: str, label: str, effect: EffectRecord, turns: int, source: str = ""
) -> Steps[None]:
    """An effect for the next `turns` turns. A second dose renews the first, and does not stack."""
    turn = fight.state.turn
    starts = min([turn + 1, *(x.starts for x in fight[name].lasting if x.name == label)])
    lasting = Lasting(label, effect, starts, turn + turns, source)
    if lasting not in fight[name].lasting:
        yield EffectBegan(name, lasting)
