"""Makes each ROM's cover: a picture that is cut from its title art, and its icons under that.

Run this after `desktop_wallpaper.py` and `desktop_tools.py`, and after any title has changed. Each
line of a picture is kept to the colours that are left on its line of the desk.
"""

from collections import Counter

from PIL import Image

from desktop_icons import all_icons, laser_chess
from desktop_parts import COLOURS
from paint import ASSETS, BLACK, CLEAR, GOLD, STEEL, WHITE, Sheet

WIDTH, HEIGHT = 168, 76
# Where the picture is on the desk, and the colours of the drawers beside it.
LEFT, TOP = 7, 26
DRAWERS = {BLACK, WHITE, STEEL[2], STEEL[4], GOLD[5]}
# A kiosk shows the pictures too, and needs four colours of its own on their lines.
MOST_COLOURS = 12
# Each cover's title picture, and the left, top, right and bottom of the part that it shows.
SOURCES = {
    "laser-chess": ("laser-chess/title", (4, 76, 236, 181)),
    "lessons": ("laser-chess/title", (4, 108, 172, 184)),
    "puzzles": ("laser-chess/title", (64, 76, 232, 152)),
    "lazerchess": ("lazerchess/title", (6, 0, 314, 118)),
    "chess": ("chess/dusk", (10, 74, 238, 177)),
    "tetrix": ("tetrix/title", (36, 56, 284, 172)),
    "tetris": ("magic-stones/tetris-title", (0, 50, 260, 168)),
    "bitris": ("magic-stones/bitris-title", (30, 52, 290, 170)),
    "columns": ("magic-stones/columns-title", (4, 64, 236, 169)),
    "magic-stones": ("magic-stones/columns-title", (70, 80, 238, 156)),
}

with Image.open(ASSETS / "desktop/wallpaper.png") as _wallpaper:
    _GUNS = _wallpaper.getpalette() or []
    _WALLPAPER = _wallpaper.tobytes()
_PENS = {bytes(_GUNS[3 * pen : 3 * pen + 3]): pen for pen in range(CLEAR)}


def distance(colour: int, wanted: bytes | list[int]) -> int:
    guns = _GUNS[3 * colour : 3 * colour + 3]
    return sum(weight * (a - b) ** 2 for weight, a, b in zip((3, 5, 2), guns, wanted, strict=True))


def shrunk(name: str, box: tuple[int, int, int, int]) -> Sheet:
    """Gives each pixel the colour, out of those that it covers, that is nearest to their mean."""
    title = Image.open(ASSETS / f"{name}.png").convert("RGB").crop(box)
    means = title.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS).tobytes()
    guns, sheet = title.tobytes(), Sheet(WIDTH, HEIGHT)
    pens = [_PENS[guns[start : start + 3]] for start in range(0, len(guns), 3)]
    for x, y in sheet.points():
        columns = range(x * title.width // WIDTH, -(-(x + 1) * title.width // WIDTH))
        rows = range(y * title.height // HEIGHT, -(-(y + 1) * title.height // HEIGHT))
        covered = sorted({pens[row * title.width + column] for row in rows for column in columns})
        mean = means[3 * (y * WIDTH + x) :][:3]
        sheet.plot(x, y, min(covered, key=lambda colour: distance(colour, mean)))
    return sheet


def fit(row: list[int], taken: set[int]) -> list[int]:
    """Merges the colours that will be missed least, until the line fits beside those `taken`."""
    while True:
        counts = Counter(row)
        is_crowded = len(set(counts) | taken) > 16
        if not is_crowded and len(set(counts) | {BLACK, WHITE}) <= MOST_COLOURS:
            return row
        spared = taken if is_crowded else {BLACK, WHITE}
        targets = set(counts) | spared
        _, old, new = min(
            (count * distance(new, _GUNS[3 * old : 3 * old + 3]), old, new)
            for old, count in counts.items()
            for new in targets
            if old not in spared and new != old
        )
        row = [new if colour == old else colour for colour in row]


def main() -> None:
    for name, icon in all_icons().items():
        cover = Sheet(WIDTH, HEIGHT + 52)
        for y, row in enumerate(shrunk(*SOURCES[name]).rows):
            line = _WALLPAPER[(TOP + y) * 320 :][:320]
            cover.rows[y] = fit(row, {*line[:LEFT], *line[LEFT + WIDTH :], *DRAWERS})
        cover.paste(icon, 0, HEIGHT)
        if name == "laser-chess":
            cover.paste(laser_chess(56, 52), icon.width, HEIGHT)
        if {colour for row in cover.rows[HEIGHT:] for colour in row} - COLOURS != {CLEAR}:
            raise ValueError(f"{name}: its icon has a colour that the others lack")
        cover.save(f"desktop/covers/{name}.png")


if __name__ == "__main__":
    main()
