//! Keeps a picture within the ST's sixteen colour registers.
//!
//! A game could reload those between lines, so a frame may have many colours as long as no line has
//! more than sixteen. Screens draw freely, and the screen then passes each line through this.

use super::Colour;
use super::screen::PENS;

pub const REGISTERS: usize = 16;

/// Redraws pixels until they have at most sixteen colours. The colour that goes is each time the
/// one that will be missed least, by how many pixels have it and how near another is.
pub fn fit_registers(pixels: &mut [u8], colours: &[Colour; PENS]) {
    let mut is_used = [false; 256];
    for &pen in &*pixels {
        is_used[usize::from(pen)] = true;
    }
    let used = || (0..PENS).filter(|&pen| is_used[pen]);
    if used().count() <= REGISTERS {
        return;
    }
    let mut counts = [0; PENS];
    for &pen in &*pixels {
        counts[usize::from(pen)] += 1;
    }
    let mut kept: Vec<_> = used().collect();
    let mut replacements: [usize; PENS] = std::array::from_fn(|pen| pen);
    while kept.len() > REGISTERS {
        let pairs = kept.iter().flat_map(|&from| kept.iter().map(move |&to| (from, to)));
        let loss =
            |&(from, to): &(usize, usize)| counts[from] * colours[from].distance(colours[to]);
        let Some((from, to)) = pairs.filter(|(from, to)| from != to).min_by_key(loss) else {
            break;
        };
        kept.retain(|&pen| pen != from);
        counts[to] += counts[from];
        for replacement in replacements.iter_mut().filter(|replacement| **replacement == from) {
            *replacement = to;
        }
    }
    for pen in pixels {
        *pen = replacements[usize::from(*pen)] as u8;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::machine::{Palette, Point, Ramp, Rect, Role, Screen, Shade, picture};

    fn colours_on(screen: &Screen, y: i32) -> HashSet<u16> {
        (0..320).map(|x| screen.colour_at(Point::new(x, y)).word()).collect()
    }

    /// Line 0 has every shade, and each later line has ten.
    fn crowded() -> Screen {
        let mut screen = Screen::default();
        screen.paint(&Palette::default(), &[Role::Background; 16], |canvas| {
            for index in 0..Shade::COUNT as i32 {
                canvas.plot(Point::new(index, 0), Shade(index as u8));
                canvas.plot(Point::new(index, 1 + index / 10), Shade(index as u8));
            }
            canvas.fill(Rect::new(100, 0, 200, 9), Ramp::Teal.shade(4));
        });
        screen
    }

    #[test]
    fn a_line_has_at_most_sixteen_colours_and_a_frame_has_more() {
        let screen = crowded();
        assert_eq!(colours_on(&screen, 0).len(), 16);
        assert_eq!(screen.colour_at(Point::new(100, 0)).word(), 0x244);
        let frame: HashSet<_> = (1..200).flat_map(|y| colours_on(&screen, y)).collect();
        assert_eq!(frame.len(), Shade::COUNT);
    }

    #[test]
    fn a_degas_file_gets_the_sixteen_colours_that_matter_most() {
        let file = picture::Picture::read("a.pi1", &picture::degas(&crowded())).unwrap();
        let colour = |x: usize, y: usize| file.colours[usize::from(file.pixels[y * 320 + x])];
        assert_eq!([colour(100, 0).word(), colour(0, 199).word()], [0x244, 0]);
        assert!(
            (0..10)
                .all(|x| colour(x, 1).distance(crowded().colour_at(Point::new(x as i32, 1))) < 10)
        );
    }
}
