import pytest

from scripts import catalogues
from sftui.store import sheets
from sftui.words.pseudo import Pseudo
from tests.words.proofreader import GREEK, Proofreader


@pytest.fixture(scope="session")
def templates():
    """The catalogues as the source would make them now."""
    return catalogues.templates()


@pytest.fixture
def proofreader(templates, tmp_path, monkeypatch):
    def in_greek(file, name):
        """A sheet's concept is its writer's own, even if it is bundled."""
        return prose(file, name).translate(GREEK) if name == "concept" else prose(file, name)

    prose = sheets._prose
    monkeypatch.setattr(sheets, "_prose", in_greek)
    monkeypatch.chdir(tmp_path)  # so that the paths that are shown are short
    reader, gettext = Proofreader(templates.values()), Pseudo.gettext
    monkeypatch.setattr(Pseudo, "gettext", lambda self, text: gettext(self, reader.note(text)))
    return reader
