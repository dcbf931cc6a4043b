//! The review of a game that a person has lost to the computer. It shows the turn that lost the
//! game, says what was missed, and offers to play on from there. The play screen opens it.

mod verdict;

use verdict::Verdict;

use super::analysis::Analysis;
use super::button_list::ButtonList;
use super::instant_replay::InstantReplay;
use super::skin::{GOLD, Skin};
use super::{BoardGame, BoardSimulation, BoardView, GameController, PlayScreen, plate};
use crate::app::{Context, Layer, Program, Review, Status, Transition, UiAction};
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::players::Budget;
use crate::replay::{BoardSetup, Replay, TimeLimit};
use crate::rules::Seat;
use crate::ui::plates::{BOARD, STATUS};
use crate::ui::{Item, Menu, Shortcut};

/// This is less than the whole game's review has, since the player waits for all of it.
const BUDGET: Budget = Budget::nodes(60_000);
const GRAPH: Rect = Rect::new(plate::WIDE.x + 5, 21, plate::WIDE.width - 10, 26);
const PAGE: Rect = Rect { y: 51, height: 85, ..GRAPH };
const FIRST_BUTTON: Rect = Rect::new(GRAPH.x + 2, 139, GRAPH.width - 4, 11);

#[derive(Clone, Copy)]
pub enum LossAction {
    PlayOn,
    ShowMistake,
    ReviewAll,
    Close,
}

impl UiAction for LossAction {}

pub struct LossReview<P: BoardGame> {
    replay: Replay,
    game: BoardSimulation<P>,
    loser: Seat,
    skin: &'static Skin,
    analysis: Analysis<P>,
    verdict: Option<Verdict<P>>,
    /// The position on the board, which follows the analysis until there is a verdict.
    shown: BoardSimulation<P>,
    demonstration: Option<InstantReplay<P>>,
    buttons: ButtonList,
}

impl<P: BoardGame> LossReview<P> {
    /// Returns `None` unless a lone person has had a turn in a laser game, and lost it.
    pub fn of(controller: &GameController<P>) -> Option<Self> {
        let game = controller.game();
        let loser = game.lone_loser().filter(|&seat| P::HAS_LASERS && game.is_computer(!seat))?;
        game.session.history().newest_first().find(|ply| ply.before.mover() == loser)?;
        Some(Self {
            replay: controller.replay(),
            game: game.clone(),
            loser,
            skin: controller.skin()?,
            analysis: Analysis::new(game, BUDGET),
            verdict: None,
            shown: BoardSimulation::new(&game.title, &game.setup),
            demonstration: None,
            buttons: ButtonList::default(),
        })
    }

    fn items(&self) -> Vec<Item<LossAction>> {
        let item = |label, action, key| Item::new(label, action).key(Shortcut::Plain(key));
        let has_verdict = self.verdict.is_some();
        vec![
            item("Play on from here", LossAction::PlayOn, 'p').enabled(has_verdict),
            item("Show what happened", LossAction::ShowMistake, 's').enabled(has_verdict),
            item("Review every turn", LossAction::ReviewAll, 'v'),
            Item::new("Back", LossAction::Close).on(Action::Cancel),
        ]
    }

    fn buttons(&self) -> Vec<(Rect, Item<LossAction>)> {
        let area = |row| FIRST_BUTTON.offset(0, row * (FIRST_BUTTON.height + 1));
        (0..).map(area).zip(self.items()).collect()
    }

    /// The index of the turn whose start is on the board.
    fn shown_turn(&self) -> usize {
        let reached = self.analysis.evaluations.len().min(self.analysis.turns.len() - 1);
        self.verdict.as_ref().map_or(reached, |verdict| verdict.turn)
    }

    fn show_mistake(&mut self) {
        let Some(Verdict { turn, answer, .. }) = &self.verdict else { return };
        let turn = &self.analysis.turns[*turn];
        let moves = turn.moves.iter().copied().chain(answer.iter().map(|&action| action.into()));
        self.demonstration =
            Some(InstantReplay::of_moves(&self.game, &turn.start, moves.collect()));
    }

    /// The new game takes up the recording just after the last command before the turn.
    fn play_on(&self, cx: &mut Context) {
        let Some(verdict) = &self.verdict else { return };
        let begun = self.analysis.turns[verdict.turn].tick;
        let last = self.replay.entries.iter().rfind(|it| it.is_command() && it.tick < begun);
        let mut branch = match last {
            Some(entry) => self.replay.up_to(entry.tick),
            None => Replay::new(self.replay.header.clone()),
        };
        branch.header.date = cx.now();
        match GameController::<P>::resume(&branch, None, cx) {
            Ok(controller) => cx.go(Transition::Resume(Box::new(PlayScreen::new(controller)))),
            Err(error) => cx.tell(format!("The game cannot go on from there. {error}")),
        }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let view = self.game.usual_view();
        let canvas = &mut canvas.shifted(plate::TO_LEFT_EDGE);
        let canvas = &mut canvas.clipped(BOARD);
        P::View::draw(canvas, &self.shown, view);
        match (&self.demonstration, &self.verdict) {
            (Some(demonstration), _) => demonstration.draw(canvas, view),
            (None, Some(Verdict { better, .. })) => {
                let position = self.shown.session.position();
                P::View::draw_advice(canvas, position, P::View::layout(view), better);
            }
            (None, None) => {}
        }
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let page = PAGE.inset(2);
        let Some(Verdict { mistake, advice, explanation, .. }) = &self.verdict else {
            let text = "The computer is going through the game, to find the turn that lost it.";
            let y = Font::Small.draw_wrapped(canvas, page, text, Shade::WHITE) + Font::HEIGHT;
            let bar = Rect { y, height: 7, ..page };
            let done = bar.width * self.shown_turn() as i32 / self.analysis.turns.len() as i32;
            canvas.fill(bar, self.skin.frame.shade(1));
            return canvas.fill(Rect { width: done, ..bar }, GOLD);
        };
        let below = |y| Rect { y, height: page.bottom() - y, ..page };
        let y = Font::Small.draw_wrapped(canvas, page, mistake, Shade::WHITE);
        let rest = below(Font::Small.draw_wrapped(canvas, below(y + 1), advice, GOLD));
        if Font::Small.wrap(explanation, rest.width).len() as i32 * Font::HEIGHT <= rest.height {
            Font::Small.draw_wrapped(canvas, rest, explanation, self.skin.frame.shade(5));
        }
    }
}

impl<P: BoardGame> Program for LossReview<P> {
    type Action = LossAction;

    fn layer(&self) -> Layer {
        Layer::Screen(P::View::SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let buttons = self.buttons();
        self.buttons.handle(input, &buttons, cx);
    }

    fn menus(&self, _: &Context) -> Vec<Menu<LossAction>> {
        vec![Menu::new("Review", self.items())]
    }

    fn perform(&mut self, action: LossAction, cx: &mut Context) {
        match action {
            LossAction::PlayOn => self.play_on(cx),
            LossAction::ShowMistake => self.show_mistake(),
            LossAction::ReviewAll => cx.go(Transition::Review(self.replay.clone().into())),
            LossAction::Close => cx.close(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.demonstration.take_if(|demonstration| demonstration.tick(cx));
        if self.verdict.is_none() {
            self.analysis.tick(cx);
            let names = self.game.setup.players.each_ref().map(|player| &*player.name);
            self.verdict = Verdict::of(&self.analysis, self.loser, names);
            let start = self.analysis.turns[self.shown_turn()].start.clone();
            let setup = BoardSetup { start, time: TimeLimit::Off, ..self.game.setup.clone() };
            self.shown = BoardSimulation::new(&self.game.title, &setup);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let frame = self.skin.frame;
        self.draw_board(canvas);
        plate::draw(canvas, plate::WIDE, frame);
        let title = format!("Turn {}", self.shown_turn() + 1);
        heading::draw(canvas, Point::new(plate::WIDE.centre().x, 10), &title, Ramp::Gold);
        plate::draw_recess(canvas, GRAPH, frame);
        self.analysis.draw_graph(canvas, GRAPH.inset(2), self.shown_turn());
        plate::draw_recess(canvas, PAGE, frame);
        self.draw_words(canvas);
        self.buttons.draw(canvas, &self.buttons(), frame, cx);
        canvas.fill(STATUS, Shade::BLACK);
        cx.prompts().menu_line().draw(canvas, STATUS, GOLD, Shade::WHITE);
    }

    fn status(&self) -> Status<'_> {
        Status {
            rom: Some(&self.replay.header.rom),
            hides_menu_bar: true,
            is_at_rest: self.verdict.is_some() && self.demonstration.is_none(),
            ..Status::default()
        }
    }
}
