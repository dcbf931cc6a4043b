//! Packs a board game's moves for a link, and makes a replay of them again. The game's entry in the
//! registry calls this.
//!
//! A link holds no times, cursors or moves that were taken back. Most moves are one number, which
//! is their place among the legal actions in the order of their notation.

use super::{BoardGame, BoardSimulation};
use crate::machine::TICKS_PER_SECOND;
use crate::replay::{BoardSetup, GameTable, Header, Replay, TICK_LIMIT, TimeLimit, TooLarge};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::board::{Command, ENDING_TICKS, EndReason, GameEnd, Offer};
use crate::session::{Recorder, Simulation, UserError};

/// The side to move waits until its time runs out.
const RUN_OUT: u32 = 0;
/// This number and the next, for the two seats, are followed by a command and a line break.
const FIRST_COMMAND: u32 = 1;
const FIRST_ACTION: u32 = 3;
const MAX_STEPS: usize = 20_000;
/// The moves of a game from a link are this far apart, unless its clock is too short for that.
const PACE: u32 = TICKS_PER_SECOND;
const DAMAGED: &str = "the link's moves are damaged";

enum LinkEntry {
    RunOut,
    Command(Seat, String),
    Action(usize),
}

fn sorted_actions<P: BoardGame>(position: &P) -> Vec<String> {
    let mut actions =
        Vec::from_iter(position.actions().iter().map(|&it| P::Move::from(it).to_string()));
    actions.sort_unstable();
    actions
}

impl LinkEntry {
    /// A number is written seven bits to a byte, low bits first. A set top bit means that more follow.
    fn write(&self, bytes: &mut Vec<u8>) {
        let mut number = match *self {
            Self::RunOut => RUN_OUT,
            Self::Command(seat, _) => FIRST_COMMAND + seat as u32,
            Self::Action(index) => FIRST_ACTION + index as u32,
        };
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
        if let Self::Command(_, text) = self {
            bytes.extend(text.bytes().chain([b'\n']));
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let length = 1 + bytes.iter().take(4).position(|byte| byte & 0x80 == 0)?;
        let digits = bytes.split_off(..length)?.iter().rev();
        Some(match digits.fold(0, |number, byte| number << 7 | u32::from(byte & 0x7f)) {
            RUN_OUT => Self::RunOut,
            number @ FIRST_ACTION.. => Self::Action((number - FIRST_ACTION) as usize),
            number => {
                let line = bytes.split_off(..=bytes.iter().position(|&byte| byte == b'\n')?)?;
                let seat = Seat::BOTH[(number - FIRST_COMMAND) as usize];
                Self::Command(seat, str::from_utf8(line).ok()?.trim_end().into())
            }
        })
    }
}

/// The steps that end a game in the way that it ended, unless its last move did that.
fn ending_steps<P: BoardGame>(game: &BoardSimulation<P>) -> Vec<LinkEntry> {
    let command = |seat, command: Command<P::Move>| LinkEntry::Command(seat, command.to_string());
    let mover = game.session.position().mover();
    let Some(GameEnd { outcome, reason }) = game.session.ending() else {
        let offer = game.session.offer().filter(|&(_, offer)| offer == Offer::Draw);
        return Vec::from_iter(offer.map(|(seat, offer)| command(seat, Command::Offer(offer))));
    };
    match (reason, outcome) {
        (EndReason::Resignation, Outcome::Win(winner)) => vec![command(!winner, Command::Resign)],
        (EndReason::Abandonment, Outcome::Win(winner)) => vec![command(winner, Command::ClaimWin)],
        (EndReason::Agreement, _) => {
            vec![command(mover, Command::Offer(Offer::Draw)), command(!mover, Command::Accept)]
        }
        (EndReason::Claimed(_), _) if !P::CLAIMS_ARE_AUTOMATIC => {
            vec![command(mover, Command::ClaimDraw)]
        }
        (EndReason::OutOfTime | EndReason::Absence, _) => vec![LinkEntry::RunOut],
        _ => Vec::new(),
    }
}

pub fn pack<P: BoardGame>(replay: &Replay) -> Result<(Header, Vec<u8>), UserError> {
    let game = BoardSimulation::<P>::replayed(replay)?;
    let steps = game.session.history().newest_first().map(|ply| {
        let Some(text) = ply.played.map(|played| played.to_string()) else {
            return LinkEntry::RunOut;
        };
        // A teleport has its outcome in its notation, and so is not in the list.
        let index = sorted_actions(&ply.before).binary_search(&text);
        index.map_or(LinkEntry::Command(ply.before.mover(), text), LinkEntry::Action)
    });
    let mut steps = Vec::from_iter(steps.take(MAX_STEPS + 1));
    steps.reverse();
    steps.extend(ending_steps(&game));
    check_count(&steps)?;
    let mut bytes = Vec::new();
    for step in steps {
        step.write(&mut bytes);
    }
    // The players are as they are now, since a person may have taken over from the computer.
    let header = Header { game: GameTable::encode(P::RULES, &game.setup), ..replay.header.clone() };
    Ok((header, bytes))
}

fn check_count(steps: &[LinkEntry]) -> Result<(), String> {
    let refusal = || format!("a link has a limit of {MAX_STEPS} moves");
    (steps.len() <= MAX_STEPS).then_some(()).ok_or_else(refusal)
}

type BoardRecorder<P> = Recorder<BoardSimulation<P>>;

/// Lets ticks pass for as long as `goes_on` says, which is told how many have.
fn wait<P: BoardGame>(
    recorder: &mut BoardRecorder<P>,
    goes_on: impl Fn(&BoardSimulation<P>, u32) -> bool,
) -> Result<(), TooLarge> {
    let began = recorder.tick();
    while goes_on(recorder.game(), recorder.tick() - began) {
        if recorder.tick() >= TICK_LIMIT {
            return Err(TooLarge);
        }
        recorder.record_what_is_due();
        recorder.advance();
    }
    Ok(())
}

pub fn unpack<P: BoardGame>(header: Header, mut bytes: &[u8]) -> Result<Replay, UserError> {
    let mut steps = Vec::new();
    while !bytes.is_empty() {
        steps.push(LinkEntry::read(&mut bytes).ok_or(DAMAGED)?);
        check_count(&steps)?;
    }
    let setup: BoardSetup<P> = header.game.decode()?;
    let moves_a_clock =
        if matches!(setup.time, TimeLimit::SecondsPerTurn(_)) { 3 } else { steps.len() + 1 };
    let pace = setup.time.ticks().map_or(PACE, |clock| PACE.min(clock / moves_a_clock as u32));
    let mut recorder =
        Recorder::new(BoardSimulation::new(&header.title, &setup), &Replay::new(header));
    for step in &steps {
        wait(&mut recorder, |game, ticks| ticks < pace && !game.is_over())?;
        let position = recorder.game().session.position().clone();
        match step {
            LinkEntry::RunOut if setup.time == TimeLimit::Off => return Err(DAMAGED.into()),
            LinkEntry::RunOut => {
                let goes_on = |game: &BoardSimulation<P>, _| {
                    *game.session.position() == position && !game.is_over()
                };
                wait(&mut recorder, goes_on)?;
            }
            LinkEntry::Command(seat, text) => recorder.command(*seat, text)?,
            LinkEntry::Action(index) => {
                recorder.command(
                    position.mover(),
                    sorted_actions(&position).get(*index).ok_or(DAMAGED)?,
                )?;
            }
        }
        if let Some(seat) = recorder.game().session.shot().map(|shot| shot.seat()) {
            recorder.command(seat, Command::<P::Move>::Release)?;
            wait(&mut recorder, |game, _| game.session.shot().is_some())?;
        }
    }
    let rest = if recorder.game().is_over() { ENDING_TICKS } else { pace };
    wait(&mut recorder, |_, ticks| ticks < rest && !steps.is_empty())?;
    Ok(recorder.replay())
}
