// A double click must not open a console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    prism_st::main()
}
