#!/usr/bin/env python3
"""Play the advice of the Ultimate lessons against Medium.

A pupil is a list of rules. Each rule in turn keeps the moves that it rates highest, and one of those
that are left is played at random. "Basics" knows the first five lessons, and "strategy" all of them.
The pupil starts every other game. A score is its share of the points, with the standard error.
"""
import argparse
import random
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from analyzer import Analyzer

# Cells and boards are numbered from 0, in reading order.
Cells = frozenset[int]
Move = tuple[int, int]

ALL = frozenset(range(9))
LINES = [frozenset(map(int, line)) for line in "012 345 678 036 147 258 048 246".split()]


@cache
def has_line(cells: Cells) -> bool:
    return any(line <= cells for line in LINES)


@cache
def finishers(own: Cells, blocked: Cells) -> Cells:
    """The free cells that would complete a line."""
    return frozenset(cell for cell in ALL - own - blocked if has_line(own | {cell}))


@cache
def open_lines(cell: int, blocked: Cells) -> int:
    return sum(cell in line and not line & blocked for line in LINES)


@dataclass(frozen=True)
class Side:
    marks: tuple[Cells, ...] = (frozenset(),) * 9
    won: Cells = frozenset()


@dataclass(frozen=True)
class Game:
    """Ultimate, as the player to move sees it."""

    mover: Side = Side()
    other: Side = Side()
    closed: Cells = frozenset()
    sent_to: int | None = None

    @cached_property
    def boards(self) -> Cells:
        """Where the mover may play."""
        if has_line(self.other.won):
            return frozenset()
        return ALL - self.closed if self.sent_to is None else frozenset([self.sent_to])

    def moves(self) -> list[Move]:
        return [(board, cell) for board in sorted(self.boards)
                for cell in sorted(ALL - self.mover.marks[board] - self.other.marks[board])]

    def after(self, move: Move) -> "Game":
        board, cell = move
        marks, won, closed = list(self.mover.marks), self.mover.won, self.closed
        marks[board] |= {cell}
        if has_line(marks[board]):
            won |= {board}
        if board in won or marks[board] | self.other.marks[board] == ALL:
            closed |= {board}
        return Game(self.other, Side(tuple(marks), won), closed, None if cell in closed else cell)

    def sequels(self) -> Iterator["Game"]:
        return map(self.after, self.moves())

    @cached_property
    def turned(self) -> "Game":
        """The same boards, as the other player sees them."""
        return Game(self.other, self.mover, self.closed)

    @cached_property
    def hopeless(self) -> Cells:
        """The boards that the mover neither has nor can win."""
        blocked = {board for board in ALL if not has_line(ALL - self.other.marks[board])}
        return (self.closed | blocked) - self.mover.won

    def lines(self, board: int) -> int:
        """In how many lines that the mover can complete a board lies. If in any, it matters."""
        return open_lines(board, self.hopeless)

    def weight(self, board: int) -> int:
        return self.lines(board) + self.turned.lines(board)

    def can_take(self, board: int) -> bool:
        """Whether one mark of the mover's wins it, which makes it poison to the other player."""
        return bool(finishers(self.mover.marks[board], self.other.marks[board]))

    def gifts(self) -> list[int]:
        return [board for board in self.boards if self.can_take(board)]

    def can_win(self) -> bool:
        return any(has_line(self.mover.won | {board}) for board in self.gifts())


# Rates a move from the game before it, the board that it marks, and the game after it.
# Each rule's comment names the lesson steps that teach it.
Rule = Callable[[Game, int, Game], int]


def win(before: Game, board: int, after: Game) -> bool:
    # take-third, take-last, free-win
    return has_line(after.other.won)


def do_not_lose(before: Game, board: int, after: Game) -> bool:
    # keep-them-out, free-loses, give-to-save
    return not after.can_win()


def leave_no_way_out(before: Game, board: int, after: Game) -> bool:
    # no-way-out, give-to-win
    return bool(after.moves()) and all(game.can_win() for game in after.sequels())


def take_a_board(before: Game, board: int, after: Game) -> bool:
    # take-board, free-choice
    return board in after.other.won


def take_the_next_board(before: Game, board: int, after: Game) -> bool:
    # take-second
    return board in after.other.won and is_second(before, board)


def give_no_board(before: Game, board: int, after: Game) -> bool:
    # look-ahead, look-again
    return not after.gifts()


def give_no_free_choice(before: Game, board: int, after: Game) -> bool:
    # free-for-them, safe-cell
    return after.sent_to is not None


def give_no_second_board(before: Game, board: int, after: Game) -> bool:
    # second-board, choice-costs
    return not any(is_second(after, gift) for gift in after.gifts())


def give_no_board_that_matters(before: Game, board: int, after: Game) -> bool:
    # poison, give-the-idle
    return not any(after.lines(gift) for gift in after.gifts())


def send_where_it_matters_least(before: Game, board: int, after: Game) -> int:
    # matters-least
    return -max(map(after.weight, after.boards), default=0)


def play_where_it_matters_most(before: Game, board: int, after: Game) -> int:
    # matters, choose-what-matters
    return before.weight(board)


def make_poison(before: Game, board: int, after: Game) -> bool:
    # make-poison
    return before.lines(board) > 0 and after.turned.can_take(board) and not before.can_take(board)


def cure_poison(before: Game, board: int, after: Game) -> bool:
    # cure-poison, choice-defends
    theirs = before.turned
    return theirs.lines(board) > 0 and theirs.can_take(board) and not after.can_take(board)


def is_second(game: Game, board: int) -> bool:
    """Whether a board would give the mover two of a line whose third they can still win."""
    return any(board in line and line & game.mover.won and not line & game.hopeless
               for line in LINES)


ENDGAME: list[Rule] = [win, do_not_lose, leave_no_way_out]
BASICS = [*ENDGAME, take_the_next_board, take_a_board, give_no_board, give_no_free_choice]
STRATEGY = [
    *ENDGAME,
    give_no_second_board,
    play_where_it_matters_most,
    take_a_board,
    cure_poison,
    give_no_board_that_matters,
    give_no_free_choice,
    make_poison,
    send_where_it_matters_least,
]


def choose(rules: list[Rule], game: Game, lots: random.Random) -> Move:
    options = {move: game.after(move) for move in game.moves()}
    for rule in rules:
        if len(options) > 1:
            rates = {move: rule(game, move[0], after) for move, after in options.items()}
            best = max(rates.values())
            options = {move: after for move, after in options.items() if rates[move] == best}
    return lots.choice(list(options))


def play(rules: list[Rule], medium: Analyzer, starts: bool, lots: random.Random) -> float:
    """Return the pupil's points."""
    game, names, is_pupils_turn = Game(), [], starts
    while game.moves():
        if is_pupils_turn:
            board, cell = choose(rules, game, lots)
        else:
            board, cell = (int(digit) - 1 for digit in medium.ask(names)["move"])
        names.append(f"{board + 1}{cell + 1}")
        game, is_pupils_turn = game.after((board, cell)), not is_pupils_turn
    status = medium.ask(names)["status"]
    assert status != "playing", f"the rules differ after {names}"
    return 0.5 if status == "draw" else float((status == "x_wins") == starts)


def measure(name: str, rules: list[Rule], program: str, games: int, seed: int) -> None:
    lots = random.Random(seed)
    # Medium's moves do not depend on the nodes, which only its commentary uses.
    flags = "--mode", "ultimate", "--level", "medium", "--nodes", 1, "--seed", seed
    with Analyzer(program, *flags) as medium:
        points = [play(rules, medium, n % 2 == 0, lots) for n in range(games)]
    record = "–".join(str(points.count(result)) for result in (1, 0.5, 0))
    error = statistics.stdev(points) / games**0.5
    print(f"| {name} | {record} | {statistics.mean(points):.1%} ± {error:.1%} |", flush=True)


def main(program: str, games: int, seed: int, each_rule: bool) -> None:
    print("| Pupil | Wins, draws and losses | Score |")
    measure("Basics", BASICS, program, games, seed)
    measure("Strategy", STRATEGY, program, games, seed)
    for rule in STRATEGY[len(ENDGAME):] if each_rule else []:
        rest = [other for other in STRATEGY if other is not rule]
        measure(f"Without {rule.__name__}", rest, program, games, seed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="path to tictactoe-console")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each-rule", action="store_true", help="also leave out each rule in turn")
    main(**vars(parser.parse_args()))
