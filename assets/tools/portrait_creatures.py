"""The cat, the friendly robot and the android, for `portraits.py`."""

from __future__ import annotations

from inflate import form, inside, stroke
from paint import BLACK, GOLD, GREEN, STEEL, WHITE, Sheet
from portrait_parts import Mood, stamp, tones

CAT_NEAR_EYE = """
    ......... ......... ......... ..#####.. .........
    ######... ......... ......... .#GWGGG#. .........
    #gGW#G##. ######### ...###... #GWG#GGG# ......##.
    #gGG#GG#. #gGGGW#G# .#######. #GGG#GGG# ...#####.
    .#gG#Gg## .#gGGG#g# ##.....## #gGGGGGg# .###gg#g#
    .5####### .5####### #.......# .#ggggg#. ##.######
    ..5555..# ..5555..# ......... ..#####.. ....W....
"""
CAT_FAR_EYE = """
    ....... ....... ....... .#####. .......
    ..##### ..##### ....... #GWGGG# .......
    .#W#Gg# .#GGW## ..###.. #WG#GG# ##.....
    #GG#Gg# #GGGG## .#####. #GG#GG# ####...
    #gG#g#. #gGGg#. ##...## #gGGGg# #g#g##.
    #####.. #####.. #.....# .#ggg#. #######
    #.44... #.44... ....... ..###.. .......
"""
CAT_MOUTH = """
    ...#####... ...#####... ...#####... ...#####... ...#####...
    ....#2#.... ....#2#.... #...#2#...# ....#2#.... ....#2#....
    .....#..... .....#..... #....#....# ..#######.. .....#.....
    .#...#...#. .....#..... .####.####. .#W#####W#. .....#.....
    ..###.###.. ...#####... ..#W###W#.. .#W#####W#. ...##.##...
    ........... .......gd.. ...#ggd#... .###ggd###. ..#.....#..
    ........... ........... ....###.... ..#Wgdd5#.. ..#.....#..
    ........... ........... ........... ...#####... ...........
"""
# Where the tips of the near ear and the far ear point in each mood.
CAT_EARS = (
    ((8, 0), (36, 0)),
    ((8, 0), (34, 1)),
    ((9, 1), (35, 1)),
    ((2, 4), (43, 4)),
    ((0, 7), (42, 8)),
)


def cat(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "4,48 7,32 16,26 30,26 38,32 40,48", tones("1234"))
    form(body, "17,32 31,32 30,44 18,44", tones("45W"))
    form(body, "10,29! 23,31 35,29! 35,33! 23,37 10,33!", tones("dgG"), None, BLACK)
    stamp(body, 22, 33, ".###.\n#Wyy#\n#yyy#\n#y#y#\n.###.")
    (near_x, near_y), (far_x, far_y) = CAT_EARS[mood]
    form(head, f"{near_x},{near_y}! 15,5 21,9! 9,19! 7,12", tones("2345"))
    form(head, f"{far_x},{far_y}! 37,11 36,18! 26,9! 31,5", tones("1234"))
    form(head, f"{near_x + 1.5},{near_y + 3}! 16,9! 10,15!", tones("321"))
    form(head, f"{far_x - 1.5},{far_y + 3}! 35,14! 30,9!", tones("21#"))
    skull = "9,12 17,6 30,6 37,13 38,19! 41,23! 38,24! 39,27! 30,32 17,32 5,28! 7,25! 3,23! 7,20!"
    form(head, skull, tones("12345"))
    stripes = "19,8 21,12; 23,7 24,13; 24,7 24,10; 28,8 27,12; 8,20 12,21; 8,24 13,23; 34,22 37,21"
    stroke(head, stripes, STEEL[2])
    stroke(head, "18,8 19,10; 11,13 13,13; 8,21 10,21; 10,27 14,25", STEEL[2])
    form(head, "20,27 31,27 30,32 21,32", tones("345"))
    form(head, "24,15! 27,15! 28,21 34,23 32,29 26,27! 19,29 16,24 23,21", tones("45WW"))
    stamp(head, 13, 13, CAT_NEAR_EYE, mood)
    stamp(head, 28, 13, CAT_FAR_EYE, mood)
    stamp(head, 20, 21, CAT_MOUTH, mood)
    droop = (0, 0, -2, -3, 4)[mood]
    stroke(head, f"17,24 11,24 6,{25 + droop}; 17,26 12,27 8,{29 + droop}", WHITE)
    stroke(head, f"33,24 38,23 42,{24 + droop}; 33,26 37,26 41,{28 + droop}", STEEL[5])


ROBOT_EYES = """
    ................. ...........gGGg.. ................. gG...Gg...gG...Gg .................
    .gGGg......gGGg.. ...........GWWG.. ..GG........GG... .gG.Gg.....gG.Gg. .................
    gGWWGg....gGWWGg. ...........GWGG.. .GWWG......GWWG.. ..gWg.......gWg.. ....gg....gg.....
    gGWGGg....gGWGGg. gGGGGg.....GGGG.. GG..GG....GG..GG. .gG.Gg.....gG.Gg. ..gggg....gggg...
    gGGGGg....gGGGGg. gGGGGg.....gGGg.. Gg..gG....Gg..gG. gG...Gg...gG...Gg gggggd....dggggg.
    .gGGg......gGGg.. ................. ................. ................. .G...............
    ................. ................. ................. ................. .G...............
"""
ROBOT_MOUTH = """
    .......... .......... GGGGGGGGGG .G...G...G ..........
    .G......G. .......... GWWWWWWWWG G.G.G.G.G. ...gggg...
    ..GGGGGG.. .GG.GG.gg. .GGGGGGGG. ...G...G.. ..g....g..
    .......... .......... ...gggg... .......... ..........
"""
ROBOT_AERIALS = (
    "21,7 21,3",
    "21,7 21,4 19,3",
    "21,7 21,4",
    "21,7 24,5 20,4",
    "21,7 21,1 15,1 13,3",
)


def robot(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "17,28! 28,28! 28,38! 17,38!", tones("1245"))
    form(body, "3,46 6,35 22,35 39,35 42,46", tones("12345"), WHITE, BLACK)
    stamp(body, 20, 36, "#########\n#G#y#g#g#")
    form(head, "35,14 41,14 41,25 35,25", tones("ddg"))
    form(
        head,
        "7,7 14,6 32,6 38,7 39,14 39,25 38,31 31,32 14,32 7,31 6,25 6,14",
        tones("12345"),
        WHITE,
    )
    screen = "14,11 19,10 31,10 36,11 37,15 37,24 36,28 31,29 19,29 14,28 13,24 13,15"
    form(head, screen, tones("#"), None, STEEL[2])
    stroke(head, "16,29 33,29; 37,15 37,24", STEEL[4])
    for x, y in inside(screen):
        if y % 2 and x + y < 50 - y:
            head.plot(x, y, STEEL[1])
    stroke(head, "14,15 14,12 17,11", STEEL[4])
    form(head, "2,13 10,13 10,26 2,26", tones("dgG"), WHITE, BLACK)
    stroke(head, "4,17 7,17; 4,19 7,19; 4,21 7,21", GREEN[2])
    stamp(head, 17, 13, ROBOT_EYES, mood)
    stamp(head, 20, 22, ROBOT_MOUTH, mood)
    stroke(head, ROBOT_AERIALS[mood], STEEL[5])
    stamp(head, 18, 6, ".45542.\n#11111#")
    x, y = map(int, ROBOT_AERIALS[mood].split()[-1].split(","))
    bulb = ".32.\n3221\n.11." if mood == Mood.BEATEN else ".yy.\nyWyy\n.yy."
    stamp(head, x - 1, y - 2, bulb)


ANDROID_FACE = """
    .....................
    2455..............321
    #2455W5........443321
    1##12455W54.45432####
    1#######1245431######
    2#########141########
    31########353#######1
    431######2453######12
    5W432112345#31#112331
    45WW554434###2123443.
    1345554433#1#2123321.
    #1122334443433222111.
    1##11234555544322#1..
    21#.............#11..
    32#.............#1...
    231#............#1...
    1342#..........#11...
    .1343#........#221...
    ..1344322222222221...
    ...123455W5443321....
    .....12334432221.....
    .......1111111.......
"""
ANDROID_EYES = """
    .................. .................. g................g .yWWy........yWy.. ..................
    dgg.............gd .................. gGGg...........gGg yWWWWy......yWWWy. ..................
    .gGWWg......gWWGg. dddgGWd.....ddgWd. .GWWWGg.....GWWWg. .yWWy........yWy.. ...d..........g...
    ..dgGgd.....dggd.. .................. .dgGGGg.....gGGd.. .................. ..................
"""
ANDROID_TEETH = """
    ############# ############# W###########4 #W#W5#55#4#3# #############
    #W5#W5#54#43# #54#54#43#32# 5W5#W5#54#443 ############# #43#4###3#21#
    ############# #d#g#G#g#d#d# #gGGGGGGGGgd# ##dgGyWyGgd## #############
    .#4#54#43#2#. .#4#54#43#2#. .#5#W5#54#3#. .###########. .###########.
    ..#########.. ..#########.. ..#########.. ..#5#54#43#.. ..#3###32##..
"""


def android(body: Sheet, head: Sheet, mood: Mood) -> None:
    form(body, "14,24! 31,24! 31,38! 14,38!", tones("#11"))
    stroke(body, "15,27 17,37; 29,30 28,37", STEEL[4])
    stroke(body, "19,31 20,37; 26,31 25,37", GREEN[4])
    form(body, "-2,40! 0,26! 5,31! 13,32! 17,40!", tones("#1235"), None, BLACK)
    form(body, "46,40! 43,27! 39,32! 32,33! 29,40!", tones("#1234"), None, BLACK)
    form(head, "5,11! 12,9! 13,25! 8,25! 5,21!", tones("#1124"))
    form(head, "33,9! 38,11! 38,20! 33,24!", tones("#112"))
    stroke(head, "5,11 5,1", STEEL[5])
    stroke(head, "6,11 6,5; 37,10 37,4", STEEL[3])
    stroke(head, "8,24 7,29 11,33", STEEL[4])
    stroke(head, "9,24 8,29 12,33", STEEL[2])
    form(head, "10,24 8,7 16,0 29,0 36,7 35,22! 30,29! 16,29!", tones("#11234"), STEEL[5], BLACK)
    stroke(head, "13,7 14,5 16,4; 14,7 16,5", WHITE)
    form(head, "19,0! 26,0! 28,7! 25,13! 21,7!", tones("#124"), None, BLACK)
    stroke(head, "23,2 24,4 24,8", GREEN[2] if mood == Mood.BEATEN else GREEN[5])
    stroke(head, "10,10! 14,10! 16,12!; 12,13 12,22", BLACK)
    stamp(head, 13, 10, ANDROID_FACE)
    stamp(head, 15, 14, ANDROID_EYES, mood)
    stamp(head, 16, 23, ANDROID_TEETH, mood)
    stamp(head, 6, 14, "###\ngGg\n###\ngGg\n###\ndgd\n###")
    if mood >= Mood.HIT:
        stroke(head, "19,1! 17,4! 21,7! 18,10! 19,12!; 21,7! 27,6! 29,9!", BLACK)
    if mood == Mood.HIT:
        stroke(head, "20,1! 18,4! 22,7! 19,10!", GOLD[5])
