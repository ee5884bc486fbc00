"""The storyteller can overrule anything. Each function gives the events of one ruling."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import signed
from sftui.rules.combat import harm, outcome
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model.arena import WALL, Obstacle
from sftui.rules.model.state import Lasting, Result, Status
from sftui.rules.rulings.lineup import Entrant, check_ruleset, new_records
from sftui.rules.rulings.procedures import Happenings, ruling

_STATUS = {"out": "is out", "fled": "has fled", "surrendered": "has surrendered"}


@ruling
def set_pool(fight: Fight, name: str, pool: str, to: int) -> Happenings:
    """Health at 0 puts a fighter out, and any Health wakes one who is."""
    _check_range(to, 0, limits.RATING)
    yield ev.Ruled(f"{name}'s {fight.ruleset.label(pool)} is {to}, not {fight[name].pools[pool]}")
    was_out = fight.ruleset.is_out(fight[name])
    yield ev.PoolSet(name, pool, to)
    is_out = fight.ruleset.is_out(fight[name])
    if is_out and fight[name].is_fighting:
        yield from harm.take_out(fight, name, "out")
    elif was_out and not is_out and fight[name].status == "out":
        yield from _bring_back(fight, name)


@ruling
def set_speed(fight: Fight, name: str, to: int) -> Happenings:
    word = fight.ruleset.figure_words[0]
    if fight.play(name).speed is None:
        raise InputError(f"{name} has no {word} yet. A modifier changes the cards to come.")
    yield ev.Ruled(f"{name}'s {word} is {to}, not {fight.play(name).speed}")
    yield ev.SpeedSet(name, to)


@ruling
def set_rating(fight: Fight, name: str, key: str, to: int) -> Happenings:
    """A Trait, a permanent pool or a tally, on the session's copy of the sheet."""
    sheet, ruleset = fight[name].sheet, fight.ruleset
    field = "tallies" if key in ruleset.tallies else "pools" if key in sheet.pools else "traits"
    _check_range(
        to, -limits.RATING if field == "tallies" else int(key == ruleset.role("vitality")), 999
    )
    yield ev.Ruled(f"{name}'s {'permanent ' * (field == 'pools')}{ruleset.label(key)} is {to}")
    if field == "tallies":  # as a difference, so that it reaches the sheet file
        yield ev.Earned(name, key, to - sheet.tallies.get(key, 0), "a ruling")
    else:
        ratings = {field: {**getattr(sheet, field), key: to}}
        yield ev.SheetChanged(name, structs.replace(sheet, **ratings))


@ruling
def add_modifier(fight: Fight, name: str, figure: str, by: int, turns: int) -> Happenings:
    """From this turn on, for `turns` turns, or with 0 for the rest of the fight."""
    _check_range(turns, 0, limits.TURNS)
    turn = fight.state.turn
    taken = {lasting.name for lasting in fight[name].lasting}
    label = next(
        x for n in range(1, len(taken) + 2) if (x := f"ruling {n}".removesuffix(" 1")) not in taken
    )
    effect = {"use": "soak", "by": by} if figure == "soak" else {"use": "modifier", figure: by}
    yield ev.Ruled(f"{name} has {signed(by)} {fight.ruleset.worded(figure.title())}")
    until = turn + turns - 1 if turns else None
    yield ev.EffectBegan(name, Lasting(label, (effect,), turn, until, ruleset=fight.ruleset.name))
    if figure == "speed" and (speed := fight.play(name).speed) is not None:
        yield ev.SpeedSet(name, speed + by)


@ruling
def end_effect(fight: Fight, name: str, effect: str) -> Happenings:
    """A Speed that has been called loses what the effect gave it."""
    now = [x for x in fight[name].lasting if x.name == effect and x.starts <= fight.state.turn]
    by = sum(effect.get("speed", 0) for lasting in now for effect in lasting.effects)
    yield ev.Ruled(f"{name} is rid of {effect}")
    yield ev.EffectEnded(name, effect)
    if by and (speed := fight.play(name).speed) is not None:
        yield ev.SpeedSet(name, speed - by)


@ruling
def set_dizzy(fight: Fight, name: str, is_dizzy: bool) -> Happenings:
    yield ev.Ruled(f"{name} is {'' if is_dizzy else 'not '}dizzy")
    if not is_dizzy:
        yield ev.Recovered(name, "dizzy")
        yield from _give_action_back(fight, name)
    elif fight.state.phase == "cards":  # as if it had happened last turn
        yield ev.Dizzied(name, fight.state.turn)
        yield from harm.stop(fight, name, "is dizzied")
    else:
        yield from harm.dizzy(fight, name)


@ruling
def set_down(fight: Fight, name: str, is_down: bool) -> Happenings:
    yield ev.Ruled(f"{name} is {'' if is_down else 'not '}knocked down")
    if is_down:
        yield from harm.knock_down(fight, name)
    else:
        yield ev.Recovered(name, "down")
        yield ev.EffectEnded(name, harm.KNOCKDOWN)
        yield from _give_action_back(fight, name)


@ruling
def hold(fight: Fight, holder: str, victim: str) -> Happenings:
    """In the holder's first Sustained Hold, or else a plain Grab."""
    cards = [c for c in fight.deck(holder).cards.values() if c.maneuver.technique == "grab"]
    if (
        holder == victim
        or not cards
        or not (fight[holder].is_fighting and fight[victim].is_fighting)
    ):
        raise InputError(f"{holder} cannot hold {victim}.")
    yield ev.Ruled(f"{holder} holds {victim}")
    yield from harm.let_go(fight, holder, "lets go")
    yield ev.Held(holder, victim, max(cards, key=lambda card: Mark.HOLD in card.marks).name)
    yield from harm.stop(fight, victim, "is held")


@ruling
def release(fight: Fight, name: str) -> Happenings:
    yield ev.Ruled(f"{name} is free")
    yield from harm.set_free(fight, name, "is let go")
    yield from _give_action_back(fight, name)


@ruling
def set_status(fight: Fight, name: str, status: Status) -> Happenings:
    """Whoever comes back with no Health has 1."""
    if status != "fighting":
        yield ev.Ruled(f"{name} {_STATUS[status]}")
        yield from harm.take_out(fight, name, status)
        return
    if fight[name].status == "aside":
        raise InputError(f"{name} has not been in this fight. Add them to it.")
    yield ev.Ruled(f"{name} fights on")
    for pool in fight.ruleset.pools:
        if pool.is_track and pool.default and not fight[name].pools[pool.key]:
            yield ev.PoolSet(name, pool.key, 1)
    yield from _bring_back(fight, name)


@ruling
def set_side(fight: Fight, name: str, side: str) -> Happenings:
    yield ev.Ruled(f"{name} changes sides")
    yield ev.SideChanged(name, side)


@ruling
def set_hidden(fight: Fight, name: str, hidden: bool) -> Happenings:
    yield ev.Ruled(f"{name} is {'hidden' if hidden else 'in view'}")
    yield ev.HidingChanged(name, hidden)


@ruling
def place(fight: Fight, name: str, at: Hex) -> Happenings:
    if fight.state.arena is None or not fight.state.arena.is_open(at):
        raise InputError("Nobody can stand there.")
    yield ev.Ruled(f"{name} is at {list(at)}")
    yield ev.Displaced(name, "placed", at)


@ruling
def set_obstacle(fight: Fight, at: Hex, size: int) -> Happenings:
    _check_range(size, 0, WALL)
    if size == WALL and any(fighter.at == at for fighter in fight.state.fighting()):
        raise InputError("Someone is standing there.")
    yield ev.Ruled(f"the hex at {list(at)} {'has an obstacle' if size else 'is clear'}")
    yield ev.ObstacleSet(Obstacle(at, size, "wall" if size == WALL else "obstacle"))


@ruling
def attach_sheet(fight: Fight, name: str, entrant: Entrant) -> Happenings:
    """Give a fighter another sheet, as a guest a proper one. What they have lost stays lost."""
    check_ruleset(fight.state, entrant.sheet)
    if any(action.fighter == name for action in fight.state.actions) or fight.state.hold_by(name):
        raise InputError(f"{name} is in mid-action. Attach the sheet once that is over.")
    was, left = (
        fight.ruleset.full_pools(fight[name].sheet),
        fight.ruleset.pools_under(fight[name], entrant.sheet),
    )
    yield ev.Ruled(f"{name} plays from the sheet of {entrant.sheet.name}")
    yield from new_records(fight.state, entrant)
    yield ev.SheetChanged(name, structs.replace(entrant.sheet, spent=fight[name].sheet.spent))
    if fight.play(name).card not in (None, *fight.deck(name).cards) or fight.play(name).together:
        yield ev.CardTakenBack(name)
    for pool, full in fight.ruleset.full_pools(entrant.sheet).items():
        if full != was[pool]:
            yield ev.PoolSet(name, pool, left[pool])


@ruling
def set_turn_limit(fight: Fight, to: int) -> Happenings:
    _check_range(to, 0, limits.TURNS)
    yield ev.Ruled(f"the fight lasts {to} turns" if to else "the fight has no turn limit")
    yield ev.TurnLimitSet(to)


@ruling
def end_fight(fight: Fight, winner: str | None) -> Happenings:
    _need_unsettled(fight)
    yield ev.Ruled("the fight is over" if fight.state.result is None else "the result is changed")
    if fight.state.phase not in ("idle", "between turns"):
        yield ev.TurnEnded()
    yield ev.FightEnded(Result("ruling", winner))


@ruling
def resume_fight(fight: Fight) -> Happenings:
    _need_unsettled(fight)
    if outcome.is_decided(fight):
        raise InputError("Only one side is standing. Bring someone back in first.")
    yield ev.Ruled("the fight goes on")
    if outcome.result(fight):
        yield ev.TurnLimitSet(0)
    yield ev.FightResumed()


def _need_unsettled(fight: Fight) -> None:
    if fight.state.is_settled:
        raise InputError("That fight's results have been accepted. Undo those first.")


def _bring_back(fight: Fight, name: str) -> Happenings:
    yield ev.StatusChanged(name, "fighting")
    yield from _give_action_back(fight, name)


def _give_action_back(fight: Fight, name: str) -> Happenings:
    play, phase = fight.play(name), fight.state.phase
    lost_card = phase == "acting" and play.progress == "lost" and play.speed is not None
    no_card = phase == "cards" and play.progress in ("no card", "lost")
    if (lost_card or no_card) and fight[name].is_fighting:
        yield ev.Readied(name)


def _check_range(number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise InputError(f"That must be from {low} to {high}, not {number}.")
