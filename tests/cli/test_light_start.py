"""Starting is quick because little is imported. benchmarks/speed.py does the timing."""

import subprocess
import sys

import pytest

RUN = "from sftui.cli import cli; cli({}, standalone_mode=False)"
DEMO = """
import sftui.cli.demo, sftui.tui.shell.launch
from sftui.session.play.demo import open_demo
from sftui.store.packs import Packs
open_demo(Packs())
"""
RARELY_USED = (
    "sftui.rules.rulesets.warrior",
    "sftui.rules.rulesets.rising_forces",
    "sftui.rules.effects.minds.mind_powers",
    "sftui.rules.model.written_combos",
    "tomlkit",
    "jinja2",
    "markdown_it",
    "charset_normalizer",
    "multiprocessing",
)


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        (RUN.format(["--help"]), ("msgspec", "sftui.words", "sftui.rules")),
        (RUN.format(["roll", "6"]), ("sftui.rules.combat", "sftui.store.packs")),
        (
            RUN.format(["cards", "marisol"]),
            ("sftui.session.play.driver", "sftui.session.play.timeline"),
        ),
        (DEMO, ("sftui.tui.chronicle", "sftui.tui.creation", "sftui.tui.replay", "sftui.tui.demo")),
        ("import sftui.cli.play, sftui.tui.shell.screens.scene", ()),
        ("import sftui.cli.remembering, sftui.tui.chronicle.bundled", ()),
    ],
    ids=["help", "roll", "cards", "demo", "a scene with no adventure", "sitting down"],
)
def test_a_start_imports_only_what_it_needs(program, unwanted):
    listing = f"{program}\nimport sys; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", listing], capture_output=True, check=True)
    loaded = done.stdout.decode(errors="replace").split()

    assert "sftui.cli" in loaded
    assert [name for name in loaded if name.startswith(unwanted + RARELY_USED)] == []


@pytest.mark.parametrize("program", [RUN.format(["cards", "marisol"]), DEMO], ids=["cards", "demo"])
def test_a_start_reads_none_of_the_communitys_names(program):
    refusing = f"import sftui.store.pack_names as names; names.names_in = None\n{program}"
    subprocess.run([sys.executable, "-c", refusing], capture_output=True, check=True)
