"""Columns' gems, pixel by pixel, for `stones_tiles.py`.

The letters stand for white, black, and the gem's light, body and dark colours.
"""

# For each size of cell, the seven gems and then rubble, in two rows of four.
GEMS = {
    14: """
        ......w...... ....wwwll.... ..www...bbb.. ....wwlll....
        .....wlb..... ...wllllbb... .wwbbb.wbbbd. ..wwlllllbb..
        .....wlb..... ..wlwwwwlbb.. wwwwbbbbbbbbd .wllllllbbbb.
        ....wllbd.... ..wlwbbbbkb.. wbwwbbbbbbbbd .wllwwwlbbbb.
        ....wlwbd.... ..wlwblbbkb.. wbbbbbbbbbbdd wllwwbbbbbdbb
        ...wllwbbd... ..wlwlbbbkb.. bbbbbbbbbbbdd wllwbbbbbbdbb
        ...wlwllbd... ..llbbbbbkb.. .bbbbbbbbbdd. lllwbbbbbbdbb
        ..wllwlbbbd.. ..llbbbbbkb.. ..bbbbbbbddb. llllbbbbbbdbb
        ..wlwlbbbbd.. ..llbbbblkb.. ...bbbbbddb.. llbbbbbbbddbb
        .wllwbbbbbbd. ..llbbblbkb.. ....bbbddb... .bbbbbbbddbl.
        .wlbddddddbd. ..lbbkkkkbb.. .....bddb.... .bbbdddddbll.
        wlbddddddddbd ...bbbbbbb... ......db..... ..bbbbbbbll..
        lbbbbbbbbbbbb ....bbbbb.... ............. ....bbbll....

        ......w...... ............. ......w...... ....wwwbb....
        .....wwb..... .wwwwwwwwwwb. .....wwb..... ..wwbbbbbbd..
        .....wbb..... .wllllllllbk. ....wwwbb.... .wbbbbbdbbdd.
        ....wwbbb.... .wlwwwbbbbkb. ...wwwwbbb... .wbbbbdbbbdd.
        wwwwwwbbbbbbb .wlwwbbbbbkb. ..wwwwlllbb.. wbbbbbdbbbddd
        .bbbbwwbbddd. .wlwbbbbbbkb. .wwwwlbbbbbb. wbbbbdkdbbddd
        ..bbbbbbddd.. .wlbbbbbbbkb. wwwwlbbbbbddb bbbbdbbkddddd
        ...bbbbbbb... .wlbbbbbbbkb. .bbbbbbbbddd. bbbdbbbbkdddd
        ...wbbdbbb... .wlbbbbbblkb. ..bbbbbbddd.. bbbbbbbddkddd
        ..wbbdddbbb.. .wlbbbbbllkb. ...bbbbddd... .bbbbbdddddd.
        ..wbdd.ddbb.. .wbkkkkkkkbb. ....bbbdd.... .bbddddddddd.
        .wbdd...ddbb. .bkbbbbbbbbb. .....bbd..... ..ddddddddd..
        .bd.......db. ............. ......b...... ....ddddd....
    """,
    12: """
        .....w..... ...wwwll... .www...bbb. ...wwlll...
        ....wlb.... ..wllllbb.. wwbbb.wbbbd ..wllllbb..
        ....wlb.... ..wwwwwbb.. wwwbbbbbbbd .wlwwwlbbb.
        ...wllbd... ..wwbbbkb.. wbwbbbbbbbd wlwwbbbbdbb
        ...wlwbd... ..wwblbkb.. bbbbbbbbbdd wlwbbbbbdbb
        ..wlwlbbd.. ..llbbbkb.. .bbbbbbbdd. llwbbbbbdbb
        ..wlwbbbd.. ..llbbbkb.. ..bbbbbddb. lllbbbbbdbb
        .wlwbbbbbd. ..llbblkb.. ...bbbddb.. lbbbbbbddbl
        .wlbdddddd. ..lbkkkbb.. ....bddb... .bbdddddbl.
        wlbddddddbd ..bbbbbbb.. .....db.... ..bbbbbll..
        lbbbbbbbbbb ...bbbbb... ........... ...bbbll...

        .....w..... ........... .....w..... ...wwwbb...
        ....wwb.... .wwwwwwwwb. ....wwb.... .wwbbbbbbd.
        ....wbb.... .wllllllbk. ...wwwbb... .wbbbbdbdd.
        wwwwwbbbbbb .wlwwbbbkb. ..wwwllbb.. wbbbbdbbddd
        .bbbwwbddd. .wlwbbbbkb. .wwwlbbbbb. wbbbdkdbddd
        ..bbbbbdd.. .wlbbbbbkb. wwwlbbbbddb bbbdbbkdddd
        ..wbbbbbb.. .wlbbbbbkb. .bbbbbbddd. bbbbbbdkddd
        ..wbbddbb.. .wlbbbblkb. ..bbbbddd.. bbbbbdddddd
        .wbbd.ddbb. .wbkkkkkbb. ...bbbdd... .bdddddddd.
        .bdd...ddb. .bkbbbbbbb. ....bbd.... .ddddddddd.
        ........... ........... .....b..... ...ddddd...
    """,
    8: """
        ...w... ..wwl.. .ww.bb. ..lll..
        ..wlb.. .wlbbb. wbbbbbd .lwbbb.
        ..lbb.. .wbbkb. wbbbbbd lwwbbbb
        .wlbbd. .lbbkb. bbbbbdd lbbbbdb
        .lbbbd. .lbbkb. .bbbdd. lbbbbdb
        llbbbbd .bbkbb. ..bdd.. .bbddb.
        bdddddd ..bbb.. ...d... ..bbb..

        ...w... wwwwwwb ...w... ..wbb..
        ..wbb.. wbbbbkb ..wwb.. .wbbbd.
        wwbbbbb wbwbbkb .wwbbb. wbbdbbd
        .bbbbd. wbbbbkb wwbbbdd bbdbbdd
        ..bbb.. wbbbbkb .bbddd. bbbkddd
        .bbdbb. wkkkkbb ..bdd.. .bdddd.
        .bd.db. bbbbbbb ...d... ..ddd..
    """,
}
