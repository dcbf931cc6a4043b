//! Tests the standard rotation system against its published tables.

use super::*;

const THREE_WIDE: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const BAR: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// Returns how far right and up each kick is from the plain turn.
fn shifts(stone: Stone, turn: Turn) -> Vec<(i8, i8)> {
    let pivots: Vec<_> = stone.kicks(turn).map(|kick| kick.stone.pivot).collect();
    pivots.iter().map(|at| (at.column - pivots[0].column, pivots[0].row - at.row)).collect()
}

#[test]
fn each_clockwise_turn_has_its_published_kicks_and_the_turn_back_has_their_opposites() {
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != O) {
        let piece = Piece::Standard { kind, turns: 0 };
        let mut stone = Stone { piece, pivot: Coord::new(5, 5) };
        let first = stone;
        for kicks in if kind == I { BAR } else { THREE_WIDE } {
            assert_eq!(shifts(stone, Turn::Forward), kicks);
            stone = stone.kicks(Turn::Forward).next().unwrap().stone;
            assert_eq!(shifts(stone, Turn::Back), kicks.map(|(x, y)| (-x, -y)));
        }
        assert_eq!(stone, first);
    }
}

#[test]
fn shapes_spawn_flat_in_the_middle_or_left_of_it() {
    let spawned = Kind::ALL.map(|kind| {
        let mut game = game_with(modern(), &[]);
        game.spawn(First, Piece::Standard { kind, turns: 0 });
        cells(&game)
    });
    let expected = [
        [(3, 1), (4, 1), (5, 1), (6, 1)],
        [(3, 0), (3, 1), (4, 1), (5, 1)],
        [(3, 1), (4, 1), (5, 0), (5, 1)],
        [(4, 0), (4, 1), (5, 0), (5, 1)],
        [(3, 1), (4, 0), (4, 1), (5, 0)],
        [(3, 1), (4, 0), (4, 1), (5, 1)],
        [(3, 0), (4, 0), (4, 1), (5, 1)],
    ];
    assert_eq!(spawned, expected);
}

#[test]
fn the_bar_turns_within_its_box_and_the_square_stays_put() {
    let turned = |kind, commands| {
        let mut game = modern_with(&[], kind);
        send(&mut game, First, commands);
        cells(&game)
    };
    assert_eq!(turned(I, "rotate"), [(5, 0), (5, 1), (5, 2), (5, 3)]);
    assert_eq!(turned(I, "rotate-back"), [(4, 0), (4, 1), (4, 2), (4, 3)]);
    assert_eq!(turned(I, "rotate rotate"), [(3, 2), (4, 2), (5, 2), (6, 2)]);
    assert_eq!(turned(T, "rotate"), [(4, 0), (4, 1), (4, 2), (5, 1)]);
    assert_eq!(turned(O, "rotate"), turned(O, ""));
}

#[test]
fn a_stone_is_kicked_off_a_wall_and_up_from_the_floor() {
    let mut game = modern_with(&[], T);
    send(&mut game, First, "rotate left left left left rotate");
    assert_eq!(cells(&game), [(0, 1), (1, 1), (1, 2), (2, 1)]);

    let mut game = modern_with(&[], I);
    send(&mut game, First, &format!("{} rotate", "down ".repeat(18)));
    assert_eq!(cells(&game), [(6, 16), (6, 17), (6, 18), (6, 19)]);
}

#[test]
fn turning_cannot_keep_a_stone_up_for_ever() {
    for lock_delay in [None, modern().lock_delay] {
        for kind in Kind::ALL {
            for command in ["rotate", "rotate-back", "rotate rotate-back"] {
                let mut game = game_with(Rules { lock_delay, ..modern() }, &[]);
                place(&mut game, First, Piece::Standard { kind, turns: 0 }, 4, 19);
                let has_landed = (0..5000).any(|_| {
                    send(&mut game, First, command);
                    game.advance();
                    game.pit.blocks().next().is_some()
                });
                assert!(has_landed, "{command}: {game}");
            }
        }
    }
}
