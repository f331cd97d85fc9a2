#!/usr/bin/env python3
"""Play each level against the one below it, and level 1 against a beginner.

The two take turns to start. Each figure is the stronger side's share of the points.
"""
import argparse
import random
from collections.abc import Callable

from analyzer import Analyzer

Player = Callable[[list[str]], str]

EXPERT = 20
X_POINTS = {"x_wins": 1.0, "draw": 0.5, "o_wins": 0.0}


def level(program: str, mode: str, number: int, seed: int, think_ms: int = 1000) -> Player:
    # The lower levels' moves do not depend on the limits, which only slow the rest of the answer.
    limits = ("--think-ms", think_ms) if number == EXPERT else ("--nodes", 1)
    engine = Analyzer(program, "--mode", mode, "--level", number, *limits, "--seed", seed)
    return lambda moves: str(engine.ask(moves)["move"])


def beginner(referee: Analyzer, seed: int) -> Player:
    """Tries to lengthen its last row and never blocks. On other boards it plays at random."""
    lots = random.Random(seed)

    def move(moves: list[str]) -> str:
        legal, own = referee.ask(moves)["legal"], moves[len(moves) % 2::2]
        if not legal[0][0].isalpha():
            return str(lots.choice(legal))
        last = own[-1] if own else "h8"
        distance = {it: abs(ord(it[0]) - ord(last[0])) + 1.5 * abs(int(it[1:]) - int(last[1:])) for it in legal}
        return str(min(legal, key=lambda it: distance[it] + lots.random() * 0.6))
    return move


def play(referee: Analyzer, first: Player, second: Player) -> float:
    """Return the first player's points."""
    moves: list[str] = []
    while (status := referee.ask(moves)["status"]) == "playing":
        moves.append((second if len(moves) % 2 else first)(moves))
    return X_POINTS[status]


def share(referee: Analyzer, player: Player, opponent: Player, games: int) -> float:
    return sum(1 - play(referee, opponent, player) if n % 2 else play(referee, player, opponent)
               for n in range(games)) / games


def main(program: str, mode: str, games: int, expert_games: int, think_ms: int, seed: int) -> None:
    referee = Analyzer(program, "--mode", mode, "--think-ms", 0)
    below = beginner(referee, seed)
    for number in range(1, EXPERT + 1):
        player = level(program, mode, number, seed + number, think_ms)
        points = share(referee, player, below, expert_games if number == EXPERT else games)
        print(f"{number}: {points:.0%}", end="\n" if number == EXPERT else "  ", flush=True)
        below = player


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("--mode", default="gomoku")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--expert-games", type=int, default=40)
    parser.add_argument("--think-ms", type=int, default=100, help="for Expert")
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
