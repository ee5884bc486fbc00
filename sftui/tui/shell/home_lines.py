"""The lines of home's menu, and what each one opens."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.career.dates import date_words
from sftui.session.play.starting import quick_bout
from sftui.session.telling.replay import load_timeline
from sftui.store import bundled_adventures
from sftui.store.calendars import load_calendar
from sftui.tui.chronicle.adventures import ask_which
from sftui.tui.chronicle.bundled import offer_a_copy
from sftui.tui.chronicle.notes import notes
from sftui.tui.chronicle.roster import show_options, show_roster
from sftui.tui.chronicle.search import search
from sftui.tui.chronicle.standings import show_standings
from sftui.tui.chronicle.story_prompts import draw_ahead
from sftui.tui.chronicle.workshop import Workshop
from sftui.tui.creation import characters
from sftui.tui.fight.prompts.idle import new_fight
from sftui.tui.kit.destinations import OpenReplay, Source
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.kit.jobs import job_items
from sftui.tui.shell.home_menu import HomeMenu
from sftui.tui.shell.host import Host
from sftui.tui.shell.left_open import is_saved
from sftui.words.message import Words, keyword, msg, sentences

WAITING_KEY = "w"
_JOBS, _IMPORT, _CALENDAR = "p", "i", "Y"


def fill(menu: HomeMenu, home: Host) -> None:
    date = _date_in(home.chronicle.calendar)
    menu.ways_back, menu.items = _ways_back(home), _items(home, date)
    menu.aside = [
        Item(msg("paste a character"), partial(home.run, "import"), _IMPORT),
        Item(msg("tournaments"), partial(_tournaments, home), "B"),
        Item(msg("print, check"), partial(_offer_jobs, home), _JOBS),
        Item(msg("results that wait") if home.waiting else "", home.show_waiting, WAITING_KEY),
        Item("" if date else msg("calendar"), partial(_calendar, home), _CALENDAR),
    ]
    menu.cursor = min(menu.cursor, len(menu.offered()) - 1)


def _items(home: Host, date: Words) -> list[Item]:
    chronicle, roster = home.chronicle, home.roster
    last = home.to_carry_on()
    carry_on = Item(msg("Carry on"), home.carry_on, "c", last.stem if last else "")
    items = [
        Item(
            msg("Start a quick fight"),
            partial(_quick_fight, home),
            "f",
            msg("two bundled fighters"),
        ),
        Item(
            msg("Start the next session"),
            home.next_session,
            "e",
            msg("the recap, and who is here"),
        ),
        Item(msg("Adventures"), partial(_adventures, home), "G", msg("run one, or copy ours")),
        Item(
            msg("Set up a fight"),
            lambda: new_fight(home.new_table()),
            "n",
            msg("in a new session"),
        ),
        Item(msg("Prepare encounters"), partial(_prepare, home), "l"),
        Item(msg("The roster"), partial(show_roster, home), "v"),
        Item(
            msg("Create a character"),
            lambda: characters.create(home, roster, roster.ruleset),
            "a",
        ),
        Item(
            msg("Edit a character"),
            partial(characters.edit, home, roster),
            "d",
            msg("or advance one"),
        ),
        Item(msg("Notes"), partial(notes, home, home.ledger, roster), "M"),
        Item(
            msg("Search"),
            partial(search, home, home.ledger, roster),
            "/",
            msg("chronicle, rules, maneuvers"),
        ),
        Item(msg("Standings"), partial(show_standings, home, roster), "s"),
        *(
            [Item(msg("News"), partial(open_the_news, home), "#")]
            if chronicle.calendar.exists()
            else ()
        ),
        Item(msg("Options and house rules"), partial(show_options, home, chronicle, roster), "O"),
        Item(
            msg("Make a maneuver"),
            partial(_make_maneuver, home),
            "h",
            msg("homebrew, from an existing one"),
        ),
    ]
    if date:
        items.insert(2, Item(msg("The calendar"), partial(_calendar, home), _CALENDAR, date))
    learn = Item(msg("Learn the game"), partial(_learn, home), "D", msg("a guided bout, not saved"))
    items.insert(1 if home.session_paths else 0, learn)
    if home.session_paths:
        items = [
            carry_on,
            *items,
            Item(msg("Open a session"), partial(_pick, home, keyword("OPEN"), home.table_at), "o"),
            Item(
                msg("Replay a session"),
                partial(_pick, home, keyword("REPLAY"), partial(_replay, home)),
                "L",
            ),
        ]
    return items


def _ways_back(home: Host) -> list[Item]:
    latest = home.left.latest
    unsaved = [t for t in home.left.tables if not is_saved(t) and t is not latest]
    return [
        Item(
            msg("Go back"),
            partial(home.go_back, screen),
            home.keymap.key_of("home") if screen is latest else "",
            screen.place,
        )
        for screen in ([latest, *unsaved] if latest else [])
    ]


def _offer_jobs(home: Host) -> None:
    home.ask(Menu(home, keyword("DO"), msg("Do what?"), job_items(home)))


def _calendar(home: Host) -> None:
    from sftui.tui.chronicle.calendar.screen import show_calendar  # seldom needed

    show_calendar(home, home.carry_on, home.list_again, tonight=home.tonight)


def _tournaments(home: Host) -> None:
    from sftui.tui.chronicle.tournaments import ask_which_tournament  # it is slow to load

    ask_which_tournament(home, home.chronicle, home.tonight)


def _learn(home: Host) -> None:
    from sftui.tui.demo.opening import learn_the_game  # only a newcomer needs it

    learn_the_game(home)


def open_the_news(home: Host) -> None:
    from sftui.tui.scene.news import show_news  # only a chronicle with a calendar needs it

    show_news(home, home.ledger, home.roster)


def _make_maneuver(home: Host) -> None:
    from sftui.tui.homebrew.maneuver_form import make_maneuver

    make_maneuver(home, home.chronicle, home.roster.packs, home.roster.ruleset)


def _adventures(home: Host) -> None:
    def run(path: Path) -> None:
        home.next_session(adventure=path)

    ours = msg("Copy {title} here", title=bundled_adventures.TITLE)
    copy = partial(offer_a_copy, home, home.chronicle, lambda _: _adventures(home))
    others = [
        Item(ours, copy, detail=msg("an evening that is ready to run")),
        Item(msg("Draw a story prompt"), partial(draw_ahead, home, home.ledger, home.roster)),
    ]
    ask_which(home, home.chronicle, run, others)


def _prepare(home: Host) -> None:
    home.next_controller = Workshop(home, home.roster)


def _pick(home: Host, word: str, act: Callable[[Path], object]) -> None:
    items = [
        Item(each.path.stem, partial(act, each.path), detail=each.remark)
        for each in reversed(home.ledger.sessions())
    ]
    home.ask(Finder(home, word, msg("Which session?"), items))


def _quick_fight(home: Host) -> None:
    home.new_table().start_fight(quick_bout(home.roster))


def _replay(home: Host, path: Path) -> None:
    timeline, warnings = load_timeline(path)
    source = Source(path, lambda: home.roster)
    home.go_to(OpenReplay(timeline, source)).say(sentences(*warnings))


def _date_in(calendar: Path) -> Words:
    try:
        return date_words(load_calendar(calendar).day) if calendar.exists() else ""
    except InputError:  # opening it names the cause
        return msg("it cannot be read")
