//! Help for a person at the board: the hint, the beam preview and the king warning. The play screen
//! and the lessons each keep one [`PlayerAids`].

use super::layout::BoardLayout;
use super::search::Search;
use super::settings::AidMode;
use super::{Aid, BoardGame, BoardSettings, BoardSimulation, BoardView};
use crate::app::Context;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Point, Rect, Role};

pub struct PlayerAids<P: BoardGame> {
    /// Whether the aids that are set to `auto` are on.
    is_beginner: bool,
    /// The position that the hint and the threat are about.
    position: Option<P>,
    search: Option<Search<P>>,
    hint: Vec<P::Action>,
    threat: Option<Vec<P::Action>>,
}

impl<P: BoardGame> PlayerAids<P> {
    pub fn new(is_beginner: bool) -> Self {
        Self { is_beginner, position: None, search: None, hint: Vec::new(), threat: None }
    }

    pub fn is_on(&self, aid: Aid, cx: &Context) -> bool {
        let mode = BoardSettings::<P>::of(cx).aid_mode(aid);
        let is_beginner = self.is_beginner || cx.is_kiosk();
        P::HAS_LASERS && (mode == AidMode::On || (mode == AidMode::Auto && is_beginner))
    }

    /// Shows the turn that a search finds, once it has ended.
    pub(super) fn await_hint(&mut self, search: Search<P>) {
        self.search = Some(search);
    }

    pub fn show_hint(&mut self, actions: Vec<P::Action>) {
        self.hint = actions;
    }

    /// Updates the hint and the king warning when the position changes or a search ends.
    pub fn follow(&mut self, game: &BoardSimulation<P>, cx: &mut Context) {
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
            let threat = position.filter(|_| P::HAS_LASERS).and_then(P::king_threat);
            if threat.is_some() && self.threat.is_none() && self.is_on(Aid::KingWarning, cx) {
                cx.play(SoundEffect::Warning);
            }
            self.position = position.cloned();
            self.threat = threat;
            self.search = None;
        }
        if let Some(plan) = self.search.as_ref().and_then(|search| search.take(cx)) {
            self.hint = plan.map(|plan| plan.turn).unwrap_or_default();
            self.search = None;
        }
    }

    /// The threat to the king, if the king warning is on to tell of it.
    pub fn threat(&self, cx: &Context) -> Option<&[P::Action]> {
        self.threat.as_deref().filter(|_| self.is_on(Aid::KingWarning, cx))
    }

    /// What the status line should say, if there is anything more urgent than the usual prompt.
    pub fn message(&self, cx: &Context) -> Option<String> {
        let position = self.position.as_ref()?;
        match self.threat(cx) {
            _ if self.search.is_some() => Some("Looking for a hint…".into()),
            _ if !self.hint.is_empty() => Some(format!("Hint: {}", position.notation(&self.hint))),
            threat => Some(format!("Your king can be taken, by {}", position.notation(threat?))),
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        game: &BoardSimulation<P>,
        layout: BoardLayout,
        cx: &Context,
    ) {
        let Some(position) = self.position.as_ref() else { return };
        let hand = game.hands[position.mover()];
        if self.is_on(Aid::BeamPreview, cx) {
            P::View::draw_beam_preview(canvas, position, layout, hand);
        }
        if self.threat(cx).is_some() {
            let king = layout.cell(position.home(position.mover()));
            canvas.outline(king, Role::Highlight);
            draw_badge(canvas, king.corner(), "!");
        }
        if hand.held.is_none() {
            P::View::draw_advice(canvas, position, layout, &self.hint);
        }
    }
}

pub fn draw_badge(canvas: &mut Canvas, corner: Point, text: &str) {
    let badge = Rect::new(corner.x, corner.y, 5, Font::HEIGHT);
    canvas.fill(badge, Role::Highlight);
    Font::Small.draw_centred(canvas, badge, text, Role::Background);
}
