#!/usr/bin/env python3
"""Let the computer play itself in the real window at one second plus nothing, and count how the games end.

Needs what desktop.py does. Several windows play at once, since each waits between its moves.
"""
import argparse
import json
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from desktop import App, Desktop, wait_for

MODES = ["gomoku", "renju", "ultimate", "gomoku", "vanishing"]
LEVELS = ["expert", "19", "hard"]
RESULTS = {"X wins", "O wins", "draw"}


def endings(programs: Path, seeds: range) -> list[str]:
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            flags = (f"--data-dir {folder} --log --clock {1 / 60:f}+0 --seed {seed} "
                     f"--mode {MODES[seed % len(MODES)]} --x expert --o {LEVELS[seed % len(LEVELS)]}")
            with App(desktop, str(programs / "tictactoe"), *flags.split()) as app:
                wait_for(lambda: RESULTS.intersection(app.lines), 200, pause=0.2)
                app.keys("ctrl+q")
                app.process.wait(10)
        listing = subprocess.check_output([programs / "tictactoe-console", "games", "--data-dir", folder])
    return [game["ending"] or "unfinished" for game in map(json.loads, listing.splitlines())]


def main(programs: Path, games: int, windows: int) -> None:
    with ThreadPoolExecutor(windows) as pool:
        shares = pool.map(lambda first: endings(programs.resolve(), range(first, games, windows)), range(windows))
        print(dict(Counter(ending for share in shares for ending in share)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that has both programs")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--windows", type=int, default=4)
    main(**vars(parser.parse_args()))
