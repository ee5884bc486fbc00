"""What a guest copies to their paper sheet after a fight."""

from sftui.rules.career import aftermath, deeds
from sftui.rules.career.rank import division_title
from sftui.rules.career.settlement import Settlement
from sftui.rules.core.fight import Fight
from sftui.session.telling.phrases import record_words
from sftui.words.message import Words, joined, msg, named


def for_the_guests(settlement: Settlement) -> list[Words]:
    return [
        _for_paper(settlement, guest.name) for guest in aftermath.guests(settlement.fight.state)
    ]


def _for_paper(settlement: Settlement, name: str) -> Words:
    fight, parts = settlement.fight, list[Words]()
    if division := settlement.division:
        result = record_words(settlement.record_of(name))
        parts.append(
            msg("{result} in {division}", result=result, division=division_title(division))
        )
    for deed in settlement.guests_deeds(name):
        parts.append(msg("{points} ({deed})", points=deeds.points_words(deed), deed=deed.text))
    parts += pools_left(fight, name)
    return msg(
        "Copy to {name}'s sheet: {results}.",
        name=name,
        results=joined("; ", parts or [msg("nothing")]),
    )


def pools_left(fight: Fight, name: str) -> list[Words]:
    """Those that the fight has changed."""
    full = fight.ruleset.pools.full_pools(fight[name].sheet)
    return [
        msg("{pool} {left}", pool=named(fight.ruleset.traits.label(pool)), left=left)
        for pool, left in fight[name].pools.items()
        if left != full[pool]
    ]
