//! Tests the parts of storage that depend on a real file system: locks, dates and permissions.

use tempfile::TempDir;

use super::*;
use crate::host::portable::file_store::serve_file_request;
use crate::machine::Pending;
use crate::profile::deleted::Disposal;
use crate::profile::{IfExists, Profile, Storage};
use crate::replay::Replay;

const GAME: &str = include_str!("../../../../tests/samples/short.replay");

/// One running copy of the program.
struct Instance {
    store: DiskStore,
    storage: Storage,
}

impl Instance {
    fn new(home: &TempDir) -> Self {
        Self { store: DiskStore::under(home.path().into()), storage: Storage::default() }
    }

    fn serve(&mut self) {
        self.storage.serve_all(|request| serve_file_request(&mut self.store, request));
    }

    fn answer<T>(&mut self, pending: Pending<T>) -> io::Result<T> {
        self.serve();
        pending.take().unwrap()
    }

    fn load(&mut self, record_to: Option<&Path>) -> io::Result<Profile> {
        self.answer(Profile::load(self.storage.clone(), Vec::new(), record_to.map(Into::into)))
    }
}

fn game() -> Replay {
    Replay::parse(GAME.as_bytes()).unwrap()
}

fn set_date(path: &Path, seconds: u64) -> SystemTime {
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
    File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
    date
}

#[test]
fn a_record_file_is_moved_aside_with_its_date_and_stays_locked_when_replaced() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("best.replay");
    let mut one = Instance::new(&home);
    drop(one.load(Some(&path)).unwrap());
    assert!(!path.exists(), "a run with no game leaves no empty file");

    fs::write(&path, GAME).unwrap();
    let date = set_date(&path, 1_000_000);
    for replay in [Replay::new(game().header), game()] {
        let profile = one.load(Some(&path)).unwrap();
        profile.recordings.start(&replay, "stem", None).finish(&replay);
        one.serve();
        let refusal = Instance::new(&home).load(Some(&path)).err().unwrap();
        assert!(refusal.to_string().contains("best.replay: the file is in use"));
        assert_eq!(fs::read_to_string(&path).unwrap(), replay.to_string());
    }
    let aside = home.path().join("best-2.replay");
    assert_eq!(fs::read_to_string(&aside).unwrap(), GAME);
    assert_eq!(fs::metadata(aside).unwrap().modified().unwrap(), date);
    assert_eq!(one.storage.take_notices().len(), 1);
}

#[test]
fn another_copy_leaves_a_running_game_and_a_new_save_alone() {
    let home = TempDir::new().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Instance::new(&home));
    let profile = one.load(None).unwrap();
    let _running = profile.recordings.start(&game(), "stem", None);
    one.answer(profile.recordings.keep(Location::new(Folder::Recordings, "stem.replay"))).unwrap();
    let file = Location::new(Folder::Replays, "stem.replay");
    let removal = other.load(None).unwrap().recordings.dispose_of(vec![file], Disposal::Erase);
    let refusal = other.answer(removal).unwrap().remove(0).unwrap_err();
    assert_eq!(refusal.to_string(), "Another Prism ST is recording that game.");

    // Both copies find the name free before either of them writes.
    let mine = Location::new(Folder::Saves, "mine.replay");
    let second = other.storage.write(mine.clone(), b"second".into(), IfExists::Refuse);
    serve_file_request(&mut other.store, other.storage.take_requests().remove(0));
    one.answer(one.storage.write(mine.clone(), b"first".into(), IfExists::Refuse)).unwrap();
    assert_eq!(other.answer(second).unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!(one.store.read(&mine, 99).unwrap(), b"first");
}

#[test]
fn files_dated_in_the_future_do_not_hide_the_game_just_played() {
    let home = TempDir::new().unwrap();
    let mut instance = Instance::new(&home);
    let profile = instance.load(None).unwrap();
    for (stem, seconds) in [("future", 9_000_000_000), ("played", 2_000), ("older", 1_000)] {
        profile.recordings.start(&game(), stem, None).finish(&game());
        instance.serve();
        set_date(&home.path().join(format!("replays/auto/{stem}.replay")), seconds);
    }
    assert_eq!(instance.answer(profile.recordings.latest()).unwrap()[0].0.stem(), "played");
}

#[test]
fn a_home_that_is_a_file_loads_as_empty_and_gives_one_notice() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let store = DiskStore::under(home.path().join("file"));
    let mut instance = Instance { store, storage: Storage::default() };
    let mut profile = instance.load(Some(&home.path().join("file/game.replay"))).unwrap();
    profile.scores.refresh("tetrix");
    profile.ledger.note(1, 1);
    profile.recordings.start(&game(), "stem", None).finish(&game());
    instance.serve();
    instance.storage.retry_now();
    instance.serve();
    assert_eq!(instance.storage.take_notices().len(), 1);
}

#[cfg(unix)]
#[test]
fn secrets_can_be_read_only_by_their_owner() {
    use std::os::unix::fs::PermissionsExt;
    let home = TempDir::new().unwrap();
    let mode = |name| fs::metadata(home.path().join(name)).unwrap().permissions().mode() & 0o777;
    let mut instance = Instance::new(&home);
    fs::write(home.path().join("settings.toml"), "sound = true").unwrap();
    let mut profile = instance.load(None).unwrap();
    profile.keyring.ticket("code");
    profile.settings.sound = false;
    profile.store_settings();
    instance.serve();
    let keys = "saves/network-keys.txt";
    assert_eq!([keys, "settings.toml", "settings.toml.bak"].map(mode), [0o600; 3]);
    fs::set_permissions(home.path().join(keys), fs::Permissions::from_mode(0o644)).unwrap();
    instance.load(None).unwrap();
    assert_eq!(mode(keys), 0o600);
}

#[cfg(unix)]
#[test]
fn record_writes_through_a_link_and_to_a_device() {
    let home = TempDir::new().unwrap();
    let link = home.path().join("link.replay");
    fs::write(home.path().join("real.replay"), GAME).unwrap();
    std::os::unix::fs::symlink("real.replay", &link).unwrap();
    let unplayed = Replay::new(game().header);
    for (path, notices) in [(&*link, 1), (Path::new("/dev/null"), 0)] {
        let mut instance = Instance::new(&home);
        instance.load(Some(path)).unwrap().recordings.start(&unplayed, "stem", None);
        instance.serve();
        assert_eq!(instance.storage.take_notices().len(), notices);
    }
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!([read("real.replay"), read("link-2.replay")], [&unplayed.to_string(), GAME]);
}
