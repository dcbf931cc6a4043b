//! A game's menus.

use super::controls::PAUSE;
use super::{Cast, Play};
use crate::games::{Context, Switch, Verb};
use crate::machine::Key;
use crate::ui::{Item, Menu, Shortcut};

impl Play {
    pub(super) fn own_menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let (game, tetrix) = (&self.well().game, self.is_tetrix());
        // In Tetrix the key that ends a pause does nothing else, so none is a shortcut then.
        let keyed =
            |item: Item<Verb>, key| if tetrix && game.is_paused() { item } else { item.key(key) };
        let switch =
            |label, switch| Item::new(label, Verb::Toggle(switch)).checked(cx.is_on(switch));
        let escape = Shortcut::Key(Key::Escape);

        let pause = Item::new(if game.is_paused() { "Resume" } else { "Pause" }, Verb::Pause)
            .enabled(!game.is_over());
        let mut deeds = vec![
            Item::new("New game", Verb::NewGame).key(Shortcut::Control('n')),
            Item::new("Load…", Verb::Load).key(Shortcut::Control('l')),
            Item::new("Save…", Verb::Save)
                .key(Shortcut::Control('s'))
                .enabled(self.cast != Cast::Demo),
            keyed(pause, if tetrix { PAUSE } else { escape }).starting_group(),
            Item::new("High scores", Verb::Scores),
            Item::new("How to play", Verb::Help).key(Shortcut::Key(Key::F1)),
        ];
        let next =
            switch("Next piece", Switch::Next).checked(game.shows_preview()).starting_group();
        if tetrix {
            deeds.extend([
                keyed(Item::new("End Tetrix", Verb::Close), escape),
                keyed(next, Shortcut::Plain('n')),
                keyed(switch("Distribution", Switch::Distribution), Shortcut::Plain('d')),
                keyed(switch("Sound", Switch::Sound), Shortcut::Plain('s')),
            ]);
        } else {
            deeds.push(next.key(Shortcut::Key(Key::Tab)));
        }
        deeds.extend([
            switch("Landing shadow", Switch::Shadow),
            switch("Soft drop on ↓", Switch::SoftDrop),
        ]);
        vec![Menu::new("Game", deeds)]
    }
}
