"""What a champion's sheet gets of the prize (B32). An object is for the story alone."""

from sftui.rules.career.changes import Posting, posted
from sftui.rules.model.sheet import CASH, Award, Gains, Sheet
from sftui.rules.model.tournament import Prize


def with_prize(sheet: Sheet, prize: Prize) -> Sheet:
    awards = Award("scrolls", prize.scroll), Award("studies", prize.study)
    cash = {CASH: prize.purse} if prize.purse else {}
    gains = Gains(cash, awards=tuple(award for award in awards if award.what))
    return posted(sheet, [Posting("", sheet.id, gains)])
