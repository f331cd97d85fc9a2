#!/usr/bin/env python3
"""Play each level against the one below it, and Easy against random moves, in every mode.

The two take turns to start. Each cell is the stronger side's wins, draws and losses.
"""
import argparse
import random
from collections.abc import Callable
from itertools import pairwise

from analyzer import Analyzer

Player = Callable[[list[str]], str]

LEVELS = ["random", "easy", "medium", "hard", "expert"]
# Each mode's flags, and how many games a pairing plays.
MODES = {
    "Classic": ("--mode classic", 1000),
    "Misère": ("--mode misere", 1000),
    "Vanishing": ("--mode vanishing", 1000),
    "Ultimate": ("--mode ultimate", 40),
    "Gomoku": ("--mode gomoku", 40),
    "Gomoku, exact": ("--mode gomoku --rule exact", 40),
    "Renju": ("--mode renju", 40),
    "4×4, line 3": ("--mode custom --size 4 --line 3", 100),
    "4×4, line 4": ("--mode custom --size 4 --line 4", 100),
    "5×5, line 4": ("--mode custom --size 5 --line 4", 40),
    "9×9, line 5": ("--mode custom --size 9 --line 5", 40),
}


def seat(program: str, flags: list[str], level: str, think_ms: int, seed: int) -> Player:
    if level == "random":
        rules, lots = Analyzer(program, *flags, "--think-ms", 0), random.Random(seed)
        return lambda moves: str(lots.choice(rules.ask(moves)["legal"]))
    # The lower levels' moves do not depend on the time.
    time = think_ms if level == "expert" else 1
    engine = Analyzer(program, *flags, "--level", level, "--think-ms", time, "--seed", seed)
    return lambda moves: str(engine.ask(moves)["move"])


def play(referee: Analyzer, x: Player, o: Player) -> int:
    """Return 1, 0 or -1 for X's win, draw or loss."""
    moves: list[str] = []
    while (status := referee.ask(moves)["status"]) == "playing":
        moves.append((o if len(moves) % 2 else x)(moves))
    return {"x_wins": 1, "draw": 0, "o_wins": -1}[status]


def main(program: str, think_ms: int, seed: int) -> None:
    print("| Mode |", *(f"{high} v {low} |" for low, high in pairwise(LEVELS)))
    for name, (words, games) in MODES.items():
        flags = words.split()
        referee = Analyzer(program, *flags, "--think-ms", 0)
        players = [seat(program, flags, level, think_ms, seed + n) for n, level in enumerate(LEVELS)]
        cells = []
        for low, high in pairwise(players):
            results = [-play(referee, low, high) if n % 2 else play(referee, high, low)
                       for n in range(games)]
            cells.append("–".join(str(results.count(result)) for result in (1, 0, -1)))
        print(f"| {name} |", *(f"{cell} |" for cell in cells), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("--think-ms", type=int, default=100, help="for Expert")
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
