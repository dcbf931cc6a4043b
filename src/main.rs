fn main() -> std::process::ExitCode {
    prism_st::main()
}
