"""Draws the picture of Puzzle Rush, and the calendar and the flame of the daily puzzle.

They stand beside a steel plate, so they keep to two or three steps of each other ramp.
"""

import math
import random

from desktop_parts import add, oval, ray, spark
from inflate import form, inside
from paint import BEAM, BLACK, GOLD, RED, STEEL, WHITE, Sheet, dither

WIDTH, HEIGHT = 184, 112
HORIZON = 80
HUB = (90, 72)
RADIUS = 35
HIT = (146, 53)
BRASS = [GOLD[2], GOLD[3], GOLD[5], WHITE]
RUBY = [RED[2], RED[2], RED[4], RED[4], RED[5]]
POINTS = [(-1, -0.75), (-0.5, -0.95), (0, -1.1), (0.5, -0.95), (1, -0.75)]


def scenery() -> Sheet:
    """Rays spread from behind the watch, over a chequered floor."""
    sheet = Sheet(WIDTH, HEIGHT)
    for x, y in sheet.points():
        dx, dy = x - HUB[0], y - HUB[1]
        if y < HORIZON:
            is_ray = (math.atan2(dy, dx) * 9 / math.pi) % 1 < 0.5
            glow = (1 - math.hypot(dx, dy * 1.7) / 125) * (1.6 if is_ray else 0.6)
            sheet.plot(x, y, dither(x, y, [BLACK, BEAM[1], BEAM[2]], glow))
        else:
            depth = 26 / (y - HORIZON + 9)
            is_light = (math.floor(dx * depth / 22) + math.floor(depth * 2.6)) % 2
            light = (0.95 if is_light else 0.55) - abs(dx) / 400 - depth / 9
            shadow = math.hypot((dx - 9) / 40, (y - 106) / 5) < 1
            sheet.plot(x, y, dither(x, y, STEEL[:5], light * (0.25 if shadow else 1)))
    sheet.fill(0, HORIZON, WIDTH, 1, BEAM[4])
    dice = random.Random(3)
    for _ in range(26):
        sheet.plot(dice.randrange(WIDTH), dice.randrange(50), dice.choice([STEEL[4], WHITE]))
    return sheet


def crown(sheet: Sheet, x: float, y: float, size: float, tilt: float) -> None:
    def at(across: float, down: float) -> tuple[float, float]:
        turned = complex(across, down) * size * complex(math.cos(tilt), math.sin(tilt))
        return x + turned.real, y + turned.imag

    def path(corners: list[tuple[float, float]]) -> str:
        return " ".join("{},{}!".format(*at(*corner)) for corner in corners)

    teeth = [corner for tip in POINTS for corner in ((tip[0] * 0.85 - 0.2, -0.1), tip)]
    part = Sheet(WIDTH, HEIGHT)
    form(part, path([(-0.75, 0.5), *teeth[1:], (0.75, 0.5)]), RUBY)
    form(part, path([(-0.82, 0.35), (0.82, 0.35), (0.78, 0.75), (-0.78, 0.75)]), BRASS)
    for tip in POINTS:
        left, top = (round(value) - 1 for value in at(*tip))
        ball = 3 if size > 12 else 2
        part.fill(left, top, ball, ball, GOLD[5])
        part.plot(left, top, WHITE)
    add(sheet, part)


def knob(sheet: Sheet, x: int, y: int, width: int, height: int) -> None:
    part = Sheet(WIDTH, HEIGHT)
    for column in range(width):
        light = 1 - abs(column / width - 0.25) * 1.3 - (0.3 if column % 2 else 0)
        for row in range(height):
            part.plot(x + column, y + row, dither(column, row, BRASS, light))
    add(sheet, part)


def dial_colour(x: int, y: int) -> int:
    dx, dy = x - HUB[0], y - HUB[1]
    reach = math.hypot(dx, dy)
    turn = math.atan2(dx, -dy) / math.tau % 1
    if reach > RADIUS - 6:
        # The rim is a tube, so its outer side is lit where its inner side is in shadow.
        slope = (reach - RADIUS + 3) / 3
        return dither(x, y, BRASS, 0.6 - slope * (dx + dy) / reach * 0.42)
    if reach > RADIUS - 7:
        return BLACK
    off_mark = abs((turn * 12 + 0.5) % 1 - 0.5) / 12 * math.tau * reach
    if off_mark < 1 and RADIUS - 14 < reach < RADIUS - 8:
        return BLACK
    if turn < 0.195 and reach < RADIUS - 9:
        return dither(x, y, [RED[2], RED[4], RED[5]], 0.2 + turn * 3.5)
    shadow = max(0.0, math.hypot(dx - 4, dy - 4) - RADIUS + 10) / 6
    return dither(x, y, [STEEL[4], STEEL[5], WHITE], 1.05 - shadow - max(0, dx + dy) / 90)


def stopwatch(sheet: Sheet) -> None:
    knob(sheet, HUB[0] - 3, HUB[1] - RADIUS - 5, 7, 8)
    knob(sheet, HUB[0] - 8, HUB[1] - RADIUS - 11, 17, 6)
    for side in (-1, 1):
        part = Sheet(WIDTH, HEIGHT)
        corners = [(19, -27), (25, -33), (32, -26), (26, -20)]
        form(part, " ".join(f"{HUB[0] + side * x},{HUB[1] + y}!" for x, y in corners), BRASS)
        add(sheet, part)
    case = Sheet(WIDTH, HEIGHT)
    for x, y in case.points():
        if math.hypot(x - HUB[0], y - HUB[1]) < RADIUS:
            case.plot(x, y, dial_colour(x, y))
    add(sheet, case)


def rush() -> Sheet:
    """The watch's hand is a beam, which topples one king while others wait their turn."""
    sheet = scenery()
    for x, y, size in ((43, 80, 8), (18, 95, 14)):
        crown(sheet, x, y, size, 0)
    stopwatch(sheet)
    crown(sheet, 157, 54, 17, 0.5)
    ray(sheet, HUB, HIT)
    cap = Sheet(WIDTH, HEIGHT)
    form(cap, oval(HUB[0] + 0.5, HUB[1] + 0.5, 3.6), BRASS)
    add(sheet, cap)
    spark(sheet, *HIT, 11)
    dice = random.Random(5)
    for _ in range(22):
        angle, reach = dice.uniform(0.8, 4.6), dice.uniform(9, 24)
        for step, colour in enumerate((GOLD[3], GOLD[5], WHITE)):
            x = round(HIT[0] + (reach + step) * math.cos(angle) * 0.8)
            sheet.plot(x, round(HIT[1] + (reach + step) * math.sin(angle)), colour)
    return sheet


def calendar() -> Sheet:
    sheet = Sheet(40, 40)
    for depth, colour in ((2, STEEL[3]), (1, STEEL[5]), (0, WHITE)):
        sheet.fill(1 + depth, 4 + depth, 36, 33, colour)
    sheet.fill(1, 4, 36, 12, RED[4])
    sheet.bevel(1, 4, 36, 12, RED[4], RED[2])
    sheet.fill(1, 16, 36, 1, STEEL[5])
    for step in range(5):
        sheet.fill(32 + step, 36 - step, 5 - step, 1, STEEL[4])
    for x in (7, 28):
        sheet.fill(x - 1, 4, 4, 3, BLACK)
        sheet.fill(x, 0, 2, 6, STEEL[4])
        sheet.fill(x, 0, 1, 5, WHITE)
    return sheet


def flames() -> Sheet:
    layers = (
        "9,0! 13,6 13,11! 16,7! 20,15 18,23 10,27 2,24 0,17 3,9! 6,12! 6,6",
        "10,7! 13,14 15,14! 17,20 10,26 3,21 5,15! 7,16! 8,11",
        "10,15! 14,21 10,26 6,22",
    )
    sheet = Sheet(40, 26)
    for frame, colours in enumerate((STEEL[1:4], (RED[4], GOLD[5], WHITE))):
        for path, colour in zip(layers, colours, strict=True):
            for x, y in inside(path):
                if 0 <= x < 20:
                    sheet.plot(20 * frame + x, y, colour)
    return sheet


def main() -> None:
    rush().save("laser-chess/rush.png")
    calendar().save("laser-chess/calendar.png")
    flames().save("laser-chess/flame.png")


if __name__ == "__main__":
    main()
