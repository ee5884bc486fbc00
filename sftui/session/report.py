"""Each fight of a session, turn by turn, as plain data for JSON."""

from collections import defaultdict
from typing import Any

from sftui.rules import events as ev
from sftui.rules.combat.engine import fight_of
from sftui.rules.errors import InputError, Unreadable
from sftui.rules.public import public_event
from sftui.rules.state import State
from sftui.rules.views import PUBLIC, STORYTELLER, Viewer, table_view
from sftui.session.log import happenings
from sftui.session.timeline import Timeline

Json = dict[str, Any]


def fight_reports(timeline: Timeline, viewer: Viewer = STORYTELLER) -> list[Json]:
    try:
        return _fights(timeline, viewer)
    except (LookupError, InputError):  # a fight's start, or the record of a card that was played
        raise Unreadable("Part of the session is missing. Has the file been edited?") from None


def _fights(timeline: Timeline, viewer: Viewer) -> list[Json]:
    fights: list[Json] = []
    rolls: dict[str, list[Json]] = defaultdict(list)
    for event, state in happenings(timeline):
        match event:
            case ev.FightBegan(terms):
                fights.append({"title": terms.title, "winner": None, "ended": None, "turns": []})
            case ev.TurnBegan():
                rolls = defaultdict(list)
            case ev.Rolled() if viewer != PUBLIC or public_event(event, state):
                rolls[event.fighter].append(_roll(event))
            case ev.TurnEnded():
                fights[-1]["turns"].append(_turn(state, viewer, rolls))
            case ev.FightEnded(result):
                fights[-1] |= {"winner": result.winner, "ended": result.ended}
    return fights


def _turn(state: State, viewer: Viewer, rolls: dict[str, list[Json]]) -> Json:
    fight = fight_of(state)
    view = table_view(fight, viewer)
    named = {"health": fight.ruleset.role("vitality"), "aggravated": "aggravated"}
    named |= {"chi": fight.ruleset.role("energy"), "willpower": fight.ruleset.role("effort")}
    named |= {pool.key: pool.key for pool in fight.ruleset.pools}
    fighters = {
        name: {
            "card": f.card,
            "speed": f.speed,
            **{key: f.pools.get(pool, 0) if f.pools else None for key, pool in named.items()},
            "at": f.at and list(f.at),
            "conditions": list(f.conditions),
            "rolls": list(rolls[name]),
        }
        for name, f in view.fighters.items()
        if f.status != "aside"
    }
    return {"turn": state.turn, "fighters": fighters}


def _roll(roll: ev.Rolled) -> Json:
    return {
        "for": roll.purpose,
        "pool": roll.pool,
        "successes": roll.successes,
        "botch": roll.botch,
        "faces": list(roll.faces),
    }
