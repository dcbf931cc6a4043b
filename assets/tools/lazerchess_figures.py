"""The upright chessmen that `lazerchess_pieces.py` fits with mirrors, placed pixel by pixel."""

from paint import BEAM, BLACK, GOLD, GREEN, WHITE, Sheet

LEGEND = {
    "k": BLACK,
    "d": GREEN[2],
    "m": GREEN[4],
    "l": GREEN[5],
    "w": WHITE,
    "g": GOLD[5],
    "b": BEAM[3],
    "c": BEAM[5],
}


def figure(text: str) -> Sheet:
    return Sheet.from_text(text, LEGEND)


KING = figure("""
    .......g.......
    .....gwggg.....
    .......g.......
    ..llm..g..lmm..
    .lwllmkgkllmmd.
    llllmmdgllmmmmd
    llmmmmdglmmmmdd
    lmmmmddglmmmmdd
    .mmmmddgmmmmdd.
    ..dddddgddddd..
    ..gwwgggggggg..
    ..ggmggmggmgg..
    ..kkkkkkkkkkk..
    .lwllmmmmmmmdd.
    .mmmmmmmdmdddd.
""")

QUEEN = figure("""
    ......wgg......
    ......ggg......
    wg.....l.....wg
    gg....llm....gg
    .ll...llm...lm.
    .lll.llmmd.lmd.
    .llllllmmmlmmd.
    ..lllmmgmmmmd..
    ..llmmgwgmmdd..
    ...lmmmgmmdd...
    ....mmmmddd....
    .....ddddd.....
    ....gwggggg....
    .....lmmdd.....
    ...lllmmmmdd...
""")

BISHOP = figure("""
    ......l......
    .....lwm.....
    ....lllmm....
    ...lllgmmd...
    ..lllmgmmmd..
    ..llgggggmd..
    ..llmmgmmdd..
    ..lmmmgmmdd..
    ...mmmgmdd...
    ....mmddd....
    ...ddddddd...
    ...lwlmmmd...
    .....ddd.....
    ..lllmmmmmd..
    .lmmmmmmdddd.
""")

KNIGHT = figure("""
    .....l..l......
    .....llklm.....
    ....lllmmmmd...
    ...lwlmmmmdld..
    ..lllkgmmmmdld.
    .lllmkkmmmmdmd.
    lllmmmmmmmmmdld
    lkmmmmddmmmmdmd
    mmmmdd.lmmmmdld
    .mdd..llmmmmdmd
    .....llmmmmmdmd
    ....llmmmmmdddd
    ...dddddddddddd
    ..lwllmmmmmmmdd
    ..mmmmmmmdmdddd
""")

ROOK = figure("""
    wl..lm..md
    ll..mm..md
    lllmmmmmmd
    lmmmmmmddd
    .kddddddk.
    ..llmmmd..
    ..lmkkmd..
    ..lmkkmd..
    ..lmmmdd..
    .llmmmmdd.
    llmmmmmmdd
    mmmmmddddd
""")

PAWN = figure("""
    ....llm....
    ...lwlmm...
    ..llllmmd..
    ..llmmmmd..
    ...mmmdd...
    ....ddd....
    ..lllmmmd..
    ....ddd....
    ....lmd....
    ...llmmd...
    ..llmmmmd..
    .lwlmmmmmd.
    llmmmmmmddd
    mmmmmmddddd
""")
