//! How to play each game: the card that a kiosk shows, and the dialog that F1 opens.

use super::{BlocksRom, Skin};
use crate::app::{CardControls, Context, HowToPlayCard, Question};
use crate::machine::Action;
use crate::rules::blocks::{Rules, Scoring, Stones};
use crate::ui::Prompts;

const CONTROLS: CardControls = CardControls {
    moves: &[Action::BlockLeft, Action::BlockRight],
    others: &[
        ("Rotate", Action::BlockRotate),
        ("Drop", Action::BlockDrop),
        ("Pause", Action::Pause),
    ],
};

pub const TETRIS: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "Fit the falling shapes together, and clear the rows.",
    rules: [
        "Steer and rotate each shape as it falls.",
        "A full row vanishes. Every ten rows, the shapes come faster.",
        "Drop early for more points. The game ends when the pit is full.",
    ],
    controls: CONTROLS,
};

const TETRIX: HowToPlayCard =
    HowToPlayCard { blurb: "Falling shapes: you choose the speed and rubble.", ..TETRIS };

const BITRIS: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "Two players, one wide pit and one score.",
    rules: [
        "Each of you steers a shape. Fill the rows together.",
        "The bot is your partner until a friend takes its place.",
        "The game ends for both when either has no room.",
    ],
    controls: CONTROLS,
};

const COLUMNS: HowToPlayCard = HowToPlayCard {
    blurb: "Line up three of a kind, and set off a chain.",
    rules: [
        "Steer each falling column. Rotating shuffles its three stones.",
        "Three alike in a line vanish: across, down or on a slant.",
        "The rest fall, and each further step of a chain is worth more.",
    ],
    ..TETRIS
};

const MODERN: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "A marathon with hold, spins and combos.",
    rules: [
        "Fill rows to clear them. Four at once earn the most.",
        "The outline shows where a piece will land. Hold keeps one for later.",
        "Every ten rows, the shapes come faster. Last as long as you can.",
    ],
    controls: CardControls {
        moves: CONTROLS.moves,
        others: &[
            ("Turn", Action::BlockTurn),
            ("Drop", Action::BlockHardDrop),
            ("Hold", Action::BlockHold),
            ("Pause", Action::Pause),
        ],
    },
};

const SPRINT: HowToPlayCard = HowToPlayCard {
    blurb: "Race the clock to clear the rows.",
    rules: [
        "Clear the rows as fast as you can. Only your time counts.",
        MODERN.rules[1],
        "Stay ahead of the best run's pace to set a record.",
    ],
    ..MODERN
};

pub fn card(game: BlocksRom) -> &'static HowToPlayCard {
    let is_modern = game.rules.has_modern_controls();
    match game.rules.stones {
        Stones::Columns => &COLUMNS,
        Stones::Shapes if game.is_for_two() => &BITRIS,
        Stones::Shapes if is_modern && game.rules.goal.is_some() => &SPRINT,
        Stones::Shapes if is_modern => &MODERN,
        Stones::Shapes if game.is_tetrix() => &TETRIX,
        Stones::Shapes => &TETRIS,
    }
}

pub fn open(title: &str, game: BlocksRom, cx: &mut Context) {
    let controls = if cx.prompts().has_keys() && !game.rules.has_modern_controls() {
        cx.devices().layout().name_keys(classic_keys(game))
    } else {
        controls(game.rules, cx.prompts())
    };
    let text = format!("{}\n\n{controls}\n\n{}", aim(game), scoring(game.rules));
    cx.open(Question::alert(title, text).wide());
}

fn aim(game: BlocksRom) -> String {
    match (game.rules.stones, game.rules.goal) {
        (Stones::Shapes, None) => "Steer each falling shape so that it helps to fill a row. Full rows go, and the pieces come faster as they do. The game ends when a new piece has no room.".into(),
        (Stones::Shapes, Some(goal)) => format!("Steer each falling shape so that it helps to fill a row. Clear {goal} rows as fast as you can. The game is lost if a new piece has no room."),
        (Stones::Columns, _) => "Line up three or more of a kind: across, down or on a slant. They go, the rest fall, and each further step of a chain is worth more. Rotating moves the three parts down by one.".into(),
    }
}

/// The keys that the manuals give.
fn classic_keys(game: BlocksRom) -> &'static str {
    match game.skin {
        Skin::Tetrix => {
            "4 and 6, or ← and →, move. 5 or ↑ rotates. Space or ↓ drops. 2 raises the level.\nP, or a click outside the pit, pauses. N shows the next piece, D the distribution, and S switches the sound. Esc leaves the game."
        }
        Skin::MagicStones if game.is_for_two() => {
            "Two players fill the same rows for one score. On the right: 4 and 6, or ← and →, move; 5 or ↑ rotates; 0 or ↓ drops. On the left: {A}, {S} and {D} (or {F}, {G}, {H}, or {J}, {K}, {L}) move and rotate, and Space drops.\nEsc stops the game and goes on. Tab shows the next pieces."
        }
        Skin::MagicStones => {
            "4 and 6, or ← and →, move. 5 or ↑ rotates. 0, ↓ or Space drops.\nEsc stops the game and goes on. Tab shows the next piece."
        }
    }
}

/// Names the controls that the rules have a use for, as the player's device has them.
fn controls(rules: Rules, prompts: Prompts) -> String {
    let is_modern = rules.has_modern_controls();
    let others = [
        (Action::BlockRotate, "rotates", !is_modern),
        (Action::BlockDrop, "drops", !is_modern),
        (Action::BlockTurn, "turns", is_modern),
        (Action::BlockTurnBack, "turns back", rules.turn_both_ways),
        (Action::BlockSoftDrop, "lowers", is_modern),
        (Action::BlockHardDrop, "drops", is_modern),
        (Action::BlockHold, "holds a piece for later, once for each piece", rules.hold),
        (Action::Pause, "pauses", true),
    ];
    let used = others.into_iter().filter(|&(.., is_used)| is_used);
    let moves = prompts.line().actions(CONTROLS.moves, "move");
    let line = used.fold(moves, |line, (action, effect, _)| line.action(action, effect));
    let sentences = line.entries().iter().map(|(name, effect)| format!("{name} {effect}."));
    sentences.collect::<Vec<_>>().join(" ")
}

fn scoring(rules: Rules) -> &'static str {
    match rules.scoring {
        _ if rules.goal.is_some() => {
            "Only your time counts. The clock starts after the count, and stands still in a pause."
        }
        Scoring::Rows => {
            "One to four rows earn 100, 300, 500 or 800 points, and more at each level. Turning a T into a tight gap, clearing with piece after piece and emptying the pit earn extra."
        }
        Scoring::Pieces if rules.prices_preview() => {
            "A piece is worth more at a higher level and when it is dropped early, and 5 points less if the next one was showing."
        }
        Scoring::Pieces => "A piece is worth more at a higher level and when it is dropped early.",
    }
}
