import pytest

from sftui.session.play.demo import open_demo
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import Blind


def demo_table(seed=5, solo=True, **rebound):
    session = open_demo(ROSTER.packs, seed, solo=solo)
    return open_table(session, ROSTER, Keymap(rebound), guided=True)


@pytest.fixture
def demo():
    return lambda *args, **options: Blind(demo_table(*args, **options), (76, 24))
