import pytest

from tests.chronicle.storyteller import Storyteller


@pytest.fixture
def teller(tmp_path, monkeypatch):
    """Ana and Bruno have sheets. The current folder is outside the chronicle."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SFTUI_CHRONICLE", str(tmp_path / "chronicle"))
    teller = Storyteller(tmp_path / "chronicle", ("Ana", "Bruno"))
    yield teller
    teller.quit()
