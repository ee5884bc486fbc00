"""SF20: Renown, Rank and experience."""

from sftui.rules.core.career import Career
from sftui.words.message import keyword


class Sf20Career(Career):
    tallies = {
        "glory": keyword("Glory"),
        "honor": keyword("Honor"),
        "temporary_glory": keyword("temporary Glory"),
        "temporary_honor": keyword("temporary Honor"),
        "rank": keyword("Rank"),
        **Career.tallies,
    }
    honor_restores = True
