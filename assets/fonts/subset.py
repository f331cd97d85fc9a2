#!/usr/bin/env python3
"""Make the embedded Nunito from the whole font: subset.py Nunito_700Bold.ttf Nunito-Bold.ttf

Keeps Latin, Cyrillic and common punctuation, with their kerning. Needs fonttools from PyPI.
"""
import sys

from fontTools import subset
from fontTools.ttLib import TTFont

KEPT: list[int] = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x400, 0x460),
                   *range(0x2010, 0x2027)]


def main(source: str, target: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"],
                             notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=KEPT)
    subsetter.subset(font)
    font.save(target)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
