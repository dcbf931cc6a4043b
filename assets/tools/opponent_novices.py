"""The league's first six opponents, for `opponents.py`."""

from __future__ import annotations

from inflate import form, stroke
from opponent_parts import Eyes, flipped, mouth, oval
from paint import BLACK, GOLD, GREEN, STEEL, WHITE, Sheet
from portrait_parts import Mood, stamp, tones

# How far ears sink in each mood.
DROOPS = (0, 0, -1, -2, 4)


def mouse(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "9,48 12,33 23,29 34,33 37,48", tones("234"))
    form(body, "12,31! 34,31! 31,36 23,40! 15,36", tones("dgG"), None, BLACK)
    for x, shades in ((10, "2345"), (36, "1234")):
        form(head, oval(x, 10 + DROOPS[mood], 8, 8), tones(shades))
        form(head, oval(x + 0.5, 10.5 + DROOPS[mood], 5, 5), tones("GGgd"))
    form(head, "13,13 23,8 33,13 36,25 25,34 22,34 10,25", tones("23455"), None, STEEL[1])
    form(head, "14,13! 16,7 23,4 30,7 32,13!", tones("dgG"), WHITE, BLACK)
    stroke(head, "23,5 23,12; 22,6 22,12", GOLD[5])
    spin = (5, 5, 2, 7, 3)[mood]
    stroke(head, f"{23 - spin},2 {23 + spin},2; 23,2 23,4", GOLD[5])
    form(head, oval(24, 27, 7, 5), tones("45WW"))
    Eyes(3, 3.8, 2.1).draw(head, mood, 19, 18.5, 28.5)
    mouth(head, mood, 23.5, 28, 4)
    if mood != Mood.BEATEN:
        stamp(head, 22, 29, "#####\n#W#W#\n#W#W#\n.###.")
    stamp(head, 22, 23, ".###.\n#Ggg#\n.#g#.\n..#..")
    droop = DROOPS[mood]
    stroke(head, f"16,26 6,{24 + droop}; 16,28 7,{30 + droop}", WHITE)
    stroke(head, f"31,26 41,{24 + droop}; 31,28 40,{30 + droop}", STEEL[5])


def bull(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "-6,46 -3,26 12,22 34,22 48,26 52,46", tones("#dgg"))
    stroke(body, "4,27 6,37; 5,27 7,37; 41,27 39,37; 40,27 38,37", WHITE)
    horn = "15,13! 6,13 2,7 5,0! 7,6 15,7!"
    ear = f"13,14! 6,14 2,{17 + DROOPS[mood]}! 8,20 13,19!"
    form(head, ear, tones("1234"))
    form(head, flipped(ear), tones("123"))
    form(head, horn, tones("35WW"), None, BLACK)
    form(head, flipped(horn), tones("345W"), None, BLACK)
    form(head, "12,5 23,3 34,5 36,17 34,31 12,31 10,17", tones("11234"))
    form(head, "16,6! 19,1! 22,4! 25,1! 30,5! 28,10! 25,8! 22,12! 20,8! 17,10!", tones("dgG"))
    Eyes(3.4, 3, 1.2, 0.25, 0.5).draw(head, mood, 16, 17, 29.5)
    form(head, "12,21 23,19 35,21 37,31 24,35 10,31", tones("2345"), WHITE, STEEL[1])
    stamp(head, 16, 23, "###.\n####\n.###")
    stamp(head, 28, 23, ".###\n####\n###.")
    mouth(head, mood, 23.5, 30, 8, -0.7)
    stamp(head, 20, 25, ".W....y.\nyy#...yy\nyy#...yy\n#yy..yy#\n.#yyyy#.\n..####..")


def monkey(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "4,48 7,33 23,28 39,33 42,48", tones("ddg"))
    stroke(body, "14,32 18,37; 32,32 28,37", GOLD[5])
    for x, shades in ((7, "345"), (39, "234")):
        form(head, oval(x, 19 + DROOPS[mood] / 2, 5, 5.5), tones(shades))
        form(head, oval(x, 19 + DROOPS[mood] / 2, 2.5, 3), tones("321"))
    form(head, oval(23, 19, 14, 13), tones("11223"), None, BLACK)
    form(head, "12,13 18,10 23,14! 28,10 35,13 34,23 12,23", tones("3455"))
    form(head, oval(23.5, 27, 10.5, 7), tones("3455W"))
    Eyes(3, 3.2, 1.6).draw(head, mood, 17.5, 18.5, 28.5)
    stamp(head, 21, 22, "##.##\n.-.-.")
    mouth(head, mood, 23, 27, 7, 1.4)
    if mood == Mood.PLEASED:
        stroke(head, "18,27 23,28 29,27", WHITE)
    lift = 2 if mood == Mood.HIT else 0
    form(head, f"17,{9 - lift}! 18,1! 28,0! 31,{8 - lift}!", tones("dggG"), None, BLACK)
    stroke(head, f"17,{8 - lift} 30,{7 - lift}; 23,0 30,1 33,5; 33,5 33,8; 34,6 34,8", GOLD[5])


def tortoise(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "-4,44 -2,14 10,1 34,1 47,14 49,44", tones("#ddggG"))
    seams = "0,18 7,14! 10,5; 7,14 12,18; 45,18 39,14! 35,5; 39,14 34,18; 17,2 19,8! 27,8! 29,2"
    stroke(body, seams + "; 0,30 6,27! 7,14; 45,30 40,27! 39,14", BLACK)
    form(body, oval(23, 29, 17, 17), tones("#"), None, GOLD[5])
    form(body, "16,26! 30,26! 33,42 13,42", tones("1234"))
    stroke(body, "16,35 23,37 30,35", STEEL[1])
    sunk = 2 if mood == Mood.HIT else 0
    form(head, f"13,{12 + sunk} 23,{7 + sunk} 33,{12 + sunk} 37,27 24,34 10,27", tones("23445"))
    stroke(head, "19,12 23,11 27,12; 13,26 14,29; 34,26 33,29", STEEL[2])
    Eyes(3, 3, 1.6, 0.3).draw(head, mood, 19, 17.5, 29.5)
    for x in (13, 25):
        rim = "..yyyyy..\n.y.....y.\n" + "y.......y\n" * 5 + ".y.....y.\n..yyyyy.."
        stamp(head, x, 15 + (2 if mood == Mood.BEATEN else 0), rim)
    stamp(head, 22, 18, "yyy")
    stamp(head, 22, 24, "#.#")
    mouth(head, mood, 23, 28, 6, 0.8)


def frog(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "0,48 3,33 23,28 43,33 46,48", tones("#112"))
    form(body, "15,31! 31,31! 23,46!", tones("5WW"))
    form(head, "7,17 23,12 39,17 43,28 23,35 3,28", tones("23445"))
    form(head, "10,27 23,27 36,27 32,34 14,34", tones("455W"))
    hat = Sheet(20, 18)
    form(hat, "4,1! 16,1! 15,13! 5,13!", tones("dggG"))
    hat.fill(5, 9, 10, 3, GOLD[5])
    form(hat, oval(10, 13.5, 9, 2), tones("dgG"))
    stamp(hat, 9, 3, "WWWWW\nW#WW5\nWW#W5\nWWW#5\nW5555")
    hat.outline()
    head.paste(hat, 13, -3 if mood == Mood.HIT else 0)
    for x, shades in ((11, "345"), (35, "234")):
        form(head, oval(x, 15, 6, 6), tones(shades))
    Eyes(3.8, 4, 2, 0.25, 0, GOLD[5]).draw(head, mood, 15, 11, 35)
    stamp(head, 20, 21, "#....#")
    stamp(head, 5, 23, ".-.\n-..")
    mouth(head, mood, 22.5, 26, 14, 1.5)
    stamp(head, 17, 33, "###...###\n#Gg###Gg#\n#gg#y#gd#\n#gd###dd#\n###...###")


def owl(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "2,48 4,28 23,22 42,28 44,48", tones("1223"))
    form(body, oval(23, 38, 12, 9), tones("345"))
    stamp(body, 15, 33, "2.2...2.2...2.2\n.2.....2.....2.\n...2.2...2.2...\n....2.....2....")
    tuft = f"{4 - DROOPS[mood] / 2},{3 + DROOPS[mood]}! 20,9! 8,17!"
    form(head, tuft, tones("234"))
    form(head, flipped(tuft), tones("123"))
    form(head, "8,8 23,5 38,8 41,23 32,32 14,32 5,23", tones("12234"))
    for x, shades in ((15, "45WW"), (31, "3455")):
        form(head, oval(x, 19, 8.5, 8.5), tones(shades), None, STEEL[1])
    Eyes(5, 5, 2.7, 0.12, 0, GOLD[5]).draw(head, mood, 19, 15.5, 30.5)
    gape = 2 if mood in (Mood.PLEASED, Mood.HIT) else 0
    form(head, f"20,25! 26,25! 23,{31 + gape}!", tones("#d"), None, BLACK)
    form(head, f"23,19! 26,23! 23,{30 - gape}! 20,23!", tones("dgG"), None, BLACK)
    form(head, "15,5! 31,5! 31,9! 23,11 15,9!", tones("ddg"), None, BLACK)
    form(head, "9,4! 23,0! 37,4! 23,8!", tones("ggG"), None, BLACK)
    stroke(head, "23,3 34,4! 35,10; 36,8 36,11", GOLD[5])
    head.plot(23, 3, GREEN[2])
