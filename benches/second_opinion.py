#!/usr/bin/env python3
"""Ask Rapfi about each gomoku mistake that a review flags: is the coach's better move really better?

Rapfi searches the position after each of the two moves. It clearly prefers the one that was played if
it gives that a tenth of the point more. Its config.toml must set message_mode to "normal", so that
it prints its evaluations.
"""
import argparse
import math
import re
from pathlib import Path

from analyzer import Analyzer
from remarks import MODES, PAIRINGS, play, review
from versus import Piskvork

CLEARLY = 0.10
# Rapfi's own scale: this much evaluation is one unit of log-odds.
PER_LOG_ODDS = 200


class Rapfi(Piskvork):
    def __init__(self, program: Path, nodes: int) -> None:
        super().__init__(program, "gomoku", ms=1_000_000)
        self.nodes = nodes

    def chance(self, moves: list[str]) -> float:
        """The points that the player who made the last move can expect."""
        self.new_game()
        spots = (f"{ord(move[0]) - ord('a')},{int(move[1:]) - 1},{1 + (len(moves) - n) % 2}"
                 for n, move in enumerate(moves))
        self.send(f"INFO max_node {self.nodes}", "BOARD", *spots, "DONE")
        score = None
        while (found := self.expect(r"(\d+),(\d+)|.*Eval (\S+).*"))[3]:
            score = found[3]
        if score is None:
            # A forced move is played with no search.
            return 1 - self.chance([*moves, f"{chr(ord('a') + int(found[1]))}{int(found[2]) + 1}"])
        if re.match(r"[+-]M", score):
            return float(score[0] == "-")
        return 1 / (1 + math.exp(int(score) / PER_LOG_ODDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of tictactoe-console")
    parser.add_argument("rapfi", type=Path, help="the path of pbrain-rapfi")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--nodes", type=int, default=100_000, help="the review's, for each move")
    parser.add_argument("--rapfi-nodes", type=int, default=150_000)
    args = parser.parse_args()
    rapfi, flags = Rapfi(args.rapfi, args.rapfi_nodes), MODES["gomoku"]
    referee = Analyzer(args.program, *flags, "--nodes", 1)

    def chance(moves: list[str]) -> float:
        return rapfi.chance(moves) if referee.ask(moves)["move"] else 1.0

    gains: list[float] = []
    for seed in range(args.seed, args.seed + args.games):
        moves = play(args.program, flags, PAIRINGS[seed % len(PAIRINGS)], seed)
        for played, it in enumerate(review(args.program, flags, moves, args.nodes)["moves"]):
            if it["better"] is None:
                continue
            own, better = (chance([*moves[:played], move]) for move in (it["move"], it["better"]))
            gains.append(better - own)
            if own - better >= CLEARLY:
                print(f"{' '.join(moves[:played + 1])}: {own:.2f}, and {it['better']} {better:.2f}", flush=True)
    rapfi.send("END")
    for verdict, count in [("clearly prefers the move played", sum(gain <= -CLEARLY for gain in gains)),
                           ("clearly prefers the better move", sum(gain >= CLEARLY for gain in gains))]:
        print(f"Rapfi {verdict} in {count} of {len(gains)} mistakes: {count / len(gains):.1%}")


if __name__ == "__main__":
    main()
