"""Draws the games' icons, which `desktop_covers.py` puts on their covers."""

from collections.abc import Mapping

from desktop_parts import (
    AMETHYST,
    BRASS,
    EMERALD,
    METAL,
    RUBY,
    SAPPHIRE,
    Material,
    add,
    block,
    oval,
    polygon,
    ray,
    slab,
    spark,
)
from inflate import form, stroke
from paint import BEAM, BLACK, GOLD, GREEN, RED, STEEL, WHITE, Sheet

SIZE = 40
LETTERS = {"g": EMERALD, "r": RUBY, "y": BRASS, "b": SAPPHIRE, "p": AMETHYST}


def moulded(sheet: Sheet, path: str, material: Material, scale: float = 1) -> None:
    """Paints a glossy, rounded part with a black line round it."""
    words = []
    for word in path.split():
        x, y = word.rstrip("!").split(",")
        words.append(f"{float(x) * scale},{float(y) * scale}{'!' * word.endswith('!')}")
    shadow, body, light = material
    form(sheet, " ".join(words), (shadow, body, body), light, BLACK)


def laser_chess(width: int = SIZE, height: int = SIZE) -> Sheet:
    """Green's laser reaches red's crown by way of a mirror. The paths are for a width of 56."""
    sheet, scale = Sheet(width, height), width / 56
    top = height - round(52 * scale)
    art = Sheet(width, height - top)

    def part(path: str, material: Material) -> None:
        moulded(art, path, material, scale)

    def at(x: float, y: float) -> tuple[int, int]:
        return round(x * scale), round(y * scale)

    part("11,22! 6,8! 15,14! 17,5! 23,13! 27,3! 31,13! 37,5! 39,14! 47,8! 43,22!", RUBY)
    part("10,20! 27,22 44,20! 43,26! 27,28 11,26!", BRASS)
    for x, y in ((6, 7), (17, 4.5), (27, 3.5), (37, 4.5), (47, 7)):
        part(oval(x, y, 2.3), BRASS)
    for x, colour in ((18, GREEN[2]), (26, BEAM[2]), (34, GREEN[2])):
        art.fill(*at(x, 23), round(3 * scale), 2, colour)
    part("5,47! 20,47! 22,51! 2,51!", METAL)
    part("8,40! 15,40! 17,48! 7,48!", EMERALD)
    part("2,28! 10,32! 5,37!", EMERALD)
    part("19,37! 33,37! 33,41! 19,41!", METAL)
    part("2,33 10,31 21,35! 21,43! 10,46 2,44", EMERALD)
    for x, reach in ((23, 5), (27, 4)):
        part(oval(x, 39, 1.4, reach), SAPPHIRE)
    part(oval(32, 39, 2.4, 2.8), EMERALD)
    part("16,33! 18.5,34! 18.5,44! 16,45!", BRASS)
    part(oval(9.5, 39, 3), SAPPHIRE)
    part("42,47! 55,47! 55,51! 41,51!", EMERALD)
    mirror = Sheet(art.width, art.height)
    for corners, colours in (
        (((44, 32), (54, 27), (55, 44), (45, 48)), (STEEL[4],)),
        (((44, 32), (54, 27), (54, 35), (45, 45)), (STEEL[4], WHITE)),
        (((44, 32), (54, 27), (54, 30), (44, 39)), (WHITE,)),
    ):
        polygon(mirror, " ".join(f"{x * scale},{y * scale}" for x, y in corners), *colours)
    add(art, mirror)
    ray(art, at(37, 38.5), at(49, 38.5))
    ray(art, at(49, 38.5), at(40, 18))
    spark(art, *at(49, 38.5), round(5 * scale))
    spark(art, *at(40, 18), round(8 * scale), GOLD[5])
    sheet.paste(art, 0, top)
    return sheet


def lazerchess() -> Sheet:
    """A king fires from its crown."""
    sheet = Sheet(SIZE, SIZE)
    moulded(sheet, "11,19! 19,19! 19,27 23,33! 7,33! 11,27", EMERALD)
    moulded(sheet, "5,33 15,32 25,33 27,39! 3,39!", EMERALD)
    moulded(sheet, "6,31! 24,31! 24,34! 6,34!", BRASS)
    moulded(sheet, "6,9! 15,7 24,9! 20,19! 10,19!", EMERALD)
    moulded(sheet, "8,18! 22,18! 22,21! 8,21!", BRASS)
    cross = Sheet(SIZE, SIZE)
    polygon(cross, "14,1 16,1 16,3 19,3 19,5 16,5 16,8 14,8 14,5 11,5 11,3 14,3", GOLD[5])
    add(sheet, cross)
    moulded(sheet, "31,29! 35,29! 37,39! 29,39!", RUBY)
    moulded(sheet, oval(33, 27, 3.6), RUBY)
    ray(sheet, (21, 12), (35, 12))
    ray(sheet, (35, 12), (33, 22))
    spark(sheet, 20, 12, 5)
    spark(sheet, 35, 12, 4)
    spark(sheet, 33, 23, 4, GOLD[5])
    return sheet


def chess() -> Sheet:
    """A white knight stands on a corner of the board."""
    sheet = Sheet(SIZE, SIZE)
    slab(sheet, 2, 32, 36, 7, (RED[2], RED[2], RED[2]))
    for column in range(6):
        for row in range(column % 2, 2, 2):
            sheet.fill(2 + column * 6, 32 + row * 3, 6, 3, GOLD[3])
    ivory = (STEEL[2], STEEL[4], WHITE, WHITE, WHITE)
    form(sheet, "18,3 26,4 33,12 33,24 30,30! 20,30!", (STEEL[2], STEEL[4]), None, BLACK)
    stroke(sheet, "25,7 27,5;27,10 30,9;28,14 32,13;29,18 32,18;28,22 32,23", BLACK)
    head = (
        "15,1! 19,5! 25,7 29,15 28,24 28,30! 12,30! 13,24 20,17! 15,17 10,22 5,19! 6,16 11,10 14,6!"
    )
    form(sheet, head, ivory, None, BLACK)
    form(sheet, "11,28! 29,28! 30,31! 10,31!", ivory, None, BLACK)
    form(sheet, "9,31 31,31 32,36! 8,36!", ivory, None, BLACK)
    sheet.fill(14, 10, 2, 2, BLACK)
    sheet.plot(7, 17, BLACK)
    stroke(sheet, "8,20 11,18", BLACK)
    stroke(sheet, "20,17 22,14 21,12", STEEL[4])
    return sheet


def shapes(sheet: Sheet, left: int, top: int, pitch: int, rows: str) -> None:
    for y, row in enumerate(rows.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                block(sheet, left + x * pitch, top + y * pitch, pitch - 1, LETTERS[letter])


def tetrix() -> Sheet:
    """A shape falls in front of a setting sun."""
    sheet = Sheet(SIZE, SIZE)
    form(sheet, oval(20, 19, 17), (RED[4], GOLD[3], GOLD[5], GOLD[5]), None, BLACK)
    for y in (18, 22, 25, 28):
        for x in range(SIZE):
            if sheet.at(x, y) in (RED[4], GOLD[3], GOLD[5]):
                sheet.plot(x, y, RED[4])
    shapes(sheet, 10, 5, 7, "ppp .p.")
    shapes(sheet, 3, 26, 7, "b...g bb.gg")
    return sheet


def tetris() -> Sheet:
    """Shapes are stacked into a stepped pyramid."""
    sheet = Sheet(SIZE, SIZE)
    shapes(sheet, 3, 19, 7, ".g.r. gg.rr gbbbr")
    shapes(sheet, 17, 2, 7, "yy y. y.")
    for x, y in ((13, 4), (10, 8), (33, 9)):
        sheet.fill(x, y, 1, 5, WHITE)
        sheet.plot(x, y - 2, STEEL[4])
    return sheet


def bitris() -> Sheet:
    """Two robots each bring a shape."""
    sheet = Sheet(SIZE, SIZE)
    shapes(sheet, 2, 22, 6, "b....y b....y bb..yy")
    shapes(sheet, 14, 28, 6, "rr rr")
    for x in (10, 29):
        slab(sheet, x, 3, 1, 4, METAL)
        moulded(sheet, oval(x + 0.5, 2.6, 1.8), RUBY)
    form(sheet, oval(10.5, 13, 8.5, 7), (STEEL[2], STEEL[4], WHITE, WHITE), None, BLACK)
    form(sheet, oval(11, 13.5, 6, 4.4), (BLACK, BLACK))
    sheet.fill(8, 11, 2, 2, BEAM[4])
    sheet.fill(13, 11, 2, 2, BEAM[4])
    stroke(sheet, "8,14 10,16 12,16 14,14", BEAM[4])
    slab(sheet, 22, 7, 15, 13, BRASS)
    for x in (24, 30):
        slab(sheet, x, 10, 4, 4, (WHITE, WHITE, WHITE))
        sheet.fill(x, 11, 2, 2, BLACK)
    sheet.fill(26, 16, 7, 2, RED[2])
    return sheet


def gem(sheet: Sheet, x: int, y: int, rim: list[tuple[int, int]], material: Material) -> None:
    """Cuts a stone with a flat table, and a facet along each side of its rim."""
    shadow, body, light = material
    part = Sheet(sheet.width, sheet.height)
    outer = [f"{x + dx},{y + dy}" for dx, dy in rim]
    inner = [f"{x + dx * 0.5},{y + dy * 0.5}" for dx, dy in rim]
    polygon(part, " ".join(outer), body)
    for side, (dx, dy) in enumerate(rim):
        across, down = dy - rim[side - 1][1], rim[side - 1][0] - dx
        facing = -(across * 0.8 + down) / (abs(across) + abs(down))
        tones = [(shadow,), (shadow, body), (body, light), (light,)]
        tone = tones[sum(facing > limit for limit in (-0.5, 0.2, 0.85))]
        polygon(part, f"{outer[side - 1]} {outer[side]} {inner[side]} {inner[side - 1]}", *tone)
    polygon(part, " ".join(inner), body)
    add(sheet, part)


OCTAGON = [(-3, -6), (3, -6), (7, -2), (7, 2), (3, 6), (-3, 6), (-7, 2), (-7, -2)]
DIAMOND = [(0, -7), (8, 0), (0, 7), (-8, 0)]
TRIANGLE = [(0, -7), (7, 5), (-7, 5)]
SQUARE = [(-5, -5), (5, -5), (5, 5), (-5, 5)]


def columns() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    gem(sheet, 8, 34, TRIANGLE, BRASS)
    gem(sheet, 33, 34, SQUARE, AMETHYST)
    gem(sheet, 20, 33, OCTAGON, EMERALD)
    gem(sheet, 20, 20, DIAMOND, SAPPHIRE)
    gem(sheet, 20, 7, OCTAGON, RUBY)
    for x, y, reach in ((7, 13, 4), (33, 19, 3), (32, 6, 2)):
        spark(sheet, x, y, reach, GOLD[5])
    return sheet


def magic_stones() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    gem(sheet, 20, 18, [(-8, -11), (8, -11), (15, -3), (0, 16), (-15, -3)], AMETHYST)
    gem(sheet, 9, 32, OCTAGON, EMERALD)
    gem(sheet, 31, 32, DIAMOND, RUBY)
    spark(sheet, 11, 8, 6, GOLD[5])
    spark(sheet, 34, 5, 3, GOLD[5])
    return sheet


def book(sheet: Sheet) -> None:
    slab(sheet, 2, 14, 36, 23, RUBY)
    for page, colours in (
        ("4,11! 12,8 20,13! 20,35! 12,31 4,33!", (STEEL[4], WHITE, WHITE, WHITE)),
        ("36,11! 28,8 20,13! 20,35! 28,31 36,33!", (STEEL[4], WHITE, WHITE, WHITE)),
    ):
        form(sheet, page, colours, None, BLACK)
    for y in range(15, 30, 3):
        stroke(sheet, f"7,{y} 12,{y - 2} 17,{y + 1}", STEEL[2])


def question_mark(sheet: Sheet, x: int, y: int, material: Material, scale: float) -> None:
    hook = "-8,0! -8,-8 0,-10 9,-8 9,1 3,4 3,8! -3,8! -3,1 3,-1 3,-4 -2,-4 -2,0!"
    for path in (hook, oval(0, 13, 3.2)):
        words = []
        for word in path.split():
            dx, dy = map(float, word.rstrip("!").split(","))
            words.append(f"{x + dx * scale},{y + dy * scale}{'!' * word.endswith('!')}")
        moulded(sheet, " ".join(words), material)


def lessons() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    book(sheet)
    ray(sheet, (24, 27), (32, 21))
    ray(sheet, (32, 21), (27, 7))
    spark(sheet, 27, 6, 5, GOLD[5])
    return sheet


def puzzles() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    moulded(sheet, "5,35! 2,20! 9,26! 13,17! 17,26! 24,20! 21,35!", RUBY)
    moulded(sheet, "4,34! 22,34! 22,39! 4,39!", BRASS)
    question_mark(sheet, 28, 13, BRASS, 1.15)
    return sheet


def all_icons() -> Mapping[str, Sheet]:
    return {
        "laser-chess": laser_chess(),
        "lessons": lessons(),
        "puzzles": puzzles(),
        "lazerchess": lazerchess(),
        "chess": chess(),
        "tetrix": tetrix(),
        "tetris": tetris(),
        "bitris": bitris(),
        "columns": columns(),
        "magic-stones": magic_stones(),
    }
