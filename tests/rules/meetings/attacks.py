"""Every attack in the packs, so that one added later joins the sweep by itself."""

from dataclasses import replace
from functools import cache

from sftui.rules.model.library import JUMPING
from sftui.rules.rulings.lineup import armed_with
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter
from tests.rules.meetings.book import BOOKS, GUNS, names
from tests.rules.meetings.stage import Attack, Part

GAMES = tuple(BOOKS)

_HARMLESS = names("Chi Kung Healing, Heal, Lightness")
"""They have a target, and are no attack."""
_WITH_A_JAB = names("""
    Wall Spring, Extendible Limbs, Flaming Fist, Psychokinetic Channeling, Rekka Ken, Zen No Mind,
    Killing Blow""")
_ALIKE_FOR_ALL_WEAPONS = names("Jab Strike, Fierce Strike, Berserk Attack, Disarm")
_WITH_RULES_OF_THEIR_OWN = names("Throw Weapon, Disarm, Gun Butt, Trip")
_THROWS = names("Throw, Back Roll Throw")
"""They land a body in any hex in range."""
_NOT_SENT_ON = names("Inferno Strike, Weight")
"""One is aimed at a hex, and the other has no damage to send."""
_ALERT = {"dexterity": 5, "blind_fighting": 2, "mysteries": 2}
_BACKGROUNDS = ("animal_hybrid", "elemental")


@cache
def attacks(game):
    library = Packs().library(game)
    records = [record for record in library.records if hasattr(record, "technique")]
    found = [a for record in records for a in _forms(game, record)]
    return found + _second_hand(game, found)


def _forms(game, record):
    rules = (record.house_rule,) if record.house_rule else ()
    if record.kind == "weapon":
        yield from _weapon_cards(game, record)
    elif record.name in _WITH_A_JAB:
        yield Attack(game, record.name, _ana("Jab", together=(record.name,)), "punch")
    elif record.kind in ("basic", "special", "natural") and record.name not in _HARMLESS:
        ratings = {key: 4 for key in _BACKGROUNDS if key in record.requires_traits}
        ratings |= {record.technique: 3} if record.house_rule == "ranma" else {}
        known = [record.name] if record.is_learned or record.merit else []
        card = _deck(game, rules, known, "", **ratings).get(record.name)
        if card and (card.is_attack or record.name == "Leech"):
            weapon = "Club" if record.technique == "melee" else ""
            ana = _ana(record.name, ratings=ratings, weapon=weapon)
            yield Attack(game, record.name, ana, record.technique, rules)
        if record.kind == "basic" and record.technique in ("punch", "kick"):
            jumping = JUMPING + record.name
            yield Attack(game, jumping, _ana(jumping, knows=("Jump",)), record.technique)


def _weapon_cards(game, record):
    """Every card of the Katana. Of the rest, one Strike stands for the four."""
    weapon, bare = record.name, _deck(game, (), [], "")
    for name, card in _deck(game, (), [], weapon).items():
        is_spare = weapon != "Katana" and name in _ALIKE_FOR_ALL_WEAPONS
        is_changed = name not in bare or (name in ("Strong", "Grab") and card != bare[name])
        if card.is_attack and is_changed and not is_spare:
            own = {"Grab": "Weapon Grab"} | {each: each for each in _WITH_RULES_OF_THEIR_OWN}
            technique = "punch" if name == "Strong" else "weapon"
            yield Attack(game, own.get(name, weapon), _ana(name, weapon=weapon), technique)


def _second_hand(game, first_hand):
    """Di stands between them and dodges; or shoots at Ana, who sends it on; or is thrown."""
    book, found = BOOKS[game], []
    for attack in first_hand:
        at_di = replace(attack.ana, target="di", at=(-1, 0))
        if attack.name in book.projectiles - {"Flying Fireball", "Inferno Strike"}:
            di = Part("Jump", at=(0, 0), cuts_in=True, scores=5, ratings=_ALERT)
            found.append(replace(attack, way="stray", ana=at_di, di=di))
        mirror = "Energy Reflection" if attack.name in book.energy else "Missile Reflection"
        is_caught = attack.name in (book.energy | book.missiles) - GUNS - _NOT_SENT_ON
        if is_caught and Packs().library(game).maneuver(mirror):
            ratings = attack.ana.ratings | _ALERT | {"dexterity": 3}
            ana = Part(mirror, onto="bo", cuts_in=True, scores=2, ratings=ratings)
            di = replace(attack.ana, target="ana", at=(-3, 0))
            found.append(replace(attack, way="reflected", ana=ana, di=di))
        if attack.name in _THROWS:
            ana = replace(at_di, onto="bo", at=(0, 0))
            found.append(replace(attack, way="thrown", ana=ana, di=Part(at=(0, 0))))
    return found


def _ana(card, **more):
    return Part(card, target="bo", scores=2, **more)


def _deck(game, rules, maneuvers, weapon, **ratings):
    def ana(*place):
        return armed_with(fighter(*maneuvers, **ratings)(*place), weapon, Packs().library(game))

    return Bench(ruleset=game, rules=rules, ana=ana, bo=fighter()).engine.fight.deck("ana").cards
