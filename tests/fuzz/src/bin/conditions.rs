#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| weather_agent::fuzzing::conditions(text));
