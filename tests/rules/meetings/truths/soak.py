"""What Bo soaks with, worked out from the book alone."""

from tests.rules.meetings.reading import has_played
from tests.rules.meetings.stage import BLOCK, GRAB, STAMINA

BLOCKS = ("Block", "Punch Defense", "Kick Defense", "San He", "Parry", "Deflecting Punch")


def book_soak(m, moment):
    """Bo's, as the book has it. The second figure is whether a Block covers him."""
    play, name, technique = moment.state.plays["bo"], m.name, m.attack.technique
    if play.together == ("Toughskin",):
        return STAMINA + 2, False
    if m.attack.way == "thrown":  # a body is no Grab
        name = technique = "body"
    if has_played(moment, "Grappling Defense"):
        return STAMINA + GRAB * (name in m.book.grabs or technique == "grab"), False
    blocks = has_played(moment, *BLOCKS) or m.situation.name.startswith("Block again")
    is_low_enough = (name, play.card) == ("Lunging Punch", "Kick Defense")
    if not blocks or (name in m.book.ignore_blocks and not is_low_enough):
        return STAMINA, False
    if play.card == "Deflecting Punch" and technique != "punch":
        return STAMINA, False
    bonus = {
        "Punch Defense": BLOCK + (4 if technique == "punch" else -2),
        "Kick Defense": BLOCK + (4 if technique == "kick" else -2),
        "San He": BLOCK + 1 if m.attack.game == "warrior" else 2 * BLOCK,  # half of Focus 3
        "Parry": 1,
    }
    return STAMINA + bonus.get(play.card, BLOCK), True
