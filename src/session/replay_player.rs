//! Plays a replay with instant seeking, for the viewer and the exporter.

use std::sync::Arc;

use super::{Highlights, Playhead, Simulation};
use crate::machine::text::LineError;
use crate::replay::Replay;

/// A seek replays at most this many ticks.
const SNAPSHOT_EVERY: u32 = 600;
/// Skipping thinking time stops this long before a command, to show the cursor making it.
const LEAD_IN: u32 = 30;
/// Commands this close together, such as a shot and its release, are one move.
const ONE_MOVE: u32 = 2;

#[derive(Clone)]
pub struct ReplayPlayer {
    replay: Arc<Replay>,
    head: Playhead,
    game: Box<dyn Simulation>,
    snapshots: Vec<(Playhead, Box<dyn Simulation>)>,
    /// The ticks that have commands, ascending.
    moves: Vec<u32>,
    /// The ticks at which a move has just been played out, ascending.
    move_ends: Vec<u32>,
    markers: Vec<u32>,
    highlights: Highlights,
}

impl ReplayPlayer {
    /// Plays the replay through once on `game`, which must be as it was set up, to take snapshots.
    /// Then it goes back to the start.
    pub fn new(replay: Arc<Replay>, mut game: Box<dyn Simulation>) -> Result<Self, LineError> {
        let commands = replay.entries.iter().filter(|entry| entry.is_command());
        let mut moves: Vec<_> = commands.map(|entry| entry.tick).collect();
        moves.dedup();
        let mut snapshots = Vec::new();
        let mut move_ends = Vec::new();
        let mut markers = Vec::new();
        let mut highlights = Highlights::default();
        let mut upcoming = moves.iter().peekable();
        let mut under_way = None;
        let mut seen = game.marker();
        let mut head = Playhead::start(&replay, &mut *game)?;
        for tick in 0..=replay.ticks() {
            head.run_to(tick, &replay, &mut *game)?;
            if tick % SNAPSHOT_EVERY == 0 {
                snapshots.push((head, game.boxed_clone()));
            }
            if std::mem::replace(&mut seen, game.marker()) != seen {
                markers.push(tick);
            }
            if let Some(moment) = game.moment() {
                highlights.add(tick, moment, replay.ticks());
            }
            if upcoming.next_if_eq(&&tick).is_some() {
                if under_way.replace(tick).is_some_and(|began| tick - began > ONE_MOVE) {
                    move_ends.push(tick - 1);
                }
            } else if under_way.take_if(|_| game.is_waiting()).is_some() {
                move_ends.push(tick);
            }
        }
        let mut player =
            Self { replay, head, game, snapshots, moves, move_ends, markers, highlights };
        player.seek(0);
        Ok(player)
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn game(&self) -> &dyn Simulation {
        &*self.game
    }

    pub fn tick(&self) -> u32 {
        self.head.tick()
    }

    pub fn length(&self) -> u32 {
        self.replay.ticks()
    }

    pub fn markers(&self) -> &[u32] {
        &self.markers
    }

    pub const fn highlights(&self) -> &Highlights {
        &self.highlights
    }

    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.length());
        if let Some((head, game)) = self.snapshots.get((tick / SNAPSHOT_EVERY) as usize)
            && !(head.tick()..=tick).contains(&self.tick())
        {
            self.head = *head;
            self.game = game.boxed_clone();
        }
        // This cannot fail, because `new` has played the whole replay without an error.
        let _ = self.head.run_to(tick, &self.replay, &mut *self.game);
    }

    /// Where the next move has been played out, or else the end.
    pub fn next_move(&self) -> u32 {
        self.first_after_now(&self.move_ends)
    }

    /// Where the last move before `tick` had been played out, or else the start.
    pub fn move_before(&self, tick: u32) -> u32 {
        let earlier = &self.move_ends[..self.move_ends.partition_point(|&end| end < tick)];
        earlier.last().copied().unwrap_or(0)
    }

    fn first_after_now(&self, ticks: &[u32]) -> u32 {
        let later = ticks.get(ticks.partition_point(|&tick| tick <= self.tick()));
        later.copied().unwrap_or(self.length())
    }

    /// The tick at which playing resumes if thinking time is skipped. It is the present one unless
    /// a player is thinking.
    pub fn after_thinking(&self) -> u32 {
        let lead_in = self.first_after_now(&self.moves).saturating_sub(LEAD_IN);
        if self.game.is_waiting() { lead_in.max(self.tick()) } else { self.tick() }
    }
}
