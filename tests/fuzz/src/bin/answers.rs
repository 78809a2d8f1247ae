#![no_main]

use weather_agent_fuzz::REPORTS;

libfuzzer_sys::fuzz_target!(|text: &str| {
    weather_agent::fuzzing::answer(text, &[&REPORTS[text.len() % REPORTS.len()]]);
});
