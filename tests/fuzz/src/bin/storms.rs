//! The input is the file of cyclones.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| weather_agent_fuzz::agency::look_up(
    "Ishigaki", "W-C0034", file
));
