"""Make the pictures in docs/images, by playing the real program in tmux.

It needs tmux, rsvg-convert, pngquant, Pillow and the DejaVu fonts. Name pictures to make only
those; the animation is "bout".
"""

import os
import subprocess
import sys
import tempfile
import time
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from pictures import png_of
from PIL import Image

ROOT = Path(__file__).parent.parent
COLUMNS, ROWS = 120, 36
SFTUI = [sys.executable, "-X", "utf8", "-m", "sftui"]

DUEL = """title = "The semi-final"
arena = "Ring"
seed = 5
fighter = [{sheet = "Kestrel", at = [-1, 0]}, {sheet = "Odile", at = [2, 0]}]
"""
BRAWL = 'arena = "Dockside bar"\n' + (ROOT / "tests/samples/brawl.toml").read_text("utf-8")
# For each picture: a fight, the turns that the autopilot plays of it, a command, and the keys.
SCENES = {
    "fight": (DUEL, 2, ["play", "night.toml"], "1"),
    "players": (DUEL, 2, ["watch", "night.toml"], ""),
    "brawl": (BRAWL, 2, ["play", "night.toml"], "d s 6 2 5"),
    "creation": (
        "",
        0,
        ["new", "ana.toml", "--name", "Ana Reis", "--style", "Capoeira"],
        "Right 3 4 3 3 2 3 2 1 3 Tab 2 1 0 2 3 1 2 0 0 2 2 1 Tab Tab 1 3 1 0 3 Tab j u m p Enter",
    ),
    "scene": ("", 0, ["demo", "--adventure"], "Right 0 1 2 3 Space 4"),
    "circuit": ("", 0, ["demo", "--adventure"], "Y c Enter wait Enter wait d 6 0 wait"),
    "replay": (DUEL, 5, ["replay", "night.toml"], "Down Down Down Down Right Right"),
}
BOUT = ["demo", "--seed", "17"], "2 Enter Enter c Enter c Enter"


class Screen:
    """The program, running in a folder and a tmux server of its own."""

    def __init__(self, folder: Path, pace: str) -> None:
        self.folder = folder
        (folder / "settings.toml").write_text(f'pace = "{pace}"\n', "utf-8")
        env = os.environ | {"SFTUI_CHRONICLE": "chronicle", "SFTUI_SETTINGS": "settings.toml"}
        env |= {"COLORTERM": "truecolor", "SFTUI_ASCII": "0", "SFTUI_LANGUAGE": "en"}
        env |= {"XDG_DATA_HOME": str(folder / "data"), "XDG_CACHE_HOME": str(folder / "cache")}
        env.pop("NO_COLOR", None)
        self.env = env

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, cwd=self.folder, env=self.env, encoding="utf-8")

    def tmux(self, *args: str) -> str:
        return self.run("tmux", "-u", "-f", os.devnull, "-S", str(self.folder / "socket"), *args)

    def open(self, *arguments: str) -> None:
        self.tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *SFTUI, *arguments)
        while not self.tmux("capture-pane", "-p").strip():
            time.sleep(0.02)

    def now(self) -> str:
        return self.tmux("capture-pane", "-p", "-e", "-N")

    def frames(self, still_for: float) -> list[tuple[str, float]]:
        """Each, with the time at which it came, until the screen has stood still so long."""
        frames = [(self.now(), time.monotonic())]
        while time.monotonic() - frames[-1][1] < still_for:
            time.sleep(0.08)
            if (screen := self.now()) != frames[-1][0]:
                frames.append((screen, time.monotonic()))
        return frames

    def play(self, arguments: list[str], keys: str, still_for: float) -> list[tuple[str, float]]:
        self.open(*arguments)
        try:
            frames = self.frames(still_for)
            for key in keys.split():
                if key == "wait":  # for work during which nothing is drawn
                    frames += self.frames(6)
                else:
                    self.tmux("send-keys", "--", key)
                    frames += self.frames(still_for)
            return frames
        finally:
            self.tmux("kill-server")


def picture(folder: Path, fight: str, turns: int, arguments: list[str], keys: str) -> bytes:
    screen = Screen(folder, "off")
    if fight:
        (folder / "fight.toml").write_text(fight + "\n[[turn]]" * turns, "utf-8")
        screen.run(*SFTUI, "run", "fight.toml", "--save", "night.toml")
    png = png_of(screen.play(arguments, keys, 0.6)[-1][0], COLUMNS, ROWS)
    return subprocess.check_output(["pngquant", "--nofs", "64", "-"], input=png)


def animation(folder: Path) -> bytes:
    frames = Screen(folder, "normal").play(*BOUT, 1.5)
    seconds = [min(later - at, 0.9) for (_, at), (_, later) in pairwise(frames)] + [4]
    images = [
        Image.open(BytesIO(png_of(shown, COLUMNS, ROWS))).convert("RGB") for shown, _ in frames
    ]
    every = Image.new("RGB", (images[0].width, images[0].height * len(images[::8])))
    for place, image in enumerate(images[::8]):
        every.paste(image, (0, place * image.height))
    palette = every.quantize(96, Image.Quantize.FASTOCTREE)  # one for all, or the colours flicker
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in images)
    milliseconds = [max(20, round(each * 1000)) for each in seconds]
    first.save(
        gif := BytesIO(), "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )
    return gif.getvalue()


def main(names: list[str]) -> None:
    for name in names or ["bout", *SCENES]:
        path = ROOT / "docs" / "images" / ("bout.gif" if name == "bout" else f"{name}.png")
        with tempfile.TemporaryDirectory() as made:
            folder = Path(made)
            path.write_bytes(
                animation(folder) if name == "bout" else picture(folder, *SCENES[name])
            )
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
