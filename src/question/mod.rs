//! From a message and the talk so far to what it asks, and the words that were left unread.
//!
//! Take "Hi, will it rain in both Oslo and Rome tomorrow? I'm off hiking."
//!
//! 1. The [lexicon](crate::lexicon) and `spans` find every way to read each run of it: `rain` is a topic,
//!    `Oslo` a place, and `both` means `legs=all`.
//! 2. `cover` picks the likeliest row of spans that takes the whole text. These are its `pieces`, and nothing
//!    changes them. A word that nothing reads is a piece too, tagged `unknown`.
//! 3. `rules/clause.txt` finds that the last clause is a remark, and `rules/message.txt` that the rest asks about
//!    the weather. `cues` runs these tables.
//! 4. `legs` pairs places with `times`, `dialogue` adds what went without saying, and `conditions` reads `wet`.
//! 5. `rules/forms.txt` has one row that takes every tag: `form=whether`. Had none taken `legs=all`, "both" would
//!    be unread. `form` makes that row an [`Ask`](ask::Ask).

pub mod ask;
mod asking;
mod conditions;
mod cover;
mod cues;
pub mod dialogue;
mod doubt;
mod form;
mod imply;
mod joining;
mod legs;
mod pieces;
pub mod read;
mod spans;
#[cfg(test)]
mod tests;
mod times;
pub mod topic;

use crate::{
    lang::Lang,
    places::{self, place::Place},
};

/// The place of our table that a name is likeliest to mean.
fn place_named(name: &str) -> Option<Place> {
    places::lookup(name, Lang::En).found()
}
