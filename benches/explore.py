#!/usr/bin/env python3
"""Time a click on the Explore board with the engine searching and with it off, and the CPU once it has stopped.

Needs what desktop.py does.
"""
import statistics
import sys
import time

from desktop import App, Desktop, wait_for

CLICKS = 9
SEARCH_SECONDS = 9
IDLE_SECONDS = 4


def click_ms(app: App) -> float:
    width, height = app.size()
    middle = width // 2, height * 2 // 5
    app.point(*middle)
    time.sleep(0.8)
    before, clicked = app.strip(), time.monotonic()
    app.click(*middle)
    if not wait_for(lambda: app.strip() != before, 1, pause=0.0005):
        raise SystemExit("a click changed nothing")
    taken = (time.monotonic() - clicked) * 1000
    app.keys("Delete")
    return taken


def main(program: str) -> None:
    with Desktop() as desktop, App(desktop, program, "--mode", "ultimate") as app:
        time.sleep(0.7)
        app.keys("e")
        searching = statistics.median(click_ms(app) for _ in range(CLICKS))
        time.sleep(SEARCH_SECONDS)
        used = app.cpu_ms()
        time.sleep(IDLE_SECONDS)
        idle = app.cpu_ms() - used
        app.keys("h")
        off = statistics.median(click_ms(app) for _ in range(CLICKS))
    print(f"click to pixel: {searching:.0f} ms while it searches, {off:.0f} ms with it off; then {idle:.0f} ms of CPU in {IDLE_SECONDS} s")


if __name__ == "__main__":
    main(sys.argv[1])
