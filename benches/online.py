#!/usr/bin/env python3
"""Measure online play through an ntfy on loopback, which must be on the PATH.

Two windows, each on a desktop of its own, play drawn games. Reported: the time from a click to the
first changed pixel in that cell, here and on the friend's screen, and the messages of each game.
Then a window and a console wait for each other, and their use of the processor is reported.
"""
import argparse
import contextlib
import socket
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from Xlib import X

from desktop import App, Desktop, wait_for

DRAWN_GAME = [5, 1, 3, 7, 4, 6, 8, 2, 9]
# Long enough for a mark to be drawn, and for any message that follows a move.
SETTLE_SECONDS = 0.8
# A new connection is checked with one more poll, which is no part of waiting.
CONNECTING_SECONDS = 6


@dataclass
class Server:
    url: str
    cache: Path

    def messages(self) -> int:
        with contextlib.closing(sqlite3.connect(self.cache)) as cache:
            return int(cache.execute("SELECT count(*) FROM messages").fetchone()[0])


def require(what: str, probe: Callable[[], object], pause: float = 0.01) -> None:
    if not wait_for(probe, 20, pause):
        raise SystemExit(f"gave up waiting for {what}")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def ntfy() -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "empty.yml").touch()
        process = subprocess.Popen(
            ["ntfy", "serve", "-c", "empty.yml", "--listen-http", f"127.0.0.1:{port}",
             "--web-root", "disable", "--cache-file", "cache.db",
             "--visitor-request-limit-exempt-hosts", "127.0.0.1"],
            cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            require("ntfy", lambda: is_listening(port))
            yield Server(f"http://127.0.0.1:{port}", Path(folder, "cache.db"))
        finally:
            process.terminate()
            process.wait()


def code_of(host: App) -> str:
    def codes() -> list[str]:
        return [line.split()[-1] for line in host.lines if line.startswith("# code ")]
    require("the code", codes)
    return codes()[0]


def middle(cell: int) -> tuple[int, int]:
    """Of a classic cell, in a window of the usual size."""
    return 123 + (cell - 1) % 3 * 137, 213 + (cell - 1) // 3 * 137


def pixels(app: App, cell: int) -> object:
    x, y = middle(cell)
    return app.window.get_image(x - 45, y - 45, 90, 90, X.ZPixmap, 0xFFFFFFFF).data


def time_move(mover: App, friend: App, cell: int) -> tuple[float, float]:
    """The milliseconds until the mark begins to show on the mover's screen, and on the friend's."""
    mover.point(*middle(cell))
    time.sleep(SETTLE_SECONDS)
    before = {app: pixels(app, cell) for app in (mover, friend)}
    shown: dict[App, float] = {}

    def has_shown_on_both() -> bool:
        for app in before.keys() - shown.keys():
            if pixels(app, cell) != before[app]:
                shown[app] = (time.monotonic() - clicked) * 1000
        return len(shown) == 2

    clicked = time.monotonic()
    mover.click(*middle(cell))
    require(f"the mark in cell {cell}", has_shown_on_both, pause=0.001)
    mover.point(1, 1)
    return shown[mover], shown[friend]


def play(window: str, server: Server, games: int) -> None:
    flags = ["--log", "--server", server.url]
    with (Desktop() as here, Desktop() as there, App(here, window, *flags, "--host") as host,
          App(there, window, *flags, "--join", code_of(host)) as guest):
        require("the guest", lambda: "# friend joined" in host.lines)
        sides, times, counted = [host, guest], [], 0
        for game in range(games):
            if game:
                for app in sides:
                    app.keys("n")
                require("the rematch", lambda: all(app.lines.count("# new game") == game for app in sides))
            for played, cell in enumerate(DRAWN_GAME, start=game):
                times.append(time_move(sides[played % 2], sides[1 - played % 2], cell))
            time.sleep(SETTLE_SECONDS)
            messages = server.messages() - counted
            counted += messages
            print(f"{f'rematch {game}' if game else 'first game'}: {len(DRAWN_GAME)} moves,"
                  f" {messages} messages ({messages - len(DRAWN_GAME):+})")
    local, remote = zip(*times)
    for place, figures in [("own screen", local), ("friend's screen", remote)]:
        print(f"click to {place}: median {statistics.median(figures):.1f} ms,"
              f" worst {max(figures):.1f} ms, of {len(figures)} moves")
    print(f"friend's screen to own: {statistics.median(remote) / statistics.median(local):.2f} times")


def usage(pid: int) -> tuple[float, int]:
    """The milliseconds that its threads have run, and how often. /proc/PID/stat is too coarse."""
    threads = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(it[0]) for it in threads) / 1e6, sum(int(it[2]) for it in threads)


def wait(window: str, console: str, server: Server, seconds: float) -> None:
    with Desktop() as desktop, App(desktop, window, "--log", "--server", server.url, "--host") as host:
        guest = desktop.start(console, "--server", server.url, "--join", code_of(host))
        require("the console", lambda: "# friend joined" in host.lines)
        time.sleep(CONNECTING_SECONDS)
        programs = {"window": host.process.pid, "console": guest.pid}
        before = {name: usage(pid) for name, pid in programs.items()}
        time.sleep(seconds)
        for name, pid in programs.items():
            used, runs = (now - then for now, then in zip(usage(pid), before[name]))
            print(f"{name}, waiting {seconds:g} s: {used:.2f} ms of CPU, in {runs} wake-ups")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("target/release"),
                        help="where the two programs are")
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=60, help="how long to wait")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    window_program, console_program = (str(arguments.folder.resolve() / name)
                                       for name in ("tictactoe", "tictactoe-console"))
    with ntfy() as local_server:
        play(window_program, local_server, arguments.games)
        wait(window_program, console_program, local_server, arguments.seconds)
