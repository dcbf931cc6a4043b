"""Draws the stage behind the score tables, its pedestal and laurels, and the rays behind a cup."""

from __future__ import annotations

import math

from paint import BLACK, GOLD, PURPLE, RED, STEEL, WHITE, Sheet, dither

FLOOR = 160
VELVET = RED[:4]
RAY_FRAMES = 12


def curtain(sheet: Sheet) -> None:
    for x, y in sheet.points():
        fold = math.sin(x * 0.36 + 1.3 * math.sin(x * 0.083) + 0.25 * math.sin(y * 0.03 + x * 0.05))
        height = min(max((y - 14) / 90, 0), 1)
        if y < FLOOR + 1.5 * fold:
            sheet.plot(x, y, dither(x, y, VELVET, (0.52 + 0.42 * fold) * (0.35 + 0.65 * height)))


def valance(sheet: Sheet) -> None:
    """Five swags hang across the top, each with a gold fringe."""
    for x in range(sheet.width):
        sag = math.sin((x + 0.5) % 64 / 64 * math.pi) ** 0.7
        hem = round(19 + 9 * sag)
        for y in range(hem):
            fold = math.sin(y / hem * 4 * math.tau + 1)
            sheet.plot(x, y, dither(x, y, RED[:5], 0.3 + 0.3 * y / hem + 0.2 * fold))
        sheet.plot(x, hem, GOLD[5])
        sheet.fill(x, hem + 1, 1, 2, GOLD[3] if x % 2 else GOLD[1])
        sheet.fill(x, hem + 3, 1, 2, BLACK)


def floor(sheet: Sheet) -> None:
    for x, y in sheet.points():
        if y >= FLOOR - 2:
            depth = 900 / (y - 128)
            is_light = (math.floor((x - 159.5) * depth / 640) + math.floor(depth / 3.4)) % 2
            light = (y - FLOOR) / 44 + 0.3 - abs(x - 160) / 600
            sheet.plot(x, y, dither(x, y, STEEL[: 4 if is_light else 2], light))


def pedestal() -> Sheet:
    """A fluted column in a pool of light."""
    sheet = Sheet(72, 60)
    for x, y in sheet.points():
        if math.hypot((x - 35.5) / 36, (y - 53) / 7) < 1:
            sheet.plot(x, y, dither(x, y, [STEEL[2], STEEL[4]], 1 - abs(x - 35.5) / 40))
    column = Sheet(72, 60)
    courses = [(1, 4, 25), (5, 3, 22), (8, 36, 17), (44, 3, 20), (47, 3, 23), (50, 5, 26)]
    for top, height, radius in courses:
        for y in range(top, top + height):
            for x in range(36 - radius, 36 + radius):
                angle = math.asin((x - 35.5) / radius)
                light = 0.2 + 0.75 * max(math.cos(angle + 0.6), 0) ** 2
                if radius == 17:
                    light -= 0.3 * (math.sin(angle * 15) > 0.3) + max(13 - y, 0) * 0.1
                else:
                    light += 0.2 * (y == top) - 0.35 * (y == top + height - 1)
                column.plot(x, y, STEEL[1 + min(max(round(light * 4), 0), 4)])
    column.outline()
    sheet.paste(column, 0, 0)
    return sheet


def laurels() -> Sheet:
    """A branch that curves up to the left of a heading, and another for its right."""
    sheet = Sheet(44, 26)
    for side in (0, 1):
        branch = Sheet(22, 26)
        for step in range(5, -1, -1):
            angle = 1.65 + step * 0.37
            stem_x, stem_y = 19 + 12.5 * math.cos(angle), 10 + 11 * math.sin(angle)
            for lean in (0,) if step == 5 else (-0.62, 0.8):
                cos, sin = math.cos(angle + 1.57 + lean), math.sin(angle + 1.57 + lean)
                leaf = Sheet(22, 26)
                for x, y in leaf.points():
                    out = (x - stem_x) * cos + (y - stem_y) * sin
                    across = (y - stem_y) * cos - (x - stem_x) * sin
                    if 0 < out < 6.5 and abs(across) < 1.7 * math.sin(out / 6.5 * math.pi) ** 0.7:
                        lit = WHITE if 3 < out < 4.2 and across > 0.4 else GOLD[5]
                        leaf.plot(21 - x if side else x, y, lit if across > -0.4 else GOLD[3])
                leaf.outline(GOLD[1])
                branch.paste(leaf, 0, 0)
        sheet.paste(branch, 22 * side, 0)
    return sheet


def rays() -> Sheet:
    """In these frames, the rays turn by the angle between two of them."""
    sheet = Sheet(92, 92 * RAY_FRAMES, BLACK)
    for x, y in sheet.points():
        dx, dy = x - 45.5, y % 92 - 38.5
        is_ray = (math.atan2(dy, dx) * 12 / math.tau - y // 92 / RAY_FRAMES) % 1 < 0.5
        glow = 1 - math.hypot(dx, dy) / 66
        sheet.plot(x, y, dither(x, y % 92, PURPLE[:4], glow * 1.5 if is_ray else glow * 0.6))
    return sheet


def main() -> None:
    stage = Sheet(320, 190)
    floor(stage)
    curtain(stage)
    valance(stage)
    stage.save("scores/stage.png")
    pedestal().save("scores/pedestal.png")
    laurels().save("scores/laurels.png")
    rays().save("scores/rays.png")


if __name__ == "__main__":
    main()
