#!/usr/bin/env python3
"""Build the game and take the docs' pictures from its real window.

Needs what benches/desktop.py does, ImageMagick, the Noto fonts, and ntfy.
"""
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "benches"))

from analyzer import Analyzer  # noqa: E402
from desktop import App, Desktop  # noqa: E402
from online import code_of, ntfy, require  # noqa: E402

GAME = ROOT / "target/release/tictactoe"


@dataclass(frozen=True)
class Shot:
    flags: str
    keys: str = ""
    seconds: float = 1
    then: tuple[str, ...] = ("",)
    """A panel for each, after its keys. One search serves them all, so that they agree."""


X_WINS = "1 4 2 5 3"
FOUR_THREE = "--mode gomoku --o hard --moves h8,h9,g8,h7,i9,g7,i7,g9,g11,j11,f8,e8"
ULTIMATE_LOST = ("55,53,33,34,44,41,11,18,88,89,99,94,46,66,62,22,27,78,82,28,85,51,13,36,61,17,77,"
                 "74,49,97,76,64,43,35,52,25,57,75,59,95,56,65,58,19")
RENJU_LOST = "--mode renju --o 12 --moves h8,i9,i7,g9,g7,h9,j9,f8,j8,e7,k6,h10,d6,i11"

PICTURES = {
    "review": [
        Shot(f"--mode ultimate --o medium --moves {ULTIMATE_LOST}", keys="r", seconds=20,
             then=("", "Return Next", "h")),
    ],
    "screens": [
        Shot("", keys="m"),
        Shot("--x-name Fox --o-name Owl", keys=f"{X_WINS} n 1 2 3 5 4 6 8 7 9 n 5 1 g"),
        Shot("--best-of 3 --first x --x-name Fox --o-name Owl", keys=f"{X_WINS} n 5 2 1 9 7 3 4",
             seconds=0.6),
    ],
    "languages": [
        Shot(f"--language ja {FOUR_THREE}", keys="h", seconds=2),
        Shot("--language ar", keys="l"),
        Shot("--language es --theme dark --o hard --moves 1,4,5,9", keys="ctrl+equal " * 4 + "h"),
    ],
}


def capture(app: App, folder: str) -> Path:
    path = Path(tempfile.mkdtemp(dir=folder), "panel.png")
    app.desktop.run("import", "-window", app.window.id, path)
    return path


def press(app: App, keys: str) -> None:
    app.keys(keys)
    time.sleep(0.5)


def take(desktop: Desktop, shot: Shot, folder: str) -> Iterator[Path]:
    with App(desktop, str(GAME), "--seed", "1", *shot.flags.split()) as app:
        time.sleep(0.3)
        if shot.keys:
            app.keys(shot.keys)
        time.sleep(shot.seconds)
        for keys in shot.then:
            if keys:
                press(app, keys)
            yield capture(app, folder)


def take_online(here: Desktop, folder: str) -> Iterator[Path]:
    with ntfy() as server, Desktop() as there:
        game = [str(GAME), "--log", "--server", server.url]
        with App(here, *game, "--host", "--x-name", "Fox") as host:
            time.sleep(1.5)
            yield capture(host, folder)
            with App(there, *game, "--join", code_of(host), "--o-name", "Owl") as guest:
                require("the guest", lambda: "# friend joined" in host.lines)
                for app, keys in [(host, "5"), (guest, "1"), (host, "9"), (guest, "2"), (guest, "u")]:
                    press(app, keys)
                yield capture(host, folder)
                press(host, "Escape m")
                yield capture(host, folder)


def take_game(here: Desktop, scratch: str) -> Iterator[Path]:
    with App(here, str(GAME), "--seed", "1", "--o", "3") as app:
        for key in "123":
            time.sleep(0.5)
            press(app, key)
        yield capture(app, scratch)
    with ntfy() as server, Desktop() as there:
        game = [str(GAME), "--log", "--server", server.url]
        opening = ",".join(ULTIMATE_LOST.split(",")[:30])
        with App(here, *game, "--host", "--theme", "dark", "--x-name", "Fox", "--mode", "ultimate",
                 "--moves", opening) as host:
            time.sleep(1.5)
            with App(there, *game, "--join", code_of(host), "--o-name", "Owl"):
                require("the guest", lambda: "# friend joined" in host.lines)
                time.sleep(1)
                yield capture(host, scratch)
    yield from take(here, Shot(RENJU_LOST, keys="r", seconds=15, then=("Prior",)), scratch)


def take_levels(desktop: Desktop, scratch: str) -> Iterator[Path]:
    """Level 7 stands in for a player, in games that are imported as release 2's would be."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    with open(folder / "games.jsonl", "w") as history:
        for mode, opponents in {"gomoku": [3, 5, 7], "ultimate": [3, 4, 5, 6, 6, 7, 7, 7, 8, 7]}.items():
            for seed, opponent in enumerate(opponents):
                flags = f"{GAME}-console", "--mode", mode, "--nodes", "1", "--seed", str(seed), "--level"
                sides, moves = [Analyzer(*flags, level) for level in (7, opponent)], list[str]()
                while move := sides[len(moves) % 2].ask(moves)["move"]:
                    moves.append(move)
                game = {"date": datetime.now(UTC).isoformat(), "mode": mode, "o": str(opponent), "moves": " ".join(moves)}
                print(json.dumps(game), file=history)
    flags = f"--data-dir {folder} --mode ultimate --o auto"
    yield from take(desktop, Shot(flags, keys="m"), scratch)
    with App(desktop, str(GAME), "--seed", "1", "--o", "auto") as app:
        for key in "1234678":
            press(app, key)
            time.sleep(0.3)
        time.sleep(3)
        yield capture(app, scratch)
    yield from take(desktop, Shot(flags, keys="p", seconds=60), scratch)


def take_club(desktop: Desktop, scratch: str) -> Iterator[Path]:
    opening = "--mode renju --moves h8,i9,j6,i7,i8,j8,k7,h6"
    yield from take(desktop, Shot(opening, keys="e", seconds=8), scratch)
    yield from take(desktop, Shot(f"{opening} --theme dark --clock 3+2", keys="slash k 9 Return", seconds=4), scratch)
    record = Path(scratch, "games.sgf")
    games = [("Fox", "Owl", "B+R", "B[hh];W[ig];B[jj];W[ii];B[ih]"), ("Owl", "Hare", "W+T", "B[hh];W[hg];B[if];W[ih]"),
             ("Hare", "Fox", "W+R", "B[hh];W[ii];B[ig];W[gi]"), ("Owl", "Fox", "B+R", "B[hh];W[hi];B[gj];W[gh];B[ik]")]
    record.write_text("".join(f"(;GM[4]RU[Renju]PB[{black}]PW[{white}]RE[{result}];{moves})"
                              for black, white, result, moves in games))
    yield from take(desktop, Shot(str(record)), scratch)


def join(panels: list[Path], name: str) -> None:
    subprocess.run(["convert", *panels, "-bordercolor", "none", "-border", "6x0", "+append",
                    "+repage", "-strip", ROOT / f"docs/pictures/{name}.png"], check=True)


def take_all() -> None:
    with Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        for name, shots in PICTURES.items():
            join([panel for shot in shots for panel in take(desktop, shot, scratch)], name)
        join(list(take_game(desktop, scratch)), "game")
        join(list(take_levels(desktop, scratch)), "levels")
        join(list(take_club(desktop, scratch)), "club")
        join(list(take_online(desktop, scratch)), "online")


def main() -> None:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    take_all()


if __name__ == "__main__":
    main()
