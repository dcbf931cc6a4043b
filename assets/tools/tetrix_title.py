"""Draws Tetrix's title picture: pieces fall on a wall of blocks, before a city at dusk."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from inflate import band
from paint import BEAM, BLACK, CLEAR, GOLD, GREEN, PURPLE, RED, ROSE, VIOLET, WHITE, Sheet, dither
from raytrace import Vector
from tetrix_scenery import (
    HEIGHT,
    WIDTH,
    chance,
    disc,
    flat,
    raster,
    save_frames,
    save_picture,
    sky,
    stars,
)

HORIZON = 146
FOCUS = 210
EYE = Vector(0, 1.5, -15)
LIGHT = Vector(-0.55, 0.7, -0.5).unit()
SKY = [BLACK, VIOLET[1], PURPLE[1], PURPLE[2], PURPLE[3], ROSE[3], ROSE[4], RED[5], GOLD[4]]
GLAZES = {
    "r": [BLACK, RED[2], RED[4], RED[5], WHITE],
    "g": [BLACK, GREEN[2], GREEN[4], GREEN[5], WHITE],
    "b": [BLACK, BEAM[2], BEAM[3], BEAM[5], WHITE],
    "y": [BLACK, GOLD[2], GOLD[4], GOLD[6], WHITE],
}
# The wall lacks only the long piece that is falling into it.
LEFT_WALL = ("....yy", "...ryy", "b.rrrg", "bbbggg")
RIGHT_WALL = ("g.....", "ggb...", "rgbbyy", "rrrbyy")
DARKEST = {colour: glaze[1] for glaze in GLAZES.values() for colour in glaze[1:4]}


@dataclass(frozen=True)
class Cube:
    centre: Vector
    axes: tuple[Vector, Vector, Vector]
    glaze: str

    def hit(self, ray: Vector) -> tuple[float, Vector, float] | None:
        """Returns the distance, the bevelled surface's normal, and how near an edge the hit is."""
        entry, leaving = -math.inf, math.inf
        for axis in self.axes:
            middle, speed = (self.centre - EYE).dot(axis), ray.dot(axis) or 1e-9
            near, far = sorted(((middle - 0.5) / speed, (middle + 0.5) / speed))
            entry, leaving = max(entry, near), min(leaving, far)
        if entry > leaving:
            return None
        offset = EYE + ray * entry - self.centre
        _, side, face = sorted(self.axes, key=lambda axis: abs(offset.dot(axis)))
        normal, edge = face * (offset.dot(face) * 2), abs(offset.dot(side))
        if edge > 0.3:
            normal += side * math.copysign(1.1, offset.dot(side))
        else:
            normal += offset * 0.55
        return entry, normal.unit(), edge


def piece(rows: Sequence[str], centre: Vector, yaw: float, pitch: float, roll: float) -> list[Cube]:
    def turned(x: float, y: float, z: float) -> Vector:
        x, y = x * math.cos(roll) - y * math.sin(roll), x * math.sin(roll) + y * math.cos(roll)
        y, z = y * math.cos(pitch) - z * math.sin(pitch), y * math.sin(pitch) + z * math.cos(pitch)
        return Vector(
            x * math.cos(yaw) - z * math.sin(yaw), y, x * math.sin(yaw) + z * math.cos(yaw)
        )

    axes = turned(1, 0, 0), turned(0, 1, 0), turned(0, 0, 1)
    return [
        Cube(centre + turned(x - (len(row) - 1) / 2, (len(rows) - 1) / 2 - y, 0), axes, glaze)
        for y, row in enumerate(rows)
        for x, glaze in enumerate(row)
        if glaze != "."
    ]


def project(at: Vector) -> tuple[float, float]:
    scale = FOCUS / (at.z - EYE.z)
    return WIDTH / 2 + at.x * scale, HORIZON - (at.y - EYE.y) * scale


def render(cubes: Sequence[Cube]) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    depths: dict[tuple[int, int], float] = {}
    for cube in cubes:
        for x, y in disc(*project(cube.centre), 1.1 * FOCUS / (cube.centre.z - EYE.z)):
            hit = cube.hit(Vector(x + 0.5 - WIDTH / 2, HORIZON - y - 0.5, FOCUS).unit())
            if hit and hit[0] < depths.get((x, y), math.inf):
                depths[x, y], normal, edge = hit
                light = (
                    normal.dot(LIGHT) * 0.48 + 0.44
                    if edge > 0.3
                    else normal.dot(LIGHT) * 0.2 + 0.41
                )
                light = max(light, 0.25) if edge < 0.465 else light * 0.35
                sheet.plot(x, y, band(x, y, GLAZES[cube.glaze], light))
    sheet.outline()
    return sheet


def city(sheet: Sheet) -> None:
    """Paints two rows of towers that are stacks of blocks, with a window in some of them."""
    for size, colour, tallest in ((4, ROSE[3], 11), (6, VIOLET[1], 8)):
        for column in range(WIDTH // size + 1):
            edge = abs(column * size - WIDTH / 2) / WIDTH * 2
            floors = int(
                tallest * (0.1 + edge) * (0.25 + chance(column // 2, size) * 0.75)
                + chance(column, 5) * 1.6
            )
            sheet.fill(column * size, HORIZON - floors * size, size, floors * size, colour)
            for level in range(floors if size == 6 else 0):
                if chance(column, level + 70) > 0.5:
                    sheet.fill(column * size + 2, HORIZON - level * size - 4, 2, 2, GOLD[4])


def floor(sheet: Sheet) -> None:
    """Paints polished tiles, in which the sun is mirrored."""
    for y in range(HORIZON, HEIGHT):
        scale = (y - HORIZON + 6) / EYE.y
        for x in range(WIDTH):
            is_light = (math.floor((x - WIDTH / 2) / scale / 1.4) + int(110 / scale)) % 2
            shine = 1.25 - abs(x - WIDTH / 2) / 44 - (y - HORIZON) / 70 + is_light * 0.25
            tile = PURPLE[2] if is_light else VIOLET[1]
            sheet.plot(x, y, dither(x, y, [tile, ROSE[3], GOLD[4]], shine * 0.9))


def long_piece(turn: float) -> Sheet:
    frame = Sheet(40, 90)
    frame.paste(render(piece(["b"] * 4, Vector(0, 4.5, -2), turn, 0, 0)), -140, -52)
    return frame


def main() -> None:
    sheet = sky(SKY, HORIZON)
    stars(sheet, 80, 130)
    for x, y in sheet.points():
        angle = math.atan2(x - WIDTH / 2, HORIZON + 4 - y)
        if y < HORIZON and (angle * 3.6 + 0.25) % 1 < 0.5 and y > 50:
            sheet.plot(x, y, raster(SKY, y, y / HORIZON + min(0.11, (y - 50) / 300)))
    for radius, colour in ((50, GOLD[4]), (44, GOLD[6])):
        flat(sheet, ((x, y) for x, y in disc(160, 140, radius + 3) if (x + y) % 2), colour)
        flat(sheet, disc(160, 140, radius), colour)
    city(sheet)
    floor(sheet)
    cubes = piece(LEFT_WALL, Vector(-3.85, 2, -0.7), 0.42, 0, 0)
    cubes += piece(RIGHT_WALL, Vector(3.85, 2, -0.7), -0.42, 0, 0)
    wall = render(cubes)
    for x in range(WIDTH):
        foot = max((y for y in range(HEIGHT) if wall.at(x, y) != CLEAR), default=HEIGHT)
        for y in range(foot + 1, HEIGHT):
            if (y - foot) % 2 == 0 and y - foot < 15:
                sheet.plot(x, y, DARKEST.get(wall.at(x, 2 * foot - y), BLACK))
    sheet.paste(wall, 0, 0)
    cubes = piece(["rrr", ".r."], Vector(-7.2, 5.6, -1.8), 0.1, 0.35, 0.4)
    cubes += piece([".gg", "gg."], Vector(7.1, 5.5, -1.8), -0.1, 0.3, -0.75)
    cubes += piece(["yy", "yy"], Vector(-4.7, 8.9, 7), 0.6, 0.4, 0.4)
    cubes += piece(["r..", "rrr"], Vector(4.8, 9.0, 8), -0.4, 0.4, 0.6)
    sheet.paste(render(cubes), 0, 0)
    save_picture(sheet, "title", {BLACK, WHITE, *GLAZES["b"]})
    save_frames([long_piece(step * math.pi / 32) for step in range(16)], "title-piece")


if __name__ == "__main__":
    main()
