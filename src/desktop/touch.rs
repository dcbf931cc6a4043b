//! Says which buttons a touch screen should have beside the picture. A web page asks for these.

use serde::Serialize;

use super::Desktop;
use crate::machine::{Action, InputMode};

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
struct TouchButton {
    action: Action,
    label: &'static str,
}

fn button(action: Action) -> Option<TouchButton> {
    Some(TouchButton { action, label: action.touch_label()? })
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
            buttons: buttons.iter().copied().filter_map(button).collect(),
            wants_text: self.stack.top().text_field().is_some(),
        }
    }
}
