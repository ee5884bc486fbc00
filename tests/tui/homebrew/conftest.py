import os
from pathlib import Path

import pytest

from tests.tui.homebrew.fans import Fans


@pytest.fixture
def fans_with():
    return lambda *sheets: Fans(Path(os.environ["SFTUI_CHRONICLE"]), *sheets)


@pytest.fixture
def fans(fans_with):
    """Ana has Strength 4, Dexterity 3, Kick 3 and Athletics 2. Bia has 2, 4, 1 and 1."""
    return fans_with()
