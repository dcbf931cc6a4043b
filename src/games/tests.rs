//! The replay harness: every registered game is played at random, and must play back the same.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::REGISTRY;
use crate::app::{Context, LaunchOptions, Lifecycle, Program, Rom, Transition};
use crate::machine::input::{ActionInput, Device};
use crate::machine::sound::SoundEffect;
use crate::machine::{
    Action, Button, Canvas, ColourScheme, Folder, Input, Palette, Point, Rect, Screen,
};
use crate::players::Level;
use crate::replay::{Checksum, PlayerKind, Replay, TimeLimit};
use crate::rules::{GameRng, Seat};
use crate::session::{Playhead, ReplayPlayer, Simulation, StateReport, UserError};
use crate::testing::{TestMachine, seeded};

const SHORT: &str = include_str!("../../tests/samples/short.replay");
/// Each ROM's random games must have this many commands between them, or they would prove little.
const MIN_COMMANDS: usize = 100;

fn random_input(rng: &mut GameRng) -> Input {
    use Action::*;
    let actions: &[Action] = match rng.random_range(0..100) {
        0 => &[TakeBack, Pause, Pause],
        1..15 => {
            let at = Point::new(rng.random_range(0..220), rng.random_range(0..175));
            return Input::Press { at, button: Button::Left, double: true };
        }
        15..55 => &[Confirm, Confirm, Confirm, Confirm, Rotate, Fire],
        _ => &[Up, Down, Left, Right],
    };
    press(*actions.choose(rng).unwrap())
}

fn press(action: Action) -> Input {
    Input::Action(ActionInput { action, device: Device::Keyboard, repeat: false, typed: None })
}

/// Sends an input as the desktop would: to the menu item that answers to it, or else as it is.
fn send(input: Input, program: &mut dyn Program, cx: &mut Context) {
    let mut items = program.any_menus(cx).into_iter().flat_map(|menu| menu.items);
    match items.find(|item| item.answers_to(input)) {
        Some(item) => assert!(program.try_perform(&item.value, cx)),
        None => program.handle(input, cx),
    }
    // A question is given its first answer at once, and any other change of screen is ignored.
    while let Some(transition) = cx.shell_mut().transitions.pop_front() {
        match transition {
            Transition::Open(mut dialog) => dialog.handle(press(Action::Confirm), cx),
            Transition::Perform(action) => _ = program.try_perform(&action, cx),
            _ => {}
        }
    }
}

/// Returns the recording and the state that the game ended in, unless the ROM is not recorded.
fn played_at_random(rom: &Rom, seed: u64) -> Option<(Replay, StateReport)> {
    let mut machine = TestMachine::new(seed);
    let mut rng = GameRng::seed_from_u64(seed);
    machine.cx.state_mut().set(LaunchOptions {
        players: [None, Level::new((seed % 2) as u8).map(PlayerKind::Computer)],
        time: std::num::NonZeroU16::new((seed % 3 * 4) as u16).map(TimeLimit::SecondsPerTurn),
    });
    let mut program = rom.contents.start(rom, &mut machine.cx);
    program.status().unfinished?.rules?;
    for _ in 0..4000 {
        for _ in 0..4 {
            send(random_input(&mut rng), &mut *program, &mut machine.cx);
        }
        program.tick(&mut machine.cx);
        machine.serve();
    }
    let report = program.report()?;
    program.notify(Lifecycle::Closed, &mut machine.cx);
    // A game that is over may have been followed by another, and one with no move is not kept.
    let recordings = machine.texts_in(Folder::Recordings).into_iter();
    let mut replays = recordings.map(|text| Replay::parse(text.as_bytes()).unwrap());
    Some((replays.find(Replay::is_complete)?, report))
}

fn new_simulation(replay: &Replay) -> Box<dyn Simulation> {
    REGISTRY.rules(&replay.header).unwrap().simulation(&replay.header).unwrap()
}

fn picture(player: &ReplayPlayer) -> Screen {
    let mut screen = Screen::default();
    player.game().draw(&mut screen.begin(&Palette::default(), player.game().scheme()));
    screen
}

/// Plays a replay straight, twice, at 32x and by random seeks, and says where they disagree.
fn check_playback(
    replay: &Replay,
    new_game: impl Fn() -> Box<dyn Simulation>,
) -> Result<(), UserError> {
    let mut game = new_game();
    let mut head = Playhead::start(replay, &mut *game)?;
    let mut checksums = Vec::new();
    for tick in 0..=replay.ticks() {
        head.run_to(tick, replay, &mut *game)?;
        checksums.push(game.checksum());
    }
    let mut rng = GameRng::seed_from_u64(0);
    let seeks: Vec<_> = (0..40).map(|_| rng.random_range(0..=replay.ticks())).collect();
    let mut player = ReplayPlayer::new(Arc::new(replay.clone()), new_game())?;
    for tick in (0..=replay.ticks()).chain((0..=replay.ticks()).step_by(32)).chain(seeks) {
        player.seek(tick);
        if player.game().checksum() != checksums[tick as usize] {
            return Err(format!("the checksums differ at tick {tick}").into());
        }
    }
    let mut fresh = ReplayPlayer::new(Arc::new(replay.clone()), new_game())?;
    fresh.seek(player.tick());
    if picture(&fresh) == picture(&player) { Ok(()) } else { Err("the pictures differ".into()) }
}

#[test]
fn every_built_in_rom_can_be_read() {
    for (name, text) in REGISTRY.built_in_texts() {
        assert_eq!(REGISTRY.parse_rom(name, text).map(|rom| rom.name), Ok(name.into()));
    }
    assert!(REGISTRY.main_roms.iter().all(|name| REGISTRY.built_in_rom(name).is_some()));
}

#[test]
fn every_game_plays_back_as_it_was_played() {
    // The ROMs with no demo are courses and menus, which are not recorded.
    for rom in REGISTRY.built_in_roms().filter(|rom| rom.info().has_demo) {
        let mut commands = 0;
        // Random input makes few moves in some games, so those are played more often.
        for seed in 0..30 {
            if seed >= 6 && commands >= MIN_COMMANDS {
                break;
            }
            let Some((replay, live)) = played_at_random(&rom, seed) else { continue };
            assert_eq!(REGISTRY.verify(&replay).unwrap().report(), live, "{} {seed}", rom.name);
            if let Err(why) = check_playback(&replay, || new_simulation(&replay)) {
                panic!("{} {seed}: {why}", rom.name);
            }
            commands += replay.entries.iter().filter(|entry| entry.is_command()).count();
        }
        assert!(commands >= MIN_COMMANDS, "{} had only {commands} commands", rom.name);
    }
}

#[test]
fn a_game_keeps_its_revision_when_it_is_branched_and_resumed() {
    let tetris = include_str!("../../tests/samples/tetris-unfinished.replay");
    for sample in [SHORT, tetris] {
        let replay =
            Replay::parse(sample.replace("revision = 1", "revision = 0").as_bytes()).unwrap();
        let rules = REGISTRY.rules(&replay.header).unwrap();
        let branch = rules.branch(&replay, replay.ticks() / 2).unwrap();
        let mut machine = TestMachine::new(0);
        let _game = rules.resume(&branch, None, &mut machine.cx).unwrap();
        let recordings = machine.texts_in(Folder::Recordings);
        assert_eq!(recordings.len(), 1);
        assert!(recordings[0].contains("revision = 0"), "{recordings:?}");
    }
}

#[test]
fn a_replay_of_unknown_rules_is_refused_at_its_line() {
    let text = SHORT.replace("game.laser-chess", "game.draughts");
    let error = REGISTRY.verify(&Replay::parse(text.as_bytes()).unwrap()).err().unwrap();
    assert!(text.lines().nth(error.line - 1).unwrap().contains("draughts"), "{error}");
    assert!(error.cause.contains("\"draughts\"") && error.cause.contains("laser-chess"), "{error}");
}

/// A game that keeps some of its state outside itself, where a snapshot cannot restore it.
struct Leaky(Box<dyn Simulation>, Arc<AtomicU32>);

impl Simulation for Leaky {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        let is_skipped = self.1.fetch_add(1, Ordering::Relaxed) % 20 == 19;
        if is_skipped { Ok(()) } else { self.0.command(seat, text) }
    }
    fn boxed_clone(&self) -> Box<dyn Simulation> {
        Box::new(Self(self.0.boxed_clone(), self.1.clone()))
    }
    fn advance(&mut self) {
        self.0.advance();
    }
    fn report(&self) -> StateReport {
        self.0.report()
    }
    fn checksum(&self) -> Checksum {
        self.0.checksum()
    }
    fn is_over(&self) -> bool {
        false
    }
    fn is_waiting(&self) -> bool {
        false
    }
    fn is_idle(&self) -> bool {
        false
    }
    fn marker(&self) -> u32 {
        0
    }
    fn sound_effects(&self) -> Vec<SoundEffect> {
        Vec::new()
    }
    fn scheme(&self) -> &'static ColourScheme {
        self.0.scheme()
    }
    fn draw(&self, _: &mut Canvas) {}
    fn preview_area(&self) -> Rect {
        Screen::AREA
    }
    fn describe_players(&self) -> String {
        String::new()
    }
    fn result(&self) -> crate::session::GameResult {
        self.0.result()
    }
}

#[test]
fn the_harness_catches_a_faulty_game() {
    let replay = Replay::parse(SHORT.as_bytes()).unwrap();
    let leaky =
        || -> Box<dyn Simulation> { Box::new(Leaky(new_simulation(&replay), Arc::default())) };
    assert!(Playhead::play_through(&replay, &mut *leaky()).is_ok(), "played once, it looks sound");
    assert!(check_playback(&replay, leaky).is_err());
}

#[test]
fn a_replay_cut_at_any_byte_plays_up_to_the_cut() {
    let header_end = SHORT.find("\n---").unwrap() + 4;
    let mut reached = 0;
    for cut in 0..SHORT.len() - 1 {
        let replay = Replay::parse(&SHORT.as_bytes()[..cut]);
        assert_eq!(replay.is_ok(), cut >= header_end, "cut at {cut}");
        if let Ok(replay) = replay {
            assert!(REGISTRY.verify(&replay).is_ok());
            assert!(!replay.is_complete() && replay.ticks() >= reached);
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
        let mut file = SHORT.as_bytes().to_vec();
        for (at, length, text) in damage {
            file.splice(at.min(file.len())..(at + length).min(file.len()), text.bytes());
        }
        match Replay::parse(&file).and_then(|replay| REGISTRY.replay_player(replay.into())) {
            Ok(mut player) => (0..4).for_each(|third| {
                player.seek(player.length() / 3 * third);
                picture(&player);
            }),
            Err(error) => prop_assert!((1..=file.split(|&byte| byte == b'\n').count()).contains(&error.line)),
        }
    }
}
