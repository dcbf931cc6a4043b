"""Draws Tetrix's second backdrop, a wooden church under the northern lights, and a sleigh."""

import math

from inflate import band, stroke
from paint import (
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    PURPLE,
    RED,
    ROSE,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Sheet,
    dither,
)
from tetrix_scenery import (
    HEIGHT,
    WIDTH,
    chance,
    flat,
    mountain,
    noise,
    pine,
    polygon,
    rough,
    save_frames,
    save_picture,
    sky,
    stars,
    windows,
)

SHORE = 150
SNOW = [BLUE[2], BLUE[4], BLUE[6], WHITE]
FIR = [BLACK, BLACK, BLUE[2], BLUE[4], BLUE[6]]


def lights(sheet: Sheet) -> None:
    """Paints curtains of rays, which are brightest at their hems."""
    for level, tilt, phase, height, colours in (
        (40, -0.05, 4.2, 34, [PURPLE[1], PURPLE[4], ROSE[4]]),
        (74, 0.03, 0.4, 40, [TEAL[2], TEAL[3], GREEN[4], GREEN[5]]),
    ):
        for x in range(WIDTH):
            hem = level + tilt * x + 13 * math.sin(x / 27 + phase) + 4 * math.sin(x / 9.5 + phase)
            rays = height * (0.55 + 0.5 * noise(x / 2.2, phase) + 0.4 * noise(x / 14, phase))
            for y in range(int(hem - rays), int(hem) + 4):
                light = abs(1 - (hem - y) / rays) ** 1.5 if y < hem else 1 - (y - hem) / 3.5
                light *= 0.62 + 0.4 * noise(x / 19, level)
                light += (chance(x, level) - 0.5) * 0.2 * (y < hem - 2)
                glow = [sheet.at(x, y), *colours]
                sheet.plot(x, y, band(x, y, glow, light))


def roof(sheet: Sheet, x: int, top: int, bottom: int, halves: tuple[int, int]) -> None:
    """Paints a hipped roof under snow, with icicles along its eaves."""
    for y in range(top, bottom):
        half = round(halves[0] + (halves[1] - halves[0]) * ((y - top) / (bottom - top - 1)) ** 1.4)
        for column in range(x - half, x + half + 1):
            side = (column - x) / (half + 1)
            light = 1 if side < -0.6 else 0.3 if side > 0.55 else 0.78 - side * 0.2
            sheet.plot(column, y, band(column, y, SNOW, light - (y == bottom - 1) * 0.3))
    sheet.fill(x - halves[1] + 1, bottom, 2 * halves[1] - 1, 2, BLACK)
    for column in range(x - halves[1], x + halves[1], 2):
        sheet.fill(column, bottom, 1, int(chance(column, top) ** 2 * 4), BLUE[6])


def wall(sheet: Sheet, x: int, top: int, bottom: int, half: int) -> None:
    for column in range(x - half, x + half + 1):
        colour = GOLD[3] if column == x - half else WOOD[1] if column % 3 else BLACK
        sheet.fill(column, top, 1, bottom - top, colour)


def gable(sheet: Sheet, x: int, top: int, half: int, height: int) -> None:
    for down in range(height):
        reach = round(half * down / height)
        wall(sheet, x, top + down, top + down + 1, reach)
        sheet.fill(x - reach - 2, top + down, 3, 1, BLACK)
        sheet.fill(x + reach, top + down, 3, 1, BLACK)
        sheet.fill(x - reach - 2, top + down - 1, 2, 1, WHITE)
        sheet.fill(x + reach + 1, top + down - 1, 2, 1, BLUE[6])


def church() -> Sheet:
    sheet, x = Sheet(WIDTH, HEIGHT), 58
    for top, eaves, bottom, halves in (
        (132, 144, 162, (22, 34)),
        (108, 121, 132, (13, 25)),
        (88, 98, 108, (6, 15)),
        (56, 78, 88, (0, 8)),
    ):
        wall(sheet, x, eaves, bottom, halves[1] * 3 // 4 + halves[1] // 12)
        roof(sheet, x, top, eaves, halves)
    gable(sheet, x, 107, 9, 16)
    wall(sheet, x, 149, 163, 9)
    gable(sheet, x, 134, 11, 17)
    windows(sheet, "57,82 51,102 57,102 63,102 57,116 44,125 70,125", 3, 4)
    windows(sheet, "35,151 42,151 72,151 79,151", 3, 6)
    windows(sheet, "55,152", 7, 11)
    sheet.fill(x, 152, 1, 11, GOLD[3])
    stroke(sheet, "58,50 58,56;56,52 60,52", GOLD[5])
    # Carved dragons' heads stand out from the ridges.
    for side in (-1, 1):
        for reach, y in ((13, 108), (22, 132)):
            neck = [
                (x + side * (reach + out), y - up) for out, up in ((0, 0), (5, 2), (5, 8), (9, 7))
            ]
            stroke(sheet, " ".join(f"{a},{b}" for a, b in neck), GOLD[3])
    sheet.outline()
    return sheet


def cabin() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    for y in range(146, 160):
        sheet.fill(256, y, 31, 1, WOOD[1] if y % 3 else BLACK)
        sheet.plot(255, y, GOLD[3] if y % 3 else BLACK)
    roof(sheet, 271, 135, 146, (12, 20))
    sheet.fill(277, 130, 4, 7, STEEL[2])
    sheet.fill(276, 129, 6, 2, WHITE)
    windows(sheet, "260,151 278,151", 5, 4)
    windows(sheet, "270,151", 3, 9)
    sheet.outline()
    return sheet


def sleigh() -> list[Sheet]:
    body = """
        ........................s.s...
        ......WR................sss.s.
        ......RRR................sss..
        ......WGG................kkk..
        .k...RRRR..sssssssssss..kkkkkk
        .kR..RRRRRs.......k...skkkk...
        .kRRRRRRRR..k.....kkkkkRkk....
        .kRYYYYYYRRRk.....kkkkkRkk....
        ..kRRRRRRRRkssssskkkkkkkk.....
    """
    legs = (
        "...k.....k...Y..kk......kk.... .YYYYYYYYYYYY..k..........k...",
        "...k.....k...Y...kk....k.k.... .YYYYYYYYYYYY....k.....k..k...",
        "...k.....k...Y.....k..kk...... .YYYYYYYYYYYY.......kk........",
    )
    legend = {"k": BLACK, "W": WHITE, "R": RED[4], "G": GOLD[3], "Y": GOLD[5], "s": STEEL[2]}
    return [Sheet.from_text(body + stride, legend) for stride in legs]


def main() -> None:
    sheet = sky([BLACK, BLACK, BLACK, BLACK, BLUE[1], BLUE[2], BLUE[2]], 130)
    stars(sheet, 110, 190)
    lights(sheet)
    for peak in ((160, 98), (104, 104), (8, 98), (302, 106), (246, 101)):
        mountain(
            sheet, peak, 0.8, SHORE, [BLACK, BLUE[2], BLUE[4]], [STEEL[2], BLUE[4], BLUE[6]], 24
        )
    for x in range(0, WIDTH, 3):
        pine(sheet, x, SHORE + 1, 7 + int(chance(x, 3) * 9), [BLACK, BLACK, BLUE[2]])
    for y in range(SHORE, HEIGHT):
        for x in range(WIDTH):
            drift = rough(x / 34, y / 7) - rough(x / 34, (y - 2) / 7)
            light = (
                0.6
                + drift * 1.2
                - abs(x - 160) ** 2 / 120000
                - max(0, y - 172) / 90
                - max(0, 156 - y) / 18
            )
            sheet.plot(x, y, band(x, y, SNOW, light))
    for x, top, half in ((58, 163, 4), (271, 160, 2)):
        for column, y in polygon(
            [(x - half, top), (x + half, top), (x + 13, top + 14), (x - 13, top + 14)]
        ):
            sheet.plot(
                column, y, dither(column, y, [sheet.at(column, y), GOLD[5]], 1 - (y - top) / 14)
            )
    sheet.paste(church(), 0, 0)
    sheet.paste(cabin(), 0, 0)
    for x, base, height in (
        (17, 162, 42),
        (4, 168, 62),
        (101, 163, 34),
        (228, 161, 30),
        (241, 158, 20),
        (298, 162, 38),
        (313, 168, 60),
    ):
        flat(sheet, polygon([(x - 4, base), (x + 9, base - 1), (x + 16, base + 2)]), BLUE[4])
        pine(sheet, x, base, height, FIR)
    for x in range(WIDTH):
        flat(sheet, ((x, y) for y in (182, 184) if noise(x / 5, y) > 0.3), BLUE[4])
    save_picture(sheet, "aurora")
    save_frames(sleigh(), "aurora-sleigh")


if __name__ == "__main__":
    main()
