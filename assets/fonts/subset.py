#!/usr/bin/env python3
"""Make the embedded Nunito from the whole font: subset.py Nunito_700Bold.ttf Nunito-Bold.ttf

Keeps Latin and Cyrillic, and copies the kerning of ASCII pairs into the old `kern` table,
the only kind that the game's rasteriser reads. Needs fonttools and uharfbuzz from PyPI.
"""
import itertools
import string
import sys

import uharfbuzz as harfbuzz
from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

KEPT: list[int] = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x400, 0x460)]
KERNED: str = string.ascii_letters + string.digits + ".,:;'!?"


def kerning(path: str) -> dict[tuple[str, str], int]:
    font = harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(path)))
    pairs: dict[tuple[str, str], int] = {}
    for left, right in itertools.product(KERNED, repeat=2):
        text = harfbuzz.Buffer()
        text.add_str(left + right)
        text.guess_segment_properties()
        harfbuzz.shape(font, text, {"liga": False, "calt": False})
        first, second = (glyph.codepoint for glyph in text.glyph_infos)
        if shift := text.glyph_positions[0].x_advance - font.get_glyph_h_advance(first):
            pairs[font.glyph_to_string(first), font.glyph_to_string(second)] = shift
    return pairs


def main(source: str, target: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=KEPT)
    subsetter.subset(font)
    table = KernTable_format_0()
    table.coverage, table.kernTable = 1, kerning(source)
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [table]
    font.save(target)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
