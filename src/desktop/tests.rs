//! What a script cannot do: several events inside one tick.

use super::*;
use crate::machine::Key;
use crate::rom::Rom;

#[test]
fn a_press_and_release_inside_one_tick_counts_once() {
    let tapped = |taps, ticks_down| {
        let mut desktop = Desktop::new(Context::new(0));
        desktop.start(&Rom::built_in("tetris").unwrap());
        for _ in 0..taps {
            let (key, modifiers) = (Key::ArrowLeft, Default::default());
            desktop.event(Event::KeyDown { key, character: None, modifiers });
            (0..ticks_down).for_each(|_| _ = desktop.tick());
            desktop.event(Event::KeyUp(key));
        }
        (taps * ticks_down..60).for_each(|_| _ = desktop.tick());
        desktop.state().game.unwrap()
    };
    assert_eq!([tapped(1, 0), tapped(2, 0)], [tapped(1, 3), tapped(2, 3)]);
    assert_ne!(tapped(1, 0), tapped(2, 0));
}
