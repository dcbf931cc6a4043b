//! The screen on which a kiosk's operator sees how much each game is played, day by day, and
//! exports the figures.

mod view;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use jiff::ToSpan;
use jiff::civil::Date;
use view::{BACK, CHART, EXPORT, FIRST_BAR, GAME_ROWS};

use crate::app::{Context, DESK_SCHEME, Layer, NoAction, Program};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Folder, Input, Location, Pending};
use crate::profile::{IfExists, PlayCounts, Tally, Written};

const DAYS: i32 = 31;

pub struct StatisticsScreen {
    loading: Pending<PlayCounts>,
    counts: Option<PlayCounts>,
    writing: Option<Pending<Written>>,
    message: String,
    /// The day at the right of the chart.
    last_day: Date,
    selected: Date,
    first_row: usize,
}

/// A game's tallies for the selected day and for all the days in the chart.
type Row<'a> = (&'a str, [Tally; 2]);

fn days_after(date: Date, days: i32) -> Date {
    date.saturating_add(days.days())
}

impl StatisticsScreen {
    pub fn new(cx: &Context) -> Self {
        let today = cx.now().date();
        Self {
            loading: cx.profile().plays.load(),
            counts: None,
            writing: None,
            message: "Reading the figures…".into(),
            last_day: today,
            selected: today,
            first_row: 0,
        }
    }

    fn day(&self, index: i32) -> Date {
        days_after(self.last_day, index + 1 - DAYS)
    }

    fn shown(&self) -> impl Iterator<Item = (Date, &str, Tally)> {
        let days = self.day(0)..=self.last_day;
        self.counts.iter().flat_map(PlayCounts::rows).filter(move |(date, ..)| days.contains(date))
    }

    /// The game that has been played longest comes first.
    fn rows(&self) -> Vec<Row<'_>> {
        let mut games = BTreeMap::<_, [Tally; 2]>::new();
        for (date, rom, tally) in self.shown() {
            let [day, all] = games.entry(rom).or_default();
            *all = all.plus(tally);
            if date == self.selected {
                *day = tally;
            }
        }
        let mut rows = Vec::from_iter(games);
        rows.sort_by_key(|(_, [_, all])| Reverse(all.ticks));
        rows
    }

    /// The chart follows the selection back as far as anything was counted.
    fn select(&mut self, date: Date, cx: &mut Context) {
        let today = cx.now().date();
        let dates = || self.counts.iter().flat_map(PlayCounts::rows).map(|(date, ..)| date);
        let first = dates().fold(days_after(today, 1 - DAYS), Date::min);
        self.selected = date.clamp(first, dates().fold(today, Date::max));
        self.last_day = self.last_day.clamp(self.selected, days_after(self.selected, DAYS - 1));
        self.scroll(0);
        cx.play(SoundEffect::Cursor);
    }

    fn scroll(&mut self, by: isize) {
        let last = self.rows().len().saturating_sub(GAME_ROWS);
        self.first_row = self.first_row.saturating_add_signed(by).min(last);
    }

    fn export(&mut self, cx: &mut Context) {
        let Some(counts) = self.counts.as_ref().filter(|_| self.writing.is_none()) else {
            return cx.play(SoundEffect::Refuse);
        };
        let file = Location::new(Folder::Exports, &cx.dated("plays.csv"));
        let csv = counts.to_csv().into_bytes();
        self.writing = Some(cx.profile().storage.write(file, csv, IfExists::Rename));
        self.message = "Writing…".into();
        cx.play(SoundEffect::Click);
    }

    /// The screen keeps saying what failed, after the notice that says why has gone.
    fn fail(&mut self, failure: &str, error: io::Error, cx: &mut Context) {
        self.message = failure.into();
        cx.tell(format!("{failure} {error}"));
    }
}

impl Program for StatisticsScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match (input, input.action()) {
            (Input::Press { at, .. }, _) if EXPORT.contains(at) => self.export(cx),
            (Input::Press { at, .. }, _) if BACK.contains(at) => cx.close(),
            (Input::Press { at, .. }, _) if CHART.contains(at) => {
                let index = (at.x - FIRST_BAR.x).div_euclid(FIRST_BAR.width);
                self.select(self.day(index), cx);
            }
            (Input::Wheel(rows), _) => self.scroll(rows as isize),
            (_, Some(Action::Left)) => self.select(days_after(self.selected, -1), cx),
            (_, Some(Action::Right)) => self.select(days_after(self.selected, 1), cx),
            (_, Some(Action::Up)) => self.scroll(-1),
            (_, Some(Action::Down)) => self.scroll(1),
            _ if input.is_repeat() => {}
            (_, Some(Action::Confirm)) => self.export(cx),
            (_, Some(Action::Cancel)) => cx.close(),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.loading.take() {
            Some(Ok(counts)) => {
                self.counts = Some(counts);
                self.message = "The CSV file has every day and game.".into();
            }
            Some(Err(error)) => self.fail("The figures cannot be read.", error, cx),
            None => {}
        }
        let Some(outcome) = self.writing.as_ref().and_then(Pending::take) else { return };
        self.writing = None;
        match outcome {
            Ok(Written { location, path }) => {
                self.message = format!("Saved as exports/{}", location.name());
                cx.tell(format!("Saved {path}"));
            }
            Err(error) => self.fail("The file was not written.", error, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.draw_screen(canvas, cx);
    }
}
