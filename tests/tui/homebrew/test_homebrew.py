"""Making a maneuver with the form, key by key."""

import pytest

from sftui.rules.core import effect
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from sftui.words.language import speaking_for_now
from tests.tui.keyboard import key_names, words

KEPT = '# Ours.\r\n[[Maneuver]]\r\nname = "Suplex"  # too weak\r\ndamage = 4\r\n\r\n'
KEPT += '[[style]]\r\nname = "Dockside"\r\n\r\n[[Maneuver]]\r\nname = "Jab"\r\nspeed = 3 # no end'


class AtHome:
    def __init__(self, chronicle):
        self.chronicle, self.controller = chronicle, Home(chronicle, chronicle.roster(), Keymap())

    def type(self, keys):
        for key in key_names(keys):
            self.controller.press(key)
        return self

    def open(self, label):
        self.controller.prompt.cursor = [
            str(item.label) for item in self.controller.prompt.offered()
        ].index(label)
        return self.type("⏎")

    def saved(self, name):
        return self.chronicle.roster().packs.library().maneuver(name)

    @property
    def said(self):
        return words(self.controller.message)


@pytest.fixture
def home(tmp_path):
    return lambda: AtHome(Chronicle(tmp_path))


def test_a_new_maneuver_is_on_screen_saved_and_ready_to_learn(keyboard, tmp_path):
    chronicle = Chronicle(tmp_path)
    keys = keyboard(Home(chronicle, chronicle.roster(), Keymap()), (80, 24))

    keys.burst("hdragon p⏎Sky [Fist]⏎↓↓↓⏎4⏎")
    assert "Sky [Fist]" in keys.screen
    keys.burst("s⏎")

    made, model = map(chronicle.roster().packs.library().maneuver, ("Sky [Fist]", "Dragon Punch"))
    assert (made.damage, model.damage, made.effects) == ("+4", "+6", model.effects)
    assert made == keys.controller.roster.packs.library().maneuver("Sky [Fist]")
    assert "packs/homebrew.toml" in keys.said


def test_no_figure_is_typed_and_shown_in_the_readers_word(home):
    at = home().type("hfierce⏎Gaff⏎")
    with speaking_for_now("pt_BR"):
        rows = at.open("Move").type("nenhum⏎").controller.prompt.offered()
    assert "nenhum" in [row.detail for row in rows]
    assert at.type("s⏎").saved("Gaff").move == "none"


def test_every_line_of_the_form_reaches_the_pack(home):
    at = home().type("hfierce⏎Gaff⏎").open("Technique").type("kick⏎").open("Move").type("=1⏎")
    at.open("Chi").type("2⏎").open("Prices").type("boxing 1, any 3⏎")
    at.open("Needs").type("Kick 2, jump⏎").open("Reminder").type('Say "hup".⏎')
    at.open("Effects").type("+afflict⏎").open("when").type("damaged⏎").open("effects")
    at.type("+modifier⏎").open("move").type("-1⏎⎋⎋⎋+knockdown⏎x⎋s⏎")

    made = at.saved("Gaff")

    assert (made.kind, made.technique, made.move, made.chi) == ("special", "kick", "=1", 2)
    assert made.power_points == {"Boxing": 1, "Any": 3}
    assert (made.requires_traits, made.requires_maneuvers) == ({"kick": 2}, ("Jump",))
    assert made.reminders == ('Say "hup".',)
    assert made.effects == (
        {"use": "afflict", "when": ["damaged"], "effects": [{"use": "modifier", "move": -1}]},
    )


@pytest.mark.parametrize(
    ("line", "typed", "said"),
    [
        ("Name", "jab punch", "is taken, by Jab"),
        ("Damage", "lots", "must be a modifier"),
        ("Prices", "Boxng 2", 'Did you mean "Boxing"'),
        ("Prices", "Boxing", "has no price"),
        ("Needs", "Jmup", 'no maneuver "Jmup"'),
    ],
)
def test_a_mistake_is_refused_and_stays_to_be_put_right(home, line, typed, said):
    at = home().type("hfierce⏎Gaff⏎").open(line).type(f"{typed}⏎")

    assert said in at.said
    assert at.controller.prompt.typing.text == typed


def test_every_byte_of_a_pack_is_kept_even_those_added_meanwhile(home, write):
    path = write("packs/ours.toml", "# Ours.\r\n")
    at = home().type("hfierce⏎Gaff⏎")
    path.write_bytes(KEPT.encode())

    at.type("s⏎")

    assert path.read_bytes().startswith(KEPT.encode())
    assert (at.saved("Gaff").damage, at.saved("Jab").speed) == ("+3", "+3")


@pytest.mark.parametrize("meanwhile", ["[[maneuver", "maneuver = 3", 'ruleset = "warrior"'])
def test_a_pack_that_cannot_take_it_is_left_alone_and_the_form_stays(home, write, meanwhile):
    path = write("packs/ours.toml", "")
    at = home().type("hfierce⏎Gaff⏎")
    path.write_text(meanwhile, "utf-8")

    assert "ours.toml" in at.type("s⏎").said
    assert path.read_text("utf-8") == meanwhile

    path.write_text("", "utf-8")
    assert at.type("../other⏎").saved("Gaff")
    assert (path.parent / "other.toml").exists()


def test_leaving_the_form_takes_two_presses(home):
    at = home().type("hfierce⏎Gaff⏎⎋")

    assert "not saved" in at.said
    assert at.type("⎋").controller.dialogs == []


def test_a_value_is_changed_in_place(home):
    at = home().type("hdragon p⏎Sky Fst⏎").open("Name").type("←←i⏎")
    assert at.controller.prompt.draft.name == "Sky Fist"


def test_listing_the_effects_does_not_search_for_them_all_for_each_one(home, monkeypatch):
    at, searches = home().type("hfierce⏎Gaff⏎").open("Effects"), []
    effect.effect_types()
    monkeypatch.setattr(effect, "_families", lambda: searches.append(1) or ())

    assert len(at.type("+").controller.prompt.offered()) > 200 and len(searches) == 1
