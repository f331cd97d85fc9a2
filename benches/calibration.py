#!/usr/bin/env python3
"""Hold `chance` to the points really scored, in games that Expert plays against itself.

Each game opens with a few random moves. Every later position that is not proven counts, in the tenth
of the range that its chance falls in. The exit status is 1 if any tenth is more than 0.05 out.
"""
import argparse
import random
import statistics
from collections.abc import Iterator

from analyzer import Analyzer

TOLERANCE = 0.05


def is_central(move: str) -> bool:
    """In Ultimate, every move is."""
    return move.isdigit() or ("e" <= move[0] <= "k" and 5 <= int(move[1:]) <= 11)


def play(rules: Analyzer, engine: Analyzer, lots: random.Random) -> Iterator[tuple[float, float]]:
    """Yield each chance, and the points that the side to move went on to score."""
    moves: list[str] = []
    for _ in range(lots.randint(2, 5)):
        moves.append(lots.choice([move for move in rules.ask(moves)["legal"] if is_central(move)]))
    guesses: list[tuple[str, float]] = []
    while (answer := engine.ask(moves))["status"] == "playing":
        if answer["value"] == "unknown":
            guesses.append((answer["turn"], answer["chance"]))
        moves.append(answer["move"])
    x_points = {"x_wins": 1.0, "draw": 0.5, "o_wins": 0.0}[answer["status"]]
    for turn, chance in guesses:
        yield chance, x_points if turn == "X" else 1 - x_points


def main(program: str, mode: str, games: int, nodes: int, seed: int) -> int:
    rules = Analyzer(program, "--mode", mode, "--think-ms", 0)
    engine = Analyzer(program, "--mode", mode, "--nodes", nodes, "--seed", seed)
    lots = random.Random(seed)
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for _ in range(games):
        for chance, points in play(rules, engine, lots):
            tenths[round(100 * chance) // 10].append((chance, points))

    print("| Positions | Mean chance | Points scored |")
    worst = 0.0
    for tenth in filter(None, tenths):
        chance, points = map(statistics.mean, zip(*tenth))
        worst = max(worst, abs(chance - points))
        print(f"| {len(tenth)} | {chance:.3f} | {points:.3f} |")
    print(f"at worst {worst:.3f} out")
    return int(worst > TOLERANCE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("--mode", choices=["ultimate", "gomoku", "renju"], default="gomoku")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    raise SystemExit(main(**vars(parser.parse_args())))
