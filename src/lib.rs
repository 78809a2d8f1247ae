//! Weather agent.

mod text;
