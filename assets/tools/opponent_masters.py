"""The league's last six opponents, for `opponents.py`."""

from __future__ import annotations

import math

from inflate import form, stroke
from opponent_parts import Eyes, flipped, mouth, oval
from paint import BLACK, GOLD, GREEN, STEEL, WHITE, Sheet
from portrait_parts import Mood, stamp, tones

CROWN = """
    .#.....#.....#.
    #W#...#W#...#y#
    #yy#.#yyy#.#yy#
    #yyy#yyyyy#yyy#
    #Wyyyyyggyyyyy#
    #yygyyyggyygyy#
    #yyyyyyyyyyyyy#
    .#############.
"""


def lion(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "-4,48 -1,32 23,27 47,32 50,48", tones("45WW"))
    stamp(body, 2, 33, "#....#\n#....#")
    stamp(body, 37, 34, "#...#\n#...#")
    reach = 22 if mood == Mood.HIT else 20
    locks = (
        f"{23 + math.sin(step * math.tau / 28) * (reach - step % 2 * 4):.1f},"
        f"{20 - math.cos(step * math.tau / 28) * (reach - 2 - step % 2 * 3):.1f}!"
        for step in range(28)
    )
    form(head, " ".join(locks), tones("dgggGG"))
    stroke(
        head, "9,14 6,19; 9,23 8,29; 13,30 15,35; 37,14 40,19; 37,23 38,29; 33,30 31,35", GREEN[2]
    )
    for x in (13, 33):
        form(head, oval(x, 10, 3, 3), tones("234"), None, BLACK)
    form(head, "13,9 23,6 33,9 36,20 30,33 17,33 10,20", tones("23445"), None, BLACK)
    form(head, oval(23.5, 31, 4.5, 3), tones("45W"))
    for x in (20, 27):
        form(head, oval(x, 26, 4.5, 3.2), tones("45WW"))
    stroke(head, "21,15 21,21", STEEL[5])
    stroke(head, "25,16 26,21", STEEL[2])
    Eyes(3, 2.6, 1.2, 0.25, 0.15, GOLD[5]).draw(head, mood, 16.5, 17.5, 29.5)
    stamp(head, 20, 21, "#######\n.#211#.\n..###..\n...#...\n...#...\n...#...")
    mouth(head, mood, 23, 27.5, 5, -0.6)
    stamp(head, *{Mood.BEATEN: (22, 1), Mood.HIT: (16, 0)}.get(mood, (16, 1)), CROWN)


def shark(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "-2,48 2,31 23,26 44,31 48,48", tones("45W"))
    for y in (31, 35):
        for x, row in body.points():
            if row in (y, y + 1) and body.at(x, row) in tones("45W"):
                body.plot(x, row, GREEN[4])
    tip = 13 if mood == Mood.BEATEN else 18
    form(head, f"{tip},0! 25,2 29,10! 17,10! 19,5", tones("1234"))
    form(head, "10,13 24,4 37,12 42,27 34,36 13,36 4,27", tones("12334"), STEEL[5])
    form(head, "8,24! 16,20 25,16 33,20 40,24! 35,36 13,36", tones("345WW"))
    stroke(head, "7,21 6,25; 9,19 8,22", STEEL[1])
    stamp(head, 21, 16, "#.....#")
    Eyes(3, 2.8, 1.6, 0.2, 0.5).draw(head, mood, 14.5, 14.5, 33)
    corner, top, bottom = ((24, 24, 33), (26, 26, 31), (21, 23, 36), (27, 21, 35), (31, 25, 30))[
        mood
    ]
    jaws = Sheet(head.width, head.height)
    form(jaws, f"11,{corner}! 24,{top} 37,{corner}! 31,{bottom} 17,{bottom}", tones("d"))
    for x in range(11, 38):
        rows = [y for y in range(jaws.height) if jaws.at(x, y) == GREEN[2]]
        for y in rows:
            is_tooth = y - rows[0] < (0, 2, 3, 2)[x % 4] or rows[-1] - y < (2, 1, 0, 1)[x % 4]
            jaws.plot(x, y, WHITE if is_tooth else GREEN[2])
    jaws.outline()
    head.paste(jaws, 0, 0)


def fox(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "2,48 6,33 23,27 40,33 44,48", tones("#112"))
    form(body, "12,30! 34,30! 31,36 23,42! 15,36", tones("45WW"))
    stamp(body, 13, 33, "y...................y\n..y...............y..\n....y..y..y..y..y....")
    x, y = ((8, 0), (8, 0), (9, 1), (3, 2), (1, 8))[mood]
    for side in (str, flipped):
        form(head, side(f"{x},{y}! 16,4 21,10! 9,18! 7,9"), tones("dggG"))
        form(head, side(f"{x + 1.5},{y + 3}! 17,10! 11,14!"), tones("1##"))
    cheeks = "23,12 36,15 43,24! 37,25! 38,28! 26,34 21,34 8,28! 9,25! 3,24! 10,15"
    form(head, cheeks, tones("345WW"))
    form(head, "12,9 23,6 34,9 40,21! 30,20 27,28! 21,28! 17,20 6,21!", tones("dggGG"))
    for side in (str, flipped):
        form(head, side("7,14! 15,12 23,16! 23,19! 15,21 10,19"), tones("#"))
    Eyes(3.2, 2.6, 1.2, 0.25, 0.3, GOLD[5], True).draw(head, mood, 16.5, 16.5, 29.5)
    mouth(head, mood, 24, 29.5, 4.5, 1.3)
    stamp(head, 21, 25, ".####.\n#W2###\n.####.\n..##..")


def eagle(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "-4,48 -1,30 20,24 40,30 46,48", tones("#ddg"))
    stroke(body, "3,33 5,37; 8,34 9,37; 35,34 34,37", GOLD[5])
    ruffle = 3 if mood == Mood.HIT else 0
    crest = "12,4 26,2 35,10 33,24 33,34! 28,31! 24,37! 20,32! 14,37! 12,31! 5,33!"
    crest += f" 8,22 {3 - ruffle},20! 7,15! {2 - ruffle},11! 8,9! {4 - ruffle},3!"
    form(head, crest, tones("2345WW"))
    stroke(head, "11,22 10,28; 16,25 15,31; 22,27 22,31; 11,9 15,7", STEEL[4])
    gape = (0, 0, 3, 5, 1)[mood]
    form(head, f"23,22! 38,21! 37,{24 + gape}! 28,{26 + gape / 2}", tones("d"), None, BLACK)
    form(head, f"24,23! 37,{23 + gape}! 34,{26 + gape} 27,{26 + gape / 2}", tones("y"), None, BLACK)
    form(head, "29,12! 38,12 43,18 41,28! 38,22! 22,23! 27,18", tones("gyyyy"), WHITE, BLACK)
    stamp(head, 32, 15, "##")
    Eyes(4, 3.4, 1.7, 0.2, 0.4, GOLD[5]).draw_one(head, mood, 21, 14, 1)
    stroke(head, "13,13 7,13; 13,14 7,14; 13,15 8,15", GREEN[4])
    sight = ".....G.....\n...ggGgg...\n..g.....g..\n.g.......g.\n.g.......g.\nGG.......GG"
    if mood != Mood.BEATEN:
        stamp(head, 15, 9, sight + "\n" + "\n".join(sight.split()[-2::-1]))


def spider(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, oval(23, 38, 13, 12), tones("#112"))
    stamp(body, 20, 33, "Ggggggg\n.ggggd.\n..ggd..\n.ggggd.\ngggggdd")
    knee = (0, 0, -2, -3, 4)[mood]
    for leg in (
        f"12,14 5,{3 + knee}! 1,12",
        f"11,20 3,{14 + knee}! 1,25",
        f"12,25 5,{25 + knee}! 3,37",
    ):
        for side in (str, flipped):
            for shift, shade in ((23.5, STEEL[2]), (23, STEEL[4])):
                stroke(head, side(flipped(flipped(leg), shift)), shade)
    form(head, "11,8 23,3 35,8 38,21 30,31 16,31 8,21", tones("12334"), STEEL[5], BLACK)
    form(head, "19,4! 27,4! 23,11!", tones("dgG"))
    for x, y in ((14, 7), (27, 7), (9, 11), (32, 11)):
        stamp(head, x, y, ".###.\n#WGg#\n#Ggg#\n.###.")
    Eyes(4, 4, 2.2, 0.15, 0.25, GOLD[5]).draw(head, mood, 17.5, 18, 28.5)
    mouth(head, mood, 23, 25, 5, 1.2)
    stamp(
        head,
        17,
        26,
        "###......###\n#W5#....#W5#\n#W5#....#W5#\n.#W#....#5#.\n.#W#....#5#.\n..#......#..",
    )


def dragon(body: Sheet, head: Sheet, mood: Mood) -> None:
    wing = "12,38! 0,38! -1,14! 3,21 8,22! 9,28"
    form(body, wing, tones("123"))
    form(body, flipped(wing, 22.5), tones("112"))
    form(body, "8,48 12,26 34,26 38,48", tones("#ddg"))
    horn = "19,8! 13,5 8,-1! 7,6 13,13!"
    frill = f"13,13! 3,{12 + (5 if mood == Mood.BEATEN else 0)}! 8,18! 4,23! 13,24!"
    for side in (str, flipped):
        form(head, side(frill), tones("dgG"))
        form(head, side(horn), tones("35WW"), None, BLACK)
    form(head, "14,6 23,3 32,6 37,18 31,27 15,27 9,18", tones("#dggG"), None, BLACK)
    stamp(head, 21, 1, "..#..\n.#y#.\n#Wyy#\n.###.\n.#y#.\n#Wyy#\n.###.\n.#y#.\n..#..")
    drop = 3 if mood in (Mood.PLEASED, Mood.HIT) else 0
    form(head, f"14,24! 32,24! 30,{34 + drop} 16,{34 + drop}", tones("#dg"), None, BLACK)
    form(
        head,
        f"15,26! 31,26! 28,{31 + drop} 18,{31 + drop}",
        tones("y" if mood == Mood.PLEASED else "#"),
    )
    form(head, "20,13 26,13 29,20 34,24 31,29 15,29 12,24 17,20", tones("dggGG"))
    stroke(head, "13,26 16,29 30,29 33,26", BLACK)
    stroke(head, "20,17 23,16 26,17; 20,20 23,19 26,20", GREEN[2])
    stamp(head, 17, 23, "##.........##\n.##.......##.")
    stamp(head, 15, 29, "WW..W.....W..WW\nWW...........W5\nW.............5")
    Eyes(3.6, 3, 1.2, 0.2, 0.55, GOLD[5], True).draw(head, mood, 14.5, 16.5, 29.5)
