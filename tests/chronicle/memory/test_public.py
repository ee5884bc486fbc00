"""Words are planted wherever the storyteller may write. Those that were not shown stay unknown."""

import os

import pytest
from msgspec import structs

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.chronicle.memory.query import Query
from sftui.chronicle.memory.search import Search
from sftui.exchange.text.history import history_json
from sftui.exchange.text.search import OneSearch
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.telling.recap import recap
from sftui.tui.chronicle.adventures import go_to_scene, open_adventure
from sftui.tui.story.rolling.terms import RollTerms
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import ACCEPT, CLOSE, FIGHT, FIRST_WINS, NEXT
from tests.session.any_game import GAMES
from tests.session.planted import Planter

ADVENTURE = """---
tags: xxfront
---
# The xxtitle

## The xxscene

> Gulls circle the okaloud. The tide is out.

> An xxaloud that nobody reads.

> [!secret] An xxcallout

Some xxprose. <!-- xxcomment --> %% xxobsidian %%

- [ ] The oksecret is true!
- [ ] The xxsecret is not.

## The okscene
"""
NOTES = """
note = [
  { about = "xxplace", text = "An xxnote" },
  { about = "Docks", text = "An oknote", public = true },
]
"""
PACK = """
[[maneuver]]
name = "Xxmaneuver"
like = "Dragon Punch"

[[rule]]
name = "Xxrule"
text = "A rite of the villain's."
changes = ["Dizzy"]
"""
PLANTED = [
    f"xx{word}"
    for word in (
        *("title", "scene", "aloud", "callout", "prose", "comment", "obsidian", "secret"),
        *("place", "note", "maneuver", "rule", "stranger", "line", "sheet", "motive", "jotting"),
        *("lurker", "whatif"),
    )
]


@pytest.fixture
def played(teller):
    """One night. The adventure and the session have telling names too."""
    chronicle = teller.chronicle
    (path := chronicle.adventures / "xxfile.md").write_text(ADVENTURE, "utf-8")
    chronicle.notes.write_text(NOTES, "utf-8")
    (chronicle.folder / "packs" / "own.toml").write_text(PACK, "utf-8")
    teller.file("xxsheet").write_text('name = "Xxsheet"\npart = "extra"\n', "utf-8")
    teller.file("okperson").write_text(
        'name = "Okperson"\npart = "extra"\nconcept = "An xxmotive"\nalso = ["Xxalias"]\n', "utf-8"
    )
    table = teller.start(NEXT).controller
    open_adventure(table, path)
    stranger = Sheet("Xxstranger", details={"concept": "An xxline"})
    for event in (
        ev.PersonEntered(stranger),
        ev.PersonEntered(table.roster.find("Okperson").sheet),
        ev.Shown("aloud", "Gulls circle the okaloud. The tide is out."),
        ev.Shown("person", "Okperson"),
        ev.Shown("secret", "The oksecret is true!"),
        ev.Shown("secret", "The xxsecret is not."),
    ):
        table.override([event])
    teller.type("u" + "tAn xxjotting⏎")
    RollTerms(table, ev.TraitRoll(("Ana",), ("wits", "subterfuge"), is_secret=True)).open()
    teller.type(" ")
    go_to_scene(table, "The okscene")
    table.override([ev.Shown("title", "The okscene")])
    table.override([ev.Earned("Ana", "temporary_honor", 1, "An okdeed")])
    teller.type(FIGHT)
    lurker = table.roster.find("thug").entrant
    sheet = structs.replace(lurker.sheet, name="Xxlurker")
    table.bring_in(structs.replace(lurker, sheet=sheet, hidden=True))
    teller.type(FIRST_WINS + ACCEPT)
    return teller


def test_the_recap_is_what_was_shown_revealed_and_won(played):
    assert recap(played.session.timeline) == (
        "Gulls circle the okaloud. The party met Okperson. "
        'The party learned: The oksecret is true! Then came "The okscene". '
        "Ana: An okdeed (+1 Temporary Honor). Ana vs Bruno: Ana wins by the storyteller's ruling."
    )


def test_a_public_search_and_history_have_only_what_was_shown(played, sftui, found):
    path = played.type(CLOSE).session.journal.path
    played.type("Lbw" + "!An xxwhatif⏎").start(NEXT).quit()
    path.rename(path.with_stem("xxsession"))

    everything = str(found("xx", "--all")).lower()
    assert [word for word in PLANTED if word not in everything] == []
    assert found("xx", "--public") == []
    assert found("ana subterfuge") and not found("ana subterfuge", "--public")
    shown = str(found("ok", "--public")).lower()
    for word in ("okaloud", "oksecret", "okscene", "oknote", "okperson", "okdeed"):
        assert word in shown
    for how in ((), ("--json",)):
        asked = [("search", "e", "--all"), ("history", "Ana"), ("history", "Okperson")]
        for command in asked:
            result = sftui(*command, "--public", *how)
            assert result.exit_code == 0 and "xx" not in result.output.lower(), command


def test_the_players_get_one_answer_for_a_secret_name_and_an_unknown_one(played, sftui):
    for name in ("Xxstranger", "Xxsheet", "Xxlurker", "Xxalias", "Xxsheat"):
        refusal = sftui.refusal("history", name, "--public")
        assert refusal == f'sftui: The players have met nobody called "{name}".'


@pytest.mark.parametrize("seed", range(int(os.environ.get("SFTUI_FIGHTS", "1"))))
@pytest.mark.parametrize("game", GAMES)
def test_a_random_fight_keeps_its_secrets(teller, game, seed):
    planter, session = Planter(seed, game), Session()
    for _ in planter.evening(session):
        planter.leaks(session)  # it notes what the table learns
    session.save_as(teller.chronicle.new_session())
    session.close()

    def remembered(viewer):
        memory = Memory(Ledger(teller.chronicle, PACKS), viewer)
        search = Search(memory.ledger, teller.chronicle.roster(), viewer)
        search.remember(memory)
        whole = OneSearch(search)
        hits = map(whole.json, whole.hits(Query("zq"), every_one=True))
        return [*hits, *(history_json(memory.history(p)) for p in memory.persons.everyone())]

    assert not planter.leaks(session, *remembered(PUBLIC))
    assert planter.leaks(session, *remembered(STORYTELLER))


def test_scenes_with_nothing_told_between_them_share_a_sentence(played):
    played.session.override([ev.SceneBegan("The roof"), ev.SceneBegan("The pier")])
    assert recap(played.session.timeline).endswith(' Then came "The roof" and "The pier".')
