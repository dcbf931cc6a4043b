//! A lesson or a puzzle on the board.

mod display;

use std::collections::VecDeque;

use super::judge::{self, Ruling};
use super::{Game, console, contents, obey_anywhere};
use crate::games::board::layout::BUTTONS;
use crate::games::board::new_game::player;
use crate::games::board::puppet::{self, MoveAnimator};
use crate::games::board::{Advisor, Controls, GameAuthority, items};
use crate::games::laser::view;
use crate::games::{Aid, Context, Layer, Program, Question, Signal, Verb, WaitingGame};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Key, Pending};
use crate::players::Level;
use crate::players::laser_chess::proof::{self, Defence};
use crate::replay::{self, BoardSetup, Header, PlayerKind, Replay, TimeLimit};
use crate::rom::{Challenge, Course, Rom};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Play, Position};
use crate::session::{Recorder, Simulation, StateReport};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

pub struct Study {
    rom: Rom,
    course: Course,
    index: usize,
    authority: GameAuthority<Position>,
    controls: Controls<Position>,
    advisor: Advisor<Position>,
    stage: Stage,
}

enum Stage {
    Trying,
    Pondering(Pending<Defence>),
    /// The other side is playing its answer.
    Answering {
        plays: VecDeque<Play>,
        puppet: Option<MoveAnimator<Position>>,
        refutes: bool,
    },
    Solved,
    Failed(&'static str),
}

impl Study {
    /// `index` is that of one of the course's challenges.
    pub fn new(rom: &Rom, course: &Course, index: usize) -> Self {
        let Challenge { start, text, .. } = &course.challenges[index];
        let who = |seat| {
            if seat == start.mover() {
                PlayerKind::Human
            } else {
                PlayerKind::Computer(Level::ALL[7])
            }
        };
        let players = Seat::BOTH.map(|seat| replay::Player {
            who: who(seat),
            ..player::<Position>(seat, PlayerKind::Human, "")
        });

        let setup = BoardSetup { start: *start, beam: None, time: TimeLimit::Off, players };
        let scene = Game::new(&rom.title, &setup);
        let (name, title) = (rom.name.clone(), rom.title.clone());
        let header = Header {
            rom: name,
            title,
            date: Default::default(),
            game: replay::Game::LaserChess(setup),
        };
        let advisor = Advisor::new(text.is_some());
        let (authority, controls) =
            (GameAuthority::local(Recorder::new(scene, &Replay::new(header))), Controls::new());
        Self {
            rom: rom.clone(),
            course: course.clone(),
            index,
            authority,
            controls,
            advisor,
            stage: Stage::Trying,
        }
    }

    pub fn resume(rom: &Rom, course: &Course, cx: &Context) -> Self {
        Self::new(rom, course, contents::first_unsolved(course, cx))
    }

    fn challenge(&self) -> &Challenge {
        &self.course.challenges[self.index]
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        if index < self.course.challenges.len() {
            cx.services.play(SoundEffect::Click);
            *self = Self::new(&self.rom, &self.course, index);
        } else {
            let answers = [
                ("New game", Some(Verb::NewGame)),
                ("Puzzles", Some(Verb::Puzzles)),
                ("Stay", None),
            ];
            let text = "That was the last one. Ready for a whole game, or some puzzles?";
            Question::new(&self.rom.title, text, &answers).ask(cx);
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        self.controls.empty_hand(&mut self.authority, cx);
        let (session, challenge) = (&self.authority.game().session, self.challenge());
        if *session.position() == challenge.start {
            // A puzzle gives away its first action only.
            let shown = if challenge.text.is_some() { 2 } else { 1 };
            self.advisor
                .hint(challenge.solution.iter().take(shown).map(|play| play.action).collect());
        } else {
            self.controls
                .status_line
                .refuse("hints are for the first position: R goes back to it", cx);
        }
    }

    fn judge(&mut self, cx: &mut Context) -> Option<Stage> {
        let session = &self.authority.game().session;
        Some(match judge::rule(self.challenge(), session) {
            Ruling::Open => return None,
            Ruling::Answer { turns_left } => {
                let position = *session.position();
                Stage::Pondering(
                    cx.services.work(move |stop| (proof::defend(&position, turns_left, stop), 0)),
                )
            }
            Ruling::Solved => {
                cx.progress.record(self.challenge(), &mut cx.services);
                if session.ending().is_none() {
                    cx.services.play(SoundEffect::Solved);
                }
                Stage::Solved
            }
            Ruling::Failed(why) => Stage::Failed(why),
        })
    }

    /// The stage that follows this one, if it is over.
    fn proceed(&mut self, cx: &mut Context) -> Option<Stage> {
        match &mut self.stage {
            Stage::Trying => self.judge(cx),
            Stage::Pondering(pending) => {
                let Defence { plays, refutes } = pending.take()?;
                Some(Stage::Answering { plays: plays.into(), puppet: None, refutes })
            }
            Stage::Answering { plays, puppet: puppet @ None, .. } if !plays.is_empty() => {
                *puppet =
                    plays.pop_front().map(|play| MoveAnimator::new(play, self.authority.game()));
                None
            }
            Stage::Answering { puppet: puppet @ Some(_), .. } => {
                puppet.take_if(|puppet| puppet.tick(false, &mut self.authority, &mut cx.services));
                None
            }
            Stage::Answering { refutes: true, .. }
                if self.authority.game().session.ending().is_none() =>
            {
                cx.services.play(SoundEffect::Refuse);
                Some(Stage::Failed("After that answer there is no win in time."))
            }
            Stage::Answering { .. } => Some(Stage::Trying),
            Stage::Solved | Stage::Failed(_) => None,
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Failed(_))
    }

    /// Again, hint, previous, next and the list.
    fn own_items(&self) -> [Item<Verb>; 5] {
        [
            Item::new("Retry", Verb::Rematch).key(Shortcut::Plain('r')),
            items::hint(self.authority.game()),
            Item::new("Previous", Verb::Previous).key(Shortcut::Plain('b')).enabled(self.index > 0),
            Item::new("Next", Verb::Next).key(Shortcut::Plain('n')),
            Item::new("List", Verb::Close).key(Shortcut::Plain('l')),
        ]
    }

    fn toolbar(&self) -> Toolbar<Verb> {
        let [retry, hint, previous, next, list] = self.own_items();
        let enter = Shortcut::Key(Key::Enter);
        match self.stage {
            Stage::Solved => Toolbar::new(
                BUTTONS,
                [next.key(enter), retry, previous, list].map(|item| (1, item)),
            ),
            Stage::Failed(_) => Toolbar::new(
                BUTTONS,
                [retry.key(enter), next, previous, list].map(|item| (1, item)),
            ),
            _ => {
                let others = [(32, retry), (28, hint), (30, next), (28, list)];
                Toolbar::new(BUTTONS, console::piece_buttons(self.authority.game()).chain(others))
            }
        }
    }
}

impl Program for Study {
    fn layer(&self) -> Layer {
        Layer::Screen(&view::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let signal = signal.through(&self.toolbar());
        self.advisor.follow(self.authority.game(), cx);
        self.controls.asks_first = self.advisor.gives(Aid::AskFirst, cx);
        match (signal, &self.stage) {
            _ if self.controls.defers(signal, &self.authority) => {}
            (Signal::Verb(verb), _) if obey_anywhere(verb, &self.rom.name, cx) => {}
            (Signal::Verb(Verb::Next), _) | (Signal::Verb(Verb::Lift), Stage::Solved) => {
                self.go_to(self.index + 1, cx)
            }
            (Signal::Verb(Verb::Rematch), _) | (Signal::Verb(Verb::Lift), Stage::Failed(_)) => {
                self.go_to(self.index, cx)
            }
            (Signal::Verb(Verb::Previous), _) => self.go_to(self.index.saturating_sub(1), cx),
            (Signal::Verb(Verb::Close), _) => contents::open(&self.rom.name, Some(self.index), cx),
            _ if self.is_finished() => {}
            (Signal::Verb(Verb::Hint), _) => self.hint(cx),
            _ => self.controls.handle(signal, &mut self.authority, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.controls.tick(&mut self.authority, cx);
        puppet::release_trigger(&mut self.authority);
        self.authority.advance(cx);
        if self.authority.game().session.shot().is_none()
            && let Some(stage) = self.proceed(cx)
        {
            self.stage = stage;
        }
        self.advisor.follow(self.authority.game(), cx);
        while let Some(signal) = self.controls.next_deferred(&self.authority) {
            self.handle(signal, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.display(canvas, cx);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let others = [items::new_game().starting_group(), items::load(), items::title()];
        let game = Menu::new("Game", self.own_items().into_iter().chain(others));
        vec![
            game,
            Menu::new("Piece", console::piece_items(self.authority.game())),
            console::help_menu(cx),
        ]
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.rom.name)
    }

    fn unfinished(&self) -> Option<WaitingGame> {
        (!self.is_finished()).then(|| WaitingGame::other(&self.rom.name, &self.rom.title))
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.authority.game().report())
    }
}
