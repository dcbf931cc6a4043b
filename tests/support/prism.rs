//! Runs the real binary in a temporary folder that also holds its data folder. The tests in
//! `tests/machine` and the machine benchmark use it.

#![cfg(test)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Prism {
    /// The program runs in this folder, and keeps its data in the `home` folder inside it.
    folder: TempDir,
}

impl Prism {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the sorted paths of the files in a folder, or none if the folder is missing.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            files.map(|file| format!("{folder}/{}", file.file_name().display())).collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_prism-st"));
        command.args(args).current_dir(&self.folder).env("PRISM_ST_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn succeed(&self, args: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.command(args).output().unwrap();
        assert!(status.success(), "{args:?}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Asserts the exit status and that standard error mentions each of `causes`.
    pub fn fail(&self, args: &[&str], status: i32, causes: &[&str]) {
        let output = self.command(args).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{args:?}: {stderr}");
        assert!(status != 1 || stderr.lines().count() == 1, "{args:?}: {stderr}");
        assert!(causes.iter().all(|cause| stderr.contains(cause)), "{args:?}: {stderr}");
    }

    pub fn check(&self, file: &str) -> Value {
        serde_json::from_str(&self.succeed(&["check", file])).unwrap()
    }

    /// Starts a command that takes `--script`, to be driven a line at a time.
    pub fn script(&self, args: &[&str]) -> Session {
        Session::spawn(&mut self.command(args))
    }

    /// Starts a scripted session that skips the title screen and begins a game at once.
    pub fn start(&self, args: &[&str]) -> Session {
        self.script(&[&["run", "--start"], args].concat())
    }
}

/// A running program that reads a script from a pipe. Dropping it kills it, as `kill -9` does.
pub struct Session {
    pub child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Session {
    pub fn spawn(command: &mut Command) -> Self {
        command
            .args(["--script", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { stdout: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, lines: &str) -> &mut Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self, |session, key| session.send(&format!("key {key}")))
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.send(&format!("wait {ticks}"))
    }

    pub fn click(&mut self, (x, y): (i32, i32)) -> &mut Self {
        self.send(&format!("click {x} {y}"))
    }

    pub fn read_line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line
    }

    /// Returns the program's state, once it has run every line that was sent before.
    pub fn state(&mut self) -> Value {
        let line = self.send("state").read_line();
        serde_json::from_str(&line)
            .unwrap_or_else(|_| panic!("the script stopped: {}", self.read_stderr()))
    }

    /// Sends the same lines until the game is over, and returns its last state.
    pub fn repeat_to_the_end(&mut self, lines: &str) -> Value {
        let mut states = (0..500).map(|_| self.send(lines).state());
        states.find(|state| state["result"] != "playing").expect("the game never ends")
    }

    pub fn position(&mut self) -> String {
        self.state()["position"].as_str().unwrap().into()
    }

    fn read_stderr(&mut self) -> String {
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    /// Ends the script, and returns what the program wrote to standard error.
    pub fn finish(&mut self) -> String {
        drop(self.child.stdin.take());
        let stderr = self.read_stderr();
        assert!(self.child.wait().unwrap().success(), "{stderr}");
        stderr
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // These fail only if the program has already exited.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
