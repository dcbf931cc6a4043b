"""Draws LazerChess's backdrop: an inlaid board between twisted columns and jewelled plates."""

from math import cos, hypot

from paint import BLACK, CLEAR, GOLD, GREEN, RED, VIOLET, WHITE, Sheet, dither

WIDTH, HEIGHT = 320, 190
BOARD_LEFT, BOARD_TOP, SQUARE = 68, 3, 23
GILT = GOLD[5]

# The recesses of the left plate, as x, y, width and height.
TIMER = (3, 5, 5, 180)
PORTRAIT = (14, 3, 44, 38)
NAME = (11, 44, 50, 27)
PANEL = (11, 85, 50, 54)

STUD = """
    ..g..
    .glg.
    glmdg
    .gdgk
    ..gk.
"""
JEWEL = """
    kkkkkk
    gwgggg
    kkggkk
    kgkkgk
    gkwlkg
    glmmdg
    glmmdg
    gkmdkg
    kgkkgk
    kkggkk
    gggggg
    kkkkkk
"""
COLLAR = """
    kkkkkk
    gwgggg
    k1111k
    kgwggk
    kkkkkk
"""
# The top of the shaft that stands on each side of a portrait.
PINNACLE = """
    1g1
    gwg
    1g1
    151
    151
    153
    553
    542
    542
    ggg
    111
"""
# The clasp on the top left corner of a recess.
CLASP = """
    wgggg1
    g
    g
    g
    g
    1
"""
# One repeat of the cresting above and below the board.
CRESTING = """
    55g555
    2ggg23
    kkkkkk
"""


def ornament(text: str, side: list[int] = VIOLET) -> Sheet:
    legend = {str(step): VIOLET[step] for step in range(1, 6)}
    legend |= {"k": BLACK, "w": WHITE, "g": GILT, "d": side[2], "m": side[4], "l": side[5]}
    return Sheet.from_text(text, legend)


def carve(sheet: Sheet, hollow: set[tuple[int, int]], steps: tuple[int, int, int]) -> None:
    """Cuts a hollow, given the steps of its shaded wall, its floor and its lit lip."""
    wall, floor, lip = (VIOLET[step] for step in steps)
    for x, y in hollow:
        sheet.plot(x, y, floor if {(x - 1, y), (x, y - 1)} <= hollow else wall)
        for beside in {(x + 1, y), (x, y + 1)} - hollow:
            sheet.plot(*beside, lip)


def quatrefoil(x: float, y: float, radius: float) -> set[tuple[int, int]]:
    lobes = ((radius, 0), (-radius, 0), (0, radius), (0, -radius), (0, 0))
    span = range(-int(2 * radius) - 1, int(2 * radius) + 3)
    square = ((int(x) + dx, int(y) + dy) for dx in span for dy in span)
    return {
        (px, py)
        for px, py in square
        if any(hypot(px - x - dx, py - y - dy) < radius for dx, dy in lobes)
    }


def lancet(left: int, top: int, width: int, bottom: int) -> set[tuple[int, int]]:
    """Returns the opening of a pointed arch, each half of which is centred on the other's foot."""
    spring = top + width * 0.87
    return {
        (x, y)
        for x in range(left, left + width)
        for y in range(top, bottom)
        if all(
            hypot(x - foot, min(y - spring, 0)) < width for foot in (left - 0.5, left + width - 0.5)
        )
    }


def tile(step: int) -> Sheet:
    """Draws a square of polished stone, whose corners are cut off to make room for an inlay."""
    sheet = Sheet(SQUARE, SQUARE, VIOLET[step])
    sheet.bevel(0, 0, SQUARE, SQUARE, VIOLET[step + 1], VIOLET[1])
    for x, y in sheet.points():
        from_corner = min(x + 1, SQUARE - 1 - x) + min(y + 1, SQUARE - 1 - y)
        if from_corner < 4:
            sheet.plot(x, y, VIOLET[(5, 4, 2, 1)[from_corner]])
        elif x + y < 10 and (x + y) % 2 == 0 and (x + y < 7 or x % 2 == 0):
            sheet.plot(x, y, VIOLET[step + 1])
    return sheet


def draw_board(sheet: Sheet) -> None:
    tiles = (tile(3), tile(2))
    for row in range(8):
        for column in range(8):
            x, y = BOARD_LEFT + column * SQUARE, BOARD_TOP + row * SQUARE
            sheet.paste(tiles[(row + column) % 2], x, y)
    cresting = ornament(CRESTING)
    for x in range(BOARD_LEFT, BOARD_LEFT + 8 * SQUARE):
        for y in range(3):
            sheet.plot(x, y, cresting.at(x % 6, y))
            sheet.plot(x, HEIGHT - 3 + (y + 1) % 3, cresting.at(x % 6, y))


def draw_column(sheet: Sheet, left: int) -> None:
    """Draws a twisted column that is six pixels wide."""
    sheet.fill(left, 0, 6, HEIGHT, BLACK)
    for y in range(HEIGHT):
        for x, brightness in enumerate((4, 5, 4, 3)):
            step = max(brightness + (0, 1, 0, -1, -3)[(y + x) % 5], 1)
            sheet.plot(left + 1 + x, y, WHITE if step > 5 else VIOLET[step])
    for y in (-1, 186):
        sheet.paste(ornament(COLLAR), left, y)


def glaze(sheet: Sheet, opening: set[tuple[int, int]], side: list[int]) -> None:
    """Fills an opening with dim stained glass in diamond panes."""
    for x, y in opening:
        if sheet.at(x, y) != BLACK:
            is_lead = (x + y) % 4 == 0 or (x - y) % 4 == 0
            sheet.plot(x, y, side[4] if (x % 4, y % 8) == (0, 2) else BLACK if is_lead else side[2])


def draw_window(sheet: Sheet, left: int, side: list[int]) -> None:
    """Carves the tracery that shows where there are no buttons, 52 pixels wide."""
    for x in (left + 2, left + 28):
        carve(sheet, lancet(x, 143, 22, 187), (0, 2, 5))
        for light in (x + 3, x + 12):
            carve(sheet, lancet(light, 162, 7, 185), (0, 1, 4))
            glaze(sheet, lancet(light, 162, 7, 185), side)
        carve(sheet, quatrefoil(x + 10.5, 155.5, 2.6), (0, 1, 4))
        glaze(sheet, quatrefoil(x + 10.5, 155.5, 2.6), side)
    sheet.paste(ornament(STUD, side), left + 24, 143)


def draw_recess(sheet: Sheet, x: int, y: int, width: int, height: int, has_clasps: bool) -> None:
    sheet.bevel(x - 1, y - 1, width + 2, height + 2, VIOLET[2], VIOLET[5])
    sheet.fill(x, y, width, height, BLACK)
    clasp = ornament(CLASP)
    for dx, dy in clasp.points():
        if has_clasps and clasp.at(dx, dy) != CLEAR:
            for corner_x in (x - 1 + dx, x + width - dx):
                for corner_y in (y - 1 + dy, y + height - dy):
                    sheet.plot(corner_x, corner_y, clasp.at(dx, dy))


def draw_plate(sheet: Sheet, is_left: bool, side: list[int]) -> None:
    def place(x: int, width: int) -> int:
        return x if is_left else WIDTH - x - width

    left = place(0, 62)
    for y in range(HEIGHT):
        for x in range(62):
            sheen = 0.56 - y / 1500 + 0.16 * cos((x + y) / 13)
            sheet.plot(left + x, y, dither(x, y, VIOLET[1:6], sheen))
    sheet.bevel(left, 0, 62, HEIGHT, VIOLET[5], VIOLET[1])
    for x in (place(10, 3), place(59, 3)):
        for offset, step in enumerate((5, 4, 1)):
            sheet.fill(x + offset, 0, 1, 42, VIOLET[step])
        sheet.paste(ornament(PINNACLE), x, 0)
        for y in (24, 39):
            sheet.paste(ornament("111 wgg 111"), x, y)
    draw_window(sheet, place(10, 52), side)
    for recess in (TIMER, PORTRAIT, NAME, PANEL):
        x, y, width, height = recess
        draw_recess(sheet, place(x, width), y, width, height, has_clasps=recess != TIMER)
    for y in (0, 185):
        sheet.paste(ornament(STUD, side), place(3, 5), y)
    draw_column(sheet, place(62, 6))
    for y in (21, 73, 112, 160):
        sheet.paste(ornament(JEWEL, side), place(62, 6), y)


def main() -> None:
    sheet = Sheet(WIDTH, HEIGHT, BLACK)
    draw_board(sheet)
    for is_left, side in ((True, GREEN), (False, RED)):
        draw_plate(sheet, is_left, side)
    sheet.save("lazerchess/backdrop.png")


if __name__ == "__main__":
    main()
