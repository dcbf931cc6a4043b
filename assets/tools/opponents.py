"""Draws `laser-chess/opponents.png`: a row for each opponent in the league, and a frame a mood."""

from __future__ import annotations

from opponent_masters import dragon, eagle, fox, lion, shark, spider
from opponent_novices import bull, frog, monkey, mouse, owl, tortoise
from portraits import draw_sheet

OPPONENTS = (mouse, bull, monkey, tortoise, frog, owl, lion, shark, eagle, fox, spider, dragon)

if __name__ == "__main__":
    draw_sheet(OPPONENTS).save("laser-chess/opponents.png")
