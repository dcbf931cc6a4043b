"""Draws LazerChess's pieces: a row for each kind, and a column for each quarter turn.

A chessman always stands upright, and its mirrors turn around it. Edge pixels are left in four
marker colours, which say only whether they face north, east, south or west. The program paints them
white, dark or dotted, as the optics table says.
"""

from lazerchess_figures import BISHOP, KING, KNIGHT, LEGEND, PAWN, QUEEN, ROOK
from paint import BLACK, CLEAR, GREEN, VIOLET, Sheet

SIZE = 23
MIDDLE = SIZE // 2
EDGES = VIOLET[3:7]
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

# The fittings, as they look on the north side. A caret is an edge pixel.
MUZZLE = """
    .....^.....
    ....^w^....
    ....cwc....
    ...ccwcc...
    ..bbcwcbb..
    .bbbbcbbbb.
"""
PRISM = """
    ...............
    ..^^^^^^^^^^^..
    .^^^^^^^^^^^^^.
"""
SHIELD = """
    .................
    ^^^^^^^^^^^^^^^^^
    ^^^^^^^^^^^^^^^^^
    .ddddddddddddddd.
"""
WALL = """
    ...................
    lm^^^^^^^^^^^^^^^lm
    md^^^^^^^^^^^^^^^md
"""
GATE = """
    ^^^^^^^^^^^
    ^^^^^^^^^^^
"""


def turned(part: Sheet, quarters: int) -> Sheet:
    next_side = dict(zip(EDGES, EDGES[1:] + EDGES[:1], strict=True))
    for _ in range(quarters):
        source, part = part, Sheet(SIZE, SIZE)
        for x, y in source.points():
            part.plot(SIZE - 1 - y, x, next_side.get(source.at(x, y), source.at(x, y)))
    return part


def outlined(part: Sheet) -> Sheet:
    """Returns the part with a black line round everything that is not black."""
    result = Sheet(SIZE, SIZE)
    for x, y in part.points():
        result.plot(x, y, CLEAR if part.at(x, y) == BLACK else part.at(x, y))
    result.outline()
    result.paste(part, 0, 0)
    return result


def fitting(text: str, side: int) -> Sheet:
    drawing, part = Sheet.from_text(text, LEGEND | {"^": EDGES[0]}), Sheet(SIZE, SIZE)
    part.paste(drawing, MIDDLE - drawing.width // 2, 0)
    return turned(part, side)


def standing(figure: Sheet, right: int = 0, down: int = 0) -> Sheet:
    part = Sheet(SIZE, SIZE)
    part.paste(figure, MIDDLE - figure.width // 2 + right, MIDDLE - figure.height // 2 + down)
    return outlined(part)


def assembled(*parts: Sheet) -> Sheet:
    """Stacks the parts. On a side with no fitting, the outline that a beam meets is the edge."""
    piece = Sheet(SIZE, SIZE)
    for part in parts:
        piece.paste(part, 0, 0)
    for edge, (dx, dy) in zip(EDGES, STEPS, strict=True):
        if any(edge in row for row in piece.rows):
            continue
        for across in (-1, 0, 1):
            ray = (
                (MIDDLE + dx * depth + dy * across, MIDDLE + dy * depth + dx * across)
                for depth in range(MIDDLE, -1, -1)
            )
            piece.plot(*next(point for point in ray if piece.at(*point) != CLEAR), edge)
    return piece


def king(facing: int) -> Sheet:
    dx, dy = STEPS[facing]
    return assembled(standing(KING, -3 * dx, -3 * dy), outlined(fitting(MUZZLE, facing)))


def queen(_: int) -> Sheet:
    return assembled(standing(QUEEN), *(fitting(GATE, side) for side in range(4)))


def bishop(facing: int) -> Sheet:
    prisms = (outlined(fitting(PRISM, facing + side)) for side in (0, 1, 3))
    return assembled(standing(BISHOP), *prisms)


def knight(facing: int) -> Sheet:
    walls = (outlined(fitting(WALL, facing + side)) for side in (1, 3))
    gates = (fitting(GATE, facing + side) for side in (0, 2))
    return assembled(*walls, *gates, standing(KNIGHT))


def rook(facing: int) -> Sheet:
    """Draws a tower in the corner of a wedge, whose slope is the north and east edges at first."""
    wedge, slope = Sheet(SIZE, SIZE), Sheet(SIZE, SIZE)
    for y in range(1, SIZE - 1):
        for x in range(1, SIZE - 1):
            if 0 <= x - y <= 2:
                slope.plot(x, y, EDGES[0] if x + y <= SIZE else EDGES[1])
            elif x < y:
                wedge.plot(x, y, GREEN[2])
    right, down = ((-5, 5), (-5, -4), (6, -4), (6, 5))[facing]
    wedge, slope = (outlined(turned(part, facing)) for part in (wedge, slope))
    return assembled(wedge, standing(ROOK, right, down), slope)


def pawn(facing: int) -> Sheet:
    down = (1, 0, -1, 0)[facing]
    return assembled(outlined(fitting(SHIELD, facing)), standing(PAWN, 0, down))


def main() -> None:
    kinds = (king, queen, bishop, knight, rook, pawn)
    sheet = Sheet(4 * SIZE, len(kinds) * SIZE)
    for row, kind in enumerate(kinds):
        for facing in range(4):
            sheet.paste(kind(facing), facing * SIZE, row * SIZE)
    sheet.save("lazerchess/pieces.png")


if __name__ == "__main__":
    main()
