"""What the whole table learns of each event. One that is not listed here stays secret."""

from sftui.rules import events as ev
from sftui.rules.sheet import Sheet
from sftui.rules.state import Fighter, Lasting, LooseWeapon, State, Terms
from sftui.rules.views import PUBLIC

SOMEONE = "Someone"


def public_event(event: ev.Event, state: State) -> ev.Event | None:
    """What the whole table learns of an event, given the state just after it."""

    def seen(*names: str | None) -> bool:
        return all(PUBLIC.sees(state.fighters[name]) for name in names if name in state.fighters)

    def known(name: str) -> bool:
        return name in state.fighters and seen(name) and PUBLIC.knows(state.fighters[name])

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
        case ev.Arrived(name):
            return ev.Arrived(name)
        case ev.MatchRecorded(name, division, record, _, new_rank) if known(name):
            return ev.MatchRecorded(name, division, record, 0, new_rank)
        case ev.TimePassed(text):
            return ev.TimePassed(text)
        case ev.BoutDecided(title, winner, how):
            return ev.BoutDecided(title, winner, how)
        case ev.TournamentWon(tournament, winner):
            return ev.TournamentWon(tournament, winner)
        case ev.Recalled(recap):
            return ev.Recalled(recap)
        case ev.NightClosed(recap):
            return ev.NightClosed(recap)
        case ev.SatOut(name, why) if seen(name) and why:
            return ev.SatOut(name, why)
        case ev.SpeedsAnnounced(speeds, word):
            return ev.SpeedsAnnounced({name: speeds[name] for name in speeds if seen(name)}, word)
        case ev.TieBroken(dice):
            # The tie as it would have been among those in view, if there is one.
            rolls = {name: dice[name] for name in dice if seen(name)}
            return ev.TieBroken(rolls) if len(set(rolls.values())) > 1 else None
        case ev.Rolled(purpose="tie"):
            return None
        case ev.ActionBegan(name, other) if seen(name, other):
            return ev.ActionBegan(name, other)
        case ev.Moved(name, path, _) if seen(name):
            return ev.Moved(name, path, len(path))
        case ev.Displaced(name, how, to) if seen(name):
            return ev.Displaced(name, how, to)
        case ev.TargetNamed(name, target, card, in_group) if seen(target):
            return ev.TargetNamed(name if seen(name) else SOMEONE, target, card, in_group)
        case ev.Performed(name, card, is_attack, resumed) if seen(name):
            return ev.Performed(name, card, is_attack, resumed)
        case ev.Aborted(name, card, speed, word) if seen(name):
            return ev.Aborted(name, card, speed, word)
        case ev.ActionLost(name) if seen(name):
            return ev.ActionLost(name)
        case ev.Rolled(name, purpose, pool, successes, terms, faces, difficulty, botch, bought):
            # A damage pool has the target's Soak among its terms.
            at = state.plays[name].target if known(name) else None
            open_sum = known(name) and (purpose != "damage" or (at and known(at)))
            terms = terms if open_sum else ()
            rolled = ev.Rolled(
                name,
                purpose,
                pool,
                successes,
                terms,
                faces,
                difficulty,
                botch,
                bought,
                event.boost,
                event.wild,
            )
            return rolled if seen(name) else None
        case ev.Spent(name, pool, amount, on) if known(name):
            # What is played with a card is paid for before the card is shown.
            play = state.plays[name]
            return ev.Spent(
                name, pool, amount, on if play.shown or on not in play.together else "a card"
            )
        case ev.Dodged(name, attacker) if seen(name, attacker):
            return ev.Dodged(name, attacker)
        case ev.Missed(name, card, why) if seen(name, state.plays[name].target):
            return ev.Missed(name, card, why if known(name) else why.partition(":")[0])
        case ev.Damaged(name, amount, tracks, by) if seen(name):
            return ev.Damaged(name, amount, tracks if known(name) else {}, by if seen(by) else "")
        case ev.Dizzied(name, loses_turn) if seen(name):
            return ev.Dizzied(name, loses_turn)
        case ev.KnockedDown(name) if seen(name):
            return ev.KnockedDown(name)
        case ev.Held(holder, victim, card) if seen(holder, victim):
            return ev.Held(holder, victim, card)
        case ev.Released(holder, victim, why) if seen(holder, victim):
            return ev.Released(holder, victim, why)
        case ev.EffectBegan(name, x) if known(name):
            return ev.EffectBegan(
                name,
                Lasting(
                    x.name, x.effects, x.starts, x.until, condition=x.condition, ruleset=x.ruleset
                ),
            )
        case ev.EffectBegan(name, x) if seen(name) and x.condition:
            return ev.EffectBegan(
                name, Lasting(x.condition, (), x.starts, x.until, condition=x.condition)
            )
        case ev.EffectEnded(name, label) if known(name):
            return ev.EffectEnded(name, label)
        case ev.Restored(name, pool, amount, by) if known(name):
            return ev.Restored(name, pool, amount, by)
        case ev.Mastered(name, maneuver, successes) if seen(name):
            return ev.Mastered(name, maneuver, successes)
        case ev.Told(name, text, False) if seen(name):
            return ev.Told(name, text)
        case ev.Armed(name, weapon) if seen(name):
            return ev.Armed(name, weapon)
        case ev.WeaponHandled(name, weapon, how) if seen(name):
            return ev.WeaponHandled(name, weapon, how)
        case ev.WeaponFell(name, weapon, how, at) if seen(name):
            return ev.WeaponFell(name, weapon, how, at)
        case ev.WeaponPickedUp(name, loose) if seen(name):
            return ev.WeaponPickedUp(name, LooseWeapon(loose.name, "", loose.at))
        case ev.PoolSet(name, pool, to) if known(name):
            return ev.PoolSet(name, pool, to)
        case ev.SideChanged(name, side) if seen(name):
            return ev.SideChanged(name, side)
        case ev.HidingChanged(name, False):
            return ev.HidingChanged(name, False)
        case ev.Recovered(name, condition) if seen(name):
            return ev.Recovered(name, condition)
        case ev.SceneBegan(title):
            return ev.SceneBegan(title)
        case ev.Noted(text, True):
            return ev.Noted(text, True)
        case ev.RollCalled(roll, words) if any(map(seen, roll.who)):
            return ev.RollCalled(ev.TraitRoll(tuple(filter(seen, roll.who)), ()), words)
        case ev.RollSettled(outcomes, _, who) if seen(*who):
            return ev.RollSettled(outcomes)
    return None
