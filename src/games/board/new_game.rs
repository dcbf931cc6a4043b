//! Setting a game up, by the dialog or from the command line.

use std::marker::PhantomData;
use std::num::NonZeroU16;

use super::{BoardGame, Play, Table, side_name};
use crate::games::{Context, Layer, Program, Signal, capitalised, clock_text};
use crate::machine::Canvas;
use crate::players::Level;
use crate::replay::{BoardSetup, Player, PlayerKind, TimeLimit};
use crate::rom::Rom;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::ui::{Dialog, DialogResult, Row};

pub const LONGEST_NAME: usize = 12;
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
pub fn player<P: BoardPosition>(seat: Seat, who: PlayerKind, name: &str) -> Player {
    let name = match who {
        PlayerKind::Computer(level) => format!("Level {}", level.number()),
        PlayerKind::Human if name.trim().is_empty() => side_name::<P>(seat),
        PlayerKind::Human => name.trim().into(),
    };
    Player { name, who }
}

/// The game in a ROM, if it is of this kind.
pub fn set_up<P: BoardGame>(
    rom: &Rom,
    players: [PlayerKind; 2],
    names: &[String; 2],
    time: TimeLimit,
) -> Option<BoardSetup<P>> {
    let (start, beam) = P::in_rom(&rom.contents)?;
    let cast = |seat| player::<P>(seat, P::cast(&rom.contents, players[seat]), &names[seat]);
    Some(BoardSetup { start, beam, time, players: Seat::BOTH.map(cast) })
}

/// A game as the command line asks for it, whatever the settings say.
pub fn as_wished<P: BoardGame>(rom: &Rom, cx: &Context) -> Option<BoardSetup<P>> {
    let players = cx.wishes.players.map(Option::unwrap_or_default);
    set_up(rom, players, &Default::default(), cx.wishes.time.unwrap_or_default())
}

/// Makes what the command line asks for the game's latest choices.
pub fn adopt_wishes<P: BoardGame>(cx: &mut Context) {
    let (players, time) = (std::mem::take(&mut cx.wishes.players), cx.wishes.time.take());
    let last = P::FAMILY.settings_mut(cx);
    last.players = Seat::BOTH.map(|seat| players[seat].unwrap_or(last.players[seat]));
    last.time = time.unwrap_or(last.time);
}

/// A game of a ROM with the latest choices.
pub fn as_last_time<P: BoardGame>(rom: &Rom, cx: &Context) -> Option<BoardSetup<P>> {
    let last = P::FAMILY.settings(cx);
    set_up(rom, last.players, &last.names, last.time)
}

/// Starts a ROM with the latest choices, from its own position or another.
pub fn start<P: BoardGame>(rom: &Rom, position: Option<P>, cx: &mut Context) {
    if let Some(mut setup) = as_last_time(rom, cx) {
        setup.start = position.unwrap_or(setup.start);
        let table = Table::new(&rom.name, &rom.title, setup, cx);
        cx.start(Play::from(table));
    }
}

/// A game's ROM of some name, or else its usual one.
pub fn rom_named<P: BoardGame>(name: &str, cx: &Context) -> Option<Rom> {
    let own = || cx.roms.iter().filter(|rom| P::in_rom(&rom.contents).is_some());
    own().find(|rom| rom.name == name).or_else(|| own().next()).cloned()
}

/// A line of a dialog that picks one of some values.
pub struct Options<T>(Vec<T>);

impl<T: Clone> Options<T> {
    fn row(
        &self,
        label: &'static str,
        describe: fn(&T) -> String,
        is_chosen: impl Fn(&T) -> bool,
    ) -> Row {
        let chosen = self.0.iter().position(is_chosen).unwrap_or_default();
        Row::Choice { label, options: self.0.iter().map(describe).collect(), chosen }
    }

    pub fn chosen_in(&self, row: &Row) -> Option<T> {
        self.0.get(row.chosen()?).cloned()
    }
}

pub fn everyone() -> Vec<PlayerKind> {
    [PlayerKind::Human].into_iter().chain(Level::ALL.map(PlayerKind::Computer)).collect()
}

pub fn describe_player(who: &PlayerKind) -> String {
    let name = |number: u8| format!("Level {number}: {}", LEVELS[usize::from(number - 1)]);
    who.level().map_or("Human".into(), |level| name(level.number()))
}

pub fn describe_time(time: &TimeLimit) -> String {
    match (time, time.ticks().map(clock_text)) {
        (TimeLimit::SecondsPerTurn(_), Some(length)) => format!("{length} a turn"),
        (_, Some(length)) => format!("{length} a game"),
        (_, None) => "No clock".into(),
    }
}

pub fn choose_player(label: &'static str, who: PlayerKind) -> (Options<PlayerKind>, Row) {
    let options = Options(everyone());
    let row = options.row(label, describe_player, |&option| option == who);
    (options, row)
}

pub fn choose_time(time: TimeLimit) -> (Options<TimeLimit>, Row) {
    let turns = SECONDS_A_TURN.into_iter().filter_map(NonZeroU16::new);
    let games = MINUTES_A_GAME.into_iter().filter_map(|minutes| NonZeroU16::new(60 * minutes));
    let mut times: Vec<_> = std::iter::once(TimeLimit::Off)
        .chain(turns.map(TimeLimit::SecondsPerTurn))
        .chain(games.map(TimeLimit::SecondsPerGame))
        .collect();
    times.extend((!times.contains(&time)).then_some(time));
    let options = Options(times);
    let row = options.row("Clock", describe_time, |&option| option == time);
    (options, row)
}

pub fn choose_rom<P: BoardGame>(name: &str, cx: &Context) -> (Options<Rom>, Row) {
    let own = cx.roms.iter().filter(|rom| P::in_rom(&rom.contents).is_some());
    let options = Options(own.cloned().collect());
    let row = options.row("Rules", |rom| rom.title.clone(), |rom| rom.name == name);
    (options, row)
}

pub fn choose_side<P: BoardGame>(seat: Seat) -> (Options<Seat>, Row) {
    let options = Options(Seat::BOTH.into());
    let row = options.row("Your side", |&seat| capitalised(P::SIDES[seat]), |&side| side == seat);
    (options, row)
}

struct NewGame<P> {
    dialog: Dialog<bool>,
    players: Options<PlayerKind>,
    times: Options<TimeLimit>,
    roms: Options<Rom>,
    game: PhantomData<P>,
}

/// Opens the dialog on what the command line asks for, or else on the last game's choices.
pub fn open<P: BoardGame>(rom: &str, cx: &mut Context) {
    let last = P::FAMILY.settings(cx);
    let labels = if P::FAMILY.has_lasers() { ["Green", "Red"] } else { ["White", "Black"] };
    let [(players, first), (_, second)] = Seat::BOTH.map(|seat| {
        choose_player(labels[seat], cx.wishes.players[seat].unwrap_or(last.players[seat]))
    });
    let name = |seat: Seat| Row::suggestion("  Name", &last.names[seat], LONGEST_NAME);
    let (times, clock) = choose_time(cx.wishes.time.unwrap_or(last.time));
    let (roms, rules) = choose_rom::<P>(rom, cx);
    let keys = Row::Text("↑ ↓ pick a line and ← → change it. Enter starts.".into());
    let rows = [first, name(Seat::First), second, name(Seat::Second), clock, rules, keys];
    let dialog = Dialog::new("New game", 210, rows, [("Start", true), ("Cancel", false)]);
    cx.open(NewGame::<P> { dialog, players, times, roms, game: PhantomData });
}

impl<P: BoardGame> NewGame<P> {
    fn start(&self, cx: &mut Context) -> Option<()> {
        let rows = &self.dialog.rows;
        (cx.wishes.players, cx.wishes.time) = Default::default();
        let last = P::FAMILY.settings_mut(cx);
        last.players = WHO.map(|row| self.players.chosen_in(&rows[row]).unwrap_or_default());
        last.names = NAME.map(|row| rows[row].text().into());
        last.time = self.times.chosen_in(&rows[CLOCK])?;
        start::<P>(&self.roms.chosen_in(&rows[RULES])?, None, cx);
        Some(())
    }
}

impl<P: BoardGame> Program for NewGame<P> {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.answer(&mut self.dialog, cx) {
            Some(DialogResult::Chosen(true)) => _ = self.start(cx),
            Some(_) => cx.close(),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
