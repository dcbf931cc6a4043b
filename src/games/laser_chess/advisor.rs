//! Help for a person at the board: the hint, the beam preview and the king warning.

use super::view::{aids, layout};
use super::{Game, notation};
use crate::games::{Aid, Context};
use crate::machine::sound::Effect;
use crate::machine::{Canvas, Pending, Role};
use crate::players::laser_chess::{Thought, king_threat};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Position};

#[derive(Default)]
pub struct Advisor {
    /// Whether the aids that are set to `auto` are on.
    pub beginner: bool,
    /// What the hint and the threat are about.
    position: Option<Position>,
    pending: Option<Pending<Option<Thought>>>,
    hint: Vec<Action>,
    threat: Option<Vec<Action>>,
}

impl Advisor {
    pub fn gives(&self, aid: Aid, cx: &Context) -> bool {
        cx.settings.laser_chess.gives(aid, self.beginner)
    }

    /// Shows the turn of a search when it ends.
    pub fn await_hint(&mut self, pending: Pending<Option<Thought>>) {
        self.pending = Some(pending);
    }

    pub fn hint(&mut self, actions: Vec<Action>) {
        self.hint = actions;
    }

    /// Forgets what is out of date, and looks at a new position.
    pub fn follow(&mut self, game: &Game, cx: &mut Context) {
        let position = game.person_to_move().map(|_| *game.session.position());
        if position != self.position {
            // A hint that is being followed keeps its second half.
            let after_first = (self.position.zip(self.hint.get(..1)))
                .and_then(|(before, first)| super::hand::foresee(&before, first));
            self.hint = if position.is_some() && after_first == position {
                self.hint.split_off(1)
            } else {
                Vec::new()
            };
            let threat = position.as_ref().and_then(king_threat);
            if threat.is_some() && self.threat.is_none() && self.gives(Aid::KingWarning, cx) {
                cx.services.play(Effect::Warning);
            }
            (self.position, self.threat, self.pending) = (position, threat, None);
        }
        if let Some(thought) = self.pending.as_ref().and_then(Pending::take) {
            (self.hint, self.pending) =
                (thought.map(|thought| thought.turn).unwrap_or_default(), None);
        }
    }

    fn threat(&self, cx: &Context) -> Option<&[Action]> {
        self.threat.as_deref().filter(|_| self.gives(Aid::KingWarning, cx))
    }

    /// What the status line should say, if it is more pressing than a prompt.
    pub fn news(&self, cx: &Context) -> Option<String> {
        match self.threat(cx) {
            _ if self.pending.is_some() => Some("Looking for a hint…".into()),
            _ if !self.hint.is_empty() => Some(format!("Hint: {}", notation(&self.hint))),
            threat => {
                threat.map(|threat| format!("Your king can be taken, by {}", notation(threat)))
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        let Some(position) = self.position.as_ref() else { return };
        let hand = game.hands[position.mover()];
        if self.gives(Aid::BeamPreview, cx) {
            aids::draw_preview(canvas, position, hand);
        }
        if let Some(king) = position.king(position.mover()).filter(|_| self.threat(cx).is_some()) {
            canvas.outline(layout::cell(king), Role::Highlight);
            aids::draw_badge(canvas, layout::cell(king).corner(), "!");
        }
        if hand.held.is_none() {
            aids::draw_advice(canvas, position, &self.hint);
        }
    }
}
