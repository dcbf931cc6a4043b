"""Draws Columns' title picture, backdrop and sprites: an octopus's hoard in a sunken temple."""

from __future__ import annotations

import math
import random
from itertools import pairwise

import stones_logos
from inflate import Point, band
from paint import BEAM, BLACK, GOLD, GREEN, PURPLE, RED, ROSE, STEEL, WHITE, Sheet, dither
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
    trail,
)
from stones_tiles import TONES

MARBLE = Material((BEAM[1], STEEL[2], STEEL[4], STEEL[6], WHITE), grain=0.12, edge=BEAM[1])
DISTANT = Material((BEAM[1], BEAM[2], BEAM[3]), edge=BEAM[1])
ROCK = Material((BLACK, BEAM[1], BEAM[2], STEEL[2], STEEL[4]), grain=0.35)
SKIN = Material((BEAM[1], PURPLE[4], ROSE[4], ROSE[5], ROSE[5]), WHITE)
COIN = Material((RED[4], GOLD[3], GOLD[5], GOLD[5]), WHITE)
WEED = Material((BEAM[1], GREEN[4], GREEN[4]), edge=BEAM[1])
# Each gem's outline, clockwise, for x and y from -10 to 10.
CUTS = (
    "0,-11 10.5,8 9,10 -9,10 -10.5,8",
    "-4,-10 4,-10 7.5,-6.5 7.5,6.5 4,10 -4,10 -7.5,6.5 -7.5,-6.5",
    "0,-4.5 3,-9 7,-9 10,-5 10,0 0,10.5 -10,0 -10,-5 -7,-9 -3,-9",
    "-4,-10 4,-10 10,-4 10,4 4,10 -4,10 -10,4 -10,-4",
    "0,-11.5 3.6,-4.5 11,-4 5.8,2.2 8,11 0,6 -8,11 -5.8,2.2 -11,-4 -3.6,-4.5",
    "-8.6,-8.6 8.6,-8.6 8.6,8.6 -8.6,8.6",
    "0,-11 11,0 0,11 -11,0",
)


def sea(sheet: Sheet) -> None:
    """Fills the picture with water, through which shafts of light fall from the top left."""
    for x, y in sheet.points():
        shaft = noise((x - 60) / (y + 130) * 15, 2) ** 2 * (1 - y / 210)
        light = 0.68 - y / 330 + shaft * 0.42 - abs(x - 130) / 1500
        # Easing the light towards each colour leaves calm water between the dithered edges.
        light -= math.sin(light * 6 * math.pi) / 19
        sheet.plot(x, y, dither(x, y, (BEAM[1], BEAM[2], BEAM[3], BEAM[4]), light))
        if abs(noise(x / 13, y / 2.5) - 0.5) < 0.09 - y / 170:
            sheet.plot(x, y, WHITE if y < 5 and light > 0.7 else BEAM[4])


def seabed(sheet: Sheet, top: int) -> None:
    for x in range(sheet.width):
        crest = top - int(noise(x / 40, 5) * 9)
        for y in range(crest, sheet.height):
            ripple = math.sin(y * 1.3 + noise(x / 16, y / 9) * 9) * 0.16
            light = 0.3 + (y - crest) / 70 + ripple + noise(x / 30, y / 8) * 0.2
            sheet.plot(x, y, band(x, y, (BEAM[1], BEAM[2], STEEL[2], STEEL[4]), light))


def temple(sheet: Sheet, origin: Point, scale: float) -> None:
    """Draws a ruin far away. `origin` is the middle of its floor."""
    model = Model(scale, origin)
    model.box((-44, -48, 62, 48), plain(BEAM[1]), lift=None)
    for x, height in ((-46, 48), (-28, 48), (-10, 48), (10, 48), (28, 30), (46, 16)):
        model.box((x - 4, -height, 8, height), DISTANT, 4, 0, 0.2)
    model.box((-53, -55, 74, 7), DISTANT, 1, 2, 0.25)
    model.slab(sharp("-56,-56 0,-76 14,-71 10,-65 18,-61 16,-56"), DISTANT, 2, 0, 0.3)
    model.slab(sharp("-38,-59 0,-72 6,-69 6,-59"), plain(BEAM[1]), lift=None)
    for step in range(4):
        model.box((-54 - 4 * step, 4 * step, 108 + 8 * step, 4), DISTANT, 1, 0, 0.15)
    model.paint(sheet)


def column(sheet: Sheet, foot: Point, height: int, radius: int, is_whole: bool) -> None:
    """Draws a fluted column, which either has an Ionic capital or is broken off."""
    model = Model(radius / 10, foot)
    top = -height / model.scale
    shaft = {}
    for dx in range(-radius, radius):
        across = (dx + 0.5) / radius
        flute = math.sin(math.asin(across) * radius * 1.2) * 0.6
        tilt = min(max(across * 0.85 + flute, -0.98), 0.98)
        broken = 0 if is_whole else int(noise(dx / 3, foot[0]) * 8 + dx * 0.4)
        for dy in range(broken - height, 0):
            shaft[int(foot[0]) + dx, int(foot[1]) + dy] = (tilt, -0.1, math.sqrt(1 - tilt**2))
    model.add(shaft, MARBLE, 0, -0.04)
    for joint in range(-30, round(top) + 12, -30):
        model.line(f"-9.5,{joint} 0,{joint + 2} 9.5,{joint}", STEEL[2])
    model.tube("-10,-7 10,-7", (2, 2), MARBLE, 0, 0.1)
    model.tube("-12,-3 12,-3", (2.6, 2.6), MARBLE, 0, 0.1)
    model.box((-15, 0, 30, 6), MARBLE, tone=0.05)
    if is_whole:
        model.tube(f"-10,{top + 2} 10,{top + 2}", (2, 2), MARBLE, 2, 0.1)
        model.box((-13, top - 7, 26, 7), MARBLE, tone=0.1)
        for _ in model.sides():
            model.oval((13, top - 1, 6, 6), MARBLE, tone=0.12)
            turns = ((step * 0.8, 4.2 - step * 0.33) for step in range(12))
            spiral = (f"{13 + math.sin(a) * r},{top - 1 - math.cos(a) * r}" for a, r in turns)
            model.line(" ".join(spiral), BEAM[1])
        model.box((-17, top - 11, 34, 4), MARBLE, tone=0.15)
    model.paint(sheet)


def facet(cut: str, x: float, y: float) -> tuple[float, float] | None:
    """Returns how far out a point is, with 1 at the gem's edge, and the light on its facet."""
    corners = [[float(number) for number in corner.split(",")] for corner in cut.split()]
    for (ax, ay), (bx, by) in pairwise(corners + corners[:1]):
        area = ax * by - ay * bx
        first, second = (x * by - y * bx) / area, (ax * y - ay * x) / area
        if first >= 0 and second >= 0 and first + second <= 1:
            light = ((ay - by) * 0.6 + (bx - ax) * 0.8) / math.hypot(bx - ax, by - ay)
            return first + second, light
    return None


def gem(sheet: Sheet, kind: int, centre: Point, radius: float) -> None:
    """Draws one of the game's gems at any size."""
    dark, body, light = TONES[kind]
    dark = STEEL[2] if dark == BLACK else dark
    size = round(radius * 2.4) + 2
    stone = Sheet(size, size)
    for x, y in stone.points():
        across, down = ((along + 0.5 - size / 2) * 10 / radius for along in (x, y))
        if found := facet(CUTS[kind], across, down):
            reach, lit = found
            colour = band(x, y, (dark, body, body, light, WHITE), 0.45 + lit * 0.5)
            if reach < 0.58:
                colour = band(x, y, (body, body, light), 0.5 - (across + down) / 14)
                if reach > 0.58 - 1 / radius:
                    colour = WHITE if lit > -0.2 else light
            stone.plot(x, y, colour)
    stone.outline()
    sheet.paste(stone, round(centre[0] - size / 2), round(centre[1] - size / 2))


def octopus(sheet: Sheet, model: Model, arms: tuple[str, ...]) -> None:
    """The model's origin is where the arms meet, under the eyes."""
    for path in arms:
        model.tube(path, (6.5, 1.2), SKIN, 1)
        spine = trail(path)
        for step in range(30, len(spine) - 12, 11):
            (x, y), (next_x, next_y) = spine[step], spine[step + 2]
            radius = 6.5 - 5.3 * step / len(spine)
            side = math.copysign(radius * 0.7, spine[40][0])
            at = x - (next_y - y) * side, y + (next_x - x) * side
            model.oval((*at, radius * 0.25 + 0.7, radius * 0.25 + 0.7), plain(WHITE), None)
    model.slab("-17,8 -17,-10 -28,-26 -23,-50 2,-54 22,-44 22,-22 17,-10 18,8 0,11", SKIN, 20, None)
    model.oval((1, -2, 17, 12), Material((ROSE[4], ROSE[4], ROSE[5])), None)
    for x, y, radius in ((8, -42, 2.6), (14, -34, 2), (5, -34, 1.5), (-17, -26, 1.8)):
        model.oval((x, y, radius, radius), plain(PURPLE[4]), None)
    for x in (-7, 10):
        model.oval((x, -13, 7, 8), Material((STEEL[4], WHITE, WHITE)), 0, 0.15)
        model.oval((x + 2, -13, 3.4, 4.4), plain(BLACK), None)
        model.oval((x + 1, -15, 1.3, 1.3), plain(WHITE), None)
    model.line("-5,0 -1,4 6,4 10,-1", BLACK)
    crown = "-14,-49 -20,-64 -11,-58 -7,-69 -1,-59 7,-66 6,-52"
    model.slab(sharp(crown), COIN, 4, 1, 0.05)
    model.oval((-5, -55, 2, 2), plain(RED[4]), None)
    model.paint(sheet)


def hoard(sheet: Sheet, centre: Point, width: int, height: int) -> None:
    """Draws a heap of coins and gems. `centre` is the middle of its foot."""
    rng = random.Random(width)
    model = Model(1, centre)
    spots = [(rng.uniform(-1, 1), rng.random()) for _ in range(width * height // 7)]
    places = [(x * width, -y * height * math.cos(x * 1.5) ** 2) for x, y in spots]
    for x, y in sorted(places, key=lambda place: place[1]):
        coin = Material(COIN.colours, WHITE, edge=rng.choice((GOLD[3], GOLD[3], BEAM[1])))
        model.oval((x, y, 3.2, 2), coin, 0, 0.15 - x / width / 3)
    model.paint(sheet)
    for index, kind in enumerate((1, 5, 3, 2, 6)):
        x = centre[0] + (index - 2) * width / 3
        gem(sheet, kind, (x, centre[1] - 3 - (0, 0.45, 0.1, 0.5, 0)[index] * height), 5)


def coral(sheet: Sheet, root: Point, length: float, colours: tuple[int, ...]) -> None:
    rng = random.Random(length)
    tips = [(root, -math.pi / 2)]
    model = Model()
    for depth in range(4):
        grown = []
        for (x, y), heading in tips:
            for turn in (-0.5, 0.5):
                angle, reach = (
                    heading + turn * rng.uniform(0.5, 1.2),
                    length * rng.uniform(0.2, 0.33),
                )
                end = x + math.cos(angle) * reach, y + math.sin(angle) * reach
                radii = 2 - depth * 0.3, 1.7 - depth * 0.3
                model.tube(f"{x},{y} {end[0]},{end[1]}", radii, Material(colours), None)
                grown.append((end, angle * 0.75 - math.pi / 8))
        tips = grown
    branches = model.paint(Sheet(WIDTH, HEIGHT))
    branches.outline(BEAM[1])
    sheet.paste(branches, 0, 0)


def rocks(sheet: Sheet, *areas: tuple[float, float, float, float]) -> None:
    model = Model()
    for area in areas:
        model.oval(area, ROCK)
    model.paint(sheet)


def title() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    sea(sheet)
    temple(sheet, (250, 138), 0.95)
    seabed(sheet, 160)
    column(sheet, (302, 178), 100, 11, True)
    column(sheet, (14, 170), 92, 9, False)
    coral(sheet, (206, 176), 34, (RED[4], RED[4], GOLD[3]))
    rocks(sheet, (76, 172, 44, 24), (30, 186, 34, 14))
    hoard(sheet, (160, 188), 50, 24)
    for index, kind in enumerate((0, 1, 6)):
        gem(sheet, kind, (164, 80 + index * 29), 13.5)
    arms = (
        "8,0 28,0 36,-14 30,-24",
        "-8,0 -26,-2 -34,-12 -30,-20",
        "8,4 36,10 56,-12 44,-34 56,-48 70,-42",
        "-8,4 -36,10 -54,-8 -42,-26 -46,-36",
        "8,6 34,22 58,20 66,6 76,12",
        "-8,6 -34,20 -58,18 -64,32 -52,36",
        "5,6 18,28 34,40 46,34 40,28",
        "-5,6 -10,28 -22,42 -34,38 -28,32",
    )
    octopus(sheet, Model(1, (78, 136)), arms)
    gem(sheet, 3, (31, 94), 8)
    return sheet


def backdrop() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    sea(sheet)
    temple(sheet, (258, 146), 0.66)
    seabed(sheet, 164)
    column(sheet, (306, 176), 66, 9, False)
    column(sheet, (20, 176), 122, 11, True)
    coral(sheet, (222, 182), 30, (RED[4], RED[4], GOLD[3]))
    hoard(sheet, (264, 188), 40, 24)
    rocks(sheet, (62, 180, 38, 22), (14, 190, 26, 10))
    arms = (
        "8,0 26,0 34,-12 29,-22",
        "-8,0 -26,-4 -36,-22 -32,-34",
        "8,4 36,12 54,-8 40,-26 46,-44",
        "-8,4 -32,8 -50,-10 -70,-12 -72,-24 -58,-28",
        "8,6 30,22 48,20 54,32 44,36",
        "-8,6 -34,20 -54,18 -62,30 -50,34",
        "5,6 14,28 22,42 32,42 30,34",
        "-5,6 -10,28 -22,42 -34,38 -28,32",
    )
    octopus(sheet, Model(0.76, (63, 150)), arms)
    gem(sheet, 1, (97, 109), 8)
    return sheet


def kelp(frame: int) -> Sheet:
    model = Model()
    for root, height in ((11, 50), (7, 32), (15, 40)):
        sways = ((y, math.sin(y / 6 + root - frame * math.pi / 4)) for y in range(0, height, 4))
        path = " ".join(f"{root + sway * (1 + y / 14)},{52 - y}" for y, sway in sways)
        model.tube(path, (2.2, 0.9), WEED, 0, 0.1)
    return model.paint(Sheet(22, 52))


def fish(frame: int) -> Sheet:
    """Draws a school of three."""
    scales = Material((RED[4], GOLD[3], GOLD[5], GOLD[5]), edge=BEAM[1])
    model = Model()
    for index, origin in enumerate(((34, 12), (17, 6), (11, 18))):
        model.origin = origin
        tail = -8 - (frame + index) % 2 * 2
        model.slab(sharp(f"-3,0 {tail},-4 {tail + 1},0 {tail},4"), scales, lift=0)
        model.oval((0, 0, 5.6, 3.6), scales, 0)
        model.line("-0.5,-2.5 -0.5,2.5", WHITE)
        model.box((2, -1, 1, 1), plain(BLACK), lift=None)
    return model.paint(Sheet(42, 24))


def main() -> None:
    picture = title()
    save_game("columns", picture, backdrop(), stones_logos.columns)
    save_banner("columns", picture, 101, (BLACK, BEAM[1], BEAM[2]))
    save_sprites("columns", {kelp: 8, fish: 2})


if __name__ == "__main__":
    main()
