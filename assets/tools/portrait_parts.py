"""What the portraits' scripts share: the moods, the colours, and stamps placed pixel by pixel."""

from __future__ import annotations

from enum import IntEnum

from paint import BLACK, GOLD, GREEN, STEEL, WHITE, Sheet

WIDTH = 44
HEIGHT = 38
LEGEND = {
    "#": BLACK,
    **{str(step): STEEL[step] for step in range(1, 6)},
    "W": WHITE,
    "d": GREEN[2],
    "g": GREEN[4],
    "G": GREEN[5],
    "y": GOLD[5],
}
DARKER = {
    WHITE: STEEL[5],
    **{STEEL[step]: STEEL[step - 1] for step in range(1, 6)},
    GREEN[5]: GREEN[4],
    GREEN[4]: GREEN[2],
    GREEN[2]: BLACK,
}


class Mood(IntEnum):
    CALM = 0
    THINKING = 1
    PLEASED = 2
    HIT = 3
    BEATEN = 4


def tones(letters: str) -> list[int]:
    return [LEGEND[letter] for letter in letters]


def stamp(sheet: Sheet, left: int, top: int, text: str, mood: Mood = Mood.CALM) -> None:
    """Paints a picture, or the mood's one of five side by side. A dash darkens what is there."""
    for y, line in enumerate(text.strip().splitlines(), top):
        for x, letter in enumerate(line.split()[mood], left):
            if letter == "-":
                sheet.plot(x, y, DARKER.get(sheet.at(x, y), sheet.at(x, y)))
            elif letter != ".":
                sheet.plot(x, y, LEGEND[letter])
