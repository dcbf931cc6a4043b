//! The progress bar of a long command.

use indicatif::{ProgressBar, ProgressStyle};

/// Drawn on standard error, and only if that is a terminal.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    let bar = ProgressBar::new(steps).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    bar.tick();
    bar
}
