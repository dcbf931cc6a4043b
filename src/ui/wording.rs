//! Small pieces of text formatting that many screens share.

use std::fmt::Display;

use crate::machine::TICKS_PER_SECOND;

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Rounds up, so that a clock reads 0:00 only when it has run out.
pub fn clock_text(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Gives a file's size to about three figures, such as "812 KB" or "1.4 MB".
pub fn size_text(bytes: u64) -> String {
    match bytes.div_ceil(1_000) {
        kilobytes @ ..1_000 => format!("{kilobytes} KB"),
        kilobytes @ ..100_000 => format!("{:.1} MB", kilobytes as f64 / 1e3),
        kilobytes @ ..1_000_000 => format!("{} MB", kilobytes / 1_000),
        kilobytes => format!("{:.1} GB", kilobytes as f64 / 1e6),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_round_up() {
        assert_eq!([0, 1, 3600, 216_061].map(clock_text), ["0:00", "0:01", "1:00", "1:00:02"]);
    }
}
