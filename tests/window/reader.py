"""A screen reader's view of the game, through libatspi.

Each line of input is a command and what it acts on, and gets one line of JSON.
Its arguments are the events to listen for.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

heard: list[str] = []


def hear(event: Atspi.Event) -> None:
    if event.type == "object:announcement":
        heard.append(event.any_data)
    elif event.type == "object:state-changed:focused" and event.detail1:
        heard.append(f"focus: {event.source.get_name()}")


def switch(is_on: bool) -> None:
    """Tells every program that a reader is running, or has gone."""
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", is_on)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
        setting, None, Gio.DBusCallFlags.NONE, -1,
    )


def below(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from below(child)


def describe(node: Atspi.Accessible) -> dict[str, Any]:
    is_placed = "Component" in node.get_interfaces()
    box = node.get_extents(Atspi.CoordType.SCREEN) if is_placed else None
    return {
        "role": node.get_role().value_nick,
        "name": node.get_name(),
        "states": [state.value_nick for state in node.get_state_set().get_states()],
        "box": box and [box.x, box.y, box.width, box.height],
    }


def obey(command: str, argument: str) -> Any:
    nodes = list(below(Atspi.get_desktop(0)))
    named = (node for node in reversed(nodes) if node.get_name() == argument)
    match command:
        case "switch":
            return switch(argument == "on")
        case "nodes":
            return [describe(node) for node in nodes]
        case "heard":
            return heard
        case "press":
            return next(named).do_action(0)
        case "focus":
            return next(named).grab_focus()
        case "reveal":
            return next(named).scroll_to(Atspi.ScrollType.ANYWHERE)
        case "write":
            field = next(node for node in nodes if node.get_role() == Atspi.Role.ENTRY)
            return field.set_text_contents(argument)
    sys.exit(f"no such command: {command}")


def answer(*_: object) -> bool:
    command, _, argument = sys.stdin.readline().rstrip("\n").partition(" ")
    try:
        reply = obey(command, argument)
    except (GLib.Error, StopIteration):
        # The page is changing, and the test will ask again.
        reply = None
    print(json.dumps(reply), flush=True)
    return True


listener = Atspi.EventListener.new(hear)
for kind in sys.argv[1:]:
    listener.register(kind)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT_IDLE, GLib.IO_IN | GLib.IO_HUP, answer)
GLib.MainLoop().run()
