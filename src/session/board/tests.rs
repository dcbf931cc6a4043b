//! Tests of turns, clocks, offers and endings.

use std::num::NonZeroU16;

use super::*;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::Position;
use crate::rules::laser_chess::tests::placed;

type Session = BoardSession<Position>;

const SECOND: NonZeroU16 = NonZeroU16::MIN;

fn session(time: TimeLimit) -> Session {
    Session::new(placed("a1:K i9:k c1:Ln c7:tne"), 1, time, BeamTime::default())
}

fn apply(session: &mut Session, seat: Seat, commands: &str) -> Result<(), String> {
    let mut commands = commands.split(' ').map(|command| command.parse().unwrap());
    commands.try_for_each(|command| session.apply(seat, command)).map_err(|why| why.to_string())
}

fn wait(session: &mut BoardSession<impl BoardPosition>, ticks: u32) {
    (0..ticks).for_each(|_| session.advance());
}

#[test]
fn a_beam_shows_for_half_a_second_to_five() {
    for (commands, ticks) in [("c1* release", 30), ("c1*", 300)] {
        let mut session = session(TimeLimit::Off);
        apply(&mut session, GREEN, commands).unwrap();
        wait(&mut session, ticks - 1);
        assert_eq!(session.shown_position().piece_count(), 4);
        assert_eq!(session.position().piece_count(), 3);
        wait(&mut session, 1);
        assert_eq!(session.shown_position().piece_count(), 3);
    }
}

#[test]
fn a_command_out_of_place_is_refused_and_changes_nothing() {
    for (first, seat, command, why) in [
        ("a1-a2", RED, "i9-i8", "other side's turn"),
        ("c1*", GREEN, "a1-a2", "still on"),
        ("c1*", RED, "release", "no beam"),
        ("pause", GREEN, "a1-a2", "paused"),
        ("offer-draw", GREEN, "accept", "nothing has been offered"),
        ("offer-draw a1-a2", RED, "accept", "nothing has been offered"),
        ("a1-a2", RED, "offer-take-back", "nothing to take back"),
        ("a1-a2", GREEN, "claim-draw", "third repetition"),
        ("resign", RED, "resign", "over"),
    ] {
        let mut session = session(TimeLimit::Off);
        apply(&mut session, GREEN, first).unwrap();
        let before = session.report();
        assert!(apply(&mut session, seat, command).unwrap_err().contains(why), "{command}");
        assert_eq!(session.report(), before);
    }
}

#[test]
fn a_take_back_returns_to_the_start_of_the_askers_turn_even_from_the_end() {
    let mut session = session(TimeLimit::Off);
    apply(&mut session, GREEN, "a1-a2 a2-a3").unwrap();
    let reds_turn = session.report();
    apply(&mut session, RED, "i9-i8 i8-i7").unwrap();
    apply(&mut session, GREEN, "a3-a4 resign").unwrap();
    apply(&mut session, RED, "offer-take-back").unwrap();
    apply(&mut session, GREEN, "accept").unwrap();
    assert_eq!((session.report(), session.history().turns()), (reds_turn, 1));
}

#[test]
fn any_action_forgives_the_turns_that_were_missed() {
    let mut session = session(TimeLimit::SecondsPerTurn(SECOND));
    wait(&mut session, 4 * 60);
    apply(&mut session, GREEN, "a1-a2").unwrap();
    wait(&mut session, 2 * 60);
    let expected = GameEnd { outcome: Outcome::Win(GREEN), reason: EndReason::Absence };
    assert_eq!(session.ending(), Some(expected));
}

#[test]
fn a_draw_can_be_claimed_only_between_turns() {
    let mut session = session(TimeLimit::Off);
    for _ in 0..2 {
        assert_eq!(session.claimable_draw(), None);
        apply(&mut session, GREEN, "a1-a2 a2-a1").unwrap();
        apply(&mut session, RED, "i9-i8 i8-i9").unwrap();
    }
    assert_eq!(session.claimable_draw(), Some(Claim::Repetition));
    apply(&mut session, GREEN, "a1-a2").unwrap();
    assert_eq!(session.claimable_draw(), None);
}

mod chess {
    use super::*;
    use crate::rules::chess::tests::{OPTIONS_1992, START};
    use crate::rules::chess::{BLACK, Options, Position};

    const REPEATED: GameEnd =
        GameEnd { outcome: Outcome::Draw, reason: EndReason::Claimed(Claim::Repetition) };

    /// How a game stands after moves in SAN, none of which may come after its end.
    fn ending(fen: &str, options: Options, moves: &str) -> Option<GameEnd> {
        let start = Position::parse(fen, options).unwrap();
        let mut session =
            BoardSession::new(start, Position::REVISION, TimeLimit::Off, BeamTime::default());
        for san in moves.split_whitespace() {
            let (mover, played) = (session.position().mover(), session.position().read_san(san));
            session.apply(mover, Command::Move(played.unwrap())).unwrap();
        }
        session.ending()
    }

    #[test]
    fn a_third_repetition_ends_the_game_except_in_1992() {
        let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(2);
        assert_eq!(ending(START, Options::default(), &moves), Some(REPEATED));
        assert_eq!(ending(START, OPTIONS_1992, &moves), None);
    }

    #[test]
    fn only_a_legal_en_passant_capture_makes_a_position_different() {
        let pinned = "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1";
        for (fen, cycle, expected) in [
            (pinned, "Rh6 Rh7 Re6 Rg7 ", Some(REPEATED)),
            ("k7/7p/8/6B1/8/8/8/K7 b", "Kb1 Kb8 Ka1 Ka8 ", Some(REPEATED)),
            ("k7/7p/8/6P1/8/8/8/K7 b", "Kb1 Kb8 Ka1 Ka8 ", None),
        ] {
            let moves = format!("h5 {cycle}{cycle}");
            assert_eq!(ending(fen, Options::default(), &moves), expected, "{fen}");
        }
    }

    #[test]
    fn any_clock_that_runs_out_loses_except_to_a_bare_king() {
        for time in [TimeLimit::SecondsPerTurn(SECOND), TimeLimit::SecondsPerGame(SECOND)] {
            for (fen, outcome) in
                [(START, Outcome::Win(BLACK)), ("k7/8/8/8/8/8/8/KR6 w", Outcome::Draw)]
            {
                let start = Position::parse(fen, Options::default()).unwrap();
                let mut session =
                    BoardSession::new(start, Position::REVISION, time, BeamTime::default());
                wait(&mut session, 60);
                let expected = GameEnd { outcome, reason: EndReason::OutOfTime };
                assert_eq!(session.ending(), Some(expected));
            }
        }
    }
}
