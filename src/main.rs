//! The `weather-agent` command.

fn main() -> std::process::ExitCode {
    weather_agent::cli::run()
}
