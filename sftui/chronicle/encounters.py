"""A prepared encounter, and the party that meets it."""

from msgspec import structs

from sftui.rules.model.state import State
from sftui.rules.rulings.lineup import OPPOSITION, PARTY, Entrant
from sftui.session.play.starting import Bout, entrant_of
from sftui.store.roster import Roster


def for_tonight(bout: Bout, state: State, roster: Roster) -> Bout:
    party = [entrant_of(state, fighter) for fighter in state.party()]
    return under_the_tables_rules(with_party(bout, party), roster)


def for_a_trial(bout: Bout, roster: Roster) -> Bout:
    """With no session to say who is here, the first eight players' characters are the party."""
    players = [file for file in roster.own() if file.sheet.is_played]
    party = [structs.replace(file.entrant, party=True) for file in players[:8]]
    return under_the_tables_rules(with_party(bout, party), roster)


def with_party(bout: Bout, party: list[Entrant]) -> Bout:
    """Those of the file who have no side are the party's opponents."""
    side = next((entrant.side for entrant in bout.entrants if entrant.party), "") or PARTY
    joining = [
        structs.replace(member, side=side)
        for member in party
        if not any(_are_the_same(member, listed) for listed in bout.entrants)
    ]
    if not joining:
        return bout
    others = [
        structs.replace(e, side=e.side or (side if e.is_friendly else OPPOSITION))
        for e in bout.entrants
    ]
    return structs.replace(bout, entrants=(*joining, *others))


def _are_the_same(member: Entrant, listed: Entrant) -> bool:
    if member.sheet.id and listed.sheet.id and listed.name in ("", listed.sheet.name):
        return member.sheet.id == listed.sheet.id
    return (member.name or member.sheet.name) == (listed.name or listed.sheet.name)


def under_the_tables_rules(bout: Bout, roster: Roster) -> Bout:
    """Unless the encounter names house rules of its own."""
    terms = bout.terms
    if terms is None or terms.house_rules or terms.ruleset != roster.ruleset:
        return bout
    return structs.replace(bout, terms=structs.replace(terms, house_rules=roster.house_rules))
