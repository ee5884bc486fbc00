"""Events of the story. Of these the players learn only `SceneBegan` and `Shown`."""

from msgspec import structs

from sftui.rules.model.events.base import Event
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import State
from sftui.rules.model.story import Exhibit, Showable
from sftui.words.message import Words


class AdventureOpened(Event, frozen=True):
    """With no file, the adventure is put away."""

    file: str
    title: str

    def apply(self, state: State) -> None:
        state.change_story(adventure=self.file, page="", scene="")
        if self.title != state.story.title:
            state.change_story(title=self.title, is_title_known=False)


class SceneEntered(Event, frozen=True):
    """A scene whose title the players have not been shown."""

    title: Words
    is_written: bool = False
    """It is one of the adventure's."""
    first_words: str = ""

    def apply(self, state: State) -> None:
        if self.is_written:
            state.change_story(page=str(self.title), first_words=self.first_words)
        if self.title != state.story.scene:
            state.change_story(scene=self.title, cast=(), is_show_stale=True)
        state.change_story(is_up=state.phase == "idle")


class SceneBegan(Event, frozen=True):
    """A scene that is named for all to see."""

    title: str

    def apply(self, state: State) -> None:
        SceneEntered(self.title).apply(state)
        Shown("title", self.title).apply(state)


class Shown(Event, frozen=True):
    """The session's own copy, so that it replays without the adventure."""

    what: Showable
    text: Words

    def apply(self, state: State) -> None:
        story, exhibit = state.story, Exhibit(self.what, self.text)
        if self.what == "title" or story.is_show_stale:
            state.scene = self.text if self.what == "title" else ""
        if self.what == "title" and str(self.text).casefold() == story.title.casefold():
            state.change_story(is_title_known=True)
        if self.what == "person":
            state.change_story(met=story.met | {str(self.text)})
        kept = () if story.is_show_stale else (each for each in story.on_show if each != exhibit)
        state.change_story(
            on_show=(*kept, exhibit), is_show_stale=False, is_up=state.phase == "idle"
        )


class PersonEntered(Event, frozen=True):
    """Into the scene. Someone of that name or id who is there already takes on this sheet."""

    sheet: Sheet

    def apply(self, state: State) -> None:
        name, known_as = self.sheet.name, self.sheet.id or None
        others = (each for each in state.story.cast if each.name != name and each.id != known_as)
        state.change_story(cast=(*others, self.sheet))


class PersonLeft(Event, frozen=True):
    name: str

    def apply(self, state: State) -> None:
        state.change_story(cast=tuple(each for each in state.story.cast if each.name != self.name))


class PersonKept(Event, frozen=True):
    """Whoever this session has known as `name` now has a sheet, with this id."""

    name: str
    character: str

    def apply(self, state: State) -> None:
        cast = (
            structs.replace(each, id=self.character) if each.name == self.name else each
            for each in state.story.cast
        )
        state.change_story(cast=tuple(cast))
