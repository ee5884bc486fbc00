"""Three evenings by key presses. The program is quit and started again between them."""

from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Record
from tests.tui.chronicle.conftest import PLAYERS

BRAWL = (
    "n" + "22nn",  # the thugs stand still; Ana and Béla call a Fierce
    "d13",  # Ana dizzies Thug 1
    "d2w4",  # Béla buys a success, and knocks Thug 2 out
    "nnnn",  # they all spare the dizzied one, which is worth 1 Honor
    "n" + "2nnn" + "d2",  # and once he has recovered, Ana finishes it
)


def brawl(home):
    keys = home()
    keys.burst("e⏎")
    assert keys.count("l⏎") <= 5
    assert len(keys.state.fighting()) == 6
    return keys.burst("".join(BRAWL))


def test_closing_a_night_for_four(home, sheet):
    keys = brawl(home)

    assert keys.count("E" + "⏎1" + "⏎" + "⏎") <= 25
    assert [sheet(name).tallies["experience"] for name in PLAYERS] == [1] * 4


def test_a_brawl_a_tournament_and_a_training_session(home, sheet, chronicle):
    # Béla's Honor roll fails. Everyone has learned something, and Ana acted best.
    brawl(home).burst("E" + "⏎0" + "2↓3⏎" + "⏎")
    assert [sheet(name).tallies["experience"] for name in PLAYERS] == [3, 2, 2, 2]
    assert [sheet(name).tallies.get("temporary_honor", 0) for name in PLAYERS] == [1] * 4
    assert (sheet("Béla").spent, sheet("Ana").records) == ({"willpower": 1}, {})

    # During the week, Ana's player adds three matches from before the chronicle began.
    ana = chronicle.characters / "ana.toml"
    ana.write_text(ana.read_text("utf-8") + "\n[record]\nfreestyle = { wins = 3 }\n", "utf-8")

    keys = home().burst("e")
    assert "Last time: Docks: Party wins by knockout." in keys.screen
    keys.burst("⏎" + "B⏎Cup⏎p" + "+odile⏎+kestrel⏎+bogdan⏎" + "⏎")
    assert keys.state.fighters["Béla"].pools["willpower"] == 3
    assert "bye" in keys.screen
    keys.burst("⏎" + "_5s" + "B⏎")  # Di's bout is played: Odile gives up at once
    keys.burst("1⏎0" + "2⏎")  # Béla beats Bogdan, and Cy loses to Kestrel
    keys.burst("⎋" + "E⏎⏎")

    keys = home().burst("e⏎" + "B⏎")
    assert "Ana vs Di." in keys.prompt
    keys.burst("1⏎" + "1⏎0" * 2)  # Ana beats Di, Béla beats Kestrel, and Ana beats Béla
    assert [(e.tournament, e.winner) for e in keys.events(ev.TournamentWon)] == [("Cup", "Ana")]
    keys.burst("⎋" + "Ks" + "E6⏎⏎")  # the story ends in success

    keys = home().burst("vana⏎e")
    keys.burst("/chi⏎+")  # from 3 to 4 costs 3
    keys = home().burst("s")
    assert [line.split()[3] for line in keys.lines if "Night Owls" in line] == [
        "Ana",
        "Béla",
        "Di",
        "Cy",
    ]

    sheets = [sheet(name) for name in PLAYERS]
    # Béla and Di gained Glory on the Cup's first night, and Ana on its second.
    assert [s.tallies["experience"] for s in sheets] == [3 + 1 + 3 - 3, 5 + 1, 5, 5 + 1]
    assert [s.records["freestyle"] for s in sheets] == [
        Record(5, knockouts=2),
        Record(2, 1, knockouts=2),
        Record(0, 1),
        Record(1, 1),
    ]
    assert [s.tallies["rank"] for s in sheets] == [2, 1, 1, 1]
    won, quickly, unhurt, lost_on_paper = 1, 1, 3, -1
    assert sheet("Di").tallies["temporary_glory"] == won + quickly + unhurt + lost_on_paper
    assert (sheet("Ana").pools["chi"], sheet("Béla").spent) == (4, {})
    assert ana.read_text("utf-8").startswith("# As Ana wrote it.")
