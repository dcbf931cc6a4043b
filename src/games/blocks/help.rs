//! How to play each game: the card that a kiosk shows, and the dialog that F1 opens.

use super::{BlocksRom, Skin};
use crate::app::{CardControls, Context, HowToPlayCard, Question};
use crate::machine::Action;
use crate::rules::blocks::Stones;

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
    players: "2 players",
    blurb: "Two players, one wide pit and one score.",
    rules: [
        "Each of you steers a shape. Fill the rows together.",
        "The left player has {A}, {S}, {D} and Space. With pads, press a button to join.",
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

pub fn card(game: BlocksRom) -> &'static HowToPlayCard {
    match game.rules.stones {
        Stones::Columns => &COLUMNS,
        Stones::Shapes if game.is_for_two() => &BITRIS,
        Stones::Shapes if game.is_tetrix() => &TETRIX,
        Stones::Shapes => &TETRIS,
    }
}

pub fn open(title: &str, game: BlocksRom, cx: &mut Context) {
    let aim = match game.rules.stones {
        Stones::Shapes => {
            "Steer each falling shape so that it helps to fill a row. Full rows go, and the pieces come faster as they do. The game ends when a new piece has no room."
        }
        Stones::Columns => {
            "Line up three or more of a kind: across, down or on a slant. They go, the rest fall, and each further step of a chain is worth more. Rotating moves the three parts down by one."
        }
    };
    let keys = match game.skin {
        Skin::Tetrix => {
            "4 and 6, or ← and →, move. 5 or ↑ rotates. Space or ↓ drops. 2 raises the level.\nP, or a click outside the pit, pauses. N shows the next piece, D the distribution, and S switches the sound. Esc leaves the game."
        }
        Skin::MagicStones if game.is_for_two() => {
            "Two players fill the same rows for one score. On the right: 4 and 6, or ← and →, move; 5 or ↑ rotates; 0 or ↓ drops. On the left: {A}, {S} and {D} (or {F}, {G}, {H}, or {J}, {K}, {L}) move and rotate, and Space drops.\nEsc stops the game and goes on. Tab shows the next pieces."
        }
        Skin::MagicStones => {
            "4 and 6, or ← and →, move. 5 or ↑ rotates. 0, ↓ or Space drops.\nEsc stops the game and goes on. Tab shows the next piece."
        }
    };
    let keys = cx.devices().layout().name_keys(keys);
    let scoring = "A piece is worth more at a higher level and when it is dropped early, and 5 points less if the next one was showing.";
    cx.open(Question::alert(title, format!("{aim}\n\n{keys}\n\n{scoring}")).wide());
}
