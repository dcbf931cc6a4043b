//! Turns the queue of ticks into an endless stream of samples, which the sound device reads.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_queue::ArrayQueue;
use rodio::cpal::Sample as _;
use rodio::{ChannelCount, Sample, SampleRate, Source};

use super::rate_control::RateControl;
use crate::machine::sound::{Registers, SAMPLE_RATE, SAMPLES_PER_TICK, Synth};

pub type Queue = ArrayQueue<Registers>;

pub const QUEUE_TICKS: usize = 16;

/// How many ticks a sound is sustained for when the machine is late, before silence falls.
const MAX_SUSTAIN_TICKS: usize = 6;

pub struct Playback {
    queue: Arc<Queue>,
    rate: RateControl,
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
            rate: RateControl::default(),
            synth: Synth::default(),
            registers: Registers::default(),
            ticks_missed: 0,
            // This has room for any tick, so that the audio thread never allocates.
            samples: Vec::with_capacity(2 * SAMPLES_PER_TICK),
            played: 0,
        }
    }

    fn render_tick(&mut self) {
        self.rate.observe(self.queue.len());
        let mut next = self.queue.pop();
        // Nobody hears a silence being cut short, so that is the quickest way to catch up.
        while next.is_some_and(Registers::is_silent) && self.rate.take_surplus_tick() {
            next = self.queue.pop();
        }
        self.ticks_missed = if next.is_some() { 0 } else { self.ticks_missed.saturating_add(1) };
        self.registers = match next {
            Some(registers) => registers,
            None if self.ticks_missed <= MAX_SUSTAIN_TICKS => self.registers.sustained(),
            None => Registers::default(),
        };
        self.samples.resize(self.rate.tick_length(), 0);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::sound::{Sequencer, SoundEffect};

    /// A machine and a sound card on a simulated clock, which counts the card's samples.
    struct Simulator {
        playback: Playback,
        /// How many samples the card takes at a time.
        buffer_size: usize,
        tick_length: f64,
        now: f64,
        next_tick: f64,
        sending: Registers,
    }

    #[derive(Debug, Default)]
    struct Report {
        starved: bool,
        deepest: usize,
    }

    impl Simulator {
        /// `speed` is that of the machine's clock against the card's.
        fn new(buffer_size: usize, speed: f64, sending: Registers) -> Self {
            let playback = Playback::new(Arc::new(Queue::new(QUEUE_TICKS)));
            let tick_length = SAMPLES_PER_TICK as f64 / speed;
            Self { playback, buffer_size, tick_length, now: 0.0, next_tick: 0.0, sending }
        }

        fn run(&mut self, seconds: usize) -> Report {
            let mut report = Report::default();
            for _ in 0..seconds * SAMPLE_RATE as usize / self.buffer_size {
                self.now += self.buffer_size as f64;
                // Each tick is sent up to 5 ms late.
                while self.next_tick + self.next_tick * 7.31 % 240.0 <= self.now {
                    self.playback.queue.force_push(self.sending);
                    self.next_tick += self.tick_length;
                }
                report.deepest = report.deepest.max(self.playback.queue.len());
                for _ in 0..self.buffer_size {
                    self.playback.next().unwrap();
                    report.starved |= self.playback.ticks_missed > 0;
                }
            }
            report
        }
    }

    fn tone() -> Registers {
        let mut sequencer = Sequencer::default();
        sequencer.play(SoundEffect::Refuse);
        sequencer.tick()
    }

    #[test]
    fn the_queue_neither_fills_nor_empties_in_five_minutes() {
        for (buffer_size, speed) in
            [(2048, 1.0), (2048, 1.004), (2048, 0.996), (256, 1.0), (4096, 1.001)]
        {
            let mut simulator = Simulator::new(buffer_size, speed, Registers::default());
            simulator.run(5);
            let report = simulator.run(300);
            let most = buffer_size.div_ceil(SAMPLES_PER_TICK) + 2;
            assert!(!report.starved && report.deepest <= most, "{buffer_size} {speed}: {report:?}");
        }
    }

    #[test]
    fn a_backlog_is_skipped_in_silence_and_hurried_through_in_sound() {
        for (sending, seconds) in [(Registers::default(), 1), (tone(), 7)] {
            let mut simulator = Simulator::new(2048, 1.0, sending);
            simulator.run(2);
            simulator.next_tick -= 10.0 * simulator.tick_length;
            assert!(simulator.run(seconds).deepest >= 12);
            let report = simulator.run(2);
            assert!(!report.starved && report.deepest <= 5, "{report:?}");
        }
    }

    #[test]
    fn stretching_leaves_the_wave_unbroken() {
        let mut playback = Simulator::new(2048, 1.0, tone()).playback;
        let mut stretched = Vec::new();
        for _ in 0..60 {
            while playback.queue.push(tone()).is_ok() {}
            playback.render_tick();
            stretched.extend_from_slice(&playback.samples);
        }
        assert!((57 * SAMPLES_PER_TICK..59 * SAMPLES_PER_TICK).contains(&stretched.len()));
        let mut synth = Synth::default();
        let exact: Vec<_> = (0..60).flat_map(|_| synth.render(tone())).collect();
        assert!(exact.starts_with(&stretched));
    }

    #[test]
    fn a_stalled_machine_is_sustained_briefly_and_then_silent() {
        let mut playback = Simulator::new(2048, 1.0, tone()).playback;
        playback.queue.force_push(tone());
        let sounding = (0..60).map(|_| {
            playback.render_tick();
            playback.registers == tone()
        });
        assert_eq!(sounding.filter(|&sounding| sounding).count(), 1 + MAX_SUSTAIN_TICKS);
        assert!(playback.samples.iter().all(|&sample| sample == 0));
    }
}
