"""Builds the pictures of Tetris, Bitris and Columns out of lit slabs, ovals and tubes.

A path is written as in `inflate.py`. Each part is laid over the earlier ones and shades them.
"""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from inflate import GLINT, LIGHT, NEIGHBOURS, Pixel, Point, Vector, band, curve, dot, inside
from paint import BEAM, BLACK, CLEAR, GOLD, GREEN, PURPLE, RED, ROSE, STEEL, WHITE, Sheet, dither

WIDTH, HEIGHT = 320, 190
BANNER_WIDTH = 296
# The frame, the panels and the title's menu use these on any line.
PANEL_COLOURS = {BLACK, WHITE, STEEL[2], STEEL[4], GOLD[5]}
TILE_COLOURS = {RED[4], GOLD[3], GREEN[4], BEAM[3], BEAM[4], PURPLE[4], ROSE[4]}


@dataclass(frozen=True)
class Material:
    """`colours` run from dark to light, and `grain` is how much noise roughens the surface."""

    colours: tuple[int, ...]
    glint: int | None = None
    grain: float = 0
    edge: int = BLACK


def plain(colour: int) -> Material:
    return Material((colour,))


@cache
def speck(x: int, y: int) -> float:
    """Returns a number from 0 to 1 that depends only on the place."""
    return random.Random(x * 7919 + y * 104729).random()


def noise(x: float, y: float) -> float:
    """Returns smooth noise from 0 to 1, with features about one unit across."""
    left, top = math.floor(x), math.floor(y)
    across, down = ((3 - 2 * part) * part * part for part in (x - left, y - top))
    upper, lower = (
        speck(left, row) * (1 - across) + speck(left + 1, row) * across for row in (top, top + 1)
    )
    return upper * (1 - down) + lower * down


def sharp(path: str) -> str:
    return " ".join(f"{corner}!" for corner in path.split())


def _tilted(x: float, y: float) -> Vector:
    return x, y, math.sqrt(max(1 - x * x - y * y, 0))


def _from_segment(x: float, y: float, start: Point, end: Point) -> tuple[float, float, float]:
    """Returns the distance from a line segment, and the offset from its nearest point."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y = x - start[0], y - start[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1)
    return math.hypot(x - along * dx, y - along * dy), x - along * dx, y - along * dy


class Model:
    """Parts are placed in units of `scale` pixels, counted from `origin`."""

    def __init__(self, scale: float = 1, origin: Point = (0, 0), is_flipped: bool = False) -> None:
        self.scale = scale
        self.origin = origin
        self.is_flipped = is_flipped
        self.pixels: dict[Pixel, tuple[Material, float]] = {}

    def place(self, x: float, y: float) -> Point:
        across = -x if self.is_flipped else x
        return self.origin[0] + across * self.scale, self.origin[1] + y * self.scale

    def sides(self) -> Iterable[None]:
        """Repeats a loop's body for the left and the right of a symmetrical form."""
        for _ in range(2):
            yield
            self.is_flipped = not self.is_flipped

    def _placed(self, path: str) -> str:
        words = []
        for word in path.split():
            x, y = self.place(*map(float, word.rstrip("!").split(",")))
            words.append(f"{x:.2f},{y:.2f}{'!' * word.endswith('!')}")
        return " ".join(words)

    def add(
        self, normals: dict[Pixel, Vector], material: Material, lift: int | None, tone: float = 0
    ) -> None:
        """A part that has a `lift` gets an outline, and casts a shadow of that many pixels."""
        if lift is not None:
            steps = range(1, lift + 2)
            for at in {(x + n, y + n) for x, y in normals for n in steps} & self.pixels.keys():
                under, light = self.pixels[at]
                self.pixels[at] = under, light - 0.26 * (lift > 0)
            for x, y in normals:
                for dx, dy in NEIGHBOURS:
                    self.pixels[x + dx, y + dy] = plain(material.edge), 0
        for (x, y), normal in normals.items():
            rough = noise(x / 3, y / 2) * 0.6 + speck(x, y) * 0.4 - 0.5
            light = (0.5 + dot(normal, LIGHT) / 2) ** 2 + rough * material.grain + tone
            if material.glint is not None and dot(normal, GLINT) > 0.985:
                self.pixels[x, y] = plain(material.glint), 0
            else:
                self.pixels[x, y] = material, light

    def slab(
        self,
        path: str,
        material: Material,
        bevel: float = 1,
        lift: int | None = 1,
        tone: float = 0,
        is_cut: bool = False,
    ) -> None:
        """Adds a flat shape whose edge is rounded over `bevel` units, or else cut at a slant."""
        path = self._placed(path)
        points = curve(path, closed=True)
        edges = [(a, b) for a, b in pairwise(points + points[:1]) if math.dist(a, b) > 0.01]
        width = max(bevel * self.scale, 1)
        normals = {}
        for x, y in inside(path):
            depth, dx, dy = min(_from_segment(x + 0.5, y + 0.5, a, b) for a, b in edges)
            slope = 0.8 * (depth < width) if is_cut or width <= 1 else max(1 - depth / width, 0)
            normals[x, y] = _tilted(-dx * slope / (depth or 1), -dy * slope / (depth or 1))
        self.add(normals, material, lift, tone)

    def box(
        self,
        area: tuple[float, float, float, float],
        material: Material,
        bevel: float = 1,
        lift: int | None = 1,
        tone: float = 0,
    ) -> None:
        x, y, width, height = area
        corners = f"{x},{y} {x + width},{y} {x + width},{y + height} {x},{y + height}"
        self.slab(sharp(corners), material, bevel, lift, tone)

    def oval(
        self,
        area: tuple[float, float, float, float],
        material: Material,
        lift: int | None = 1,
        tone: float = 0,
    ) -> None:
        """`area` holds the centre and the two radii."""
        cx, cy = self.place(area[0], area[1])
        rx, ry = area[2] * self.scale, area[3] * self.scale
        normals = {}
        for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
            for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
                across, down = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
                if math.hypot(across, down) <= 1:
                    normals[x, y] = _tilted(across, down)
        self.add(normals, material, lift, tone)

    def tube(
        self,
        paths: str,
        radii: tuple[float, float],
        material: Material,
        lift: int | None = 1,
        tone: float = 0,
    ) -> None:
        """Adds tubes along open paths, which are separated by semicolons, as one part."""
        nearest: dict[Pixel, tuple[float, Vector]] = {}
        for path in paths.split(";"):
            spine = trail(self._placed(path))
            for step, (cx, cy) in enumerate(spine):
                radius = (radii[0] + (radii[1] - radii[0]) * step / len(spine)) * self.scale
                radius = max(radius, 0.55)
                for y in range(math.floor(cy - radius), math.ceil(cy + radius)):
                    for x in range(math.floor(cx - radius), math.ceil(cx + radius)):
                        across, down = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                        reach = math.hypot(across, down)
                        if reach < nearest.get((x, y), (1,))[0]:
                            nearest[x, y] = reach, _tilted(across, down)
        self.add({at: normal for at, (_, normal) in nearest.items()}, material, lift, tone)

    def line(self, paths: str, colour: int) -> None:
        self.tube(paths, (0, 0), plain(colour), None)

    def coat(self, material: Material, is_covered: Callable[[int, int], bool]) -> None:
        """Turns part of the surface into another material, under the same light."""
        for (x, y), (old, light) in self.pixels.items():
            if len(old.colours) > 1 and is_covered(x, y):
                self.pixels[x, y] = material, light

    def paint(self, sheet: Sheet) -> Sheet:
        for (x, y), (material, light) in self.pixels.items():
            sheet.plot(x, y, band(x, y, material.colours, light))
        return sheet


def trail(path: str) -> list[Point]:
    """Returns points along an open path, about half a unit apart."""
    points = curve(path, closed=False)
    result = points[:1]
    for (ax, ay), (bx, by) in pairwise(points):
        steps = int(math.hypot(bx - ax, by - ay) * 8) + 1
        for step in range(1, steps + 1):
            at = ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps
            if math.dist(at, result[-1]) >= 0.45:
                result.append(at)
    return result


def save_sprites(game: str, counts: Mapping[Callable[[int], Sheet], int]) -> None:
    """Saves each animation, under the name of the function that draws it, as a row of frames."""
    for draw, count in counts.items():
        frames = [draw(frame) for frame in range(count)]
        sheet = Sheet(frames[0].width * count, frames[0].height)
        for index, frame in enumerate(frames):
            sheet.paste(frame, index * frame.width, 0)
        sheet.save(f"magic-stones/{game}-{draw.__name__}.png")


def extruded(face: Sheet, sides: Sequence[int]) -> Sheet:
    """Gives lettering a thickness, with one of `sides` for each pixel of it, and an outline."""
    sheet = Sheet(face.width, face.height)
    for depth, colour in reversed(list(enumerate(sides, 1))):
        for x, y in face.points():
            if face.at(x, y) != CLEAR:
                sheet.plot(x + (depth + 1) // 2, y + depth, colour)
    sheet.outline()
    sheet.paste(face, 0, 0)
    return sheet


def save_screen(picture: Sheet, logo: Sheet, name: str, shared: set[int]) -> None:
    """Saves a picture, provided that no line of it has too many colours under its logo."""
    for y, row in enumerate(picture.rows):
        colours = {*row, *(logo.at(x, y - 4) for x in range(logo.width)), *shared} - {CLEAR}
        if len(colours) > 16:
            raise ValueError(f"{name}: line {y} has these colours: {sorted(colours - shared)}")
    picture.save(f"magic-stones/{name}.png")


def save_game(game: str, title: Sheet, backdrop: Sheet, logo: Callable[[bool], Sheet]) -> None:
    """`logo` draws the large logo or the small one."""
    large, small = logo(True), logo(False)
    large.save(f"magic-stones/{game}-logo-large.png")
    small.save(f"magic-stones/{game}-logo.png")
    save_screen(title, large, f"{game}-title", PANEL_COLOURS)
    save_screen(backdrop, small, f"{game}-backdrop", PANEL_COLOURS | TILE_COLOURS)


def save_banner(game: str, title: Sheet, top: int, tint: Sequence[int]) -> None:
    """Cuts the game's row in the menu from its title, which fades to `tint` behind the buttons."""
    sheet = Sheet(BANNER_WIDTH, 42, BLACK)
    for x, y in Sheet(BANNER_WIDTH, 41).points():
        colour = title.at(x, top + y)
        is_faded = dither(x, y, (0, 1), (x - 92) / 20)
        sheet.plot(x, y + 1, band(x, y, tint, brightness(colour)) if is_faded else colour)
    sheet.save(f"magic-stones/{game}-banner.png")


def brightness(colour: int) -> float:
    """Every ramp has six steps, which stand together in the file of ramps."""
    return {BLACK: 0, WHITE: 1}.get(colour, (colour % 6 + 1) / 7)
