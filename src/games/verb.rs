//! Everything that a menu item, a button or a shortcut can ask for.

use crate::machine::ExportFormat;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    // For the desktop.
    About,
    ToDesktop,
    /// Goes back to a ROM's waiting game, or else opens it. An index into the context's ROMs.
    Launch(usize),
    /// Opens a ROM's title or menu, whatever is waiting.
    Front(usize),
    /// An index into the context's waiting games.
    Continue(usize),
    OpenMenu,
    ShowScores,
    ShowHelp,
    Save,
    Load,
    Replays,
    Review,
    ControlPanel,
    Screenshot,
    /// Saves the screen as a Degas picture.
    DegasScreenshot,
    Fullscreen,
    /// An index into the context's palettes.
    Palette(usize),
    ToggleSound,
    ToggleMusic,
    /// Ends a visit to a kiosk.
    Attract,
    Quit,

    // For the window on top.
    CloseWindow,
    CycleWindows,
    Fuller,
    MoveWindow,
    EndMagicStones,

    // For whatever asked a question or is on top.
    Confirm,
    Close,
    /// One of a program's own choices, by its index.
    Choose(usize),
    Help,
    Next,
    Previous,

    // For a game.
    /// Sent to a title screen as it opens.
    Greet,
    /// Sent to a game that is gone back to, so that it does not run before its player is ready.
    Hold,
    Title,
    Scores,
    /// A name has been given for a high score.
    Signed,
    DeleteScore,
    Toggle(Switch),
    NewGame,
    Rematch,
    /// Once the player has agreed to leave a game that is not over.
    RematchNow,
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
    /// A game's own menu: LazerChess's F1, or Pocket Chess's Escape.
    GameMenu,
    ToggleBeep,
    LoadByName,
    Flip,
    Fen,
    OpenPgn,
    SavePgn,

    // For the board editor.
    Edit,
    Erase,
    ClearBoard,
    ResetBoard,
    UnlimitedPieces,
    SaveRom,

    // For a game over the network.
    Host,
    Join,
    ShowCodes,
    NewCodes,
    Adjourn,
    ClaimWin,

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
    Export(ExportFormat),
}

/// A kind of help that a player can turn on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    BeamPreview,
    AskFirst,
    KingWarning,
}

/// An option of the falling-block games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Tetrix's own.
    Sound,
    Next,
    Distribution,
    Shadow,
    SoftDrop,
}

impl Verb {
    /// Whether a kiosk's guest may ask for it. The list names what is allowed, so a new verb is not.
    pub fn is_for_guests(self) -> bool {
        use Verb::*;
        matches!(
            self,
            About
                | ToDesktop
                | Attract
                | Front(_)
                | Continue(_)
                | OpenMenu
                | CloseWindow
                | Confirm
                | Close
                | Choose(_)
                | Help
                | Next
                | Previous
                | Greet
                | Hold
                | Title
                | Scores
                | Signed
                | Toggle(_)
                | NewGame
                | Rematch
                | RematchNow
                | Tutorial
                | Puzzles
                | Cycle(_)
                | Pause
                | Hint
                | TakeBack
                | OfferDraw
                | Accept
                | Decline
                | Resign
                | ResignNow(_)
                | Lift
                | Rotate
                | Fire
                | FireNow
                | PutBack
                | GameMenu
                | ToggleBeep
                | Flip
        )
    }
}
