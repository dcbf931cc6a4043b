//! The menu items that bring in a game or a position, on the title screen and the play screen, the
//! dialog that shows a position in Forsyth-Edwards Notation (FEN), and the pasting of FEN and PGN.

use super::pgn;
use super::title::ChessTitle;
use crate::app::form::open_form;
use crate::app::{Context, FileSelector, Question, SaveFormat, Transition};
use crate::games::board::new_game::OwnRom;
use crate::games::board::{BoardGame, paste};
use crate::machine::Location;
use crate::rules::board::BoardPosition;
use crate::rules::chess::Position;
use crate::session::UserError;
use crate::ui::{Dialog, Item, Row, Shortcut, capitalised};

const FEN_FILES: SaveFormat = SaveFormat { noun: "position", extension: "fen", ..SaveFormat::GAME };
const MAX_FEN_LENGTH: usize = 100;
const FIELD_ROW: usize = 1;

#[derive(Clone, Copy)]
pub enum Import {
    Pgn,
    Fen,
}

impl Import {
    /// `wrap` makes the action that the screen's menus hold.
    pub fn items<A>(wrap: fn(Self) -> A) -> [Item<A>; 2] {
        [
            Item::new("Open PGN…", wrap(Self::Pgn)).key(Shortcut::Control('o')),
            Item::new("Position as FEN…", wrap(Self::Fen)).key(Shortcut::Control('e')),
        ]
    }

    /// `rom` and `position` are those that the screen shows.
    pub fn open_dialog(self, rom: &str, position: &Position, cx: &mut Context) {
        match self {
            Self::Pgn => FileSelector::pick(&pgn::FILES, pgn::list_games, cx),
            Self::Fen => open_fen_dialog(rom.into(), position, cx),
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Save,
    Load,
}

fn open_fen_dialog(rom: String, position: &Position, cx: &mut Context) {
    use Choice::*;
    let fen = position.to_string();
    let rows = [
        Row::Text(fen.clone()),
        Row::field("FEN", &fen, MAX_FEN_LENGTH),
        Row::Text("Type another to play from it, or keep this one in a file.".into()),
    ];
    let buttons =
        [("Play", Some(Play)), ("Save", Some(Save)), ("Load", Some(Load)), ("Close", None)];
    let options = position.options();
    open_form(Dialog::new("Position", 304, rows, buttons), cx, move |choice, rows, cx| {
        let fen = rows[FIELD_ROW].text();
        match choice {
            Play => match Position::parse(fen, options) {
                Ok(position) => ChessTitle::start_from(&rom, position, cx),
                Err(why) => Question::alert("Not a position", capitalised(why)).ask(cx),
            },
            Save => FileSelector::save_text(&FEN_FILES, &cx.dated(&rom), format!("{fen}\n"), cx),
            Load => FileSelector::load(&FEN_FILES, load_fen, cx),
        }
    });
}

/// A FEN is told by the slashes between its ranks, and any other text is read as PGN.
pub fn paste(rom: &OwnRom<Position>, text: &str, cx: &mut Context) -> Result<(), UserError> {
    if text.split_whitespace().next().is_some_and(|word| word.matches('/').count() > 2) {
        ChessTitle::start_from(&rom.name, paste::read_position(text, &rom.contents.start)?, cx);
        return Ok(());
    }
    let (replay, has_more_games) = (pgn::IMPORTER.first_game)(&mut text.as_bytes(), cx.now())?;
    if has_more_games {
        cx.tell("Only the first game was pasted. Open PGN lists all the games of a file.");
    }
    if !cx.registry().verify(&replay)?.report().is_playing() {
        cx.go(Transition::Watch(replay.into(), None));
        return Ok(());
    }
    let question = Row::Text(
        "Play on from the end of this game? A game in progress stays under Replays.".into(),
    );
    let dialog =
        Dialog::new("Pasted game", 280, [question], [("Play on", Some(())), ("Cancel", None)]);
    open_form(dialog, cx, move |(), _, cx| cx.go(Transition::PlayOn(replay.clone().into())));
    Ok(())
}

fn load_fen(_: &Location, file: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    let position = super::fen_file::read_position(&file)?;
    ChessTitle::start_from(Position::RULES, position, cx);
    Ok(())
}
