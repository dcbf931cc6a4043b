//! The dialog that opens a new game, or the one in progress, to a guest.

use std::io;

use super::{keyring_name, keys_for};
use crate::app::{Context, Layer, NoAction, Program, Question, Transition};
use crate::games::board::new_game::{self, MAX_NAME_LENGTH, OwnRom, choice_row, chosen};
use crate::games::board::{BoardGame, BoardSettings, side_name};
use crate::machine::{Canvas, Input, Listener, Pending, Request};
use crate::net::{DEFAULT_LISTEN, with_port};
use crate::replay::{BoardSetup, GameTable, PlayerKind, Replay, TimeLimit};
use crate::rules::Seat;
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, Row, TextField};

// These are the rows of the dialog.
const NAME: usize = 0;
const SIDE: usize = 1;
const KIND: usize = 2;
const CLOCK: usize = 3;
const RULES: usize = 4;
const ADDRESS: usize = 5;
const PORTRAIT: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    NewGame,
    ThisGame,
    Cancel,
}

struct HostDialog<P> {
    dialog: Dialog<Choice>,
    times: Vec<TimeLimit>,
    roms: Vec<OwnRom<P>>,
    in_progress: Option<Replay>,
    listening: Option<(Choice, Pending<Box<dyn Listener>>)>,
}

/// A game that is `in_progress` may be hosted from where it stands.
pub fn open_host_dialog<P: BoardGame>(rom: &str, in_progress: Option<Replay>, cx: &mut Context) {
    let last = BoardSettings::<P>::of(cx);
    let seat = in_progress
        .as_ref()
        .map_or(Seat::First, |replay| keys_for::<P>(&replay.header, None, cx).seat);
    let setup = in_progress.as_ref().and_then(|replay| replay.header.game.decode().ok());
    let player = setup.map(|setup: BoardSetup<P>| setup.players[seat].clone());
    let player =
        player.filter(|it| it.kind == PlayerKind::Human && it.name != side_name::<P>(seat));
    let name = player.map_or(last.names[Seat::First].clone(), |player| player.name);
    let (clock, times) = new_game::clock_row(last.time);
    let (rules, roms) = new_game::rom_row::<P>(rom, cx);
    let rows = [
        Row::field("Your name", &name, MAX_NAME_LENGTH),
        choice_row("Your side", &Seat::BOTH, |&side| side_name::<P>(side), |&side| side == seat),
        new_game::player_row("Played by", PlayerKind::Human),
        clock,
        rules,
        Row::field("Listen at", DEFAULT_LISTEN, 48),
        new_game::portrait_row("Your face", last.portraits[Seat::First]),
        Row::Text("You will get a code to give to your guest.".into()),
    ];
    let this_game = in_progress.is_some().then_some(("This game", Choice::ThisGame));
    let buttons =
        this_game.into_iter().chain([("New game", Choice::NewGame), ("Cancel", Choice::Cancel)]);
    let dialog = Dialog::new("Host a game", 210, rows, buttons);
    cx.open(HostDialog { dialog, times, roms, in_progress, listening: None });
}

impl<P: BoardGame> HostDialog<P> {
    /// The game that was asked for, and the host's seat in it.
    fn game(&self, choice: Choice, cx: &mut Context) -> Option<(Replay, Seat)> {
        let rows = &self.dialog.rows;
        let seat = chosen(&Seat::BOTH, &rows[SIDE])?;
        let kind = new_game::chosen_player(&rows[KIND]);
        let name = rows[NAME].text();
        if choice == Choice::ThisGame {
            let mut replay = self.in_progress.clone()?;
            let mut setup: BoardSetup<P> = replay.header.game.decode().ok()?;
            let keys = cx.profile().keyring.host_keys(&keyring_name::<P>(&replay.header));
            setup.players[seat] = new_game::player::<P>(seat, kind, name);
            replay.header.game = GameTable::encode(P::RULES, &setup);
            if kind != PlayerKind::Human {
                replay.forget_join(seat);
            }
            // The keyring knows a game by its players' names, and its codes must stay the same.
            if let Some(keys) = keys {
                cx.profile_mut().keyring.keep_host_keys(&keyring_name::<P>(&replay.header), &keys);
            }
            return Some((replay, seat));
        }
        BoardSettings::<P>::edit(cx).names[Seat::First] = name.into();
        let kinds = Seat::BOTH.map(|each| if each == seat { kind } else { PlayerKind::Human });
        let names = Seat::BOTH.map(|each| if each == seat { name } else { "" }.into());
        let rom = chosen(&self.roms, &rows[RULES])?;
        let mut setup = rom.contents.setup(kinds, &names, chosen(&self.times, &rows[CLOCK])?);
        let portrait = new_game::chosen_portrait(&rows[PORTRAIT]);
        BoardSettings::<P>::edit(cx).portraits[Seat::First] = portrait;
        new_game::set_portrait(&mut setup.players[seat], portrait);
        Some((new_game::replay(&rom.name, &rom.title, cx.now(), &setup), seat))
    }

    fn start(
        &self,
        choice: Choice,
        listener: io::Result<Box<dyn Listener>>,
        cx: &mut Context,
    ) -> Result<(), UserError> {
        let address = self.dialog.rows[ADDRESS].text();
        let listener = listener.map_err(|error| format!("{address}: {error}"))?;
        let (replay, seat) = self.game(choice, cx).ok_or("There is no such game.")?;
        let (program, _) = super::host::<P>(&replay, listener, Some(seat), cx)?;
        cx.go(Transition::Start(program));
        Ok(())
    }
}

impl<P: BoardGame> Program for HostDialog<P> {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(Choice::Cancel) | DialogResult::Dismissed) => cx.close(),
            Some(DialogResult::Chosen(choice)) => {
                let address = with_port(self.dialog.rows[ADDRESS].text());
                self.listening =
                    Some((choice, cx.services().ask(|reply| Request::Listen(address, reply))));
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some((choice, listening)) = &self.listening
            && let Some(listener) = listening.take()
            && let Err(why) = self.start(*choice, listener, cx)
        {
            Question::alert("Cannot host", why.to_string()).ask(cx);
        }
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.dialog.text_field()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
        let rows = &self.dialog.rows;
        let seat = chosen(&Seat::BOTH, &rows[SIDE]).unwrap_or(Seat::First);
        new_game::draw_chosen_portrait::<P>(canvas, &rows[KIND], &rows[PORTRAIT], seat);
    }
}
