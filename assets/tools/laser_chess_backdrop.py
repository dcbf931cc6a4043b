"""Draws Laser Chess's steel plates and empty board, and the vortex in the board's centre."""

import math
from random import Random

from paint import BEAM, BLACK, STEEL, WHITE, Sheet, dither

SQUARE = 21
BOARD_LEFT = 65
CENTRE = (BOARD_LEFT + 4 * SQUARE + 10, 4 * SQUARE + 10)
# The timer bar, the portrait, the name and the panel, on the left plate.
RECESSES = ((3, 5, 5, 180), (14, 3, 44, 38), (11, 44, 50, 27), (11, 85, 50, 54))
VORTEX_FRAMES = 8
LEGEND = {"#": BLACK, "W": WHITE, **{str(step): STEEL[step] for step in range(1, 6)}}
RIVET = Sheet.from_text("W4. 421 .11", LEGEND)


def brushed_steel(seed: int) -> Sheet:
    """Makes a plate with a fine grain, under slanting bands of light."""
    plate = Sheet(64, 190)
    random = Random(seed)
    for y in range(plate.height):
        grain = random.uniform(-5, 5)
        for x in range(plate.width):
            sheen = math.cos((y + 0.9 * x + grain - 14) / 13)
            light = 0.52 - y / 900 + 0.2 * max(-1.0, min(1.0, 1.5 * sheen))
            plate.plot(x, y, dither(x, y, STEEL[2:6], light))
    return plate


def side_plate(is_right: bool) -> Sheet:
    plate = brushed_steel(int(is_right))

    def left(x: int, width: int) -> int:
        return plate.width - x - width if is_right else x

    plate.bevel(0, 0, 64, 190, STEEL[5], STEEL[1])
    plate.fill(0, 0, 9, 1, WHITE)
    plate.fill(0, 0, 1, 14, WHITE)
    for x, y, width, height in RECESSES:
        plate.bevel(left(x, width) - 1, y - 1, width + 2, height + 2, STEEL[1], STEEL[5])
        plate.fill(left(x, width), y, width, height, BLACK)
        plate.plot(left(x, width) + width, y + height, WHITE)
    for x in (10, 60):
        for y in (3, 38):
            plate.paste(RIVET, left(x, 3), y)
        for y in range(10, 35, 3):
            plate.fill(left(x, 3), y, 2 + (x == 10), 1, STEEL[1])
            plate.fill(left(x, 3), y + 1, 2 + (x == 10), 1, STEEL[5])
    return plate


def tile(step: int, random: Random) -> Sheet:
    """Makes one bevelled floor plate, with clipped corners and a little wear."""
    dark, face, light = STEEL[step - 1 : step + 2]
    plate = Sheet(SQUARE, SQUARE, face)
    plate.bevel(0, 0, SQUARE, SQUARE, light, STEEL[1])
    if step == 3:
        plate.fill(1, 19, 19, 1, dark)
        plate.fill(19, 1, 1, 19, dark)
    for x, y in plate.points():
        if 0 < x and 0 < y and x + y < 8 and (x + y) % 2 == 0 and (x + y < 5 or x % 2 == 1):
            plate.plot(x, y, light)
    for x, y in ((0, 0), (19, 0), (0, 19), (19, 19)):
        plate.plot(x, y, STEEL[1])
    plate.plot(20, 20, BLACK)
    plate.plot(1, 1, STEEL[step + 2])
    if random.random() < 0.3:
        x, y = random.randrange(4, 13), random.randrange(9, 17)
        for along in range(random.randrange(2, 5)):
            plate.plot(x + along, y - along, light if step == 2 else dark)
    return plate


def vortex_well() -> Sheet:
    """Makes the round pit of the centre square, and its steel rim."""
    well = Sheet(SQUARE + 4, SQUARE + 4)
    well.fill(2, 2, SQUARE, SQUARE, STEEL[1])
    for x, y in well.points():
        radius = math.hypot(x - 12, y - 12)
        if radius < 10.3:
            well.plot(x, y, BLACK)
        elif radius < 11.5:
            well.plot(x, y, STEEL[round(4 + (24 - x - y) / 12)])
        elif radius < 12.5:
            well.plot(x, y, BLACK)
    return well


def backdrop() -> Sheet:
    sheet = Sheet(320, 190, BLACK)
    random = Random(1987)
    for row in range(9):
        for column in range(9):
            plate = tile(3 - (row + column) % 2, random)
            sheet.paste(plate, BOARD_LEFT + column * SQUARE, row * SQUARE)
    sheet.paste(vortex_well(), CENTRE[0] - 12, CENTRE[1] - 12)
    sheet.paste(side_plate(False), 0, 0)
    sheet.paste(side_plate(True), 256, 0)
    return sheet


def vortex() -> Sheet:
    """Draws three arms that wind inwards. The frames add up to a third of a turn, so they loop."""
    sheet = Sheet(SQUARE * VORTEX_FRAMES, SQUARE)
    colours = [BLACK, STEEL[1], BEAM[3], BEAM[3], BEAM[5], WHITE]
    for frame in range(VORTEX_FRAMES):
        for y in range(1, 20):
            for x in range(1, 20):
                radius = math.hypot(x - 10, y - 10)
                if radius >= 10.3:
                    continue
                phase = 3 * math.atan2(y - 10, x - 10) + 5.2 * math.log(radius + 1.2)
                arm = (0.5 + 0.5 * math.cos(phase + math.tau * frame / VORTEX_FRAMES)) ** 1.5
                light = arm * min(1.0, (12.6 - radius) / 8) + max(0.0, 1.3 - radius / 2.4)
                colour = dither(x, y, colours, round(light * 5) / 5)
                sheet.plot(frame * SQUARE + x, y, colour)
    return sheet


if __name__ == "__main__":
    backdrop().save("laser-chess/backdrop.png")
    vortex().save("laser-chess/vortex.png")
