"""A long adventure, to measure against."""

from pathlib import Path

SCENE = """
## Scene {n}

> The lamps of the {n}th pier come on one by one, and the tide goes out under them. Somebody has
> left a door open. Somebody else is standing behind it, **very still**.

[[Marisol]] is waiting, and has been since [[#Scene {before}|the last scene]].
Perception + Alertness (difficulty 7) shows the boots under the door.
A Charisma + Streetwise roll buys a name.

- [ ] The harbourmaster took payment number {n}.
- [ ] The key is on a string round the cat's neck. <!-- it is a copy -->

> [!secret] If they knock
> [[Bogdan]] answers. Wits + Insight, diff 8, sees that he is stalling.

### If they leave

They are followed as far as the tram, by *two men and a boy*. Nobody follows them after that,
which ought to worry them more than it does.
"""


def write_adventure(path: Path, scenes: int) -> None:
    text = "".join(SCENE.format(n=n, before=max(1, n - 1)) for n in range(1, scenes + 1))
    path.write_text(f"# A long night\n{text}", "utf-8")
