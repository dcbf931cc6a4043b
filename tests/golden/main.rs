//! Golden screenshots: scripts drive the real binary, and each `shot` must match a stored picture.
//!
//! The line `shot NAME.png` in `scripts/SCRIPT.script` is compared with `pictures/SCRIPT/NAME.png`.
//! After a change that is meant to be seen, this command refreshes the pictures:
//!
//! ```sh
//! PRISM_REFRESH_GOLDEN=1 cargo test --test golden
//! ```

#![cfg(test)]

mod gallery;
mod picture;
mod script;

use std::num::NonZero;
use std::path::Path;
use std::sync::Mutex;
use std::{env, fs, thread};

use gallery::Gallery;
use script::Script;

const REFRESH: &str = "PRISM_REFRESH_GOLDEN";

/// Returns the faults of all the scripts, which are shared out among the processor's cores.
fn faults_of(scripts: &[Script], visit: impl Fn(&Script) -> Vec<String> + Sync) -> Vec<String> {
    let queue = Mutex::new(scripts.iter());
    let next = || queue.lock().unwrap().next();
    let work = || std::iter::from_fn(next).flat_map(&visit).collect::<Vec<_>>();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

#[test]
fn every_screen_matches_its_picture() {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let gallery = Gallery {
        pictures: golden.join("pictures"),
        mismatches: Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden"),
        refreshes: env::var_os(REFRESH).is_some_and(|value| value == "1"),
    };
    // The comparisons of an earlier run would pass for mismatches of this one.
    let _ = fs::remove_dir_all(&gallery.mismatches);

    let scripts = Script::all_in(&golden.join("scripts"));
    assert!(!scripts.is_empty(), "there are no scripts");
    let mut faults = faults_of(&scripts, |script| match script.run() {
        Ok(shots) => {
            shots.iter().filter_map(|(name, png)| gallery.check(name, png).err()).collect()
        }
        Err(fault) => vec![fault],
    });
    faults.extend(gallery.sweep(&scripts.iter().flat_map(Script::pictures).collect()));
    faults.sort();
    assert!(
        faults.is_empty(),
        "{}\n\nIf these changes are meant, run `{REFRESH}=1 cargo test --test golden`.",
        faults.join("\n")
    );
}
