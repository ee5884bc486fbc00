"""A chronicle whose characters have fan maneuvers and a fan style."""

from msgspec import structs

from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.model.state import Seat, Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.chronicle import Chronicle
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import equip, open_table
from tests.tui.keyboard import Blind, words

ANA = """
name = "Ana"
style = "Muay Boran"
maneuvers = ["Dive Kick", "Suplex", "Tiger Claw", "Foot Sweep"]
combos = ["Jab > Dive Kick"]
attributes = { strength = 4, dexterity = 3, stamina = 3, wits = 2 }
techniques = { kick = 3, punch = 2, grab = 1, athletics = 2, "Sand Arts" = 2 }
"""
BIA = """
name = "Bia"
style = "Boxing"
maneuvers = ["dive kick"]
combos = ["Short > dive kick (dizzy)"]
attributes = { strength = 2, dexterity = 4, stamina = 5 }
techniques = { kick = 1, punch = 1, athletics = 1 }
"""
SEATS = {"screen": Seat(real_dice=True), "paper": Seat("paper", real_dice=True)}


class Fans:
    def __init__(self, folder, ana=ANA, bia=BIA):
        self.chronicle = Chronicle(folder)
        self.chronicle.make()
        self.ana, self.bia = (self.chronicle.characters / f"{n}.toml" for n in ("ana", "bia"))
        self.ana.write_text(ana, "utf-8")
        self.bia.write_text(bia, "utf-8")
        self.pack = folder / "packs" / "homebrew.toml"
        self.file = self.chronicle.sessions_folder / "tonight.toml"

    def library(self, ruleset="sf20"):
        """As the next start of the program finds it."""
        return self.chronicle.roster().packs.library(ruleset)

    def figures(self, name="Dive Kick"):
        record = self.library().maneuver(name)
        return record.technique, record.speed, record.damage, record.move

    def table(self):
        return Blind(open_table(Session.open(self.file), self.chronicle.roster(), Keymap()))

    def fight(self, ana="screen", bia="screen", arena=None):
        keys = self.table()
        found = (keys.controller.roster.find(name).entrant for name in ("Ana", "Bia"))
        seated = [structs.replace(e, seat=SEATS[s]) for e, s in zip(found, (ana, bia), strict=True)]
        terms = Terms(ruleset=seated[0].sheet.ruleset)
        keys.controller.start_fight(Bout(tuple(seated), arena, terms, seed=1))
        return keys

    def editor(self, path=None):
        bench = Workbench(path or self.ana, self.chronicle.roster().packs, "sf20")
        equip(controller := open_creation(bench, Keymap()))
        return Blind(controller)

    def page(self, over=None):
        over = over or Home(self.chronicle, self.chronicle.roster(), Keymap())
        return Blind(over.go_to(OpenPeople("Ana")))


def asked(keys):
    return words(keys.controller.prompt.text())


def hand(keys, name="Ana"):
    """Each card's key and figures, or for a blank one its key alone."""
    table = keys.controller
    rows = table.hand_of(name).cards
    its = table.keymap.card_keys(row.card for row in rows)
    return {
        card.name: its[card.name] if row.is_blank else (its[card.name], *figures_on(card))
        for row in rows
        for card in [row.card]
    }


def figures_on(card):
    return card.speed, card.damage, card.move
