#!/usr/bin/env python3
"""Follow the window's memory through 1,000 games and 200 resizes, and find each search's peak."""
import argparse
import random
import time
from pathlib import Path

from analyzer import Analyzer
from desktop import App, Desktop, memory_mib, wait_for

SEARCHES = ["--mode vanishing", "--mode ultimate", "--mode gomoku",
            "--mode custom --size 7 --line 5"]


def report(stage: str, pid: int) -> None:
    time.sleep(1)
    print(f"{stage}: {memory_mib(pid, 'VmRSS'):.1f} MiB, peak {memory_mib(pid, 'VmHWM'):.1f} MiB")


def follow_window(program: Path) -> None:
    lots = random.Random(0)
    with Desktop() as desktop, App(desktop, str(program), "--log") as app:
        usual = app.size()
        report("at the start", app.process.pid)
        for games in range(100, 1001, 100):
            app.keys("1 4 2 5 3 n " * 100, gap_ms=10)
            if not wait_for(lambda: app.lines.count("# new game") == games, 20):
                raise SystemExit("a key was lost")
            if games in (100, 1000):
                report(f"after {games} games", app.process.pid)
        for resizes in (100, 200):
            for _ in range(100):
                app.resize(lots.randint(320, 1000), lots.randint(400, 1000))
                time.sleep(0.05)
            app.resize(*usual)
            report(f"after {resizes} resizes", app.process.pid)


def follow_search(program: Path, flags: str) -> None:
    engine = Analyzer(str(program), *flags.split())
    moves: list[str] = []
    while len(moves) < 12 and (move := engine.ask(moves)["move"]):
        moves.append(move)
    report(flags, engine.process.pid)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the two programs are")
    folder = parser.parse_args().folder
    follow_window(folder / "tictactoe")
    for search in SEARCHES:
        follow_search(folder / "tictactoe-console", search)
