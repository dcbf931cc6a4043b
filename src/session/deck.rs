//! A replay that can be wound to any tick at once.

use std::sync::Arc;

use super::{Playhead, Simulation};
use crate::machine::text::LineError;
use crate::replay::Replay;

/// A seek replays at most this many ticks.
const SNAPSHOT_EVERY: u32 = 600;
/// Skipping thinking time stops this long before a command, to show the hand that makes it.
const LEAD_IN: u32 = 30;
/// Commands this close together, such as a shot and its release, are one move.
const ONE_MOVE: u32 = 2;

pub struct ReplayPlayer {
    replay: Arc<Replay>,
    head: Playhead,
    scene: Box<dyn Simulation>,
    snapshots: Vec<(Playhead, Box<dyn Simulation>)>,
    /// The ticks that have commands, ascending.
    moves: Vec<u32>,
    /// The ticks at which a move has just been played out, ascending.
    rests: Vec<u32>,
    markers: Vec<u32>,
}

impl ReplayPlayer {
    /// Plays the replay through once on `scene`, its game as set up, and winds back to the start.
    pub fn new(replay: Arc<Replay>, mut scene: Box<dyn Simulation>) -> Result<Self, LineError> {
        let commands = replay.entries.iter().filter(|entry| entry.is_command());
        let mut moves: Vec<_> = commands.map(|entry| entry.tick).collect();
        moves.dedup();
        let (mut snapshots, mut rests, mut markers) = (Vec::new(), Vec::new(), Vec::new());
        let (mut upcoming, mut under_way) = (moves.iter().peekable(), None);
        let mut seen = scene.markers();
        let mut head = Playhead::start(&replay, &mut *scene)?;
        for tick in 0..=replay.ticks() {
            head.run_to(tick, &replay, &mut *scene)?;
            if tick % SNAPSHOT_EVERY == 0 {
                snapshots.push((head, scene.duplicate()));
            }
            if std::mem::replace(&mut seen, scene.markers()) != seen {
                markers.push(tick);
            }
            if upcoming.next_if_eq(&&tick).is_some() {
                rests.extend(
                    under_way
                        .replace(tick)
                        .filter(|began| tick - began > ONE_MOVE)
                        .map(|_| tick - 1),
                );
            } else if under_way.take_if(|_| scene.is_waiting()).is_some() {
                rests.push(tick);
            }
        }
        let mut deck = Self { replay, head, scene, snapshots, moves, rests, markers };
        deck.seek(0);
        Ok(deck)
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn scene(&self) -> &dyn Simulation {
        &*self.scene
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

    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.length());
        if let Some((head, scene)) = self.snapshots.get((tick / SNAPSHOT_EVERY) as usize)
            && !(head.tick()..=tick).contains(&self.tick())
        {
            (self.head, self.scene) = (*head, scene.duplicate());
        }
        // `new` has played all of it without a fault.
        let _ = self.head.run_to(tick, &self.replay, &mut *self.scene);
    }

    /// Where the next move has been played out, or else the end.
    pub fn next_move(&self) -> u32 {
        self.first_after_now(&self.rests)
    }

    /// Where the last move before `tick` had been played out, or else the start.
    pub fn move_before(&self, tick: u32) -> u32 {
        self.rests[..self.rests.partition_point(|&rest| rest < tick)].last().copied().unwrap_or(0)
    }

    fn first_after_now(&self, ticks: &[u32]) -> u32 {
        let later = ticks.get(ticks.partition_point(|&tick| tick <= self.tick()));
        later.copied().unwrap_or(self.length())
    }

    /// Where playing resumes if thinking time is skipped: here, unless a player is thinking.
    pub fn after_thinking(&self) -> u32 {
        let next = self.first_after_now(&self.moves);
        if self.scene.is_waiting() {
            next.saturating_sub(LEAD_IN).max(self.tick())
        } else {
            self.tick()
        }
    }
}
