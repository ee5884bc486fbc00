import pytest

from sftui.chronicle.sheet_editor import Workbench
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from tests.rules.creation.making import PACKS


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fighter.toml"


@pytest.fixture
def bench(keyboard, path):
    """Opens the creation screen on `path`: a new sheet, or one with the text given."""

    def open_on(text=None, size=(80, 24)):
        if text:
            path.write_text(text, "utf-8")
        return keyboard(open_creation(Workbench(path, PACKS, "sf20"), Keymap()), size)

    return open_on


@pytest.fixture
def tyrus(samples):
    return "experience = 30\n" + (samples / "tyrus.toml").read_text("utf-8")
