//! Everything that a menu item, a button or a shortcut can ask for.

use crate::machine::Medium;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    // For the desktop.
    About,
    ToTitle,
    Continue,
    Save,
    Load,
    Replays,
    Review,
    Screenshot,
    Fullscreen,
    /// An index into the context's palettes.
    Palette(usize),
    ToggleSound,
    ToggleMusic,
    Quit,

    // For whatever asked a question or is on top.
    Confirm,
    Close,
    Help,
    Next,
    Previous,

    // For a game.
    /// Sent to a title screen when the machine starts on it.
    Greet,
    NewGame,
    Rematch,
    Tutorial,
    Puzzles,
    Cycle(Aid),
    Pause,
    Hint,
    TakeBack,
    OfferDraw,
    Accept,
    Decline,
    Resign,
    ResignNow(Seat),
    Highlights,
    Lift,
    Rotate,
    Fire,
    FireNow,
    PutBack,

    // For the replay viewer.
    Rewind,
    Step(i32),
    ToStart,
    ToEnd,
    Speed(isize),
    SkipThinking,
    PlayFromHere,
    NextBlunder,
    MarkStart,
    MarkEnd,
    CycleScale,
    Export(Medium),
}

/// A kind of help that a player can turn on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    BeamPreview,
    AskFirst,
    KingWarning,
}
