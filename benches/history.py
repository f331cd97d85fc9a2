#!/usr/bin/env python3
"""Time the real window with a short history and a long one: history.py PATH/TO/tictactoe ['PEER' ...]

Reported for each: the import of a format 2 folder, and the medians of a save (from a key press to
the end of its commit) and of opening the Games and Progress tabs. Then footprint.py's figures, beside any peers.
Needs what desktop.py does.
"""
import json
import shlex
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from desktop import App, Desktop, wait_for
from footprint import measure
from Xlib import X
from Xlib.ext import xtest

RUNS = 9
LENGTHS = (100, 100_000)
KEY_G, KEY_P = 42, 33
# X wins with the digits 1 4 2 5 3.
WINNING_KEYS = (10, 13, 11, 14, 12)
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


def import_history(desktop: Desktop, program: str, folder: Path) -> float:
    """Imported games are in no score, so each is then given one, as if played."""
    with App(desktop, program, "--data-dir", str(folder)) as app:
        desktop.run("xdotool", "sleep", 1, "key", "ctrl+q")
        app.process.wait()
    with closing(sqlite3.connect(folder / "tictactoe.db")) as database, database:
        database.executescript("""
            DELETE FROM results;
            DELETE FROM result_kinds;
            INSERT INTO result_kinds
                SELECT DISTINCT NULL, 'game', mode, x, o, winner = 'x', winner = 'o', 0, 1, winner, starter
                FROM games WHERE list = 'finished';
            INSERT INTO results SELECT NULL, result_kinds.id, games.id, 737425
                FROM games JOIN result_kinds USING (mode) WHERE list = 'finished' ORDER BY sequence""")
    return app.start_ms


def time_key(desktop: Desktop, key: int, is_done: Callable[[], bool]) -> float:
    started = time.monotonic()
    for kind in (X.KeyPress, X.KeyRelease):
        xtest.fake_input(desktop.x, kind, key)
    desktop.x.sync()
    if not wait_for(is_done, 5, pause=0.0002):
        raise SystemExit(f"key {key} did nothing")
    return (time.monotonic() - started) * 1000


def time_save(desktop: Desktop, folder: Path, key: int) -> float:
    """A commit raises the counter in the database's header, and ends by deleting the journal."""
    def counter() -> bytes:
        with open(folder / "tictactoe.db", "rb") as database:
            return database.read(28)[24:]

    time.sleep(0.5)
    before, journal = counter(), folder / "tictactoe.db-journal"
    return time_key(desktop, key, lambda: counter() != before and not journal.exists())


def sample(desktop: Desktop, command: str, folder: Path) -> tuple[float, ...]:
    with App(desktop, *shlex.split(command)) as app:
        time.sleep(0.7)
        *moves, win = (time_save(desktop, folder, key) for key in WINNING_KEYS)
        time.sleep(3)
        board = app.strip()
        games = time_key(desktop, KEY_G, lambda: app.strip() != board)
        time.sleep(0.5)
        listing = app.strip()
        return statistics.median(moves), win, games, time_key(desktop, KEY_P, lambda: app.strip() != listing)


def main(program: str, *peers: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(length)) for length in LENGTHS]
        commands = [shlex.join([program, "--first", "x", "--data-dir", str(it)]) for it in folders]
        with Desktop() as desktop:
            for folder, length in zip(folders, LENGTHS):
                write_history(folder, length)
                print(f"{length} games: import {import_history(desktop, program, folder):.0f} ms")
            runs = [[sample(desktop, *it) for it in zip(commands, folders)] for _ in range(RUNS)]
        for length, samples in zip(LENGTHS, zip(*runs)):
            move, win, games, progress = (statistics.median(times) for times in zip(*samples))
            print(f"{length} games: move saved {move:.1f} ms, win saved {win:.1f} ms,",
                  f"Games tab {games:.0f} ms, Progress tab {progress:.0f} ms")
        names = [*(f"{length} games" for length in LENGTHS), *peers]
        for name, figures in zip(names, measure([*commands, *peers])):
            print(name, *(f"{figure}={value:.1f}" for figure, value in figures.items()), sep="  ")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
