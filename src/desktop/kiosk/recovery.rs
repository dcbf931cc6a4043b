//! Clears up after a panic in one of a kiosk's programs, so that the desktop can carry on.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use crate::app::{Context, Lifecycle, Program};
use crate::desktop::stack::ProgramStack;

/// Closes every program of `stack`, and logs the panic under the name of the ROM that was open.
pub fn recover(panic: &dyn Any, mut stack: ProgramStack, cx: &mut Context) {
    let mut programs: Vec<&mut dyn Program> = vec![&mut stack.desk];
    programs.extend(stack.programs.iter_mut().map(|program| &mut **program as &mut dyn Program));
    programs.extend(stack.unfinished.programs());
    let mut rom = None;
    for program in programs {
        // Closing ends a recording, but the program may panic again. Only the first panic matters.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| {
            rom = rom.take().or(program.status().rom.map(String::from));
            program.notify(Lifecycle::Closed, cx);
        }));
    }
    cx.shell_mut().unfinished.clear();
    cx.shell_mut().transitions.clear();

    let message = panic.downcast_ref::<String>().map(String::as_str);
    let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let rom = rom.as_deref().unwrap_or("kiosk");
    cx.profile().append_to_kiosk_log(&format!("{} {rom}: {message}", cx.now()));
}
