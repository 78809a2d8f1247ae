//! The program that was built beside this one, under strain, against the fakes. It needs Linux. docs/PERFORMANCE.md has
//! the results.
//!
//! `cargo build --release --workspace && target/release/strain [NAME…]`

mod commands;
mod crowds;
mod rig;

use futures::{FutureExt, future::LocalBoxFuture};

use self::rig::Result;

#[tokio::main]
async fn main() -> Result<()> {
    let trials: [(&str, LocalBoxFuture<Result<String>>); 13] = [
        ("backlog", crowds::overload(150, 10).boxed_local()),
        ("double", crowds::overload(250, 8).boxed_local()),
        ("heavy", crowds::heavy_caller().boxed_local()),
        ("comparisons", crowds::comparisons().boxed_local()),
        ("idle", crowds::idle_connections().boxed_local()),
        ("unread", crowds::unread_replies().boxed_local()),
        ("soak", crowds::soak().boxed_local()),
        ("callers", crowds::callers().boxed_local()),
        ("processes", commands::parallel().boxed_local()),
        ("greedy", commands::greedy_model().boxed_local()),
        ("repl", commands::long_conversation().boxed_local()),
        ("kills", commands::kills().boxed_local()),
        ("sizes", commands::sizes().boxed_local()),
    ];
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, trial) in trials {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("{name}: {}", trial.await?);
        }
    }
    Ok(())
}
