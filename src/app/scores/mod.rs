//! Shows the high scores that the profile keeps, for any ROM that has a `score_unit`, and a
//! kiosk's play counts. The games, the desk and the kiosk open these screens.

pub mod art;
mod buttons;
mod initials;
mod name_entry;
mod results;
mod screen;
mod standings;
mod statistics;
mod window;

use buttons::Buttons;
pub use initials::is_refused;
pub use results::{FinishedGame, Results};
use screen::ScoreScreen;
pub use screen::full_screen;
pub use standings::{ROW_HEIGHT, Standings};
pub use statistics::StatisticsScreen;
pub use window::ScoreWindow;

use super::{Audience, Context, Rom};
use crate::machine::TICKS_PER_SECOND;
use crate::profile::{Ranking, Score};

/// The name on the score of a kiosk's visitor who gives no initials.
const UNSIGNED: &str = "???";

/// Enters a score, with its replay, and returns whether it was good enough for the table.
pub fn enter(
    rom: &Rom,
    mut score: Score,
    replay_text: impl FnOnce(&mut Context) -> Option<String>,
    cx: &mut Context,
) -> bool {
    let has_place = Standings::all_time(rom, cx).place_for(&score).is_some()
        || (cx.is_kiosk() && Standings::today(rom, cx).place_for(&score).is_some());
    if has_place {
        if cx.audience() == Audience::Guest {
            score.name = UNSIGNED.into();
        }
        let replay_text = replay_text(cx);
        cx.profile_mut().scores.enter(&rom.name, score, replay_text);
    }
    has_place
}

/// Shows a game's table in a window or, to a kiosk's visitor, on a screen of its own.
pub fn show(rom: &Rom, cx: &mut Context) {
    if cx.audience() == Audience::Guest {
        let screen = full_screen(rom.clone(), cx);
        cx.open(screen);
    } else {
        let window = ScoreWindow::new(rom, cx);
        cx.start(window);
    }
}

pub fn best<'a>(rom: &Rom, cx: &'a Context) -> Option<&'a Score> {
    let table = cx.profile().scores.table(&rom.name);
    table.all_time(ranking(rom)).find(|score| standings::is_shown(score, cx))
}

fn ranking(rom: &Rom) -> Ranking {
    if rom.info().is_ranked_by_time { Ranking::Time } else { Ranking::Points }
}

/// The heading for what [`figure_text`] gives.
pub fn figure_label(rom: &Rom) -> &'static str {
    match ranking(rom) {
        Ranking::Points => "Score",
        Ranking::Time => "Time",
    }
}

/// What a score is ranked by: its points or its time.
pub fn figure_text(score: &Score) -> String {
    score.ticks.map_or_else(|| score.points.to_string(), time_text)
}

/// Minutes, seconds and the nearest hundredths. No two numbers of ticks give the same text.
pub fn time_text(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let hundredths = (ticks % TICKS_PER_SECOND * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_show_the_nearest_hundredth() {
        let texts = [0, 1, 59, 5007, 216_000].map(super::time_text);
        assert_eq!(texts, ["0:00.00", "0:00.02", "0:00.98", "1:23.45", "60:00.00"]);
    }
}
