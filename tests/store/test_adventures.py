"""Adventures, as Obsidian, Notepad and word processors leave them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.reading import load_adventure


@pytest.fixture
def read(write):
    return lambda text, game="sf20": load_adventure(write("night.md", text), ruleset_named(game))


@pytest.fixture
def sample(samples):
    return (samples / "adventure.md").read_text("utf-8")


def outline(adventure):
    return adventure.title, [
        (
            scene.title,
            scene.aloud,
            [secret.text for secret in scene.secrets],
            [(roll.traits, roll.difficulty) for roll in scene.rolls],
            [link.name for link in scene.links],
        )
        for scene in adventure.scenes
    ]


def test_the_sample_has_each_form(read, sample):
    assert outline(read(sample)) == (
        "The Night Ferry",
        [
            (
                "Boarding",
                ["The gangway sags under a crate marked GRAND PIANO. Something in it coughs."],
                ["The captain has bet against his own champion.", "Her son is locked in the hold."],
                [(("perception", "alertness"), 7), (("charisma", "streetwise"), 6)],
                ["Mother Quill", "The hold"],
            ),
            (
                "The hold",
                ["Two men put down their cards. Neither was winning."],
                [],
                [(("dexterity", "stealth"), 8)],
                ["docks", "The docks"],
            ),
            ("The ring", [], [], [], ["../tournaments/cup.toml"]),
        ],
    )


def exported(text):
    """A word processor escapes brackets and signs, and ends each line with two spaces."""
    for sign in ("[[", "]]", "+", "[ ]"):
        text = text.replace(sign, "".join(f"\\{x}" if x != " " else x for x in sign))
    return text.replace("## Boarding", "## **Boarding** {#boarding}").replace("- \\", "* \\")


SAVED = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "hard spaces": lambda text: text.replace("## ", "##\u00a0").replace(" + ", "\u00a0+\u00a0"),
    "no spaces": lambda text: text.replace("## ", "##").replace("> ", ">").replace(" + ", "+"),
    "boxes": lambda text: text.replace("- [ ] ", "☐ "),
    "exported": exported,
}


@pytest.mark.parametrize("saved", SAVED)
def test_it_reads_the_same_however_it_is_saved(read, sample, saved):
    assert outline(read(SAVED[saved](sample))) == outline(read(sample))


@pytest.mark.parametrize(
    ("text", "title", "scenes"),
    [
        ("", "night", ["night"]),
        ("Only prose.", "night", ["night"]),
        ("# One\n\nProse.\n\n### Deeper", "One", ["One"]),
        ("# One\n\n## Deeper\n\n# Two", "night", ["One", "Two"]),
        ("## One\n\n# Appendix", "night", ["One", "Appendix"]),
        ('---\n"type": x\ndc.title: y\n---\n## One', "night", ["One"]),
        ("## One\n\n%%\ncut\n\n## Cut too", "night", ["One"]),
        ("## Same\n\n## Same", "night", ["Same", "Same (2)"]),
        ("Title\n=====\n\nScene\n-----", "Title", ["Scene"]),
        ("## A\n\n```\n## Not one\n```\n\n> ## Nor this\n\n<!--\n## Nor\n-->", "night", ["A"]),
    ],
)
def test_what_makes_a_scene(read, text, title, scenes):
    adventure = read(text)
    assert (adventure.title, [scene.title for scene in adventure.scenes]) == (title, scenes)


@pytest.mark.parametrize(
    ("text", "aloud"),
    [
        ("> One.\n>\n> Two.", ["One.\nTwo."]),
        ("> One.\n\n> Two.", ["One.", "Two."]),
        ("> [!quote]\n> Said.", ["Said."]),
        ("> [!Read-Aloud]- If they knock\n> Said.", ["Said."]),
        ("> [!warning]\n> Mine.", []),
        ("> [!note]\n> > Mine too.", []),
        ("> Said.\n> [!secret]\n> Mine.", ["Said."]),
        ("> Said <!-- mine --> aloud %%mine%%.", ["Said aloud ."]),
        ("> Said. %% mine\n>\n> and mine %%", ["Said."]),
        ("> **[!secret]** Mine.", []),
        ("> It`s dark %% he lies, don`t say %% here.", ["It`s dark here."]),
        ("## A\n> Ask [him][x].\n\n## B\n[x]: wong.md", ["Ask him."]),
        ("> Said. <!-- never closed", ["Said."]),
        ("> Ask [[the traitor|a friend]].", ["Ask a friend."]),
        ("> **[b]old** <b>x</b> a < b", ["[b]old x a < b"]),
    ],
)
def test_what_is_read_aloud(read, text, aloud):
    assert read(text).scenes[0].aloud == aloud


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Wits + Insight, diff 8.", [(("wits", "insight"), 8)]),
        ("Wits + Insight (DC 8)", [(("wits", "insight"), 8)]),
        ("**wits+insight** (9)", [(("wits", "insight"), 9)]),
        ("A difficulty 5 Wits + Blind Fighting roll", [(("wits", "blind_fighting"), 5)]),
        ("Wits + Insight. The lock has difficulty 9.", [(("wits", "insight"), 6)]),
        ("Willpower (difficulty 8)", [(("willpower",), 8)]),
        (
            "Wits + Insight or Charisma + Subterfuge, difficulty 7",
            [(("wits", "insight"), 7), (("charisma", "subterfuge"), 7)],
        ),
        ("Rice + beans for Ana + Bea, and his strength + her luck.", []),
    ],
)
def test_rolls_in_running_text(read, text, rolls):
    scene = read(text).scenes[0]
    assert [(roll.traits, roll.difficulty) for roll in scene.rolls] == rolls
    assert not scene.problems


@pytest.mark.parametrize(
    ("roll", "problem"),
    [
        ("Perception + Alertnes", 'There is no Trait "Alertnes". Did you mean "Alertness"?'),
        ("Wits + Insight, diff 12", "Difficulty runs from 2 to 10, not 12."),
    ],
)
def test_a_bad_roll_is_told_with_its_line_and_the_rest_plays(read, roll, problem):
    scene = read(f"---\na: b\n---\n%% one\ntwo %%\n\nFirst,\nthen {roll}.\n\nWits + Arena").scenes[
        0
    ]
    assert [(each.line, str(each.words)) for each in scene.problems] == [(8, problem)]
    assert [each.traits for each in scene.rolls] == [("wits", "arena")]


def a_docx():
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(ZipInfo("word/document.xml"), "<w:document/>")
    return data.getvalue()


@pytest.mark.parametrize(
    "start", [a_docx(), b"{\\rtf1\\ansi", b"%PDF-1.7"], ids=["docx", "rtf", "pdf"]
)
def test_a_document_that_is_not_text_says_how_to_export_it(read, start):
    with pytest.raises(InputError, match="Save or export it as Markdown"):
        read(start)


def test_a_portuguese_adventure_has_its_callouts_and_its_rolls(read):
    text = "## O cais\n> [!Citação]\n> Chove.\n\n> [!em voz alta] Venta.\n\n> [!dica] Só sua.\n\n"
    (scene,) = read(f"{text}Role Percepção + Prontidão, dif. 7.").scenes

    assert scene.aloud == ["Chove.", "Venta."]
    assert [(roll.traits, roll.difficulty) for roll in scene.rolls] == [
        (("perception", "alertness"), 7)
    ]
