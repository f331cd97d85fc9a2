#!/usr/bin/env python3
"""Bundles the PNGs in this folder as icon.ico (Windows) and icon.icns (macOS)."""

import struct
from pathlib import Path

FOLDER = Path(__file__).parent
ICO_SIZES = [16, 32, 48, 64, 128, 256]
# Apple's name for each slot that takes a PNG. From ic11 on they are for Retina screens.
ICNS_SLOTS = {"ic07": 128, "ic08": 256, "ic09": 512, "ic11": 32, "ic12": 64, "ic13": 256, "ic14": 512}


def png(size: int) -> bytes:
    return (FOLDER / f"{size}.png").read_bytes()


def ico() -> bytes:
    directory = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    start = len(directory) + 16 * len(ICO_SIZES)
    images = b""
    for size in ICO_SIZES:
        side, image = size % 256, png(size)  # A side is one byte, in which 0 means 256.
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(image), start + len(images))
        images += image
    return directory + images


def icns() -> bytes:
    def chunk(name: str, body: bytes) -> bytes:
        return struct.pack(">4sI", name.encode(), 8 + len(body)) + body

    return chunk("icns", b"".join(chunk(slot, png(size)) for slot, size in ICNS_SLOTS.items()))


if __name__ == "__main__":
    (FOLDER / "icon.ico").write_bytes(ico())
    (FOLDER / "icon.icns").write_bytes(icns())
