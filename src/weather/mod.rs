//! From a place and dates to what must be fetched, and from the replies to a report.

pub mod air;
mod assembly;
mod climate;
pub mod compare;
mod days;
mod frost;
mod hours;
mod local;
mod measured;
mod night;
mod records;
pub mod request;
mod sea;
pub mod service;
mod summary;
mod supplement;
mod survey;
mod timeline;
mod trend;
mod warnings;
mod windows;
