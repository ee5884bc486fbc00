"""What the whole table learns of each event. One that is not listed here stays secret."""

from collections.abc import Sequence

from sftui.rules.basics.sums import Term, looked_up
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter, Lasting, LooseWeapon, State, Terms
from sftui.rules.rulings.roll_pools import BARE_POOL, NOBODY, OPPOSITION
from sftui.rules.views.table_view import PUBLIC, is_in_the_open
from sftui.rules.views.veil import SOMEONE, Veil
from sftui.words.message import Msg, Words, keyword, msg

UNTOLD = -1
"""In place of the pool of a roll, when the table learns only what it scored."""
_PARTS_OF_A_ROLL = {
    ev.Earned,
    ev.Mastered,
    ev.RollCalled,
    ev.Rolled,
    ev.RollSettled,
    ev.Spent,
    ev.SuccessTaken,
}


def public_event(event: ev.Event, state: State, then: Sequence[ev.Event]) -> ev.Event | None:
    """What the whole table learns of an event, given the state just after it.

    `then` is the rest of its step, which happens in the same moment.
    """

    def seen(*names: str | None) -> bool:
        return all(PUBLIC.sees(state.fighters[name]) for name in names if name in state.fighters)

    def known(name: str) -> bool:
        return name in state.fighters and seen(name) and PUBLIC.knows(state.fighters[name])

    def may_sum(name: str | None) -> bool:
        """Whether a sum may be spelt out that has terms from this fighter's sheet and card."""
        if name is None or not known(name):
            return False
        return state.phase == "idle" or state.plays[name].shown or state.plays[name].speed is None

    def veil() -> Veil:
        joining = {e.fighter.name: e.fighter for e in then if isinstance(e, ev.Joined)}
        return Veil((state.fighters | joining).values(), PUBLIC.sees)

    def cause(why: Words) -> Words:
        """None while someone unseen has a part in the action, since it may name their card."""
        parts = (name for action in state.actions for name in (action.fighter, action.target))
        return veil().words(why) if why and seen(*parts) else ""

    def unmet(*names: str) -> Veil:
        """It also covers those of the scene, and of `names`, whom the players have not met."""
        met = {OPPOSITION, NOBODY, *state.story.met}
        people = {*names, *(sheet.name for sheet in state.story.cast)}
        return Veil(state.fighters.values(), PUBLIC.sees, people - met)

    called = _called_roll(event, then)
    if called and called.is_secret:
        return None
    match event:
        case ev.FightBegan(t, arena):
            terms = Terms(veil().title(t), t.ruleset, t.house_rules, t.turn_limit, game=t.game)
            return ev.FightBegan(terms, arena)
        case ev.Joined(f) if seen(f.name):
            side, sheet = veil().name(f.side), Sheet(f.name)
            return ev.Joined(Fighter(f.name, f.tag, side, sheet, {}, f.status, f.at, party=f.party))
        case ev.FightEnded(result):
            return ev.FightEnded(veil().result(result))
        case ev.TurnBegan(turn):
            return ev.TurnBegan(turn)
        case ev.ObstacleSet(obstacle):
            return ev.ObstacleSet(obstacle)
        case ev.StatusChanged(name, status) if seen(name):
            return ev.StatusChanged(name, status)
        case ev.Earned(name, tally, amount, reason, _, is_floor) if known(name):
            return ev.Earned(name, tally, amount, unmet().words(reason), is_floor=is_floor)
        case ev.Awarded(name, award) if known(name) and award.kind != "offers":
            return ev.Awarded(name, award)
        case ev.Arrived(name) if seen(name):
            return ev.Arrived(name)
        case ev.MatchRecorded(name, division, record, _, new_rank) if known(name):
            return ev.MatchRecorded(name, division, record, 0, new_rank)
        case ev.TimePassed(text):
            return ev.TimePassed(text)
        case ev.BoutDecided(title, winner, how):
            return ev.BoutDecided(title, winner, how)
        case ev.GameRecorded(game):
            return ev.GameRecorded(game)
        case ev.TournamentWon(tournament, winner, who, prize, its_id):
            return ev.TournamentWon(tournament, winner, who, prize, its_id)
        case ev.BracketShown():  # it is made for the players
            return event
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
        case ev.TargetNamed(name, target, card, in_group) if seen(name, target):
            return ev.TargetNamed(name, target, card, in_group)
        case ev.TargetNamed(_, target) if seen(target):
            return ev.TargetNamed(SOMEONE, target, keyword("attack"))
        case ev.Threatened(name, target, card) if seen(name, target, state.actions[-1].owner):
            return ev.Threatened(name, target, card)
        case ev.Threatened(_, target) if seen(target):
            return ev.Threatened(SOMEONE, target, keyword("attack"))
        case ev.Performed(name, card, is_attack, resumed) if seen(name):
            return ev.Performed(name, card, is_attack, resumed)
        case ev.Aborted(name, card, speed, word) if seen(name):
            return ev.Aborted(name, card, speed, word)
        case ev.ActionLost(name, why, card) if seen(name):
            return ev.ActionLost(name, cause(why), card if state.plays[name].shown else "")
        case ev.Rolled(name, "damage") if name in state.fighters and seen(name):
            # A damage pool has Soak among its terms, and not always the named target's.
            hit = next((e for e in then if isinstance(e, ev.Damaged | ev.Rolled)), None)
            victims = state.plays[name].target, hit.fighter if isinstance(hit, ev.Damaged) else None
            parts = (name, *victims, *_reflected_from(state, name))
            return _rolled(event, veil(), with_sum=all(map(may_sum, parts)))
        case ev.Rolled(name) if known(name):
            return _rolled(event, veil(), with_sum=may_sum(name))
        case ev.SuccessTaken(name, pool) if known(name):
            return ev.SuccessTaken(name, pool)
        case ev.SuccessTaken(name) if seen(name):  # that it needed no roll would tell of the pool
            return ev.Rolled(unmet(name).name(name), BARE_POOL, UNTOLD, 1)
        case ev.Rolled(name) if called and name != OPPOSITION and name not in state.fighters:
            name, score = unmet(name).name(name), event.successes
            return ev.Rolled(name, BARE_POOL, UNTOLD, score, botch=event.botch, wild=event.wild)
        case ev.Rolled(name, purpose) if name in state.fighters and seen(name):
            # Any other pool is a Trait or two, straight off the sheet.
            untold = ev.Rolled(
                name, purpose, UNTOLD, event.successes, botch=event.botch, wild=event.wild
            )
            return None if purpose == "honor" else untold
        case ev.Spent(name, pool, amount, on) if known(name):
            # What is played with a card is paid for before the card is shown.
            play = state.plays[name]
            if not play.shown and looked_up(on) in list(map(looked_up, play.together)):
                return ev.Spent(name, pool, amount, msg("a card"))
            return ev.Spent(name, pool, amount, veil().words(on))
        case ev.Dodged(name, attacker) if seen(name, attacker):
            return ev.Dodged(name, attacker)
        case ev.Missed(name, card, why, reason) if seen(name, state.plays[name].target):
            if known(name):
                return ev.Missed(name, card, veil().words(why), veil().words(reason))
            if not isinstance(why, Msg):  # format 1 kept the reason in the same sentence
                why = why.partition(":")[0]
            return ev.Missed(name, card, veil().words(why))
        case ev.Damaged(name, amount, tracks, by) if seen(name):
            return ev.Damaged(name, amount, tracks if known(name) else {}, by if seen(by) else "")
        case ev.Dizzied(name, loses_turn, why, in_full) if seen(name):
            return ev.Dizzied(name, loses_turn, cause(why), cause(in_full) if known(name) else "")
        case ev.KnockedDown(name, why) if seen(name):
            return ev.KnockedDown(name, cause(why))
        case ev.Held(holder, victim, card) if seen(holder, victim):
            return ev.Held(holder, victim, card)
        case ev.Released(holder, victim, why) if seen(holder, victim):
            return ev.Released(holder, victim, why)
        case ev.EffectBegan(_, x) if not is_in_the_open(x):
            return None
        case ev.EffectBegan(name, x) if known(name):
            shown = Lasting(
                x.name, x.effects, x.starts, x.until, condition=x.condition, ruleset=x.ruleset
            )
            return ev.EffectBegan(name, veil().lasting(shown))
        case ev.EffectBegan(name, x) if seen(name) and x.condition:
            return ev.EffectBegan(
                name, Lasting(x.condition, (), x.starts, x.until, condition=x.condition)
            )
        case ev.EffectEnded(name, label) if known(name):
            return ev.EffectEnded(name, veil().text(label))
        case ev.Restored(name, pool, amount, by) if known(name):
            return ev.Restored(name, pool, amount, veil().name(by))
        case ev.Mastered(name, maneuver, successes) if known(name):
            return ev.Mastered(name, maneuver, successes)
        case ev.Told(name, text, False) if seen(name):
            return ev.Told(name, veil().words(text))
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
            return ev.SideChanged(name, veil().name(side))
        case ev.Renamed(name, to, with_side) if seen(to):
            return ev.Renamed(name, to, with_side)
        case ev.HidingChanged(name, False):
            return ev.HidingChanged(name, False)
        case ev.Recovered(name, condition) if seen(name):
            return ev.Recovered(name, condition)
        case ev.SceneBegan(title):
            return ev.SceneBegan(title)
        case ev.Shown(what, text):
            return ev.Shown(what, text)
        case ev.Noted(text, True):
            return ev.Noted(text, True)
        case ev.RollCalled(roll, words) if any(map(seen, roll.who)):
            # An opponent's may name a power of theirs, and its rating.
            words = words if any(map(known, roll.who)) else msg("a roll")
            rollers = map(unmet(*roll.who).name, filter(seen, roll.who))
            return ev.RollCalled(ev.TraitRoll(tuple(rollers), ()), words)
        case ev.RollSettled(outcomes, _, who) if seen(*who):
            return ev.RollSettled(tuple(map(unmet(*who, *event.scores).words, outcomes)))
    return None


def _called_roll(event: ev.Event, then: Sequence[ev.Event]) -> ev.RollSettled | None:
    """The end of the storyteller's roll that an event is part of, if it is part of one."""
    if type(event) not in _PARTS_OF_A_ROLL:
        return None
    return next((each for each in (event, *then) if isinstance(each, ev.RollSettled)), None)


def _reflected_from(state: State, name: str) -> tuple[str | None, ...]:
    """A reflection rolls terms of the shooter's, and of whoever first turned it."""
    own = next((a for a in reversed(state.actions) if not a.source), None)
    return (own.fighter, own.target) if own and own.fighter != name else ()


def _rolled(roll: ev.Rolled, veil: Veil, *, with_sum: bool) -> ev.Rolled:
    terms = tuple(Term(veil.words(term.label), term.value) for term in roll.terms if with_sum)
    return ev.Rolled(
        roll.fighter,
        roll.purpose,
        roll.pool,
        roll.successes,
        terms,
        roll.faces,
        roll.difficulty,
        roll.botch,
        roll.bought,
        roll.boost,
        roll.wild,
    )
