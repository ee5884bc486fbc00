"""The page of a scene that no adventure has: what has been shown, and what can be done."""

from collections.abc import Iterator
from functools import partial

from sftui.rules.model.events import NightClosed, Recalled
from sftui.session.telling.phrases import gains_words
from sftui.session.telling.programme import on_air
from sftui.store.adventures.files import adventure_files
from sftui.tui.chronicle.adventures import open_adventure
from sftui.tui.scene.things import Paragraph, Things
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

_MOST_ADVENTURES = 5
_WAYS_ON: dict[str, Words] = {
    "scene": msg("Name the next scene"),
    "tell": msg("Type some text for the players"),
    "add": msg("Bring someone in"),
    "roll": msg("Roll for anyone, openly or in secret"),
    "deed": msg("Give Honor or Glory for a deed"),
    "no": msg("Set up a fight"),
    "adventure": msg("Open an adventure, written in Markdown"),
    "find": msg("Search the chronicle and the rules"),
}


def closed_night(table: Table) -> Iterator[Paragraph]:
    """The recap and the awards, for as long as the players' screen has them."""
    events = table.timeline.events
    if not isinstance(closed := on_air(table.view, events).cause, NightClosed):
        return
    from sftui.chronicle.scoring import earned_in  # seldom needed

    yield Paragraph([styled(msg("The night is closed"), "title")])
    if closed.recap:
        bar = [("┃ ", "accent")]
        yield Paragraph([[(line, "")] for line in closed.recap.split("\n")], [], bar, bar)
    awards = [
        styled(msg("{name}: {gains}", name=name, gains=gains_words(gains)), "good", name="name")
        for name, earned in earned_in(table.timeline).items()
        if (gains := {tally: amount for tally, amount in earned.items() if amount})
    ]
    if awards:
        yield Paragraph([styled(msg("Earned tonight"), "heading"), *awards])


def paragraphs(table: Table, things: Things) -> Iterator[Paragraph]:
    story, bar = table.fight.state.story, [("┃ ", "accent")]
    for event in () if story.scene else table.timeline.events:
        if isinstance(event, Recalled):
            recap = msg("Last time: {recap}", recap=event.recap)
            yield Paragraph([styled(recap, "heading", recap="")])
    for exhibit in () if story.is_show_stale else story.on_show:
        if exhibit.what in ("aloud", "secret"):
            yield Paragraph([[(line, "")] for line in show(exhibit.text).split("\n")], [], bar, bar)
    ways = {table.keymap[action]: words for action, words in _WAYS_ON.items()}
    if not table.ruleset.career.has_renown:
        ways[table.keymap["deed"]] = msg("Give experience for a deed")
    if table.roster.home and table.chronicle.calendar.exists():
        ways[table.keymap["calendar"]] = msg("Open the calendar, and let days pass")
    lines: list[Line] = [
        [(key, "key"), (f" {show(words)}", "muted")] for key, words in ways.items() if key
    ]
    yield Paragraph(lines)
    if table.roster.home and not story.adventure:
        for place, path in enumerate(adventure_files(table.chronicle)[:_MOST_ADVENTURES]):
            if not place:
                yield Paragraph([styled(msg("Adventures"), "heading")])
            thing = things.of(path, path.stem, partial(open_adventure, table, path))
            yield Paragraph([[thing.span, (f" {path.stem}", "card")]], [thing], is_tight=True)
