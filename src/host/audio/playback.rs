//! Turns the queue of ticks into an endless stream of samples.
//!
//! The machine and the sound card keep different time, so ticks are played a little long or a
//! little short to hold the queue at a steady depth. The chip runs on, and the pitch is unchanged.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_queue::ArrayQueue;
use rodio::cpal::Sample as _;
use rodio::{ChannelCount, Sample, SampleRate, Source};

use crate::machine::sound::{Registers, SAMPLE_RATE, SAMPLES_PER_TICK, Synth};

pub type Queue = ArrayQueue<Registers>;

pub const QUEUE_TICKS: usize = 16;

/// How many ticks a sound is sustained for when the machine is late, before silence falls.
const LONGEST_SUSTAIN: usize = 6;

pub struct Playback {
    queue: Arc<Queue>,
    pace: Pace,
    synth: Synth,
    registers: Registers,
    ticks_missed: usize,
    samples: Vec<i16>,
    played: usize,
}

impl Playback {
    pub fn new(queue: Arc<Queue>) -> Self {
        Self {
            queue,
            pace: Pace::default(),
            synth: Synth::default(),
            registers: Registers::default(),
            ticks_missed: 0,
            // Room for any tick, so that the audio thread never allocates.
            samples: Vec::with_capacity(2 * SAMPLES_PER_TICK),
            played: 0,
        }
    }

    fn render_tick(&mut self) {
        self.pace.observe(self.queue.len());
        let mut next = self.queue.pop();
        // Nobody hears a silence being cut short, so that is the quickest way to catch up.
        while next.is_some_and(Registers::is_silent) && self.pace.take_surplus_tick() {
            next = self.queue.pop();
        }
        self.ticks_missed = if next.is_some() { 0 } else { self.ticks_missed.saturating_add(1) };
        self.registers = match next {
            Some(registers) => registers,
            None if self.ticks_missed <= LONGEST_SUSTAIN => self.registers.sustained(),
            None => Registers::default(),
        };
        self.samples.resize(self.pace.tick_length(), 0);
        self.synth.fill(self.registers, &mut self.samples);
        self.played = 0;
    }
}

impl Iterator for Playback {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.played == self.samples.len() {
            self.render_tick();
        }
        let sample = self.samples.get(self.played)?;
        self.played += 1;
        Some(sample.to_sample())
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Chooses the length of a tick from the low-water mark of the queue.
///
/// The card takes several ticks at a gulp, so the average depth depends on its buffer. The lowest
/// depth does not: it is the margin by which the machine is in time.
struct Pace {
    /// The lowest depth in the last whole window.
    low_water: usize,
    lowest_so_far: usize,
    observed: usize,
}

impl Default for Pace {
    fn default() -> Self {
        Self { low_water: 1, lowest_so_far: usize::MAX, observed: 0 }
    }
}

impl Pace {
    const WINDOW_TICKS: usize = 30;
    /// The tick about to be played, and one to spare.
    const ENOUGH: usize = 2;
    /// Samples cut from a tick for each tick in the queue.
    const STEP: usize = 8;
    const SHORTEST: usize = SAMPLES_PER_TICK * 95 / 100;

    fn observe(&mut self, depth: usize) {
        self.lowest_so_far = self.lowest_so_far.min(depth);
        self.observed += 1;
        if self.observed == Self::WINDOW_TICKS {
            *self = Self { low_water: self.lowest_so_far, ..Self::default() };
        }
    }

    /// Half a step short with enough in the queue and half a step long with one tick less, so
    /// that the margin settles at just one tick.
    fn tick_length(&self) -> usize {
        let when_empty = SAMPLES_PER_TICK + Self::ENOUGH * Self::STEP - Self::STEP / 2;
        when_empty.saturating_sub(self.low_water * Self::STEP).max(Self::SHORTEST)
    }

    /// Whether the queue has had a tick too many all along; if so, that one is written off.
    fn take_surplus_tick(&mut self) -> bool {
        let surplus = self.low_water.min(self.lowest_so_far) > Self::ENOUGH;
        if surplus {
            self.low_water -= 1;
            self.lowest_so_far -= 1;
        }
        surplus
    }
}
