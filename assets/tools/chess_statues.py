"""Large chess pieces, turned on a lathe or carved, for `chess_title.py`."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import pairwise

from inflate import GLINT, LIGHT, Vector, band, curve, dot, inside, normals, unit
from paint import BLACK, CLEAR, STEEL, WHITE, WOOD, Sheet

# A material gives the colour of a pixel, from the way that it faces and how much light reaches it.
Material = Callable[[int, int, Vector, float], int]
# A circle that lies flat is this much less high than it is wide.
TILT = 0.2
# Profiles are paths of radius and height, from the foot upwards. A king is 100 high.
FOOT = "19,0! 20,2 19,4! 17.5,4.5! 20,7 19,11 14,14 12,15! 13.5,16.5 12,18!"
KING = f"""{FOOT} 9,23 6.5,36 5.5,54! 13,55 14,57 12,58.5! 8,59! 10,60.5 8,62! 7,62.5! 8.5,64
    6.5,65! 7.5,72 11.5,81! 10,83 5,84! 5,86 0,87!"""
QUEEN = f"""{FOOT} 9,23 6,36 5,51! 12,52 13,54 11,55.5! 7,56! 9,57.5 7,59! 6,60! 6.5,68 12,78!
    7,77! 6,81 1.5,83! 3.5,85 3,88 0,89!"""
BISHOP = f"""{FOOT} 8,24 5.5,36 5,46! 12,47 13,49 11,50.5! 7,51! 9,52.5 6,54! 11,59 11,68 6,76
    2,80! 4,82 3.5,85 0,86!"""
ROOK = f"{FOOT} 11,25 10,38 10,48! 13,49 13,51! 12,52! 14.5,53! 15,66! 10.5,66! 10.5,62! 0,62!"
PAWN = f"{FOOT} 8,24 6,32 5.5,39! 12,40 13,42 10,44 5,45! 10,48 11.5,55 9,62 4,64 0,64!"
# The parts of a knight, from back to front, as paths of x and height.
MANE = "6,74! 18,70 27,56 26,36 18,18! 5,18!"
NECK = "-14,17! -17,26 -10,37 -1,46 -6,60 4,72 16,66 22,52 21,35 14,17!"
HEAD = """-3,79! -6,69! -14,63 -20,53 -28,45 -27,39 -23,38! -17,43! -21,36! -16,35 -10,43 2,43 8,54
    4,70"""
EAR = "3,80! 1,70 4,65! 8,70"


def ivory(x: int, y: int, normal: Vector, lit: float) -> int:
    if dot(normal, GLINT) * lit > 0.985:
        return WHITE
    bounce = max(normal[0] - 0.7, 0) * 0.9
    return band(x, y, WOOD[1:7], 0.33 + 0.8 * max(dot(normal, LIGHT), -0.25) * lit + bounce)


def ebony(x: int, y: int, normal: Vector, lit: float) -> int:
    # The polish shows the light, a tall window beside it, and the sky along the far edge.
    window = math.exp(-(((normal[0] + 0.5) / 0.15) ** 2)) * (normal[1] < 0.35)
    shine = max(dot(normal, GLINT), 0) ** 40
    light = (0.1 + 0.3 * dot(normal, LIGHT) + 0.4 * window + 0.5 * shine) * lit
    bounce = max(normal[0] - 0.72, 0) * 2
    return band(x, y, (BLACK, STEEL[1], STEEL[2], STEEL[4], WHITE), light + bounce)


class Statue:
    """A piece on a sheet of its own, with the middle of its foot at `origin`."""

    def __init__(self, profile: str, scale: float, material: Material) -> None:
        self.scale = scale
        self.material = material
        self.origin = (int(32 * scale), int(104 * scale))
        self.sheet = Sheet(2 * self.origin[0], int(110 * scale) + 2)
        points = [(radius * scale, up * scale) for radius, up in curve(profile, closed=False)]
        for index, ((r0, h0), (r1, h1)) in enumerate(pairwise(points)):
            length = math.hypot(r1 - r0, h1 - h0)
            if length > 1e-6:
                # Anything wider that is just above keeps the light off.
                is_shaded = any(r - r0 > max(h - h0, 1) * 1.1 for r, h in points[index:] if h > h0)
                slope = ((h1 - h0) / length, (r0 - r1) / length)
                for step in range(int(length * 3) + 1):
                    part = step / (length * 3 + 1)
                    lit = 0.45 if is_shaded and slope[1] < 0.6 else 1
                    self.ring(r0 + (r1 - r0) * part, h0 + (h1 - h0) * part, slope, lit)

    def ring(self, radius: float, height: float, slope: tuple[float, float], lit: float) -> None:
        outwards, upwards = slope
        count = int(radius * 14) + 1
        for step in range(count):
            across, near = math.cos(step / count * math.tau), math.sin(step / count * math.tau)
            facing = outwards * near + upwards * TILT
            if facing > -0.05:
                x = math.floor(self.origin[0] + radius * across)
                y = math.floor(self.origin[1] - height + radius * near * TILT)
                normal = unit(outwards * across, outwards * near * TILT - upwards, facing)
                self.sheet.plot(x, y, self.material(x, y, normal, lit))

    def carve(self, path: str) -> None:
        """Adds a rounded part, which throws a shadow on what is behind it."""
        surface = normals(path, self.scale)
        for x, up in surface:
            at = (self.origin[0] + x + 1, self.origin[1] - up + 1)
            if self.sheet.at(*at) != CLEAR:
                self.sheet.plot(*at, self.material(*at, (0, 1, 0), 0.4))
        for (x, up), (nx, ny, nz) in surface.items():
            at = (self.origin[0] + x, self.origin[1] - up)
            self.sheet.plot(*at, self.material(*at, (nx, -ny, nz), 1))

    def mark(self, path: str, colour: int) -> None:
        for x, up in inside(path, self.scale):
            at = (self.origin[0] + x, self.origin[1] - up)
            if self.sheet.at(*at) != CLEAR:
                self.sheet.plot(*at, colour)


def king(scale: float, material: Material) -> Statue:
    statue = Statue(KING, scale, material)
    right = [(2.5, 85), (1.5, 91), (6.5, 90), (6.5, 96), (1.5, 95), (3, 101)]
    cross = right + [(-x, up) for x, up in reversed(right)]
    statue.carve(" ".join(f"{x},{up}!" for x, up in cross))
    return statue


def bishop(scale: float, material: Material) -> Statue:
    statue = Statue(BISHOP, scale, material)
    statue.mark("-1,62! 7,76! 10,73! 1,61!", BLACK)
    return statue


def rook(scale: float, material: Material) -> Statue:
    statue = Statue(ROOK, scale, material)
    for x in (-9, 4):
        statue.mark(f"{x},58! {x},66! {x + 4},66! {x + 4},58!", BLACK)
    return statue


def knight(scale: float, material: Material) -> Statue:
    statue = Statue(f"{FOOT} 15,19 14,21 0,21!", scale, material)
    statue.carve(MANE)
    for turn in range(11):
        x, up = 3 + 27 * math.sin(0.3 + turn / 5), 47 + 29 * math.cos(0.3 + turn / 5)
        statue.mark(f"{x:.1f},{up:.1f}! {x:.1f},{up - 1.2:.1f}! 4,47!", BLACK)
    for part in (NECK, EAR, HEAD):
        statue.carve(part)
    statue.mark("-12,58! -9,62 -4,62! -7,58", BLACK)
    statue.mark("-9,59! -9,61! -7,61! -7,59!", WHITE)
    statue.mark("-26,44 -24,47 -22,45 -24,43", BLACK)
    return statue
