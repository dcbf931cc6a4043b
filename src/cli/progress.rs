//! Makes the progress bar that the slow subcommands show.

use indicatif::{ProgressBar, ProgressStyle};

/// It is drawn on standard error, and only if that is a terminal.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    let bar = ProgressBar::new(steps).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    bar.tick();
    bar
}
