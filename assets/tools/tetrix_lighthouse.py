"""Draws Tetrix's first backdrop, a lighthouse at sunset, with its beam, a ship and a gull."""

import math

from inflate import inside, stroke
from paint import BLACK, BLUE, CLEAR, GOLD, PURPLE, RED, ROSE, STEEL, VIOLET, WHITE, Sheet, dither
from tetrix_scenery import (
    HEIGHT,
    WIDTH,
    disc,
    flat,
    noise,
    polygon,
    raster,
    rocks,
    rough,
    save_frames,
    save_picture,
    sky,
    stars,
    tower,
    windows,
)

HORIZON = 142
SUN = 258, 131
SKY = [BLUE[1], VIOLET[1], PURPLE[1], PURPLE[2], PURPLE[3], ROSE[3], ROSE[4], RED[5], GOLD[4]]
SEA = [ROSE[3], PURPLE[3], PURPLE[2], PURPLE[1], PURPLE[1]]
CLIFF = [BLACK, VIOLET[1], VIOLET[2], ROSE[2], GOLD[3]]
WHITEWASH = [STEEL[2], STEEL[4], ROSE[6], WHITE]


def streak(sheet: Sheet, x: int, y: int, length: int, height: int, colours: list[int]) -> None:
    """Paints a long cloud in three colours: its body, its glowing underside and its rim."""
    for column in range(x - length // 2, x + length // 2):
        swell = math.cos((column - x) / length * math.pi) ** 1.4
        billow = abs(math.sin(column / 5 + y)) * 0.3 + noise(column / 13, y) * 0.9
        top = round(y - swell * height * billow)
        bottom = round(y + swell * 3 * noise(column / 17, y + 5))
        for row in range(top, bottom + 1):
            glow = (bottom - row) / (1 + 4 * noise(column / 7, row / 1.5)) + (
                column + row
            ) % 2 * 0.3
            is_rim = row == bottom and swell > 0.3
            sheet.plot(column, row, colours[2 if is_rim else 1 if glow < 1.1 else 0])


def sunset() -> Sheet:
    sheet = sky(SKY, HORIZON)
    stars(sheet, 50, 70)
    for radius, colour in ((30, GOLD[4]), (25, GOLD[5]), (21, GOLD[6]), (17, WHITE)):
        flat(sheet, ((x, y) for x, y in disc(*SUN, radius + 2) if (x + y) % 2), colour)
        flat(sheet, disc(*SUN, radius), colour)
    for x, y, length, height in ((80, 44, 130, 11), (290, 36, 120, 8), (200, 56, 130, 9)):
        streak(sheet, x, y, length, height, [VIOLET[1], ROSE[3], ROSE[4]])
    for x, y, length, height in ((0, 96, 90, 11), (112, 88, 80, 8), (296, 84, 130, 14)):
        streak(sheet, x, y, length, height, [VIOLET[1], ROSE[4], RED[5]])
    for x, y, length, height in ((104, 114, 80, 8), (222, 108, 80, 7), (312, 114, 90, 8)):
        streak(sheet, x, y, length, height, [ROSE[2], ROSE[4], GOLD[5]])
    for x, y, length in ((232, 124, 56), (284, 131, 60), (112, 126, 70)):
        streak(sheet, x, y, length, 2, [ROSE[4], ROSE[4], GOLD[3]])
    for x in range(WIDTH):
        hills = max(11 - abs(x - 130) / 6, 7 - abs(x - 214) / 3) + rough(x / 9) * 7
        sheet.fill(x, HORIZON - int(hills), 1, int(hills), ROSE[2])
    return sheet


def sea(sheet: Sheet) -> None:
    for y in range(HORIZON, HEIGHT):
        depth = (y - HORIZON) / (HEIGHT - HORIZON)
        for x in range(WIDTH):
            wave = noise(x / (4 + depth * 9) + y * 7, y * 0.9)
            glitter = wave + 0.62 - abs(x - SUN[0]) / (26 + depth * 26) - depth * 0.3 - y % 2 * 0.25
            colour = raster(SEA, y, depth) if wave > 0.2 or depth < 0.25 else VIOLET[1]
            if wave > 0.8:
                colour = ROSE[4] if depth < 0.45 else PURPLE[4]
            for least, shine in ((0.3, ROSE[4]), (0.52, GOLD[3]), (0.68, GOLD[5]), (1.08, WHITE)):
                colour = shine if glitter > least else colour
            sheet.plot(x, y, colour)


def lighthouse() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    x = 56
    for y in range(72, 134):
        radius = 7 + (y - 72) * 0.085
        tower(sheet, x, y, y + 1, (radius, radius), WHITEWASH)
        for column in range(x - 13, x + 14):
            is_red = (y + (column - x) * 0.55) % 24 < 11
            if is_red and sheet.at(column, y) != CLEAR:
                step = WHITEWASH.index(sheet.at(column, y))
                sheet.plot(column, y, (VIOLET[1], ROSE[2], RED[4], RED[4])[step])
    tower(sheet, x, 69, 73, (11, 7), [BLACK, VIOLET[1], STEEL[2], STEEL[4]])
    tower(sheet, x, 55, 68, (6, 6), [GOLD[3], GOLD[5], GOLD[5], WHITE])
    flat(sheet, disc(x, 60, 3.2), WHITE)
    for bar in (-3, 3):
        sheet.fill(x + bar, 55, 1, 13, GOLD[3])
    tower(sheet, x, 47, 55, (1, 10), [BLACK, VIOLET[1], RED[4], RED[4]])
    sheet.fill(x, 42, 1, 5, GOLD[5])
    windows(sheet, "55,80 55,97 55,113", 2, 4)
    # The keeper's cottage.
    sheet.fill(18, 121, 28, 14, STEEL[4])
    flat(sheet, polygon("10,134 10,121 17,112 24,121 24,134"), WHITE)
    sheet.fill(34, 106, 4, 8, STEEL[2])
    for column, y in polygon("17,111 42,111 47,121 25,121"):
        sheet.plot(column, y, ROSE[2] if y % 3 == 0 or (column + y // 3 * 2) % 5 == 0 else RED[4])
    sheet.fill(25, 122, 21, 1, STEEL[2])
    stroke(sheet, "8,122 17,111", RED[4])
    windows(sheet, "16,123 29,126 38,126", 3, 4)
    sheet.outline()
    sheet.fill(x - 11, 64, 23, 1, BLACK)
    for post in range(x - 11, x + 12, 2):
        sheet.fill(post, 64, 1, 5, BLACK)
    return sheet


def ship() -> Sheet:
    sheet = Sheet(36, 32)
    stroke(sheet, "11,3 11,26;21,0 21,26;21,2 35,22;11,4 1,23", BLACK)
    for sail in (
        "7,6! 14,6! 17,9 15,13! 7,13! 9,9",
        "6,14! 15,14! 18,18 16,23! 5,23! 8,18",
        "18,4! 24,4! 27,8 25,11! 18,11! 20,8",
        "17,12! 25,12! 29,17 26,23! 17,23! 20,17",
    ):
        pixels = set(inside(sail))
        for x, y in pixels:
            is_lit = (x - 2, y) not in pixels
            sheet.plot(x, y, BLACK if (x + 1, y) not in pixels else GOLD[3] if is_lit else STEEL[2])
    flat(sheet, polygon("1,22 7,22 8,25 27,25 35,22 28,29 4,29"), BLACK)
    sheet.fill(22, 0, 4, 2, RED[4])
    flat(sheet, ((x, 26) for x in range(6, 27, 4)), GOLD[5])
    stroke(sheet, "0,30 9,30;24,30 31,30", WHITE)
    stroke(sheet, "8,31 25,31", BLACK)
    return sheet


def beam(turn: float) -> Sheet:
    """Draws the beam as it points left or right, or flares when it points at the viewer."""
    sheet = Sheet(113, 25)
    reach = 62 * math.sin(turn)
    for x, y in sheet.points():
        across, down = x - 56, y - 12
        along = across / reach if abs(reach) > 1 else -1
        if 0 < along < 1 and abs(across) > 6:
            light = (1 - along) * 1.5 * (1 - (down / (2 + along * 11)) ** 2)
            sheet.plot(x, y, dither(x, y, [CLEAR, GOLD[5], WHITE], light * 0.7))
        flare = (math.cos(turn) - 0.8) * 17
        if math.sqrt(abs(across) / 2) + math.sqrt(abs(down)) < flare:
            sheet.plot(x, y, WHITE)
    return sheet


def gulls() -> list[Sheet]:
    wings = (
        "W.......W .WW...WW. ...WsW... ....s.... .........",
        "......... .WWW.WWW. W..sWs..W ....s.... .........",
        "......... ......... .WWWWWWW. W...s...W .........",
        "......... ......... ..WWWWW.. .W..s..W. .W.....W.",
    )
    return [Sheet.from_text(wings[n], {"W": WHITE, "s": STEEL[2]}) for n in (0, 1, 2, 3, 2, 1)]


def main() -> None:
    sheet = sunset()
    sea(sheet)
    sheet.paste(lighthouse(), 0, 14)
    shore = Sheet(WIDTH, HEIGHT)
    for outline in (
        "0,147 12,149 40,148 70,146 78,149 80,156 86,159 88,166 94,173 60,176 0,176",
        "0,166 12,163 24,169 34,171 42,179 50,183 52,189 0,189",
        "96,163 100,154 104,157 107,167 95,167",
    ):
        rocks(shore, polygon(outline), CLIFF)
    stack = Sheet(WIDTH, HEIGHT)
    arch = polygon("286,163 290,146 289,134 294,122 303,117 319,114 319,165")
    rocks(stack, arch - polygon("300,170 301,142 306,134 312,137 315,150 315,170"), CLIFF, (7, 10))
    for land in (shore, stack):
        for x, y in land.points():
            if land.at(x, y) != CLEAR and land.at(x, y + 1) == CLEAR and HEIGHT - 1 > y > 160:
                sheet.fill(x - 2, y + 1, 5, 1, WHITE if noise(x / 3) > 0.45 else STEEL[4])
                flat(sheet, ((x, y + n) for n in range(2, 12) if noise(x / 6, n) > n / 14), BLACK)
        sheet.paste(land, 0, 0)
    save_picture(sheet, "lighthouse")
    save_frames([beam(step * math.tau / 32) for step in range(32)], "lighthouse-beam")
    save_frames([ship()], "lighthouse-ship")
    save_frames(gulls(), "gull")


if __name__ == "__main__":
    main()
