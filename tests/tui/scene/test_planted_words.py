"""Random keys over an adventure and its people. The players learn only what is shown to them."""

from itertools import count
from random import Random
from string import Template

import pytest

from sftui.rules.model.events import Shown
from sftui.session.telling.recap import recap
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.keys import Keymap
from sftui.tui.players.watch import WatchController
from tests.session.planted import words_in
from tests.tui.players.test_planted_words import reports

# Each $own becomes a word that can never be shown, and each $show one that a key can show.
SCENE = """
## $show <!-- $own -->

$own [[$name|$own]] Perception + Alertness (difficulty 7), $own. Wits + Insight. [[$place]] [[$own]]

> $show %% $own %% [[$own|$show]]
> <!-- $own
> $own --> $show

- [ ] $show <!-- $own -->
    - $own
- [x] $show

> [!secret] $own
> $own
> > $own

> [!quote] $own
> $show

### $own
"""
PERSON = """name = "$name"
part = "ally"
concept = "$own"
faction = "$own"
attitude = "$own"
notes = "$own"
also = ["$own"]
dice = 5
"""
NOTES = '[[note]]\nabout = "$name"\ntext = "$own"\n[[note]]\nabout = "$place"\ntext = "$own"\n'
PHRASES = (
    *"0123456789→→←↓↑uU",
    "1",
    "1s",
    "1x",
    "2 ",
    "3 ",
    "T$show⏎",
    "t$own⏎",
    "+$show⏎$own⏎",
    "*",
)


class Plants(dict):
    def __init__(self):
        self.numbers, self.own = count(), set()

    def __missing__(self, kind):
        word = f"zq{next(self.numbers)}x"
        if kind == "own":
            self.own.add(word)
        return word

    def sow(self, text):
        return Template(text).substitute(self)


@pytest.mark.parametrize("seed", range(2))
def test_only_what_was_shown_reaches_the_players(seed, chronicle, home, keyboard, sftui, lettered):
    plants, random, text, notes = Plants(), Random(seed), "---\nkey: $own\n---\n# $show\n$own\n", ""
    text, names = plants.sow(text), []
    for _ in range(3):
        plants.update(name=plants["show"], place=plants["own"])
        (chronicle.characters / plants.sow("$own.toml")).write_text(plants.sow(PERSON), "utf-8")
        text, notes, names = (
            text + plants.sow(SCENE),
            notes + plants.sow(NOTES),
            [*names, plants["name"]],
        )
    chronicle.notes.write_text(notes, "utf-8")
    chronicle.adventures.mkdir(exist_ok=True)
    (chronicle.adventures / plants.sow("$own.md")).write_text(text, "utf-8")
    keys = home().type("e⏎G⏎→").resize(120, 50)
    table, path = keys.controller, keys.session.journal.path
    watch = keyboard(WatchController(Follower(path), Keymap()))

    def leaks(*public):
        shown = words_in(*(event.text for event in table.timeline.events if type(event) is Shown))
        return words_in(*public) - (shown - plants.own)

    for phrase in random.choices(PHRASES, k=45):
        keys.burst(plants.sow(phrase))
        while keys.controller is not table or table.dialogs:
            keys.burst("⎋")
        lettered.clear()  # of the storyteller's own screen
        assert not leaks(watch.tick().screen, keys.burst("p").screen, lettered), phrase
        keys.burst("p")
    public = [recap(table.timeline), *reports(table.timeline)]
    keys.close()

    def run(*arguments):
        return sftui("--chronicle", chronicle.folder, *arguments).output

    public += [
        run("search", "zq", "--public", "--all", "--json"),
        run("history", "Ana", "--public"),
    ]
    public += [run("history", name, "--public", "--json").replace(name, "") for name in names]
    assert not leaks(*public)
    assert words_in(*public)
    assert leaks(run("search", "zq", "--all", "--json")) & plants.own
