//! The dialog that shows a position as FEN, and takes another.

use super::front::Front;
use crate::games::selector::{Selector, Shelf};
use crate::games::{Context, Layer, Program, Question, Signal, capitalised};
use crate::machine::{Canvas, Folder, Place, text};
use crate::rom;
use crate::rules::chess::{Options, Position};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, Row};

const FILES: Shelf =
    Shelf { noun: "position", folder: Folder::Saves, extension: "fen", longest_name: 40 };
const LONGEST: usize = 100;
const FIELD: usize = 1;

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

pub fn open(rom: &str, position: &Position, cx: &mut Context) {
    let fen = position.to_string();
    let rows = [
        Row::Text(fen.clone()),
        Row::suggestion("FEN", &fen, LONGEST),
        Row::Text("Type another to play from it, or keep this one in a file.".into()),
    ];
    let buttons = [
        ("Play", Choice::Play),
        ("Save", Choice::Save),
        ("Load", Choice::Load),
        ("Close", Choice::Close),
    ];
    let dialog = Dialog::new("Position", 304, rows, buttons);
    cx.open(FenDialog { rom: rom.into(), options: position.options(), dialog });
}

fn play_from(rom: &str, fen: &str, options: Options, cx: &mut Context) -> Result<(), UserError> {
    let position = Position::parse(fen.trim(), options)?;
    let front = Front::new(rom, cx).casting(position);
    cx.start(front);
    Ok(())
}

fn load(_: &Place, file: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    play_from(rom::CHESS, &text::decode(&file), Options::default(), cx)
}

impl Program for FenDialog {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let Some(outcome) = signal.answer(&mut self.dialog, cx) else { return };
        let fen = self.dialog.rows[FIELD].text().to_owned();
        match outcome {
            DialogResult::Chosen(Choice::Play) => {
                if let Err(why) = play_from(&self.rom, &fen, self.options, cx) {
                    Question::alert("Not a position", capitalised(why)).ask(cx);
                }
            }
            DialogResult::Chosen(Choice::Save) => {
                let name = cx.services.dated(&self.rom);
                Selector::save(&FILES, &name, move |_| format!("{fen}\n"), |_, _, _| Ok(()), cx);
            }
            DialogResult::Chosen(Choice::Load) => Selector::load(&FILES, load, cx),
            DialogResult::Chosen(Choice::Close) | DialogResult::Dismissed => cx.close(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
