"""Draws Pocket Chess's backdrop: an inlaid board between two plates of mahogany and brass."""

from __future__ import annotations

import math
import random

from inflate import band
from paint import BLACK, GOLD, WHITE, WOOD, Sheet

PITCH = 23
BOARD = (68, 3, 184, 184)
# The timer bar, the portrait, the name and the panel of the left plate.
RECESSES = ((3, 5, 5, 180), (14, 3, 44, 38), (11, 44, 50, 27), (11, 85, 50, 54))


def grain(along: float, across: float, seed: float) -> float:
    """Returns where a point lies in a growth ring, from 0 to 1."""
    drift = 1.6 * math.sin(along / 11 + seed + across / 9) + 0.7 * math.sin(along / 5 + seed * 3)
    return ((across + drift) / 5.3 + 0.3 * math.sin(across / 3 + seed)) % 1


def square(light: bool, seed: float) -> Sheet:
    """Cuts a square of veneer. The grain of the light ones runs across that of the dark ones."""
    sheet = Sheet(PITCH, PITCH, WOOD[5] if light else GOLD[2])
    for x, y in sheet.points():
        along, across = (x, y) if light else (y, x)
        ring = grain(along / 2, across, seed)
        if light and ring < 0.17 and math.sin(along / 7 + across + seed) > (-0.2, 0.7)[along % 2]:
            sheet.plot(x, y, WOOD[4])
        if not light and ring < (0.2, 0.45)[(x + y) % 2]:
            sheet.plot(x, y, WOOD[2])
    if not light:
        sheet.bevel(0, 0, PITCH, PITCH, WOOD[3], WOOD[2])
    return sheet


def brass_corners(sheet: Sheet, left: int, top: int, width: int, height: int) -> None:
    for x, inwards in ((left, 1), (left + width - 1, -1)):
        for y, downwards in ((top, 1), (top + height - 1, -1)):
            for step, colour in enumerate((WHITE, GOLD[5], GOLD[5], GOLD[4], GOLD[4], GOLD[2])):
                sheet.plot(x + step * inwards, y, colour)
                sheet.plot(x, y + step * downwards, colour)


def plate(mirrored: bool) -> Sheet:
    sheet = Sheet(64, 190)
    for x, y in sheet.points():
        ring = grain(y / 2.5, x * 0.8, 4 + 9 * mirrored)
        sheen = math.exp(-(((y + x * 0.9 - 95) / 45) ** 2))
        level = 1.0 + 1.3 * ring + 1.1 * sheen + 0.3 * ((x + y) % 2)
        sheet.plot(x, y, (WOOD[1], WOOD[1], WOOD[2], GOLD[2])[min(int(level), 3)])
    sheet.bevel(0, 0, 64, 190, WOOD[4], BLACK)
    for x, y, width, height in RECESSES:
        left = 64 - x - width if mirrored else x
        sheet.bevel(left - 1, y - 1, width + 2, height + 2, WOOD[2], WOOD[4])
        sheet.fill(left, y, width, height, BLACK)
        if width > 5:
            brass_corners(sheet, left - 1, y - 1, width + 2, height + 2)
    return sheet


def main() -> None:
    sheet = Sheet(320, 190, WOOD[1])
    sheet.paste(plate(mirrored=False), 0, 0)
    sheet.paste(plate(mirrored=True), 256, 0)
    left, top, width, height = BOARD
    # A brass string is let into the border.
    sheet.bevel(64, 0, 192, 190, WOOD[2], BLACK)
    sheet.bevel(left - 2, top - 2, width + 4, height + 4, GOLD[4], GOLD[4])
    for x, y in sheet.points():
        if 64 <= x < 256 and sheet.at(x, y) == GOLD[4]:
            gleam = math.cos((x + y - 90) / 19) + 0.25 * ((x + y) % 2)
            sheet.plot(x, y, band(x, y, (GOLD[2], GOLD[4], GOLD[4], GOLD[5]), 0.5 + gleam / 2.4))
    sheet.bevel(left - 1, top - 1, width + 2, height + 2, BLACK, BLACK)
    seeds = random.Random(1992)
    for row in range(8):
        for column in range(8):
            veneer = square((row + column) % 2 == 0, seeds.uniform(0, 60))
            sheet.paste(veneer, left + column * PITCH, top + row * PITCH)
    sheet.save("chess/backdrop.png")


if __name__ == "__main__":
    main()
