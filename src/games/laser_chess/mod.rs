//! Laser Chess on the screen, with its league, lessons and puzzles. The registry calls [`entry`].

mod controls;
mod course;
mod hand;
mod league;
mod title;
mod view;

use std::sync::LazyLock;

use course::RUSH;
pub use course::built_in_puzzles;

use super::board::help::{self, HelpBook};
use super::board::league::League;
use super::board::{self, BoardGame, BoardRom, GameController};
use super::laser::view::LaserView;
use super::laser::{self, editor};
use crate::app::{
    Context, Cover, GameEntry, HowToPlayCard, Program, RomInfo, Transition, UiAction,
};
use crate::machine::text::LineError;
use crate::rom::RomFile;
use crate::rules::laser_chess::{Position, SIZE};

type Game = board::BoardSimulation<Position>;
type View = LaserView<Position, SIZE>;

const ORIGINAL: &str = "laser-chess-1987";
const TUTORIAL: &str = "laser-chess-tutorial";
const PUZZLES: &str = "laser-chess-puzzles";

static COVER: Cover = Cover::new(
    Some(Position::RULES),
    include_bytes!("../../../assets/desktop/covers/laser-chess.png"),
);
const HIGHLIGHTS: [&str; 3] = [
    include_str!("../../../assets/laser-chess/highlight-1.replay"),
    include_str!("../../../assets/laser-chess/highlight-2.replay"),
    include_str!("../../../assets/laser-chess/highlight-3.replay"),
];

static HELP: HelpBook = HelpBook {
    game: "Laser Chess",
    pages: LazyLock::new(|| help::pages(include_str!("../../../assets/laser-chess/help.toml"))),
    draw_diagram: View::draw_diagram,
    draw_piece: View::draw_help_piece,
};

const CARD: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "Bank a beam off your mirrors into the other king.",
    rules: [
        "Each turn is two actions: step, rotate, or fire your laser.",
        "A bright edge reflects the beam. A dim edge means the piece is destroyed, whoever owns it.",
        "Hit the other king, or capture it, and you win.",
    ],
    controls: laser::CARD_CONTROLS,
};

pub fn entry() -> GameEntry {
    let mut entry = board::entry::<Position>();
    course::register(&mut entry);
    entry
}

impl BoardGame for Position {
    type View = View;
    type Controls = controls::LaserChessControls;

    const RULES: &'static str = "laser-chess";
    const ROMS: &'static [(&'static str, &'static str)] = &[
        (Self::RULES, include_str!("../../../roms/laser-chess.toml")),
        (ORIGINAL, include_str!("../../../roms/laser-chess-1987.toml")),
        (TUTORIAL, include_str!("../../../roms/laser-chess-tutorial.toml")),
        (PUZZLES, include_str!("../../../roms/laser-chess-puzzles.toml")),
        (RUSH, include_str!("../../../roms/laser-chess-rush.toml")),
    ];
    const SIDE_LABELS: [&'static str; 2] = ["Green", "Red"];
    const HAS_LASERS: bool = true;
    const FLIPS_FOR_SECOND_SEAT: bool = true;
    const LEAGUE: Option<&'static League<Self>> = Some(&league::LEAGUE);

    fn rom_info() -> RomInfo {
        RomInfo {
            title_picture: Some(title::draw_picture),
            highlights: &HIGHLIGHTS,
            is_for_two: true,
            linked_roms: &[TUTORIAL, RUSH, PUZZLES],
            ..RomInfo::new(&COVER, &CARD)
        }
    }

    fn read_rom(file: &RomFile) -> Result<BoardRom<Self>, LineError> {
        laser::rom::read(file)
    }

    fn title_screen(rom: &str, _: &mut Context) -> Box<dyn Program> {
        title::screen(rom)
    }

    fn help() -> &'static HelpBook {
        &HELP
    }
}

/// What Laser Chess adds to the menus of its title screen, its play screen and its lessons.
#[derive(Clone, Copy)]
pub enum LaserChessAction {
    /// Lists the lessons or puzzles in the ROM of this name.
    OpenCourse(&'static str),
    OpenDaily,
    OpenRush,
    /// Goes to the title screen of the ROM of this name.
    OpenVariant(&'static str),
    ContinueLeague,
    Edit,
}

impl UiAction for LaserChessAction {
    fn is_for_guests(&self) -> bool {
        matches!(self, Self::OpenCourse(_) | Self::OpenDaily | Self::OpenRush)
    }
}

impl LaserChessAction {
    fn perform(self, rom: &str, playing: Option<&GameController<Position>>, cx: &mut Context) {
        match self {
            Self::OpenCourse(name) => course::open_contents(name, None, cx),
            Self::OpenDaily => course::open_daily(cx),
            Self::OpenRush => course::open_rush(cx),
            Self::OpenVariant(name) => cx.go(Transition::Start(title::screen(name))),
            Self::ContinueLeague => league::carry_on(cx),
            Self::Edit => editor::open(rom, playing, cx),
        }
    }
}
