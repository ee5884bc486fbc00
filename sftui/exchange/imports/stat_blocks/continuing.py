"""Whether a row with no label is more of the list above it. A fan maneuver can be any words."""

from sftui.exchange.imports.stat_blocks.clauses import LISTS
from sftui.exchange.imports.stat_blocks.columns import Place
from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    Lexicon,
    count_rated,
    is_link,
    is_rated_at,
    is_sentence,
    is_small,
    is_style,
)
from sftui.exchange.imports.stat_blocks.lists import items_of, may_be_a_name, rates_a_technique
from sftui.exchange.imports.stat_blocks.tokens import COLONS, DASHES, Row, Token, trimmed

_LOOK = 40


class OpenList:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._last: Row | None = None

    @property
    def is_empty(self) -> bool:
        return self._last is None

    def restart(self) -> None:
        self._last = None

    def has_taken(self, row: Row) -> None:
        self._last = row

    def goes_on(self, tokens: list[Token], row: Row, place: Place) -> bool:
        words = trimmed(tokens[:_LOOK])
        if place.heading not in LISTS or not words or _are_ratings(words, row, place):
            return False
        if place.heading in ("combos", "team_combos"):
            return self._is_a_combo(words, row)
        item = next(items_of(words, self._lexicon), None)
        if item is None:
            return False
        is_said = is_sentence(item.name) and tokens[-1].text == "."
        if (is_said or not may_be_a_name(item.name)) and not self._is_bulleted_too(row):
            return False
        first = item.name[0]
        if len(item.name) == 1 and (
            first.meaning("maneuver", "weapon", "trait") or first.says("none")
        ):
            return True
        if any(map(self._lexicon.is_special, words[len(item.name) :])) and not is_sentence(words):
            return True
        has_figures = sum(token.is_rating for token in item.rest) > 1
        if _is_talk(item.name, tokens) or (not has_figures and any(map(is_style, words[:12]))):
            return False
        if self._last is None or (has_figures and place.is_block):
            return True
        return _is_like(self._last, row, item.name, words, place)

    def _is_bulleted_too(self, row: Row) -> bool:
        return row.is_bulleted and (self._last is None or self._last.is_bulleted)

    def _is_a_combo(self, words: list[Token], row: Row) -> bool:
        """Though none of its cards is known, or it is not a sound one."""
        is_linked = any(is_link(token) or token.text in DASHES for token in words)
        has_cards = bool(words[0].meaning("maneuver")) or words[0].says("none")
        is_close = self._last is None or not row.follows_a_blank
        is_a_title = any(map(is_style, words))
        return is_close and (is_linked or has_cards) and not is_sentence(words) and not is_a_title


def _are_ratings(words: list[Token], row: Row, place: Place) -> bool:
    first, after = words[0], words[1:2]
    if first.meaning("pool", "tally", "record", "division"):
        return all(not token.is_word or token.meanings for token in after)  # not "Glory Kick"
    if first.is_rating:
        if first.value >= 100 and place.is_block and all(t.meaning("trait") for t in after):
            return not after  # "360 Kick" is a maneuver
        return all(not token.is_word or token.meaning(*COUNTED) for token in after)
    if len(words) == 3 and words[2].text.istitle() and not words[2].meanings:
        return False  # and so is "Soco 3 Estrelas"
    if place.heading == "weapons" and rates_a_technique(words):
        return True
    if place.is_table and not row.follows_a_blank:
        return False
    rated = count_rated(words, "trait")
    if rated > 1 or not is_rated_at(words, 0, "trait"):
        return rated > 1
    has_figures = sum(token.is_rating for token in words) > 1 or words[-1].is_word
    is_listed = place.is_table or has_figures or (place.is_block and not row.follows_a_blank)
    return not (first.meaning("maneuver", "weapon") and is_listed)  # "Block 7" is the card


def _is_talk(name: list[Token], tokens: list[Token]) -> bool:
    is_led = is_small(name[0]) and len(name) > 1 and name[1].text.islower()
    return (
        is_led
        or is_small(name[-1])
        or tokens[-1].text in ("?", "!", ":")
        or any(t.says("hello", "sheet") for t in name)
    )


def _is_like(last: Row, row: Row, name: list[Token], words: list[Token], place: Place) -> bool:
    """Whether it is laid out as the list's last row was."""
    if row.is_bulleted and last.is_bulleted:
        return True
    if row.follows_a_blank:
        is_spaced = place.is_block and last.follows_a_blank
        return is_spaced and last.stands_out == row.stands_out and may_be_a_name(words[:9])
    is_capital = not name[0].text.islower()
    is_labelled, was_labelled = (
        any(t.text in COLONS for t in each[:6]) for each in (words, last.tokens)
    )
    if is_labelled and not (place.is_block and was_labelled):
        return False
    if place.is_block:
        is_alike = last.is_bulleted == row.is_bulleted and last.stands_out >= row.stands_out
        return is_alike and (is_capital or last.tokens[0].text.islower())
    is_next = row.line == last.tokens[-1].span.line + 1 or row.line == last.line + 2
    was_open = last.tokens[-1].text in (",", ";") or last.tokens[-1].says("and")
    is_titled = all(is_small(word) or not word.text.islower() for word in name[1:])
    is_a_name = is_capital and is_titled and len(words) > 1 and not is_small(name[0])
    is_a_name = is_a_name and not is_sentence(words) and not row.stands_out
    is_one_to_a_line = is_capital and not was_labelled and not row.stands_out
    return is_next and (was_open or is_a_name or (is_one_to_a_line and is_sentence(name)))
