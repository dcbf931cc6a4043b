//! The names, the descriptions and the talk of the league's opponents, in the order of their bots
//! and of the rows of `assets/laser-chess/opponents.png`.

use crate::games::board::league::{Opponent, Talk};
use crate::players::Level;
use crate::players::laser_chess::league::{BOTS, Bot};

const fn opponent(
    rank: usize,
    [name, title]: [&'static str; 2],
    description: &'static str,
    talk: Talk,
) -> Opponent {
    let Bot { key, budget, rating, .. } = BOTS[rank];
    let level = Level::ALL[rank / 2];
    Opponent { rank, key, level, budget, rating, name, title, description, talk }
}

pub static OPPONENTS: [Opponent; BOTS.len()] = [
    opponent(
        0,
        ["Pip", "Hotshot"],
        "Pip has just been given a laser, and fires it whenever he can. He never looks at what \
         you could do next.",
        Talk {
            greeting: "Ooh! What does this button do?",
            on_taking: ["I hit one! I hit one!", "Did I do that?"],
            on_losing: ["Eek!", "Hey, I was using that."],
            on_victory: "I won? Wait till I tell Mum!",
            on_defeat: "That was fun! Bruno is next. Duck.",
        },
    ),
    opponent(
        1,
        ["Bruno", "Charger"],
        "Bruno charges at your king with his squares, and leaves his own at home alone. Shoot \
         them as they come.",
        Talk {
            greeting: "Mirrors? Bah. I go straight through.",
            on_taking: ["Trampled!", "Out of my way!"],
            on_losing: ["Now I see red.", "Just a scratch."],
            on_victory: "Flat as a field. Next!",
            on_defeat: "I should have looked first.",
        },
    ),
    opponent(
        2,
        ["Echo", "Copycat"],
        "Echo copies your moves, as long as that does not cost too much. Find one that only you \
         can afford.",
        Talk {
            greeting: "After you. No, really. After you.",
            on_taking: ["I learned that from you.", "Monkey see, monkey do!"],
            on_losing: ["Ooh, show me that again.", "Can I do that too?"],
            on_victory: "Your moves, only better!",
            on_defeat: "I must copy that one.",
        },
    ),
    opponent(
        3,
        ["Shelby", "Hermit"],
        "Shelby walls her king in and waits for you to slip. Take your time, and take the wall \
         apart.",
        Talk {
            greeting: "No hurry, dear. I have all century.",
            on_taking: ["You came too close.", "Slow and steady."],
            on_losing: ["Mind the paintwork!", "There is a draught in here."],
            on_victory: "Patience, dear. It always pays.",
            on_defeat: "Well! Out of my shell at last.",
        },
    ),
    opponent(
        4,
        ["Lucky", "Gambler"],
        "Lucky teleports pieces and trusts to chance. Anything may land beside your king, so \
         keep it guarded.",
        Talk {
            greeting: "Round and round she goes!",
            on_taking: ["Jackpot!", "The house thanks you."],
            on_losing: ["Easy come, easy go.", "Double or quits?"],
            on_victory: "Never bet against the frog.",
            on_defeat: "You must have loaded the vortex.",
        },
    ),
    opponent(
        5,
        ["Hoot", "Spinner"],
        "Hoot would rather turn a piece than move it. Check every edge again after each of his \
         turns.",
        Talk {
            greeting: "One good turn deserves another.",
            on_taking: ["A new angle, you see.", "Who saw that? I did."],
            on_losing: ["I was facing away.", "How dizzying."],
            on_victory: "It all turned out well.",
            on_defeat: "You have turned my head.",
        },
    ),
    opponent(
        6,
        ["Rex", "Warrior king"],
        "Rex marches his king up the board to do the capturing himself. Far from home, a beam \
         can find him.",
        Talk {
            greeting: "A king leads from the front.",
            on_taking: ["Kneel!", "The lion's share."],
            on_losing: ["Treason!", "You dare?"],
            on_victory: "Long live me.",
            on_defeat: "I yield. Mind the mane.",
        },
    ),
    opponent(
        7,
        ["Finn", "Biter"],
        "Finn would give a piece to bite a piece. Keep yours more than two steps from his \
         squares.",
        Talk {
            greeting: "Come on in. The water's fine.",
            on_taking: ["Crunch.", "Just a nibble."],
            on_losing: ["I have more teeth.", "Blood in the water!"],
            on_victory: "Lovely. What's for pudding?",
            on_defeat: "Too tough to chew.",
        },
    ),
    opponent(
        8,
        ["Talon", "Sniper"],
        "Talon flies her laser deep into the board for a clear shot. It has no mirror, so hunt \
         it down.",
        Talk {
            greeting: "I can see your king from here.",
            on_taking: ["Target down.", "Clean shot."],
            on_losing: ["Only a feather.", "Changing position."],
            on_victory: "One shot is all it takes.",
            on_defeat: "You have the better eye.",
        },
    ),
    opponent(
        9,
        ["Vesper", "Flanker"],
        "Vesper creeps up both edges of the board while you watch the middle. Guard the doors at \
         the sides.",
        Talk {
            greeting: "Watch the middle, darling.",
            on_taking: ["Side door. Unlocked.", "Did you drop this?"],
            on_losing: ["Oh, you noticed.", "Clever thing."],
            on_victory: "Always go the long way round.",
            on_defeat: "Outfoxed. How new.",
        },
    ),
    opponent(
        10,
        ["Silk", "Trapper"],
        "Silk threads her beam through mirror after mirror. Trace it to its end before every \
         move.",
        Talk {
            greeting: "Do step into my parlour.",
            on_taking: ["I felt the thread twitch.", "Stuck fast."],
            on_losing: ["I can spin another.", "You tore my web!"],
            on_victory: "All wrapped up.",
            on_defeat: "Go on, then. The dragon is awake.",
        },
    ),
    opponent(
        11,
        ["Ember", "Champion"],
        "Ember has held the Prism Cup since 1987. His beam is never far from your king, and he \
         misses little.",
        Talk {
            greeting: "Many have come for my cup.",
            on_taking: ["Ashes.", "Is it warm in here?"],
            on_losing: ["A spark. No more.", "Now you have my attention."],
            on_victory: "The cup stays with me.",
            on_defeat: "At last. Take it, champion.",
        },
    ),
];
