"""Printing: sheets, Combat Cards or an adventure, as a page for the browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.chronicle.people import file_of
from sftui.exchange.html.pages import PAPERS
from sftui.exchange.html.printed_adventure import adventure_html
from sftui.exchange.html.printed_cards import decks_html
from sftui.exchange.html.printed_sheet import sheets_html
from sftui.exchange.html.printed_tournament import tournament_html
from sftui.exchange.text.card_faces import faces_of
from sftui.exchange.text.sheet_text import under_the_name
from sftui.rules.basics.errors import InputError
from sftui.rules.career.tournament import Tournament
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.reading import load_adventure
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import free_name, refuse_taken, write_whole
from sftui.store.roster import Roster, told_apart
from sftui.store.sheet_writer import stem_for
from sftui.store.tournaments import load_tournament
from sftui.tui.chronicle.adventures import ask_which
from sftui.tui.chronicle.tournaments import listed_tournaments
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.saving import typed_path
from sftui.tui.kit.surroundings import roster_of
from sftui.tui.table.table import Table
from sftui.words.message import keyword, listed, msg

WORD = keyword("PRINT")
_PAPER_NAMES = {"a4": msg("A4"), "letter": msg("Letter")}
_Printer = Callable[[Controller, list[Sheet]], None]


def ask_what_to_print(controller: Controller) -> None:
    ask = partial(ask_whose, controller)
    items = [
        Item(msg("Sheets"), partial(ask, _sheets), "s", msg("one fighter's, or the party's")),
        Item(msg("Combat Cards"), partial(ask, _cards), "c", msg("nine to a page, to cut out")),
        Item(
            msg("An adventure"), partial(_ask_adventure, controller), "a", msg("with its secrets")
        ),
        Item(msg("A tournament"), partial(_ask_tournament, controller), "t", msg("its bracket")),
    ]
    controller.ask(Menu(controller, WORD, msg("Print what?"), items))


def ask_whose(controller: Controller, printer: _Printer, word: str = WORD) -> None:
    """Whoever is on show comes first, and then the party."""
    roster, act = roster_of(controller), partial(printer, controller)
    table = next((each for each in controller.trail if type(each) is Table), None)
    files = [file for file in roster.everyone()[0] if file.sheet.has_stats]
    own = [file for file in files if roster.is_own(file)]
    fighters = (
        [f for f in table.fight.state.fighters.values() if not f.sheet.guest] if table else []
    )
    # A file has what was earned since the session took its copy.
    latest = {f.name: file.sheet if (file := file_of(own, f.sheet)) else f.sheet for f in fighters}
    party = [latest[f.name] for f in table.fight.state.party() if f.name in latest] if table else []
    party = party or [file.sheet for file in own if file.sheet.is_played]
    first = controller.sheet_on_show
    items = [Item(first.name, partial(act, [first]))] if first and first.has_stats else []
    if party:
        names = listed(sheet.name for sheet in party)
        items.append(Item(msg("The party"), partial(act, party), detail=names))
    here = {sheet.name: sheet for sheet in latest.values() if sheet != first}
    items += [
        Item(name, partial(act, [sheet]), detail=msg("at the table"))
        for name, sheet in here.items()
    ]
    items += [
        Item(
            roster.name_of(file),
            partial(act, [under_the_name(roster.name_of(file), file.sheet)]),
            detail=detail,
        )
        for file, detail in told_apart(files)
        if file.sheet not in (first, *here.values())
    ]
    controller.ask(Finder(controller, word, msg("Whose?"), items))


def _sheets(controller: Controller, sheets: list[Sheet]) -> None:
    roster = roster_of(controller)
    pages = [
        (sheet, ruleset_named(sheet.ruleset, library.house_rules), faces_of(sheet, library))
        for sheet in sheets
        for library in [roster.packs.library(sheet.ruleset)]
    ]
    name = f"{stem_for(sheets[0].name)}-sheet" if len(sheets) == 1 else "party-sheets"
    controller.ask(_Printout(controller, name, partial(sheets_html, pages)))


def _cards(controller: Controller, sheets: list[Sheet]) -> None:
    packs = roster_of(controller).packs
    decks = [(sheet, faces_of(sheet, packs.library(sheet.ruleset))) for sheet in sheets]
    name = f"{stem_for(sheets[0].name) if len(sheets) == 1 else 'party'}-cards"
    controller.ask(_Printout(controller, name, partial(decks_html, decks)))


def _ask_adventure(controller: Controller) -> None:
    def chosen(path: Path) -> None:
        adventure = load_adventure(path, ruleset_named(roster.ruleset), roster)
        controller.ask(_Printout(controller, path.stem, partial(adventure_html, adventure)))

    roster = roster_of(controller)
    ask_which(controller, Chronicle(roster.home.parent) if roster.home else None, chosen, [])


def _ask_tournament(controller: Controller) -> None:
    def chosen(path: Path) -> None:
        print_tournament(controller, load_tournament(path))

    home = roster_of(controller).home
    items = listed_tournaments(Chronicle(home.parent), chosen) if home else []
    if not items:
        raise InputError(msg("The chronicle has no tournaments yet."))
    controller.ask(Finder(controller, WORD, msg("Which?"), items))


def print_tournament(controller: Controller, tournament: Tournament) -> None:
    name = f"{stem_for(tournament.name)}-bracket"
    controller.ask(_Printout(controller, name, partial(tournament_html, tournament)))


def printouts(roster: Roster) -> Path:
    return roster.home.parent / "printouts" if roster.home else Path()


class _Printout(TextField):
    """Where the page goes, and the paper that it is for."""

    def __init__(self, controller: Controller, name: str, html: Callable[[str], str]) -> None:
        path = free_name(printouts(roster_of(controller)) / f"{name}.html")
        super().__init__(controller, WORD, msg("To which file?"), self._save, str(path))
        self.html, self.paper = html, next(iter(PAPERS))

    @property
    def _other_paper(self) -> str:
        return next(paper for paper in PAPERS if paper != self.paper)

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("save it, for {paper}", paper=_PAPER_NAMES[self.paper])),
            ("tab", _PAPER_NAMES[self._other_paper]),
            *super().hints()[1:],
        ]

    def press(self, key: Key) -> bool:
        if key.name != "tab":
            return super().press(key)
        self.paper = self._other_paper
        return True

    def _save(self, text: str) -> None:
        path = typed_path(text, ".html")
        refuse_taken(path)
        write_whole(path, self.html(self.paper).encode())
        saved = msg(
            "Saved as {path}. Open it in a browser, and print at 100%.", path=str(path.resolve())
        )
        self.controller.say(saved, "good")
