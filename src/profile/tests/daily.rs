//! Tests the file of the days whose daily puzzle has been solved.

use jiff::civil::{Date, date};

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/daily-1.json");
const DAY: Date = date(1987, 4, 1);

fn file(ending: &str) -> Location {
    Location::new(Folder::Scores, &format!("daily.json{ending}"))
}

fn solve(host: &mut Host, profile: &mut Profile, day: Date) {
    profile.progress.daily.record(day);
    host.drain(&profile.storage);
}

#[test]
fn a_day_is_added_to_the_stored_streak_whatever_fails() {
    let set_up = |host: &mut Host| host.put(&file(""), SAMPLE);
    on_every_host(None, set_up, |host, mut profile| {
        profile.progress.daily.record(DAY);
        host.run(&mut profile, 2);
        host.recover(&mut profile);
        host.fault = None;
        let daily = host.load(None).unwrap().progress.daily;
        assert_eq!((daily.streak(DAY), daily.longest_streak()), (4, 4));
    });
}

#[test]
fn two_running_copies_keep_each_others_days_and_a_guest_stores_none() {
    let mut host = Host::default();
    let [mut one, mut other] = [(); 2].map(|()| host.load(None).unwrap());
    solve(&mut host, &mut one, date(1987, 3, 31));
    other.storage.set_access(Access::Guest);
    solve(&mut host, &mut other, date(1987, 3, 30));
    other.forget_visit();
    assert_eq!(other.progress.daily.longest_streak(), 0);
    other.storage.set_access(Access::Full);
    solve(&mut host, &mut other, DAY);
    assert_eq!(host.text(&file("")), r#"{"format":1,"solved":["1987-03-31","1987-04-01"]}"#);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    for (text, kept_as, notice) in [
        (&SAMPLE[..40], ".damaged", "set aside"),
        (r#"{"format":2,"solved":7}"#, "", "format 2 is newer"),
    ] {
        let mut host = Host::default();
        host.put(&file(""), text);
        let mut profile = host.load(None).unwrap();
        solve(&mut host, &mut profile, DAY);
        assert_eq!(host.text(&file(kept_as)), text);
        assert!(host.has_said(notice), "{text}");
    }
}
