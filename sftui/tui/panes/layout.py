"""Where each pane goes, for a terminal of any size."""

from textual.geometry import Region, Size

from sftui.rules.views.table_view import TableView
from sftui.tui.panes.arena import natural_size
from sftui.tui.panes.ladder import folded_height
from sftui.tui.panes.party import party_of
from sftui.tui.panes.stage import least_height

Plan = dict[str, Region]

WIDE = Size(110, 28)
"""From this size up, every pane is on show."""
_CROWD = 5


def board_plan(room: Size, view: TableView, zoom: str, *, public: bool) -> Plan:
    """`room` is the screen less the prompt. `zoom` names a pane to enlarge, if any."""
    duel = len({view.fighters[name].side for name in view.ladder}) == 2 == len(view.ladder)
    banner, body = Region(0, 0, *room).split_horizontal(2 if duel else 1)
    wide = room.width >= WIDE.width and room.height >= WIDE.height - 4
    if zoom == "arena" and view.arena is None:
        zoom = ""
    if public:
        return {"banner": banner, **_public(body, view)}
    return {"banner": banner, **(_wide if wide else _narrow)(body, view, zoom)}


def stage_plan(room: Size, view: TableView) -> Plan:
    """The party and the log lie under the stage, unless what is to be read needs their room."""
    banner, body = Region(0, 0, *room).split_horizontal(1)
    party = len(party_of(view))
    below = min(max(party + 2, body.height // 4), body.height // 2)
    if least_height(room.width, view.stage) > body.height - below:
        return {"banner": banner, "stage": body}
    stage, log = body.split_horizontal(body.height - below)
    plan = {"banner": banner, "stage": stage, "log": log}
    if party:
        plan["party"], plan["log"] = log.split_vertical(max(36, room.width // 3))
    return plan


def left_width(width: int) -> int:
    """Of a wide screen, what the sheet and the log leave."""
    return width - max(40, width // 3)


def _ladder_height(view: TableView, most: int) -> int:
    return min(max(len(view.on_show), 2) + 2, most)


def _wide(body: Region, view: TableView, zoom: str) -> Plan:
    left, right = body.split_vertical(left_width(body.width))
    if zoom == "arena":
        ladder, hand = right.split_horizontal(_ladder_height(view, right.height // 2))
        return {"arena": left, "ladder": ladder, "hand": hand}
    height = _ladder_height(view, left.height - 14)
    if view.arena:
        wanted = natural_size(view.arena)
        top, hand = left.split_horizontal(min(max(height, wanted.height), left.height - 14))
        ladder, arena = top.split_vertical(max(40, top.width - wanted.width))
        plan = {"ladder": ladder, "arena": arena, "hand": hand}
    else:
        plan = dict(zip(("ladder", "hand"), left.split_horizontal(height), strict=True))
    if zoom:
        return {**plan, zoom: right}
    sheet, log = right.split_horizontal(min(max(13, right.height * 2 // 5), right.height // 2))
    return {**plan, "sheet": sheet, "log": log}


def _narrow(body: Region, view: TableView, zoom: str) -> Plan:
    """The ladder and the hand always stay. The other panes share what is left."""
    left, right = body.split_vertical(body.width // 2)
    is_crowd = len(view.on_show) >= _CROWD
    if zoom or not is_crowd:
        ladder, hand = left.split_horizontal(_ladder_height(view, left.height // 2))
        if zoom or view.arena is None:
            return {"ladder": ladder, "hand": hand, zoom or "log": right}
        arena, log = right.split_horizontal(min(natural_size(view.arena).height, right.height // 2))
        return {"ladder": ladder, "hand": hand, "arena": arena, "log": log}
    ladder, below = left.split_horizontal(min(folded_height(view, left.width), left.height - 7))
    if view.arena is None:
        return {"ladder": ladder, "log": below, "hand": right}
    hand, log = right.split_horizontal(right.height - 9)
    return {"ladder": ladder, "arena": below, "hand": hand, "log": log}


def _public(body: Region, view: TableView) -> Plan:
    left, log = body.split_vertical(body.width * 11 // 20)
    if view.arena is None:
        return {"ladder": left, "log": log}
    ladder, arena = left.split_horizontal(_ladder_height(view, left.height - 9))
    return {"ladder": ladder, "arena": arena, "log": log}
