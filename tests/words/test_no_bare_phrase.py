"""In the pseudo-locale, whatever is shown has been through a catalogue."""

import re

import pytest
from msgspec import structs

from sftui.cli import COMMANDS
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.words.language import use_language
from sftui.words.locales import PSEUDO
from tests.session.any_game import GAMES, AnyGame, learnable
from tests.session.transcript import transcript
from tests.tui.keyboard import words
from tests.words.evening import CAST, an_evening, fix_the_dice
from tests.words.proofreader import GREEK

ACTIVITIES = {
    "SCENE",
    "PERSON",
    "LINK",
    "SEARCH",
    "ROSTER",
    "CARD",
    "ROLL",
    "RESULTS",
    "REPLAY",
    "PLAYERS",
    "CONCEPT",
    "HOMEBREW",
    "TOURNAMENT",
}
"""A prompt of each."""
FIGHT = """\
seed = 1
[[fighter]]
sheet = "marisol"
[[fighter]]
sheet = "bogdan"
[[turn]]
Marisol = "Jab"
Bogdan = "Fierce"
"""
RUNS = (
    *(f"{command} {who}" for command in ("sheet", "cards") for who in ("wren", "ansa", "imre")),
    *("roll 6 --seed 1", "roll 3 --faces 1,1,2 --willpower", "roll 4 --seed 1 --ruleset warrior"),
    *("odds 5", "odds 5 --ruleset rising-forces", "maneuvers kick", "maneuvers fireball"),
    *("maneuvers katana", "maneuvers --ruleset warrior", "simulate ansa dov --fights 4 --jobs 1"),
    *("new new.toml --random --seed 3 --name Κιμ", "check new.toml --new", "check fight.toml"),
    *("run fight.toml --save night.toml", "replay night.toml --text"),
    "replay night.toml --text --public",
)
REFUSED = (
    *("sheet κανείς", "sheet gone.toml", "roll 999", "roll 3 --faces 1,2", "roll", "roll έξι"),
    *("roll 3 --sed 1", "rol", "odds 3 --ruleset x", "simulate marisol", "simulate marisol imre"),
    *("maneuvers --style ζζ", "replay fight.toml --text", "cards fight.toml", "new fight.toml"),
    *("play night.toml", "watch night.toml", "edit gone.toml", "demo", "completion ψ"),
)
TYPED_IN_HELP = re.compile(r"\b[A-Z_]{2,}\b|(?<=[\[|{])[\w-]+(?=[]|}])")
"""The CAPITALS that stand for a value, and [one|other]."""
SPOILT = (
    'name = "Κιμ"\nstyle = "Σ"\nmaneuvers = ["Μ"]\ncombos = ["Α > Β"]\nκ = 1\n[attributes]\nχ = 2',
    'name = "Κιμ"\n[attributes]\nstrength = 999',
    '[[maneuver]]\nname = "Μ"\nspeed = "ζ"\nκ = 1\n[[weapon]]\nname = "Ο"',
    '[[fighter]]\nsheet = "thug"\nat = [1]',
    "format = 9",
)


def passes(proofreader):
    if faults := proofreader.faults():
        pytest.fail("\n".join([f"{len(faults)} faults:", *faults]), pytrace=False)


@pytest.mark.parametrize("game", CAST)
def test_the_app(game, proofreader, monkeypatch):
    fix_the_dice(monkeypatch)
    # The themes' folder is shown, and a long path would fold into what look like words.
    monkeypatch.setenv("SFTUI_SETTINGS", "·/settings.toml")
    use_language(PSEUDO)
    visited = set()

    def look(lines, word, typed):
        visited.add(word)
        proofreader.read(lines, word, typed)

    chronicle = an_evening("χρονικό", game, look)

    assert visited >= ACTIVITIES, "the keys have lost their way"
    for path in chronicle.folder.rglob("*.toml"):
        assert "⟦" not in path.read_text("utf-8"), f"{path} holds translated text"
    passes(proofreader)


class InGreek(AnyGame):
    def bout(self, turns):
        bout = super().bout(turns)
        arena = bout.arena and structs.replace(bout.arena, name="Κλουβί")
        return structs.replace(bout, arena=arena)

    def _entrant(self, name, side):
        return super()._entrant(name.translate(GREEK), side.translate(GREEK))


@pytest.mark.parametrize("game", GAMES)
def test_the_narration_of_every_maneuver(game, proofreader):
    use_language(PSEUDO)
    for seed in range(2 * len(learnable(game)) // (3 * InGreek.DEALT) + 2):
        player, session = InGreek(seed, game), Session()
        player.start(session, turns=5)
        for _ in player.play(session):
            pass
        for viewer in (STORYTELLER, PUBLIC):
            lines = map(words, transcript(session.timeline, viewer))
            proofreader.read(lines, f"seed {seed}", {"swings from the [lamp]"})  # its stunt

    passes(proofreader)


def test_the_help_of_every_command(sftui, proofreader):
    for command in ("", *COMMANDS):
        text = sftui("--language", PSEUDO, *command.split(), "--help").output
        typed = {*COMMANDS, *TYPED_IN_HELP.findall(text)}
        proofreader.read(text.splitlines(), f"{command} --help", typed)

    passes(proofreader)


def test_every_command_and_its_refusals(sftui, proofreader, write):
    write("fight.toml", FIGHT)
    for line in (*RUNS, *REFUSED):
        result = sftui("--language", PSEUDO, *line.split())
        assert result.exit_code == (2 if line in REFUSED else 0), f"{line}: {result.output}"
        typed = {*COMMANDS, *line.split()}
        if line in REFUSED:  # it may show the usage
            typed.update(TYPED_IN_HELP.findall(result.output))
        proofreader.read(result.output.splitlines(), line, typed)

    passes(proofreader)


def test_the_mistakes_in_files(sftui, proofreader, write):
    for text in SPOILT:
        write("bad.toml", text)
        result = sftui("--language", PSEUDO, "check", "bad.toml")
        assert result.exit_code, text
        typed = {*re.findall(r"[a-z_]+", text), "technique", "swords"}
        proofreader.read(result.output.splitlines(), "check", typed)

    passes(proofreader)
