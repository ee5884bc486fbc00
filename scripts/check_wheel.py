"""Build the wheel, install it away from the checkout, write each web page, and play its demos.

It borrows this environment's dependencies, so it needs no network. POSIX only.
Given the path of an `sftui` that is already installed, it tries that one instead.
"""

import os
import pty
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
PATIENCE = 60
SHOWN = {
    "en": ("which card?", "can move", "another terminal"),
    "pt-BR": ("qual carta?", "pode ir", "outro terminal"),
}
"""In each language: the demo's first question, its second, and the adventure's first screen."""


def install(folder: Path) -> Path:
    build = ["hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run([sys.executable, "-m", *build], cwd=ROOT, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    site = folder / "site"
    pip = ["pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile"]
    subprocess.run([sys.executable, "-m", *pip, "--target", site, wheel], check=True)
    return site


def check_data(site: Path) -> None:
    for name in ("content", "themes"):
        for path in [*(ROOT / name).rglob("*.toml"), *(ROOT / name).rglob("*.md")]:
            if not (site / "sftui" / path.relative_to(ROOT)).is_file():
                sys.exit(f"The wheel lacks {path.relative_to(ROOT)}.")


def wait_for(terminal: int, text: str) -> None:
    seen, deadline = b"", time.monotonic() + PATIENCE
    while text.encode() not in seen:
        try:
            is_ready = select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0]
            more = os.read(terminal, 65536) if is_ready else b""
        except OSError:  # the program has gone
            more = b""
        if not more:
            sys.exit(f"The demo never showed {text!r}:\n{seen[-2000:].decode(errors='replace')}")
        seen += more


def environment_in(folder: Path) -> dict[str, str]:
    env = os.environ | {"PYTHONPATH": str(folder / "site"), "SFTUI_LANGUAGE": "en"}
    env |= {"SFTUI_CHRONICLE": str(folder / "chronicle")}
    env |= {"SFTUI_SETTINGS": str(folder / "none.toml")}
    env |= {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CACHE", "STATE")}
    return env | {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"}


def check_import(site: Path) -> None:
    where = [sys.executable, "-c", "import sftui; print(sftui.__file__)"]
    found = subprocess.check_output(where, cwd=site.parent, env=environment_in(site.parent))
    if not found.startswith(bytes(site)):
        sys.exit("The checkout was imported, and not the wheel.")


def write_pages(program: Path, folder: Path) -> None:
    """Between them, they need every template."""
    session, env = ROOT / "tests" / "samples" / "evening.toml", environment_in(folder)
    for name, subject in (("sheet", "Marisol"), ("cards", "Marisol"), ("replay", session)):
        page = folder / f"{name}.html"
        command = [program, name, subject, "--html", page]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
        if done.returncode or "Marisol" not in page.read_text("utf-8"):
            sys.exit(f"sftui {name} --html wrote no page:\n{done.stderr}")


def play(command: list[Path | str], folder: Path, *steps: tuple[str, str]) -> None:
    """Each step is what to wait for, and then what to type."""
    terminal, line = pty.openpty()
    env = environment_in(folder)
    demo = subprocess.Popen(command, cwd=folder, env=env, stdin=line, stdout=line, stderr=line)
    os.close(line)
    try:
        for text, keys in steps:
            wait_for(terminal, text)
            os.write(terminal, keys.encode())
        wait_for(terminal, "\x1b[?1049l")  # it leaves the alternate screen
        if demo.wait(PATIENCE):
            sys.exit(f"The demo ended with status {demo.returncode}.")
    finally:
        demo.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        if sys.argv[1:]:
            program = Path(sys.argv[1]).absolute()
        else:
            site = install(folder)
            check_data(site)
            check_import(site)
            program = site / "bin" / "sftui"
        write_pages(program, folder)
        for language, (card, move, scene) in SHOWN.items():
            demo = [program, "demo", "--language", language]
            play([*demo, "--seed", "1"], folder, (card, "a"), (move, "qq"))
            play([*demo, "--adventure"], folder, (scene, "qq"))
            shutil.rmtree(folder / "DATA")  # or the adventure would carry on
    print("It is installed, writes its pages, and plays the demos in each language.")
