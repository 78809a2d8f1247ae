#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| weather_agent::fuzzing::model_stream(body));
