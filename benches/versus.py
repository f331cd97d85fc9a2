#!/usr/bin/env python3
"""Play `tictactoe-console analyze` against another build of itself, or against a Gomocup engine.

Each opening is played from both sides, and the CPU time that each side really used is reported.
Linux only.
"""
import argparse
import math
import random
import re
import statistics
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from analyzer import Analyzer
from calibration import is_central

GOMOCUP_RULES = {"gomoku": 0, "renju": 4}
X_RESULTS = {"x_wins": 1, "draw": 0, "o_wins": -1}


class Engine(Protocol):
    process: subprocess.Popen[str]

    def new_game(self) -> None: ...

    def move(self, moves: list[str]) -> str: ...


class Ours(Analyzer):
    def new_game(self) -> None:
        """It keeps nothing from one position to the next."""

    def move(self, moves: list[str]) -> str:
        return str(self.ask(moves)["move"])


class Piskvork:
    """The Gomocup protocol."""

    PAUSE = 0.05  # Rapfi drops a command that follows its move too closely.

    def __init__(self, program: Path, mode: str, ms: int) -> None:
        self.process = subprocess.Popen([program.resolve()], cwd=program.parent, encoding="utf-8",
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.rule, self.ms = GOMOCUP_RULES[mode], ms
        self.known: list[str] | None = None

    def send(self, *lines: str) -> None:
        time.sleep(self.PAUSE)
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def expect(self, pattern: str) -> re.Match[str]:
        assert self.process.stdout
        for line in self.process.stdout:
            if line.startswith("ERROR"):
                raise SystemExit(line)
            if found := re.fullmatch(pattern, line.strip()):
                return found
        raise SystemExit("the peer stopped answering")

    def new_game(self) -> None:
        self.known = None
        self.send("START 15")
        self.expect("OK")
        self.send(f"INFO rule {self.rule}", f"INFO timeout_turn {self.ms}",
                  "INFO timeout_match 100000000", "INFO time_left 100000000")

    def move(self, moves: list[str]) -> str:
        spots = [f"{ord(move[0]) - ord('a')},{int(move[1:]) - 1}" for move in moves]
        if moves[:-1] == self.known:
            self.send(f"TURN {spots[-1]}")
        else:
            owned = (f"{spot},{1 + (len(moves) - n) % 2}" for n, spot in enumerate(spots))
            self.send("BOARD", *owned, "DONE")
        column, row = map(int, self.expect(r"(\d+),(\d+)").groups())
        self.known = [*moves, f"{chr(ord('a') + column)}{row + 1}"]
        return self.known[-1]


@dataclass
class Seat:
    engine: Engine
    seconds: list[float] = field(default_factory=list)

    def move(self, moves: list[str]) -> str:
        # Linux's clock of the CPU time that all the threads of that process have used.
        clock = ~self.engine.process.pid << 3 | 2
        started = time.clock_gettime(clock)
        move = self.engine.move(moves)
        self.seconds.append(time.clock_gettime(clock) - started)
        return move


def draw_opening(judge: Analyzer, mode: str, lots: random.Random) -> list[str]:
    """Two random moves in Ultimate, and otherwise three to five that Expert finds level."""
    while True:
        moves: list[str] = []
        for _ in range(2 if mode == "ultimate" else lots.randint(3, 5)):
            moves.append(lots.choice([it for it in judge.ask(moves)["legal"] if is_central(it)]))
        if mode == "ultimate" or 0.4 <= judge.ask(moves)["chance"] <= 0.6:
            return moves


def play(referee: Analyzer, x: Seat, o: Seat, opening: list[str]) -> int:
    """Return 1, 0 or -1 for X's win, draw or loss."""
    moves = list(opening)
    x.engine.new_game()
    o.engine.new_game()
    while (status := referee.ask(moves)["status"]) == "playing":
        moves.append((o if len(moves) % 2 else x).move(moves))
    return X_RESULTS[status]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("peer", type=Path, help="path to the other program")
    parser.add_argument("--mode", choices=["ultimate", *GOMOCUP_RULES], default="gomoku")
    parser.add_argument("--piskvork", action="store_true", help="the peer is a Gomocup engine")
    parser.add_argument("--games", type=int, default=64)
    parser.add_argument("--think-ms", type=int, default=100)
    parser.add_argument("--peer-ms", type=int, default=100)
    parser.add_argument("--openings", type=Path, help="a file with one move list a line")
    parser.add_argument("--seed", type=int, default=0, help="draws the openings, if there is no file")
    args = parser.parse_args()

    flags = "--mode", args.mode, "--think-ms"
    ours = Seat(Ours(args.program, *flags, args.think_ms))
    peer = Seat(Piskvork(args.peer, args.mode, args.peer_ms) if args.piskvork
                else Ours(str(args.peer), *flags, args.peer_ms))
    referee = Analyzer(args.program, *flags, 0)
    judge = Analyzer(args.program, "--mode", args.mode, "--nodes", 5000, "--seed", args.seed)
    book = args.openings.read_text(encoding="utf-8").splitlines() if args.openings else []
    lots = random.Random(args.seed)
    pairs: list[tuple[int, int]] = []
    try:
        for pair in range(args.games // 2):
            opening = book[pair % len(book)].split() if book else draw_opening(judge, args.mode, lots)
            pairs.append((play(referee, ours, peer, opening), -play(referee, peer, ours, opening)))
    finally:
        peer.engine.process.kill()

    results = [result for pair in pairs for result in pair]
    points = [(sum(pair) + 2) / 4 for pair in pairs]
    error = statistics.stdev(points) / math.sqrt(len(points)) if len(points) > 1 else math.nan
    print("–".join(str(results.count(result)) for result in (1, 0, -1)),
          f"{statistics.mean(points):.1%} ± {error:.1%} (one standard error over pairs);",
          f"CPU a move: ours {1000 * statistics.mean(ours.seconds):.1f} ms,",
          f"the peer's {1000 * statistics.mean(peer.seconds):.1f} ms")


if __name__ == "__main__":
    main()
