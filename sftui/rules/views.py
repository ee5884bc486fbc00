"""What each viewer may see of the state and the events. Secrets are filtered here alone.

A view lists what it shows, so a new field or event starts hidden.
"""

from math import ceil
from typing import Literal

from msgspec import Struct

from sftui.rules import events as ev
from sftui.rules.arena import Arena
from sftui.rules.combat import defence, ladder
from sftui.rules.combat.fight import Fight
from sftui.rules.hexes import Hex
from sftui.rules.sheet import Sheet
from sftui.rules.state import Fighter, Lasting, Phase, Progress, Result, State, Status, Terms

SOMEONE = "someone"
_HEALTH_WORDS = ("down", "reeling", "hurt", "bruised", "unhurt")


class Viewer(Struct, frozen=True):
    role: Literal["storyteller", "public", "fighter"]
    name: str = ""

    def runs(self, fighter: Fighter) -> bool:
        """Whether this viewer holds the fighter's cards."""
        return self.role == "storyteller" or self.name == fighter.name

    def knows(self, fighter: Fighter) -> bool:
        """Whether this viewer may read the fighter's sheet."""
        return self.runs(fighter) or (self.role == "public" and fighter.party)

    def sees(self, fighter: Fighter) -> bool:
        return self.runs(fighter) or not fighter.hidden


STORYTELLER = Viewer("storyteller")
PUBLIC = Viewer("public")


class FighterView(Struct, frozen=True):
    name: str
    tag: str
    side: str
    group: str
    party: bool
    status: Status
    at: Hex | None
    vigour: float
    """Health as a fraction. Exact only for a viewer who knows the fighter."""
    word: str
    progress: Progress
    speed: int | None
    card: str | None
    target: str | None
    conditions: tuple[str, ...]
    posture: str
    hidden: bool = False
    sheet: Sheet | None = None
    pools: dict[str, int] | None = None
    lasting: tuple[Lasting, ...] = ()
    buying: bool = False


class TableView(Struct, frozen=True):
    title: str
    ruleset: str
    fight: int
    turn: int
    turn_limit: int
    phase: Phase
    result: Result | None
    arena: Arena | None
    fighters: dict[str, FighterView]
    """In joining order."""
    ladder: tuple[str, ...]
    """Those in this fight: slowest first once Speeds are announced, then those with no card."""
    actor: str | None


def table_view(fight: Fight, viewer: Viewer = STORYTELLER) -> TableView:
    state = fight.state
    seen = {n: _fighter_view(fight, f, viewer) for n, f in state.fighters.items() if viewer.sees(f)}
    names = [name for name, fighter in seen.items() if fighter.status != "aside"]
    if state.phase != "cards":
        names.sort(key=lambda n: (1,) if seen[n].speed is None else (0, *ladder.rank(fight, n)))
    acting = [action.fighter for action in state.actions if action.fighter in seen]
    return TableView(
        title=state.terms.title,
        ruleset=state.terms.ruleset,
        fight=state.fight,
        turn=state.turn,
        turn_limit=state.terms.turn_limit,
        phase=state.phase,
        result=state.result,
        arena=state.arena,
        fighters=seen,
        ladder=tuple(names),
        actor=acting[-1] if acting else None,
    )


def conditions(state: State, fighter: Fighter) -> tuple[str, ...]:
    if not fighter.is_fighting:
        return () if fighter.status == "aside" else (fighter.status,)
    over = state.phase in ("between turns", "idle")
    holds = {
        "dizzy": fighter.loses_turn is not None and fighter.loses_turn >= state.turn + over,
        "down": state.plays[fighter.name].down,
        "held": bool(state.holds_on(fighter.name)),
        "holding": state.hold_by(fighter.name) is not None,
    }
    return tuple(condition for condition, does in holds.items() if does)


def _fighter_view(fight: Fight, fighter: Fighter, viewer: Viewer) -> FighterView:
    state, play = fight.state, fight.play(fighter.name)
    runs, knows = viewer.runs(fighter), viewer.knows(fighter)
    left, full = fight.ruleset.health(fighter)
    vigour = left / full if full else 0
    card_seen = runs or play.shown
    target = play.target if play.target and viewer.sees(state.fighters[play.target]) else None
    return FighterView(
        name=fighter.name,
        tag=fighter.tag,
        side=fighter.side,
        group=fighter.group,
        party=fighter.party,
        status=fighter.status,
        at=fighter.at,
        vigour=vigour if knows else ceil(vigour * 8) / 8,
        word=_HEALTH_WORDS[4 if vigour >= 1 else ceil(vigour * 3)],
        progress=play.progress,
        speed=play.speed if runs or state.phase != "cards" else None,
        card=play.card if card_seen else None,
        target=target,
        conditions=conditions(state, fighter),
        posture=(defence.posture(fight, fighter.name) or "") if card_seen else "",
        hidden=fighter.hidden,
        sheet=fighter.sheet if knows else None,
        pools=fighter.pools if knows else None,
        lasting=fighter.lasting if knows else (),
        buying=runs and play.success == "promised",
    )


def public_event(event: ev.Event, state: State) -> ev.Event | None:
    """What the whole table learns of an event, given the state just after it."""

    def seen(*names: str | None) -> bool:
        return all(name is None or PUBLIC.sees(state.fighters[name]) for name in names)

    def known(name: str) -> bool:
        return seen(name) and PUBLIC.knows(state.fighters[name])

    match event:
        case ev.FightBegan(t, arena):
            return ev.FightBegan(Terms(t.title, t.ruleset, t.house_rules, t.turn_limit), arena)
        case ev.Joined(f) if seen(f.name):
            return ev.Joined(Fighter(f.name, f.tag, f.side, Sheet(f.name), {}, f.status, f.at))
        case ev.FightEnded(result):
            return ev.FightEnded(result)
        case ev.TurnBegan(turn):
            return ev.TurnBegan(turn)
        case ev.ObstacleSet(obstacle):
            return ev.ObstacleSet(obstacle)
        case ev.StatusChanged(name, status) if seen(name):
            return ev.StatusChanged(name, status)
        case ev.Earned(name, tally, amount, reason) if known(name):
            return ev.Earned(name, tally, amount, reason)
        case ev.SatOut(name, why) if seen(name) and why:
            return ev.SatOut(name, why)
        case ev.SpeedsAnnounced(speeds):
            return ev.SpeedsAnnounced({name: speeds[name] for name in speeds if seen(name)})
        case ev.TieBroken(dice) if seen(*dice):
            return ev.TieBroken(dice)
        case ev.ActionBegan(name, other) if seen(name, other):
            return ev.ActionBegan(name, other)
        case ev.Moved(name, path, _) if seen(name):
            return ev.Moved(name, path, len(path))
        case ev.Displaced(name, how, to) if seen(name):
            return ev.Displaced(name, how, to)
        case ev.TargetNamed(name, target, card) if seen(target):
            return ev.TargetNamed(name if seen(name) else SOMEONE, target, card)
        case ev.Performed(name, card, is_attack, resumed) if seen(name):
            return ev.Performed(name, card, is_attack, resumed)
        case ev.Aborted(name, card, speed) if seen(name):
            return ev.Aborted(name, card, speed)
        case ev.ActionLost(name) if seen(name):
            return ev.ActionLost(name)
        case ev.Rolled(name, purpose, pool, successes, terms, faces, difficulty, botch, bought):
            # A damage pool has the target's Soak among its terms.
            at = state.plays[name].target
            open_sum = known(name) and (purpose != "damage" or (at and known(at)))
            terms = terms if open_sum else ()
            roll = ev.Rolled(
                name, purpose, pool, successes, terms, faces, difficulty, botch, bought
            )
            return roll if seen(name) else None
        case ev.Spent(name, pool, amount, on) if known(name) and state.plays[name].shown:
            return ev.Spent(name, pool, amount, on)
        case ev.Dodged(name, attacker) if seen(name, attacker):
            return ev.Dodged(name, attacker)
        case ev.Missed(name, card, why) if seen(name, state.plays[name].target):
            return ev.Missed(name, card, why if known(name) else why.partition(":")[0])
        case ev.Damaged(name, amount, tracks) if seen(name):
            return ev.Damaged(name, amount, tracks if known(name) else {})
        case ev.Dizzied(name, loses_turn) if seen(name):
            return ev.Dizzied(name, loses_turn)
        case ev.KnockedDown(name) if seen(name):
            return ev.KnockedDown(name)
        case ev.Held(holder, victim, card) if seen(holder, victim):
            return ev.Held(holder, victim, card)
        case ev.Released(holder, victim, why) if seen(holder, victim):
            return ev.Released(holder, victim, why)
        case ev.EffectBegan(name, x) if known(name):
            return ev.EffectBegan(name, Lasting(x.name, x.effect, x.starts, x.until))
    return None
