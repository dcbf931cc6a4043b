//! A kiosk outlives a panic in any of its programs.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use crate::desktop::Desktop;
use crate::desktop::waiting::Waiting;
use crate::games::Program;
use crate::machine::{Amended, Folder, Place, text};

const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 300;

impl Desktop {
    /// In a kiosk, `None` if the work panicked.
    pub(in crate::desktop) fn surviving<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if self.kiosk.is_none() {
            return Some(work(self));
        }
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(self)));
        outcome.map_err(|panic| self.recover(&*panic)).ok()
    }

    fn recover(&mut self, panic: &dyn Any) {
        let mut programs: Vec<Box<dyn Program>> = vec![Box::new(std::mem::take(&mut self.desk))];
        programs.append(&mut self.stack);
        programs.extend(self.waiting.drain(..).filter_map(|game| match game {
            Waiting::Open(program) => Some(program),
            Waiting::Recorded(..) => None,
        }));
        self.cx.waiting.clear();
        let mut culprit = None;
        for mut program in programs {
            // Closing ends its recording, but it may be in no state to be closed.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| {
                culprit = culprit.take().or(program.rom().map(str::to_owned));
                program.close(&mut self.cx);
            }));
        }
        self.cx.orders.clear();
        self.end_visit();

        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        let culprit = culprit.as_deref().unwrap_or("kiosk");
        self.log(&format!("{} {culprit}: {message}", self.cx.services.now));
    }

    /// Adds a line to the log, which keeps only its newest.
    fn log(&mut self, line: &str) {
        let line: String = line.replace(char::is_control, " ").chars().take(LONGEST_LINE).collect();
        let append = move |file: Option<&[u8]>| {
            let old = text::decode(file.unwrap_or_default());
            let lines: Vec<_> = old.lines().chain([&*line]).collect();
            let kept = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n") + "\n";
            Ok(Amended { contents: Some(kept.into()), obsolete: Vec::new() })
        };
        self.cx.services.amend(Place::new(Folder::Logs, "kiosk.log"), Box::new(append));
    }
}
