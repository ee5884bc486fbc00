"""What every test shares. No test may read or write the real user's folders."""

import gc
import json
import os
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from sftui.analysis import failsafe
from sftui.cli import cli
from sftui.store.disk.files import take_notices
from sftui.words.language import use_language
from sftui.words.locales import ENGLISH


def pytest_collection_finish():
    gc.freeze()  # or every search for garbage goes through all the tests and modules


@pytest.fixture(scope="session")
def _homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def _private_folders(_homes, monkeypatch):
    home = Path(tempfile.mkdtemp(dir=_homes))  # pytest would list all the others to number it
    monkeypatch.setenv("SFTUI_CHRONICLE", str(home / "chronicle"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "data"))  # Windows has no XDG
    monkeypatch.setenv("SFTUI_SETTINGS", str(home / "config" / "settings.toml"))
    for looks in ("NO_COLOR", "SFTUI_ASCII", "SFTUI_LANGUAGE"):
        monkeypatch.delenv(looks, raising=False)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(ENGLISH)


@pytest.fixture(autouse=True)
def _no_notices_left_over():
    take_notices()


@pytest.fixture(autouse=True)
def _no_failure_is_passed_over(monkeypatch):
    monkeypatch.setattr(failsafe, "is_strict", True)


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture
def write(tmp_path):
    """Write a file in the test's folder, and give its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


class CommandLine:
    """`sftui`, run in this process. An error that would be a traceback fails the test."""

    def __call__(self, *args):
        words = [str(arg) for arg in args]
        return CliRunner().invoke(cli, words, prog_name="sftui", catch_exceptions=False)

    def json(self, *args, status=0):
        result = self(*args, "--json")
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    def refusal(self, *args):
        """The one message of a command that must be refused."""
        result = self(*args)
        assert (result.exit_code, result.stdout) == (2, ""), result.output
        (message,) = result.stderr.splitlines()
        return message


@pytest.fixture
def sftui():
    return CommandLine()
