"""Draws the cups, the medals and the fallen stones that are shown when a block game ends."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from paint import BEAM, BLACK, GOLD, GREEN, RED, STEEL, WHITE, Sheet, dither

WIDTH, HEIGHT = 64, 72
MIDDLE = 31.5
# Each metal has five steps, so that a cup leaves room on its lines for the game behind it.
GOLDEN = [GOLD[1], GOLD[2], GOLD[3], GOLD[5], WHITE]
SILVER = [STEEL[1], STEEL[2], STEEL[4], STEEL[5], WHITE]
BRONZE = [BLACK, GOLD[1], GOLD[2], GOLD[3], RED[5]]
# How bright polished metal is across a round form, from its left edge to its right.
SHEEN = [(-1, 0.45), (-0.8, 0.75), (-0.58, 1), (-0.42, 1), (-0.3, 0.78), (0.2, 0.74), (0.4, 0.5)]
SHEEN += [(0.6, 0.3), (0.74, 0.2), (0.88, 0.55), (1, 0.4)]
# The cup's radius at each height, from its lip to its foot.
PROFILE = [(5, 19), (7, 19), (8, 17), (18, 16.5), (25, 14.5), (31, 11), (35, 7), (38, 3), (41, 2.5)]
PROFILE += [(42, 5), (44, 5.5), (46, 2.5), (49, 3), (52, 6), (54, 11), (56, 12)]
EMBLEM = ((0, 0), (1, 0), (2, 0), (1, 1))
SMALL_MEDAL = """
    ...eeeee...
    ..eddddcc..
    .edddddddc.
    eddddddddcb
    eddddddddcb
    eddddddddcb
    eddddddddcb
    eddddddddcb
    .cddddddcb.
    ..ccccccb..
    ...bbbbb...
"""


def along(points: Sequence[tuple[float, float]], at: float) -> float:
    for (x0, y0), (x1, y1) in pairwise(points):
        if at <= x1:
            return y0 + (y1 - y0) * (at - x0) / (x1 - x0)
    return points[-1][1]


def shine(x: int, y: int, metal: Sequence[int], light: float) -> int:
    level = light * (len(metal) - 1) + (0.66 if (x + y) % 2 else 0.34)
    return metal[min(max(int(level), 0), len(metal) - 1)]


def handles(sheet: Sheet, metal: Sequence[int]) -> None:
    """Each is a tube along a curve that sweeps out from the lip and in to the bowl."""
    curve = []
    for step in range(41):
        t = step / 40
        weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3]
        x = sum(w * p for w, p in zip(weights, (16, 31, 35, 10), strict=True))
        y = sum(w * p for w, p in zip(weights, (14, 1, 26, 32), strict=True))
        curve += [(MIDDLE - x, y), (MIDDLE + x, y)]
    for x, y in sheet.points():
        cx, cy = min(curve, key=lambda point: math.dist(point, (x, y)))
        if math.dist((cx, cy), (x, y)) < 2:
            light = 0.62 - (x - cx + y - cy) * 0.2 - (0.12 if x > MIDDLE else 0)
            sheet.plot(x, y, metal[min(max(round(light * 4), 1), 4)])


def cup(metal: Sequence[int]) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    handles(sheet, metal)
    for y in range(5, 57):
        radius = along(PROFILE, y)
        overhang = min(max(along(PROFILE, y - 1) - radius, -1), 2)
        for x in range(WIDTH):
            if abs(x - MIDDLE) <= radius:
                light = along(SHEEN, (x - MIDDLE) / radius) - 0.2 * overhang
                sheet.plot(x, y, shine(x, y, metal, light - (0.3 if y in (9, 12) else 0)))
    for x, y in sheet.points():
        if math.hypot((x - MIDDLE) / 19.4, (y - 4.5) / 3.2) <= 1:
            is_inside = math.hypot((x - MIDDLE) / 17.2, (y - 4.5) / 2) <= 1
            lip = metal[4] if x < 36 and y > 4 else metal[3]
            sheet.plot(x, y, shine(x, y, metal, (x - 14) / 75) if is_inside else lip)
    for column, row in EMBLEM:
        sheet.fill(24 + 5 * column, 16 + 5 * row, 6, 6, metal[0])
    for column, row in EMBLEM:
        sheet.fill(25 + 5 * column, 17 + 5 * row, 4, 4, RED[4])
        sheet.plot(25 + 5 * column, 17 + 5 * row, WHITE)
    for x, y, width, height in ((17, 57, 30, 11), (14, 67, 36, 4)):
        sheet.fill(x, y, width, height, STEEL[2])
        sheet.bevel(x, y, width, height, STEEL[4], STEEL[1])
    sheet.fill(23, 60, 18, 5, metal[3])
    sheet.bevel(23, 60, 18, 5, metal[4], metal[1])
    for x, width in ((26, 4), (31, 2), (34, 4)):
        sheet.fill(x, 62, width, 1, metal[1])
    sheet.outline()
    return sheet


def star(distance: float, angle: float) -> float | None:
    """Returns the light on a five-pointed star whose arms each have a ridge."""
    arm = round((angle + math.pi / 2) / (math.tau / 5)) * math.tau / 5 - math.pi / 2
    across, out = distance * math.sin(angle - arm), distance * math.cos(angle - arm)
    if abs(across) > (14 - out) * 0.42:
        return None
    return 0.7 + 0.4 * math.cos(arm + math.copysign(1.3, across) + 2.36)


def sun(distance: float, angle: float) -> float | None:
    if distance < 6.6:
        return 0.78 + distance / 18 * math.cos(angle + 2.36)
    ray = abs((angle * 12 / math.tau + 0.5) % 1 - 0.5)
    return 0.8 if distance > 7.8 and ray < (14.2 - distance) / 14 else None


def medal(emblem: Callable[[float, float], float | None], cloth: Sequence[int]) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    for side in (1, -1):
        band = Sheet(WIDTH, HEIGHT)
        for y in range(1, 29):
            left = round(MIDDLE - 6 + side * (28 - y) * 0.55)
            for index in range(13):
                is_dark = side > 0 and y > 14 or index == 12
                colour = WHITE if index in (5, 6, 7) else cloth[0 if is_dark else 1]
                band.plot(left + index, y, STEEL[4] if is_dark and colour == WHITE else colour)
        band.outline()
        sheet.paste(band, 0, 0)
    disc = Sheet(WIDTH, HEIGHT)
    for x in range(24, 40):
        for y in range(26, 30):
            disc.plot(x, y, shine(x, y, GOLDEN, along(SHEEN, (x - MIDDLE) / 8) - (y - 27) * 0.15))
    for x, y in disc.points():
        distance, angle = math.hypot(x - MIDDLE, y - 50), math.atan2(y - 50, x - MIDDLE)
        facing = math.cos(angle + 2.36)
        if distance > 20.4:
            continue
        if distance > 18.6:
            colour = shine(x, y, GOLDEN, 0.62 + 0.42 * facing)
        elif distance > 16.6:
            colour = GOLDEN[3 if int(angle * 36 / math.tau + 36) % 2 or facing > 0.8 else 2]
        elif distance > 15.2:
            colour = shine(x, y, GOLDEN, 0.35 - 0.5 * facing)
        elif (light := emblem(distance, angle)) is not None:
            colour = GOLDEN[min(max(round(light * 4), 2), 4)]
        elif emblem(math.hypot(x - 32.5, y - 51), math.atan2(y - 51, x - 32.5)) is not None:
            colour = BLACK
        else:
            colour = dither(x, y, cloth, 0.4 - facing * distance / 22)
        disc.plot(x, y, colour)
    disc.outline()
    sheet.paste(disc, 0, 0)
    return sheet


def fallen_stones() -> Sheet:
    """A heap of cubes, each given by its centre, its tilt and its colours."""
    sheet = Sheet(WIDTH, HEIGHT)
    blue, red, green = BEAM[2:5], RED[2:3] + RED[4:6], GREEN[2:3] + GREEN[4:6]
    gold, steel = [GOLD[2], GOLD[3], GOLD[5]], [STEEL[1], STEEL[2], STEEL[4]]
    heap = [(9, 62, 0, steel), (25, 62, 0, blue), (54, 62, 0, steel), (40, 59, 38, red)]
    heap += [(17, 46, 0, red), (51, 45, -20, blue), (32, 41, -14, gold), (20, 27, 24, green)]
    for cx, cy, tilt, colours in [*heap, (42, 12, -32, red)]:
        cube = Sheet(WIDTH, HEIGHT)
        cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
        for x, y in cube.points():
            u = (x - cx) * cos + (y - cy) * sin
            v = (y - cy) * cos - (x - cx) * sin
            if max(abs(u), abs(v)) <= 7.4:
                is_bevel = max(abs(u), abs(v)) > 5.2
                is_glint = max(abs(u), abs(v)) < 4 and min(u, v) < -2.5 and max(u, v) < 0.5
                colour = colours[2 if u + v < 0 else 0] if is_bevel else colours[1]
                cube.plot(x, y, WHITE if is_glint else colour)
        cube.outline()
        sheet.paste(cube, 0, 0)
    return sheet


def main() -> None:
    metals = (GOLDEN, SILVER, BRONZE)
    frames = [cup(metal) for metal in metals]
    frames += [medal(star, [RED[2], RED[4]]), medal(sun, [BEAM[2], BEAM[3]]), fallen_stones()]
    # The frames lie under one another, since they do not share their colours.
    awards = Sheet(WIDTH, HEIGHT * len(frames))
    for index, frame in enumerate(frames):
        awards.paste(frame, 0, index * HEIGHT)
    awards.save("scores/awards.png")

    medals = Sheet(11, 33)
    for index, metal in enumerate(metals):
        legend = dict(zip("abcde", metal, strict=True))
        medals.paste(Sheet.from_text(SMALL_MEDAL, legend), 0, 11 * index)
    medals.save("scores/medals.png")


if __name__ == "__main__":
    main()
