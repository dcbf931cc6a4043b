//! What a kiosk shows while nobody is at it: each game's title, demo, rules and high scores, with
//! the venue's own page among them and a scroller beneath.

use std::rc::Rc;

use super::highlight::{DEMO_SECONDS, Highlight};
use super::scroller::{STRIP, Scroller};
use super::{attract_screens, how_to_play, overlay, style};
use crate::app::{AppEvent, Context, Program, Rom, SessionState, scores};
use crate::machine::{Canvas, Picture, Shade, TICKS_PER_SECOND};

/// How long a demo stays on the screen once its game is over.
const GAME_OVER_TICKS: u32 = 4 * TICKS_PER_SECOND;
const FADE_LEVELS: u32 = 7;
const TICKS_PER_FADE_LEVEL: u32 = 2;
const GAMES_PER_VENUE_PAGE: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Machine,
    Venue,
    Title,
    Demo,
    HowToPlay,
    Scores,
}

pub struct AttractLoop {
    games: Vec<Rom>,
    /// Each page has the index of the game that the picker opens with if a guest breaks in. The
    /// first page always has something to show.
    pages: Vec<(Page, usize)>,
    /// How many pages have been shown or passed over.
    count: usize,
    shown: (Page, usize),
    age: u32,
    ticks_left: u32,
    scroller: Scroller,
}

impl AttractLoop {
    pub fn new(games: &[Rom]) -> Self {
        let mut pages = vec![(Page::Machine, 0)];
        let shown = (0..games.len()).filter(|&game| games[game].info().has_demo);
        for (place, game) in shown.enumerate() {
            if place.is_multiple_of(GAMES_PER_VENUE_PAGE) {
                pages.push((Page::Venue, game));
            }
            pages.extend(
                [Page::Title, Page::Demo, Page::HowToPlay, Page::Scores].map(|page| (page, game)),
            );
        }
        if pages.len() == 1 {
            pages.push((Page::Venue, 0));
        }
        let scroller = Scroller::default();
        Self {
            games: games.into(),
            shown: pages[0],
            pages,
            count: 0,
            age: 0,
            ticks_left: 0,
            scroller,
        }
    }

    /// The index of the game that is on show.
    pub fn game(&self) -> usize {
        self.shown.1
    }

    pub fn shows_title(&self) -> bool {
        matches!(self.shown.0, Page::Machine | Page::Title)
    }

    /// Lets a tick pass, and returns whether the present page is over.
    pub fn tick(&mut self, events: &[AppEvent], cx: &Context) -> bool {
        let game = self.games.get(self.game());
        self.scroller.tick(|count| phrase(count, game, cx));
        self.age += 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if events.contains(&AppEvent::GameFinished) {
            self.ticks_left = self.ticks_left.min(GAME_OVER_TICKS);
        }
        self.ticks_left == 0
    }

    /// How many levels too dark the page is, as it fades in and out.
    pub fn fade_levels(&self) -> u8 {
        FADE_LEVELS.saturating_sub(self.age.min(self.ticks_left) / TICKS_PER_FADE_LEVEL) as u8
    }

    /// The loop goes on from where it was broken off, so that every game gets its turn.
    pub fn next_screen(
        &mut self,
        picture: Option<&Rc<Picture>>,
        cx: &mut Context,
    ) -> Box<dyn Program> {
        // What the command line asks of new games is meant for guests, and not for demos.
        *cx.state_mut() = SessionState::default();
        loop {
            self.shown = self.pages[self.count % self.pages.len()];
            let started = self.start(picture, cx);
            self.count += 1;
            if let Some((program, seconds)) = started {
                self.age = 0;
                self.ticks_left = seconds * TICKS_PER_SECOND;
                return program;
            }
        }
    }

    /// Returns a screen and its length in seconds, or `None` if there is nothing to show.
    fn start(
        &self,
        picture: Option<&Rc<Picture>>,
        cx: &mut Context,
    ) -> Option<(Box<dyn Program>, u32)> {
        let rom = || self.games.get(self.game()).cloned();
        Some(match self.shown.0 {
            Page::Machine => (Box::new(attract_screens::machine()), 7),
            Page::Venue if picture.is_none() && cx.settings().kiosk.message.trim().is_empty() => {
                return None;
            }
            Page::Venue => (Box::new(attract_screens::venue(picture.cloned(), cx)), 8),
            Page::Title => (Box::new(attract_screens::title(rom()?)), 5),
            Page::Demo => {
                let rom = rom()?;
                match Highlight::of(&rom, self.count / self.pages.len(), cx) {
                    Some(highlight) => (Box::new(highlight), DEMO_SECONDS),
                    None => (rom.contents.demo(&rom, cx)?, DEMO_SECONDS),
                }
            }
            Page::HowToPlay => (Box::new(how_to_play::card(rom()?)), 9),
            Page::Scores => {
                let rom = rom()?;
                scores::best(&rom, cx)?;
                (Box::new(scores::full_screen(rom, cx)), 8)
            }
        })
    }

    /// Draws the scroller or the invitation over the page that is on the `screen`.
    pub fn draw_overlay(&self, canvas: &mut Canvas, screen: &dyn Program, cx: &Context) {
        match self.shown.0 {
            Page::Demo => overlay::draw_invitation(canvas, screen, self.age, cx),
            Page::Machine => {
                self.scroller.draw_wave(canvas);
                canvas.fill(STRIP, Shade::BLACK);
                if overlay::is_blink_on(self.age) {
                    style::draw_big_text(canvas, STRIP, &[overlay::invitation(cx)]);
                }
            }
            Page::Venue | Page::Title | Page::HowToPlay | Page::Scores => {
                self.scroller.draw_flat(canvas);
            }
        }
    }
}

/// The scroller's text after `count` earlier phrases.
fn phrase(count: usize, game: Option<&Rom>, cx: &Context) -> String {
    let message = cx.settings().kiosk.message.trim();
    match (count % 4, game) {
        (0, _) if !message.is_empty() => message.into(),
        (0, _) => "Welcome to Prism ST, a home computer of 1987".into(),
        (2, Some(rom)) => format!("{}: {}", rom.title, rom.info().card.blurb),
        _ => overlay::invitation(cx),
    }
}
