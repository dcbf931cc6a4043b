//! The small menu beside a held piece. It lets a joystick's two buttons rotate and fire.

use super::PieceControls;
use crate::app::{Context, UiAction};
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::GOLD;
use crate::games::board::{BoardGame, BoardSimulation, Hand, PieceAction};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Ramp, Rect, Shade};
use crate::ui::{ChoiceList, Item, Prompts, rows_from};

const WIDTH: i32 = 58;
const LINE_HEIGHT: i32 = 11;
const RIM: i32 = 3;

impl<P: BoardGame, A: UiAction + From<PieceAction>> PieceControls<P, A> {
    /// What a joystick's two buttons do now. The second opens the game's menu, which is
    /// `open_menu`, when it has nothing else to do.
    pub fn two_buttons(&self, game: &BoardSimulation<P>, open_menu: A) -> [Item<A>; 2] {
        let [first, second] = match game.held() {
            None => ["Pick up", "Menu"],
            Some(_) if self.piece_menu.is_some() => ["Choose", "Back"],
            Some(_) if choices(game).is_empty() => [P::PUT_DOWN_LABEL, "Put back"],
            Some(_) => [P::PUT_DOWN_LABEL, "Actions"],
        };
        let cancel = game.held().map_or(open_menu, |_| PieceAction::PutBack.into());
        let confirm = Item::new(first, PieceAction::Lift).enabled(game.person_to_move().is_some());
        [confirm.on(Action::Confirm), Item::new(second, cancel).on(Action::Cancel)]
    }

    /// What the status line says while the held piece's menu is open.
    pub fn menu_prompt(&self, game: &BoardSimulation<P>, prompts: Prompts) -> Option<String> {
        let deed = match choices(game).get(self.piece_menu?.selected)?.1 {
            PieceAction::Rotate => "turns the piece",
            PieceAction::Fire | PieceAction::FireAnyway => "fires, for as long as you hold it",
            PieceAction::Lift => "puts the piece down here",
            PieceAction::PutBack => "puts the piece back as it was",
        };
        Some(prompts.sentence(Action::Confirm, deed))
    }

    pub fn draw_menu(&self, canvas: &mut Canvas, game: &BoardSimulation<P>, ramp: Ramp) {
        if let Some(list) = self.piece_menu.filter(|_| game.held().is_some()) {
            draw(canvas, game, self.layout, ramp, list.selected);
        }
    }

    /// A joystick's second button opens and closes the held piece's menu, and its first chooses
    /// from it. Returns the action that is left to perform.
    pub(super) fn through_menu(
        &mut self,
        action: PieceAction,
        game: &BoardSimulation<P>,
        cx: &mut Context,
    ) -> Option<PieceAction> {
        let choices = choices(game);
        let list = self.piece_menu.take();
        match (action, list) {
            _ if choices.is_empty() || !cx.prompts().has_two_buttons() => Some(action),
            (PieceAction::PutBack, _) => {
                self.piece_menu = list.xor(Some(ChoiceList::MENU));
                cx.play(SoundEffect::Click);
                None
            }
            (PieceAction::Lift, Some(list)) => {
                let (_, chosen) = *choices.get(list.selected)?;
                self.piece_menu = (chosen == PieceAction::Rotate).then_some(list);
                Some(chosen)
            }
            _ => Some(action),
        }
    }
}

/// What can be done with the held piece. There is no menu for one that can only be carried.
pub fn choices<P: BoardGame>(game: &BoardSimulation<P>) -> Vec<(&'static str, PieceAction)> {
    let position = game.session.position();
    let Some(held) = game.held() else { return Vec::new() };
    // The choices must not change as the piece is turned, so the shot is tried from where it stood.
    let at_rest = position.lift(held.from).map(|it| Hand::at(held.from).holding(it));
    let can_fire = at_rest.is_ok_and(|hand| position.shoot(hand).is_ok());
    let mut choices = Vec::new();
    choices.extend(position.rotate(held).is_ok().then_some(("Rotate", PieceAction::Rotate)));
    choices.extend(can_fire.then_some(("Fire", PieceAction::Fire)));
    if !choices.is_empty() {
        choices
            .extend([(P::PUT_DOWN_LABEL, PieceAction::Lift), ("Put back", PieceAction::PutBack)]);
    }
    choices
}

/// The menu lies diagonally from the piece, so that its row and its column can be seen.
fn area(layout: BoardLayout, cell: Rect, count: usize) -> Rect {
    let (board, height) = (layout.area(), LINE_HEIGHT * count as i32 + 2 * RIM);
    let x = if cell.right() + WIDTH <= board.right() { cell.right() } else { cell.x - WIDTH };
    let y = if cell.bottom() + height <= board.bottom() { cell.bottom() } else { cell.y - height };
    Rect::new(x, y, WIDTH, height)
}

fn draw<P: BoardGame>(
    canvas: &mut Canvas,
    game: &BoardSimulation<P>,
    layout: BoardLayout,
    ramp: Ramp,
    selected: usize,
) {
    let Some(seat) = game.person_to_move() else { return };
    let choices = choices(game);
    let frame = area(layout, layout.cell(game.hands[seat].cursor), choices.len());
    canvas.dither(frame.offset(2, 2), Shade::BLACK);
    canvas.fill(frame, Shade::BLACK);
    canvas.bevel(frame.inset(1), GOLD, ramp.shade(3));
    for (index, (label, _)) in choices.iter().enumerate() {
        let line = rows_from(Rect { height: LINE_HEIGHT, ..frame.inset(RIM) })(index);
        if index == selected {
            canvas.fill(line, GOLD);
        }
        let ink = if index == selected { Shade::BLACK } else { Shade::WHITE };
        Font::System.draw_centred(canvas, line, label, ink);
    }
}
