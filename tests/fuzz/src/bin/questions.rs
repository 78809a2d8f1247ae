#![no_main]

use weather_agent_fuzz::{NOW, REPORTS};

libfuzzer_sys::fuzz_target!(|text: &str| {
    weather_agent::fuzzing::question(text, NOW, &REPORTS[text.len() % REPORTS.len()]);
});
