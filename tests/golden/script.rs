//! A script for `--script`, with comments at its top that say how to run it.
//!
//! | Comment | Says |
//! |---|---|
//! | `# arguments: run chess --start` | The command line, quoted as in a shell |
//! | `# copy: SOURCE TARGET` | Copies a file from `tests` into the working folder |
//!
//! A script that copies a file into `home` has that folder as its home, and with it the real date,
//! so it must take no picture of anything that it dates. Any other has an empty home in memory
//! and a fixed date.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

const HOME: &str = "home";
/// Lists show when a file was changed, so every copy is dated noon on 1 April 1987.
const COPIED_AT: Duration = Duration::from_secs(544_276_800);

pub struct Script {
    path: PathBuf,
    name: String,
    text: String,
}

impl Script {
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let is_script = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "script");
        paths.filter(is_script).map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap().display().to_string();
        Self { name, text: fs::read_to_string(&path).unwrap(), path }
    }

    /// The rest of each line that starts with `prefix`.
    fn lines_after(&self, prefix: &str) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(move |line| line.strip_prefix(prefix)).map(str::trim)
    }

    /// The name in the gallery of each picture that the script takes.
    pub fn pictures(&self) -> impl Iterator<Item = String> {
        self.lines_after("shot ").map(|file| format!("{}/{file}", self.name))
    }

    /// Returns the name and the PNG file of each picture.
    pub fn run(&self) -> Result<Vec<(String, Vec<u8>)>, String> {
        let shots = self.take_shots().map_err(|cause| format!("{}.script: {cause}", self.name))?;
        Ok(self.pictures().zip(shots).collect())
    }

    fn take_shots(&self) -> Result<Vec<Vec<u8>>, String> {
        let mut seen = BTreeSet::new();
        if let Some(file) = self.lines_after("shot ").find(|&file| !seen.insert(file)) {
            return Err(format!("{file} is taken twice"));
        }
        let folder = tempfile::tempdir().unwrap();
        self.furnish(folder.path())?;
        let output = self.command(folder.path())?.output().unwrap();
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{}: {}", output.status, said.trim()));
        }
        let read = |file| {
            fs::read(folder.path().join(file)).map_err(|_| format!("it ended before taking {file}"))
        };
        self.lines_after("shot ").map(read).collect()
    }

    fn furnish(&self, folder: &Path) -> Result<(), String> {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
        for line in self.lines_after("# copy:") {
            let (source, target) = line.split_once(' ').ok_or("a copy needs a target")?;
            let contents =
                fs::read(tests.join(source)).map_err(|error| format!("{source}: {error}"))?;
            let target = folder.join(target);
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::write(&target, contents).unwrap();
            let copy = File::options().write(true).open(target).unwrap();
            copy.set_modified(SystemTime::UNIX_EPOCH + COPIED_AT).unwrap();
        }
        Ok(())
    }

    fn command(&self, folder: &Path) -> Result<Command, String> {
        let arguments = self.lines_after("# arguments:").next().and_then(shlex::split);
        let mut command = Command::new(env!("CARGO_BIN_EXE_prism-st"));
        command.args(arguments.ok_or("it has no `# arguments:` line that can be read")?);
        command.arg("--script").arg(&self.path).current_dir(folder).env("TZ", "UTC0");
        if folder.join(HOME).exists() {
            // The path is relative so that no message on the screen names the temporary folder.
            command.env("PRISM_ST_HOME", HOME);
        } else {
            command.env_remove("PRISM_ST_HOME");
        }
        Ok(command)
    }
}
