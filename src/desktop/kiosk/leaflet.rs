//! What a kiosk says about each kind of game.

use crate::machine::controls::Action;
use crate::rom::{Contents, Look, Rom};
use crate::rules::blocks::Stones;

pub struct HowToPlayCard {
    pub players: &'static str,
    pub blurb: &'static str,
    pub points: [&'static str; 3],
    pub controls: Controls,
}

pub struct Controls {
    pub moves: &'static [Action],
    pub others: &'static [(&'static str, Action)],
}

const LASER_CONTROLS: Controls = Controls {
    moves: &[Action::Left, Action::Up, Action::Down, Action::Right],
    others: &[
        ("Pick up, put down", Action::Confirm),
        ("Rotate", Action::Rotate),
        ("Fire", Action::Fire),
    ],
};
const BLOCK_CONTROLS: Controls = Controls {
    moves: &[Action::BlockLeft, Action::BlockRight],
    others: &[
        ("Rotate", Action::BlockRotate),
        ("Drop", Action::BlockDrop),
        ("Pause", Action::Pause),
    ],
};

const LASER_CHESS: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "Bank a beam off your mirrors into the other king.",
    points: [
        "Each turn is two actions: step, rotate, or fire your laser.",
        "A bright edge reflects the beam. A dim edge means the piece is destroyed, whoever owns it.",
        "Hit the other king, or capture it, and you win.",
    ],
    controls: LASER_CONTROLS,
};

const COURSE: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "New to Laser Chess? Learn it one shot at a time.",
    ..LASER_CHESS
};

const LAZERCHESS: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "Chess in which the king carries a laser.",
    points: [
        "Pieces move as in chess, and may rotate too. There is no check.",
        "End a turn by firing the king's laser. Rooks and pawns reflect it, and bishops split it.",
        "Destroy or capture the other king to win.",
    ],
    controls: LASER_CONTROLS,
};

const CHESS: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "The royal game, against a friend or the computer.",
    points: [
        "White moves first. Pick a piece up, and put it down where it may go.",
        "A king that is attacked is in check, and must be saved at once.",
        "Attack the other king so that it cannot escape: checkmate.",
    ],
    controls: Controls {
        others: &[("Pick up, put down", Action::Confirm), ("Put back", Action::Cancel)],
        ..LASER_CONTROLS
    },
};

const TETRIS: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "Fit the falling shapes together, and clear the rows.",
    points: [
        "Steer and rotate each shape as it falls.",
        "A full row vanishes. Every ten rows, the shapes come faster.",
        "Drop early for more points. The game ends when the pit is full.",
    ],
    controls: BLOCK_CONTROLS,
};

const TETRIX: HowToPlayCard =
    HowToPlayCard { blurb: "Falling shapes: you choose the speed and rubble.", ..TETRIS };

const BITRIS: HowToPlayCard = HowToPlayCard {
    players: "2 players",
    blurb: "Two players, one wide pit and one score.",
    points: [
        "Each of you steers a shape. Fill the rows together.",
        "The left player has A, S, D and Space. With pads, press a button to join.",
        "The game ends for both when either has no room.",
    ],
    controls: BLOCK_CONTROLS,
};

const COLUMNS: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "Line up three of a kind, and set off a chain.",
    points: [
        "Steer each falling column. Rotating shuffles its three stones.",
        "Three alike in a line vanish: across, down or on a slant.",
        "The rest fall, and each further step of a chain is worth more.",
    ],
    controls: BLOCK_CONTROLS,
};

pub fn of(rom: &Rom) -> &'static HowToPlayCard {
    match rom.contents {
        Contents::LaserChess(_) => &LASER_CHESS,
        Contents::Course(_) => &COURSE,
        Contents::Lazerchess(_) => &LAZERCHESS,
        Contents::Chess(_) => &CHESS,
        Contents::Blocks(game) if game.rules.stones == Stones::Columns => &COLUMNS,
        Contents::Blocks(game) if game.rules.seats().count() == 2 => &BITRIS,
        Contents::Blocks(game) if game.look == Look::Tetrix => &TETRIX,
        Contents::Blocks(_) | Contents::MagicStones => &TETRIS,
    }
}
