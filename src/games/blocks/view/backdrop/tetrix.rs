//! Tetrix's backdrops, and what moves in each. `assets/tools/tetrix_*.py` draw them.

use super::Backdrop;

pub static BACKDROPS: [&Backdrop; 1] = [&HARBOUR];

static HARBOUR: Backdrop =
    Backdrop::new(include_bytes!("../../../../../assets/chess/dusk.png"), &[]);
