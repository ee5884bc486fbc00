"""Finding and making a chronicle."""

import os
from pathlib import Path

from sftui.store.chronicle import Chronicle


def test_the_one_named_then_the_variable_then_this_folder_then_the_default(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert Chronicle.find(Path("named")).folder == Path("named")
    assert Chronicle.find().folder == Path(os.environ["SFTUI_CHRONICLE"])

    monkeypatch.delenv("SFTUI_CHRONICLE")
    assert Chronicle.find().folder.parts[-2:] == ("sftui", "chronicle")

    Chronicle(tmp_path).make()
    assert Chronicle.find().folder.resolve() == tmp_path.resolve()


def test_its_own_characters_and_packs_are_used(samples, write, tmp_path):
    write("packs/dockside.toml", (samples / "homebrew.toml").read_bytes())
    write("characters/m.toml", 'name = "Marta"\nmaneuvers = ["Anchor Drop"]')

    found = Chronicle(tmp_path).roster().find("marta")

    assert "Anchor Drop" in found.entrant.records


def test_a_second_session_in_a_day_gets_a_name_of_its_own(tmp_path):
    chronicle = Chronicle(tmp_path)
    chronicle.make()
    first = chronicle.new_session()
    first.touch()

    assert chronicle.new_session() != first
    assert chronicle.sessions() == [first]
