#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| weather_agent::fuzzing::station_document(
    body,
    weather_agent_fuzz::NOW
));
