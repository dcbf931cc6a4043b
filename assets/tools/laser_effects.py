"""Draws the effects that both laser games share. Each sheet is a row of square frames.

They keep to the sixteen colours of a play screen, so fire is made of red's steps 2, 4 and 5.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from paint import BAYER, BEAM, BLACK, CLEAR, GOLD, GREEN, RED, STEEL, WHITE, Sheet, dither

FIRE = [RED[2], RED[4], RED[5], GOLD[5], WHITE]
SMOKE = [BLACK, STEEL[1], STEEL[2], STEEL[4]]
GLOW = [CLEAR, BEAM[3], BEAM[5], WHITE]
LEGEND = {"#": BLACK, "W": WHITE, "d": GREEN[2], "m": GREEN[4], "l": GREEN[5]}

# A row for each shard, which tumbles through four frames. The last shard is a piece of mirror.
DEBRIS = """
    ....... ....... ....... .......
    ..l.... ....... ..llm.. ...l...
    ..lm... .lllm.. ...md.. ...lm..
    .lmmd.. ..mmdd. ...md.. ..lmd..
    .mddd.. ...d... ....d.. ...d...
    ....... ....... ....... .......
    ....... ....... ....... .......

    ....... ....... ....... .......
    ....... ....... ....... .......
    ..lm... ...l... ....... ..l....
    ..md... ..lmd.. ..lmd.. ...m...
    ....... ...d... ....... ...md..
    ....... ....... ....... .......
    ....... ....... ....... .......

    ....... ....... ....... .......
    ....... ....... ....... .......
    ....W.. ...W... ..W.... .......
    ...WW.. ...W... ..lW... ..WWl..
    ..Wl... ...l... ....l.. .......
    ....... ....... ....... .......
    ....... ....... ....... .......
"""


def animation(name: str, size: int, count: int, draw: Callable[[Sheet, float], None]) -> None:
    """Saves the frames that `draw` makes for times from 0 up to, but not including, 1."""
    sheet = Sheet(size * count, size)
    for index in range(count):
        frame = Sheet(size, size)
        draw(frame, index / count)
        sheet.paste(frame, index * size, 0)
    sheet.save(f"laser/{name}.png")


def plot_polar(frame: Sheet, angle: float, radius: float, colour: int) -> None:
    middle = frame.width // 2
    x, y = round(radius * math.cos(angle)), round(radius * math.sin(angle))
    frame.plot(middle + x, middle + y, colour)


def ball(frame: Sheet, radius: float) -> None:
    """Draws a white core in a dithered glow."""
    middle = frame.width // 2
    for x, y in frame.points():
        depth = radius - math.hypot(x - middle, y - middle)
        if depth > 0:
            frame.plot(x, y, GLOW[min(3, 1 + int(depth * 1.1))])
        elif depth > -radius / 3 and (x + y) % 2 == 0:
            frame.plot(x, y, BEAM[3])


def rays(frame: Sheet, first_angle: float, length: float) -> None:
    for quarter in range(4):
        for radius in range(round(length)):
            colour = GLOW[3 - int(3 * (radius / length) ** 2)]
            plot_polar(frame, first_angle + quarter * math.pi / 2, radius, colour)


def charge(frame: Sheet, time: float) -> None:
    """Draws streaks that fall into a swelling ball of light."""
    random = Random(3)
    for streak in range(11):
        angle = math.tau * (streak + random.random() / 2) / 11
        radius = 13 * (1 - (random.random() + 1.7 * time) % 1)
        for behind, colour in enumerate((WHITE, BEAM[5], BEAM[5], BEAM[3])):
            if radius + behind < 15:
                plot_polar(frame, angle, radius + behind, colour)
    ball(frame, 1.8 + 4.4 * time + 0.5 * math.cos(time * 12 * math.pi))
    rays(frame, 0, 42 * (time - 0.6))


def spark(frame: Sheet, time: float) -> None:
    """Draws a star that flares and shrinks. Its last two frames can alternate as a twinkle."""
    index = round(time * 8)
    random = Random(5)
    for _ in range(9 if 0 < index < 6 else 0):
        angle, speed = random.uniform(0, math.tau), random.uniform(1.0, 1.6)
        plot_polar(frame, angle, 3 + speed * index, WHITE if index < 3 else GOLD[5])
    ball(frame, (3.5, 5.5, 4.6, 4, 3.5, 3.2, 3.2, 3.2)[index])
    rays(frame, 0, (6, 12, 12, 10, 8, 7, 7, 5)[index])
    rays(frame, math.pi / 4, (0, 8, 6, 5, 4, 3, 0, 6)[index])


@dataclass
class Puff:
    """One ball of fire, which swells, cools to smoke and thins away. Lengths are in radii."""

    angle: float
    reach: float
    size: float
    start: float
    life: float

    def draw(self, frame: Sheet, time: float, scale: float) -> None:
        age = (time - self.start) / self.life
        if not 0 <= age < 1:
            return
        swell = 1 - (1 - age) ** 4
        distance = scale * self.reach * (0.2 + 0.55 * swell + 0.3 * age)
        middle_x = frame.width // 2 + distance * math.cos(self.angle)
        middle_y = frame.width // 2 + distance * math.sin(self.angle) - 4 * age * age
        radius = scale * self.size * (0.45 + 0.55 * swell) * min(1, 1.9 - 1.6 * age)
        for x, y in frame.points():
            across, down = (x - middle_x) / radius, (y - middle_y) / radius
            lumps = 0.09 * math.sin(5 * math.atan2(down, across) + self.angle + 4 * age)
            if math.hypot(across, down) > 1 + lumps or BAYER[y % 4][x % 4] < 64 * age - 52:
                continue
            light = 1 - math.hypot(across + 0.3, down + 0.35) ** 1.6 / 1.7 + lumps
            heat = 0.9 * light + 0.5 - 1.6 * age
            if heat > -0.1:
                frame.plot(x, y, dither(x, y, FIRE, (heat + round(heat * 4) / 4) / 2))
            else:
                frame.plot(x, y, dither(x, y, SMOKE, 0.15 + 0.8 * light))


def fireball(frame: Sheet, time: float, scale: float, count: int) -> None:
    random = Random(count)
    for index in range(count):
        inward = (index / count + random.random()) / 2
        reach = 0.15 + 0.75 * math.sqrt(1 - inward) * random.uniform(0.6, 1.1)
        size = random.uniform(0.7, 1.25) * (0.55 + 0.55 * inward) / count**0.3
        start = random.uniform(-0.08, 0.03) + 0.2 * inward**2
        life = random.uniform(0.7, 1 - start)
        Puff(index * 2.4, reach, size, start, life).draw(frame, time, scale)
    if time < 0.55:
        frame.outline(RED[2] if time > 0.12 else RED[4])
    for _ in range(count):
        angle, speed = random.uniform(0, math.tau), random.uniform(0.8, 1.2)
        radius = scale * speed * (1 - (1 - time) ** 3)
        for behind in range(round(random.uniform(3, 5) * (0.8 - time))):
            plot_polar(frame, angle, radius - behind, FIRE[max(1, 4 - behind - int(time * 3))])


def flash(frame: Sheet, radius: float) -> None:
    """Draws the jagged star with which an explosion begins."""
    middle = frame.width // 2
    for x, y in frame.points():
        ray, between = divmod(math.atan2(y - middle, x - middle) * 6 / math.pi + 0.5, 1)
        spike = (1 - abs(between * 2 - 1)) ** 2 * (1, 0.45, 0.75, 0.3)[int(ray) % 4]
        depth = radius * (0.5 + 0.5 * spike) - math.hypot(x - middle, y - middle)
        if depth > 0:
            frame.plot(x, y, WHITE if depth > 1.8 else GOLD[5])


def explosion(frame: Sheet, time: float) -> None:
    fireball(frame, time, 21, 15)
    if time == 0:
        flash(frame, 17)


def blast(frame: Sheet, time: float) -> None:
    fireball(frame, time, 43, 52)
    if time < 0.1:
        flash(frame, 24 + 300 * time)
    middle, front = frame.width // 2, 14 + 115 * time
    for x, y in frame.points():
        behind = front - math.hypot(x - middle, y - middle)
        if 0 < time and front < middle and 0 <= behind < 6 and frame.at(x, y) == CLEAR:
            frame.plot(x, y, dither(x, y, GLOW, (1 - behind / 6) ** 1.5 * 1.2))


def teleport(frame: Sheet, time: float) -> None:
    """Draws three comets that spiral into a point. Played backwards, it is an arrival."""
    for comet in range(3):
        for behind in reversed(range(70)):
            then = time * 1.25 - behind / 190
            radius = 15.5 * (1 - max(0.0, then) ** 1.7)
            if then < -0.1 or radius < 0:
                continue
            angle = math.tau * (comet / 3 + 0.8 * then + 0.5 * then * then)
            if behind < 45:
                plot_polar(frame, angle, radius + 1, GLOW[2 if behind < 12 else 1])
                plot_polar(frame, angle, radius - 0.8, GLOW[2 if behind < 22 else 1])
            if behind < 55 or behind % 5 == 0:
                plot_polar(frame, angle, radius, GLOW[3 - behind // 25])
    if time > 0.55:
        strength = math.sin(math.pi * (time - 0.55) / 0.45)
        ball(frame, 5.5 * strength)
        rays(frame, 0, 16 * strength)


def cursors() -> None:
    """Draws four breathing corners, in a row for squares of 21 pixels and one for those of 23."""
    size, gaps = 29, (0, 0, 0, 1, 1, 1)
    sheet = Sheet(size * len(gaps), size * 2)
    for row, half in enumerate((10, 11)):
        for column, gap in enumerate(gaps):
            frame = Sheet(size, size)
            for x, y in frame.points():
                near, far = sorted(half + gap + 1 - abs(along - size // 2) for along in (x, y))
                if near in (0, 1) and 0 < far < 7 - near:
                    frame.plot(x, y, WHITE if far in (column, column + 1) else GOLD[5])
            frame.outline()
            sheet.paste(frame, column * size, row * size)
    sheet.save("laser/cursor.png")


def debris() -> None:
    sheet = Sheet.from_text(DEBRIS.replace(" ", ""), LEGEND)
    sheet.outline()
    sheet.save("laser/debris.png")


if __name__ == "__main__":
    animation("charge", 31, 12, charge)
    animation("spark", 25, 8, spark)
    animation("explosion", 47, 14, explosion)
    animation("blast", 95, 20, blast)
    animation("teleport", 35, 14, teleport)
    cursors()
    debris()
