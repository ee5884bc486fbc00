"""What accepting a fight's results would write on each sheet, in a line for each fighter."""

from sftui.rules.basics.sums import signed
from sftui.rules.career import aftermath, deeds
from sftui.rules.career.settlement import Settlement
from sftui.session.telling import recap
from sftui.session.telling.phrases import record_words
from sftui.tui.table.table import Table
from sftui.words.columns import cell_len, left
from sftui.words.language import show
from sftui.words.message import Words, joined, msg
from sftui.words.styled import Line, styled


def proposals(table: Table) -> list[Line]:
    """Nothing once they are settled, or if nobody has a career."""
    fight = table.fight
    if not aftermath.is_unsettled(fight.state):
        return []
    if fight.ruleset.career.has_renown:
        settlement = Settlement.proposed(fight, recap.conduct(table.timeline))
        gains = {name: _gains(settlement, name) for name in settlement.names}
    else:
        won = aftermath.for_winning(fight)
        gains = {
            name: msg("{points} experience", points=signed(won[name])) for name in won if won[name]
        }
    gains = {name: words for name, words in gains.items() if words}
    if not gains:
        return []
    names = max(map(cell_len, gains))
    heading = msg("For the sheets, once you accept with {key}", key=table.keymap["results"])
    if table.ledger.is_what_if:
        heading = msg("What it would have earned")
    return [
        styled(heading, "heading", key="key"),
        *([(f"{left(name, names)}  ", "name"), (show(words), "")] for name, words in gains.items()),
    ]


def _gains(settlement: Settlement, name: str) -> Words:
    parts: list[Words] = []
    if settlement.division:
        before, after = settlement.ranks_of(name)
        parts.append(record_words(settlement.record_of(name)))
        parts += [msg("Rank {rank}", rank=after)] if after != before else []
    for is_permanent in (False, True):
        own = [deed for deed in settlement.deeds[name] if deed.permanent == is_permanent]
        honor, glory = sum(deed.honor for deed in own), sum(deed.glory for deed in own)
        if honor or glory:
            parts.append(deeds.points_words(deeds.Deed("", honor, glory, permanent=is_permanent)))
    if aftermath.honor_roll(settlement.fight, name):
        parts.append(msg("an Honor roll"))
    return joined(", ", parts)
