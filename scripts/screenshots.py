"""Make the pictures in docs/images, by playing the real program in tmux.

It needs tmux, rsvg-convert, pngquant and the DejaVu fonts. Name pictures to make only those.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pictures import png_of

ROOT = Path(__file__).parent.parent
COLUMNS, ROWS = 120, 34

DUEL = """title = "The semi-final"
arena = "Ring"
seed = 5
fighter = [{sheet = "Kestrel", at = [-1, 0]}, {sheet = "Odile", at = [2, 0]}]
"""
BRAWL = 'arena = "Dockside bar"\n' + (ROOT / "tests/samples/brawl.toml").read_text("utf-8")
# For each picture: a fight, the turns that the autopilot plays of it, a command, and the keys.
SCENES = {
    "fight": (DUEL, 2, ["play", "night.toml"], "1 c"),
    "brawl": (BRAWL, 2, ["play", "night.toml"], "d s 6 2 5"),
    "creation": (
        "",
        0,
        ["new", "ana.toml", "--name", "Ana Reis", "--style", "Capoeira"],
        "Right 3 4 3 3 2 3 2 1 3 2 1 0 2 3 1 2 0 0 2 2 1 Tab Tab 1 3 1 0 3 Tab j u m p Enter",
    ),
    "scene": ("", 0, ["demo", "--adventure"], "Right 0 1 2 3 Space 4"),
    "replay": (DUEL, 5, ["replay", "night.toml"], "Down Down Down Down Right Right"),
}


def capture(folder: Path, fight: str, turns: int, shown: list[str], keys: str) -> str:
    env = os.environ | {"SFTUI_CHRONICLE": "chronicle", "SFTUI_SETTINGS": "settings.toml"}
    env |= {"COLORTERM": "truecolor", "SFTUI_ASCII": "0", "SFTUI_LANGUAGE": "en"}
    env |= {"XDG_DATA_HOME": str(folder / "data"), "XDG_CACHE_HOME": str(folder / "cache")}
    env.pop("NO_COLOR", None)
    sftui = [sys.executable, "-X", "utf8", "-m", "sftui"]

    def run(*command: str) -> str:
        return subprocess.check_output(command, cwd=folder, env=env, encoding="utf-8")

    def tmux(*args: str) -> str:
        return run("tmux", "-u", "-f", os.devnull, "-S", str(folder / "socket"), *args)

    def settled() -> str:
        screens = [""]
        while not screens[-1].strip() or len(set(screens[-4:])) > 1:
            time.sleep(0.15)
            screens.append(tmux("capture-pane", "-p", "-e", "-N"))
        return screens[-1]

    if fight:
        (folder / "fight.toml").write_text(fight + "\n[[turn]]" * turns, "utf-8")
        run(*sftui, "run", "fight.toml", "--save", "night.toml")
    tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *sftui, *shown)
    try:
        while "╭" not in settled():
            pass
        for key in keys.split():
            tmux("send-keys", "--", key)
            settled()
        return settled()
    finally:
        tmux("kill-server")


def main(names: list[str]) -> None:
    for name in names or SCENES:
        with tempfile.TemporaryDirectory() as folder:
            png = png_of(capture(Path(folder), *SCENES[name]), COLUMNS, ROWS)
        path = ROOT / "docs" / "images" / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(subprocess.check_output(["pngquant", "--nofs", "64", "-"], input=png))
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
