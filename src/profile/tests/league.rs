//! Tests the league's players, games and ratings.

use jiff::civil::date;

use super::*;
use crate::replay::Portrait;

const SAMPLE: &str = include_str!("../../../tests/samples/league-1.json");
const ANN: u32 = 5;
const ZOE: u32 = 7;

fn file(ending: &str) -> Location {
    Location::new(Folder::Scores, &format!("league.json{ending}"))
}

fn with_sample() -> Host {
    let mut host = Host::default();
    host.put(&file(""), SAMPLE);
    host
}

fn begin(profile: &Profile, player: u32, id: u32) -> RatedGame {
    let (date, result) = (date(1987, 4, 2), GameResult::Abandoned);
    profile
        .league
        .begin(player, GameRecord { id, date, opponent: "pip".into(), rating: 600, result })
}

/// Each person's name and their record against Pip.
fn records(profile: &Profile) -> Vec<String> {
    let record = |it: &Career| format!("{} {:?}", it.identity.name, it.record_against("pip"));
    profile.league.careers().iter().map(|career| record(career)).collect()
}

#[test]
fn the_sample_opens_whole() {
    let league = with_sample().load(None).unwrap().league;
    assert_eq!(league.current().unwrap().identity.name, "Zoë");
    let ann = &league.careers()[0];
    assert_eq!((ann.record_against("bruno"), ann.has_beaten("pip")), ([0, 1, 2], true));
    let ratings = Vec::from_iter(ann.games.iter().map(|game| game.rating_after));
    assert_eq!((ratings, ann.deviation), (vec![788, 687, 700, 648], 147));
}

#[test]
fn each_game_is_counted_once_whatever_fails() {
    let set_up = |host: &mut Host| host.put(&file(""), SAMPLE);
    on_every_host(None, set_up, |host, mut profile| {
        let game = begin(&profile, ZOE, 20);
        host.run(&mut profile, 2);
        game.finish(GameResult::Won);
        host.run(&mut profile, 2);
        drop(begin(&profile, ZOE, 21));
        profile.league.remove(ANN);
        assert_eq!(records(&profile), ["Zoë [1, 0, 1]"]);
        host.recover(&mut profile);
        assert_eq!(records(&profile), ["Zoë [1, 0, 1]"]);
        host.fault = None;
        assert_eq!(records(&host.load(None).unwrap()), ["Zoë [1, 0, 1]"]);
    });
}

#[test]
fn a_game_is_lost_for_everyone_but_the_copy_that_plays_it_until_it_ends() {
    let mut host = with_sample();
    let profile = host.load(None).unwrap();
    for (id, result, after) in
        [(20, GameResult::Unrated, "[0, 0, 0]"), (21, GameResult::Drawn, "[0, 1, 0]")]
    {
        let game = begin(&profile, ZOE, id);
        host.drain(&profile.storage);
        assert_eq!(records(&profile)[1], "Zoë [0, 0, 0]");
        assert_eq!(profile.league.game_in_progress().unwrap().1, "pip");
        assert_eq!(records(&host.load(None).unwrap())[1], "Zoë [0, 0, 1]");
        game.finish(result);
        host.drain(&profile.storage);
        assert_eq!(records(&host.load(None).unwrap())[1], format!("Zoë {after}"));
        assert!(profile.league.game_in_progress().is_none());
    }
}

#[test]
fn two_running_copies_keep_each_others_results_and_their_own_player() {
    let mut host = with_sample();
    let [one, other] = [(); 2].map(|()| host.load(None).unwrap());
    let game = begin(&one, ZOE, 20);
    host.drain(&one.storage);
    other.league.set_identity(Identity { id: 9, name: "Bo".into(), portrait: Portrait::Punk });
    other.league.choose(9);
    begin(&other, ZOE, 30).finish(GameResult::Lost);
    host.drain(&other.storage);
    game.finish(GameResult::Won);
    host.drain(&one.storage);
    other.league.refresh();
    host.drain(&other.storage);
    for (copy, player) in [(one, ZOE), (other, 9)] {
        assert_eq!(records(&copy), ["Ann [1, 0, 0]", "Zoë [1, 0, 1]", "Bo [0, 0, 0]"]);
        assert_eq!(copy.league.current().unwrap().identity.id, player);
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let mut host = Host::default();
    host.put(&file(""), &SAMPLE[..90]);
    host.put(&file(".bak"), SAMPLE);
    assert_eq!(records(&host.load(None).unwrap()).len(), 2);
    assert!(host.has_said("set aside") && host.text(&file(".damaged")) == SAMPLE[..90]);

    host.put(&file(""), r#"{"format":2}"#);
    let profile = host.load(None).unwrap();
    assert!(host.has_said("The league cannot be read") && host.has_said("format 2 is newer"));
    profile.league.choose(ANN);
    host.drain(&profile.storage);
    assert!(host.has_said("cannot be stored") && host.text(&file("")) == r#"{"format":2}"#);
}

#[test]
fn the_wildest_stored_games_give_a_rating() {
    let mut host = with_sample();
    let game = |id: u32| {
        let (rating, result) = if id % 200 < 100 { (65535, "won") } else { (0, "lost") };
        format!(
            r#"{{"id":{id},"date":"1987-04-01","opponent":"x","rating":{rating},"result":"{result}"}}"#
        )
    };
    let games = Vec::from_iter((0..2000).map(game)).join(",");
    host.put(&file(""), SAMPLE.replace("[]", &format!("[{games}]")));
    let career = host.load(None).unwrap().league.current().unwrap();
    assert!(career.games.len() == 2000 && career.rating() >= 0 && career.deviation < 350);
}
