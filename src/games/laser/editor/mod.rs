//! The board editor of both laser games.

mod bench;
mod display;

use bench::{Bench, Objection, Spot};

use super::{LaserGame, second_key, view};
use crate::games::board::layout::{self, BUTTONS};
use crate::games::board::{self, Play, StatusLine, Table, items, new_game};
use crate::games::selector::{Selector, Shelf};
use crate::games::{Context, Layer, Program, Question, Signal, Verb, WaitingGame};
use crate::machine::sound::SoundEffect;
use crate::machine::{Button, Canvas, Folder, Font, Grip, Input, Key, Place, Point, Role, text};
use crate::replay::{BoardSetup, Header, Replay};
use crate::rom::{LaserRom, Rom};
use crate::rules::laser::Grid;
use crate::session::UserError;
use crate::ui::{BAR, FADED, Item, Menu, MenuBar, Shortcut, Toolbar};

const ROMS: Shelf =
    Shelf { noun: "ROM", folder: Folder::Roms, extension: "toml", longest_name: 24 };

struct Editor<const N: u8, P: LaserGame<N>> {
    /// The game that the set-up becomes, but for its position.
    header: Header,
    setup: BoardSetup<P>,
    opened_on: P,
    /// Whether the game that it was opened in is still under it, unfinished.
    covers_a_game: bool,
    bench: Bench<P::Kind, N>,
    cursor: Spot<N>,
    /// Whether the left button's release accepts: it does not once the right one has joined it.
    is_clicking: bool,
    status_line: StatusLine,
}

/// Edits the game on a table, or else a new one of a ROM with the latest choices.
pub fn open<const N: u8, P: LaserGame<N>>(rom: &str, table: Option<&Table<P>>, cx: &mut Context) {
    let fresh = || {
        let rom = new_game::rom_named::<P>(rom, cx)?;
        let game = P::for_replay(new_game::as_last_time::<P>(&rom, cx)?);
        Some(Header { rom: rom.name, title: rom.title, date: cx.services.now, game })
    };
    let Some(header) = table.map(|table| table.header().clone()).or_else(fresh) else { return };
    let Some(setup) = P::in_replay(&header.game).cloned() else { return };
    let usual = Rom::built_in(P::FAMILY.rom()).and_then(|rom| P::in_rom(&rom.contents));
    let set = *usual.map_or(setup.start, |(usual, _)| usual);
    let position = (table.filter(|table| !table.game().is_against_the_clock()))
        .map_or(setup.start, |table| *table.game().session.position());
    let mover = position.mover();
    cx.open(Editor {
        header: Header { date: cx.services.now, ..header },
        setup,
        opened_on: position,
        covers_a_game: table.is_some_and(|table| !table.is_over()),
        bench: Bench { grid: *position, mover, selected: None, set, is_unlimited: false },
        cursor: Spot::Board(position.home(mover)),
        is_clicking: false,
        status_line: StatusLine::new(P::FAMILY),
    });
}

/// Puts a ROM that has just been saved on the desktop.
fn install(place: &Place, file: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    cx.add_rom(Rom::parse(place.stem(), &text::decode(&file))?);
    Ok(())
}

impl<const N: u8, P: LaserGame<N>> Editor<N, P> {
    fn finished(&self) -> Result<BoardSetup<P>, Objection> {
        let start = P::set_up(self.bench.finished()?, self.bench.mover, self.setup.start.options());
        Ok(BoardSetup { start, ..self.setup.clone() })
    }

    fn opening(&self, cx: &Context) -> P {
        let rom = new_game::rom_named::<P>(&self.header.rom, cx);
        rom.and_then(|rom| P::in_rom(&rom.contents)).map_or(self.setup.start, |(start, _)| start)
    }

    fn is_changed(&self) -> bool {
        (self.bench.grid, self.bench.mover) != (*self.opened_on, self.opened_on.mover())
    }

    /// With nothing changed, the game underneath goes on and keeps its moves.
    fn play(&self, cx: &mut Context) -> Result<(), Objection> {
        let (setup, Header { rom, title, .. }) = (self.finished()?, &self.header);

        cx.close();
        if self.is_changed() || !self.covers_a_game {
            let table = Table::new(rom, title, setup, cx);
            cx.start(Play::from(table));
        }
        Ok(())
    }

    fn obey(&mut self, verb: Verb, cx: &mut Context) -> Result<(), UserError> {
        match verb {
            Verb::Lift => self.bench.accept(self.cursor)?,
            Verb::Rotate => self.bench.rotate(self.cursor)?,
            Verb::PutBack if self.bench.selected.is_some() => self.bench.undo(),
            Verb::PutBack => {
                let answers = [
                    ("Play it", Some(Verb::Confirm)),
                    ("Discard", Some(Verb::Close)),
                    ("Stay", None),
                ];
                Question::new("Leave the editor", "What shall become of this set-up?", &answers)
                    .ask(cx);
            }
            Verb::Erase => self.bench.erase(self.cursor),
            Verb::ClearBoard => (self.bench.grid, self.bench.selected) = (Grid::EMPTY, None),
            Verb::ResetBoard => (self.bench.grid, self.bench.selected) = (*self.opening(cx), None),
            Verb::UnlimitedPieces => self.bench.is_unlimited ^= true,
            Verb::Confirm => self.play(cx)?,
            Verb::Hold => self.covers_a_game = false,
            // The desktop saves a set-up that is a game.
            Verb::Save => _ = self.finished()?,
            Verb::SaveRom => {
                let BoardSetup { start, beam, .. } = self.finished()?;
                let rom = LaserRom { start, beam: beam.unwrap_or_default() };
                Selector::save(
                    &ROMS,
                    "My set-up",
                    move |name| rom.to_text(name).unwrap_or_default(),
                    install,
                    cx,
                );
            }
            Verb::Close => cx.close(),
            _ => _ = board::obey_anywhere::<P>(verb, &self.header.rom, cx),
        }
        self.status_line.clear();
        cx.services.play(if verb == Verb::Rotate {
            SoundEffect::Rotate
        } else {
            SoundEffect::PutDown
        });

        Ok(())
    }

    /// Moves the cursor, and returns what else an input asks for.
    fn steer(&mut self, input: Input, cx: &mut Context) -> Option<Verb> {
        let is_down = |button| cx.services.devices.holds(Grip::Button(button));
        let is_chord = is_down(Button::Left) && is_down(Button::Right);
        match input {
            Input::Key(keystroke) => {
                self.cursor = self.cursor.neighbour(layout::arrow(keystroke.meaning())?)?;
                cx.services.play(SoundEffect::Cursor);
            }
            Input::Move(at) => self.cursor = Spot::at(at)?,
            Input::Press { button, .. } if button == Button::Middle || is_chord => {
                self.is_clicking = false;
                self.bench.undo();
            }
            Input::Press { at, button, .. } => {
                (self.cursor, self.is_clicking) = (Spot::at(at)?, button == Button::Left);
                return (button == Button::Right).then_some(Verb::Rotate);
            }
            Input::Release { at, .. } if std::mem::take(&mut self.is_clicking) => {
                return Spot::<N>::at(at).and(Some(Verb::Lift));
            }
            _ => {}
        }
        None
    }

    /// Accept, rotate, undo, erase and play.
    fn items(&self) -> [Item<Verb>; 5] {
        let holds = self.bench.selected.is_some();
        [
            Item::new(if holds { "Accept" } else { "Select" }, Verb::Lift)
                .key(Shortcut::Key(Key::Enter)),
            Item::new("Rotate", Verb::Rotate).key(Shortcut::Key(Key::Space)),
            Item::new(if holds { "Undo" } else { "Leave" }, Verb::PutBack)
                .key(Shortcut::Key(Key::Escape)),
            Item::new("Erase", Verb::Erase).key(Shortcut::Key(Key::Delete)),
            Item::new("Play", Verb::Confirm).key(Shortcut::Alt('e')),
        ]
    }

    fn toolbar(&self) -> Toolbar<Verb> {
        let [accept, rotate, undo, _, play] = self.items();
        let rom = Item::new("Save ROM", Verb::SaveRom).key(Shortcut::Alt('r'));
        Toolbar::new(BUTTONS, [(54, accept), (56, rotate), (46, undo), (50, play), (70, rom)])
    }
}

impl<const N: u8, P: LaserGame<N>> Program for Editor<N, P> {
    fn layer(&self) -> Layer {
        Layer::Screen(&view::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let verb = match second_key(signal.through(&self.toolbar())) {
            Signal::Verb(verb) => Some(verb),
            Signal::Input(input) => self.steer(input, cx),
        };
        if let Some(Err(why)) = verb.map(|verb| self.obey(verb, cx)) {
            self.status_line.refuse(why, cx);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.status_line.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        MenuBar::draw_blank(canvas);
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), "Editor", FADED);
        display::draw(canvas, &self.bench, self.cursor);
        let advice = match self.bench.selected {
            None => "Select a square to change, move or erase it. The right button rotates.",
            Some((_, None)) => "Now choose a piece from a tray.",
            Some(_) => {
                "Choose a tray piece, a blank tray square to erase, or a blank square to move to."
            }
        };
        self.status_line.draw(canvas, advice, Role::Text);
        self.toolbar().draw(canvas, &cx.services.devices);
    }

    fn menus(&self, _: &Context) -> Vec<Menu<Verb>> {
        let [accept, rotate, undo, erase, play] = self.items();
        let set_up = [
            play,
            Item::new("Save as a game…", Verb::Save).key(Shortcut::Alt('s')),
            Item::new("Save as a ROM…", Verb::SaveRom).key(Shortcut::Alt('r')),
            Item::new("Clear the board", Verb::ClearBoard).starting_group(),
            Item::new("Opening position", Verb::ResetBoard),
            Item::new("Unlimited pieces", Verb::UnlimitedPieces).checked(self.bench.is_unlimited),
            items::new_game().starting_group(),
            Item::new("Discard and leave", Verb::Close).key(Shortcut::Alt('q')),
        ];
        vec![
            Menu::new("Set-up", set_up),
            Menu::new("Piece", [accept, rotate, undo, erase]),
            Menu::new("Help", [items::how_to_play()]),
        ]
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.header.rom)
    }

    fn replay(&self) -> Option<Replay> {
        let game = P::for_replay(self.finished().ok()?);
        Some(Replay::new(Header { game, ..self.header.clone() }))
    }

    fn unfinished(&self) -> Option<WaitingGame> {
        self.is_changed().then(|| WaitingGame::other(&self.header.rom, "the editor"))
    }
}
