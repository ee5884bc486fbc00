"""Going to another of the adventure's scenes, or to one that is made up on the spot."""

from functools import partial

from sftui.rules.model.events import SceneBegan, SceneEntered
from sftui.store.adventures.outline import Adventure
from sftui.tui.chronicle.adventures import go_to_scene
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg


def pick_scene(table: Table, adventure: Adventure) -> None:
    def made_up(typed: str) -> list[Item]:
        if not typed:
            return []
        label = msg("A new scene: {title}", title=typed)
        return [
            Item(label, partial(begin, SceneEntered, typed), detail=msg("its title is private")),
            Item(label, partial(begin, SceneBegan, typed), detail=msg("the players see its title")),
        ]

    def begin(kind: type[SceneBegan | SceneEntered], typed: str) -> None:
        table.override([kind(whole_name(typed))])

    played = table.script.played()
    items = [
        Item(
            page.title,
            partial(go_to_scene, table, page.title),
            detail=msg("played") if page.title in played else "",
        )
        for page in adventure.pages
    ]
    finder = Finder(table, keyword("SCENE"), msg("Which? Or name a new one:"), items, made_up)
    finder.cursor = table.script.place_in(adventure)
    table.ask(finder)


def turn_page(table: Table, adventure: Adventure, step: int) -> None:
    """From a scene that was made up, back is to the one that was left."""
    adventure = table.script.adventure or adventure  # it may have been saved since it was drawn
    story, pages, place = table.fight.state.story, adventure.pages, table.script.place_in(adventure)
    place += 0 if step < 0 and story.scene != story.page else step
    if place < 0:
        table.say(msg("This is the beginning."), "muted")
    elif place >= len(pages):
        last = msg("That is the last scene. {key} ends the night.", key=table.keymap["end_night"])
        table.say(last, "muted")
    else:
        go_to_scene(table, pages[place].title)
