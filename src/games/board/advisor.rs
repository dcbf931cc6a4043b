//! Help for a person at the board: the hint, the beam preview and the king warning.

use super::computer::Search;
use super::layout::Layout;
use super::{BoardGame, Game};
use crate::games::{Aid, Context};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Pending, Point, Rect, Role};

pub struct Advisor<P: BoardGame> {
    /// Whether the aids that are set to `auto` are on.
    beginner: bool,
    /// What the hint and the threat are about.
    position: Option<P>,
    pending: Option<Search<P>>,
    hint: Vec<P::Action>,
    threat: Option<Vec<P::Action>>,
}

impl<P: BoardGame> Advisor<P> {
    pub fn new(beginner: bool) -> Self {
        Self { beginner, position: None, pending: None, hint: Vec::new(), threat: None }
    }

    pub fn gives(&self, aid: Aid, cx: &Context) -> bool {
        P::FAMILY.has_lasers() && P::FAMILY.settings(cx).gives(aid, self.beginner)
    }

    /// Shows the turn of a search when it ends.
    pub fn await_hint(&mut self, pending: Search<P>) {
        self.pending = Some(pending);
    }

    pub fn hint(&mut self, actions: Vec<P::Action>) {
        self.hint = actions;
    }

    /// Forgets what is out of date, and looks at a new position.
    pub fn follow(&mut self, game: &Game<P>, cx: &mut Context) {
        let position = game.person_to_move().map(|_| game.session.position());
        if position != self.position.as_ref() {
            // A hint that is being followed keeps its second half.
            let after_first = (self.position.as_ref().zip(self.hint.first()))
                .and_then(|(before, &first)| before.position_after(first));
            self.hint = if position.is_some() && after_first.as_ref() == position {
                self.hint.split_off(1)
            } else {
                Vec::new()
            };
            let threat = position.filter(|_| P::FAMILY.has_lasers()).and_then(P::king_threat);
            if threat.is_some() && self.threat.is_none() && self.gives(Aid::KingWarning, cx) {
                cx.services.play(SoundEffect::Warning);
            }
            (self.position, self.threat, self.pending) = (position.cloned(), threat, None);
        }
        if let Some(thought) = self.pending.as_ref().and_then(Pending::take) {
            (self.hint, self.pending) =
                (thought.map(|thought| thought.turn).unwrap_or_default(), None);
        }
    }

    fn threat(&self, cx: &Context) -> Option<&[P::Action]> {
        self.threat.as_deref().filter(|_| self.gives(Aid::KingWarning, cx))
    }

    /// What the status line should say, if it is more pressing than a prompt.
    pub fn news(&self, cx: &Context) -> Option<String> {
        let position = self.position.as_ref()?;
        match self.threat(cx) {
            _ if self.pending.is_some() => Some("Looking for a hint…".into()),
            _ if !self.hint.is_empty() => Some(format!("Hint: {}", position.notation(&self.hint))),
            threat => Some(format!("Your king can be taken, by {}", position.notation(threat?))),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game<P>, layout: Layout, cx: &Context) {
        let Some(position) = self.position.as_ref() else { return };
        let hand = game.hands[position.mover()];
        if self.gives(Aid::BeamPreview, cx) {
            position.draw_preview(canvas, hand);
        }
        if self.threat(cx).is_some() {
            let king = layout.cell(position.home(position.mover()));
            canvas.outline(king, Role::Highlight);
            draw_badge(canvas, king.corner(), "!");
        }
        if hand.held.is_none() {
            position.draw_advice(canvas, layout, &self.hint);
        }
    }
}

pub fn draw_badge(canvas: &mut Canvas, corner: Point, text: &str) {
    let badge = Rect::new(corner.x, corner.y, 5, Font::HEIGHT);
    canvas.fill(badge, Role::Highlight);
    Font::Small.draw_centred(canvas, badge, text, Role::Background);
}
