//! The replay harness: every registered game is played at random, and must play back the same.

use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::machine::sound::SoundEffect;
use crate::machine::{
    Button, Canvas, ColourScheme, Input, Key, Keystroke, Palette, Point, Request, Screen,
};
use crate::players::Level;
use crate::replay::{Checksum, TimeLimit};
use crate::rules::GameRng;
use crate::session::UserError;
use crate::testing::seeded;

const SHORT: &[u8] = include_bytes!("../../tests/samples/short.replay");

fn random_signal(dice: &mut GameRng) -> Signal {
    use Verb::{Accept, FireNow, Lift, Pause, PutBack, Rotate, TakeBack};
    let keys = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Space];
    let (key, at) = (
        *keys.choose(dice).unwrap(),
        Point::new(dice.random_range(0..180), dice.random_range(0..175)),
    );
    match dice.random_range(0..100) {
        0 => Signal::Verb(*[TakeBack, Accept, Pause].choose(dice).unwrap()),
        1..15 => Signal::Input(Input::Press { at, button: Button::Left, double: true }),
        15..55 => Signal::Verb(*[Lift, Lift, Lift, Rotate, FireNow, PutBack].choose(dice).unwrap()),
        _ => Signal::Input(Input::Key(Keystroke {
            by_pad: false,
            key,
            character: None,
            modifiers: Default::default(),
            repeat: false,
        })),
    }
}

/// `None` for a ROM that is not recorded.
fn played_at_random(rom: &Rom, seed: u64) -> Option<(Replay, StateReport)> {
    let (mut cx, mut dice) = (Context::new(seed), GameRng::seed_from_u64(seed));
    cx.wishes.players[1] = Level::new((seed % 2) as u8).map(PlayerKind::Computer);
    cx.wishes.time =
        std::num::NonZeroU16::new((seed % 3 * 4) as u16).map(TimeLimit::SecondsPerTurn);
    let mut program = start(rom, &mut cx);
    program.replay()?;
    for _ in 0..4000 {
        (0..4).for_each(|_| program.handle(random_signal(&mut dice), &mut cx));
        program.tick(&mut cx);
        for request in cx.services.take_requests() {
            if let Request::Work(job) = request {
                job.run().deliver();
            }
        }
    }
    let replay = Replay::parse(program.replay()?.to_string().as_bytes()).unwrap();
    Some((replay, program.report()?))
}

fn picture(deck: &ReplayPlayer) -> Screen {
    let mut screen = Screen::default();
    deck.scene().draw(&mut screen.begin(&Palette::default(), deck.scene().scheme()));
    screen
}

/// Plays a replay straight, twice, at 32x and by random seeks, and says where they disagree.
fn replays_faithfully(
    replay: &Replay,
    scene: impl Fn() -> Box<dyn Simulation>,
) -> Result<(), String> {
    let new_deck =
        || ReplayPlayer::new(Arc::new(replay.clone()), scene()).map_err(|error| error.to_string());
    let (mut straight, mut head_scene) = (Vec::new(), scene());
    let mut head = Playhead::start(replay, &mut *head_scene).map_err(|error| error.to_string())?;
    for tick in 0..=replay.ticks() {
        head.run_to(tick, replay, &mut *head_scene).map_err(|error| error.to_string())?;
        straight.push(head_scene.checksum());
    }
    let mut dice = GameRng::seed_from_u64(0);
    let seeks: Vec<_> = (0..40).map(|_| dice.random_range(0..=replay.ticks())).collect();
    let mut deck = new_deck()?;
    for tick in (0..=replay.ticks()).chain((0..=replay.ticks()).step_by(32)).chain(seeks) {
        deck.seek(tick);
        if deck.scene().checksum() != straight[tick as usize] {
            return Err(format!("the checksums differ at tick {tick}"));
        }
    }
    let mut fresh = new_deck()?;
    fresh.seek(deck.tick());
    if picture(&fresh) == picture(&deck) { Ok(()) } else { Err("the pictures differ".into()) }
}

#[test]
fn every_game_plays_back_as_it_was_played() {
    let mut commands = 0;
    for (rom, seed) in
        Context::new(0).roms.iter().flat_map(|rom| (0..6).map(move |seed| (rom, seed)))
    {
        let Some((replay, live)) = played_at_random(rom, seed) else { continue };
        assert_eq!(verify(&replay), Ok(live), "{} {seed}", rom.name);
        assert_eq!(
            replays_faithfully(&replay, || scene(&replay.header)),
            Ok(()),
            "{} {seed}",
            rom.name
        );
        commands += replay.entries.iter().filter(|entry| entry.is_command()).count();
    }
    assert!(commands > 300, "only {commands} commands were played");
}

/// A game that keeps some of its state outside itself, where a snapshot cannot restore it.
struct Leaky(Box<dyn Simulation>, Arc<AtomicU32>);

impl Simulation for Leaky {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        if self.1.fetch_add(1, Ordering::Relaxed) % 20 == 19 {
            Ok(())
        } else {
            self.0.command(seat, text)
        }
    }
    fn duplicate(&self) -> Box<dyn Simulation> {
        Box::new(Self(self.0.duplicate(), self.1.clone()))
    }
    fn gesture(&mut self, _: Seat, _: &str) {}
    fn advance(&mut self) {
        self.0.advance();
    }
    fn report(&self) -> StateReport {
        self.0.report()
    }
    fn checksum(&self) -> Checksum {
        self.0.checksum()
    }
    fn cues(&self) -> Vec<SoundEffect> {
        Vec::new()
    }
    fn is_waiting(&self) -> bool {
        false
    }
    fn is_idle(&self) -> bool {
        false
    }
    fn markers(&self) -> u32 {
        0
    }
    fn scheme(&self) -> &'static ColourScheme {
        self.0.scheme()
    }
    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn the_harness_catches_a_faulty_game() {
    let replay = Replay::parse(SHORT).unwrap();
    let leaky =
        || -> Box<dyn Simulation> { Box::new(Leaky(scene(&replay.header), Arc::default())) };
    assert!(Playhead::play_through(&replay, &mut *leaky()).is_ok(), "played once, it looks sound");
    assert!(replays_faithfully(&replay, leaky).is_err());
}

#[test]
fn a_replay_cut_at_any_byte_plays_up_to_the_cut() {
    let header = SHORT.windows(4).position(|window| window == b"\n---").unwrap() + 4;
    let mut reached = 0;
    for cut in 0..SHORT.len() - 1 {
        let replay = Replay::parse(&SHORT[..cut]);
        assert_eq!(replay.is_ok(), cut >= header, "cut at {cut}");
        if let Ok(replay) = replay {
            assert!(verify(&replay).is_ok() && !replay.is_complete() && replay.ticks() >= reached);
            reached = replay.ticks();
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_replay_is_refused_or_shown(
        damage in prop::collection::vec((0..SHORT.len(), 0..4usize, "[ -~\n]{0,2}|[0-9]{1,5}|[a-i][1-9]"), 1..4),
    ) {
        let mut file = SHORT.to_vec();
        for (at, length, text) in damage {
            file.splice(at.min(file.len())..(at + length).min(file.len()), text.bytes());
        }
        match Replay::parse(&file).and_then(|replay| deck(replay.into())) {
            Ok(mut deck) => (0..4).for_each(|quarter| {
                deck.seek(deck.length() / 3 * quarter);
                picture(&deck);
            }),
            Err(error) => prop_assert!((1..=file.split(|&byte| byte == b'\n').count()).contains(&error.line)),
        }
    }
}
