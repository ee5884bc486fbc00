"""Reading a screen that has large type on it."""

import pytest

from sftui.words import large_type
from tests.chronicle.conftest import teller  # noqa: F401


@pytest.fixture
def plain_letters(monkeypatch):
    """No text is made large, so all of it can be found on the screen."""
    monkeypatch.setattr(large_type, "_SIZES", ())
    large_type.large.cache_clear()
    yield
    large_type.large.cache_clear()


class _Words(set):
    def clear(self):
        """A word that is set again is then noticed again."""
        super().clear()
        large_type.large.cache_clear()


@pytest.fixture
def lettered(monkeypatch):
    """Every word that has been tried in large type, where no search of the screen would find it."""
    words, set_in_type = _Words(), large_type._set

    def spy(paragraphs, *room):
        words.update(word for paragraph in paragraphs for word in paragraph)
        return set_in_type(paragraphs, *room)

    monkeypatch.setattr(large_type, "_set", spy)
    words.clear()
    return words
