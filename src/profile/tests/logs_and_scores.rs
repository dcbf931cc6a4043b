//! Tests progress, the ledger, the keyring, the kiosk's log and the score tables.

use super::*;
use crate::net::HostKeys;
use crate::rules::Seat;

fn in_scores(name: &str) -> Location {
    Location::new(Folder::Scores, name)
}

fn score(serial: u32) -> Score {
    let date = jiff::civil::date(1987, 4, 1);
    Score {
        name: "Ann".into(),
        points: serial * 10,
        ticks: None,
        lines: 1,
        level: 1,
        date,
        serial,
        chosen_seed: false,
        bot_partner: false,
    }
}

/// Leaves a table of the scores from 1 to `count`, and its backup.
fn fill_table(host: &mut Host, count: u32) {
    let mut profile = host.load(None).unwrap();
    for serial in 1..=count {
        profile.scores.enter("tetrix", score(serial), Some(format!("replay {serial}")));
    }
    host.drain(&profile.storage);
}

fn stored_serials(host: &mut Host) -> Vec<u32> {
    host.fault = None;
    let mut profile = host.load(None).unwrap();
    profile.scores.refresh("tetrix");
    host.recover(&mut profile);
    profile.scores.table("tetrix").all().map(|score| score.serial).collect()
}

#[test]
fn logs_lose_no_line_even_if_the_last_one_has_no_line_break() {
    let set_up = |host: &mut Host| {
        host.put(&in_scores("progress.txt"), "solved-1 old \"Old\"");
        let keys = include_str!("../../../tests/samples/network-keys-1.txt");
        host.put(&save("network-keys.txt"), keys.trim_end());
    };
    on_every_host(None, set_up, |host, mut profile| {
        let keys = HostKeys::new(Seat::First);
        profile.keyring.keep_host_keys("game", &keys);
        profile.keyring.keep_seat("game", Seat::Second);
        let ticket = profile.keyring.ticket("abc-def");
        for serial in 1..=2 {
            profile.progress.record(&format!("new{serial}"), "Zoë\n");
            profile.ledger.note(serial, 4567);
            host.run(&mut profile, 2);
        }
        host.recover(&mut profile);
        host.fault = None;
        let Profile { progress, ledger, mut keyring, .. } = host.load(None).unwrap();
        assert!(["old", "new1", "new2"].iter().all(|key| progress.has_solved(key)));
        for serial in 1..=2 {
            assert!(ledger.has_gone_past(serial, 4566) && !ledger.has_gone_past(serial, 4567));
        }
        assert_eq!(keyring.host_keys("game"), Some(keys));
        assert_eq!(keyring.seat("game"), Some(Seat::Second));
        assert_eq!([keyring.ticket("ABCDEF"), keyring.ticket("W9FD4Q")], [&*ticket, "TICKETC"]);
        assert_eq!(keyring.seat("1987-04-01T12:00:00 Green v Red"), Some(Seat::First));
    });
}

#[test]
fn every_file_that_cannot_be_loaded_is_reported() {
    let mut host = Host::default();
    host.break_down();
    assert!(host.load(None).unwrap().settings.kiosk.chord.is_empty());
    assert_eq!(host.notices.iter().filter(|notice| notice.also_on_stderr).count(), 6);
}

#[test]
fn the_kiosk_log_keeps_its_newest_lines() {
    let log = Location::new(Folder::Logs, "kiosk.log");
    let set_up = |host: &mut Host| host.put(&log, "old\n".repeat(200));
    on_every_host(None, set_up, |host, mut profile| {
        profile.storage.set_access(Access::Attract);
        profile.append_to_kiosk_log("a\npanic");
        host.recover(&mut profile);
        assert!(host.text(&log).ends_with("\na panic\n") && host.text(&log).lines().count() == 200);
    });
}

#[test]
fn scores_stay_on_screen_and_reach_a_sound_blank_damaged_or_missing_table() {
    let table = in_scores("tetrix.toml");
    for kept_bytes in [Some(usize::MAX), Some(0), Some(150), None] {
        let set_up = |host: &mut Host| {
            fill_table(host, 3);
            let text = host.text(&table);
            match kept_bytes {
                Some(count) => host.put(&table, &text[..count.min(text.len())]),
                None => host.store.remove(&table).unwrap(),
            }
        };
        on_every_host(None, set_up, |host, mut profile| {
            profile.scores.enter("tetrix", score(9), Some("replay 9".into()));
            while !profile.scores.is_settled() {
                host.run(&mut profile, 1);
                assert_eq!(profile.scores.table("tetrix").all().next().unwrap().serial, 9);
            }
            assert!(host.fault.is_some() || host.text(&table).contains("serial = 9"));
            profile.scores.sign("tetrix", 9, "Bob");
            profile.scores.delete("tetrix", 2);
            host.recover(&mut profile);
            assert_eq!(stored_serials(host), [9, 3, 1]);
            assert!(host.text(&table).contains("Bob"));
            let backup = host.text(&in_scores("tetrix.toml.bak"));
            assert!(host.has_said("backup is left") || host.text(&table) == backup);
            assert_eq!(host.text(&Scores::replay_location("tetrix", 9)), "replay 9");
            assert_eq!(host.list(Folder::ScoreReplays).len(), 3);
        });
    }
}

#[test]
fn a_score_replay_lasts_as_long_as_its_score_and_is_never_replaced_by_another_game() {
    let mut host = Host::default();
    fill_table(&mut host, 99);
    let mut profile = host.load(None).unwrap();
    profile.storage.set_access(Access::Guest);
    profile.scores.enter("tetrix", score(100), Some("x".repeat(2 << 20)));
    profile.scores.enter("tetrix", Score { points: 7777, ..score(50) }, Some("other".into()));
    host.drain(&profile.storage);
    assert_eq!(stored_serials(&mut host), Vec::from_iter((2..=100).rev()));
    assert_eq!(host.list(Folder::ScoreReplays).len(), 98);
    assert_eq!(host.text(&Scores::replay_location("tetrix", 50)), "replay 50");
}

#[test]
fn a_newer_table_is_left_alone_and_a_backup_that_is_not_understood_is_not_overwritten() {
    let mut host = Host::default();
    host.put(&in_scores("tetrix.toml"), "format = 3");
    fill_table(&mut host, 1);
    assert!(host.has_said("The scores cannot be kept. tetrix.toml: format 3 is newer"));
    assert_eq!(host.text(&in_scores("tetrix.toml")), "format = 3");

    let mut host = Host::default();
    host.put(&in_scores("tetrix.toml.bak"), "format = 1\n[[score]]\nname = 'Cut sh");
    fill_table(&mut host, 1);
    assert!(host.text(&in_scores("tetrix.toml.bak.damaged")).contains("Cut sh"));
    assert_eq!(stored_serials(&mut host), [1]);
}

fn serials<'a>(scores: impl Iterator<Item = &'a Score>) -> Vec<u32> {
    scores.map(|score| score.serial).collect()
}

#[test]
fn times_and_points_never_compete_and_a_version_2_table_is_kept_whole() {
    let mut host = Host::default();
    host.put(&in_scores("tetrix.toml"), include_str!("../../../tests/samples/scores-2.toml"));
    let mut profile = host.load(None).unwrap();
    for (serial, ticks) in [(4, 6000), (5, 5007), (6, 4000)] {
        profile.scores.enter("tetrix", Score { ticks: Some(ticks), ..score(serial) }, None);
    }
    host.recover(&mut profile);
    let table = profile.scores.table("tetrix");
    assert_eq!(serials(table.all_time(Ranking::Time)), [6, 2, 5, 4]);
    assert_eq!(serials(table.all_time(Ranking::Points)), [1, 3]);
    assert_eq!(serials(table.best_on(score(0).date, Ranking::Time)), [6, 5, 4]);
    assert!(host.text(&in_scores("tetrix.toml")).starts_with("format = 2"));
}

#[test]
fn the_best_ten_of_a_day_are_kept_beside_the_best_99_until_the_next_day() {
    let mut host = Host::default();
    fill_table(&mut host, 99);
    assert!(host.text(&in_scores("tetrix.toml")).starts_with("format = 1"));
    let mut profile = host.load(None).unwrap();
    let low =
        |serial, day| Score { points: 5, date: jiff::civil::date(1987, 4, day), ..score(serial) };
    for serial in 101..=112 {
        profile.scores.enter("tetrix", low(serial, 2), Some("replay".into()));
    }
    profile.scores.sign("tetrix", 110, "Bob");
    host.recover(&mut profile);
    let table = profile.scores.table("tetrix");
    assert_eq!(serials(table.all_time(Ranking::Points)), Vec::from_iter((1..=99).rev()));
    assert_eq!(serials(table.best_on(low(0, 2).date, Ranking::Points)), Vec::from_iter(101..=110));
    assert_eq!(table.get(110).unwrap().name, "Bob");
    assert_eq!(host.list(Folder::ScoreReplays).len(), 109);

    profile.scores.enter("tetrix", low(200, 3), Some("replay".into()));
    host.recover(&mut profile);
    assert_eq!(stored_serials(&mut host)[98..], [1, 200]);
    assert_eq!(host.list(Folder::ScoreReplays).len(), 100);
}
