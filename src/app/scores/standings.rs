//! A table of scores as whoever is at the machine may see it, and its rows as they are drawn.

use super::art::{self, GOLD, STEEL};
use super::{figure_text, initials, ranking};
use crate::app::{Audience, Context, Rom};
use crate::machine::{Canvas, Font, Rect, Shade};
use crate::profile::{Ranking, Score, ScoreTable};

pub const ROW_HEIGHT: i32 = 9;

pub struct Standings<'a> {
    /// The best comes first.
    pub scores: Vec<&'a Score>,
    /// The index of the score that was entered last.
    pub latest: Option<usize>,
    places: usize,
}

/// A kiosk's public never sees a score whose name the operator refuses.
pub(super) fn is_shown(score: &Score, cx: &Context) -> bool {
    matches!(cx.audience(), Audience::Owner | Audience::Operator)
        || !initials::is_refused(&score.name, &cx.settings().kiosk.refused_initials)
}

impl<'a> Standings<'a> {
    pub fn all_time(rom: &Rom, cx: &'a Context) -> Self {
        let table = cx.profile().scores.table(&rom.name);
        Self::new(table, table.all_time(ranking(rom)), ScoreTable::PLACES, cx)
    }

    pub fn today(rom: &Rom, cx: &'a Context) -> Self {
        let table = cx.profile().scores.table(&rom.name);
        let scores = table.best_on(cx.now().date(), ranking(rom));
        Self::new(table, scores, ScoreTable::DAILY_PLACES, cx)
    }

    /// The best of all time, followed by those that are kept only as the best of a day.
    pub(super) fn stored(rom: &Rom, cx: &'a Context) -> Self {
        let (table, ranking) = (cx.profile().scores.table(&rom.name), ranking(rom));
        let scores = table.all().filter(|score| score.ranking() == ranking);
        Self::new(table, scores, ScoreTable::PLACES, cx)
    }

    fn new(
        table: &ScoreTable,
        scores: impl Iterator<Item = &'a Score>,
        places: usize,
        cx: &Context,
    ) -> Self {
        let scores: Vec<_> = scores.filter(|score| is_shown(score, cx)).collect();
        let latest = scores.iter().position(|score| score.serial == table.latest_serial());
        Self { scores, latest, places }
    }

    pub fn place_of(&self, serial: u32) -> Option<usize> {
        self.scores.iter().position(|score| score.serial == serial)
    }

    /// The index that a new score would get, if it is good enough for one.
    pub fn place_for(&self, new: &Score) -> Option<usize> {
        let counts = new.points > 0 || new.ranking() == Ranking::Time;
        Some(self.scores.partition_point(|score| score.sort_key() <= new.sort_key()))
            .filter(|&place| place < self.places && counts)
    }

    /// Draws as many small rows as fit, from the index `first` on, for a dark background.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, first: usize) {
        for (line, place) in (0..area.height / ROW_HEIGHT).zip(first..) {
            let row = Rect { y: area.y + line * ROW_HEIGHT, height: ROW_HEIGHT, ..area };
            let is_latest = self.latest == Some(place);
            if is_latest {
                canvas.fill(row, STEEL.shade(2));
            }
            let font = if is_latest { Font::System } else { Font::Small };
            let at = row.corner().offset(0, is_latest.into());
            font.draw_before(canvas, at.offset(15, 0), &(place + 1).to_string(), STEEL.shade(4));
            let Some(score) = self.scores.get(place) else {
                art::draw_dots(canvas, Rect { x: row.x + 20, width: row.width - 21, ..row });
                continue;
            };
            let figure = figure_text(score);
            let name = font.shorten(&score.name, row.width - 25 - font.width(&figure));
            font.draw(canvas, at.offset(20, 0), &name, Shade::WHITE);
            font.draw_before(canvas, at.offset(row.width - 1, 0), &figure, GOLD.shade(5));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::scores::best;
    use crate::testing::TestMachine;

    #[test]
    fn only_the_operator_sees_a_score_with_refused_initials() {
        let mut cx = TestMachine::new(0).cx;
        let rom = cx.library().rom("tetris").unwrap().clone();
        cx.settings_mut().kiosk.refused_initials = vec!["bad".into()];
        for (serial, name) in [(1, "ADA"), (2, "B4D")] {
            let score = Score {
                name: name.into(),
                points: serial,
                ticks: None,
                lines: 0,
                level: 0,
                date: cx.now().date(),
                serial,
                chosen_seed: false,
                bot_partner: false,
            };
            cx.profile_mut().scores.enter("tetris", score, None);
        }
        for (audience, names) in [
            (Audience::Nobody, &["ADA"][..]),
            (Audience::Guest, &["ADA"]),
            (Audience::Operator, &["B4D", "ADA"]),
        ] {
            cx.set_audience(audience);
            for standings in [Standings::all_time(&rom, &cx), Standings::today(&rom, &cx)] {
                assert_eq!(Vec::from_iter(standings.scores.iter().map(|it| &it.name)), names);
            }
            assert_eq!(best(&rom, &cx).unwrap().name, names[0]);
        }
    }
}
