//! The menu items and buttons that the play screen of every board game has.

use super::GameController;
use crate::app::Context;
use crate::games::board::play_screen::ActionOf;
use crate::games::board::{BoardGame, MatchAction, actions};
use crate::machine::{Action, Key};
use crate::session::board::{Command, Offer};
use crate::ui::{Item, Menu, Shortcut};

impl<P: BoardGame> GameController<P> {
    fn pause_item(&self) -> Item<ActionOf<P>> {
        let label = if self.game().session.is_paused() { "Resume" } else { "Pause" };
        Item::new(label, MatchAction::Pause).on(Action::Pause).enabled(!self.is_over())
    }

    fn hint_item(&self) -> Item<ActionOf<P>> {
        let hint = actions::hint(self.game(), MatchAction::Hint);
        Item { enabled: hint.enabled && !self.authority.is_networked(), ..hint }
    }

    fn take_back_item(&self) -> Item<ActionOf<P>> {
        let is_allowed =
            |seat| self.authority.allows(seat, Command::Offer(Offer::TakeBack)).is_ok();
        let item = Item::new("Take back", MatchAction::TakeBack).on(Action::TakeBack);
        item.enabled(self.seat_taking_back().is_some_and(is_allowed))
    }

    /// The items for a rematch, the review and a GIF. They have keys only once the game is over,
    /// so that no slip of a finger ends a game.
    fn after_game_items(&self) -> [Item<ActionOf<P>>; 3] {
        // Over a network, a review would be help that the other player cannot see.
        let may_leave = self.game().session.history().turns() > 0 && !self.authority.is_networked();
        let may_review = may_leave && !self.game().is_against_the_clock();
        let item = |label, action, key, is_enabled_early| match Item::new(label, action) {
            item if self.is_over() => item.key(Shortcut::Plain(key)),
            item => item.enabled(is_enabled_early),
        };
        [
            item("Rematch", MatchAction::AskForRematch, 'r', may_leave),
            item("Review", MatchAction::Review, 'v', may_review),
            item("GIF of last turn", MatchAction::ExportLastTurn, 'g', may_review),
        ]
    }

    /// The Game menu, with a game's own items for `files` and for `leaving`.
    pub fn game_menu(
        &self,
        files: impl IntoIterator<Item = Item<ActionOf<P>>>,
        leaving: Item<ActionOf<P>>,
    ) -> Menu<ActionOf<P>> {
        let game = self.game();
        let is_playing = game.session.side_to_act().is_some() && game.person().is_some();
        let draw =
            if game.session.claimable_draw().is_some() { "Claim draw" } else { "Offer draw" };
        let [rematch, review, gif] = self.after_game_items();
        let rest = [
            self.pause_item().starting_group(),
            self.hint_item(),
            self.take_back_item(),
            Item::new(draw, MatchAction::OfferDraw).enabled(is_playing),
            Item::new("Resign", MatchAction::AskToResign).enabled(is_playing),
            review.starting_group(),
            gif,
            leaving,
            self.last_turn_item().starting_group(),
        ];
        Menu::new("Game", [actions::new_game(), rematch].into_iter().chain(files).chain(rest))
    }

    fn last_turn_item(&self) -> Item<ActionOf<P>> {
        let item =
            Item::new("Show the last turn", MatchAction::ShowLastTurn).key(Shortcut::Key(Key::Tab));
        item.enabled(self.game().session.history().turns() > 0)
    }

    /// The buttons that follow a game's own on its plates, as far as there is room.
    pub fn plate_buttons(&self) -> [Item<ActionOf<P>>; 2] {
        [
            Item::new("Menu", MatchAction::OpenMenu).on(Action::Menu),
            self.last_turn_item().labelled("Replay"),
        ]
    }

    pub(super) fn victory_buttons(&self, cx: &Context) -> Vec<Item<ActionOf<P>>> {
        let [rematch, review, gif] = self.after_game_items();
        [rematch, review, gif.labelled("Save as GIF")]
            .into_iter()
            .filter(|item| cx.allows(&item.value))
            .collect()
    }

    /// The buttons for taking back, for a hint and for pausing.
    pub fn common_buttons(&self) -> [Item<ActionOf<P>>; 3] {
        [self.take_back_item().labelled("Undo"), self.hint_item(), self.pause_item()]
    }

    /// The buttons that take the place of a game's own when it is over, or when the player must
    /// decide something about a network game.
    pub fn urgent_buttons(&self) -> Option<Vec<(i32, Item<ActionOf<P>>)>> {
        if !self.is_over() {
            return Some(self.link_choices()?.map(|item| (1, item)).into());
        }
        let [rematch, review, gif] = self.after_game_items();
        let mut buttons = vec![(46, rematch), (42, review), (50, gif.labelled("Save GIF"))];
        buttons.push((56, actions::new_game().labelled("New")));
        buttons.push((50, self.take_back_item().labelled("Undo")));
        Some(buttons)
    }
}
