"""Draws the kiosk's title picture, and the backdrop of its picker, its cards and its menus."""

import math
import random

from PIL import Image, ImageDraw

from laser_chess_logo import CHROME, HOT_METAL, LETTERS, word
from paint import (
    BEAM,
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    PURPLE,
    RED,
    ROSE,
    STEEL,
    VIOLET,
    WHITE,
    Sheet,
    dither,
)

Corners = list[tuple[int, int]]

HORIZON = 132
SKY = [BLACK, BLUE[1], BEAM[1], VIOLET[1], PURPLE[1], PURPLE[2], PURPLE[3], ROSE[3], ROSE[4]]
SPECTRUM = [RED[4], GOLD[3], GOLD[5], GREEN[4], BEAM[4], BEAM[3], PURPLE[4]]
MORE_LETTERS = {
    "P": ["0,0 8.3,0 10,1.7 10,5.3 8.3,7 3,7 3,10 0,10", "3,2.5 7,2.5 7,4.5 3,4.5"],
    "I": ["1,0 9,0 9,2.5 6.5,2.5 6.5,7.5 9,7.5 9,10 1,10 1,7.5 3.5,7.5 3.5,2.5 1,2.5"],
    "M": ["0,10 0,0 3,0 5.5,3.8 8,0 11,0 11,10 8.2,10 8.2,4.4 5.5,8 2.8,4.4 2.8,10"],
    "T": ["0,0 10,0 10,2.6 6.5,2.6 6.5,10 3.5,10 3.5,2.6 0,2.6"],
}
# The prism stands on an edge, so that its lit face is on the left.
APEX, LEFT, FOOT, RIGHT = (158, 62), (108, 142), (172, 152), (210, 138)
ENTRY, EXIT = (132, 104), (185, 101)


def inside(corners: Corners) -> Corners:
    image = Image.new("1", (320, 200))
    ImageDraw.Draw(image).polygon(corners, fill=1)
    return [(x, y) for y in range(200) for x in range(320) if image.getpixel((x, y))]


def line(sheet: Sheet, start: tuple[int, int], end: tuple[int, int], colour: int) -> None:
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for step in range(steps + 1):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        sheet.plot(x, y, colour)


def sparkle(sheet: Sheet, x: int, y: int, size: int) -> None:
    for dx, dy, reach in ((1, 0, size), (0, 1, size), (1, 1, size // 3), (1, -1, size // 3)):
        line(sheet, (x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach), WHITE)
    sheet.fill(x - size // 6, y - size // 6, size // 6 * 2 + 1, size // 6 * 2 + 1, WHITE)


def sky(sheet: Sheet, colours: list[int], horizon: int, is_banded: bool) -> None:
    """A banded sky has one colour on each line, which leaves the rest for what lies over it."""
    for x, y in sheet.points():
        if y < horizon:
            sheet.plot(x, y, dither(y if is_banded else x, y, colours, (y / horizon) ** 1.5))
    chance = random.Random(1987)
    for _ in range(90):
        x, y = chance.randrange(320), int(chance.random() ** 1.6 * horizon * 0.75)
        sheet.plot(x, y, chance.choice([WHITE, STEEL[4], STEEL[4], STEEL[2]]))


def mountains(sheet: Sheet, horizon: int, lit: int, shaded: int) -> None:
    peaks = [(62, 17), (92, 10), (20, 26), (236, 12), (268, 21), (308, 29), (-6, 16), (288, 13)]
    for peak, height in peaks:
        for down in range(height):
            ridge = peak + round(2 * math.sin(down / 2.3 + peak) * min(1, down / 5)) - down // 5
            reach = round(down * 1.5 + math.sin(down * 1.1 + peak) * min(1, down / 3))
            for x in range(peak - reach, peak + reach + 1):
                y = horizon - height + down
                light = 1.15 - down / height if x <= ridge else 0
                sheet.plot(x, y, dither(x, y, [shaded, lit], light))


def floor(sheet: Sheet, horizon: int, ground: list[int], grid: list[int]) -> None:
    depth = 200 - horizon
    across = (0, 3, 7, 13, 22, 36, 56)
    for down in range(depth):
        y, near = horizon + down, down / depth
        colour = grid[min(int(near * len(grid)), len(grid) - 1)]
        for x in range(320):
            sheet.plot(x, y, colour if down in across else dither(y, y, ground, near))
        for ray in range(-9, 10):
            start, end = (round(160 + ray * (19 + 0.55 * (down + it))) for it in (0, 1))
            sheet.fill(min(start, end), y, max(1, abs(end - start)), 1, colour)


def light(sheet: Sheet) -> None:
    """Draws the white beam that enters the prism, and the spectrum that leaves it."""
    for x in range(ENTRY[0] + 4):
        y = round(ENTRY[1] - (ENTRY[0] - x) * 0.2)
        for off, colour in enumerate([BEAM[3], BEAM[4], WHITE, WHITE, WHITE, BEAM[4], BEAM[3]]):
            if 0 < off < 6 or (x + y) % 2:
                sheet.plot(x, y + off - 3, colour)
    for x in range(EXIT[0] - 4, 320):
        along = (x - EXIT[0]) / (320 - EXIT[0])
        top, height = EXIT[1] - 4 - 36 * along, 8 + 52 * along
        for y in range(round(top), round(top + height)):
            place = (y - top) / height * len(SPECTRUM) + ((x + y) % 2 - 0.5) * 0.22 * along
            sheet.plot(x, y, SPECTRUM[max(0, min(len(SPECTRUM) - 1, int(place)))])


def prism() -> Sheet:
    sheet = Sheet(320, 200)
    for x, y in inside([APEX, LEFT, FOOT]):
        glare = 0.3 if (x + 0.62 * y) % 47 < 7 or 11 < (x + 0.62 * y) % 47 < 13 else 0
        shade = 0.92 - (y - APEX[1]) / 170 - (x - 130) / 130 + glare
        sheet.plot(x, y, dither(x, y, [BEAM[1], BEAM[2], BEAM[3], BEAM[4], WHITE], shade))
    for x, y in inside([APEX, FOOT, RIGHT]):
        shade = 0.3 + (x - 160) / 130 - (y - 100) / 200
        sheet.plot(x, y, dither(x, y, [BEAM[1], BEAM[2], BEAM[3]], shade))
    within = [(ENTRY[0], ENTRY[1] - 1), (EXIT[0] - 3, EXIT[1] - 5), (EXIT[0] + 1, EXIT[1] + 4)]
    for x, y in inside([*within, (ENTRY[0], ENTRY[1] + 1)]):
        sheet.plot(x, y, dither(x, y, [BEAM[4], WHITE], 1.3 - (x - ENTRY[0]) / 50))
    for start, end in ((APEX, RIGHT), (RIGHT, FOOT), (LEFT, FOOT)):
        line(sheet, start, end, BEAM[4])
    for end in (LEFT, FOOT):
        line(sheet, APEX, end, WHITE)
    sheet.outline()
    return sheet


def title() -> Sheet:
    sheet = Sheet(320, 200)
    sky(sheet, SKY, HORIZON, is_banded=True)
    mountains(sheet, HORIZON, PURPLE[4], BEAM[1])
    floor(
        sheet, HORIZON, [PURPLE[2], VIOLET[1], BEAM[1], BLUE[1], BLACK], [ROSE[4], ROSE[3], ROSE[2]]
    )
    for x, y in inside([LEFT, FOOT, RIGHT, (166, 186)]):
        if y % 2:
            colour = dither(x, y, [BEAM[3], BEAM[2], BEAM[1]], (y - 145) / 36 + (x > 170) * 0.4)
            sheet.plot(x + round(1.5 * math.sin(y)), y, colour)
    light(sheet)
    sheet.paste(prism(), 0, 0)
    LETTERS.update(MORE_LETTERS)
    name, model = word("PRISM", 40, 40, 4, CHROME, 2), word("ST", 27, 26, 3, HOT_METAL, 1)
    sheet.paste(name, 10, 9)
    sheet.paste(model, 248, 23)
    for x, y, size in ((*ENTRY, 13), (*APEX, 7), (21, 11, 6), (308, 24, 5)):
        sparkle(sheet, x, y, size)
    return sheet


def backdrop() -> Sheet:
    """Besides black, white and two shades of steel, each line has at most two colours."""
    sheet = Sheet(320, 200)
    sky(sheet, SKY[:7], 150, is_banded=True)
    mountains(sheet, 150, STEEL[2], BLUE[1])
    floor(sheet, 150, [PURPLE[1], VIOLET[1], BLUE[1], BLACK], [PURPLE[3], PURPLE[2]])
    return sheet


if __name__ == "__main__":
    title().save("kiosk/title.png")
    backdrop().save("kiosk/backdrop.png")
