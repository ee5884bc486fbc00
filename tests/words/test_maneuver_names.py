"""Special Maneuvers keep their English names, as Brazilian tables say them."""

from sftui.rules.rulesets import RULESETS
from sftui.store.packs import Packs
from sftui.words.language import show, use_language
from sftui.words.message import named


def test_no_special_maneuvers_name_is_translated():
    """One phrase has one translation, so a label such as "Pin" fails this too: reword the label."""
    records = [record for game in RULESETS for record in Packs().library(game).records]
    specials = {record.name for record in records if record.is_special}
    basic_somewhere = {record.name for record in records if record.kind == "armed"}
    assert specials >= {"Fireball", "Pin", "Flight", "Rending Claws"}
    assert specials & basic_somewhere == {"Disarm"}

    use_language("pt_BR")
    assert show(named("Disarm")) == "Desarmar"
    assert [name for name in sorted(specials - basic_somewhere) if show(named(name)) != name] == []
