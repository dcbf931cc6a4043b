//! The menu items and buttons that the play screen of every board game has.

use super::GameController;
use crate::app::Context;
use crate::games::board::play_screen::ActionOf;
use crate::games::board::victory::Victory;
use crate::games::board::{BoardGame, GameMenu, Hand, MatchAction, PieceAction, actions};
use crate::machine::{Action, Key, Ramp};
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

    /// The items for a draw and for resigning.
    fn ending_items(&self) -> [Item<ActionOf<P>>; 2] {
        let game = self.game();
        let is_playing = game.session.side_to_act().is_some() && game.person().is_some();
        let draw =
            if game.session.claimable_draw().is_some() { "Claim draw" } else { "Offer draw" };
        [Item::new(draw, MatchAction::OfferDraw), Item::new("Resign", MatchAction::AskToResign)]
            .map(|item| item.enabled(is_playing))
    }

    /// Opens the menu that holds all that a player with two buttons needs besides their pieces.
    pub(super) fn open_game_menu(&self, cx: &mut Context) {
        let game = self.game();
        let ramp = self.skin().map_or(Ramp::Steel, |skin| skin.frame);
        let [rematch, review, _] = self.after_game_items();
        let last = [actions::new_game(), actions::how_to_play(), actions::leave(cx)];
        if self.is_over() {
            let first = [rematch, review, self.take_back_item(), self.last_turn_item()];
            let menu = GameMenu::new(
                "Game over",
                ramp,
                self.league_item().into_iter().chain(first).chain(last),
            );
            return menu.ending_with("See the board").open(cx);
        }
        let can_fire = game.person_to_move().is_some_and(|seat| {
            game.session.position().shoot(Hand::at(game.hands[seat].cursor)).is_ok()
        });
        let fire = Item::new("Fire the laser", PieceAction::Fire).enabled(can_fire);
        let first = [fire, self.hint_item(), self.take_back_item(), self.last_turn_item()];
        let items = first.into_iter().chain(self.ending_items());
        let items = items.chain(self.league_item()).chain(last);
        let title = if self.authority.is_networked() { "Menu" } else { "Paused" };
        GameMenu::new(title, ramp, items).starting_with("Play on").open(cx);
    }

    /// What a joystick's two buttons do now.
    pub fn two_buttons(&self) -> [Item<ActionOf<P>>; 2] {
        if self.game().session.is_paused() {
            return [Action::Confirm, Action::Cancel].map(|action| self.pause_item().on(action));
        }
        let [confirm, cancel] =
            self.controls.two_buttons(self.game(), MatchAction::OpenGameMenu.into());
        if self.victory.as_ref().is_some_and(Victory::is_showing) {
            return [confirm.labelled("Choose").enabled(true), cancel.labelled("See board")];
        }
        [confirm, cancel]
    }

    /// The Game menu, with a game's own items for `files` and for `leaving`.
    pub fn game_menu(
        &self,
        files: impl IntoIterator<Item = Item<ActionOf<P>>>,
        leaving: Item<ActionOf<P>>,
    ) -> Menu<ActionOf<P>> {
        let [draw, resign] = self.ending_items();
        let [rematch, review, gif] = self.after_game_items();
        let rest = [
            self.pause_item().starting_group(),
            self.hint_item(),
            self.take_back_item(),
            draw,
            resign,
            review.starting_group(),
            gif,
            leaving,
            self.last_turn_item().starting_group(),
        ];
        let first = [actions::new_game(), rematch].into_iter().chain(self.league_item());
        Menu::new("Game", first.chain(files).chain(rest))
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
        let new_game = actions::new_game().labelled("New game");
        let items = match self.league_item() {
            Some(league) if self.game().lone_loser().is_some() => {
                vec![review.labelled("What went wrong?"), rematch, league]
            }
            Some(league) => vec![league, rematch, review],
            // A guest has neither the review nor the GIF, and gets the last two in their place.
            None => {
                vec![rematch, review, gif.labelled("Save as GIF"), new_game, actions::leave(cx)]
            }
        };
        items
            .into_iter()
            .filter(|item| cx.allows(&item.value))
            .take(3)
            .map(|mut item| {
                item.name_control(cx.prompts());
                item
            })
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
