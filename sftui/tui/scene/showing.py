"""Putting a title, a text, a secret or a name on the players' screen."""

from sftui.rules.model.events import Shown
from sftui.rules.model.story import Exhibit, Showable
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg


def is_on_show(table: Table, what: Showable, text: Words) -> bool:
    story = table.fight.state.story
    return Exhibit(what, text) in story.on_show and not story.is_show_stale


def put_on_show(table: Table, what: Showable, text: Words) -> None:
    """Something that has been pushed up the players' screen can be brought back."""
    last = table.fight.state.story.on_show[-1:]
    if is_on_show(table, what, text) and (what == "title" or last == (Exhibit(what, text),)):
        table.say(msg("The players can see that already."), "muted")
        return
    table.override([Shown(what, text)])
    said = msg("Revealed to the players.") if what == "secret" else msg("Shown to the players.")
    table.say(said, "good")
