//! The menu items and buttons that every table has.

use super::Table;
use crate::games::Verb;
use crate::games::board::{BoardGame, items};
use crate::session::board::{Command, Offer};
use crate::ui::{Item, Menu, Shortcut};

impl<P: BoardGame> Table<P> {
    pub fn is_over(&self) -> bool {
        self.game().session.ending().is_some()
    }

    fn pause(&self) -> Item<Verb> {
        let label = if self.game().session.is_paused() { "Resume" } else { "Pause" };
        Item::new(label, Verb::Pause).key(Shortcut::Plain('p')).enabled(!self.is_over())
    }

    fn hint(&self) -> Item<Verb> {
        let hint = items::hint(self.game());
        let is_fair = hint.enabled && self.authority.standing().is_none();
        hint.enabled(is_fair)
    }

    fn take_back(&self) -> Item<Verb> {
        let allowed = |seat| self.authority.allows(seat, Command::Offer(Offer::TakeBack)).is_ok();
        let item = Item::new("Take back", Verb::TakeBack).key(Shortcut::UNDO);
        item.enabled(self.regretful().is_some_and(allowed))
    }

    /// Rematch, review and the GIF. Their keys wait for the end, so that no slip ends a game.
    fn afterwards(&self) -> [Item<Verb>; 3] {
        let played = self.game().session.history().turns() > 0;
        // Over a network, a review would be help that the other player cannot see.
        let early = played && self.authority.standing().is_none();
        let may_study = early && !self.game().is_against_the_clock();
        let item = |label, verb, key, is_open_early| match Item::new(label, verb) {
            item if self.is_over() => item.key(Shortcut::Plain(key)),
            item => item.enabled(is_open_early),
        };
        [
            item("Rematch", Verb::Rematch, 'r', early),
            item("Review", Verb::Review, 'v', may_study),
            item("GIF of last turn", Verb::Highlights, 'g', may_study),
        ]
    }

    /// The Game menu, with a game's own items for `files` and for `leaving`.
    pub fn game_menu(
        &self,
        files: impl IntoIterator<Item = Item<Verb>>,
        leaving: Item<Verb>,
    ) -> Menu<Verb> {
        let game = self.game();
        let contested = game.session.awaits().is_some() && game.person().is_some();
        let draw = if game.session.claimable().is_some() { "Claim draw" } else { "Offer draw" };
        let [rematch, review, highlights] = self.afterwards();
        let rest = [
            self.pause().starting_group(),
            self.hint(),
            self.take_back(),
            Item::new(draw, Verb::OfferDraw).enabled(contested),
            Item::new("Resign", Verb::Resign).enabled(contested),
            review.starting_group(),
            highlights,
            leaving,
        ];
        Menu::new("Game", [items::new_game(), rematch].into_iter().chain(files).chain(rest))
    }

    /// Take back, hint and pause.
    pub fn common_buttons(&self) -> [Item<Verb>; 3] {
        [self.take_back().labelled("Undo"), self.hint(), self.pause()]
    }

    /// The buttons that take the place of a game's own: at its end, or when the link needs a word.
    pub fn pressing_buttons(&self) -> Option<Vec<(i32, Item<Verb>)>> {
        if !self.is_over() {
            return Some(self.link_choices()?.map(|item| (1, item)).into());
        }
        let afterwards = [46, 42, 76].into_iter().zip(self.afterwards());
        let others =
            [(74, items::new_game().labelled("New game")), (50, self.take_back().labelled("Undo"))];
        Some(afterwards.chain(others).collect())
    }
}
