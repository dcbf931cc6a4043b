//! Tests what the simulation remembers for its effects, and that it can draw any pit.

use std::collections::HashSet;

use super::*;
use crate::machine::{Palette, Screen};
use crate::rules::Seat::{First, Second};
use crate::rules::blocks::tests::{
    bitris, bounded, columns, game_with, modern, place, sprint, tetris,
};
use crate::rules::blocks::{Kind, Piece};

fn simulation(skin: Skin, pit: Rules, rows: &[&str]) -> BlocksSimulation {
    let setup = BlocksSetup {
        revision: REVISION,
        skin,
        serial: None,
        chosen_seed: false,
        bot_partner: pit.players.get() == 2,
        start: Start::default(),
        pit,
    };
    BlocksSimulation { game: game_with(pit, rows), ..BlocksSimulation::new("Test", setup) }
}

/// Lets ticks pass, and returns the effects and the sounds that began in them.
fn run(sim: &mut BlocksSimulation, ticks: u32) -> (Vec<Effect>, Vec<SoundEffect>) {
    let (mut effects, mut sounds) = (Vec::new(), Vec::new());
    for _ in 0..ticks {
        sim.advance();
        let new = sim.effects.recent().filter(|&(_, age)| age == 0);
        effects.extend(new.map(|(effect, _)| effect.clone()));
        sounds.extend(sim.sound_effects());
    }
    (effects, sounds)
}

/// A bar is about to be dropped into a gap that is four rows deep.
fn before_four_rows(skin: Skin) -> BlocksSimulation {
    let mut sim = simulation(skin, tetris(), &[".012345601"; 4]);
    place(&mut sim.game, First, Piece::Shape { kind: Kind::ALL[0], turns: 1 }, 0, 3);
    sim.command(First, "drop").unwrap();
    sim
}

fn picture(sim: &BlocksSimulation, is_calm: bool) -> Screen {
    let mut screen = Screen::default();
    screen.is_calm = is_calm;
    sim.draw(&mut screen.begin(&Palette::default(), sim.scheme()));
    screen
}

#[test]
fn a_drop_thuds_and_leaves_a_trail_as_long_as_its_fall() {
    for rules in [tetris(), modern()] {
        let mut sim = simulation(Skin::Tetrix, rules, &[]);
        let (from, to) = (sim.game.falling(First).unwrap(), sim.game.landing(First).unwrap());
        sim.command(First, "drop").unwrap();
        let (effects, sounds) = run(&mut sim, 20);
        assert_eq!(effects[0], Effect::Drop(to, (to.pivot.row - from.pivot.row).into()));
        assert_eq!(sounds.last(), Some(&SoundEffect::Thud));
    }
}

#[test]
fn a_piece_that_only_falls_lands_softly_and_shows_its_points() {
    let mut sim = simulation(Skin::Tetrix, tetris(), &[]);
    let landing = sim.game.landing(First).unwrap();
    let (effects, sounds) = run(&mut sim, 620);
    assert_eq!(effects, [Effect::Points(landing.pivot, sim.game.score())]);
    assert_eq!(sounds, [SoundEffect::Land]);
}

#[test]
fn four_rows_burst_and_are_celebrated_and_then_forgotten() {
    let mut sim = before_four_rows(Skin::Tetrix);
    let (effects, sounds) = run(&mut sim, 30);
    let [.., Effect::Burst(blocks, 20), Effect::FourRows] = &effects[..] else { panic!() };
    assert_eq!((blocks.len(), sounds.last()), (40, Some(&SoundEffect::BigClear)));
    run(&mut sim, 120);
    assert_eq!(sim.effects.recent().count(), 0);
}

#[test]
fn each_step_of_a_chain_is_counted_and_has_its_own_note() {
    let rows = ["2.....", "1.....", "0.....", "0.....", "011...", "322..."];
    let mut sim = simulation(Skin::MagicStones, columns(), &rows);
    place(&mut sim.game, First, Piece::Column([4, 5, 6].map(|index| Kind::ALL[index])), 5, 1);
    sim.command(First, "drop").unwrap();
    let (effects, sounds) = run(&mut sim, 100);
    assert_eq!(sounds[2..], [SoundEffect::Match, SoundEffect::SecondMatch]);
    assert!(effects.contains(&Effect::Chain(2)) && !effects.contains(&Effect::Chain(1)));
}

#[test]
fn danger_begins_at_five_free_rows_and_ends_at_eight() {
    let mut effects = Effects::default();
    let is_in_danger = [14, 15, 13, 12, 14].map(|height| {
        effects.after_tick(&game_with(tetris(), &vec!["#........."; height]));
        effects.is_in_danger
    });
    assert_eq!(is_in_danger, [false, true, true, false, false]);
}

#[test]
fn taking_over_from_the_bot_changes_neither_the_checksum_nor_the_mark() {
    let mut sim = simulation(Skin::MagicStones, bitris(), &[]);
    let before = sim.checksum();
    sim.gesture(First, TAKE_OVER);
    assert!(sim.has_bot_partner());
    sim.gesture(Second, TAKE_OVER);
    assert!(!sim.has_bot_partner() && sim.setup.bot_partner && sim.checksum() == before);
}

#[test]
fn a_calm_screen_does_not_shake() {
    let mut sim = before_four_rows(Skin::Tetrix);
    let post = Rect::new(107, 20, 8, 40);
    let pens = |screen: Screen| post.points().map(|at| screen.pen_at(at)).collect::<Vec<_>>();
    let at_rest = pens(picture(&sim, false));
    while !run(&mut sim, 1).0.contains(&Effect::FourRows) {}
    assert_ne!(pens(picture(&sim, false)), at_rest);
    assert_eq!(pens(picture(&sim, true)), at_rest);
}

#[test]
fn no_line_of_a_celebration_has_more_than_sixteen_colours() {
    for skin in [Skin::Tetrix, Skin::MagicStones] {
        let mut sim = before_four_rows(skin);
        for _ in 0..12 {
            run(&mut sim, 6);
            for (y, row) in picture(&sim, false).rows().enumerate() {
                assert!(row.iter().collect::<HashSet<_>>().len() <= 16, "{skin:?}, line {y}");
            }
        }
    }
}

#[test]
fn a_pit_of_any_size_fits_the_screen_and_a_window_and_is_drawn_to_its_end() {
    let sizes = [(4, 8), (4, 20), (13, 13), (14, 15), (20, 8), (20, 20)];
    for rules in [tetris(), bitris(), columns(), modern(), sprint()] {
        for (skin, (width, height)) in
            [Skin::Tetrix, Skin::MagicStones].repeat(3).into_iter().zip(sizes)
        {
            let rules = Rules { width: bounded(width), height: bounded(height), ..rules };
            let mut sim = simulation(skin, rules, &[]);
            let layouts = [Layout::on_screen(sim.rom()), Layout::in_window(sim.rom())];
            for layout in &layouts {
                assert_eq!(layout.area.overlap(layout.pit), layout.pit, "{rules:?}");
                assert!(layout.area.width <= Screen::AREA.width, "{rules:?}");
            }
            while sim.command(First, "drop").is_ok() {
                run(&mut sim, 12);
            }
            run(&mut sim, 40);
            let mut screen = Screen::default();
            let canvas = &mut screen.begin(&Palette::default(), sim.scheme());
            let options =
                DrawOptions { distribution: true, pace: Some(&[9]), ..Default::default() };
            for layout in layouts {
                layout.draw(canvas, &sim, options);
            }
        }
    }
}
