//! The menu items that several screens of the board games share.

use super::{BoardGame, Family, Game};
use crate::games::{Aid, Context, Verb};
use crate::machine::Key;
use crate::ui::{Item, Menu, Shortcut};

pub fn new_game() -> Item<Verb> {
    Item::new("New game…", Verb::NewGame).key(Shortcut::Control('n'))
}

pub fn load() -> Item<Verb> {
    Item::new("Load…", Verb::Load).key(Shortcut::Control('l'))
}

pub fn save() -> Item<Verb> {
    Item::new("Save…", Verb::Save).key(Shortcut::Control('s'))
}

pub fn title() -> Item<Verb> {
    Item::new("Title screen", Verb::Title)
}

pub fn how_to_play() -> Item<Verb> {
    Item::new("How to play", Verb::Help).key(Shortcut::Key(Key::F1))
}

pub fn hint<P: BoardGame>(game: &Game<P>) -> Item<Verb> {
    // In chess, H is a file.
    let key =
        if P::FAMILY == Family::Chess { Shortcut::Control('h') } else { Shortcut::Plain('h') };
    Item::new("Hint", Verb::Hint).key(key).enabled(game.person_to_move().is_some())
}

pub fn error_beep(family: Family, cx: &Context) -> Item<Verb> {
    let item = Item::new("Error beep", Verb::ToggleBeep).key(Shortcut::Alt('b'));
    item.checked(family.settings(cx).error_beep)
}

/// The aids of a laser game, each with its setting.
pub fn aids(family: Family, cx: &Context) -> [Item<Verb>; 3] {
    let aid = |name, aid| {
        Item::new(format!("{name}: {}", family.settings(cx).assist(aid)), Verb::Cycle(aid))
    };
    [
        aid("Beam preview", Aid::BeamPreview).starting_group(),
        aid("Friendly-fire check", Aid::AskFirst),
        aid("King warning", Aid::KingWarning),
    ]
}

/// The ways into a game over the network.
pub fn network_menu() -> Menu<Verb> {
    Menu::new(
        "Network",
        [Item::new("Host a game…", Verb::Host), Item::new("Join a game…", Verb::Join)],
    )
}

pub fn edit() -> Item<Verb> {
    Item::new("Edit the board…", Verb::Edit).key(Shortcut::Alt('e'))
}
