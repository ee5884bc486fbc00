"""The map: a floor of hexes, with obstacles."""

from msgspec import Struct, structs

from sftui.rules.basics.hexes import Hex
from sftui.words.message import keyword

WALL = 4
"""The Size of an obstacle that nobody passes."""


class Obstacle(Struct, frozen=True, omit_defaults=True):
    at: Hex
    size: int
    name: str = keyword("obstacle")


class Arena(Struct, frozen=True, omit_defaults=True):
    """A rectangle of hexes centred on [0, 0]. With no columns, an open floor with no edge."""

    name: str = keyword("Open floor")
    columns: int = 0
    rows: int = 0
    obstacles: tuple[Obstacle, ...] = ()

    def holds(self, at: Hex) -> bool:
        if not self.columns:
            return True
        q, r = at
        row, column = r + self.rows // 2, q + r // 2 + self.columns // 2
        return 0 <= row < self.rows and 0 <= column < self.columns

    def obstacle(self, at: Hex) -> Obstacle | None:
        for obstacle in self.obstacles:
            if obstacle.at == at:
                return obstacle
        return None

    def size(self, at: Hex) -> int:
        obstacle = self.obstacle(at)
        return obstacle.size if obstacle else 0

    def is_open(self, at: Hex) -> bool:
        return self.holds(at) and self.size(at) < WALL

    def cost(self, at: Hex, *, aerial: bool) -> int:
        """The Move it takes to enter a hex (C16)."""
        size = self.size(at)
        if aerial:
            return 2 if size >= 3 else 1
        return 1 + size

    def with_obstacle(self, obstacle: Obstacle) -> "Arena":
        """This arena with a hex's obstacle replaced. Size 0 clears the hex."""
        others = tuple(other for other in self.obstacles if other.at != obstacle.at)
        return structs.replace(self, obstacles=(*others, obstacle) if obstacle.size else others)
