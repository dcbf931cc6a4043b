"""Draws Pocket Chess's Staunton set and its small copy, each with a row of ivory and one of ebony.

The frames are the pawn, knight, bishop, rook, queen and king.
"""

from __future__ import annotations

import re

from paint import BLACK, CLEAR, GOLD, STEEL, WHITE, WOOD, Sheet

# Turned pieces are drawn as the way that each part faces: "t" is a top, "o" is upright and "u" is
# an underside; "y" is gilt. Each run of a letter is shaded from left to right,
# as a material lists it.
TURNED = """
................. ................. ................. .......yyy....... ........B........
................. .......ttt....... ................. .......yyy....... ......WBBBb......
................. ........u........ ................. .yy.....o.....yy. ........b........
................. .......ttt....... ..ttt..ttt..ttt.. .yy....ooo....yy. ........b........
................. ......tttt....... ..ooo..ooo..ooo.. ..oo...ooo...oo.. .....ttttttt.....
.......ttt....... .....oooo..W..... ..ooo##ooo##ooo.. ..ooo.ooooo.ooo.. ...ttttttttttt...
......tWttt...... ....oWoo..Woo.... ..ooooooooooooo.. ...ooooooooooo... ...ooooooooooo...
.....oWWoooo..... ....oWoo#5ooo.... ..ooooooooooooo.. ...ooooooooooo... ...ooooooooooo...
.....ooooooo..... ....ooooooooo.... ...uuuuuuuuuuu... ....ooooooooo.... ....ooooooooo....
......ooooo...... ....ooooooooo.... ....#########.... .....uuuuuuu..... .....uuuuuuu.....
.......uuu....... .....ooooooo..... ....ooooooooo.... ....yyyyyyyyy.... ...yyyyyyyyyyy...
.....ttttttt..... ......uuuuu...... ....ooooooooo.... .....#######..... .....#######.....
......#####...... ....ttttttttt.... ....ooooooooo.... ......uuuuu...... .....uuuuuuu.....
.......uuu....... ......#####...... ....ooooooooo.... ......ooooo...... .....ooooooo.....
.......ooo....... .......uuu....... ....ooooooooo.... ......ooooo...... .....ooooooo.....
......ooooo...... ......ooooo...... ...ooooooooooo... .....ooooooo..... ....ooooooooo....
.....ttttttt..... ....ttttttttt.... ..ttttttttttttt.. ...ttttttttttt... ...ttttttttttt...
....ooooooooo.... ...ooooooooooo... ..ooooooooooooo.. ..ooooooooooooo.. ..ooooooooooooo..
....uuuuuuuuu.... ...uuuuuuuuuuu... ..uuuuuuuuuuuuu.. ..uuuuuuuuuuuuu.. ..uuuuuuuuuuuuu..
...ttttttttttt... ..ttttttttttttt.. .ttttttttttttttt. .ttttttttttttttt. .ttttttttttttttt.
...ooooooooooo... ..ooooooooooooo.. .ooooooooooooooo. .ooooooooooooooo. .ooooooooooooooo.
"""
KNIGHTS = """
................. .................
.....W..6........ .....4..2........
.....W66554...... .....5422121.....
....WWW665#54.... ....5421111#21...
...WW66666554#4.. ...54211111#121..
...W6#W666654#5.. ...42#W111111#2..
..WW6##6666654#4. ..521##111211#12.
..W66666656654#5. ..41111111#211#2.
.WW666655466554#4 .521111111#211#12
WW66655443666543. 5211111###4211#2.
W#6544###W666543. 4#111####52111#2.
6654#...W666654#4 2111#...521111#12
.54#...WW666554#. .11#...5421111#2.
......WW66665443. ......54211111#2.
.....WW666655443. .....542111111#2.
....WW666655443.. ....5421111111#..
"""
SMALL = """
....... ..t.t.. ...t... t.t.t.t t..t..t ...y...
...t... .tttt.. ..tt#.. ooooooo t.ttt.t ..yyy..
..ooo.. oo#ooo. .oo#oo. .uuuuu. .ooooo. t..y..t
..ooo.. oooooo. .ooooo. .ooooo. .ooooo. ttttttt
...u... ...oooo ..uuu.. .ooooo. ..uuu.. .ooooo.
..ooo.. ..ooooo ..ooo.. .ooooo. ..ooo.. ..uuu..
.ttttt. .tttttt ttttttt ttttttt ttttttt ttttttt
"""
IVORY = {"t": "6WWWWW666655", "o": "6WWW66655445", "u": "445544433333", "y": "BWWBBBbbbbdd"}
EBONY = {"t": "245W54222112", "o": "245221111#12", "u": "#1221#######", "y": IVORY["y"]}
RAMPS = (WOOD, STEEL)


def colour(letter: str, ramp: list[int]) -> int:
    fixed = {".": CLEAR, "#": BLACK, "W": WHITE, "B": GOLD[5], "b": GOLD[4], "d": GOLD[2]}
    return fixed[letter] if letter in fixed else ramp[int(letter)]


def frames(text: str) -> list[list[str]]:
    """Splits pictures that are written side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [list(frame) for frame in zip(*rows, strict=True)]


def shade(row: str, material: dict[str, str]) -> str:
    def across(run: re.Match[str]) -> str:
        tones = material[run[0][0]]
        count = len(run[0])
        if count <= 3:
            return (tones[2] + tones[5] + tones[9])[:count]
        return "".join(tones[round(x * (len(tones) - 1) / (count - 1))] for x in range(count))

    return re.sub("t+|o+|u+|y+", across, row)


def draw(shapes: list[list[list[str]]], size: int, name: str) -> None:
    sheet = Sheet(size * 6, size * 2)
    for side, material in enumerate((IVORY, EBONY)):
        for kind, shape in enumerate(shapes[side]):
            frame = Sheet(size, size)
            for y, row in enumerate(shape, 1):
                for x, letter in enumerate(shade(row, material), (size - len(row)) // 2):
                    frame.plot(x, y, colour(letter, RAMPS[side]))
            frame.outline()
            sheet.paste(frame, kind * size, side * size)
    sheet.save(name)


def main() -> None:
    pawn, *others = frames(TURNED)
    sets = [[pawn, knight + others[1][len(knight) :], *others] for knight in frames(KNIGHTS)]
    draw(sets, 23, "chess/staunton.png")
    draw([frames(SMALL)] * 2, 9, "chess/captures.png")


if __name__ == "__main__":
    main()
