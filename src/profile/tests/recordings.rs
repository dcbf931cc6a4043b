//! Tests automatic recordings, guests' recordings and `--record`.

use super::*;
use crate::profile::deleted::Disposal;
use crate::replay::{Checksum, Entry, Record, Replay, TICK_LIMIT};
use crate::rules::Seat;

const STEM: &str = "19870401-120000";

/// An unfinished game of `rom` with some moves in it.
fn game(rom: &str, moves: u32) -> Replay {
    let mut replay = Replay::parse(include_bytes!("../../../tests/samples/short.replay")).unwrap();
    replay.header.rom = rom.into();
    let entry = |tick| Entry::new(tick, Record::Command(Seat::First, format!("move{tick}").into()));
    replay.entries = (1..=moves).map(entry).collect();
    replay
}

fn ended(mut replay: Replay) -> Replay {
    replay.entries.push(Entry::new(replay.ticks(), Record::End(Checksum::of(""))));
    replay
}

fn start(profile: &Profile, replay: &Replay, replaces: Option<Location>) -> RecordingFile {
    profile.recordings.start(replay, &format!("{STEM}-{}", replay.header.rom), replaces)
}

fn play(host: &mut Host, profile: &Profile, replay: Replay) {
    let file = start(profile, &replay, None);
    host.drain(&profile.storage);
    file.finish(&ended(replay));
    host.drain(&profile.storage);
}

fn external(name: &str) -> Location {
    Location::external(name.into())
}

fn texts(host: &Host, folder: Folder) -> Vec<String> {
    host.list(folder).iter().map(|location| host.text(location)).collect()
}

#[test]
fn a_resumed_game_is_always_on_disk_never_has_a_hole_and_ends_up_whole() {
    let old = Location::new(Folder::Recordings, "old.replay");
    let whole = ended(game("chess", 6)).to_string();
    let set_up = |host: &mut Host| {
        host.put(&old, game("chess", 2).to_string());
        host.put(&external("best.replay"), game("other", 9).to_string());
    };
    on_every_host(Some("best.replay"), set_up, |host, mut profile| {
        let mut file = start(&profile, &game("chess", 2), Some(old.clone()));
        for moves in 3..=6 {
            file.update(&game("chess", moves));
            assert!(host.fault.is_some() || file.answered_entries() < moves as usize);
            while file.answered_entries() < moves as usize {
                host.run(&mut profile, 1);
                let stored = texts(host, Folder::Recordings);
                assert!(stored.iter().all(|text| whole.starts_with(text)));
                assert!(stored.iter().any(|text| text.contains("move2")));
            }
            let is_stored =
                texts(host, Folder::Recordings).concat().contains(&format!("move{moves}\n"));
            assert!(is_stored || host.fault.is_some());
        }
        file.finish(&ended(game("chess", 6)));
        host.recover(&mut profile);
        assert!(texts(host, Folder::Recordings).contains(&whole));
        let is_removed = !host.list(Folder::Recordings).contains(&old);
        assert!(is_removed || host.has_said("could not be removed"));
        assert_eq!(host.text(&external("best.replay")), whole);
        assert_eq!(host.text(&external("best-2.replay")), game("other", 9).to_string());
    });
}

#[test]
fn a_recording_that_has_changed_since_it_was_resumed_is_not_removed() {
    let mut host = Host::default();
    let old = Location::new(Folder::Recordings, "old.replay");
    host.put(&old, game("chess", 5).to_string());
    let profile = host.load(None).unwrap();
    start(&profile, &game("chess", 2), Some(old)).finish(&ended(game("chess", 2)));
    host.drain(&profile.storage);
    assert_eq!(host.list(Folder::Recordings).len(), 2);
}

#[test]
fn a_running_game_cannot_be_deleted_and_carries_on_where_it_is_kept() {
    let set_up = |_: &mut Host| {};
    on_every_host(None, set_up, |host, mut profile| {
        let file = start(&profile, &game("chess", 1), None);
        host.recover(&mut profile);
        let running = host.list(Folder::Recordings).remove(0);
        let erasing = profile.recordings.dispose_of(vec![running.clone()], Disposal::Erase);
        assert!(host.answer(&profile.storage, erasing).unwrap()[0].is_err());
        let kept = host.answer(&profile.storage, profile.recordings.keep(running));
        file.finish(&ended(game("chess", 3)));
        host.recover(&mut profile);
        let folder = if kept.is_ok() { Folder::Replays } else { Folder::Recordings };
        assert!(texts(host, folder).contains(&ended(game("chess", 3)).to_string()));
    });
}

#[test]
fn a_recording_whose_file_is_taken_away_is_written_again_without_harming_another() {
    let mut host = Host::default();
    let mut profile = host.load(None).unwrap();
    let first = start(&profile, &game("chess", 1), None);
    host.drain(&profile.storage);
    host.store.remove(&host.list(Folder::Recordings)[0]).unwrap();
    let _second = start(&profile, &game("chess", 2), None);
    first.finish(&ended(game("chess", 3)));
    host.recover(&mut profile);
    let expected = [ended(game("chess", 3)), game("chess", 2)].map(|game| game.to_string());
    assert_eq!(texts(&host, Folder::Recordings), expected);
}

#[test]
fn nothing_is_pruned_outside_a_kiosk_and_the_latest_games_are_found_with_few_reads() {
    let mut host = Host::default();
    let profile = host.load(None).unwrap();
    play(&mut host, &profile, game("tetrix-1987", 1));
    play(&mut host, &profile, game("chess", 1));
    for moves in 0..=210 {
        play(&mut host, &profile, game("tetrix", moves));
    }
    assert_eq!(host.list(Folder::Recordings).len(), 212, "only the game with no move has gone");
    let _running = start(&profile, &game("chess", 7), None);
    host.drain(&profile.storage);
    host.served = 0;
    let latest = host.answer(&profile.storage, profile.recordings.latest()).unwrap();
    let expected = [game("tetrix", 210), game("chess", 1), game("tetrix-1987", 1)].map(ended);
    assert_eq!(Vec::from_iter(latest.into_iter().map(|(_, replay)| replay)), expected);
    assert!(host.served < 10);
}

#[test]
fn a_kiosk_prunes_only_its_guests_games_and_by_order_of_play() {
    let guest = |number: u32| {
        Location::new(Folder::Guests, &format!("{number:06}-29990101-000000-a.replay"))
    };
    let mut host = Host::default();
    host.put(&Location::new(Folder::Recordings, "own.replay"), "x");
    for number in (1..=200).rev() {
        host.put(&guest(number), "x");
    }
    let profile = host.load(None).unwrap();
    profile.storage.set_access(Access::Guest);
    play(&mut host, &profile, game("tetrix", 1));
    let kept = host.list(Folder::Guests);
    assert_eq!((kept.len(), kept[0].name()), (200, "000201-19870401-120000-tetrix.replay"));
    assert!(!kept.contains(&guest(1)));

    host.put(&guest(198), vec![0; 51 << 20]);
    host.put(&guest(199), vec![0; 51 << 20]);
    play(&mut host, &profile, game("tetrix", 1));
    profile.storage.set_access(Access::Attract);
    play(&mut host, &profile, game("tetrix", 1));
    assert_eq!([Folder::Guests, Folder::Recordings].map(|folder| host.list(folder).len()), [4, 1]);
}

#[test]
fn record_refuses_other_files_and_moves_an_old_game_unless_it_is_continued() {
    let mut host = Host::default();
    host.put(&external("club.pgn"), "1. e4 *");
    let refusal = host.load(Some("club.pgn")).err().unwrap();
    assert!(refusal.to_string().starts_with("club.pgn: this is not a replay"));

    host.put(&external("x.replay"), ended(game("chess", 2)).to_string());
    let profile = host.load(Some("x.replay")).unwrap();
    assert!(host.load(Some("x.replay")).err().unwrap().to_string().contains("in use"));
    play(&mut host, &profile, game("chess", 3));
    play(&mut host, &profile, game("chess", 1));
    assert_eq!(host.notices, []);
    drop(profile);

    let profile = host.load(Some("x.replay")).unwrap();
    play(&mut host, &profile, game("chess", 0));
    assert!(host.has_said("moved to x-3.replay") && host.notices[0].also_on_stderr);
    for (name, moves) in [("x.replay", 0), ("x-2.replay", 1), ("x-3.replay", 3)] {
        assert_eq!(host.text(&external(name)), ended(game("chess", moves)).to_string());
    }
}

#[test]
fn a_recording_stops_where_it_could_no_longer_be_read() {
    let mut host = Host::default();
    let profile = host.load(None).unwrap();
    let mut replay = game("chess", 1);
    replay.entries.push(Entry::new(TICK_LIMIT + 1, Record::Heartbeat));
    let file = start(&profile, &replay, None);
    assert!(file.is_full());
    file.finish(&ended(replay));
    host.drain(&profile.storage);
    assert_eq!(texts(&host, Folder::Recordings), [game("chess", 1).to_string()]);
}

#[test]
fn a_long_outage_keeps_the_newest_games_in_bounded_memory() {
    let mut host = Host::default();
    let mut profile = host.load(None).unwrap();
    host.break_down();
    for moves in 1..=203 {
        play(&mut host, &profile, game("chess", moves));
    }
    host.fault = None;
    host.recover(&mut profile);
    assert_eq!(host.list(Folder::Recordings).len(), 201);
    assert!(host.has_said("is lost") && texts(&host, Folder::Recordings)[0].contains("move203"));
}
