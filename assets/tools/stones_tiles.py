"""Draws the tiles of every falling-block game.

A sheet has a column for each of the seven kinds of stone and one for rubble. Every kind has a
pattern or a shape of its own, so that it can be told from the others without colour.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from paint import BEAM, BLACK, CLEAR, GOLD, GREEN, PURPLE, RED, ROSE, STEEL, WHITE, Sheet
from stones_gems import GEMS

# Each kind's dark, body and light colours. They borrow from each other to keep a line within 16.
TONES = (
    (RED[4], GOLD[3], GOLD[5]),
    (BLACK, GREEN[4], GOLD[5]),
    (PURPLE[4], ROSE[4], WHITE),
    (STEEL[2], BEAM[3], BEAM[4]),
    (STEEL[2], PURPLE[4], ROSE[4]),
    (BLACK, RED[4], GOLD[3]),
    (BEAM[3], BEAM[4], WHITE),
    (STEEL[2], STEEL[4], WHITE),
)
RUBBLE = 7

# These faces fill a cell of 9. For a cell of 8 they lose their fifth row and column.
ENAMEL = "bwwwwllb wwbbbbbb wbbbbbbb wbbbbbbb lbbbbbbb lbbbbbbd lbbbbbbd bbbbbddk"
GLASS = "wwwwwwwb wbbbbbbb wbbbbbbb wbbbbbbb wbbbbbbb wbbbbbbb wbbbbbbb bbbbbbbb"
STONE = "kwwlllbb wbbbbbbb lbbbbbbd lbbbbbbb lbbbbbbb bbbbbbbd lbbbbbbb bbdbbdbk"
CHIP = "wwbbbbbb wbbbbbbk bbbbbbbb bbbbbbbk bbbbbbbb bbbbbbbk bbbbbbbb bkbkbkbk"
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
    return marked(ENAMEL, INLAYS, "w" if kind in (3, 4, 5) else "l", kind, cell)


def modern(kind: int, cell: int) -> Sheet:
    tile = face(GLASS, kind, cell)
    inner = cell - 3
    dark, _, light = TONES[kind]
    for x, y in Sheet(inner, inner).points():
        if kind != RUBBLE and PRINTS[kind]((2 * x + 1) / inner - 1, (2 * y + 1) / inner - 1):
            tile.plot(x + 1, y + 1, {4: WHITE, 5: WHITE, 6: dark}.get(kind, light))
    return tile


def gem(kind: int, cell: int) -> Sheet:
    size = 8 if cell == 9 else cell
    rows = GEMS[size].split("\n\n")[kind // 4].split()[kind % 4 :: 4]
    tile = Sheet(cell, cell)
    tile.paste(picture(" ".join(rows), kind), cell - size, cell - size)
    return tile


def sparkling(kind: int, cell: int) -> Sheet:
    tile = gem(kind, cell)
    centre, reach = cell * 3 // 8, cell * 2 // 7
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
