//! Says which buttons a touch screen should have beside the picture, and which part of the picture
//! it may enlarge. A web page asks for these.

use std::cell::LazyCell;

use serde::Serialize;

use super::{Desktop, menus};
use crate::machine::{Action, InputMode, Rect};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TouchControls {
    /// These are for the left thumb, in the order up, left, right and down.
    directions: [Option<TouchButton>; 4],
    buttons: Vec<TouchButton>,
    /// Whether there is a field to type in.
    wants_text: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TouchButton {
    action: Action,
    label: &'static str,
    is_enabled: bool,
}

fn button(action: Action) -> Option<TouchButton> {
    Some(TouchButton { action, label: action.touch_label()?, is_enabled: true })
}

impl Desktop {
    pub fn touch_controls(&mut self) -> TouchControls {
        use Action::*;
        let arrows = [Up, Left, Right, Down].map(Some);
        let (directions, buttons): (_, &[_]) = match self.input_mode() {
            InputMode::Menus => (arrows, &[Confirm, Cancel, Menu]),
            InputMode::Board => (arrows, &[Confirm, Cancel, Rotate, Fire, Menu]),
            InputMode::Blocks { .. } => (
                [None, Some(BlockLeft), Some(BlockRight), Some(BlockDrop)],
                &[BlockRotate, Pause, Menu],
            ),
            InputMode::ModernBlocks => (
                [BlockHardDrop, BlockLeft, BlockRight, BlockSoftDrop].map(Some),
                &[BlockTurn, BlockTurnBack, BlockHold, Pause, Menu],
            ),
        };
        TouchControls {
            directions: directions.map(|action| button(action?)),
            buttons: self.offered_buttons(buttons),
            wants_text: self.stack.top().text_field().is_some(),
        }
    }

    /// Only some board games rotate and fire, so those two buttons follow their items in the menus.
    fn offered_buttons(&self, actions: &[Action]) -> Vec<TouchButton> {
        let menus = LazyCell::new(|| menus::all(&self.stack, &self.cx));
        let offered = |&action: &Action| {
            if !matches!(action, Action::Rotate | Action::Fire) {
                return button(action);
            }
            let mut items = menus.iter().flat_map(|menu| &menu.items);
            let item = items.find(|item| item.action == Some(action))?;
            Some(TouchButton { is_enabled: item.enabled, ..button(action)? })
        };
        actions.iter().filter_map(offered).collect()
    }

    /// Returns where the board is, unless something is drawn across its edges.
    pub fn separable_board(&self) -> Option<Rect> {
        let is_crossed = self.stack.has_dialog()
            || self.menu_bar.is_revealed()
            || self.shown_toast().is_some()
            || self.is_kiosk();
        self.stack.screen().status().board.filter(|_| !is_crossed)
    }
}
