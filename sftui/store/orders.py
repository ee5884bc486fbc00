"""A fighter's written orders for one turn."""

from typing import Literal

from msgspec import Struct

from sftui.rules.basics import limits
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.names import key
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.answers import Throw
from sftui.store.disk.fields import Fields, whole_number
from sftui.store.hazard_orders import Hazard, read_hazards
from sftui.words.message import msg


class Orders(Struct, frozen=True):
    """Names are as typed. Whether the fighter has that card is the referee's business."""

    card: str = ""
    target: str = ""
    move: Hex | Literal["close", "stay", "away", ""] = ""
    interrupt: int | str = "attack"
    abort: str = ""
    willpower: bool = False
    together: tuple[str, ...] = ()
    spend: int | None = None
    dice: tuple[Throw, ...] = ()
    weapon: str = ""
    """To "drop", "draw" or "stow" it before cards are chosen; or to "take" one up or "leave" it."""
    hex: Hex | None = None
    """Where a throw lands, or an area is aimed."""
    improvise: bool = False
    adds: int = 0
    choices: dict[str, str] = {}
    """The answer to any other question, by its topic."""
    hazards: tuple[Hazard, ...] = ()
    companion: bool = False


def read_orders(turn: Fields, name: str, ruleset: Ruleset) -> Orders:
    if isinstance(turn.get(name), str):
        return Orders(card=turn.text(name))
    if not isinstance(turn.get(name), dict):
        raise turn.error(name, msg('a card in quotes, or a table such as { card = "Jab" }'))
    entry = turn.table(name)
    orders = Orders(
        card=entry.text("card", ""),
        target=entry.text("target", ""),
        move=_move(entry),
        interrupt=_interrupt(entry),
        abort=entry.text("abort", ""),
        willpower=entry.flag("willpower") | entry.flag("stamina"),
        together=entry.texts("with"),
        spend=entry.number("spend") if "spend" in entry else None,
        dice=_dice(entry),
        weapon=entry.word("weapon", ("drop", "draw", "stow", "take", "leave"))
        if "weapon" in entry
        else "",
        hex=entry.hex("hex") if "hex" in entry else None,
        improvise=entry.flag("improvise"),
        adds=entry.number("adds", 0, high=limits.DICE),
        choices=_choices(entry.table("choose")),
        hazards=read_hazards(entry, ruleset),
        companion=entry.flag("companion"),
    )
    entry.refuse_unknown()
    return orders


def _choices(table: Fields) -> dict[str, str]:
    def word(topic: str) -> str:
        if isinstance(value := table.get(topic), bool):
            return "yes" if value else "no"
        return str(value) if isinstance(value, int) else table.text(topic)

    return {topic: word(topic) for topic in table}


def _move(entry: Fields) -> Hex | Literal["close", "stay", "away", ""]:
    value = entry.get("move", "")
    if isinstance(value, list):
        return entry.hex("move")
    for word in ("close", "stay", "away", ""):
        if isinstance(value, str) and key(value) == word:
            return word
    raise entry.error("move", msg('"close", "stay", "away" or a hex such as [3, -1]'))


def _interrupt(entry: Fields) -> int | str:
    value = entry.get("interrupt", "attack")
    if (hexes := whole_number(value)) is not None and hexes > 0:
        return hexes
    if isinstance(value, str) and key(value) in ("attack", "start", "never"):
        return key(value)
    raise entry.error("interrupt", msg('"attack", "start", "never" or a number of hexes from 1 up'))


def _dice(entry: Fields) -> tuple[Throw, ...]:
    rolls = entry.get("dice", [])
    throws = []
    for roll in rolls if isinstance(rolls, list) else [rolls]:
        faces = [whole_number(face) for face in roll] if isinstance(roll, list) else [None]
        if None not in faces:
            throws.append(Throw(faces=tuple(face or 10 for face in faces)))
        elif isinstance(roll, str) and key(roll) in ("botch", "fumble"):
            throws.append(Throw(botch=True))
        elif (successes := whole_number(roll)) is not None and successes >= 0:
            throws.append(Throw(successes=successes))
        else:
            raise entry.error(
                "dice", msg('a list of rolls: faces as [8, 10, 3], successes or "botch"')
            )
    return tuple(throws)
