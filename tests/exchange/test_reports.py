"""`sftui replay` as a report. `test_stored_session` says what happens in the sample."""

import shutil
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from msgspec import structs

from sftui.rules.model import events as ev
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.state import Terms
from sftui.rules.rulings import overruling
from sftui.rules.views.table_view import STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, last_bout, start_fight
from sftui.session.telling.replay import load_timeline
from sftui.tui.kit.keys import Keymap
from sftui.tui.replay.controller import ReplayController
from tests.tui.conftest import entrant

ODD = [
    "<script>alert(1)</script><img src=x onerror=y>",
    "**bold** _it_ `code` ~~gone~~ \\ ||spoiler||",
    "[link](http://example.test) ![i](x) <http://example.test>",
    '# 1. &amp; &#60; "q" \'',
    "1. - item",
    "--- *",
    "</title></style></svg>*",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def having(self, kind):
        return [attrs for _, attrs in self.tags if attrs.get("class") == kind]


@pytest.fixture
def evening(samples, tmp_path):
    return shutil.copy(samples / "evening.toml", tmp_path / "evening.toml")


@pytest.fixture
def reports(sftui, tmp_path):
    def reports(path, *options):
        out = tmp_path / "report.html"
        assert sftui("replay", path, "--html", out, "--force", *options).exit_code == 0
        printed = ("text", "markdown", "json")
        found = {form: sftui("replay", path, f"--{form}", *options).stdout for form in printed}
        return found | {"html": out.read_text("utf-8")}

    return reports


@pytest.fixture
def two_fights(evening):
    """A rematch, in which Bogdan's Jab is ruled to deal 1, and a fall costs him 2."""
    session = Session.open(evening)
    start_fight(session, last_bout(session, rested=True))
    session.override(
        [
            ev.Damaged("Marisol", 1, {"health": (10, 9)}, "Bogdan", "Jab"),
            ev.Damaged("Bogdan", 2, {"health": (11, 9)}, card="a fall"),
        ]
    )
    session.answer(PlayCard("Marisol", "Block"))
    session.close()
    return evening


def test_a_report_gives_the_outcome_each_turn_and_the_totals(reports, evening):
    found = reports(evening)
    texts = found["text"], MarkdownIt().render(found["markdown"]), found["html"]
    for text in (Page(each).text for each in texts):
        assert "Marisol wins by knockout, after 4 turns" in text
        assert "Health: Marisol 9/10 · Bogdan 3/11" in text
        assert "Bogdan was paid to lose" in text
    assert "Marisol dealt 12 (best hit 5) and took 2; played Roundhouse ×2" in found["text"]


def test_a_public_report_keeps_the_public_note_and_the_totals_alone(reports, sftui, evening):
    for report in reports(evening, "--public").values():
        assert "The crowd bangs on the crates" in report
        for secret in ("paid to lose", "Ruling", "8/11", "11 → 8", "Strength"):
            assert secret not in report
    totals = sftui.json("replay", evening)["totals"]
    assert sftui.json("replay", evening, "--public")["totals"] == totals


def test_the_page_plots_each_fighters_health_and_loads_nothing(reports, evening):
    page = Page(reports(evening)["html"])

    marisol, bogdan = (path["d"] for path in page.having("line"))
    drops = sorted({float(part.split("H")[0]) for part in bogdan.split("V")[1:]})
    assert drops == pytest.approx([100 * lost / 11 for lost in (3, 8, 11)], abs=0.01)
    assert marisol.count("V") == 2
    assert len(page.having("mark dizzy")) == len(page.having("mark out")) == 1
    links = [attrs["href"] for _, attrs in page.tags if "href" in attrs]
    assert set(links) <= {f"#{attrs.get('id')}" for _, attrs in page.tags}
    assert not [tag for tag, attrs in page.tags if tag == "script" or "src" in attrs]


def test_totals_are_per_fight_and_per_session(sftui, two_fights):
    replayed = sftui.json("replay", two_fights)

    second = replayed["fights"][1]["totals"]
    assert second["Bogdan"] == {"dealt": 1, "taken": 2, "best_hit": 1, "cards": {}}
    assert second["Marisol"]["cards"] == {}, "a card that is only chosen is not yet played"
    both = replayed["totals"]["Bogdan"]
    assert (both["dealt"], both["taken"], both["best_hit"]) == (2 + 1, 12 + 2, 2)
    assert replayed["totals"]["Marisol"]["dealt"] == 12


def test_one_fight_can_be_reported_alone(reports, two_fights):
    whole, second = reports(two_fights), reports(two_fights, "--fight", 2)
    for form in whole:
        assert "is dizzied" in whole[form]
        assert "is dizzied" not in second[form]
        assert "from a fall" in second[form]


@pytest.mark.parametrize("odd", ODD)
def test_names_and_notes_stay_text(reports, tmp_path, odd):
    def played(text):
        session = Session.open(tmp_path / f"{len(text)}.toml")
        named = entrant("marisol", name=text)
        start_fight(session, Bout((named, entrant("bogdan")), None, Terms(title=text), seed=1))
        session.override([ev.SceneBegan(text), ev.Noted(f"{text}\n# \x1b[31m{text}")])
        session.answer(PlayCard(text, "Block"), PlayCard("Bogdan", "Block"))
        session.override(overruling.end_fight(session.fight, text))
        session.close()
        found = reports(session.journal.path)
        assert not any("\x1b" in report for report in found.values())
        markdown = MarkdownIt("gfm-like", {"linkify": False}).render(found["markdown"])
        return Page(markdown), Page(found["html"]), found["text"]

    *pages, text = played(odd)
    *plain_pages, plain_text = played("Zed")
    for page, plain in zip(pages, plain_pages, strict=True):
        assert page.tags == plain.tags
        assert page.text == plain.text.replace("Zed", odd)
    assert text == plain_text.replace("Zed", odd)


def test_it_replays_identically_after_its_sheets_and_packs_change_or_go(
    sftui, reports, write, samples, tmp_path
):
    pack = write("chronicle/packs/dock.toml", (samples / "homebrew.toml").read_text("utf-8"))
    sheet = 'name = "Ann"\nwillpower = 5\nmaneuvers = ["Anchor Drop"]\ntechniques = { punch = 3 }'
    ann = write("ann.toml", sheet)
    orders = '[[turn]]\nAnn = "Anchor Drop"\nBogdan = "Jab"\n'
    fighters = '[[fighter]]\nsheet = "ann.toml"\n[[fighter]]\nsheet = "Bogdan"\n'
    fight, saved = write("fight.toml", f"seed = 1\n{fighters}{orders}"), tmp_path / "saved.toml"
    assert sftui("run", fight, "--pack", pack, "--save", saved).exit_code == 0

    def replayed():
        controller, screens = ReplayController(load_timeline(saved)[0], STORYTELLER, Keymap()), []
        while controller.position < controller.replay.length:
            controller.press(".")
            screens.append((controller.view, controller.hand_of("Ann")))
        return reports(saved), screens

    before = replayed()
    assert "Anchor Drop" in before[0]["text"]
    assert "Anchor Drop" in [row.card.name for row in before[1][0][1].cards]
    ann.write_text(sheet.replace("3", "5"), "utf-8")
    pack.write_text(pack.read_text("utf-8").replace('damage = "+2"', 'damage = "+7"'), "utf-8")
    assert replayed() == before
    ann.unlink(), pack.unlink()
    assert replayed() == before


def test_a_session_with_nothing_in_it_has_reports(reports, write):
    found = reports(write("empty.toml", 'kind = "sftui session"\nformat = 1\nwhole = true\n'))
    assert "Nothing has happened" in found["text"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--text --markdown", "Give one of"),
        ("--text --fight 2", "this session has 1 fight"),
        ("--json --fight 0", "no fight 0"),
        ("--fight 1", "--fight goes with"),
        ("--text --force", "--force goes with"),
        ("--html {folder}/old.html", "already exists"),
        ("--html {folder}/evening.toml --force", "the session itself"),
        ("--html {folder}", "it is a folder"),
    ],
)
def test_a_slip_is_refused_and_costs_no_file(sftui, evening, write, tmp_path, options, cause):
    old, before = write("old.html", "mine"), evening.read_bytes()

    words = [word.format(folder=tmp_path) for word in options.split()]
    assert cause in sftui.refusal("replay", evening, *words)
    assert (old.read_text("utf-8"), evening.read_bytes()) == ("mine", before)


def test_a_hidden_attacker_is_in_no_public_total(sftui, tmp_path):
    session = Session.open(tmp_path / "ambush.toml")
    lurker = structs.replace(entrant("guard"), hidden=True)
    start_fight(session, Bout((entrant("marisol"), entrant("bogdan"), lurker), None, seed=1))
    session.override([ev.Damaged("Marisol", 3, {"health": (10, 7)}, "Guard", "Jab")])
    session.close()

    public = sftui.json("replay", session.journal.path, "--public")
    assert "Guard" not in str(public)
    assert public["totals"]["Marisol"]["taken"] == 3
    assert sftui.json("replay", session.journal.path)["totals"]["Guard"]["dealt"] == 3


def test_markdown_for_an_ascii_terminal_gains_no_markup(sftui, evening):
    session = Session.open(evening)
    session.override([ev.Noted("←b→ ★João★")])
    session.close()

    markdown = sftui("--ascii", "replay", evening, "--markdown").stdout
    assert markdown.isascii()
    assert "←b→ ★João★" in Page(MarkdownIt().render(markdown)).text
