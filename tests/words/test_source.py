"""All the prose in the source is where a catalogue will find it."""

import pytest

from scripts.catalogues import ROOT
from tests.words.in_source import faults_in


def test_there_is_no_prose_outside_a_phrase():
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sorted((ROOT / "sftui").rglob("*.py"))
        for line, fault in faults_in(path.read_text("utf-8"))
    ]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('say("Nobody is here")', "prose"),
        ('say("Saved.")', "prose"),
        ('say(f"{name} falls")', "prose"),
        ('say(f"hits {name}")', "prose"),
        ('msg("{name} {does}", does="gets up")', "prose"),
        ('def ask(question: str = "Which one?"): ...', "prose"),
        ('raise InputError("It is wrong")', "prose"),
        ("msg(template)", "not a literal"),
        ('msg(f"{name} falls")', "not a literal"),
        ('plural("{n} die", many, n)', "not a literal"),
        ("keyword(name)", "not a literal"),
        ("text * bool(flag)", "multiplying"),
        ("[item] * (n > 1)", "multiplying"),
        ("2 * card.is_attack", "multiplying"),
    ],
)
def test_the_finder_finds(source, fault):
    line, found = next(faults_in(f"\n{source}"))
    assert line == 2
    assert fault in found


@pytest.mark.parametrize(
    "source",
    [
        'msg("{name} gets up", name=name)',
        'plural("{n} die", "{n} dice", n)',
        'keyword("run up")',
        '"""A docstring, for programmers."""',
        'assert ready, "it is not ready"',
        'raise TypeError("not a card")',
        'place: Literal["in hand"]',
        're.compile("one or two")',
        'header = "kind = a session"  # not prose',
        'label = f"{name}: {n}"',
        '"-" * width',
    ],
)
def test_the_finder_passes(source):
    assert list(faults_in(source)) == []
