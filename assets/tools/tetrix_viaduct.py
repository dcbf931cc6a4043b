"""Draws Tetrix's third backdrop, a viaduct in the mountains, and its train."""

import math

from inflate import band, stroke
from paint import BEAM, BLACK, BLUE, GOLD, GREEN, RED, ROSE, STEEL, TEAL, WHITE, WOOD, Sheet
from tetrix_scenery import (
    HEIGHT,
    WIDTH,
    chance,
    cloud,
    mountain,
    noise,
    pine,
    puff,
    rough,
    save_frames,
    save_picture,
    sky,
)

RAILS = 126
LAKE = 168
SPAN = 34
FIR = [BLACK, TEAL[2], TEAL[2], GREEN[3], GREEN[4]]


def viaduct(sheet: Sheet) -> None:
    for y in range(RAILS, LAKE + 1):
        for x in range(WIDTH):
            across, down = (x + 13) % SPAN - SPAN // 2, y - RAILS
            opening = 13 - max(0, down - 22) // 10
            gap = math.hypot(across, min(0, down - 21)) - opening
            if gap < 0:
                # The far wall of each arch shows, in shadow, on the right of its opening.
                if math.hypot(across + 4, min(0, down - 22)) > opening:
                    sheet.plot(x, y, STEEL[2] if gap < -1 else BLACK)
                continue
            is_joint = down % 3 == 0 or (x + down // 3 * 3) % 6 == 0
            colour = WOOD[4] if is_joint or chance(x // 3, down // 3) > 0.86 else WOOD[5]
            if gap < 3 and down < 22:
                colour = WOOD[4] if math.atan2(across, 21 - down) * 4.5 % 1 < 0.3 else WHITE
            if down in (0, 1, 3, 4) or down in (22, 23):
                colour = {0: BLACK, 1: WHITE, 3: STEEL[2], 4: WOOD[4], 22: WHITE, 23: STEEL[2]}[
                    down
                ]
            sheet.plot(x, y, colour)


def lake(sheet: Sheet) -> None:
    """Paints water that mirrors the arches above it."""
    mirrored = {
        WOOD[5]: BLUE[6],
        WHITE: BLUE[6],
        WOOD[4]: BEAM[4],
        BLACK: TEAL[2],
        TEAL[2]: TEAL[2],
    }
    for y in range(LAKE + 1, HEIGHT):
        for x in range(WIDTH):
            wave = noise(x / 8 + y * 5, y)
            above = sheet.at(x + round(wave * 2 - 1), LAKE - (y - LAKE) * 3 // 2)
            colour = mirrored.get(above, BEAM[3]) if wave > (y - LAKE) / 36 else BEAM[3]
            sheet.plot(x, y, WHITE if wave > 0.92 else TEAL[2] if y == LAKE + 1 else colour)


def train(step: int) -> Sheet:
    sheet = Sheet(132, 34)
    for age in range(11, -1, -1):
        drift = age * 6 + step * 1.5
        radius = min(2 + drift / 6, (76 - drift) / 7) * (1 + 0.25 * math.sin(drift / 2.4))
        puff(
            sheet,
            124 - drift,
            17 - drift**0.58 + math.sin(drift / 3.4),
            radius,
            [STEEL[2], STEEL[4], WHITE, WHITE],
        )
    legend = {"k": BLACK, "s": STEEL[2], "S": STEEL[4], "W": WHITE, "R": RED[4], "Y": GOLD[5]}
    legend |= {"B": BEAM[3], "G": GREEN[4]}
    coach = """
        ..kkkkkkkkkkkkkkkkkkkkk...
        .kSSSSSSSSSSSSSSSSSSSSSk..
        kssssssssssssssssssssssskk
        .kRRRRRRRRRRRRRRRRRRRRRk.k
        .kRWYkRWYkRWYkRWYkRWYkRk.k
        .kRYYkRYYkRYYkRYYkRYYkRk.k
        .kRRRRRRRRRRRRRRRRRRRRRk.k
        .kYYYYYYYYYYYYYYYYYYYYYk.k
        .kRRRRRRRRRRRRRRRRRRRRRk.k
        kkkkkkkkkkkkkkkkkkkkkkkkkk
        ..kSk.kSk.......kSk.kSk...
        ...k...k.........k...k....
    """
    engine = """
        ................................kkkkk...
        ............kkkkkkkkkk..........kYYYk...
        ............kSSSSSSSsk...kk......ksk....
        ...kkkk......kRRRRRRk...kWYk.....ksk....
        .kkskskkk....kRWYYRRkkkkkYYkkkkkkkskk...
        kkkkkkkkkkk..kRYYYRRkSSSYSSSSYSSSSSSsk..
        kRRRRRRRRRk..kRYYYRRkWWSYWWSSYSSssssskYW
        kRYYYYYYYRk..kRRRRRRksssYssssYssssssskY.
        kRRRRRRRRRk..kRYYYYRksssYssssYsskkkkkk..
        kRRRRRRRRRkkkkRRRRRRkkkkkkkkkkkkkkkkk...
        kkkkkkkkkkkkkkkRRRkkkRRRkkkRRRkkSSSskRk.
        .kSk...kSk...kRkkkRkRkkkRkRkkkRkkkkkkRRk
        ..k.....k....kRkkkRkRkkkRkRkkkRk.kSk.RRR
        ..............kRRRk.kRRRk.kRRRk...k.....
    """
    for x in (12, 38, 64):
        sheet.paste(Sheet.from_text(coach, legend), x, 22)
    sheet.paste(Sheet.from_text(engine, legend), 90, 20)
    sheet.fill(105 + (0, 1, 2, 1)[step], 31 + step // 2, 13, 1, WHITE)
    return sheet


def main() -> None:
    sheet = sky([BEAM[2], BEAM[3], BEAM[3], BEAM[4], BEAM[4], BLUE[6], BLUE[6]], 108)
    for x, base, width, height in ((100, 62, 70, 20), (292, 44, 80, 22), (190, 34, 60, 14)):
        cloud(sheet, x, base, width, height, [BLUE[5], BLUE[6], WHITE, WHITE])
    rock, snow = [STEEL[2], BLUE[4], STEEL[4]], [BLUE[4], BLUE[5], WHITE, WHITE]
    for peak, slope in (
        ((172, 56), 1),
        ((296, 62), 1),
        ((100, 76), 0.9),
        ((46, 42), 1.35),
        ((242, 82), 0.8),
    ):
        mountain(sheet, peak, slope, RAILS, rock, snow, 36 if peak[1] < 70 else 19)
    for x in range(WIDTH):
        top = round(120 + rough(x / 30) * 16)
        for y in range(top, LAKE):
            meadow = 0.25 + (y - 126) / 44 + rough(x / 22, y / 5) * 1.1
            sheet.plot(x, y, band(x, y, [TEAL[2], GREEN[3], GREEN[4]], meadow))
    for index in range(420):
        x, base = int(chance(index, 7) * WIDTH), 117 + index // 9
        is_on_ridge = 0 < base - 119 - rough(x / 30) * 16 < 9
        if is_on_ridge or (base > 128 and noise(x / 16, base / 8) > 0.55):
            pine(sheet, x, base, 7 + index // 90, [TEAL[2], TEAL[2], GREEN[3]])
    viaduct(sheet)
    lake(sheet)
    for x, base, height in ((5, 184, 52), (19, 188, 34), (314, 186, 50), (301, 189, 30)):
        pine(sheet, x, base, height, FIR)
    for index in range(46):
        reach, y = int(chance(index, 11) * (10 + index * 0.7)), 181 + index // 4
        for x in (reach, WIDTH - reach):
            puff(sheet, x, y, 4, [TEAL[2], GREEN[3], GREEN[4]])
            sheet.plot(x, y - 2, (WHITE, GOLD[5], ROSE[4])[index % 3])
    stroke(sheet, f"0,{RAILS - 1} {WIDTH},{RAILS - 1}", STEEL[2])
    save_picture(sheet, "viaduct")
    save_frames([train(step) for step in range(4)], "viaduct-train")


if __name__ == "__main__":
    main()
