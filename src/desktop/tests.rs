//! What a script cannot do: put several events inside one tick, give a kiosk a program that
//! misbehaves, or keep a file request waiting.

use super::*;
use crate::app::{DESK_SCHEME, NoAction, Program, Status};
use crate::games::REGISTRY;
use crate::host::portable::file_store::{FileStore, serve_file_request};
use crate::host::portable::memory_store::MemoryStore;
use crate::machine::files::CREATE;
use crate::machine::{Canvas, ExportFormat, Folder, Key, Location, Screen};
use crate::profile::IfExists;
use crate::testing::TestMachine;

fn new_desktop() -> Desktop {
    Desktop::new(TestMachine::new(0).cx)
}

fn visited_kiosk() -> Desktop {
    let mut desktop = new_desktop();
    desktop.become_kiosk(None);
    desktop.admit_guest();
    serve_files(&mut desktop, &mut MemoryStore::default());
    desktop
}

fn serve_files(desktop: &mut Desktop, store: &mut MemoryStore) {
    desktop.cx.profile().storage.serve_all(|request| serve_file_request(store, request));
}

fn store_with(file: &Location, text: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(file, text.as_bytes(), CREATE).unwrap();
    store
}

fn press(desktop: &mut Desktop, key: Key, ticks_down: u32) {
    desktop.event(Event::KeyDown { key, character: None, modifiers: Default::default() });
    for _ in 0..ticks_down {
        desktop.tick();
    }
    desktop.event(Event::KeyUp(key));
}

#[derive(Clone, Copy, PartialEq)]
enum PanicsIn {
    Handle,
    Tick,
    Draw,
}

impl Program for PanicsIn {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn handle(&mut self, _: Input, _: &mut Context) {
        assert!(*self != Self::Handle, "on purpose");
    }

    fn tick(&mut self, _: &mut Context) {
        assert!(*self != Self::Tick, "on purpose");
    }

    fn draw(&self, _: &mut Canvas, _: &Context) {
        assert!(*self != Self::Draw, "on purpose");
    }

    fn notify(&mut self, _: Lifecycle, _: &mut Context) {
        panic!("again");
    }

    fn status(&self) -> Status<'_> {
        Status { rom: Some("faulty"), ..Status::default() }
    }
}

#[test]
fn a_press_and_release_inside_one_tick_counts_once() {
    let tapped = |taps, ticks_down| {
        let mut desktop = new_desktop();
        desktop.open(Launch::Start(REGISTRY.built_in_rom("tetris").unwrap())).unwrap();
        for _ in 0..taps {
            press(&mut desktop, Key::ArrowLeft, ticks_down);
        }
        for _ in taps * ticks_down..60 {
            desktop.tick();
        }
        desktop.state().game.unwrap()
    };
    assert_eq!([tapped(1, 0), tapped(2, 0)], [tapped(1, 3), tapped(2, 3)]);
    assert_ne!(tapped(1, 0), tapped(2, 0));
}

#[test]
fn a_panic_anywhere_in_a_kiosks_game_is_logged_and_leads_back_to_the_loop() {
    let file = Location::new(Folder::Logs, "kiosk.log");
    for program in [PanicsIn::Handle, PanicsIn::Tick, PanicsIn::Draw] {
        let mut desktop = visited_kiosk();
        desktop.open(Launch::Program(Box::new(program))).unwrap();
        desktop.event(Event::Wheel(1));
        for _ in 0..3 {
            desktop.tick();
            desktop.draw(&mut Screen::default());
        }
        let mut store = store_with(&file, &"old\n".repeat(999));
        serve_files(&mut desktop, &mut store);
        let log = String::from_utf8(store.read(&file, u64::MAX).unwrap()).unwrap();
        assert!(log.ends_with(" faulty: on purpose\n") && log.lines().count() == 200, "{log}");
        assert!(desktop.cx.audience() == Audience::Nobody && desktop.stack.programs.len() == 1);
    }
}

#[test]
fn a_program_that_asks_for_a_way_out_on_a_guests_behalf_gets_none() {
    use DesktopAction::*;
    let mut desktop = visited_kiosk();
    desktop.cx.services().request(Request::Quit);
    let storage = &desktop.cx.profile().storage;
    storage.write(Location::new(Folder::Saves, "game"), Vec::new(), IfExists::Replace);
    storage.write(Location::new(Folder::ScoreReplays, "huge"), vec![0; 2 << 20], IfExists::Replace);
    storage.list(Folder::Saves);
    for action in
        [ControlPanel, BrowseSaves, Screenshot(ExportFormat::Png), ToggleFullscreen, ToggleSound]
    {
        desktop.cx.perform(action);
    }
    desktop.tick();
    assert!(desktop.take_requests().is_empty());
    assert!(desktop.stack.programs.len() == 1 && desktop.cx.settings().sound);
}

#[test]
fn a_failure_to_keep_a_guests_game_is_shown_even_after_the_library_has_closed() {
    let file = Location::new(Folder::Guests, "000001-game.replay");
    let mut store = store_with(&file, "");
    let mut desktop = new_desktop();
    desktop.cx.go(Transition::BrowseReplays);
    desktop.tick();
    serve_files(&mut desktop, &mut store);
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter, Key::Escape] {
        press(&mut desktop, key, 1);
    }
    store.remove(&file).unwrap();
    assert!(desktop.stack.is_empty() && desktop.toast.is_none());
    serve_files(&mut desktop, &mut store);
    desktop.tick();
    assert!(desktop.toast.is_some());
}

#[test]
fn a_dropped_fen_file_starts_a_game_unless_it_holds_no_position() {
    for (text, is_position) in [("k7/8/1K6/8/8/8/8/2Q5 w", true), ("k7/8", false)] {
        let file = Location::new(Folder::Saves, "mine.fen");
        let mut store = store_with(&file, text);
        let mut desktop = new_desktop();
        let dialog = (REGISTRY.importer("fen").unwrap().list_games)("mine", file);
        desktop.open(Launch::Dialog(dialog)).unwrap();
        for _ in 0..3 {
            desktop.tick();
            serve_files(&mut desktop, &mut store);
        }
        assert_eq!(serde_json::to_string(&desktop.state()).unwrap().contains(text), is_position);
    }
}
