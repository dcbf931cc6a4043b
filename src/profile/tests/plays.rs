//! Tests the counts of a kiosk's plays and minutes.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/plays-1.json");
const DAY: Date = date(1987, 4, 1);

fn file(ending: &str) -> Location {
    Location::new(Folder::Logs, &format!("plays.json{ending}"))
}

fn play(profile: &Profile, rom: &str, date: Date, ticks: u32) {
    profile.storage.set_access(Access::Guest);
    let mut timer = profile.plays.begin(rom, date).unwrap();
    for _ in 0..ticks {
        timer.tick(date);
    }
}

fn stored(host: &mut Host) -> PlayCounts {
    host.fault = None;
    let storage = Storage::default();
    host.answer(&storage, Plays::new(&storage).load()).unwrap()
}

#[test]
fn each_play_is_added_once_whatever_fails() {
    let set_up = |host: &mut Host| host.put(&file(""), SAMPLE);
    on_every_host(None, set_up, |host, mut profile| {
        for rom in ["tetrix", "chess"] {
            play(&profile, rom, DAY, 5400);
            host.run(&mut profile, 2);
        }
        host.recover(&mut profile);
        assert_eq!(
            stored(host).to_csv(),
            "date,game,plays,minutes\n1987-03-31,laser-chess,2,12.5\n\
             1987-04-01,chess,1,1.5\n1987-04-01,tetrix,4,7.5\n"
        );
    });
}

#[test]
fn a_running_game_is_stored_each_minute_and_is_split_at_midnight() {
    let mut host = Host::default();
    let profile = host.load(None).unwrap();
    assert!(profile.plays.begin("tetrix", DAY).is_none(), "only guests are counted");
    profile.storage.set_access(Access::Guest);
    let mut timer = profile.plays.begin("tetrix", DAY).unwrap();
    for date in [DAY; 100].into_iter().chain([DAY + 1.day(); 4000]) {
        timer.tick(date);
    }
    host.drain(&profile.storage);
    let tallies = Vec::from_iter(stored(&mut host).rows().map(|(.., it)| (it.plays, it.ticks)));
    assert_eq!(tallies, [(1, 100), (0, 3600)]);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let mut host = Host::default();
    host.put(&file(""), &SAMPLE[..40]);
    host.put(&file(".bak"), SAMPLE);
    assert_eq!(stored(&mut host).rows().count(), 2);
    assert!(host.has_said("set aside") && host.text(&file(".damaged")) == SAMPLE[..40]);

    host.put(&file(""), r#"{"format":2}"#);
    let profile = host.load(None).unwrap();
    play(&profile, "tetrix", DAY, 1);
    host.drain(&profile.storage);
    assert!(host.has_said("format 2 is newer") && host.text(&file("")) == r#"{"format":2}"#);
}

#[test]
fn the_oldest_days_are_forgotten_even_with_the_longest_names() {
    let mut host = Host::default();
    let profile = host.load(None).unwrap();
    for day in 0..360 {
        for game in 0..10 {
            play(&profile, &format!("{game:x>250}"), DAY + day.days(), 1);
        }
    }
    host.drain(&profile.storage);
    let counts = stored(&mut host);
    assert_eq!((counts.rows().count(), counts.rows().next().unwrap().0), (3400, DAY + 20.days()));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("=1+2", r#""'=1+2""#),
        ("-2", "'-2"),
        ("1987", "'1987"),
        ("@a", r#""'@a""#),
        ("my, \"own\"\ngame", "\"my, \"\"own\"\"\ngame\""),
    ] {
        let mut host = Host::default();
        let profile = host.load(None).unwrap();
        play(&profile, name, DAY, 0);
        host.drain(&profile.storage);
        assert!(stored(&mut host).to_csv().ends_with(&format!("{DAY},{cell},1,0.0\n")), "{name}");
    }
}
