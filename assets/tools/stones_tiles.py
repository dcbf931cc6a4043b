"""Draws the tiles of every falling-block game.

A sheet has a column for each of the seven kinds of stone and one for rubble. Every kind has a
pattern or a shape of its own, so that it can be told from the others without colour.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from paint import BEAM, BLACK, CLEAR, GOLD, GREEN, PURPLE, RED, ROSE, STEEL, WHITE, Sheet

# Each kind's dark, body and light colours. They borrow from each other to keep a line within 16.
TONES = (
    (RED[4], GOLD[3], GOLD[5]),
    (STEEL[2], GREEN[4], GOLD[5]),
    (PURPLE[4], ROSE[4], WHITE),
    (STEEL[2], BEAM[3], BEAM[4]),
    (STEEL[2], PURPLE[4], STEEL[4]),
    (STEEL[2], RED[4], GOLD[3]),
    (BEAM[3], BEAM[4], WHITE),
    (STEEL[2], STEEL[4], WHITE),
)
RUBBLE = 7

# These faces fill a cell of 9. For a cell of 8 they lose their fifth row and column.
ENAMEL = "kwwwwllk wwbbbbbd wbbbbbbd wbbbbbbd lbbbbbbd lbbbbbbd lbbbbbdd kddddddk"
GLASS = "wwwwwwwb wbbbbbbb wbbbbbbb wbbbbbbb wbbbbbbb wbbbbbbb wbbbbbbb bbbbbbbb"
STONE = "kllbllbb llbbbbbd lbbbbbbb bbbbbbbd lbbbbbbd lbbbbbbd bbbbbbdk bdbdddkk"
CHIP = "lllllllb lbbbbbbd lbbbbbbd lbbbbbbd lbbbbbbd lbbbbbbd lbbbbbbd bddddddd"
FIRST_PLAYER = "gggggggg gkbbbbkg gbbbbbbg gbbbbbbg gbbbbbbg gbbbbbbg gkbbbbkg gggggggg"
SECOND_PLAYER = "wwwwwwww wkkkkkkw wkkkkkkw wkkkkkkw wkkkkkkw wkkkkkkw wkkkkkkw wwwwwwww"
CRACKED = "kwbbkbbd wbbdkbdd bbdkkddk bdkbbkkk kkkbddkb bbkdddkd bddkddkd kddkkdkk"

# Each kind's mark for a cell of 9, and then for a cell of 8.
INLAYS = (
    (".... #### #### ....", "... ### ..."),
    (".##. #..# #..# .##.", ".#. #.# .#."),
    (".... .##. .##. ....", "... .#. ..."),
    ("#### #..# #..# ####", "### #.# ###"),
    ("...# ..#. .#.. #...", "..# .#. #.."),
    (".##. #### #### .##.", ".#. ### .#."),
    ("#..# .... .... #..#", "#.# ... #.#"),
)
GLYPHS = (
    ("#### .... #### ....", "### ... ###"),
    ("#### #... #.## #...", "### #.. #.."),
    (".... .##. .##. ....", "... .#. ..."),
    ("#### #..# #..# ####", "### #.# ###"),
    ("...# ..## .##. ##..", "..# .## ##."),
    ("#..# .##. .##. #..#", "#.# .#. #.#"),
    ("#.#. #.#. #.#. #.#.", "#.# #.# #.#"),
)
BITS = (
    (".... .##. .##. ....", "... .#. ..."),
    ("##.. ##.. ..## ..##", "##. ... .##"),
    ("#### .... .... ####", "### ... ###"),
    ("#..# .... .... #..#", "#.# ... #.#"),
    ("#..# #..# #..# #..#", "#.# #.# #.#"),
    ("#### .##. .##. .##.", "### .#. .#."),
    ("#### #..# #..# ####", "### #.# ###"),
)
# Where each kind of modern tile is inked, for x and y from -1 to 1.
PRINTS: tuple[Callable[[float, float], bool], ...] = (
    lambda x, y: abs(y) < 0.3,
    lambda x, y: x + y > 0.1,
    lambda x, y: math.hypot(x, y) < 0.65,
    lambda x, y: max(abs(x), abs(y)) > 0.7 and min(x, y) > -0.7,
    lambda x, y: abs(x + y) < 0.4,
    lambda x, y: abs(x) < 0.3,
    lambda x, y: min(x, y) > -0.1,
)

# Each gem's outline, clockwise, for x and y from -10 to 10.
CUTS = (
    "0,-11 10.5,8 9,10 -9,10 -10.5,8",
    "-4,-10 4,-10 7.5,-6.5 7.5,6.5 4,10 -4,10 -7.5,6.5 -7.5,-6.5",
    "0,-4.5 3,-9 7,-9 10,-5 10,0 0,10.5 -10,0 -10,-5 -7,-9 -3,-9",
    "-4,-10 4,-10 10,-4 10,4 4,10 -4,10 -10,4 -10,-4",
    "0,-11.5 3.6,-4.5 11,-4 5.8,2.2 8,11 0,6 -8,11 -5.8,2.2 -11,-4 -3.6,-4.5",
    "-8.6,-8.6 8.6,-8.6 8.6,8.6 -8.6,8.6",
    "0,-11 11,0 0,11 -11,0",
    "-5,-8 4,-10 10,-2 8,9 -7,10 -10,1",
)
SMALL_GEMS = (
    "...w... ..wlb.. ..lbd.. .wlbbd. .lbbbd. llbbbbd bdddddd",
    "..wwl.. .wlbbd. .wbbbd. .lbbbd. .lbbbd. .lbbbd. ..ddd..",
    ".ww.bb. wbbbbbd wbbbbbd bbbbbdd .bbbdd. ..bdd.. ...d...",
    "..lll.. .lwbbb. lwwbbbd lbbbbbd lbbbbbd .bbbbd. ..ddd..",
    "...w... ..wbb.. wwbbbbb .bbbbd. ..bbb.. .bbdbb. .bd.db.",
    "wwlllll wbbbbbd lblbbbd lbbbbbd lbbbbbd lbbbbbd ldddddd",
    "...w... ..wwb.. .wwbbb. wwbbbdd .bbddd. ..bdd.. ...d...",
    "..wbb.. .wbbbd. wbbdbbd bbdbbdd bbbkddd .bdddd. ..ddd..",
)


def picture(text: str, kind: int) -> Sheet:
    dark, body, light = TONES[kind]
    legend = {"k": BLACK, "w": WHITE, "g": GOLD[5], "d": dark, "b": body, "l": light}
    return Sheet.from_text(text, legend)


def face(text: str, kind: int, cell: int) -> Sheet:
    rows = (CRACKED if kind == RUBBLE else text).split()
    if cell == 8:
        rows = [row[:4] + row[5:] for row in rows[:4] + rows[5:]]
    tile = Sheet(cell, cell, BLACK)
    tile.paste(picture(" ".join(rows), kind), 0, 0)
    return tile


def marked(
    text: str, marks: tuple[tuple[str, str], ...], ink: str, kind: int, cell: int, lip: str = ""
) -> Sheet:
    """Draws a face with its kind's mark. A mark that is cut into the face has a lit lower lip."""
    tile = face(text, kind, cell)
    if kind != RUBBLE:
        mark = marks[kind][9 - cell]
        if lip:
            tile.paste(picture(mark.replace("#", lip), kind), 2, 3)
        tile.paste(picture(mark.replace("#", ink), kind), 2, 2)
    return tile


def enamel(kind: int, cell: int) -> Sheet:
    return marked(ENAMEL, INLAYS, "w" if kind == 4 else "l", kind, cell)


def modern(kind: int, cell: int) -> Sheet:
    tile = face(GLASS, kind, cell)
    inner = cell - 3
    dark, _, light = TONES[kind]
    for x, y in Sheet(inner, inner).points():
        if kind != RUBBLE and PRINTS[kind]((2 * x + 1) / inner - 1, (2 * y + 1) / inner - 1):
            tile.plot(x + 1, y + 1, {1: GOLD[5], 4: WHITE, 5: WHITE, 6: dark}.get(kind, light))
    return tile


def facet(cut: str, x: float, y: float) -> tuple[float, float] | None:
    """Returns how far out a point is, with 1 at the gem's edge, and the light on its facet."""
    corners = [[float(number) for number in corner.split(",")] for corner in cut.split()]
    for (ax, ay), (bx, by) in pairwise(corners + corners[:1]):
        area = ax * by - ay * bx
        first, second = (x * by - y * bx) / area, (ax * y - ay * x) / area
        if first >= 0 and second >= 0 and first + second <= 1:
            light = ((ay - by) * 0.6 + (bx - ax) * 0.8) / math.hypot(bx - ax, by - ay)
            return first + second, light
    return None


def gem(kind: int, cell: int) -> Sheet:
    tile = Sheet(cell, cell)
    if cell < 12:
        tile.paste(picture(SMALL_GEMS[kind], kind), cell - 8, cell - 8)
        return tile
    dark, body, light = TONES[kind]
    size = cell - 1
    for x, y in Sheet(size, size).points():
        across, down = ((2 * x + 1) / size - 1) * 10, ((2 * y + 1) / size - 1) * 10
        if not (found := facet(CUTS[kind], across, down)):
            continue
        reach, lit = found
        chequer = (x + y) % 2
        if reach < 0.5:
            is_gleam = reach > 0.3 and lit > 0.3
            colour = WHITE if is_gleam else body
        elif lit > 0.9:
            colour = WHITE if chequer or reach > 0.8 else light
        elif lit > 0.3:
            colour = light if chequer or reach > 0.8 else body
        elif lit > -0.5:
            colour = body
        else:
            colour = body if reach > 0.84 else dark
        tile.plot(x, y, colour)
    return tile


def sparkling(kind: int, cell: int) -> Sheet:
    tile = gem(kind, cell)
    centre, reach = cell * 3 // 8, cell // 3
    if kind != RUBBLE:
        tile.fill(centre - reach, centre, 2 * reach + 1, 1, WHITE)
        tile.fill(centre, centre - reach, 1, 2 * reach + 1, WHITE)
        if cell >= 12:
            tile.fill(centre - 1, centre - 1, 3, 3, WHITE)
    return tile


def sheet(rows: list[Callable[[int, int], Sheet]], cell: int) -> Sheet:
    result = Sheet(len(TONES) * cell, len(rows) * cell, CLEAR)
    for row, draw in enumerate(rows):
        for kind in range(len(TONES)):
            result.paste(draw(kind, cell), kind * cell, row * cell)
    return result


def main() -> None:
    blocks: list[Callable[[int, int], Sheet]] = [
        enamel,
        modern,
        partial(marked, STONE, GLYPHS, "k", lip="l"),
        partial(marked, CHIP, BITS, "k"),
        partial(marked, FIRST_PLAYER, BITS, "k"),
        partial(marked, SECOND_PLAYER, BITS, "b"),
    ]
    for cell in (8, 9):
        sheet([*blocks, gem, sparkling], cell).save(f"magic-stones/tiles-{cell}.png")
    for cell in (12, 14):
        sheet([gem, sparkling], cell).save(f"magic-stones/gems-{cell}.png")


if __name__ == "__main__":
    main()
