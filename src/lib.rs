//! Weather agent.
