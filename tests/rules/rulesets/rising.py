"""The bench, for Rising Forces. With every rating at 3, Spirit and Stamina are 3 too."""

from msgspec import structs

from sftui.rules.model.events import FightEnded
from sftui.rules.model.state import Grip, Result
from sftui.rules.rulings.lineup import armed_with
from sftui.session.telling.narration import narrate
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter

GAME = "rising-forces"
LIBRARY = Packs().library(GAME)


def riser(*maneuvers, weapon="", drawn=True, hidden=False, lists=None, backgrounds=None, **more):
    def entrant(name, ruleset, place):
        made = fighter(*maneuvers, **more)(name, ruleset, place)
        own = {f"backgrounds:{name}": dots for name, dots in (backgrounds or {}).items()}
        pools = {"chi": 5, "will": 5} | made.sheet.pools
        sheet = structs.replace(
            made.sheet, lists=lists or {}, traits=made.sheet.traits | own, pools=pools
        )
        made = structs.replace(made, sheet=ruleset.pools.completed(sheet), hidden=hidden)
        made = structs.replace(made, grip=Grip() if drawn else Grip("put away"))
        return armed_with(made, weapon, LIBRARY)

    return entrant


def duel(ana=None, bo=None, **options):
    return Bench(ruleset=GAME, ana=ana or riser(), bo=bo or riser(), **options)


def pools(fight, name, *keys):
    return tuple(fight.left(name, key) for key in keys)


def rule(fight, ruling, *args, **kwargs):
    """Apply something that the storyteller does outside the turn."""
    fight.engine.override(ruling(fight.engine.fight, *args, **kwargs))


def told(events):
    return "\n".join("".join(t for t, _ in line) for event in events for line in narrate(event))


def between_fights(fight):
    if not fight.state.result:
        fight.engine.override([FightEnded(Result("ruling"))])
    return fight
