//! The block that hands a model the results of the plan's calls, as our reading of the question, with a draft.

use super::attempt::{Attempt, Opener};
use crate::{model::Message, wording::say};

pub(super) fn block(attempt: &Attempt) -> Option<Message> {
    if attempt.opener != Opener::HeadStart || attempt.planned == 0 {
        return None;
    }
    let each = attempt
        .planned()
        .iter()
        .map(|call| format!("{} {}\n{}", call.name, call.arguments, call.text));
    let results = each.collect::<Vec<_>>().join("\n\n");
    Some(Message::HeadStart(match attempt.phrased() {
        Some(phrased) => {
            say!(attempt.lang, "agent-head-start", draft = phrased.text, results = results)
        }
        None => say!(attempt.lang, "agent-head-start-bare", results = results),
    }))
}
