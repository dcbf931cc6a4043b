"""A small ray tracer for solids with flat faces, cones and spheres, for title pictures."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

NEAR = 1e-4


@dataclass(frozen=True, slots=True)
class Vector:
    """x runs to the right, y up and z into the picture."""

    x: float
    y: float
    z: float

    def __add__(self, other: Vector) -> Vector:
        return Vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vector) -> Vector:
        return Vector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vector:
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vector) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vector) -> Vector:
        return Vector(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vector:
        return self * (1 / self.length())

    def reflected(self, normal: Vector) -> Vector:
        return self - normal * (2 * self.dot(normal))


class Hit(NamedTuple):
    distance: float
    normal: Vector
    solid: Solid


class Solid:
    """A sphere. Other solids use theirs as a quick first test."""

    def __init__(self, material: str, centre: Vector, radius: float) -> None:
        self.material = material
        self.centre = centre
        self.radius = radius

    def hit(self, origin: Vector, ray: Vector) -> Hit | None:
        offset = self.centre - origin
        along = offset.dot(ray)
        inside = self.radius**2 - offset.dot(offset) + along * along
        return self.surface(origin, ray, along - math.sqrt(inside)) if inside > 0 else None

    def surface(self, origin: Vector, ray: Vector, distance: float) -> Hit | None:
        normal = (origin + ray * distance - self.centre).unit()
        return Hit(distance, normal, self) if distance > NEAR else None


class Cone(Solid):
    """A cone with flat ends. With equal radii it is a cylinder."""

    def __init__(
        self, material: str, start: Vector, end: Vector, radii: tuple[float, float]
    ) -> None:
        self.height = (end - start).length()
        super().__init__(material, (start + end) * 0.5, math.hypot(self.height / 2, max(radii)))
        self.start = start
        self.axis = (end - start).unit()
        self.radii = radii

    def surface(self, origin: Vector, ray: Vector, distance: float) -> Hit | None:
        slope = (self.radii[1] - self.radii[0]) / self.height
        rise, climb = (origin - self.start).dot(self.axis), ray.dot(self.axis)
        offset, drift = origin - self.start - self.axis * rise, ray - self.axis * climb
        radius = self.radii[0] + slope * rise
        a = drift.dot(drift) - (slope * climb) ** 2
        b = offset.dot(drift) - radius * slope * climb
        square = b * b - a * (offset.dot(offset) - radius**2)
        hits = []
        if square > 0 and a:
            along = (-b - math.sqrt(square)) / a
            if 0 <= rise + climb * along <= self.height:
                normal = (offset + drift * along).unit() - self.axis * slope
                hits.append(Hit(along, normal.unit(), self))
        if climb:
            end = int(climb < 0)
            along = (end * self.height - rise) / climb
            if (offset + drift * along).length() < self.radii[end]:
                hits.append(Hit(along, self.axis * (2 * end - 1), self))
        return nearest(hits)


class Hull(Solid):
    """The smallest convex solid that holds some corners."""

    def __init__(self, material: str, corners: Sequence[Vector]) -> None:
        centre = sum(corners[1:], corners[0]) * (1 / len(corners))
        super().__init__(material, centre, max((at - centre).length() for at in corners))
        self.faces: dict[tuple[float, ...], tuple[Vector, float]] = {}
        for a, b, c in ((a, b, c) for a in corners for b in corners for c in corners):
            normal = (b - a).cross(c - a)
            if normal.length() > NEAR and all((at - a).dot(normal) < 1e-9 for at in corners):
                normal = normal.unit()
                key = (round(normal.x, 4), round(normal.y, 4), round(normal.z, 4))
                self.faces[key] = (normal, normal.dot(a))

    def surface(self, origin: Vector, ray: Vector, distance: float) -> Hit | None:
        entry, leaving = Hit(-math.inf, ray, self), math.inf
        for normal, offset in self.faces.values():
            facing = normal.dot(ray) or 1e-12
            along = (offset - normal.dot(origin)) / facing
            if facing > 0:
                leaving = min(leaving, along)
            elif along > entry.distance:
                entry = Hit(along, normal, self)
        return entry if NEAR < entry.distance < leaving else None


def nearest(hits: Sequence[Hit | None]) -> Hit | None:
    ahead = (hit for hit in hits if hit and hit.distance > NEAR)
    return min(ahead, key=lambda hit: hit.distance, default=None)


def trace(solids: Sequence[Solid], origin: Vector, ray: Vector) -> Hit | None:
    return nearest([solid.hit(origin, ray) for solid in solids])
