"""Paints LazerChess's title: two kings duel at dusk, by way of a cathedral's rose window."""

from collections.abc import Sequence
from itertools import pairwise
from math import asin, atan2, cos, floor, hypot, pi, sin, sqrt
from random import Random

from lazerchess_logo import logo
from paint import BEAM, BLACK, BLUE, CLEAR, GOLD, GREEN, RED, VIOLET, WHITE, Sheet, dither

WIDTH, HEIGHT = 320, 200
HORIZON = 116
CREDIT_TOP = 189
KINGS = (33, 287)
ROSE = (160, 84)
SKY = (BLACK, BLUE[1], *VIOLET[1:5], RED[5], GOLD[5], WHITE)
MENU = (68, 120, 184, 64)

# A turned piece is a list of heights from its top, each with its radius there.
Profile = Sequence[tuple[float, float]]
KING: Profile = (
    *((17, 3), (19, 6), (21, 4), (22, 8), (24, 15), (26, 19), (28, 20), (30, 19), (38, 15)),
    *((48, 12), (49, 14), (51, 15), (53, 13), (54, 12), (56, 19), (58, 21), (60, 19), (62, 11)),
    *((72, 9.5), (84, 11), (94, 15), (100, 20), (101, 22), (103, 23), (105, 21), (106, 22)),
    *((110, 27), (114, 29), (117, 27), (118, 29), (120, 30), (124, 30)),
)
KING_BANDS = ((17, 22), (26, 30), (49, 54), (101, 106))
JEWEL = "..ggg.. .gkkkg. gkwmmkg gkmmdkg gkmddkg .gkkkg. ..ggg.."
CROSS = """
    .....5555555.....
    ......55533......
    .......553.......
    .......553.......
    55.....553.....53
    555....553....553
    5555555cb55555553
    5555555bcb5555533
    53333333b33333332
    532....553....332
    32.....553.....22
    .......553.......
    .......553.......
    .......553.......
    ......55532......
    .....5553322.....
    ......33221......
"""


def shade(x: int, y: int, colours: Sequence[int], light: float) -> int:
    """Like `dither`, but with flat bands of colour that have a chequered seam between them."""
    level = light * (len(colours) - 1) + 0.33 + 0.34 * ((x + y) % 2)
    return colours[min(max(int(level), 0), len(colours) - 1)]


def draw_sky(sheet: Sheet) -> None:
    for y in range(HORIZON):
        for x in range(WIDTH):
            cloud = sin(y * 0.62 + 1.6 * sin(x / 37 + y / 9)) * sin(x / 53 + y * 0.21)
            height = 0.93 * (y / HORIZON) ** 1.6 + 0.1 * cloud * y / HORIZON
            sheet.plot(x, y, shade(x, y, SKY, height))
    random = Random(1992)
    for _ in range(70):
        x, y = random.randrange(WIDTH), random.randrange(50)
        sheet.plot(x, y, random.choice((WHITE, VIOLET[4], VIOLET[4], VIOLET[3])))


def draw_floor(sheet: Sheet) -> None:
    for y in range(HORIZON, CREDIT_TOP):
        distance = 100 / (y - HORIZON + 40)
        for x in range(WIDTH):
            is_light = (floor((x - 159.5) * distance / 34) + floor(distance * 4.6)) % 2
            step = (4 if is_light else 2) - (y + (x + y) % 2 * 4 > 160)
            if any(hypot((x - king - 7) / 37, (y - 182) / 9) < 1 for king in KINGS):
                step = max(step - 2, 0)
            sheet.plot(x, y, VIOLET[step])


def draw_tower(sheet: Sheet, middle: int, radius: int, eaves: int, spire: int) -> None:
    """Draws a tower with lit windows, whose spire rises `spire` lines above its eaves."""
    for y in range(eaves - spire, HORIZON):
        half = radius if y >= eaves else (radius - 1) * (y - eaves + spire) // spire
        half += y in (eaves, eaves + 1) or (y < eaves and y % 4 == 0 and half > 0)
        for x in range(-half, half + 1):
            step = 2 if x < -half // 3 else 1 if x < half or not half else 0
            sheet.plot(middle + x, y, VIOLET[step])
    for top in range(eaves + 5, HORIZON - 9, 14):
        sheet.fill(middle - radius, top + 10, 2 * radius, 1, BLACK)
        for x in (-2, 2) if radius > 5 else (0,) if radius > 2 else ():
            sheet.fill(middle + x - 1, top + 1, 3, 7, BLACK)
            sheet.fill(middle + x, top + 1, 1, 6, GOLD[5])


def draw_cathedral(sheet: Sheet) -> None:
    middle = ROSE[0]
    for sign in (-1, 1):
        # Flying buttresses climb from the outer towers to the nave.
        for x in range(30, 86):
            top = 76 + (x - 30) * 30 // 56
            arch = int(9 * (1 - sqrt(1 - ((x - 30) % 19 / 19) ** 2)))
            sheet.fill(middle + sign * x, top, 1, 3 + arch, VIOLET[1])
            sheet.fill(middle + sign * x, 109 - x % 4 // 2, 1, 7 + x % 4 // 2, VIOLET[1])
        for x, radius, eaves, spire in ((86, 3, 102, 17), (68, 3, 91, 20), (49, 4, 82, 22)):
            draw_tower(sheet, middle + sign * x, radius, eaves, spire)
    for x in range(-24, 25):
        top = 44 + abs(x)
        sheet.fill(middle + x, top, 1, HORIZON - top, VIOLET[1])
        sheet.fill(middle + x, top, 1, 2, VIOLET[3 if x < 0 else 2])
    for sign in (-1, 1):
        draw_tower(sheet, middle + sign * 28, 7, 72, 44)
    for x in range(-18, 19, 4):
        sheet.fill(middle + x, 62 + abs(x) // 3, 1, 41 - abs(x) // 3, VIOLET[2])
    sheet.fill(middle - 20, 103, 41, 1, VIOLET[2])
    for door, half, top in ((-13, 3, 108), (0, 5, 105), (13, 3, 108)):
        for x in range(-half, half + 1):
            for y in range(top + x * x * 5 // (half * half), HORIZON):
                sheet.plot(middle + door + x, y, GOLD[5] if abs(x) < half and x else VIOLET[2])


def draw_rose(sheet: Sheet) -> None:
    for y in range(-19, 20):
        for x in range(-19, 20):
            radius = hypot(x, y)
            across = abs((atan2(y, x) * 6 / pi + 0.5) % 1 - 0.5) * radius * pi / 6
            if radius > 18.5:
                continue
            if radius > 17.3:
                colour = GOLD[5] if x + y < 6 else VIOLET[2]
            elif (
                5 < radius < 13 and across < radius * 0.26 - 0.7 or hypot(radius - 13, across) < 2.7
            ):
                colour = BEAM[5] if radius < 10 else BEAM[3]
            else:
                colour = BLACK
            sheet.plot(ROSE[0] + x, ROSE[1] + y, colour)


def turn(profile: Profile, ramp: list[int], bands: Profile) -> Sheet:
    """Lights a piece that was turned on a lathe, with gold bands between the given heights."""
    half = int(max(radius for _, radius in profile)) + 1
    sheet = Sheet(2 * half + 1, int(profile[-1][0]) + half // 6 + 3)
    for (top, top_radius), (bottom, bottom_radius) in reversed(list(pairwise(profile))):
        slope = (bottom_radius - top_radius) / (bottom - top)
        # Light from the floor keeps the crown, which overhangs, as bright as the stem.
        tilt = 0.3 if 30 <= top < 48 else slope
        is_gold = any(start <= top < end for start, end in bands)
        for quarter in range(int(4 * (bottom - top)), -1, -1):
            height = top + quarter / 4
            radius = top_radius + slope * quarter / 4
            for x in range(-int(radius), int(radius) + 1):
                angle = asin(x / (radius + 0.3))
                y = int(height + 1 + cos(angle) * radius / 6 * height / 124)
                if 62 <= top < 100 or 30 <= top < 48:
                    angle += 0.3 * sin(angle * 11)
                lit = (-0.62 * sin(angle) + 0.6 * cos(angle) + 0.5 * tilt) / hypot(1, tilt)
                rim = 0.5 * max(sin(angle), 0) ** 12
                light = 0.17 + 0.52 * max(lit, -0.2) + 0.36 * max(lit + 0.04, 0) ** 20 + rim
                if is_gold:
                    colours = [BLACK, RED[2], GOLD[3], GOLD[5], WHITE]
                    colour = shade(x, y, colours, light + 0.25)
                else:
                    # The lines that the beam crosses have two colours fewer to spare.
                    steps = [BLACK, ramp[2], ramp[3], ramp[3 if top < 49 else 4], ramp[5], WHITE]
                    colour = shade(x, y, steps, light)
                sheet.plot(half + x, y, colour)
    sheet.outline()
    return sheet


def draw_king(sheet: Sheet, middle: int, ramp: list[int]) -> None:
    body = turn(KING, ramp, KING_BANDS)
    legend = {"1": BLACK, "2": RED[2], "3": GOLD[3], "5": GOLD[5], "b": BEAM[3], "c": WHITE}
    cross = Sheet(19, 19)
    cross.paste(Sheet.from_text(CROSS, legend), 1, 1)
    cross.outline()
    sheet.paste(body, middle - body.width // 2, 57)
    jewel = Sheet.from_text(
        JEWEL, {"k": BLACK, "w": WHITE, "g": GOLD[5], "m": ramp[3], "d": ramp[2]}
    )
    for x, y in (
        (-14, 85),
        (-5, 86),
        (5, 86),
        (14, 85),
        (-17, 161),
        (-6, 163),
        (6, 163),
        (17, 161),
    ):
        sheet.paste(jewel, middle + x - 3, y - 3)
    sheet.paste(cross, middle - 9, 58)


def draw_beam(sheet: Sheet, start: tuple[int, int], end: tuple[int, int]) -> None:
    for x in range(start[0], end[0] + 1):
        middle = start[1] + (end[1] - start[1]) * (x - start[0]) / (end[0] - start[0])
        for y in range(int(middle) - 5, int(middle) + 6):
            away = abs(y - middle)
            if away < 2.6 or away < 4.2 and (x + y) % 2:
                sheet.plot(x, y, WHITE if away < 0.8 else BEAM[5] if away < 1.7 else BEAM[3])


def draw_flare(sheet: Sheet, at: tuple[int, int], size: int, glow: Sequence[int]) -> None:
    for y in range(-size, size + 1):
        for x in range(-size, size + 1):
            upright = (sqrt(abs(x)) + sqrt(abs(y))) ** 2
            slanted = (sqrt(abs(x + y)) + sqrt(abs(x - y))) ** 2 * 1.1
            light = 1 - min(upright, slanted, hypot(x, y) * 2.4) / size
            colour = dither(x, y, [CLEAR, *glow, WHITE, WHITE], light * 1.5)
            if colour != CLEAR:
                sheet.plot(at[0] + x, at[1] + y, colour)


def draw_sparks(sheet: Sheet, at: tuple[int, int]) -> None:
    random = Random(8)
    for _ in range(34):
        angle, reach = random.uniform(0, 2 * pi), random.uniform(11, 30)
        for step, colour in enumerate((GOLD[3], GOLD[5], GOLD[5], WHITE)):
            x, y = (reach + step) * cos(angle), (reach + step) * sin(angle)
            sheet.plot(at[0] + int(x), at[1] + int(y + reach * reach / 200), colour)


def draw_menu_frame(sheet: Sheet) -> None:
    x, y, width, height = MENU
    sheet.fill(x - 3, y - 3, width + 6, height + 6, BLACK)
    sheet.bevel(x - 2, y - 2, width + 4, height + 4, GOLD[5], GOLD[3])
    sheet.bevel(x - 1, y - 1, width + 2, height + 2, RED[2], GOLD[5])
    sheet.fill(x + 1, y + 1, width - 2, height - 2, VIOLET[1])


def main() -> None:
    sheet = Sheet(WIDTH, HEIGHT, BLACK)
    draw_sky(sheet)
    draw_floor(sheet)
    draw_cathedral(sheet)
    draw_rose(sheet)
    draw_menu_frame(sheet)
    draw_king(sheet, KINGS[0], GREEN)
    draw_king(sheet, KINGS[1], RED)
    muzzle, wound = (48, 97), (272, 97)
    draw_beam(sheet, muzzle, ROSE)
    draw_beam(sheet, ROSE, wound)
    draw_flare(sheet, muzzle, 15, (BEAM[3], BEAM[5]))
    draw_flare(sheet, ROSE, 14, (BEAM[3], BEAM[5]))
    draw_flare(sheet, wound, 23, (GOLD[3], GOLD[5]))
    draw_sparks(sheet, wound)
    sheet.paste(logo(), 0, 2)
    for glint in ((33, 8), (185, 9), (291, 22)):
        draw_flare(sheet, glint, 7, (BEAM[4],))
    sheet.fill(0, CREDIT_TOP, WIDTH, HEIGHT - CREDIT_TOP, BLACK)
    sheet.save("lazerchess/title.png")


if __name__ == "__main__":
    main()
