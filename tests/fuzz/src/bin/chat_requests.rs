#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| weather_agent::fuzzing::chat_request(body));
