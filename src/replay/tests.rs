//! Tests of reading and writing replays.

use super::*;
use crate::rules::laser_chess::Position;

const SHORT: &str = include_str!("../../tests/samples/short.replay");

#[test]
fn a_replay_is_written_as_it_was_read() {
    assert_eq!(Replay::parse(SHORT.as_bytes()).unwrap().to_string(), SHORT);
}

#[test]
fn a_set_up_is_encoded_as_it_was_read_and_keeps_its_revision() {
    for text in [SHORT.into(), SHORT.replace("revision = 1", "revision = 0")] {
        let mut replay = Replay::parse(text.as_bytes()).unwrap();
        let setup: BoardSetup<Position> = replay.header.game.decode().unwrap();
        replay.header.game = GameTable::encode("laser-chess", &setup);
        assert_eq!(replay.to_string(), text);
    }
}

#[test]
fn a_replay_that_could_not_be_read_again_is_not_written() {
    let mut replay = Replay::parse(SHORT.as_bytes()).unwrap().up_to(0);
    replay.entries.push(Entry::new(TICK_LIMIT, Record::Heartbeat));
    assert!(Replay::parse(replay.to_file().unwrap().as_bytes()).is_ok());
    replay.entries.push(Entry::new(TICK_LIMIT + 1, Record::Heartbeat));
    assert_eq!(replay.to_file(), Err(TooLarge));
}

#[test]
fn any_name_survives() {
    let mut replay = Replay::parse(SHORT.as_bytes()).unwrap();
    for name in ["\"'\\", "a\n---\nb", "# 漢"] {
        replay.header.title = name.into();
        assert_eq!(Replay::parse(replay.to_string().as_bytes()), Ok(replay.clone()));
    }
}

#[test]
fn comments_and_blank_lines_are_skipped() {
    let annotated = SHORT.replace("\n---\n", "\n---\n\n  # A fine opening.\n");
    assert_eq!(Replay::parse(annotated.as_bytes()), Replay::parse(SHORT.as_bytes()));
}

#[test]
fn a_line_takes_little_memory_and_one_that_says_nothing_takes_none() {
    let (header, _) = SHORT.split_once("---\n").unwrap();
    let text = format!("{header}---\n{}5\n5\n5 1 ~a\n5\n", "0\n".repeat(1000));
    let entries = Replay::parse(text.as_bytes()).unwrap().entries;
    assert!(
        matches!(&entries[..], [_, Entry { record: Record::Gesture(_, text), .. }] if !text.is_heap_allocated())
    );
    assert!(size_of::<Entry>() <= 40);

    let padded = "\n".repeat(HEADER_LIMIT) + SHORT;
    assert!(Replay::parse(padded.as_bytes()).unwrap_err().cause.contains("1 MiB"));
}

#[test]
fn a_damaged_replay_names_its_line() {
    let (header, _) = SHORT.split_once("---\n").unwrap();
    let first = header.lines().count() + 2;
    for (entries, line, cause) in [
        ("5 3 c2-c3\n", first, "not a tick"),
        ("5 = 123\n", first, "not a tick"),
        ("5\n4\n", first + 1, "earlier"),
        ("5184001\n", first, "24 hours"),
        ("5 end 00000000\n6\n", first + 1, "after its end"),
    ] {
        let error = Replay::parse(format!("{header}---\n{entries}").as_bytes()).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{entries}: {error}");
    }
    for (from, to, cause) in
        [("revision = 1", "revision = 2", "newer"), ("\"human\"", "\"cat\"", "a player is")]
    {
        let header = Replay::parse(SHORT.replace(from, to).as_bytes()).unwrap().header;
        let error = header.game.decode::<BoardSetup<Position>>().unwrap_err();
        assert!(error.line > 1 && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn the_checksum_is_crc_32() {
    assert_eq!(Checksum::of("123456789").to_string(), "cbf43926");
}
