//! The menu items that bring in a game or a position, on the title screen and the play screen, and
//! the dialog that shows a position in Forsyth-Edwards Notation (FEN).

use super::pgn;
use super::title::ChessTitle;
use crate::app::{Context, FileSelector, Layer, NoAction, Program, Question, SaveFormat};
use crate::games::board::BoardGame;
use crate::machine::{Canvas, Input, Location, text};
use crate::rules::chess::{Options, Position};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, Item, Row, Shortcut, capitalised};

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
            Self::Fen => cx.open(FenDialog::new(rom, position)),
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Save,
    Load,
    Close,
}

struct FenDialog {
    rom: String,
    options: Options,
    dialog: Dialog<Choice>,
}

impl FenDialog {
    fn new(rom: &str, position: &Position) -> Self {
        use Choice::*;
        let fen = position.to_string();
        let rows = [
            Row::Text(fen.clone()),
            Row::field("FEN", &fen, MAX_FEN_LENGTH),
            Row::Text("Type another to play from it, or keep this one in a file.".into()),
        ];
        let buttons = [("Play", Play), ("Save", Save), ("Load", Load), ("Close", Close)];
        let dialog = Dialog::new("Position", 304, rows, buttons);
        Self { rom: rom.into(), options: position.options(), dialog }
    }
}

fn load_fen(_: &Location, file: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    let position = Position::parse(text::decode(&file).trim(), Options::default())?;
    ChessTitle::start_from(Position::RULES, position, cx);
    Ok(())
}

impl Program for FenDialog {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some(result) = cx.answer(&mut self.dialog, input) else { return };
        let DialogResult::Chosen(choice) = result else { return cx.close() };
        let fen = self.dialog.rows[FIELD_ROW].text();
        match choice {
            Choice::Play => match Position::parse(fen, self.options) {
                Ok(position) => ChessTitle::start_from(&self.rom, position, cx),
                Err(why) => Question::alert("Not a position", capitalised(why)).ask(cx),
            },
            Choice::Save => {
                FileSelector::save_text(&FEN_FILES, &cx.dated(&self.rom), format!("{fen}\n"), cx)
            }
            Choice::Load => FileSelector::load(&FEN_FILES, load_fen, cx),
            Choice::Close => cx.close(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
