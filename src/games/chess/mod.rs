//! Pocket Chess, with its colour set and LCD, one-line menus, typed moves, FEN and PGN. The registry
//! calls [`entry`].

mod controls;
mod editor;
mod fen_file;
mod hand;
mod import;
mod line_menu;
mod pgn;
mod rom;
mod title;
mod typing;
mod view;

use std::sync::LazyLock;

use super::board::help::{self, HelpBook};
use super::board::{self, BoardGame, BoardRom};
use crate::app::{
    CardControls, Context, Cover, GameEntry, HowToPlayCard, JobRunner, Program, RomInfo,
};
use crate::machine::Action;
use crate::machine::text::LineError;
use crate::rom::RomFile;
use crate::rules::chess::Position;
use crate::session::UserError;
use crate::ui::Shortcut;

type ChessGame = board::BoardSimulation<Position>;
/// An error is the reason why an input was refused, which the status line shows.
type Handled<T = ()> = Result<T, UserError>;

const TITLE: &str = "Pocket Chess";
const ORIGINAL: &str = "chess-1992";

static COVER: Cover =
    Cover::new(Some(Position::RULES), include_bytes!("../../../assets/desktop/covers/chess.png"));
const HIGHLIGHTS: [&str; 3] = [
    include_str!("../../../assets/chess/highlight-1.replay"),
    include_str!("../../../assets/chess/highlight-2.replay"),
    include_str!("../../../assets/chess/highlight-3.replay"),
];

static HELP: HelpBook = HelpBook {
    game: TITLE,
    pages: LazyLock::new(|| help::pages(include_str!("../../../assets/chess/help.toml"))),
    draw_diagram: view::colour::board::draw_help_diagram,
    draw_piece: view::colour::board::draw_help_piece,
};

const CARD: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "The royal game, against a friend or the computer.",
    rules: [
        "White moves first. Pick a piece up, and put it down where it may go.",
        "A king that is attacked is in check, and must be saved at once.",
        "Attack the other king so that it cannot escape: checkmate.",
    ],
    controls: CardControls {
        moves: &[Action::Left, Action::Up, Action::Down, Action::Right],
        others: &[("Pick up, put down", Action::Confirm), ("Put back", Action::Cancel)],
    },
};

pub fn entry() -> GameEntry {
    let mut entry = board::entry::<Position>();
    entry.importers.extend([pgn::IMPORTER, fen_file::IMPORTER]);
    entry.jobs.push(JobRunner::of::<pgn::IndexJob>());
    entry
}

impl BoardGame for Position {
    type View = view::ChessView;
    type Controls = controls::ChessControls;

    const RULES: &'static str = "chess";
    const ROMS: &'static [(&'static str, &'static str)] = &[
        ("chess", include_str!("../../../roms/chess.toml")),
        (ORIGINAL, include_str!("../../../roms/chess-1992.toml")),
    ];
    const SIDE_LABELS: [&'static str; 2] = ["White", "Black"];
    /// A plain H names a file of the board in a typed move.
    const HINT_KEY: Shortcut = Shortcut::Control('h');
    const FLIPS_FOR_SECOND_SEAT: bool = true;

    fn rom_info() -> RomInfo {
        RomInfo {
            title_picture: Some(title::draw_picture),
            highlights: &HIGHLIGHTS,
            is_for_two: true,
            ..RomInfo::new(&COVER, &CARD)
        }
    }

    fn read_rom(file: &RomFile) -> Result<BoardRom<Self>, LineError> {
        rom::read(file)
    }

    fn title_screen(rom: &str, cx: &mut Context) -> Box<dyn Program> {
        Box::new(title::ChessTitle::new(rom, cx))
    }

    fn help() -> &'static HelpBook {
        &HELP
    }

    fn paste(rom: board::new_game::OwnRom<Self>, text: &str, cx: &mut Context) -> Handled {
        import::paste(&rom, text, cx)
    }
}
