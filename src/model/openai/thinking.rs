//! Reasoning and template tokens that a server leaves in the text of the answer.

const TAGS: [(&str, &str); 7] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
    // Gemma 4
    ("<|channel>thought", "<channel|>"),
    // gpt-oss, with its special tokens and with them stripped
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant"),
    ("assistantanalysis", "assistantfinal"),
];
/// What gpt-oss puts around its answer.
const WRAPPING: [&str; 4] =
    ["<|start|>assistant", "<|channel|>final<|message|>", "<|return|>", "<|end|>"];

/// The marks of turns that are not written between bars.
const TURN_MARKS: [&str; 8] =
    ["<end_of_turn>", "<start_of_turn>", "<eos>", "<bos>", "</s>", "<s>", "[/INST]", "[INST]"];

/// An answer without a chat template's own tokens, such as `<|im_end|>`. One that follows the words ends them:
/// the rest is a turn that the model made up.
pub(super) fn without_tokens(answer: &str) -> &str {
    let mut rest = answer.trim();
    loop {
        let barred = ["<|", "<｜"].iter().filter_map(|open| rest.find(open));
        let Some(at) = barred.chain(TURN_MARKS.iter().filter_map(|mark| rest.find(mark))).min()
        else {
            return rest;
        };
        if at > 0 {
            return rest[..at].trim_end();
        }
        let after = rest.split_once(['>', ']']).map_or("", |(_, after)| after);
        let after_role = ["assistant", "model"].iter().find_map(|role| after.strip_prefix(role));
        rest = after_role.unwrap_or(after).trim_start();
    }
}

/// The reasoning and the rest. A chat template may have written the opening tag, and a cut reply has no closing one.
pub(super) fn split(text: &str) -> (String, String) {
    let unwrapped =
        |text: String| WRAPPING.iter().fold(text, |text, scrap| text.replace(scrap, ""));
    let tags = TAGS.iter().find(|(open, close)| text.contains(open) || text.contains(close));
    let Some((open, close)) = tags else { return (String::new(), unwrapped(text.to_owned())) };
    let (mut thinking, mut rest) = (String::new(), String::new());
    for (position, part) in text.split(open).enumerate() {
        let unclosed = if position == 0 { ("", part) } else { (part, "") };
        let (inside, outside) = part.split_once(close).unwrap_or(unclosed);
        thinking.push_str(inside);
        rest.extend(outside.split(close));
    }
    (thinking, unwrapped(rest))
}
