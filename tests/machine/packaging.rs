//! Tests the kiosk's unit, the desktop entry and the file types with the programs that read them.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::prism::Prism;
use crate::sample;
use crate::x11::{ChildGuard, Display, signal, wait_until};

const UNIT: &str = include_str!("../../packaging/prism-st-kiosk.service");
const ENTRY: &str = include_str!("../../packaging/prism-st.desktop");
const INSTALLED: &str = "/usr/games/prism-st";
const NOBODY: u32 = 65534;

fn value_of<'a>(file: &'a str, key: &str) -> &'a str {
    file.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap()
}

/// Returns what a program prints, which must be nothing on standard error.
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The unit's own command line, running on one of wlroots' backends that need no monitor.
struct Service {
    prism: Prism,
    shell: ChildGuard,
}

impl Service {
    fn start(display: Option<&Display>) -> Self {
        let prism = Prism::new();
        // `cage` refuses to run as root, and another user may be unable to reach the binary.
        fs::set_permissions(prism.path("."), fs::Permissions::from_mode(0o777)).unwrap();
        fs::copy(env!("CARGO_BIN_EXE_prism-st"), prism.path("prism-st")).unwrap();
        let program = "./prism-st --start --mute --record game.replay";
        let words = shlex::split(&value_of(UNIT, "ExecStart").replace(INSTALLED, program)).unwrap();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(prism.path(".")).env_clear().stderr(Stdio::null());
        command.stdout(Stdio::null()).process_group(0);
        command.envs([value_of(UNIT, "Environment").split_once('=').unwrap()]);
        command.envs([("PATH", "/usr/bin:/bin"), ("WLR_RENDERER", "pixman")]);
        command.env("PRISM_ST_HOME", "home").env("XDG_RUNTIME_DIR", prism.path("."));
        command.env("WLR_BACKENDS", if display.is_some() { "x11" } else { "headless" });
        if fs::metadata(prism.path(".")).unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        let shell = match display {
            Some(display) => display.launch(&mut command),
            None => ChildGuard(command.spawn().unwrap()),
        };
        let recording = prism.path("game.replay");
        // Xwayland is still starting during the first ticks, which the recording counts.
        let has_played =
            |text: String| text.lines().any(|line| line.parse().is_ok_and(|tick: u32| tick > 120));
        wait_until("the kiosk plays", || fs::read_to_string(&recording).is_ok_and(has_played));
        Self { prism, shell }
    }

    /// Follows a line of descent from the shell, by the processes' names.
    fn process(&self, names: &[&str]) -> Option<u32> {
        names.iter().try_fold(self.shell.0.id(), |parent, name| {
            let children =
                fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).ok()?;
            let is_named = |child: &&str| {
                fs::read_to_string(format!("/proc/{child}/comm"))
                    .is_ok_and(|own| own.trim() == *name)
            };
            children.split_whitespace().find(is_named)?.parse().ok()
        })
    }

    /// Waits for the end, and returns what systemd would decide.
    fn is_restarted(&mut self) -> bool {
        assert_eq!(value_of(UNIT, "Restart"), "always");
        self.shell.wait_for_exit().code() != value_of(UNIT, "RestartPreventExitStatus").parse().ok()
    }
}

impl Drop for Service {
    /// Ends whatever is left of the service, as systemd would. That may be nothing.
    fn drop(&mut self) {
        let group = format!("-{}", self.shell.0.id());
        Command::new("kill").args(["-s", "KILL", "--", &group]).output().unwrap();
    }
}

#[test]
#[ignore = "needs cage"]
fn the_kiosk_starts_again_after_any_exit_that_the_operator_did_not_ask_for() {
    let kiosk = &["cage", "prism-st"][..];
    let cage = &kiosk[..1];
    for (names, name, is_finished) in [
        (kiosk, "KILL", false),
        (kiosk, "ABRT", false),
        (kiosk, "TERM", true),
        (kiosk, "HUP", true),
        (cage, "TERM", true),
        (cage, "KILL", true),
    ] {
        let mut service = Service::start(None);
        signal(service.process(names).unwrap(), name);
        assert!(service.is_restarted(), "{names:?} {name}");
        // A kiosk that has lost its display is still finishing its recording.
        wait_until(&format!("{names:?} {name} leaves its recording"), || {
            service.prism.check("game.replay")["complete"] == is_finished
        });
    }
}

#[test]
#[ignore = "needs cage and Xvfb"]
fn the_kiosk_stays_down_after_the_operator_quits() {
    let display = Display::start();
    let mut service = Service::start(Some(&display));
    wait_until("cage has the keyboard", || !display.xdotool("getactivewindow").is_empty());
    display
        .xdotool("sleep 2 keydown ctrl+alt+o sleep 6 keyup ctrl+alt+o sleep 1 key Left key Return");
    assert!(!service.is_restarted());
}

#[test]
#[ignore = "needs systemd-analyze"]
fn systemd_finds_no_fault_in_the_unit() {
    let prism = Prism::new();
    prism.write("kiosk.service", UNIT);
    output_of(Command::new("systemd-analyze").arg("verify").arg(prism.path("kiosk.service")));
}

#[test]
#[ignore = "needs desktop-file-utils, shared-mime-info and gio"]
fn saved_games_have_types_that_the_desktop_entry_opens() {
    let prism = Prism::new();
    prism.write("prism-st.desktop", ENTRY);
    assert_eq!(
        output_of(Command::new("desktop-file-validate").arg(prism.path("prism-st.desktop"))),
        ""
    );

    prism.write("share/mime/packages/prism-st.xml", include_str!("../../packaging/prism-st.xml"));
    let tool = |name, argument| {
        let mut command = Command::new(name);
        command
            .arg(argument)
            .current_dir(prism.path("."))
            .env("XDG_DATA_HOME", prism.path("share"));
        command
    };
    let database = prism.path("share/mime").display().to_string();
    output_of(&mut tool("update-mime-database", &*database));
    let replay = fs::read_to_string(sample("bitris.replay")).unwrap();
    for (name, text) in [
        ("a.replay", &*replay),
        ("A.LZC", &replay),
        ("renamed", &replay),
        ("a.pgn", "1. e4 *\n"),
        ("a.fen", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n"),
    ] {
        prism.write(name, text);
        let report = output_of(tool("gio", "info").args(["-a", "standard::content-type", name]));
        let kind = report.split_whitespace().last().unwrap();
        assert!(value_of(ENTRY, "MimeType").split(';').any(|own| own == kind), "{name}: {kind}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_desktop_entry_opens_a_game_and_shows_a_window_even_for_a_damaged_one() {
    let display = Display::start();
    let prism = Prism::new();
    prism.start(&["--record", "good.replay"]).keys("ArrowUp").finish();
    prism.write("bad.replay", "?");
    for (file, is_resumed) in [("bad.replay", false), ("good.replay", true)] {
        let line = value_of(ENTRY, "Exec").replace("%f", file) + " --mute --record next.replay";
        let mut program =
            display.launch(&mut prism.command(&Vec::from_iter(line.split(' ').skip(1))));
        display.window_of(&program);
        display.xdotool("key alt+x");
        assert!(program.wait_for_exit().success());
        assert_eq!(prism.path("next.replay").exists(), is_resumed);
    }
}
