//! Builds the tables that the first question needs on another thread, while this one has other things to do.

use std::sync::Once;

use super::check;
use crate::{lang::Lang, lexicon, report::outlook::activity, wording};

/// While the agent is being built.
pub(crate) fn for_question() {
    static STARTED: Once = Once::new();
    in_background(&STARTED, || {
        lexicon::load();
        activity::load();
    });
}

/// While the loop waits for the tools and the model.
pub(super) fn for_answer(lang: Lang, has_model: bool) {
    static STARTED: Once = Once::new();
    in_background(&STARTED, move || {
        wording::load(lang, "planner");
        if has_model {
            check::load();
        }
    });
}

/// Without a thread, the tables are built on first use.
fn in_background(started: &Once, load: impl FnOnce() + Send + 'static) {
    started.call_once(|| drop(std::thread::Builder::new().spawn(load)));
}
