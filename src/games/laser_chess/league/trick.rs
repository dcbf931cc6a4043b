//! The trick that each of the first opponents teaches. The ladder shows it before the first game
//! against them, and again on request.

use super::page::{self, FRAME, line};
use super::{LEAGUE, ladder};
use crate::app::{Context, Layer, Program, Status, UiAction};
use crate::games::board::button_list::ButtonList;
use crate::games::board::instant_replay::InstantReplay;
use crate::games::board::league::LeagueScreen;
use crate::games::board::portraits::{self, Mood};
use crate::games::board::skin::GOLD;
use crate::games::board::{BoardRom, ViewOptions, plate};
use crate::games::laser_chess::{Game, View};
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::profile::Career;
use crate::replay::TimeLimit;
use crate::rules::laser::LaserPosition;
use crate::rules::laser_chess::{Play, Position};
use crate::ui::plates::BOARD;
use crate::ui::{Item, Menu, Shortcut};

const PAGE: Rect = Rect::new(plate::WIDE.x + 5, 21, plate::WIDE.width - 10, 115);
pub(super) const TEXT: Rect = Rect::new(PAGE.x + 2, PAGE.y + 42, PAGE.width - 4, 72);
const FIRST_BUTTON: Rect = Rect::new(PAGE.x + 2, 139, PAGE.width - 4, 11);
/// The trick plays by itself once, after the board has been seen for this many ticks.
const FIRST_SHOWING: u32 = 120;

pub struct Trick {
    pub title: &'static str,
    pub text: &'static str,
    /// The rows of the board, on which green is to move.
    layout: &'static str,
    turn: [&'static str; 2],
}

pub static TRICKS: [Trick; 5] = [
    Trick {
        title: "Turn and fire",
        text: "Want to know a secret? You get two actions, so your laser can turn AND fire!\n\n\
               Anything in its row or column can be hit, whichever way it points now. Even my \
               king. Oops.",
        layout: "1 tse 1 ls 5 / 2 bs 6 / 9 / 9 / 9 / 9 / 2 Ln 4 k 1 / 3 Bn 1 Bn 3 / 4 K 4",
        turn: ["c3=e", "c3*"],
    },
    Trick {
        title: "Hit the side",
        text: "Shoot my squares from the front, and the beam comes straight back at you. Ha!\n\n\
               Their other three sides are soft. Step level with one and fire, before it gets \
               within two steps of your king.",
        layout: "3 ls k 4 / 9 / 2 bs 6 / 9 / 9 / 5 bs 3 / 1 Le 7 / 3 Bn 5 / 4 K 4",
        turn: ["b3-b4", "b4*"],
    },
    Trick {
        title: "The bank shot",
        text: "I copied this one from a champion. Leave the laser where it is, and slide a mirror \
               into its path. Then fire.\n\nNobody watches a laser that points at nothing.",
        layout: "3 ls 5 / 7 bs bs / 1 Tne 1 Dnw 4 k / 8 bs / 9 / 9 / 9 / 3 Bn Bn 4 / 2 Ln 1 K 4",
        turn: ["d7-c7", "c1*"],
    },
    Trick {
        title: "Steal the shield",
        text: "No wall is safe from a hypercube, dear. Step onto the guard, and it is whisked \
               away.\n\nBeams pass right through a hypercube, so your second action can be the \
               shot.",
        layout: "1 bw k be 5 / 1 tsw bs H 5 / 9 / 9 / 9 / 9 / 9 / 4 Bn Bn 3 / 2 Ln 1 K 4",
        turn: ["d8-c8@h6n", "c1*"],
    },
    Trick {
        title: "Two at once",
        text: "Why back one horse? Fire at the point of a splitter, and the beam goes both ways.\
               \n\nTwo pieces for one shot, and no luck needed. Just see that neither is yours.",
        layout: "4 k 4 / 4 bs 4 / 9 / ls 2 Sn 3 bs 1 / 9 / 9 / 9 / 4 Bn Bn 3 / 3 Ln K 4",
        turn: ["d6=s", "d1*"],
    },
];

impl Trick {
    /// Returns `None` if the notation is wrong.
    pub fn read(&self) -> Option<(Position, Vec<Play>)> {
        let notation = format!("{} ; {}", self.layout, Position::GREEN_TO_MOVE);
        let turn = self.turn.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
        Some((Position::parse(&notation, Default::default()).ok()?, turn))
    }
}

#[derive(Clone, Copy)]
pub enum TrickAction {
    Play,
    PlayAnyway,
    Show,
    Next,
    Close,
}

impl UiAction for TrickAction {}

struct TrickScreen {
    /// The rank of the opponent whose trick is shown.
    rank: usize,
    /// How many of the tricks the person has reached.
    known: usize,
    demonstration: Option<InstantReplay<Position>>,
    buttons: ButtonList,
    age: u32,
}

/// Shows the trick of the opponent of this rank, or else the last one that the person has reached.
pub fn open(rank: usize, career: &Career, cx: &mut Context) {
    let known =
        LEAGUE.next_opponent(career).map_or(TRICKS.len(), |next| TRICKS.len().min(next.rank + 1));
    let (rank, buttons) = (rank.min(known - 1), ButtonList::default());
    cx.open(TrickScreen { rank, known, demonstration: None, buttons, age: 0 });
}

impl TrickScreen {
    fn items(&self) -> Vec<Item<TrickAction>> {
        vec![
            Item::new(format!("Play {}", LEAGUE.opponents[self.rank].name), TrickAction::Play),
            Item::new("Show me", TrickAction::Show).key(Shortcut::Plain('s')),
            Item::new("Next trick", TrickAction::Next)
                .key(Shortcut::Plain('n'))
                .enabled(self.known > 1),
            Item::new("Back", TrickAction::Close).on(Action::Cancel),
        ]
    }

    fn buttons(&self) -> Vec<(Rect, Item<TrickAction>)> {
        let area = |row| FIRST_BUTTON.offset(0, row * (FIRST_BUTTON.height + 1));
        (0..).map(area).zip(self.items()).collect()
    }

    fn demonstrate(&mut self) {
        self.demonstration = TRICKS[self.rank].read().map(|(start, turn)| {
            let setup =
                BoardRom::new(start).setup(Default::default(), &Default::default(), TimeLimit::Off);
            InstantReplay::of_moves(&Game::new("", &setup), &start, turn.into())
        });
    }
}

impl Program for TrickScreen {
    type Action = TrickAction;

    fn layer(&self) -> Layer {
        page::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let buttons = self.buttons();
        self.buttons.handle(input, &buttons, cx);
    }

    fn menus(&self, _: &Context) -> Vec<Menu<TrickAction>> {
        vec![Menu::new("Trick", self.items())]
    }

    fn perform(&mut self, action: TrickAction, cx: &mut Context) {
        let rank = self.rank;
        match action {
            TrickAction::Play => ladder::challenge(rank, TrickAction::PlayAnyway, cx),
            TrickAction::PlayAnyway => super::open(LeagueScreen::Game(rank), cx),
            TrickAction::Show => self.demonstrate(),
            TrickAction::Next => {
                self.rank = (rank + 1) % self.known;
                self.demonstration = None;
                self.age = 0;
            }
            TrickAction::Close => cx.close(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.age = self.age.saturating_add(1);
        if self.age == FIRST_SHOWING && self.demonstration.is_none() {
            self.demonstrate();
        }
        self.demonstration.take_if(|demonstration| demonstration.tick(cx));
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Trick { title, text, layout, turn } = &TRICKS[self.rank];
        let opponent = &LEAGUE.opponents[self.rank];
        match &self.demonstration {
            Some(demonstration) => {
                let canvas = &mut canvas.shifted(plate::TO_LEFT_EDGE);
                demonstration.draw(&mut canvas.clipped(BOARD), ViewOptions::default());
            }
            None => _ = View::draw_diagram(canvas, layout, &turn.map(String::from), 0),
        }
        plate::draw(canvas, plate::WIDE, FRAME);
        heading::draw(canvas, Point::new(plate::WIDE.centre().x, 10), "A trick", Ramp::Gold);
        plate::draw_recess(canvas, PAGE, FRAME);
        let face = portraits::SIZE.offset(PAGE.right() - portraits::SIZE.width, PAGE.y);
        let mood = if self.demonstration.is_some() { Mood::Hit } else { Mood::Pleased };
        page::draw_opponent(canvas, face.corner(), opponent, mood);
        let beside = Rect { width: face.x - PAGE.x, ..PAGE };
        Font::System.draw_centred(canvas, line(beside, 5), opponent.name, Ramp::Red.shade(5));
        Font::Small.draw_centred(canvas, line(beside, 15), "shows you", FRAME.shade(4));
        Font::Small.draw_centred(canvas, line(beside, 25), title, GOLD);
        Font::Small.draw_wrapped(canvas, TEXT, text, Shade::WHITE);
        self.buttons.draw(canvas, &self.buttons(), FRAME, cx);
        page::draw_prompts(canvas, "OK", cx);
    }

    fn status(&self) -> Status<'_> {
        Status { is_at_rest: self.demonstration.is_none(), ..page::status() }
    }
}
