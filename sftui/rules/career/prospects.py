"""How a party stands towards a fixture: who may enter, and who can get them booked (B28, B29)."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from sftui.rules.basics.names import key
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.classes import FIELDS, MANAGER_DOTS
from sftui.rules.career.rank import DIVISIONS, rank_in
from sftui.rules.career.tournament import entry_warnings, focus_maneuvers
from sftui.rules.career.tournament.terms import has_ranks, manager_of
from sftui.rules.model.teachers import MANAGER
from sftui.rules.rulings.lineup import Entrant
from sftui.words.message import Words, msg


class Prospect(Struct, frozen=True):
    fixture: Fixture
    qualified: tuple[Entrant, ...]
    objections: tuple[Words, ...]
    """What the entry rules have against anyone."""
    booked_by: str
    """The one whose manager gets them in. With none, they have to find it (B8)."""

    @property
    def is_above_them(self) -> bool:
        """Whether its usual field outranks all who may enter."""
        terms = self.fixture.terms
        ranked = (e.sheet for e in self.qualified if has_ranks(e.sheet))
        best = max((rank_in(sheet, terms.division) for sheet in ranked), default=None)
        return best is not None and best < FIELDS[terms.grade][0]


def prospect_of(fixture: Fixture, party: Sequence[Entrant]) -> Prospect:
    """A guest's sheet is on paper, so nothing is known against them. A manager does not fight."""
    dots, managed = max(((manager_of(e.sheet), e.sheet.name) for e in party), default=(0, ""))
    terms, qualified, objections = fixture.terms, [], list[Words]()
    for each in (e for e in party if key(e.sheet.details.get("role", "")) != MANAGER):
        focus = bool(focus_maneuvers(each.records))
        against = partial(entry_warnings, terms, uses_focus=focus, team=fixture.team, manager=dots)
        sheet = each.sheet
        objections += [] if sheet.guest else against(sheet)
        if terms.division == DIVISIONS[0]:  # where a weapon is only frowned on
            sheet = sheet.described(weapon="", companion="")
        if sheet.guest or not against(sheet):
            qualified.append(each)
    if 0 < len(qualified) < fixture.team:
        objections.append(msg("It takes teams of {size}.", size=fixture.team))
        qualified = []
    booked_by = managed if dots >= MANAGER_DOTS[terms.grade] else ""
    return Prospect(fixture, tuple(qualified), tuple(objections), booked_by)
