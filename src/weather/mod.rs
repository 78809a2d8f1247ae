//! From a place and dates to what must be fetched, and from the replies to a report.

pub mod air;
pub mod compare;
pub mod days;
pub mod hours;
pub mod request;
pub mod service;
pub mod stats;
pub mod summary;
pub mod timeline;
