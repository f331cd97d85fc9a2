#!/usr/bin/env python3
"""Review games between two levels, and say how varied, complete and prompt the coach is.

A sentence's pattern is what is left of a remark's first sentence without its players, cells, boards,
lines and numbers.
"""
import argparse
import json
import re
import subprocess
import time
from collections import Counter
from typing import Any

from analyzer import Analyzer

PARTICULARS = [
    (r"\b[XO]\b", "P"),
    (r"\b(Cell \d+|[a-o]\d+)\b|^\d+", "C"),
    (r"the ((top|bottom|left|right|centre) )+board", "B"),
    (r"the ((top|middle|bottom|left|right) )?(row|column|diagonal)", "L"),
    (r"\d+", "N"),
]
MODES = {
    "ultimate": ["--mode", "ultimate"],
    "gomoku": ["--mode", "gomoku"],
    "exact": ["--mode", "gomoku", "--rule", "exact"],
    "renju": ["--mode", "renju"],
    "custom": ["--mode", "custom", "--size", "5", "--line", "4"],
}
# It names no fault.
BARE = "C was stronger"
PAIRINGS = [("easy", "medium"), ("medium", "medium"), ("medium", "hard"), ("hard", "medium")]


def pattern(remark: str) -> str:
    sentence = remark.split(". ")[0].rstrip(".")
    for particular, stand_in in PARTICULARS:
        sentence = re.sub(particular, stand_in, sentence)
    return sentence


def play(program: str, flags: list[str], levels: tuple[str, str], seed: int) -> list[str]:
    x, o = (Analyzer(program, *flags, "--level", level, "--nodes", 1, "--seed", seed) for level in levels)
    moves: list[str] = []
    with x, o:
        while move := (o if len(moves) % 2 else x).ask(moves)["move"]:
            moves.append(move)
    return moves


def review(program: str, flags: list[str], moves: list[str], nodes: int) -> dict[str, Any]:
    ran = subprocess.run([program, "review", *flags, "--nodes", str(nodes), "--seed", "0"], check=True,
                         input=" ".join(moves), encoding="utf-8", stdout=subprocess.PIPE)
    answer: dict[str, Any] = json.loads(ran.stdout)
    return answer


def first_verdict(program: str, flags: list[str], moves: list[str]) -> float:
    """The seconds from the console's start to a reviewed move, which waits for the first pass."""
    started = time.perf_counter()
    subprocess.run([program, *flags, "--moves", " ".join(moves)], check=True, input=b"review 1",
                   stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def report(title: str, remarks: list[str], show: int) -> None:
    patterns = Counter(map(pattern, remarks))
    print(f"  {title}: {len(remarks)} in {len(patterns)} patterns")
    for sentence, count in patterns.most_common(show):
        print(f"    {count / len(remarks):4.0%}  {sentence}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of tictactoe-console")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=list(MODES))
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--nodes", type=int, default=20_000, help="for each move")
    parser.add_argument("--show", type=int, default=3, help="how many of the commonest patterns")
    parser.add_argument("--print", action="store_true", help="print every remark too")
    args = parser.parse_args()
    for mode in args.modes:
        flags, turned = MODES[mode], 0
        entries: list[dict[str, Any]] = []
        hints: list[str] = []
        longest: list[str] = []
        adviser = Analyzer(args.program, *flags, "--nodes", args.nodes, "--seed", 0)
        for seed in range(args.seed, args.seed + args.games):
            moves = play(args.program, flags, PAIRINGS[seed % len(PAIRINGS)], seed)
            answer = review(args.program, flags, moves, args.nodes)
            longest = max(longest, moves[:60], key=len)
            entries += answer["moves"]
            turned += answer["turned"] is not None
            hints += [adviser.ask(moves[:played])["reason"] for played in range(seed % 3, len(moves), 3)]
            if args.print:
                print(f"\n{' '.join(moves)}\nturned on {answer['turned']}")
                for number, it in enumerate(answer["moves"], 1):
                    print(f"{number:3} {it['move']:3} {it['grade']:7} {it['chance']:<4} {it['reason'] or ''}")
        mistakes = [it for it in entries if it["grade"] in ("mistake", "blunder")]
        explained = sum(bool(it["reason"] and it["better"]) for it in mistakes)
        print(f"{mode}: {len(entries)} moves; {turned} of {args.games} games have a turning point; "
              f"{explained} of {len(mistakes)} mistakes have a reason and a better move")
        bare = sum(pattern(it["reason"] or BARE) == BARE for it in mistakes)
        print(f"  {bare} of them are a bare comparison")
        print(f"  first verdict on {len(longest)} moves: {first_verdict(args.program, flags, longest):.1f} s")
        report("remarks", [it["reason"] for it in entries if it["reason"]], args.show)
        report("mistakes", [it["reason"] for it in mistakes if it["reason"]], args.show)
        report("hints", hints, args.show)


if __name__ == "__main__":
    main()
