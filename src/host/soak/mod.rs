//! Runs every ROM under random input, and a kiosk's loop under none, on a host that keeps its
//! files in memory and serves nothing else.

mod monkey;

use std::cell::Cell;

use monkey::Monkey;
use strum::VariantArray;

use super::home::Memory;
use super::server::{Errand, Server};
use crate::desktop::Desktop;
use crate::games::Context;
use crate::machine::{Done, FileInfo, Folder, Request, Screen, TICKS_PER_SECOND};
use crate::rom::Rom;

const HOUR: u32 = 3600 * TICKS_PER_SECOND;
const DRAWN_EVERY: u32 = 23;
/// A monkey picks the strongest level too. Its search is stopped after asking this often whether to.
const MOST_POLLS: u32 = 12;
/// Without a kiosk, the monkey is brought back to the game after this many events.
const LEASH: u32 = 2_000;

struct Rig {
    desktop: Desktop,
    server: Server,
    finished: Vec<Done>,
    screen: Screen,
    ticks: u32,
    most_polls: u32,
}

/// What the host can serve without a network, a process or a real disk.
fn is_local(request: &Request) -> bool {
    use Request::*;
    matches!(
        request,
        Work(_)
            | Read(..)
            | List(..)
            | Write(..)
            | Store(..)
            | Append(..)
            | Amend(..)
            | Move(..)
            | Remove(_)
            | Tape(..)
    )
}

impl Rig {
    fn new(most_polls: u32) -> Self {
        Self {
            desktop: Desktop::new(Context::new(1987)),
            server: Server::new(Box::new(Memory::default()), None),
            finished: Vec::new(),
            screen: Screen::default(),
            ticks: 0,
            most_polls,
        }
    }

    fn tick(&mut self) {
        self.finished.extract_if(.., |done| done.ticks == 0).for_each(Done::deliver);
        self.finished.iter_mut().for_each(|done| done.ticks -= 1);
        self.desktop.tick();
        self.serve();
        self.ticks += 1;
        if self.ticks.is_multiple_of(DRAWN_EVERY) {
            self.desktop.draw(&mut self.screen);
            assert!(
                self.screen.pixels().iter().any(|&pen| pen != 0),
                "blank at tick {}",
                self.ticks
            );
        }
    }

    fn serve(&mut self) {
        let (is_kiosk, services) = (self.desktop.is_kiosk(), self.desktop.services());
        let (local, other): (Vec<_>, Vec<_>) =
            services.take_requests().into_iter().partition(is_local);
        assert!(!is_kiosk || other.is_empty(), "a way out at tick {}", self.ticks);
        // They have passed the guard once, under whoever was there then.
        let guard = services.guard.take();
        local.into_iter().for_each(|request| services.request(request));
        services.guard = guard;
        for errand in self.server.serve(&mut self.desktop) {
            if let Errand::Work(job) = errand {
                let polls = Cell::new(0);
                self.finished
                    .push(job.run_until(&|| polls.replace(polls.get() + 1) >= self.most_polls));
            }
        }
    }

    fn files(&mut self) -> Vec<FileInfo> {
        let mut inspector = Desktop::new(Context::new(0));
        let lists = Vec::from_iter(
            Folder::VARIANTS.iter().map(|&folder| inspector.services().list(folder)),
        );
        self.server.serve(&mut inspector);
        lists.iter().flat_map(|list| list.take().unwrap().unwrap()).collect()
    }

    fn is_operated(&self) -> bool {
        serde_json::to_value(self.desktop.state()).unwrap()["kiosk"] == "operator"
    }

    /// Asserts what a kiosk may leave on the disk. A panic that it survived would leave a log.
    fn take_stock(&mut self, what: &str) {
        let files = self.files();
        if self.desktop.is_kiosk() {
            let is_play = |file: &&FileInfo| {
                matches!(file.place.folder, Folder::Recent | Folder::Scores | Folder::Proofs)
            };
            assert_eq!(files.iter().find(|file| !is_play(file)), None, "{what}");
            assert!(!self.is_operated());
        }
        let recordings = files.iter().filter(|file| file.place.folder == Folder::Recent).count();
        assert!(recordings <= 250, "{what}: {recordings} recordings");
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let memory =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or_default();
        let kilobytes = files.iter().map(|file| file.size).sum::<u64>() / 1000;
        println!("{what}: {} files, {kilobytes} kB; resident {}", files.len(), memory.trim());
    }
}

fn attract(ticks: u32) {
    let mut rig = Rig::new(u32::MAX);
    rig.desktop.become_kiosk(None);
    for quarter in 1..=4 {
        (0..ticks / 4).for_each(|_| rig.tick());
        rig.take_stock(&format!("attract, {quarter}/4"));
    }
    assert_eq!(rig.files(), []);
}

fn hammer(as_kiosk: bool, events: u32) {
    for (seed, name) in (0..).zip(Rom::built_in_names()) {
        let (rom, mut monkey) = (Rom::built_in(name).unwrap(), Monkey::new(seed));
        let mut rig = Rig::new(MOST_POLLS);
        if as_kiosk {
            rig.desktop.become_kiosk(Some(&rom));
        }
        for count in 0..events {
            if !as_kiosk && count.is_multiple_of(LEASH) {
                rig.desktop.shut_down();
                if count.is_multiple_of(2 * LEASH) {
                    rig.desktop.start(&rom)
                } else {
                    rig.desktop.greet(Some(&rom), Vec::new())
                }
            }
            rig.desktop.event(monkey.event());
            (0..monkey.pause()).for_each(|_| rig.tick());
            if (count + 1).is_multiple_of(events / 2) {
                rig.take_stock(&format!("{name}, {} events", count + 1));
            }
        }
    }
}

#[test]
fn the_attract_loop_leaves_nothing_behind() {
    attract(HOUR / 6);
}

#[test]
fn no_input_gets_out_of_a_kiosk() {
    hammer(true, 4_000);
}

#[test]
fn no_input_upsets_the_machine() {
    hammer(false, 4_000);
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_day_of_the_attract_loop() {
    attract(24 * HOUR);
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_million_events_in_each_kiosk() {
    hammer(true, 1_000_000);
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_million_events_in_each_game() {
    hammer(false, 1_000_000);
}
