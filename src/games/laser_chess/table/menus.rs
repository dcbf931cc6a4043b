//! The table's menus and buttons.

use super::Table;
use crate::games::laser_chess::items;
use crate::games::laser_chess::view::layout::BUTTONS;
use crate::games::{Context, Verb};
use crate::session::board::{Command, Offer};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

impl Table {
    fn is_over(&self) -> bool {
        self.game().session.ending().is_some()
    }

    fn pause(&self) -> Item<Verb> {
        let label = if self.game().session.is_paused() { "Resume" } else { "Pause" };
        Item::new(label, Verb::Pause).key(Shortcut::Plain('p')).enabled(!self.is_over())
    }

    fn take_back(&self) -> Item<Verb> {
        let allowed =
            |seat| self.game().session.allows(seat, Command::Offer(Offer::TakeBack)).is_ok();
        let item = Item::new("Take back", Verb::TakeBack).key(Shortcut::Control('z'));
        item.enabled(self.regretful().is_some_and(allowed))
    }

    /// Rematch, review and the GIF. Their keys wait for the end, so that no slip ends a game.
    fn afterwards(&self) -> [Item<Verb>; 3] {
        let played = self.game().session.history().turns() > 0;
        let item = |label, verb, key| match Item::new(label, verb).enabled(played || self.is_over())
        {
            item if self.is_over() => item.key(Shortcut::Plain(key)),
            item => item,
        };
        [
            item("Rematch", Verb::Rematch, 'r'),
            item("Review", Verb::Review, 'v'),
            item("GIF of last turn", Verb::Highlights, 'g'),
        ]
    }

    pub(super) fn own_menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let game = self.game();
        let contested = game.session.awaits().is_some() && game.person().is_some();
        let draw = if game.session.claimable().is_some() { "Claim draw" } else { "Offer draw" };
        let [rematch, review, highlights] = self.afterwards();
        let game_menu = [
            items::new_game(),
            rematch,
            items::load(),
            Item::new("Save…", Verb::Save).key(Shortcut::Control('s')),
            self.pause().starting_group(),
            items::hint(game),
            self.take_back(),
            Item::new(draw, Verb::OfferDraw).enabled(contested),
            Item::new("Resign", Verb::Resign).enabled(contested),
            review.starting_group(),
            highlights,
            items::title(),
        ];
        vec![
            Menu::new("Game", game_menu),
            Menu::new("Piece", items::piece(game)),
            items::help_menu(cx),
        ]
    }

    pub(super) fn toolbar(&self) -> Toolbar<Verb> {
        let undo = (50, self.take_back().labelled("Undo"));
        if self.is_over() {
            let afterwards = [46, 42, 76].into_iter().zip(self.afterwards());
            return Toolbar::new(
                BUTTONS,
                afterwards.chain([(74, items::new_game().labelled("New game")), undo]),
            );
        }
        let others = [undo, (28, items::hint(self.game())), (38, self.pause())];
        Toolbar::new(BUTTONS, items::piece_buttons(self.game()).chain(others))
    }
}
