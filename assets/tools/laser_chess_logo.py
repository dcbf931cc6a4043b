"""Draws the chrome logo for Laser Chess's title picture."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from paint import BEAM, BLACK, BLUE, CLEAR, GOLD, RED, STEEL, WHITE, Sheet

SLANT = 0.25
# Each letter is an outline and its holes, as x and y in a box 10 wide and 10 high.
LETTERS = {
    "L": ["0,0 3,0 3,7.4 10,7.4 8.6,10 1.4,10 0,8.6"],
    "A": ["0,10 0,2.4 2.4,0 10,0 10,10 7,10 7,7.2 3,7.2 3,10", "3,4.9 3,3.4 3.9,2.5 7,2.5 7,4.9"],
    "S": [
        "1.7,0 10,0 8.7,2.5 3,2.5 3,3.75 8.5,3.75 10,5.2 10,8.3 8.3,10 0,10 1.3,7.5 7,7.5 "
        "7,6.25 1.5,6.25 0,4.8 0,1.7"
    ],
    "E": [
        "1.7,0 10,0 8.7,2.5 3,2.5 3,3.75 8.2,3.75 6.9,6.25 3,6.25 3,7.5 10,7.5 8.7,10 0,10 0,1.7"
    ],
    "R": [
        "0,0 8.3,0 10,1.7 10,5.2 8.4,6.6 10.8,10 7.2,10 5.2,6.9 3,6.9 3,10 0,10",
        "3,2.5 7,2.5 7,4.5 3,4.5",
    ],
    "C": ["1.7,0 10,0 8.9,2.6 3,2.6 3,7.4 10,7.4 8.9,10 1.7,10 0,8.3 0,1.7"],
    "H": ["0,0 3,0 3,3.75 7,3.75 7,0 10,0 10,10 7,10 7,6.25 3,6.25 3,10 0,10"],
}
# Chrome shows a sky above a dark horizon, and the ground below it.
CHROME = [BLUE[3], BEAM[3], BLUE[5], BLUE[6], STEEL[6], WHITE], [STEEL[1], *GOLD[1:7]]
HOT_METAL = [GOLD[4], GOLD[5], GOLD[6], WHITE], [RED[2], RED[3], RED[4], GOLD[3], GOLD[4]]


def shape(word: str, width: int, height: int, gap: int) -> set[tuple[int, int]]:
    image = Image.new("1", (320, height))
    pen = ImageDraw.Draw(image)
    for index, letter in enumerate(word):
        for part, outline in enumerate(LETTERS[letter]):
            corners = [tuple(map(float, corner.split(","))) for corner in outline.split()]
            points = [(round(x * width / 10), round(y * (height - 1) / 10)) for x, y in corners]
            pen.polygon([(x + index * (width + gap), y) for x, y in points], fill=part == 0)
    filled = ((x, y) for y in range(height) for x in range(320) if image.getpixel((x, y)))
    return {(x + int((height - 1 - y) * SLANT), y) for x, y in filled}


def band(colours: Sequence[int], x: int, y: int, along: float) -> int:
    """Picks from a gradient, with a chequered line where two of its colours meet."""
    return colours[max(0, min(len(colours) - 1, int(along * len(colours) + (x + y) % 2 * 0.3)))]


def word(
    text: str, width: int, height: int, gap: int, metal: tuple[list[int], list[int]], bevel: int
) -> Sheet:
    face = shape(text, width, height, gap)
    depth = 2 * bevel
    sheet = Sheet(max(x for x, _ in face) + depth + 3, height + depth + 2)
    for back in range(depth, 0, -1):
        for x, y in face:
            sheet.plot(1 + x + back // 2, 1 + y + back, STEEL[2 if back == depth > 2 else 1])
    front = Sheet(sheet.width, sheet.height)
    sky, ground = metal
    for x, y in face:
        horizon = height * 0.52 + (bevel - 1) * (math.sin(x / 9) + 0.6 * math.sin(x / 3.7))
        if y < horizon:
            colour = band(sky, x, y, y / horizon)
        else:
            colour = band(ground, x, y, (y - horizon) / (height - bevel - horizon))
        for inset in range(bevel, 0, -1):
            if (x, y + inset) not in face or (x + inset, y) not in face:
                colour = (STEEL[3] if inset == 1 else STEEL[4]) if bevel > 1 else RED[3]
            if (x, y - inset) not in face or (x - inset, y) not in face:
                colour = WHITE if inset == 1 else BLUE[6]
        front.plot(x + 1, y + 1, colour)
    front.outline()
    sheet.outline()
    sheet.paste(front, 0, 0)
    return sheet


def logo() -> Sheet:
    sheet = Sheet(320, 64)
    laser = word("LASER", 46, 38, 5, CHROME, 2)
    chess = word("CHESS", 25, 16, 7, HOT_METAL, 1)
    for x in range(14, 306):
        if abs(x - 160) > chess.width // 2 + 3:
            reach = min(x - 14, 305 - x)
            for y, start in ((49, 36), (53, 0), (57, 36)):
                strength = (reach - start) // 9
                sheet.plot(
                    x, y, CLEAR if strength < 0 else (RED[3], RED[4], GOLD[4])[min(2, strength)]
                )
                sheet.plot(x, y + 1, CLEAR if strength < 1 else BLACK)
    sheet.paste(laser, (320 - laser.width) // 2, 0)
    sheet.paste(chess, (320 - chess.width) // 2, 45)
    return sheet
