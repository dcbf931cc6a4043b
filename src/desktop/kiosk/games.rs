//! Works out which games a kiosk offers. The kiosk and the operator's list of games both ask.

use crate::app::{Context, Rom};

/// The games that the settings name, in their order. Names that no ROM has are passed over.
pub fn from_settings(cx: &Context) -> Vec<Rom> {
    let (names, library) = (&cx.settings().kiosk.games, cx.library());
    let mut wanted: Vec<_> = names.iter().filter_map(|name| library.rom_called(name)).collect();
    if wanted.is_empty() {
        // A kiosk must have a game, but an operator who has named some does not want them all.
        let count = if names.is_empty() { usize::MAX } else { 1 };
        wanted.extend(
            cx.registry().main_roms.iter().take(count).filter_map(|name| library.rom(name)),
        );
    }
    let mut games: Vec<Rom> = Vec::new();
    for rom in wanted.into_iter().flat_map(|rom| rom.contents.kiosk_choices(rom, &library.roms)) {
        if games.iter().all(|game| game.name != rom.name) {
            games.push(rom);
        }
    }
    games
}

/// Leaves the library with only the ROMs that a guest can reach, and returns those that are
/// offered as games. They come first in the library, in the same order.
pub fn restrict_library(only: Option<&Rom>, cx: &mut Context) -> Vec<Rom> {
    let games = match only {
        Some(rom) => rom.contents.kiosk_choices(rom, cx.roms()),
        None => from_settings(cx),
    };
    let linked = games.iter().flat_map(|rom| rom.info().linked_roms);
    let linked: Vec<_> = linked.filter_map(|name| cx.library().rom(name).cloned()).collect();
    cx.library_mut().roms.clone_from(&games);
    for rom in linked {
        cx.library_mut().add_rom(rom);
    }
    games
}
