fn main() -> std::process::ExitCode {
    gridcheck::internal::command_line()
}
