"""Draws Bitris's title picture, backdrop and sprites: two robots that build in orbit."""

from __future__ import annotations

import math
from typing import NamedTuple

import stones_logos
from inflate import LIGHT, Point, band, dot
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
    speck,
    trail,
)

SILVER = Material((STEEL[2], STEEL[2], STEEL[4], STEEL[6], WHITE), WHITE)
BRASS = Material((GOLD[2], GOLD[2], GOLD[3], GOLD[5], GOLD[5]), WHITE)
IRON = Material((BLACK, STEEL[2], STEEL[2], STEEL[4]))
LAMP = Material((BEAM[3], BEAM[3], BEAM[4]), WHITE)
BEACON = Material((PURPLE[4], ROSE[4], ROSE[4]), WHITE)


class Pose(NamedTuple):
    """Each limb is a path from the body, for a robot that faces right with its belt at 0,0."""

    far_arm: str
    near_arm: str
    far_leg: str
    near_leg: str


FLYING = Pose(
    "10,-22 28,-26 46,-44", "-12,-20 -2,2 28,-2 46,-22", "6,4 20,10 16,24", "-5,4 0,18 -6,30"
)


def space(sheet: Sheet) -> None:
    for x, y in sheet.points():
        cloud = noise(x / 46, y / 26) * 0.55 + noise(x / 15, y / 10) * 0.3 + noise(x / 5, y / 4) / 7
        lane = 1 - abs(y - 118 + x * 0.27) / 90
        sheet.plot(x, y, dither(x, y, (BLACK, PURPLE[1], PURPLE[4]), (cloud * lane - 0.2) * 1.15))
        if speck(x, y) > 0.992:
            sheet.plot(x, y, (STEEL[2], STEEL[4], BEAM[4], WHITE)[int(speck(y, x) * 4)])


def planet(sheet: Sheet, centre: Point, radius: int) -> None:
    """Draws an ocean world with green lands, clouds and a rim of air."""
    for x, y in sheet.points():
        across, down = (x - centre[0]) / radius, (y - centre[1]) / radius
        height = (math.hypot(across, down) - 1) * radius
        if height > 4:
            continue
        if height > -1:
            air = (sheet.at(x, y), BEAM[2], BEAM[3], BEAM[4], WHITE)
            sheet.plot(x, y, band(x, y, air, (4 - height) / 5 - across * 0.3))
            continue
        depth = math.sqrt(1 - across**2 - down**2)
        u, v = across / (depth + 0.6) * 13, down / (depth + 0.6) * 9
        light = 0.7 - across * 0.42 - depth * 0.3
        land = noise(u, v) * 0.65 + noise(u * 3, v * 3) * 0.35
        cloud = noise(u * 0.9 + 30 + noise(u * 2, v * 2), v * 3) * 0.7 + noise(u * 5, v * 7) * 0.3
        colours: tuple[int, ...] = (PURPLE[1], BEAM[2], BEAM[3], BEAM[4])
        if cloud > 0.62:
            colours = (STEEL[2], STEEL[4], WHITE, WHITE)
        elif land > 0.58:
            colours = (PURPLE[1], STEEL[2], GREEN[4], GREEN[4])
        sheet.plot(x, y, dither(x, y, colours, light))


def moon(sheet: Sheet, centre: Point, radius: int) -> None:
    """Draws a banded world with a ring."""
    for x, y in sheet.points():
        across, down = (x - centre[0]) / radius, (y - centre[1]) / radius
        tilted = down + across * 0.3
        is_on_ball = math.hypot(across, down) < 1
        if is_on_ball:
            normal = across, down, math.sqrt(1 - across**2 - down**2)
            light = dot(normal, LIGHT) * 0.75 + 0.1 + math.sin(tilted * 11) * 0.09
            sheet.plot(x, y, band(x, y, (BLACK, PURPLE[1], PURPLE[4], ROSE[4], ROSE[4]), light))
        if 1.35 < (ring := math.hypot(across, tilted * 4)) < 1.8 and (tilted > 0 or not is_on_ball):
            sheet.plot(x, y, GOLD[5] if ring > 1.6 else GOLD[3])


def limb(model: Model, path: str, radius: float) -> Point:
    """Adds a ribbed hose, and returns where it ends."""
    spine = trail(path)
    for x, y in spine[::8]:
        model.oval((x, y, radius, radius), IRON, 0, 0.15)
    return spine[-1]


def arm(model: Model, path: str, metal: Material) -> None:
    x, y = limb(model, path, 3.4)
    fingers = f"{x},{y} {x + 1},{y - 8};{x},{y} {x + 5},{y - 6};{x},{y} {x + 7},{y - 1}"
    model.tube(fingers, (2.2, 1.9), metal, 0)
    model.oval((x, y, 5, 5), metal, 0)
    model.oval((*trail(path)[0], 6, 6), metal)


def leg(model: Model, path: str, metal: Material) -> None:
    x, y = limb(model, path, 4)
    boot = f"{x - 7},{y + 8}! {x - 7},{y - 3} {x + 5},{y - 4} {x + 11},{y + 3} {x + 11},{y + 8}!"
    model.slab(boot, metal, 5, tone=0.1)
    model.box((x - 7, y + 7, 18, 3), IRON, lift=0)


def robot(sheet: Sheet, model: Model, pose: Pose, is_first: bool) -> None:
    """The first player's robot is square and made of brass, and the second's round and silver."""
    metal, light = (BRASS, BEACON) if is_first else (SILVER, LAMP)
    if pose is FLYING:
        model.slab(sharp("-28,-8 -20,-8 -17,1 -31,1"), IRON, 3)
        model.tube("-24,-27 -24,-12", (7, 7), light)
    arm(model, pose.far_arm, metal)
    leg(model, pose.far_leg, metal)
    leg(model, pose.near_leg, metal)
    model.oval((0, 2, 12, 6), IRON)
    if is_first:
        model.slab(sharp("-17,-29 17,-29 14,1 -14,1"), metal, 8, 2)
        model.box((-4, -23, 16, 12), plain(BLACK), lift=None)
        for x, top, colour in ((-2, -17, GREEN[4]), (2.6, -21, ROSE[4]), (7.2, -19, BEAM[4])):
            model.box((x, top, 3, -12.5 - top), plain(colour), lift=None)
        model.line("-4,-7 10,-7;-4,-4 10,-4", GOLD[2])
        for x in (-11, 11):
            model.tube(f"{x},-56 {x * 1.4},-66", (1, 1), IRON, 0, 0.3)
            model.oval((x * 1.4, -67, 3, 3), light, 0)
        model.tube("-20,-42 20,-42", (5, 5), IRON, 1, 0.2)
        model.slab("-20,-30! -19,-48 -12,-60 12,-60 19,-48 20,-30!", metal, 9, 2, 0.04)
        model.oval((4, -46, 10.5, 10.5), IRON, 1, 0.25)
        model.oval((5, -46, 7, 7), light, 0, 0.1)
        model.oval((6, -46, 3, 3.4), plain(BLACK), None)
        model.oval((3, -49, 1.6, 1.6), plain(WHITE), None)
        model.line("-15,-38 -15,-33;-11,-38 -11,-33", GOLD[2])
    else:
        model.oval((0, -14, 17, 17), metal, 2)
        model.oval((5, -15, 7, 7), IRON, 0)
        model.oval((5, -15, 4.6, 4.6), light, 0, 0.2)
        model.line("-14,-5 -4,0 8,-1 14,-5", STEEL[2])
        model.tube("-2,-58 -5,-68", (1, 1), IRON, 0, 0.3)
        model.oval((-5, -69, 3.4, 3.4), BEACON, 0)
        model.oval((0, -45, 22, 17), metal, 2)
        model.slab("-10,-54 6,-56 21,-53 21,-37 6,-34 -10,-36", plain(BLACK), lift=None)
        for x in (-1, 12):
            model.oval((x, -47, 3.2, 4.4), plain(BEAM[4]), None)
            model.oval((x - 0.6, -48.4, 1.4, 1.6), plain(WHITE), None)
        model.line("1,-40 4,-38 8,-38 11,-40", BEAM[4])
        model.oval((-18, -44, 4.5, 7), light, 0)
    arm(model, pose.near_arm, metal)
    model.paint(sheet)


def piece(sheet: Sheet, corner: Point, cells: str, size: int, glass: Material) -> None:
    model = Model(1, corner)
    for cell in cells.split():
        x, y = (int(number) * size for number in cell.split(","))
        model.box((x, y, size - 1, size - 1), glass, size / 4, 0)
        model.box((x + size // 3, y + size // 3, size / 3 - 1, size / 3 - 1), plain(WHITE), lift=0)
    model.paint(sheet)


def gantry(sheet: Sheet, left: int, right: int, top: int) -> None:
    model = Model()
    for x in range(left, right, 16):
        model.tube(
            f"{x},{top + 4}! {x + 8},{top + 14}! {x + 16},{top + 4}", (1.2, 1.2), IRON, 0, 0.2
        )
    model.box((left, top + 13, right - left, 3), IRON, tone=0.2)
    model.box((left, top, right - left, 5), plain(GOLD[5]), lift=0)
    model.paint(sheet)
    for x, y in sheet.points():
        if left <= x < right and top < y < top + 5 and (x + y) % 8 < 4:
            sheet.plot(x, y, BLACK)


def title() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    space(sheet)
    planet(sheet, (150, 388), 270)
    moon(sheet, (20, 66), 11)
    piece(sheet, (115, 75), "0,0 1,0 2,0 0,1", 18, Material((BEAM[2], BEAM[3], BEAM[4], WHITE)))
    piece(sheet, (134, 76), "1,1 2,1 3,1 3,0", 18, Material((GOLD[2], GOLD[3], GOLD[5], WHITE)))
    robot(sheet, Model(1, (64, 132)), FLYING, False)
    robot(sheet, Model(1, (256, 132), True), FLYING, True)
    return sheet


def backdrop() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    space(sheet)
    planet(sheet, (150, 388), 270)
    moon(sheet, (30, 62), 15)
    gantry(sheet, -8, 328, 174)
    return sheet


def waving(frame: int, is_first: bool) -> Sheet:
    """Draws a robot that stands beside the pit and cheers its player on."""
    swing = math.sin(frame * math.pi / 4)
    raised = f"14,-22 {29 + swing},-24 {30 + swing * 4},{-43 + swing * 4}"
    pose = Pose(raised, "-14,-22 -30,-14 -21,-2", "7,4 11,14 10,26", "-7,4 -11,14 -11,26")
    sheet = Sheet(64, 80)
    robot(sheet, Model(0.72, (36 if is_first else 28, 54), is_first), pose, is_first)
    return sheet


def silver(frame: int) -> Sheet:
    return waving(frame, False)


def brass(frame: int) -> Sheet:
    return waving(frame, True)


def jet(frame: int) -> Sheet:
    sheet = Sheet(14, 30)
    for x, y in sheet.points():
        heat = 1 - y / (22, 29, 25, 28)[frame] - (abs(x - 6.5) / 7) ** 2
        heat += math.sin(y * 0.9 - frame * math.pi / 2) * 0.08
        if heat > 0:
            sheet.plot(x, y, (RED[4], GOLD[3], GOLD[5], WHITE)[min(int(heat * 5), 3)])
    return sheet


def weld(frame: int) -> Sheet:
    model = Model(1, (14.5, 14.5))
    for ray in range(9):
        angle, start = ray * 0.7 + speck(ray, 1), (frame + ray) % 4 * 3 + 2
        ends = (f"{math.cos(angle) * r},{math.sin(angle) * r}" for r in (start, start + 2.5))
        model.line(" ".join(ends), WHITE if start < 8 else GOLD[5])
    reach = 6 + frame % 2 * 3
    star = f"0,{-reach} 2,-2 {reach},0 2,2 0,{reach} -2,2 {-reach},0 -2,-2"
    model.slab(sharp(star), plain(WHITE), lift=None)
    return model.paint(Sheet(29, 29))


def shuttle(frame: int) -> Sheet:
    model = Model()
    model.tube(f"11,7 {1 + frame * 3},7", (2.4, 0.4), plain(GOLD[5]), None)
    model.slab(sharp("10,1 13,1 18,6 11,6"), BEACON, lift=0)
    model.slab("10,5! 22,4 30,8 24,10 10,10!", SILVER, 3, 0, 0.1)
    model.line("22,6 25,6.5", BEAM[3])
    model.slab(sharp("13,8 20,8 14,12 11,12"), BEACON, lift=0)
    return model.paint(Sheet(31, 14))


def main() -> None:
    picture = title()
    save_game("bitris", picture, backdrop(), stones_logos.bitris)
    save_banner("bitris", picture, 66, (BLACK, PURPLE[1], PURPLE[1]))
    save_sprites("bitris", {jet: 4, weld: 4, shuttle: 2, silver: 8, brass: 8})


if __name__ == "__main__":
    main()
