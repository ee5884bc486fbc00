"""Damage, Soak and Blocks (C20 to C25)."""

from sftui.rules.model.events import Displaced, Performed, Rolled
from sftui.rules.model.questions import Roll
from tests.rules.meetings.book import names
from tests.rules.meetings.reading import NOTHING, gap, rolls, score, told, wounds
from tests.rules.meetings.stage import BODY
from tests.rules.meetings.truths.soak import BLOCKS, book_soak


def _first_roll(m, *, guarded):
    """The dice of the first damage roll and of its Soak, and what they should be."""
    is_odd = m.name in m.book.own_damage | m.book.own_soak or m.attack.way == "reflected"
    is_sapped = m.name == "Dim Mak" and "ana" in m.situation.before
    if not (found := rolls(m)) or is_odd or is_sapped or m.parts["bo"].element:
        return
    roll, (soak, is_blocked) = found[0].what, book_soak(m, found[0])
    if (m.parts["bo"].card in (*BLOCKS, "Grappling Defense") or is_blocked) != guarded:
        return
    if m.name == "Psycho Crusher" and is_blocked:
        return  # one die
    if m.name == "Typhoon Tail" and m.on_map and gap(found[0].state):
        return  # only its second, lighter blow reaches the next hex
    damage = BODY if m.attack.way == "thrown" else m.cards["ana"].damage
    for thrown in m.all(Displaced, fighter="bo", how="thrown"):  # into an obstacle (C17)
        damage += m.on_map and m.name in m.book.throws and m.start.arena.size(thrown.what.to)
    if m.attack.game != "warrior":
        yield roll.pool, max(1, damage - soak)
    elif soaked := m.all(Roll, fighter="bo", purpose="soak"):
        yield (roll.pool, soaked[0].what.pool), (max(1, damage), soak)


def the_card_shows_the_damage_that_is_rolled(m):
    yield from _first_roll(m, guarded=False)


def a_block_adds_to_soak_unless_it_is_ignored(m):
    yield from _first_roll(m, guarded=True)


def a_reflected_projectile_rolls_what_it_would_have_against_the_reflector(m):
    is_odd = m.name in m.book.own_damage | m.book.own_soak
    if m.attack.way == "reflected" and rolls(m) and not is_odd:
        is_rolled = m.attack.game == "warrior"
        soak = 0 if is_rolled else m.bench.engine.fight.rating("ana", "toughness")
        yield rolls(m)[0].what.pool, max(1, m.cards["di"].damage - soak)


def each_success_takes_one_health_unless_a_defence_saves_it(m):
    found = rolls(m)
    if found and "ana" not in m.situation.before:
        saved = m.situation.name == "a skin of water"
        if m.situation.name == "Breakfall" and m.attack.way != "thrown":
            saved = m.name in m.book.slams | m.book.throws
        taken = sum(max(0, score(m, roll) - saved) for roll in found)
        if m.name not in _ODD_ROLLS:
            health = sum(wound.what.amount for wound in wounds(m))
            yield health, 0 if m.name in m.book.take_no_health else taken


_ODD_ROLLS = names("Triple Strike, Rising Storm Crow")
"""One drops its worst roll, and only the other's second roll is a fall."""


def a_botch_costs_two_speed_once(m):
    if m.all(Rolled, fighter="ana", botch=True) and m.attack.game != "warrior":
        lasting = [x for x in m.end.fighters["ana"].lasting if x.name in ("botch", "fumble")]
        yield [effect["speed"] for x in lasting for effect in x.effects], [-2]
        yield sum(wound.what.amount for wound in wounds(m)), 0


def hits_stop_at_a_knockout(m):
    if not m.end.fighters["bo"].is_fighting:
        late = [r for r in rolls(m) if not r.state.fighters["bo"].is_fighting]
        yield (told(late + m.all(Performed, fighter="bo")), m.end.holds_on("bo")), (NOTHING, [])
