//! Runs a kiosk through day after day of guests, and checks that its memory and its disk stop
//! growing.
//!
//! Every tick of every visit is run, including the wait after a guest has walked away. Of the time
//! between visits, only a part of each hour is run, and the clock then jumps to the next hour.

use std::collections::BTreeSet;

use allocation_counter::measure;
use jiff::ToSpan;
use jiff::civil::{DateTime, date};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::{MAX_POLLS, Soak};
use crate::app::Audience;
use crate::host::portable::file_store::FileStore;
use crate::host::portable::script::key_of;
use crate::machine::input::Modifiers;
use crate::machine::{Event, Folder, Key, Location, TICKS_PER_SECOND};
use crate::profile::{Plays, ScoreTable, Scores, Storage};
use crate::rules::GameRng;

const SETTINGS: &str = "idle-seconds = 10\nquiet-hours = '22:00-08:00'\nrefused-initials = ['BAD']";
const OPENING_HOURS: std::ops::Range<i8> = 10..20;
const INITIALS: [&str; 5] = ["ADA", "BOB", "CY.", "B4D", "ZOE"];
/// A real crash is rare, so the soak itself writes this line to the kiosk's log in every hour.
const LOG_LINE: &str = "A line from the soak";
const MOST_GUEST_GAMES: usize = 200;
const MOST_LOG_LINES: usize = 200;
/// Drawing would otherwise take most of the time.
const DRAW_EVERY: u32 = 499;
const KILOBYTE: i64 = 1 << 10;

struct Plan {
    days: i32,
    guests_an_hour: u32,
    attract_ticks_an_hour: u32,
    /// How far the heap and the disk may rise in the second half, over their peaks in the first.
    /// In a short run, pictures are still being decoded and the folders are still filling.
    heap_growth: i64,
    disk_growth: i64,
}

struct Venue {
    soak: Soak,
    rng: GameRng,
    /// The games that guests have begun, and the ROMs of those.
    plays: u32,
    played: BTreeSet<String>,
    block_games_finished: u32,
}

impl Venue {
    fn new() -> Self {
        let mut soak = Soak { draw_every: DRAW_EVERY, ..Soak::new(MAX_POLLS) };
        let desktop = &mut soak.runner.desktop;
        desktop.context_mut().settings_mut().kiosk = toml::from_str(SETTINGS).unwrap();
        desktop.context_mut().profile_mut().treat_settings_as_stored();
        desktop.become_kiosk(None);
        let rng = GameRng::seed_from_u64(31);
        Self { soak, rng, plays: 0, played: BTreeSet::new(), block_games_finished: 0 }
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.soak.runner.desktop.state()).unwrap()
    }

    fn press(&mut self, key: Key, character: Option<char>) {
        let down = Event::KeyDown { key, character, modifiers: Modifiers::default() };
        for event in [down, Event::KeyUp(key)] {
            self.soak.runner.desktop.event(event);
            self.soak.run(3);
        }
    }

    fn run_hour(&mut self, time: DateTime, plan: &Plan) {
        let cx = self.soak.runner.desktop.context_mut();
        cx.services().now = time;
        cx.profile().append_to_kiosk_log(LOG_LINE);
        self.soak.run(plan.attract_ticks_an_hour);
        if OPENING_HOURS.contains(&time.hour()) {
            for _ in 0..plan.guests_an_hour {
                self.visit();
            }
        }
    }

    /// A guest picks a game, plays, perhaps signs a score, and walks away without a word.
    fn visit(&mut self) {
        self.press(Key::Space, None);
        for _ in 0..self.rng.random_range(0..12) {
            self.press(Key::ArrowRight, None);
        }
        self.press(Key::Enter, None);
        self.soak.run(TICKS_PER_SECOND);
        if self.state()["result"] == "playing" {
            self.play();
        }
        let is_over = |soak: &Soak| soak.runner.desktop.context().audience() == Audience::Nobody;
        for _ in 0..60 {
            if is_over(&self.soak) {
                return;
            }
            self.soak.run(TICKS_PER_SECOND);
        }
        panic!("the visit has not ended: {}", self.state());
    }

    /// Most block games are played to their end. A board game is left after some moves.
    fn play(&mut self) {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
        let state = self.state();
        let rom = state["rom"].as_str().unwrap();
        // Lessons are not counted as plays.
        if rom != "laser-chess-tutorial" {
            self.plays += 1;
            self.played.insert(rom.into());
        }
        let is_blocks = state.get("pit").is_some();
        let (keys, rounds) = match is_blocks {
            true if self.rng.random_ratio(1, 8) => ([ArrowLeft, ArrowRight, ArrowUp, Space], 2),
            true => ([ArrowLeft, ArrowRight, ArrowDown, Space], 1_000),
            false => ([ArrowUp, ArrowDown, ArrowRight, Enter], 20),
        };
        for _ in 0..rounds {
            for _ in 0..5 {
                let key = *keys.choose(&mut self.rng).unwrap();
                self.press(key, None);
            }
            if self.state()["result"] == "over" {
                self.block_games_finished += 1;
                return self.sign();
            }
        }
    }

    fn sign(&mut self) {
        self.soak.run(4 * TICKS_PER_SECOND);
        if self.rng.random_ratio(3, 4) {
            for character in INITIALS.choose(&mut self.rng).unwrap().chars() {
                self.press(key_of(character).0, Some(character));
            }
            // If no name was asked for, this starts another game.
            self.press(Key::Enter, None);
            self.plays += u32::from(self.state()["result"] == "playing");
        }
    }

    fn text(&self, folder: Folder, name: &str) -> String {
        let file = self.soak.runner.platform.store.read(&Location::new(folder, name), u64::MAX);
        String::from_utf8(file.unwrap()).unwrap()
    }

    /// Checks each folder against its limit, and returns the size of them all.
    fn check_disk(&self) -> i64 {
        let cx = self.soak.runner.desktop.context();
        let mut expected = BTreeSet::new();
        for name in ["kiosk.log", "plays.json", "plays.json.bak"] {
            expected.insert(Location::new(Folder::Logs, name));
        }
        for rom in cx.roms() {
            let scores = Vec::from_iter(cx.profile().scores.table(&rom.name).all());
            assert!(scores.len() <= ScoreTable::PLACES + ScoreTable::DAILY_PLACES);
            assert!(scores.iter().all(|score| score.name != "B4D"));
            expected.extend(scores.iter().map(|it| Scores::replay_location(&rom.name, it.serial)));
            for ending in ["toml", "toml.bak"].iter().filter(|_| !scores.is_empty()) {
                expected.insert(Location::new(Folder::Scores, &format!("{}.{ending}", rom.name)));
            }
        }
        let files = self.soak.files();
        let locations = files.iter().map(|file| file.location.clone());
        let (guests, others): (BTreeSet<_>, _) =
            locations.partition(|location| location.folder() == Some(Folder::Guests));
        assert!(guests.len() <= MOST_GUEST_GAMES, "{} guests' games", guests.len());
        assert_eq!(others.symmetric_difference(&expected).next(), None, "a stray or missing file");
        let log = self.text(Folder::Logs, "kiosk.log");
        assert!(log.lines().count() <= MOST_LOG_LINES);
        assert_eq!(log.lines().find(|&line| line != LOG_LINE), None, "the kiosk has crashed");
        files.iter().map(|file| file.size as i64).sum()
    }

    /// The files are on the heap too. They are copied, so that their share of it can be measured.
    fn heap_of_files(&mut self) -> i64 {
        let store = &mut self.soak.runner.platform.store;
        let mut copy = None;
        let size = measure(|| copy = Some(store.clone())).bytes_current;
        *store = copy.unwrap();
        size
    }

    fn check_play_counts(&mut self, days: i32) {
        let storage = Storage::default();
        let loading = Plays::new(&storage).load();
        let store = &mut self.soak.runner.platform.store;
        storage.serve_all(|request| super::serve_file_request(store, request));
        let counts = loading.take().unwrap().unwrap();
        assert_eq!(counts.rows().map(|(.., tally)| tally.plays).sum::<u32>(), self.plays);
        assert_eq!(BTreeSet::from_iter(counts.rows().map(|row| row.0)).len(), days as usize);
        assert_eq!(BTreeSet::from_iter(counts.rows().map(|row| row.1.into())), self.played);
    }
}

fn run(plan: &Plan) -> Venue {
    let mut venue = Venue::new();
    let mut heap = 0;
    // The peaks of the heap and of the disk, in the first half of the run and in the second.
    let mut peaks = [[0; 2]; 2];
    for day in 0..plan.days {
        let date = date(1987, 12, 16) + day.days();
        let [mut files, mut disk] = [0; 2];
        let growth = measure(|| {
            for hour in 0..24 {
                venue.run_hour(date.at(hour, 0, 0, 0), plan);
            }
            disk = venue.check_disk();
            files = venue.heap_of_files();
        });
        heap += growth.bytes_current;
        let [heap_peak, disk_peak] = &mut peaks[usize::from(2 * day >= plan.days)];
        *heap_peak = (heap - files).max(*heap_peak);
        *disk_peak = disk.max(*disk_peak);
        let (ticks, plays) = (venue.soak.ticks, venue.plays);
        println!("{date}: {ticks} ticks, {plays} plays, heap {}, disk {disk}", heap - files);
    }
    let [[early_heap, early_disk], [late_heap, late_disk]] = peaks;
    assert!(late_heap - early_heap <= plan.heap_growth, "heap: {early_heap} to {late_heap}");
    assert!(late_disk - early_disk <= plan.disk_growth, "disk: {early_disk} to {late_disk}");
    venue.check_play_counts(plan.days);
    assert!(venue.block_games_finished > venue.plays / 4);
    venue
}

#[test]
fn a_kiosk_keeps_to_its_limits_for_four_days() {
    run(&Plan {
        days: 4,
        guests_an_hour: 1,
        attract_ticks_an_hour: 5 * TICKS_PER_SECOND,
        heap_growth: 1024 * KILOBYTE,
        disk_growth: 256 * KILOBYTE,
    });
}

#[test]
#[ignore = "takes minutes"]
fn slow_soak_a_month_of_guests() {
    let venue = run(&Plan {
        days: 31,
        guests_an_hour: 6,
        attract_ticks_an_hour: 15 * TICKS_PER_SECOND,
        // A demo that happens to be showing at midnight takes up to 48 KiB.
        heap_growth: 64 * KILOBYTE,
        disk_growth: 256 * KILOBYTE,
    });
    assert!(venue.played.len() >= 7, "{:?}", venue.played);
    assert!(venue.text(Folder::Scores, "tetris.toml").contains("[[today]]"));
}
