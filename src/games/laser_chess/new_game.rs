//! Setting a game up, by the dialog or from the command line.

use std::num::NonZeroU16;

use super::{Table, side_name};
use crate::games::{Context, Layer, Program, Signal, clock_text};
use crate::machine::Canvas;
use crate::players::Level;
use crate::replay::{LaserChessSetup, Player, TimeLimit, Who};
use crate::rom::{Contents, LaserChess, Rom};
use crate::rules::Seat;
use crate::ui::{Dialog, Outcome, Row};

const LONGEST_NAME: usize = 12;
const LEVELS: [&str; 8] =
    ["Novice", "Casual", "Careful", "Keen", "Strong", "Expert", "Master", "Champion"];
const SECONDS_A_TURN: [u16; 4] = [15, 30, 60, 120];
const MINUTES_A_GAME: [u16; 5] = [3, 5, 10, 20, 45];

// The dialog's rows.
const WHO: [usize; 2] = [0, 2];
const NAME: [usize; 2] = [1, 3];
const CLOCK: usize = 4;
const RULES: usize = 5;

/// A player under the name given or, failing that, the side's or the level's.
pub fn player(seat: Seat, who: Who, name: &str) -> Player {
    let name = match who {
        Who::Computer(level) => format!("Level {}", level.number()),
        Who::Human if name.is_empty() => side_name(seat),
        Who::Human => name.into(),
    };
    Player { name, who }
}

/// A game as the command line asks for it, whatever the settings say.
pub fn quick_start(rom: &Rom, game: &LaserChess, cx: &mut Context) -> Table {
    let players =
        Seat::BOTH.map(|seat| player(seat, cx.wishes.players[seat].unwrap_or_default(), ""));
    let setup = LaserChessSetup {
        start: game.start,
        beam: Some(game.beam),
        time: cx.wishes.time.unwrap_or_default(),
        players,
    };
    Table::new(&rom.name, &rom.title, setup, cx)
}

struct NewGame {
    dialog: Dialog<bool>,
    times: Vec<TimeLimit>,
    roms: Vec<Rom>,
}

fn everyone() -> Vec<Who> {
    [Who::Human].into_iter().chain(Level::ALL.map(Who::Computer)).collect()
}

fn describe_player(who: &Who) -> String {
    let name = |number: u8| format!("Level {number}: {}", LEVELS[usize::from(number - 1)]);
    who.level().map_or("Human".into(), |level| name(level.number()))
}

fn describe_time(time: &TimeLimit) -> String {
    match (time, time.ticks().map(clock_text)) {
        (TimeLimit::SecondsPerTurn(_), Some(length)) => format!("{length} a turn"),
        (_, Some(length)) => format!("{length} a game"),
        (_, None) => "No clock".into(),
    }
}

fn choice<T>(
    label: &'static str,
    all: &[T],
    describe: fn(&T) -> String,
    is_chosen: impl Fn(&T) -> bool,
) -> Row {
    let chosen = all.iter().position(is_chosen).unwrap_or_default();
    Row::Choice { label, options: all.iter().map(describe).collect(), chosen }
}

/// Opens the dialog on what the command line asks for, or else on the last game's choices.
pub fn open(rom: &str, cx: &mut Context) {
    let last = &cx.settings.laser_chess;
    let time = cx.wishes.time.unwrap_or(last.time);
    let mut times: Vec<_> = std::iter::once(TimeLimit::Off)
        .chain(
            SECONDS_A_TURN.into_iter().filter_map(NonZeroU16::new).map(TimeLimit::SecondsPerTurn),
        )
        .chain(
            MINUTES_A_GAME
                .into_iter()
                .filter_map(|m| NonZeroU16::new(60 * m))
                .map(TimeLimit::SecondsPerGame),
        )
        .collect();
    times.extend((!times.contains(&time)).then_some(time));
    let is_game = |rom: &&Rom| matches!(rom.contents, Contents::LaserChess(_));
    let roms: Vec<_> = cx.roms.iter().filter(is_game).cloned().collect();

    let side = |(seat, label): (Seat, _)| {
        let who = cx.wishes.players[seat].unwrap_or(last.players[seat]);
        let name = Row::suggestion("  Name", &last.names[seat], LONGEST_NAME);
        [choice(label, &everyone(), describe_player, |&option| option == who), name]
    };
    let rows = Seat::BOTH.into_iter().zip(["Green", "Red"]).flat_map(side).chain([
        choice("Clock", &times, describe_time, |&option| option == time),
        choice("Rules", &roms, |rom| rom.title.clone(), |option| option.name == rom),
        Row::Text("↑ ↓ pick a line and ← → change it. Enter starts.".into()),
    ]);
    let dialog = Dialog::new("New game", 210, rows, [("Start", true), ("Cancel", false)]);
    cx.open(NewGame { dialog, times, roms });
}

impl NewGame {
    fn start(&self, cx: &mut Context) -> Option<()> {
        let rows = &self.dialog.rows;
        let rom = self.roms.get(rows[RULES].chosen()?)?;
        let Contents::LaserChess(game) = rom.contents else { return None };
        let last = &mut cx.settings.laser_chess;
        last.players = WHO.map(|row| everyone()[rows[row].chosen().unwrap_or_default()]);
        last.names = NAME.map(|row| rows[row].text().into());
        last.time = *self.times.get(rows[CLOCK].chosen()?)?;
        (cx.wishes.players, cx.wishes.time) = Default::default();

        let players = Seat::BOTH.map(|seat| player(seat, last.players[seat], &last.names[seat]));
        let setup =
            LaserChessSetup { start: game.start, beam: Some(game.beam), time: last.time, players };
        let table = Table::new(&rom.name, &rom.title, setup, cx);
        cx.start(table);
        Some(())
    }
}

impl Program for NewGame {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.answer(&mut self.dialog, cx) {
            Some(Outcome::Chosen(true)) => _ = self.start(cx),
            Some(_) => cx.close(),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
