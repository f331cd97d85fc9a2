#!/usr/bin/env python3
"""Time the real window with a short history and a long one: history.py PATH/TO/tictactoe

Reported: the medians of five starts, and of the time from pressing G to seeing the past games.
Needs what desktop.py does.
"""
import json
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from desktop import App, Desktop, wait_for
from Xlib import X
from Xlib.ext import xtest

RUNS = 5
LENGTHS = (100, 100_000)
KEY_G = 42
GAMES = [
    ("classic", "1 4 2 5 3", "x_wins"),
    ("gomoku", "g8 f7 f8 h8 e8 g10 c8 d8 h9 e7 i10 g7 d7 f6 j11 k12 f9 i9 j10 e5", "o_wins"),
    ("ultimate", "31 13 33 32 22 27 75 53 35 57 73 34 49 98 86 61 15 55 37 76 67 74 45 12 23 11 77 "
                 "95 41 92", "o_wins"),
]


def write_history(folder: Path, length: int) -> None:
    folder.mkdir()
    with open(folder / "games.jsonl", "w") as history:
        for number in range(length):
            mode, moves, status = GAMES[number % len(GAMES)]
            date = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
            game = {"date": date.isoformat(timespec="milliseconds"), "mode": mode, "x": "human",
                    "o": "medium", "first": "alternate", "starter": "x", "moves": moves,
                    "undone": "", "status": status}
            print(json.dumps(game, separators=(",", ":")), file=history)


def sample(desktop: Desktop, program: str, folder: Path) -> tuple[float, float]:
    with App(desktop, program, "--data-dir", str(folder)) as app:
        time.sleep(0.7)
        frames = [(app.strip(), time.monotonic())]
        for kind in (X.KeyPress, X.KeyRelease):
            xtest.fake_input(desktop.x, kind, KEY_G)
        desktop.x.sync()
        # The rows come after the empty tab, so they are the last change.
        while wait_for(lambda: app.strip() != frames[-1][0], 1, pause=0.001):
            frames.append((app.strip(), time.monotonic()))
        return app.start_ms, (frames[-1][1] - frames[0][1]) * 1000


def main(program: str) -> None:
    with Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(length)) for length in LENGTHS]
        for folder, length in zip(folders, LENGTHS):
            write_history(folder, length)
        _warm_up, *runs = [[sample(desktop, program, it) for it in folders] for _ in range(RUNS + 1)]
    for length, samples in zip(LENGTHS, zip(*runs)):
        start, tab = (statistics.median(times) for times in zip(*samples))
        print(f"{length} games: start {start:.0f} ms, Games tab {tab:.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
