"""Whom a name in the orders stands for."""

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, match
from sftui.rules.core.fight import Fight
from sftui.words.message import msg, sentences


def members_named(fight: Fight, typed: str) -> list[str]:
    fighters = fight.state.fighters.values()
    if group := match(typed, {fighter.group for fighter in fighters} - {""}):
        return [fighter.name for fighter in fighters if fighter.group == group]
    return [fighter_named(fight, typed)]


def fighter_named(fight: Fight, typed: str) -> str:
    names = fight.state.fighters
    if (name := match(typed, names)) is None:
        if members := [f.name for f in names.values() if f.group and match(typed, [f.group])]:
            raise InputError(
                msg(
                    '"{typed}" is a group. Name one of it, as "{member}".',
                    typed=typed,
                    member=members[0],
                )
            )
        unknown = msg('nobody here is called "{typed}".', typed=typed)
        raise InputError(sentences(unknown, did_you_mean(typed, names)))
    return name
