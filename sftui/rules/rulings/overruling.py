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
from sftui.rules.rulings.lineup import Entrant, check_ruleset, free_name, new_records
from sftui.rules.rulings.procedures import Happenings, ruling
from sftui.words.message import Words, keyword, msg, named, sentences

_STATUS = {"out": msg("is out"), "fled": msg("has fled"), "surrendered": msg("has surrendered")}
_MODIFIER = keyword("ruling")
_FIGURES = ("speed", "damage", "move")


@ruling
def set_pool(fight: Fight, name: str, pool: str, to: int) -> Happenings:
    """Health at 0 puts a fighter out, and any Health wakes one who is."""
    _check_range(to, 0, limits.RATING)
    label, before = named(fight.ruleset.traits.label(pool)), fight[name].pools[pool]
    yield ev.Ruled(_corrected(name, label, to, before))
    was_out = fight.ruleset.wounds.is_out(fight[name])
    yield ev.PoolSet(name, pool, to)
    is_out = fight.ruleset.wounds.is_out(fight[name])
    if is_out and fight[name].is_fighting:
        yield from harm.take_out(fight, name, "out")
    elif was_out and not is_out and fight[name].status == "out":
        yield from _bring_back(fight, name)


@ruling
def set_speed(fight: Fight, name: str, to: int) -> Happenings:
    word = named(fight.ruleset.traits.figure_words[0])
    if (called := fight.play(name).speed) is None:
        none_yet = msg("{name} has no {speed} yet.", name=name, speed=word)
        raise InputError(sentences(none_yet, msg("A modifier changes the cards to come.")))
    yield ev.Ruled(_corrected(name, word, to, called))
    yield ev.SpeedSet(name, to)


@ruling
def set_rating(fight: Fight, name: str, key: str, to: int) -> Happenings:
    """A Trait, a permanent pool or a tally, on the session's copy of the sheet."""
    sheet, ruleset = fight[name].sheet, fight.ruleset
    field = (
        "tallies" if key in ruleset.career.tallies else "pools" if key in sheet.pools else "traits"
    )
    least = 1 if key == ruleset.traits.role("vitality") else 0
    _check_range(to, -limits.RATING if field == "tallies" else least, 999)
    trait = named(ruleset.traits.label(key))
    if field == "pools":
        yield ev.Ruled(msg("{name}'s permanent {trait} is {now}", name=name, trait=trait, now=to))
    else:
        yield ev.Ruled(msg("{name}'s {trait} is {now}", name=name, trait=trait, now=to))
    if field == "tallies":  # as a difference, so that it reaches the sheet file
        yield ev.Earned(name, key, to - sheet.tallies.get(key, 0), msg("a ruling"))
    else:
        ratings = {field: {**getattr(sheet, field), key: to}}
        yield ev.SheetChanged(name, structs.replace(sheet, **ratings))


@ruling
def add_modifier(fight: Fight, name: str, figure: str, by: int, turns: int) -> Happenings:
    """From this turn on, for `turns` turns, or with 0 for the rest of the fight."""
    _check_range(turns, 0, limits.TURNS)
    turn = fight.state.turn
    taken = {lasting.name for lasting in fight[name].lasting}
    label = free_name(_MODIFIER, taken)
    effect = {"use": "soak", "by": by} if figure == "soak" else {"use": "modifier", figure: by}
    words = dict(
        zip(_FIGURES, fight.ruleset.traits.figure_words, strict=True), soak=keyword("Soak")
    )
    word = named(words[figure])
    yield ev.Ruled(
        msg("{name} has {modifier} {figure}", name=name, modifier=signed(by), figure=word)
    )
    until = turn + turns - 1 if turns else None
    yield ev.EffectBegan(name, Lasting(label, (effect,), turn, until, ruleset=fight.ruleset.name))
    if figure == "speed" and (speed := fight.play(name).speed) is not None:
        yield ev.SpeedSet(name, speed + by)


@ruling
def end_effect(fight: Fight, name: str, effect: str) -> Happenings:
    """A Speed that has been called loses what the effect gave it."""
    now = [x for x in fight[name].lasting if x.name == effect and x.starts <= fight.state.turn]
    by = sum(effect.get("speed", 0) for lasting in now for effect in lasting.effects)
    yield ev.Ruled(msg("{name} is rid of {effect}", name=name, effect=named(effect)))
    yield ev.EffectEnded(name, effect)
    if by and (speed := fight.play(name).speed) is not None:
        yield ev.SpeedSet(name, speed - by)


@ruling
def set_dizzy(fight: Fight, name: str, is_dizzy: bool) -> Happenings:
    yield ev.Ruled(
        msg("{name} is dizzy", name=name) if is_dizzy else msg("{name} is not dizzy", name=name)
    )
    if not is_dizzy:
        yield ev.Recovered(name, "dizzy")
        yield from _give_action_back(fight, name)
    elif fight.state.phase == "cards":  # as if it had happened last turn
        yield ev.Dizzied(name, fight.state.turn)
        yield from harm.stop(fight, name, msg("is dizzied"))
    else:
        yield from harm.dizzy(fight, name)


@ruling
def set_down(fight: Fight, name: str, is_down: bool) -> Happenings:
    yield ev.Ruled(
        msg("{name} is knocked down", name=name)
        if is_down
        else msg("{name} is not knocked down", name=name)
    )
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
        raise InputError(msg("{holder} cannot hold {victim}.", holder=holder, victim=victim))
    yield ev.Ruled(msg("{holder} holds {victim}", holder=holder, victim=victim))
    yield from harm.release_hold(fight, holder, msg("lets go"))
    yield ev.Held(holder, victim, max(cards, key=lambda card: Mark.HOLD in card.marks).name)
    yield from harm.stop(fight, victim, msg("is held"))


@ruling
def release(fight: Fight, name: str) -> Happenings:
    yield ev.Ruled(msg("{name} is free", name=name))
    yield from harm.set_free(fight, name, msg("is let go"))
    yield from _give_action_back(fight, name)


@ruling
def set_status(fight: Fight, name: str, status: Status) -> Happenings:
    """Whoever comes back with no Health has 1."""
    if status != "fighting":
        yield ev.Ruled(msg("{name} {does}", name=name, does=_STATUS[status]))
        yield from harm.take_out(fight, name, status)
        return
    if fight[name].status == "aside":
        raise InputError(msg("{name} has not been in this fight. Add them to it.", name=name))
    yield ev.Ruled(msg("{name} fights on", name=name))
    for pool in fight.ruleset.pools:
        if pool.is_track and pool.default and not fight[name].pools[pool.key]:
            yield ev.PoolSet(name, pool.key, 1)
    yield from _bring_back(fight, name)


@ruling
def set_side(fight: Fight, name: str, side: str) -> Happenings:
    yield ev.Ruled(msg("{name} changes sides", name=name))
    yield ev.SideChanged(name, side)


@ruling
def set_hidden(fight: Fight, name: str, hidden: bool) -> Happenings:
    yield ev.Ruled(
        msg("{name} is hidden", name=name) if hidden else msg("{name} is in view", name=name)
    )
    yield ev.HidingChanged(name, hidden)


@ruling
def place(fight: Fight, name: str, at: Hex) -> Happenings:
    if fight.state.arena is None or not fight.state.arena.is_open(at):
        raise InputError(msg("Nobody can stand there."))
    yield ev.Ruled(msg("{name} is at {place}", name=name, place=str(list(at))))
    yield ev.Displaced(name, "placed", at)


@ruling
def set_obstacle(fight: Fight, at: Hex, size: int) -> Happenings:
    _check_range(size, 0, WALL)
    if size == WALL and any(fighter.at == at for fighter in fight.state.fighting()):
        raise InputError(msg("Someone is standing there."))
    yield ev.Ruled(
        msg("the hex at {place} has an obstacle", place=str(list(at)))
        if size
        else msg("the hex at {place} is clear", place=str(list(at)))
    )
    yield ev.ObstacleSet(
        Obstacle(at, size, keyword("wall") if size == WALL else keyword("obstacle"))
    )


@ruling
def attach_sheet(fight: Fight, name: str, entrant: Entrant) -> Happenings:
    """Give a fighter another sheet, as a guest a proper one. What they have lost stays lost."""
    check_ruleset(fight.state, entrant.sheet)
    if any(action.fighter == name for action in fight.state.actions) or fight.state.hold_by(name):
        raise InputError(
            msg("{name} is in mid-action. Attach the sheet once that is over.", name=name)
        )
    was, left = (
        fight.ruleset.pools.full_pools(fight[name].sheet),
        fight.ruleset.pools.pools_under(fight[name], entrant.sheet),
    )
    character = entrant.sheet.name
    yield ev.Ruled(
        msg("{name}'s sheet is updated", name=name)
        if character == name
        else msg("{name} plays from the sheet of {character}", name=name, character=character)
    )
    yield from new_records(fight.state, entrant)
    yield ev.SheetChanged(name, structs.replace(entrant.sheet, spent=fight[name].sheet.spent))
    if fight.play(name).card not in (None, *fight.deck(name).cards) or fight.play(name).together:
        yield ev.CardTakenBack(name)
    for pool, full in fight.ruleset.pools.full_pools(entrant.sheet).items():
        if full != was[pool]:
            yield ev.PoolSet(name, pool, left[pool])


@ruling
def set_turn_limit(fight: Fight, to: int) -> Happenings:
    _check_range(to, 0, limits.TURNS)
    yield ev.Ruled(
        msg("the fight lasts {turns} turns", turns=to) if to else msg("the fight has no turn limit")
    )
    yield ev.TurnLimitSet(to)


@ruling
def end_fight(fight: Fight, winner: str | None) -> Happenings:
    _need_unsettled(fight)
    yield ev.Ruled(
        msg("the fight is over") if fight.state.result is None else msg("the result is changed")
    )
    if fight.state.phase not in ("idle", "between turns"):  # not prose: a key
        yield ev.TurnEnded()
    yield ev.FightEnded(Result("ruling", winner))


@ruling
def resume_fight(fight: Fight) -> Happenings:
    _need_unsettled(fight)
    if outcome.is_decided(fight):
        raise InputError(msg("Only one side is standing. Bring someone back in first."))
    yield ev.Ruled(msg("the fight goes on"))
    if outcome.result(fight):
        yield ev.TurnLimitSet(0)
    yield ev.FightResumed()


def _corrected(name: str, what: Words, now: int, before: int) -> Words:
    return msg(
        "{name}'s {what} is {now}, not {before}", name=name, what=what, now=now, before=before
    )


def _need_unsettled(fight: Fight) -> None:
    if fight.state.is_settled:
        raise InputError(msg("That fight's results have been accepted. Undo those first."))


def _bring_back(fight: Fight, name: str) -> Happenings:
    yield ev.StatusChanged(name, "fighting")
    yield from _give_action_back(fight, name)


def _give_action_back(fight: Fight, name: str) -> Happenings:
    play, phase = fight.play(name), fight.state.phase
    lost_card = phase == "acting" and play.progress == "lost" and play.speed is not None
    no_card = phase == "cards" and play.progress in ("no card", "lost")  # not prose: a key
    if (lost_card or no_card) and fight[name].is_fighting:
        yield ev.Readied(name)


def _check_range(number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise InputError(
            msg(
                "That must be from {low} to {high}, not {number}.",
                low=low,
                high=high,
                number=number,
            )
        )
