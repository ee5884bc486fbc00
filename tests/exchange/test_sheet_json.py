"""`sftui sheet --json` gives every key that the sheet has."""

import pytest
import rtoml

from sftui.rules.model.sheet import Sheet
from sftui.store.packs import Packs
from sftui.store.sheets import DETAILS, load_sheet

PROSE = "".join(f'{name} = "Some {name}"\n' for name in DETAILS)
FULL = f"""\
name = "Ana"
id = "a1b2c3"
ruleset = "sf20"
style = "Capoeira"
draft = true
also = ["Aninha"]
dice = 4
retired = true
rival = true
pinned = true
{PROSE}
health = 12
chi = 2
willpower = 5
glory = 1
experience = 4
maneuvers = ["Jump", "Foot Sweep"]
combos = ["Jab > Foot Sweep (dizzy)"]
team_combos = ["Ana: Jab + Bo: Fierce"]
ripening = ["glory"]
applied = ["night-1"]
spent = {{ chi = 1 }}
ledger = [{{ kind = "rating", what = "stamina", cost = 9, to = 4, taught = true }}]
record.freestyle = {{ wins = 2, losses = 1, draws = 0, knockouts = 1 }}
standing.freestyle = {{ rank = 2, fights = ["win 2", "loss 1"] }}
prelude.home = "Leixões"
abilities.cooking = 2
trait_groups.cooking = "Skills"
titles = ["Harbour Champion"]
offers = ["World Warrior"]
trophies = ["A jade belt"]
scrolls = ["Foot Sweep"]
studies = ["Old Ma"]
teachers = [{{ name = "Bo Lin", role = "staff", dice = 7, teaches = ["Physical", "Drive 4"] }}]
lessons = [{{ what = "stamina", teacher = "Bo Lin", successes = 2, to = 4, day = 12 }}]
"""
WARRIOR = 'name = "Bo"\nruleset = "warrior"\nmerits = ["Lucky 3"]\n'
RISING = 'name = "Caio"\nruleset = "rising-forces"\nchi = 3\nwill = 4\n'


@pytest.mark.parametrize("text", [FULL, RISING], ids=["sf20", "rising-forces"])
def test_each_key_comes_out_as_the_file_has_it(sftui, write, text):
    typed = rtoml.loads(text)

    given = sftui.json("sheet", write("ana.toml", text))

    assert {name: given.get(name) for name in typed} == typed


def test_those_sheets_use_every_field_so_a_new_one_is_not_forgotten(sftui, write):
    sheets = [load_sheet(write("a.toml", text), Packs()).sheet for text in (FULL, WARRIOR)]

    unused = [f for f in Sheet.__struct_fields__ if not any(getattr(s, f) for s in sheets)]

    assert unused == ["guest"]  # who has no file
    assert sftui.json("sheet", write("bo.toml", WARRIOR))["merits"] == {"Lucky": 3}


def test_a_key_that_the_sheet_lacks_is_left_out(sftui, write):
    given = sftui.json("sheet", write("ana.toml", 'name = "Ana"'))

    assert not {"id", "record", "standing", "spent", "ledger", "draft"} & set(given)
