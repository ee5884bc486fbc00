"""Write the manual's tables of rules from content/*/story/rules.toml.

Run it after changing a rule: `python scripts/rules_pages.py`. A page asks for a table with
`<!-- rules: FOLDER, SUBJECT -->` and `<!-- end -->`, and whatever is between them is replaced.
"""

import re
from pathlib import Path

from sftui.rules.model.rule import Rule
from sftui.store.disk.fields import Fields
from sftui.store.pack_tables import story_file
from sftui.store.packs import ruleset_of
from sftui.store.rulebook import read_rule

DOCS = Path(__file__).parents[1] / "docs"
TABLE = re.compile(r"(<!-- rules: ([\w-]+), (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)


def pages() -> dict[Path, str]:
    texts = {path: path.read_text("utf-8") for path in sorted(DOCS.glob("*.md"))}
    return {path: TABLE.sub(_filled, text) for path, text in texts.items() if TABLE.search(text)}


def rules_in(folder: str) -> list[Rule]:
    file = Fields.of_file(story_file(folder, "rule"))
    return [read_rule(entry, ruleset_of(file)) for entry in file.tables("rule")]


def _filled(found: re.Match[str]) -> str:
    start, folder, subject, end = found.groups()
    rules = [rule for rule in rules_in(folder) if rule.subject == subject]
    rows = [["Rule", "As applied"], ["---", "---"], *([_name(r), _text(r)] for r in rules)]
    table = "\n".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows
    )
    return f"{start}\n{table}\n\n{end}"


def _name(rule: Rule) -> str:
    name = f"`{rule.name}`" if rule.name == rule.house_rule else f"**{rule.name}**"
    return f"{name} ({rule.number})" if rule.number else name


def _text(rule: Rule) -> str:
    parts = [*rule.stated]
    for mark, texts in (("**Ruling:**", rule.ruling), ("**Storyteller:**", rule.reminders)):
        parts += [mark, *texts] if texts else []
    for verb, names in (("Replaces", rule.replaces), ("Changes", rule.changes)):
        parts += [f"*{verb}: {', '.join(names)}.*"] if names else []
    return " ".join(parts)


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
