"""The eyes and mouths of the league's opponents, which change with the mood."""

from __future__ import annotations

from dataclasses import dataclass

from inflate import NEIGHBOURS, inside, stroke
from paint import BLACK, GREEN, WHITE, Sheet
from portrait_parts import Mood

# Where a pupil looks in each mood.
GAZES = ((0.7, 0.2), (1.2, -1.2), (0.0, 0.0), (0.0, 0.0), (0.0, 1.2))


def oval(x: float, y: float, across: float, down: float) -> str:
    """Returns the path of an ellipse, given its middle and its radii."""
    corners = [(-1.0, -0.42), (-0.42, -1.0), (0.42, -1.0), (1.0, -0.42)]
    corners += [(-dx, -dy) for dx, dy in corners]
    return " ".join(f"{x + dx * across},{y + dy * down}" for dx, dy in corners)


def flipped(path: str, middle: float = 23) -> str:
    """Returns a path, or several with semicolons between them, reflected from left to right."""
    words = (word.split(",") for word in path.split())
    return " ".join(f"{2 * middle - float(x)},{y}" for x, y in words)


@dataclass(frozen=True)
class Eyes:
    """`lid` is how much of an eye is covered, and `frown` how steeply the lid falls inwards."""

    across: float
    down: float
    pupil: float = 1.5
    lid: float = 0
    frown: float = 0
    ball: int = WHITE
    is_slit: bool = False

    def draw(self, head: Sheet, mood: Mood, y: float, left: float, right: float) -> None:
        self.draw_one(head, mood, left, y, 1)
        self.draw_one(head, mood, right, y, -1)

    def draw_one(self, head: Sheet, mood: Mood, x: float, y: float, inwards: int) -> None:
        if mood == Mood.PLEASED and self.frown <= 0:
            left, right = x - self.across - 0.5, x + self.across - 0.5
            for foot in (y + 1, y + 2):
                stroke(head, f"{left},{foot} {x - 0.5},{foot - 4} {right},{foot}", BLACK)
            return
        lid, frown = {
            Mood.THINKING: (self.lid + (0.3 if inwards > 0 else -0.1), 0.0),
            Mood.PLEASED: (self.lid + 0.1, self.frown * 1.2),
            Mood.HIT: (-1.0, 0.0),
            Mood.BEATEN: (0.42, -0.45),
        }.get(mood, (self.lid, self.frown))
        grown = 0.7 if mood == Mood.HIT else 0
        top = y - self.down + 2 * self.down * lid
        ball = [
            (px, py)
            for px, py in inside(oval(x, y, self.across + grown, self.down + grown))
            if py + 0.5 > top + (px + 0.5 - x) * inwards * frown
        ]
        for px, py in ball:
            for dx, dy in (*NEIGHBOURS, *([(0, -2)] if lid > 0 and frown > 0 else [])):
                head.plot(px + dx, py + dy, BLACK)
        look_x, look_y = x + GAZES[mood][0], y + GAZES[mood][1] + max(lid, 0) * self.down * 0.6
        radius = 0.9 if mood == Mood.HIT else self.pupil
        for px, py in ball:
            aside, below = px + 0.5 - look_x, py + 0.5 - look_y
            is_pupil = (
                -0.5 <= aside < 0.5 if self.is_slit else aside**2 + below**2 * 0.8 <= radius**2
            )
            head.plot(px, py, BLACK if is_pupil else self.ball)
        glint = (int(look_x - radius / 2), int(look_y - radius / 2))
        if radius >= 2 and glint in ball:
            head.plot(*glint, WHITE)
        if mood == Mood.BEATEN and inwards > 0:
            for dx, dy in ((0, 2), (0, 3), (-1, 3), (0, 4), (-1, 4)):
                head.plot(int(x - 1) + dx, int(y + self.down) + dy - 1, WHITE)


def mouth(head: Sheet, mood: Mood, x: float, y: float, half: float, smile: float = 1) -> None:
    """Draws a mouth around a middle, which is open when its owner is pleased or hit."""
    left, right = x - half, x + half
    if mood in (Mood.PLEASED, Mood.HIT):
        grin = f"{left - 1},{y - 1.5}! {x},{y + 0.5} {right + 2},{y - 1.5}!"
        grin += f" {right - 1},{y + 5} {left + 2},{y + 5}"
        pixels = inside(grin if mood == Mood.PLEASED else oval(x + 0.5, y + 2, half * 0.4 + 1.2, 3))
        for px, py in pixels:
            is_inner = all((px + dx, py + dy) in pixels for dx, dy in NEIGHBOURS)
            is_tongue = is_inner and py >= y + 2 and abs(px - x) < half * 0.6
            head.plot(px, py, GREEN[4] if is_tongue else BLACK)
    elif mood == Mood.THINKING:
        stroke(head, f"{left + 1},{y + 1} {x},{y + 1} {right},{y - 1}", BLACK)
    else:
        bend = -2.5 if mood == Mood.BEATEN else smile * 2
        ends, middle = y + 0.6 - bend / 2, y + 0.6 + bend / 2
        points = f"{left},{ends} {x - half / 2},{middle} {x + half / 2},{middle} {right},{ends}"
        stroke(head, points, BLACK)
