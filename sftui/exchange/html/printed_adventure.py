"""An adventure as a page to print, for the storyteller."""

from sftui.exchange.html.pages import PAPERS, page
from sftui.store.adventures.outline import Adventure


def adventure_html(adventure: Adventure, paper: str) -> str:
    return page("adventure.html", title=adventure.title, adventure=adventure, paper=PAPERS[paper])
