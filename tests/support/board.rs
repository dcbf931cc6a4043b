//! Plays Laser Chess moves in a scripted session, with only the keyboard or only the mouse. The
//! tests in `tests/machine` and the machine benchmark use it.

#![cfg(test)]

use super::prism::Session;

pub const ROTATE_BUTTON: (i32, i32) = (36, 159);
pub const FIRE_BUTTON: (i32, i32) = (36, 171);
const GAME_MENU: (i32, i32) = (55, 5);
/// The position of the left button of a question that is shown over the board.
const YES_BUTTON: (i32, i32) = (121, 107);

/// An item of the Game menu. Its value is its row among the menu's fourteen, from 0.
#[derive(Clone, Copy)]
pub enum GameItem {
    Draw = 8,
    Resign = 9,
}

#[derive(Clone, Copy, Debug)]
pub enum Device {
    Keyboard,
    Mouse,
}

fn column_and_row(square: &str) -> (i32, i32) {
    let [file, rank] = square.as_bytes() else { panic!("{square} is not a square") };
    ((file - b'a').into(), (b'9' - rank).into())
}

/// Returns the screen pixel at the centre of a square.
pub fn pixel(square: &str) -> (i32, i32) {
    let (column, row) = column_and_row(square);
    (75 + 21 * column, 10 + 21 * row)
}

impl Device {
    pub const BOTH: [Self; 2] = [Self::Keyboard, Self::Mouse];

    /// Picks a piece up from a square, or puts one down on it.
    pub fn touch(self, session: &mut Session, square: &str) {
        let (column, row) = column_and_row(square);
        let times = |key: &str, count: i32| format!("{key} ").repeat(count as usize);
        match self {
            Self::Mouse => session.click(pixel(square)).click(pixel(square)),
            Self::Keyboard => {
                let arrows = [
                    times("ArrowLeft ArrowUp", 8),
                    times("ArrowRight", column),
                    times("ArrowDown", row),
                ];
                session.keys(&arrows.concat()).keys("Enter")
            }
        };
    }

    /// Plays `c2-c3` (which may be two steps), `a1>` (a rotation for each `>`) and `f1*`.
    pub fn play(self, session: &mut Session, actions: &str) {
        for action in actions.split_whitespace() {
            let (from, rest) = action.split_at(2);
            self.touch(session, from);
            for sign in rest.matches(['>', '*']) {
                match self {
                    Self::Keyboard => session.keys(if sign == ">" { "Space" } else { "KeyF" }),
                    Self::Mouse => {
                        session.click(if sign == ">" { ROTATE_BUTTON } else { FIRE_BUTTON })
                    }
                };
            }
            match rest.strip_prefix('-') {
                _ if rest.ends_with('*') => _ = session.wait(40),
                Some(to) => self.touch(session, to),
                None => self.touch(session, from),
            }
        }
    }

    pub fn choose(self, session: &mut Session, item: GameItem) {
        match self {
            Self::Keyboard => session
                .keys("F10 ArrowRight")
                .keys(&"ArrowUp ".repeat(14 - item as usize))
                .keys("Enter"),
            Self::Mouse => session
                .send("move 55 0")
                .click(GAME_MENU)
                .click((GAME_MENU.0, 19 + 10 * item as i32)),
        };
    }

    /// Answers yes to the question on screen.
    pub fn agree(self, session: &mut Session) {
        match self {
            Self::Keyboard => session.keys("ArrowLeft Enter"),
            Self::Mouse => session.click(YES_BUTTON),
        };
    }
}
