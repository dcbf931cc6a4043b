//! The usual title screen of a board game, which offers a column of actions.

use std::marker::PhantomData;

use super::{BoardAction, BoardGame, BoardView};
use crate::app::{Context, Layer, UiAction};
use crate::machine::{Action, Canvas, Input, Rect};
use crate::ui::{ChoiceEvent, ChoiceList, Item, Prompts, TitleScreen, TitleStyle, rows_from};

/// A game's title program keeps one of these, and passes it the choices that are its own.
pub struct BoardTitle<P> {
    pub rom: String,
    pub screen: TitleScreen,
    game: PhantomData<P>,
}

/// The choices that one game adds to those that every game has.
pub struct OwnChoices<A> {
    /// This comes before all others.
    pub first: Option<Item<A>>,
    /// These come after the choice of a new game.
    pub others: Vec<Item<A>>,
}

impl<P: BoardGame> BoardTitle<P> {
    pub const LAYER: Layer = Layer::Screen(P::View::SCHEME);

    pub fn new(rom: &str, style: &'static TitleStyle) -> Self {
        Self { rom: rom.into(), screen: TitleScreen::new(style), game: PhantomData }
    }

    /// The choices that every game has and its `own`, without any that a guest may not use.
    fn choices<A: UiAction + From<BoardAction>>(own: OwnChoices<A>, cx: &Context) -> Vec<Item<A>> {
        let unfinished = cx.unfinished_game(P::RULES);
        let mut all = Vec::from_iter(own.first);
        all.extend(unfinished.map(|game| Item::new("Continue", BoardAction::Continue(game))));
        all.push(Item::new("New game", BoardAction::NewGame));
        all.extend(own.others);
        all.push(Item::new("Replays", BoardAction::Replays));
        all.push(Item::new("How to play", BoardAction::Help));
        all.push(Item::new(cx.exit_label(), BoardAction::Leave));
        all.retain(|item| cx.allows(&item.value));
        all
    }

    pub fn handle<A: UiAction + From<BoardAction>>(
        &mut self,
        input: Input,
        own: OwnChoices<A>,
        cx: &mut Context,
    ) {
        if input.pressed_action() == Some(Action::Cancel) {
            return cx.perform(A::from(BoardAction::Leave));
        }
        let mut choices = Self::choices(own, cx);
        let Some(event) = self.screen.input(input, choices.len()) else { return };
        cx.play(event.sound());
        if let ChoiceEvent::Chosen(index) = event {
            // The choices may be different ones when the player comes back.
            self.screen.choices.selected = 0;
            cx.perform(choices.swap_remove(index).value);
        }
    }

    pub fn draw<A: UiAction + From<BoardAction>>(
        &self,
        canvas: &mut Canvas,
        own: OwnChoices<A>,
        cx: &Context,
    ) {
        let labels: Vec<_> = Self::choices(own, cx).into_iter().map(|item| item.label).collect();
        self.screen.draw(canvas, &labels, &title_hint(cx.prompts()));
    }
}

/// The prompts at the foot of a title screen.
pub fn title_hint(prompts: Prompts) -> String {
    let line = prompts.line().action(Action::Confirm, "choose");
    match prompts.name(Action::Menu) {
        Some(_) => line.action(Action::Menu, "menus").to_string(),
        None => line.action(Action::Cancel, "back").to_string(),
    }
}

/// Returns the line that an input picks in a menu of one of the 1992 games. Space picks nothing,
/// and each half of a double click counts, since one menu may follow another in the same place.
pub fn pick_line(
    list: &mut ChoiceList,
    first: Rect,
    count: usize,
    input: Input,
    cx: &mut Context,
) -> Option<usize> {
    let input = match input {
        Input::Press { at, button, .. } => Input::Press { at, button, double: false },
        _ if input.action() == Some(Action::Rotate) => return None,
        _ => input,
    };
    let event = list.input(input, count, rows_from(first))?;
    cx.play(event.sound());
    event.chosen()
}
