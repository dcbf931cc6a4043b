//! The menu items and buttons that several screens of Laser Chess share.

use super::Game;
use crate::games::{Aid, Context, Verb};
use crate::machine::Key;
use crate::rules::laser::PieceKind;
use crate::rules::laser_chess::Kind;
use crate::ui::{Item, Menu, Shortcut};

pub fn new_game() -> Item<Verb> {
    Item::new("New game…", Verb::NewGame).key(Shortcut::Control('n'))
}

pub fn load() -> Item<Verb> {
    Item::new("Load…", Verb::Load).key(Shortcut::Control('l'))
}

pub fn title() -> Item<Verb> {
    Item::new("Title screen", Verb::Title)
}

pub fn hint(game: &Game) -> Item<Verb> {
    Item::new("Hint", Verb::Hint).key(Shortcut::Plain('h')).enabled(game.person_to_move().is_some())
}

/// Pick up or put down, rotate, fire and put back.
pub fn piece(game: &Game) -> [Item<Verb>; 4] {
    let mover = game.person_to_move();
    let held = mover.and_then(|seat| game.hands[seat].piece(game.session.position()));
    let kind = held.map(|piece| piece.kind());
    [
        Item::new(if held.is_some() { "Put down" } else { "Pick up" }, Verb::Lift)
            .key(Shortcut::Key(Key::Enter))
            .enabled(mover.is_some()),
        Item::new("Rotate", Verb::Rotate)
            .key(Shortcut::Key(Key::Space))
            .enabled(kind.is_some_and(|kind| !kind.facings().is_empty())),
        Item::new("Fire", Verb::Fire).key(Shortcut::Plain('f')).enabled(kind == Some(Kind::Laser)),
        Item::new("Cancel", Verb::PutBack).key(Shortcut::Key(Key::Escape)).enabled(held.is_some()),
    ]
}

/// The piece's items with their shares of a toolbar.
pub fn piece_buttons(game: &Game) -> impl Iterator<Item = (i32, Item<Verb>)> {
    [60, 56, 28, 44].into_iter().zip(piece(game))
}

pub fn help_menu(cx: &Context) -> Menu<Verb> {
    let aid = |name, aid| {
        Item::new(format!("{name}: {}", cx.settings.laser_chess.assist(aid)), Verb::Cycle(aid))
    };
    Menu::new(
        "Help",
        [
            Item::new("How to play", Verb::Help).key(Shortcut::Key(Key::F1)),
            Item::new("Tutorial…", Verb::Tutorial),
            Item::new("Puzzles…", Verb::Puzzles),
            aid("Beam preview", Aid::BeamPreview).starting_group(),
            aid("Friendly-fire check", Aid::AskFirst),
            aid("King warning", Aid::KingWarning),
        ],
    )
}
