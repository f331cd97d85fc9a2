#!/usr/bin/env python3
"""Build the game and take the docs' pictures from its real window.

Needs what benches/desktop.py does, and ImageMagick.
"""
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "benches"))

from desktop import App, Desktop  # noqa: E402

GAME = ROOT / "target/release/tictactoe"


@dataclass(frozen=True)
class Shot:
    flags: str
    keys: str = ""
    pointer: tuple[int, int] | None = None


PICTURES = {
    "themes": [
        Shot("--o hard --moves 1,5,9,3", keys="h"),
        Shot("--theme dark --mode ultimate --o expert --moves "
             "55,57,75,58,85,59,93,38,81,11,12,29,96,62,24,42,26,63,33,31,19,91,15,61,18,82,28,87,"
             "77,73", pointer=(360, 213)),
        Shot("--theme turbo --moves 5,2,1,9,7,4", keys="3"),
    ],
    "screens": [
        Shot("--o medium", keys="m"),
        Shot("--moves 1,5,9,3,7,4,8", keys="r"),
        Shot("--theme contrast --mode gomoku --moves h8,i9,i7,g9,h9,h7,j8,g8,i8,k8,g10,j7"),
    ],
}


def take(desktop: Desktop, shot: Shot, path: Path) -> None:
    with App(desktop, str(GAME), "--seed", "1", *shot.flags.split()) as app:
        time.sleep(0.3)
        if shot.keys:
            app.keys(shot.keys)
        if shot.pointer:
            app.point(*shot.pointer)
        time.sleep(1)
        desktop.run("import", "-window", app.window.id, path)


def main() -> None:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    with Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        for name, shots in PICTURES.items():
            panels = [Path(scratch, f"{number}.png") for number in range(len(shots))]
            for shot, panel in zip(shots, panels):
                take(desktop, shot, panel)
            desktop.run("convert", *panels, "-bordercolor", "none", "-border", "6x0", "+append",
                        "+repage", "-strip", ROOT / f"docs/pictures/{name}.png")


if __name__ == "__main__":
    main()
