#!/usr/bin/env python3
"""Let a simulated player start afresh with Match my level, many times, and see where it puts them.

PLAYER is a level, `mcts:N` for OpenSpiel's tree search with N simulations, or `gomocup:N:PATH` for
a Gomocup engine that obeys `INFO max_node N`. Such a player's own level is the mean of a separate
run that goes one level up after each win and one down after each loss. The results are written to
a real database, and `tictactoe-console players` gives the level.
"""
import argparse
import json
import sqlite3
import statistics
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from analyzer import Analyzer
from ladder import EXPERT, Player, level, play
from versus import Piskvork

SCHEMA = Path(__file__).parent.parent / "src" / "store" / "schema.sql"
NEWCOMER = 3
PLACING_GAMES = 10


def tree_search(mode: str, simulations: int, seed: int) -> Player:
    import pyspiel
    from match import peer_move
    from referee import RULES

    rules = RULES[mode]
    bot = pyspiel.MCTSBot(rules.game, pyspiel.RandomRolloutEvaluator(1, seed), 1.4, simulations, 2000, True, seed, False)
    state, known = rules.game.new_initial_state(), list[str]()

    def move(moves: list[str]) -> str:
        nonlocal state, known
        if moves[:len(known)] != known:
            state, known = rules.game.new_initial_state(), []
        for played in moves[len(known):]:
            for action in rules.legal(state)[played]:
                state.apply_action(action)
        known = list(moves)
        return peer_move(rules, state, bot)
    return move


def gomocup(mode: str, nodes: int, program: Path) -> Player:
    engine = Piskvork(program, mode, 10_000)

    def move(moves: list[str]) -> str:
        if len(moves) < 2:
            engine.new_game()
            engine.send(f"INFO max_node {nodes}")
        return engine.move(moves)
    return move


class Ladder:
    def __init__(self, program: str, mode: str, player: Player, seed: int) -> None:
        self.program, self.mode, self.player = program, mode, player
        self.referee = Analyzer(program, "--mode", mode, "--think-ms", 0)
        self.levels = {n: level(program, mode, n, seed + n, think_ms=100) for n in range(1, EXPERT + 1)}

    def points(self, number: int, starts: bool) -> float:
        if starts:
            return play(self.referee, self.player, self.levels[number])
        return 1 - play(self.referee, self.levels[number], self.player)

    def own_level(self, games: int) -> float:
        numbers = [EXPERT // 2]
        for game in range(games):
            step = round(2 * self.points(numbers[-1], game % 2 == 0) - 1)
            numbers.append(min(max(numbers[-1] + step, 1), EXPERT))
        return statistics.mean(numbers[20:])

    def career(self, games: int) -> tuple[int, list[float]]:
        """Return the level after ten games, and the points of each game after those."""
        numbers, points = [NEWCOMER], []
        with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(Path(folder, "tictactoe.db"))) as database:
            database.executescript(f"PRAGMA synchronous = OFF; {SCHEMA.read_text()} PRAGMA user_version = 3;")
            for game in range(games):
                points.append(self.points(numbers[-1], game % 2 == 0))
                outcome = {1: "x", 0.5: "draw", 0: "o"}[points[-1]]
                with database:
                    database.execute("""INSERT INTO result_kinds (id, entry, mode, x, o, rated, starter)
                        VALUES (?, 'game', ?, 1, ?, ?, ?)""", (game, self.mode, str(numbers[-1]), outcome, "xo"[game % 2]))
                    database.execute("INSERT INTO results (kind, game) VALUES (?, ?)", (game, game))
                listing = subprocess.check_output([self.program, "players", "--data-dir", folder])
                numbers.append(json.loads(listing.splitlines()[0])["levels"][self.mode])
        return numbers[PLACING_GAMES], points[PLACING_GAMES:]


def main(program: str, player: str, mode: str, careers: int, games: int, seed: int) -> None:
    match player.split(":", 2):
        case ["mcts", simulations]:
            moves = tree_search(mode, int(simulations), seed)
        case ["gomocup", nodes, path]:
            moves = gomocup(mode, int(nodes), Path(path))
        case _:
            moves = level(program, mode, int(player), seed)
    ladder = Ladder(program, mode, moves, seed)
    own = int(player) if player.isdigit() else ladder.own_level(120)
    placed, points = zip(*(ladder.career(games) for _ in range(careers)))
    near = sum(abs(number - round(own)) <= 2 for number in placed)
    share = statistics.mean(point for career in points for point in career)
    print(f"own level {own:.1f}; after ten games {sorted(placed)}: {near} of {careers} within two; then {share:.0%} of the points")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("player")
    parser.add_argument("--mode", choices=["ultimate", "gomoku", "renju"], default="ultimate")
    parser.add_argument("--careers", type=int, default=20)
    parser.add_argument("--games", type=int, default=25)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
