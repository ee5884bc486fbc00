"""A tournament as a page to print, with a line to write on wherever a name is not known yet."""

from sftui.exchange.html.pages import PAPERS, page
from sftui.exchange.text import bracket_parts as parts
from sftui.rules.career.tournament import DOUBLE_ELIMINATION, Tournament, champion, places
from sftui.words.homonyms import fixture_text
from sftui.words.language import show
from sftui.words.message import Words, msg

_MOST_UPRIGHT = 5
"""The rounds that fit across an upright page."""


def tournament_html(tournament: Tournament, paper: str, remark: Words = "") -> str:
    sections = parts.sections(tournament)
    widest = max((len(section.rounds) for section in sections if section.is_a_tree), default=0)
    return page(
        "tournament.html",
        title=show(fixture_text(tournament.name)),
        paper=PAPERS[paper],
        is_wide=widest > _MOST_UPRIGHT,
        tournament=tournament,
        crowns=tournament.system != DOUBLE_ELIMINATION,
        remark=remark,
        sections=sections,
        parts=parts,
        places=places(tournament) if champion(tournament) else [],
        words={
            "figures": (msg("Won"), msg("Lost"), msg("Drew")),
            "places": msg("Final places"),
            "bye": msg("bye"),
        },
    )
