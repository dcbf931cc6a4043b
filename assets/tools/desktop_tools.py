"""Draws the desktop's drawers, the icons that lie in them, and the music player's front panel."""

from collections.abc import Sequence

from desktop_icons import SIZE, book, moulded, question_mark
from desktop_parts import BRASS, EMERALD, METAL, RUBY, SAPPHIRE, add, oval, polygon, slab, spark
from inflate import form, stroke
from paint import BEAM, BLACK, GOLD, GREEN, RED, STEEL, WHITE, Sheet, dither

DARK = (BLACK, STEEL[2], STEEL[4])
PAPER = (STEEL[4], WHITE, WHITE)


def music_player() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    slab(sheet, 2, 13, 29, 25, METAL)
    sheet.fill(4, 15, 25, 16, BLACK)
    for corners in ("5,26 8,26", "8,26 8,19", "8,19 13,19", "13,19 13,26", "13,26 18,26"):
        stroke(sheet, corners, GREEN[4])
    stroke(sheet, "18,26 18,19;18,19 23,19", GREEN[4])
    for x, colour in ((5, RED[4]), (10, GOLD[5]), (15, BEAM[2])):
        sheet.fill(x, 33, 3, 3, colour)
    notes = Sheet(SIZE, SIZE)
    polygon(notes, "24,5 38,1 38,21 36,21 36,7 26,10 26,25 24,25", GOLD[5])
    for centre in ((21.5, 25), (33.5, 21)):
        form(notes, oval(*centre, 4.5, 3.4), (GOLD[3], GOLD[5], GOLD[5]), WHITE)
    add(sheet, notes)
    return sheet


def control_panel() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    slab(sheet, 3, 7, 34, 31, METAL)
    for x, y, material in ((10, 15, RUBY), (19, 27, EMERALD), (28, 19, SAPPHIRE)):
        sheet.fill(x, 11, 2, 23, BLACK)
        sheet.fill(x + 2, 11, 1, 23, WHITE)
        slab(sheet, x - 2, y, 6, 4, material)
    return sheet


def kiosk() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    slab(sheet, 10, 6, 20, 33, RUBY)
    slab(sheet, 8, 2, 24, 5, BRASS)
    slab(sheet, 13, 10, 14, 11, (BEAM[2], BEAM[2], BEAM[2]))
    spark(sheet, 20, 15, 4)
    slab(sheet, 7, 25, 26, 4, METAL)
    sheet.fill(13, 23, 1, 4, BLACK)
    moulded(sheet, oval(13.5, 22, 1.8), BRASS)
    sheet.fill(21, 26, 3, 2, GREEN[2])
    sheet.fill(26, 26, 3, 2, RED[4])
    slab(sheet, 17, 32, 6, 4, DARK)
    return sheet


def help_book() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    book(sheet)
    question_mark(sheet, 28, 13, SAPPHIRE, 1)
    return sheet


def replays() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    slab(sheet, 2, 14, 36, 24, DARK)
    sheet.fill(5, 17, 30, 14, WHITE)
    sheet.fill(5, 22, 30, 3, RED[4])
    sheet.fill(5, 25, 30, 3, GOLD[5])
    sheet.fill(8, 19, 18, 1, STEEL[2])
    sheet.fill(11, 23, 18, 6, BLACK)
    sheet.fill(17, 24, 6, 4, RED[2])
    for x in (12, 28):
        form(sheet, oval(x, 26, 2.6), PAPER, None, BLACK)
        sheet.fill(x - 1, 25, 2, 2, BLACK)
    polygon(sheet, "11,33 29,33 31,37 9,37", STEEL[4])
    for x in (13, 25):
        sheet.fill(x, 34, 2, 2, BLACK)
    return sheet


def scores() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    moulded(sheet, "12,7! 2,5 2,18 13,22! 13,19! 5,16 5,9 12,10!", BRASS)
    moulded(sheet, "28,7! 38,5 38,18 27,22! 27,19! 35,16 35,9 28,10!", BRASS)
    moulded(sheet, "18,24! 22,24! 22,30 27,33! 13,33! 18,30", BRASS)
    moulded(sheet, "9,4! 31,4! 31,20 20,28 9,20", BRASS)
    slab(sheet, 11, 33, 18, 6, RUBY)
    sheet.fill(16, 35, 8, 2, GOLD[5])
    spark(sheet, 14, 9, 4, WHITE)
    return sheet


def saves() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    slab(sheet, 5, 8, 30, 30, (BLACK, BEAM[2], BEAM[4]))
    slab(sheet, 12, 8, 16, 10, METAL)
    sheet.fill(22, 10, 3, 6, BLACK)
    sheet.fill(9, 22, 22, 15, WHITE)
    sheet.fill(9, 22, 22, 3, RED[4])
    for y, width in ((28, 16), (31, 12), (34, 14)):
        sheet.fill(12, y, width, 1, STEEL[2])
    return sheet


def open_file() -> Sheet:
    sheet = Sheet(SIZE, SIZE)
    back, front = Sheet(SIZE, SIZE), Sheet(SIZE, SIZE)
    polygon(back, "3,12 14,12 17,15 33,15 33,38 3,38", GOLD[3])
    add(sheet, back)
    slab(sheet, 11, 8, 18, 22, PAPER)
    for y in (11, 14, 17):
        sheet.fill(14, y, 12, 1, STEEL[2])
    polygon(front, "8,22 38,22 33,38 3,38", GOLD[5])
    polygon(front, "4,34 34,34 33,38 3,38", GOLD[5], GOLD[3])
    front.fill(8, 22, 30, 1, WHITE)
    add(sheet, front)
    return sheet


def drawer(contents: int) -> Sheet:
    """A drawer is pulled out a little. It has few colours, since it shares lines with a cover."""
    sheet = Sheet(32, 25)
    inside = Sheet(32, 25)
    polygon(inside, "5,7 27,7 31,13 1,13", STEEL[2])
    add(sheet, inside)
    things = Sheet(32, 25)
    if contents == 0:
        polygon(things, "14,2 24,1 24,11 22,11 22,4 16,5 16,12 14,12", GOLD[5])
        things.fill(11, 9, 4, 3, GOLD[5])
        things.fill(19, 8, 4, 3, GOLD[5])
    elif contents == 1:
        polygon(things, "10,1 22,1 21,7 17,10 17,13 15,13 15,10 11,7", GOLD[5])
        stroke(things, "9,2 7,2 7,5 10,7;22,2 24,2 24,5 21,7", GOLD[5])
        things.fill(12, 2, 1, 4, WHITE)
    else:
        for x, y in ((6, 4), (13, 1), (20, 3)):
            slab(things, x, y, 6, 11, METAL)
            things.fill(x + 1, y + 2, 4, 4, GOLD[5])
    if contents < 2:
        things.outline()
    sheet.paste(things, 0, 0)
    slab(sheet, 1, 13, 30, 11, METAL)
    slab(sheet, 11, 16, 10, 2, (WHITE, WHITE, WHITE))
    sheet.fill(12, 20, 10, 1, STEEL[2])
    return sheet


def open_drawer() -> Sheet:
    """The inside of a drawer from above, lined with felt, on which the preview lays icons."""
    sheet = Sheet(168, 76)
    for x, y in sheet.points():
        shadow = min(x / 14, y / 16, 1.0)
        sheet.plot(x, y, dither(x, y, (BLACK, STEEL[2]), 0.2 + 0.8 * shadow))
    slab(sheet, 0, 68, 168, 8, METAL)
    slab(sheet, 68, 71, 32, 2, PAPER)
    return sheet


def music_panel() -> Sheet:
    """The panel has a black window for each thing that the player shows, and three buttons."""
    sheet = Sheet(300, 154)
    for x, y in sheet.points():
        sheet.plot(x, y, dither(x, y, (STEEL[2], STEEL[4]), 0.55 - y / 150 - x / 1500))
    sheet.bevel(0, 0, 300, 154, WHITE, BLACK)
    scopes = [(104 + 65 * voice, 28, 60, 52) for voice in range(3)]
    windows = [(5, 5, 92, 122), (104, 5, 190, 18), (104, 85, 190, 42), (104, 133, 190, 15)]
    for x, y, width, height in windows + scopes:
        sheet.fill(x, y, width, height, BLACK)
        sheet.bevel(x - 1, y - 1, width + 2, height + 2, BLACK, STEEL[4])
    for left, top, width, _ in scopes:
        for x, y in Sheet(width, 41).points():
            if (x % 10 == 0 and x and y % 2 == 0) or (y % 10 == 0 and y and x % 2 == 0):
                sheet.plot(left + x, top + y, STEEL[1])
        sheet.fill(left, top + 41, width, 1, STEEL[2])
    for y in range(88, 127, 7):
        for x in range(104, 294, 2):
            sheet.plot(x, y, STEEL[1])
    slab(sheet, 5, 132, 26, 17, METAL)
    slab(sheet, 33, 132, 36, 17, BRASS)
    slab(sheet, 71, 132, 26, 17, METAL)
    return sheet


def side_by_side(frames: Sequence[Sheet]) -> Sheet:
    sheet = Sheet(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        sheet.paste(frame, index * frame.width, 0)
    return sheet


def main() -> None:
    tools = (music_player, control_panel, kiosk, help_book, replays, scores, saves, open_file)
    side_by_side([tool() for tool in tools]).save("desktop/tools.png")
    side_by_side([drawer(contents) for contents in range(3)]).save("desktop/drawers.png")
    open_drawer().save("desktop/open-drawer.png")
    music_panel().save("desktop/music-player.png")


if __name__ == "__main__":
    main()
