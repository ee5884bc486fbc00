"""Build the wheel, install it away from the checkout, write each web page, and play its demo.

It borrows this environment's dependencies, so it needs no network. POSIX only.
"""

import os
import pty
import select
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
PATIENCE = 60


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


def environment_of(site: Path) -> dict[str, str]:
    env = os.environ | {"PYTHONPATH": str(site), "SFTUI_SETTINGS": str(site / "none.toml")}
    env |= {"SFTUI_CHRONICLE": str(site.parent / "chronicle"), "SFTUI_LANGUAGE": "en"}
    env |= {f"XDG_{kind}_HOME": str(site.parent / kind) for kind in ("DATA", "CACHE")}
    env |= {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"}
    where = [sys.executable, "-c", "import sftui; print(sftui.__file__)"]
    if not subprocess.check_output(where, cwd=site.parent, env=env, text=True).startswith(
        str(site)
    ):
        sys.exit("The checkout was imported, and not the wheel.")
    return env


def write_pages(site: Path, env: dict[str, str]) -> None:
    """Between them, they need every template."""
    session = ROOT / "tests" / "samples" / "evening.toml"
    for name, subject in (("sheet", "Marisol"), ("cards", "Marisol"), ("replay", session)):
        page = site.parent / f"{name}.html"
        command = [site / "bin" / "sftui", name, subject, "--html", page]
        done = subprocess.run(command, cwd=site.parent, env=env, capture_output=True, text=True)
        if done.returncode or "Marisol" not in page.read_text("utf-8"):
            sys.exit(f"sftui {name} --html wrote no page:\n{done.stderr}")


def play_demo(site: Path, env: dict[str, str], options: list[str], *steps: tuple[str, str]) -> None:
    """Each step is what to wait for, and then what to type."""
    terminal, line = pty.openpty()
    command = [site / "bin" / "sftui", "demo", *options]
    demo = subprocess.Popen(command, cwd=site.parent, env=env, stdin=line, stdout=line, stderr=line)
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
    with tempfile.TemporaryDirectory() as folder:
        site = install(Path(folder).resolve())
        check_data(site)
        env = environment_of(site)
        write_pages(site, env)
        play_demo(site, env, ["--seed", "1"], ("which card?", "a"), ("can move", "qq"))
        if sys.platform == "linux":  # elsewhere, its chronicle would be the user's own
            play_demo(site, env, ["--adventure"], ("watch", "qq"))
    print("The wheel installs, writes its pages, and plays the demos.")
