#!/usr/bin/env python3
"""Try to refute every accepted answer of every large-board puzzle with a long search.

The position after each answer is searched. An answer is refuted if that proves it lost, if it
should win and a draw is proven, or if it should be the strong move and a search of the puzzle's
own position finds a move that is better by a mistake's worth. The exit status is 1 if any is.
"""
import argparse
import json
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

from analyzer import Analyzer

LARGE_MODES = ("ultimate", "gomoku", "renju")
MISTAKE = 0.15

Json = dict[str, Any]


class Searches:
    """The engine's answers, kept in a file so that an interrupted run can go on."""

    def __init__(self, program: str, nodes: int, cache: Path | None) -> None:
        self.program, self.nodes, self.cache = program, nodes, cache
        lines = cache.read_text(encoding="utf-8").splitlines() if cache and cache.exists() else []
        self.known: dict[str, Json] = dict(map(json.loads, lines))

    def after(self, puzzle: Json, *moves: str) -> Json:
        flags = ["--mode", puzzle["mode"], "--first", puzzle["first"], "--nodes", str(self.nodes)]
        played = [*puzzle["moves"].split(), *moves]
        key = " ".join(flags + played)
        if key not in self.known:
            with Analyzer(self.program, *flags, "--seed", 0) as engine:
                found = engine.ask(played)
            self.known[key] = {name: found[name] for name in ("move", "value", "chance")}
            if self.cache:
                with self.cache.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, self.known[key]]), file=file)
        return self.known[key]


def verdict(searches: Searches, puzzle: Json, answer: str) -> str:
    reply = searches.after(puzzle, answer)
    if reply["value"] == "win" or (reply["value"] == "draw" and puzzle["goal"] == "win"):
        return "refuted"
    if reply["value"] != "unknown":
        return "proven"
    if puzzle["goal"] == "best":
        best = searches.after(puzzle)
        if best["move"] not in puzzle["answers"] and best["chance"] - (1 - reply["chance"]) >= MISTAKE:
            return "refuted"
    return "not refuted"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("--nodes", type=int, default=20_000_000)
    parser.add_argument("--cache", type=Path, help="a file of earlier searches by the same engine")
    flags = parser.parse_args()

    searches = Searches(flags.program, flags.nodes, flags.cache)
    listing = subprocess.run([flags.program, "puzzles"], capture_output=True, check=True)
    puzzles = [it for it in map(json.loads, listing.stdout.splitlines()) if it["mode"] in LARGE_MODES]
    tally: Counter[tuple[str, str, str]] = Counter()
    for puzzle in puzzles:
        for answer in puzzle["answers"]:
            found = verdict(searches, puzzle, answer)
            tally[puzzle["mode"], puzzle["goal"], found] += 1
            if found == "refuted":
                print(f"{puzzle['id']}: {answer} is refuted", flush=True)
    for (mode, goal, found), count in sorted(tally.items()):
        print(f"{mode}, {goal}: {count} {found}")
    return 1 if any(found == "refuted" for _, _, found in tally) else 0


if __name__ == "__main__":
    raise SystemExit(main())
