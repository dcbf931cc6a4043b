"""Draws Tetrix's last backdrop, an erupting volcano, with its fountain and a dragon's breath."""

import math
from itertools import pairwise

from inflate import band, curve, form, stroke
from paint import BLACK, CLEAR, GOLD, RED, WHITE, Sheet
from tetrix_scenery import (
    HEIGHT,
    WIDTH,
    chance,
    disc,
    flat,
    mountain,
    noise,
    polygon,
    puff,
    rocks,
    rough,
    save_frames,
    save_picture,
    sky,
)

CRATER = 54, 92
LAKE = 160
FIRE = [RED[2], RED[3], RED[4], GOLD[3], GOLD[4], GOLD[5], WHITE]
BASALT = [BLACK, BLACK, RED[1], RED[2], GOLD[3]]


def smoke(sheet: Sheet) -> None:
    """Paints the plume, which spreads across the sky and is lit by the crater under it."""
    for index in range(90):
        x = chance(index, 21) * WIDTH
        y = 52 - index * 0.6 + noise(x / 40) * 22
        puff(sheet, x, y, 9 + chance(index, 22) * 9, [BLACK, BLACK, RED[1], RED[2]], up=-1.3)
    for index in range(70):
        rise = 1 - index / 70
        x = CRATER[0] + (chance(index, 23) - 0.5) * (14 + rise**1.5 * 120)
        glow = [BLACK, RED[1], *FIRE][int(3.4 * (1 - rise) ** 2) :][:4]
        puff(sheet, x, CRATER[1] - 4 - rise * 62, 5 + rise * 9, glow, up=-1.2)
    stroke(sheet, "84,42! 92,53! 88,56! 98,68! 95,71! 102,84!;92,53! 101,56! 105,63!", WHITE)


def volcano(sheet: Sheet) -> None:
    cone = Sheet(WIDTH, LAKE)
    mountain(cone, (CRATER[0], CRATER[1] - 17), 1.25, LAKE, [BLACK, BLACK, RED[1], RED[2]])
    for x, y in cone.points():
        lip = y - CRATER[1] - rough(x / 3) * 5
        if cone.at(x, y) != CLEAR and lip > 0:
            sheet.plot(x, y, band(x, y, FIRE[:6], 1 - lip / 5) if lip < 5 else cone.at(x, y))


def rivers(sheet: Sheet) -> None:
    for river in (
        "50,93 46,106 52,116 38,128 42,140 26,150 24,162",
        "58,93 63,106 58,118 70,130 66,144 78,152 76,162",
        "64,124 80,132 86,146 100,160",
        "44,122 54,138 48,150 52,162",
        "44,96 36,112 24,122 18,138",
    ):
        points = curve(river, closed=False)
        for width, colour in ((2.2, RED[2]), (1.2, RED[4]), (0.5, GOLD[3]), (0, GOLD[5])):
            for (x, y), (next_x, next_y) in pairwise(points):
                radius = width + 0.3 + noise(y / 5, x / 9) * (y - 80) / 50
                for part in (0, 0.33, 0.67):
                    flat(
                        sheet,
                        disc(x + (next_x - x) * part, y + (next_y - y) * part, radius),
                        colour,
                    )


def lava(sheet: Sheet) -> None:
    for y in range(LAKE, HEIGHT):
        depth = (y - LAKE) / (HEIGHT - LAKE)
        for x in range(WIDTH):
            crack = abs(rough((x - 160) / (14 + depth * 16), math.sqrt(y - LAKE + 1) * 1.5))
            heat = 1 - crack * (3 + depth * 4.5)
            sheet.plot(x, y, band(x, y, [RED[1], *FIRE[:6]], heat))


def dragon() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    hide = [BLACK, BLACK, RED[1], RED[2], RED[4]]
    flat(sheet, polygon("286,134 279,112 268,99 284,103 291,112 292,130"), RED[1])
    stroke(sheet, "286,134 279,112! 268,99", BLACK)
    wing = polygon("288,136 290,116 298,101 319,103 319,136 312,132 306,139 299,136 294,143")
    for x, y in wing:
        fan = math.atan2(y - 102, x - 298) * 2.4 % 1
        sheet.plot(x, y, band(x, y, [RED[2], RED[3], GOLD[3]], fan * (y - 96) / 36))
    bones = Sheet(WIDTH, HEIGHT)
    stroke(bones, "288,138 289,116! 298,102;298,102 310,101 320,104;298,102 296,97", BLACK)
    stroke(bones, "298,102 313,111 320,124;298,102 309,116 312,133;298,102 301,120 299,137", BLACK)
    for x in range(2):
        sheet.paste(bones, x, 0)
    for x, y in ((271, 117), (276, 121), (279, 127), (303, 142), (309, 147), (314, 150)):
        flat(sheet, polygon([(x - 3, y + 1), (x + 4, y - 4), (x + 1, y + 4)]), BLACK)
    for part in (
        "298,144 312,150 320,146 320,158 308,158 294,154",
        "262,114 274,116 280,130 294,134 304,144 300,156 284,154 272,144 270,128 266,122",
        "290,144 301,144 302,154 298,160! 287,160! 292,155",
        "275,140 282,142 279,151 279,160! 270,160! 274,155 272,148",
        "264,120 255,126 249,129! 251,131 260,128 268,123",
        "246,119! 247,116 255,115 260,110 268,112 269,122 260,121",
    ):
        form(sheet, part, hide)
    flat(sheet, polygon("262,112 267,105 274,103 267,109 266,113"), BLACK)
    flat(sheet, [(249, 120), (252, 120), (255, 121), (252, 126), (255, 124)], WHITE)
    stroke(sheet, "257,116 261,114;259,116 261,115", GOLD[5])
    stroke(sheet, "269,127 271,130;269,131 272,133;270,135 273,137;271,139 274,140", GOLD[3])
    sheet.outline()
    return sheet


def fountain(step: int) -> Sheet:
    sheet = Sheet(72, 56)
    for index in range(70):
        age = (step / 16 + chance(index, 31)) % 1
        spread, lift = (chance(index, 32) - 0.5) * 66, 70 + chance(index, 33) * 110
        for lag, colour in ((0.05, RED[4]), (0.025, GOLD[3]), (0, GOLD[5])):
            time = age - lag
            at = 36 + spread * time, 50 - lift * time * (1 - time) + time * 4
            flat(sheet, disc(*at, 1.4 if index % 5 == 0 else 0.75), colour)
    for x, y in sheet.points():
        flicker = math.sin(y / 2.5 + step * math.tau / 4 + noise(x / 2) * 9) * 0.13
        heat = 1.1 - math.hypot((x - 36) / 11, (y - 51) / 27) + flicker
        if heat > 0.15 and y < 51:
            sheet.plot(x, y, band(x, y, [RED[4], GOLD[3], GOLD[5], WHITE], heat))
    return sheet


def breath(step: int) -> Sheet:
    sheet = Sheet(44, 30)
    for x, y in sheet.points():
        along = (43 - x) / 43
        across = (y - 6 - along * 13) / (1.5 + along * 10)
        flicker = math.sin(x / 2.4 + step * math.tau / 6 + noise(y / 2.5) * 8) * 0.35 * along
        heat = 1.1 - across**2 * 0.8 - along**3 * 0.9 + flicker
        if heat > 0.3:
            sheet.plot(x, y, band(x, y, [RED[4], GOLD[3], GOLD[5], WHITE], heat * 1.2 - 0.35))
    return sheet


def main() -> None:
    sheet = sky([BLACK, RED[1], RED[1], RED[2], RED[2], RED[3], RED[4], GOLD[3], GOLD[4]], LAKE)
    smoke(sheet)
    for peak in ((130, 124), (176, 116), (240, 146)):
        mountain(sheet, peak, 1.1, LAKE, [RED[1], RED[2], RED[3]])
    volcano(sheet)
    rivers(sheet)
    lava(sheet)
    for outline in (
        "0,150 5,140 10,158 15,154 20,172 30,178 34,189 0,189",
        "252,189 258,174 265,170 268,159 300,159 319,156 319,189",
        "86,182 91,168 95,174 98,171 102,183",
    ):
        rocks(sheet, polygon(outline), BASALT, (7, 14))
    sheet.paste(dragon(), 0, 0)
    save_picture(sheet, "volcano")
    save_frames([fountain(step) for step in range(16)], "volcano-fountain")
    save_frames([breath(step) for step in range(6)], "volcano-breath")


if __name__ == "__main__":
    main()
