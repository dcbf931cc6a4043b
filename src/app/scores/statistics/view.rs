//! Draws the statistics screen: a chart of the days, and a table of the games.

use std::collections::BTreeMap;

use jiff::civil::Weekday;

use super::{DAYS, StatisticsScreen};
use crate::app::Context;
use crate::app::scores::art::{self, GOLD, STEEL};
use crate::machine::{Action, Canvas, Font, Point, Ramp, Rect, Screen, Shade};
use crate::profile::Tally;
use crate::ui::Item;

const PLATE: Rect = Rect::new(4, 26, 311, 161);
pub const CHART: Rect = Rect::new(10, 32, 299, 46);
pub const FIRST_BAR: Rect = Rect::new(29, 44, 9, 25);
const TABLE: Rect = Rect::new(10, 91, 299, 76);
pub const GAME_ROWS: usize = 7;
const PITCH: i32 = 9;
/// Where a row's bar starts, and the room that it has.
const SHARE: Rect = Rect::new(86, 2, 50, 5);
/// Where the plays and the minutes end, for the day and then for all the days in the chart.
const COLUMN_ENDS: [i32; 4] = [160, 194, 260, 296];
const INKS: [Shade; 2] = [GOLD.shade(5), Shade::WHITE];
pub const EXPORT: Rect = Rect::new(10, 171, 64, 12);
pub const BACK: Rect = Rect { x: 269, width: 40, ..EXPORT };
const MESSAGE: Rect = Rect::new(78, 169, 187, 16);

fn bar_area(index: i32) -> Rect {
    FIRST_BAR.offset(index * FIRST_BAR.width, 0)
}

/// The length of a bar. Any play at all shows.
fn scaled(tally: Tally, most: Tally, length: i32) -> i32 {
    let share = u64::from(tally.ticks) * length as u64 / u64::from(most.ticks.max(1));
    (share as i32).max((tally != Tally::default()).into())
}

fn draw_bar(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    if area.width > 0 && area.height > 0 {
        canvas.fill(area, ramp.shade(3));
        canvas.bevel(area, ramp.shade(5), ramp.shade(2));
    }
}

impl StatisticsScreen {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, cx: &Context) {
        art::draw_stage(canvas, Screen::AREA.width, "Plays and minutes");
        art::draw_plate(canvas, PLATE);
        self.draw_chart(canvas);
        self.draw_table(canvas, cx);
        Item::<()>::new("Export CSV", ()).draw_raised(canvas, EXPORT, STEEL, true);
        Item::<()>::new("Back", ()).draw_raised(canvas, BACK, STEEL, false);
        Font::Small.draw_centred(canvas, MESSAGE, &self.message, Shade::WHITE);
        let prompts = (cx.prompts().line())
            .actions(&[Action::Left, Action::Right], "Day")
            .actions(&[Action::Up, Action::Down], "Games")
            .action(Action::Confirm, "Export CSV")
            .action(Action::Cancel, "Back");
        art::draw_prompts(canvas, &prompts);
    }

    fn draw_chart(&self, canvas: &mut Canvas) {
        art::draw_recess(canvas, CHART);
        let mut totals = BTreeMap::<_, Tally>::new();
        for (date, _, tally) in self.shown() {
            let total = totals.entry(date).or_default();
            *total = total.plus(tally);
        }
        let most = totals.values().copied().max_by_key(|tally| tally.ticks).unwrap_or_default();
        let caption = CHART.corner().offset(3, 1);
        Font::Small.draw(canvas, caption, "Minutes played each day", STEEL.shade(4));
        let date = self.selected.strftime("%A %-d %B %Y").to_string();
        Font::Small.draw_before(canvas, caption.offset(CHART.width - 6, 0), &date, GOLD.shade(5));
        for (y, minutes) in [(FIRST_BAR.y, most.minutes().max(1.0)), (FIRST_BAR.bottom(), 0.0)] {
            let at = Point::new(FIRST_BAR.x, y - 3);
            Font::Small.draw_before(canvas, at, &format!("{minutes:.0}"), STEEL.shade(4));
            art::draw_dots(canvas, Rect::new(FIRST_BAR.x, y - 1, DAYS * FIRST_BAR.width, 0));
        }
        for index in 0..DAYS {
            let (date, area) = (self.day(index), bar_area(index));
            let is_weekend = matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday);
            let (ramp, ink) = match date == self.selected {
                true => (GOLD, GOLD.shade(5)),
                false if is_weekend => (Ramp::Green, Ramp::Green.shade(5)),
                false => (Ramp::Beam, STEEL.shade(4)),
            };
            if date == self.selected {
                canvas.fill(Rect { height: area.height + 9, ..area }, STEEL.shade(1));
            }
            let height = scaled(totals.get(&date).copied().unwrap_or_default(), most, area.height);
            draw_bar(canvas, Rect::new(area.x + 1, area.bottom() - height, 7, height), ramp);
            let label = Rect { y: area.bottom() + 1, height: Font::HEIGHT, ..area };
            Font::Small.draw_centred(canvas, label, &date.strftime("%a").to_string()[..1], ink);
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, cx: &Context) {
        art::draw_recess(canvas, TABLE);
        let header = TABLE.corner().offset(0, -10);
        Font::Small.draw(canvas, header.offset(3, 0), "Game", Shade::WHITE);
        let day = format!("{}: plays", self.selected.strftime("%-d %b"));
        let labels = [&day, "minutes", &format!("{DAYS} days: plays"), "minutes"];
        for (column, (end, label)) in COLUMN_ENDS.into_iter().zip(labels).enumerate() {
            Font::Small.draw_before(canvas, header.offset(end, 0), label, INKS[column / 2]);
        }

        let rows = self.rows();
        let total =
            [0, 1].map(|at| rows.iter().fold(Tally::default(), |sum, it| sum.plus(it.1[at])));
        let most = rows.iter().map(|(_, [day, _])| *day).max_by_key(|day| day.ticks);
        let line = |index| Rect { y: TABLE.y + 1 + index * PITCH, height: PITCH, ..TABLE };
        for (index, &(rom, tallies)) in (0..).zip(rows.iter().skip(self.first_row).take(GAME_ROWS))
        {
            let row = line(index);
            if index % 2 == 1 {
                canvas.fill(row, STEEL.shade(1));
            }
            let title = cx.library().rom(rom).map_or(rom, |rom| &rom.title);
            draw_figures(canvas, row, Font::Small, title, tallies);
            let width = scaled(tallies[0], most.unwrap_or_default(), SHARE.width);
            draw_bar(canvas, Rect { width, ..SHARE.offset(row.x, row.y) }, GOLD);
        }
        if rows.is_empty() && self.counts.is_some() {
            let text = "No guest has played in these days.";
            Font::System.draw_centred(canvas, line(3), text, STEEL.shade(4));
        }
        let foot = line(GAME_ROWS as i32).offset(0, 3);
        canvas.fill(Rect { y: foot.y - 2, height: 1, ..foot }, STEEL.shade(2));
        draw_figures(canvas, foot, Font::System, "All games", total);
        if rows.len() > GAME_ROWS {
            let (first, count) = (self.first_row, rows.len());
            let range = format!("{}–{} of {count}", first + 1, first + GAME_ROWS);
            Font::Small.draw(canvas, foot.corner().offset(SHARE.x, 0), &range, STEEL.shade(4));
        }
    }
}

fn draw_figures(canvas: &mut Canvas, row: Rect, font: Font, title: &str, tallies: [Tally; 2]) {
    font.draw(canvas, row.corner().offset(3, 0), &font.shorten(title, SHARE.x - 6), Shade::WHITE);
    for ((ends, tally), ink) in COLUMN_ENDS.chunks(2).zip(tallies).zip(INKS) {
        let figures = [tally.plays.to_string(), format!("{:.0}", tally.minutes())];
        for (&end, figure) in ends.iter().zip(figures) {
            Font::Small.draw_before(canvas, row.corner().offset(end, 0), &figure, ink);
        }
    }
}
