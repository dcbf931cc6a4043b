//! Tests that files written by earlier versions can still be read in full. When a format changes,
//! add a file to `tests/samples`, and never edit the files that are there.

use std::fs;

use serde_json::Value;

use crate::prism::Prism;
use crate::sample;

#[test]
fn check_reports_the_expected_values_for_every_sample() {
    let prism = Prism::new();
    let expected = fs::read_to_string(sample("expected.tsv")).unwrap();
    for (name, report) in expected.lines().map(|line| line.split_once('\t').unwrap()) {
        let found = prism.check(&sample(name));
        let report = serde_json::from_str::<Value>(report).unwrap();
        for (key, value) in report.as_object().unwrap() {
            assert_eq!(&found[key], value, "{name}: {key}");
        }
    }
}

#[test]
fn version_1_settings_and_progress_still_apply() {
    let prism = Prism::new();
    prism.write("home/settings.toml", fs::read(sample("settings-1.toml")).unwrap());
    prism.write("home/scores/progress.txt", fs::read(sample("progress-1.txt")).unwrap());
    let mut session = prism.script(&["run", "laser-chess", "--record", "game.replay"]);
    assert_eq!(session.keys("ArrowDown Enter Enter").state()["clocks"][1], 300 * 60);
    assert_eq!(session.finish(), "");
    assert!(
        prism.read("game.replay").contains("Zoë") && prism.read("game.replay").contains("level5")
    );
    assert!(prism.start(&["laser-chess-tutorial"]).position().contains("5 tne 3"));
}
