"""Draws `portraits.png`: a row for each character, and a frame for each mood."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from inflate import inside
from paint import BLACK, CLEAR, GOLD, GREEN, STEEL, Sheet, dither
from portrait_creatures import android, cat, robot
from portrait_elders import master, mystic
from portrait_parts import HEIGHT, WIDTH, Mood, stamp
from portrait_people import pilot, punk, woman

CHARACTERS = (pilot, woman, master, punk, mystic, cat, robot, android)
# How far the head moves on the shoulders in each mood.
POSES = ((0, 0), (-1, 0), (0, -1), (-2, -1), (1, 3))
BURST = """-2,-2! 9,5! 12,-4! 22,3! 33,-4! 34,5! 46,0! 38,11! 47,15! 38,19! 46,29! 34,27! 22,40!
    9,28! -3,31! 4,21! -4,15! 5,11!"""
QUESTION = """
    .####.
    #yyyy#
    yy##yy
    ###yy#
    .#yy#.
    .####.
    .#yy#.
    ..##..
"""
HAND = """
    .##...........
    #W5#..........
    #W54#.........
    #554######....
    .#5555WW55##..
    .#4555555443#.
    .##222244432#.
    .#5WW5544332#.
    .##222234332#.
    ..#555443321#.
    ..##11123321#.
    ..#GGggggddd#.
"""
SPARKLE = """
    ..y..
    ..y..
    yyWyy
    ..y..
    ..y..
"""


def background(mood: Mood) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT)
    for x, y in sheet.points():
        glow = 1.9 - math.hypot(x - 24, y - 20) / 15
        if mood == Mood.PLEASED:
            ray = int((math.atan2(y - 20.5, x - 22.5) + math.pi) / math.tau * 24) % 2
            colour = GREEN[4] if ray and y < 30 else GREEN[2]
        elif mood == Mood.HIT:
            colour = dither(x, y, (GREEN[2], GREEN[4]), 1.5 - y / 20)
        elif mood == Mood.BEATEN:
            colour = GREEN[2] if x % 2 and y < 14 + x * 7 % 13 else BLACK
        else:
            colour = dither(x, y, (BLACK, GREEN[2]), glow)
        sheet.plot(x, y, colour)
    if mood == Mood.HIT:
        for x, y in inside(BURST):
            sheet.plot(x, y, GOLD[5])
    return sheet


def rim_light(head: Sheet) -> None:
    """Lifts the shaded edge of a head, which would otherwise be lost in its outline."""
    for x, y in head.points():
        if head.at(x, y) == STEEL[1] and head.at(x + 1, y) == CLEAR:
            head.plot(x, y, STEEL[2])


def draw_sheet(characters: Sequence[Callable[[Sheet, Sheet, Mood], None]]) -> Sheet:
    """Each character paints a body and a head."""
    sheet = Sheet(WIDTH * len(Mood), HEIGHT * len(characters))
    for row, character in enumerate(characters):
        for mood in Mood:
            frame = background(mood)
            body = Sheet(WIDTH, HEIGHT)
            head = Sheet(WIDTH + 2, HEIGHT + 2)
            character(body, head, mood)
            rim_light(head)
            body.outline()
            head.outline()
            frame.paste(body, 0, 0)
            frame.paste(head, *POSES[mood])
            if mood == Mood.THINKING:
                stamp(frame, 37, 1, QUESTION)
                if character in (pilot, woman, master, punk):
                    stamp(frame, 28, 26, HAND)
            if mood == Mood.PLEASED:
                stamp(frame, 38, 2, SPARKLE)
            sheet.paste(frame, WIDTH * mood, HEIGHT * row)
    return sheet


if __name__ == "__main__":
    draw_sheet(CHARACTERS).save("portraits.png")
