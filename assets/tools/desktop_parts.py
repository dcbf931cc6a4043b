"""What the desktop's icons share: thirteen colours, so that any of them can stand side by side."""

from collections.abc import Sequence

from inflate import inside
from paint import BEAM, BLACK, GOLD, GREEN, PURPLE, RED, STEEL, WHITE, Sheet

# Each material runs from its shadow to its highlight.
Material = Sequence[int]
EMERALD = (GREEN[2], GREEN[4], WHITE)
RUBY = (RED[2], RED[4], WHITE)
BRASS = (GOLD[3], GOLD[5], WHITE)
SAPPHIRE = (BEAM[2], BEAM[4], WHITE)
AMETHYST = (BEAM[2], PURPLE[4], WHITE)
METAL = (STEEL[2], STEEL[4], WHITE)
COLOURS = {BLACK, *EMERALD, *RUBY, *BRASS, *SAPPHIRE, *AMETHYST, *METAL}


def polygon(sheet: Sheet, corners: str, *colours: int) -> None:
    """Fills a shape with straight sides. Two colours make a chequer."""
    for x, y in inside(" ".join(f"{corner}!" for corner in corners.split())):
        sheet.plot(x, y, colours[(x + y) % len(colours)])


def add(sheet: Sheet, part: Sheet) -> None:
    """Lays a part over a picture of the same size, with a black line round it."""
    part.outline()
    sheet.paste(part, 0, 0)


def slab(sheet: Sheet, x: int, y: int, width: int, height: int, material: Material) -> None:
    """Draws a raised rectangle inside a black line."""
    shadow, body, light = material
    sheet.fill(x - 1, y - 1, width + 2, height + 2, BLACK)
    sheet.fill(x, y, width, height, body)
    sheet.bevel(x, y, width, height, light, shadow)


def block(sheet: Sheet, x: int, y: int, size: int, material: Material) -> None:
    """Draws one glossy square of a falling shape."""
    shadow, body, light = material
    slab(sheet, x, y, size, size, (shadow, body, body))
    for across in range(1, size):
        for down in range(1, size):
            if across + down > size * 1.25 and (across + down) % 2:
                sheet.plot(x + across, y + down, shadow)
    sheet.fill(x + 1, y + 1, size // 2, 1, light)
    sheet.fill(x + 1, y + 1, 1, size // 2 - 1, light)


def spark(sheet: Sheet, x: int, y: int, reach: int, colour: int = BEAM[4]) -> None:
    for step in range(-reach, reach + 1):
        ink = WHITE if abs(step) < reach * 0.7 else colour
        sheet.plot(x + step, y, ink)
        sheet.plot(x, y + step, ink)
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)) if reach > 2 else ():
        sheet.plot(x + dx, y + dy, WHITE)
        if reach > 4:
            sheet.plot(x + 2 * dx, y + 2 * dy, colour)


def ray(sheet: Sheet, start: tuple[int, int], end: tuple[int, int]) -> None:
    """Draws a laser beam with a white core."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for reach, colour in ((2, BEAM[2]), (1, BEAM[4]), (0, WHITE)):
        for step in range(steps + 1):
            x = round(start[0] + (end[0] - start[0]) * step / steps)
            y = round(start[1] + (end[1] - start[1]) * step / steps)
            sheet.fill(x - reach, y, 2 * reach + 1, 1, colour)
            sheet.fill(x, y - reach, 1, 2 * reach + 1, colour)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """Returns the path of an ellipse, given its centre and its radii."""
    down = across if down is None else down
    eighths = [(1, 0.41), (0.41, 1), (-0.41, 1), (-1, 0.41)]
    eighths += [(-dx, -dy) for dx, dy in eighths]
    return " ".join(f"{x + dx * across * 1.03},{y + dy * down * 1.03}" for dx, dy in eighths)
