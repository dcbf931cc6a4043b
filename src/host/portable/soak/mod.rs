//! Runs every ROM under random input, a kiosk's attract loop under none, and a kiosk through a
//! month of guests, on a platform that keeps its files in memory and serves nothing else.

mod month;
mod random_input;

use std::cell::Cell;

use random_input::RandomInput;
use strum::VariantArray;

use super::file_store::{FileStore, serve_file_request};
use super::jobs::DelayedReplies;
use super::memory_store::MemoryStore;
use super::runner::{Platform, Runner};
use crate::desktop::{Desktop, Launch};
use crate::games::REGISTRY;
use crate::machine::{FileInfo, Folder, Location, Request, Screen, TICKS_PER_SECOND};
use crate::testing::TestMachine;

const HOUR: u32 = 3600 * TICKS_PER_SECOND;
const DRAW_EVERY: u32 = 23;
/// Random input picks the strongest level too, so a search is stopped after this many polls.
const MAX_POLLS: u32 = 12;
/// Without a kiosk, the game is opened again after this many events.
const REOPEN_EVERY: u32 = 2_000;

#[derive(Default)]
struct MemoryPlatform {
    store: MemoryStore,
    replies: DelayedReplies,
    max_polls: u32,
    /// Whether anything was asked for that needs a network, a process or a real disk.
    was_asked_for_more: bool,
}

impl Platform for MemoryPlatform {
    fn begin_tick(&mut self, _: &mut Desktop) {
        self.replies.tick();
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::File(request) if !request.is_external() => {
                serve_file_request(&mut self.store, request)
            }
            Request::Job(job, reply) => {
                let polls = Cell::new(0);
                let stop = || polls.replace(polls.get() + 1) >= self.max_polls;
                // `jobs::run` would hide a panic from the test.
                let output = REGISTRY.run_job(&job, &stop).map_err(std::io::Error::other);
                self.replies.push(output, reply);
            }
            _ => self.was_asked_for_more = true,
        }
    }

    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn print_error(&mut self, line: &str) {
        eprintln!("{line}");
    }

    fn has_quit(&self) -> bool {
        false
    }
}

struct Soak {
    runner: Runner<MemoryPlatform>,
    screen: Screen,
    ticks: u32,
    draw_every: u32,
}

impl Soak {
    fn new(max_polls: u32) -> Self {
        let desktop = Desktop::new(TestMachine::new(1987).cx);
        let platform = MemoryPlatform { max_polls, ..MemoryPlatform::default() };
        let runner = Runner { desktop, platform };
        Self { runner, screen: Screen::default(), ticks: 0, draw_every: DRAW_EVERY }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.runner.tick();
            self.ticks += 1;
            let Runner { desktop, platform } = &mut self.runner;
            let has_escaped = desktop.is_kiosk() && platform.was_asked_for_more;
            assert!(!has_escaped, "a way out at tick {}", self.ticks);
            if self.ticks.is_multiple_of(self.draw_every) {
                desktop.draw(&mut self.screen);
                let is_blank = self.screen.pixels().iter().all(|&pen| pen == 0);
                assert!(!is_blank, "blank at tick {}", self.ticks);
            }
        }
    }

    fn files(&self) -> Vec<FileInfo> {
        let store = &self.runner.platform.store;
        Folder::VARIANTS.iter().flat_map(|&folder| store.list(folder).unwrap()).collect()
    }

    /// Asserts what a kiosk may leave on the disk. A panic that it survived would leave a log.
    fn check_files(&self, label: &str) {
        let files = self.files();
        let desktop = &self.runner.desktop;
        if desktop.is_kiosk() {
            let allowed = [Folder::Guests, Folder::Scores, Folder::ScoreReplays].map(Some);
            let is_allowed = |at: &Location| {
                allowed.contains(&at.folder()) || at.name().starts_with("plays.json")
            };
            let stray = files.iter().find(|file| !is_allowed(&file.location));
            assert_eq!(stray, None, "{label}");
            assert_ne!(serde_json::to_value(desktop.state()).unwrap()["kiosk"], "operator");
        }
        let recordings = self.runner.platform.store.list(Folder::Guests).unwrap().len();
        assert!(recordings <= 250, "{label}: {recordings} recordings");
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let memory =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or_default();
        let kilobytes = files.iter().map(|file| file.size).sum::<u64>() / 1000;
        println!("{label}: {} files, {kilobytes} kB; resident {}", files.len(), memory.trim());
    }
}

fn run_attract_loop(ticks: u32) {
    let mut soak = Soak::new(u32::MAX);
    soak.runner.desktop.become_kiosk(None);
    for quarter in 1..=4 {
        soak.run(ticks / 4);
        soak.check_files(&format!("attract, {quarter}/4"));
    }
    assert_eq!(soak.files(), []);
}

fn send_random_input(as_kiosk: bool, events: u32) {
    for (seed, rom) in (0..).zip(REGISTRY.built_in_roms()) {
        let mut input = RandomInput::new(seed);
        let mut soak = Soak::new(MAX_POLLS);
        if as_kiosk {
            soak.runner.desktop.become_kiosk(Some(&rom));
        }
        for count in 0..events {
            if !as_kiosk && count.is_multiple_of(REOPEN_EVERY) {
                soak.runner.shut_down();
                let launch = if count.is_multiple_of(2 * REOPEN_EVERY) {
                    Launch::Start(rom.clone())
                } else {
                    Launch::Title { rom: Some(rom.clone()), latest: Vec::new() }
                };
                soak.runner.desktop.open(launch).unwrap();
            }
            soak.runner.desktop.event(input.event());
            soak.run(input.pause());
            if (count + 1).is_multiple_of(events / 2) {
                soak.check_files(&format!("{}, {} events", rom.name, count + 1));
            }
        }
    }
}

#[test]
fn the_attract_loop_leaves_nothing_behind() {
    run_attract_loop(HOUR / 6);
}

#[test]
fn no_input_gets_out_of_a_kiosk() {
    send_random_input(true, 4_000);
}

#[test]
fn no_input_upsets_the_machine() {
    send_random_input(false, 4_000);
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_day_of_the_attract_loop() {
    run_attract_loop(24 * HOUR);
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_million_events_in_each_kiosk() {
    send_random_input(true, 1_000_000);
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_million_events_in_each_game() {
    send_random_input(false, 1_000_000);
}
