//! The integration tests, in one binary to spare link time. Only the HTTP ends and the clock are fake.
#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests may stop them")]

mod agent;
mod assurance;
mod cli;
mod conversation;
mod corpus;
mod days;
mod forms;
mod further;
mod gaps;
mod head_start;
mod hosting;
mod layout;
mod library;
mod live;
mod personal;
mod planner;
mod repl;
mod served;
mod setup;
mod show;
mod stations;
mod storms;
mod strain;
mod subjects;
mod tools;
mod upstream;
mod verdicts;
mod warnings;
mod watches;
mod web;
mod windows;
mod world;
