"""The manual's links lead somewhere, and its examples run."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from scripts.reference_pages import pages

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")])
NEEDS_A_TERMINAL = "needs a terminal"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    plain = (re.sub(r"\]\(.*?\)|[^\w\s-]", "", heading) for heading in headings)
    return {heading.lower().replace(" ", "-") for heading in plain}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [
        (target.name, anchor)
        for target, anchor in targets
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")

    assert [page for page in ROOT.glob("docs/*.md") if f"(docs/{page.name}" not in readme] == []


def test_the_tables_of_keys_and_commands_are_current():
    for path, text in pages().items():
        assert path.read_text("utf-8") == text, "run `python scripts/reference_pages.py`"


def has_commands(page):
    return "```sh\nsftui " in page.read_text("utf-8")


@pytest.mark.parametrize("page", [*filter(has_commands, PAGES)], ids=lambda page: page.name)
def test_the_commands_of_a_page_run(page, sftui, samples, tmp_path, monkeypatch):
    """A TOML example whose first line is a file's name is saved under it first."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(samples, "tests/samples")
    text = page.read_text("utf-8")
    for content, name in re.findall(r"```toml\n(# (\w+\.toml)\n.*?)```", text, re.DOTALL):
        Path(name).write_text(content, "utf-8")
    for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL):
        for line in block.splitlines():
            result = sftui(*shlex.split(line, comments=True)[1:])
            assert result.exit_code == 0 or NEEDS_A_TERMINAL in result.stderr, (line, result.output)
