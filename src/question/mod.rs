//! From a message and the talk so far to a typed question, and the words that were left unread.

mod aside;
pub mod asked;
mod bound;
mod clock;
mod cover;
mod cut;
pub mod form;
mod grammar;
mod imply;
mod intent;
mod lattice;
mod legs;
mod neighbours;
mod operator;
mod place;
pub mod read;
mod reading;
mod sense;
mod sentence;
mod sides;
mod spans;
pub mod talk;
#[cfg(test)]
mod tests;
mod times;
pub mod topic;
mod unread;
mod words;
