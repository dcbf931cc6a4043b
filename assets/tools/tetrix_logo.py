"""Draws Tetrix's chrome logo: a large one with a frame for each letter, and a small one."""

from inflate import Pixel, band
from paint import BEAM, BLACK, GOLD, PURPLE, RED, ROSE, STEEL, WHITE, Sheet
from tetrix_scenery import polygon, save_frames

# Each letter is an outline and its holes, as x and y in a box 12 wide and 12 high.
LETTERS = {
    "T": ["0,0 12,0 12,3.5 8,3.5 8,12 4,12 4,3.5 0,3.5"],
    "E": ["0,0 11,0 11,3 4,3 4,4.6 9,4.6 9,7.4 4,7.4 4,9 11,9 11,12 0,12"],
    "R": [
        "0,0 9.4,0 11.4,2 11.4,5.8 9.4,7.5 12,12 7.4,12 5.2,8 4,8 4,12 0,12",
        "4,3 7.4,3 7.4,5.1 4,5.1",
    ],
    "I": ["0,0 8,0 8,3 6,3 6,9 8,9 8,12 0,12 0,9 2,9 2,3 0,3"],
    "X": ["0,0 4.4,0 6.4,3.2 8.4,0 12.8,0 8.7,6 12.8,12 8.4,12 6.4,8.8 4.4,12 0,12 4.1,6"],
}
# Chrome shows an evening sky above a dark horizon, and the sunset's glow below it.
LARGE = [BEAM[2], BEAM[3], BEAM[4], BEAM[5], BEAM[6], WHITE]
LARGE += [PURPLE[1], ROSE[3], ROSE[4], RED[5], GOLD[4], GOLD[6]]
# The small logo has a colour for each line, and only those that the play screen already uses.
SMALL = [BEAM[3]] * 3 + [BEAM[4]] * 3 + [WHITE] * 3 + [PURPLE[4]]
SMALL += [ROSE[4], ROSE[4], RED[4], GOLD[3], GOLD[3], GOLD[5], GOLD[5], GOLD[5]]


def shape(letter: str, across: float, down: float) -> set[Pixel]:
    outline, *holes = (
        polygon([(float(x) * across, float(y) * down) for x, y in corners])
        for path in LETTERS[letter]
        for corners in [[corner.split(",") for corner in path.split()]]
    )
    return outline.difference(*holes)


def large(letter: str, lean: float) -> Sheet:
    """Draws a bevelled letter, whose sides recede downwards and by `lean` to the right."""
    face = shape(letter, 3.5, 3.5)
    sheet, front = Sheet(56, 52), Sheet(56, 52)
    for back in range(7, 0, -1):
        for x, y in face:
            colour = ROSE[4] if back == 7 else PURPLE[3] if back > 4 else PURPLE[1]
            sheet.plot(5 + x + round(back * lean), 1 + y + back, colour)
    for x, y in face:
        ridge = 22 + (0, 1, 2, 1, 0, -1, 0, -1)[x // 3 % 8]
        colours, along = (LARGE[:6], y / ridge) if y < ridge else (LARGE[6:], (y - ridge) / 18)
        colour = band(x, y, colours, along)
        for inset in (2, 1):
            if (x, y + inset) not in face or (x + inset, y) not in face:
                colour = STEEL[2] if inset == 1 else STEEL[4]
            if (x, y - inset) not in face or (x - inset, y) not in face:
                colour = WHITE if inset == 1 else BEAM[6]
        front.plot(5 + x, 1 + y, colour)
    for layer in (sheet, front):
        layer.outline()
    sheet.paste(front, 0, 0)
    return sheet


def small() -> Sheet:
    sheet, front = Sheet(96, 24), Sheet(96, 24)
    left = 2
    for letter in "TETRIX":
        face = shape(letter, 1.09, 17 / 12)
        for x, y in face:
            sheet.fill(left + x + 1, y + 3, 1, 2, STEEL[2])
            front.plot(left + x, y + 1, WHITE if (x, y - 1) not in face and y < 9 else SMALL[y])
        left += max(x for x, _ in face) + 3
    for layer in (sheet, front):
        layer.outline(BLACK)
    sheet.paste(front, 0, 0)
    return sheet


def main() -> None:
    letters = [large(letter, (2.5 - index) / 4.5) for index, letter in enumerate("TETRIX")]
    save_frames(letters, "logo-large")
    small().save("tetrix/logo.png")


if __name__ == "__main__":
    main()
