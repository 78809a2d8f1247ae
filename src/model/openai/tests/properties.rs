//! Seeded properties of stream assembly and text ReAct.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    model::openai::{assembly::Completion, fault::ModelFault, fuzzing::assemble, reading},
    testing::seeded,
};

fn read(text: String) -> Result<Turn, ModelFault> {
    let mut completion = Completion::default();
    completion.add(content(&text).to_string())?;
    reading::turn(completion, &tools(), None)
}

fn pieces(text: &str, size: usize) -> Vec<String> {
    text.chars().collect::<Vec<_>>().chunks(size).map(String::from_iter).collect()
}

/// Scraps of every notation that is parsed, among random characters.
fn jumble() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let scraps = &[
        "Thought:", "Action:", "Action Input：", "Observation:", "**Final Answer:**", "行動：", "Question:",
        WEATHER, "None", "\n", " ", "```", "```json\n", "**", "{", "}", "｛", "｝", "[", "]", "(", ")", "\"", "'",
        "\\", ":", ",", "=", "-", "1", "/*", "\"name\":", "\"arguments\":", "<think>", "</think>", "<tool_call>",
        "<function=", "</function>", "<parameter=", ">", "[TOOL_CALLS]", "\u{1b}[", "data:", "error:", "[DONE]",
        "<|channel>thought", "<channel|>", "to=functions.", "invoke name=", "parameter name=", "invoke>", "</",
    ][..];
    let scrap = prop_oneof![9 => select(scraps).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    vec(scrap, 0..24).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_chunking_gives_the_same_turn(
        words in vec(select(&["晴", "rain", "🌧", "\"", "\\", "{}", ".\n."][..]), 1..5),
        cities in 0..4_usize,
        (has_index, has_id, repeats_name) in any::<(bool, bool, bool)>(),
        token_chars in 1..12_usize,
        packet_bytes in 1..200_usize,
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let text = words.concat();
        let mut chunks: Vec<_> = pieces(&format!("<think>{text}</think>{text}"), token_chars).iter().map(|piece| content(piece)).collect();
        let inputs: Vec<_> = (0..cities).map(|city| json!({"city": format!("{text}{city}")})).collect();
        for (index, input) in inputs.iter().enumerate() {
            let id = if has_id { format!("id{index}") } else { String::new() };
            for (position, piece) in pieces(&input.to_string(), token_chars).into_iter().enumerate() {
                let (id, name) = if position == 0 || repeats_name { (&*id, WEATHER) } else { ("", "") };
                chunks.push(fragment(has_index.then_some(index), id, name, piece));
            }
        }
        let turn = assemble(events(&chunks).replace('\n', line_end).as_bytes().chunks(packet_bytes), &tools()).unwrap();
        prop_assert_eq!(calls_of(&turn), inputs.iter().map(|input| json!([WEATHER, input])).collect::<Value>());
        prop_assert_eq!((&turn.thought, &turn.text), (&text, &text));
    }

    #[test]
    fn any_body_reads_the_same_in_any_packets(body in jumble(), packet_bytes in 1..9_usize) {
        prop_assert_eq!(assemble(body.as_bytes().chunks(packet_bytes), &tools()), assemble([body.as_bytes()], &tools()));
    }

    #[test]
    fn any_text_gives_a_clean_turn_or_a_fault(text in jumble()) {
        if let Ok(turn) = read(text) {
            prop_assert!(turn.calls.is_empty() || turn.text.is_empty());
            prop_assert!(turn.calls.iter().all(|call| !call.id.is_empty() && !call.name.is_empty()));
            prop_assert!(!turn.text.contains('\x1b') && !turn.text.contains("<tool_call>"));
        }
    }

    #[test]
    fn nothing_after_an_action_reaches_the_answer(after in jumble()) {
        // The empty block keeps a stray closing tag from making the action part of the reasoning.
        let text = format!("<think></think>Action: get_city_weather\nAction Input: {after}\nFinal Answer: 99 °C");
        let turn = read(text).unwrap();
        prop_assert_eq!((&*turn.text, &*turn.calls[0].name), ("", WEATHER));
    }
}
