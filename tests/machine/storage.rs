//! Tests that the program never loses or damages a user's files. The tests check files and exit
//! statuses rather than wording, and they cause failures without permissions, which root ignores.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::net::TcpListener;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::board::Device::Keyboard;
use crate::prism::{Prism, Session};
use crate::scores::score_table;
use crate::{OPEN_FIRE, START, sample};

const AUTOMATIC: &str = "home/replays/auto";
const GUESTS: &str = "home/replays/guests";
const KEY_LOG: &str = "home/saves/network-keys.txt";
const SAVE: &str = "home/saves/mine.replay";
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Returns the paths of the replays in a folder, without any index or lock file.
fn replays(prism: &Prism, folder: &str) -> Vec<String> {
    prism.files(folder).into_iter().filter(|file| file.ends_with(".replay")).collect()
}

fn replay_contents(prism: &Prism, folder: &str) -> BTreeSet<String> {
    replays(prism, folder).iter().map(|file| prism.read(file)).collect()
}

fn set_modified(prism: &Prism, file: &str, time: SystemTime) {
    File::options().append(true).open(prism.path(file)).unwrap().set_modified(time).unwrap();
}

/// Records a new game in which nothing is played, and returns its header.
fn replay_header(prism: &Prism, args: &[&str]) -> String {
    prism.start(&[args, &["--record", "empty.replay"]].concat()).finish();
    let replay = prism.read("empty.replay");
    format!("{}\n---\n", replay.split_once("\n---\n").unwrap().0)
}

/// Opens the Save dialog and types a name, but does not confirm it.
fn open_save_dialog(session: &mut Session, name: &str) {
    session.keys("ControlLeft+KeyS").wait(5).send(&format!("type {name}")).state();
}

/// Presses Enter, and returns once any write that this starts has finished.
fn confirm(session: &mut Session) {
    session.keys("Enter").wait(5).state();
}

#[test]
fn recording_to_an_existing_replay_moves_the_old_game_to_a_free_name() {
    let prism = Prism::new();
    let mut first = prism.start(&["--position", OPEN_FIRE, "--record", "best.replay"]);
    Keyboard.play(&mut first, "f1*");
    first.finish();
    let finished_game = prism.read("best.replay");
    prism.write("best-2.replay", "another file");

    let stderr = prism.start(&["--record", "best.replay"]).finish();
    let moved = prism.files(".").into_iter().find(|file| prism.read(file) == finished_game);
    let moved = moved.expect("the old game is lost");
    assert!(stderr.contains(moved.trim_start_matches("./")), "{moved}: {stderr}");
    assert_eq!(prism.check("best.replay")["position"], START);
    assert_eq!(prism.read("best-2.replay"), "another file");
}

#[test]
fn recording_to_a_file_that_is_not_a_replay_is_refused() {
    let prism = Prism::new();
    let games = "1. e4 *\n\n1. d4 *\n\n1. c4 *\n";
    prism.write("club.pgn", games);
    prism.write("script", "wait 5");
    let args = ["run", "--load", "club.pgn", "--record", "club.pgn", "--script", "script"];
    prism.fail(&args, 1, &["club.pgn"]);
    assert_eq!(prism.read("club.pgn"), games);
}

#[test]
fn recording_to_a_file_that_another_copy_is_recording_to_is_refused() {
    let prism = Prism::new();
    let mut first = prism.start(&["--record", "game.replay"]);
    first.wait(5).state();
    prism.write("script", "wait 5");
    let args = ["run", "--start", "--record", "game.replay", "--script", "script"];
    prism.fail(&args, 1, &["game.replay"]);

    Keyboard.play(&mut first, "c2-c4");
    let position = first.position();
    first.finish();
    assert_eq!(prism.check("game.replay")["position"], position);
}

#[test]
fn recording_to_the_replay_that_was_loaded_loses_no_move() {
    let prism = Prism::new();
    let mut first = prism.start(&["--record", "game.replay"]);
    Keyboard.play(&mut first, "c2-c4");
    let position = first.position();
    first.finish();

    let args = ["--load", "game.replay", "--record", "game.replay"];
    let mut killed = prism.start(&args);
    killed.wait(5).state();
    drop(killed);
    assert_eq!(prism.check("game.replay")["position"], position);

    let mut last = prism.start(&args);
    Keyboard.play(&mut last, "c8-c6");
    let position = last.position();
    last.finish();
    assert_eq!(prism.check("game.replay")["position"], position);
    assert!(prism.read("game.replay").contains("c3-c4"));
}

/// Leaves an unfinished chess game, followed by 200 newer recordings of Tetrix.
/// Returns the chess position.
fn fill_automatic_recordings(prism: &Prism) -> String {
    let mut chess = prism.start(&["chess"]);
    let position = chess.send("type e4").position();
    chess.finish();
    set_modified(prism, &replays(prism, AUTOMATIC)[0], SystemTime::UNIX_EPOCH + 3650 * DAY);
    let tetrix = fs::read(sample("tetrix.replay")).unwrap();
    for number in 0..200 {
        prism.write(&format!("{AUTOMATIC}/20000101-{number:06}-tetrix.replay"), &tetrix);
    }
    position
}

#[test]
fn an_unfinished_game_can_be_resumed_after_200_other_games() {
    let prism = Prism::new();
    let position = fill_automatic_recordings(&prism);
    prism.start(&["tetrix"]).keys("Space").wait(20).finish();
    assert_eq!(replays(&prism, AUTOMATIC).len(), 202);
    assert_eq!(prism.script(&["run", "chess"]).keys("Enter").position(), position);
}

/// Plays the start of `count` games as a kiosk guest. The time zone sets the dates in file names.
fn play_as_guest(prism: &Prism, count: usize, time_zone: &str) {
    prism.write(
        "script",
        "key Space\nkey ControlLeft+KeyN\nkey Enter\n".repeat(count - 1) + "key Space\nwait 5",
    );
    let mut kiosk = prism.command(&["run", "--kiosk", "tetrix", "--start", "--script", "script"]);
    let output = kiosk.env("TZ", time_zone).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_kiosk_records_in_its_own_folder_and_never_prunes_the_owners_games() {
    let prism = Prism::new();
    fill_automatic_recordings(&prism);
    let owners_games = replays(&prism, AUTOMATIC);
    play_as_guest(&prism, 203, "UTC0");
    assert_eq!(replays(&prism, GUESTS).len(), 200);
    assert_eq!(replays(&prism, AUTOMATIC), owners_games);
}

#[test]
fn a_kiosk_prunes_in_order_of_play_after_the_clock_is_set_back() {
    // Local time in the first zone is 26 hours ahead of local time in the second.
    const TOMORROW: &str = "AAA-14";
    const TODAY: &str = "BBB+12";
    let prism = Prism::new();
    play_as_guest(&prism, 2, TOMORROW);
    let oldest = replay_contents(&prism, GUESTS);
    play_as_guest(&prism, 198, TOMORROW);
    let before = replay_contents(&prism, GUESTS);
    assert_eq!([oldest.len(), before.len()], [2, 200]);
    let tomorrow = SystemTime::now() + DAY;
    for file in replays(&prism, GUESTS) {
        set_modified(&prism, &file, tomorrow);
    }

    // The second run must keep the game of the first, although no other has an earlier date.
    play_as_guest(&prism, 1, TODAY);
    play_as_guest(&prism, 1, TODAY);
    let after = replay_contents(&prism, GUESTS);
    assert_eq!(after.len(), 200);
    assert_eq!(&before - &after, oldest);
}

#[test]
fn a_blank_settings_file_is_restored_from_its_backup() {
    for blank in ["", "\n"] {
        let prism = Prism::new();
        prism.write("home/settings.toml", blank);
        prism.write("home/settings.toml.bak", "[controls.keys]\npause = \"KeyQ\"\n");
        assert_eq!(prism.start(&["tetris"]).keys("KeyQ").state()["paused"], true);

        prism.start(&["lazerchess"]).keys("AltLeft+KeyB").finish();
        assert!(prism.read("home/settings.toml").contains("error-beep = false"));
        for file in ["home/settings.toml", "home/settings.toml.bak"] {
            assert!(prism.read(file).contains("KeyQ"), "{file}");
        }
    }
}

#[test]
fn a_missing_score_table_is_restored_from_its_backup() {
    let prism = Prism::new();
    prism.write("home/scores/tetrix.toml.bak", score_table(8, 1));
    let mut session = prism.start(&["tetrix"]);
    session.repeat_to_the_end("key Space\nwait 30");
    session.wait(5).finish();
    assert_eq!(prism.read("home/scores/tetrix.toml").matches("[[score]]").count(), 9);
}

#[test]
fn save_does_not_replace_a_file_that_appeared_after_its_dialog_opened() {
    let prism = Prism::new();
    let mut first = prism.start(&[]);
    let mut second = prism.start(&["--position", OPEN_FIRE]);
    open_save_dialog(&mut first, "mine");
    open_save_dialog(&mut second, "mine");
    confirm(&mut first);
    confirm(&mut second);
    second.finish();
    assert_eq!(prism.check(SAVE)["position"], START);
}

#[test]
fn save_does_not_replace_a_file_in_a_folder_that_could_not_be_listed() {
    let prism = Prism::new();
    prism.write("home/saves", "a file where the folder should be");
    let mut session = prism.start(&[]);
    open_save_dialog(&mut session, "mine");
    fs::remove_file(prism.path("home/saves")).unwrap();
    prism.write(SAVE, "an older game");
    confirm(&mut session);
    session.finish();
    assert_eq!(prism.read(SAVE), "an older game");
}

#[test]
fn every_file_written_for_a_game_of_over_24_hours_can_be_read_again() {
    let prism = Prism::new();
    // The game is ten seconds short of 24 hours, and neither clock has run out.
    let header = replay_header(&prism, &["chess", "--game-time", "65535"]);
    prism.write("long.replay", header + "2600000 1 e2e4\n5183400\n");
    let mut session = prism.start(&["--load", "long.replay", "--record", "copy.replay"]);
    open_save_dialog(&mut session, "early");
    confirm(&mut session);
    let before = session.state()["clocks"][1].as_u64().unwrap();
    assert_eq!(session.wait(1200).state()["clocks"][1], before - 1200);
    open_save_dialog(&mut session, "late");
    confirm(&mut session);
    session.finish();

    // The late save may be refused or cut short, but it must not be unreadable.
    assert!(prism.path("home/saves/early.replay").exists());
    for folder in [".", "home/saves", AUTOMATIC] {
        for file in replays(&prism, folder) {
            prism.check(&file);
        }
    }
}

#[test]
#[cfg(unix)]
fn an_export_that_is_stopped_by_a_signal_leaves_no_file() {
    for signal in ["-INT", "-TERM"] {
        let prism = Prism::new();
        // Exporting ten hours takes minutes, so it cannot finish before the signal arrives.
        let header = replay_header(&prism, &["chess", "--game-time", "65535"]);
        prism.write("long.replay", header + "2160000\n");
        fs::create_dir(prism.path("out")).unwrap();
        let mut export = prism.command(&["export", "long.replay", "out/long.gif"]);
        let mut export = export.stderr(std::process::Stdio::null()).spawn().unwrap();
        while prism.files("out").is_empty() {
            assert_eq!(export.try_wait().unwrap(), None, "the export ended before it wrote a file");
            thread::sleep(Duration::from_millis(1));
        }

        let mut kill = std::process::Command::new("kill");
        assert!(kill.args([signal, &export.id().to_string()]).status().unwrap().success());
        assert!(!export.wait().unwrap().success(), "{signal}");
        assert_eq!(prism.files("out"), [""; 0], "{signal}");
    }
}

/// Tries to join a game, which adds a ticket to the key log. The server here is not a Prism ST,
/// so the attempt fails however long it takes.
fn try_to_join(prism: &Prism) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let server = thread::spawn(move || {
        let (mut stream, _) = listener.accept()?;
        writeln!(stream, "another protocol").map(|()| stream)
    });
    prism.write("script", "");
    prism.fail(&["join", &address, "--code", "K7MXA3", "--script", "script"], 1, &[]);
    // The thread's result holds the connection open until the program has exited.
    drop(server);
}

#[test]
#[cfg(unix)]
fn only_the_owner_can_read_the_key_log() {
    use std::os::unix::fs::PermissionsExt;

    for is_from_earlier_version in [false, true] {
        let prism = Prism::new();
        if is_from_earlier_version {
            prism.write(KEY_LOG, fs::read(sample("network-keys-1.txt")).unwrap());
            fs::set_permissions(prism.path(KEY_LOG), fs::Permissions::from_mode(0o644)).unwrap();
        }
        try_to_join(&prism);
        let mode = fs::metadata(prism.path(KEY_LOG)).unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{mode:o}");
    }
}

/// Writes a sample log without its last newline, has `append` add to it, and checks that the old
/// records are intact and that a new one, starting with `prefix`, has a line of its own.
fn assert_appends_on_a_new_line(log: &str, name: &str, prefix: &str, append: impl Fn(&Prism)) {
    let prism = Prism::new();
    let old = fs::read_to_string(sample(name)).unwrap();
    prism.write(log, old.trim_end());
    append(&prism);
    let new = prism.read(log);
    assert!(new.strip_prefix(&old).is_some_and(|added| added.starts_with(prefix)), "{new}");
}

#[test]
fn a_progress_log_without_its_last_newline_keeps_both_records() {
    assert_appends_on_a_new_line(
        "home/scores/progress.txt",
        "progress-1.txt",
        "solved-2 ",
        |prism| {
            let mut second_lesson = prism.start(&["laser-chess-tutorial"]);
            Keyboard.play(&mut second_lesson, "f1*");
            second_lesson.wait(2).finish();
        },
    );
}

#[test]
fn a_ledger_without_its_last_newline_keeps_both_records() {
    assert_appends_on_a_new_line("home/scores/ledger.txt", "ledger-1.txt", "reached-1 ", |prism| {
        prism.start(&["tetris"]).keys("ArrowDown").wait(20).finish();
    });
}

#[test]
fn a_key_log_without_its_last_newline_keeps_both_records() {
    assert_appends_on_a_new_line(KEY_LOG, "network-keys-1.txt", "{\"joined-1\"", try_to_join);
}
