"""Draws the small parts of the block games' play screen: digits, sparks, a chain and a gadget."""

from __future__ import annotations

from paint import CLEAR, GOLD, STEEL, WHITE, Sheet
from pit_frames import LEGEND

# The digits from 0 to 9, a colon and a full stop.
DIGITS = """
    .WWWWW. ..WWW.. .WWWWW. WWWWWW. WW..WW. WWWWWWW .WWWWW. WWWWWWW .WWWWW. .WWWWW. .. ..
    WWWWWWW .WWWW.. WWWWWWW WWWWWWW WW..WW. WWWWWWW WWWWWWW WWWWWWW WWWWWWW WWWWWWW .. ..
    WW...WW .WWWW.. WW...WW .....WW WW..WW. WW..... WW..... .....WW WW...WW WW...WW WW ..
    WW...WW ...WW.. .....WW .....WW WW..WW. WW..... WW..... ....WWW WW...WW WW...WW WW ..
    WW...WW ...WW.. ...WWWW ..WWWW. WW..WW. WWWWWW. WWWWWW. ....WW. .WWWWW. WW...WW .. ..
    WW...WW ...WW.. .WWWWW. ..WWWWW WWWWWWW WWWWWWW WWWWWWW ...WWW. WWWWWWW WWWWWWW .. ..
    WW...WW ...WW.. WWWW... .....WW WWWWWWW .....WW WW...WW ...WW.. WW...WW .WWWWWW .. ..
    WW...WW ...WW.. WW..... .....WW ....WW. .....WW WW...WW ..WWW.. WW...WW .....WW WW ..
    WW...WW ...WW.. WW..... .....WW ....WW. WW...WW WW...WW ..WW... WW...WW .....WW WW ..
    WWWWWWW .WWWWWW WWWWWWW WWWWWWW ....WW. WWWWWWW WWWWWWW ..WW... WWWWWWW WWWWWWW .. WW
    .WWWWW. .WWWWWW WWWWWWW WWWWWW. ....WW. .WWWWW. .WWWWW. ..WW... .WWWWW. .WWWWW. .. WW
"""
LIT = [WHITE] * 2 + [GOLD[5]] * 5 + [GOLD[3]] + [GOLD[5]] + [GOLD[3]] * 2

# A spark, from its brightest to its last glimmer.
SPARKS = """
    ...G... ....... ....... .......
    ...W... ...G... ....... .......
    ..WWW.. ...W... ...G... .......
    GWWWWWG .GWWWG. ..GWG.. ...G...
    ..WWW.. ...W... ...G... .......
    ...W... ...G... ....... .......
    ...G... ....... ....... .......
"""

CHAIN = ".#W#. ##+## #W#-# #+#-# #+#-# ##-##"

CLOSE_GADGET = """
    .#########.
    #WWWWWWWW+#
    #W-------##
    #W-G---G-##
    #W--G-G#-##
    #W---G#--##
    #W--G#G--##
    #W-G#--G-##
    #+#########
    .#########.
"""


def side_by_side(text: str, width: int) -> Sheet:
    """Reads pictures that stand in columns of text into frames of one width."""
    rows = [line.split() for line in text.strip().splitlines()]
    lines = ("".join(part.ljust(width, ".") for part in row) for row in rows)
    return Sheet.from_text(" ".join(lines), LEGEND)


def digits() -> Sheet:
    """The upper row is lit, and the lower is for a counter's leading zeros."""
    shapes = side_by_side(DIGITS, 8)
    sheet = Sheet(shapes.width, 2 * shapes.height)
    for x, y in shapes.points():
        if shapes.at(x, y) != CLEAR:
            sheet.plot(x, y, LIT[y])
            sheet.plot(x, y + shapes.height, STEEL[2])
    return sheet


def main() -> None:
    digits().save("blocks/digits.png")
    side_by_side(SPARKS, 7).save("blocks/sparks.png")
    Sheet.from_text(CHAIN, LEGEND).save("blocks/chain.png")
    Sheet.from_text(CLOSE_GADGET, LEGEND).save("blocks/close.png")


if __name__ == "__main__":
    main()
