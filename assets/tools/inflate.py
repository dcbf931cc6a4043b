"""Rounded forms, made by inflating an outline like a cushion and lighting it from the top left.

A path is written as "x,y x,y ...". Its corners are rounded, except those marked with "!".
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from paint import Sheet

Point = tuple[float, float]
Pixel = tuple[int, int]
Vector = tuple[float, float, float]
NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def unit(x: float, y: float, z: float) -> Vector:
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


LIGHT = unit(-0.6, -0.6, 0.6)
GLINT = unit(LIGHT[0], LIGHT[1], LIGHT[2] + 1)


def band(x: int, y: int, colours: Sequence[int], light: float) -> int:
    """Picks a colour for a light from 0 to 1, with a chequer only where two colours meet."""
    level = light * (len(colours) - 1) + (0.62 if (x + y) % 2 else 0.38)
    return colours[min(max(int(level), 0), len(colours) - 1)]


def curve(path: str, closed: bool) -> list[Point]:
    points: list[Point] = []
    for word in path.split():
        x, y = word.rstrip("!").split(",")
        points += [(float(x), float(y))] * (3 if word.endswith("!") else 1)
    for _ in range(3):
        cut = [
            (ax + (bx - ax) * part, ay + (by - ay) * part)
            for (ax, ay), (bx, by) in pairwise(points + points[:1] if closed else points)
            for part in (0.25, 0.75)
        ]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def inside(path: str, scale: float = 1) -> list[Pixel]:
    """Returns the pixels that a closed path encloses."""
    points = [(x * scale, y * scale) for x, y in curve(path, closed=True)]
    heights = [y for _, y in points]
    pixels: list[Pixel] = []
    for y in range(math.floor(min(heights)), math.ceil(max(heights))):
        crossings = sorted(
            ax + (bx - ax) * (y + 0.5 - ay) / (by - ay)
            for (ax, ay), (bx, by) in pairwise(points + points[:1])
            if (ay <= y + 0.5) != (by <= y + 0.5)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            pixels += [(x, y) for x in range(round(left), round(right))]
    return pixels


@cache
def normals(path: str, scale: float = 1) -> dict[Pixel, Vector]:
    """Inflates a path. Under even pressure, the square root of a membrane's height is a dome."""
    membrane = dict.fromkeys(inside(path, scale), 0.0)
    for _ in range(120):
        for (x, y), old in membrane.items():
            mean = sum(membrane.get((x + dx, y + dy), 0) for dx, dy in NEIGHBOURS) / 4
            membrane[x, y] = old + 1.8 * (mean + 0.8 - old)

    def height(x: int, y: int) -> float:
        return math.sqrt(membrane.get((x, y), 0))

    return {
        (x, y): unit(height(x - 1, y) - height(x + 1, y), height(x, y - 1) - height(x, y + 1), 2)
        for x, y in membrane
    }


def form(
    sheet: Sheet,
    path: str,
    colours: Sequence[int],
    glint: int | None = None,
    edge: int | None = None,
) -> None:
    """Paints an inflated path, with a highlight if it is glossy and a line round it if wanted."""
    surface = normals(path)
    if edge is not None:
        for x, y in surface:
            for dx, dy in NEIGHBOURS:
                sheet.plot(x + dx, y + dy, edge)
    for (x, y), normal in surface.items():
        if glint is not None and dot(normal, GLINT) > 0.982:
            sheet.plot(x, y, glint)
        else:
            sheet.plot(x, y, band(x, y, colours, (0.5 + dot(normal, LIGHT) / 2) ** 1.8))


def stroke(sheet: Sheet, paths: str, colour: int) -> None:
    """Draws thin lines along open paths, which are separated by semicolons."""
    for path in paths.split(";"):
        line: list[Pixel] = []
        for (ax, ay), (bx, by) in pairwise(curve(path, closed=False)):
            steps = int(math.hypot(bx - ax, by - ay) * 3) + 1
            for step in range(steps + 1):
                x = round(ax + (bx - ax) * step / steps)
                y = round(ay + (by - ay) * step / steps)
                # A pixel in the crook of a diagonal step would thicken the line.
                if len(line) > 1 and max(abs(x - line[-2][0]), abs(y - line[-2][1])) <= 1:
                    line.pop()
                if (x, y) not in line[-1:]:
                    line.append((x, y))
        for x, y in line:
            sheet.plot(x, y, colour)
