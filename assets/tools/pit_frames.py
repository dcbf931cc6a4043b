"""Draws the frames round the block games' pits and panels, which stretch to any size.

Each frame is cut into nine slices, of which the program repeats the four sides.
"""

from __future__ import annotations

from dataclasses import dataclass

from paint import BLACK, GOLD, STEEL, WHITE, Sheet

LEGEND = {"#": BLACK, "-": STEEL[2], "+": STEEL[4], "W": WHITE, "g": GOLD[3], "G": GOLD[5]}
POST = 8
END = 14
REPEAT = 12


@dataclass
class Frame:
    """A pair of posts, each with a capital and a base, between a lintel and a plinth."""

    capital: str
    shaft: str
    base: str
    lintel: str
    plinth: str

    def sheet(self) -> Sheet:
        sheet = Sheet(2 * POST + REPEAT, 2 * END + REPEAT)
        post = Sheet.from_text(f"{self.capital} {self.shaft} {self.base}", LEGEND)
        plinth = Sheet.from_text(self.plinth, LEGEND)
        if (post.width, post.height) != (POST, sheet.height):
            raise ValueError(f"a post is {post.width} by {post.height}")
        sheet.paste(post, 0, 0)
        sheet.paste(post, POST + REPEAT, 0)
        sheet.paste(Sheet.from_text(self.lintel, LEGEND), POST, 0)
        sheet.paste(plinth, POST, sheet.height - plinth.height)
        return sheet


# Twisted pillars of gold and steel, under onion domes.
TETRIX = Frame(
    capital="""
        ...##... ..#WG#.. ..#Gg#.. .#WGGg#. #WWGGgg# #WGGGgg# #GGGggg#
        .#Gggg#. ######## #WW+++-# #++----# ######## #GWGGgg# ########
    """,
    shaft="""
        #+W+-#g# #+W+#gg# #+W#Ggg# #+#GGgg# ##WGGg## #GWGG#-#
        #GWG#--# #GW#+--# #G#++--# ##W++--# #+W++--# #+W++-##
    """,
    base="""
        ######## #GWGGgg# ######## #+W++--# #+W++--# ######## #WWWWW+#
        #W+##+-# #W#WG#-# #W#Gg#-# #W+##+-# #+-----# #------# ########
    """,
    lintel="++++++++++++ ------------",
    plinth="""
        WWWWWWWWWWWW ++++++++++++ -----GG----- -+--GWGg#--+
        ----GGgg#--- -----gg##--- -#-#-###-#-# ############
    """,
)

# Dressed stone, laid in courses.
TETRIS = Frame(
    capital="""
        ######## #WWWWW+# #W++++-# #W+##+-# #W#WG#-# #W#Gg#-# #W+##+-#
        #W++++-# #+-----# ######## #WW+#W+# #W+-#+-# #+--#--# ########
    """,
    shaft="""
        #WWWW++# #W++++-# #++-++-# #++++--# #+-----# ########
        #W+#WW+# #+-#W+-# #+-#++-# #+-#+--# #--#---# ########
    """,
    base="""
        #WWWW++# #W++++-# #+++-+-# #++++--# #+-----# ######## #WWWWW+#
        #W+##+-# #W#WG#-# #W#Gg#-# #W+##+-# #+-----# #------# ########
    """,
    lintel="+++++++++++# -----------#",
    plinth="""
        WWWWWWWWWW+# W+++++++++-# W++-++++++-# ++++++-++--#
        ++++++++-+-# +----------# -----------# ############
    """,
)

# Lattice girders on a striped sill.
BITRIS = Frame(
    capital="""
        ######## #WWWWW+# #W-##--# #+#WG#-# #+#Gg#-# #+-##--# #+-----#
        ######## #WWWWW+# #W++++-# #W#++#-# #WW++W-# #+-----# ########
    """,
    shaft="""
        #W+###+# #W-+##+# #W#-+#+# #W##-++# #W###-+# #W++++-#
        #W###++# #W##+-+# #W#+-#+# #W+-##+# #W-###+# #W++++-#
    """,
    base="""
        ######## #WWWWW+# #W#++#-# #WW++W-# #W++++-# #W++++-# #W++++-#
        #W++++-# #W++++-# #W#++#-# #WW++W-# #+-----# #------# ########
    """,
    lintel="++++++++++++ ------------",
    plinth="""
        WWWWWWWWWWWW ++++++++++++ ###GGGGGG### ##GGGGGG####
        #GGGGGG##### gggggg###### ------------ ############
    """,
)

# Fluted marble columns on a frieze with a key pattern.
COLUMNS = Frame(
    capital="""
        ######## #WWWWW+# #++++--# ######## GWGGGGGg G#gGGg#g Gg#Gg#gg
        #gg##gg# .##Gg##. #WWW++-# ######## #GWGGgg# ######## #W+W-+-#
    """,
    shaft=" ".join(["#W+W-+-#"] * REPEAT),
    base="""
        #W+W-+-# ######## #GWGGgg# ######## #WWW++-# ######## #WWWWW+#
        #WWW++-# #WW+++-# #W++++-# #W+++--# #+-----# #------# ########
    """,
    lintel="W+W+W+W+W+W+ ------------",
    plinth="""
        WWWWWWWWWWWW ############ GGGGG#GGGGG# G###g#G###g#
        G#Ggg#G#Ggg# G#g###G#g### g#ggggg#gggg ############
    """,
)

# A steel plate with gold corners. Its corners are six pixels square.
PANEL = """
    .######################.
    #WGGGG#WWWWWWWWWW#WGGGg#
    #GGggg#++++++++++#gggGg#
    #Gg###------------###Gg#
    #Gg#----------------#Gg#
    #Gg#----------------#gg#
    ###------------------###
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    #W+-------------------##
    ###------------------###
    #WG#----------------#Gg#
    #Gg#----------------#Gg#
    #Gg###------------###Gg#
    #GGGGG#----------#GGGGg#
    #ggggg############ggggg#
    .######################.
"""


def wall() -> Sheet:
    """The tread plate behind the panels of a game in a window."""
    sheet = Sheet(64, 32, BLACK)
    for x, y in sheet.points():
        rising = (x // 4 + y // 4) % 2 == 0
        if x % 4 < 3 and y % 4 == (2 - x % 4 if rising else x % 4):
            sheet.plot(x, y, STEEL[2])
    return sheet


def main() -> None:
    frames = [frame.sheet() for frame in (TETRIX, TETRIS, BITRIS, COLUMNS)]
    sheet = Sheet(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        sheet.paste(frame, index * frame.width, 0)
    sheet.save("blocks/frames.png")
    Sheet.from_text(PANEL, LEGEND).save("blocks/panel.png")
    wall().save("blocks/wall.png")


if __name__ == "__main__":
    main()
