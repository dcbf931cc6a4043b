"""Draws the desktop's wallpaper, where moonlight falls on a glass prism that stands in a lake.

Each line has at most three colours that the icons lack. The second frame lies behind a game's
window, and has only black and two steps of steel.
"""

import math
from random import Random

from desktop_parts import polygon, spark
from inflate import inside, stroke
from paint import BEAM, BLACK, BLUE, GOLD, GREEN, PURPLE, RED, STEEL, TEAL, WHITE, Sheet, dither

HORIZON = 124
# Each colour of the sky, and the line on which it is pure.
SKY = [(BLUE[1], 14), (BLUE[2], 52), (TEAL[2], 80), (TEAL[3], 100), (TEAL[4], 114), (TEAL[5], 124)]
MOON = (58, 50)
APEX, LEFT, FRONT, RIGHT = (224, 30), (183, 122), (243, 127), (268, 120)
ENTRY, EXIT = (205, 72), (244, 71)
SPECTRUM = (RED[4], GOLD[3], GOLD[5], GREEN[4], BEAM[4], PURPLE[4])


def sky(sheet: Sheet) -> None:
    for y in range(HORIZON):
        (upper, top), (lower, bottom) = next(
            pair for pair in zip(SKY, SKY[1:], strict=False) if y < pair[1][1]
        )
        for x in range(320):
            drift = 2.5 * math.sin(x / 23 + y / 5) if 0.2 < (y - top) / (bottom - top) < 0.8 else 0
            sheet.plot(x, y, dither(x, y, (upper, lower), (y + drift - top) / (bottom - top)))
    random = Random(14)
    for _ in range(110):
        x, y = random.randrange(320), int(12 + 75 * random.random() ** 1.7)
        sheet.plot(x, y, random.choice((STEEL[2], STEEL[4], STEEL[4], WHITE)))
    for x, y in ((121, 24), (196, 27), (255, 38), (16, 71)):
        spark(sheet, x, y, 2, STEEL[4])


def moon(sheet: Sheet) -> None:
    craters = ((-7, -6, 5), (6, 3, 6), (-4, 10, 3.5), (8, -10, 2.5), (-13, 3, 2.5))
    for x, y in sheet.points():
        dx, dy = x - MOON[0], y - MOON[1]
        if math.hypot(dx, dy) < 21:
            height = math.sqrt(1 - (dx * dx + dy * dy) / 441)
            light = 0.42 + 0.5 * height - (dx + dy) / 70
            light -= 0.3 * any(math.hypot(dx - cx, dy - cy) < size for cx, cy, size in craters)
            sheet.plot(x, y, dither(x, y, (STEEL[2], STEEL[4], WHITE), light))


def mountains(sheet: Sheet) -> None:
    """Each peak has a face towards the moon and a face in shadow, which meet in a crooked ridge."""
    far = ((20, 96), (66, 88), (112, 98), (152, 92), (196, 104), (262, 102), (304, 92))
    near = ((-4, 104), (44, 110), (92, 106), (140, 114), (290, 112), (322, 106))
    for peaks, slope, lit, shaded in ((far, 0.72, TEAL[2], BLUE[2]), (near, 0.4, BLUE[2], BLACK)):
        for peak, top in peaks:
            for x in range(320):
                rough = 1.1 * math.sin(x * 0.33 + peak) + 0.4 * math.sin(x * 1.3)
                for y in range(round(top + abs(x - peak) * slope + rough), HORIZON):
                    ridge = peak + (y - top) * 0.3 + 1.2 * math.sin(y * 0.9 + peak)
                    is_snow = peaks is far and y < top + 8 + 2.5 * math.sin(x * 1.1)
                    if is_snow:
                        sheet.plot(x, y, STEEL[4] if x < ridge else STEEL[2])
                    else:
                        sheet.plot(x, y, lit if x < ridge else shaded)


def light(sheet: Sheet) -> None:
    for x in range(MOON[0] + 21, ENTRY[0] + 2):
        y = round(MOON[1] + (ENTRY[1] - MOON[1]) * (x - MOON[0]) / (ENTRY[0] - MOON[0]))
        sheet.fill(x, y - 1, 1, 4, BEAM[4] if x % 2 else STEEL[4])
        sheet.fill(x, y, 1, 2, WHITE)
    for x in range(EXIT[0] - 4, 320):
        along = (x - EXIT[0] + 4) / 80
        top, height = EXIT[1] - 5 - 4 * along, 12 + 30 * along
        for y in range(round(top), round(top + height)):
            band = SPECTRUM[min(max(int((y + 0.5 - top) / height * 6), 0), 5)]
            sheet.plot(x, y, dither(x, y, (sheet.at(x, y), band), 1.55 - 1.5 * along))


def prism(sheet: Sheet) -> None:
    def face(*corners: tuple[int, int]) -> list[tuple[int, int]]:
        return inside(" ".join(f"{x},{y}!" for x, y in corners))

    for x, y in face(APEX, LEFT, FRONT):
        edge = (x - APEX[0]) - (y - APEX[1]) * (LEFT[0] - APEX[0]) / (LEFT[1] - APEX[1])
        gleam = 0.3 * (abs((x + y * 1.1) % 47 - 20) < 3) + 0.2 * (abs((x + y * 1.1) % 47 - 27) < 1)
        glass = 0.72 * math.exp(-edge / 13) + 0.3 - (y - APEX[1]) / 420 + gleam * 0.7
        sheet.plot(x, y, dither(x, y, (BEAM[2], BEAM[2], BEAM[4], BEAM[4], WHITE), glass))
    for x, y in face(APEX, FRONT, RIGHT):
        sheet.plot(x, y, dither(x, y, (BLACK, BEAM[2], BEAM[2]), 0.95 - (y - APEX[1]) / 130))
    wedge = f"{ENTRY[0]},{ENTRY[1]} {EXIT[0] - 2},{EXIT[1] - 5} {EXIT[0] + 3},{EXIT[1] + 7}"
    polygon(sheet, wedge, WHITE, BEAM[4])
    polygon(
        sheet,
        f"{ENTRY[0]},{ENTRY[1] - 1} {EXIT[0]},{EXIT[1] - 2} "
        f"{EXIT[0]},{EXIT[1] + 3} {ENTRY[0]},{ENTRY[1] + 2}",
        WHITE,
    )
    for start, end, colour in (
        (APEX, RIGHT, BEAM[4]),
        (FRONT, RIGHT, BEAM[4]),
        (LEFT, FRONT, BEAM[4]),
        (APEX, FRONT, WHITE),
        (APEX, LEFT, WHITE),
    ):
        stroke(sheet, f"{start[0]},{start[1]} {end[0]},{end[1]}", colour)
    spark(sheet, *APEX, 7)
    spark(sheet, *ENTRY, 9)


def lake(sheet: Sheet) -> None:
    """The water mirrors the sky darkly, in ripples that widen towards the eye."""
    random = Random(87)
    for y in range(HORIZON, 200):
        depth = (y - HORIZON) / 66
        colours = (BLUE[2], TEAL[2], TEAL[3]) if depth < 0.3 else (BLUE[1], BLUE[2], TEAL[2])
        phase, length = random.random() * math.tau, 5 + 22 * depth
        for x in range(320):
            ripple = math.sin(x / length + phase) * math.sin(x / (2.7 * length) + 3 * phase)
            glow = 0.75 - 2.2 * depth if depth < 0.3 else 0.72 - 0.62 * depth
            level = round((glow + 0.3 * ripple) * 2)
            sheet.plot(x, y, colours[min(max(level, 0), 2)])
            in_prism = abs(x + 5 * ripple - APEX[0]) < 42 * (1 - depth * 0.9)
            if in_prism and y % 2 and ripple > -0.35:
                sheet.plot(x, y, BEAM[2])
            if abs(x + 14 * ripple - MOON[0]) < 5 + 9 * depth and y % 3 == 0 and ripple > -0.1:
                sheet.plot(x, y, STEEL[2] if depth > 0.3 else STEEL[4])


def wallpaper() -> Sheet:
    sheet = Sheet(320, 200)
    for layer in (sky, moon, mountains, lake, light, prism):
        layer(sheet)
    return sheet


def dimmed(bright: Sheet) -> Sheet:
    levels = {BLACK: 0.0, BLUE[1]: 0.0, BLUE[2]: 0.125, TEAL[2]: 0.25, BEAM[2]: 0.25, TEAL[3]: 0.5}
    levels |= {STEEL[2]: 0.5, RED[4]: 0.5, GREEN[4]: 0.5, PURPLE[4]: 0.5, TEAL[4]: 0.75}
    sheet = Sheet(320, 200)
    for x, y in sheet.points():
        level = levels.get(bright.at(x, y), 1.0)
        sheet.plot(x, y, dither(x, y, (BLACK, STEEL[1], STEEL[2]), level))
    return sheet


def main() -> None:
    sheet, bright = Sheet(320, 400), wallpaper()
    sheet.paste(bright, 0, 0)
    sheet.paste(dimmed(bright), 0, 200)
    sheet.save("desktop/wallpaper.png")


if __name__ == "__main__":
    main()
