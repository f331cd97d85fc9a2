#!/usr/bin/env python3
"""Count how many known gomoku wins `tictactoe-console analyze` proves.

Each line of the positions file is a verdict for the side to move, a bar, and the moves so far:

    win 3 | g8 a1 h8 a15 i8 o1
    loss | g8 a1 h8 a15 i8 o1 j8

Lines that start with # are skipped. The exit status is 1 if any verdict is contradicted.
"""
import argparse
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from analyzer import Analyzer


@dataclass(frozen=True)
class Trial:
    moves: str
    verdict: str
    answer: str
    seconds: float


def read_positions(path: Path) -> Iterator[tuple[str, str]]:
    """Yield each verdict, without its number of plies, and its moves."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            verdict, moves = line.split("|")
            yield verdict.split()[0], moves.strip()


def run_trials(program: str, positions: Path, think_ms: int, seed: int) -> Iterator[Trial]:
    engine = Analyzer(program, "--mode", "gomoku", "--think-ms", think_ms, "--seed", seed)
    for verdict, moves in read_positions(positions):
        started = time.monotonic()
        answer = engine.ask(moves.split())["value"]
        yield Trial(moves, verdict, answer, time.monotonic() - started)


def summarize(trials: list[Trial], verdict: str, opposite: str) -> str:
    answers = [trial.answer for trial in trials if trial.verdict == verdict]
    times = [1000 * trial.seconds for trial in trials if trial.verdict == verdict]
    if not answers:
        return f"{verdict}: no positions"
    proven = answers.count(verdict)
    return (f"{verdict}: {proven} of {len(answers)} proven ({proven / len(answers):.1%}), "
            f"{answers.count(opposite)} called a {opposite}, "
            f"median {statistics.median(times):.0f} ms, max {max(times):.0f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("positions", type=Path)
    parser.add_argument("--think-ms", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    trials = list(run_trials(**vars(parser.parse_args())))

    print(summarize(trials, "win", "loss"))
    print(summarize(trials, "loss", "win"))
    wrong = [trial for trial in trials if trial.answer not in (trial.verdict, "unknown")]
    for trial in wrong:
        print(f"a {trial.verdict} was called a {trial.answer}: {trial.moves}")
    return 1 if wrong else 0


if __name__ == "__main__":
    raise SystemExit(main())
