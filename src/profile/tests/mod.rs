//! Tests every kind of stored file against a host in memory that can fail or reply late.

mod daily;
mod league;
mod logs_and_scores;
mod plays;
mod recordings;
mod settings;

use std::io::ErrorKind::{AlreadyExists, PermissionDenied, StorageFull};

use serde::{Deserialize, Serialize};

use super::tasks::RETRY_TICKS;
use super::*;
use crate::host::portable::file_store::{FileStore, serve_file_request};
use crate::host::portable::memory_store::MemoryStore;
use crate::machine::files::{FileOperation, REPLACE};
use crate::machine::{FileRequest, Folder, Location};
use crate::replay::TimeLimit;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Toy {
    name: String,
    time: Option<TimeLimit>,
}

impl GameSettings for Toy {
    const TABLE: &'static str = "toy";
}

fn tables() -> Vec<SettingsTable> {
    vec![SettingsTable::of::<Toy>()]
}

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// The operation fails, and an append leaves half of its bytes behind.
    Fails,
    /// The request is dropped unserved.
    Dropped,
    /// The operation takes place, but its reply is lost.
    Unanswered,
}

#[derive(Default)]
struct Host {
    store: MemoryStore,
    /// The fault, and the range of requests that meet it.
    fault: Option<(Fault, std::ops::Range<usize>)>,
    /// If this is set, one request is served on every third tick.
    is_late: bool,
    backlog: Vec<FileRequest>,
    served: usize,
    ticks: u32,
    notices: Vec<StorageNotice>,
}

impl Host {
    fn serve(&mut self, request: FileRequest) {
        let fault = self.fault.clone().filter(|(_, range)| range.contains(&self.served));
        self.served += 1;
        let store = &mut self.store;
        match (fault.map(|(fault, _)| fault), request) {
            (None, request) => serve_file_request(store, request),
            (Some(Fault::Fails), FileRequest::File(at, operation)) => match operation {
                FileOperation::Append { bytes, old_size, reply } => {
                    let torn = store.append(&at, &bytes[..bytes.len() / 2], old_size);
                    reply.send(torn.and(Err(StorageFull.into())));
                }
                FileOperation::Write { reply, .. } => reply.send(Err(StorageFull.into())),
                FileOperation::Read { reply, .. } => reply.send(Err(PermissionDenied.into())),
                _ => {}
            },
            (Some(Fault::Unanswered), FileRequest::File(at, operation)) => drop(match operation {
                FileOperation::Write { bytes, options, .. } => store.write(&at, &bytes, options),
                FileOperation::Append { bytes, old_size, .. } => {
                    store.append(&at, &bytes, old_size)
                }
                FileOperation::Remove(_) => store.remove(&at),
                FileOperation::Rename { to, .. } => store.rename(&at, &to),
                _ => Ok(()),
            }),
            (Some(_), _) => {}
        }
    }

    /// Does what the host does in one tick.
    fn step(&mut self, storage: &Storage) {
        self.ticks += 1;
        loop {
            self.backlog.extend(storage.take_requests());
            if self.backlog.is_empty() || (self.is_late && !self.ticks.is_multiple_of(3)) {
                break;
            }
            let request = self.backlog.remove(0);
            self.serve(request);
            if self.is_late {
                break;
            }
        }
        self.notices.extend(storage.take_notices());
    }

    fn drain(&mut self, storage: &Storage) {
        while !storage.is_idle() {
            self.step(storage);
        }
    }

    fn answer<T>(&mut self, storage: &Storage, pending: Pending<T>) -> std::io::Result<T> {
        self.drain(storage);
        pending.take().unwrap()
    }

    fn load(&mut self, record_to: Option<&str>) -> std::io::Result<Profile> {
        let storage = Storage::default();
        let pending = Profile::load(storage.clone(), tables(), record_to.map(Into::into));
        self.answer(&storage, pending)
    }

    fn run(&mut self, profile: &mut Profile, ticks: u32) {
        for _ in 0..ticks {
            self.step(&profile.storage);
            profile.tick();
        }
    }

    /// Runs for long enough that the faults have passed and every write has been retried.
    fn recover(&mut self, profile: &mut Profile) {
        self.run(profile, 5 * RETRY_TICKS + 1);
        assert!(profile.storage.is_idle());
    }

    /// Fails every request from now on.
    fn break_down(&mut self) {
        self.fault = Some((Fault::Fails, 0..usize::MAX));
    }

    fn put(&mut self, location: &Location, contents: impl AsRef<[u8]>) {
        self.store.write(location, contents.as_ref(), REPLACE).unwrap();
    }

    fn text(&self, location: &Location) -> String {
        String::from_utf8_lossy(&self.store.read(location, u64::MAX).unwrap()).into()
    }

    fn list(&self, folder: Folder) -> Vec<Location> {
        self.store.list(folder).unwrap().into_iter().map(|file| file.location).collect()
    }

    fn has_said(&self, words: &str) -> bool {
        self.notices.iter().any(|notice| notice.text.contains(words))
    }
}

/// Runs `test` on a sound host, on a late one, and with each fault at each request in turn, both
/// alone and as the start of three. `set_up` runs before any fault, and so does loading.
fn on_every_host(
    record_to: Option<&str>,
    set_up: impl Fn(&mut Host),
    test: impl Fn(&mut Host, Profile),
) {
    let run = |is_late, fault| {
        println!("late: {is_late}, fault: {fault:?}");
        let mut host = Host { is_late, ..Host::default() };
        set_up(&mut host);
        let profile = host.load(record_to).unwrap();
        host.served = 0;
        host.fault = fault;
        test(&mut host, profile);
        host.served
    };
    run(true, None);
    for first in 0..run(false, None) {
        for fault in [Fault::Fails, Fault::Dropped, Fault::Unanswered] {
            run(false, Some((fault, first..first + 1)));
            run(true, Some((fault, first..first + 3)));
        }
    }
}

fn save(name: &str) -> Location {
    Location::new(Folder::Saves, name)
}

#[test]
fn a_save_is_reported_only_once_it_is_written_and_never_replaces_another_unasked() {
    let set_up = |host: &mut Host| host.put(&save("Mine.replay"), "old");
    on_every_host(None, set_up, |host, Profile { storage, .. }| {
        let write = |name, if_exists| storage.write(save(name), b"new".into(), if_exists);
        for (name, if_exists, expected) in [
            ("mine.replay", IfExists::Refuse, None),
            ("mine.replay", IfExists::Rename, Some("mine-2.replay")),
            ("other.replay", IfExists::Refuse, Some("other.replay")),
        ] {
            let pending = write(name, if_exists);
            assert!(pending.take().is_none());
            match host.answer(&storage, pending) {
                Ok(written) => {
                    assert_eq!(Some(written.location.name()), expected);
                    assert_eq!(host.text(&written.location), "new");
                }
                Err(_) if host.fault.is_some() => {}
                Err(error) => assert_eq!((error.kind(), expected), (AlreadyExists, None)),
            }
        }
        assert_eq!(host.text(&save("Mine.replay")), "old");
        if host.answer(&storage, write("MINE.replay", IfExists::Replace)).is_ok() {
            assert_eq!(host.text(&save("Mine.replay")), "new");
        }
    });
}

#[test]
fn a_kiosk_refuses_what_it_does_not_list() {
    for access in [Access::Guest, Access::Attract] {
        let mut host = Host::default();
        let mut profile = host.load(None).unwrap();
        let storage = profile.storage.clone();
        storage.set_access(access);
        assert!(storage.write(save("a"), Vec::new(), IfExists::Replace).take().unwrap().is_err());
        assert!(storage.read(save("a"), 9).take().unwrap().is_err());
        assert!(storage.list(Folder::Saves).take().unwrap().is_err());
        let erasing =
            profile.recordings.dispose_of(vec![save("a")], super::deleted::Disposal::Erase);
        assert!(erasing.take().unwrap().is_err());
        assert!(profile.recordings.keep(save("a")).take().unwrap().is_err());
        profile.settings.sound = false;
        profile.store_settings();
        profile.progress.record("key", "Title");
        profile.ledger.note(1, 2);
        profile.league.remove(1);
        profile.league.refresh();
        profile.keyring.ticket("code");
        profile.scores.delete("tetris", 1);
        assert!(storage.is_idle());
        assert!(profile.progress.has_solved("key"));
        profile.forget_visit();
        assert!(!profile.progress.has_solved("key") && !profile.ledger.has_gone_past(1, 0));
    }
}

#[test]
fn each_outage_gives_one_notice_and_the_last_retry_is_at_shutdown() {
    let mut host = Host::default();
    let mut profile = host.load(None).unwrap();
    for outage in 1..=2 {
        host.break_down();
        profile.ledger.note(outage, 9);
        profile.settings.sound ^= true;
        profile.store_settings();
        host.run(&mut profile, 3 * RETRY_TICKS + 5);
        assert_eq!(host.notices.len(), outage as usize);
        host.fault = None;
        profile.storage.retry_now();
        host.drain(&profile.storage);
        let loaded = host.load(None).unwrap();
        assert!(loaded.ledger.has_gone_past(outage, 8) && loaded.settings == profile.settings);
    }
}
