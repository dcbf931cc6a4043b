//! LazerChess on the screen, with its menu of names and its F1 menu. The registry calls [`entry`].

mod controls;
mod f1_menu;
mod hand;
mod title;
mod view;

use std::sync::LazyLock;

use super::board::help::{self, HelpBook};
use super::board::{self, BoardGame, BoardRom};
use super::laser::{self, view::LaserView};
use crate::app::{Context, Cover, GameEntry, HowToPlayCard, Program, RomInfo, SaveFormat};
use crate::machine::text::LineError;
use crate::machine::{Art, Rect};
use crate::rom::RomFile;
use crate::rules::lazerchess::{Position, SIZE};

type View = LaserView<Position, SIZE>;

static PICTURE: Art = Art::new(include_bytes!("../../../assets/lazerchess/title.png"), 320, 200);
static COVER: Cover = Cover::new(
    Some(Position::RULES),
    include_bytes!("../../../assets/desktop/covers/lazerchess.png"),
);
const HIGHLIGHTS: [&str; 3] = [
    include_str!("../../../assets/lazerchess/highlight-1.replay"),
    include_str!("../../../assets/lazerchess/highlight-2.replay"),
    include_str!("../../../assets/lazerchess/highlight-3.replay"),
];

static HELP: HelpBook = HelpBook {
    game: "LazerChess",
    pages: LazyLock::new(|| help::pages(include_str!("../../../assets/lazerchess/help.toml"))),
    draw_diagram: View::draw_diagram,
    draw_piece: View::draw_help_piece,
};

const CARD: HowToPlayCard = HowToPlayCard {
    players: "1 or 2 players",
    blurb: "Chess in which the king carries a laser.",
    rules: [
        "Pieces move as in chess, and may rotate too. There is no check.",
        "End a turn by firing the king's laser. Rooks and pawns reflect it, and bishops split it.",
        "Destroy or capture the other king to win.",
    ],
    controls: laser::CARD_CONTROLS,
};

pub fn entry() -> GameEntry {
    board::entry::<Position>()
}

impl BoardGame for Position {
    type View = View;
    type Controls = controls::LazerchessControls;

    const RULES: &'static str = "lazerchess";
    const ROMS: &'static [(&'static str, &'static str)] =
        &[(Self::RULES, include_str!("../../../roms/lazerchess.toml"))];
    const SIDE_LABELS: [&'static str; 2] = ["Green", "Red"];
    /// The original ran under DOS, and its saved games are named accordingly.
    const SAVE_FORMAT: &'static SaveFormat =
        &SaveFormat { extension: "LZC", max_name_length: 8, ..SaveFormat::GAME };
    const HAS_LASERS: bool = true;
    const SHOTS_ARE_FINAL: bool = true;
    const FLIPS_FOR_SECOND_SEAT: bool = true;
    const DEFAULTS_TO_TWO_PEOPLE: bool = true;

    fn rom_info() -> RomInfo {
        RomInfo {
            title_picture: Some(title::draw_picture),
            title_caption: Rect::new(70, 120, 180, 62),
            highlights: &HIGHLIGHTS,
            is_for_two: true,
            ..RomInfo::new(&COVER, &CARD)
        }
    }

    fn read_rom(file: &RomFile) -> Result<BoardRom<Self>, LineError> {
        laser::rom::read(file)
    }

    fn title_screen(rom: &str, cx: &mut Context) -> Box<dyn Program> {
        Box::new(title::LazerchessTitle::new(rom, cx))
    }

    fn help() -> &'static HelpBook {
        &HELP
    }
}
