"""Draws Tetris's title picture, backdrop and sprites: a temple of golden stone in a jungle."""

from __future__ import annotations

import math
import random

import stones_logos
from inflate import Point, band
from paint import BEAM, BLACK, GOLD, GREEN, RED, STEEL, TEAL, WHITE, Sheet, dither
from stones_model import (
    HEIGHT,
    WIDTH,
    Material,
    Model,
    noise,
    plain,
    save_banner,
    save_game,
    save_sprites,
    sharp,
    speck,
    trail,
)

STONE = Material((BLACK, GOLD[1], GOLD[2], GOLD[3], GOLD[5]), grain=0.2)
MASONRY = Material(STONE.colours, grain=0.16, edge=GOLD[1])
LEAF = Material((BLACK, GREEN[2], GREEN[3], GREEN[4]))
MOSS = Material((BLACK, GREEN[2], GREEN[2], GREEN[3], GREEN[4]))
TURQUOISE = Material((STEEL[2], BEAM[3], BEAM[4]), WHITE)
RUBY = Material((GOLD[1], RED[4], RED[4]), WHITE)

PARROT = """
    ................rrr...
    ...............rrwkww.
    .........rrrrrrrrwwwww
    .....rrrrrrrrrrrrrrk.w
    .gyrrrrrrrrrrrrrdd....
    ggyy.....dddddd.......
"""
# A wing at the top of its beat, and half way down.
WINGS = (
    "g.g........ ggggy...... .gggyy..... .gggyyr.... ..ggyyrr... ...gyyrrr.. ....yyrrrr.",
    "ggggyy..... .gggyyyrr.. ...gyyrrrr.",
)


def sky(sheet: Sheet, colours: tuple[int, ...], horizon: int) -> None:
    for x, y in sheet.points():
        sheet.plot(x, y, dither(x, y, colours, y / horizon))


def cloud(sheet: Sheet, left: int, base: int, width: int) -> None:
    vapour = Material((BEAM[4], BEAM[4], STEEL[4], WHITE, WHITE), grain=0.15)
    model = Model()
    for height in (0.24, 0.1):
        for x in range(left, left + width, 9):
            swell = math.sin((x - left + 3) / (width + 3) * math.pi) * (0.3 + speck(x, base) * 0.8)
            radius = 4 + swell * width * 0.09
            model.oval((x, base - swell * width * height, radius * 1.3, radius), vapour, None, 0.2)
    model.pixels = {at: pixel for at, pixel in model.pixels.items() if at[1] <= base}
    model.paint(sheet)


def ridge(sheet: Sheet, top: int, rise: int, colours: tuple[int, ...], seed: int) -> None:
    """Draws steep hills, which are lit on the left."""
    for x in range(sheet.width):
        crest = top - int(noise(x / 17, seed) * rise + noise(x / 4, seed) * 4)
        for y in range(crest, sheet.height):
            wander = x + (noise(x / 5, y / 4) - 0.5) * 12
            slope = noise((wander + 2) / 17, seed) - noise((wander - 2) / 17, seed)
            sheet.plot(x, y, band(x, y, colours, 0.5 + slope * 4))


def canopy(sheet: Sheet, path: str, spread: int, tone: float = 0) -> None:
    """Draws the crowns of trees along a path."""
    leaves = Material(LEAF.colours, grain=0.55)
    rng = random.Random(path)
    crowns = [(x, y + rng.uniform(0, spread)) for x, y in trail(path)[::4] for _ in range(2)]
    for x, y in trail(path):
        sheet.fill(round(x), round(y) + 5, 1, HEIGHT, BLACK)
    model = Model()
    for x, y in sorted(crowns, key=lambda crown: crown[1]):
        radius = rng.uniform(4, 8)
        model.oval((x, y, radius * 1.2, radius * 0.85), leaves, None, tone - 0.08)
    model.paint(sheet)


def frond(model: Model, root: Point, angle: float, length: float, tone: float = 0) -> None:
    """Adds a palm leaf that sets out at `angle` degrees above the right and droops."""
    x, y = root
    dx, dy = math.cos(math.radians(angle)), -math.sin(math.radians(angle))
    blades = []
    steps = int(length / 3)
    for step in range(steps):
        x, y, dy = x + dx * 3, y + dy * 3, dy + 1.1 / steps
        reach = math.sin((step + 2) / (steps + 3) * math.pi) * length * 0.2
        for side in (1, -1):
            tip = x + (dx * 0.7 - dy * side) * reach, y + (dy * 0.7 + dx * side + 0.3) * reach
            blades.append(f"{x},{y} {tip[0]},{tip[1]}")
    model.tube(";".join(blades), (1.7, 0.4), LEAF, 0, tone + 0.15)


def fern(sheet: Sheet, root: Point, length: float, angles: tuple[int, ...]) -> None:
    model = Model()
    for index, angle in enumerate(angles):
        frond(model, root, angle, length, 0.1 * (index % 3) - 0.1)
    model.paint(sheet)


def palm(sheet: Sheet, trunk: str, length: float) -> None:
    model = Model()
    spine = trail(trunk)
    for x, y in spine[::7]:
        model.oval((x, y, 2.6, 2.6), MASONRY, 0, -0.12)
    model.paint(sheet)
    fern(sheet, spine[-1], length, (95, 55, 135, 15, 170, -25, 210))


def idol(sheet: Sheet, origin: Point, scale: float) -> None:
    """Draws a stone head, 100 units wide and 135 tall. `origin` is the middle of its top."""
    model = Model(scale, origin)
    for y in (124, 112, 100):
        for x in range(-48 + (124 - y) // 3, 36, 22):
            model.box((x, y, 22, 12), STONE, 2, 0, speck(x, y) * 0.15 - 0.1)
    for _ in model.sides():
        model.slab(sharp("28,32 30,16 47,10 48,22 41,34"), STONE, 3)
        model.slab(sharp("12,30 13,8 30,2 34,14 27,32"), STONE, 3)
        model.line("22,10 19,26;41,17 35,28", GOLD[1])
        model.box((32, 46, 15, 34), STONE, 3, tone=-0.1)
        model.line("38,52! 43,52! 43,62! 39,62! 39,72! 43,72", BLACK)
    model.slab(sharp("-10,30 -12,6 0,-4 12,6 10,30"), STONE, 4)
    model.slab("-36,36! 36,36! 38,70 37,104 24,122 -24,122 -37,104 -38,70", STONE, 15, 3, 0.04)
    for _ in model.sides():
        model.oval((42, 88, 9, 9), STONE, 2)
        model.oval((42, 88, 4.5, 4.5), TURQUOISE, 0)
        model.slab("7,57! 32,55! 31,68 20,72 7,68!", plain(GOLD[1]), lift=None)
        model.slab("10,66! 15,60 24,60 30,64! 24,69 15,69", plain(BEAM[4]), lift=0)
        model.oval((19.5, 64.5, 3.4, 3.4), plain(WHITE), None)
        model.slab(sharp("3,54 20,48 34,49 35,56 20,55 4,61"), STONE, 2.5, 2, 0.08)
        model.line("22,77! 31,77! 31,85! 25,85! 25,81! 28,81", GOLD[1])
    model.slab("-4,54! 4,54! 7,72 16,80 13,88 0,88 -13,88 -16,80 -7,72", STONE, 7, 3, 0.08)
    model.slab(sharp("-27,117 -25,98 -18,91 18,91 25,98 27,117"), STONE, 2, 2, 0.06)
    model.slab(sharp("-22,112 -20,100 -16,96 16,96 20,100 22,112"), plain(BLACK), lift=None)
    for _ in model.sides():
        model.oval((7, 85, 3, 1.6), plain(BLACK), None)
        model.slab(sharp("11,96 17,96 15,108"), plain(WHITE), lift=None)
        model.box((1, 96, 8, 4), plain(GOLD[5]), lift=None)
    model.box((-42, 28, 84, 16), STONE, 2, 3)
    for _ in model.sides():
        model.line("12,40! 12,32! 19,32! 19,40! 26,40! 26,32! 33,32! 33,40! 39,40", GOLD[1])
    model.slab(sharp("0,22 10,34 0,46 -10,34"), RUBY, 10, 1, is_cut=True)
    model.line("-30,70 -27,76! -31,82! -28,92! -30,98", BLACK)
    model.coat(MOSS, lambda x, y: noise(x / 8, y / 7) + speck(x, y) * 0.16 > 0.86)
    model.paint(sheet)


def pyramid(sheet: Sheet, origin: Point, scale: float) -> None:
    """Draws a stepped temple. `origin` is the middle of the shrine's floor."""
    model = Model(scale, origin)
    for tier in reversed(range(6)):
        half, top = 22 + tier * 10, tier * 12
        for x in range(-half, half, 10):
            for course in (0, 1):
                left = max(x - 5 * course, -half) + 2 * (x == -half and not course)
                width = (half - 2 + 2 * course if x + 10 >= half else x + 10 - 5 * course) - left
                tone = speck(x, top + course) * 0.2 - 0.08 - x / 320 - 0.2 * (1 - course)
                model.box((left, top + 2 + 5 * course, width, 5), MASONRY, 1, 0, tone)
        model.box((-half, top, 2 * half, 2.4), MASONRY, 1, 0, 0.2)
    model.slab(sharp("-10,0 10,0 22,74 -22,74"), plain(GOLD[1]), lift=3)
    for y in range(0, round(74 * scale), 3):
        reach = 8 + y / scale / 6.5
        model.box((-reach, y / scale, 2 * reach, 2 / scale), MASONRY, 1, None, 0.12)
    for _ in model.sides():
        model.slab(sharp("7,0 11,0 24,74 19,74"), MASONRY, 1, 0, 0.1)
    model.box((-14, -17, 28, 17), STONE)
    model.box((-5, -12, 10, 12), plain(BLACK), lift=None)
    model.slab(sharp("-18,-16 -14,-23 14,-23 18,-16"), STONE, 1, 2, 0.1)
    for x in (-10, -2, 6):
        model.box((x, -28 - 2 * (x == -2), 4, 5 + 2 * (x == -2)), STONE, 1, 0, 0.1)
    model.coat(MOSS, lambda x, y: noise(x / 6, y / 5 + 9) + speck(x, y) * 0.2 > 0.9)
    model.paint(sheet)


def pool(sheet: Sheet, top: int) -> None:
    """Fills the bottom with water, which mirrors the bright things above it."""
    for y in range(top, sheet.height):
        for x in range(sheet.width):
            wave = noise(x / 9, y * 0.9)
            mirrored = sheet.at(x + round(wave * 6) - 3, top - 2 - (y - top) * 2)
            colour = BEAM[4] if wave > 0.72 else BEAM[3]
            if wave < 0.55 - (y - top) / 90:
                colour = mirrored if mirrored in (GOLD[2], GOLD[3], GREEN[3]) else GREEN[2]
            sheet.plot(x, y, BLACK if y == top else colour)


def brazier(sheet: Sheet, x: int, y: int) -> None:
    model = Model(1, (x, y))
    for top in range(34, 4, -7):
        model.box((-5, top, 10, 7), STONE, 2, 0)
    model.slab(sharp("-9,0 9,0 8,4 4,8 -4,8 -8,4"), STONE, 2, 2, 0.1)
    model.paint(sheet)


def flame(frame: int) -> Sheet:
    sheet = Sheet(16, 20)
    for x, y in sheet.points():
        lick = math.sin(y * 0.55 + frame * math.pi / 2) * (20 - y) / 9
        flicker = math.sin(x * 1.4 + y * 0.8 + frame * math.pi / 2) * 0.12
        heat = min(y / 17, 1) - abs(x - 7.5 + lick) / 7.5 + flicker
        if heat > 0.05:
            sheet.plot(x, y, (RED[4], GOLD[3], GOLD[5], GOLD[5], WHITE)[min(int(heat * 5), 4)])
    return sheet


def waterfall(frame: int) -> Sheet:
    """The streaks repeat every 16 lines, so four frames make a loop."""
    sheet = Sheet(40, 44)
    for x, y in sheet.points():
        if abs(x - 19.5) < 7 + y / 14 and y < 40:
            streak = (y - frame * 4 + int(speck(x, 0) * 16)) % 16
            shade = BEAM[3] if x > 23 or streak > 12 or y < 2 else BEAM[4]
            sheet.plot(x, y, WHITE if streak < 5 - (x > 23) * 3 and y > 1 else shade)
        foam = 1 - math.hypot((x - 19.5) / 19, (y - 39) / 6)
        if foam > speck(x + frame * 40, y) * 0.7:
            sheet.plot(x, y, WHITE)
    return sheet


def parrot(frame: int) -> Sheet:
    legend = {"r": RED[4], "w": WHITE, "k": BLACK, "y": GOLD[5], "g": GREEN[4], "d": GOLD[1]}
    sheet = Sheet(24, 18)
    sheet.paste(Sheet.from_text(PARROT, legend), 1, 5)
    wing = WINGS[frame % 2].split()
    is_down = frame >= 2
    top = 9 if is_down else 9 - len(wing)
    sheet.paste(Sheet.from_text(" ".join(wing[:: -1 if is_down else 1]), legend), 5, top)
    sheet.outline()
    return sheet


def pieces(frame: int) -> Sheet:
    """Draws two pieces that hover on their way to the temple."""
    model = Model()
    shapes = (((3, 14), "0,0 1,0 2,0 1,1", 0), ((97, 5), "0,0 0,1 1,1 1,2", 3))
    for (left, top), cells, phase in shapes:
        model.origin = left, top + round(2 * math.sin((frame + phase) * math.pi / 4))
        places = [[int(number) * 12 for number in cell.split(",")] for cell in cells.split()]
        for x, y in places:
            side = f"{x},{y + 12} {x + 12},{y} {x + 15},{y + 3} {x + 15},{y + 15} {x + 3},{y + 15}"
            model.slab(sharp(side), plain(GOLD[1]), lift=0)
        for x, y in places:
            model.box((x, y, 12, 12), Material((GOLD[2], GOLD[3], GOLD[5], WHITE)), 1, 0, 0.1)
            model.box((x + 4, y + 4, 4, 4), TURQUOISE, 1, 0, 0.3)
    return model.paint(Sheet(128, 50))


def title() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    sky(sheet, (BEAM[2], BEAM[3], BEAM[4], BEAM[6]), 125)
    for left, base, width in ((-10, 52, 70), (250, 98, 80), (95, 104, 66), (270, 36, 56)):
        cloud(sheet, left, base, width)
    ridge(sheet, 126, 34, (TEAL[3], TEAL[4]), 4)
    canopy(sheet, "0,122 90,128 200,132 320,118", 18, -0.12)
    pyramid(sheet, (164, 96), 1)
    canopy(sheet, "0,140 100,152 124,162", 22)
    canopy(sheet, "216,160 270,140 320,134", 24)
    palm(sheet, "312,170 312,120 298,82", 36)
    idol(sheet, (50, 52), 0.88)
    pool(sheet, 171)
    for x in (126, 202):
        brazier(sheet, x, 138)
    fern(sheet, (-2, 190), 44, (85, 60, 30))
    fern(sheet, (104, 194), 26, (150, 30, 115, 70))
    return sheet


def backdrop() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    sky(sheet, (BEAM[3], BEAM[3], BEAM[4]), 100)
    for left, base, width in ((50, 62, 66), (-14, 84, 50), (240, 108, 84), (140, 40, 60)):
        cloud(sheet, left, base, width)
    ridge(sheet, 132, 30, (STEEL[2], STEEL[4]), 4)
    canopy(sheet, "0,104 90,112 200,140 320,138", 30, -0.12)
    pyramid(sheet, (266, 128), 0.62)
    canopy(sheet, "0,140 110,140 200,160 224,168", 24)
    canopy(sheet, "306,166 320,150", 14)
    fern(sheet, (-6, 40), 44, (30, -10))
    fern(sheet, (326, 2), 50, (170, 205, 240))
    idol(sheet, (55, 52), 0.88)
    pool(sheet, 171)
    for x in (232, 300):
        brazier(sheet, x, 154)
    fern(sheet, (-2, 192), 34, (85, 55, 25))
    fern(sheet, (110, 194), 30, (100, 130, 160))
    return sheet


def main() -> None:
    picture = title()
    save_game("tetris", picture, backdrop(), stones_logos.tetris)
    save_banner("tetris", picture, 92, (BLACK, BLACK, GREEN[2]))
    save_sprites("tetris", {flame: 4, waterfall: 4, parrot: 4, pieces: 8})


if __name__ == "__main__":
    main()
