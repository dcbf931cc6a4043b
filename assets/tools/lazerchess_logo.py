"""Letters LazerChess's name with a broad nib and casts it in chrome, for `lazerchess_title.py`."""

from itertools import pairwise

from PIL import Image, ImageDraw

from paint import BEAM, BLACK, CLEAR, GOLD, VIOLET, WHITE, Sheet

WIDTH, HEIGHT = 320, 60
# Half of the nib, which is held at a slant.
NIB = (3.1, -2.0)
OVERSAMPLING = 4

# Each letter has its width and its strokes. A stroke is a list of x,y points; the baseline is 44.
LETTERS = {
    "L": (35, "1,11 7,5 11,8 11,36 3,44|6,41 12,40 23,45 29,40|11,8 17,3"),
    "a": (29, "3,22 9,17 19,21 19,41 22,44|17,28 4,33 4,40 10,44 17,38"),
    "z": (27, "2,21 6,18 19,19 4,42|2,44 7,41 16,44 20,40"),
    "e": (27, "12,17 4,22 4,39 12,44 19,40|12,17 19,25 6,33"),
    "r": (28, "1,20 4,18 7,21 7,40 11,44 14,41|8,24 15,18 20,22"),
    "C": (35, "17,4 4,13 4,36 16,45 27,39|17,4 24,9 28,5"),
    "h": (30, "9,2 4,7 4,41 7,44|5,24 13,18 20,22 20,41 23,44"),
    "s": (27, "20,18 17,20 11,17 4,22 4,28 19,32 19,39 12,44 5,41 2,44"),
}
NAME = "LazerChess"

# The chrome reflects a sky, a dark horizon and the ground. Each band is a colour and its lines.
BANDS = (
    (BEAM[2], 5),
    (BEAM[3], 6),
    (BEAM[4], 7),
    (BEAM[5], 4),
    (BEAM[6], 4),
    (WHITE, 4),
    (GOLD[2], 2),
    (GOLD[3], 4),
    (GOLD[4], 4),
    (GOLD[5], 3),
    (GOLD[6], 17),
)


def lettering() -> set[tuple[int, int]]:
    image = Image.new("L", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING))
    draw = ImageDraw.Draw(image)
    left = (WIDTH - sum(LETTERS[letter][0] for letter in NAME)) // 2
    nib_x, nib_y = NIB
    corners = [
        (end * nib_x + face * 0.6, end * nib_y + face * 0.8)
        for end, face in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    ]
    for letter in NAME:
        width, strokes = LETTERS[letter]
        for stroke in strokes.split("|"):
            points = [[int(number) for number in point.split(",")] for point in stroke.split()]
            for start, end in pairwise(points):
                for one, other in pairwise([*corners, corners[0]]):
                    swept = ((start, one), (start, other), (end, other), (end, one))
                    polygon = [
                        ((left + x + dx) * OVERSAMPLING, (3 + y + dy) * OVERSAMPLING)
                        for (x, y), (dx, dy) in swept
                    ]
                    draw.polygon(polygon, fill=255)
        left += width
    coverage = image.reduce(OVERSAMPLING).tobytes()
    return {(at % WIDTH, at // WIDTH) for at, cover in enumerate(coverage) if cover > 120}


def logo() -> Sheet:
    ink = lettering()
    chrome = [colour for colour, lines in BANDS for _ in range(lines)]
    face = Sheet(WIDTH, HEIGHT)
    for x, y in ink:
        if (x - 1, y) not in ink or (x, y - 1) not in ink:
            face.plot(x, y, WHITE)
        elif (x + 1, y) not in ink or (x, y + 1) not in ink:
            face.plot(x, y, BEAM[2] if y < 32 else GOLD[2])
        else:
            face.plot(x, y, chrome[max(y - 2 - (x + y) % 2 * (y < 28), 0)])
    face.outline()

    # The letters stand on a slab of their own shape.
    sheet = Sheet(WIDTH, HEIGHT)
    for depth, step in ((2, 2), (1, 3)):
        for x, y in face.points():
            if face.at(x, y) != CLEAR:
                sheet.plot(x + 1, y + depth, VIOLET[step])
    sheet.paste(face, 0, 0)
    sheet.outline(BLACK)
    return sheet
