"""A private X desktop, for driving a windowed program as a player would.

Needs Debian's xvfb, openbox, xdotool and Mesa, and python-xlib from PyPI.
"""
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from Xlib import X, display, error
from Xlib.ext import xtest


def wait_for(probe: Callable[[], object], seconds: float, pause: float = 0.002) -> bool:
    """Say whether the probe came true in time."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if probe():
            return True
        time.sleep(pause)
    return False


def memory_mib(pid: int, field: str) -> float:
    """VmRSS is what a process holds now, and VmHWM the most that it has held."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


class Desktop:
    """Xvfb and a window manager, both gone on exit."""

    def __enter__(self) -> Self:
        self.homes = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert server.stdout
        name = ":" + server.stdout.readline().strip()
        # Nothing of the real desktop's: its folders, bus, theme or language.
        personal = ("XDG_", "DBUS_", "AT_SPI_", "GTK_", "LANG", "LC_", "WAYLAND_")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(personal)}
        self.env.update(DISPLAY=name, LANG="C.UTF-8", XDG_RUNTIME_DIR=self.homes.name)
        # A closed port, so that nothing can reach the default server.
        self.env.update(TICTACTOE_SERVER="http://127.0.0.1:9")
        self.x = display.Display(name)
        self.root = self.x.screen().root
        self.children = [server]
        self.start("openbox")
        wait_for(lambda: self.root_property("_NET_SUPPORTING_WM_CHECK"), 10)
        # Openbox announces itself a moment before it handles new windows.
        time.sleep(0.3)
        return self

    def __exit__(self, *_: object) -> None:
        for child in reversed(self.children):
            child.terminate()
            child.wait()
        self.homes.cleanup()

    def start(self, *command: str) -> subprocess.Popen[str]:
        """Start a program with an empty home folder."""
        env = self.env | {"HOME": tempfile.mkdtemp(dir=self.homes.name)}
        self.children.append(subprocess.Popen(command, env=env, text=True,
                                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        return self.children[-1]

    def root_property(self, name: str) -> set[int]:
        found = self.root.get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return set(found.value) if found else set()

    def run(self, *command: object) -> None:
        subprocess.run([*map(str, command)], env=self.env, check=True, timeout=60)


class App:
    """A program with a painted window. `lines` collects its standard output."""

    def __init__(self, desktop: Desktop, *command: str) -> None:
        desktop.run("xdotool", "mousemove", 0, 0)
        self.desktop = desktop
        self.lines: list[str] = []
        self.others = desktop.root_property("_NET_CLIENT_LIST")
        started = time.monotonic()
        self.process = desktop.start(*command)
        threading.Thread(target=self.collect, daemon=True).start()
        if not wait_for(self.find_painted_window, 20):
            raise SystemExit(f"{command[0]} showed no painted window")
        self.start_ms = (time.monotonic() - started) * 1000

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        wait_for(lambda: self.window.id not in self.desktop.root_property("_NET_CLIENT_LIST"), 5)

    def collect(self) -> None:
        for line in self.process.stdout or ():
            self.lines.append(line.strip())

    def find_painted_window(self) -> bool:
        for window in self.desktop.root_property("_NET_CLIENT_LIST") - self.others:
            self.window = self.desktop.x.create_resource_object("window", window)
            try:
                strip = self.strip()
            except error.XError:
                continue
            if len({strip[at:at + 3] for at in range(0, len(strip), 4)}) > 1:
                return True
        return False

    def size(self) -> tuple[int, int]:
        geometry = self.window.get_geometry()
        return geometry.width, geometry.height

    def resize(self, width: int, height: int) -> None:
        self.desktop.run("xdotool", "windowsize", "--sync", self.window.id, width, height)

    def strip(self) -> bytes:
        """The pixels of six rows across the middle third: quick enough to poll."""
        width, height = self.size()
        rows = [height * n // 30 for n in (11, 13, 14, 15, 17, 19)]
        images = [self.window.get_image(0, y, width, 1, X.ZPixmap, 0xFFFFFFFF).data for y in rows]
        return b"".join(image if isinstance(image, bytes) else image.encode() for image in images)

    def point(self, x: int, y: int) -> None:
        spot = self.desktop.root.translate_coords(self.window, x, y)
        xtest.fake_input(self.desktop.x, X.MotionNotify, x=spot.x, y=spot.y)
        self.desktop.x.sync()

    def click(self, x: int, y: int) -> None:
        self.point(x, y)
        xtest.fake_input(self.desktop.x, X.ButtonPress, 1)
        xtest.fake_input(self.desktop.x, X.ButtonRelease, 1)
        self.desktop.x.sync()

    def keys(self, names: str, gap_ms: int = 40) -> None:
        """Press xdotool key names, such as "5 KP_7 ctrl+z"."""
        self.desktop.run("xdotool", "key", "--delay", gap_ms, *names.split())

    def cpu_ms(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")
