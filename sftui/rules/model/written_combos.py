"""Combos as people write them: "Bloqueio para Jump + Fierce (Dizzy)", "Jab-Jab-Strong"."""

import re
from collections.abc import Iterable

from sftui.rules.basics.names import key
from sftui.rules.model.library import TOGETHER, Library
from sftui.rules.model.sheet import Combo

_ARROW = re.compile(r"[-–—=]{0,2}>{1,3}|[→»\u21d2\u2794\u279c]")
_DASH = r"(?<= )[-–—]{1,2}|[-–—]{1,2}(?= )|[–—]"
_HYPHEN = re.compile(r"(-)")
_TIMES = r"[(\[]?(?:([1-9]) ?[x×]|[x×] ?([1-9]))[)\]]?"
_REPEATED = re.compile(rf"^{_TIMES} | ?(?:(?<!\w)|(?<!\d)(?!x)){_TIMES}$", re.IGNORECASE)
_LONGEST = 500
"""In characters. Longer text is no combo, and is not worth the time to split."""
_MOST_PIECES = 4
"""That one name is cut into by the hyphens and small words in it."""


def read_combo(text: str, library: Library, own: Iterable[str] = ()) -> Combo:
    """Its steps, however many, under their proper names. An unknown one stays as typed.

    `own` are the fighter's maneuvers that no pack defines, so that they too are not split.
    """
    return _Reader(library, own).combo(text)


class _Reader:
    def __init__(self, library: Library, own: Iterable[str]) -> None:
        self._library = library
        self._own = {key(name): name for name in own}
        dizzy = _any_of(library.other_names.word("dizzy"))
        self._dizzy = re.compile(
            rf"[(\[]{{1,2}} ?{dizzy}!? ?(?:[)\]]{{1,3}}|$)"
            rf"|(?:^|(?: [-–—=])?[ ,]){dizzy}$|^{dizzy}:",
            re.IGNORECASE,
        )
        then = _any_of(library.other_names.word("then"))
        self._link = re.compile(rf"((?<![\w-]){then}(?![\w-])|{_DASH})", re.IGNORECASE)

    def combo(self, text: str) -> Combo:
        if len(text) > _LONGEST:
            return Combo((text.strip(),))
        chain, dizzy = self._dizzy.subn(" ", " ".join(text.split()).strip(" ,;."))
        pieces = [
            piece
            for part in _ARROW.split(chain)
            for piece in self._rejoined(self._link.split(part))
        ]
        steps = [step for piece in pieces for step in self._steps(piece, len(pieces) == 1)]
        return Combo(tuple(steps), bool(dizzy))

    def _steps(self, piece: str, is_whole_combo: bool) -> list[str]:
        """Where something else links the steps, a hyphen parts only names that are all known."""
        parts = self._rejoined(_HYPHEN.split(piece))
        if not is_whole_combo and (self._is_known(piece) or not all(map(self._is_known, parts))):
            parts = [piece]
        runs: list[list[str]] = []
        for part in parts:  # "Jab-Double-Hit Punch" has one unknown name, and not two
            if runs and not self._is_known(part) and not self._is_known(runs[-1][-1]):
                runs[-1].append(part)
            else:
                runs.append([part])
        counted = (self._counted("-".join(run)) for run in runs)
        return [self._proper(name) for name, times in counted for _ in range(times)]

    def _rejoined(self, cut: list[str]) -> list[str]:
        """Pieces with links between, less the links. One that is inside a known name is kept.

        "Forward-Slide Kick" is two cards, though Forward Slide Kick is one.
        """
        pieces, start = [], 0
        while start < len(cut):
            ends = range(min(start + 2 * _MOST_PIECES - 1, len(cut)), start + 1, -2)
            whole = (
                end
                for end in ends
                if all(piece.strip() for piece in cut[start:end:2])
                and self._is_known("".join(cut[start:end]))
                and not all(map(self._is_known, cut[start:end:2]))
            )
            end = next(whole, start + 1)
            pieces.append("".join(cut[start:end]))
            start = end + 1
        return pieces

    def _is_known(self, piece: str) -> bool:
        return self._are_cards(self._counted(piece)[0])

    def _are_cards(self, step: str) -> bool:
        return all(map(self._card, self._together(step)))

    def _counted(self, piece: str) -> tuple[str, int]:
        """ "Jab 3x" is Jab, three times, unless a card has that very name."""
        name = piece.strip(" ,.")
        found = _REPEATED.search(name)
        if (
            found
            and not self._are_cards(name)
            and (rest := name[: found.start()] + name[found.end() :])
        ):
            return rest, int(next(filter(None, found.groups())))
        return name, 1

    def _card(self, name: str) -> str | None:
        return self._library.card_name(name) or self._own.get(key(name))

    def _proper(self, step: str) -> str:
        return TOGETHER.join(self._card(name) or name for name in self._together(step))

    def _together(self, step: str) -> list[str]:
        """What is played in one turn. "Jump + Fierce" is one card."""
        parts = [part.strip() for part in step.split("+")]
        is_one_name = len(parts) > 1 and "+" in (self._card(step) or "")
        if is_one_name or not all(parts) or len(parts) > _MOST_PIECES:
            return [step]
        if len(parts) > 1 and (card := self._card(" ".join(parts[-2:]))):
            is_one = self._library.is_jump(parts[-2]) or not self._card(parts[-1])
            if is_one or self._library.weapon(parts[-2]):
                return [*parts[:-2], card]
        return parts


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
