import pytest

from scripts import catalogues
from sftui.words.pseudo import Pseudo
from tests.words.proofreader import Proofreader


@pytest.fixture(scope="session")
def templates():
    """The catalogues as the source would make them now."""
    return catalogues.templates()


@pytest.fixture
def proofreader(templates, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # so that the paths that are shown are short
    reader, gettext = Proofreader(templates.values()), Pseudo.gettext
    monkeypatch.setattr(Pseudo, "gettext", lambda self, text: gettext(self, reader.note(text)))
    return reader
