//! The input's first letter names a document, and the rest is what an agency sends for it.
#![no_main]

/// A place, and a part of the document's URL.
const DOCUMENTS: [(u8, &str, &str); 6] = [
    (b'i', "Taipei", "RssAtomFeeds"),
    (b'c', "Taipei", ".cap"),
    (b'h', "Hong Kong", "warnsum"),
    (b's', "Hong Kong", "warningInfo"),
    (b'j', "Tokyo", "bosai"),
    (b'u', "Tulsa", "alerts"),
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((letter, bytes)) = input.split_first() else { return };
    let Some(&(_, place, part)) = DOCUMENTS.iter().find(|(it, ..)| it == letter) else { return };
    weather_agent_fuzz::agency::look_up(place, part, bytes);
});
