//! The dialog that opens a game to a guest.

use std::io;
use std::marker::PhantomData;

use super::keys_for;
use crate::games::board::BoardGame;
use crate::games::board::new_game::{self, LONGEST_NAME, Options};
use crate::games::{Context, Layer, Order, Program, Question, Signal};
use crate::machine::{Canvas, Listener, Pending};
use crate::net::{DEFAULT_LISTEN, with_port};
use crate::replay::{Header, PlayerKind, Replay, TimeLimit};
use crate::rom::Rom;
use crate::rules::Seat;
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, Row};

// The dialog's rows.
const NAME: usize = 0;
const SIDE: usize = 1;
const WHO: usize = 2;
const CLOCK: usize = 3;
const RULES: usize = 4;
const ADDRESS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    NewGame,
    ThisGame,
    Cancel,
}

struct HostDialog<P> {
    dialog: Dialog<Choice>,
    sides: Options<Seat>,
    players: Options<PlayerKind>,
    times: Options<TimeLimit>,
    roms: Options<Rom>,
    under_way: Option<Replay>,
    listening: Option<Pending<io::Result<Box<dyn Listener>>>>,
    choice: Choice,
    game: PhantomData<P>,
}

/// `under_way` is the game on the table, which may be hosted from where it stands.
pub fn open_host<P: BoardGame>(rom: &str, under_way: Option<Replay>, cx: &mut Context) {
    let last = P::FAMILY.settings(cx);
    let seat = under_way.as_ref().map_or(Seat::First, |replay| keys_for(replay, None, cx).seat);
    let (sides, side) = new_game::choose_side::<P>(seat);
    let (players, who) = new_game::choose_player("Played by", PlayerKind::Human);
    let (times, clock) = new_game::choose_time(last.time);
    let (roms, rules) = new_game::choose_rom::<P>(rom, cx);
    let rows = [
        Row::suggestion("Your name", &last.names[Seat::First], LONGEST_NAME),
        side,
        who,
        clock,
        rules,
        Row::suggestion("Listen at", DEFAULT_LISTEN, 48),
        Row::Text("You will get a code to give your guest. Nothing is encrypted.".into()),
    ];
    let this_game = under_way.is_some().then_some(("This game", Choice::ThisGame));
    let buttons =
        this_game.into_iter().chain([("New game", Choice::NewGame), ("Cancel", Choice::Cancel)]);
    let dialog = Dialog::new("Host a game", 240, rows, buttons);
    let (choice, game) = (Choice::Cancel, PhantomData);
    cx.open(HostDialog::<P> {
        dialog,
        sides,
        players,
        times,
        roms,
        under_way,
        listening: None,
        choice,
        game,
    });
}

impl<P: BoardGame> HostDialog<P> {
    /// The game that was asked for, and the host's seat in it.
    fn game(&self, cx: &mut Context) -> Option<(Replay, Seat)> {
        let rows = &self.dialog.rows;
        let (seat, who) = (self.sides.chosen_in(&rows[SIDE])?, self.players.chosen_in(&rows[WHO])?);
        if self.choice == Choice::ThisGame {
            let mut replay = self.under_way.clone()?;
            let own = &mut replay.header.game.players_mut()?[seat];
            if own.who != who {
                *own = new_game::player::<P>(seat, who, rows[NAME].text());
            }
            return Some((replay, seat));
        }
        P::FAMILY.settings_mut(cx).names[Seat::First] = rows[NAME].text().into();
        let (mut players, mut names) = ([PlayerKind::Human; 2], <[String; 2]>::default());
        (players[seat], names[seat]) = (who, rows[NAME].text().into());
        let (rom, time) = (self.roms.chosen_in(&rows[RULES])?, self.times.chosen_in(&rows[CLOCK])?);
        let game = P::for_replay(new_game::set_up(&rom, players, &names, time)?);
        let header = Header { rom: rom.name, title: rom.title, date: cx.services.now, game };
        Some((Replay::new(header), seat))
    }

    fn start(
        &self,
        port: io::Result<Box<dyn Listener>>,
        cx: &mut Context,
    ) -> Result<(), UserError> {
        let port =
            port.map_err(|error| format!("{}: {error}", self.dialog.rows[ADDRESS].text()))?;
        let (replay, seat) = self.game(cx).ok_or("There is no such game.")?;
        let program = super::host::<P>(&replay, port, keys_for(&replay, Some(seat), cx), cx)?;
        cx.orders.push(Order::Start(program));
        Ok(())
    }
}

impl<P: BoardGame> Program for HostDialog<P> {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.answer(&mut self.dialog, cx) {
            Some(DialogResult::Chosen(Choice::Cancel) | DialogResult::Dismissed) => cx.close(),
            Some(DialogResult::Chosen(choice)) => {
                let address = with_port(self.dialog.rows[ADDRESS].text());
                (self.choice, self.listening) = (choice, Some(cx.services.listen(address)));
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(port) = self.listening.as_ref().and_then(Pending::take)
            && let Err(why) = self.start(port, cx)
        {
            Question::alert("Cannot host", why.to_string()).ask(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
