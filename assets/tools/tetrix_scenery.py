"""What Tetrix's backdrops are built of: skies, clouds, mountains, rocks, trees and water."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageDraw

from inflate import Pixel, band
from paint import ASSETS, BEAM, BLACK, CLEAR, GOLD, GREEN, PURPLE, RED, ROSE, STEEL, WHITE, Sheet

WIDTH, HEIGHT = 320, 190
# The panels and tiles have these colours, which leaves four more for a backdrop on each line.
SHARED = {BLACK, WHITE, STEEL[2], STEEL[4], GOLD[3], GOLD[5], RED[4], GREEN[4]}
SHARED |= {BEAM[3], BEAM[4], PURPLE[4], ROSE[4]}
OWN_COLOURS = 4
RGB = [
    [int(gun) for gun in line.split()[:3]]
    for line in (ASSETS / "ramps.gpl").read_text().splitlines()
    if "\t" in line
]


@cache
def chance(x: int, y: int) -> float:
    """Returns a number from 0 to 1 that looks random, and is always the same for a point."""
    return random.Random(x * 7919 + y * 104729).random()


def noise(x: float, y: float = 0) -> float:
    """Returns a number from 0 to 1 that changes smoothly, about once in each unit."""
    left, top = math.floor(x), math.floor(y)
    across, down = (part * part * (3 - 2 * part) for part in (x - left, y - top))
    upper, lower = (
        chance(left, row) * (1 - across) + chance(left + 1, row) * across for row in (top, top + 1)
    )
    return upper * (1 - down) + lower * down


def rough(x: float, y: float = 0) -> float:
    """Like `noise`, with finer detail added, and from about -0.5 to 0.5."""
    return (noise(x, y) * 4 + noise(x * 2.1, y * 2.1 + 9) * 2 + noise(x * 4.3, y * 4.3)) / 7 - 0.5


def polygon(corners: str | Sequence[tuple[float, float]]) -> set[Pixel]:
    """Returns the pixels within some corners, which may be written as "x,y x,y ..."."""
    if isinstance(corners, str):
        pairs = (corner.split(",") for corner in corners.split())
        corners = [(float(x), float(y)) for x, y in pairs]
    image = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in corners], fill=1)
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    return {
        (x, y) for y in range(top, bottom) for x in range(left, right) if image.getpixel((x, y))
    }


def disc(x: float, y: float, radius: float, squash: float = 1) -> set[Pixel]:
    return {
        (column, row)
        for row in range(int(y - radius) - 1, int(y + radius) + 2)
        for column in range(int(x - radius) - 1, int(x + radius) + 2)
        if math.hypot(column - x, (row - y) / squash) < radius
    }


def flat(sheet: Sheet, pixels: Iterable[Pixel], colour: int) -> None:
    for x, y in pixels:
        sheet.plot(x, y, colour)


def raster(colours: Sequence[int], y: int, along: float) -> int:
    """Picks one colour for a whole line of a gradient, whose bands interleave where they meet."""
    level = along * len(colours) + (0.18 if y % 2 else -0.18)
    return colours[min(max(int(level), 0), len(colours) - 1)]


def sky(colours: Sequence[int], horizon: int) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    for y in range(HEIGHT):
        sheet.fill(0, y, WIDTH, 1, raster(colours, y, y / horizon))
    return sheet


def stars(sheet: Sheet, bottom: int, count: int) -> None:
    for star in range(count):
        x, y = int(chance(star, 1) * WIDTH), int(chance(star, 2) ** 1.5 * bottom)
        sheet.plot(x, y, (WHITE, STEEL[4], STEEL[4], STEEL[2])[star % 4])


def puff(
    sheet: Sheet, x: float, y: float, radius: float, colours: Sequence[int], up: float = 1
) -> None:
    """Paints a ball of cloud or leaves. A negative `up` lights it from below."""
    for column, row in disc(x, y, radius, 0.85):
        light = 1.12 - math.hypot(column - x + radius * 0.35, row - y + up * radius * 0.6) / (
            radius * 1.3
        )
        sheet.plot(column, row, band(column, row, colours, light))


def cloud(sheet: Sheet, x: int, base: int, width: int, height: int, colours: Sequence[int]) -> None:
    """Paints a heap of puffs with a flat underside, from the top down."""
    heap = Sheet(sheet.width, base)
    count = width * height // 22
    for index in range(count):
        down = (index + 1) / count
        across = (chance(index, x) - 0.5) * down**0.8
        radius = (2.5 + height * 0.24 * chance(index, base + 1)) * (1.25 - abs(across))
        puff(heap, x + across * width, base - (1 - down**0.7) * height, radius, colours)
    sheet.paste(heap, 0, 0)


def mountain(
    sheet: Sheet,
    peak: Pixel,
    slope: float,
    base: int,
    rock: Sequence[int],
    snow: Sequence[int] = (),
    snow_depth: int = 0,
) -> None:
    """Paints a peak whose ridges fan out from the top, and are lit on their left sides."""
    peak_x, peak_y = peak
    for x in range(sheet.width):
        reach = abs(x - peak_x)
        top = peak_y + reach**0.92 * slope * 1.3 + rough(x / 11, peak_x) * min(reach, 14)
        for y in range(round(top), base):
            depth = y - peak_y + 5
            fan = (x - peak_x + rough(x / 16, y / 7) * min(depth, 18)) / depth * slope
            light = 0.5 - max(-0.26, min(0.26, fan * 4)) + rough(fan * 6 + peak_x, y / 26) * 1.7
            is_snow = depth < snow_depth * (1 + rough(fan * 9, y / 9 + peak_x) * 2.2)
            sheet.plot(x, y, band(x, y, snow if is_snow else rock, light))


def rocks(sheet: Sheet, pixels: set[Pixel], colours: Sequence[int], size: Pixel = (9, 12)) -> None:
    """Breaks a shape into boulders, which are darker further down and to the right."""
    width, height = size
    top, bottom = min(y for _, y in pixels), max(y for _, y in pixels)

    @cache
    def boulder(x: int, y: int) -> tuple[float, float]:
        cells = ((x // width + i, y // height + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        centres = ((i + chance(i, j), j + chance(j, i + 50)) for i, j in cells)
        return min(centres, key=lambda at: abs(at[0] - x / width) + abs(at[1] - y / height))

    for x, y in pixels:
        centre = boulder(x, y)
        slant = (centre[0] - x / width) * 0.8 + (centre[1] - y / height) * 0.5
        light = 0.52 + (0.17 if slant > 0.08 else -0.1) - 0.3 * (y - top) / (bottom - top)
        light += 0.2 * (centre[0] % 1 - 0.5)
        if (x > 0 and (x - 1, y) not in pixels) or (x, y - 1) not in pixels:
            light += 0.45
        elif boulder(x + 1, y) != centre or boulder(x, y + 1) != centre:
            light -= 0.4
        elif boulder(x, y - 1) != centre and slant > 0.1:
            light += 0.3
        sheet.plot(x, y, band(x, y, colours, light))


def pine(sheet: Sheet, x: int, base: int, height: int, colours: Sequence[int]) -> None:
    """Paints a fir tree in tiers of boughs, whose upper left sides have the lightest colour."""
    tier = max(3, height // 7)
    sheet.fill(x, base - 2, 1 + height // 30, 3, colours[0])
    for down in range(height - 1):
        y, droop = base - height + down, down % tier / tier
        half = down * 0.17 + droop * min(tier * 0.75, down * 0.3)
        for offset in range(-round(half), round(half) + 1):
            side = offset / (half + 1)
            light = 0.3 - side * 0.42 + abs(side) * 0.2 + (droop - 0.4) * 0.55
            light += (chance(x + offset, y // 2) - 0.5) * 0.35
            sheet.plot(
                x + offset, y, colours[max(0, min(len(colours) - 1, int(light * len(colours))))]
            )


def tower(
    sheet: Sheet, x: int, top: int, bottom: int, radii: tuple[float, float], colours: Sequence[int]
) -> None:
    """Paints a round wall or a conical roof, given its radii at the top and bottom."""
    for y in range(top, bottom):
        radius = radii[0] + (radii[1] - radii[0]) * (y - top) / (bottom - top)
        for offset in range(-round(radius), round(radius) + 1):
            light = 1.05 - abs(offset / (radius + 0.5) + 0.5) * 0.78
            sheet.plot(x + offset, y, band(x + offset, y, colours, light))


def windows(sheet: Sheet, places: str, width: int = 2, height: int = 3) -> None:
    """Paints lit windows with their corners at "x,y x,y ..."."""
    for place in places.split():
        x, y = map(int, place.split(","))
        sheet.fill(x - 1, y - 1, width + 2, height + 2, BLACK)
        sheet.fill(x, y, width, height, GOLD[5])
        sheet.fill(x, y + height - 1, width, 1, GOLD[3])
        sheet.plot(x, y, WHITE)


def save_frames(frames: Sequence[Sheet], name: str) -> None:
    sheet = Sheet(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        sheet.paste(frame, index * frame.width, 0)
    sheet.save(f"tetrix/{name}.png")


def distance(one: int, other: int) -> int:
    guns = zip((3, 5, 2), RGB[one], RGB[other], strict=True)
    return sum(weight * (a - b) ** 2 for weight, a, b in guns)


def save_picture(sheet: Sheet, name: str, shared: set[int] = SHARED) -> None:
    """Saves a picture, after merging the least missed colours on lines that have too many."""
    limit = OWN_COLOURS + len(SHARED) - len(shared)
    for row in sheet.rows:
        while len(own := Counter(c for c in row if c not in shared and c != CLEAR)) > limit:
            _, dropped, kept = min(
                (count * distance(colour, other), colour, other)
                for colour, count in own.items()
                for other in (shared | set(own)) - {colour}
            )
            row[:] = [kept if colour == dropped else colour for colour in row]
    sheet.save(f"tetrix/{name}.png")
