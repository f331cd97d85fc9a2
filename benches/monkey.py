#!/usr/bin/env python3
"""Send the real window random keys, clicks and resizes, and follow its memory.

It fails if the game ends or stops answering. Online play goes to an ntfy on loopback, which must be
on the PATH. Needs what desktop.py does.
"""
import argparse
import os
import random
import time

from Xlib import XK, X
from Xlib.ext import xtest

from desktop import App, Desktop, memory_mib, wait_for
from online import ntfy

KEYS = ("1 2 3 4 5 6 7 8 9 Up Down Left Right Return Return Return space Tab Tab Tab Escape BackSpace Delete "
        "Home End Prior Next F1 slash e g h l m n p r s u v y").split()
WITH_CONTROL = "c v p r z equal minus 0".split()
BURST = 10
REPORTS = 10


def tap(desktop: Desktop, *names: str) -> None:
    codes = [desktop.x.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
    for kind, order in [(X.KeyPress, codes), (X.KeyRelease, codes[::-1])]:
        for code in order:
            xtest.fake_input(desktop.x, kind, code)


def resize(app: App, width: int, height: int) -> None:
    """The pointer must stay inside, where the wheel cannot switch the window manager's desktop."""
    app.point(10, 10)
    app.window.configure(width=width, height=height)
    wait_for(lambda: app.size() == (width, height), 5)


def do_anything(app: App, lots: random.Random) -> None:
    lot, (width, height) = lots.random(), app.size()
    if lot < 0.4:
        app.click(lots.randrange(4, width - 4), lots.randrange(4, height - 4))
    elif lot < 0.45:
        wheel = lots.choice([4, 5])
        xtest.fake_input(app.desktop.x, X.ButtonPress, wheel)
        xtest.fake_input(app.desktop.x, X.ButtonRelease, wheel)
    elif lot < 0.48:
        tap(app.desktop, "Control_L", lots.choice(WITH_CONTROL))
    elif lot < 0.481:
        resize(app, lots.randint(320, 900), lots.randint(400, 800))
    else:
        tap(app.desktop, lots.choice(KEYS))
    app.desktop.x.sync()


def count_threads(app: App) -> int:
    return len(os.listdir(f"/proc/{app.process.pid}/task"))


def require_answer(app: App) -> None:
    """Back at the board and the usual size, opening Settings must change the picture."""
    resize(app, 520, 700)
    app.keys("Escape " * 12)
    time.sleep(1)
    board = app.strip()
    app.keys("s")
    if not wait_for(lambda: app.strip() != board, 10):
        raise SystemExit("the game does not answer")
    app.keys("Escape")


def main(program: str, events: int, seed: int) -> None:
    lots = random.Random(seed)
    with ntfy() as server, Desktop() as desktop:
        # With no portal and no zenity, no file dialog can take the events that are meant for the game.
        with App(desktop, "env", "PATH=", "DBUS_SESSION_BUS_ADDRESS=disabled:", program, "--server", server.url) as app:
            app.point(10, 10)
            for sent in range(1, events + 1):
                do_anything(app, lots)
                if app.process.poll() is not None:
                    raise SystemExit(f"the game ended at event {sent}")
                if sent % BURST == 0:
                    time.sleep(0.04)
                if sent % (events // REPORTS) == 0:
                    require_answer(app)
                    held, peak = (memory_mib(app.process.pid, it) for it in ("VmRSS", "VmHWM"))
                    print(f"{sent} events: {held:.0f} MiB, peak {peak:.0f} MiB, {count_threads(app)} threads", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
