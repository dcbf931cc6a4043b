//! Setting a board game up: the new-game dialog, and the rows that the network dialogs share
//! with it.

use std::num::NonZeroU16;

use jiff::civil::DateTime;
use strum::VariantArray;

use super::portraits::{self, Mood};
use super::{
    BoardGame, BoardRom, BoardSettings, BoardView, PlayScreen, ViewOptions, side_name, victory,
};
use crate::app::form::{open_illustrated_form, paste_into_field};
use crate::app::{Context, LaunchOptions, Rom};
use crate::machine::{Action, Canvas};
use crate::net::sanitise;
use crate::players::Level;
use crate::replay::{
    BoardSetup, GameTable, Header, Player, PlayerKind, Portrait, Replay, TimeLimit,
};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::ui::{Dialog, Row, clock_text};

pub const MAX_NAME_LENGTH: usize = 12;
const LEVEL_NAMES: [&str; 8] =
    ["Novice", "Casual", "Careful", "Keen", "Strong", "Expert", "Master", "Champion"];
const SECONDS_PER_TURN: [u16; 4] = [15, 30, 60, 120];
const MINUTES_PER_GAME: [u16; 5] = [3, 5, 10, 20, 45];

// These are the rows of the dialog.
const KIND: [usize; 2] = [0, 2];
const NAME: [usize; 2] = [1, 3];
const CLOCK: usize = 4;
const RULES: usize = 5;
const PORTRAIT: [usize; 2] = [6, 7];

/// A player with the name given. A computer is named for its level, and a nameless person for
/// their side.
pub fn player<P: BoardPosition>(seat: Seat, kind: PlayerKind, name: &str) -> Player {
    let name = match kind {
        PlayerKind::Computer(level) => format!("Level {}", level.number()),
        PlayerKind::Human if name.trim().is_empty() => side_name::<P>(seat),
        PlayerKind::Human => name.trim().into(),
    };
    Player { name, kind, portrait: None, opponent: None }
}

/// Makes a name that did not come from a dialog fit for showing and storing.
pub fn safe_name(name: &str) -> String {
    sanitise(name, MAX_NAME_LENGTH)
}

/// The replay of a game in which nothing has been played yet.
pub fn replay<P: BoardGame>(
    rom: &str,
    title: &str,
    date: DateTime,
    setup: &BoardSetup<P>,
) -> Replay {
    let game = GameTable::encode(P::RULES, setup);
    Replay::new(Header::new(rom, title, date, game))
}

/// Stores the command line's players and clock as the latest choices, for a title screen to show.
pub fn adopt_launch_options<P: BoardGame>(cx: &mut Context) {
    let LaunchOptions { players, time } = cx.state().get();
    cx.state_mut().set(LaunchOptions::default());
    let last = BoardSettings::<P>::edit(cx);
    last.players = Seat::BOTH.map(|seat| players[seat].unwrap_or(last.players[seat]));
    last.time = time.unwrap_or(last.time);
}

/// One of a game's own ROMs, with its contents.
#[derive(Clone)]
pub struct OwnRom<P> {
    pub name: String,
    pub title: String,
    pub contents: BoardRom<P>,
}

impl<P: BoardGame> OwnRom<P> {
    fn all(cx: &Context) -> impl Iterator<Item = Self> {
        cx.roms().iter().filter_map(|rom @ Rom { name, title, .. }| {
            let contents = rom.contents_as::<BoardRom<P>>()?.clone();
            Some(Self { name: name.clone(), title: title.clone(), contents })
        })
    }

    /// The game's ROM of some name, or else its first.
    pub fn named(name: &str, cx: &Context) -> Option<Self> {
        Self::all(cx).find(|rom| rom.name == name).or_else(|| Self::all(cx).next())
    }

    /// A new game with the players and the clock that were last chosen.
    pub fn setup_as_last_time(&self, cx: &Context) -> BoardSetup<P> {
        let last = BoardSettings::<P>::of(cx);
        let mut setup = self.contents.setup(last.players, &last.names, last.time);
        for seat in Seat::BOTH {
            set_portrait(&mut setup.players[seat], last.portraits[seat]);
        }
        setup
    }

    /// Starts a game with the latest choices, from the ROM's own position or from another.
    pub fn start(&self, position: Option<P>, cx: &mut Context) {
        let mut setup = self.setup_as_last_time(cx);
        setup.start = position.unwrap_or(setup.start);
        let screen = PlayScreen::start(&self.name, &self.title, &setup, cx);
        cx.start(screen);
    }
}

/// A row of a dialog that picks one of some values.
pub fn choice_row<T>(
    label: &'static str,
    values: &[T],
    describe: fn(&T) -> String,
    is_chosen: impl Fn(&T) -> bool,
) -> Row {
    let chosen = values.iter().position(is_chosen).unwrap_or_default();
    Row::Choice { label, options: values.iter().map(describe).collect(), chosen }
}

/// The value that has been picked in a row that was made from `values`.
pub fn chosen<T: Clone>(values: &[T], row: &Row) -> Option<T> {
    values.get(row.chosen()?).cloned()
}

pub fn all_player_kinds() -> Vec<PlayerKind> {
    [PlayerKind::Human].into_iter().chain(Level::ALL.map(PlayerKind::Computer)).collect()
}

pub fn level_name(level: Level) -> &'static str {
    LEVEL_NAMES[usize::from(level.number() - 1)]
}

pub fn describe_player(kind: &PlayerKind) -> String {
    kind.level()
        .map_or("Human".into(), |level| format!("Level {}: {}", level.number(), level_name(level)))
}

/// The computer keeps its own face.
pub fn set_portrait(player: &mut Player, portrait: Portrait) {
    player.portrait = (player.kind == PlayerKind::Human).then_some(portrait);
}

pub fn portrait_row(label: &'static str, portrait: Portrait) -> Row {
    choice_row(label, Portrait::VARIANTS, Portrait::to_string, |&option| option == portrait)
}

pub fn chosen_portrait(row: &Row) -> Portrait {
    chosen(Portrait::VARIANTS, row).unwrap_or(Portrait::Pilot)
}

/// Shows the face that a dialog's rows give to a seat, in that seat's margin of the screen.
pub fn draw_chosen_portrait<P: BoardGame>(
    canvas: &mut Canvas,
    kind: &Row,
    portrait: &Row,
    seat: Seat,
) {
    let Some(skin) = P::View::skin(ViewOptions::default()) else { return };
    let mut player = player::<P>(seat, chosen_player(kind), "");
    set_portrait(&mut player, chosen_portrait(portrait));
    let area = portraits::SIZE.offset([5, 271][seat], 78);
    victory::draw_frame(canvas, area.inset(-4), skin.frame);
    portraits::draw(canvas, area.corner(), portraits::of(&player, seat), Mood::Calm, seat, skin);
}

fn describe_time(time: &TimeLimit) -> String {
    match (time, time.ticks().map(clock_text)) {
        (TimeLimit::SecondsPerTurn(_), Some(length)) => format!("{length} a turn"),
        (_, Some(length)) => format!("{length} a game"),
        (_, None) => "No clock".into(),
    }
}

pub fn player_row(label: &'static str, kind: PlayerKind) -> Row {
    choice_row(label, &all_player_kinds(), describe_player, |&option| option == kind)
}

pub fn chosen_player(row: &Row) -> PlayerKind {
    chosen(&all_player_kinds(), row).unwrap_or_default()
}

pub fn clock_row(time: TimeLimit) -> (Row, Vec<TimeLimit>) {
    let turns = SECONDS_PER_TURN.into_iter().filter_map(NonZeroU16::new);
    let games = MINUTES_PER_GAME.into_iter().filter_map(|minutes| NonZeroU16::new(60 * minutes));
    let mut times = vec![TimeLimit::Off];
    times.extend(turns.map(TimeLimit::SecondsPerTurn).chain(games.map(TimeLimit::SecondsPerGame)));
    if !times.contains(&time) {
        times.push(time);
    }
    (choice_row("Clock", &times, describe_time, |&option| option == time), times)
}

pub fn rom_row<P: BoardGame>(name: &str, cx: &Context) -> (Row, Vec<OwnRom<P>>) {
    let roms: Vec<_> = OwnRom::all(cx).collect();
    (choice_row("Rules", &roms, |rom| rom.title.clone(), |rom| rom.name == name), roms)
}

/// The dialog starts with what the command line asked for, or else with the last game's choices.
pub fn open_dialog<P: BoardGame>(rom: &str, cx: &mut Context) {
    let last = BoardSettings::<P>::of(cx);
    let launch: LaunchOptions = cx.state().get();
    let [first, second] = Seat::BOTH.map(|seat| {
        player_row(P::SIDE_LABELS[seat], launch.players[seat].unwrap_or(last.players[seat]))
    });
    let name = |seat: Seat| Row::field("  Name", &last.names[seat], MAX_NAME_LENGTH);
    let (clock, times) = clock_row(launch.time.unwrap_or(last.time));
    let (rules, roms) = rom_row::<P>(rom, cx);
    let hint = cx.prompts().line().actions(&[Action::Up, Action::Down], "line");
    let hint = hint.actions(&[Action::Left, Action::Right], "change");
    let hint = Row::Text(match P::LEAGUE.and(cx.profile().league.game_in_progress()) {
        Some(_) if rom == P::RULES => "Starting this will lose your rated league game.".into(),
        _ => hint.action(Action::Confirm, "start").to_string(),
    });
    let face = |seat: Seat| portrait_row(["Left face", "Right face"][seat], last.portraits[seat]);
    let [left, right] = Seat::BOTH.map(face);
    let rows =
        [first, name(Seat::First), second, name(Seat::Second), clock, rules, left, right, hint];
    let dialog = Dialog::new("New game", 210, rows, [("Start", Some(())), ("Cancel", None)]);
    let draw_faces = |canvas: &mut Canvas, rows: &[Row]| {
        for seat in Seat::BOTH {
            draw_chosen_portrait::<P>(canvas, &rows[KIND[seat]], &rows[PORTRAIT[seat]], seat);
        }
    };
    open_illustrated_form(dialog, draw_faces, paste_into_field, cx, move |(), rows, cx| {
        cx.state_mut().set(LaunchOptions::default());
        let last = BoardSettings::<P>::edit(cx);
        last.players = KIND.map(|row| chosen_player(&rows[row]));
        last.names = NAME.map(|row| rows[row].text().into());
        last.portraits = PORTRAIT.map(|row| chosen_portrait(&rows[row]));
        last.time = chosen(&times, &rows[CLOCK]).unwrap_or_default();
        if let Some(rom) = chosen(&roms, &rows[RULES]) {
            rom.start(None, cx);
        }
    });
}
