"""Letters the names of Tetris, Bitris and Columns, each for a title and for the play screen."""

from __future__ import annotations

import re

from paint import BEAM, BLACK, GOLD, GREEN, PURPLE, ROSE, WHITE, Sheet
from stones_model import WIDTH, Material, Model, extruded, noise, plain, sharp

LARGE = (WIDTH, 64)
SMALL = (96, 24)

# Each letter has its width and its outline, and stands 48 units tall.
HEWN = {
    "T": (43, "0,1 40,0 40,19 32,19 31,13 27,13 28,48 12,48 13,13 9,13 8,19 0,19"),
    "E": (37, "0,0 33,1 33,13 14,12 14,19 28,18 28,29 14,29 14,36 34,35 34,48 0,48"),
    "R": (41, "0,0 29,0 37,8 37,22 30,28 39,48 23,48 16,31 14,31 14,48 0,48"),
    "I": (23, "0,0 20,0 20,10 17,12 17,36 20,38 20,48 0,48 0,38 3,36 3,12 0,10"),
    "S": (
        36,
        "7,0 35,0 35,13 14,12 14,18 29,18 36,25 36,41 29,48 0,48 0,35 22,36 22,30 7,30 0,23 0,7",
    ),
}
# These are the centre lines of tubes, on a grid that suits the small logo's pixels.
NEON = {
    "B": (11, "0,6! 0,0! 4,0 6,0 6,3 6,6 3,6! 0,6! 0,12! 4,12 7,12 7,9 7,6 3,6"),
    "I": (5, "0,0 0,12"),
    "T": (11, "0,0 6,0;3,0 3,12"),
    "R": (12, "0,12! 0,0! 4,0 7,0 7,3.5 7,7 4,7 0,7;3,7 7,12"),
    "S": (7, "7,0 3,0 0,0 0,3 0,6 3,6 4,6 7,6 7,9 7,12 4,12 0,12"),
}
ROMAN = {
    "C": (
        42,
        "38,1! 39,18! 35,18! 31,6 19,5 12,16 12,32 20,43 32,42 37,32! 40,34! 35,47 16,50 0,38 "
        "0,12 14,-2 28,0 34,4!",
    ),
    "O": (43, "20,0! 34,6! 41,24! 34,42! 20,48! 6,42! -1,24! 6,6!"),
    "L": (
        30,
        "0,2! 21,2! 21,5! 16,7! 16,41! 26,41 30,31! 34,31! 32,47! 0,47! 0,44! 5,42! 5,7! 0,5!",
    ),
    "U": (
        45,
        "0,2! 21,2! 21,5! 16,7! 16,30 17,42 31,42 32,30 32,7! 27,5! 27,2! 43,2! 43,5! 38,7! 38,32 "
        "36,48 7,49 5,32 5,7! 0,5!",
    ),
    "M": (
        55,
        "0,2! 16,2! 26,29! 36,2! 53,2! 53,5! 48,7! 48,42! 53,44! 53,47! 32,47! 32,44! 37,42! "
        "37,16! 26,46! 22,46! 11,17! 11,42! 16,44! 16,47! 0,47! 0,44! 5,42! 5,7! 0,5!",
    ),
    "N": (
        45,
        "0,2! 14,2! 33,29! 33,7! 28,5! 28,2! 44,2! 44,5! 39,7! 39,48! 33,48! 11,17! 11,42! 16,44! "
        "16,47! 0,47! 0,44! 5,42! 5,7! 0,5!",
    ),
    "S": (
        34,
        "31,1! 31,16! 27,16! 23,6 10,5 9,14 22,19 34,26 34,44 18,50 6,45! 1,48! 1,31! 5,31! 10,42 "
        "24,44 25,33 12,28 0,21 1,4 16,-1 27,4!",
    ),
}


def centred(size: tuple[int, int], scale: float, width: float, top: float) -> Model:
    return Model(scale, (round((size[0] - width * scale) / 2), top))


def advance(model: Model, width: float) -> None:
    model.origin = (model.origin[0] + round(width * model.scale), model.origin[1])


def tetris(is_large: bool) -> Sheet:
    size, scale = (LARGE, 1.05) if is_large else (SMALL, 0.39)
    shades = (GOLD[1], GOLD[2], GOLD[3], GOLD[4], GOLD[5], GOLD[6])
    stone = Material(shades, grain=0.22) if is_large else Material((GOLD[3], GOLD[5], WHITE))
    model = centred(size, scale, sum(HEWN[letter][0] for letter in "TETRIS") + 2, 2)
    advance(model, 24 * is_large)
    for letter in "TETRIS":
        width, outline = HEWN[letter]
        model.slab(sharp(outline), stone, 2.6, 0, is_cut=True)
        if letter == "R":
            model.slab(sharp("15,12 23,12 23,19 15,19"), plain(BLACK), lift=None)
        if is_large:
            cracks = {"T": "13,30 18,32! 20,29! 24,31", "E": "1,22 5,25! 7,23! 9,28"}
            model.line(cracks.get(letter, "6,47 8,43! 6,41! 9,38"), GOLD[1])
        advance(model, width)
    for (x, y), (material, light) in model.pixels.items():
        model.pixels[x, y] = material, light + 0.16 - y / scale / 48 * (0.36 if is_large else 0.7)
    if is_large:
        moss = Material((GREEN[2], GREEN[2], GREEN[3], GREEN[4]))
        model.coat(moss, lambda x, y: y < noise(x / 9, 3) * 17 + noise(x / 2, 7) * 7 - 8)
    sides = [GOLD[2], GOLD[1], GOLD[1], GOLD[1]] if is_large else [GOLD[2]]
    return extruded(model.paint(Sheet(*size)), sides)


def bitris(is_large: bool) -> Sheet:
    size, scale, radius = (LARGE, 3.1, 2.2) if is_large else (SMALL, 1, 1.55)
    stretch = 1.0
    silver = Material((BEAM[3], BEAM[4], BEAM[4], WHITE))
    gold = Material((GOLD[3], GOLD[5], GOLD[5], WHITE))
    if is_large:
        silver = Material((BEAM[2], BEAM[3], BEAM[3], BEAM[4], BEAM[5]), WHITE)
        gold = Material((GOLD[2], GOLD[3], GOLD[3], GOLD[5], GOLD[6]), WHITE)
        stretch = 1.3
    width = sum(NEON[letter][0] for letter in "BITRIS") * stretch
    model = centred(size, scale, width, 9 if is_large else 4.5)
    model.origin = (model.origin[0] + 0.5, model.origin[1])
    for index, letter in enumerate("BITRIS"):
        step, paths = NEON[letter]
        paths = re.sub(r"[\d.]+(?=,)", lambda x: str(float(x[0]) * stretch), paths)
        model.tube(paths, (radius, radius), silver if index < 2 else gold, 0, 0.08)
        advance(model, step * stretch)
    sides = [ROSE[4], PURPLE[4], PURPLE[2], PURPLE[2]] if is_large else [BLACK]
    return extruded(model.paint(Sheet(*size)), sides)


def columns(is_large: bool) -> Sheet:
    size, scale = (LARGE, 0.98) if is_large else (SMALL, 0.315)
    gold = Material((GOLD[3], GOLD[5], GOLD[5], WHITE))
    ruby = Material((PURPLE[4], ROSE[4], ROSE[4], WHITE))
    if is_large:
        gold = Material((GOLD[2], GOLD[3], GOLD[4], GOLD[5], GOLD[6]))
        ruby = Material((ROSE[2], ROSE[2], ROSE[4], ROSE[4], WHITE))
    model = centred(size, scale, sum(ROMAN[letter][0] for letter in "COLUMNS"), 4)
    for letter in "COLUMNS":
        width, outline = ROMAN[letter]
        model.slab(outline, gold, 9 if is_large else 1, 0, 0.08, is_cut=True)
        if letter == "O":
            stone = sharp("20,7 29,11 33,24 29,37 20,41 11,37 7,24 11,11")
            model.slab(stone, ruby, 6, 0, is_cut=True)
        advance(model, width)
    return extruded(model.paint(Sheet(*size)), [BEAM[1]] * 3 if is_large else [BLACK])
