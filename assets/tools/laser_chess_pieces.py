"""Draws Laser Chess's pieces: a row for each kind, and a column for each quarter turn.

Edge pixels are left in four marker colours, which say only whether they face north, east, south or
west. The program paints them white, dark or dotted, as the optics table says.
"""

from paint import BEAM, BLACK, CLEAR, GOLD, GREEN, STEEL, VIOLET, WHITE, WOOD, Sheet

SIZE = 21
EDGES = VIOLET[3:7]
# These stand for armour that has yet to be lit, and for the places of two sizes of dome.
ARMOUR, DOME, KNOB = WOOD[1:4]
LEGEND = {
    **dict(zip("^>v<", EDGES, strict=True)),
    **{str(step): STEEL[step] for step in range(1, 6)},
    **{"#": BLACK, "W": WHITE, "y": GOLD[5], "b": BEAM[3], "c": BEAM[5]},
    **{
        "d": GREEN[2],
        "m": GREEN[4],
        "l": GREEN[5],
    },
    **{"o": ARMOUR, "@": DOME, "+": KNOB},
}

STAMPS = {
    DOME: """
        ..ddddd..
        .dd###dm.
        dd#llm#ml
        d#lWlmm#l
        d#llmmd#l
        d#mmmdd#l
        dd#mdd#ml
        .mm###ml.
        ..lllll..
    """,
    KNOB: """
        .###.
        #Wlm#
        #lmd#
        #mdd#
        .###.
    """,
}

KING = """
    ..........y..........
    .........yWy.........
    ..........y..........
    .yy.......^.......yy.
    .Wy......^l^......Wy.
    .<^......<l>......^>.
    .<l^....<llm>....^m>.
    .<ll^...<lld>...^md>.
    .<lWl^.<llmdd>.^mmd>.
    .<llmm^lllymmd^lmmd>.
    ..<lmmdllyWymdlmmd>..
    ..<lmmdlyWyyydlmmd>..
    ..<lmmdlmyyy#dmmmd>..
    ..<lmmdlmmy#mdmmdd>..
    ...<mddmmmmmddmdd>...
    ...###############...
    ...yWWyyyyyyyyyyy>...
    ...yy#myy#myy#myy>...
    ...yyyyyyyyyyyyyy>...
    ....vvvvvvvvvvvvv....
    .....................
"""

# The second drawing is the laser facing south. Each is flipped about its diagonal for another
# facing, which leaves the light where it was.
LASER = """
    ..........c.......... .....................
    .........cWc......... .......^^^^^^^.......
    ........^^c^^........ .....^^lllllmm^^.....
    ........<lmd>........ .^^.<llWWllmmmmd>.^^.
    .........#4#......... <lm#llWWl###mmmdd#lm>
    ........bcWcb........ <lm#llll#bcb#mmdd#md>
    .........#4#......... <dd#lllm#cWc#mddd#dd>
    ........bcWcb........ <lm#llmm#bcb#mddd#md>
    .........#4#......... <dd#mmmmm###mdddd#dd>
    .^^....^^532^^....^^. <lm#dmmm#532#dddd#md>
    <lm>.^^l#532#m^^.<lm> <lm>.vdd#532#ddv.<md>
    <lm#<lll#532#mmd>#md> .vv....vv532vv....vv.
    <dd#llWWl###mmmmd#dd> .........#4#.........
    <lm#lWWlmmmmmmmdd#md> ........bcWcb........
    <dd#lllmm###mmmdd#dd> .........#4#.........
    <lm#llmm#bcb#mddd#md> ........bcWcb........
    <lm#mmmm#cWc#dddd#md> .........#4#.........
    .vv.<mmm#bcb#ddd>.vv. ........<lmd>........
    .....vvdd###ddvv..... ........vvcvv........
    .......vvvvvvv....... .........cWc.........
    ..................... ..........c..........
"""

HYPERCUBE = """
    .....................
    .....................
    ..Wl.^^^^^^^^^^^.lm..
    ..lm.............md..
    .....................
    ..<.....lllllllm..>..
    ..<....lmdddddlm..>..
    ..<...ldmddddldm..>..
    ..<..Wlllllllddm..>..
    ..<..lddmdddlddm..>..
    ..<..lddmdddlddm..>..
    ..<..lddmdddlddm..>..
    ..<..lddmmmmlmmm..>..
    ..<..ldmddddldm...>..
    ..<..lmdddddlm....>..
    ..<..llllllll.....>..
    .....................
    ..lm.............lm..
    ..md.vvvvvvvvvvv.md..
    .....................
    .....................
"""

SQUARE_AND_TRIANGLE = """
    ..................... .....................
    ..................... .....................
    ..^^^^^^^^^^^^^^^^^.. ..^^^................
    ..^^^^^^^^^^^^^^^^^.. ..#^^^...............
    ...###############... ..<#^^^..............
    ...<ooooooooooooo>... ..<o#^^^.............
    ...<ooooooooooooo>... ..<oo#^^^............
    ...<ooooooooooooo>... ..<ooo#^^^...........
    ...<ooooooooooooo>... ..<oooo#^^^..........
    ...<ooooooooooooo>... ..<ooooo#^^>.........
    ...<ooooooooooooo>... ..<oooooo#^>>........
    ...<oooooo@oooooo>... ..<ooodooo#>>>.......
    ...<ooooooooooooo>... ..<oooddooo#>>>......
    ...<ooooooooooooo>... ..<oood#dooo#>>>.....
    ...<ooooooooooooo>... ..<oooddddooo#>>>....
    ...<ooooooooooooo>... ..<ooooooooooo#>>>...
    ...<ooooooooooooo>... ..<oooooooooooo#>>>..
    ....<ooooooooooo>.... ..<ooooooooooooo#>>..
    .....vvvvvvvvvvv..... ...vvvvvvvvvvvvvv#>..
    ..................... .....................
    ..................... .....................
"""

SPLITTER_AND_MIRRORS = """
    ..................... ..................... .....................
    ..................... ..................... .....................
    ..................... .....^^.............. .....................
    ..........^.......... .....^^^............. .....................
    .........^^^......... ....+m^^^............ ..^^^^^^^^^^^^^^^^^..
    ........^^^^^........ ..<<mmm^^^........... ..^^^^^^^^^^^^^^^^^..
    .......<<<#>>>....... ..<<<mmm^^^.......... ..mmmmmmmmmmmmmmmmm..
    ......<<<#o#>>>...... ...<<<mmm^^^......... ....dmmmmmmmmmmmd....
    .....<<<#ooo#>>>..... ....<<<mmm^^^........ ..<...............>..
    ....<<<#ooooo#>>>.... .....<<<mmm^>>....... ..<...............>..
    ...<<<#ooooooo#>>>... ......<<<mmm>>>...... ..<...............>..
    ..<<<#ooooooooo#>>>.. .......<<<mmm>>>..... ..<...............>..
    ..<<#ooooo+ooooo#>>.. ........<vvmmm>>>.... ..<...............>..
    ..<#ooooooooooooo#>.. .........vvvmmm>>>... ....dmmmmmmmmmmmd....
    ...ooooooooooooooo... ..........vvvmmm>>>.. ..mmmmmmmmmmmmmmmmm..
    ...ooooooooooooooo... ...........vvvmmm>>.. ..vvvvvvvvvvvvvvvvv..
    ...vvvvvvvvvvvvvvv... ............vvvm+.... ..vvvvvvvvvvvvvvvvv..
    ..................... .............vvv..... .....................
    ..................... ..............vv..... .....................
    ..................... ..................... .....................
    ..................... ..................... .....................
"""


def drawings(text: str) -> list[Sheet]:
    """Reads drawings that stand side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [Sheet.from_text(" ".join(column), LEGEND) for column in zip(*rows, strict=True)]


def turned(piece: Sheet) -> Sheet:
    result = Sheet(SIZE, SIZE)
    next_side = dict(zip(EDGES, EDGES[1:] + EDGES[:1], strict=True))
    for x, y in piece.points():
        result.plot(SIZE - 1 - y, x, next_side.get(piece.at(x, y), piece.at(x, y)))
    return result


def transposed(piece: Sheet) -> Sheet:
    result = Sheet(SIZE, SIZE)
    other_side = dict(zip(EDGES, reversed(EDGES), strict=True))
    for x, y in piece.points():
        result.plot(y, x, other_side.get(piece.at(x, y), piece.at(x, y)))
    return result


def lit(piece: Sheet) -> Sheet:
    """Bevels the armour and sets the domes into it."""
    result = Sheet(SIZE, SIZE)
    result.paste(piece, 0, 0)
    armour = {point for point in piece.points() if piece.at(*point) in (ARMOUR, *STAMPS)}
    for x, y in armour:
        faces_light = len({(x - 1, y), (x, y - 1)} - armour)
        faces_away = len({(x + 1, y), (x, y + 1)} - armour)
        if faces_light > faces_away:
            result.plot(x, y, GREEN[5])
        else:
            result.plot(x, y, GREEN[2] if faces_away > faces_light else GREEN[4])
    for x, y in piece.points():
        if text := STAMPS.get(piece.at(x, y)):
            stamp = Sheet.from_text(text, LEGEND)
            result.paste(stamp, x - stamp.width // 2, y - stamp.height // 2)
    return result


def outlined(piece: Sheet, open_sides: list[int]) -> Sheet:
    """Adds a black outline, except along the edges that a beam passes through."""
    solid = Sheet(SIZE, SIZE)
    for x, y in piece.points():
        solid.plot(x, y, CLEAR if piece.at(x, y) in (BLACK, *open_sides) else piece.at(x, y))
    solid.outline()
    solid.paste(piece, 0, 0)
    return solid


def facings(piece: Sheet, open_sides: tuple[int, ...] = ()) -> list[Sheet]:
    frames = []
    for quarters in range(4):
        frames.append(outlined(lit(piece), [EDGES[(side + quarters) % 4] for side in open_sides]))
        piece = turned(piece)
    return frames


def main() -> None:
    north, south = drawings(LASER)
    square, triangle = drawings(SQUARE_AND_TRIANGLE)
    splitter, diagonal, straight = drawings(SPLITTER_AND_MIRRORS)
    kinds = [
        [outlined(drawings(KING)[0], [])] * 4,
        [outlined(laser, []) for laser in (north, transposed(south), south, transposed(north))],
        [outlined(drawings(HYPERCUBE)[0], EDGES)] * 4,
        facings(square),
        facings(triangle),
        facings(splitter),
        facings(diagonal),
        facings(straight, open_sides=(1, 3)),
    ]
    sheet = Sheet(4 * SIZE, len(kinds) * SIZE)
    for row, frames in enumerate(kinds):
        for column, frame in enumerate(frames):
            sheet.paste(frame, column * SIZE, row * SIZE)
    sheet.save("laser-chess/pieces.png")


if __name__ == "__main__":
    main()
