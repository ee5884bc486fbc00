"""Each fight of a session, turn by turn, as plain data for JSON."""

from collections import defaultdict
from typing import Any

from sftui.rules.combat.outcome import DEAD
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.state import State
from sftui.rules.views.public_events import UNTOLD
from sftui.rules.views.table_view import STORYTELLER, Viewer, table_view
from sftui.session.play.corruption import expecting_all_there
from sftui.session.play.timeline import Timeline
from sftui.session.telling.account import Account, Chapter, Totals, added_up
from sftui.session.telling.log import happenings
from sftui.words.styled import text_of

Json = dict[str, Any]


def fight_reports(timeline: Timeline, viewer: Viewer = STORYTELLER) -> list[Json]:
    return _with_totals(timeline, Account(timeline, viewer))


def session_report(timeline: Timeline, account: Account, only: Chapter | None = None) -> Json:
    """The fights, their totals added up, and the log. With `only`, those of that one fight."""
    fights = _with_totals(timeline, account)
    mentions = account.mentions[only.first : only.last + 1] if only else account.mentions
    log = [
        {"fight": mention.fight, "turn": mention.turn, "text": text_of(line).strip()}
        for mention in mentions
        for line in mention.lines
    ]
    return {
        "fights": [fights[only.number - 1]] if only else fights,
        "totals": _totals(added_up([only] if only else account.fights)),
        "log": log,
    }


def _with_totals(timeline: Timeline, account: Account) -> list[Json]:
    with expecting_all_there():
        fights = zip(_fights(timeline, account.viewer), account.fights, strict=True)
    return [fight | {"totals": _totals(chapter.totals())} for fight, chapter in fights]


def _totals(totals: dict[str, Totals]) -> Json:
    return {
        name: {"dealt": t.dealt, "taken": t.taken, "best_hit": t.best, "cards": dict(t.cards)}
        for name, t in totals.items()
    }


def _fights(timeline: Timeline, viewer: Viewer) -> list[Json]:
    fights: list[Json] = []
    rolls: dict[str, list[Json]] = defaultdict(list)
    for happened, event, state in happenings(timeline, viewer):
        if isinstance(happened, ev.TurnEnded):
            fights[-1]["turns"].append(_turn(state, viewer, rolls))
        match event:
            case ev.FightBegan(terms):
                fights.append(
                    {
                        "title": str(terms.title),
                        "winner": None,
                        "ended": None,
                        "how": None,
                        "turns": [],
                    }
                )
            case ev.TurnBegan():
                rolls = defaultdict(list)
            case ev.Renamed(old, new):
                rolls[new] = rolls.pop(old, [])
            case ev.Rolled():
                rolls[event.fighter].append(_roll(event))
            case ev.FightEnded(result):
                how = result.how or None
                fights[-1] |= {"winner": result.winner, "ended": result.ended, "how": how}
    return fights


def _turn(state: State, viewer: Viewer, rolls: dict[str, list[Json]]) -> Json:
    fight = fight_of(state)
    view = table_view(fight, viewer)
    named = {
        "health": fight.ruleset.traits.role("vitality"),
        "aggravated": fight.ruleset.traits.role("aggravated"),
    }
    named |= {
        "chi": fight.ruleset.traits.role("energy"),
        "willpower": fight.ruleset.traits.role("effort"),
    }
    named |= {pool.key: pool.key for pool in fight.ruleset.pools}
    fighters = {
        name: {
            "card": f.card,
            "speed": f.speed,
            **{key: f.pools.get(pool, 0) if f.pools else None for key, pool in named.items()},
            "at": list(f.at) if f.at else None,
            "conditions": ["out", DEAD] if f.conditions == (DEAD,) else list(f.conditions),
            "rolls": list(rolls[name]),
        }
        for name, f in view.fighters.items()
        if f.status != "aside"
    }
    return {"turn": state.turn, "fighters": fighters}


def _roll(roll: ev.Rolled) -> Json:
    return {
        "for": roll.purpose,
        "pool": None if roll.pool == UNTOLD else roll.pool,
        "successes": roll.successes,
        "botch": roll.botch,
        "faces": list(roll.faces),
    }
