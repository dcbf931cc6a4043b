"""Draws the league's backdrop, and the ending, in which the Prism Cup splits a beam of light."""

from __future__ import annotations

import math
import random
from itertools import pairwise

from inflate import band, form, inside, stroke
from opponents import OPPONENTS
from paint import (
    BEAM,
    BLACK,
    CLEAR,
    GOLD,
    GREEN,
    PURPLE,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    Sheet,
    dither,
)
from portrait_parts import HEIGHT, WIDTH, Mood, stamp

MIDDLE = 160
NIGHT = (BLACK, VIOLET[1], VIOLET[2])
SPECTRUM = (RED[4], GOLD[3], GOLD[5], GREEN[4], BEAM[3], PURPLE[4])
METAL = (GOLD[1], GOLD[2], GOLD[3], GOLD[5], GOLD[6])
# The cup's radius at some heights, from its lip to its foot.
PROFILE = (
    (58, 27),
    (61, 27),
    (62, 24),
    (70, 24),
    (78, 21),
    (85, 15),
    (90, 8),
    (93, 4),
    (96, 4),
    (98, 8),
    (100, 8),
    (102, 4),
    (107, 5),
    (111, 12),
    (113, 18),
    (116, 18),
)
# How much light polished metal shows across its width, from left to right.
SHEEN = (0.3, 0.75, 1.0, 1.0, 0.75, 0.72, 0.5, 0.25, 0.05, 0.25, 0.55, 0.3)
# The crowd shares its lines with the cup, and so has fewer colours than the portraits.
CROWD_COLOURS = {
    GREEN[2]: RED[2],
    GREEN[4]: RED[4],
    GREEN[5]: GOLD[3],
    STEEL[4]: STEEL[3],
    STEEL[3]: STEEL[2],
    STEEL[2]: STEEL[1],
}
PLAQUE = """
    .y..yyy.yyy.yyy
    yy..y.y.y.y...y
    .y..yyy.yyy..y.
    .y....y.y.y..y.
    yyy.yyy.yyy..y.
"""


def stars(sheet: Sheet, lowest: int, count: int) -> None:
    dice = random.Random(1987)
    for _ in range(count):
        sheet.plot(dice.randrange(320), dice.randrange(lowest), dice.choice((WHITE, STEEL[3])))


def backdrop() -> Sheet:
    """The plates and the faces leave only two colours on a line for this."""
    sheet = Sheet(320, 190)
    horizon = 118
    for x, y in sheet.points():
        if y < horizon:
            glow = max(1 - y / 26, y / horizon * 1.3 - 0.3)
            sheet.plot(x, y, dither(x, y, NIGHT, glow))
        else:
            depth = 90 / (y - horizon + 7)
            is_light = (math.floor(depth * 1.5) + math.floor((x - MIDDLE) * depth / 60)) % 2
            sheet.plot(x, y, dither(x, y, NIGHT, 0.5 * is_light + 0.5 - (y - horizon) / 50))
    stars(sheet, 90, 110)
    return sheet


def hall() -> Sheet:
    """Rays fan out from the prism, between two rows of pillars."""
    sheet = Sheet(320, 144)
    for x, y in sheet.points():
        is_ray = int(math.atan2(y - 44.5, x - MIDDLE) / math.tau * 28 + 28) % 2
        glow = 1.15 - math.hypot(x - MIDDLE, (y - 60) * 1.3) / 190 + 0.25 * is_ray
        sheet.plot(x, y, dither(x, y, (*NIGHT, VIOLET[3]), glow - 0.2))
    for away, width, top in ((84, 9, 62), (112, 13, 44), (150, 19, 20)):
        for left in (MIDDLE - away - width // 2, MIDDLE + away - width // 2):
            for y in range(top, 144):
                flare = 2 if y - top < width // 3 else 0
                for x in range(left - flare, left + width + flare):
                    light = 0.9 - abs((x - left) / width - 0.25) * 1.3 - (x - left) % 3 // 2 * 0.3
                    shades = (*NIGHT, VIOLET[3])
                    sheet.plot(x, y, band(x, y, shades, light + 0.15 * flare))
            torch(sheet, left + width // 2, top, width)
    return sheet


def torch(sheet: Sheet, x: int, base: int, size: int) -> None:
    tongues = ((-5, 0), (-6, -4), (-4, -9), (-2, -5), (1, -13), (2, -6), (5, -9), (6, -3), (4, 0))
    for scale, colour in ((1.0, RED[4]), (0.72, GOLD[3]), (0.42, GOLD[5])):
        unit = size * scale / 13
        points = (f"{x + dx * unit},{base + dy * unit}{'!' * (dy < -8)}" for dx, dy in tongues)
        for point in inside(" ".join(points)):
            sheet.plot(*point, colour)
    half = size * 0.75
    bowl = f"{x - half},{base - 1}! {x + half},{base - 1}! {x + half / 2},{base + size / 3}"
    form(
        sheet, f"{bowl} {x - half / 2},{base + size / 3}", (GOLD[1], GOLD[3], GOLD[5]), None, BLACK
    )


def light(sheet: Sheet) -> None:
    """A white beam comes in from the left, and leaves as a spectrum."""
    for x in range(MIDDLE - 6):
        y = round(44 + (MIDDLE - 6 - x) * 0.24)
        for offset, colour in enumerate((BEAM[3], BEAM[5], WHITE, WHITE, BEAM[5], BEAM[3]), -3):
            sheet.plot(x, y + offset, colour)
    for x in range(MIDDLE + 6, 320):
        run = x - MIDDLE
        top, thickness = 40 + run * 0.05, 4 + run * 0.3
        for y in range(round(top), round(top + thickness)):
            sheet.plot(x, y, band(x, y, SPECTRUM, (y - top) / thickness * 1.2 - 0.1))


def cup() -> Sheet:
    sheet = Sheet(320, 144)
    for side in (-1, 1):
        for thickness, colour in ((2, GOLD[2]), (1, GOLD[3]), (0, GOLD[5]), (-1, GOLD[6])):
            points = ((22, 67), (34, 58), (43, 66), (37, 80), (14, 87))
            for middle in (MIDDLE + thickness / 2, MIDDLE + thickness / 2 + 1):
                path = " ".join(f"{middle + side * x},{y + thickness}" for x, y in points)
                stroke(sheet, path, colour)
    for (top, upper), (bottom, lower) in pairwise(PROFILE):
        for y in range(top, bottom):
            radius = upper + (lower - upper) * (y - top) / (bottom - top)
            tilt = max(-0.3, min(0.15, (lower - upper) / (bottom - top) * 0.12))
            for x in range(round(MIDDLE - radius), round(MIDDLE + radius)):
                place = max(0.0, (x - MIDDLE + radius) / (2 * radius)) * (len(SHEEN) - 1)
                first = min(int(place), len(SHEEN) - 2)
                sheen = SHEEN[first] + (SHEEN[first + 1] - SHEEN[first]) * (place - first)
                sheet.plot(x, y, band(x, y, METAL, sheen + tilt))
    for away in range(-18, 19, 9):
        x, y = MIDDLE + away, 68 - abs(away) // 12
        jewel = f"{x},{y - 3}! {x + 3},{y}! {x},{y + 4}! {x - 3},{y}!"
        form(sheet, jewel, (RED[4], RED[4], WHITE), None, GOLD[1])
    for half, top, height in ((24, 116, 12), (34, 128, 8), (46, 136, 8)):
        for y in range(top, top + height):
            for x in range(MIDDLE - half, MIDDLE + half):
                sheet.plot(x, y, dither(x, y, STEEL[1:4], 0.75 - (x - MIDDLE) / half * 0.5))
        sheet.bevel(MIDDLE - half, top, 2 * half, height, STEEL[5], BLACK)
    stamp(sheet, MIDDLE - 8, 119, PLAQUE)
    sheet.outline()
    return sheet


def prism(sheet: Sheet) -> None:
    for x, y in inside("160,25! 166,58! 142,55!"):
        sheet.plot(
            x, y, dither(x, y, (BEAM[3], BEAM[5], WHITE), 1.2 - abs(y - 43 + (x - 156) * 0.3) / 14)
        )
    for x, y in inside("160,25! 177,52! 166,58!"):
        sheet.plot(x, y, dither(x, y, (VIOLET[1], BEAM[3], BEAM[5]), 0.9 - abs(y - 42) / 22))
    stroke(sheet, "160,25 142,55; 160,25 166,57; 142,55 166,57", WHITE)
    stroke(sheet, "160,25 177,52; 177,52 166,57", BEAM[5])


def crowd(sheet: Sheet) -> None:
    """Some of the opponents watch from the floor."""
    for index, x, y in (
        (11, 76, 106),
        (6, 199, 106),
        (1, 37, 108),
        (8, 239, 108),
        (0, -3, 111),
        (4, 278, 110),
    ):
        body, head = Sheet(WIDTH + 2, HEIGHT), Sheet(WIDTH + 2, HEIGHT + 2)
        OPPONENTS[index](body, head, Mood.PLEASED)
        head.outline()
        body.outline()
        body.paste(head, 0, 0)
        for point in body.points():
            colour = body.at(*point)
            if colour != CLEAR:
                sheet.plot(x + point[0], y + point[1], CROWD_COLOURS.get(colour, colour))


def confetti(sheet: Sheet) -> None:
    dice = random.Random(12)
    for _ in range(90):
        x, y = dice.randrange(320), dice.randrange(22, 110)
        sheet.fill(
            x, y, *dice.choice(((2, 1), (1, 2), (2, 2))), dice.choice((WHITE, GOLD[5], RED[4]))
        )


def main() -> None:
    backdrop().save("laser-chess/league.png")
    ending = hall()
    confetti(ending)
    light(ending)
    ending.paste(cup(), 0, 0)
    prism(ending)
    crowd(ending)
    ending.save("laser-chess/ending.png")


if __name__ == "__main__":
    main()
