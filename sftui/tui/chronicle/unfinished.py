"""Last session's adventure: where it was left, and the secrets that are still unrevealed."""

from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Event
from sftui.store.adventures.outline import Adventure
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled

_AT_A_GLANCE = 3


class Unfinished:
    """It goes on tonight, unless it was left at its last scene."""

    def __init__(self, table: Table, adventure: Adventure, page: str) -> None:
        self.table, self.adventure = table, adventure
        self.is_open = bool(table.fight.state.story.adventure)
        """It was asked for by name."""
        self.page = table.script.page or adventure.page(page) or adventure.pages[0]
        self.goes_on = self.is_open or self.page is not adventure.pages[-1]
        self.secrets = {
            scene.title: [secret.text for secret in scene.secrets if secret not in known]
            for scene in adventure.pages
            for known in [table.script.known(scene)]
        }

    @classmethod
    def of(cls, table: Table, path: Path, page: str) -> "Unfinished | None":
        from sftui.store.adventures.reading import load_adventure  # its parser is slow to load

        try:
            return cls(table, load_adventure(path, table.ruleset, table.roster), page)
        except InputError as error:
            table.say_too(error.words)
            return None

    def events(self) -> list[Event]:
        if self.is_open or not self.goes_on:
            return []
        return self.table.script.opening(self.adventure.path, self.page.title)

    def hints(self) -> list[Hint]:
        turn = msg("put the adventure away") if self.goes_on else msg("carry the adventure on")
        hints: list[Hint] = [] if self.is_open else [("a", turn)]
        return [*hints, ("s", msg("all secrets"))] if any(self.secrets.values()) else hints

    def press(self, key: Key) -> bool:
        if key.name == "a" and not self.is_open:
            self.goes_on = not self.goes_on
        elif key.name == "s" and any(self.secrets.values()):
            lines = [
                line
                for title, secrets in self.secrets.items()
                if secrets
                for line in ([(title, "heading")], *map(_unticked, secrets))
            ]
            self.table.ask(
                Page(self.table, keyword("SECRETS"), msg("Still unrevealed"), lines, "secrets")
            )
        else:
            return False
        return True

    def lines(self) -> list[Line]:
        title, scene = self.adventure.title, self.page.title
        if self.goes_on:
            said = msg("Tonight: {title}, from {scene}", title=title, scene=scene)
        else:
            said = msg("{title} is put away.", title=title)
        lines = [styled(said, "heading", title="name", scene="name")]
        if secrets := [secret for each in self.secrets.values() for secret in each]:
            lines.append(styled(msg("Still unrevealed: {count}", count=len(secrets)), "heading"))
        return [*lines, *map(_unticked, secrets[:_AT_A_GLANCE])]


def _unticked(secret: str) -> Line:
    return [("☐ ", "accent"), (secret, "")]
