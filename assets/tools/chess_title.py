"""Draws Pocket Chess's title: giant pieces at dusk, on a polished board that has no end."""

from __future__ import annotations

import math
import random
from itertools import pairwise

from chess_statues import PAWN, QUEEN, Statue, bishop, ebony, ivory, king, knight, rook
from inflate import Pixel, band, curve
from paint import BLACK, BLUE, CLEAR, GOLD, RED, STEEL, VIOLET, WHITE, WOOD, Sheet, dither

HORIZON = 128
SKY = (
    *(BLACK, BLUE[1], BLUE[1], STEEL[1], VIOLET[2], VIOLET[3]),
    *(RED[3], RED[4], GOLD[3], GOLD[4], GOLD[6]),
)
# The strokes of a broad pen, on a letter that is 20 wide and 30 high. Serifs are strokes too.
LETTERS = {
    "C": "19,7 17,0 7,0 1,8 1,22 7,30 16,30 20,24",
    "E": "3,0 3,30; 0,0! 17,0! 19,6!; 3,14 13,14; 0,30! 17,30! 20,23!",
    "H": "3,0 3,30; 18,0 18,30; 3,14 18,14; 0,0 6,0; 15,0 21,0; 0,30 6,30; 15,30 21,30",
    "K": "3,0 3,30; 18,0 4,17; 9,12 19,30; 0,0 6,0; 15,0 21,0; 0,30 6,30; 15,30 22,30",
    "O": "10,0 5,0 0,8 0,22 5,30 15,30 20,22 20,8 15,0 10,0",
    "P": "3,0 3,30; 0,0 14,0 19,5 19,12 14,17 3,17; 0,30 7,30",
    "S": "18,7 16,0 6,0 1,5 2,12 17,17 19,25 14,30 4,30 1,23",
    "T": "10,0 10,30; 0,7! 1,0! 19,0! 20,7!; 6,30 14,30",
}
# The floor shows the sunset in the distance, and its own wood close by.
LIGHT_SQUARE = (GOLD[5], GOLD[4], WOOD[5], WOOD[4], WOOD[4], WOOD[3], WOOD[3])
DARK_SQUARE = (GOLD[3], GOLD[3], GOLD[2], GOLD[2], WOOD[2], WOOD[1], WOOD[1])
CHROME = (WHITE, GOLD[6], GOLD[5], GOLD[4], GOLD[3], GOLD[2], GOLD[4], GOLD[5], GOLD[6])


def sky(sheet: Sheet) -> None:
    stars = random.Random(64)
    for y in range(HORIZON):
        light = (y / HORIZON) ** 1.5
        for x in range(sheet.width):
            # Long, thin clouds show the colour of the sky a little higher up.
            cloud = math.sin(y / 2.3 + math.sin(x / 47 + y / 9) * 1.5) + math.sin(x / 31 - y / 5)
            is_cloud = 78 < y < 118 and cloud > 1.15
            sheet.plot(x, y, dither(x, y, SKY, light - 0.1 * is_cloud))
            if y < 62 and not (64 < x < 214 and y > 14) and stars.random() < 0.005:
                sheet.plot(x, y, stars.choice((WHITE, STEEL[4], STEEL[2], STEEL[2])))
    for x in range(sheet.width):
        ridge = 4 + 3 * math.sin(x / 19) + 2 * abs(math.sin(x / 7 + 1)) + math.sin(x / 3.1) / 2
        sheet.fill(x, HORIZON - int(ridge), 1, int(ridge), VIOLET[2])


def floor(sheet: Sheet) -> None:
    for y in range(HORIZON, sheet.height):
        near = (y - HORIZON) / (sheet.height - HORIZON)
        for x in range(sheet.width):
            below = y - HORIZON + 14
            is_light = (math.floor((x - 130) / below * 1.1) + math.floor(215 / below + 0.3)) % 2
            sheet.plot(x, y, band(x, y, LIGHT_SQUARE if is_light else DARK_SQUARE, near**0.8))


DARKER = {
    GOLD[4]: GOLD[3],
    GOLD[3]: GOLD[2],
    GOLD[2]: WOOD[1],
    **{WOOD[step]: WOOD[step - 1] for step in range(2, 7)},
}


def stand(sheet: Sheet, statue: Statue, x: int, y: int) -> None:
    """Stands a piece on the floor, with its reflection and its shadow."""
    statue.sheet.outline()
    middle, foot = statue.origin
    shadow: set[Pixel] = set()
    for column, row in statue.sheet.points():
        colour = statue.sheet.at(column, row)
        if colour != CLEAR:
            across, up = x + column - middle, foot - row
            shadow.add((across + int(up * 0.55) + 2, y + int(up * 0.07) + 2))
            if dither(across, y + up, (1, 0), 0.4 + up / statue.scale / 90) and colour != BLACK:
                sheet.plot(across, y + up + 2, DARKER.get(colour, colour))
    for at in shadow:
        sheet.plot(*at, DARKER.get(sheet.at(*at), sheet.at(*at)))
    sheet.paste(statue.sheet, x - middle, y - foot)


def write(sheet: Sheet, word: str, left: int, top: int, scale: float, pitch: int) -> None:
    nib = (round(6 * scale), round(2.6 * scale))
    ink: set[Pixel] = set()
    for index, letter in enumerate(word):
        for path in LETTERS[letter].split(";"):
            for (ax, ay), (bx, by) in pairwise(curve(path, closed=False)):
                for step in range(12):
                    x = left + index * pitch + round((ax + (bx - ax) * step / 11) * scale)
                    y = top + round((ay + (by - ay) * step / 11) * scale)
                    ink |= {(x + dx, y + dy) for dx in range(nib[0]) for dy in range(nib[1])}
    logo = Sheet(sheet.width, sheet.height)
    for depth in range(round(2 * scale), 0, -1):
        for x, y in ink:
            logo.plot(x + depth, y + depth, WOOD[1])
    for x, y in ink:
        colour = band(0, 0, CHROME, (y - top) / (30 * scale + nib[1] - 1))
        if scale > 0.7 and ((x - 1, y) not in ink or (x, y - 1) not in ink):
            colour = WHITE
        elif scale > 0.7 and ((x + 1, y) not in ink or (x, y + 1) not in ink):
            colour = WOOD[2]
        logo.plot(x, y, colour)
    logo.outline()
    sheet.paste(logo, 0, 0)


def main() -> None:
    sheet = Sheet(320, 200)
    sky(sheet)
    floor(sheet)
    stand(sheet, rook(0.5, ebony), 74, 137)
    stand(sheet, Statue(QUEEN, 0.62, ebony), 122, 140)
    stand(sheet, bishop(0.62, ivory), 208, 144)
    stand(sheet, Statue(PAWN, 0.8, ivory), 96, 160)
    stand(sheet, knight(1.15, ebony), 166, 169)
    stand(sheet, king(1.52, ivory), 36, 171)
    write(sheet, "POCKET", 88, 16, 0.45, 19)
    write(sheet, "CHESS", 68, 36, 1.0, 29)
    sheet.save("chess/dusk.png")


if __name__ == "__main__":
    main()
