//! Finds the turn that lost a game, and puts into words what the player missed there.

use crate::games::board::BoardGame;
use crate::games::board::analysis::{Analysis, for_first};
use crate::players::WIN;
use crate::rules::Seat;
use crate::rules::board::Outcome;

/// A lead of this much is half way from a level game to a won one.
const HALF_WON: i32 = 300;
/// A turn lost the game only if it cost this many thousandths of the way from level to lost.
const LEAST_COST: i32 = 150;

pub struct Verdict<P: BoardGame> {
    /// The index of the turn to play on from.
    pub turn: usize,
    /// What the player did and missed.
    pub mistake: String,
    pub advice: String,
    /// The better turn in words.
    pub explanation: String,
    pub better: Vec<P::Action>,
    /// The opponent's best answer to the turn that was played.
    pub answer: Vec<P::Action>,
}

/// The losing turn is the one that gave up the most that was never won back. `scores` are the
/// loser's, before each turn and after the last. `turns` says of each whether it was the loser's,
/// and whether it was the computer's own choice.
fn losing_turn(scores: &[i32], turns: &[(bool, bool)]) -> Option<usize> {
    let outlook = |score: i32| 1000 * score / (score.abs() + HALF_WON);
    let mut next = outlook(*scores.last()?);
    let mut best_later = next;
    let mut worst = None;
    for (index, (&score, &(is_losers, is_best))) in scores.iter().zip(turns).enumerate().rev() {
        // If the best turn was played, what followed shows the truth better than the search did.
        let before = if is_best { next } else { outlook(score) };
        if is_losers && before - best_later >= LEAST_COST {
            worst = worst.max(Some((before - best_later, index)));
        }
        best_later = best_later.max(before);
        next = before;
    }
    worst.map(|(_, index)| index)
}

/// Each action of a turn that can be foreseen, with the position before it and the one after.
fn steps<P: BoardGame>(start: &P, turn: &[P::Action]) -> Vec<(P, P::Action, P)> {
    let mut position = start.clone();
    let step = |&action| {
        let after = position.position_after(action)?;
        Some((std::mem::replace(&mut position, after.clone()), action, after))
    };
    turn.iter().map_while(step).collect()
}

/// Tells of the last action of a turn that takes something from the other side.
fn narrate_gain<P: BoardGame>(start: &P, turn: &[P::Action], name: &str) -> Option<String> {
    let victim = !start.mover();
    let gains = |(before, _, after): &(P, _, P)| {
        after.outcome().is_some() || after.material(victim) < before.material(victim)
    };
    let (before, action, _) = steps(start, turn).into_iter().rfind(gains)?;
    Some(before.narrate(name, action.into()))
}

fn wins_at_once<P: BoardGame>(start: &P, turn: &[P::Action]) -> bool {
    let end = start.position_after_all(turn);
    end.is_some_and(|end| end.outcome() == Some(Outcome::Win(start.mover())))
}

impl<P: BoardGame> Verdict<P> {
    /// Returns `None` if the analysis is not complete, or if the loser never had a turn.
    pub fn of(analysis: &Analysis<P>, loser: Seat, names: [&str; 2]) -> Option<Self> {
        let winner_name = names[!loser];
        let Analysis { turns, evaluations, .. } = analysis;
        let scores: Vec<_> = evaluations.iter().map(|it| for_first(it.score, loser)).collect();
        scores.get(turns.len())?;
        let facts = turns.iter().zip(evaluations);
        let facts = facts.map(|(turn, best)| (turn.start.mover() == loser, turn.is(&best.turn)));
        let Some(index) = losing_turn(&scores, &Vec::from_iter(facts)) else {
            return Some(Self {
                turn: turns.iter().rposition(|turn| turn.start.mover() == loser)?,
                mistake: "The computer finds no one turn that lost this game.".into(),
                advice: "You can play on from your last turn.".into(),
                explanation: String::new(),
                better: Vec::new(),
                answer: Vec::new(),
            });
        };
        let (start, played) = (&turns[index].start, &turns[index].played);
        let after = turns.get(index + 1).map_or(&analysis.last, |next| &next.start);
        let [better, answer] = [index, index + 1].map(|index| evaluations[index].turn.clone());
        let answer = if after.mover() == loser { Vec::new() } else { answer };

        let own_loss = (1..=played.len()).find_map(|count| start.own_loss(&played[..count]));
        let punishment = narrate_gain(after, &answer, winner_name);
        let was_threatened = start.king_threat().is_some();
        let missed = match own_loss {
            _ if played.is_empty() => "Here you ran out of time.".into(),
            Some(pieces) => format!("Here you shot your own {pieces}."),
            None if wins_at_once(start, &better) => "Here you could have taken the king.".into(),
            None if wins_at_once(after, &answer) && was_threatened => {
                "Here you missed the threat to your king.".into()
            }
            None if wins_at_once(after, &answer) => "Here you opened a way to your king.".into(),
            None if scores[index + 1] < -WIN / 2 => {
                format!("Here you let {winner_name} force a win.")
            }
            None if punishment.is_some() => "Here you left a piece to be taken.".into(),
            None if narrate_gain(start, &better, "").is_some() => {
                "Here you missed a piece that was there for the taking.".into()
            }
            None => format!("Here {winner_name} took a lead that you never won back."),
        };
        let mistake = Vec::from_iter([missed].into_iter().chain(punishment)).join(" ");
        let merit = match scores[index] {
            _ if wins_at_once(start, &better) => ", which wins at once",
            score if score > WIN / 2 => ", which forces a win",
            _ if narrate_gain(start, &better, "").is_some() => ", which takes a piece",
            _ if was_threatened => ", which saves the king",
            _ => "",
        };
        let advice = format!("The board shows a better turn{merit}.");
        let told = steps(start, &better).into_iter();
        let told = told.map(|(before, action, _)| before.narrate(names[loser], action.into()));
        let told = Vec::from_iter(told).join(" ");
        let explanation = if told.is_empty() { told } else { format!("Instead, {told}") };
        Some(Self { turn: index, mistake, advice, explanation, better, answer })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Review;
    use crate::games::board::{BoardRom, BoardSimulation};
    use crate::players::Budget;
    use crate::replay::TimeLimit;
    use crate::rules::board::BoardPosition;
    use crate::rules::laser_chess::tests::placed;
    use crate::session::Simulation;
    use crate::testing::TestMachine;

    #[test]
    fn the_verdict_says_what_was_missed() {
        for (pieces, commands, words) in [
            (
                "a1:K i9:k a9:le h2:Bn",
                "h2-h3 h3-h4 a9=s a9*",
                "Here you missed the threat to your king. Pip fires, and the king falls!",
            ),
            ("a1:K i9:k c9:ls h2:Bn g2:Bn", "a1-b1 b1-c1 c9*", "you opened a way to your king."),
            ("a1:K i9:k a9:ls i1:Ln h2:Bn", "h2-h3 h3-h4 a9*", "you could have taken the king."),
        ] {
            let rom = BoardRom::new(placed(pieces));
            let setup = rom.setup(Default::default(), &Default::default(), TimeLimit::Off);
            let mut game = BoardSimulation::new("", &setup);
            for command in commands.split(' ') {
                game.command(game.session.position().mover(), command).unwrap();
            }
            let mut analysis = Analysis::new(&game, Budget::nodes(2_000));
            let mut machine = TestMachine::new(0);
            for _ in 0..8 {
                analysis.tick(&mut machine.cx);
                machine.serve();
            }
            let verdict = Verdict::of(&analysis, Seat::First, ["Ann", "Pip"]).unwrap();
            assert!(verdict.turn == 0 && verdict.mistake.contains(words), "{}", verdict.mistake);
        }
    }

    #[test]
    fn the_losing_turn_is_the_costliest_that_was_never_made_good() {
        let find = |scores: &[i32], best: &[usize]| {
            let turns = (0..scores.len() - 1).map(|turn| (turn % 2 == 0, best.contains(&turn)));
            losing_turn(scores, &Vec::from_iter(turns))
        };
        assert_eq!(find(&[0, -400, -400, -450, -450, -WIN, -WIN], &[]), Some(0));
        // The first blunder went unpunished.
        assert_eq!(find(&[0, -WIN, 0, 0, 100, -WIN, -WIN], &[]), Some(4));
        // There was nothing better than the last turn, so the game was lost before it.
        assert_eq!(find(&[0, 0, 0, -WIN, -WIN], &[1, 2]), Some(0));
        assert_eq!(find(&[0, -10, -20], &[]), None);
    }
}
