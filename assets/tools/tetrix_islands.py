"""Draws Tetrix's fourth backdrop, islands above the clouds, with a windmill and an airship."""

import math

from inflate import band, form, stroke
from paint import BEAM, BLACK, BLUE, GOLD, GREEN, RED, ROSE, STEEL, VIOLET, WHITE, WOOD, Sheet
from tetrix_scenery import (
    HEIGHT,
    WIDTH,
    chance,
    cloud,
    disc,
    flat,
    noise,
    polygon,
    puff,
    rocks,
    rough,
    save_frames,
    save_picture,
    sky,
    stars,
    tower,
    windows,
)

SKY = [BLUE[2], BLUE[3], BLUE[4], VIOLET[4], VIOLET[5], ROSE[6], RED[6], GOLD[6], GOLD[6]]
EARTH = [BLACK, WOOD[1], GOLD[2], GOLD[3], GOLD[5]]
LEAVES = [BLACK, GREEN[3], GREEN[3], GREEN[4], GREEN[4], GOLD[5]]
PLASTER = [STEEL[2], STEEL[4], WHITE, WHITE]
TILES = [BLACK, WOOD[1], RED[4], RED[4]]


def underside(x: int, y: int, half: int, depth: int) -> set[tuple[int, int]]:
    return {
        (column, row)
        for column in range(x - half, x + half + 1)
        for taper in [1 - abs(column - x) / (half + 1)]
        for row in range(y, y + 2 + int(depth * taper**0.8 * (0.85 + rough(column / 5, y) * 0.8)))
    }


def island(sheet: Sheet, x: int, y: int, half: int, depth: int) -> None:
    rocks(sheet, underside(x, y, half, depth), EARTH, (7, 13))
    for column, row in disc(x, y - 1, half + 2, 0.13):
        light = 0.62 + (x - column) / half * 0.2 + rough(column / 5, row) * 0.7
        sheet.plot(column, row, band(column, row, LEAVES[1:], light * 0.7))
        if row >= y:
            length = int(noise(column / 2, y) ** 3 * 7)
            sheet.fill(column, row + 1, 1, length, GREEN[3])
            sheet.plot(column, row + 1 + length, BLACK)


def tree(sheet: Sheet, x: int, base: int, size: int) -> None:
    sheet.fill(x - 1, base - size, 2, size, WOOD[1])
    for index in range(12):
        spread = (chance(index, x) - 0.5) * size * (0.7 + index / 7)
        puff(sheet, x + spread, base - size * (1.7 - index / 12), size * 0.36, LEAVES)


def sails(turn: float) -> Sheet:
    sheet = Sheet(51, 51)
    for x, y in sheet.points():
        for arm in range(4):
            angle = turn + arm * math.pi / 2
            along = (x - 25) * math.cos(angle) + (y - 25) * math.sin(angle)
            across = (y - 25) * math.cos(angle) - (x - 25) * math.sin(angle)
            if 0 < along < 23.5 and abs(across) < 0.7:
                sheet.plot(x, y, GOLD[3])
            elif 6 < along < 23 and 0 < across < 6:
                sheet.plot(x, y, STEEL[4] if along % 4 < 1 else WHITE)
    sheet.outline()
    flat(sheet, disc(25, 25, 2), GOLD[5])
    return sheet


def waterfall(step: int) -> Sheet:
    sheet = Sheet(12, 64)
    for x, y in sheet.points():
        if abs(x - 5.5) < 2.2 + y / 20 and y - 44 < chance(x, (y - step * 2) % 16) * 20:
            foam = chance(x, (y - step * 2 + x * 3) % 16 // 4) + y / 110 - x / 30
            sheet.plot(x, y, WHITE if foam > 0.6 else BEAM[4] if foam > 0.1 else BEAM[3])
    return sheet


def airship(step: int) -> Sheet:
    sheet = Sheet(66, 40)
    flat(sheet, polygon("48,9 57,2 63,2 60,12 63,22 57,22 48,15"), RED[4])
    stroke(sheet, "58,3 56,12 58,21", GOLD[5])
    for x, y in sheet.points():
        along = (x - 29) / 28
        girth = 11.5 * math.sqrt(max(0, 1 - along**2)) * (1 - along * 0.14)
        if abs(y - 12) < girth:
            up = (12 - y) / girth
            is_red = int(math.asin(up) * 2.3 + 10.5) % 2
            colours = [BLACK, RED[4], RED[4], GOLD[3]] if is_red else PLASTER
            sheet.plot(x, y, band(x, y, colours, 0.56 + up * 0.5 - along * 0.14))
    form(sheet, "13,29! 41,29! 40,35 34,36 21,36", [BLACK, GOLD[3], GOLD[3], GOLD[5]])
    sheet.fill(13, 29, 28, 1, GOLD[5])
    sheet.outline()
    stroke(sheet, "14,22 18,28;24,24 24,28;33,23 32,28;43,20 38,28;41,32 44,32", BLACK)
    flat(sheet, ((x, 32) for x in range(21, 38, 4)), WHITE)
    blade = (5, 3, 1, 3)[step]
    sheet.fill(45, 32 - blade, 1, 2 * blade + 1, STEEL[2])
    return sheet


def main() -> None:
    sheet = sky(SKY, 150)
    stars(sheet, 30, 40)
    # A pale moon hangs behind the windmill.
    for x, y in disc(78, 60, 27):
        light = 1.2 - math.hypot(x - 66, y - 48) / 46 + rough(x / 7, y / 6) * 0.8
        sheet.plot(x, y, band(x, y, [STEEL[4], STEEL[6], WHITE], light))
    for x, base, width, height in ((10, 160, 90, 50), (160, 160, 130, 44), (300, 158, 110, 62)):
        cloud(sheet, x, base, width, height, [STEEL[4], ROSE[6], WHITE])
    for x, y, half in ((101, 134, 6), (228, 112, 8), (248, 124, 5)):
        rocks(sheet, underside(x, y, half, half * 2), [STEEL[2], STEEL[4], STEEL[4]], (4, 8))
        flat(sheet, disc(x, y, half + 1, 0.25), GREEN[3])
        tower(sheet, x - 2, y - half, y, (0, 2), [STEEL[2], GREEN[3]])
    for base, colours in (
        (156, [STEEL[4], ROSE[6], WHITE]),
        (168, [VIOLET[4], STEEL[4], ROSE[6], WHITE]),
        (180, [VIOLET[3], VIOLET[4], ROSE[6]]),
        (192, [VIOLET[2], VIOLET[3], VIOLET[4]]),
    ):
        sheet.fill(0, base, WIDTH, HEIGHT, colours[0])
        for index in range(54):
            x = int(chance(index, base) * WIDTH)
            puff(
                sheet,
                x,
                base + index / 9 - noise(x / 25, base) * 9,
                5 + chance(base, index) * 6,
                colours,
            )
    land = Sheet(WIDTH, HEIGHT)
    island(land, 50, 114, 42, 52)
    tree(land, 17, 112, 11)
    tower(land, 46, 81, 113, (6, 10), PLASTER)
    tower(land, 46, 70, 82, (1, 9), TILES)
    windows(land, "45,93")
    land.fill(44, 105, 5, 8, WOOD[1])
    tree(land, 82, 112, 7)
    flat(land, polygon("60,111 68,110 73,118 69,118"), BEAM[4])
    island(land, 284, 146, 24, 30)
    for x, top, radius in ((277, 124, 4), (292, 128, 4), (285, 116, 3)):
        tower(land, x, top, 145, (radius, radius), PLASTER)
        tower(land, x, top - 11, top, (0, radius + 2), TILES)
        windows(land, f"{x},{top + 4}", 1, 2)
    tree(land, 267, 146, 6)
    tree(land, 301, 147, 5)
    for x, y, half in ((14, 146, 4), (246, 158, 5)):
        rocks(land, underside(x, y, half, half * 2), EARTH)
    land.outline()
    sheet.paste(land, 0, 0)
    save_picture(sheet, "islands")
    save_frames([sails(step * math.pi / 24) for step in range(12)], "islands-sails")
    save_frames([waterfall(step) for step in range(8)], "islands-waterfall")
    save_frames([airship(step) for step in range(4)], "islands-airship")


if __name__ == "__main__":
    main()
