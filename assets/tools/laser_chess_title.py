"""Draws Laser Chess's title picture: green's laser reaches red's king by way of a mirror."""

import math
from itertools import pairwise
from random import Random

from laser_chess_logo import logo
from paint import BEAM, BLACK, BLUE, GOLD, GREEN, RED, STEEL, VIOLET, WHITE, Sheet, dither
from raytrace import Cone, Hit, Hull, Solid, Vector, trace

HORIZON, FOOT, FOCUS = 120, 189, 420
EYE = Vector(0, 4, 0)
UP = Vector(0, 1, 0)
LIGHT = Vector(-0.6, 0.55, -0.55).unit()
# Each colour of the sky, and the line on which it is pure.
SKY = [
    (BLACK, 14),
    (BLUE[1], 40),
    (BEAM[1], 62),
    (VIOLET[2], 82),
    (VIOLET[3], 95),
    (VIOLET[4], 104),
    (RED[5], 111),
    (GOLD[6], 119),
]
MATERIALS = {
    "green": [BLACK, GREEN[2], GREEN[3], GREEN[4], GREEN[5], WHITE],
    "red": [RED[2], RED[2], RED[4], RED[4], RED[5], WHITE],
    "gold": [RED[2], GOLD[3], GOLD[3], GOLD[5], GOLD[5], WHITE],
    "steel": [BLACK, STEEL[1], STEEL[2], STEEL[3], STEEL[5], WHITE],
    "coil": [BEAM[3], BEAM[3], BEAM[3], BEAM[5], BEAM[5], WHITE],
    "mirror": [STEEL[2], STEEL[3], STEEL[5], WHITE],
}


def ray_through(x: float, y: float) -> Vector:
    return Vector((x - 160) / FOCUS, (HORIZON - y - 0.5) / FOCUS, 1).unit()


def place(x: float, y: float, depth: float) -> Vector:
    ray = ray_through(x, y)
    return EYE + ray * (depth / ray.z)


def project(at: Vector) -> tuple[float, float]:
    return 160 + at.x * FOCUS / at.z, HORIZON - (at.y - EYE.y) * FOCUS / at.z


BREECH = place(40, 145, 26.5)
BOUNCE = place(186, 158, 28.5)
# The laser points nearer to the eye than the mirror stands, to show the fronts of its coils.
AIM = (place(186, 158, 26) - BREECH).unit()
MUZZLE = BREECH + AIM * 5.15
KING = place(122, 108, 35)
TARGET = KING + Vector(1.95, -0.55, -0.8)


def laser() -> list[Solid]:
    def part(material: str, start: float, end: float, *radii: float) -> Solid:
        return Cone(material, BREECH + AIM * start, BREECH + AIM * end, (radii[0], radii[-1]))

    side = AIM.cross(UP).unit() * -1
    foot = Vector(BREECH.x, 0, BREECH.z)

    def fin(outward: Vector) -> Solid:
        outline = ((-1.75, 1.75), (-1.2, 1.7), (0.5, 1.0), (-0.9, 0.4))
        corners = [BREECH + AIM * along + outward * out for along, out in outline]
        return Hull(
            "green", [at + outward.cross(AIM) * half for at in corners for half in (-0.1, 0.1)]
        )

    hub = BREECH + side * 1.3
    legs = [
        foot + UP * 0.5 + side * out + AIM * along for out in (0.8, 1.2) for along in (-0.7, 0.7)
    ]
    return [
        Solid("green", BREECH, 1.25),
        fin(UP),
        part("steel", -1.6, -1.0, 0.4, 0.75),
        part("gold", 0.72, 0.92, 1.12),
        part("green", 0.92, 1.9, 1.0, 0.68),
        part("steel", 1.9, 2.1, 0.76),
        part("steel", 2.1, 4.2, 0.24),
        *(part("coil", 2.5 + 0.58 * n, 2.66 + 0.58 * n, 0.66 - 0.09 * n) for n in range(3)),
        part("green", 4.1, 4.4, 0.3, 0.46),
        part("green", 4.4, 5.0, 0.46, 0.2),
        Cone("steel", BREECH + side * 0.9, hub, (0.66, 0.58)),
        Solid("coil", hub - side * 0.15, 0.4),
        Hull("green", [*legs, hub - side * 0.1 + AIM * 0.35, hub - side * 0.1 - AIM * 0.35]),
        Cone("steel", foot, foot + UP * 1.5, (0.5, 0.5)),
        Cone("steel", foot + UP * 0.25, foot + UP * 0.65, (1.6, 1.3)),
        Cone("green", foot, foot + UP * 0.25, (1.8, 1.75)),
    ]


def king() -> list[Solid]:
    axis = Vector(-0.17, 1, -0.06).unit()
    right = axis.cross(Vector(0, 0, 1)).unit()

    def at(turn: float, radius: float, height: float) -> Vector:
        outward = right * math.sin(turn * math.tau) + axis.cross(right) * math.cos(turn * math.tau)
        return KING + outward * radius + axis * height

    solids: list[Solid] = [
        Cone("red", at(0, 0, -1.2), at(0, 0, -0.5), (1.8, 1.8)),
        Cone("gold", at(0, 0, -1.5), at(0, 0, -1.2), (2.05, 1.98)),
        Cone("gold", at(0, 0, -0.55), at(0, 0, -0.25), (2.08, 2.0)),
    ]
    for point in range(5):
        turn = point / 5 + 0.012
        tip = at(turn, 2.6, 1.75)
        base = [at(turn + side / 10, 1.95, -0.3) for side in (-1, 1)]
        solids.append(Hull("red", [tip, *base, at(turn, 2.15, -0.3), at(turn, 1.3, -0.3)]))
        solids.append(Solid("gold", tip, 0.32))
        solids += [Solid("gold", at(turn + side, 1.75, -0.87), 0.22) for side in (0, 0.1)]
    return solids


def square(material: str, face: Vector, normal: Vector, size: float) -> list[Solid]:
    """Makes a square that stands on the floor, with its mirror at `face`."""
    foot, along = Vector(face.x, 0, face.z), normal.cross(UP)

    def block(plan: list[tuple[float, float]], low: float, high: float) -> list[Vector]:
        spots = [foot + along * (x * size) - normal * (back * size) for x, back in plan]
        return [spot + UP * (height * size) for spot in spots for height in (low, high)]

    body = [(-1.0, 0.03), (1, 0.03), (-1, 1.1), (1, 1.1)]
    return [
        Hull("mirror", block([(-0.86, 0), (0.86, 0), (0, 0.1)], 0.14, 1.56)),
        Hull(material, block(body, 0, 1.7)),
    ]


def scene() -> list[Solid]:
    return [
        *laser(),
        *king(),
        *square("green", BOUNCE, Vector(-0.6, 0, -0.8), 1.4),
        *square("red", place(198, 122, 110), Vector(-0.8, 0, -0.6), 1.7),
    ]


def shade(x: int, y: int, hit: Hit, ray: Vector, dimming: float = 1.0) -> int:
    colours = MATERIALS[hit.solid.material]
    if hit.solid.material == "mirror":
        streak = math.sin((x + 0.7 * y) / 3.1) + math.sin((x + 0.7 * y) / 7.3)
        return dither(x, y, colours, (0.72 + 0.22 * streak) * dimming)
    bounce = ray.reflected(hit.normal)
    diffuse = max(0.0, hit.normal.dot(LIGHT))
    gloss = max(0.0, bounce.dot(LIGHT)) ** 18 * 0.4 * (not isinstance(hit.solid, Hull))
    sunset = 0.24 * math.exp(-(((bounce.y - 0.25) * 5) ** 2)) - 0.12 * (-0.7 < bounce.y < -0.05)
    light = (0.22 + 0.56 * diffuse**1.6 + gloss + sunset) * dimming
    return dither(x, y, colours, (light + round(light * 5) / 5) / 2)


def sky(sheet: Sheet) -> None:
    """Paints each line in one colour, as a raster does, and then the stars and the mountains."""
    for (upper, top), (lower, bottom) in pairwise(SKY):
        error = 0.0
        for y in range(top, bottom + 1):
            error += (y - top) / (bottom - top)
            sheet.fill(0, y, 320, 1, lower if error >= 0.5 else upper)
            error -= error >= 0.5
    random = Random(9)
    for _ in range(110):
        y = int(random.random() ** 1.4 * 85)
        sheet.plot(random.randrange(320), y, random.choice((STEEL[3], STEEL[3], WHITE)))
    for x, y in sheet.points():
        across, down = (x - 268) / 24, (y - 97) / 24
        if y < HORIZON and (flat := across**2 + down**2) < 1:
            light = Vector(across, -down, -math.sqrt(1 - flat)).dot(Vector(-0.8, 0.5, -0.2))
            light += 0.09 * math.sin(down * 13 - across * 4 + 3 * flat)
            sheet.plot(x, y, dither(x, y, [*VIOLET[1:7]], 0.15 + 0.8 * light))
    for step in range(900):
        angle = step * math.tau / 900
        for radius, colour in ((35, VIOLET[4]), (37, RED[5]), (38, RED[5]), (41, VIOLET[4])):
            across, down = radius * math.cos(angle), radius * math.sin(angle) / 6
            if down > 0 or math.hypot(across, down) > 24.5:
                sheet.plot(round(268 + across), round(97 + down - across / 4), colour)
    for _ in range(34):
        peak = random.randrange(-10, 330)
        height = random.uniform(3, 5 + abs(peak - 150) / 11)
        ridge = float(peak)
        left = right = ridge
        for y in range(HORIZON - int(height), HORIZON):
            left, right = left - random.uniform(0.5, 2.8), right + random.uniform(0.5, 2.8)
            ridge += random.uniform(-1.6, 1.6)
            for x in range(round(left), round(right)):
                sheet.plot(
                    x, y, STEEL[2] if x < ridge and (x + y) % 2 or x < left + 1 else STEEL[1]
                )


def floor(x: int, y: int, solids: list[Solid]) -> int:
    ray = ray_through(x, y)
    at = EYE + ray * (EYE.y / -ray.y)
    is_light = (math.floor(at.x / 2.6 + 0.5) + math.floor(5.2 * math.log(at.z))) % 2 == 0
    bounce = ray.reflected(UP)
    if (x + y) % 2 == 0 and (mirrored := trace(solids, at, bounce)) and mirrored.distance < 14:
        return shade(x, y, mirrored, bounce, 0.7)
    if y < HORIZON + 7:
        return (RED[5], VIOLET[4], VIOLET[4], VIOLET[3], VIOLET[4], VIOLET[3], VIOLET[3])[
            y - HORIZON
        ]
    if not is_light and dither(0, y, (0, 1), (HORIZON + 22 - y) / 12):
        return VIOLET[3]
    is_shaded = trace(solids, at, LIGHT) is not None
    step = (3 if is_light else 1) - is_shaded
    return dither(x, y, STEEL[max(0, step - 1) : step + 1], (186 - y) / 30 if is_light else 1)


def render(sheet: Sheet) -> None:
    solids = scene()
    hits = {(x, y): trace(solids, EYE, ray_through(x, y)) for x, y in sheet.points() if y > 60}
    for (x, y), hit in hits.items():
        around = [hits.get(at) for at in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))]
        behind = hit.distance - 0.17 if hit else math.inf
        if any(n and n.distance < behind and not (hit and n.solid is hit.solid) for n in around):
            sheet.plot(x, y, BLACK)
        elif hit:
            sheet.plot(x, y, shade(x, y, hit, ray_through(x, y)))
        elif y >= HORIZON:
            sheet.plot(x, y, floor(x, y, solids))


def glow(sheet: Sheet, x: int, y: int, depth: float) -> None:
    """Paints a pixel that is `depth` inside a beam or a flare, unless it is brighter already."""
    layers = [BEAM[3], BEAM[5], WHITE]
    if depth > 0 or (depth > -1.6 and (x + y) % 2 == 0):
        layer = max(0, min(2, int(depth)))
        if sheet.at(x, y) not in layers[layer:]:
            sheet.plot(x, y, layers[layer])


def beam(sheet: Sheet, start: Vector, end: Vector) -> None:
    (ax, ay), (bx, by) = project(start), project(end)
    for x, y in sheet.points():
        along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / math.dist((ax, ay), (bx, by)) ** 2
        if 0 <= along <= 1:
            off = math.dist((x, y), (ax + along * (bx - ax), ay + along * (by - ay)))
            glow(sheet, x, y, 2.8 - off)


def flare(sheet: Sheet, centre: tuple[float, float], size: float) -> None:
    for x, y in sheet.points():
        dx, dy = abs(x - round(centre[0])), abs(y - round(centre[1]))
        glow(sheet, x, y, size * 0.36 - math.hypot(dx, dy))
        reach = size if dx * dy == 0 else size * 0.42 if dx == dy else 0
        if max(dx, dy) < reach:
            glow(sheet, x, y, 4.5 * (1 - max(dx, dy) / reach))


def sparks(sheet: Sheet, centre: tuple[float, float]) -> None:
    random = Random(4)
    for _ in range(26):
        angle, reach = random.uniform(0, math.tau), random.uniform(11, 30)
        for behind, colour in enumerate((WHITE, GOLD[5], GOLD[5], RED[5])):
            radius = reach - behind
            y = centre[1] + radius * math.sin(angle) * 0.8 + radius**2 / 160
            sheet.plot(round(centre[0] + radius * math.cos(angle)), round(y), colour)


def main() -> None:
    sheet = Sheet(320, 200, BLACK)
    sky(sheet)
    render(sheet)
    lights = Sheet(320, 200)
    beam(lights, MUZZLE, BOUNCE)
    beam(lights, BOUNCE, TARGET)
    for at, size in ((MUZZLE, 12), (BOUNCE, 15), (TARGET, 19)):
        flare(lights, project(at), size)
    sparks(sheet, project(TARGET))
    sheet.paste(lights, 0, 0)
    sheet.paste(logo(), 0, 11)
    sheet.fill(0, FOOT, 320, 200 - FOOT, BLACK)
    sheet.save("laser-chess/title.png")


if __name__ == "__main__":
    main()
