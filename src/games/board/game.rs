//! The trait that makes a position into a whole board game on the screen.

use super::help::HelpBook;
use super::league::League;
use super::new_game::OwnRom;
use super::{BoardRom, BoardView, PieceHandling, PlayControls, paste};
use crate::app::{Context, Program, RomInfo, SaveFormat};
use crate::machine::text::LineError;
use crate::players::Searchable;
use crate::rom::RomFile;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::session::UserError;
use crate::ui::{Shortcut, capitalised};

pub trait BoardGame: Searchable + PieceHandling {
    type View: BoardView<Self>;
    /// The game's own menus, buttons and keys on the play screen.
    type Controls: PlayControls<Self>;

    /// The name of its rules in ROMs and replays. Its main ROM and its table in the settings file
    /// have the same name.
    const RULES: &'static str;
    /// The name and the text of each built-in ROM.
    const ROMS: &'static [(&'static str, &'static str)];
    /// The names of the sides, as the new-game dialog labels them.
    const SIDE_LABELS: [&'static str; 2];
    const SAVE_FORMAT: &'static SaveFormat = &SaveFormat::GAME;
    /// A game in which H is typed for something else gives the hint another key.
    const HINT_KEY: Shortcut = Shortcut::Plain('h');

    /// Whether it has a beam preview, a friendly-fire check and a king warning.
    const HAS_LASERS: bool = false;
    /// Whether a person's shot can never be taken back.
    const SHOTS_ARE_FINAL: bool = false;
    /// Whether the board is turned round for a lone player who has the second side.
    const FLIPS_FOR_SECOND_SEAT: bool = false;
    /// Whether, until the settings say otherwise, two people play and a shot is never questioned.
    const DEFAULTS_TO_TWO_PEOPLE: bool = false;

    /// The opponents that a lone player can work through, if it has any.
    const LEAGUE: Option<&'static League<Self>> = None;

    fn rom_info() -> RomInfo;

    fn read_rom(file: &RomFile) -> Result<BoardRom<Self>, LineError>;

    /// The title screen of one of its ROMs.
    fn title_screen(rom: &str, cx: &mut Context) -> Box<dyn Program>;

    fn help() -> &'static HelpBook;

    /// Starts from text that was pasted on the title screen or the play screen of a ROM.
    fn paste(rom: OwnRom<Self>, text: &str, cx: &mut Context) -> Result<(), UserError> {
        paste::offer_position(rom, text, cx)
    }
}

pub fn side_name<P: BoardPosition>(seat: Seat) -> String {
    capitalised(P::SIDES[seat])
}
