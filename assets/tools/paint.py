"""What the scripts that draw the art share: the ramps, dithering and indexed PNG files.

A colour is its index in `assets/ramps.gpl`. The build needs only the PNG files, not these scripts.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))

_SWATCHES = [
    line.split() for line in (ASSETS / "ramps.gpl").read_text().splitlines() if "\t" in line
]
_INDEX = {swatch[3]: index for index, swatch in enumerate(_SWATCHES)}
BLACK = _INDEX["black"]
WHITE = _INDEX["white"]
CLEAR = len(_SWATCHES)


def _ramp(name: str) -> list[int]:
    """Returns a ramp's eight steps, of which step 0 is black and step 7 is white."""
    return [BLACK, *(_INDEX[f"{name}-{step}"] for step in range(1, 7)), WHITE]


STEEL = _ramp("steel")
GREEN = _ramp("green")
RED = _ramp("red")
BEAM = _ramp("beam")
GOLD = _ramp("gold")
WOOD = _ramp("wood")
VIOLET = _ramp("violet")
TEAL = _ramp("teal")
BLUE = _ramp("blue")
GREY = _ramp("grey")
PURPLE = _ramp("purple")
ROSE = _ramp("rose")


def dither(x: int, y: int, colours: Sequence[int], light: float) -> int:
    """Picks one of `colours`, which run from dark to light, for a light from 0 to 1."""
    level = min(max(light, 0.0), 1.0) * (len(colours) - 1)
    return colours[min(int(level + (BAYER[y % 4][x % 4] + 0.5) / 16), len(colours) - 1)]


class Sheet:
    """A picture, which starts out transparent. Drawing outside it does nothing."""

    def __init__(self, width: int, height: int, colour: int = CLEAR) -> None:
        self.width = width
        self.height = height
        self.rows = [[colour] * width for _ in range(height)]

    @classmethod
    def from_text(cls, text: str, legend: Mapping[str, int]) -> Sheet:
        """Reads a picture that has a character for each pixel. A full stop is transparent."""
        lines = text.split()
        sheet = cls(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines):
            for x, character in enumerate(line):
                sheet.plot(x, y, CLEAR if character == "." else legend[character])
        return sheet

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def at(self, x: int, y: int) -> int:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def plot(self, x: int, y: int, colour: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.plot(column, row, colour)

    def bevel(self, x: int, y: int, width: int, height: int, lit: int, shaded: int) -> None:
        """Draws an outline with one colour at the top and left, and another opposite."""
        self.fill(x, y + height - 1, width, 1, shaded)
        self.fill(x + width - 1, y, 1, height, shaded)
        self.fill(x, y, width - 1, 1, lit)
        self.fill(x, y, 1, height - 1, lit)

    def paste(self, other: Sheet, left: int, top: int) -> None:
        for x, y in other.points():
            if other.at(x, y) != CLEAR:
                self.plot(left + x, top + y, other.at(x, y))

    def outline(self, colour: int = BLACK) -> None:
        """Paints every transparent pixel that is next to one that is not."""
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
        rim = [
            (x, y)
            for x, y in self.points()
            if self.at(x, y) == CLEAR and any(self.at(x + dx, y + dy) != CLEAR for dx, dy in steps)
        ]
        for x, y in rim:
            self.plot(x, y, colour)

    def save(self, name: str) -> None:
        """Writes an indexed PNG file, given its path under `assets`."""
        for y, row in enumerate(self.rows):
            if len(set(row) - {CLEAR}) > 16:
                raise ValueError(f"{name}: line {y} has more than 16 colours")
        image = Image.new("P", (self.width, self.height))
        image.putpalette([int(gun) for swatch in _SWATCHES for gun in swatch[:3]] + [255, 0, 255])
        image.putdata([colour for row in self.rows for colour in row])
        image.save(ASSETS / name, transparency=CLEAR, optimize=True)
